/* What the methods ask about a position. */

#include "miner.h"

int
site_get_gain (const Site *self, gconstpointer state)
{
  return self->recipe->material (state, self->seat) -
         self->recipe->material (&self->start, self->seat);
}

Goal
site_get_goal (const Site *self, gconstpointer state)
{
  const MalletteRules *rules = self->rules;
  int gain = self->recipe->first_blood ? site_get_gain (self, state) : 0;

  if (gain)
    return gain > 0 ? GOAL_REACHED : GOAL_MISSED;
  if (rules->deal && rules->deal (state) != rules->deal (&self->start))
    return rules->score (state, self->seat) > rules->score (&self->start, self->seat) ? GOAL_REACHED
                                                                                      : GOAL_MISSED;
  if (rules->actor (state) != MALLETTE_NOBODY)
    return GOAL_OPEN;

  return mallette_rules_winners (rules, state, self->recipe->n_seats) == 1u << self->seat
           ? GOAL_REACHED
           : GOAL_MISSED;
}

MallettePlayer
site_get_player (const Site *self, guint64 nodes)
{
  return (MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1, nodes, .unit = self->game->unit };
}

guint64
site_get_nodes (const Site *self)
{
  return self->is_draft ? self->recipe->scout_nodes : self->recipe->deep_nodes;
}

void
site_analyse (const Site *self,
              gconstpointer state,
              guint64 nodes,
              int n_wanted,
              MalletteAnalysis *analysis)
{
  MallettePlayer player = site_get_player (self, nodes);

  *analysis = (MalletteAnalysis){ n_wanted };
  mallette_analyst_weigh (&player, self->game, self->recipe->n_seats, state, analysis, NULL);
}

const MalletteAnalysis *
site_glance (Site *self)
{
  if (!self->glance) {
    self->glance = g_new (MalletteAnalysis, 1);
    site_analyse (self, &self->start, self->recipe->scout_nodes, 2, self->glance);
  }

  return self->glance;
}

void
site_play (const Site *self, gpointer state, MalletteMove move, MalletteCandidate *line)
{
  g_assert (line->n_moves < MALLETTE_MAX_LINE);

  line->moves[line->n_moves++] = move;
  self->rules->apply (state, move);
}

MalletteMove
site_choose (const Site *self, gconstpointer state, guint64 nodes)
{
  MallettePlayer player = site_get_player (self, nodes);

  return mallette_player_choose (&player, self->game, self->recipe->n_seats, state, NULL).move;
}

GArray *
site_list_turns (const Site *self, gconstpointer state)
{
  GArray *turns = mallette_turn_list (self->rules, state);
  guint n_kept = 0;

  for (guint i = 0; i < turns->len; i++) {
    guint twin = 0;

    while (twin < n_kept &&
           !mallette_turn_equal (self->rules, state, TURN (turns, i), TURN (turns, twin)))
      twin++;
    if (twin == n_kept)
      *TURN (turns, n_kept++) = *TURN (turns, i);
  }

  return g_array_set_size (turns, n_kept);
}
