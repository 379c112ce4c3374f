/* No text on a table is cut short, in any language, wide or narrow, with few seats or many. */

#include "core/mallette-language.h"
#include "kit/mallette-labels.h"
#include "staging.h"
#include "testing.h"

#define SAMPLES 14
#define CUT_SHORT "Cut short: "

/* The texts that the kit has said it could not fit. */
static GHashTable *cut_texts;

static void
debug_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (g_str_has_prefix (message, CUT_SHORT))
    g_hash_table_add (cut_texts, g_strdup (message + strlen (CUT_SHORT)));
}

static MalletteMatch *
play_game (const MalletteGame *game, int n_seats)
{
  static const char *const names[MALLETTE_MAX_SEATS] = { "Ana", "Bo",  "Cléo", "Dan", "Eli",
                                                         "Flo", "Gus", "Hugo", "Iris" };
  MalletteMatch *match = testing_match (game->id, n_seats);
  MalletteRandom random = mallette_random_new (n_seats, 0);

  for (int seat = 0; seat < n_seats; seat++)
    mallette_match_set_seat (match, seat, names[seat], MALLETTE_LEVEL_HUMAN);
  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);

  return match;
}

/* A stage lays its texts out whenever it takes a position in, without painting. */
static void
lay_out (MalletteMatch *match, gboolean tall)
{
  guint length = mallette_match_get_length (match);
  g_autoptr (MalletteStage) stage = NULL;

  mallette_match_seek (match, 0);
  stage = staging_new (match, 0);
  cairo_surface_destroy (mallette_stage_render (stage, tall ? 7 : 14, 10));

  for (guint i = 1; i <= SAMPLES; i++) {
    mallette_match_seek (match, MAX (length * i / SAMPLES, 1));
    staging_show (stage, match, MAX (mallette_match_get_actor (match), 0), TRUE);
    mallette_stage_settle (stage);
    staging_offer (stage, match, G_MAXUINT);
  }
}

static gboolean
report_cb (gpointer text, gpointer value, gpointer where)
{
  g_printerr ("%s: %s\n", (const char *) where, (const char *) text);
  g_test_fail ();

  return TRUE;
}

static void
check_seats (const MalletteGame *game, int n_seats)
{
  g_autoptr (MalletteMatch) match = play_game (game, n_seats);

  for (const MalletteLanguage *language = mallette_languages; language->code; language++) {
    mallette_language_set (language->code);
    for (int tall = 0; tall < 2; tall++) {
      g_autofree char *where = g_strdup_printf ("%s, %d seats, %s, %s", game->id, n_seats,
                                                tall ? "tall" : "wide", language->code);

      lay_out (match, tall);
      g_hash_table_foreach_remove (cut_texts, report_cb, where);
    }
  }
}

static void
test_labels (const MalletteGame *game)
{
  int fewest = g_bit_nth_lsf (game->seats, -1), most = g_bit_nth_msf (game->seats, -1);

  check_seats (game, most);
  if (fewest < most)
    check_seats (game, fewest);
}

static void
test_a_cut_is_noticed (void)
{
  mallette_measure_text (MALLETTE_STYLE (14, .width = 30), "Donaudampfschiff");
  g_assert_true (g_hash_table_remove (cut_texts, "Donaudampfschiff"));
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  cut_texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_log_set_handler ("Mallette", G_LOG_LEVEL_DEBUG, debug_cb, NULL);

  g_test_add_func ("/labels/a-cut-is-noticed", test_a_cut_is_noticed);
  testing_add_for_games ("labels", test_labels);

  return g_test_run ();
}
