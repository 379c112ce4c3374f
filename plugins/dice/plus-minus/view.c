#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "plus-minus.h"

static const MalletteShape abacus[] = {
  { "M-38 -20H38M-38 0H38M-38 20H38", 0, 0x77726a, 2 },
  { "R-40 -35 80 70 5", 0, MALLETTE_CHERRY, 7 },
  { "E-29 -20 5.5 8 E-18 -20 5.5 8 E-7 -20 5.5 8 E29 -20 5.5 8 E-29 0 5.5 8 E-18 0 5.5 8 E18 0 5.5 "
    "8 E29 0 5.5 8",
    0x35a362, 0x14522e, 1.2 },
  { "E-29 20 5.5 8 E7 20 5.5 8 E18 20 5.5 8 E29 20 5.5 8", 0xe2453c, 0x7a1418, 1.2 },
  { NULL },
};

/* Three lines of three, with a line for the result under them. */
static MalletteRect
get_line (MalletteRect body, int line)
{
  body = mallette_rect_around (mallette_rect_centre (body), body.width,
                               MIN (body.height, 1.5 * body.width));

  return mallette_rect_cell (body, 1, 4, 0, line);
}

static MalletteRect
get_box (MalletteRect body, int index)
{
  MalletteRect cell = mallette_rect_cell (get_line (body, index / 3), 3, 1, index % 3, 0);

  return mallette_dice_square (
    MALLETTE_RECT (cell.x + 0.28 * cell.width, cell.y, 0.72 * cell.width, cell.height), 0.9);
}

static guint32
get_ink (int index)
{
  return PLUS_MINUS_SIGN (index) > 0 ? MALLETTE_DICE_GREEN_INK : MALLETTE_CRIMSON;
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect foot = get_line (body, 3);

  for (int i = 0; i < PLUS_MINUS_N_THROWS; i++) {
    MalletteRect box = get_box (body, i);

    mallette_dice_draw_box (table->cr, box, get_ink (i));
    mallette_draw_text (table->cr, mallette_rect_at (box, -0.26, 0.5),
                        MALLETTE_STYLE (0.58 * box.width, get_ink (i), .bold = TRUE),
                        PLUS_MINUS_SIGN (i) > 0 ? "+" : "−");
  }

  mallette_line (table->cr, mallette_rect_at (foot, 0.04, 0.08),
                 mallette_rect_at (foot, 0.96, 0.08));
  mallette_stroke (table->cr, MALLETTE_INK, 0.8, 1.8);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const PlusMinus *self = table->shown, *before = table->before;
  gboolean fresh = memcmp (self->faces[seat], before->faces[seat], sizeof self->faces[seat]) != 0;

  for (int i = 0; i < PLUS_MINUS_N_THROWS; i++) {
    MalletteRect box = get_box (body, i);

    if (self->faces[seat][i]) {
      mallette_dice_pen_write (&table->pen, box, get_ink (i),
                               before->faces[seat][i] ? 1 : mallette_dice_table_part (table, 0, 2),
                               "%d", self->faces[seat][i]);
    } else if (seat == self->dice.seat && i == self->dice.n_throws) {
      mallette_rounded (table->cr, box, 0.16 * box.width);
      mallette_stroke (table->cr, 0xe8a317, 1, 3);
    }
  }

  if (self->faces[seat][0])
    mallette_dice_pen_write (&table->pen, get_line (body, 3), MALLETTE_PENCIL,
                             fresh ? mallette_dice_table_part (table, 1, 2) : 1, "= %d",
                             self->dice.scores[seat]);
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_GRID,
  .colour = 0x23747a,
  .paper = 0xfdfcf6,
  .emblem = abacus,
  .legend = N_ ("Plus, plus, moins, trois fois"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = mallette_dice_table_write_running,
};

MALLETTE_DICE_DEFINE_VIEW (MallettePlusMinusView, plus_minus_view, view);
