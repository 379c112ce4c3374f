#include "reasons.h"

#include <math.h>

#include "core/mallette-language.h"

/* Of a long list, only so many moves are tried; and of a long game, only so many decisions. */
#define MOVES_TRIED 10
#define DECISIONS_TRIED 400
#define MAX_EXPECT_NODES 3000

typedef struct
{
  const ReasonSuite *suite;
  GHashTable *called; /* the checks that some sentence called for */
  guint n_reasons;
} Run;

double
hint_number (const Hint *hint, int blank)
{
  g_autofree char *text = g_strdelimit (g_strdup (hint->blanks[blank]), ",", '.');
  char *end;
  double number = g_ascii_strtod (text, &end);

  g_assert_true (end > text);

  return number + (g_str_equal (end, "½") ? 0.5 : 0);
}

gboolean
hint_is_in (const Hint *hint, const char *game)
{
  return g_str_equal (hint->game->id, game);
}

gboolean
hint_move_is (const Hint *hint, const char *prefix)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  hint->rules->write_move (hint->before, hint->move, word);

  return g_str_has_prefix (word, prefix);
}

void
hint_play (const Hint *hint, gconstpointer state, MalletteMove move, gpointer next)
{
  memmove (next, state, hint->rules->state_size);
  hint->rules->apply (next, move);
}

int
hint_list_moves (const Hint *hint, gconstpointer state, MalletteMove *moves)
{
  return hint->rules->actor (state) == MALLETTE_NOBODY ? 0 : hint->rules->list_moves (state, moves);
}

static double
expect (const Hint *hint, gconstpointer state, HintSettleFunc settle, int *n_nodes)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int actor = hint->rules->actor (state), n_moves;
  double sum = 0, best = -INFINITY, value;

  if (settle (hint, state, &value))
    return value;
  if (++*n_nodes > MAX_EXPECT_NODES || (actor != MALLETTE_CHANCE && actor != hint->seat))
    return NAN;

  n_moves = hint->rules->list_moves (state, moves);
  for (int i = 0; i < n_moves; i++) {
    MalletteState next;

    hint_play (hint, state, moves[i], &next);
    value = expect (hint, &next, settle, n_nodes);
    if (isnan (value))
      return NAN;
    sum += value;
    best = MAX (best, value);
  }

  return actor == MALLETTE_CHANCE ? sum / n_moves : best;
}

double
hint_expect (const Hint *hint, gconstpointer state, HintSettleFunc settle)
{
  int n_nodes = 0;

  return expect (hint, state, settle, &n_nodes);
}

gboolean
hint_says_share (const Hint *hint, int blank, double share)
{
  double said = hint_number (hint, blank);

  return isnan (share) ? said >= 0 && said <= 100 : fabs (said - 100 * share) < 0.501;
}

/* What follows @sentence at the head of @text, or NULL if it does not stand there. */
static const char *
read_sentence (const char *sentence, const char *text, Hint *hint, int blank)
{
  for (; *sentence && *sentence != '#'; sentence++, text++) {
    if (g_str_has_prefix (sentence, "(s)")) {
      sentence += strlen ("(s)");
      text += *text == 's';
    }
    if (*sentence != *text)
      return NULL;
  }

  if (!*sentence)
    return *text == ' ' ? text + 1 : *text ? NULL : text;

  for (gsize length = 1; length <= strlen (text) && length < MALLETTE_MOVE_TEXT_SIZE; length++) {
    const char *rest = read_sentence (sentence + 1, text + length, hint, blank + 1);

    if (rest) {
      g_strlcpy (hint->blanks[blank], text, length + 1);
      return rest;
    }
  }

  return NULL;
}

static void
fail (MalletteMatch *match, const Hint *hint, const char *fault, const char *text)
{
  g_autofree char *save = mallette_save_to_text (match);
  char word[MALLETTE_MOVE_TEXT_SIZE];

  hint->rules->write_move (hint->before, hint->move, word);
  g_printerr ("%s, %s: %s: %s\n%s", hint->game->id, word, fault, text, save);
  g_assert_not_reached ();
}

/* Checks the sentence at the head of @text, and returns what follows it. */
static const char *
check_sentence (Run *run, MalletteMatch *match, Hint *hint, const char *text)
{
  const ReasonCheck *lists[] = { run->suite->checks, run->suite->borrowed };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (const ReasonCheck *check = lists[i]; check && check->sentence; check++) {
      const char *rest = read_sentence (check->sentence, text, hint, 0);

      if (!rest)
        continue;
      if (!check->holds (hint))
        fail (match, hint, "false", text);
      g_hash_table_add (run->called, (gpointer) check);
      return rest;
    }
  }

  fail (match, hint, "no check", text);

  return "";
}

static void
check_position (Run *run, MalletteMatch *match, int n_tried, MalletteRandom *random)
{
  const MalletteGame *game = mallette_match_get_game (match);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MalletteState seen, after;
  Hint hint = { game,
                game->rules,
                mallette_match_get_setup (match)->n_seats,
                mallette_match_get_actor (match),
                mallette_match_get_state (match),
                &after,
                .moves = moves };

  hint.n_moves = game->rules->list_moves (hint.before, moves);
  mallette_rules_observe (game->rules, hint.before, hint.seat, &seen);

  for (int i = 0; i < MIN (hint.n_moves, n_tried); i++) {
    g_autofree char *reason = NULL;
    g_autoptr (GString) text = NULL;

    hint.move =
      moves[hint.n_moves > n_tried ? (int) mallette_random_below (random, hint.n_moves) : i];
    reason = game->rules->reason (&seen, hint.move);
    text = g_string_new (reason);
    g_string_replace (text, "\u00a0", " ", 0);
    hint_play (&hint, hint.before, hint.move, &after);
    run->n_reasons += reason != NULL;

    for (const char *rest = text->str; *rest;)
      rest = check_sentence (run, match, &hint, rest);
  }
}

/* A game's instinct leads to other positions than chance does, so half of the games follow it. */
static void
play_game (Run *run, const MalletteGame *game, const MalletteSetup *setup, guint seed)
{
  g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, NULL, NULL);
  MalletteRandom random = mallette_random_new (seed, 3);
  int n_decisions = 0;

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY && n_decisions < DECISIONS_TRIED) {
    gconstpointer state = mallette_match_get_state (match);
    MalletteMove moves[MALLETTE_MAX_MOVES];
    int n_moves = game->rules->list_moves (state, moves);
    gboolean decides = mallette_match_get_actor (match) >= 0;

    if (decides) {
      check_position (run, match, MOVES_TRIED, &random);
      n_decisions++;
    }

    mallette_match_play (match,
                         decides && n_moves > 1 && game->rules->instinct && mallette_mix (seed) % 2
                           ? game->rules->instinct (state, moves, n_moves, &random)
                           : moves[mallette_random_below (&random, n_moves)]);
  }
}

static void
play_games (Run *run, const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);
  const char *rounds = g_getenv ("MALLETTE_FUZZ_ROUNDS");
  guint n_games = MAX (setups->len, (guint) run->suite->n_games) *
                  (rounds ? g_ascii_strtoull (rounds, NULL, 10) : 1);

  for (guint i = 0; i < n_games; i++)
    play_game (run, game, &g_array_index (setups, MalletteSetup, i % setups->len), i);
}

static void
test_reasons (gconstpointer data)
{
  const ReasonSuite *suite = data;
  GPtrArray *games = mallette_registry_get_games (testing_get_registry ());
  g_autoptr (GHashTable) called = g_hash_table_new (NULL, NULL);
  Run run = { suite, called };

  mallette_language_set ("fr");

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];

    if (game->rules->reason && g_str_equal (game->family->id, suite->family))
      play_games (&run, game);
  }

  for (const ReasonExample *example = suite->examples; example && example->game; example++) {
    g_autoptr (MalletteMatch) match = testing_match_new (example->game, &example->example);

    check_position (&run, match, MALLETTE_MAX_MOVES, NULL);
  }

  for (const ReasonCheck *check = suite->checks; check->sentence; check++) {
    if (!g_hash_table_contains (called, check)) {
      g_printerr ("Never said: %s\n", check->sentence);
      g_test_fail ();
    }
  }

  g_test_message ("%u reasons checked", run.n_reasons);
  mallette_language_set ("en");
}

void
reasons_add (const ReasonSuite *suite)
{
  g_autofree char *path = g_strdup_printf ("/%s/every-reason-is-true", suite->family);

  g_test_add_data_func (path, suite, test_reasons);
}
