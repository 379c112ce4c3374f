#include "draughts/common/table.h"
#include "kit/mallette-view.h"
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

static const MalletteShape meadow[] = {
  { "M-22 30Q-24 18 -32 12M-20 30Q-20 16 -18 8M-18 30Q-14 20 -7 16M26 -8Q25 -16 20 -20M28 -8Q30 "
    "-16 34 -21",
    0, 0x7da653, 3, 0.75 },
  { "O-14 -27 4O-8 -22 4O-10 -15 4O-18 -15 4O-20 -22 4", 0xffffff, .opacity = 0.95 },
  { "O-14 -20.5 3.2", MALLETTE_GOLD },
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

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.03, 0.2), 0.52, 0.42);

  if (look == MALLETTE_BLACK) {
    draw_face (cr, half_wolf);
    return;
  }

  mallette_draw_picture (cr, legs, MALLETTE_POINT (0, 0), 1, 0);
  draw_wool (cr, MALLETTE_POINT (0, -0.02), 0.35, 0.31, 0.125, 11);
  draw_face (cr, half_sheep);
  draw_wool (cr, MALLETTE_POINT (0, -0.21), 0.12, 0.04, 0.07, 7);
}

static const DraughtsLook look = {
  .light = 0xd5dd9c,
  .dark = 0x62914b,
  .ornament = meadow,
  .paint = paint_animal,
  .piece_size = 0.98,
  /* Translators: in both, %s is a square such as "c3". */
  .piece_names = { N_ ("%s, mouton"), N_ ("%s, loup") },
};

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene, &look);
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
                      DRAUGHTS_BARE_VIEW,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .table_colour = MALLETTE_OAK);
