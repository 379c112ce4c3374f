#include "mallette-deepening.h"

#include <math.h>
#include <string.h>

#define LARGEST_TABLE_BITS 21 /* 32 MB */

typedef struct
{
  int index; /* among the thought's moves */
  int error; /* that this level makes on it */
  int value;
} Candidate;

/* No error blurs a forced win, or the way to it would never shorten. */
static int
blur (const MalletteDeepening *self, int value, int error)
{
  return ABS (value) < self->sure_win ? value + error : value;
}

/* Returns the place of the best candidate. Unless @exact, the others' values are only bounds. A
 * pass that is cut short still chooses soundly, since it starts with the best of the one before. */
static int
make_pass (MalletteDeepening *self, Candidate *candidates, int first, int depth, gboolean exact)
{
  int n_moves = self->thought->n_moves, best = first;

  for (int n = 0; n < n_moves; n++) {
    int i = (first + n) % n_moves, value = self->win;
    Candidate candidate = candidates[i];
    MalletteMove move = self->thought->moves[candidate.index];
    int bar = n == 0 || exact ? -self->win : blur (self, candidates[best].value, -candidate.error);

    if (self->scouts && bar > -self->win)
      value = self->try_move (self, move, depth, bar, bar + 1);
    if (value > bar)
      value = self->try_move (self, move, depth, bar, self->win);
    if (self->stopped)
      break;

    candidates[i].value = candidate.value = blur (self, value, candidate.error);
    if (value <= bar || candidate.value <= candidates[best].value)
      continue;

    if (self->order == MALLETTE_ROOT_SHUFFLED) {
      memmove (candidates + 1, candidates, i * sizeof *candidates);
      candidates[0] = candidate;
    } else {
      best = i;
    }
  }

  return best;
}

/* With @values, each move gets its own, from the last whole pass: those of two passes cannot be
 * compared. */
static MalletteMove
deepen (MalletteDeepening *self, MalletteSearchLimits limits, double *values)
{
  MalletteThought *thought = self->thought;
  gboolean shuffled = self->order == MALLETTE_ROOT_SHUFFLED;
  gboolean rotated = self->order == MALLETTE_ROOT_ROTATED;
  Candidate candidates[MALLETTE_MAX_MOVES] = { 0 };
  int best;

  for (int i = 0; i < thought->n_moves; i++) {
    int place = shuffled ? mallette_random_below (&thought->random, i + 1) : i;
    double error = shuffled || !values ? mallette_random_bell (&thought->random) : 0;

    candidates[i] = candidates[place];
    candidates[place] = (Candidate){ i, limits.noise * error };
  }
  best = rotated ? mallette_random_below (&thought->random, thought->n_moves) : 0;

  self->table = g_new0 (MalletteEntry, (gsize) 1 << self->table_bits);
  for (int depth = 1; depth <= MIN (limits.depth, G_MAXUINT8); depth++) {
    best = make_pass (self, candidates, rotated ? best : 0, depth, values != NULL);
    if (self->stopped)
      break;

    self->may_stop = TRUE;
    for (int i = 0; values && i < thought->n_moves; i++)
      values[candidates[i].index] = candidates[i].value;
    if (self->is_done ? self->is_done (self, candidates[best].value)
                      : depth > self->win - ABS (candidates[best].value))
      break;
  }
  g_clear_pointer (&self->table, g_free);

  return thought->moves[candidates[best].index];
}

MalletteMove
mallette_deepening_choose (MalletteDeepening *self, MalletteSearchLimits limits)
{
  return deepen (self, limits, NULL);
}

MalletteUnit
mallette_deepening_judge (MalletteDeepening *self, int depth, double scale, double *chances)
{
  deepen (self, (MalletteSearchLimits){ depth }, chances);
  for (int i = 0; i < self->thought->n_moves; i++)
    chances[i] = 1 / (1 + exp (-chances[i] / scale));

  return MALLETTE_UNIT_CHANCE;
}

int
mallette_deepening_fit_table (const MalletteThought *thought)
{
  return thought->max_nodes ? MIN (g_bit_storage (thought->max_nodes), LARGEST_TABLE_BITS)
                            : LARGEST_TABLE_BITS;
}
