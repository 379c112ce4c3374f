#include "dice/common/table.h"
#include "heaven-and-hell.h"
#include "kit/mallette-view.h"

#define CLOUD                                                                                      \
  "M-38 16C-56 12 -48 -10 -30 -6C-28 -26 0 -28 6 -12C20 -24 38 -12 34 0C52 -2 52 16 36 16Z"
#define FLAME                                                                                      \
  "M-22 30C-40 10 -22 -2 -24 -20Q-12 -14 -10 -4C-12 -22 0 -30 2 -48C18 -32 20 -16 16 -4Q24 -8 26 " \
  "-18C40 4 38 20 22 30Z"

static const MalletteShape cloud[] = { { CLOUD, 0xffffff, .opacity = 0.9 }, { NULL } };
static const MalletteShape flame[] = {
  { FLAME, 0xf0742a },
  { "M-12 30C-22 16 -4 6 0 -14C10 4 24 16 12 30Z", 0xffd257 },
  { NULL },
};

static const MalletteShape angel[] = {
  { "M-30 44C-46 26 -32 22 -34 8Q-24 14 -20 22L-12 8L0 20L12 8L20 22Q24 14 34 8C32 22 46 26 30 "
    "44Q0 54 -30 44Z",
    0xf0742a, 0xb5321c, 1.5 },
  { "M-16 -14C-30 -34 -46 -30 -50 -26Q-48 -14 -40 -14Q-40 -4 -31 -5Q-26 4 -16 0ZM16 -14C30 -34 46 "
    "-30 50 -26Q48 -14 40 -14Q40 -4 31 -5Q26 4 16 0Z",
    0xffffff, 0x6f9cc8, 1.5 },
  { "E0 -38 17 5.5", 0, 0xe8a317, 4 },
  { "R-19 12 38 20 6", MALLETTE_CRIMSON, 0x7a1418, 1.5 },
  { "R-19 -25 38 38 7", 0xffffff, MALLETTE_INK, 1.8 },
  { "O-9 -16 3.3O-9 -6 3.3O-9 4 3.3O9 -16 3.3O9 -6 3.3O9 4 3.3", MALLETTE_INK },
  { "E0 22 5 3.5", 0xffffff },
  { NULL },
};

static int
count_rows (const MalletteScene *scene)
{
  return heaven_and_hell_count_rounds (scene->setup);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect sky = mallette_rect_cell (table->middle, 1, 2, 0, 0),
               pit = mallette_rect_cell (table->middle, 1, 2, 0, 1);
  cairo_t *cr = table->cr;

  mallette_draw_shadow (cr, table->middle, 10, 3);
  cairo_save (cr);
  mallette_rounded (cr, table->middle, 10);
  cairo_clip (cr);
  mallette_set_gradient (cr, mallette_rect_at (sky, 0, 0), 0x74b7ee, mallette_rect_at (sky, 0, 1),
                         0xd8eeff);
  cairo_paint (cr);
  for (int i = 0; i < 7; i++)
    mallette_draw_picture (cr, cloud,
                           mallette_rect_at (sky, i / 6.0, 0.9 + 0.08 * mallette_jitter (i, 1)),
                           1.3 * sky.height, 0);
  mallette_rounded (cr, pit, 0);
  mallette_set_gradient (cr, mallette_rect_at (pit, 0, 0), 0x2a0c10, mallette_rect_at (pit, 0, 1),
                         0x9c1f1a);
  cairo_fill (cr);
  for (int i = 0; i < 19; i++)
    mallette_draw_picture (cr, flame, mallette_rect_at (pit, i / 18.0, 0.98),
                           (0.58 + 0.14 * mallette_jitter (i, 2)) * pit.height, 0);
  cairo_restore (cr);
}

/* A die stands in the sky, and its underside swings down from it. */
static void
draw_die (MalletteDiceTable *table, int face, MalletteRect half)
{
  double size = 0.36 * half.height, tipped = mallette_ease (mallette_dice_table_part (table, 0, 2));
  MallettePoint top = mallette_rect_at (half, 0.2, 0.25);
  cairo_t *cr = table->cr;

  cairo_save (cr);
  cairo_translate (cr, top.x, mallette_lerp (top.y + size / 2, top.y + half.height / 2, tipped));
  cairo_scale (cr, size, size * MAX (tipped, 0.01));
  mallette_paint_die (cr, MALLETTE_DIE_LOOK (7 - face, MALLETTE_RED));
  cairo_restore (cr);
  mallette_dice_table_small_die (table, mallette_rect_around (top, size, size), face);

  mallette_draw_text (cr, mallette_rect_at (half, 0.45, 0.25),
                      MALLETTE_STYLE (0.62 * size, MALLETTE_PENCIL, .bold = TRUE), "%d", 10 * face);
  if (tipped < 1)
    return;

  mallette_draw_text (cr, mallette_rect_at (half, 0.45, 0.7),
                      MALLETTE_STYLE (0.62 * size, 0xffe9a8, .bold = TRUE, .shadow = TRUE), "+%d",
                      7 - face);
  mallette_draw_paper (
    cr, mallette_rect_around (mallette_rect_at (half, 0.76, 0.5), 1.3 * size, 1.3 * size),
    0.65 * size, MALLETTE_GOLD);
  mallette_draw_text (cr, mallette_rect_at (half, 0.76, 0.5),
                      MALLETTE_STYLE (0.72 * size, .bold = TRUE), "%d",
                      HEAVEN_AND_HELL_WORTH (face));
}

static void
draw (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;

  for (int i = 0; i < dice->n_faces && table->t > 0 && !dice->play_off.thrown; i++)
    draw_die (table, dice->faces[i], mallette_rect_cell (table->middle, 2, 1, i, 0));
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const HeavenAndHell *self = table->state, *before = table->before;

  for (int round = 0; round < self->n_rounds && self->lines[round][seat]; round++)
    mallette_dice_pen_write (
      &table->pen, mallette_sheet_get_cell (&table->pad, round, seat), MALLETTE_PENCIL,
      before->lines[round][seat] ? 1 : mallette_dice_table_part (table, 1, 2), "%d",
      self->lines[round][seat]);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  g_string_append_printf (text, "%d + %d = %d\n", HEAVEN_AND_HELL_WORTH (dice->faces[0]),
                          HEAVEN_AND_HELL_WORTH (dice->faces[1]), mallette_dice_gain (dice));
  mallette_dice_write_running (text, dice);
}

static int
time_step (MalletteDiceTable *table)
{
  return 1300;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .colour = 0x3c4a86,
  .emblem = angel,
  .legend = N_ ("Dizaines dessus, unités dessous"),
  .count_rows = count_rows,
  .middle_share = 0.31,
  .print = print,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteHeavenAndHellView, heaven_and_hell_view, view);
