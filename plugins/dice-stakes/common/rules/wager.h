/* Games in which each seat in turn leads: it names a bet and a stake, which every other seat
 * covers, and throws two dice until the bet is settled. */

#pragma once

#include "stakes.h"

#define MALLETTE_STAKES_WAGER_PURSE 20
#define MALLETTE_STAKES_MAX_OUTCOMES 14

/* The stages of a turn; the first two are also the verbs of their moves. */
typedef enum {
  MALLETTE_STAKES_BET = MALLETTE_STAKES_PICK_UP + 1,
  MALLETTE_STAKES_STAKE,
  MALLETTE_STAKES_ROLL,
} MalletteStakesStage;

typedef struct
{
  MalletteDice dice;
  guint8 n_rounds;
  guint8 first_bet, last_bet; /* both 0 if the leader has no bet to name */
  guint8 stage;

  /* These stay until the next leader's first choice. */
  guint8 bet;
  guint8 stake;
  guint8 point;
  gint8 verdict; /* 1 once the leader has won, -1 once it has lost */
} MalletteStakesWager;

/* One way in which a bet ends: the leader takes @stakes from each seat, or pays if negative. */
typedef struct
{
  double chance;
  int stakes;
} MalletteStakesOutcome;

typedef int (*MalletteStakesOddsFunc) (int bet, int stake, MalletteStakesOutcome *outcomes);

void
mallette_stakes_wager_start (MalletteStakesWager *self, int n_rounds, int first_bet, int last_bet);
void mallette_stakes_wager_settle (MalletteStakesWager *self, gboolean won);

/* Hooks of MalletteDiceVariant. */
int mallette_stakes_wager_list_choices (gconstpointer state, MalletteMove *moves);
void mallette_stakes_wager_choose (gpointer state, MalletteMove move);

/* A hook of MalletteRules: the stake follows the bet. */
gboolean mallette_stakes_wager_continues_turn (gconstpointer state);

void mallette_stakes_wager_tell_stake (const MalletteTelling *telling, GString *text);
/* Says who pays, if the bet is settled. */
void mallette_stakes_wager_tell_verdict (const MalletteStakesWager *self,
                                         const char *name,
                                         GString *text);

/* A judge(): for the chance of winning in the last round, or with up to @exact_seats seats; else
 * for the score. */
MalletteUnit mallette_stakes_wager_judge (MalletteThought *thought,
                                          MalletteStakesOddsFunc odds,
                                          int exact_seats,
                                          double *values);
