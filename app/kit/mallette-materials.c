#include "mallette-materials.h"

#define SPECKLE_SIZE 128
#define LIGHT_SIZE 48
#define RING_GAP 2.6
#define BAND_GAP 18.2
#define RING_STEPS 6
#define MAX_WAVE 6
/* The grain changes slowly along a board, and is worked out only this often. */
#define WAVE_STRIDE 4.0
#define SLATE 0x2f3a3d

/* A tile of light and dark specks, which gives cloth and paper their tooth. */
static cairo_surface_t *
get_speckle (void)
{
  static GPrivate thread_tile = G_PRIVATE_INIT ((GDestroyNotify) cairo_surface_destroy);
  cairo_surface_t *tile = g_private_get (&thread_tile);
  guint32 *pixels;

  if (tile)
    return tile;

  tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SPECKLE_SIZE, SPECKLE_SIZE);
  g_private_set (&thread_tile, tile);
  pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (tile);
  for (int i = 0; i < SPECKLE_SIZE * SPECKLE_SIZE; i++) {
    double value = mallette_jitter (i, 0);
    guint32 alpha = 255 * fabs (value);

    pixels[i] = value > 0 ? alpha / 2 * 0x01010101 : alpha << 24;
  }
  cairo_surface_mark_dirty (tile);

  return tile;
}

/* Speckles the clip, a speck to a pixel whatever the scale. */
static void
paint_speckle (cairo_t *cr, double opacity)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, get_speckle (), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static void
save_and_clip (cairo_t *cr, MalletteRect rect, double radius)
{
  cairo_save (cr);
  mallette_rounded (cr, rect, radius);
  cairo_clip (cr);
}

/* Paints the clip with @image, whose pixels measure @width × @height, and frees it. */
static void
paint_stretched (cairo_t *cr, cairo_surface_t *image, double width, double height)
{
  cairo_scale (cr, width, height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

/* Cloth under a lamp. A radial gradient is slow over a whole window, and this one is smooth enough
 * to be painted small and enlarged. */
static cairo_surface_t *
render_lit_cloth (MalletteRect rect, guint32 colour)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, LIGHT_SIZE, LIGHT_SIZE);
  MallettePoint centre = { 0.5 * rect.width, 0.45 * rect.height };
  cairo_pattern_t *light = cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y,
                                                        hypot (rect.width, rect.height) / 1.9);
  cairo_t *cr = cairo_create (image);

  cairo_pattern_add_color_stop_rgba (light, 0, 1, 1, 1, 0.07);
  cairo_pattern_add_color_stop_rgba (light, 0.5, 0, 0, 0, 0.02);
  cairo_pattern_add_color_stop_rgba (light, 1, 0, 0, 0, 0.34);

  mallette_set_colour (cr, colour, 1);
  cairo_paint (cr);
  cairo_scale (cr, LIGHT_SIZE / rect.width, LIGHT_SIZE / rect.height);
  cairo_set_source (cr, light);
  cairo_paint (cr);

  cairo_destroy (cr);
  cairo_pattern_destroy (light);

  return image;
}

void
mallette_draw_felt (cairo_t *cr, MalletteRect rect, double radius, guint32 colour)
{
  if (rect.width <= 0 || rect.height <= 0 || !mallette_is_painting (cr))
    return;

  save_and_clip (cr, rect, radius);
  cairo_translate (cr, rect.x, rect.y);
  paint_stretched (cr, render_lit_cloth (rect, colour), rect.width / LIGHT_SIZE,
                   rect.height / LIGHT_SIZE);
  paint_speckle (cr, 0.07);
  cairo_restore (cr);
}

/* How much lighter (up to 1) or darker (down to -1) the wood is, @y across the board. */
static double
measure_ring (guint seed, double y)
{
  int line = floor (y / RING_GAP + 0.5);
  double tone = mallette_jitter (seed + 1, line);
  double width = 0.5 + fabs (mallette_jitter (seed + 2, line));
  double gap = fabs (y - RING_GAP * line - 0.4 * mallette_jitter (seed, line));
  double fine = CLAMP (width / 2 + 0.3 - gap, 0, 0.6) / 0.6 * (0.04 + 0.09 * fabs (tone));
  int band = floor (y / BAND_GAP + 0.5);
  double broad = 0.07 * CLAMP (4.8 - fabs (y - BAND_GAP * band), 0, 1);

  return (tone > 0.45 ? fine : -fine) + (mallette_jitter (seed + 3, band) > 0.45 ? broad : -broad);
}

/* The rings of a board of @breadth as a column of colours, RING_STEPS to a unit. */
static guint32 *
mix_rings (double breadth, guint32 colour, guint seed)
{
  int count = (breadth + 2 * MAX_WAVE + 2) * RING_STEPS;
  guint32 *rings = g_new (guint32, count);

  for (int i = 0; i < count; i++) {
    double y = (double) i / RING_STEPS - MAX_WAVE;
    double ring = measure_ring (seed, y);

    rings[i] = mallette_shade (mallette_shade (colour, 0.04 - 0.09 * y / breadth),
                               ring * (ring > 0 ? 0.35 : 0.45));
  }

  return rings;
}

/* A board whose grain runs along x, at @density pixels to a unit. Stroking each ring would take
 * most of the time that opening a table may take. */
static cairo_surface_t *
render_wood (double length, double breadth, double density, guint32 colour, guint seed)
{
  int width = length / WAVE_STRIDE + 2, height = breadth * density + 1;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (image);
  g_autofree guint32 *rings = mix_rings (breadth, colour, seed);
  double phase = 6 * mallette_jitter (seed, 0);

  for (int row = 0; pixels && row < height; row++) {
    for (int column = 0; column < width; column++) {
      float x = column * WAVE_STRIDE, y = row / density;
      /* Neighbouring lines follow the same slow waves, as growth rings do. */
      float wave = 4 * sinf (x / 130 + y / 47 + phase) + 2 * sinf (x / 61 - y / 23 + 2 * phase);

      pixels[row * width + column] = rings[(int) (MAX (y + wave + MAX_WAVE, 0) * RING_STEPS)];
    }
  }
  cairo_surface_mark_dirty (image);

  return image;
}

void
mallette_draw_wood (cairo_t *cr, MalletteRect rect, double radius, guint32 colour)
{
  guint seed = (int) (rect.x * 7 + rect.y * 131);
  double dx = 1, dy = 0, density;
  cairo_surface_t *wood;

  if (rect.width <= 0 || rect.height <= 0 || !mallette_is_painting (cr))
    return;

  cairo_user_to_device_distance (cr, &dx, &dy);
  density = CLAMP (hypot (dx, dy), 0.05, RING_STEPS);
  wood = render_wood (MAX (rect.width, rect.height), MIN (rect.width, rect.height), density, colour,
                      seed);

  save_and_clip (cr, rect, radius);
  cairo_translate (cr, rect.x, rect.y);
  if (rect.height > rect.width)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  paint_stretched (cr, wood, WAVE_STRIDE, 1 / density);
  cairo_restore (cr);
}

void
mallette_draw_plank (cairo_t *cr, MalletteRect rect, double radius, guint32 colour)
{
  MalletteRect side = rect;

  side.y += 3;
  mallette_draw_shadow (cr, side, radius, 7);
  mallette_rounded (cr, side, radius);
  mallette_fill (cr, mallette_shade (colour, -0.45), 1);
  mallette_draw_wood (cr, rect, radius, colour);
  mallette_rounded (cr, mallette_rect_inset (rect, 0.7), radius);
  mallette_stroke (cr, mallette_shade (colour, 0.5), 0.45, 1.2);
}

void
mallette_draw_paper (cairo_t *cr, MalletteRect rect, double radius, guint32 colour)
{
  mallette_draw_shadow (cr, rect, radius, 4);
  save_and_clip (cr, rect, radius);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), colour, mallette_rect_at (rect, 1, 1),
                         mallette_shade (colour, -0.05));
  cairo_paint (cr);
  paint_speckle (cr, 0.03);
  cairo_restore (cr);
}

void
mallette_draw_recess (cairo_t *cr, MalletteRect rect, double radius, double depth)
{
  MalletteRect lowered = { rect.x, rect.y + depth / 3, rect.width, rect.height + depth / 6 };

  save_and_clip (cr, rect, radius);
  for (int i = 1; i <= 5; i++) {
    mallette_rounded (cr, lowered, radius);
    mallette_stroke (cr, 0, 0.075, 2 * depth * i / 5);
  }
  cairo_restore (cr);

  mallette_rounded (cr, rect, radius);
  mallette_stroke (cr, 0, 0.4, 0.8);
}

void
mallette_draw_tray (cairo_t *cr, MalletteRect rect, double rim, guint32 felt)
{
  MalletteRect bed = mallette_rect_inset (rect, rim);

  mallette_draw_plank (cr, rect, rim + 10, MALLETTE_CHERRY);
  mallette_draw_felt (cr, bed, 10, felt);
  mallette_draw_recess (cr, bed, 10, 7);
}

void
mallette_draw_slate (cairo_t *cr, MalletteRect rect, double rim)
{
  MalletteRect bed = mallette_rect_inset (rect, rim);

  mallette_draw_plank (cr, rect, rim, MALLETTE_OAK);
  save_and_clip (cr, bed, 3);
  mallette_set_colour (cr, SLATE, 1);
  cairo_paint (cr);

  /* What the sponge left behind. */
  for (int i = 0; i < 14; i++) {
    mallette_ellipse (
      cr,
      mallette_rect_at (bed, 0.5 + mallette_jitter (i, 1) / 2, 0.5 + mallette_jitter (i, 2) / 2),
      bed.width / 3, bed.height / 9);
    mallette_fill (cr, MALLETTE_CHALK, 0.012);
  }
  paint_speckle (cr, 0.06);
  cairo_restore (cr);
  mallette_draw_recess (cr, bed, 3, 4);
}

void
mallette_draw_hole (cairo_t *cr, MallettePoint centre, double radius, guint32 colour)
{
  mallette_circle (cr, MALLETTE_POINT (centre.x, centre.y + 0.14 * radius), 1.04 * radius);
  mallette_fill (cr, mallette_shade (colour, 0.5), 0.7);
  mallette_set_gradient (cr, MALLETTE_POINT (0, centre.y - radius), mallette_shade (colour, -0.7),
                         MALLETTE_POINT (0, centre.y + radius), mallette_shade (colour, -0.32));
  mallette_circle (cr, centre, radius);
  cairo_fill (cr);
}
