/* The exact risk of taking this round's token, when every seat plays to avoid it. The token is a
 * penalty that the worst seats share, since a play-off treats them all alike. With two seats, the
 * lowest risk is also the best chance of winning the game. */

#include "dice-stakes/common/rules/chicago.h"
#include "contest.h"

/* The hands of up to two dice, and of up to three. */
#define N_KEEPS 28
#define N_HANDS 84

/* A field's rule is these flags, and the number of throws allowed. */
#define RULE_LIMIT 3
#define RULE_LOW 4
#define RULE_FLIPS 8

#define ACE MALLETTE_YAM_DIE (1)
#define SIX MALLETTE_YAM_DIE (6)

typedef MalletteStakesShares Shares;

static Shares play (MalletteStakesField field);

static MalletteStakesContest contest = { play };

static Shares
stop (MalletteStakesField field, MalletteYamHand hand, int throws)
{
  if (field.n_tied == 0)
    field.rule = (field.rule & ~RULE_LIMIT) | throws;

  return mallette_stakes_finish (
    &contest, field, mallette_stakes_chicago_rank (hand, throws, field.rule & RULE_LOW));
}

/* The turned die is kept, with or without the third. */
static Shares
flip (const Shares *keeps, MalletteYamHand hand)
{
  Shares best = keeps[mallette_yam_find_hand (hand - 2 * SIX + ACE)];

  mallette_stakes_prefer (&best, &keeps[mallette_yam_find_hand (ACE)]);

  return best;
}

/* The mean of @landed over the throws that complete the hand @index, @sixes having fallen so far.
 */
static Shares
average (Shares (*landed)[2], int index, int sixes)
{
  Shares mean = { 0 };

  if (index >= N_KEEPS)
    return landed[index][sixes >= 2];

  for (int face = 1; face <= 6; face++) {
    Shares shares = average (landed, mallette_yam_get_hands ()->with[index][face - 1],
                             sixes + (face == 6));

    mallette_stakes_add_face (&mean, &shares);
  }

  return mean;
}

/* The shares for each keep that leads to throw number @throw. */
static void
value_keeps (MalletteStakesField field, int throw, Shares *keeps)
{
  const MalletteYamHand *hands = mallette_yam_get_hands ()->hands;
  gboolean last = throw == (field.rule & RULE_LIMIT);
  Shares best[N_HANDS], landed[N_HANDS][2]; /* the second when two 6s fell together */

  for (int i = N_KEEPS; i < N_HANDS; i++)
    best[i] = stop (field, hands[i], throw);
  if (!last) {
    value_keeps (field, throw +1, keeps);
    memcpy (best, keeps, N_KEEPS * sizeof *keeps);
    mallette_stakes_prefer_parts (best, N_HANDS);
  }

  for (int i = N_KEEPS; i < N_HANDS; i++) {
    landed[i][0] = landed[i][1] = best[i];
    if (!last && (field.rule & RULE_FLIPS) && MALLETTE_YAM_COUNT (hands[i], 6) >= 2) {
      Shares flipped = flip (keeps, hands[i]);

      mallette_stakes_prefer (&landed[i][1], &flipped);
    }
  }

  for (int i = 0; i < (throw > 1 ? N_KEEPS : 1); i++)
    keeps[i] = average (landed, i, 0);
}

static Shares
play (MalletteStakesField field)
{
  Shares keeps[N_KEEPS];

  value_keeps (field, 1, keeps);

  return keeps[0];
}

static MalletteStakesField
get_field (const MalletteChicago *self)
{
  int ranks[MALLETTE_DICE_MAX_SEATS] = { 0 };
  int rule = self->limit | (self->low ? RULE_LOW : self->sixes ? RULE_FLIPS : 0);

  MALLETTE_FOR_EACH_BIT (seat, self->alive & ~self->waiting)
    ranks[seat] = mallette_stakes_chicago_rank (self->hands[seat], self->throws[seat], self->low);

  return mallette_stakes_make_field (rule, -1, __builtin_popcount (self->waiting), ranks,
                                     self->alive & ~self->waiting);
}

/* Minus the risk, for each of @moves, which are not calls. */
static void
value_moves (const MalletteChicago *self, const MalletteMove *moves, int n_moves, double *values)
{
  MalletteYamHand hand = mallette_stakes_row_get_hand (&self->row, G_MAXUINT);
  MalletteStakesField field = get_field (self);
  Shares keeps[N_KEEPS];

  value_keeps (field, self->dice.n_throws + 1, keeps);
  for (int i = 0; i < n_moves; i++) {
    if (MALLETTE_STAKES_VERB (moves[i]) == MALLETTE_CHICAGO_STOP)
      values[i] = MALLETTE_STAKES_OWN (stop (field, hand, self->dice.n_throws));
    else if (MALLETTE_STAKES_VERB (moves[i]) == MALLETTE_CHICAGO_FLIP)
      values[i] = MALLETTE_STAKES_OWN (flip (keeps, hand));
    else
      values[i] = MALLETTE_STAKES_OWN (
        keeps[mallette_yam_find_hand (hand - MALLETTE_STAKES_OBJECT (moves[i]))]);
  }
}

static double
value_call (const MalletteChicago *self, MalletteMove call)
{
  MalletteChicago next = *self;
  MalletteMove moves[MALLETTE_YAM_MAX_PARTS];
  double values[MALLETTE_YAM_MAX_PARTS], best = -1;
  int n_moves;

  mallette_stakes_chicago_high_low_rules.apply (&next, call);
  n_moves = mallette_stakes_chicago_high_low_rules.list_moves (&next, moves);
  value_moves (&next, moves, n_moves, values);
  for (int i = 0; i < n_moves; i++)
    best = MAX (best, values[i]);

  return best;
}

/* The chance of not taking the token. */
MalletteUnit
mallette_stakes_chicago_judge (MalletteThought *thought, double *values)
{
  const MalletteChicago *self = thought->state;

  if (self->stage != MALLETTE_CHICAGO_CALLING)
    value_moves (self, thought->moves, thought->n_moves, values);

  for (int i = 0; i < thought->n_moves; i++) {
    if (self->stage == MALLETTE_CHICAGO_CALLING)
      values[i] = value_call (self, thought->moves[i]);
    values[i] += 1;
    /* A seat that is safe has no need to go on. */
    values[i] += MALLETTE_STAKES_VERB (thought->moves[i]) == MALLETTE_CHICAGO_STOP ? 1e-12 : 0;
  }

  return MALLETTE_UNIT_ROUND;
}

char *
mallette_stakes_chicago_reason (gconstpointer state, MalletteMove move)
{
  MalletteThought thought = { .state = state, .moves = &move, .n_moves = 1 };
  double value = 0;

  mallette_stakes_chicago_judge (&thought, &value);

  /* Translators: %.0f is a percentage. */
  return g_strdup_printf (_ ("Risque de prendre le jeton : %.0f %%."), ABS (100 * (1 - value)));
}
