#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"
#include "pasture.h"
#include "wolf.h"

#define FUR 0x666c78
#define DARK_FUR 0x353942
#define PALE_FUR 0xe4e2de
#define WOOL 0xfffcf2
#define WOOL_SHADE 0xd9d0bb
#define FACE 0x4d3f3a

/* The right half of each face; the left is its mirror image. */
static const MalletteShape half_wolf[] = {
  { "M8 -27L33 -53Q42 -34 36 -12Z", DARK_FUR, 0x1d1f25 },
  { "M19 -27L32 -42Q35 -32 32 -20Z", 0xc99a94 },
  { "M-0.5 -32Q22 -33 34 -18L47 2L39 3L46 16L35 16L37 26L22 27Q12 47 -0.5 48", FUR, 0x1d1f25 },
  { "M9 10Q22 0 37 6L42 14L32 14L34 24L21 25Q11 45 -0.5 46V22Z", PALE_FUR },
  { "M-0.5 -31Q9 -31 15 -28Q6 -14 6 4L8 26H-0.5Z", DARK_FUR, .opacity = 0.75 },
  { "M10 -1Q14 -11 28 -11Q26 1 10 -1Z", 0xffc933, 0x1d1f25, 1.8 },
  { "E18.5 -5.2 2.4 3.8", MALLETTE_INK },
  { "M8 -7L27 -16", 0, 0x1d1f25, 2.6 },
  { "M-0.5 22Q10 22 9 27Q6 33 -0.5 34Z", 0x16171b },
  { "M5 38.5L7.5 44.5L10 37Z", 0xffffff, 0x1d1f25, 0.9 },
  { "M0 33V37Q8 41 15 33", 0, 0x1d1f25, 1.7 },
  { NULL },
};

static const MalletteShape half_sheep[] = {
  { "M14 -13Q32 -20 41 -5Q28 3 15 -3Z", FACE },
  { "M21 -9Q30 -12 35 -6Q28 -3 21 -6Z", 0xe7a9a2 },
  { "M-0.5 -22Q20 -22 19 0Q17 29 -0.5 30Z", FACE },
  { "O9 -2 5.2", 0xffffff },
  { "O8.3 -1.4 3", MALLETTE_INK },
  { "O9.3 -2.6 1", 0xffffff },
  { "M-0.5 13H5Q4 18 -0.5 19Z", 0xe7a9a2 },
  { "M0 19V21Q4 25 7 21", 0, 0xe7a9a2, 1.4 },
  { NULL },
};

/* The wolf sits, with its brush round its side. */
static const MalletteShape wolf_body[] = {
  { "M18 46Q50 50 52 22Q52 8 44 2Q46 26 22 30Z", FUR, 0x1d1f25 },
  { "M44 2Q52 8 52 22L48 18L45 22Q46 12 44 2Z", PALE_FUR },
  { "M-20 0Q-36 26 -29 46H29Q36 26 20 0Z", DARK_FUR, 0x1d1f25 },
  { "M-18 4L-17 44Q-19 52 -10 52Q-2 52 -3 44V30H3V44Q2 52 10 52Q19 52 17 44L18 4Z", FUR, 0x1d1f25 },
  { "M-14 8L-11 26L-6 23L0 36L6 23L11 26L14 8Z", PALE_FUR },
  { NULL },
};

static void
draw_face (cairo_t *cr, const MalletteShape *half)
{
  mallette_draw_picture (cr, half, MALLETTE_POINT (0, 0), 1, 0);
  mallette_draw_picture (cr, half, MALLETTE_POINT (0, 0), -1, 0);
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
  static const MalletteShape legs[] = { { "R-21 28 11 23 4R10 28 11 23 4", FACE }, { NULL } };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.03, 0.36), 0.52, 0.24);

  if (look == MALLETTE_BLACK) {
    mallette_draw_picture (cr, wolf_body, MALLETTE_POINT (0, -0.02), 1, 0);
    cairo_save (cr);
    cairo_translate (cr, 0, -0.16);
    cairo_scale (cr, 0.84, 0.84);
    draw_face (cr, half_wolf);
    cairo_restore (cr);
    return;
  }

  mallette_draw_picture (cr, legs, MALLETTE_POINT (0, 0), 1, 0);
  draw_wool (cr, MALLETTE_POINT (0, -0.02), 0.35, 0.31, 0.125, 11);
  draw_face (cr, half_sheep);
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
