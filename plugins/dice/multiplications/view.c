/* A school desk, with a copybook for each seat and a peg board that lays each product out in beads.
 */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "multiplications.h"

#define PREVIEW_INK 0x8f8a80
#define VIOLET_INK 0x55309a
#define LAST_ROW (MULTIPLICATIONS_FIRST_ROW + MULTIPLICATIONS_N_ROWS - 1)
#define HIGHEST_TOTAL 18

static guint32
get_row_colour (int row)
{
  static const guint32 colours[] = { 0x2f86c9, 0x1f9a8c, 0x4a9c38, 0xd98a12, 0xe2571f, 0xc4264e };

  return colours[row - MULTIPLICATIONS_FIRST_ROW];
}

static MalletteRect
get_peg (const MalletteDiceTable *table, int column, int row)
{
  return mallette_rect_cell (mallette_rect_inset (table->plan.stage, 8), HIGHEST_TOTAL, LAST_ROW,
                             column, row);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage;
  MallettePoint things = table->scene->tall ? MALLETTE_POINT (250, 28)
                                            : mallette_rect_at (stage, 0.62, 1.62);
  cairo_t *cr = table->cr;

  mallette_scenery_draw_boards (cr, table->canvas, 125, 0xd9a566);
  for (int i = 0; i < 4; i++)
    mallette_draw_art_turned (cr, "multiplications/crayon",
                              MALLETTE_POINT (things.x + 4 * i, things.y - 24 + 15 * i), 130,
                              0.2 - 0.12 * i, get_row_colour (LAST_ROW - i - i / 2));
  mallette_draw_art (cr, "multiplications/apple", MALLETTE_POINT (things.x - 108, things.y + 2), 74,
                     0);
  if (table->scene->tall)
    return;

  mallette_draw_plank (cr, stage, 8, 0xf6e6c4);
  for (int i = 0; i < HIGHEST_TOTAL * LAST_ROW; i++)
    mallette_draw_hole (
      cr, mallette_rect_centre (get_peg (table, i % HIGHEST_TOTAL, i / HIGHEST_TOTAL)), 2,
      0xe0c898);
}

static void
paint_bead (cairo_t *cr, guint row)
{
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.48);
  mallette_set_sphere (cr, MALLETTE_POINT (0, 0), 0.48, get_row_colour (row));
  cairo_fill (cr);
}

/* The total, as many times over as the row that was chosen or is pointed at; else once. */
static void
draw_beads (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->shown;
  int total = dice->play_off.thrown ? 0 : mallette_dice_total (dice);
  int row = table->scene->hovered - MULTIPLICATIONS_TARGET (dice->seat, 0), count = row * total;

  if (total > 0 && mallette_dice_gain (dice) > 0) {
    row = mallette_dice_gain (dice) / total;
    count = row * total * (table->thrown ? 1 : table->t);
  } else if (row < MULTIPLICATIONS_FIRST_ROW || row > LAST_ROW) {
    row = MULTIPLICATIONS_FIRST_ROW;
    count = total;
  }

  for (int i = 0; i < count; i++) {
    MalletteRect peg = get_peg (table, i % total, i / total);

    mallette_scene_piece (
      table->scene,
      &(MallettePiece){ paint_bead, row, .at = mallette_rect_centre (peg), .size = peg.width });
  }
}

static MalletteRect
get_line (MalletteRect body, int index)
{
  return mallette_rect_cell (body, 1, MULTIPLICATIONS_N_ROWS, 0, index);
}

static MalletteRect
cut (MalletteRect line, double from, double to)
{
  return mallette_rect_around (mallette_rect_at (line, (from + to) / 2, 0.5),
                               (to - from) * line.width, MIN (line.height, 0.19 * line.width + 2));
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect place = table->places[seat];

  for (int i = 0; 14 * i + 10 < body.height; i++)
    mallette_line (table->cr, MALLETTE_POINT (place.x - 2, body.y + 14 * i + 7),
                   MALLETTE_POINT (place.x + 4, body.y + 14 * i + 5));
  mallette_stroke (table->cr, 0x55555e, 1, 2);
  mallette_dice_draw_lines (table->cr, body, body.width / 14, 3 * MULTIPLICATIONS_N_ROWS);
  mallette_dice_draw_lines (table->cr, body, 1, MULTIPLICATIONS_N_ROWS);

  for (int i = 0; i < MULTIPLICATIONS_N_ROWS; i++) {
    MalletteRect tab = cut (get_line (body, i), 0.035, 0.3);

    tab = mallette_rect_around (mallette_rect_centre (tab), tab.width, 0.86 * tab.height);
    mallette_rounded (table->cr, tab, 6);
    mallette_fill (table->cr, get_row_colour (MULTIPLICATIONS_FIRST_ROW + i), 1);
    mallette_draw_text (table->cr, mallette_rect_centre (tab),
                        MALLETTE_STYLE (0.74 * tab.height, 0xffffff, .bold = TRUE), "%d ×",
                        MULTIPLICATIONS_FIRST_ROW + i);
  }
}

/* While a seat chooses, its empty rows show faintly what they would give. */
static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Multiplications *self = table->shown, *before = table->before;
  gboolean choosing = self->dice.phase == MALLETTE_DICE_CHOOSE && self->dice.seat == seat;

  for (int i = 0; i < MULTIPLICATIONS_N_ROWS; i++) {
    int row = MULTIPLICATIONS_FIRST_ROW + i, id = MULTIPLICATIONS_TARGET (seat, row);
    int written = self->totals[seat][i],
        total = written || !choosing ? written : mallette_dice_total (&self->dice);
    gboolean fresh = written && !before->totals[seat][i];
    MalletteRect line = get_line (body, i);

    if (mallette_scene_is_live (table->scene, id)) {
      mallette_rounded (table->cr, mallette_rect_inset (line, 1), 6);
      mallette_fill (table->cr, MALLETTE_GOLD, 0.2);
    }

    if (total) {
      mallette_dice_pen_write (&table->pen, cut (line, 0.3, 0.56),
                               written ? VIOLET_INK : PREVIEW_INK,
                               fresh ? mallette_dice_table_part (table, 0, 2) : 1, "%d", total);
      mallette_dice_pen_write (
        &table->pen, cut (line, 0.55, 1), written ? MALLETTE_CRIMSON : PREVIEW_INK,
        fresh ? mallette_dice_table_part (table, 1, 2) : 1, "= %d", row * total);
    }

    if (written)
      mallette_scene_target (table->scene, id, mallette_rect_inset (line, 1), MALLETTE_GLOW_FRAME,
                             /* Translators: a player, a row, then its points. */
                             _ ("%s, ligne %d : %d"), table->scene->seats[seat].name, row,
                             row * total);
    else
      mallette_scene_target (table->scene, id, mallette_rect_inset (line, 1), MALLETTE_GLOW_FRAME,
                             /* Translators: a player, a row, then the points that it would give. */
                             _ ("%s, ligne %d, libre : %d"), table->scene->seats[seat].name, row,
                             row * total);
    if (choosing)
      mallette_scene_offer (table->scene, row, id);
  }
}

static void
draw (MalletteDiceTable *table)
{
  if (!table->scene->tall)
    draw_beads (table);
  if (table->scene->n_moves > 0)
    mallette_scene_prompt (table->scene,
                           /* Translators: %d is the total of the dice. */
                           _ ("Inscrivez votre %d sur une ligne libre."),
                           mallette_dice_total (table->state));
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;
  int total = mallette_dice_total (dice), gain = mallette_dice_gain (dice);

  if (gain == 0) {
    mallette_dice_write_total (text, dice);
    return;
  }

  g_string_append_printf (text, "%d × %d = %d\n", gain / total, total, gain);
  mallette_dice_write_running (text, dice);
}

static int
time_step (MalletteDiceTable *table)
{
  return table->thrown ? 250 : 800;
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  const MalletteDice *dice = scene->state;
  int index = to - MULTIPLICATIONS_TARGET (dice->seat, MULTIPLICATIONS_FIRST_ROW);

  if (dice->phase != MALLETTE_DICE_CHOOSE || index < 0 || index >= MULTIPLICATIONS_N_ROWS)
    return NULL;

  return scene->rules->refusal (dice, MULTIPLICATIONS_FIRST_ROW + index);
}

static const MalletteDiceView view = {
  .wide = { .stage = { 482, 16, 224, 110 },
            .seats = { 16, 14, 454, 472 },
            .tray = { 482, 262, 224, 138 },
            .slate = { 482, 410, 224, 74 },
            .largest = { 224, 400 },
            .most_columns = 3 },
  .tall = { .seats = { 10, 8, 342, 372 }, .largest = { 170, 270 }, .most_columns = 3 },
  .colour = 0x2f4f42,
  .felt = MALLETTE_GREEN_FELT,
  .paper = 0xfdfdfb,
  .print = print,
  .legend = N_ ("Aux gros lancers, les grosses lignes"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
  .refusal = refusal,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteMultiplicationsView, multiplications_view, view);
