#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "one-loses.h"

#define FUSE 0xb08a52

static const MalletteShape bomb[] = {
  { "M16 -22Q26 -42 34 -32", 0, FUSE, 4 },
  { "M6 -26L22 -16L15 -5L-1 -15Z", 0x55555e, MALLETTE_INK, 1.5 },
  { "O-6 12 32", 0x30303a, MALLETTE_INK, 1.5 },
  { "M-31 4Q-27 -11 -13 -14", 0, 0xffffff, 3.5, 0.45 },
  { "R-20 -1 28 28 6", 0xffffff },
  { "O-6 13 5.5", MALLETTE_CRIMSON },
  { "M36 -42L38 -34L46 -35L41 -29L46 -23L38 -25L34 -18L33 -26L25 -28L32 -32L29 -39Z", MALLETTE_GOLD,
    0xe2571f, 1.2 },
  { NULL },
};

static const MalletteShape burst[] = {
  { "M0 -50L11 -30L33 -40L30 -17L50 -9L34 7L44 29L20 28L12 50L-4 33L-25 45L-27 22L-50 15L-33 "
    "-3L-44 -25L-19 -27Z",
    0xffb02e, 0xe2571f, 3 },
  { NULL },
};

/* Five boxes along a fuse, then the sum. */
static MalletteRect
get_box (MalletteRect body, int index)
{
  body.width *= 0.78;

  return mallette_dice_square (mallette_rect_cell (body, ONE_LOSES_N_THROWS, 1, index, 0), 0.86);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  static const double twist[] = { 3, 4 };

  mallette_line (table->cr, mallette_rect_at (body, 0.005, 0.5),
                 mallette_rect_at (body, 0.72, 0.5));
  mallette_set_colour (table->cr, FUSE, 1);
  cairo_set_line_width (table->cr, 5);
  cairo_stroke_preserve (table->cr);
  cairo_set_dash (table->cr, twist, 2, 0);
  mallette_stroke (table->cr, MALLETTE_WALNUT, 0.7, 1.5);
  cairo_set_dash (table->cr, NULL, 0, 0);

  for (int i = 0; i < ONE_LOSES_N_THROWS; i++)
    mallette_dice_draw_box (table->cr, get_box (body, i), FUSE);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const OneLoses *self = table->shown, *before = table->before;
  MalletteRect sum = { body.x + 0.78 * body.width, body.y, 0.22 * body.width, body.height };
  double t = 1;

  for (int i = 0; i < ONE_LOSES_N_THROWS && self->faces[seat][i]; i++) {
    MalletteRect box = get_box (body, i);

    t = before->faces[seat][i] ? 1 : table->t;
    if (self->faces[seat][i] == 1) {
      mallette_line (table->cr, mallette_rect_centre (box),
                     mallette_rect_at (get_box (body, ONE_LOSES_N_THROWS - 1), 1, 0.5));
      mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 4, t);
      mallette_draw_picture (table->cr, burst, mallette_rect_centre (box),
                             (0.6 + 0.8 * MIN (3 * t, 1)) * box.width, 0);
    }
    mallette_dice_table_small_die (
      table, mallette_dice_square (box, self->faces[seat][i] == 1 ? 0.62 : 0.8),
      self->faces[seat][i]);
  }

  if (self->faces[seat][0])
    mallette_dice_pen_write (&table->pen, sum, MALLETTE_PENCIL,
                             self->dice.scores[seat] == before->dice.scores[seat] ? 1 : t, "= %d",
                             self->dice.scores[seat]);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  mallette_dice_write_running (text, table->state);
  if (mallette_dice_total (table->state) == 1)
    g_string_append_printf (text, "\n%s", _ ("Le 1 arrête tout"));
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_ROWS,
  .colour = 0x4a5560,
  .paper = 0xf3e6c8,
  .longest = 150,
  .emblem = bomb,
  .legend = N_ ("Cinq lancers, mais gare au 1"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteOneLosesView, one_loses_view, view);
