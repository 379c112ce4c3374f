/* The board is inlaid cornerwise in the top of a games table, between four marquetry fans. */

#include "draughts/common/rules/hops.h"
#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

#define MAHOGANY 0x7c3a22
#define RIM 9
#define BAND 15 /* round the squares, for their names */

static const DraughtsLook look = {
  .on_corner = TRUE,
  .border = 6,
  .piece_size = 1.06,
  .trace = mallette_draughts_race_trace,
};

/* A quarter of a sun, which opens from the origin towards positive x and y. */
static void
draw_fan (cairo_t *cr, double radius)
{
  const int n_rays = 9;
  double step = G_PI_2 / n_rays;

  cairo_move_to (cr, 0, 0);
  cairo_arc (cr, 0, 0, 1.1 * radius, 0, G_PI_2);
  mallette_set_colour (cr, 0x24463a, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_MAPLE, 1, 1.5);

  for (int i = 0; i < n_rays; i++) {
    double from = i * step, middle = from + step / 2, to = from + step;
    MallettePoint start = { radius * cos (from), radius * sin (from) };
    MallettePoint end = { radius * cos (to), radius * sin (to) };

    /* Each ray is scorched along one edge, as veneer is in hot sand. */
    cairo_move_to (cr, 0, 0);
    cairo_arc (cr, 0.96 * radius * cos (middle), 0.96 * radius * sin (middle),
               0.96 * radius * sin (step / 2), middle - G_PI_2, middle + G_PI_2);
    cairo_close_path (cr);
    mallette_set_gradient (cr, start, 0xf6e0ae, end, 0xb9803f);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, DRAUGHTS_EBONY, 0.7, 0.7);
  }

  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.27 * radius);
  mallette_fill_lit (cr, MALLETTE_CHERRY);
  mallette_stroke (cr, DRAUGHTS_EBONY, 0.9, 1.5);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.17 * radius);
  mallette_fill (cr, DRAUGHTS_BRASS, 1);
}

static void
draw_veneer (cairo_t *cr, MalletteRect rect, gboolean dark, guint number)
{
  mallette_draw_wood (
    cr, rect, 0, mallette_shade (dark ? 0xa8662f : 0xf0d7a4, 0.04 * mallette_jitter (number, 0)));
  mallette_rounded (cr, rect, 0);
  mallette_stroke (cr, DRAUGHTS_EBONY, 0.3, 0.6);
}

static void
draw_inlay (cairo_t *cr, const DraughtsLayout *layout)
{
  MallettePoint centre = mallette_rect_centre (layout->field);
  MalletteRect band = mallette_rect_inset (layout->field, -BAND);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, layout->angle);
  cairo_translate (cr, -centre.x, -centre.y);

  mallette_rounded (cr, mallette_rect_inset (band, -7), 0);
  mallette_stroke (cr, MALLETTE_MAPLE, 0.75, 1);
  mallette_rounded (cr, band, 0);
  mallette_set_colour (cr, DRAUGHTS_EBONY, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_MAPLE, 1, 2);
  mallette_draughts_draw_squares (cr, layout, draw_veneer);
  cairo_restore (cr);
}

static void
draw_board (MalletteScene *scene)
{
  DraughtsPosition start;
  DraughtsLayout layout = mallette_draughts_layout_new_at_start (scene, &look, &start);
  MalletteRect top = MALLETTE_RECT (2, 2, scene->width - 4, scene->height - 7);
  MalletteRect bed = mallette_rect_inset (top, scene->tall ? RIM / 3.0 : RIM);
  cairo_t *cr = scene->cr;

  mallette_draughts_draw_moulding (cr, top, MALLETTE_WALNUT);
  mallette_draw_wood (cr, bed, 3, MAHOGANY);

  cairo_save (cr);
  mallette_rounded (cr, bed, 3);
  cairo_clip (cr);
  for (int i = 0; i < 4; i++) {
    MallettePoint corner = mallette_rect_at (bed, i % 2, i / 2);

    cairo_save (cr);
    cairo_translate (cr, corner.x, corner.y);
    cairo_scale (cr, i % 2 ? -1 : 1, i / 2 ? -1 : 1);
    draw_fan (cr, (scene->tall ? 0.23 : 0.27) * bed.width);
    cairo_restore (cr);
  }
  draw_inlay (cr, &layout);
  cairo_restore (cr);

  mallette_rounded (cr, bed, 3);
  mallette_stroke (cr, DRAUGHTS_BRASS, 1, 1.5);
  mallette_draughts_draw_goals (cr, &layout, &start);
  mallette_draughts_draw_coordinates (cr, &layout, BAND / 2.0, MALLETTE_MAPLE);
}

static void
draw (MalletteScene *scene)
{
  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s",
                         mallette_scene_allows (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0))
                           ? _ ("Tous vos pions sont bloqués : votre tour passe.")
                           : _ ("Avancez un pion, ou décalez-le de côté."));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0), "%s", _ ("Passer"));
}

MALLETTE_DEFINE_VIEW (MalletteCornerDraughtsView,
                      draughts_view,
                      DRAUGHTS_VIEW,
                      .wide = { 580, 500 },
                      .tall = { 360, 388 },
                      .draw_board = draw_board,
                      .draw = draw);
