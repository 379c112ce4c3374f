#include "couples.h"
#include "dice/common/table.h"
#include "kit/mallette-view.h"

#define GRAPHITE 0x55555e
#define BRASS 0xe0b04a

static const MalletteShape hearts[] = {
  { "M16 40C-28 10 -8 -26 16 -6C40 -26 60 10 16 40Z", 0x8a8a94, MALLETTE_INK, 2 },
  { "M-15 22C-62 -10 -40 -50 -15 -27C10 -50 32 -10 -15 22Z", 0xffffff, MALLETTE_INK, 2 },
  { "M-24 -8H-6M-15 -17V1", 0, MALLETTE_DICE_GREEN_INK, 5 },
  { "M11 15H28", 0, 0xffffff, 5 },
  { NULL },
};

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

/* The two couples are weighed against each other. */
static void
draw (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;
  gboolean loaded = dice->n_faces > 0 && table->t > 0 && !dice->play_off.thrown;
  double unit = table->middle.height,
         lean = loaded ? mallette_dice_gain (dice) *
                           mallette_ease (mallette_dice_table_part (table, 0, 2))
                       : 0;
  MallettePoint pivot = mallette_rect_at (table->middle, 0.5, 0.78);
  cairo_t *cr = table->cr;

  cairo_move_to (cr, pivot.x, pivot.y);
  cairo_rel_line_to (cr, 0.2 * unit, 0.22 * unit);
  cairo_rel_line_to (cr, -0.4 * unit, 0);
  cairo_close_path (cr);
  mallette_fill_lit (cr, mallette_shade (BRASS, -0.2));
  cairo_new_path (cr);

  for (int side = -1; side <= 1; side += 2) {
    MallettePoint end = { pivot.x + side * 1.15 * unit, pivot.y - side * 0.018 * unit * lean };
    MallettePoint pan = { end.x, end.y - 0.15 * unit };

    mallette_line (cr, pivot, end);
    cairo_line_to (cr, pan.x, pan.y);
    mallette_stroke (cr, mallette_shade (BRASS, -0.1), 1, 0.05 * unit);
    mallette_rounded (cr, mallette_rect_around (pan, 1.05 * unit, 0.07 * unit), 0.035 * unit);
    mallette_fill_lit (cr, BRASS);
    cairo_new_path (cr);
    mallette_draw_text (cr, MALLETTE_POINT (pan.x + side * 0.62 * unit, pan.y - 0.2 * unit),
                        MALLETTE_STYLE (0.32 * unit, MALLETTE_CHALK, .bold = TRUE, .shadow = TRUE),
                        side < 0 ? "+" : "−");

    for (int i = 0; i < 2 && loaded; i++)
      mallette_scene_piece (
        table->scene,
        &(MallettePiece){ side < 0 ? mallette_paint_die : paint_grey_die, dice->faces[side + 1 + i],
                          .at = { pan.x + (i - 0.5) * 0.44 * unit, pan.y - 0.24 * unit },
                          .size = 0.38 * unit });
  }

  mallette_line (cr, pivot,
                 MALLETTE_POINT (pivot.x - 0.5 * unit * sin (0.05 * lean),
                                 pivot.y - 0.5 * unit * cos (0.05 * lean)));
  mallette_stroke (cr, MALLETTE_CHALK, 1, 0.025 * unit);
  mallette_circle (cr, pivot, 0.06 * unit);
  mallette_set_sphere (cr, pivot, 0.06 * unit, BRASS);
  cairo_fill (cr);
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

static int
time_step (MalletteDiceTable *table)
{
  return 1100;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .colour = 0x94485a,
  .emblem = hearts,
  .legend = N_ ("Les blancs moins les gris"),
  .count_rows = count_rows,
  .middle_share = 0.27,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteCouplesView, couples_view, view);
