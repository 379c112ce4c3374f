/* The best choice of one turn, which must be clearly ahead of all that are not its equals. */

#include <math.h>

#include "miner.h"

#define EQUAL 1e-6
#define SURE_EQUITY 1.2 /* beyond it, a game is as good as over */

static gboolean
analyse_turns (Site *site, gconstpointer state, GArray *turns)
{
  MalletteAnalysis analysis;

  if (turns->len > MALLETTE_MAX_CANDIDATES)
    return FALSE;

  site_analyse (site, state, site_get_nodes (site), MALLETTE_MAX_CANDIDATES, &analysis);
  for (int rank = 0; rank < analysis.n_candidates; rank++) {
    MalletteCandidate *choice = &analysis.candidates[rank];

    choice->n_moves = choice->n_turn;
    for (guint i = 0; i < turns->len; i++) {
      if (mallette_turn_equal (site->rules, state, TURN (turns, i), choice))
        TURN (turns, i)->value = choice->value;
    }
  }

  return analysis.n_candidates == (int) turns->len &&
         fabs (analysis.candidates[0].value) < SURE_EQUITY;
}

/* Gives each turn its value. A game that does not analyse has turns of one step here. */
static gboolean
value_turns (Site *site, gconstpointer state, GArray *turns)
{
  MallettePlayer player = site_get_player (site, site_get_nodes (site));
  double values[MALLETTE_MAX_MOVES] = { 0 };

  if (site->game->analyse)
    return analyse_turns (site, state, turns);

  if (!site->recipe->material)
    mallette_player_judge (&player, site->game, site->recipe->n_seats, state, values, NULL);
  for (guint i = 0; i < turns->len; i++) {
    MalletteState after;

    mallette_turn_play (site->rules, state, TURN (turns, i), &after);
    TURN (turns, i)->value = site->recipe->material ? site_get_gain (site, &after) : values[i];
  }

  return TRUE;
}

static gboolean
scout (Site *site)
{
  const MalletteAnalysis *glance = site->game->analyse ? site_glance (site) : NULL;

  return !glance ||
         (glance->n_candidates > 1 &&
          glance->candidates[0].value - glance->candidates[1].value >= site->vein->least_gap);
}

static gboolean
mark (Site *site, gconstpointer state, GArray *turns, int left, Mark *marks)
{
  double best = -INFINITY, gap = INFINITY;

  if (!value_turns (site, state, turns))
    return FALSE;

  for (guint i = 0; i < turns->len; i++)
    best = MAX (best, TURN (turns, i)->value);
  for (guint i = 0; i < turns->len; i++) {
    double cost = best - TURN (turns, i)->value;

    marks[i] = (Mark){ cost < EQUAL, cost };
    gap = cost < EQUAL ? gap : MIN (gap, cost);
  }

  return gap >= site->vein->least_gap && gap <= site->vein->most_gap;
}

const Method method_best = { scout, mark };
