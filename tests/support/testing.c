#include "testing.h"

#include <stdio.h>

#include "core/mallette-language.h"
#include "core/mallette-paths.h"

#define QUICK_NODES 300

typedef struct
{
  const MalletteGame *game;
  void (*func) (const MalletteGame *game);
} GameTest;

static const char *only_family;

void
testing_init (int *argc, char ***argv)
{
  /* Newer versions of GTest set the locale, so it goes first. */
  g_test_init (argc, argv, NULL);
  mallette_language_init ();
  mallette_language_set ("en");
  only_family = *argc > 1 ? (*argv)[1] : NULL;
}

void
testing_remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    testing_remove_tree (child);
  }

  remove (path);
}

MalletteRegistry *
testing_get_registry (void)
{
  static MalletteRegistry *registry;

  if (!registry) {
    g_auto (GStrv) dirs = mallette_paths_get_plugin_dirs ();

    registry = mallette_registry_new ((const char *[]){ dirs[0], NULL });
  }

  return registry;
}

const MalletteGame *
testing_get_game (const char *id)
{
  g_autoptr (GError) error = NULL;
  const MalletteGame *game = mallette_registry_find (testing_get_registry (), id, &error);

  g_assert_no_error (error);

  return game;
}

static void
run_game_test (gconstpointer data)
{
  const GameTest *test = data;

  test->func (test->game);
}

void
testing_add_for_games (const char *name, void (*func) (const MalletteGame *game))
{
  GPtrArray *games = mallette_registry_get_games (testing_get_registry ());
  GPtrArray *skipped = mallette_registry_get_skipped (testing_get_registry ());

  guint n_added = 0;

  if (skipped->len > 0)
    g_error ("%s: %s", mallette_skipped_get_path (skipped->pdata[0]),
             mallette_skipped_explain (skipped->pdata[0]));

  for (guint i = 0; i < games->len; i++) {
    GameTest test = { games->pdata[i], func };
    g_autofree char *path = g_strdup_printf ("/%s/%s/%s", test.game->family->id, test.game->id,
                                             name);

    /* Suites are picked by family, whose id must therefore be the name of its folder. */
    g_assert_cmpstr (test.game->domain + strlen ("mallette-"), ==, test.game->family->id);
    if (only_family && !g_str_equal (only_family, test.game->family->id))
      continue;

    g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_game_test, g_free);
    n_added++;
  }

  g_assert_cmpuint (n_added, >, 0);
}

MalletteMatch *
testing_match_new (const char *id, const MalletteExample *example)
{
  g_autoptr (GError) error = NULL;
  MalletteMatch *match = mallette_match_new_for_example (testing_get_game (id), example, &error);

  g_assert_no_error (error);

  return match;
}

void
testing_play (MalletteMatch *match, const char *words)
{
  g_autoptr (GError) error = NULL;

  mallette_match_play_words (match, words, &error);
  g_assert_no_error (error);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
dup_word (MalletteMatch *match, MalletteMove move)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  mallette_match_get_game (match)->rules->write_move (mallette_match_get_state (match), move, word);

  return g_strdup (word);
}

char *
testing_list_moves (MalletteMatch *match)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = 0;

  if (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    n_moves = mallette_match_get_game (match)->rules->list_moves (mallette_match_get_state (match),
                                                                  moves);
  for (int i = 0; i < n_moves; i++)
    g_ptr_array_add (words, dup_word (match, moves[i]));
  g_ptr_array_sort (words, compare_words);
  g_ptr_array_add (words, NULL);

  return g_strjoinv (" ", (GStrv) words->pdata);
}

gboolean
testing_is_legal (MalletteMatch *match, const char *word)
{
  MalletteMove move;

  return mallette_rules_read_move (mallette_match_get_game (match)->rules,
                                   mallette_match_get_state (match), word, &move);
}

int
testing_score (MalletteMatch *match, int seat)
{
  return mallette_match_get_game (match)->rules->score (mallette_match_get_state (match), seat);
}

static MalletteMove
choose (MalletteMatch *match, MallettePlayer player)
{
  return mallette_player_choose (&player, mallette_match_get_game (match),
                                 mallette_match_get_setup (match)->n_seats,
                                 mallette_match_get_state (match), NULL)
    .move;
}

char *
testing_choose (MalletteMatch *match, MalletteLevel level, guint64 nodes)
{
  return dup_word (match, choose (match, (MallettePlayer){ level, 1, nodes }));
}

void
testing_step (MalletteMatch *match, MalletteLevel level, MalletteRandom *random)
{
  const MalletteGame *game = mallette_match_get_game (match);
  gconstpointer state = mallette_match_get_state (match);
  int actor = mallette_match_get_actor (match);
  MalletteLevel levels[MALLETTE_MAX_SEATS];

  for (int i = 0; i < MALLETTE_MAX_SEATS; i++)
    levels[i] = level;

  if (level == MALLETTE_LEVEL_RANDOM || actor == MALLETTE_CHANCE)
    mallette_match_play (match, mallette_rules_random_move (game->rules, state, random));
  else if (actor == MALLETTE_OPEN)
    mallette_match_play (match, mallette_reflex_run (game, state, levels, random).move);
  else
    mallette_match_play (
      match, choose (match, (MallettePlayer){ level, mallette_random_next (random), QUICK_NODES }));
}

GArray *
testing_list_setups (const MalletteGame *game)
{
  GArray *setups = g_array_new (FALSE, FALSE, sizeof (MalletteSetup));
  MalletteSetup extreme = { g_bit_nth_msf (game->seats, -1) };
  MalletteRandom random = mallette_random_new (0, 0);

  MALLETTE_FOR_EACH_BIT (n_seats, game->seats)
    g_array_append_vals (setups, &(MalletteSetup){ n_seats }, 1);

  for (int option = 0; option < mallette_game_count_options (game); option++) {
    for (int value = 1; game->options[option].values[value].word; value++) {
      MalletteSetup setup = { mallette_random_bit (&random, game->seats) };

      setup.options[option] = extreme.options[option] = value;
      g_array_append_val (setups, setup);
    }
  }

  if (mallette_game_count_options (game) > 1)
    g_array_append_val (setups, extreme);

  return setups;
}
