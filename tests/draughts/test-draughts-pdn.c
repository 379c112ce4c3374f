/* Reading and writing PDN. */

#include "core/mallette-format.h"
#include "testing.h"

#define INTERNATIONAL "draughts-international"
#define FORK "[FEN \"W:WK4:B13,20,32,37\"]\n"
/* After the capture by one route a man is left on 32, and by the other on 37. */
#define FORK_AND_MORE "[FEN \"W:WK4:B1,13,20,32,37\"]\n"
#define SHUFFLE "47-41 1-6 41-47 6-1 "

typedef struct
{
  const char *name, *text;
  const char *expected; /* a pattern for what import() gives */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "international-is-inferred", "1. 32-28 19-23 2. 28x19 14x23", INTERNATIONAL " 4 W:W31,33,*" },
  { "english-is-inferred", "1. 11-15 24-20 *", "draughts-english 2 B:W20,21,*" },
  { "italian-is-inferred", "1. 21-17 12-15 *", "draughts-italian 2 W:W17,22,*" },
  { "brazilian-is-inferred", "1. c3-d4 f6e5 2. d4:f6 g7xe5", INTERNATIONAL " 4 W:Wa3,e3,*" },
  { "padding", "01. 32 - 28  16-21 02. 31–26 11-16 03. 37-32! 07-11?", INTERNATIONAL " 6 *" },
  { "dash-for-a-capture", "1.32-28 19-23 2.28-19", INTERNATIONAL " 3 *" },
  { "result-like-a-move", "[Result \"4-6\"]\n1. 32-28 4-6", INTERNATIONAL " 1 *" },
  { "comments", "1. 32-28 {[%clk 0:01]} (1. 31-27 (1. 33-29)) 19-23 $1 1-1", INTERNATIONAL " 2 *" },
  { "long-game-type", "[GameType \"20,W,10,10,N2,0\"]\n*", INTERNATIONAL " 0 *" },
  { "fen-ranges", "[FEN \"B:W31-33,K50:B1.\"]\n1... 1-7", INTERNATIONAL " 1 W:W31,32,33,K50:B7;" },
  { "first-route", FORK "1. 4x27x38x15", INTERNATIONAL " 1 B:WK15:B37;" },
  { "second-route", FORK "1. 4x31x42x15", INTERNATIONAL " 1 B:WK15:B32;" },
  { "part-of-a-route", FORK "1. 4x42x15", INTERNATIONAL " 1 B:WK15:B32;" },
  { "settled-later", FORK_AND_MORE "1. 4x15 1-6 2. 15-4 37-41", INTERNATIONAL " 4 W:WK4:B6,41;" },
  { "ambiguous", FORK "1. 4x15", "Game 1, line 2: *4x15*ambiguous*4x27x38x15*" },
  { "still-ambiguous", FORK_AND_MORE "1. 4x15 1-6", "Game 1, line 2: *ambiguous*4x31x42x15*" },
  { "unclaimed-draw", "[FEN \"W:WK47,35:BK1,16\"]\n" SHUFFLE SHUFFLE SHUFFLE "35-30",
    INTERNATIONAL " 13 B:W30,K47:BK1,16;" },
  { "unknown-board", "[FEN \"W:W22:B10\"]\n*", "Game 1, line 1: *GameType*(20)*(21)*(22)*" },
  { "black-named-first", "[Black \"A\"]\n[White \"B\"]\n[FEN \"W:W22:B10\"]\n*", "draughts-english 0 *" },
  { "missing-variant", "[Event \"\"]\n[GameType \"25\"]\n1. c3-d4", "Game 1, line 2: *Russian*" },
  { "missing-site-variant", "[GameType \"20\"]\n[Variant \"Antidraughts\"]\n*", "*line 2: *Antidraughts*" },
  { "other-board", "[GameType \"20,W,12,12\"]\n*", "Game 1, line 1: *20,W,12,12*" },
  { "rule-is-named", "1. 32-28 19-23\n2. 31-27", "Game 1, line 2: *31-27*must capture*" },
  { "cross-for-a-step", "1. 32-28 19x23", INTERNATIONAL " 2 *" },
  { "cross-for-a-flight", "[FEN \"W:WK46:B1\"] 1. 46x5", "Game 1, line 1: *46x5*" },
  { "set-up", "% A problem\n/FEN \"W:W37:B32,1\"/ 1. 37x28 % so\n1-6 *", INTERNATIONAL " 2 W:W28:B6;" },
  { "crowned-if-russian", "[FEN \"W:Wb6:Bc7,e7,a3\"]\n1. b6:f6 *", "Game 1, line 2: *b6:f6*Russian*Brazilian*" },
  { "told-brazilian", "[GameType \"26\"] [FEN \"W:Wb6:Bc7,e7,a3\"] 1. b6:f6 *", INTERNATIONAL " 1 B:Wf6:Ba3;" },
  { "proved-brazilian", "[FEN \"W:Wb6:Bc7,e7,a5,d4\"] 1. b6:f6 a5-b4 2. f6-g7", INTERNATIONAL " 3 *" },
  { "free-choice", "[FEN \"W:Wc3:Bb4,d4,f6\"] 1. c3:a5 *", "*Brazilian rules were assumed*Russian or Czech*c3:a5*" },
  { "no-dash", "1. 3228 1923", "Game 1, line 1: *3228*not a move*" },
  { "spaced-capital-cross", "1. 32-28 19-23 2. 28 x 19 14 X 23", INTERNATIONAL " 4 *" },
  { "not-a-move", "1. 32-28 Nf6", "Game 1, line 1: *Nf6*not a move*" },
  { "after-the-end", "[FEN \"W:W37:B32\"]\n1. 37x28 1-6", "*line 2: *1-6*after the end*" },
  { "bad-fen", "[GameType \"21\"]\n[FEN \"W:W33:B1\"]\n*", "Game 1, line 2: *33*" },
  { "others-are-kept", "1. 32-28 *\n1. 32-26 *\n1. 11-15 *",
    INTERNATIONAL " 1 *;Game 2, line 2: *;draughts-english 1 *" },
};
/* clang-format on */

static gboolean
summarize_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  const MalletteGame *game = match ? mallette_match_get_game (match) : NULL;
  g_autofree char *fen = game ? game->rules->write_position (mallette_match_get_state (match))
                              : NULL;

  if (game)
    g_string_append_printf (data, "%s %u %s;", game->id, mallette_match_get_n_steps (match), fen);
  else
    g_string_append_printf (data, "%s;", error->message);

  return TRUE;
}

static gboolean
keep_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  g_assert_no_error (error);
  *(MalletteMatch **) data = mallette_match_ref (match);

  return FALSE;
}

/* With no file name, so the text has to be recognized. */
static MalletteMatch *
import_one (const char *text, const MalletteGame *game)
{
  MalletteMatch *match = NULL;

  g_assert_true (
    mallette_registry_import (testing_get_registry (), text, NULL, game, keep_cb, &match, NULL));

  return match;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GString) summary = g_string_new (NULL);

  g_assert_true (mallette_registry_import (testing_get_registry (), test->text, "a.pdn", NULL,
                                           summarize_cb, summary, NULL));
  if (!g_pattern_match_simple (test->expected, summary->str))
    g_error ("Expected %s, but got %s", test->expected, summary->str);
}

static void
test_pasted_text (void)
{
  static const char *const texts[] = { "1. 32-28", "1.9-13", "1. c3-d4 f6-e5", "32-28 19-23",
                                       "01. 34–29" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MalletteMatch) match = import_one (texts[i], NULL);

    g_assert_cmpstr (mallette_match_get_game (match)->format->name, ==, "PDN");
  }
  g_assert_cmpint (
    testing_get_game (INTERNATIONAL)->format->recognize ("[Date \"2001-10-21\"]\n1. e2-e4 e5 1-0"),
    ==, 0);
}

static void
test_named_game (void)
{
  g_autoptr (MalletteMatch)
    match = import_one ("[FEN \"W:W22:B10\"]", testing_get_game ("draughts-italian"));

  assert_moves (match, "d3-c4 d3-e4");
}

static void
test_names_and_results (void)
{
  g_autoptr (MalletteMatch)
    english = import_one ("[Black \"A\"]\n[White \"B\"]\n1. 11-15 1-0", NULL);
  g_autoptr (MalletteMatch)
    italian = import_one ("[Bianco \"C\"]\n[Nero \"D\"]\n1. 21-17 0-1", NULL);
  MalletteResult result;

  g_assert_cmpstr (mallette_match_get_seat (english, 0)->name, ==, "A");
  g_assert_true (mallette_match_get_result (english, &result) && result.winners == 1);
  g_assert_cmpstr (mallette_match_get_seat (italian, 1)->name, ==, "D");
  g_assert_true (mallette_match_get_result (italian, &result) && result.winners == 2);
}

static void
assert_round_trip (MalletteMatch *match, const char *part)
{
  g_autofree char *text = mallette_match_export (match, NULL);
  g_autoptr (MalletteMatch) back = import_one (text, NULL);
  g_autofree char *again = mallette_match_export (back, NULL);

  assert_contains (text, part);
  g_assert_cmpstr (again, ==, text);
  g_assert_cmpstr (mallette_match_get_seat (back, 0)->name, ==,
                   mallette_match_get_seat (match, 0)->name);
  g_assert_cmpuint (mallette_match_get_n_steps (back), ==, mallette_match_get_n_steps (match));
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++)
    g_assert_cmpuint (mallette_match_get_step (back, i).move, ==,
                      mallette_match_get_step (match, i).move);
}

static void
test_round_trips (void)
{
  static const char *const games[][3] = {
    { INTERNATIONAL, "rules=standard", "[GameType \"20\"]" },
    { "draughts-english", "rules=standard", "[GameType \"21\"]" },
    { "draughts-italian", "rules=standard", "[GameType \"22\"]" },
    { INTERNATIONAL, "rules=booklet", "[GameType \"26\"]" },
  };

  for (guint seed = 0; seed < 200; seed++) {
    const char *const *game = games[seed % G_N_ELEMENTS (games)];
    g_autoptr (MalletteMatch) match = testing_match (game[0], .options = game[1]);
    MalletteRandom random = mallette_random_new (seed, 0);

    mallette_match_set_seat (match, 0, "Zoé \"{la Rafle}\" \\n\\", MALLETTE_LEVEL_HUMAN);
    while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    assert_round_trip (match, game[2]);
  }
}

static void
test_paths_are_exported (void)
{
  g_autoptr (MalletteMatch) first = import_one (FORK "1. 4x27x38x15", NULL);
  g_autoptr (MalletteMatch) second = import_one (FORK "1. 4x31x42x15", NULL);

  assert_round_trip (first, "1. 4x27x38x15");
  assert_round_trip (second, "1. 4x31x42x15");
}

static void
test_version_3 (void)
{
  static const char *const games[][2] = {
    { "[Result \"0-2\"]\n1. 32-28 *", "[Result \"0-2\"]\n[GameType \"20\"]\n\n1. 32-28 *\n\n" },
    { "1. 32-28 1/2-1/2", "[Result \"1-1\"]" },
    { "1. c3-d4 2-0", "[Result \"1-0\"]" },
    { "[Result \"0-0\"]\n1. 32-28 0-0", "[Result \"0-0\"]" },
    { "[Result \"4-6\"]\n1. 32-28 4-6", "[Result \"4-6\"]" },
    { "[Risultato \"0-1\"] [note \"a\"] 1. 21-17 *",
      "[Result \"0-1\"]\n[GameType \"22\"]\n[Note \"a\"]" },
    { "[FEN \"W:WK47:B42,29,19,31,14\"] 1. 47x33x24x13x36", "1. 47x38x24x13x36 *" },
    { "{A} 1. 32-28! {[%clk 1:55:21]} ({B} 1. 31-27 19-23 (18-23?) 2. 9-14)",
      "{A} 1. 32-28 $1 {[%clk 1:55:21]} ({B} 1. 31-27 19-23 {(2. 9-14)} (1... 18-23 $2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (MalletteMatch) match = import_one (games[i][0], NULL);

    assert_round_trip (match, games[i][1]);
  }
}

static void
test_unclaimed_draw_is_kept (void)
{
  g_autoptr (MalletteMatch)
    match = import_one ("[FEN \"W:WK47,35:BK1,16\"]\n" SHUFFLE SHUFFLE SHUFFLE "35-30", NULL);
  g_autofree char *save = mallette_save_to_text (match);
  g_autoptr (MalletteMatch) loaded = mallette_save_from_text (testing_get_registry (), save, NULL);

  assert_round_trip (loaded, "[FEN \"W:W35,K47:BK1,16\"]");
  testing_play (loaded, "b10-a9 c1-b2 a9-b10 b2-c1 b10-a9 c1-b2 a9-b10 b2-c1");
  g_assert_cmpint (mallette_match_get_actor (loaded), ==, MALLETTE_NOBODY);
}

static void
test_booklet_kings_have_no_pdn (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("draughts-english", 2);
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_match_export (match, &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_UNSUPPORTED);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/draughts/pdn/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/draughts/pdn/pasted-text", test_pasted_text);
  g_test_add_func ("/draughts/pdn/named-game", test_named_game);
  g_test_add_func ("/draughts/pdn/names-and-results", test_names_and_results);
  g_test_add_func ("/draughts/pdn/round-trips", test_round_trips);
  g_test_add_func ("/draughts/pdn/version-3", test_version_3);
  g_test_add_func ("/draughts/pdn/paths-are-exported", test_paths_are_exported);
  g_test_add_func ("/draughts/pdn/unclaimed-draw-is-kept", test_unclaimed_draw_is_kept);
  g_test_add_func ("/draughts/pdn/booklet-kings-have-no-pdn", test_booklet_kings_have_no_pdn);

  return g_test_run ();
}
