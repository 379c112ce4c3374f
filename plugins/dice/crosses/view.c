/* A treasure map for each seat. The chest opens once every cross has been dug. */

#include "crosses.h"
#include "dice/common/scene.h"
#include "kit/mallette-view.h"

#define N_COLUMNS 5
#define N_ROWS 5
#define PARCHMENT 0xf3dfae

static const MalletteShape ship[] = {
  { "M-18 24V-34M12 24V-48M38 18L54 6", 0, MALLETTE_WALNUT, 2.2 },
  { "M12 -48H30L26 -43L30 -38H12Z", MALLETTE_INK },
  { "M-4 -34H28Q36 -12 30 12H-4Q4 -12 -4 -34ZM-31 -24H-8Q-2 -8 -7 10H-31Q-25 -8 -31 -24Z", 0xfffaf0,
    0xb9a98a, 1 },
  { "M32 -26L52 7L36 12Q38 -8 32 -26Z", 0xe8483f },
  { "M8 -20L24 -2M24 -20L8 -2", 0, MALLETTE_CRIMSON, 4 },
  { "M-46 8H-28V18H26L44 13Q40 36 26 42H-32Q-44 34 -46 8Z", MALLETTE_CHERRY, MALLETTE_DICE_OUTLINE,
    1.2 },
  { "M-43 24H40", 0, MALLETTE_GOLD, 2 },
  { "O-22 31 3O-6 31 3O10 31 3O25 31 3R-41 12 8 7 1", MALLETTE_DICE_OUTLINE, MALLETTE_GOLD, 1 },
  { "M-52 42Q-42 34 -32 41Q-22 35 -12 41Q-2 35 8 41Q18 35 28 41Q38 34 50 42Q0 50 -52 42Z", 0xffffff,
    .opacity = 0.9 },
  { NULL },
};

static const MalletteShape island[] = {
  { "M-47 -30C-46 -52 -20 -46 0 -48C24 -52 48 -50 47 -26C52 0 44 14 48 32C46 54 18 46 0 48C-24 52 "
    "-50 50 -47 26C-52 6 -44 -10 -47 -30Z",
    0xfff3cf, 0x8fcfd0, 4 },
  { NULL },
};

static const MalletteShape palm[] = {
  { "M-8 48Q-12 10 2 -18L8 -16Q-2 12 4 48Z", 0xa8703c, MALLETTE_WALNUT, 1.5 },
  { "M4 -18Q-24 -44 -46 -10Q-20 -26 4 -18ZM4 -18Q-14 -54 -32 -42Q-10 -38 4 -18ZM4 -18Q14 -56 36 "
    "-42Q16 -38 4 -18ZM4 -18Q36 -40 48 -4Q28 -24 4 -18Z",
    0x3fa04a, 0x1f6b2c, 1.5 },
  { "O0 -13 4.5O9 -12 4.5", MALLETTE_WALNUT },
  { NULL },
};

static const MalletteShape chest[] = {
  { "R-38 2 76 40 3", MALLETTE_CHERRY, MALLETTE_DICE_OUTLINE, 2.5 },
  { "M-24 4V40M24 4V40", 0, MALLETTE_GOLD, 6 },
  { "R-7 2 14 18 3", MALLETTE_GOLD, MALLETTE_DICE_OUTLINE, 2 },
  { NULL },
};

static const MalletteShape shut_lid[] = {
  { "M-38 2C-40 -34 40 -34 38 2Z", MALLETTE_CHERRY, MALLETTE_DICE_OUTLINE, 2.5 },
  { "M-24 0V-18M24 0V-18", 0, MALLETTE_GOLD, 6 },
  { NULL },
};

static const MalletteShape open_lid[] = {
  { "M-36 2L-42 -34Q0 -52 42 -34L36 2Z", 0x5a2a18, MALLETTE_GOLD, 4 },
  { "O-26 -2 9O-12 -10 10O4 -15 10O18 -9 10O28 -2 8O-4 -2 9O12 0 9", 0xffd23c, 0xa8741a, 1.5 },
  { "O-14 -6 4.5", 0xe8483f },
  { "O16 -10 4.5", 0x3f9fe0 },
  { NULL },
};

/* The palm and the chest take a strip of the island's longer way, and the crosses the rest. */
static MalletteRect
get_field (MalletteRect body)
{
  return body.width > body.height ? mallette_dice_crop (body, 0.07, 0.08, 0.74, 0.92)
                                  : mallette_dice_crop (body, 0.08, 0.07, 0.92, 0.75);
}

static MalletteRect
get_landmark (MalletteRect body, int index)
{
  return mallette_dice_square (
    body.width > body.height
      ? mallette_rect_cell (mallette_dice_crop (body, 0.73, 0.05, 0.96, 0.92), 1, 2, 0, index)
      : mallette_rect_cell (mallette_dice_crop (body, 0.05, 0.73, 0.95, 0.95), 2, 1, index, 0),
    1);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, stage = table->plan.stage;
  double horizon = 0.22 * canvas.height;
  cairo_t *cr = table->cr;

  mallette_dice_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, horizon + 10), 0x7fd0f0,
                           0xfff0c8);
  mallette_dice_draw_sun (cr, mallette_rect_at (canvas, 0.93, 0.1), 24, 0xffe066);
  mallette_dice_scatter (cr, mallette_dice_cloud, mallette_dice_crop (canvas, 0, 0.05, 0.85, 0.14),
                         4, 80, 0);
  mallette_dice_draw_sea (cr, MALLETTE_RECT (0, horizon, canvas.width, canvas.height - horizon),
                          0x1fa8b8);
  mallette_draw_picture (cr, ship, mallette_rect_centre (stage), -stage.height, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect map = mallette_rect_inset (body, 1);
  cairo_t *cr = table->cr;

  mallette_draw_paper (cr, map, 3, PARCHMENT);
  mallette_draw_recess (cr, map, 3, 4);
  mallette_dice_draw_stretched (cr, island, mallette_rect_inset (body, 4), 0);
  mallette_dice_draw_stretched (cr, palm, get_landmark (body, 0), 0);
  for (int side = 0; side < 2; side++) {
    MalletteRect roll = mallette_rect_around (mallette_rect_at (map, side, 0.5), 7, map.height + 4);

    mallette_rounded (cr, roll, 3);
    mallette_set_gradient (cr, mallette_rect_at (roll, 0, 0), 0xfff3cf,
                           mallette_rect_at (roll, 1, 0), 0xc9a262);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, 0x8a6428, 1, 0.8);
  }
}

static void
draw_chest (MalletteDiceTable *table, MalletteRect rect, gboolean open)
{
  if (open)
    mallette_dice_draw_glow (table->cr, mallette_rect_centre (rect), rect.width, 0xffd23c, 0.9);
  mallette_dice_draw_stretched (table->cr, open ? open_lid : shut_lid, rect, 0);
  mallette_dice_draw_stretched (table->cr, chest, rect, 0);
}

static void
draw_cross (MalletteDiceTable *table, MalletteRect cell, guint32 ink, double t)
{
  MalletteRect box = mallette_dice_square (cell, 0.54);
  double lean = 0.09 * mallette_jitter (cell.x, cell.y);

  mallette_line (table->cr, mallette_rect_at (box, lean, 0), mallette_rect_at (box, 1, 1 + lean));
  mallette_line (table->cr, mallette_rect_at (box, 1, -lean), mallette_rect_at (box, -lean, 1));
  mallette_dice_pen_stroke (&table->pen, ink, 0.6 + 0.22 * box.width, t);
}

/* When the slip is full, its oldest lines make room. */
static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Crosses *self = table->shown, *before = table->before;
  int struck = self->struck[seat], was_struck = before->struck[seat];
  int drawn = struck + self->dice.scores[seat], was_drawn = was_struck + before->dice.scores[seat];
  int first = MAX ((drawn + N_COLUMNS - 1) / N_COLUMNS - N_ROWS, 0) * N_COLUMNS;

  draw_chest (table, get_landmark (body, 1), self->dice.scores[seat] == 0 && table->t >= 1);
  for (int i = first; i < drawn; i++) {
    MalletteRect cell = mallette_rect_cell (get_field (body), N_COLUMNS, N_ROWS, i % N_COLUMNS,
                                            (i - first) / N_COLUMNS);
    double strike = i < was_struck ? 1
                    : i < struck
                      ? mallette_dice_table_part (table, i - was_struck, struck - was_struck)
                      : 0;

    draw_cross (table, cell, strike < 1 ? MALLETTE_CRIMSON : MALLETTE_DICE_FAINT_INK,
                i < was_drawn ? 1
                              : mallette_dice_table_part (table, i - was_drawn, drawn - was_drawn));
    mallette_line (table->cr, mallette_rect_at (cell, 0.08, 0.54),
                   mallette_rect_at (cell, 0.92, 0.46));
    mallette_dice_pen_stroke (&table->pen, MALLETTE_WALNUT, 1.6, strike);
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
  .wide = { .stage = { 500, 56, 200, 190 },
            .seats = { 16, 14, 470, 472 },
            .tray = { 500, 268, 206, 132 },
            .slate = { 500, 410, 206, 74 },
            .largest = { 232, 300 } },
  .tall = { .seats = { 10, 10, 340, 368 }, .largest = { 168, 240 } },
  .colour = 0x14566a,
  .felt = 0x8a2c2c,
  .print = print,
  .legend = N_ ("Un lancer trop fort ajoute des croix"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteCrossesView, crosses_view, view);
