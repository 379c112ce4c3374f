#include "scenery.h"

#define CREST_STRIDE 6
#define AREA_OF_A_STAR 1500
#define AREA_OF_A_TUFT 1700
#define WAVE_LENGTH 26

const MalletteShape mallette_dice_cloud[] = {
  { "M-38 18C-56 16 -52 -6 -33 -4C-34 -24 -6 -32 3 -15C14 -27 36 -18 32 -2C53 -5 55 18 37 18Z",
    0xffffff, .opacity = 0.95 },
  { "M-47 13Q-30 15 -22 8Q-10 16 4 9Q16 15 27 9Q36 15 47 12Q44 18 37 18H-38Q-44 17 -47 13Z",
    0xb9d3ee, .opacity = 0.5 },
  { NULL },
};

const MalletteShape mallette_dice_tree[] = {
  { "E0 48 24 4", MALLETTE_INK, .opacity = 0.16 },
  { "M-7 49Q-3 30 -5 8H5Q3 30 8 49Z", 0x7a4c2a },
  { "O-21 2 20O21 3 20O0 -24 24O-17 -14 19O18 -13 19O0 4 20", MALLETTE_TINT },
  { "O-10 -28 11O-24 -8 8O8 -12 7", MALLETTE_TINT_LIGHT, .opacity = 0.35 },
  { "M-36 14Q-20 28 -8 20Q0 27 10 20Q26 27 38 12Q22 17 10 11Q0 18 -10 11Q-22 18 -36 14Z",
    MALLETTE_TINT_DARK, .opacity = 0.4 },
  { NULL },
};

const MalletteShape mallette_dice_fir[] = {
  { "R-4 34 8 16 1", 0x5f3a22 },
  { "M0 -50L17 -20H9L25 8H14L33 38H-33L-14 8H-25L-9 -20H-17Z", MALLETTE_TINT },
  { "M0 -50L17 -20H9L25 8H14L33 38H0Z", MALLETTE_TINT_DARK, .opacity = 0.4 },
  { NULL },
};

const MalletteShape mallette_dice_flower[] = {
  { "M0 50V0", 0, 0x2f7a34, 6 },
  { "M0 42Q-4 20 -26 22Q-22 42 0 42ZM0 36Q4 16 26 16Q22 36 0 36Z", 0x3f9a40 },
  { "O0 -34 14O18 -21 14O11 0 14O-11 0 14O-18 -21 14", MALLETTE_TINT },
  { "O0 -15 10", 0xf7b92b },
  { NULL },
};

const MalletteShape mallette_dice_star[] = {
  { "M0 -46L13 -16L46 -13L21 9L29 41L0 24L-29 41L-21 9L-46 -13L-13 -16Z", MALLETTE_TINT,
    MALLETTE_TINT_LIGHT, 4 },
  { NULL },
};

MalletteRect
mallette_dice_crop (MalletteRect rect, double left, double top, double right, double bottom)
{
  return MALLETTE_RECT (rect.x + left * rect.width, rect.y + top * rect.height,
                        (right - left) * rect.width, (bottom - top) * rect.height);
}

void
mallette_dice_draw_stretched (cairo_t *cr,
                              const MalletteShape *shapes,
                              MalletteRect rect,
                              guint32 tint)
{
  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_scale (cr, 1, rect.height / rect.width);
  mallette_draw_picture (cr, shapes, MALLETTE_POINT (0, 0), rect.width, tint);
  cairo_restore (cr);
}

void
mallette_dice_draw_turned (cairo_t *cr,
                           const MalletteShape *shapes,
                           MallettePoint at,
                           double size,
                           double angle,
                           guint32 tint)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  mallette_draw_picture (cr, shapes, MALLETTE_POINT (0, 0), size, tint);
  cairo_restore (cr);
}

/* Number @index of @count points, evenly across @rect and at any height in it. */
static MallettePoint
spread (MalletteRect rect, int index, int count, guint seed)
{
  return mallette_rect_at (rect, (index + 0.5 + 0.4 * mallette_jitter (index, seed)) / count,
                           0.5 + 0.5 * mallette_jitter (seed + 1, index));
}

void
mallette_dice_scatter (cairo_t *cr,
                       const MalletteShape *shapes,
                       MalletteRect rect,
                       int count,
                       double size,
                       guint32 tint)
{
  for (int i = 0; i < count; i++)
    mallette_draw_picture (cr, shapes, spread (rect, i, count, tint + count),
                           (i % 2 ? -size : size) * (1 + 0.25 * mallette_jitter (i, count)),
                           mallette_shade (tint, 0.1 * mallette_jitter (count, i)));
}

void
mallette_dice_draw_wash (cairo_t *cr, MalletteRect rect, guint32 top, guint32 bottom)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), top, mallette_rect_at (rect, 0, 1),
                         bottom);
  cairo_fill (cr);
}

void
mallette_dice_draw_glow (cairo_t *cr,
                         MallettePoint at,
                         double radius,
                         guint32 colour,
                         double opacity)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);

  for (int i = 0; i <= 4; i++)
    cairo_pattern_add_color_stop_rgba (light, i / 4.0, (colour >> 16) / 255.0,
                                       (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0,
                                       opacity * (1 - mallette_ease (i / 4.0)));
  cairo_set_source (cr, light);
  cairo_pattern_destroy (light);
  mallette_circle (cr, at, radius);
  cairo_fill (cr);
}

void
mallette_dice_draw_sun (cairo_t *cr, MallettePoint at, double radius, guint32 colour)
{
  mallette_dice_draw_glow (cr, at, 3.2 * radius, colour, 0.6);
  mallette_circle (cr, at, radius);
  mallette_fill (cr, mallette_shade (colour, 0.3), 1);
}

void
mallette_dice_draw_stars (cairo_t *cr, MalletteRect rect)
{
  int count = rect.width * rect.height / AREA_OF_A_STAR;

  for (int i = 0; i < count; i++) {
    MallettePoint at = spread (rect, i, count, 5);
    double size = 1 + 0.5 * mallette_jitter (i, 3);

    if (i % 9 == 0) {
      mallette_draw_picture (cr, mallette_dice_star, at, 8 * size, 0xffe9a8);
    } else {
      mallette_circle (cr, at, size);
      mallette_fill (cr, 0xffffff, 0.5 * size);
    }
  }
}

void
mallette_dice_draw_hills (cairo_t *cr, MalletteRect rect, double swell, guint32 colour)
{
  double phase = 6 * mallette_jitter (colour, (int) rect.y);

  cairo_move_to (cr, rect.x, rect.y + rect.height);
  for (int x = 0; x < rect.width + CREST_STRIDE; x += CREST_STRIDE)
    cairo_line_to (cr, rect.x + x,
                   rect.y + swell * (0.7 * sin (x / 83.0 + phase) + 0.3 * sin (x / 37.0 - phase)));
  cairo_line_to (cr, rect.x + rect.width + CREST_STRIDE, rect.y + rect.height);
  mallette_set_gradient (cr, MALLETTE_POINT (0, rect.y - swell), mallette_shade (colour, 0.14),
                         mallette_rect_at (MALLETTE_RECT (0, rect.y, 0, rect.height), 0, 1),
                         mallette_shade (colour, -0.2));
  cairo_fill (cr);
}

void
mallette_dice_draw_meadow (cairo_t *cr, MalletteRect rect, double swell)
{
  static const MalletteShape tuft[] = {
    { "M-20 40Q-24 0 -46 -14Q-14 -6 -8 20Q-10 -20 4 -46Q12 -14 8 20Q20 -6 46 -10Q24 6 20 40Z",
      MALLETTE_TINT, .opacity = 0.55 },
    { NULL },
  };
  MalletteRect bed = { rect.x, rect.y + swell + 6, rect.width, rect.height - swell - 6 };
  int count = bed.width * bed.height / AREA_OF_A_TUFT;

  mallette_dice_draw_hills (cr, rect, swell, MALLETTE_DICE_GRASS);
  mallette_dice_scatter (cr, tuft, bed, count, 11, 0x3f8a34);
  mallette_dice_scatter (cr, mallette_dice_flower, bed, count / 5, 12, 0xffffff);
  mallette_dice_scatter (cr, mallette_dice_flower, bed, count / 9, 12, 0xf06a7a);
}

void
mallette_dice_draw_sea (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  int n_rows = rect.height / 19;

  for (int row = 0; row < n_rows; row++) {
    double y = rect.y + row * rect.height / n_rows;

    cairo_move_to (cr, rect.x - WAVE_LENGTH * (1 + row % 2 / 2.0), y);
    for (int i = 0; i < rect.width / WAVE_LENGTH + 2; i++)
      cairo_rel_curve_to (cr, 0.25 * WAVE_LENGTH, 6, 0.75 * WAVE_LENGTH, 6, WAVE_LENGTH, 0);
    cairo_rel_line_to (cr, 0, 30);
    cairo_line_to (cr, rect.x - 2 * WAVE_LENGTH, y + 30);
    mallette_set_colour (cr, mallette_shade (colour, 0.12 - 0.45 * row / n_rows), 1);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, 0xffffff, row ? 0.14 : 0.8, 1.5);
  }
}

void
mallette_dice_draw_boards (cairo_t *cr, MalletteRect rect, double breadth, guint32 colour)
{
  int count = MAX (lround (rect.height / breadth), 1);

  for (int i = 0; i < count; i++) {
    MalletteRect board = mallette_rect_cell (rect, 1, count, 0, i);

    mallette_draw_wood (cr, board, 0, mallette_shade (colour, 0.07 * mallette_jitter (i, 7)));
    cairo_rectangle (cr, board.x, board.y, board.width, 1.5);
    mallette_fill (cr, 0, 0.4);
    cairo_rectangle (cr, board.x, board.y + 1.5, board.width, 1);
    mallette_fill (cr, 0xffffff, 0.14);
  }
}

void
mallette_dice_draw_stripes (cairo_t *cr,
                            MalletteRect rect,
                            double breadth,
                            guint32 colour,
                            double opacity)
{
  for (int i = 0; i * breadth < rect.width; i += 2)
    cairo_rectangle (cr, rect.x + i * breadth, rect.y, MIN (breadth, rect.width - i * breadth),
                     rect.height);
  mallette_fill (cr, colour, opacity);
}

void
mallette_dice_draw_bunting (cairo_t *cr, MalletteRect rect, int count)
{
  static const guint32 colours[] = { 0xe8483f, 0xffd257, 0x3f9fe0, 0xffffff, 0x4fba68 };
  static const MalletteShape pennant[] = { { "M-50 0H50L0 95Z", MALLETTE_TINT }, { NULL } };

  for (int i = 0; i < count; i++) {
    double along = (i + 0.5) / count;

    mallette_dice_draw_turned (cr, pennant, mallette_rect_at (rect, along, 4 * along * (1 - along)),
                               0.82 * rect.width / count,
                               atan (4 * (1 - 2 * along) * rect.height / rect.width),
                               colours[i % G_N_ELEMENTS (colours)]);
  }

  cairo_move_to (cr, rect.x, rect.y);
  cairo_rel_curve_to (cr, rect.width / 3, 4 * rect.height / 3, 2 * rect.width / 3,
                      4 * rect.height / 3, rect.width, 0);
  mallette_stroke (cr, MALLETTE_CREAM, 0.9, 1.3);
}
