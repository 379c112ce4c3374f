/* The exact chance of winning, where every later seat plays for its own.
 *
 * All that matters of the seats that have played is the best number and how many hold it, since a
 * play-off is fair. Between equal chances a seat prefers the larger number. */

#include "high-number.h"

#define LARGEST 666
#define ALL_PLACES 7
/* Small enough never to outweigh a real difference of chances. */
#define PREFERENCE 1e-12

typedef struct
{
  int n_seats;
  /* The result of hold(), or 0 until it is known. */
  double held[MALLETTE_DICE_MAX_SEATS][MALLETTE_DICE_MAX_SEATS][LARGEST + 1];
} Solver;

/* A seat about to play against @best, which @ties earlier seats hold. */
typedef struct
{
  int seat, best, ties;
} Challenge;

/* The chances of that seat, and of one of those holders. */
typedef struct
{
  double own, holder;
} Odds;

static Odds play (Solver *self, const Challenge *challenge, int number, guint empty);

/* The chance that one of the holders of the best number wins, from this challenge on. */
static double
hold (Solver *self, Challenge challenge)
{
  double *held;

  if (challenge.seat == self->n_seats)
    return 1.0 / challenge.ties;

  held = &self->held[challenge.seat][challenge.ties][challenge.best];
  if (*held == 0)
    *held = play (self, &challenge, 0, ALL_PLACES).holder;

  return *held;
}

static Odds
finish (Solver *self, const Challenge *challenge, int number)
{
  int ties = number > challenge->best ? 1 : challenge->ties + (number == challenge->best);
  double chance = hold (self,
                        (Challenge){ challenge->seat + 1, MAX (number, challenge->best), ties });

  return (Odds){ (number >= challenge->best) * chance + PREFERENCE * number,
                 (number <= challenge->best) * chance };
}

/* The odds before a throw, with @number made so far and the places @empty to fill. */
static Odds
play (Solver *self, const Challenge *challenge, int number, guint empty)
{
  Odds mean = { 0, 0 };

  if (!empty)
    return finish (self, challenge, number);

  for (int face = 1; face <= 6; face++) {
    Odds best = { -1, 0 };

    MALLETTE_FOR_EACH_BIT (place, empty) {
      Odds odds = play (self, challenge, number + face * high_number_weights[place],
                        empty & ~(1u << place));

      if (odds.own > best.own)
        best = odds;
    }
    mean.own += best.own / 6;
    mean.holder += best.holder / 6;
  }

  return mean;
}

MalletteUnit
high_number_judge (MalletteThought *thought, double *values)
{
  const MalletteDice *dice = thought->state;
  guint leaders = mallette_dice_find_best (dice->scores, (1u << dice->seat) - 1, FALSE), empty = 0;
  Challenge challenge = { dice->seat, leaders ? dice->scores[g_bit_nth_lsf (leaders, -1)] : 0,
                          __builtin_popcount (leaders) };
  g_autofree Solver *solver = g_new0 (Solver, 1);

  solver->n_seats = dice->n_seats;
  for (int i = 0; i < thought->n_moves; i++)
    empty |= 1u << thought->moves[i];

  for (int i = 0; i < thought->n_moves; i++) {
    int place = thought->moves[i];

    values[i] = play (solver, &challenge,
                      dice->scores[dice->seat] + dice->faces[0] * high_number_weights[place],
                      empty & ~(1u << place))
                  .own;
  }

  return MALLETTE_UNIT_CHANCE;
}
