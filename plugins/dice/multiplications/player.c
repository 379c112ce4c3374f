/* The exact chance of winning at two seats; at more, where the positions are too many, the exact
 * score to expect. Both are worked out once, for every set of empty rows. */

#include "multiplications.h"

#define N_SETS (1 << MULTIPLICATIONS_N_ROWS)
#define LOWEST_TOTAL 3
#define HIGHEST_TOTAL 18
#define N_THROWS (6 * 6 * 6)
/* Between equal chances a seat prefers the higher score. Never outweighs a real difference. */
#define PREFERENCE 1e-13

/* The chance of a seat about to throw, for each lead from @low to @high. With less it has lost,
 * and with more it has won. */
typedef struct
{
  int low, high;
  double *chances;
} Duel;

/* How many of the throws of three dice make each total. */
static const int ways[HIGHEST_TOTAL + 1] = {
  [LOWEST_TOTAL] = 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1,
};

/* The first by the empty rows of a seat; the second by those, then its opponent's. */
static double expected[N_SETS];
static Duel duels[N_SETS][N_SETS];

static gpointer
fill_expectations (gpointer data)
{
  for (int empty = 1; empty < N_SETS; empty++) {
    for (int total = LOWEST_TOTAL; total <= HIGHEST_TOTAL; total++) {
      double best = 0;

      MALLETTE_FOR_EACH_BIT (i, empty)
        best = MAX (best, (MULTIPLICATIONS_FIRST_ROW + i) * total + expected[empty & ~(1 << i)]);
      expected[empty] += best * ways[total] / N_THROWS;
    }
  }

  return NULL;
}

static int
sum_rows (int rows)
{
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (i, rows)
    sum += MULTIPLICATIONS_FIRST_ROW + i;

  return sum;
}

/* The chance of a seat that has just played, and has the rows @own left and this @lead. */
static inline double
await_reply (int own, int other, int lead)
{
  const Duel *reply = &duels[other][own];

  if (-lead < reply->low || -lead > reply->high)
    return -lead < reply->low;

  return 1 - reply->chances[-lead - reply->low];
}

static void
fill_duel (int own, int other)
{
  Duel *duel = &duels[own][other];

  duel->low = LOWEST_TOTAL * sum_rows (other) - HIGHEST_TOTAL * sum_rows (own);
  duel->high = HIGHEST_TOTAL * sum_rows (other) - LOWEST_TOTAL * sum_rows (own);
  duel->chances = g_new0 (double, duel->high - duel->low + 1);

  for (int lead = duel->low; lead <= duel->high; lead++) {
    for (int total = LOWEST_TOTAL; total <= HIGHEST_TOTAL; total++) {
      /* Level with no row left, the seats go to a play-off, which is fair. */
      double best = own ? 0 : 0.5;

      MALLETTE_FOR_EACH_BIT (i, own) {
        double chance = await_reply (own & ~(1 << i), other,
                                     lead + (MULTIPLICATIONS_FIRST_ROW + i) * total);

        best = MAX (best, chance);
      }
      duel->chances[lead - duel->low] += best * ways[total] / N_THROWS;
    }
  }
}

/* The seat to throw has as many rows left as its opponent, or one more. */
static gpointer
fill_duels (gpointer data)
{
  for (int n_left = 0; n_left < 2 * MULTIPLICATIONS_N_ROWS; n_left++) {
    for (int own = 0; own < N_SETS; own++) {
      for (int other = 0; other < N_SETS; other++) {
        if (__builtin_popcount (own) == (n_left + 1) / 2 &&
            __builtin_popcount (other) == n_left / 2)
          fill_duel (own, other);
      }
    }
  }

  return NULL;
}

MalletteUnit
multiplications_judge (MalletteThought *thought, double *values)
{
  static GOnce expectations_filled = G_ONCE_INIT, duels_filled = G_ONCE_INIT;
  const Multiplications *self = thought->state;
  const MalletteDice *dice = &self->dice;
  gboolean is_duel = dice->n_seats == 2;

  g_once (&expectations_filled, fill_expectations, NULL);
  if (is_duel)
    g_once (&duels_filled, fill_duels, NULL);

  for (int i = 0; i < thought->n_moves; i++) {
    int row = thought->moves[i],
        score = dice->scores[dice->seat] + row * mallette_dice_total (dice);
    int left = multiplications_list_empty (self, dice->seat) &
               ~(1 << (row - MULTIPLICATIONS_FIRST_ROW));

    values[i] = score + expected[left];
    if (is_duel)
      values[i] = PREFERENCE * values[i] +
                  await_reply (left, multiplications_list_empty (self, !dice->seat),
                               score - dice->scores[!dice->seat]);
  }

  return is_duel ? MALLETTE_UNIT_CHANCE : MALLETTE_UNIT_POINTS;
}
