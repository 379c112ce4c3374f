/* Every lesson is true to the rules in force, under each choice that it follows. */

#include "referee/mallette-lesson.h"
#include "staging.h"
#include "testing.h"

#define PHRASE_LENGTH 4
#define LEAP "... "

static const char *const names[MALLETTE_MAX_SEATS] = {
  "A", "B", "C", "D", "E", "F", "G", "H", "I"
};

/* Every combination of the options that the lesson follows. */
static GArray *
list_choices (const MalletteGame *game)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MalletteSetup));
  MalletteSetup setup = mallette_game_default_setup (game);

  g_array_append_val (choices, setup);
  for (int option = 0; option < mallette_game_count_options (game); option++) {
    for (guint i = 0, count = choices->len; i < count && mallette_lesson_follows (game, option);
         i++) {
      setup = g_array_index (choices, MalletteSetup, i);
      while (game->options[option].values[++setup.options[option]].word)
        g_array_append_val (choices, setup);
    }
  }

  return choices;
}

static GHashTable *
phrases_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* Adds the runs of words within the sentences of @text. */
static void
add_phrases (GHashTable *phrases, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_auto (GStrv) sentences = g_strsplit_set (folded, ".!?", -1);

  for (int i = 0; sentences[i]; i++) {
    g_auto (GStrv) words = g_str_tokenize_and_fold (sentences[i], NULL, NULL);

    for (guint j = 0; j + PHRASE_LENGTH <= g_strv_length (words); j++) {
      char *run[PHRASE_LENGTH + 1] = { NULL };

      memcpy (run, words + j, PHRASE_LENGTH * sizeof *run);
      g_hash_table_add (phrases, g_strjoinv (" ", run));
    }
  }
}

/* Those of the rules page under @setup, and of the line that sets its rules apart. */
static GHashTable *
list_phrases (const MalletteGame *game, const MalletteSetup *setup, int option)
{
  g_auto (GStrv) lines = g_strsplit (game->options[option].description, "\n", 2);
  GHashTable *phrases = phrases_new ();

  add_phrases (phrases, lines[setup->options[option]]);
  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    if (block->text && block->kind != MALLETTE_HELP_DIAGRAM &&
        mallette_game_shows_block (game, setup, block))
      add_phrases (phrases, block->text);
  }

  return phrases;
}

static gboolean
is_in (gpointer phrase, gpointer value, gpointer phrases)
{
  return g_hash_table_contains (phrases, phrase);
}

/* The phrases that only the other rules than those of @setup have. */
static GHashTable *
list_foreign_phrases (const MalletteGame *game, MalletteSetup setup)
{
  int option = mallette_game_find_option (game, "rules");
  g_autoptr (GHashTable) own = NULL;
  GHashTable *foreign;

  if (option < 0)
    return phrases_new ();

  own = list_phrases (game, &setup, option);
  setup.options[option] = !setup.options[option];
  foreign = list_phrases (game, &setup, option);
  g_hash_table_foreach_remove (foreign, is_in, own);

  return foreign;
}

/* One of @phrases that @text has; or NULL. */
static const char *
find_phrase (GHashTable *phrases, const char *text)
{
  g_autoptr (GHashTable) said = phrases_new ();

  add_phrases (said, text);

  return g_hash_table_find (phrases, is_in, said);
}

/* Plays the steps of @stop, and returns what the learner reads of them in the log and of the
 * scores; or NULL if one is illegal. */
static char *
play_stop (MalletteMatch *match, const MalletteLessonStop *stop)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  const char *moves = stop->moves ? stop->moves : "";
  gboolean leaps = g_str_has_prefix (moves, LEAP);
  g_auto (GStrv) words = g_strsplit (leaps ? moves + strlen (LEAP) : moves, " ", -1);
  g_autoptr (GString) story = g_string_new (NULL);

  for (int i = 0; words[i]; i++) {
    gconstpointer state = mallette_match_get_state (match);
    g_autofree char *sentence = NULL;
    MalletteMove move;

    if (mallette_match_get_actor (match) == MALLETTE_NOBODY ||
        !mallette_rules_read_move (rules, state, words[i], &move))
      return NULL;

    sentence = mallette_rules_describe (rules, state, move, 0, names);
    mallette_add_sentence (story, "%s", sentence ? sentence : "");
    mallette_match_play (match, move);
  }
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_add_sentence (story, "%d", testing_score (match, seat));

  return g_string_free (g_steal_pointer (&story), FALSE);
}

static gboolean
names_a_square (const char *text)
{
  return g_regex_match_simple ("\\b[a-j](10|[1-9])\\b", text, 0, 0);
}

/* Why @stops do not suit the rules of @match; or NULL. @stories has, for each stop that was played
 * under other rules, what came of it there. */
static char *
find_fault (MalletteMatch *match, GPtrArray *stops, GHashTable *stories)
{
  const MalletteGame *game = mallette_match_get_game (match);
  g_autoptr (GHashTable) foreign = list_foreign_phrases (game, *mallette_match_get_setup (match));

  for (guint i = 0; i < stops->len; i++) {
    const MalletteLessonStop *stop = stops->pdata[i];
    const char *elsewhere = g_hash_table_lookup (stories, stop);
    g_autoptr (MalletteStage) stage = staging_new (match, 0);
    const char *phrase = find_phrase (foreign, stop->text);
    g_autofree char *story = NULL;

    staging_offer (stage, match, 1);
    if (stop->target && !mallette_stage_find_spot (stage, stop->target))
      return g_strdup_printf ("no target %d for: %s", stop->target, stop->text);
    if (phrase || strstr (stop->text, "règles habituelles") || strstr (stop->text, "livret"))
      return g_strdup_printf ("other rules (%s) in: %s", phrase ? phrase : "named", stop->text);

    story = play_stop (match, stop);
    if (!story)
      return g_strdup_printf ("an illegal step after: %s", stop->text);
    if (elsewhere && !g_str_equal (story, elsewhere))
      return g_strdup_printf ("\"%s\" or \"%s\" after: %s", story, elsewhere, stop->text);
    if (stop->moves && names_a_square (stop->text) && !names_a_square (story))
      return g_strdup_printf ("a square that the log names otherwise in: %s", stop->text);
    g_hash_table_insert (stories, (gpointer) stop, g_steal_pointer (&story));
  }

  return NULL;
}

static MalletteMatch *
start (const MalletteGame *game, const MalletteSetup *chosen)
{
  g_autoptr (GError) error = NULL;
  MalletteMatch *match = mallette_lesson_start (game, chosen, &error);

  g_assert_no_error (error);

  return match;
}

static void
test_lesson (const MalletteGame *game)
{
  g_autoptr (GHashTable) stories = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) choices = list_choices (game);
  int option = mallette_game_find_option (game, "rules");

  g_assert_true (option < 0 || mallette_lesson_follows (game, option));
  for (guint i = 0; i < choices->len; i++) {
    const MalletteSetup *chosen = &g_array_index (choices, MalletteSetup, i);
    g_autoptr (MalletteMatch) match = start (game, chosen);
    const MalletteSetup *setup = mallette_match_get_setup (match);
    g_autoptr (GPtrArray) stops = mallette_lesson_list_stops (game, setup);
    g_autofree char *fault = find_fault (match, stops, stories);

    if (fault)
      g_test_fail_printf ("%s, choice %u: %s", game->id, i, fault);
    g_assert_true (option < 0 || setup->options[option] == chosen->options[option]);

    for (guint j = 0; j < stops->len; j++) {
      const char *text = ((const MalletteLessonStop *) stops->pdata[j])->text;

      /* gettext gives the same pointer back for a message that its catalogue lacks. */
      if (mallette_game_translate (game, text) == text)
        g_test_fail_printf ("%s: not translated: %s", game->id, text);
    }
  }
}

/* Told under the other rules, a lesson is found out: so it teaches what sets its own apart. */
static void
test_swapped_lessons (const MalletteGame *game)
{
  int option = mallette_game_find_option (game, "rules"), n_faults = 0;

  if (option < 0) {
    g_test_skip ("The game has one set of rules");
    return;
  }

  for (int value = 0; value < 2; value++) {
    g_autoptr (GHashTable) stories = g_hash_table_new_full (NULL, NULL, NULL, g_free);
    MalletteSetup setup = mallette_game_default_setup (game);
    g_autoptr (MalletteMatch) match = NULL;
    g_autoptr (GPtrArray) stops = NULL;
    g_autofree char *fault = NULL;

    setup.options[option] = value;
    stops = mallette_lesson_list_stops (game, &setup);
    setup.options[option] = !value;
    match = start (game, &setup);
    fault = find_fault (match, stops, stories);
    n_faults += fault != NULL;
  }

  g_assert_cmpint (n_faults, >, 0);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("lesson", test_lesson);
  testing_add_for_games ("swapped-lessons", test_swapped_lessons);

  return g_test_run ();
}
