/* A box of baize with a row of wooden flaps for each seat, over a slip for its sevens and its
 * rounds. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "twelve-struck.h"

#define LOWEST 2
#define N_NUMBERS 11
#define BAIZE 0x1f6b58
#define MAHOGANY 0x7a3420
#define SLIP 0xfff8dc
#define ROUNDS_A_LINE 3
#define LONG_ROW 400

/* The flaps, with the tally under the 7. The rounds have a pad at the end of a long row; else they
 * stand on either side of the tally. */
static MalletteRect
get_row (MalletteRect body)
{
  return mallette_rect_crop (body, 0, 0, body.width > LONG_ROW ? 0.78 : 1, 1);
}

static MalletteRect
get_rack (MalletteRect body)
{
  return mallette_rect_crop (get_row (body), 0, 0, 1, 0.66);
}

static MalletteRect
get_tile (MalletteRect body, int number)
{
  return mallette_rect_inset (mallette_rect_cell (mallette_rect_inset (get_rack (body), 1.5),
                                                  N_NUMBERS, 1, number - LOWEST, 0),
                              1);
}

static MalletteRect
get_tally (MalletteRect body)
{
  return mallette_rect_crop (get_row (body), 0.41, 0.74, 0.59, 0.95);
}

static MalletteRect
get_result (MalletteRect body, int round)
{
  int line = round / ROUNDS_A_LINE;
  MalletteRect strip = body.width > LONG_ROW
                         ? mallette_rect_crop (body, 0.8, 0.02 + 0.48 * line, 0.995,
                                               0.5 + 0.48 * line)
                         : mallette_rect_crop (body, 0.01 + 0.6 * line, 0.7, 0.39 + 0.6 * line, 1);

  return mallette_rect_cell (strip, ROUNDS_A_LINE, 1, round % ROUNDS_A_LINE, 0);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect bed = mallette_rect_inset (table->canvas, table->scene->tall ? 7 : 16);
  double size = table->scene->tall ? 18 : 40;
  cairo_t *cr = table->cr;

  mallette_draw_wood (cr, table->canvas, 0, MAHOGANY);
  mallette_draw_felt (cr, bed, 8, BAIZE);
  mallette_draw_recess (cr, bed, 8, 10);
  for (int i = 0; i < 4; i++)
    mallette_draw_art_turned (
      cr, "twelve-struck/corner",
      mallette_rect_at (mallette_rect_inset (table->canvas, size / 2), i == 1 || i == 2, i / 2),
      size, i * G_PI_2, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int n_rounds = twelve_struck_count_rounds (table->scene->setup);

  cairo_t *cr = table->cr;

  if (body.width > LONG_ROW) {
    mallette_draw_paper (cr, mallette_rect_crop (body, 0.795, -0.02, 1, 1.02), 3, SLIP);
    mallette_draw_paper (cr, mallette_rect_crop (get_row (body), 0.39, 0.5, 0.61, 1.02), 3, SLIP);
  } else {
    mallette_draw_paper (cr, mallette_rect_crop (body, 0, 0.5, 1, 1.02), 3, SLIP);
  }
  mallette_draw_plank (cr, get_rack (body), 4, MALLETTE_CHERRY);
  for (int number = LOWEST; number < LOWEST + N_NUMBERS; number++) {
    MalletteRect slot = get_tile (body, number);

    mallette_rounded (cr, slot, 3);
    mallette_fill (cr, 0x3a1c10, 0.7);
    mallette_draw_text (
      cr, mallette_rect_at (slot, 0.5, 0.42),
      MALLETTE_STYLE (0.5 * MIN (slot.width, slot.height), 0xb9987a, .bold = TRUE), "%d", number);
  }

  for (int round = 0; round < n_rounds; round++)
    mallette_dice_draw_box (cr, mallette_rect_inset (get_result (body, round), 1), 0xb08a52);
}

/* A flap falls forwards about its foot. The rarer its total, the warmer its paint. */
static void
draw_tile (MalletteDiceTable *table, MalletteRect tile, int number, double struck)
{
  static const guint32 paints[] = { 0x2f9a58, 0x2a93a0, 0x3577c9, 0x7a55c0, 0xc2458c, 0xdd6a24 };
  guint32 paint = paints[ABS (number - TWELVE_STRUCK_SEVEN)];
  MalletteRect flap = mallette_rect_crop (tile, 0, 0.84 * mallette_ease (MIN (2 * struck, 1)), 1,
                                          1);
  double side = MIN (tile.width, tile.height);
  cairo_t *cr = table->cr;

  mallette_rounded (cr, flap, 0.14 * side);
  mallette_fill_lit (cr, mallette_shade (0xf5dcaa, -0.3 * struck));
  mallette_stroke (cr, MALLETTE_WALNUT, 1, 1);
  mallette_rounded (cr, mallette_rect_crop (flap, 0.02, 0.8, 0.98, 0.99), 0.1 * side);
  mallette_fill (cr, paint, 1);
  if (struck < 0.2)
    mallette_draw_text (cr, mallette_rect_at (flap, 0.5, 0.42),
                        MALLETTE_STYLE (0.66 * side, mallette_shade (paint, -0.3), .bold = TRUE),
                        "%d", number);
  mallette_dice_pen_strike (&table->pen,
                            mallette_rect_around (mallette_rect_at (tile, 0.5, 0.42), side, side),
                            2 * struck - 1);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const TwelveStruck *self = table->shown, *before = table->before;
  gboolean renewed = before->ended && !self->ended;
  guint was_struck = renewed ? 0 : before->struck[seat];

  for (int number = LOWEST; number < LOWEST + N_NUMBERS; number++)
    draw_tile (table, get_tile (body, number), number,
               mallette_dice_table_fresh (table, was_struck >> number & 1,
                                          self->struck[seat] >> number & 1));

  mallette_dice_pen_tally (&table->pen, get_tally (body), self->sevens[seat],
                           self->sevens[seat] == before->sevens[seat] && !renewed ? 1 : table->t);
  for (int round = 0; round < self->dice.round; round++) {
    int result = self->results[round][seat];

    mallette_dice_pen_write (
      &table->pen, get_result (body, round), result < 0 ? MALLETTE_CRIMSON : MALLETTE_PENCIL,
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
  .wide = { .seats = { 26, 26, 668, 362 },
            .tray = { 26, 398, 380, 76 },
            .slate = { 416, 398, 278, 76 },
            .largest = { 668, 150 },
            .most_columns = 1,
            .low_row = 90 },
  .tall = { .seats = { 11, 12, 338, 367 },
            .largest = { 338, 120 },
            .most_columns = 1,
            .low_row = 80 },
  .colour = 0x30363c,
  .felt = 0x8a2c2c,
  .print = print,
  .legend = N_ ("Tant que vous rayez, vous rejouez"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteTwelveStruckView, twelve_struck_view, view);
