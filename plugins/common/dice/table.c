#include "table.h"

#define LINE_MS 170
#define SMALLEST_CHALK 14
#define YELLOW_CHALK 0xffdf70
#define RULING 0x7f9cc0

MalletteDiceTable
mallette_dice_table_begin (MalletteScene *scene)
{
  const MalletteDice *dice = scene->state;
  MalletteDiceTable self = { scene,
                             .cr = scene->cr,
                             .pen = { scene->cr },
                             .canvas = { 0, 0, scene->width, scene->height },
                             .state = dice,
                             .before = scene->before };

  self.thrown = scene->step.actor == MALLETTE_CHANCE && dice->n_fallen == 0;
  memcpy (self.scores, dice->scores, sizeof self.scores);

  return self;
}

void
mallette_dice_table_time (MalletteDiceTable *self, int tumble_ms, int effects_ms)
{
  MalletteScene *scene = self->scene;
  int tumble = self->thrown ? tumble_ms : 0;

  self->landing = (double) tumble / (tumble + effects_ms);
  self->t = scene->settled ? 1 : mallette_scene_phase (scene, self->landing, 1);
  self->landed_ms = self->thrown && self->t < 1 ? scene->progress * (tumble + effects_ms) - tumble
                                                : INFINITY;
  self->shown = self->thrown && self->t <= 0 ? self->before : self->state;

  if (((const MalletteDice *) self->state)->n_fallen > 0)
    mallette_scene_skip (scene);
  mallette_scene_pace (scene, tumble + effects_ms);
}

void
mallette_dice_table_chalk (MalletteDiceTable *self,
                           MalletteRect bed,
                           const char *text,
                           gboolean in_a_row,
                           double size,
                           double small)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  int n_lines = g_strv_length (lines);

  for (int i = 0; i < n_lines; i++) {
    MalletteRect cell = in_a_row ? mallette_rect_cell (bed, n_lines, 1, i, 0)
                                 : mallette_rect_cell (bed, 1, n_lines, 0, i);
    MalletteTextStyle style = { i ? small : size, i ? YELLOW_CHALK : MALLETTE_CHALK, .bold = TRUE };
    double fitting = style.size * (cell.width - 2) /
                     MAX (mallette_measure_text (&style, lines[i]), 1);

    style.size = MIN (style.size, MAX (fitting, SMALLEST_CHALK));
    style.width = cell.width - 2;
    cairo_save (self->cr);
    cairo_rectangle (self->cr, cell.x, 0, cell.width * CLAMP (self->landed_ms / LINE_MS - i, 0, 1),
                     self->canvas.height);
    cairo_clip (self->cr);
    mallette_draw_text (self->cr, mallette_rect_centre (cell), &style, "%s", lines[i]);
    cairo_restore (self->cr);
  }
}

void
mallette_dice_table_die (MalletteDiceTable *self,
                         int index,
                         MallettePiece die,
                         const MallettePoint *cup,
                         double reach,
                         const char *label)
{
  die.end = self->landing;
  mallette_scene_die (self->scene, &die, self->thrown ? cup : NULL);
  mallette_scene_target (self->scene, MALLETTE_DICE_TARGET_DIE (index),
                         mallette_rect_around (die.at, reach * die.size, reach * die.size),
                         MALLETTE_GLOW_NONE,
                         /* Translators: %d is the face that a die shows. */
                         label ? label : _ ("Dé : %d"), (int) (die.look & 0xff));
  mallette_scene_offer (self->scene, MALLETTE_MOVE_THROW, MALLETTE_DICE_TARGET_DIE (index));
}

guint32
mallette_dice_table_get_colour (const MalletteDiceTable *self, int seat)
{
  return mallette_colour_get_rgb (self->scene->seats[seat].colour);
}

double
mallette_dice_table_fresh (const MalletteDiceTable *self, gboolean was, gboolean is)
{
  if (self->t <= 0)
    return was;
  if (!is)
    return 0;

  return was ? 1 : self->t;
}

double
mallette_dice_table_part (const MalletteDiceTable *self, int index, int count)
{
  return CLAMP (self->t * count - index, 0, 1);
}

void
mallette_dice_table_schedule (const MalletteDiceTable *self,
                              MallettePiece *piece,
                              int index,
                              int count)
{
  piece->start = mallette_lerp (self->landing, 1, (double) index / count);
  piece->end = mallette_lerp (self->landing, 1, (index + 1.0) / count);
}

void
mallette_dice_draw_box (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  mallette_rounded (cr, rect, 0.16 * MIN (rect.width, rect.height));
  mallette_set_colour (cr, mallette_shade (colour, 0.87), 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, colour, 0.7, 1.2);
}

void
mallette_dice_draw_lines (cairo_t *cr, MalletteRect rect, int n_columns, int n_rows)
{
  for (int i = 1; i < n_rows; i++)
    mallette_line (cr, mallette_rect_at (rect, 0, (double) i / n_rows),
                   mallette_rect_at (rect, 1, (double) i / n_rows));
  for (int i = 1; i < n_columns; i++)
    mallette_line (cr, mallette_rect_at (rect, (double) i / n_columns, 0),
                   mallette_rect_at (rect, (double) i / n_columns, 1));
  mallette_stroke (cr, RULING, 0.45, 0.8);
}

void
mallette_dice_table_small_die (MalletteDiceTable *self, MalletteRect rect, guint look)
{
  mallette_scene_piece (self->scene, &(MallettePiece){ mallette_paint_die, look,
                                                       .at = mallette_rect_centre (rect),
                                                       .size = MIN (rect.width, rect.height) });
}

void
mallette_dice_table_write_running (MalletteDiceTable *self, GString *text)
{
  mallette_dice_write_running (text, self->shown);
}
