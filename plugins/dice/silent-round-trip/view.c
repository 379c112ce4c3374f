/* The slips hang in the night beside a sleeping moon, who wakes when somebody talks. */

#include "dice/common/trip-slip.h"
#include "kit/mallette-view.h"
#include "silent-round-trip.h"

#define KEY_BALL 20
#define NIGHT 0x35336e

static void
paint_ball (cairo_t *cr, guint look)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.05, 0.36), 0.48, 0.2);
  mallette_draw_art (cr, "silent-round-trip/ball", MALLETTE_POINT (0, 0), 1, 0);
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

  mallette_scenery_draw_wash (cr, canvas, 0x141842, 0x5a4a9c);
  mallette_scenery_draw_night (cr, canvas);
  mallette_scenery_draw_glow (cr, mallette_rect_centre (face), 0.85 * face.width, 0xffeeb0, 0.5);
  mallette_draw_art (cr, "silent-round-trip/moon", mallette_rect_centre (face), face.width, 0);
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            mallette_rect_crop (face, -0.15, 0.98, 1.1, 1.02), 3, 0.6 * face.width,
                            0);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (canvas, 0, 0.8, 1, 1), 20, 0x2a2a62);
  mallette_scenery_scatter (cr, "scenery/soft-fir", mallette_rect_crop (canvas, 0, 0.8, 1, 0.95),
                            16, 70, 0x1d2450);

  for (int seat = 0; seat < table->scene->n_seats; seat++) {
    MallettePoint peg = mallette_rect_at (table->places[seat], 0.5, 0);

    if (peg.x < face.x + face.width)
      continue;

    mallette_line (cr, peg, MALLETTE_POINT (peg.x, 0));
    mallette_stroke (cr, 0xffe9a8, 0.7, 1.2);
    mallette_scenery_draw_glow (cr, MALLETTE_POINT (peg.x, peg.y - 20), 30, 0xffe9a8, 0.4);
    mallette_draw_art (cr, "scenery/star", MALLETTE_POINT (peg.x, peg.y - 20), 30, 0xffd257);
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
paint_hush (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "silent-round-trip/hush", MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_token (MalletteDiceTable *table, int seat, MalletteRect foot)
{
  int faults = ((const SilentRoundTrip *) table->state)->faults[seat];
  MalletteRect face = mallette_dice_square (
    MALLETTE_RECT (foot.x, foot.y + 2, foot.width, foot.height - 15), 0.9);

  mallette_scene_piece (
    table->scene,
    &(MallettePiece){ paint_hush, .at = mallette_rect_centre (face), .size = face.width });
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
                         g_dngettext (GETTEXT_PACKAGE, "%s a parlé : le signaler (%d faute)",
                                      "%s a parlé : le signaler (%d fautes)", faults),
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

  mallette_draw_art (table->cr,
                     step.actor == MALLETTE_OPEN && step.move != SILENT_NONE
                       ? "silent-round-trip/awake"
                       : "silent-round-trip/asleep",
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
