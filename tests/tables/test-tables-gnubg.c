/* Our plays and our files beside GNU Backgammon's. */

#include "core/mallette-format.h"
#include "gnubg.h"
#include "plays.h"

#define N_POSITIONS 400
#define ONE_TURN_IN 5
#define N_BOOKLET_GAMES 10

static char *folder;

/* Plays "bar/22* 13/7(2)" by the letter, whatever the dice, and gives the position id. */
static char *
play_by_the_letter (const MalletteRules *rules, Tables state, const char *play)
{
  g_auto (GStrv) words = g_strsplit (play, " ", -1);

  for (int i = 0; words[i]; i++) {
    g_auto (GStrv) places = g_strsplit (words[i], "/", -1);
    const char *times = strchr (words[i], '(');
    int count = times ? times[1] - '0' : 1;

    for (int j = 0; places[j]; j++) {
      int place = *places[j] == 'b' ? TABLES_BAR : g_ascii_strtoll (places[j], NULL, 10);

      if (strchr (places[j], '*')) {
        mallette_tables_add_men (&state, !state.mover, tables_facing (&state, place), -1);
        mallette_tables_add_men (&state, !state.mover, TABLES_BAR, 1);
      }
      mallette_tables_add_men (&state, state.mover, place,
                               j == 0          ? -count
                               : places[j + 1] ? 0
                                               : count);
    }
  }

  return rules->write_position (&state);
}

static void
compare_plays (const MalletteRules *rules, const Tables *state, const char *answer)
{
  g_autoptr (GRegex)
    regex = g_regex_new ("^ *\\d+\\. .*-ply +(.*?) +Eq\\.:", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GHashTable) ours = list_plays (rules, state);
  g_autofree char *id = rules->write_position (state);
  g_autoptr (GMatchInfo) found = NULL;

  /* A throw that cannot be played leaves the position as it is, and GNU Backgammon lists nothing.
   */
  g_hash_table_remove (ours, id);

  for (g_regex_match (regex, answer, 0, &found); g_match_info_matches (found);
       g_match_info_next (found, NULL)) {
    g_autofree char *play = g_match_info_fetch (found, 1);
    g_autofree char *theirs = play_by_the_letter (rules, *state, play);

    if (!g_hash_table_remove (ours, theirs))
      g_error ("%s with %d-%d: we lack %s", id, state->numbers[0], state->numbers[1], play);
  }

  if (g_hash_table_size (ours) > 0)
    g_error ("%s with %d-%d: we have %u plays more than %s", id, state->numbers[0],
             state->numbers[1], g_hash_table_size (ours), answer);
}

static void
test_legal_plays (void)
{
  g_autoptr (MalletteMatch) start = testing_match ("backgammon", 2, "rules=standard cube=off");
  g_autoptr (GString)
    commands = g_string_new ("set player 0 human\nset player 1 human\nset display off\nnew "
                             "game\nset evaluation chequerplay evaluation plies 0\n");
  g_autofree Tables *positions = g_new (Tables, N_POSITIONS);
  const MalletteRules *rules = mallette_match_get_game (start)->rules;
  MalletteRandom random = mallette_random_new (1, 0);
  Tables state = { .phase = TABLES_OVER };
  g_autofree char *output = NULL;
  g_auto (GStrv) answers = NULL;

  for (int count = 0; count < N_POSITIONS;) {
    if (state.phase == TABLES_OVER)
      state = *(const Tables *) mallette_match_get_state (start);

    /* GNU Backgammon makes a last man use both numbers; we let it go straight off. */
    if (state.phase == TABLES_PLAYING && state.left == (1 << state.n_numbers) - 1 &&
        state.men[state.mover][TABLES_OFF] < TABLES_N_MEN - 1 &&
        mallette_random_below (&random, ONE_TURN_IN) == 0) {
      g_autofree char *id = rules->write_position (&state);

      g_string_append_printf (commands, "set turn 1\nset board %s\nset dice %d %d\nhint 5000\n", id,
                              state.numbers[0], state.numbers[1]);
      positions[count++] = state;
    }
    rules->apply (&state, mallette_rules_random_move (rules, &state, &random));
  }

  output = run_gnubg (folder, commands->str);
  answers = g_strsplit (output, "The dice have been set", -1);
  g_assert_cmpuint (g_strv_length (answers), ==, N_POSITIONS + 1);
  for (int i = 0; i < N_POSITIONS; i++)
    compare_plays (rules, &positions[i], answers[i + 1]);
}

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  g_assert_no_error ((GError *) error);
  for (int seat = 0; seat < 2; seat++)
    g_assert_cmpint (testing_score (match, seat), ==, testing_score (data, seat));
  g_assert_cmpuint (mallette_match_get_n_steps (match), >=,
                    mallette_match_get_n_steps (data) * 9 / 10);

  return TRUE;
}

/* GNU Backgammon reads a match of ours, and we read what it writes back. */
static void
test_files (gconstpointer opening)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("backgammon", 2, "rules=standard match=7", NULL, opening);
  g_autofree char *ours = g_build_filename (folder, "ours.mat", NULL);
  g_autofree char *theirs = g_build_filename (folder, "theirs.mat", NULL);
  MalletteRandom random = mallette_random_new (2, 0);
  g_autofree char *text = NULL;
  g_autofree char *output = NULL;
  g_autofree char *answer = NULL;

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_CASUAL, &random);
  text = mallette_match_export (match, NULL);
  g_assert_true (g_file_set_contents (ours, text, -1, NULL));

  output = run_gnubg (folder, "import mat ours.mat\nexport match mat theirs.mat\n");
  if (g_regex_match_simple ("warning|invalid|illegal|unrecogni", output, G_REGEX_CASELESS, 0))
    g_error ("%s", output);
  g_assert_true (g_file_get_contents (theirs, &answer, NULL, NULL));
  g_assert_true (
    mallette_registry_import (testing_get_registry (), answer, NULL, NULL, record_cb, match, NULL));
}

/* It follows the booklet's games to their last position too, in spite of plays that it forbids. */
static void
test_booklet_files (void)
{
  g_autoptr (GString) commands = g_string_new ("set confirm new off\n");
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *output = NULL;

  for (int seed = 0; seed < N_BOOKLET_GAMES; seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, "rules=booklet cube=off");
    g_autofree char *path = g_strdup_printf ("%s/%d.mat", folder, seed);
    MalletteRandom random = mallette_random_new (seed, 0);
    g_autofree char *text = NULL;
    Tables end;

    while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    text = mallette_match_export (match, NULL);
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
    g_string_append_printf (commands, "import mat %d.mat\n", seed);

    end = *(const Tables *) mallette_match_get_state (match);
    end.mover = !end.mover;
    g_ptr_array_add (ids, mallette_match_get_game (match)->rules->write_position (&end));
  }

  output = run_gnubg (folder, commands->str);
  g_assert_null (strstr (output, "WARNING"));
  for (guint i = 0; i < ids->len; i++) {
    if (!strstr (output, ids->pdata[i]))
      g_error ("Game %u does not end on %s: %s", i, (char *) ids->pdata[i], output);
  }
}

static void
test_skipped (void)
{
  g_test_skip ("GNU Backgammon is not installed");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path, *moves;
  } openings[] = {
    { "/tables/gnubg/files/white-resigns", "3 1 8/5 6/5 concede:1:1" },
    { "/tables/gnubg/files/white-drops", "3 1 8/5 6/5 double drop" },
    { "/tables/gnubg/files/black-drops", "1 3 8/5 6/5 double drop" },
    { "/tables/gnubg/files/black-resigns-after-a-take", "3 1 8/5 6/5 double take concede:2:2" },
  };
  g_autofree char *program = find_gnubg ();
  int status;

  testing_init (&argc, &argv);
  folder = g_dir_make_tmp ("mallette-gnubg-XXXXXX", NULL);
  g_test_add_func ("/tables/gnubg/legal-plays", program ? test_legal_plays : test_skipped);
  for (guint i = 0; i < G_N_ELEMENTS (openings) && program; i++)
    g_test_add_data_func (openings[i].path, openings[i].moves, test_files);
  g_test_add_func ("/tables/gnubg/booklet-files", program ? test_booklet_files : test_skipped);
  status = g_test_run ();
  testing_remove_tree (folder);
  g_free (folder);

  return status;
}
