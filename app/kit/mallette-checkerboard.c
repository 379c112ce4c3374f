#include "mallette-checkerboard.h"

#include "mallette-labels.h"
#include "mallette-materials.h"

static double
get_frame (const MalletteCheckerboard *self)
{
  return self->area.width * 0.042;
}

MalletteRect
mallette_checkerboard_get_square (const MalletteCheckerboard *self, int file, int rank)
{
  int n = self->n_squares;

  return mallette_rect_cell (mallette_rect_inset (self->area, get_frame (self)), n, n,
                             self->flipped ? n - 1 - file : file,
                             self->flipped ? rank : n - 1 - rank);
}

void
mallette_checkerboard_draw (const MalletteCheckerboard *self, cairo_t *cr)
{
  double frame = get_frame (self);
  const MalletteTextStyle *style = MALLETTE_STYLE (0.68 * frame, MALLETTE_MAPLE, .bold = TRUE);
  MalletteRect field = mallette_rect_inset (self->area, frame);

  mallette_draw_plank (cr, self->area, frame / 3, MALLETTE_WALNUT);
  mallette_draw_wood (cr, field, 0, self->light ? self->light : 0xf0d7a8);

  for (int i = 0; i < self->n_squares; i++) {
    MallettePoint diagonal = mallette_rect_centre (mallette_checkerboard_get_square (self, i, i));

    for (int rank = (i + self->a1_is_light) % 2; rank < self->n_squares; rank += 2)
      mallette_draw_wood (cr, mallette_checkerboard_get_square (self, i, rank), 0,
                          self->dark ? self->dark : 0xa96f42);

    mallette_draw_text (cr, MALLETTE_POINT (diagonal.x, field.y + field.height + frame / 2), style,
                        "%c", 'a' + i);
    mallette_draw_text (cr, MALLETTE_POINT (field.x - frame / 2, diagonal.y), style, "%d", i + 1);
  }

  mallette_draw_recess (cr, field, 0, 2.5);
}
