/* Best play when seats throw one after the other, and those with the highest rank share a prize.
 * All that a seat needs to know of the earlier ones is the rank to beat and how many hold it, so
 * the whole deal is solved backwards. Results are kept for the life of the process. */

#pragma once

#include "dice-stakes/common/rules/stakes.h"

/* The rank of a seat that leaves the contest and takes one unit off the prize. */
#define MALLETTE_STAKES_FORFEIT G_MININT

typedef struct
{
  int rule;   /* the game's options, as it likes */
  int prize;  /* negative for a penalty */
  int n_left; /* seats to play, the present one included */
  int best;
  int n_tied; /* the seats that hold @best; 0 before the first has played */
} MalletteStakesField;

/* The mean share of each seat that holds the best rank, then of the seats to play, in order. */
typedef struct
{
  double of[1 + MALLETTE_DICE_MAX_SEATS];
} MalletteStakesShares;

#define MALLETTE_STAKES_OWN(shares) ((shares).of[1])

typedef struct
{
  /* The shares if the present seat plays its whole turn for the best share of its own. */
  MalletteStakesShares (*play) (MalletteStakesField field);
  GRecMutex mutex;
  GHashTable *known;
} MalletteStakesContest;

/* The field in which @done, a set of seats, have made their @ranks. */
MalletteStakesField
mallette_stakes_make_field (int rule, int prize, int n_left, const int *ranks, guint done);

/* The shares before the present seat's turn, and when it ends that turn with @rank. */
MalletteStakesShares mallette_stakes_foresee (MalletteStakesContest *contest,
                                              MalletteStakesField field);
MalletteStakesShares
mallette_stakes_finish (MalletteStakesContest *contest, MalletteStakesField field, int rank);

/* Adds @other to @mean as one face of a die. */
static inline void
mallette_stakes_add_face (MalletteStakesShares *mean, const MalletteStakesShares *other)
{
  for (guint i = 0; i < G_N_ELEMENTS (mean->of); i++)
    mean->of[i] += other->of[i] * (1.0 / 6);
}

/* Takes @other in place of @best if the present seat prefers it. */
static inline void
mallette_stakes_prefer (MalletteStakesShares *best, const MalletteStakesShares *other)
{
  if (MALLETTE_STAKES_OWN (*other) > MALLETTE_STAKES_OWN (*best) + 1e-12)
    *best = *other;
}

/* Raises each of the first @n_hands hands, by its index, to the best that can be kept of it. */
void mallette_stakes_prefer_parts (MalletteStakesShares *shares, int n_hands);
