#include "mallette-turn-list.h"

#include <string.h>

gboolean
mallette_turn_goes_on (const MalletteRules *rules, gconstpointer state, int seat)
{
  return rules->continues_turn && rules->actor (state) == seat && rules->continues_turn (state);
}

static void
extend (const MalletteRules *rules, gconstpointer state, MalletteCandidate turn, GArray *turns)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int seat = rules->actor (state), n_moves = rules->list_moves (state, moves);

  turn.n_moves = ++turn.n_turn;
  for (int i = 0; i < n_moves; i++) {
    MalletteState next;

    memcpy (&next, state, rules->state_size);
    rules->apply (&next, moves[i]);
    turn.moves[turn.n_turn - 1] = moves[i];
    if (turn.n_turn < MALLETTE_MAX_LINE && mallette_turn_goes_on (rules, &next, seat))
      extend (rules, &next, turn, turns);
    else
      g_array_append_val (turns, turn);
  }
}

GArray *
mallette_turn_list (const MalletteRules *rules, gconstpointer state)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (MalletteCandidate));

  extend (rules, state, (MalletteCandidate){ 0 }, turns);

  return turns;
}

void
mallette_turn_play (const MalletteRules *rules,
                    gconstpointer state,
                    const MalletteCandidate *line,
                    gpointer after)
{
  memmove (after, state, rules->state_size);
  for (int i = 0; i < line->n_moves; i++)
    rules->apply (after, line->moves[i]);
}

gboolean
mallette_turn_equal (const MalletteRules *rules,
                     gconstpointer state,
                     const MalletteCandidate *one,
                     const MalletteCandidate *other)
{
  g_autofree char *text = NULL, *other_text = NULL;
  MalletteState end, other_end;

  if (one->n_moves == 1 && other->n_moves == 1)
    return one->moves[0] == other->moves[0];

  mallette_turn_play (rules, state, one, &end);
  mallette_turn_play (rules, state, other, &other_end);
  if (!rules->write_position)
    return memcmp (&end, &other_end, rules->state_size) == 0;

  /* A state may also remember the way to it, for the view. */
  text = rules->write_position (&end);
  other_text = rules->write_position (&other_end);

  return rules->actor (&end) == rules->actor (&other_end) && g_str_equal (text, other_text);
}

char *
mallette_turn_write_words (const MalletteRules *rules,
                           gconstpointer state,
                           const MalletteCandidate *line)
{
  GString *words = g_string_new (NULL);
  MalletteState next;

  memcpy (&next, state, rules->state_size);
  for (int i = 0; i < line->n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (&next, line->moves[i], word);
    mallette_add_sentence (words, "%s", word);
    rules->apply (&next, line->moves[i]);
  }

  return g_string_free (words, FALSE);
}
