/* What must hold of every game's rules and players, checked along random games. */

#include "testing.h"

/* Long games are checked in full at their start, and then at one step in so many. */
#define CLOSELY_CHECKED_STEPS 250
#define SPARSE_CHECK 23
#define PLAYER_NODES 400
#define PLAYER_POSITIONS 4

static MalletteMatch *current;

/* Leaves the save of the game that failed, for mallette-cli trace. */
static void
abort_cb (int signal_number)
{
  MalletteMatch *match = g_steal_pointer (&current);

  /* The process is ending, so it does not matter that this is not safe in a handler. */
  if (match)
    g_printerr ("The game so far: %s", mallette_save_to_text (match)); /* NOLINT */
}

static void
assert_text (char *owned)
{
  g_autofree char *text = owned;

  g_assert_true (!text || (*text && g_utf8_validate (text, -1, NULL) && !strstr (text, "(null)")));
}

static void
check_words (const MalletteRules *rules,
             gconstpointer state,
             const MalletteMove *moves,
             int n_moves)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (state, moves[i], word);
    g_assert_true (*word && g_str_is_ascii (word) && !strchr (word, ' '));
    g_assert_true (g_hash_table_add (words, g_strdup (word)));
  }
}

/* A seat's observation gives the true moves, and what it imagines looks to it like the truth. */
static void
check_secrets (MalletteMatch *match,
               int seat,
               const MalletteMove *moves,
               int n_moves,
               MalletteRandom *random,
               gboolean *hid_something)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  gconstpointer state = mallette_match_get_state (match);
  MalletteMove seen_moves[MALLETTE_MAX_MOVES];
  MalletteState seen, guess, seen_again;

  mallette_rules_observe (rules, state, seat, &seen);
  g_assert_cmpint (rules->actor (&seen), ==, rules->actor (state));
  if (rules->actor (state) == seat) {
    int n_seen = rules->list_moves (&seen, seen_moves);

    g_assert_cmpmem (seen_moves, n_seen * sizeof *moves, moves, n_moves * sizeof *moves);
  }

  memcpy (&guess, &seen, rules->state_size);
  rules->imagine (&guess, seat, random);
  mallette_rules_observe (rules, &guess, seat, &seen_again);
  g_assert_cmpmem (&seen, rules->state_size, &seen_again, rules->state_size);
  *hid_something |= memcmp (&guess, state, rules->state_size) != 0;
}

static void
check_texts (MalletteMatch *match, MalletteMove move, int viewer)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  gconstpointer state = mallette_match_get_state (match);
  const char *names[MALLETTE_MAX_SEATS];
  int actor = rules->actor (state);
  MalletteState seen;

  mallette_match_get_names (match, names);
  assert_text (mallette_rules_describe (rules, state, move, viewer, names));
  assert_text (mallette_rules_describe (rules, state, move, MALLETTE_NOBODY, names));

  mallette_rules_observe (rules, state, actor >= 0 ? actor : viewer, &seen);
  if (rules->standing)
    assert_text (rules->standing (&seen, viewer));
  if (rules->sketch)
    assert_text (rules->sketch (&seen));
  if (rules->reason && actor >= 0)
    assert_text (rules->reason (&seen, move));
  if (rules->notate && actor >= 0)
    assert_text (rules->notate (&seen, move));
}

static void
check_step (MalletteMatch *match,
            MalletteMove move,
            MalletteRandom *random,
            gboolean *hid_something)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteRules *rules = game->rules;
  gconstpointer state = mallette_match_get_state (match);
  int n_seats = mallette_match_get_setup (match)->n_seats;
  int actor = rules->actor (state), n_none = 0;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);

  g_assert_cmpint (actor, <, n_seats);
  g_assert_cmpint (mallette_rules_thrower (rules, state), <, n_seats);
  g_assert_true (actor >= 0 || game->kind != MALLETTE_KIND_STRATEGY);
  check_words (rules, state, moves, n_moves);
  check_texts (match, move, mallette_random_below (random, n_seats));

  for (int seat = 0; seat < n_seats && rules->observe; seat++)
    check_secrets (match, seat, moves, n_moves, random, hid_something);

  for (int i = 0; i < n_moves && actor == MALLETTE_OPEN; i++)
    n_none += rules->claim (state, moves[i]).seat == MALLETTE_NOBODY;
  g_assert_cmpint (n_none, ==, actor == MALLETTE_OPEN);
}

/* Replaying the save also proves that every move's word reads back, and that a copy plays like
 * its original. */
static void
check_end (MalletteMatch *match)
{
  gsize size = mallette_match_get_game (match)->rules->state_size;
  g_autofree char *text = mallette_save_to_text (match);
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch)
    loaded = mallette_save_from_text (testing_get_registry (), text, &error);
  MalletteResult result;
  MalletteState copy;

  g_assert_no_error (error);
  g_assert_cmpmem (mallette_match_get_state (loaded), size, mallette_match_get_state (match), size);
  mallette_match_copy_state_at (match, mallette_match_get_n_steps (match), &copy);
  g_assert_cmpmem (&copy, size, mallette_match_get_state (match), size);

  g_assert_true (mallette_match_get_result (match, &result));
  g_assert_cmpuint (result.winners >> mallette_match_get_setup (match)->n_seats, ==, 0);
  assert_text (mallette_match_explain_result (match));
}

static void
test_random_games (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);
  gboolean hid_something = FALSE;

  for (guint i = 0; i < MAX (setups->len, 3); i++) {
    g_autoptr (MalletteMatch) match = mallette_match_new (
      game, &g_array_index (setups, MalletteSetup, i % setups->len), NULL, NULL);
    MalletteRandom random = mallette_random_new (i, 0);

    current = match;
    for (guint step = 0; mallette_match_get_actor (match) != MALLETTE_NOBODY; step++) {
      MalletteMove move = mallette_rules_random_move (game->rules, mallette_match_get_state (match),
                                                      &random);

      g_assert_cmpuint (step, <, MALLETTE_MAX_STEPS);
      if (step < CLOSELY_CHECKED_STEPS || step % SPARSE_CHECK == 0)
        check_step (match, move, &random, &hid_something);
      mallette_match_play (match, move);
    }
    check_end (match);
    current = NULL;
  }

  g_assert_true (hid_something == (game->rules->observe != NULL));
}

/* With one seed and budget a level makes one legal move, whatever the cards that it has not seen.
 */
static void
check_players (MalletteMatch *match, MalletteRandom *random)
{
  const MalletteGame *game = mallette_match_get_game (match);
  gconstpointer state = mallette_match_get_state (match);
  int n_seats = mallette_match_get_setup (match)->n_seats;
  int seat = mallette_match_get_actor (match);
  MalletteState twin;

  mallette_rules_observe (game->rules, state, seat, &twin);
  if (game->rules->imagine)
    game->rules->imagine (&twin, seat, random);

  for (MalletteLevel level = MALLETTE_LEVEL_RANDOM; level < MALLETTE_N_LEVELS; level++) {
    MallettePlayer player = { level, mallette_random_next (random), PLAYER_NODES };
    MalletteMove move = mallette_player_choose (&player, game, n_seats, state, NULL).move;
    char word[MALLETTE_MOVE_TEXT_SIZE];

    g_assert_cmpuint (mallette_player_choose (&player, game, n_seats, &twin, NULL).move, ==, move);
    game->rules->write_move (state, move, word);
    g_assert_true (testing_is_legal (match, word));
  }
}

static void
test_players (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);

  for (guint i = 0; i < setups->len; i += MAX (setups->len - 1, 1)) {
    g_autoptr (MalletteMatch)
      match = mallette_match_new (game, &g_array_index (setups, MalletteSetup, i), NULL, NULL);
    MalletteRandom random = mallette_random_new (i, 1);
    int n_decisions = 0;

    current = match;
    while (mallette_match_get_actor (match) != MALLETTE_NOBODY &&
           n_decisions < 7 * PLAYER_POSITIONS) {
      if (mallette_match_get_actor (match) >= 0 && n_decisions++ % 7 == 0)
        check_players (match, &random);
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    }
    g_assert_cmpuint (mallette_match_get_n_steps (match), >, 0);
    current = NULL;
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  signal (SIGABRT, abort_cb);
  testing_add_for_games ("random-games", test_random_games);
  testing_add_for_games ("players", test_players);

  return g_test_run ();
}
