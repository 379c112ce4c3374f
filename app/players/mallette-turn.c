#include "mallette-turn.h"

#include <string.h>

gboolean
mallette_rules_has_notation (const MalletteRules *rules)
{
  return rules->notate || rules->notate_turn;
}

MalletteCandidate
mallette_match_get_turn (MalletteMatch *match, guint index, gconstpointer state)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  int seat = rules->actor (state);
  MalletteCandidate turn = { 0 };
  MalletteState next;

  memcpy (&next, state, rules->state_size);
  do {
    turn.moves[turn.n_turn] = mallette_match_get_step (match, index++).move;
    rules->apply (&next, turn.moves[turn.n_turn++]);
  } while (turn.n_turn < MALLETTE_MAX_LINE && index < mallette_match_get_length (match) &&
           seat >= 0 && rules->actor (&next) == seat && rules->continues_turn &&
           rules->continues_turn (&next));
  turn.n_moves = turn.n_turn;

  return turn;
}

char *
mallette_turn_notate (const MalletteRules *rules,
                      gconstpointer state,
                      const MalletteMove *moves,
                      int n_moves,
                      gboolean listed)
{
  MalletteState next;
  GString *text;

  if (rules->notate_turn)
    return rules->notate_turn (state, moves, n_moves, listed);
  if (!rules->notate)
    return NULL;

  text = g_string_new (NULL);
  memcpy (&next, state, rules->state_size);
  for (int i = 0; i < n_moves; i++) {
    g_autofree char *notation = NULL;

    if (i > 0)
      rules->apply (&next, moves[i - 1]);
    notation = rules->notate (&next, moves[i]);
    mallette_add_sentence (text, "%s", notation);
  }

  return g_string_free (text, FALSE);
}

char *
mallette_match_write_position (MalletteMatch *match, const MallettePositionFormat *format)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint n_steps = mallette_match_get_n_steps (match);
  MalletteState state;

  do
    mallette_match_copy_state_at (match, n_steps, &state);
  while (n_steps-- > 0 && rules->continues_turn && rules->continues_turn (&state));
  mallette_rules_observe (rules, &state, MALLETTE_NOBODY, &state);

  return format->write (&state);
}
