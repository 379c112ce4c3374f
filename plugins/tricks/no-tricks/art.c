/* A Dutch kitchen: blue and white tiles, a mat with a side for each deal, and a vase of tulips. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "no-tricks/tulip", { 44, 398 }, 104, -0.42, MALLETTE_GOLD },
  { "no-tricks/tulip", { 90, 398 }, 104, 0.42, 0xe8709a },
  { "no-tricks/tulip", { 66, 384 }, 112, 0, 0xd8343c },
  { "no-tricks/vase", { 66, 460 }, 92 },
  { NULL },
};

static void
trace_mat (cairo_t *cr)
{
  cairo_move_to (cr, -33, -50);
  cairo_line_to (cr, 33, -50);
  cairo_line_to (cr, 51, -27);
  cairo_line_to (cr, 51, 27);
  cairo_line_to (cr, 33, 50);
  cairo_line_to (cr, -33, 50);
  cairo_line_to (cr, -51, 27);
  cairo_line_to (cr, -51, -27);
  cairo_close_path (cr);
}

const TricksSetting game_setting = {
  .ground = 0xc3d2e2,
  .weave = "no-tricks/delft",
  .pitch = 66,
  .felt = 0x254c8c,
  .hem = 0xf6f8fb,
  .trace_mat = trace_mat,
  .trimming = "no-tricks/braid",
  .trimming_size = 15,
  .trimming_pitch = 16,
  .panel = 0x172c52,
  .emblem = "no-tricks/emblem",
  .objects = objects,
};
