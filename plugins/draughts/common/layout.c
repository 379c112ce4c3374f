/* The layout of the table, and all on it that never moves. */

#include "layout.h"

static gboolean
is_flipped (MalletteScene *scene, const DraughtsBoard *board)
{
  /* Diagrams agree with the text beside them. */
  if (scene->still)
    return board->variant.black_starts && !board->variant.first_seat_on_top;

  return (scene->viewer != board->variant.first_seat_on_top) != !!scene->flipped;
}

DraughtsLayout
draughts_layout_new (MalletteScene *scene, const DraughtsLook *look, const DraughtsBoard *board)
{
  MallettePoint centre = MALLETTE_POINT (scene->width / 2, scene->height / 2);
  double width = scene->tall ? 354 : 482, rack = scene->tall ? 42 : 56;
  gboolean flipped = is_flipped (scene, board);
  DraughtsLayout self = { board, look };

  if (look->on_corner) {
    self.angle = -G_PI_4;
    width = (MIN (scene->width, scene->height) - (scene->tall ? 0 : 6)) / G_SQRT2;
  }

  self.checkerboard = (MalletteCheckerboard){ mallette_rect_around (centre, width, width),
                                              board->size,
                                              flipped,
                                              board->variant.a1_is_light,
                                              look->light,
                                              look->dark };
  self.side = mallette_checkerboard_get_square (&self.checkerboard, 0, 0).width;

  for (int seat = 0; seat < 2; seat++) {
    double offset = (seat == flipped ? 1 : -1) * (width / 2 + rack / 2 + (scene->tall ? 7 : 12));

    self.racks[seat] =
      scene->tall
        ? mallette_rect_around (MALLETTE_POINT (centre.x, centre.y + offset), width, rack)
        : mallette_rect_around (MALLETTE_POINT (centre.x + offset, centre.y), rack, width);
  }

  return self;
}

MallettePoint
draughts_layout_at (const DraughtsLayout *self, int square)
{
  MallettePoint centre = mallette_rect_centre (self->checkerboard.area);
  MallettePoint at = mallette_rect_centre (mallette_checkerboard_get_square (
    &self->checkerboard, draughts_file (self->board, square), draughts_rank (square)));
  double dx = at.x - centre.x, dy = at.y - centre.y;

  return MALLETTE_POINT (centre.x + dx * cos (self->angle) - dy * sin (self->angle),
                         centre.y + dx * sin (self->angle) + dy * cos (self->angle));
}

void
draughts_layout_outline (const DraughtsLayout *self, cairo_t *cr, int square, double margin)
{
  MallettePoint at = draughts_layout_at (self, square);
  double side = self->side * (1 - 2 * margin);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, self->angle);
  cairo_rectangle (cr, -side / 2, -side / 2, side, side);
  cairo_restore (cr);
}

static void
draw_numbers (cairo_t *cr, const DraughtsLayout *layout)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.2 * layout->side, 8), MALLETTE_CREAM, 0.9,
                                                   MALLETTE_ALIGN_START, .bold = TRUE);

  MALLETTE_FOR_EACH_BIT (square, layout->board->squares) {
    MallettePoint at = draughts_layout_at (layout, square);

    mallette_draw_text (
      cr,
      MALLETTE_POINT (at.x - 0.48 * layout->side, at.y - 0.5 * layout->side + 0.55 * style->size),
      style, "%d", mallette_draughts_number (layout->board, square));
  }
}

/* White's goal is stained blue, with stars, and Black's red, with rings. */
static void
draw_goal (cairo_t *cr, const DraughtsLayout *layout, guint64 goal, gboolean black)
{
  static const MalletteShape star[] = { { "M0 -50L13 -13L50 0L13 13L0 50L-13 13L-50 0L-13 -13Z",
                                          MALLETTE_TINT, .opacity = 0.85 },
                                        { NULL } };
  static const MalletteShape ring[] = { { "O0 0 32", 0, MALLETTE_TINT, 13, 0.8 }, { NULL } };
  guint32 colour = black ? 0xf3c9a5 : MALLETTE_CREAM;

  MALLETTE_FOR_EACH_BIT (square, goal) {
    draughts_layout_outline (layout, cr, square, 0);
    mallette_fill (cr, black ? 0xa83a36 : 0x33699f, 0.85);
    mallette_draw_picture (cr, black ? ring : star, draughts_layout_at (layout, square),
                           0.5 * layout->side, colour);
  }
}

static void
draw_ornaments (cairo_t *cr, const DraughtsLayout *layout)
{
  int size = layout->board->size;

  for (int i = 0; i < size * size; i++) {
    MalletteRect square = mallette_checkerboard_get_square (&layout->checkerboard, i % size,
                                                            i / size);

    if (mallette_draughts_square_at (layout->board, i % size, i / size) < 0)
      mallette_draw_picture (cr, layout->look->ornament, mallette_rect_centre (square),
                             mallette_jitter (i, 1) < 0 ? -square.width : square.width, 0);
  }
}

static void
draw_rack (cairo_t *cr, MalletteRect rack)
{
  MalletteRect groove = mallette_rect_inset (rack, 4);
  double radius = MIN (groove.width, groove.height) / 2;

  mallette_draw_plank (cr, rack, radius + 4, MALLETTE_WALNUT);
  mallette_draw_wood (cr, groove, radius, MALLETTE_CHERRY);
  mallette_draw_recess (cr, groove, radius, 6);
}

void
mallette_draughts_draw_board (MalletteScene *scene, const DraughtsLook *look)
{
  MalletteState state;
  const DraughtsTable *start = (gconstpointer) &state;
  DraughtsLayout layout;
  cairo_t *cr = scene->cr;

  mallette_rules_start (scene->rules, scene->setup, &state);
  layout = draughts_layout_new (scene, look, &start->board);

  cairo_save (cr);
  cairo_translate (cr, scene->width / 2, scene->height / 2);
  cairo_rotate (cr, layout.angle);
  cairo_translate (cr, -scene->width / 2, -scene->height / 2);
  mallette_checkerboard_draw (&layout.checkerboard, cr);
  if (look->ornament)
    draw_ornaments (cr, &layout);
  cairo_restore (cr);

  if (start->board.variant.numbered)
    draw_numbers (cr, &layout);

  for (int seat = 0; seat < 2; seat++) {
    if (look->marks_goals)
      draw_goal (cr, &layout, start->position.pieces[!seat],
                 draughts_is_black (&start->board, seat));
    if (!start->board.variant.keeps_men)
      draw_rack (cr, layout.racks[seat]);
  }
}
