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
  double thrift;    /* what it holds against a card that gives points away, like @noise */
} SkatSkill;

typedef struct
{
  MalletteThought *thought;
  const Skat *skat;
  const SkatSkill *skill;
  SkatSolver *solver;
} SkatMind;

/* player.c */

/* Of @n_candidates deals that agree with the cards seen, picks one as likely as the auction makes
 * it. */
void skat_imagine_world (const SkatMind *mind, int n_candidates, Skat *world);
/* The declarer's card points so far, with as much of the skat as can be seen. */
int skat_count_taken (const TricksDeal *deal);

/* talk-player.c */

/* Gives the words that follow @n_cards cards their worth, on the scales of those cards. @values
 * are for choosing, and @chances in the unit of a judgement. Kontra's @gain is from below. */
void
skat_judge_talk (const SkatMind *mind, int n_cards, double gain, double *values, double *chances);
/* What the seat expects from saying Kontra or Re, in points; positive only if it dares to. */
double skat_weigh_doubling (const SkatMind *mind);
/* The answers to a question, in points. */
void skat_judge_answers (const SkatMind *mind, double *values);

/* ramsch-player.c: in points, by which the seat's entry is ahead of the others' mean */

void skat_judge_ramsch (const SkatMind *mind, double *values);
/* What the last seat to speak expects if it passes. */
double skat_foresee_ramsch (const SkatMind *mind, MalletteRandom *random);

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
