#include "dice/common/table.h"
#include "hundred.h"
#include "kit/mallette-view.h"

static const MalletteShape medal[] = {
  { "M-10 14L-28 46L-16 43L-9 52L4 22ZM10 14L28 46L16 43L9 52L-4 22Z", MALLETTE_CRIMSON, 0x7a1418,
    1.2 },
  { "O0 -9 37", MALLETTE_GOLD, 0xa8741a, 2 },
  { "O0 -9 31", 0xffe08a, 0xcf9f1e, 1.5 },
  { "M-24 -15L-19 -20V2 E-4 -9 6 11 E15 -9 6 11", 0, MALLETTE_CRIMSON, 4.5 },
  { NULL },
};

static const MalletteShape bell[] = {
  { "O0 38 10", 0x8a5a10 },
  { "M-44 32C-26 18 -36 -38 0 -38C36 -38 26 18 44 32Z", MALLETTE_GOLD, 0x8a5a10, 5 },
  { NULL },
};

/* A fairground gauge climbs the left of the column, to a bell. */
static MalletteRect
get_gauge (MalletteRect body)
{
  double width = CLAMP (0.16 * body.width, 9, 26);

  return MALLETTE_RECT (body.x + 0.2 * width, body.y + 1.5 * width, width,
                        body.height - 1.5 * width - 2);
}

static MalletteRect
get_column (MalletteRect body)
{
  double margin = 1.5 * get_gauge (body).width;

  return MALLETTE_RECT (body.x + margin, body.y, body.width - margin, body.height);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect gauge = get_gauge (body);

  mallette_dice_draw_lines (table->cr, get_column (body), 1, HUNDRED_N_LINES);
  mallette_rounded (table->cr, gauge, 4);
  mallette_fill (table->cr, 0xddd3b8, 1);
  mallette_draw_recess (table->cr, gauge, 4, 3);
  mallette_draw_picture (table->cr, bell,
                         MALLETTE_POINT (gauge.x + gauge.width / 2, gauge.y - 0.75 * gauge.width),
                         1.35 * gauge.width, 0);
}

static void
draw_gauge (MalletteDiceTable *table, int seat, MalletteRect gauge)
{
  double score = mallette_lerp (mallette_dice_score (table->before, seat),
                                mallette_dice_score (table->state, seat), mallette_ease (table->t));
  double height = gauge.height * MIN (score / HUNDRED_GOAL, 1);

  if (height > 0) {
    mallette_rounded (table->cr,
                      MALLETTE_RECT (gauge.x, gauge.y + gauge.height - height, gauge.width, height),
                      MIN (height / 2, 4));
    mallette_fill_lit (table->cr, mallette_colour_get_rgb (table->scene->seats[seat].colour));
    cairo_new_path (table->cr);
  }

  for (int i = 1; i < 10; i++)
    mallette_line (table->cr, mallette_rect_at (gauge, 0, i / 10.0),
                   mallette_rect_at (gauge, i == 5 ? 1 : 0.5, i / 10.0));
  mallette_stroke (table->cr, MALLETTE_INK, 0.5, 1);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Hundred *self = table->shown;
  int score = self->dice.scores[seat], n_lines = 0;
  gboolean fresh = score != mallette_dice_score (table->before, seat);

  draw_gauge (table, seat, get_gauge (body));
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
      &table->pen, gain, self->lines[seat][i] > 11 ? MALLETTE_CRIMSON : MALLETTE_DICE_GREEN_INK,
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
  .seating = MALLETTE_DICE_COLUMNS,
  .colour = MALLETTE_RED_FELT,
  .paper = MALLETTE_CREAM,
  .longest = 210,
  .emblem = medal,
  .legend = N_ ("Un double se multiplie"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteHundredView, hundred_view, view);
