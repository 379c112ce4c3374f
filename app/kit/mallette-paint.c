#include "mallette-paint.h"

#include "core/mallette-random.h"

#define SHADOW_LAYERS 7

static double
channel (guint32 colour, int shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

void
mallette_add_stop (cairo_pattern_t *pattern, double offset, guint32 colour, double opacity)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, channel (colour, 16), channel (colour, 8),
                                     channel (colour, 0), opacity);
}

static void
take_source (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

MalletteRect
mallette_rect_cell (MalletteRect rect, int n_columns, int n_rows, int column, int row)
{
  double width = rect.width / n_columns, height = rect.height / n_rows;

  return MALLETTE_RECT (rect.x + column * width, rect.y + row * height, width, height);
}

MalletteRect
mallette_rect_crop (MalletteRect rect, double left, double top, double right, double bottom)
{
  return MALLETTE_RECT (rect.x + left * rect.width, rect.y + top * rect.height,
                        (right - left) * rect.width, (bottom - top) * rect.height);
}

double
mallette_jitter (guint first, guint second)
{
  return (mallette_mix (((guint64) first << 32 | second) + 1) >> 11) * 0x1p-52 - 1;
}

guint32
mallette_blend (guint32 from, guint32 to, double t)
{
  guint32 colour = 0;

  for (int shift = 0; shift < 24; shift += 8)
    colour |= (guint32) lround (
                255 * mallette_lerp (channel (from, shift), channel (to, shift), CLAMP (t, 0, 1)))
              << shift;

  return colour;
}

guint32
mallette_shade (guint32 colour, double amount)
{
  return mallette_blend (colour, amount > 0 ? 0xffffff : 0, fabs (amount));
}

guint32
mallette_contrast (guint32 colour)
{
  double brightness = 0.3 * channel (colour, 16) + 0.59 * channel (colour, 8) +
                      0.11 * channel (colour, 0);

  return brightness > 0.62 ? MALLETTE_INK : 0xffffff;
}

gboolean
mallette_is_painting (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  return cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE ||
         cairo_image_surface_get_width (surface) > 0;
}

void
mallette_set_colour (cairo_t *cr, guint32 colour, double opacity)
{
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0),
                         opacity);
}

void
mallette_set_gradient (cairo_t *cr,
                       MallettePoint from,
                       guint32 from_colour,
                       MallettePoint to,
                       guint32 to_colour)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);

  mallette_add_stop (pattern, 0, from_colour, 1);
  mallette_add_stop (pattern, 1, to_colour, 1);
  take_source (cr, pattern);
}

void
mallette_set_sphere (cairo_t *cr, MallettePoint centre, double radius, guint32 colour)
{
  cairo_pattern_t *pattern = cairo_pattern_create_radial (
    centre.x - 0.35 * radius, centre.y - 0.42 * radius, 0.04 * radius, centre.x - 0.1 * radius,
    centre.y - 0.1 * radius, 1.15 * radius);

  mallette_add_stop (pattern, 0, mallette_shade (colour, 0.7), 1);
  mallette_add_stop (pattern, 0.3, mallette_shade (colour, 0.12), 1);
  mallette_add_stop (pattern, 0.65, colour, 1);
  mallette_add_stop (pattern, 1, mallette_shade (colour, -0.42), 1);
  take_source (cr, pattern);
}

void
mallette_circle (cairo_t *cr, MallettePoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
mallette_ellipse (cairo_t *cr, MallettePoint centre, double radius_x, double radius_y)
{
  if (radius_x <= 0 || radius_y <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius_x, radius_y);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 1);
  cairo_restore (cr);
}

void
mallette_rounded (cairo_t *cr, MalletteRect rect, double radius)
{
  double r = MAX (MIN (radius, MIN (rect.width, rect.height) / 2), 0);
  double right = rect.x + rect.width - r, bottom = rect.y + rect.height - r;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, bottom, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
mallette_line (cairo_t *cr, MallettePoint from, MallettePoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
mallette_fill (cairo_t *cr, guint32 colour, double opacity)
{
  mallette_set_colour (cr, colour, opacity);
  cairo_fill (cr);
}

void
mallette_stroke (cairo_t *cr, guint32 colour, double opacity, double width)
{
  mallette_set_colour (cr, colour, opacity);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
mallette_fill_lit (cairo_t *cr, guint32 colour)
{
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  mallette_set_gradient (cr, MALLETTE_POINT (0, top), mallette_shade (colour, 0.12),
                         MALLETTE_POINT (0, bottom), mallette_shade (colour, -0.1));
  cairo_fill_preserve (cr);
}

void
mallette_draw_shadow (cairo_t *cr, MalletteRect rect, double radius, double height)
{
  rect.y += 0.55 * height;

  for (int i = 0; i < SHADOW_LAYERS; i++) {
    double spread = height * (1.3 * i / (SHADOW_LAYERS - 1) - 0.3);

    mallette_rounded (cr, mallette_rect_inset (rect, -spread), radius + spread);
    mallette_fill (cr, 0, 0.085 - 0.0095 * i);
  }
}

void
mallette_draw_round_shadow (cairo_t *cr, MallettePoint centre, double radius_x, double radius_y)
{
  cairo_pattern_t *pattern;

  if (radius_x <= 0 || radius_y <= 0)
    return;

  pattern = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);
  mallette_add_stop (pattern, 0.55, 0, 0.42);
  mallette_add_stop (pattern, 0.8, 0, 0.2);
  mallette_add_stop (pattern, 1, 0, 0);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius_x, radius_y);
  take_source (cr, pattern);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mallette_draw_arrow (cairo_t *cr,
                     MallettePoint from,
                     MallettePoint to,
                     double width,
                     guint32 colour,
                     double opacity)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double neck = MAX (length - 2.4 * width, 0);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, width / 2, G_PI_2, 3 * G_PI_2);
  cairo_line_to (cr, neck, -width / 2);
  cairo_line_to (cr, neck, -1.5 * width);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, neck, 1.5 * width);
  cairo_line_to (cr, neck, width / 2);
  mallette_fill (cr, colour, opacity);
  cairo_restore (cr);
}
