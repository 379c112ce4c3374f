#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"
#include "pasture.h"
#include "wolf.h"

#define WOOL 0xfffcf2
#define WOOL_SHADE 0xd9d0bb

static void
draw_face (cairo_t *cr, const char *half)
{
  mallette_draw_art (cr, half, MALLETTE_POINT (0, 0), 1, 0);
  mallette_draw_art (cr, half, MALLETTE_POINT (0, 0), -1, 0);
}

/* A cloud of @count curls round @centre. */
static void
draw_wool (cairo_t *cr, MallettePoint centre, double width, double height, double curl, int count)
{
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < count; i++) {
      double angle = 2 * G_PI * (i + 0.5) / count;

      mallette_circle (
        cr, MALLETTE_POINT (centre.x + width * sin (angle), centre.y + height * cos (angle)), curl);
    }
    if (pass == 0)
      mallette_stroke (cr, 0x8d8269, 1, 0.03);
  }

  mallette_ellipse (cr, centre, width, height);
  mallette_set_gradient (cr, MALLETTE_POINT (centre.x - width / 2, centre.y), WOOL,
                         MALLETTE_POINT (centre.x + width, centre.y + 2 * height), WOOL_SHADE);
  cairo_fill (cr);
}

static void
paint_animal (cairo_t *cr, guint look)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.03, 0.36), 0.52, 0.24);

  if (look == MALLETTE_BLACK) {
    mallette_draw_art (cr, "wolf-and-sheep/wolf-body", MALLETTE_POINT (0, -0.02), 1, 0);
    cairo_save (cr);
    cairo_translate (cr, 0, -0.16);
    cairo_scale (cr, 0.84, 0.84);
    draw_face (cr, "wolf-and-sheep/half-wolf");
    cairo_restore (cr);
    return;
  }

  mallette_draw_art (cr, "wolf-and-sheep/legs", MALLETTE_POINT (0, 0), 1, 0);
  draw_wool (cr, MALLETTE_POINT (0, -0.02), 0.35, 0.31, 0.125, 11);
  draw_face (cr, "wolf-and-sheep/half-sheep");
  draw_wool (cr, MALLETTE_POINT (0, -0.21), 0.12, 0.04, 0.07, 7);
}

static const DraughtsLook look = {
  .border = 7,
  .paint = paint_animal,
  .piece_size = 0.98,
  /* Translators: in both, %s is a square such as "c3". */
  .piece_names = { N_ ("%s, mouton"), N_ ("%s, loup") },
};

static void
draw_board (MalletteScene *scene)
{
  DraughtsLayout layout = mallette_draughts_layout_new_at_start (scene, &look, NULL);

  wolf_draw_pasture (scene, &layout);
}

static void
draw (MalletteScene *scene)
{
  const DraughtsPosition *position = &((const DraughtsTable *) scene->state)->position;

  mallette_draughts_draw (scene, &look);

  if (!position->pieces[WOLF])
    mallette_scene_prompt (scene, "%s", _ ("Posez le loup sur la case foncée de votre choix."));
  else if (position->mover == WOLF)
    mallette_scene_prompt (scene, "%s", _ ("Déplacez le loup d’une case, et cherchez la brèche."));
  else
    mallette_scene_prompt (scene, "%s",
                           _ ("Avancez un mouton d’une case, sans laisser de brèche."));
}

MALLETTE_DEFINE_VIEW (MalletteWolfAndSheepView,
                      draughts_view,
                      DRAUGHTS_VIEW,
                      .wide = { 620, 500 },
                      .tall = { 360, 464 },
                      .buttonless = TRUE,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x5b9440);
