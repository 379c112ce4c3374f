/* What the parts of the computer player share. It judges a move by imagining deals that agree with
 * all that it has seen and heard, and playing each of them out with open cards. */

#pragma once

#include "skat.h"
#include "skat/common/solver.h"

typedef struct
{
  int n_worlds;     /* imagined for a card, at most */
  int n_candidates; /* for each of those, of which the auction makes one likeliest */
  int horizon;      /* the last tricks, which it sees through */
  int n_skats;      /* imagined for a bid */
  double noise;     /* in its judgement of a card, where a won deal is 1 */
  double rashness;  /* the noise in its judgement of a hand, in points of the score */
} SkatSkill;

typedef struct
{
  MalletteThought *thought;
  const Skat *skat;
  const SkatSkill *skill;
  SkatSolver *solver;
} SkatMind;

/* rating.c: hands at a glance */

/* The strength of ten cards: about 95 makes a fair game. For a null, its chance in percent. */
double skat_rate (MalletteCards hand, int game);
/* The same once @skat has been put away. */
double skat_rate_discard (MalletteCards hand, MalletteCards skat, int game);
int skat_find_best_game (MalletteCards hand);
/* How likely a seat with @hand was to bid as it did, from 0 to 1. */
double skat_weigh_bids (const Skat *skat, int seat, MalletteCards hand);
/* The same for all that the others have said and declared, in a whole state in play. */
double skat_weigh_world (const Skat *world, int observer);

/* bidding.c: every decision before the first lead */

/* The card points that win @contract with these twelve @cards; more than there are if none do. */
int skat_get_target (SkatContract contract, MalletteCards cards);
void skat_judge_auction (SkatMind *mind, double *values);
void skat_judge_declaration (SkatMind *mind, double *values);
