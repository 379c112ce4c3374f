/* The finish: a chequered line under the spotlights, and the cup. */

#include "common/tricks/setting.h"

#define N_BEAMS 18

static void
draw_beams (cairo_t *cr, MallettePoint centre, double radius)
{
  for (int i = 0; i < N_BEAMS; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, 2 * G_PI * i / N_BEAMS,
               2 * G_PI * (i + 0.5) / N_BEAMS);
  }
  mallette_fill (cr, 0xd9b8ff, 0.13);
}

static const TricksObject objects[] = {
  { "last-trick/flag", { 72, 388 }, 96, 0.22 },
  { "last-trick/cup", { 64, 440 }, 126 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, -8, -50);
  cairo_line_to (cr, 8, -50);
  cairo_curve_to (cr, 64, -50, 64, 50, 8, 50);
  cairo_line_to (cr, -8, 50);
  cairo_curve_to (cr, -64, 50, -64, -50, -8, -50);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0x3a2466,
  .draw_ground = draw_beams,
  .felt = 0x6a46a4,
  .hem = 0x1c1622,
  .trace_mat = trace_mat,
  .trimming = "last-trick/chequers",
  .trimming_size = 17,
  .trimming_pitch = 17,
  .panel = 0x1f1338,
  .emblem = "last-trick/emblem",
  .objects = objects,
};
