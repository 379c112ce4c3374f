/* The score pad. With one column it shows every seat; with six, the sheet of one seat. */

#pragma once

#include "kit/mallette-kit.h"
#include "yam.h"

/* The printed pad, for draw_board(). */
void yam_pad_print (MalletteScene *scene, MalletteRect area);
/* What is written on it in @game, and its targets. */
void yam_pad_fill (MalletteScene *scene, MalletteRect area, const Yam *game, int seat);
/* The middle of a cell of @seat. */
MallettePoint yam_pad_locate (MalletteScene *scene, MalletteRect area, int seat, int cell);

/* The part of a step's animation in which its number is written. */
#define YAM_WRITING_STARTS 0.3
#define YAM_WRITING_ENDS 0.7

static inline double
yam_pad_get_writing (MalletteScene *scene)
{
  return mallette_scene_phase (scene, YAM_WRITING_STARTS, YAM_WRITING_ENDS);
}
