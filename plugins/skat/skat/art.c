/* The regulars' table of an inn: scrubbed oak, green baize in a wreath of oak leaves, and a beer.
 */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "skat/mug", { 72, 394 }, 132 },
  { "skat/pretzel", { 70, 478 }, 72, -0.3 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, 0, -50);
  cairo_curve_to (cr, 42, -50, 50, -30, 50, 0);
  cairo_curve_to (cr, 50, 30, 42, 50, 0, 50);
  cairo_curve_to (cr, -42, 50, -50, 30, -50, 0);
  cairo_curve_to (cr, -50, -30, -42, -50, 0, -50);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0xb07c46,
  .is_wood = TRUE,
  .felt = 0x226844,
  .hem = 0x3f2a16,
  .trace_mat = trace_mat,
  .trimming = "skat/oak-sprig",
  .trimming_size = 38,
  .trimming_pitch = 35,
  .panel = 0x2e2014,
  .emblem = "skat/emblem",
  .objects = objects,
};
