/* The white couple and the grey one ride a see-saw, which the heavier brings down. */

#include "common/dice/table.h"
#include "couples.h"
#include "kit/mallette-view.h"

#define GRAPHITE 0x55555e
/* How far the see-saw tilts for each point of difference, in radians. */
#define TILT 0.021
#define INDEX_SHIFT 4

/* What each of a couple wears, about a die that fills the box. */
static const char *const outfits[] = { "couples/outfit-man", "couples/outfit-woman" };

/* A white die, shaded in pencil. */
static void
paint_grey_die (cairo_t *cr, guint look)
{
  mallette_paint_die (cr, 0);
  cairo_save (cr);
  mallette_rounded (cr, MALLETTE_RECT (-0.5, -0.53, 1, 1.08), 0.2);
  cairo_clip (cr);
  mallette_set_colour (cr, GRAPHITE, 0.35);
  cairo_paint (cr);
  for (int i = -8; i <= 8; i++)
    mallette_line (cr, MALLETTE_POINT (0.13 * i - 0.6, 0.6), MALLETTE_POINT (0.13 * i + 0.6, -0.6));
  mallette_stroke (cr, GRAPHITE, 0.35, 0.04);
  cairo_restore (cr);
  mallette_draw_pips (cr, look, MALLETTE_POINT (0, -0.03), 0.86, 0x14100c);
}

static int
count_rows (const MalletteScene *scene)
{
  return COUPLES_N_ROUNDS;
}

/* The see-saw is drawn in dice: this is the side of one. */
static double
measure_die (const MalletteDiceTable *table)
{
  return MIN (0.22 * table->plan.stage.height, 0.092 * table->plan.stage.width);
}

static MallettePoint
get_pivot (const MalletteDiceTable *table)
{
  return mallette_rect_at (table->plan.stage, 0.5, 0.72);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, canvas = table->canvas;
  MallettePoint pivot = get_pivot (table);
  double size = measure_die (table);
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, stage, 0xf5a8c8, 0xfff0d0);
  mallette_scenery_draw_sun (cr, mallette_rect_at (stage, 0.5, 0.52), 0.9 * size, 0xfff0b0);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (stage, 0, 0.68, 1, 1), 10, 0xb8d490);
  for (int side = 0; side < 2; side++)
    mallette_draw_art (cr, "scenery/soft-tree", mallette_rect_at (stage, side, 0.5),
                       0.8 * stage.height, 0xf58ab0);
  mallette_scenery_draw_meadow (
    cr, MALLETTE_RECT (0, 0.84 * stage.height, canvas.width, canvas.height - 0.84 * stage.height),
    3);
  mallette_scenery_draw_bunting (cr, mallette_rect_crop (stage, 0.3, 0, 0.7, 0.09), 13);
  mallette_draw_art (cr, "couples/trestle", MALLETTE_POINT (pivot.x, pivot.y + 0.5 * size),
                     1.15 * size, 0);
}

/* A partner's look is its face, and the index of its die above that. */
static void
paint_partner (cairo_t *cr, guint look)
{
  guint index = look >> INDEX_SHIFT;

  (index < 2 ? mallette_paint_die : paint_grey_die) (cr, look % (1 << INDEX_SHIFT));
  mallette_draw_art (cr, outfits[index % 2], MALLETTE_POINT (0, 0), 1, 0);
}

/* The point @along the plank from its middle, in dice. */
static MallettePoint
get_perch (const MalletteDiceTable *table, double along, double angle)
{
  MallettePoint pivot = get_pivot (table);

  return MALLETTE_POINT (pivot.x + along * measure_die (table) * cos (angle),
                         pivot.y + along * measure_die (table) * sin (angle));
}

/* Each couple's sum floats on a balloon, which is tied to the plank. */
static void
draw_balloon (MalletteDiceTable *table, int side, int sum, double angle)
{
  double size = measure_die (table);
  MallettePoint knot = get_perch (table, 1.5 * side, angle);
  MallettePoint at = { knot.x - side * 0.4 * size, knot.y - 1.9 * size };

  mallette_line (table->cr, knot, at);
  mallette_stroke (table->cr, MALLETTE_INK, 0.6, 1);
  mallette_draw_art (table->cr, "couples/heart", at, 1.6 * size, side < 0 ? 0x2f9a58 : 0xd8323c);
  mallette_draw_text (table->cr, at, MALLETTE_STYLE (0.5 * size, 0xffffff, .bold = TRUE),
                      sum ? "%s%d" : "%s", side < 0 ? "+" : "−", sum);
}

static void
draw (MalletteDiceTable *table)
{
  static const double perches[] = { -3.6, -2.35, 2.35, 3.6 };
  static const guint8 blank[MALLETTE_DICE_MAX_DICE] = { 0 };
  const MalletteDice *dice = table->state;
  const guint8 *faces = table->t > 0 && !dice->play_off.thrown ? dice->faces : blank;
  int white = faces[0] + faces[1], grey = faces[2] + faces[3];
  double angle = TILT * (grey - white) * mallette_ease (mallette_dice_table_part (table, 0, 2));
  MallettePoint pivot = get_pivot (table);

  draw_balloon (table, -1, white, angle);
  draw_balloon (table, 1, grey, angle);

  mallette_draw_art_turned (table->cr, "couples/plank", pivot, measure_die (table), angle, 0);

  for (int i = 0; i < dice->n_dice; i++) {
    MallettePiece partner = { paint_partner, faces[i] | i << INDEX_SHIFT,
                              .at = get_perch (table, perches[i], angle),
                              .size = measure_die (table) };

    partner.at.y -= 0.88 * partner.size;
    mallette_scene_piece (table->scene, &partner);
  }
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Couples *self = table->state, *before = table->before;

  for (int round = 0; round < COUPLES_N_ROUNDS && self->lines[round][seat].white; round++) {
    CouplesLine line = self->lines[round][seat];
    MalletteRect cell = mallette_sheet_get_cell (&table->pad, round, seat);
    double t = before->lines[round][seat].white ? 1 : mallette_dice_table_part (table, 1, 2);
    int gain = line.white - line.grey;

    if (cell.width > 100) {
      mallette_dice_pen_write (&table->pen,
                               mallette_rect_around (mallette_rect_at (cell, 0.3, 0.5),
                                                     0.52 * cell.width, 0.55 * cell.height),
                               GRAPHITE, MIN (2 * t, 1), "%d-%d", line.white, line.grey);
      cell = MALLETTE_RECT (cell.x + 0.55 * cell.width, cell.y, 0.42 * cell.width, cell.height);
      t = MAX (2 * t - 1, 0);
    }
    mallette_dice_pen_write (&table->pen, cell,
                             gain < 0 ? MALLETTE_CRIMSON : MALLETTE_DICE_GREEN_INK, t, "%s%d",
                             gain > 0 ? "+" : "", gain);
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  g_string_append_printf (text, "%d + %d − %d − %d = ", dice->faces[0], dice->faces[1],
                          dice->faces[2], dice->faces[3]);
  mallette_dice_write_number (text, mallette_dice_gain (dice));
  g_string_append_c (text, '\n');
  mallette_dice_write_running (text, dice);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  if (index >= 2)
    die->paint = paint_grey_die;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .wide = { .stage = { 0, 0, 720, 262 },
            .seats = { 14, 266, 452, 222 },
            .tray = { 478, 270, 228, 130 },
            .slate = { 478, 410, 228, 74 } },
  .tall = { .stage = { 0, 0, 360, 170 }, .seats = { 8, 174, 344, 207 } },
  .colour = 0x94485a,
  .print = print,
  .legend = N_ ("Les blancs moins les gris"),
  .count_rows = count_rows,

  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .step_ms = 1100,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteCouplesView, couples_view, view);
