/* How the generic playouts lay tiles. The weights were searched on a grid, by playing each set
 * against a fixed one: leaving no spot a tile short matters more than taking a pawn at once. */

#include "enclosure.h"

#define PAWN_WON 8
#define TILES_KEPT 12
#define WHIM 2

/* Leaving a spot one tile short, when another seat holds that tile, and when nobody does yet. */
#define PAWN_OFFERED (-30)
#define PAWN_RISKED (-16)

/* One tile fixes the kind of every square: the next letter to the right, three letters on below. */
static int
deduce_kind (int kind, int square, int other)
{
  int across = other % ENCLOSURE_SIDE - square % ENCLOSURE_SIDE,
      down = square / ENCLOSURE_SIDE - other / ENCLOSURE_SIDE;

  return (kind + across + 3 * down + 3 * ENCLOSURE_N_KINDS) % ENCLOSURE_N_KINDS;
}

static int
judge_gap (const Enclosure *self, int wanted)
{
  if (self->phase != ENCLOSURE_PUNISHING && self->stocks[self->mover][wanted] > 0)
    return 0;

  for (int seat = 0; seat < self->n_seats; seat++) {
    if (self->stocks[seat][wanted] > 0)
      return PAWN_OFFERED;
  }

  return PAWN_RISKED;
}

static int
judge_lay (const Enclosure *self, int kind, int square)
{
  guint64 spots[ENCLOSURE_MAX_WON];
  int value = 0;

  for (int i = enclosure_list_spots (square, spots) - 1; i >= 0; i--) {
    guint64 gaps = spots[i] & ~self->laid & ~((guint64) 1 << square);

    if (!gaps)
      value += PAWN_WON;
    else if (!(gaps & (gaps - 1)))
      value += judge_gap (self, deduce_kind (kind, square, __builtin_ctzll (gaps)));
  }

  return value;
}

static int
judge_move (const Enclosure *self, MalletteMove move)
{
  switch (ENCLOSURE_VERB (move)) {
  case ENCLOSURE_LAY:
    return judge_lay (self, ENCLOSURE_KIND (move), ENCLOSURE_OBJECT (move));
  case ENCLOSURE_DONE:
    return TILES_KEPT;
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
