/* A country kitchen: a checked cloth, a mat with five sides, and five apples in a basket. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "five-more/apple", { 50, 400 }, 52, -0.2, 0x9cc43c },
  { "five-more/apple", { 90, 400 }, 52, 0.25, 0xf0b830 },
  { "five-more/apple", { 34, 432 }, 52, -0.4, 0xf0b830 },
  { "five-more/apple", { 106, 432 }, 52, 0.3, 0x9cc43c },
  { "five-more/apple", { 70, 434 }, 54, 0, 0xd8342c },
  { "five-more/basket", { 70, 458 }, 128 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, 0, -56);
  cairo_line_to (cr, 52, -14);
  cairo_line_to (cr, 34, 47);
  cairo_line_to (cr, -34, 47);
  cairo_line_to (cr, -52, -14);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0xe9dcc2,
  .weave = "five-more/gingham",
  .pitch = 48,
  .felt = 0x56702a,
  .hem = 0xfbf5e4,
  .trace_mat = trace_mat,
  .trimming = "five-more/cross-stitch",
  .trimming_size = 10,
  .trimming_pitch = 11,
  .panel = 0x2a3214,
  .motto = "+5",
  .emblem = "five-more/emblem",
  .objects = objects,
};
