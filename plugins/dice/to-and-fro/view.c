#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "to-and-fro.h"

static const MalletteShape seesaw[] = {
  { "E0 36 40 6", 0x6aa84f },
  { "M0 8L-14 35H14Z", MALLETTE_TINT, MALLETTE_INK, 1.5 },
  { "M-47 17L45 -6L47 1L-45 24Z", MALLETTE_OAK, MALLETTE_WALNUT, 1.5 },
  { "M-48 -9L-25 -15L-19 9L-42 15ZM14 -26L37 -32L43 -8L20 -2Z", 0xffffff, MALLETTE_INK, 1.8 },
  { "O-40 -4 2.3O-33.5 0 2.3O-27 4 2.3O21 -21 2.3O33 -24 2.3O24 -10 2.3O36 -13 2.3", MALLETTE_INK },
  { "M-26 -28Q-10 -48 12 -38M5 -45L12 -38L3 -34M-27 -37L-26 -28L-17 -29", 0, MALLETTE_CRIMSON, 3 },
  { NULL },
};

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  mallette_dice_draw_lines (table->cr, body, 1, 6);
}

/* A number is written afresh each time it comes back; the line keeps the last copies that fit. */
static void
draw_line (MalletteDiceTable *table, int seat, int face, MalletteRect line)
{
  int was = ((const ToAndFro *) table->before)->times[seat][face - 1];
  int times = ((const ToAndFro *) table->shown)->times[seat][face - 1];
  int room = MAX (line.width / 33, 2), first = MAX (times / 2 + 1 - room, 0);

  if (times % 2) {
    mallette_rounded (table->cr, mallette_rect_inset (line, 1.5), 6);
    mallette_fill (table->cr, MALLETTE_DICE_GREEN_INK, 0.25 * (was == times ? 1 : table->t));
  }

  for (int copy = first; copy <= times / 2; copy++) {
    MalletteRect cell = mallette_dice_square (mallette_rect_cell (line, room, 1, copy - first, 0),
                                              1);
    gboolean last = copy == times / 2;

    mallette_dice_pen_write (&table->pen, mallette_rect_inset (cell, last ? -0.2 * cell.width : 0),
                             last ? MALLETTE_PENCIL : MALLETTE_DICE_FAINT_INK,
                             mallette_dice_table_fresh (table, was >= 2 * copy, TRUE), "%d", face);
    mallette_dice_pen_strike (&table->pen, last ? cell : mallette_rect_inset (cell, 4),
                              mallette_dice_table_fresh (table, was > 2 * copy, times > 2 * copy));
  }
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int face = 1; face <= 6; face++)
    draw_line (table, seat, face, mallette_rect_cell (body, 1, 6, 0, face - 1));
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  g_string_append_printf (text,
                          mallette_dice_gain (dice) > 0
                            ?
                            /* Translators: %d is a number from 1 to 6. */
                            _ ("Le %d s’en va")
                            :
                            /* Translators: %d is a number from 1 to 6. */
                            _ ("Le %d revient"),
                          dice->faces[0]);
  g_string_append_c (text, '\n');
  mallette_dice_write_running (text, dice);
}

static guint
list_standing (gconstpointer state, int seat)
{
  const ToAndFro *self = state;
  guint numbers = 0;

  for (int face = 1; face <= 6; face++)
    numbers |= (~self->times[seat][face - 1] & 1) << face;

  return numbers;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_COLUMNS,
  .colour = 0x9a5a22,
  .paper = 0xfff8dc,
  .longest = 220,
  .out_of = 6,
  .emblem = seesaw,
  .legend = N_ ("Une fois rayé, deux fois revenu"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteToAndFroView, to_and_fro_view, view);
