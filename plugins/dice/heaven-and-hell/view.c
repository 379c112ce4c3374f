/* The dice stand on the clouds, and tip their undersides down among the flames. */

#include "common/dice/table.h"
#include "heaven-and-hell.h"
#include "kit/mallette-view.h"

static int
count_rows (const MalletteScene *scene)
{
  return heaven_and_hell_count_rounds (scene->setup);
}

/* The stage's middle is the edge of the clouds. The two onlookers keep its right end, or stand
 * above and below on a high stage. */
static gboolean
is_high (MalletteRect stage)
{
  return stage.height > 0.8 * stage.width;
}

static MalletteRect
get_scales (MalletteRect stage)
{
  return is_high (stage) ? mallette_rect_crop (stage, 0.02, 0.26, 0.98, 0.74)
                         : mallette_rect_crop (stage, 0.02, 0, 0.8, 1);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, canvas = table->canvas;
  double edge = stage.y + stage.height / 2, size = (is_high (stage) ? 0.29 : 0.44) * stage.height;
  double across = is_high (stage) ? 0.5 : 0.89, down = is_high (stage) ? 0.15 : 0.22;
  MalletteRect pit = { 0, edge, canvas.width, canvas.height - edge };
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, edge), 0x62aef0, 0xdff1ff);
  mallette_scenery_draw_glow (cr, mallette_rect_at (stage, across, down), 1.4 * size, 0xfff6c0,
                              0.9);
  mallette_scenery_draw_wash (cr, pit, 0x24080e, 0xb02a1a);
  for (int i = 0; i < 3; i++)
    mallette_scenery_scatter (
      cr, "heaven-and-hell/flame",
      MALLETTE_RECT (0, stage.y + stage.height + 46 * i - 0.1 * size, canvas.width, 12), 12 + i,
      (0.75 + 0.2 * i) * size, mallette_blend (0xd03a1c, 0xf58a24, i / 2.0));
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            MALLETTE_RECT (-20, edge - 0.1 * size, canvas.width + 40, 3), 15,
                            0.9 * size, 0);
  mallette_draw_art (cr, "heaven-and-hell/angel", mallette_rect_at (stage, across, down), size, 0);
  mallette_draw_art (cr, "heaven-and-hell/devil", mallette_rect_at (stage, across, 1 - down), size,
                     0);
}

/* A die stands in the sky, and its underside swings down from it. Until the first throw, blank
 * ones show what each side counts for. */
static void
draw_die (MalletteDiceTable *table, int face, MalletteRect half)
{
  double size = MIN (0.32 * half.height, 0.36 * half.width);
  double tipped = face ? mallette_ease (mallette_dice_table_part (table, 0, 2)) : 1;
  MallettePoint top = mallette_rect_at (half, 0.24, 0.26),
                worth = mallette_rect_at (half, 0.7, 0.5);
  cairo_t *cr = table->cr;

  cairo_save (cr);
  cairo_translate (cr, top.x, mallette_lerp (top.y + size / 2, top.y + half.height / 2, tipped));
  cairo_scale (cr, size, size * MAX (tipped, 0.01));
  mallette_paint_die (
    cr, MALLETTE_DIE_LOOK (face ? HEAVEN_AND_HELL_WORTH (face) % 10 : 0, MALLETTE_RED));
  cairo_restore (cr);
  mallette_dice_table_small_die (table, mallette_rect_around (top, size, size), face);

  mallette_draw_text (cr, mallette_rect_at (half, 0.7, 0.17),
                      MALLETTE_STYLE (0.55 * size, MALLETTE_PENCIL, .bold = TRUE),
                      face ? "%d" : "×10", 10 * face);
  if (tipped < 1)
    return;

  mallette_draw_text (cr, mallette_rect_at (half, 0.7, 0.83),
                      MALLETTE_STYLE (0.55 * size, 0xffe9a8, .bold = TRUE, .shadow = TRUE),
                      face ? "+%d" : "×1", HEAVEN_AND_HELL_WORTH (face) % 10);
  mallette_draw_shadow (cr, mallette_rect_around (worth, 1.15 * size, 1.15 * size), size, 3);
  mallette_circle (cr, worth, 0.58 * size);
  mallette_fill_lit (cr, MALLETTE_GOLD);
  mallette_stroke (cr, 0xa8741a, 1, 2);
  mallette_draw_text (cr, worth, MALLETTE_STYLE (0.66 * size, .bold = TRUE), face ? "%d" : "?",
                      HEAVEN_AND_HELL_WORTH (face));
}

static void
draw (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;

  for (int i = 0; i < dice->n_dice; i++)
    draw_die (table, table->t > 0 && !dice->play_off.thrown ? dice->faces[i] : 0,
              mallette_rect_cell (get_scales (table->plan.stage), dice->n_dice, 1, i, 0));
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const HeavenAndHell *self = table->state, *before = table->before;

  for (int round = 0; round < self->n_rounds && self->lines[round][seat]; round++)
    mallette_dice_pen_write (
      &table->pen, mallette_dice_table_get_figure (table, round, seat), MALLETTE_PENCIL,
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

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .wide = { .stage = { 364, 8, 346, 386 },
            .seats = { 12, 14, 346, 474 },
            .tray = { 366, 400, 180, 84 },
            .slate = { 552, 400, 156, 84 },
            .largest = { 346, 54 } },
  .tall = { .stage = { 4, 6, 352, 140 }, .seats = { 8, 152, 344, 230 } },
  .colour = 0x3c4a86,
  .felt = 0x3a1a24,
  .legend = N_ ("Dizaines dessus, unités dessous"),
  .count_rows = count_rows,

  .print = print,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .step_ms = 1300,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteHeavenAndHellView, heaven_and_hell_view, view);
