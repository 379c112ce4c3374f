#include "mallette-novice.h"

#include <string.h>

#define SEES_THE_END 70 /* times in a hundred */
#define WHIM 30         /* the deviation of its fancy for a move */
#define WIN 100000

gboolean
mallette_novice_notices (MalletteThought *thought, int percent)
{
  return mallette_random_below (&thought->random, 100) < percent;
}

static int
rate_end (const MalletteThought *thought, gconstpointer state)
{
  guint winners = thought->rules->actor (state) == MALLETTE_NOBODY
                    ? mallette_rules_winners (thought->rules, state, thought->n_seats)
                    : 0;

  if (!winners)
    return 0;

  return winners >> thought->seat & 1 ? WIN : -WIN;
}

MalletteMove
mallette_novice_choose (MalletteThought *thought, MalletteAppealFunc appeal, gconstpointer data)
{
  gboolean sees_the_end = mallette_novice_notices (thought, SEES_THE_END);
  MalletteMove choice = thought->moves[0];
  double best = -G_MAXDOUBLE;
  MalletteState after;

  for (int i = 0; i < thought->n_moves; i++) {
    double value = WHIM * mallette_random_bell (&thought->random);

    memcpy (&after, thought->state, thought->rules->state_size);
    thought->rules->apply (&after, thought->moves[i]);
    value += appeal (thought, thought->moves[i], &after, data);
    value += sees_the_end ? rate_end (thought, &after) : 0;

    choice = value > best ? thought->moves[i] : choice;
    best = MAX (best, value);
  }

  return choice;
}
