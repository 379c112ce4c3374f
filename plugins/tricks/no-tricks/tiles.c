#include "tiles.h"

#include "no-tricks.h"

void
no_tricks_paint_tile (cairo_t *cr, guint look)
{
  static const char *const pictures[NO_TRICKS_N_DEALS][2] = {
    { "no-tricks/heart", "no-tricks/minus" },  { "no-tricks/trick", "no-tricks/plus" },
    { "no-tricks/trick", "no-tricks/minus" },  { "no-tricks/queen", "no-tricks/minus" },
    { "no-tricks/king", "no-tricks/minus" },   { "no-tricks/finish", "no-tricks/plus" },
    { "no-tricks/finish", "no-tricks/minus" }, { "no-tricks/rows", "no-tricks/plus" },
  };

  mallette_draw_art (cr, "no-tricks/tile", MALLETTE_POINT (0, 0), 1, 0);
  for (guint i = 0; i < G_N_ELEMENTS (*pictures); i++)
    mallette_draw_art (cr, pictures[look % NO_TRICKS_N_DEALS][i], MALLETTE_POINT (0, 0), 1, 0);
}
