/* A clockmaker's bench under the stars: a great dial, loose wheels and an hourglass. */

#include "common/tricks/setting.h"

static const TricksObject objects[] = {
  { "countdown/wheel", { 118, 470 }, 66, 0.1, TRICKS_BRASS },
  { "countdown/wheel", { 166, 492 }, 42, 0.3, 0xb8c0cc },
  { "countdown/hourglass", { 62, 424 }, 152 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x182244,
  .weave = "countdown/stars",
  .pitch = 130,
  .felt = 0x35507e,
  .hem = TRICKS_BRASS,
  .trimming = "countdown/minutes",
  .trimming_size = 56,
  .trimming_pitch = 56,
  .panel = 0x10162c,
  .emblem = "countdown/emblem",
  .objects = objects,
};
