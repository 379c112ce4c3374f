#include "crosses.h"
#include "dice/common/table.h"
#include "kit/mallette-view.h"

#define N_COLUMNS 5
#define N_ROWS 5

static const MalletteShape pencil[] = {
  { "M-38 -32L-20 -14M-20 -32L-38 -14M-9 -32L9 -14M9 -32L-9 -14M20 -32L38 -14M38 -32L20 -14M-38 "
    "2L-20 20M-20 2L-38 20",
    0, MALLETTE_PENCIL, 5 },
  { "M-44 -20L14 -26", 0, MALLETTE_CRIMSON, 4 },
  { "M-12 40L-7 26L2 36Z", 0xf0d2a0, 0x6b4a25, 1.2 },
  { "M-7 26L28 -5L37 5L2 36Z", MALLETTE_CRIMSON, 0x7a1418, 1.2 },
  { "M28 -5L35 -11L44 -1L37 5Z", 0xf2a7b0, 0x7a1418, 1.2 },
  { NULL },
};

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  mallette_dice_draw_lines (table->cr, body, N_COLUMNS, N_ROWS);
}

static void
draw_cross (MalletteDiceTable *table, MalletteRect cell, guint32 ink, double t)
{
  MalletteRect box = mallette_dice_square (cell, 0.54);
  double lean = 0.09 * mallette_jitter (cell.x, cell.y);

  mallette_line (table->cr, mallette_rect_at (box, lean, 0), mallette_rect_at (box, 1, 1 + lean));
  mallette_line (table->cr, mallette_rect_at (box, 1, -lean), mallette_rect_at (box, -lean, 1));
  mallette_dice_pen_stroke (&table->pen, ink, 0.6 + 0.15 * box.width, t);
}

/* When the slip is full, its oldest lines make room. */
static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Crosses *self = table->shown, *before = table->before;
  int struck = self->struck[seat], was_struck = before->struck[seat];
  int drawn = struck + self->dice.scores[seat], was_drawn = was_struck + before->dice.scores[seat];
  int first = MAX ((drawn + N_COLUMNS - 1) / N_COLUMNS - N_ROWS, 0) * N_COLUMNS;

  for (int i = first; i < drawn; i++) {
    MalletteRect cell = mallette_rect_cell (body, N_COLUMNS, N_ROWS, i % N_COLUMNS,
                                            (i - first) / N_COLUMNS);
    double strike = i < was_struck ? 1
                    : i < struck
                      ? mallette_dice_table_part (table, i - was_struck, struck - was_struck)
                      : 0;

    draw_cross (table, cell, strike < 1 ? MALLETTE_PENCIL : MALLETTE_DICE_FAINT_INK,
                i < was_drawn ? 1
                              : mallette_dice_table_part (table, i - was_drawn, drawn - was_drawn));
    mallette_line (table->cr, mallette_rect_at (cell, 0.08, 0.54),
                   mallette_rect_at (cell, 0.92, 0.46));
    mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 2, strike);
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  mallette_dice_write_total (text, dice);
  if (mallette_dice_gain (dice) > 0)
    g_string_append_printf (text, " > %d", dice->previous);
  g_string_append_c (text, '\n');
  mallette_dice_write_running (text, dice);
}

static int
time_step (MalletteDiceTable *table)
{
  return 200 + 120 * ABS (mallette_dice_gain (table->state));
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_GRID,
  .colour = 0x5f7030,
  .paper = 0xfdfcf6,
  .emblem = pencil,
  .legend = N_ ("Un lancer trop fort ajoute des croix"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteCrossesView, crosses_view, view);
