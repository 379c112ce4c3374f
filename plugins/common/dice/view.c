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
  for (int seat = 0; seat < scene->n_seats; seat++) {
    if (view->paper)
      mallette_draw_paper (table.cr, table.places[seat], 6, view->paper);
    if (view->print_seat)
      view->print_seat (&table, seat, table.bodies[seat]);
    if (view->seating != MALLETTE_DICE_PAD)
      mallette_draw_colour_plate (table.cr, table.plates[seat],
                                  mallette_dice_table_get_colour (&table, seat));
  }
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
  g_autofree char *score = write_score (self, seat);

  if (self->view->seating == MALLETTE_DICE_PAD)
    draw_total (self, seat, score);
  else
    mallette_scene_colour_plate (self->scene, seat, self->plates[seat], score,
                                 self->view->paper ? &self->places[seat] : NULL);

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
}
