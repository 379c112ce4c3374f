/* A treasure map for each seat. The chest opens once every cross has been dug. */

#include "common/dice/table.h"
#include "crosses.h"
#include "kit/mallette-view.h"

#define N_COLUMNS 5
#define N_ROWS 5
#define PARCHMENT 0xf3dfae

/* The palm and the chest take a strip of the island's longer way, and the crosses the rest. */
static MalletteRect
get_field (MalletteRect body)
{
  return body.width > body.height ? mallette_rect_crop (body, 0.07, 0.08, 0.74, 0.92)
                                  : mallette_rect_crop (body, 0.08, 0.07, 0.92, 0.75);
}

static MalletteRect
get_landmark (MalletteRect body, int index)
{
  return mallette_dice_square (
    body.width > body.height
      ? mallette_rect_cell (mallette_rect_crop (body, 0.73, 0.05, 0.96, 0.92), 1, 2, 0, index)
      : mallette_rect_cell (mallette_rect_crop (body, 0.05, 0.73, 0.95, 0.95), 2, 1, index, 0),
    1);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, stage = table->plan.stage;
  double horizon = 0.22 * canvas.height;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, horizon + 10), 0x7fd0f0,
                              0xfff0c8);
  mallette_scenery_draw_sun (cr, mallette_rect_at (canvas, 0.93, 0.1), 24, 0xffe066);
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            mallette_rect_crop (canvas, 0, 0.05, 0.85, 0.14), 4, 80, 0);
  mallette_scenery_draw_sea (cr, MALLETTE_RECT (0, horizon, canvas.width, canvas.height - horizon),
                             0x1fa8b8);
  mallette_draw_art (cr, "crosses/ship", mallette_rect_centre (stage), -stage.height, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect map = mallette_rect_inset (body, 1);
  cairo_t *cr = table->cr;

  mallette_draw_paper (cr, map, 3, PARCHMENT);
  mallette_draw_recess (cr, map, 3, 4);
  mallette_draw_art_over (cr, "crosses/island", mallette_rect_inset (body, 4), 0);
  mallette_draw_art_over (cr, "crosses/palm", get_landmark (body, 0), 0);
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
    mallette_scenery_draw_glow (table->cr, mallette_rect_centre (rect), rect.width, 0xffd23c, 0.9);
  mallette_draw_art_over (table->cr, open ? "crosses/open-lid" : "crosses/shut-lid", rect, 0);
  mallette_draw_art_over (table->cr, "crosses/chest", rect, 0);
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
