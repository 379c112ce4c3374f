#include "pen.h"

/* Glyphs are 10 high, and centred on the origin. */
#define GLYPH_HEIGHT 10.0
#define ADVANCE 7.4
#define SLANT (-0.11)

/* These are no pictures, since the pen has to follow them. */
static void
trace_glyph (cairo_t *cr, char character)
{
  switch (character) {
  case '0':
    cairo_move_to (cr, 0.3, -5);
    cairo_curve_to (cr, -3.6, -5, -3.6, 5, -0.1, 5);
    cairo_curve_to (cr, 3.4, 5, 3.6, -5, -0.2, -4.8);
    break;
  case '1':
    cairo_move_to (cr, -2.2, -2.2);
    cairo_curve_to (cr, -1, -2.87, 0, -3.8, 0.8, -5);
    cairo_line_to (cr, 0.7, 5);
    break;
  case '2':
    cairo_move_to (cr, -2.5, -2.9);
    cairo_curve_to (cr, -2, -6, 3, -5.6, 2.4, -2);
    cairo_curve_to (cr, 2, 0.4, -1, 2.6, -2.7, 4.9);
    cairo_curve_to (cr, -0.9, 4.63, 0.93, 4.6, 2.8, 4.8);
    break;
  case '3':
    cairo_move_to (cr, -2.3, -3.8);
    cairo_curve_to (cr, 0, -6.2, 3.4, -4.4, 2, -1.9);
    cairo_curve_to (cr, 1.47, -1.1, 0.6, -0.6, -0.6, -0.4);
    cairo_curve_to (cr, 4.4, -0.6, 3, 7.2, -2.7, 4);
    break;
  case '4':
    cairo_move_to (cr, 0.2, -5);
    cairo_curve_to (cr, -0.6, -2.6, -1.67, -0.27, -3, 2);
    cairo_line_to (cr, 3, 1.8);
    cairo_move_to (cr, 1.4, -1.4);
    cairo_line_to (cr, 1.3, 5);
    break;
  case '5':
    cairo_move_to (cr, 2.4, -4.9);
    cairo_line_to (cr, -1.7, -4.8);
    cairo_line_to (cr, -2.2, -0.5);
    cairo_curve_to (cr, 4.4, -3, 3.8, 7.4, -2.6, 4.1);
    break;
  case '6':
    cairo_move_to (cr, 1.8, -4.9);
    cairo_curve_to (cr, -3.4, -4.4, -3.8, 5, 0, 5);
    cairo_curve_to (cr, 3.8, 5, 3.4, -3.2, -2.4, 0.8);
    break;
  case '7':
    cairo_move_to (cr, -2.2, -4.7);
    cairo_line_to (cr, 2.4, -4.9);
    cairo_curve_to (cr, 0.93, -1.9, -0.17, 1.4, -0.9, 5);
    cairo_move_to (cr, -1.2, 0.3);
    cairo_line_to (cr, 1.8, 0.2);
    break;
  case '8':
    cairo_move_to (cr, 0, -0.6);
    cairo_curve_to (cr, -3.6, -2, -2.2, -5, 0.1, -5);
    cairo_curve_to (cr, 2.6, -5, 3.2, -2, 0, -0.6);
    cairo_curve_to (cr, -3.8, 0.8, -3, 5, 0, 5);
    cairo_curve_to (cr, 3, 5, 3.8, 0.8, 0, -0.6);
    break;
  case '9':
    cairo_move_to (cr, 2.4, -2);
    cairo_curve_to (cr, -2.6, 3.6, -4.4, -4.8, 0, -5);
    cairo_curve_to (cr, 4, -5, 3.4, 6.8, -2.2, 4.4);
    break;
  case '+':
    cairo_move_to (cr, -2.4, 0.3);
    cairo_line_to (cr, 2.4, 0.2);
    cairo_move_to (cr, 0, -2.2);
    cairo_line_to (cr, 0, 2.8);
    break;
  case '-':
    cairo_move_to (cr, -2.3, 0.3);
    cairo_line_to (cr, 2.3, 0.2);
    break;
  case 'x':
    cairo_move_to (cr, -2, -1.8);
    cairo_line_to (cr, 2, 2.4);
    cairo_move_to (cr, 2, -1.8);
    cairo_line_to (cr, -2, 2.4);
    break;
  case '=':
    cairo_move_to (cr, -2.3, -1.1);
    cairo_line_to (cr, 2.3, -1.2);
    cairo_move_to (cr, -2.3, 1.8);
    cairo_line_to (cr, 2.3, 1.7);
    break;
  default:
    break;
  }
}

/* Follows @path for at most @length, drawing it if @self is given, and returns the way gone. */
static double
follow (const cairo_path_t *path, double length, MalletteDicePen *self)
{
  MallettePoint at = { 0, 0 };
  double gone = 0;

  for (int i = 0; i < path->num_data && gone < length; i += path->data[i].header.length) {
    gboolean draws = path->data[i].header.type == CAIRO_PATH_LINE_TO;
    double dx, dy, step, share;

    if (path->data[i].header.type == CAIRO_PATH_CLOSE_PATH)
      continue;

    dx = path->data[i + 1].point.x - at.x;
    dy = path->data[i + 1].point.y - at.y;
    step = draws ? hypot (dx, dy) : 0;
    share = gone + step > length ? (length - gone) / step : 1;
    at = MALLETTE_POINT (at.x + share * dx, at.y + share * dy);
    gone += step;
    if (self) {
      (draws ? cairo_line_to : cairo_move_to) (self->cr, at.x, at.y);
      self->tip = at;
    }
  }

  return gone;
}

void
mallette_dice_pen_stroke (MalletteDicePen *self, guint32 colour, double width, double t)
{
  if (t <= 0 || !mallette_is_painting (self->cr)) {
    cairo_new_path (self->cr);
    return;
  }

  if (t < 1) {
    cairo_path_t *path = cairo_copy_path_flat (self->cr);

    cairo_new_path (self->cr);
    follow (path, t * follow (path, INFINITY, NULL), self);
    cairo_path_destroy (path);
    self->writing = TRUE;
    self->colour = colour;
  }

  mallette_stroke (self->cr, colour, 0.93, width);
}

static double
measure (char character)
{
  return character == ' ' ? 0.35 * ADVANCE : ADVANCE;
}

void
mallette_dice_pen_write (MalletteDicePen *self,
                         MalletteRect rect,
                         guint32 colour,
                         double t,
                         const char *format,
                         ...)
{
  MallettePoint at = mallette_rect_centre (rect);
  double width = 0, scale;
  char text[48];
  va_list args;

  if (t <= 0 || !mallette_is_painting (self->cr))
    return;

  va_start (args, format);
  g_vsnprintf (text, sizeof text, format, args);
  va_end (args);

  for (const char *c = text; *c; c++)
    width += measure (*c);
  scale = MIN (0.6 * rect.height / GLYPH_HEIGHT, 0.9 * rect.width / MAX (width, ADVANCE));
  if (scale <= 0)
    return;

  at.x -= scale * width / 2;
  for (const char *c = text; *c; at.x += scale * measure (*c++)) {
    cairo_matrix_t place = { scale, 0, SLANT * scale, scale, at.x + scale * ADVANCE / 2, at.y };

    cairo_save (self->cr);
    cairo_transform (self->cr, &place);
    cairo_rotate (self->cr, 0.05 * mallette_jitter (at.x, at.y));
    trace_glyph (self->cr, *c);
    cairo_restore (self->cr);
  }
  mallette_dice_pen_stroke (self, colour, 0.45 + 1.1 * scale, t);
}

/* Adds the curves through @p, given in a square from -1 to 1, stretched over @rect. */
static void
trace_over (cairo_t *cr, MalletteRect rect, const MallettePoint *p, int n_points)
{
  MallettePoint centre = mallette_rect_centre (rect);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, rect.width / 2, rect.height / 2);
  cairo_rotate (cr, 0.1 * mallette_jitter (centre.x, centre.y));
  cairo_move_to (cr, p[0].x, p[0].y);
  for (int i = 1; i < n_points; i += 3)
    cairo_curve_to (cr, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
  cairo_restore (cr);
}

void
mallette_dice_pen_strike (MalletteDicePen *self, MalletteRect rect, double t)
{
  static const MallettePoint stroke[] = {
    { -0.75, 0.5 }, { -0.25, 0.1 }, { 0.26, -0.227 }, { 0.78, -0.48 }
  };

  trace_over (self->cr, rect, stroke, G_N_ELEMENTS (stroke));
  mallette_dice_pen_stroke (self, MALLETTE_CRIMSON, CLAMP (0.08 * rect.height, 1.8, 4), t);
}

void
mallette_dice_pen_ring (MalletteDicePen *self, MalletteRect rect, guint32 colour, double t)
{
  static const MallettePoint loop[] = { { 0.3, -0.82 }, { -1.2, -1 },   { -1.25, 0.88 },
                                        { 0, 0.88 },    { 1.25, 0.88 }, { 1.2, -0.95 },
                                        { -0.2, -0.9 } };

  trace_over (self->cr, rect, loop, G_N_ELEMENTS (loop));
  mallette_dice_pen_stroke (self, colour, CLAMP (0.05 * rect.height, 1.5, 3), t);
}

void
mallette_dice_pen_tally (MalletteDicePen *self, MalletteRect rect, int count, double t)
{
  double stride = MIN (0.32 * rect.height, rect.width / MAX (count, 1));
  double left = rect.x + (rect.width - (count - 1) * stride) / 2, bottom = rect.y + rect.height;

  for (int i = 0; i < count; i++) {
    double x = left + i * stride;

    if (i % 5 == 4)
      mallette_line (self->cr, MALLETTE_POINT (x - 4.4 * stride, bottom - 2),
                     MALLETTE_POINT (x - 0.5 * stride, rect.y + 2));
    else
      mallette_line (self->cr, MALLETTE_POINT (x + 0.7, rect.y), MALLETTE_POINT (x - 0.7, bottom));
    mallette_dice_pen_stroke (self, MALLETTE_DICE_GREEN_INK, 1.6, i == count - 1 ? t : 1);
  }
}

void
mallette_dice_pen_show (const MalletteDicePen *self)
{
  if (self->writing)
    mallette_draw_art (self->cr, self->colour == MALLETTE_CHALK ? "dice/chalk" : "dice/pencil",
                       self->tip, 120, self->colour);
}
