#include "view.h"

#define DIE_KEY 0x7c00
#define LARGEST_STRIDE 74

static gboolean
is_long (MalletteRect rect, double ratio)
{
  return rect.width > ratio * rect.height;
}

void
mallette_dice_print_tray (const MalletteDiceTable *table)
{
  const MalletteDiceView *view = table->view;

  mallette_draw_tray (table->cr, table->plan.tray, table->scene->tall ? 5 : 7,
                      view->felt ? view->felt : mallette_shade (view->colour, -0.15));
  mallette_draw_slate (table->cr, table->plan.slate, table->scene->tall ? 3 : 6);
}

/* The dice lie beside the cup, or under it where there are too many for that. */
void
mallette_dice_draw_tray (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;
  MalletteScene *scene = table->scene;
  MalletteRect row = mallette_rect_inset (table->plan.tray, scene->tall ? 7 : 10);
  gboolean beside = is_long (row, 2.2) || dice->n_dice == 1;
  double size = MIN (beside ? 0.8 * row.height : 0.43 * row.height, 72), stride;
  MallettePoint cup = { row.x + 0.75 * size, row.y + (beside ? 0.49 : 0.27) * row.height };

  row = beside ? mallette_rect_crop (row, 1.45 * size / row.width, 0, 1, 1)
               : mallette_rect_crop (row, 0, 0.53, 1, 1);
  stride = MIN (MIN (row.width / MAX (dice->n_faces, 1), 1.06 * row.height), LARGEST_STRIDE);

  for (int i = 0; i < dice->n_faces; i++) {
    MallettePiece die = { .look = dice->faces[i],
                          .key = DIE_KEY + i,
                          .at = mallette_rect_at (
                            row, 0.5 + (i - (dice->n_faces - 1) / 2.0) * stride / row.width, 0.48),
                          .size = 0.77 * stride,
                          .angle = 0.16 * mallette_jitter (i, dice->faces[i]) };

    if (table->view->dress_die)
      table->view->dress_die (table, i, &die);
    mallette_dice_table_die (table, i, die, &cup, 1.15, NULL);
  }

  mallette_scene_cup_until (scene, cup, size, table->landing);
}

/* Blank dice in chalk, until the real ones have landed. */
static void
draw_question (MalletteDiceTable *table, MalletteRect bed, int count)
{
  MalletteRect row = mallette_rect_around (mallette_rect_centre (bed), 34 * count, 34);

  for (int i = 0; i < count; i++) {
    MalletteRect box = mallette_dice_square (mallette_rect_cell (row, count, 1, i, 0), 0.64);

    mallette_rounded (table->cr, box, 5);
    mallette_stroke (table->cr, MALLETTE_CHALK, 0.4, 1.5);
    mallette_draw_text (table->cr, mallette_rect_centre (box),
                        MALLETTE_STYLE (15, MALLETTE_CHALK, 0.4, .bold = TRUE), "?");
  }
}

void
mallette_dice_draw_slate (MalletteDiceTable *table, const char *legend)
{
  const MalletteDice *dice = table->state;
  MalletteRect bed = mallette_rect_inset (table->plan.slate, table->scene->tall ? 4 : 9);
  g_autoptr (GString) text = g_string_new (dice->n_faces ? NULL : legend);

  if (dice->n_faces == 0) {
    mallette_draw_text (table->cr, mallette_rect_centre (bed),
                        MALLETTE_STYLE (MIN (0.09 * bed.width, 16), MALLETTE_CHALK, .bold = TRUE,
                                        .width = bed.width - 4, .lines = is_long (bed, 8) ? 1 : 3),
                        "%s", text->str);
  } else {
    double size;

    if (table->view->write_sum && !dice->play_off.thrown)
      table->view->write_sum (table, text);
    else
      mallette_dice_write_total (text, dice);

    size = is_long (bed, 8)
             ? 18
             : MIN ((strchr (text->str, '\n') ? 0.4 : 0.8) * bed.height, 0.135 * bed.width);
    if (table->thrown && table->t <= 0)
      draw_question (table, bed, dice->n_faces);
    else
      mallette_dice_table_chalk (table, bed, text->str, is_long (bed, 8), size, 0.85 * size);
  }

  if (text->len > 0)
    mallette_scene_target (table->scene, MALLETTE_DICE_TARGET_SLATE, table->plan.slate,
                           MALLETTE_GLOW_NONE, "%s", text->str);
}
