/* Every reason that a hint gives, held against the position. */

#include <math.h>

#include "dice-stakes/common/rules/chicago.h"
#include "dice-stakes/common/rules/conjuring.h"
#include "dice-stakes/common/rules/wager.h"
#include "dice-stakes/poker-dice/poker-dice.h"
#include "dice-stakes/va-banque/va-banque.h"
#include "reasons.h"

/* The solvers' figures are worked out again by brute force where the seat is the last to play. */

/* The lower, the nearer to the token. */
static int
rate_chicago (const MalletteChicago *state, int seat)
{
  int value = 0;

  for (int face = 1; face <= 6; face++)
    value += MALLETTE_YAM_COUNT (state->hands[seat], face) * (state->low  ? -face
                                                              : face == 1 ? 100
                                                              : face == 6 ? 60
                                                                          : face);

  return 4 * value - state->throws[seat];
}

static gboolean
settle_token (const Hint *hint, gconstpointer state, double *value)
{
  const MalletteChicago *before = hint->before, *now = state;
  int n_worse = 0, n_tied = 0;

  if (!now->throws[hint->seat])
    return FALSE;

  MALLETTE_FOR_EACH_BIT (seat, before->alive) {
    n_worse += rate_chicago (now, seat) < rate_chicago (now, hint->seat);
    n_tied += rate_chicago (now, seat) == rate_chicago (now, hint->seat);
  }
  *value = n_worse ? 0 : -1.0 / MAX (n_tied, 1);

  return TRUE;
}

static gboolean
gives_the_risk (const Hint *hint)
{
  gboolean is_last = ((const MalletteChicago *) hint->before)->waiting == 1 << hint->seat;

  return hint_says_share (hint, 0, is_last ? -hint_expect (hint, hint->after, settle_token) : NAN);
}

/* The chance that the leader wins its bet. */
static double
follow_wager (const Hint *hint, MalletteStakesWager start)
{
  double chances[13] = { [0] = 1 }, won = 0;

  if (start.stage == MALLETTE_STAKES_STAKE)
    hint->rules->apply (&start, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_STAKE, 1));

  /* A throw that settles nothing leaves the point as it is, so only the others count. */
  for (int point = 0; point <= 12; point++) {
    int n_won = 0, n_counted = 0;

    for (int throw = 0; throw < 36 && chances[point] > 0; throw ++) {
      MalletteStakesWager next = start;

      next.point = point;
      hint->rules->apply (&next, 1 + throw % 6);
      hint->rules->apply (&next, 1 + throw / 6);
      n_won += next.verdict > 0;
      n_counted += next.verdict || next.point != point;
      if (!next.verdict && next.point != point)
        chances[next.point] += 1.0 / 36;
    }
    won += chances[point] * n_won / MAX (n_counted, 1);
  }

  return won;
}

/* How far the seat is ahead of the best of the others. */
static int
measure_lead (const Hint *hint, gconstpointer state)
{
  int lead = G_MAXINT;

  for (int seat = 0; seat < hint->n_seats; seat++) {
    if (seat != hint->seat)
      lead = MIN (lead, hint->rules->score (state, hint->seat) - hint->rules->score (state, seat));
  }

  return lead;
}

static gboolean
gives_the_odds_of_the_bet (const Hint *hint)
{
  return fabs (hint_number (hint, 0) -
               100 * follow_wager (hint, *(const MalletteStakesWager *) hint->after)) < 0.051;
}

static gboolean
is_a_fair_bet (const Hint *hint)
{
  return fabs (follow_wager (hint, *(const MalletteStakesWager *) hint->after) - 0.5) < 1e-9;
}

static gboolean
protects_a_lead (const Hint *hint)
{
  return measure_lead (hint, hint->before) > 0 && hint->move == hint->moves[0];
}

static gboolean
can_catch_up (const Hint *hint)
{
  MalletteStakesWager won = *(const MalletteStakesWager *) hint->after;

  mallette_stakes_wager_settle (&won, TRUE);

  return measure_lead (hint, hint->before) < 0 && measure_lead (hint, &won) >= 0;
}

static gboolean
sums_the_stack (const Hint *hint)
{
  const MalletteStakesTrick *after = hint->after;

  return after->right &&
         hint_number (hint, 0) * 7 - hint_number (hint, 1) == hint_number (hint, 2) &&
         hint_number (hint, 2) == (double) hint->move;
}

static gboolean
reads_the_dice (const Hint *hint)
{
  const MalletteStakesTrick *before = hint->before;

  return hint_number (hint, 0) - 25 == hint_number (hint, 1) &&
         hint_number (hint, 1) == 10 * before->secret[0] + before->secret[1] &&
         hint->move == before->secret[hint_move_is (hint, "second:")];
}

static const MalletteStakesPot *
get_pot (const Hint *hint, gconstpointer state)
{
  return hint_is_in (hint, "poker-dice") ? &((const Poker *) state)->pot
                                         : &((const Banque *) state)->pot;
}

/* The seat's part of the pot, odd counters aside, once it is known. */
static gboolean
settle_share (const Hint *hint, gconstpointer state, double *value)
{
  const MalletteStakesPot *before = get_pot (hint, hint->before);
  const Poker *poker = hint_is_in (hint, "poker-dice") ? state : NULL;
  const Banque *banque = state;
  const int *ranks = poker ? poker->ranks : banque->figures;
  guint players = before->players & ~(poker ? poker->folded : banque->forfeited);
  int n_better = 0, n_tied = 0;

  if (poker ? !poker->ranks[hint->seat] : !(banque->played >> hint->seat & 1))
    return FALSE;

  MALLETTE_FOR_EACH_BIT (seat, players) {
    n_better += ranks[seat] > ranks[hint->seat];
    n_tied += ranks[seat] == ranks[hint->seat];
  }
  *value = n_better || !(players >> hint->seat & 1) ? 0 : 1.0 / n_tied;

  return TRUE;
}

/* What the last answer to a raise gains, when all the hands are known; else NAN. */
static double
settle_call (const Hint *hint)
{
  const Poker *before = hint->before;
  double share = 0;

  if (before->pot.waiting || before->stage != POKER_ANSWERING || before->asked != 1 << hint->seat)
    return NAN;

  settle_share (hint, before, &share);

  return share * (before->pot.counters + before->raise) - before->raise;
}

static gboolean
gives_the_share_of_the_pot (const Hint *hint)
{
  return hint_says_share (
    hint, 0,
    get_pot (hint, hint->before)->waiting ? NAN : hint_expect (hint, hint->after, settle_share));
}

static gboolean
would_lose_by_calling (const Hint *hint)
{
  return hint_move_is (hint, "fold") && !(settle_call (hint) >= 0);
}

static gboolean
gives_the_mean_gain (const Hint *hint)
{
  return hint_number (hint, 0) >= -MALLETTE_STAKES_MAX_STAKE &&
         !(fabs (hint_number (hint, 0) - settle_call (hint)) > 0.051);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Risque de prendre le jeton : # %.", gives_the_risk },
  { "Ce pari réussit dans # % des cas.", gives_the_odds_of_the_bet },
  { "Les deux paris se valent : 15 chances sur 36 chacun.", is_a_fair_bet },
  { "Le pari est équitable : la mise ne règle que le risque.", is_a_fair_bet },
  { "Vous êtes en tête : une petite mise protège votre avance.", protects_a_lead },
  { "Vous avez du retard : il faut miser assez pour le combler.", can_catch_up },
  { "Deux faces opposées font toujours 7 : # × 7 − # = #.", sums_the_stack },
  { "# − 25 = # : ces deux chiffres sont les deux dés.", reads_the_dice },
  { "Vous pouvez espérer, en moyenne, # % du pot.", gives_the_share_of_the_pot },
  { "Suivre coûterait plus, en moyenne, que cela ne rapporte.", would_lose_by_calling },
  { "Gain moyen, en jetons et sans autre enchère : #.", gives_the_mean_gain },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "dice-stakes", 2, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
