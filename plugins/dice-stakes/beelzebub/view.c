/* The devil grins over a score pad with a line for each round. */

#include "beelzebub.h"
#include "dice/common/table.h"
#include "kit/mallette-view.h"

#define GREY 0x7c7f88
#define SKIN 0xd8402f
#define OUTLINE 0x3a0c0c

static const MalletteShape devil[] = {
  { "M-44 46C-54 28 -42 22 -46 6C-36 14 -34 22 -33 26C-26 20 26 20 33 26C34 22 36 14 46 6C42 22 54 "
    "28 44 46Z",
    0xf08a24 },
  { "M-36 46C-42 36 -38 32 -39 24C-30 32 30 32 39 24C38 32 42 36 36 46Z", 0xffd24a },
  { "M-22 -18C-34 -24 -38 -36 -32 -49C-28 -38 -20 -33 -10 -30ZM22 -18C34 -24 38 -36 32 -49C28 -38 "
    "20 -33 10 -30Z",
    MALLETTE_CREAM, OUTLINE, 1.5 },
  { "M-26 -8L-42 -16L-34 4L-24 10ZM26 -8L42 -16L34 4L24 10Z", SKIN, OUTLINE, 1.5 },
  { "M0 -33C20 -33 30 -20 29 -2C28 18 14 32 0 38C-14 32 -28 18 -29 -2C-30 -20 -20 -33 0 -33Z", SKIN,
    OUTLINE, 1.5 },
  { "M-17 -28C-8 -35 8 -35 17 -28C8 -27 3 -24 0 -18C-3 -24 -8 -27 -17 -28ZM-6 31H6L0 49Z",
    OUTLINE },
  { "M-22 -10L-5 -4C-9 3 -20 2 -22 -10ZM22 -10L5 -4C9 3 20 2 22 -10Z", 0xffe27a, OUTLINE, 1.2 },
  { "O-12 -3.5 2.4O12 -3.5 2.4", OUTLINE },
  { "M-24 -16L-5 -8M24 -16L5 -8M-3 7L0 9L3 7", 0, OUTLINE, 2.4 },
  { "M-19 10C-8 18 8 18 19 10C14 30 -14 30 -19 10Z", MALLETTE_CREAM, OUTLINE, 1.5 },
  { "M-10 14.5V22M-3.3 16V25M3.3 16V25M10 14.5V22", 0, OUTLINE, 1 },
  { NULL },
};

static void
paint_grey_die (cairo_t *cr, guint look)
{
  MalletteRect body = { -0.5, -0.5, 1, 1.04 };

  mallette_draw_shadow (cr, body, 0.2, 0.11);
  mallette_path (cr, "M-.42 -.4C-.56 -.55 -.52 -.7 -.44 -.8C-.4 -.64 -.3 -.56 -.16 -.48ZM.42 "
                     "-.4C.56 -.55 .52 -.7 .44 -.8C.4 -.64 .3 -.56 .16 -.48Z");
  mallette_fill (cr, 0xf0563f, 1);
  mallette_rounded (cr, body, 0.2);
  mallette_fill_lit (cr, GREY);
  mallette_stroke (cr, 0, 0.5, 0.02);
  mallette_draw_pips (cr, look & 0xff, MALLETTE_POINT (0, 0), 0.86, 0xffffff);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  if (index == BEELZEBUB_GREY)
    die->paint = paint_grey_die;
}

static int
count_rows (const MalletteScene *scene)
{
  return mallette_stakes_read_option (beelzebub_options, scene->setup, 0);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Beelzebub *self = table->state, *before = table->before;

  for (int round = 0; round < self->n_written[seat]; round++) {
    MalletteRect cell = mallette_sheet_get_cell (&table->pad, round, seat);

    mallette_dice_pen_write (
      &table->pen,
      mallette_rect_around (mallette_rect_centre (cell), 0.7 * cell.width,
                            MIN (0.6 * cell.height, 30)),
      self->written[seat][round] > 0 ? MALLETTE_PENCIL : MALLETTE_CRIMSON,
      mallette_dice_table_fresh (table, round < before->n_written[seat], TRUE), "%d",
      self->written[seat][round]);
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  beelzebub_write_sum (text, table->state);
  g_string_append_c (text, '\n');
  mallette_dice_write_running (text, table->state);
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .colour = 0x6e1c1c,
  .emblem = devil,
  .legend = N_ ("Le dé gris se retranche."),
  .count_rows = count_rows,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .dress_die = dress_die,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteBeelzebubView, beelzebub_view, view);
