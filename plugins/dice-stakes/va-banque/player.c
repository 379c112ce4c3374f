/* The exact mean share of this deal's pot, odd counters aside, when every player plays for its own.
 * The prize is counted in stakes, and a field's rule says whether there are forfeits. */

#include "dice-stakes/common/player/contest.h"
#include "va-banque.h"

/* No figure is further from 0 than (6 + 6) × 6. */
#define MAX_FIGURE 72

typedef MalletteStakesShares Shares;

typedef struct
{
  MalletteStakesField field;
  Shares shares[1 << BANQUE_N_SIGNS][2 * MAX_FIGURE + 1]; /* by unused signs and figure */
  guint8 known[1 << BANQUE_N_SIGNS][2 * MAX_FIGURE + 1];
  Shares forfeit;
} Turn;

static Shares play (MalletteStakesField field);

static MalletteStakesContest contest = { play };

static Turn *
turn_new (MalletteStakesField field)
{
  Turn *self = g_new (Turn, 1);

  self->field = field;
  memset (self->known, 0, sizeof self->known);
  if (field.rule)
    self->forfeit = mallette_stakes_finish (&contest, field, MALLETTE_STAKES_FORFEIT);

  return self;
}

static const Shares *foresee (Turn *self, guint unused, int figure);

static const Shares *
use_sign (Turn *self, guint unused, int figure, BanqueSign sign, int face)
{
  if (self->field.rule && sign == BANQUE_DIVIDE && figure % face != 0)
    return &self->forfeit;

  return foresee (self, unused & ~(1u << sign), banque_work_out (figure, sign, face));
}

/* The shares before the next die. */
static const Shares *
foresee (Turn *self, guint unused, int figure)
{
  Shares *mean = &self->shares[unused][figure + MAX_FIGURE];

  if (self->known[unused][figure + MAX_FIGURE])
    return mean;

  self->known[unused][figure + MAX_FIGURE] = TRUE;
  *mean = unused ? (Shares){ 0 } : mallette_stakes_finish (&contest, self->field, figure);
  for (int face = 1; unused && face <= 6; face++) {
    Shares best = { { 0, -1 } };

    MALLETTE_FOR_EACH_BIT (sign, banque_filter_signs (unused, figure, face))
      mallette_stakes_prefer (&best, use_sign (self, unused, figure, sign, face));
    mallette_stakes_add_face (mean, &best);
  }

  return mean;
}

static Shares
play (MalletteStakesField field)
{
  g_autofree Turn *turn = turn_new (field);
  Shares mean = { 0 };

  for (int face = 1; face <= 6; face++)
    mallette_stakes_add_face (&mean, foresee (turn, (1 << BANQUE_N_SIGNS) - 1, face));

  return mean;
}

MalletteUnit
banque_judge (MalletteThought *thought, double *values)
{
  const Banque *self = thought->state;
  const MalletteStakesPot *pot = &self->pot;
  /* Without forfeits the size of the pot changes no choice, so one solution serves for all. */
  int prize = self->forfeits ? pot->counters / pot->stake : 1;
  g_autofree Turn *turn = turn_new (
    mallette_stakes_make_field (self->forfeits, prize, 1 + __builtin_popcount (pot->waiting),
                                self->figures, pot->players & self->played));

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = MALLETTE_STAKES_OWN (*use_sign (turn, self->unused, self->running[self->n_signs],
                                                thought->moves[i], self->dice.faces[0])) *
                pot->counters / prize;

  return MALLETTE_UNIT_MARGIN;
}

char *
banque_reason (gconstpointer state, MalletteMove move)
{
  MalletteThought thought = { .state = state, .moves = &move, .n_moves = 1 };
  double value = 0;

  banque_judge (&thought, &value);

  /* Translators: %.0f is a percentage. */
  return g_strdup_printf (_ ("Vous pouvez espérer, en moyenne, %.0f %% du pot."),
                          100 * value / ((const Banque *) state)->pot.counters);
}
