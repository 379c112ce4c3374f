/* A café: a marble top, a green mat with three corners, and a coffee with three sugars. */

#include "common/tricks/setting.h"

#define N_VEINS 46
#define VEIN_STEPS 40

static void
draw_veins (cairo_t *cr, MallettePoint centre, double radius)
{
  for (int vein = 0; vein < N_VEINS; vein++) {
    MallettePoint at = { centre.x + 0.45 * radius * mallette_jitter (vein, 100) - 120,
                         centre.y + 0.35 * radius * mallette_jitter (vein, 101) - 90 };
    double heading = 0.6, weight = fabs (mallette_jitter (vein, 102));

    for (int i = 0; i < VEIN_STEPS; i++) {
      cairo_line_to (cr, at.x, at.y);
      heading = 0.6 + 0.7 * (heading - 0.6) + 0.6 * mallette_jitter (vein, i);
      at = MALLETTE_POINT (at.x + 9 * cos (heading), at.y + 9 * sin (heading));
    }
    mallette_set_colour (cr, 0x5a5e68, 0.05);
    cairo_set_line_width (cr, 4 + 10 * weight);
    cairo_stroke_preserve (cr);
    mallette_stroke (cr, vein % 4 ? 0x5a5e68 : 0xa8843c, 0.1 + 0.25 * weight, 0.4 + weight);
  }
}

static const TricksObject objects[] = {
  { "tierce/coffee", { 72, 420 }, 128 },
  { "tierce/sugar", { 40, 480 }, 28 },
  { "tierce/sugar", { 70, 488 }, 28, 0.2 },
  { "tierce/sugar", { 100, 482 }, 28, -0.15 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, 0, -52);
  cairo_curve_to (cr, 22, -52, 52, 4, 52, 28);
  cairo_curve_to (cr, 52, 46, 24, 48, 0, 48);
  cairo_curve_to (cr, -24, 48, -52, 46, -52, 28);
  cairo_curve_to (cr, -52, 4, -22, -52, 0, -52);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0xd8d3c8,
  .draw_ground = draw_veins,
  .felt = 0x23764f,
  .hem = 0x4a2a16,
  .trace_mat = trace_mat,
  .trimming = "tierce/stud",
  .trimming_size = 7,
  .trimming_pitch = 14,
  .panel = 0x16301f,
  .motto = "3",
  .emblem = "tierce/emblem",
  .objects = objects,
};
