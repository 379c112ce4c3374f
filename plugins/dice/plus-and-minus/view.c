#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "plus-and-minus.h"

#define WATER 0x3d9bd6
#define HIGHEST 17.0

static const MalletteShape boat[] = {
  { "M0 -46V14", 0, MALLETTE_WALNUT, 3 },
  { "M4 -42Q30 -18 32 6H4Z", 0xffffff, 0x77726a, 1.5 },
  { "M-4 -34L-30 6H-4Z", MALLETTE_CRIMSON, 0x7a1418, 1.5 },
  { "M-40 12H42L28 32H-28Z", MALLETTE_CHERRY, MALLETTE_WALNUT, 1.5 },
  { "M-44 30Q-33 20 -22 30Q-11 38 0 30Q11 20 22 30Q33 38 44 28M-26 42Q-16 48 -4 42Q8 35 22 43", 0,
    WATER, 5 },
  { NULL },
};

/* A cell holds a sign and a box in the water, under the level of the result. */
typedef struct
{
  MalletteRect sign, box, gauge;
} Cell;

static Cell
get_cell (MalletteRect body, int index)
{
  MalletteRect cell = mallette_rect_cell (body, PLUS_AND_MINUS_N_THROWS, 1, index, 0);
  double side = MIN (0.6 * cell.width, 0.42 * cell.height);

  return (
    Cell){ { cell.x + 0.04 * cell.width, cell.y + cell.height - side - 2, 0.3 * cell.width, side },
           { cell.x + 0.34 * cell.width, cell.y + cell.height - side - 2, side, side },
           { cell.x + 0.34 * cell.width, cell.y, side, cell.height - side - 6 } };
}

static guint32
get_ink (int sign)
{
  return sign > 0 ? MALLETTE_DICE_GREEN_INK : MALLETTE_CRIMSON;
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect gauge = get_cell (body, 0).gauge;
  double level = gauge.y + gauge.height;

  mallette_rounded (table->cr, body, 3);
  mallette_set_gradient (table->cr, mallette_rect_at (body, 0, 0), 0xbfe0f7,
                         mallette_rect_at (body, 0, 0.8), 0xfff6dc);
  cairo_fill (table->cr);
  cairo_move_to (table->cr, body.x, body.y + body.height);
  for (int i = 0; i <= 140; i++)
    cairo_line_to (table->cr, body.x + body.width * i / 140, level + 1.5 * sin (0.9 * i));
  cairo_line_to (table->cr, body.x + body.width, body.y + body.height);
  mallette_fill (table->cr, WATER, 0.5);

  for (int i = 0; i < PLUS_AND_MINUS_N_THROWS; i++) {
    int sign = plus_and_minus_signs[table->scene->setup->options[0]][i];
    Cell cell = get_cell (body, i);

    mallette_dice_draw_box (table->cr, cell.box, get_ink (sign));
    mallette_draw_text (
      table->cr, mallette_rect_centre (cell.sign),
      MALLETTE_STYLE (1.2 * cell.sign.width, mallette_shade (get_ink (sign), -0.2), .bold = TRUE),
      sign > 0 ? "+" : "−");
  }
}

static void
draw_level (MalletteDiceTable *table, MalletteRect gauge, int result, double t)
{
  double size = MIN (0.6 * gauge.width, 17), bottom = gauge.y + gauge.height;
  double height = (gauge.height - size) * MAX (result, 0) / HIGHEST * mallette_ease (t);

  if (height > 0) {
    mallette_rounded (table->cr,
                      MALLETTE_RECT (gauge.x + 2, bottom - height, gauge.width - 4, height),
                      MIN (height / 2, 3));
    mallette_fill_lit (table->cr, 0xf0ab3a);
    mallette_stroke (table->cr, 0xa86d12, 1, 0.8);
  }
  mallette_draw_text (
    table->cr, MALLETTE_POINT (gauge.x + gauge.width / 2, bottom - height - 0.6 * size),
    MALLETTE_STYLE (size, result < 0 ? MALLETTE_CRIMSON : MALLETTE_INK, .bold = TRUE), "%s%d",
    result < 0 ? "−" : "", ABS (result));
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const PlusAndMinus *self = table->shown;
  gboolean fresh = table->thrown && table->t > 0 && seat == self->dice.thrower &&
                   !self->dice.play_off.thrown;
  int result = 0, n_thrown = 0;

  while (n_thrown < PLUS_AND_MINUS_N_THROWS && self->faces[seat][n_thrown])
    n_thrown++;

  for (int i = 0; i < n_thrown; i++) {
    int sign = plus_and_minus_signs[self->sixth][i];
    double t = fresh && i == n_thrown - 1 ? table->t : 1;
    Cell cell = get_cell (body, i);

    result += sign * self->faces[seat][i];
    mallette_dice_pen_write (&table->pen, mallette_rect_inset (cell.box, -2), get_ink (sign),
                             MIN (2 * t, 1), "%d", self->faces[seat][i]);
    draw_level (table, cell.gauge, result, t);
  }

  if (n_thrown == PLUS_AND_MINUS_N_THROWS)
    return;

  if (result < 0) {
    double y = mallette_rect_centre (get_cell (body, 0).box).y;

    mallette_line (table->cr, MALLETTE_POINT (body.x + 4, y + 3),
                   MALLETTE_POINT (body.x + body.width - 4, y - 3));
    mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 2.5,
                              fresh ? mallette_dice_table_part (table, 1, 2) : 1);
  } else {
    MalletteRect gauge = get_cell (body, n_thrown).gauge;
    double size = MIN (1.3 * gauge.width, 1.1 * gauge.height);

    mallette_draw_picture (
      table->cr, boat,
      MALLETTE_POINT (gauge.x + gauge.width / 2, gauge.y + gauge.height - 0.3 * size), size, 0);
  }
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_ROWS,
  .colour = 0x1d5685,
  .paper = 0xeaf5fb,
  .longest = 220,
  .emblem = boat,
  .legend = N_ ("Sous zéro, c’est le plongeon"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = mallette_dice_table_write_running,
};

MALLETTE_DICE_DEFINE_VIEW (MallettePlusAndMinusView, plus_and_minus_view, view);
