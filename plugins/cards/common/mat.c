#include "mat.h"

#define BINDING 5
#define NOOK_X 84
#define NOOK_Y 284
#define MOST_SEATS_WITH_NOOKS 6

void
mallette_cards_draw_mat (MalletteScene *scene, guint32 colour, MalletteCardsPrintFunc print)
{
  MalletteRect field = mallette_rect_inset (MALLETTE_RECT (0, 0, scene->width, scene->height),
                                            BINDING + !scene->tall);
  double radius = scene->tall ? 8 : 17;

  mallette_scene_plain_mat (scene, colour);
  cairo_save (scene->cr);
  mallette_rounded (scene->cr, field, radius);
  cairo_clip (scene->cr);
  print (scene, field);
  cairo_restore (scene->cr);
  mallette_draw_recess (scene->cr, field, radius, 8);
}

gboolean
mallette_cards_find_nook (MalletteScene *scene, int side, MallettePoint *centre)
{
  *centre = MALLETTE_POINT (side < 0 ? NOOK_X : scene->width - NOOK_X, NOOK_Y);

  return !scene->tall && scene->n_seats <= MOST_SEATS_WITH_NOOKS;
}

void
mallette_cards_draw_in_nook (MalletteScene *scene, int side, const char *picture, double size)
{
  MallettePoint centre;

  if (mallette_cards_find_nook (scene, side, &centre))
    mallette_draw_art (scene->cr, picture, centre, size, 0);
}

void
mallette_cards_stitch (cairo_t *cr, guint32 colour, double width, double dash, double gap)
{
  const double dashes[] = { dash, gap };

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  mallette_stroke (cr, colour, 1, width);
  cairo_restore (cr);
}
