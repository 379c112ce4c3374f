/* The slips hang in the night beside a sleeping moon, who wakes when somebody talks. */

#include "dice/common/trip-slip.h"
#include "kit/mallette-view.h"
#include "silent-round-trip.h"

#define KEY_BALL 20
#define NIGHT 0x35336e
#define FEATURES 0x7a5420

static const MalletteShape moon[] = {
  { "O0 4 38", 0xffe9a0, 0xe0b552, 1 },
  { "O-25 22 4O-15 33 2.6O28 -2 3.4O20 31 3", 0xe3c069, .opacity = 0.55 },
  { "E-21 15 7 4.5 E21 15 7 4.5", 0xf58f78, .opacity = 0.55 },
  { "M-1 8Q5 14 -1 16", 0, FEATURES, 1.4 },
  { "M-36 -14C-34 -48 10 -62 34 -44C46 -34 50 -20 48 -6C42 -18 38 -24 30 -27Z", 0x5b7fe0, 0x27367c,
    1 },
  { "M-28 -33Q-4 -46 27 -37M-10 -47Q12 -52 38 -36M40 -26L46 -27", 0, 0xffffff, 3.4, 0.75 },
  { "M-37 -12Q-8 -32 30 -23", 0, 0xffffff, 9 },
  { "O48 -3 6.5", 0xffffff, 0xc5cbe6, 1 },
  { NULL },
};

static const MalletteShape asleep[] = {
  { "M-23 3Q-15 11 -7 3M7 3Q15 11 23 3M-7 24Q0 29 7 24", 0, FEATURES, 2 },
  { "M-52 -16H-45L-52 -8H-45M-50 -38H-40L-50 -27H-40", 0, 0xdfe4ff, 1.8 },
  { NULL },
};

static const MalletteShape awake[] = {
  { "E-14 3 8 9 E14 3 8 9", 0xffffff, FEATURES, 1.2 },
  { "O-11 4 3.6O17 4 3.6", MALLETTE_INK },
  { "E0 27 5.5 7", 0x9c3030, FEATURES, 1.2 },
  { "M-48 -26L-42 -18M-54 -12L-45 -9M-53 3H-45", 0, 0xffd257, 2.2 },
  { NULL },
};

static const MalletteShape hush[] = {
  { "O0 -3 42", 0xffd257, 0xb9801a, 2.5 },
  { "O-26 5 7O26 5 7", 0xf08a5d, .opacity = 0.55 },
  { "M-26 -14Q-17 -5 -8 -14M8 -14Q17 -5 26 -14M-25 -26Q-18 -31 -10 -27M25 -26Q18 -31 10 -27", 0,
    0x5a3a12, 3 },
  { "E0 14 13 6", MALLETTE_CRIMSON },
  { "M-5 28V1C-5 -6 5 -6 5 1V23C14 20 21 25 20 34C19 52 -13 54 -14 38Q-14 30 -5 28Z", 0xffe9c9,
    0x9a6a35, 2 },
  { "M5 23V32M12 24V33", 0, 0x9a6a35, 1.5 },
  { NULL },
};

static void
paint_ball (cairo_t *cr, guint look)
{
  static const MalletteShape ball[] = {
    { "M-44 -8L-30 -34L-6 -44L22 -40L42 -16L45 14L26 38L-4 45L-33 33Z", 0xe9e4d6, 0x8d8676, 1.5 },
    { "M-30 -34L-12 -10L-44 -8ZM22 -40L12 -6L42 -16ZM-4 45L2 16L26 38ZM-33 33L-20 8L2 16Z",
      0xc9c2b0 },
    { "M-6 -44L-12 -10L12 -6L45 14M-12 -10L-20 8M12 -6L2 16", 0, 0x8d8676, 1.2 },
    { "M-2 -30Q8 -30 2 -18M20 10Q30 12 24 22M-30 6L-26 16", 0, MALLETTE_PENCIL, 2.5 },
    { NULL },
  };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.05, 0.36), 0.48, 0.2);
  mallette_draw_picture (cr, ball, MALLETTE_POINT (0, 0), 1, 0);
}

/* Takes the token's room off the foot of @body, and returns it. */
static MalletteRect
cut_foot (MalletteRect *body)
{
  double height = MIN (0.2 * body->height, body->width + 12);

  body->height -= height;

  return MALLETTE_RECT (body->x, body->y + body->height, body->width, height);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, face = mallette_dice_square (table->plan.stage, 1);
  cairo_t *cr = table->cr;

  mallette_dice_draw_wash (cr, canvas, 0x141842, 0x5a4a9c);
  mallette_dice_draw_stars (cr, canvas);
  mallette_dice_draw_glow (cr, mallette_rect_centre (face), 0.85 * face.width, 0xffeeb0, 0.5);
  mallette_draw_picture (cr, moon, mallette_rect_centre (face), face.width, 0);
  mallette_dice_scatter (cr, mallette_dice_cloud, mallette_dice_crop (face, -0.15, 0.98, 1.1, 1.02),
                         3, 0.6 * face.width, 0);
  mallette_dice_draw_hills (cr, mallette_dice_crop (canvas, 0, 0.8, 1, 1), 20, 0x2a2a62);
  mallette_dice_scatter (cr, mallette_dice_fir, mallette_dice_crop (canvas, 0, 0.8, 1, 0.95), 16,
                         70, 0x1d2450);

  for (int seat = 0; seat < table->scene->n_seats; seat++) {
    MallettePoint peg = mallette_rect_at (table->places[seat], 0.5, 0);

    if (peg.x < face.x + face.width)
      continue;

    mallette_line (cr, peg, MALLETTE_POINT (peg.x, 0));
    mallette_stroke (cr, 0xffe9a8, 0.7, 1.2);
    mallette_dice_draw_glow (cr, MALLETTE_POINT (peg.x, peg.y - 20), 30, 0xffe9a8, 0.4);
    mallette_draw_picture (cr, mallette_dice_star, MALLETTE_POINT (peg.x, peg.y - 20), 30,
                           0xffd257);
  }
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  mallette_rounded (table->cr, cut_foot (&body), 6);
  mallette_fill (table->cr, NIGHT, 0.92);
  mallette_dice_trip_print (table, seat, body);
}

static void
draw_token (MalletteDiceTable *table, int seat, MalletteRect foot)
{
  int faults = ((const SilentRoundTrip *) table->state)->faults[seat];
  MalletteRect face = mallette_dice_square (
    MALLETTE_RECT (foot.x, foot.y + 2, foot.width, foot.height - 15), 0.9);

  mallette_draw_picture (table->cr, hush, mallette_rect_centre (face), face.width, 0);
  for (int i = 0; i < SILENT_MAX_FAULTS; i++) {
    mallette_circle (
      table->cr, MALLETTE_POINT (foot.x + foot.width / 2 + 13 * (i - 1), foot.y + foot.height - 8),
      4.5);
    if (i < faults)
      mallette_fill_lit (table->cr, 0xff5148);
    mallette_stroke (table->cr, 0xffffff, 0.7, 1);
  }

  mallette_scene_target (table->scene, SILENT_TARGET_TOKEN (seat), foot, MALLETTE_GLOW_FRAME,
                         /* Translators: a player, then a number. */
                         g_dngettext (GETTEXT_PACKAGE, "Signaler que %s a parlé (%d faute)",
                                      "Signaler que %s a parlé (%d fautes)", faults),
                         table->scene->seats[seat].name, faults);
  mallette_scene_offer (table->scene, SILENT_TALK (seat), SILENT_TARGET_TOKEN (seat));
}

/* A crumpled slip rolls to the corner of its successor, or stays where there is none. */
static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int faults = ((const SilentRoundTrip *) table->state)->faults[seat];
  MalletteRect foot = cut_foot (&body);
  MallettePoint centre = mallette_rect_centre (body);

  draw_token (table, seat, foot);
  if (faults < SILENT_MAX_FAULTS) {
    mallette_dice_trip_draw (table, seat, body);
  } else {
    mallette_rounded (table->cr, body, 4);
    mallette_fill (table->cr, NIGHT, 0.75);
  }

  for (int i = 0; i < faults; i++) {
    MallettePiece ball = { paint_ball,
                           seat,
                           KEY_BALL + SILENT_MAX_FAULTS * seat + i,
                           mallette_rect_at (foot, i ? 0.88 : 0.12, 0),
                           MIN (0.36 * body.width, 34),
                           i + seat,
                           .origin = &centre,
                           .motion = MALLETTE_MOTION_HOP };

    if (i == SILENT_MAX_FAULTS - 1) {
      ball.at = centre;
      ball.size = 0.8 * body.width;
    }
    mallette_scene_piece (table->scene, &ball);
  }
}

static void
draw (MalletteDiceTable *table)
{
  MalletteRect face = mallette_dice_square (table->plan.stage, 1);
  MalletteStep step = table->scene->step;

  mallette_draw_picture (table->cr,
                         step.actor == MALLETTE_OPEN && step.move != SILENT_NONE ? awake : asleep,
                         mallette_rect_centre (face), face.width, 0);
  if (table->scene->n_moves > 0)
    mallette_scene_prompt (table->scene, "%s", _ ("Quelqu’un a parlé ? Touchez son jeton."));
}

static const MalletteDiceView view = {
  .wide = { .stage = { 24, 30, 200, 200 },
            .seats = { 248, 58, 458, 428 },
            .tray = { 14, 286, 220, 116 },
            .slate = { 14, 412, 220, 72 },
            .largest = { 150, 428 },
            .most_columns = 6 },
  .tall = { .stage = { 18, 12, 64, 64 },
            .seats = { 8, 84, 344, 295 },
            .largest = { 130, 295 },
            .most_columns = 6 },
  .colour = 0x22224e,
  .felt = 0x3c3a86,
  .paper = 0xf1f0fa,
  .out_of = MALLETTE_DICE_TRIP_LENGTH,
  .print = print,
  .legend = N_ ("Qui parle repart de zéro"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = mallette_dice_trip_write_sum,
  .time_step = mallette_dice_trip_time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteSilentRoundTripView, silent_round_trip_view, view);
