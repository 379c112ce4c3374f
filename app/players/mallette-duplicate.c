#include "mallette-duplicate.h"

#define NODES 300000 /* for a move */

gboolean
mallette_duplicate_suits (const MalletteGame *game, const MalletteSetup *setup)
{
  return game->rules->deal && game->rules->observe && !game->rules->claim &&
         !mallette_game_is_luck (game, setup);
}

static gboolean
is_in_deal (const MalletteRules *rules, gconstpointer state, int deal)
{
  return rules->deal (state) == deal && rules->actor (state) != MALLETTE_NOBODY;
}

gboolean
mallette_duplicate_find_deal (MalletteMatch *match,
                              guint index,
                              guint n_steps,
                              guint *first,
                              guint *end)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteState state;

  *first = *end = 0;
  mallette_match_copy_state_at (match, 0, &state);
  for (guint i = 0; i < MIN (n_steps, mallette_match_get_length (match)) && *end <= index; i++) {
    int deal = rules->deal (&state);

    rules->apply (&state, mallette_match_get_step (match, i).move);
    if (!is_in_deal (rules, &state, deal)) {
      *first = *end;
      *end = i + 1;
    }
  }

  return *end > 0;
}

/* The next card that chance gave in @match, from the step @next on. Past those, or if it has gone
 * already, any will do but the match's own next, which may be a secret yet. */
static MalletteMove
repeat_chance (MalletteMatch *match,
               guint *next,
               guint end,
               gconstpointer state,
               MalletteRandom *random)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = mallette_match_get_game (match)->rules->list_moves (state, moves);

  while (*next < end) {
    MalletteStep step = mallette_match_get_step (match, (*next)++);

    for (int i = 0; i < n_moves && step.actor == MALLETTE_CHANCE; i++) {
      if (moves[i] == step.move)
        return step.move;
    }
  }

  return moves[mallette_random_below (random, n_moves)];
}

static MalletteMove
choose (MalletteMatch *match, MalletteRandom *random, GCancellable *cancellable)
{
  MalletteLevel level = mallette_match_get_seat (match, mallette_match_get_actor (match))->level;
  MallettePlayer player = { level == MALLETTE_LEVEL_HUMAN ? MALLETTE_LEVEL_EXPERT : level,
                            mallette_random_next (random), NODES };

  return mallette_player_choose (&player, mallette_match_get_game (match),
                                 mallette_match_get_setup (match)->n_seats,
                                 mallette_match_get_state (match), cancellable)
    .move;
}

MalletteMatch *
mallette_duplicate_play (MalletteMatch *match, guint first, guint end, GCancellable *cancellable)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autoptr (MalletteMatch) copy = mallette_match_copy (match);
  MalletteRandom random = mallette_random_new (first, end);
  guint next = first;
  int deal;

  mallette_match_seek (copy, first);
  deal = rules->deal (mallette_match_get_state (copy));
  while (is_in_deal (rules, mallette_match_get_state (copy), deal) &&
         mallette_match_get_actor (copy) != MALLETTE_NOBODY &&
         mallette_match_has_room (copy, 1, NULL)) {
    MalletteMove move = mallette_match_get_actor (copy) == MALLETTE_CHANCE
                          ? repeat_chance (match, &next, end, mallette_match_get_state (copy),
                                           &random)
                          : choose (copy, &random, cancellable);

    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    mallette_match_play (copy, move);
  }

  return g_steal_pointer (&copy);
}
