/* PGN as people have it, and as we write it. */

#include "chess/common/rules/game.h"
#include "core/mallette-language.h"
#include "peer.h"
#include "testing.h"

#define SPANISH "e2e4 e7e5 g1f3 b8c6 f1b5|"
#define PAWN "[FEN \"k7/4P3/8/8/8/8/8/K7 w - - 0 1\"] "
/* Both the rook and the king can go to d1. */
#define EITHER "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 * "

typedef struct
{
  const char *name, *text;
  const char *games; /* the moves of each, or its error; "*" stands for anything */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "english", "1.e4 e5 2.Nf3 Nc6 3.Bb5", SPANISH },
  { "french", "1. e4 e5 2. Cf3 Cc6 3. Fb5", SPANISH },
  { "german", "1 e4 e5 2 Sf3 Sc6 3 Lb5", SPANISH },
  { "spanish-or-italian", "1. e4 e5 2. Cf3 Cc6 3. Ab5", SPANISH },
  { "figurines", "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5!?±", SPANISH },
  { "long", "1. e2-e4 e7e5 2. g1f3 Nb8-c6 3. Bf1b5", SPANISH },
  { "french-king", "1. e4 e5 2. Re2", "e2e4 e7e5 e1e2|" },
  { "rook-by-default", EITHER, "a1d1|" },
  { "king-in-a-french-file", EITHER "1. Cf3", "e1d1|g1f3|" },
  { "king-in-a-spanish-file", EITHER "1. e4 e5 2. Ac4", "e1d1|e2e4 e7e5 f1c4|" },
  { "mixed-file", EITHER "1. Cf3 * 1. Nf3", "Game 1, line 1: *the rook or the king.|g1f3|g1f3|" },
  { "mixed-game", "1. Nf3\nCf6", "Game 1, line 2: “Cf6” is not written in the language*|" },
  { "unknown-letter", "1. Xe4 * 1. Pe4", "Game 1*“Xe4”*|Game 2*“Pe4”*|" },
  { "castling", "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq -\"] 1. 0-0 O-O-O", "e1g1 e8c8|" },
  { "promotion", PAWN "e8Q+ * " PAWN "e8=T * " PAWN "e7e8r * " PAWN "e8(N)", "e7e8q|e7e8r|e7e8r|e7e8n|" },
  { "promotion-left-out", PAWN "1. e8", "*“e8” does not say*|" },
  { "en-passant", "e4 a6 e5 d5 exd6 e.p. * e4 a6 e5 f5 exf6e.p.", "* e5d6|* e5f6|" },
  { "push-is-no-capture", "1. e4 d5 2. d5", "*“d5” is not a legal move for White.|" },
  { "ambiguous", "1. d4 d5 2. Nf3 Nf6 3. Nd2", "*“Nd2” is ambiguous*|" },
  { "null-move", "1. e4 -- 2. d4 * 1. c4", "*“--” is a null move*|c2c4|" },
  { "after-mate", "1. f3 e5 2. g4 Qh4# 3. a3", "*“a3” comes after the end*|" },
  { "played-on-when-dead", "[FEN \"k7/8/8/8/8/8/p7/K7 w\"] 1. Kxa2 Kb8 2. Kb1 ½-½", "a1a2 a8b8 a2b1|" },
  { "other-variant", "[A \"a\"]\n[Variant \"Crazyhouse\"]\n1. e4 *", "Game 1, line 2: *“Crazyhouse”*|" },
  { "antichess", "[Variant \"Antichess\"] 1. e3 b5 2. a3", "*“a3” is not a legal move*|" },
  { "bad-position", "[A \"a\"]\n[FEN \"8/8 w\"] *", "Game 1, line 2: *eight ranks*|" },
  { "small-letters", "1. e4 e5 2. nf3 nc6 3. bc4 bc5 4. oo", "* f1c4 f8c5 e1g1|" },
  { "small-french-letters", "1. e4 e5 2. cf3 cc6 3. fb5", SPANISH },
  { "capitals", "1. E4 E5 2. NF3 NC6 3. BB5", SPANISH },
  { "small-bishop-or-pawn", "1. e4 d5 2. b3 dxe4 3. a3 c5 4. a4 c4 5. bxc4 * 1. nf3 d5 2. b3 c5 3. e3 c4 4. bxc4",
    "* b3c4|Game 2*“bxc4” could be a pawn’s move or a piece’s*|" },
  { "glued-result", "1. f3 e5 2. g4 Qh4#0-1 1. e4", "f2f3 e7e5 g2g4 d8h4|e2e4|" },
  { "position-is-no-title", "[A \"a\"]\nFrom k7/8/8/8/8/8/4P3/K7\n1. e4", "*“From”*|" },
  { "positions-with-a-title", "Mates\n\n" CHESS_START "\n", "|" },
  { "positions", CHESS_START "\n\nk7/8/8/8/8/8/8/KK6 w\n", "|Position 2, line 3: *|" },
};
/* clang-format on */

static char *
list_steps (MalletteMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    mallette_chess_write_move (NULL, mallette_match_get_step (match, i).move, word);
    mallette_add_sentence (text, "%s", word);
  }

  return g_string_free (text, FALSE);
}

static gboolean
note_cb (MalletteMatch *match, const GError *error, gpointer seen)
{
  g_autofree char *steps = match ? list_steps (match) : NULL;

  g_string_append_printf (seen, "%s|", match ? steps : error->message);

  return TRUE;
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GString) seen = g_string_new (NULL);

  g_assert_true (mallette_registry_import (testing_get_registry (), self->text, "a.pgn", NULL,
                                           note_cb, seen, NULL));
  if (!g_pattern_match_simple (self->games, seen->str))
    g_assert_cmpstr (seen->str, ==, self->games);
}

static gboolean
keep_cb (MalletteMatch *match, const GError *error, gpointer kept)
{
  g_assert_no_error (error);
  *(MalletteMatch **) kept = mallette_match_ref (match);

  return FALSE;
}

static void
assert_imports_as (const char *text, MalletteMatch *match)
{
  g_autoptr (MalletteMatch) copy = NULL;
  g_autofree char *trace = mallette_match_trace (match), *copy_trace = NULL;

  g_assert_true (
    mallette_registry_import (testing_get_registry (), text, NULL, NULL, keep_cb, &copy, NULL));
  copy_trace = mallette_match_trace (copy);
  g_assert_cmpstr (copy_trace, ==, trace);
  g_assert_cmpstr (mallette_match_get_seat (copy, 0)->name, ==,
                   mallette_match_get_seat (match, 0)->name);
  g_assert_cmpint (mallette_match_get_ending (copy, NULL), ==,
                   mallette_match_get_ending (match, NULL));
}

static MalletteMatch *
play_at_random (const char *id, const char *options, guint seed)
{
  MalletteMatch *match = testing_match (id, .options = options);
  MalletteRandom random = mallette_random_new (seed, 0);

  mallette_match_set_seat (match, 0, "Zoé \"la {Tour}\"] C:\\new 1. e4 \\", MALLETTE_LEVEL_HUMAN);
  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);

  return match;
}

static void
test_round_trip (void)
{
  for (guint seed = 0; seed < 24; seed++) {
    g_autoptr (MalletteMatch) match = play_at_random (seed % 2 ? "chess" : "chess-giveaway",
                                                      seed % 3 ? NULL : "rules=standard", seed);
    g_autofree char *text = mallette_match_export (match, NULL);

    assert_imports_as (text, match);
  }
}

static void
test_export (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("chess", .options = "rules=standard draws=fivefold",
                           .position = "4k3/8/8/Q7/8/8/8/Q3Q1K1 b - - 0 30", .moves = "e8f7 a1e5");
  g_autofree char *text = NULL;

  mallette_match_end (match, MALLETTE_ENDING_TIME, 1);
  text = mallette_match_export (match, NULL);
  g_assert_cmpstr (strstr (text, "[Result"), ==,
                   "[Result \"1-0\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/Q7/8/8/8/Q3Q1K1 b - - 0 30\"]\n"
                   "[Termination \"time forfeit\"]\n\n30... Kf7 31. Qa1e5 1-0\n\n");
  assert_imports_as (text, match);
}

static MalletteMatch *
import_one (const char *text)
{
  MalletteMatch *match = NULL;

  g_assert_true (
    mallette_registry_import (testing_get_registry (), text, "a.pgn", NULL, keep_cb, &match, NULL));

  return match;
}

/* Through a save, and then twice through PGN. */
static void
assert_rewrites (const char *text, const char *pattern)
{
  g_autoptr (MalletteMatch) match = import_one (text);
  g_autofree char *save = mallette_save_to_text (match);
  g_autoptr (MalletteMatch) loaded = mallette_save_from_text (testing_get_registry (), save, NULL);
  g_autofree char *written = mallette_match_export (loaded, NULL);
  g_autoptr (MalletteMatch) copy = import_one (written);
  g_autofree char *again = mallette_match_export (copy, NULL);

  g_assert_cmpstr (again, ==, written);
  if (!g_pattern_match_simple (pattern, g_strdelimit (written, "\n", ' ')))
    g_assert_cmpstr (written, ==, pattern);
}

static void
test_tree (void)
{
  assert_rewrites (
    "{Start} 1. e4! {[%clk 0:05:00]} ({Or} 1. d4 $14 (1. c4) d5 (1... f5?)) (1. e4 c5) e5",
    "*]  {Start} 1. e4 $1 {[%clk 0:05:00]} ({Or} 1. d4 $14 d5 (1... f5 $2)) (1. c4) "
    "(1. e4 c5) 1... e5 *  ");
  assert_rewrites ("1. e4 (1. Cf3 Cf6) e5", "*]  1. e4 (1. Nf3 Nf6) 1... e5 *  ");
  /* What cannot be played stays as text. */
  assert_rewrites ("1. e4 (1. d4 -- {idea} 2. d5) (or so) e5",
                   "*]  1. e4 {(or so)} (1. d4 {(-- idea 2. d5)}) 1... e5 *  ");
  assert_rewrites ("[FEN \"k7/8/8/8/8/8/p7/K7 w\"] 1. Kb2 (1. Kxa2 Kb8 2. Kb1) *",
                   "*]  1. Kb2 (1. Kxa2 Kb8 2. Kb1) *  ");
}

static void
test_play_after_an_ending (void)
{
  g_autoptr (MalletteMatch) match = import_one ("1. e4 e5 1-0");
  g_autofree char *text = NULL;

  mallette_match_branch (match, CHESS_MOVE (6, 21, 0));
  text = mallette_match_export (match, NULL);
  assert_contains (text, "\n1. e4 e5 (1... e5 2. Nf3) 1-0\n");
}

static void
test_tags (void)
{
  assert_rewrites (
    "[site \"C:\\new\"] [Variant \"Standard\"] [PlyCount \"9\"] [White \"\"] 1. e4 1-0",
    "*[Site \"C:\\\\new\"]*[White \"\"] [Black \"?\"]*\"Standard\"] [PlyCount \"9\"]*");
  assert_rewrites ("[Result \"0-1\"] [FEN \"k7/8/8/8/8/8/p7/K7 w\"] 1. Kxa2 0-1",
                   "* 1. Kxa2 0-1  ");
  assert_rewrites ("[FEN \"6k1/8/8/8/8/8/8/3RK2R w KQkq -\"]", "* w K - 0 1\"]*");
  assert_rewrites ("6k1/8/8/8/8/8/8/3R2K1 b - - c0 \"hmvc 3;\"; fmvn 30; hmvc 12;",
                   "* b - - 12 30\"]*");
}

static void
test_time_control (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .moves = "e2e4");
  g_autofree char *text = NULL;

  mallette_match_get_facts (match)->clock_ms = 300000;
  mallette_match_get_facts (match)->increment_ms = 3000;
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
  text = mallette_match_export (match, NULL);
  assert_contains (text, "[TimeControl \"300+3\"]\n");
  assert_imports_as (text, match);
}

static void
test_endings (void)
{
  static const struct
  {
    const char *text;
    MalletteEnding ending;
  } games[] = {
    { "1. e4 1-0", MALLETTE_ENDING_LOST },
    { "1. e4 1/2-1/2", MALLETTE_ENDING_DRAWN },
    { "[Termination \"Normal\"] 1. e4 1-0", MALLETTE_ENDING_LOST },
    { "[Termination \"Ana won on time\"] 1. e4 1-0", MALLETTE_ENDING_TIME },
    { "[Termination \"On time won by resignation\"] 1. e4 1-0", MALLETTE_ENDING_RESIGNED },
    { "[Termination \"Abandoned\"] 1. e4 1-0", MALLETTE_ENDING_ABANDONED },
    { "[Termination \"Abandoned\"] 1. e4 *", MALLETTE_ENDING_NONE },
    { "[Termination \"Game drawn by agreement\"] 1. e4 1/2-1/2", MALLETTE_ENDING_AGREED },
    { "[Termination \"Time forfeit\"] 1. e4 1/2-1/2", MALLETTE_ENDING_DRAWN },
    { "[Termination \"Time forfeit\"] [FEN \"k7/8/8/8/8/8/8/KQ6 w\"] 1/2-1/2",
      MALLETTE_ENDING_TIME },
    { "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2", MALLETTE_ENDING_CLAIMED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (MalletteMatch) match = import_one (games[i].text);

    g_assert_cmpint (mallette_match_get_ending (match, NULL), ==, games[i].ending);
  }
}

static void
test_french_letters (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", 0);
  g_autofree char *french = NULL, *english = NULL;

  mallette_language_set ("fr");
  french = mallette_chess_notate (mallette_match_get_state (match), CHESS_MOVE (6, 21, 0));
  mallette_language_set ("en");
  english = mallette_chess_notate (mallette_match_get_state (match), CHESS_MOVE (6, 21, 0));
  g_assert_cmpstr (french, ==, "Cf3");
  g_assert_cmpstr (english, ==, "Nf3");
}

/* It rewrites the moves in its own algebraic notation, which must be ours. */
static void
test_pgn_extract (void)
{
  g_autofree char *program = peer_find ("pgn-extract");

  if (!program) {
    g_test_skip ("pgn-extract is not installed");
    return;
  }

  for (guint seed = 0; seed < 8; seed++) {
    g_autoptr (MalletteMatch) match = play_at_random ("chess", NULL, seed);
    g_autoptr (GSubprocess)
      process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                    G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                  NULL, program, "-s", NULL);
    g_autofree char *text = mallette_match_export (match, NULL), *output = NULL, *complaints = NULL;

    g_assert_true (g_subprocess_communicate_utf8 (process, text, NULL, &output, &complaints, NULL));
    g_assert_cmpstr (complaints, ==, "");
    assert_imports_as (output, match);
    g_assert_cmpstr (g_strstrip (g_strdelimit (strstr (output, "\n\n"), "\n", ' ')), ==,
                     g_strstrip (g_strdelimit (strstr (text, "\n\n"), "\n", ' ')));
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/pgn/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/pgn/round-trip", test_round_trip);
  g_test_add_func ("/pgn/export", test_export);
  g_test_add_func ("/pgn/tree", test_tree);
  g_test_add_func ("/pgn/play-after-an-ending", test_play_after_an_ending);
  g_test_add_func ("/pgn/tags", test_tags);
  g_test_add_func ("/pgn/time-control", test_time_control);
  g_test_add_func ("/pgn/endings", test_endings);
  g_test_add_func ("/pgn/french-letters", test_french_letters);
  g_test_add_func ("/pgn/pgn-extract", test_pgn_extract);

  return g_test_run ();
}
