#include "cards/common/runs-view.h"
#include "kit/mallette-view.h"
#include "schnipp-schnapp.h"

#define OUTLINE MALLETTE_CARDS_OUTLINE
#define CLOTH 0x1b7b80
#define STEEL 0xdfe5ec

/* A picture for each call: it snips, it snaps, it purrs, it casts a spell, it hums. */

static const MalletteShape scissors[] = {
  { "M-7 6L24 -48Q28 -24 4 12Z", STEEL, OUTLINE },
  { "M7 6L-24 -48Q-28 -24 -4 12Z", STEEL, OUTLINE },
  { "M-2 6L-12 20M2 6L12 20 E-19 32 11 13 E19 32 11 13", 0, OUTLINE, 10 },
  { "M-2 6L-12 20M2 6L12 20 E-19 32 11 13 E19 32 11 13", 0, 0xd8373c, 6 },
  { "O0 0 3", MALLETTE_GOLD, OUTLINE, 1.5 },
  { NULL },
};

static const MalletteShape crocodile[] = {
  { "M-20 6L36 -26L32 26Z", 0xb8323c },
  { "M-8 0L0 8L3 -6L11 2L14 -12L22 -4L25 -18L34 -11L36 -26ZM-4 18L4 10L9 21L16 13L21 24L29 15L33 "
    "27Z",
    0xffffff, OUTLINE, 1.2 },
  { "M-44 44C-50 10 -42 -12 -32 -16C-34 -36 -8 -36 -10 -18L26 -36C32 -48 50 -40 44 -27L-18 8L40 "
    "25Q44 36 32 37L-10 32L-12 44Z",
    0x4fa84a, OUTLINE },
  { "O-21 -21 7", 0xffffff, OUTLINE, 1.5 },
  { "O-19 -21 3 O35 -36 2 O-36 14 2 O-32 26 2 O-38 34 2", OUTLINE },
  { NULL },
};

static const MalletteShape kitten[] = {
  { "M-34 -8L-36 -42L-12 -26H12L36 -42L34 -8C48 20 22 36 0 36S-48 20 -34 -8Z", 0x9aa3b2, OUTLINE },
  { "M-30 -17L-31 -34L-19 -25ZM30 -17L31 -34L19 -25Z E-24 14 6 4 E24 14 6 4", 0xf2a7a0 },
  { "M0 -25V-13M-8 -25L-7 -15M8 -25L7 -15", 0, 0x5d6676, 3 },
  { "M-25 0Q-17 8 -9 0M25 0Q17 8 9 0M0 15Q-3 24 -10 20M0 15Q3 24 10 20", 0, OUTLINE, 2.4 },
  { "M-5 10H5L0 16Z", 0xe8707a, OUTLINE, 1.4 },
  { "M-28 18L-49 16M-27 23L-46 29M28 18L49 16M27 23L46 29", 0, OUTLINE, 1.2 },
  { NULL },
};

static const MalletteShape wizard_hat[] = {
  { "E0 32 47 12", 0x3b2f86, OUTLINE },
  { "M-27 28C-18 0 -12 -34 4 -46Q20 -50 30 -32Q16 -36 14 -26C16 -8 22 10 27 28Q0 38 -27 28Z",
    0x5444b4, OUTLINE },
  { "M-25 20Q0 30 25 20L27 28Q0 38 -27 28Z", MALLETTE_GOLD, OUTLINE, 1.4 },
  { "M-2 -10l3 7l8 1l-6 5l2 8l-7 -4l-7 4l2 -8l-6 -5l8 -1Z O3 -26 2.6 O14 12 2 O-34 -20 3 O36 -4 3",
    0xffe27a },
  { NULL },
};

static const MalletteShape bee[] = {
  { "M-2 -6C-34 -20 -22 -52 -4 -36C4 -54 30 -36 4 -6Z", 0xeaf6ff, OUTLINE, 1.6 },
  { "M-34 8L-49 16L-33 20Z", MALLETTE_INK },
  { "E-4 13 32 23", 0xf7c531, OUTLINE },
  { "M-20 -3Q-27 13 -20 29M-4 -6Q-11 13 -4 32", 0, MALLETTE_INK, 7 },
  { "M24 -8Q22 -20 17 -22M33 -8Q36 -20 42 -20", 0, OUTLINE },
  { "O27 8 18", 0xf9dc7a, OUTLINE },
  { "O23 4 2.6 O35 4 2.6", MALLETTE_INK },
  { "M23 14Q29 20 35 14", 0, OUTLINE },
  { NULL },
};

static const MalletteShape drum[] = {
  { "E0 40 42 8", MALLETTE_INK, .opacity = 0.3 },
  { "M-36 -10V28C-30 44 30 44 36 28V-10Z", 0xd8373c, OUTLINE, 1.4 },
  { "M-35 -4L-24 34L-12 3L0 38L12 3L24 34L35 -4", 0, MALLETTE_CREAM, 2 },
  { "M-36 24C-30 40 30 40 36 24V30C30 46 -30 46 -36 30Z E0 -10 37 15", MALLETTE_GOLD, OUTLINE,
    1.4 },
  { "E0 -11 31 11", MALLETTE_CREAM, OUTLINE, 1 },
  { "M-40 -44L-8 -15M42 -40L10 -13", 0, MALLETTE_MAPLE, 3.6 },
  { "O-8 -15 4.4 O10 -13 4.4", 0xd8373c, OUTLINE, 1.2 },
  { NULL },
};

static const MalletteShape balloons[] = {
  { "M-22 0Q-16 26 0 52M22 4Q16 30 0 52M0 -12V52", 0, MALLETTE_CREAM, 1 },
  { "E-24 -16 18 22 M-24 5l-4 6h8Z", 0xf4978e, OUTLINE, 1.2 },
  { "E24 -12 18 22 M24 9l-4 6h8Z", 0x9bd7e8, OUTLINE, 1.2 },
  { "E0 -28 19 23 M0 -6l-4 6h8Z", 0xf6d365, OUTLINE, 1.2 },
  { "E-32 -22 3 6 E-8 -36 3 6 E26 -22 3 5", 0xffffff, .opacity = 0.6 },
  { NULL },
};

static const struct
{
  const MalletteShape *picture;
  guint32 colour;
} booths[MALLETTE_CARDS_ROW] = {
  { scissors, 0xf6d365 },   { crocodile, 0xf7b267 }, { kitten, 0xf4978e },
  { wizard_hat, 0xc3b1f0 }, { bee, 0x9bd7e8 },
};

/* A fairground: rays, confetti, and two swags of bunting. */
static void
print_fair (MalletteScene *scene, MalletteRect field)
{
  static const MalletteShape flag[] = { { "M-42 0H42L0 100Z", MALLETTE_TINT }, { NULL } };
  int n_flags = scene->tall ? 7 : 12;
  cairo_t *cr = scene->cr;

  mallette_cards_trace_rays (cr, mallette_rect_centre (mallette_cards_runs_get_place (scene, 2)),
                             scene->width + scene->height, 16);
  mallette_fill (cr, 0xffffff, 0.07);
  mallette_cards_trace_pattern (cr, field, "R-3 -1.4 6 2.8 1 O14 9 1.6", 74, G_PI);
  mallette_fill (cr, MALLETTE_CREAM, 0.22);

  for (int i = 0; i < 2 * n_flags; i++) {
    double along = (i % n_flags + 0.5) / n_flags - 0.5, sag = scene->tall ? 14 : 30;
    MallettePoint at = { field.x + (i + 0.5) * field.width / (2 * n_flags),
                         field.y + 2 + sag * (1 - 4 * along * along) };

    mallette_cards_draw_tilted (cr, flag, at, 1.12 * field.width / (2 * n_flags),
                                atan (-16 * along * sag / field.width),
                                mallette_blend (booths[i % MALLETTE_CARDS_ROW].colour, CLOTH, 0.2));
  }
}

static void
draw_booth (MalletteScene *scene, int index)
{
  MalletteRect place = mallette_cards_runs_get_place (scene, index);
  MalletteRect booth = { place.x - 2.5, place.y - 24, place.width + 5, place.height + 27 };
  guint32 colour = booths[index].colour;
  cairo_t *cr = scene->cr;

  mallette_draw_paper (cr, booth, 8, colour);
  mallette_rounded (cr, mallette_rect_inset (place, 2), 5);
  mallette_fill (cr, mallette_shade (colour, 0.45), 1);
  mallette_draw_picture (cr, booths[index].picture, mallette_rect_centre (place),
                         0.84 * place.width, 0);
  mallette_draw_text (cr, MALLETTE_POINT (booth.x + booth.width / 2, booth.y + 12),
                      MALLETTE_STYLE (13, .bold = TRUE, .width = place.width + 2), "%s",
                      _ (schnipp_schnapp_calls[index]));
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, CLOTH, print_fair);
  mallette_cards_draw_in_nook (scene, -1, drum, 100);
  mallette_cards_draw_in_nook (scene, 1, balloons, 108);
  for (int i = 0; i < MALLETTE_CARDS_ROW; i++)
    draw_booth (scene, i);
  mallette_cards_runs_draw_board (scene);
}

static void
draw (MalletteScene *scene)
{
  mallette_cards_runs_draw (scene, schnipp_schnapp_calls);
}

MALLETTE_DEFINE_VIEW (MalletteSchnippSchnappView,
                      schnipp_schnapp_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_cards_refuse_card,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Piocher"));
