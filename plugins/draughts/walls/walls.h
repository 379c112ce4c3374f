#pragma once

#include "draughts/common/plugin.h"

/* Those of @men all of whose neighbouring squares are among @walls. */
static inline guint64
walls_find_enclosed (const DraughtsBoard *board, guint64 men, guint64 walls)
{
  return men & ~draughts_around (board->squares & ~walls);
}

int walls_evaluate (gconstpointer state, int seat);
