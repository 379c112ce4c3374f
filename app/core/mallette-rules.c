#include "mallette-rules.h"

#include <string.h>

void
mallette_rules_start (const MalletteRules *rules, const MalletteSetup *setup, gpointer state)
{
  memset (state, 0, rules->state_size);
  rules->setup (state, setup);
}

void
mallette_rules_observe (const MalletteRules *rules, gconstpointer state, int seat, gpointer seen)
{
  memmove (seen, state, rules->state_size);
  if (rules->observe)
    rules->observe (seen, seat);
}

MalletteMove
mallette_rules_observe_move (const MalletteRules *rules,
                             gconstpointer state,
                             MalletteMove move,
                             int seat)
{
  return rules->observe_move ? rules->observe_move (state, move, seat) : move;
}

gboolean
mallette_rules_read_move (const MalletteRules *rules,
                          gconstpointer state,
                          const char *text,
                          MalletteMove *move)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves;

  if (rules->actor (state) == MALLETTE_NOBODY)
    return FALSE;

  n_moves = rules->list_moves (state, moves);
  for (int i = 0; i < n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (state, moves[i], word);
    if (g_str_equal (word, text)) {
      *move = moves[i];
      return TRUE;
    }
  }

  return rules->read_unlisted_move && rules->read_unlisted_move (state, text, move);
}

MalletteMove
mallette_rules_random_move (const MalletteRules *rules, gconstpointer state, MalletteRandom *random)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);

  return moves[mallette_random_below (random, n_moves)];
}

guint
mallette_rules_winners (const MalletteRules *rules, gconstpointer state, int n_seats)
{
  int best = G_MININT;
  guint winners = 0;

  if (rules->winners)
    return rules->winners (state);

  for (int seat = 0; seat < n_seats; seat++) {
    int score = rules->score (state, seat);

    if (score > best) {
      best = score;
      winners = 0;
    }
    if (score == best)
      winners |= 1u << seat;
  }

  return n_seats > 1 && winners == (1u << n_seats) - 1 ? 0 : winners;
}

int
mallette_rules_thrower (const MalletteRules *rules, gconstpointer state)
{
  if (!rules->thrower || rules->actor (state) != MALLETTE_CHANCE)
    return MALLETTE_NOBODY;

  return rules->thrower (state);
}

char *
mallette_rules_describe (const MalletteRules *rules,
                         gconstpointer state,
                         MalletteMove move,
                         int seat,
                         const char *const *names)
{
  MalletteState before, after;

  mallette_rules_observe (rules, state, seat, &before);
  memcpy (&after, state, rules->state_size);
  rules->apply (&after, move);
  mallette_rules_observe (rules, &after, seat, &after);

  return rules->describe (&(MalletteTelling){
    .before = &before,
    .after = &after,
    .actor = rules->actor (state),
    .move = mallette_rules_observe_move (rules, state, move, seat),
    .names = names,
  });
}

guint64
mallette_rules_perft (const MalletteRules *rules, gconstpointer state, int depth)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MalletteState next;
  guint64 paths = 0;
  int n_moves;

  if (depth == 0)
    return 1;
  if (rules->perft)
    return rules->perft (state, depth);
  if (rules->actor (state) == MALLETTE_NOBODY)
    return 0;

  n_moves = rules->list_moves (state, moves);
  if (depth == 1)
    return n_moves;

  for (int i = 0; i < n_moves; i++) {
    memcpy (&next, state, rules->state_size);
    rules->apply (&next, moves[i]);
    paths += mallette_rules_perft (rules, &next, depth - 1);
  }

  return paths;
}

int
mallette_list_die_faces (MalletteMove *moves)
{
  for (int i = 0; i < 6; i++)
    moves[i] = i + 1;

  return 6;
}

int
mallette_get_die_face (gconstpointer state, MalletteMove move)
{
  return move;
}

void
mallette_write_word (char *text, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_vsnprintf (text, MALLETTE_MOVE_TEXT_SIZE, format, args);
  va_end (args);
}

void
mallette_add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}
