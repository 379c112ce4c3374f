/* Hills, grass, hedges and the sea. */

#include "scenery.h"

#define CREST_STRIDE 6
#define SMALL_HILL 100
#define AREA_OF_A_TUFT 1700
#define GRASS_AREA 700 /* for each tuft or daisy of a lawn */
#define WAVE_LENGTH 26

void
mallette_scenery_draw_hills (cairo_t *cr, MalletteRect rect, double swell, guint32 colour)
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
mallette_scenery_draw_meadow (cairo_t *cr, MalletteRect rect, double swell)
{
  MalletteRect bed = { rect.x, rect.y + swell + 6, rect.width, rect.height - swell - 6 };
  int count = bed.width * bed.height / AREA_OF_A_TUFT;

  mallette_scenery_draw_hills (cr, rect, swell, MALLETTE_SCENERY_GRASS);
  mallette_scenery_scatter (cr, "scenery/tuft", bed, count, 11, 0x3f8a34);
  mallette_scenery_scatter (cr, "scenery/soft-flower", bed, count / 5, 12, 0xffffff);
  mallette_scenery_scatter (cr, "scenery/soft-flower", bed, count / 9, 12, 0xf06a7a);
}

void
mallette_scenery_draw_hill (cairo_t *cr, MalletteRect rect, double swell, guint32 colour)
{
  double right = rect.x + rect.width, bottom = rect.y + rect.height;

  cairo_move_to (cr, rect.x, rect.y);
  cairo_curve_to (cr, rect.x + 0.35 * rect.width, rect.y - 3 * swell, rect.x + 0.6 * rect.width,
                  rect.y + 3 * swell, right, rect.y - 0.5 * swell);
  cairo_line_to (cr, right, bottom);
  cairo_line_to (cr, rect.x, bottom);
  mallette_set_colour (cr, colour, 1);
  /* Gradients are slow, and would not show on a small hill. */
  if (rect.width > SMALL_HILL)
    mallette_fill_lit (cr, colour);
  else
    cairo_fill (cr);
  cairo_new_path (cr);
}

void
mallette_scenery_draw_land (cairo_t *cr,
                            MalletteRect rect,
                            const MalletteSceneryLand *land,
                            double horizon)
{
  double top = horizon * rect.height, swell = 0.045 * rect.width;

  mallette_scenery_draw_sky (cr, MALLETTE_RECT (rect.x, rect.y, rect.width, top + swell), land);
  mallette_scenery_draw_hill (
    cr, MALLETTE_RECT (rect.x, rect.y + top - 1.6 * swell, rect.width, 4 * swell), -swell,
    mallette_blend (mallette_shade (land->ground, -0.15), land->sky, 0.4));
  mallette_scenery_draw_hill (cr,
                              MALLETTE_RECT (rect.x, rect.y + top, rect.width, rect.height - top),
                              0.6 * swell, land->ground);
}

static MallettePoint
scatter (MalletteRect rect, int index)
{
  return mallette_rect_at (rect, 0.5 + mallette_jitter (index, 1) / 2,
                           0.5 + mallette_jitter (index, 2) / 2);
}

void
mallette_scenery_draw_grass (cairo_t *cr, MalletteRect rect, double scale, guint32 colour)
{
  MalletteRect inside = mallette_rect_inset (rect, 6 * scale);
  int count = (int) (rect.width * rect.height / (GRASS_AREA * scale * scale));

  for (int i = 0; i < count; i++) {
    MallettePoint at = scatter (inside, i);

    for (int blade = -1; blade <= 1; blade++)
      mallette_line (cr, at, MALLETTE_POINT (at.x + 2.7 * blade * scale, at.y - 5 * scale));
  }
  mallette_stroke (cr, mallette_shade (colour, -0.4), 0.3, 1.1 * scale);

  for (int i = 0; i < count / 3; i++)
    mallette_circle (cr, scatter (inside, count + i), 2.4 * scale);
  mallette_fill (cr, 0xffffff, 0.85);
  for (int i = 0; i < count / 3; i++)
    mallette_circle (cr, scatter (inside, count + i), scale);
  mallette_fill (cr, 0xffb81f, 1);
}

void
mallette_scenery_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour)
{
  mallette_rounded (cr, rect, 7 * scale);
  mallette_fill (cr, colour, 1);
  mallette_scenery_draw_grass (cr, rect, scale, colour);
}

void
mallette_scenery_draw_hedge (cairo_t *cr, const MallettePoint *points, int n_points, double radius)
{
  static const struct
  {
    double shift, size; /* in radii */
    guint32 colour;
  } layers[] = { { 0.25, 1.1, 0x1f5a2a }, { 0, 0.88, 0x3a9040 }, { -0.3, 0.42, 0x62b44e } };
  static const guint32 blossoms[] = { 0xffffff, 0xff9ec4, 0xffd84a };
  const int blossom_stride = 7;

  /* Leaves need no fine edge, and there are over a thousand clumps. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++) {
    for (int i = 0; i < n_points; i++) {
      MallettePoint at = {
        points[i].x + radius * (0.35 * mallette_jitter (i, 1) + 0.5 * layers[layer].shift),
        points[i].y + radius * (0.35 * mallette_jitter (i, 2) + layers[layer].shift)
      };

      mallette_circle (cr, at, radius * layers[layer].size * (1 + 0.16 * mallette_jitter (i, 3)));
      mallette_fill (cr, layers[layer].colour, 1);
    }
  }
  cairo_restore (cr);

  for (int i = 0; i < n_points; i += blossom_stride) {
    mallette_circle (cr, points[i], 0.4 * radius);
    mallette_fill (cr, blossoms[i % G_N_ELEMENTS (blossoms)], 1);
  }
}

void
mallette_scenery_draw_sea (cairo_t *cr, MalletteRect rect, guint32 colour)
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
