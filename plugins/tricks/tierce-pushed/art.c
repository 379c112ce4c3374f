/* A casino: golden fans, a mat cut like a great chip, a cocktail and plaques for high stakes. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "tierce-pushed/cocktail", { 72, 416 }, 132 },
  { "tierce-pushed/plaques", { 122, 480 }, 70 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x2c1226,
  .weave = "tierce-pushed/fans",
  .pitch = 58,
  .felt = 0x8c2a62,
  .hem = 0xc22f5c,
  .trimming = "tierce-pushed/inlay",
  .trimming_size = 44,
  .trimming_pitch = 42,
  .panel = 0x1f0b1a,
  .emblem = "tierce-pushed/emblem",
  .objects = objects,
};
