/* A tavern at night: dark boards, a leather mat ringed with flames, and a lantern. */

#include "common/tricks/setting.h"

static void
draw_lantern_light (cairo_t *cr, MallettePoint centre, double radius)
{
  mallette_tricks_draw_glow (cr, MALLETTE_POINT (centre.x - 300, centre.y + 190), 260, 0.6);
}

static const TricksObject objects[] = {
  { "brandeln/lantern", { 66, 424 }, 164 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x43281a,
  .is_wood = TRUE,
  .draw_ground = draw_lantern_light,
  .felt = 0x94481e,
  .hem = 0x3a1a0a,
  .trimming = "brandeln/flame",
  .trimming_size = 36,
  .trimming_pitch = 27,
  .panel = 0x21130b,
  .emblem = "brandeln/emblem",
  .objects = objects,
};
