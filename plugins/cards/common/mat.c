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
mallette_cards_draw_in_nook (MalletteScene *scene,
                             int side,
                             const MalletteShape *picture,
                             double size)
{
  MallettePoint centre;

  if (mallette_cards_find_nook (scene, side, &centre))
    mallette_draw_picture (scene->cr, picture, centre, size, 0);
}

void
mallette_cards_draw_tilted (cairo_t *cr,
                            const MalletteShape *picture,
                            MallettePoint centre,
                            double size,
                            double angle,
                            guint32 tint)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, angle);
  mallette_draw_picture (cr, picture, MALLETTE_POINT (0, 0), size, tint);
  cairo_restore (cr);
}

void
mallette_cards_trace_pattern (cairo_t *cr,
                              MalletteRect area,
                              const char *motif,
                              double pitch,
                              double disorder)
{
  for (int row = 0; row * pitch / 2 < area.height + pitch / 2; row++) {
    for (int column = 0; column * pitch < area.width + pitch / 2; column++) {
      cairo_save (cr);
      cairo_translate (cr, area.x + (column + row % 2 / 2.0) * pitch, area.y + row * pitch / 2);
      cairo_translate (cr, 0.06 * disorder * pitch * mallette_jitter (row, column + 100),
                       0.06 * disorder * pitch * mallette_jitter (row + 100, column));
      cairo_rotate (cr, disorder * mallette_jitter (row, column));
      mallette_path (cr, motif);
      cairo_restore (cr);
    }
  }
}

void
mallette_cards_trace_rays (cairo_t *cr, MallettePoint centre, double radius, int count)
{
  for (int i = 0; i < count; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, (2 * i - 0.5) * G_PI / count,
               (2 * i + 0.5) * G_PI / count);
    cairo_close_path (cr);
  }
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
