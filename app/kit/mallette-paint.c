#include "mallette-paint.h"

#include <string.h>

#include "core/mallette-random.h"

#define SHADOW_LAYERS 7

static double
channel (guint32 colour, int shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

static void
add_stop (cairo_pattern_t *pattern, double offset, guint32 colour, double opacity)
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

  add_stop (pattern, 0, from_colour, 1);
  add_stop (pattern, 1, to_colour, 1);
  take_source (cr, pattern);
}

void
mallette_set_sphere (cairo_t *cr, MallettePoint centre, double radius, guint32 colour)
{
  cairo_pattern_t *pattern = cairo_pattern_create_radial (
    centre.x - 0.35 * radius, centre.y - 0.42 * radius, 0.04 * radius, centre.x - 0.1 * radius,
    centre.y - 0.1 * radius, 1.15 * radius);

  add_stop (pattern, 0, mallette_shade (colour, 0.7), 1);
  add_stop (pattern, 0.3, mallette_shade (colour, 0.12), 1);
  add_stop (pattern, 0.65, colour, 1);
  add_stop (pattern, 1, mallette_shade (colour, -0.42), 1);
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

typedef struct
{
  MallettePoint at;
  MallettePoint start;
  MallettePoint control; /* the last control point, which S mirrors */
} Pen;

/* Runs one command of path data, whose numbers are in @v. */
static void
run_path_command (cairo_t *cr, Pen *pen, char command, double *v)
{
  MallettePoint from = pen->at, base = g_ascii_islower (command) ? from : MALLETTE_POINT (0, 0);
  MallettePoint p[3];

  for (int i = 0; i < 3; i++)
    p[i] = MALLETTE_POINT (base.x + v[2 * i], base.y + v[2 * i + 1]);

  switch (g_ascii_toupper (command)) {
  case 'M':
    pen->control = pen->start = pen->at = p[0];
    cairo_move_to (cr, p[0].x, p[0].y);
    break;
  case 'H':
  case 'V':
  case 'L':
    if (g_ascii_toupper (command) != 'L')
      p[0] = g_ascii_toupper (command) == 'H' ? MALLETTE_POINT (p[0].x, from.y)
                                              : MALLETTE_POINT (from.x, base.y + v[0]);
    pen->control = pen->at = p[0];
    cairo_line_to (cr, p[0].x, p[0].y);
    break;
  case 'C':
    cairo_curve_to (cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
    *pen = (Pen){ p[2], pen->start, p[1] };
    break;
  case 'S':
    cairo_curve_to (cr, 2 * from.x - pen->control.x, 2 * from.y - pen->control.y, p[0].x, p[0].y,
                    p[1].x, p[1].y);
    *pen = (Pen){ p[1], pen->start, p[0] };
    break;
  case 'Q':
    cairo_curve_to (cr, (from.x + 2 * p[0].x) / 3, (from.y + 2 * p[0].y) / 3,
                    (p[1].x + 2 * p[0].x) / 3, (p[1].y + 2 * p[0].y) / 3, p[1].x, p[1].y);
    pen->control = pen->at = p[1];
    break;
  case 'O':
    mallette_circle (cr, p[0], v[2]);
    break;
  case 'E':
    mallette_ellipse (cr, p[0], v[2], v[3]);
    break;
  case 'R':
    mallette_rounded (cr, MALLETTE_RECT (p[0].x, p[0].y, v[2], v[3]), v[4]);
    break;
  default:
    cairo_close_path (cr);
    pen->control = pen->at = pen->start;
  }
}

/* Plain decimals only: in "4E5", E is a command and not an exponent. */
static gboolean
read_number (const char **text, double *number)
{
  const char *p = *text + (**text == '-' || **text == '+');
  const char *first = p;
  double unit = 1;

  for (*number = 0; g_ascii_isdigit (*p); p++)
    *number = 10 * *number + (*p - '0');
  if (*p == '.') {
    for (p++; g_ascii_isdigit (*p); p++) {
      unit /= 10;
      *number += unit * (*p - '0');
    }
  }

  if (**text == '-')
    *number = -*number;
  *text = p;

  return p > first;
}

void
mallette_path (cairo_t *cr, const char *data)
{
  static const char commands[] = "MLHVCSQOERZ";
  static const int n_numbers[] = { 2, 2, 1, 1, 6, 4, 4, 3, 4, 5, 0 };
  const char *p = data;
  char command = 'M';
  Pen pen = { 0 };

  while (*(p += strspn (p, " ,"))) {
    double v[6] = { 0 };
    const char *known;

    if (g_ascii_isalpha (*p))
      command = *p++;
    known = strchr (commands, g_ascii_toupper (command));
    if (!known)
      g_error ("Unknown command '%c' in path \"%s\"", command, data);

    for (int i = 0; i < n_numbers[known - commands]; i++) {
      p += strspn (p, " ,");
      if (!read_number (&p, &v[i]))
        g_error ("A number is missing after '%c' in path \"%s\"", command, data);
    }

    run_path_command (cr, &pen, command, v);
    if (strchr ("MmZz", command))
      command = g_ascii_islower (command) ? 'l' : 'L';
  }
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
  add_stop (pattern, 0.55, 0, 0.42);
  add_stop (pattern, 0.8, 0, 0.2);
  add_stop (pattern, 1, 0, 0);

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

static guint32
resolve_tint (guint32 colour, guint32 tint)
{
  switch (colour) {
  case MALLETTE_TINT:
    return tint;
  case MALLETTE_TINT_DARK:
    return mallette_shade (tint, -0.4);
  case MALLETTE_TINT_LIGHT:
    return mallette_shade (tint, 0.45);
  default:
    return colour;
  }
}

void
mallette_draw_picture (cairo_t *cr,
                       const MalletteShape *shapes,
                       MallettePoint centre,
                       double size,
                       guint32 tint)
{
  if (size == 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / 100, fabs (size) / 100);

  for (const MalletteShape *shape = shapes; shape->path; shape++) {
    cairo_new_path (cr);
    mallette_path (cr, shape->path);

    if (shape->fill && shape->opacity) {
      mallette_set_colour (cr, resolve_tint (shape->fill, tint), shape->opacity);
      cairo_fill_preserve (cr);
    } else if (shape->fill) {
      mallette_fill_lit (cr, resolve_tint (shape->fill, tint));
    }

    if (shape->stroke)
      mallette_stroke (cr, resolve_tint (shape->stroke, tint), shape->opacity ? shape->opacity : 1,
                       shape->width ? shape->width : 2);
  }

  cairo_new_path (cr);
  cairo_restore (cr);
}
