/* A fairground: beside each seat's running column, a striker whose bell rings at a hundred. */

#include "common/dice/table.h"
#include "hundred.h"
#include "kit/mallette-view.h"

#define BRASS 0xe0b04a
#define N_STEPS 10
/* Of two different faces: a greater gain is a double's. */
#define BEST_SUM 11

static MalletteRect
get_striker (MalletteRect body)
{
  double width = CLAMP (0.3 * body.width, 15, 50);

  return MALLETTE_RECT (body.x, body.y + 1.05 * width, width, body.height - 1.05 * width);
}

static MalletteRect
get_column (MalletteRect body)
{
  MalletteRect striker = get_striker (body);

  return MALLETTE_RECT (striker.x + 1.12 * striker.width, striker.y + 4,
                        body.width - 1.12 * striker.width, striker.height - 4);
}

static void
print_wheel (cairo_t *cr, MallettePoint hub, double radius)
{
  for (int i = 0; i < 12; i++) {
    MallettePoint car = { hub.x + radius * cos (i * G_PI / 6),
                          hub.y + radius * sin (i * G_PI / 6) };

    mallette_line (cr, hub, car);
    mallette_rounded (cr, MALLETTE_RECT (car.x - 10, car.y, 20, 15), 6);
  }
  mallette_circle (cr, hub, radius);
  mallette_circle (cr, hub, 0.7 * radius);
  mallette_stroke (cr, 0xffd9c0, 0.4, 2.5);
}

static void
print_sign (cairo_t *cr, MalletteRect sign)
{
  mallette_scenery_draw_glow (cr, mallette_rect_centre (sign), 0.8 * sign.width, 0xffe680, 0.5);
  mallette_ellipse (cr, mallette_rect_centre (sign), sign.width / 2, sign.height / 2);
  mallette_fill_lit (cr, MALLETTE_CRIMSON);
  mallette_stroke (cr, 0xa8741a, 1, 11);
  for (int i = 0; i < 20; i++)
    mallette_circle (
      cr, mallette_rect_at (sign, 0.5 + cos (i * G_PI / 10) / 2, 0.5 + sin (i * G_PI / 10) / 2),
      3.6);
  mallette_fill (cr, 0xfff6c0, 1);
  mallette_draw_text (cr, mallette_rect_centre (sign),
                      MALLETTE_STYLE (0.62 * sign.height, 0xffe680, .bold = TRUE, .shadow = TRUE),
                      "%d", HUNDRED_GOAL);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, stage = table->plan.stage;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, mallette_rect_crop (canvas, 0, 0, 1, 0.62), 0x3a2a7c, 0xf58a6a);
  mallette_scenery_draw_night (cr, mallette_rect_crop (canvas, 0, 0, 1, 0.25));
  print_wheel (cr, mallette_rect_at (canvas, 0.66, 0.34), 150);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (canvas, 0, 0.55, 1, 1), 8, 0x4a6a48);
  for (int i = 0; i * 240 < canvas.width; i++)
    mallette_scenery_draw_bunting (cr, MALLETTE_RECT (i * 240, 2, 240, 12), 13);
  if (table->scene->tall)
    return;

  mallette_draw_art_over (cr, "hundred/tent", mallette_rect_crop (stage, 0, 0.36, 1, 1), 0);
  print_sign (cr, mallette_rect_crop (stage, 0.16, 0.04, 0.84, 0.36));
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect striker = get_striker (body);
  cairo_t *cr = table->cr;

  mallette_draw_paper (cr, get_column (body), 4, MALLETTE_CREAM);
  mallette_dice_draw_lines (cr, get_column (body), 1, HUNDRED_N_LINES);
  mallette_draw_art (
    cr, "hundred/bell",
    MALLETTE_POINT (striker.x + striker.width / 2, striker.y - 0.52 * striker.width),
    1.15 * striker.width, 0);
  mallette_draw_plank (cr, striker, 4, BRASS);
  mallette_rounded (cr, mallette_rect_inset (striker, 0.1 * striker.width), 3);
  mallette_fill (cr, 0x2c1c3c, 1);
}

/* The lamps light up to the puck. */
static void
draw_striker (MalletteDiceTable *table, int seat, MalletteRect striker)
{
  double score = mallette_lerp (mallette_dice_score (table->before, seat),
                                mallette_dice_score (table->state, seat), mallette_ease (table->t));
  double share = MIN (score / HUNDRED_GOAL, 1);
  MalletteRect scale = mallette_rect_inset (striker, 0.14 * striker.width);
  cairo_t *cr = table->cr;

  for (int i = 0; i < N_STEPS; i++) {
    MalletteRect lamp = mallette_rect_inset (
      mallette_rect_cell (scale, 1, N_STEPS, 0, N_STEPS - 1 - i), 1);
    guint32 colour = i < N_STEPS / 2 ? mallette_blend (0x4fd070, 0xffe04a, i / 4.0)
                                     : mallette_blend (0xffe04a, 0xff5148, (i - 4) / 5.0);
    double lit = CLAMP (share * N_STEPS - i, 0, 1);

    mallette_rounded (cr, lamp, 3);
    mallette_fill (cr, colour, 0.25);
    mallette_rounded (cr, mallette_rect_crop (lamp, 0, 1 - lit, 1, 1), 3);
    mallette_fill (cr, colour, 1);
    if (lamp.width > 24)
      mallette_draw_text (
        cr, mallette_rect_centre (lamp),
        MALLETTE_STYLE (13, lit > 0.5 ? MALLETTE_INK : 0xffffff, 0.85, .bold = TRUE), "%d",
        (i + 1) * HUNDRED_GOAL / N_STEPS);
  }

  if (share >= 1)
    mallette_scenery_draw_glow (
      cr, MALLETTE_POINT (scale.x + scale.width / 2, striker.y - striker.width / 2),
      1.6 * striker.width, 0xfff6c0, 0.7);
  mallette_scene_piece (table->scene,
                        &(MallettePiece){ mallette_paint_counter, table->scene->seats[seat].colour,
                                          .at = mallette_rect_at (scale, 0.5, 1 - share),
                                          .size = 1.05 * striker.width });
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Hundred *self = table->shown;
  int score = self->dice.scores[seat], n_lines = 0;
  gboolean fresh = score != mallette_dice_score (table->before, seat);

  draw_striker (table, seat, get_striker (body));
  while (n_lines < HUNDRED_N_LINES && self->lines[seat][n_lines])
    n_lines++;

  for (int i = 0; i < n_lines; i++) {
    MalletteRect line = mallette_rect_cell (get_column (body), 1, HUNDRED_N_LINES, 0,
                                            n_lines - 1 - i);
    gboolean stacked = line.width < 75;
    MalletteRect gain = stacked ? MALLETTE_RECT (line.x, line.y, line.width, 0.45 * line.height)
                                : mallette_rect_inset (mallette_rect_cell (line, 2, 1, 0, 0), 5);
    MalletteRect sum = stacked ? MALLETTE_RECT (line.x, line.y + 0.38 * line.height, line.width,
                                                0.58 * line.height)
                               : mallette_rect_cell (line, 2, 1, 1, 0);

    if (!stacked)
      gain = mallette_rect_around (mallette_rect_centre (gain), gain.width, 0.55 * line.height);
    mallette_dice_pen_write (
      &table->pen, gain,
      self->lines[seat][i] > BEST_SUM ? MALLETTE_CRIMSON : MALLETTE_DICE_GREEN_INK,
      fresh && i == 0 ? mallette_dice_table_part (table, 0, 2) : 1, "+%d", self->lines[seat][i]);
    mallette_dice_pen_write (&table->pen, sum, MALLETTE_PENCIL,
                             fresh && i == 0 ? mallette_dice_table_part (table, 1, 2) : 1, "%d",
                             score);
    score -= self->lines[seat][i];
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  g_string_append_printf (text, "%d %s %d = %d\n", dice->faces[0],
                          dice->faces[0] == dice->faces[1] ? "×" : "+", dice->faces[1],
                          mallette_dice_gain (dice));
  mallette_dice_write_running (text, dice);
}

static const MalletteDiceView view = {
  .wide = { .stage = { 10, 36, 220, 244 },
            .seats = { 240, 36, 468, 452 },
            .tray = { 14, 286, 214, 118 },
            .slate = { 14, 412, 214, 72 },
            .largest = { 190, 452 },
            .most_columns = 6 },
  .tall = { .seats = { 8, 30, 344, 349 }, .most_columns = 6 },
  .colour = 0x5a2238,
  .felt = MALLETTE_RED_FELT,
  .plate_below = TRUE,
  .print = print,
  .legend = N_ ("Un double se multiplie"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteHundredView, hundred_view, view);
