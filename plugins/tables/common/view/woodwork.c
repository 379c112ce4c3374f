/* The board's woodwork: veneers, marquetry and brass. */

#include "scene.h"

#define BANDING 0.085 /* the width of the strip round the frame */
#define POINT_LENGTH (TABLES_STACK - 0.3)

/* From the foot of @point, between @left and @right of its axis, to its tip. */
static void
trace_wedge (cairo_t *cr,
             const TablesLayout *layout,
             int point,
             double left,
             double right,
             double depth)
{
  MallettePoint corner = mallette_tables_beside_point (layout, point, right, 0);

  mallette_line (cr, mallette_tables_beside_point (layout, point, left, 0),
                 mallette_tables_on_point (layout, point, depth));
  cairo_line_to (cr, corner.x, corner.y);
  cairo_close_path (cr);
}

static gboolean
is_in_half (int point, int half)
{
  return (point > TABLES_HOME && point < TABLES_FAR_QUARTER) == half;
}

static void
draw_emblem (cairo_t *cr,
             const TablesLayout *layout,
             MallettePoint centre,
             const TablesWoods *woods)
{
  double size = TABLES_BAND * layout->man;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, layout->tall ? G_PI_2 : 0);
  for (int side = -1; side <= 1; side += 2)
    mallette_draw_art (cr, woods->wing, MALLETTE_POINT (0, 0), side * size, 0);

  for (int i = 0; i < woods->n_petals; i++) {
    mallette_draw_art (cr, woods->petal, MALLETTE_POINT (0, 0), size, 0);
    cairo_rotate (cr, 2 * G_PI / woods->n_petals);
  }
  cairo_restore (cr);
}

/* Each point is two leaves of veneer that catch the light differently, round a tongue of the other
 * wood, with a bead at its tip. */
static void
finish_point (cairo_t *cr, const TablesLayout *layout, int point, const TablesWoods *woods)
{
  guint32 own = woods->points[!(point % 2)], other = woods->points[point % 2];

  trace_wedge (cr, layout, point, 0, 0.48, POINT_LENGTH);
  mallette_fill (cr, TABLES_EBONY, 0.15);
  trace_wedge (cr, layout, point, -0.48, 0.48, POINT_LENGTH);
  mallette_stroke (cr, TABLES_EBONY, 0.75, 0.026 * layout->man);

  trace_wedge (cr, layout, point, -0.2, 0.2, 0.3 * POINT_LENGTH);
  mallette_fill (cr, other, 0.85);
  trace_wedge (cr, layout, point, -0.3, 0.3, 0.52 * POINT_LENGTH);
  mallette_stroke (cr, other, 0.6, 0.022 * layout->man);

  mallette_circle (cr, mallette_tables_on_point (layout, point, POINT_LENGTH + 0.03),
                   0.075 * layout->man);
  mallette_set_colour (cr, own, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, TABLES_EBONY, 0.7, 0.022 * layout->man);
}

static void
draw_half (cairo_t *cr, const TablesLayout *layout, int half, const TablesWoods *woods)
{
  MalletteRect field = mallette_tables_rect (
    layout, MALLETTE_RECT (TABLES_FIELD + half * (TABLES_HALF + TABLES_BAR_WIDTH), TABLES_EDGE,
                           TABLES_HALF, TABLES_WIDTH - 2 * TABLES_EDGE));

  (woods->is_baize ? mallette_draw_felt : mallette_draw_wood) (cr, field, 2, woods->field);
  draw_emblem (cr, layout, mallette_rect_centre (field), woods);

  for (int parity = 0; parity < 2; parity++) {
    for (int point = 1 + parity; point <= TABLES_N_POINTS; point += 2) {
      if (is_in_half (point, half))
        trace_wedge (cr, layout, point, -0.48, 0.48, POINT_LENGTH);
    }

    cairo_save (cr);
    cairo_clip (cr);
    mallette_draw_wood (cr, field, 2, woods->points[parity]);
    cairo_restore (cr);
  }

  for (int point = 1; point <= TABLES_N_POINTS; point++) {
    if (is_in_half (point, half))
      finish_point (cr, layout, point, woods);
  }

  mallette_draw_recess (cr, field, 2, 0.3 * layout->man);
  mallette_rounded (cr, mallette_rect_inset (field, -0.03 * layout->man), 3);
  mallette_stroke (cr, TABLES_IVORY, 0.6, 0.03 * layout->man);
}

/* A strip of ivory and ebony squares, let into the wood at @inset from its edge. */
static void
draw_banding (cairo_t *cr, MalletteRect rect, double inset, double width)
{
  double dash = 1.5 * width;

  cairo_save (cr);
  mallette_rounded (cr, mallette_rect_inset (rect, inset), inset);
  mallette_set_colour (cr, TABLES_EBONY, 0.85);
  cairo_set_line_width (cr, 1.4 * width);
  cairo_stroke_preserve (cr);
  mallette_set_colour (cr, TABLES_IVORY, 0.8);
  cairo_set_line_width (cr, 0.8 * width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_corners (cairo_t *cr, const TablesLayout *layout)
{
  for (int i = 0; i < 4; i++) {
    MallettePoint at = mallette_rect_at (layout->board, i % 2, i > 1);

    cairo_save (cr);
    cairo_translate (cr, at.x, at.y);
    cairo_scale (cr, i % 2 ? -1 : 1, i > 1 ? -1 : 1);
    mallette_draw_art (cr, "tables/corner", MALLETTE_POINT (0, 0), 0.66 * layout->man, 0);
    cairo_restore (cr);
  }
}

/* The board folds along its bar. */
static void
draw_hinges (cairo_t *cr, const TablesLayout *layout)
{
  mallette_line (cr, mallette_tables_at (layout, TABLES_MIDDLE, 0.03),
                 mallette_tables_at (layout, TABLES_MIDDLE, TABLES_WIDTH - 0.03));
  mallette_stroke (cr, TABLES_EBONY, 0.75, 0.04 * layout->man);

  for (int i = 0; i < 2; i++) {
    double across = TABLES_WIDTH * (0.2 + 0.6 * i);

    mallette_rounded (
      cr, mallette_tables_rect (layout, MALLETTE_RECT (TABLES_MIDDLE - 0.3, across - 0.5, 0.6, 1)),
      0.09 * layout->man);
    mallette_fill_lit (cr, mallette_shade (TABLES_BRASS, -0.12));
    mallette_stroke (cr, TABLES_EBONY, 0.6, 0.02 * layout->man);
    mallette_rounded (cr,
                      mallette_tables_rect (
                        layout, MALLETTE_RECT (TABLES_MIDDLE - 0.07, across - 0.54, 0.14, 1.08)),
                      0.05 * layout->man);
    mallette_fill_lit (cr, mallette_shade (TABLES_BRASS, 0.2));
    mallette_stroke (cr, TABLES_EBONY, 0.6, 0.02 * layout->man);

    for (int screw = 0; screw < 4; screw++)
      mallette_circle (cr,
                       mallette_tables_at (layout, TABLES_MIDDLE + (screw % 2 ? 0.19 : -0.19),
                                           across + (screw / 2 ? 0.3 : -0.3)),
                       0.045 * layout->man);
    mallette_fill (cr, TABLES_EBONY, 0.6);
  }
}

static void
draw_card (cairo_t *cr, const TablesLayout *layout, int seat, const TablesWoods *woods)
{
  MalletteRect body = mallette_tables_get_card_body (layout, seat);

  mallette_draw_plank (cr, layout->cards[seat], layout->tall ? 9 : 12, woods->frame);
  if (layout->tall)
    return;

  mallette_draw_felt (cr, body, 8, mallette_shade (woods->lining, -0.25));
  mallette_draw_recess (cr, body, 8, 7);
  mallette_rounded (cr, mallette_rect_inset (body, -1.2), 9);
  mallette_stroke (cr, TABLES_BRASS, 0.7, 1.2);
}

void
mallette_tables_draw_board (MalletteScene *scene, const TablesWoods *woods)
{
  TablesLayout layout = mallette_tables_lay_out (scene);
  cairo_t *cr = scene->cr;

  mallette_draw_plank (cr, layout.board, 0.23 * layout.man, woods->frame);
  /* On a phone the numbers need the whole rim. */
  if (!layout.tall)
    draw_banding (cr, layout.board, 0.1 * layout.man, BANDING * layout.man);

  for (int i = 0; i < 2; i++) {
    MalletteRect tray = mallette_tables_get_tray (&layout, i);

    draw_half (cr, &layout, i, woods);
    mallette_draw_felt (cr, tray, 0.16 * layout.man, woods->lining);
    mallette_draw_recess (cr, tray, 0.16 * layout.man, 0.3 * layout.man);
    if (layout.cards[i].width > 0)
      draw_card (cr, &layout, i, woods);
  }

  if (layout.scores.width > 0)
    mallette_draw_plank (cr, layout.scores, 12, woods->frame);
  draw_hinges (cr, &layout);
  draw_corners (cr, &layout);
}
