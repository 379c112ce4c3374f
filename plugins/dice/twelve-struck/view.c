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

/* The row of numbers is above; the 7's tally and the rounds' results share the line under it. */
static MalletteRect
get_box (MalletteRect body, int number)
{
  body.height *= 0.6;

  return mallette_dice_square (mallette_rect_cell (body, N_NUMBERS, 1, number - 2, 0), 0.94);
}

static MalletteRect
get_foot (MalletteRect body, double from, double to)
{
  double height = MIN (0.36 * body.height, 30);

  return MALLETTE_RECT (body.x + from * body.width, body.y + 0.8 * body.height - height / 2,
                        (to - from) * body.width, height);
}

static MalletteRect
get_result (MalletteRect body, int round)
{
  return mallette_rect_cell (get_foot (body, 0.64, 1), TWELVE_STRUCK_MAX_ROUNDS, 1, round, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int number = 2; number <= 12; number++) {
    MalletteRect box = get_box (body, number);

    mallette_dice_draw_box (table->cr, box, number == 7 ? MALLETTE_DICE_GREEN_INK : 0x7f9cc0);
  }

  for (int round = 0; round < twelve_struck_count_rounds (table->scene->setup); round++)
    mallette_dice_draw_box (table->cr, mallette_rect_inset (get_result (body, round), 0.5),
                            0xb08a52);
  if (!table->scene->tall)
    mallette_draw_text (table->cr, mallette_rect_at (get_foot (body, 0, 0.3), 0.02, 0.5),
                        MALLETTE_STYLE (13, MALLETTE_DICE_GREEN_INK, .align = MALLETTE_ALIGN_START,
                                        .italic = TRUE, .width = 0.25 * body.width),
                        "%s", _ ("Sept obtenus :"));
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const TwelveStruck *self = table->shown, *before = table->before;
  gboolean renewed = before->ended && !self->ended;
  guint was_struck = renewed ? 0 : before->struck[seat];

  for (int number = 2; number <= 12; number++) {
    MalletteRect box = get_box (body, number);
    double t = mallette_dice_table_fresh (table, was_struck >> number & 1,
                                          self->struck[seat] >> number & 1);

    mallette_draw_text (table->cr, mallette_rect_centre (box),
                        MALLETTE_STYLE (0.62 * box.width, MALLETTE_INK, 1 - 0.62 * t, .bold = TRUE),
                        "%d", number);
    mallette_dice_pen_strike (&table->pen, box, t);
  }

  mallette_dice_pen_tally (&table->pen, mallette_rect_inset (get_foot (body, 0.26, 0.63), 1),
                           self->sevens[seat],
                           self->sevens[seat] == before->sevens[seat] && !renewed ? 1 : table->t);
  for (int round = 0; round < self->dice.round; round++) {
    int result = self->results[round][seat];

    mallette_dice_pen_write (
      &table->pen, mallette_rect_inset (get_result (body, round), table->scene->tall ? -1 : 1),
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
  .longest = 145,
  .emblem = clock_face,
  .legend = N_ ("Tant que vous rayez, vous rejouez"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteTwelveStruckView, twelve_struck_view, view);
