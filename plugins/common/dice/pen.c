#include "pen.h"

/* Glyphs are 10 high, and centred on the origin. */
#define GLYPH_HEIGHT 10.0
#define ADVANCE 7.4
#define SLANT (-0.11)

static const char *const glyphs[128] = {
  ['0'] = "M.3 -5C-3.6 -5 -3.6 5 -.1 5C3.4 5 3.6 -5 -.2 -4.8",
  ['1'] = "M-2.2 -2.2Q-.4 -3.2 .8 -5L.7 5",
  ['2'] = "M-2.5 -2.9C-2 -6 3 -5.6 2.4 -2C2 .4 -1 2.6 -2.7 4.9Q0 4.5 2.8 4.8",
  ['3'] = "M-2.3 -3.8C0 -6.2 3.4 -4.4 2 -1.9Q1.2 -.7 -.6 -.4C4.4 -.6 3 7.2 -2.7 4",
  ['4'] = "M.2 -5Q-1 -1.4 -3 2L3 1.8M1.4 -1.4L1.3 5",
  ['5'] = "M2.4 -4.9L-1.7 -4.8L-2.2 -.5C4.4 -3 3.8 7.4 -2.6 4.1",
  ['6'] = "M1.8 -4.9C-3.4 -4.4 -3.8 5 0 5C3.8 5 3.4 -3.2 -2.4 .8",
  ['7'] = "M-2.2 -4.7L2.4 -4.9Q.2 -.4 -.9 5M-1.2 .3L1.8 .2",
  ['8'] = "M0 -.6C-3.6 -2 -2.2 -5 .1 -5C2.6 -5 3.2 -2 0 -.6C-3.8 .8 -3 5 0 5C3 5 3.8 .8 0 -.6",
  ['9'] = "M2.4 -2C-2.6 3.6 -4.4 -4.8 0 -5C4 -5 3.4 6.8 -2.2 4.4",
  ['+'] = "M-2.4 .3L2.4 .2M0 -2.2L0 2.8",
  ['-'] = "M-2.3 .3L2.3 .2",
  ['x'] = "M-2 -1.8L2 2.4M2 -1.8L-2 2.4",
  ['='] = "M-2.3 -1.1L2.3 -1.2M-2.3 1.8L2.3 1.7",
};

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

    if (!glyphs[*c & 127])
      continue;

    cairo_save (self->cr);
    cairo_transform (self->cr, &place);
    cairo_rotate (self->cr, 0.05 * mallette_jitter (at.x, at.y));
    mallette_path (self->cr, glyphs[*c & 127]);
    cairo_restore (self->cr);
  }
  mallette_dice_pen_stroke (self, colour, 0.45 + 1.1 * scale, t);
}

/* Adds @path, given in a square from -1 to 1, stretched over @rect. */
static void
trace_over (cairo_t *cr, MalletteRect rect, const char *path)
{
  MallettePoint centre = mallette_rect_centre (rect);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, rect.width / 2, rect.height / 2);
  cairo_rotate (cr, 0.1 * mallette_jitter (centre.x, centre.y));
  mallette_path (cr, path);
  cairo_restore (cr);
}

void
mallette_dice_pen_strike (MalletteDicePen *self, MalletteRect rect, double t)
{
  trace_over (self->cr, rect, "M-.75 .5Q0 -.1 .78 -.48");
  mallette_dice_pen_stroke (self, MALLETTE_CRIMSON, CLAMP (0.08 * rect.height, 1.8, 4), t);
}

void
mallette_dice_pen_ring (MalletteDicePen *self, MalletteRect rect, guint32 colour, double t)
{
  trace_over (self->cr, rect, "M.3 -.82C-1.2 -1 -1.25 .88 0 .88C1.25 .88 1.2 -.95 -.2 -.9");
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
  static const MalletteShape pencil[] = {
    { "M0 0L16 1L58 -18L54 -26L12 -7Z", MALLETTE_INK, .opacity = 0.15 },
    { "M0 0L4 -14L14 -5Z", 0xf0d2a0, 0x6b4a25, 0.6 },
    { "M0 0L1.5 -5L5 -1.8Z", MALLETTE_TINT },
    { "M4 -14L37 -50L47 -41L14 -5Z", MALLETTE_TINT, MALLETTE_TINT_DARK, 0.8 },
    { "M8 -11L40 -46", 0, MALLETTE_TINT_LIGHT, 2 },
    { NULL },
  };
  static const MalletteShape chalk[] = { { "M-2 -3L20 -28L28 -21L5 3Z", 0xffffff, 0xbdb8a8, 1 },
                                         { NULL } };

  if (self->writing)
    mallette_draw_picture (self->cr, self->colour == MALLETTE_CHALK ? chalk : pencil, self->tip,
                           120, self->colour);
}
