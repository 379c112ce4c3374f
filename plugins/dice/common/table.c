#include "layout.h"

#define TUMBLE_MS 560
#define USUAL_STEP_MS 600
#define LINE_MS 170
#define REST_MS 160
#define DIE_KEY 0x7c00
#define RULING 0x7f9cc0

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

static void
print_emblem (const MalletteDiceTable *self, const char *legend)
{
  MallettePoint centre = mallette_rect_at (self->aside, 0.5, 0.37);
  guint32 colour = self->view->colour;
  cairo_t *cr = self->cr;

  mallette_draw_paper (cr, mallette_rect_around (centre, 140, 140), 70, MALLETTE_CREAM);
  mallette_circle (cr, centre, 64);
  mallette_stroke (cr, colour, 1, 3.5);
  mallette_circle (cr, centre, 59.5);
  mallette_fill (cr, MALLETTE_GOLD, 0.2);
  mallette_draw_picture (cr, self->view->emblem, centre, 104, colour);
  if (legend)
    mallette_draw_text (cr, mallette_rect_at (self->aside, 0.5, 0.89),
                        MALLETTE_STYLE (14, MALLETTE_CHALK, .bold = TRUE, .shadow = TRUE,
                                        .width = self->aside.width, .lines = 2),
                        "%s", legend);
}

static void
print_place (MalletteDiceTable *self, int seat)
{
  guint32 colour = mallette_colour_get_rgb (self->scene->seats[seat].colour);
  MalletteRect band = mallette_dice_get_band (self, seat);
  cairo_t *cr = self->cr;

  if (self->view->paper)
    mallette_draw_paper (cr, self->places[seat], 5, self->view->paper);
  else
    mallette_draw_shadow (cr, band, 5, 2);
  mallette_rounded (cr, band, 5);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.35), 0.8, 0.8);
}

void
mallette_dice_table_print (MalletteScene *scene, const MalletteDiceView *view, const char *legend)
{
  MalletteDiceTable table = mallette_dice_lay_out (scene, view);

  mallette_draw_tray (table.cr, table.tray, scene->tall ? 6 : 9,
                      view->wood ? MALLETTE_GREEN_FELT : mallette_shade (view->colour, -0.25));
  mallette_draw_slate (table.cr, table.slate, scene->tall ? 4 : 7);
  if (view->emblem && !scene->tall)
    print_emblem (&table, legend);

  if (view->seating == MALLETTE_DICE_PAD) {
    mallette_sheet_draw (&table.pad, table.cr);
    for (int row = 0; row < table.pad.n_rows - 1; row++)
      mallette_sheet_write (&table.pad, table.cr, row, -1, MALLETTE_WRITING_PRINT, "%d", row + 1);
    mallette_sheet_write (&table.pad, table.cr, table.pad.n_rows - 1, -1, MALLETTE_WRITING_TOTAL,
                          "=");
  }

  if (view->print)
    view->print (&table);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    if (view->seating != MALLETTE_DICE_PAD)
      print_place (&table, seat);
    if (view->print_seat)
      view->print_seat (&table, seat, table.bodies[seat]);
  }
}

static char *
write_score (const MalletteDiceTable *self, int seat)
{
  GString *text = g_string_new (NULL);

  mallette_dice_write_number (
    text, mallette_dice_score (self->t < 0.9 ? self->before : self->state, seat));
  if (self->view->out_of)
    g_string_append_printf (text, "/%d", self->view->out_of);

  return g_string_free (text, FALSE);
}

/* The seat's mark, name and score: on one line, or the name above the others in a narrow band. */
static void
draw_band (MalletteDiceTable *self, int seat, const char *score)
{
  MalletteScene *scene = self->scene;
  MalletteRect band = mallette_dice_get_band (self, seat);
  guint32 ink = mallette_contrast (mallette_colour_get_rgb (scene->seats[seat].colour));
  gboolean narrow = band.height > 30;
  double size = narrow ? 12.5 : 0.3 * band.height + 6.5,
         y = band.y + band.height / 2 + (narrow ? 8.5 : 0);
  double left = band.x + size + 9, right = band.x + band.width - (narrow ? 4 : 7);
  MalletteTextStyle style = { size, ink, .align = MALLETTE_ALIGN_END, .bold = TRUE,
                              .width = right - left + 6 };

  mallette_draw_mark (self->cr, scene->seats[seat].colour,
                      MALLETTE_POINT (band.x + 4 + size / 2, y), 0.8 * size, ink);
  right -= 5 + mallette_draw_text (self->cr, MALLETTE_POINT (right, y), &style, "%s", score);
  style.align = narrow ? MALLETTE_ALIGN_CENTRE : MALLETTE_ALIGN_START;
  style.width = narrow ? band.width - 4 : right - left;
  mallette_draw_text (self->cr,
                      narrow ? MALLETTE_POINT (band.x + band.width / 2, y - 16.5)
                             : MALLETTE_POINT (left, y),
                      &style, "%s", scene->seats[seat].name);

  if (scene->over ? scene->winners >> seat & 1 : scene->active == seat) {
    mallette_rounded (self->cr,
                      mallette_rect_inset (self->view->paper ? self->places[seat] : band, -2), 7);
    mallette_set_colour (self->cr, MALLETTE_GOLD, 0.35);
    cairo_set_line_width (self->cr, 7);
    cairo_stroke_preserve (self->cr);
    mallette_stroke (self->cr, 0xffdf70, 1, 3);
  }
}

static void
draw_total (MalletteDiceTable *self, int seat, const char *score)
{
  MalletteRect cell = mallette_sheet_get_cell (&self->pad, self->pad.n_rows - 1, seat);

  mallette_draw_text (
    self->cr, mallette_rect_centre (cell),
    MALLETTE_STYLE (CLAMP (0.56 * cell.height, 14, 30), .bold = TRUE, .width = cell.width - 6),
    "%s", score);
}

static void
draw_place (MalletteDiceTable *self, int seat)
{
  const MalletteDiceView *view = self->view;
  g_autofree char *score = write_score (self, seat);
  g_autofree char *standing = mallette_describe_standing (self->scene->rules, self->state, seat);
  g_autofree char *numbers = mallette_dice_list_numbers (
    view->list_standing ? view->list_standing (self->state, seat) : 0);

  if (view->seating == MALLETTE_DICE_PAD)
    draw_total (self, seat, score);
  else
    draw_band (self, seat, score);

  mallette_scene_target (self->scene, MALLETTE_DICE_TARGET_SEAT (seat), self->places[seat],
                         MALLETTE_GLOW_NONE,
                         /* Translators: a player, then their score. */
                         _ ("%s : %s"), self->scene->seats[seat].name, standing);
  /* Translators: a score, then a list of numbers. */
  (void) _ ("%s ; à rayer : %s");

  if (view->draw_seat)
    view->draw_seat (self, seat, self->bodies[seat]);
}

/* A tag on each tied seat, with its throw. */
static void
draw_play_off (MalletteDiceTable *self)
{
  const MalletteDicePlayOff *play_off = &((const MalletteDice *) self->shown)->play_off;

  if (!play_off->thrown && self->t < 1)
    return;

  MALLETTE_FOR_EACH_BIT (seat, play_off->seats | play_off->thrown) {
    MalletteRect place = self->places[seat];
    MalletteRect tag = mallette_rect_around (
      MALLETTE_POINT (place.x + place.width / 2, place.y + place.height / 2),
      MIN (place.width - 4, 64), 42);

    mallette_draw_paper (self->cr, tag, 8, MALLETTE_GOLD);
    mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.24),
                        MALLETTE_STYLE (11.5, .bold = TRUE, .width = tag.width - 4), "%s",
                        _ ("Barrage"));
    if (play_off->thrown >> seat & 1)
      mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.67),
                          MALLETTE_STYLE (20, .bold = TRUE), "%d", play_off->values[seat]);
    else
      mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.67),
                          MALLETTE_STYLE (20, .bold = TRUE), "?");
  }
}

static void
draw_tray (MalletteDiceTable *self)
{
  const MalletteDice *dice = self->state;
  MalletteScene *scene = self->scene;
  MalletteRect tray = self->tray;
  MallettePoint cup = scene->tall ? mallette_rect_at (tray, 0.15, 0.5)
                                  : mallette_rect_at (tray, 0.3, 0.31);
  MallettePoint row = scene->tall ? mallette_rect_at (tray, 0.61, 0.49)
                                  : mallette_rect_at (tray, dice->n_faces > 1 ? 0.5 : 0.66,
                                                      dice->n_faces > 1 ? 0.74 : 0.68);
  double stride = MIN ((scene->tall ? 244.0 : 184.0) / MAX (dice->n_faces, 1),
                       scene->tall ? 66 : 78);

  for (int i = 0; i < dice->n_faces; i++) {
    MallettePiece die = { .look = dice->faces[i],
                          .key = DIE_KEY + i,
                          .at = { row.x + (i - (dice->n_faces - 1) / 2.0) * stride, row.y },
                          .size = 0.77 * stride,
                          .angle = 0.16 * mallette_jitter (i, dice->faces[i]),
                          .end = self->landing };

    if (self->view->dress_die)
      self->view->dress_die (self, i, &die);
    mallette_scene_die (scene, &die, self->thrown ? &cup : NULL);
    mallette_scene_target (scene, MALLETTE_DICE_TARGET_DIE (i),
                           mallette_rect_around (die.at, 1.15 * die.size, 1.15 * die.size),
                           MALLETTE_GLOW_NONE,
                           /* Translators: %d is the face that a die shows. */
                           _ ("Dé : %d"), dice->faces[i]);
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_DICE_TARGET_DIE (i));
  }

  mallette_scene_cup_until (scene, cup, scene->tall ? 54 : 70, self->landing);
}

/* Blank dice in chalk, until the real ones have landed. */
static void
draw_question (MalletteDiceTable *self, MalletteRect bed)
{
  const MalletteDice *dice = self->state;
  int count = self->thrown ? dice->n_faces : dice->n_dice;
  MalletteRect row = mallette_rect_around (mallette_rect_centre (bed), 34 * count, 34);

  for (int i = 0; i < count; i++) {
    MalletteRect box = mallette_dice_square (mallette_rect_cell (row, count, 1, i, 0), 0.68);

    mallette_rounded (self->cr, box, 5);
    mallette_stroke (self->cr, MALLETTE_CHALK, 0.4, 1.5);
    mallette_draw_text (self->cr, mallette_rect_centre (box),
                        MALLETTE_STYLE (15, MALLETTE_CHALK, 0.4, .bold = TRUE), "?");
  }
}

/* The lines appear from left to right, one under the other, or side by side on the tall canvas. */
static void
draw_slate (MalletteDiceTable *self)
{
  const MalletteDice *dice = self->state;
  MalletteRect bed = mallette_rect_inset (self->slate, self->scene->tall ? 5 : 11);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;
  double elapsed = self->thrown ? TUMBLE_MS * (self->scene->progress / self->landing - 1) : 0;
  int n_lines;

  if (dice->n_faces == 0 || (self->thrown && self->t <= 0)) {
    draw_question (self, bed);
    return;
  }

  if (self->view->write_sum && !dice->play_off.thrown)
    self->view->write_sum (self, text);
  else
    mallette_dice_write_total (text, dice);
  lines = g_strsplit (text->str, "\n", 2);
  n_lines = g_strv_length (lines);

  for (int i = 0; i < n_lines; i++) {
    MalletteRect cell = self->scene->tall ? mallette_rect_cell (bed, n_lines, 1, i, 0)
                                          : mallette_rect_cell (bed, 1, n_lines, 0, i);
    double shown = self->thrown ? CLAMP (elapsed / LINE_MS - i, 0, 1) : 1;
    double size = self->scene->tall ? 18 : n_lines > 1 ? 21 : 27;

    cairo_save (self->cr);
    cairo_rectangle (self->cr, cell.x, cell.y, cell.width * (self->t < 1 ? shown : 1), cell.height);
    cairo_clip (self->cr);
    mallette_draw_text (self->cr, mallette_rect_centre (cell),
                        MALLETTE_STYLE (i ? 0.88 * size : size, i ? 0xffdf70 : MALLETTE_CHALK,
                                        .bold = TRUE, .width = cell.width - 2),
                        "%s", lines[i]);
    cairo_restore (self->cr);
  }

  if (n_lines > 0)
    mallette_scene_target (self->scene, MALLETTE_DICE_TARGET_SLATE, self->slate, MALLETTE_GLOW_NONE,
                           "%s", text->str);
}

static void
keep_time (MalletteDiceTable *self)
{
  MalletteScene *scene = self->scene;
  const MalletteDice *dice = scene->state;
  int tumble, effects;

  self->state = scene->state;
  self->before = scene->before;
  self->thrown = scene->step.actor == MALLETTE_CHANCE && dice->n_fallen == 0;
  tumble = self->thrown ? TUMBLE_MS : 0;
  effects = self->view->time_step ? self->view->time_step (self) : USUAL_STEP_MS;
  self->landing = (double) tumble / (tumble + effects);
  self->t = mallette_scene_phase (scene, self->landing, 1);
  self->shown = self->t > 0 ? self->state : self->before;

  if (dice->n_fallen > 0)
    mallette_scene_skip (scene);
  mallette_scene_pace (scene, tumble + effects);
  mallette_scene_rest (scene, REST_MS);
}

void
mallette_dice_table_draw (MalletteScene *scene, const MalletteDiceView *view)
{
  MalletteDiceTable table = mallette_dice_lay_out (scene, view);
  const MalletteDice *dice = scene->state;
  gboolean over = scene->over;
  int active = scene->active;

  keep_time (&table);

  /* The light stays on the seat that acted until its step has been seen through. */
  if (table.t < 1 && scene->step.actor >= MALLETTE_CHANCE) {
    scene->active = table.thrown ? dice->thrower : scene->step.actor;
    scene->over = FALSE;
  } else if (mallette_dice_actor (dice) == MALLETTE_CHANCE) {
    scene->active = mallette_dice_active_seat (dice);
  }

  if (view->seating == MALLETTE_DICE_PAD)
    mallette_scene_sheet_seats (scene, &table.pad);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_place (&table, seat);
  draw_slate (&table);
  draw_tray (&table);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s",
                           dice->play_off.seats ? _ ("Lancez pour le barrage.")
                                                : _ ("Renversez le cornet."));
  if (view->draw)
    view->draw (&table);
  draw_play_off (&table);
  mallette_dice_pen_show (&table.pen);

  scene->active = active;
  scene->over = over;
}
