/* A masked ball: red damask, a heart edged with lace, and a letter from an unknown ally. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "ace-ten-of-hearts/letter", { 66, 462 }, 112, 0.16 },
  { "ace-ten-of-hearts/mask", { 70, 398 }, 122, -0.2 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, 0, -36);
  cairo_curve_to (cr, 9, -58, 52, -56, 50, -14);
  cairo_curve_to (cr, 48, 16, 18, 32, 0, 54);
  cairo_curve_to (cr, -18, 32, -48, 16, -50, -14);
  cairo_curve_to (cr, -52, -56, -9, -58, 0, -36);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0x6a1826,
  .weave = "ace-ten-of-hearts/damask",
  .pitch = 62,
  .felt = 0xb22f42,
  .hem = 0xfff6ec,
  .trace_mat = trace_mat,
  .trimming = "ace-ten-of-hearts/lace",
  .trimming_size = 22,
  .trimming_pitch = 21,
  .panel = 0x35101a,
  .emblem = "ace-ten-of-hearts/emblem",
  .objects = objects,
};
