/* The mean of the counters that this deal will still bring, odd counters aside, when every player
 * plays for its own. It is exact over the dice and over the answers to the raise at hand, and
 * supposes that no other raise follows. A field's rule is the number of throws. */

#include "dice-stakes/common/player/contest.h"
#include "poker-dice.h"

typedef MalletteStakesShares Shares;

typedef struct
{
  double of[MALLETTE_DICE_MAX_SEATS];
} Gains;

static Shares play (MalletteStakesField field);

static MalletteStakesContest contest = { play };

/* Sets the shares of each hand of five dice, stopped on; and of each keep, with @n_throws to come.
 */
static void
value_hands (MalletteStakesField field, int n_throws, Shares *shares)
{
  const MalletteYamHands *hands = mallette_yam_get_hands ();
  Shares beaten = mallette_stakes_finish (&contest, field, 0);

  for (int i = MALLETTE_YAM_N_KEEPS; i < MALLETTE_YAM_N_HANDS; i++) {
    int rank = poker_rank (hands->hands[i]);

    shares[i] = rank < field.best ? beaten : mallette_stakes_finish (&contest, field, rank);
  }

  for (int throw = 0; throw < n_throws; throw ++) {
    if (throw > 0)
      mallette_stakes_prefer_parts (shares, MALLETTE_YAM_N_HANDS);
    for (int keep = MALLETTE_YAM_N_KEEPS - 1; keep >= 0; keep--) {
      Shares mean = { 0 };

      for (int face = 0; face < 6; face++)
        mallette_stakes_add_face (&mean, &shares[hands->with[keep][face]]);
      shares[keep] = mean;
    }
  }
}

static Shares
play (MalletteStakesField field)
{
  Shares shares[MALLETTE_YAM_N_HANDS];

  value_hands (field, field.rule, shares);

  return shares[0];
}

/* The field among @players, of whom @to_play have no hand yet. */
static MalletteStakesField
get_field (const Poker *self, guint players, guint to_play)
{
  return mallette_stakes_make_field (self->standard ? POKER_MAX_THROWS : 1, 1,
                                     __builtin_popcount (players & to_play), self->ranks,
                                     players & ~to_play);
}

/* What each of @players may expect of a pot of @counters. */
static Gains
share_pot (const Poker *self, guint players, int counters)
{
  guint waiting = players & self->pot.waiting;
  Shares shares = mallette_stakes_foresee (&contest, get_field (self, players, waiting));
  Gains gains = { 0 };

  MALLETTE_FOR_EACH_BIT (seat, mallette_dice_find_best (self->ranks, players & ~waiting, FALSE))
    gains.of[seat] = counters * shares.of[0];
  for (int i = 1; waiting; i++) {
    int seat = mallette_stakes_find_from (waiting, self->pot.first);

    gains.of[seat] = counters * shares.of[i];
    waiting &= ~(1u << seat);
  }

  return gains;
}

/* The gains when @seat pays @raise or folds, and those still @asked then answer at their best. */
static Gains
answer (const Poker *self,
        int seat,
        gboolean pays,
        int raise,
        guint players,
        guint asked,
        int counters)
{
  Gains gains;

  asked &= ~(1u << seat);
  players &= pays ? players : ~(1u << seat);
  counters += pays ? raise : 0;

  if (asked) {
    int next = mallette_stakes_find_from (asked, seat);

    gains = answer (self, next, TRUE, raise, players, asked, counters);
    if (gains.of[next] < 0)
      gains = answer (self, next, FALSE, raise, players, asked, counters);
  } else {
    gains = share_pot (self, players, counters);
  }
  gains.of[seat] -= pays ? raise : 0;

  return gains;
}

static void
judge_throws (const MalletteThought *thought, double *values)
{
  const Poker *self = thought->state;
  MalletteYamHand hand = mallette_stakes_row_get_hand (&self->row, G_MAXUINT);
  MalletteStakesField field = get_field (self, self->pot.players,
                                         self->pot.waiting | 1u << self->dice.seat);
  Shares shares[MALLETTE_YAM_N_HANDS];

  value_hands (field, POKER_MAX_THROWS - self->dice.n_throws, shares);
  shares[mallette_yam_find_hand (hand)] = mallette_stakes_finish (&contest, field,
                                                                  poker_rank (hand));
  for (int i = 0; i < thought->n_moves; i++)
    values[i] =
      self->pot.counters *
      MALLETTE_STAKES_OWN (
        shares[mallette_yam_find_hand (hand - MALLETTE_STAKES_OBJECT (thought->moves[i]))]);
}

MalletteUnit
poker_judge (MalletteThought *thought, double *values)
{
  const Poker *self = thought->state;
  gboolean answering = self->stage == POKER_ANSWERING;
  int seat = self->dice.seat;

  if (self->stage == POKER_THROWING)
    judge_throws (thought, values);

  for (int i = 0; i < thought->n_moves; i++) {
    int verb = MALLETTE_STAKES_VERB (thought->moves[i]),
        raise = answering ? self->raise : MALLETTE_STAKES_OBJECT (thought->moves[i]);

    if (self->stage != POKER_THROWING)
      values[i] = answer (self, seat, verb != POKER_FOLD, raise, self->pot.players,
                          answering ? self->asked : self->pot.players, self->pot.counters)
                    .of[seat];
    /* Nothing is gained by breaking up a hand that has won. */
    values[i] += verb == POKER_STOP ? 1e-12 : 0;
  }

  return MALLETTE_UNIT_MARGIN;
}

char *
poker_reason (gconstpointer state, MalletteMove move)
{
  const Poker *self = state;
  gboolean folds = MALLETTE_STAKES_VERB (move) == POKER_FOLD;
  MalletteMove judged = folds ? MALLETTE_STAKES_MOVE (POKER_CALL, 0) : move;
  MalletteThought thought = { .state = state, .moves = &judged, .n_moves = 1 };
  double value = 0;

  poker_judge (&thought, &value);
  if (folds)
    return value < 0 ? g_strdup (_ ("Suivre coûterait plus, en moyenne, que cela ne rapporte."))
                     : NULL;
  if (self->stage == POKER_THROWING)
    /* Translators: %.0f is a percentage. */
    return g_strdup_printf (_ ("Vous pouvez espérer, en moyenne, %.0f %% du pot."),
                            100 * value / self->pot.counters);

  /* Translators: %+.1f is a number with its sign. */
  return g_strdup_printf (_ ("Gain moyen, en jetons et sans autre enchère : %+.1f."), value);
}
