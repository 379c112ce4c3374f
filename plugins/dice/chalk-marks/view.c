#include "chalk-marks.h"
#include "dice/common/table.h"
#include "kit/mallette-view.h"

static const MalletteShape sponge[] = {
  { "R-40 -20 80 48 12", 0xf5cf4a, 0xb88a14, 2 },
  { "M-40 14H40V16Q40 28 28 28H-28Q-40 28 -40 16Z", 0x3f8f55 },
  { "O-26 -8 4O-8 3 3O6 -10 5O24 2 4O28 -11 2O-22 6 2", 0xcf9f1e },
  { NULL },
};

static const MalletteShape board[] = {
  { "R-42 -36 84 62 4", 0x333d40, MALLETTE_OAK, 6 },
  { "O-25 -18 6O-8 -19 6O9 -18 6O-24 0 6", MALLETTE_CHALK },
  { "M-10 3Q8 -6 28 -2", 0, MALLETTE_CHALK, 12, 0.25 },
  { "R6 6 38 26 7", 0xf5cf4a, 0xb88a14, 1.5 },
  { "O15 14 2.5O27 22 3O35 13 2O16 25 1.5", 0xcf9f1e },
  { "M-34 38L-8 33L-7 40L-33 45Z", 0xffffff, 0x8d8676, 1.2 },
  { NULL },
};

static MalletteRect
get_field (MalletteRect body)
{
  return MALLETTE_RECT (body.x, body.y + 0.3 * body.height, body.width, 0.7 * body.height);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  mallette_rounded (table->cr, body, 10);
  mallette_fill (table->cr, 0, 0.16);
  for (int i = 0; i < 2; i++) {
    mallette_rounded (table->cr, mallette_rect_inset (body, 1 + 1.3 * i), 10 + 5 * i);
    mallette_stroke (table->cr, MALLETTE_CHALK, 0.35, 1.4);
  }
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
    mallette_draw_picture (cr, sponge,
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

  for (int i = 0; i < self->drawn[seat]; i++) {
    int from_last = self->drawn[seat] - i;

    draw_mark (
      table,
      mallette_dice_fit_cell (mallette_rect_inset (get_field (body), 5), CHALK_MARKS_N_MARKS, i),
      i < before->drawn[seat] ? 1 : t,
      from_last <= before->wiped[seat] ? 1
      : from_last <= self->wiped[seat] ? t
                                       : 0);
  }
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
  .seating = MALLETTE_DICE_GRID,
  .colour = MALLETTE_WALNUT,
  .wood = TRUE,
  .emblem = board,
  .legend = N_ ("Le plus faible marque, puis le plus fort efface"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteChalkMarksView, chalk_marks_view, view);
