/* The bare boards of a café table, chalked in front of each seat. */

#include "chalk-marks.h"
#include "common/dice/table.h"
#include "kit/mallette-view.h"

#define FEW_MARKS 6

/* Where the rounds of the first part are ticked off. */
static MalletteRect
get_count (const MalletteDiceTable *table)
{
  return mallette_rect_crop (table->plan.stage, 0.04, 0.02, 0.96, table->scene->tall ? 0.36 : 0.17);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage;
  gboolean tall = table->scene->tall;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_boards (cr, table->canvas, 84, 0x6b4226);
  mallette_scenery_draw_glow (cr, mallette_rect_centre (stage), 380, 0xffd9a0, 0.16);
  for (int i = 0; i < CHALK_MARKS_N_MARKS; i++) {
    MalletteRect cell = mallette_dice_fit_cell (get_count (table), CHALK_MARKS_N_MARKS, i);

    mallette_dice_pen_write (&table->pen, mallette_dice_square (cell, 0.8), MALLETTE_CHALK, 1, "%d",
                             i + 1);
  }

  mallette_draw_art_turned (cr, "chalk-marks/sponge",
                            mallette_rect_at (stage, tall ? 0.5 : 0.24, tall ? 0.5 : 0.26), 84,
                            -0.25, 0);
  mallette_draw_art (cr, "chalk-marks/chalks",
                     mallette_rect_at (stage, tall ? 0.5 : 0.74, tall ? 0.65 : 0.24), 76, 0);
  mallette_draw_art (cr, "chalk-marks/coffee", mallette_rect_at (stage, 0.5, tall ? 0.87 : 0.91),
                     tall ? 74 : 88, 0);
}

static MalletteRect
get_field (MalletteRect body)
{
  return MALLETTE_RECT (body.x, body.y + 0.3 * body.height, body.width, 0.7 * body.height);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  guint32 chalk = mallette_shade (mallette_dice_table_get_colour (table, seat), 0.6);

  mallette_rounded (table->cr, body, 14);
  mallette_fill (table->cr, 0, 0.2);
  for (int i = 0; i < 3; i++) {
    mallette_rounded (table->cr, mallette_rect_inset (body, 1 + 1.2 * i), 12 + 6 * i);
    mallette_stroke (table->cr, chalk, 0.5, 1.6);
  }
  mallette_line (table->cr, mallette_rect_at (body, 0.12, 0.32),
                 mallette_rect_at (body, 0.88, 0.305));
  mallette_stroke (table->cr, chalk, 0.5, 1.6);
}

/* A dot is scribbled as a spiral. */
static void
draw_mark (MalletteDiceTable *table, MalletteRect cell, double drawn, double wiped)
{
  MallettePoint centre = mallette_rect_centre (cell);
  double radius = 0.33 * cell.width;
  cairo_t *cr = table->cr;

  for (int i = 0; i < 3 && wiped > 0; i++) {
    mallette_line (cr, mallette_rect_at (cell, 0.2, 0.45 + 0.12 * i),
                   mallette_rect_at (cell, 0.8, 0.3 + 0.13 * i));
    mallette_stroke (cr, MALLETTE_CHALK, 0.09 * wiped, 0.3 * cell.width);
  }

  for (int i = 0; i <= 48; i++) {
    double reach = radius * MIN (i / 38.0, 1) * (1 + 0.05 * mallette_jitter (i, centre.x));

    cairo_line_to (cr, centre.x + reach * cos (0.52 * i), centre.y + reach * sin (0.52 * i));
  }

  if (wiped > 0)
    mallette_stroke (cr, MALLETTE_CHALK, 0.93 * (1 - wiped), 0.29 * radius);
  else
    mallette_dice_pen_stroke (&table->pen, MALLETTE_CHALK, 0.29 * radius, drawn);
  if (wiped > 0 && wiped < 1)
    mallette_draw_art (cr, "chalk-marks/sponge",
                       MALLETTE_POINT (centre.x + radius * sin (16 * wiped), centre.y),
                       1.4 * cell.width, 0);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const ChalkMarks *self = table->shown, *before = table->before;
  MalletteRect head = { body.x, body.y + 2, body.width, 0.3 * body.height };
  double t = mallette_dice_table_part (table, 1, 2);

  if (!(self->playing >> seat & 1)) {
    mallette_draw_text (
      table->cr, mallette_rect_centre (body),
      MALLETTE_STYLE (20, MALLETTE_CHALK, 0.7, .italic = TRUE, .width = body.width - 10), "%s",
      _ ("hors jeu"));
    return;
  }

  if (self->totals[seat]) {
    double written = table->thrown && table->t > 0 && seat == self->dice.thrower &&
                         !self->dice.play_off.thrown
                       ? mallette_dice_table_part (table, 0, 2)
                       : 1;

    mallette_dice_pen_write (&table->pen, head, MALLETTE_CHALK, written, "%d", self->totals[seat]);
    if (self->leaders >> seat & 1 && written >= 1)
      mallette_dice_pen_ring (
        &table->pen,
        mallette_rect_around (mallette_rect_centre (head), 1.3 * head.height, head.height),
        MALLETTE_GOLD, 1);
  }

  /* The marks grow smaller only when there are many. The last drawn is the first wiped. */
  for (int i = 0; i < self->drawn[seat]; i++) {
    int from_last = self->drawn[seat] - i;

    draw_mark (
      table,
      mallette_dice_fit_cell (mallette_rect_inset (get_field (body), 5),
                              self->drawn[seat] > FEW_MARKS ? CHALK_MARKS_N_MARKS : FEW_MARKS, i),
      i < before->drawn[seat] ? 1 : t,
      from_last <= before->wiped[seat] ? 1 : t * (from_last <= self->wiped[seat]));
  }
}

static void
draw (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->shown, *before = table->before;

  for (int i = 0; i < dice->round; i++)
    mallette_dice_pen_ring (
      &table->pen,
      mallette_dice_square (mallette_dice_fit_cell (get_count (table), CHALK_MARKS_N_MARKS, i),
                            0.9),
      MALLETTE_GOLD, i < before->round || table->t > 0.5);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const ChalkMarks *self = table->state;

  mallette_dice_write_total (text, &self->dice);
  g_string_append_c (text, '\n');
  if (((const ChalkMarks *) table->before)->wiping)
    g_string_append (text, _ ("Le plus fort efface"));
  else
    g_string_append_printf (text,
                            /* Translators: the marks drawn so far, then how many there will be. */
                            _ ("Points tracés : %d/%d"), self->dice.round, CHALK_MARKS_N_MARKS);
}

static int
time_step (MalletteDiceTable *table)
{
  return ((const MalletteDice *) table->state)->picked >= 0 ? 1200 : 450;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_AROUND,
  .wide = { .stage = { 250, 12, 220, 476 },
            .seats = { 14, 14, 692, 472 },
            .tray = { 250, 176, 220, 128 },
            .slate = { 250, 314, 220, 72 },
            .largest = { 230, 260 } },
  .tall = { .stage = { 140, 8, 80, 372 }, .seats = { 8, 10, 344, 370 }, .largest = { 130, 230 } },
  .colour = 0x27402f,
  .felt = MALLETTE_GREEN_FELT,
  .print = print,
  .draw = draw,
  .legend = N_ ("Le plus faible marque, puis le plus fort efface"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteChalkMarksView, chalk_marks_view, view);
