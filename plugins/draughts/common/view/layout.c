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
mallette_draughts_layout_new (MalletteScene *scene,
                              const DraughtsLook *look,
                              const DraughtsBoard *board)
{
  MallettePoint centre = MALLETTE_POINT (scene->width / 2, scene->height / 2);
  double room = scene->tall ? 356 : 486, rack = scene->tall ? 44 : 58, gap = scene->tall ? 6 : 11;
  double width = (look->on_corner ? scene->height / G_SQRT2 : room) - 2 * look->border;
  gboolean flipped = is_flipped (scene, board);
  DraughtsLayout self = {
    *board,
    look,
    { mallette_rect_around (centre, width, width), board->size, flipped,
      board->variant.a1_is_light },
    .angle = look->on_corner ? -G_PI_4 : 0,
  };

  self.side = mallette_checkerboard_get_square (&self.checkerboard, 0, 0).width;
  self.field = mallette_rect_around (centre, board->size * self.side, board->size * self.side);

  for (int seat = 0; seat < 2; seat++) {
    double offset = (seat == flipped ? 1 : -1) * (room / 2 + gap + rack / 2);

    self.racks[seat] =
      scene->tall ? mallette_rect_around (MALLETTE_POINT (centre.x, centre.y + offset), room, rack)
                  : mallette_rect_around (MALLETTE_POINT (centre.x + offset, centre.y), rack, room);
  }

  return self;
}

DraughtsLayout
mallette_draughts_layout_new_at_start (MalletteScene *scene,
                                       const DraughtsLook *look,
                                       DraughtsPosition *start)
{
  MalletteState state;
  const DraughtsTable *table = (gconstpointer) &state;

  mallette_rules_start (scene->rules, scene->setup, &state);
  if (start)
    *start = table->position;

  return mallette_draughts_layout_new (scene, look, &table->board);
}

MallettePoint
mallette_draughts_layout_locate (const DraughtsLayout *self, double file, double rank)
{
  MallettePoint centre = mallette_rect_centre (self->field);
  double step = self->checkerboard.flipped ? -self->side : self->side;
  double middle = (self->board.size - 1) / 2.0;
  double dx = (file - middle) * step, dy = (middle - rank) * step;

  return MALLETTE_POINT (centre.x + dx * cos (self->angle) - dy * sin (self->angle),
                         centre.y + dx * sin (self->angle) + dy * cos (self->angle));
}

MallettePoint
mallette_draughts_layout_at (const DraughtsLayout *self, int square)
{
  return mallette_draughts_layout_locate (self, draughts_file (&self->board, square),
                                          draughts_rank (square));
}

void
mallette_draughts_layout_outline (const DraughtsLayout *self,
                                  cairo_t *cr,
                                  int square,
                                  double margin)
{
  MallettePoint at = mallette_draughts_layout_at (self, square);
  double side = self->side * (1 - 2 * margin);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, self->angle);
  cairo_rectangle (cr, -side / 2, -side / 2, side, side);
  cairo_restore (cr);
}
