#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "twelve-struck.h"

#define N_NUMBERS 11

static const MalletteShape clock_face[] = {
  { "M-24 34L-31 45M24 34L31 45", 0, MALLETTE_INK, 4 },
  { "M-42 -20C-48 -40 -28 -50 -16 -40ZM42 -20C48 -40 28 -50 16 -40Z", MALLETTE_GOLD, 0x8a5a10,
    1.5 },
  { "O0 3 37", 0xffffff, MALLETTE_TINT, 6 },
  { "M-19 -8L-12 -14V19M-1 -7C1 -18 19 -16 17 -4C15 4 4 11 -1 19H18", 0, MALLETTE_PENCIL, 5 },
  { "M-27 16L27 -10", 0, MALLETTE_CRIMSON, 4.5 },
  { NULL },
};

/* A slip has the row of numbers, the tally under its 7, and the rounds' results: on a line of
 * their own if it is high enough, else beside the tally. */
static gboolean
is_roomy (MalletteRect body)
{
  return body.height > 0.22 * body.width;
}

static MalletteRect
get_part (MalletteRect body, double left, double top, double right, double bottom)
{
  return MALLETTE_RECT (body.x + left * body.width, body.y + top * body.height,
                        (right - left) * body.width, (bottom - top) * body.height);
}

static MalletteRect
get_tile (MalletteRect body, int number)
{
  return mallette_rect_inset (
    mallette_rect_cell (get_part (body, 0, 0.02, 1, is_roomy (body) ? 0.46 : 0.62), N_NUMBERS, 1,
                        number - 2, 0),
    1.2);
}

static MalletteRect
get_tally (MalletteRect body)
{
  return is_roomy (body) ? get_part (body, 0.2, 0.5, 0.8, 0.66)
                         : get_part (body, 0.42, 0.68, 0.58, 0.96);
}

static MalletteRect
get_result (MalletteRect body, int round, int n_rounds)
{
  double half = 0.5 * n_rounds / TWELVE_STRUCK_MAX_ROUNDS;

  if (is_roomy (body))
    return mallette_rect_cell (get_part (body, 0.5 - half, 0.71, 0.5 + half, 0.99), n_rounds, 1,
                               round, 0);

  return mallette_rect_cell (round < 3 ? get_part (body, 0, 0.64, 0.39, 1)
                                       : get_part (body, 0.61, 0.64, 1, 1),
                             3, 1, round % 3, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int n_rounds = twelve_struck_count_rounds (table->scene->setup);

  for (int round = 0; round < n_rounds; round++) {
    MalletteRect box = mallette_rect_inset (get_result (body, round, n_rounds), 1);

    mallette_dice_draw_box (table->cr, box, 0xb08a52);
    if (box.width > 50)
      mallette_draw_text (table->cr, MALLETTE_POINT (box.x + 8, box.y + 9),
                          MALLETTE_STYLE (11, 0x8d7a55), "%d", round + 1);
  }
}

/* The rarer a total, the warmer its tile. */
static void
draw_tile (MalletteDiceTable *table, MalletteRect tile, int number, double struck)
{
  static const guint32 colours[] = { 0x2f9a58, 0x2a93a0, 0x3577c9, 0x7a55c0, 0xc2458c, 0xdd6a24 };
  guint32 colour = mallette_blend (colours[ABS (number - 7)], 0xefe7cc, struck);

  mallette_rounded (table->cr, tile, 5);
  mallette_fill_lit (table->cr, colour);
  mallette_stroke (table->cr, mallette_shade (colour, -0.25), 1, 1);
  mallette_draw_text (
    table->cr, mallette_rect_centre (tile),
    MALLETTE_STYLE (0.64 * tile.width, mallette_blend (0xffffff, 0x8d8676, struck), .bold = TRUE),
    "%d", number);
  mallette_dice_pen_strike (&table->pen, mallette_dice_square (tile, 1.1), struck);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const TwelveStruck *self = table->shown, *before = table->before;
  gboolean renewed = before->ended && !self->ended;
  guint was_struck = renewed ? 0 : before->struck[seat];

  for (int number = 2; number <= 12; number++)
    draw_tile (table, get_tile (body, number), number,
               mallette_dice_table_fresh (table, was_struck >> number & 1,
                                          self->struck[seat] >> number & 1));

  mallette_dice_pen_tally (&table->pen, get_tally (body), self->sevens[seat],
                           self->sevens[seat] == before->sevens[seat] && !renewed ? 1 : table->t);
  for (int round = 0; round < self->dice.round; round++) {
    int result = self->results[round][seat];

    mallette_dice_pen_write (
      &table->pen, get_result (body, round, self->n_rounds),
      result < 0 ? MALLETTE_CRIMSON : MALLETTE_PENCIL,
      round < before->dice.round ? 1 : mallette_dice_table_part (table, seat, self->dice.n_seats),
      "%d", result);
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const TwelveStruck *self = table->state;

  mallette_dice_write_total (text, &self->dice);
  g_string_append_c (text, '\n');
  if (self->ended)
    g_string_append_printf (text, "%d + %d = %d", TWELVE_STRUCK_BONUS,
                            self->sevens[self->dice.thrower], mallette_dice_gain (&self->dice));
  else if (self->dice.seat == self->dice.thrower)
    g_string_append (text, _ ("On rejoue !"));
  else
    g_string_append (text, _ ("Déjà rayé"));
}

static int
time_step (MalletteDiceTable *table)
{
  const TwelveStruck *self = table->state;

  if (self->ended)
    return 1800;

  return self->dice.seat == self->dice.thrower ? 400 : 120;
}

static guint
list_standing (gconstpointer state, int seat)
{
  return TWELVE_STRUCK_LIST & ~((const TwelveStruck *) state)->struck[seat];
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_ROWS,
  .colour = 0x1f6b63,
  .paper = 0xfff8dc,
  .longest = 200,
  .emblem = clock_face,
  .legend = N_ ("Tant que vous rayez, vous rejouez"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteTwelveStruckView, twelve_struck_view, view);
