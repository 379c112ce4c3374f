/* The table that a MalletteDiceView describes. */

#include "view.h"

#define TUMBLE_MS 560
#define USUAL_STEP_MS 600
#define REST_MS 160
/* When the seat throws on by itself, there must be time to read the slate. */
#define THROWING_ON_REST_MS 420
#define PICTURE_MARGIN 2
#define PICTURE_RADIUS 16

/* The picture is printed on a board of its own, with a gilt edge. */
static void
print_picture (MalletteDiceTable *self)
{
  MalletteRect board = mallette_rect_inset (self->canvas, PICTURE_MARGIN);
  cairo_t *cr = self->cr;

  mallette_draw_shadow (cr, board, PICTURE_RADIUS, 5);
  cairo_save (cr);
  mallette_rounded (cr, board, PICTURE_RADIUS);
  cairo_clip (cr);
  self->view->print (self);
  cairo_restore (cr);
  mallette_draw_recess (cr, board, PICTURE_RADIUS, 5);
  mallette_rounded (cr, board, PICTURE_RADIUS);
  mallette_stroke (cr, 0xe9cf94, 1, 2.5);
}

static void
print_place (MalletteDiceTable *self, int seat)
{
  guint32 colour = mallette_dice_table_get_colour (self, seat);
  cairo_t *cr = self->cr;

  if (self->view->paper)
    mallette_draw_paper (cr, self->places[seat], 6, self->view->paper);
  if (self->view->print_seat)
    self->view->print_seat (self, seat, self->bodies[seat]);
  if (self->view->seating == MALLETTE_DICE_PAD)
    return;

  mallette_draw_shadow (cr, self->plates[seat], 6, 2);
  mallette_rounded (cr, self->plates[seat], 6);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.4), 0.9, 1);
}

static void
print_pad (const MalletteSheet *pad, cairo_t *cr)
{
  mallette_sheet_draw (pad, cr);
  for (int row = 0; row < pad->n_rows - 1; row++)
    mallette_sheet_write (pad, cr, row, -1, MALLETTE_WRITING_PRINT, "%d", row + 1);
  mallette_sheet_write (pad, cr, pad->n_rows - 1, -1, MALLETTE_WRITING_TOTAL, "=");
}

void
mallette_dice_table_print (MalletteScene *scene, const MalletteDiceView *view)
{
  MalletteDiceTable table = mallette_dice_lay_out (scene, view);

  print_picture (&table);
  if (view->seating == MALLETTE_DICE_PAD)
    print_pad (&table.pad, table.cr);
  for (int seat = 0; seat < scene->n_seats; seat++)
    print_place (&table, seat);
  mallette_dice_print_tray (&table);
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

/* The seat's mark, name and score: on one line, or the name above the others. A plate that has
 * room for neither gives the name alone. */
static void
draw_plate (MalletteDiceTable *self, int seat, const char *score)
{
  const MalletteSceneSeat *sitter = &self->scene->seats[seat];
  MalletteRect plate = self->plates[seat];
  guint32 ink = mallette_contrast (mallette_dice_table_get_colour (self, seat));
  gboolean two_lines = plate.height > 32, has_score = two_lines || plate.width >= 100;
  double size = two_lines || !has_score ? 12.5 : 0.3 * plate.height + 6.5;
  double y = plate.y + plate.height / 2 + (two_lines ? 8.5 : 0);
  double left = plate.x + size + 5,
         right = plate.x + plate.width - (two_lines ? 4 : 3 + 3 * has_score);
  MalletteTextStyle style = { size, ink, .align = MALLETTE_ALIGN_END, .bold = TRUE,
                              .width = right - left + 2 };

  mallette_draw_mark (self->cr, sitter->colour, MALLETTE_POINT (plate.x + 3 + size / 2, y),
                      0.8 * size, ink);
  if (has_score)
    right -= 4 + mallette_draw_text (self->cr, MALLETTE_POINT (right, y), &style, "%s", score);
  style.align = two_lines ? MALLETTE_ALIGN_CENTRE : MALLETTE_ALIGN_START;
  style.width = two_lines ? plate.width - 4 : right - left;
  mallette_draw_text (self->cr,
                      two_lines ? MALLETTE_POINT (plate.x + plate.width / 2, y - 16.5)
                                : MALLETTE_POINT (left, y),
                      &style, "%s", sitter->name);
}

static void
draw_limelight (MalletteDiceTable *self, int seat)
{
  mallette_rounded (
    self->cr, mallette_rect_inset (self->view->paper ? self->places[seat] : self->plates[seat], -2),
    8);
  mallette_set_colour (self->cr, MALLETTE_INK, 0.45);
  cairo_set_line_width (self->cr, 5.5);
  cairo_stroke_preserve (self->cr);
  mallette_stroke (self->cr, 0xffe680, 1, 3.2);
}

static void
draw_total (MalletteDiceTable *self, int seat, const char *score)
{
  MalletteRect cell = mallette_sheet_get_cell (&self->pad, self->pad.n_rows - 1, seat);

  mallette_draw_text (self->cr, mallette_rect_centre (cell),
                      MALLETTE_STYLE (CLAMP (MIN (0.56 * cell.height, 0.42 * cell.width), 14, 30),
                                      .bold = TRUE, .width = cell.width - 6),
                      "%s", score);
}

static void
declare_place (MalletteDiceTable *self, int seat)
{
  guint numbers = self->view->list_standing ? self->view->list_standing (self->state, seat) : 0;
  g_autofree char *standing = mallette_describe_standing (self->scene->rules, self->state, seat);
  g_autofree char *list = mallette_dice_list_numbers (numbers);
  /* Translators: a score, then a list of numbers. */
  g_autofree char *in_full = g_strdup_printf (_ ("%s ; à rayer : %s"), standing, list);

  mallette_scene_target (
    self->scene, MALLETTE_DICE_TARGET_SEAT (seat), self->places[seat], MALLETTE_GLOW_NONE,
    /* Translators: a player, then their score. */
    _ ("%s : %s"), self->scene->seats[seat].name, numbers ? in_full : standing);
}

static void
draw_place (MalletteDiceTable *self, int seat)
{
  MalletteScene *scene = self->scene;
  g_autofree char *score = write_score (self, seat);

  if (self->view->seating == MALLETTE_DICE_PAD) {
    draw_total (self, seat, score);
  } else {
    draw_plate (self, seat, score);
    if (scene->over ? scene->winners >> seat & 1 : scene->active == seat)
      draw_limelight (self, seat);
  }

  declare_place (self, seat);
  if (self->view->draw_seat)
    self->view->draw_seat (self, seat, self->bodies[seat]);
}

/* A tag on each tied seat, with its throw. */
static void
draw_play_off (MalletteDiceTable *self)
{
  const MalletteDicePlayOff *play_off = &((const MalletteDice *) self->shown)->play_off;

  if (!play_off->thrown && self->t < 1)
    return;

  MALLETTE_FOR_EACH_BIT (seat, play_off->seats | play_off->thrown) {
    MalletteRect body = self->bodies[seat];
    /* Round the table, the middle of a place is where the play-off's mark will be drawn. */
    MallettePoint at = self->view->seating == MALLETTE_DICE_AROUND
                         ? MALLETTE_POINT (body.x + body.width - 24, body.y + 18)
                         : mallette_rect_centre (body);
    MalletteRect tag = mallette_rect_around (at, MIN (self->places[seat].width, 58), 42);

    mallette_draw_paper (self->cr, tag, 8, MALLETTE_GOLD);
    mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.24),
                        MALLETTE_STYLE (11.5, .bold = TRUE, .width = tag.width - 2), "%s",
                        _ ("Barrage"));
    if (play_off->thrown >> seat & 1)
      mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.67),
                          MALLETTE_STYLE (20, .bold = TRUE), "%d", play_off->values[seat]);
    else
      mallette_draw_text (self->cr, mallette_rect_at (tag, 0.5, 0.67),
                          MALLETTE_STYLE (20, .bold = TRUE), "?");
  }
}

void
mallette_dice_table_draw (MalletteScene *scene, const MalletteDiceView *view, const char *legend)
{
  MalletteDiceTable table = mallette_dice_lay_out (scene, view);
  const MalletteDice *dice = scene->state;
  int step_ms = view->step_ms ? view->step_ms : USUAL_STEP_MS;

  mallette_dice_table_time (&table, TUMBLE_MS,
                            view->time_step ? view->time_step (&table) : step_ms);
  mallette_scene_rest (scene,
                       dice->phase == MALLETTE_DICE_THROW_ON ? THROWING_ON_REST_MS : REST_MS);
  mallette_dice_table_hold_light (&table);

  if (view->seating == MALLETTE_DICE_PAD)
    mallette_scene_sheet_seats (scene, &table.pad);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_place (&table, seat);
  mallette_dice_draw_slate (&table, legend);
  mallette_dice_draw_tray (&table);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s",
                           dice->play_off.seats ? _ ("Lancez pour le barrage.")
                                                : _ ("Renversez le cornet."));
  if (view->draw)
    view->draw (&table);
  draw_play_off (&table);
  mallette_dice_pen_show (&table.pen);
  mallette_dice_table_release_light (&table);
}
