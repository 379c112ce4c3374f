/* A thought, with what it points to. For the files of this folder. */

#pragma once

#include "mallette-player.h"

typedef struct
{
  MalletteState seen;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MalletteThought thought;
} MalletteMind;

/* The thought of @player for the seat that acts in @state, on that seat's observation. */
MalletteThought *mallette_mind_start (MalletteMind *mind,
                                      const MallettePlayer *player,
                                      const MalletteGame *game,
                                      int n_seats,
                                      gconstpointer state,
                                      GCancellable *cancellable);

/* Values its moves with the game's own judge, or the generic one that suits it. */
MalletteUnit mallette_mind_judge (MalletteMind *mind, double *values);
