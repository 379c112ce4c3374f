/* A scout that tries only captures and moves that leave few answers. It proves nothing, and costs a
 * small part of the expert's glance. */

#include "miner.h"

static gboolean defend (const Site *site, gconstpointer state, int gain, int left);

static gboolean
attack (const Site *site, gconstpointer state, int gain, int left)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (site->rules->actor (state) < 0)
    return site_get_goal (site, state) == GOAL_REACHED;
  if (gain && site_get_gain (site, state) >= gain)
    return TRUE;

  for (int i = left ? site->rules->list_moves (state, moves) - 1 : -1; i >= 0; i--) {
    MalletteState next;

    memcpy (&next, state, site->rules->state_size);
    site->rules->apply (&next, moves[i]);
    if (defend (site, &next, gain, left - 1))
      return TRUE;
  }

  return FALSE;
}

static gboolean
defend (const Site *site, gconstpointer state, int gain, int left)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves;

  if (site->rules->actor (state) < 0)
    return site_get_goal (site, state) == GOAL_REACHED;

  n_moves = site->rules->list_moves (state, moves);
  if ((left == 0 || n_moves > site->recipe->few_answers) &&
      (!gain || site_get_gain (site, state) < gain))
    return FALSE;

  for (int i = 0; i < n_moves; i++) {
    MalletteState next;

    memcpy (&next, state, site->rules->state_size);
    site->rules->apply (&next, moves[i]);
    if (!attack (site, &next, gain, left))
      return FALSE;
  }

  return TRUE;
}

gboolean
forcing_scout (const Site *site, int gain)
{
  return !site->recipe->few_answers ||
         (!attack (site, &site->start, gain, site->vein->fewest_turns - 1) &&
          attack (site, &site->start, gain, site->vein->most_turns));
}
