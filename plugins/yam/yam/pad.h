/* The score pad. With one column it shows every seat; with six, the sheet of one seat. */

#pragma once

#include "kit/mallette-kit.h"
#include "yam.h"

/* The printed pad, for draw_board(). */
void yam_pad_print (MalletteScene *scene, MalletteRect area);
/* What is written on it in @game, and its targets. */
void yam_pad_fill (MalletteScene *scene, MalletteRect area, const Yam *game, int seat);
