/* How the generic playouts lay tiles. */

#include "enclosure.h"

#define PAWN_WON 8
#define PAWN_OFFERED 5 /* left one tile short, for whoever comes next */
#define WHIM 4

static int
judge_move (const Enclosure *self, MalletteMove move)
{
  int square = ENCLOSURE_OBJECT (move);

  switch (ENCLOSURE_VERB (move)) {
  case ENCLOSURE_LAY:
    return PAWN_WON * enclosure_count_spots (self->laid, square, 0) -
           PAWN_OFFERED * enclosure_count_spots (self->laid, square, 1);
  case ENCLOSURE_DONE:
    return 0;
  case ENCLOSURE_BUY:
    return -2 * PAWN_WON;
  default:
    /* Passing with a tile that fits is knocked at once. */
    return -ENCLOSURE_N_SPOTS * PAWN_WON;
  }
}

MalletteMove
enclosure_instinct (gconstpointer state,
                    const MalletteMove *moves,
                    int n_moves,
                    MalletteRandom *random)
{
  MalletteMove best = moves[0];
  int best_value = G_MININT;

  for (int i = 0; i < n_moves; i++) {
    int value = judge_move (state, moves[i]) + mallette_random_below (random, WHIM);

    if (value > best_value) {
      best = moves[i];
      best_value = value;
    }
  }

  return best;
}
