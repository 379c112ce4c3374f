#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "multiplications.h"

#define PREVIEW_INK 0x8f8a80
#define VIOLET_INK 0x55309a

static const MalletteShape copybook[] = {
  { "R-31 -42 66 84 4", 0xffffff, 0x8d8676, 1.2 },
  { "R-35 -44 66 84 4", 0x3f8fd0, 0x1d4a7c, 1.5 },
  { "R-35 -44 9 84 3", 0x1d4a7c },
  { "R-19 -33 43 17 3", 0xffffff },
  { "M-13 -27H18M-13 -21H8", 0, VIOLET_INK, 1.5 },
  { "M-11 -3L16 26M16 -3L-11 26", 0, MALLETTE_GOLD, 9 },
  { NULL },
};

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
  mallette_dice_draw_lines (table->cr, body, body.width / 14, 3 * MULTIPLICATIONS_N_ROWS);
  mallette_dice_draw_lines (table->cr, body, 1, MULTIPLICATIONS_N_ROWS);

  for (int i = 0; i < MULTIPLICATIONS_N_ROWS; i++) {
    MalletteRect tab = cut (get_line (body, i), 0.02, 0.29);

    tab = mallette_rect_around (mallette_rect_centre (tab), tab.width, 0.86 * tab.height);
    mallette_rounded (table->cr, tab, 6);
    mallette_fill (table->cr, mallette_blend (0x2f86c9, MALLETTE_CRIMSON, i / 5.0), 1);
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

    mallette_scene_target (table->scene, id, mallette_rect_inset (line, 1), MALLETTE_GLOW_FRAME,
                           written
                             ?
                             /* Translators: a player, a row, then its points. */
                             _ ("%s, ligne %d : %d")
                             :
                             /* Translators: a player, a row, then the points that it would give. */
                             _ ("%s, ligne %d, libre : %d"),
                           table->scene->seats[seat].name, row, row * total);
    if (choosing)
      mallette_scene_offer (table->scene, row, id);
  }
}

static void
draw (MalletteDiceTable *table)
{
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
  .seating = MALLETTE_DICE_GRID,
  .upright = TRUE,
  .colour = 0x2f4f42,
  .paper = 0xfdfdfb,
  .emblem = copybook,
  .legend = N_ ("Aux gros lancers, les grosses lignes"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
  .refusal = refusal,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteMultiplicationsView, multiplications_view, view);
