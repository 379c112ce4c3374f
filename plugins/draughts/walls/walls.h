#pragma once

#include "draughts/common/plugin.h"

#define WALLS_QUIET_LIMIT 60
#define WALLS_MAX_STEPS 49 /* one for each pair of neighbouring squares */

/* Those of @men that touch no friend. */
static inline guint64
walls_find_lonely (guint64 men)
{
  return men & ~draughts_around (men);
}

/* Those of @men all of whose neighbouring squares are among @walls. */
static inline guint64
walls_find_enclosed (const DraughtsBoard *board, guint64 men, guint64 walls)
{
  return men & ~draughts_around (board->squares & ~walls);
}

int walls_evaluate (gconstpointer state, int seat);
MalletteMove walls_choose (MalletteThought *thought);
