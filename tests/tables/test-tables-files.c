/* .mat and .sgf files, and position ids. */

#include "core/mallette-format.h"
#include "core/mallette-throws.h"
#include "tables/common/rules/tables.h"
#include "testing.h"

#define HEAD " 3 point match\n\n Game 1\n Ana : 0                        Bo : 0\n"

typedef struct
{
  GPtrArray *matches;
  GString *errors;
} Records;

static void
clear_records (Records *self)
{
  g_ptr_array_unref (self->matches);
  g_string_free (self->errors, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Records, clear_records)

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  Records *self = data;

  if (match)
    g_ptr_array_add (self->matches, mallette_match_ref (match));
  else
    g_string_append (self->errors, error->message);

  return TRUE;
}

static Records
import (const char *text)
{
  Records self = { g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref),
                   g_string_new (NULL) };
  g_autoptr (GError) error = NULL;

  mallette_registry_import (testing_get_registry (), text, NULL, NULL, record_cb, &self, &error);
  g_assert_no_error (error);

  return self;
}

static void
assert_reads_as (const char *text, const char *moves)
{
  g_auto (Records) records = import (text);
  g_autoptr (MalletteMatch)
    expected = testing_match ("backgammon", 2, "rules=standard match=3", NULL, moves);

  g_assert_cmpstr (records.errors->str, ==, "");
  g_assert_cmpuint (records.matches->len, ==, 1);
  g_assert_cmpmem (mallette_match_get_state (records.matches->pdata[0]), sizeof (Tables),
                   mallette_match_get_state (expected), sizeof (Tables));
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    HEAD "  1) 62: 24/18 13/11             66: 13/7* 13/7 8/2 8/2\n  2) 66:                        "
         " 41: 24/20 24/23\n  3) 31: 25/22 22/21\n",
    HEAD "  1) 62: 24/18 13/11             66: 13/7*(2) 8/2(2)\n  2) 66: Cannot Move             "
         "41: 24/23 24/20\n  3) 31: Bar/21\n",
    HEAD
    "1)\t26: 24/18, 13/11\t66: 13/7(2)* 8/2(2)\n2) 66: can't move 41: 24/20 24/23\n3) 31: b/22/21",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Records) records = import (texts[i]);
    g_autofree char *position = NULL;

    g_assert_cmpstr (records.errors->str, ==, "");
    position = mallette_tables_write_position (
      mallette_match_get_state (records.matches->pdata[0]));
    g_assert_cmpstr (position, ==, "24 21 13:4 11 8:3 6:5 / 23 20 13:3 8 7:2 6:5 2:2 / 2");
  }
}

static void
test_two_numbers_hit_only_if_they_must (void)
{
  assert_reads_as (HEAD "  1) 62: 24/18 13/11             61: 13/6\n",
                   "6 2 24/18 13/11 roll 6 1 13/7 7/6");
  assert_reads_as (HEAD "  1) 62: 24/18 13/11             41: 8/3\n",
                   "6 2 24/18 13/11 roll 4 1 8/4 4/3");
  assert_reads_as (HEAD "  1) 62: 24/18 13/11             41: 8/7*/3\n",
                   "6 2 24/18 13/11 roll 4 1 8/7 7/3");
}

static void
test_endings (void)
{
  assert_reads_as (HEAD "  1)                             42: 8/4 6/4\n", "2 4 8/4 6/4");
  assert_reads_as (HEAD "  1) 42: 8/4 6/4                 Losses 3 point\n",
                   "4 2 8/4 6/4 concede:2:3");
  assert_reads_as (HEAD "  1) 42: 8/4 6/4                 63: ????\n  2)  Wins 2 point\n",
                   "4 2 8/4 6/4 roll 6 3 concede:2:2");
  assert_reads_as (HEAD "  1) 42: 8/4 6/4\n                                 Wins 1 point\n",
                   "4 2 8/4 6/4 concede:1:1");
  assert_reads_as (HEAD "  1) 42: 8/4 6/4                  Doubles => 2\n  2)  Drops               "
                        "        Wins 1 point\n",
                   "4 2 8/4 6/4 double drop");
}

static void
test_refusals (void)
{
  static const char *const files[][2] = {
    { HEAD "  1) 42: 8/4 6/3\n", "Match 1, game 1, line 5: “42: 8/4 6/3” is illegal." },
    { HEAD "  1) 42: 8/4\n", "Match 1, game 1, line 5: “42: 8/4” is illegal." },
    { HEAD "  1) 72: 8/1 6/4\n", "Match 1, game 1, line 5: “72: 8/1 6/4” is illegal." },
    { HEAD "  1) 42:     31: 8/5 6/5\n",
      "Match 1, game 1, line 5: the throw before was not played." },
    { HEAD "  1) 42: 8/4 6/4     Takes\n", "Match 1, game 1, line 5: “Takes” is illegal." },
    { HEAD "  1) 42: Illegal play (3;0;) 8/4 6/4\n",
      "Match 1, game 1, line 5: “42: Illegal play (3;0;) 8/4 6/4” is illegal." },
    { HEAD "  1) hello\n", "Match 1, game 1, line 5: “1) hello” cannot be read." },
    { HEAD "  Wins 1 point\n Game 2\n Ana : 0   Bo : 1\n",
      "Match 1, game 2, line 7: the score should be 1 to 0." },
    { HEAD "  1) 42: 8/4 6/4\n Game 2\n",
      "Match 1, game 1, line 6: this game stops without a result, yet the match goes on." },
    { HEAD "  1) 42: 8/4 6/4  Doubles => 2\n  2) Drops  Wins 2 points\n",
      "Match 1, game 1, line 6: this game is worth 1 point." },
    { HEAD "  1) 42: 8/4 6/4  Doubles => 2\n  2) Beavers => 4\n",
      "Match 1, game 1, line 6: beavers are not supported." },
    { HEAD "; Set Pos=--B/0\n", "Match 1, game 1, line 5: “; Set Pos=--B/0” cannot be read." },
    { " 27 point match\n",
      "Match 1, game 1, line 1: matches to more than 25 points are not supported." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *text = g_strconcat (files[i][0], HEAD, NULL);
    g_auto (Records) records = import (text);

    g_assert_cmpstr (records.errors->str, ==, files[i][1]);
    g_assert_cmpuint (records.matches->len, ==, 1);
  }
}

static void
test_session_gives_a_record_a_game (void)
{
  g_auto (Records) records = import (" 0 point match\n Game 1\n A : 0  B : 0\n Wins 2 points\n "
                                     "Game 2\n A : 2  B : 0\n Wins 1 point\n");

  g_assert_cmpuint (records.matches->len, ==, 2);
  g_assert_cmpint (testing_score (records.matches->pdata[1], 0), ==, 1);
}

static void
test_round_trip (void)
{
  static const char *const options[] = { "rules=standard match=5", "rules=booklet match=3",
                                         "rules=standard match=2 cube=off",
                                         "rules=booklet cube=off" };

  for (guint seed = 0; seed < 3 * G_N_ELEMENTS (options); seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, options[seed / 3]);
    MalletteRandom random = mallette_random_new (seed, 0);
    g_autofree char *text = NULL;
    g_autofree char *again = NULL;

    mallette_match_set_seat (match, 0, "Zoé <b> 21", MALLETTE_LEVEL_HUMAN);
    mallette_match_set_tag (match, "Event", "The \"cup\"");
    while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    text = mallette_match_export (match, NULL);

    {
      g_auto (Records) records = import (text);

      g_assert_cmpstr (records.errors->str, ==, "");
      again = mallette_match_export (records.matches->pdata[0], NULL);
      g_assert_cmpstr (again, ==, text);
      for (int seat = 0; seat < 2; seat++)
        g_assert_cmpint (testing_score (records.matches->pdata[0], seat), ==,
                         testing_score (match, seat));
    }
  }
}

/* For each record its length, scores, winners and position; the same again after an export. */
static char *
summarize (const char *text, gboolean exports)
{
  g_auto (Records) records = import (text);
  GString *summary = g_string_new (records.errors->str);

  for (guint i = 0; i < records.matches->len; i++) {
    g_autofree char *save = mallette_save_to_text (records.matches->pdata[i]);
    g_autoptr (MalletteMatch) match = mallette_save_from_text (testing_get_registry (), save, NULL);
    const Tables *state = mallette_match_get_state (match);
    g_autofree char *id = mallette_match_get_game (match)->rules->write_position (state);
    g_autofree char *written = mallette_match_export (match, NULL);
    g_autofree char *again = exports ? summarize (written, FALSE) : NULL;
    gsize start = summary->len;
    MalletteResult result;

    mallette_match_get_result (match, &result);
    g_string_append_printf (summary, "%d: %d-%d %u x%d %d %s|", state->laws.length,
                            result.scores[0], result.scores[1], result.winners, state->cube,
                            state->mover, id);
    if (exports)
      g_assert_cmpstr (again, ==, summary->str + start);
  }

  return g_string_free (summary, FALSE);
}

#define TURN "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
#define SET "----BBE-C---aC---cbeb--b--"
#define GAMMON " Game 1\n A : 0   B : 0\n; Set Pos=-A----------o-------------/0\n  1) 21: 1/0 0/0\n"
#define SGF "(;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[Ana]PB[Bo]RU[Crawford]"

static void
test_sites (void)
{
  /* clang-format off */
  static const char *const files[][2] = {
    { HEAD TURN "  2) 00: ????                    Wins 1 point\n", "3: 0-1 0 *" },
    { HEAD TURN "  2) ????                        Wins 2 point\n", "3: 0-2 0 *" },
    { HEAD TURN "  2)                             Resigned Game\n                                 Wins 1 point\n", "3: 0-1 0 *" },
    { HEAD TURN "  2) Resign gammon\n", "3: 0-2 0 *" },
    { HEAD TURN "  2) Resigns                     Rejects\n  3) 21: 24/23 24/22\n", "3: 0-0 0 x1 1 *" },
    { HEAD TURN "  2) Resigns                     Accepts\n", "3: 0-1 0 *" },
    { HEAD TURN "      Wins 1 point and the match\n", "3: 1-0 1 *" },
    { "[code]\n> 3 point match\n>\n> Game 1\n> A : 0   B : 0\n>" TURN "[/code]\n", "3: 0-0 0 x1 0 *" },
    { "; [Site \"BackgammonGalaxy\"]\n16 point match\n" GAMMON " Wins 1 point\n", "0: 1-0 1 *" },
    { "16 point match\n" GAMMON " Wins 1 point\n", "*this game is worth 2 points." },
    { "Unlimited game\n" GAMMON " Wins 2 points\n", "0: 2-0 1 *" },
    { "; [Jacoby \"On\"]\n0 point match\n" GAMMON, "0: 1-0 1 *" },
    { HEAD "; Set Pos=" SET "/0\n  1) 31: 8/5 6/5\n", "3: 0-0 0 x1 1 2HsGBwDGvh0EAA|" },
    { HEAD "; Set Pos=" SET "/1\n  1)                              Doubles => 4\n  2) Takes\n", "3: 0-0 0 x4 1 *" },
    { HEAD TURN "; Set Pos=" SET "/0\n  2) 31: 8/5 6/5\n", "3: 0-0 0 x1 0 *|3: 0-0 0 x1 1 2HsGBwDGvh0EAA|" },
    { " 3 point match\n Game 4\n A : 2   B : 1\n  1) 31: 8/5 6/5   Doubles => 2\n", "*no doubling in the Crawford game." },
    { "; [Crawford \"Off\"]\n 3 point match\n Game 1\n A : 0   B : 0\n Wins 2 points\n Game 2\n A : 2   B : 0\n"
      "  1) 31: 8/5 6/5   Doubles => 2\n  2) Takes\n", "3: 2-0 0 x2 1 *" },
    { "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:3:0:10", "0: 0-0 0 x1 0 4HPwATDgc/ABMA|" },
    { "Take?\nXGID=" SET ":1:-1:-1:D:1:2:0:5:10 and XGID=" SET ":0:0:-1:00:4:2:0:5:10", "5: 1-2 0 x2 1 *|5: 4-2 0 x1 1 *" },
    { "XGID=" SET ":1:0:1:00:0:0:0:5:10", "Position 1, line 1: *cube*" },
    { SGF "RE[B+1R]\n;W[31hefe]C[a \\] b]LU[0.1]\n;B[42qusu]\n;PL[W]DI[21])\n"
      "(;GM[6]MI[length:3][game:1][ws:0][bs:1]RE[B+1];B[31qtst];W[42hdfd];B[double];W[drop])", "3: 0-2 0 *" },
    { SGF ";PL[W]AE[a:y]AW[d][d][e][e][f][f][f][f][f][h][h][h][m][m][m]"
      "AB[w][w][t][t][s][s][s][s][s][r][r][q][q][q][l](;W[31hefe])(;W[31mjji]))", "3: 0-0 0 x1 1 2HsGBwDGvh0EAA|" },
    { SGF ";W[31hefe];W[42hdfd])", "*out of turn." },
    { SGF ";W[31hefd])", "*“31: 8/5 6/4” is illegal." },
    { SGF ";W[31he\n" SGF ")", "*cut short.3: 0-0 *" },
    { "(;GM[6]RU[Nackgammon])", "*variation*" },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *summary = summarize (files[i][0], TRUE);

    if (!g_pattern_match_simple (files[i][1], summary))
      g_assert_cmpstr (summary, ==, files[i][1]);
  }
}

static void
test_match_resigned (void)
{
  g_auto (Records) records = import (HEAD TURN "  2) 21: ????                  Wins 4016 point\n");
  g_autofree char *why = mallette_match_explain_result (records.matches->pdata[0]);
  g_autofree char *text = mallette_match_export (records.matches->pdata[0], NULL);

  assert_contains (why, "Ana");
  g_assert_cmpint (mallette_match_get_ending (records.matches->pdata[0], NULL), ==,
                   MALLETTE_ENDING_RESIGNED);
  assert_contains (text, "  2) 21:                              Wins 3 points and the match\n");
}

static void
test_concession_is_no_die (void)
{
  g_auto (Records) records = import (HEAD "  Wins 1 point\n");
  MalletteThrows throws;

  g_assert_cmpuint (mallette_match_count_throws (records.matches->pdata[0], 0, &throws), ==, 0);
}

static void
test_names_survive (void)
{
  static const char *const names[] = {
    "a: 1; #2",
    "1) Ana",
    "3 point match",
    "Game 2",
    " \"Bo\"] ",
    "two\nlines",
    "C:\\new",
    "> Zoé\u00a0K",
    ":",
    "A name that is too long for the line of the scores",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (MalletteMatch) match = testing_match ("backgammon", .moves = "3 1");
    const char *pair[] = { names[i], names[(i + 1) % G_N_ELEMENTS (names)] };
    g_autofree char *text = NULL;

    for (int seat = 0; seat < 2; seat++)
      mallette_match_set_seat (match, seat, pair[seat], MALLETTE_LEVEL_HUMAN);
    text = mallette_match_export (match, NULL);

    for (int seat = 0; seat < 2; seat++) {
      g_auto (Records) records = import (text);

      g_assert_cmpuint (records.matches->len, ==, 1);
      g_assert_cmpstr (mallette_match_get_seat (records.matches->pdata[0], seat)->name, ==,
                       pair[seat]);
    }
  }
}

static void
test_position_id (void)
{
  static const char *const good[] = { "4HPwATDgc/ABMA", " 4HPwATDgc/ABMA:cAkAAAAAAAAA\n",
                                      "GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n" };
  static const char *const bad[] = { "",       "4HPwATDgc/ABM", "//////////////", "AAAAAAAAAAAAAA",
                                     "24 / 1", "24:16 / 24",    "new / 24",       "24 / 24 / 3" };
  const MalletteGame *game = testing_get_game ("backgammon");
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) start = testing_match ("backgammon", 2);

  for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autoptr (MalletteMatch) match = testing_match ("backgammon", .position = good[i]);
    const Tables *state = mallette_match_get_state (match);
    g_autofree char *id = game->rules->write_position (state);

    g_assert_cmpmem (state->men, sizeof state->men,
                     ((const Tables *) mallette_match_get_state (start))->men, sizeof state->men);
    g_assert_cmpstr (id, ==, good[0]);
  }

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (mallette_match_new (game, &setup, bad[i], &error));
    g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_MALFORMED);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/tables/mat/spellings", test_spellings);
  g_test_add_func ("/tables/mat/two-numbers-hit-only-if-they-must",
                   test_two_numbers_hit_only_if_they_must);
  g_test_add_func ("/tables/mat/endings", test_endings);
  g_test_add_func ("/tables/mat/refusals", test_refusals);
  g_test_add_func ("/tables/mat/session-gives-a-record-a-game", test_session_gives_a_record_a_game);
  g_test_add_func ("/tables/mat/round-trip", test_round_trip);
  g_test_add_func ("/tables/mat/match-resigned", test_match_resigned);
  g_test_add_func ("/tables/mat/concession-is-no-die", test_concession_is_no_die);
  g_test_add_func ("/tables/mat/names-survive", test_names_survive);
  g_test_add_func ("/tables/sites", test_sites);
  g_test_add_func ("/tables/position-id", test_position_id);

  return g_test_run ();
}
