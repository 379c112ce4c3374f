/* A hall of honours: a lozenged hanging, a shield in laurels, and a crown on its cushion. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "eleven/crown", { 68, 440 }, 114 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, 0, -50);
  cairo_curve_to (cr, 14.67, -43.33, 31.33, -42, 50, -46);
  cairo_line_to (cr, 50, -4);
  cairo_curve_to (cr, 50, 28, 22, 44, 0, 54);
  cairo_curve_to (cr, -22, 44, -50, 28, -50, -4);
  cairo_line_to (cr, -50, -46);
  cairo_curve_to (cr, -31.33, -42, -14.67, -43.33, 0, -50);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0x14484e,
  .weave = "eleven/lozenges",
  .pitch = 70,
  .felt = 0x1f8486,
  .hem = 0x8a5f14,
  .trace_mat = trace_mat,
  .trimming = "eleven/laurel",
  .trimming_size = 26,
  .trimming_pitch = 17,
  .panel = 0x0d2a2e,
  .motto = "11",
  .emblem = "eleven/emblem",
  .objects = objects,
};
