/* A postman's round: each seat's van calls at the six houses of a street, and comes back. */

#include "dice/common/trip-slip.h"
#include "kit/mallette-view.h"
#include "round-trip.h"

/* The post office, then the houses. */
#define N_PLOTS (MALLETTE_DICE_TRIP_TOP + 1)
#define KEY_VAN 10
#define LOOK_LEFTWARDS 0x10000

static void
paint_van (cairo_t *cr, guint look)
{
  MalletteColour colour = look & ~LOOK_LEFTWARDS;
  double way = look & LOOK_LEFTWARDS ? -1 : 1;

  mallette_draw_art (cr, "round-trip/van", MALLETTE_POINT (0, 0), way,
                     mallette_colour_get_rgb (colour));
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.22 * way, -0.09), 0.25,
                      mallette_contrast (mallette_colour_get_rgb (colour)));
}

static MalletteRect
get_road (const MalletteDiceTable *table)
{
  return mallette_rect_crop (table->plan.stage, 0, 0.68, 1, 0.98);
}

static MalletteRect
get_plot (const MalletteDiceTable *table, int index)
{
  return mallette_rect_cell (
    mallette_rect_crop (table->plan.stage, 0.015, table->scene->tall ? 0.22 : 0.15, 0.985, 0.645),
    N_PLOTS, 1, index, 0);
}

static void
print_road (cairo_t *cr, MalletteRect road)
{
  mallette_scenery_draw_wash (cr, mallette_rect_crop (road, 0, -0.13, 1, 1.05), 0xe6dcc6, 0xcfc3a8);
  mallette_scenery_draw_wash (cr, road, 0x6d717c, 0x858a94);
  mallette_scenery_draw_stripes (cr, mallette_rect_crop (road, 0, 0.485, 1, 0.515), 14, 0xffffff,
                                 0.8);
  for (int i = 1; i < N_PLOTS; i++) {
    double x = (double) i / N_PLOTS;

    mallette_draw_arrow (cr, mallette_rect_at (road, x - 0.018, 0.25),
                         mallette_rect_at (road, x + 0.018, 0.25), 0.04 * road.height, 0xffffff,
                         0.4);
    mallette_draw_arrow (cr, mallette_rect_at (road, x + 0.018, 0.75),
                         mallette_rect_at (road, x - 0.018, 0.75), 0.04 * road.height, 0xffffff,
                         0.4);
  }
}

static void
print (MalletteDiceTable *table)
{
  static const guint32 walls[] = { 0xf6b8a8, 0xa9d8ee, 0xfbe3a0, 0xbfe0a8, 0xd9c2ee, 0xf9cb94 };
  MalletteRect stage = table->plan.stage;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, stage, 0x69b6f0, 0xe8f6ff);
  mallette_scenery_draw_sun (cr, mallette_rect_at (stage, 0.93, 0.1), 0.08 * stage.height,
                             0xffe680);
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            mallette_rect_crop (stage, 0, 0.07, 0.85, 0.16), 4, 0.3 * stage.height,
                            0);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (stage, 0, 0.36, 1, 1), 18, 0x9cce7c);
  mallette_scenery_scatter (cr, "scenery/soft-tree", mallette_rect_crop (stage, 0, 0.38, 1, 0.48),
                            13, 0.28 * stage.height, 0x4a9c48);
  mallette_scenery_draw_meadow (
    cr,
    MALLETTE_RECT (0, 0.6 * stage.height, stage.width, table->canvas.height - 0.6 * stage.height),
    0);
  print_road (cr, get_road (table));

  mallette_draw_art_over (cr, "round-trip/post-office", get_plot (table, 0), 0);
  for (int face = 1; face < N_PLOTS; face++) {
    MalletteRect plot = get_plot (table, face);

    mallette_draw_art_over (cr, "round-trip/house", plot, walls[face - 1]);
    cairo_save (cr);
    cairo_translate (cr, plot.x + plot.width / 2, plot.y + 0.5 * plot.height);
    cairo_scale (cr, 0.42 * plot.width, 0.42 * plot.width);
    mallette_paint_die (cr, face);
    cairo_restore (cr);
  }
}

/* Vans that call at one house queue up, the last in front. */
static void
draw (MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;
  MalletteRect road = get_road (table);

  for (int homewards = 0; homewards < 2; homewards++) {
    for (int seat = 0; seat < dice->n_seats; seat++) {
      int done = dice->scores[seat], ahead = 0, behind = 0;
      MalletteRect plot = get_plot (
        table, done ? mallette_dice_trip_number (done - 1, MALLETTE_DICE_TRIP_TOP) : 0);
      MallettePiece van = { paint_van,
                            table->scene->seats[seat].colour | homewards * LOOK_LEFTWARDS,
                            KEY_VAN + seat, .size = 0.74 * road.height };
      double shift;

      if (homewards != (done > MALLETTE_DICE_TRIP_TOP))
        continue;

      for (int other = 0; other < dice->n_seats; other++) {
        behind += other < seat && dice->scores[other] == done;
        ahead += other > seat && dice->scores[other] == done;
      }
      shift = (behind - ahead) / (behind + ahead + 1.5);
      van.at = MALLETTE_POINT (plot.x + plot.width * (0.5 + 0.36 * shift + 0.24 * (done == 0)),
                               road.y + road.height * (0.13 + 0.52 * homewards + 0.16 * shift));
      mallette_dice_table_schedule (table, &van, 0, 1);
      mallette_scene_piece (table->scene, &van);
    }
  }
}

static const MalletteDiceView view = {
  .wide = { .stage = { 0, 0, 720, 256 },
            .seats = { 236, 266, 470, 222 },
            .tray = { 14, 266, 210, 132 },
            .slate = { 14, 410, 210, 74 },
            .largest = { 160, 222 },
            .most_columns = 6 },
  .tall = { .stage = { 0, 0, 360, 162 },
            .seats = { 8, 168, 344, 211 },
            .largest = { 140, 211 },
            .most_columns = 6 },
  .colour = MALLETTE_GREEN_FELT,
  .paper = MALLETTE_CREAM,
  .out_of = MALLETTE_DICE_TRIP_LENGTH,
  .legend = N_ ("De 1 à 6, puis de 6 à 1"),
  .print = print,
  .print_seat = mallette_dice_trip_print,
  .draw_seat = mallette_dice_trip_draw,
  .draw = draw,
  .write_sum = mallette_dice_trip_write_sum,
  .time_step = mallette_dice_trip_time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteRoundTripView, round_trip_view, view);
