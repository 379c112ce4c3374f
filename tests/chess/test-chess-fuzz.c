/* Damaged FEN positions and UCI commands, from fixed seeds. MALLETTE_FUZZ_ROUNDS multiplies their
 * number, for a long run under the sanitizers. */

#include "chess/common/player/engine.h"
#include "peer.h"
#include "testing.h"

#define POSITIONS 3000
#define COMMANDS 1500
#define PLIES_PLAYED 4
#define NODES 200

#define PICK(array, random) (array)[mallette_random_below ((random), G_N_ELEMENTS (array))]

/* clang-format off */
static const char *const positions[] = {
  CHESS_START,
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 99 9999",
  "8/2p5/3p4/KP5r/1R2Pp1k/8/6P1/8 b - e3 bm fxe3; id \"x\";",
  "k7/4P3/8/8/8/8/4p3/K7 w - - 149 80 >400",
  "8/4P3/8/8/8/7m/8/4K2R w K -",
  "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ",
  "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 p@d5",
  "knQQQQQQ/ppQ4Q/QQ5Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w",
  "7k/8/8/p7/P7/8/8/8 w",
};

static const char *const commands[] = {
  "uci",
  "ucinewgame",
  "setoption name Hash value 1",
  "setoption name Threads value 2",
  "setoption name Level value casual",
  "setoption name UCI_Variant value antichess",
  "setoption name UCI_Variant value chess",
  "position startpos moves e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e5 b7a8q",
  "position startpos moves f2f3 e7e5 g2g4 d8h4",
  "go depth 2 searchmoves e2e4 e2e4 a7a6",
  "go wtime 100 btime 100 winc 1 binc 1 movestogo 2",
  "go movetime 1 nodes 100 mate 1",
  "go infinite",
};

static const char *const tokens[] = {
  " ", "\t", "\r", "/", "-", ";", "@", ">", "0", "1", "8", "9", "-1", "99999999999999999999",
  "K", "k", "Q", "q", "R", "r", "B", "b", "N", "n", "P", "p", "M", "m", "w", "a3", "e6", "h8",
  "é", "\u00a0", "\xff", "\xe2\x80", "%s%n", " moves ", " fen ", " value ", " name ", " go ",
  " searchmoves ", " position ", " startpos ", " nodes ",
};
/* clang-format on */

static guint64
multiply (guint64 count)
{
  const char *rounds = g_getenv ("MALLETTE_FUZZ_ROUNDS");

  return count * (rounds ? g_ascii_strtoull (rounds, NULL, 10) : 1);
}

/* Swapping two characters most often leaves a position that can be read, but is odd. */
static char *
mutate (const char *original, MalletteRandom *random)
{
  GString *text = g_string_new (original);

  for (int n = mallette_random_below (random, 4); n > 0 && text->len > 0; n--) {
    int at = mallette_random_below (random, text->len);
    int other = mallette_random_below (random, text->len);
    int kind = mallette_random_below (random, 8);
    char first = text->str[at];

    if (kind == 0) {
      g_string_truncate (text, at);
    } else if (kind == 1) {
      g_string_erase (text, MIN (at, other), ABS (at - other));
    } else if (kind < 4) {
      g_string_insert (text, at, PICK (tokens, random));
    } else if (kind < 6) {
      text->str[at] = *PICK (tokens, random);
    } else {
      text->str[at] = text->str[other];
      text->str[other] = first;
    }
  }

  return g_string_free (text, FALSE);
}

/* A position that was accepted is written as it is read, and can be searched and played from. */
static void
exercise (MalletteMatch *match, MalletteRandom *random)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;

  for (int i = 0; i < PLIES_PLAYED && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++) {
    const Chess *state = mallette_match_get_state (match);
    MalletteMove move = mallette_rules_random_move (rules, state, random);
    g_autofree char *fen = rules->write_position (state);
    g_autoptr (GError) error = NULL;
    Chess copy = *state;

    rules->read_position (&copy, fen, &error);
    g_assert_no_error (error);
    g_assert_cmpuint (rules->hash (&copy), ==, rules->hash (state));

    if (i == 0)
      g_free (testing_choose (match, MALLETTE_LEVEL_CASUAL, NODES));
    g_free (rules->notate (state, move));
    g_free (rules->reason (state, move));
    mallette_match_play (match, move);
  }
}

static void
test_fen (gconstpointer id)
{
  const MalletteGame *game = testing_get_game (id);
  g_autoptr (GArray) setups = testing_list_setups (game);
  guint64 n_read = 0, n_tried = multiply (POSITIONS);

  for (guint64 seed = 0; seed < n_tried; seed++) {
    MalletteRandom random = mallette_random_new (seed, g_str_hash (id));
    const MalletteSetup *setup = &g_array_index (setups, MalletteSetup, seed % setups->len);
    g_autofree char *text = mutate (PICK (positions, &random), &random);
    g_autoptr (MalletteMatch) match = NULL;
    g_autoptr (GError) error = NULL;

    if (g_test_verbose ())
      g_test_message ("Seed %" G_GUINT64_FORMAT ": %s", seed, text);

    match = mallette_match_new (game, setup, text, &error);
    if (match)
      exercise (match, &random);
    else
      g_assert_true (*error->message && g_utf8_validate (error->message, -1, NULL));
    n_read += match != NULL;
  }

  g_assert_cmpuint (n_read, >, n_tried / 50);
  g_assert_cmpuint (n_read, <, n_tried / 2);
}

/* Whatever it is told, the engine stops when asked, and then still plays. */
static void
test_uci (void)
{
  g_autofree char *cli = peer_find_cli ();
  g_auto (Peer) peer = peer_start (cli, "uci");
  g_autofree char *move = NULL;

  for (guint64 seed = 0; seed < multiply (COMMANDS); seed++) {
    MalletteRandom random = mallette_random_new (seed, 0);
    g_autofree char *command = seed % 4 ? g_strdup (PICK (commands, &random))
                                        : g_strconcat ("position fen ", PICK (positions, &random),
                                                       " moves e2e4", NULL);
    g_autofree char *line = mutate (command, &random);

    if (g_test_verbose ())
      g_test_message ("Seed %" G_GUINT64_FORMAT ": %s", seed, line);

    peer_say (&peer, "%s\nstop\nisready\n", line);
    g_free (peer_expect (&peer, "readyok"));
  }

  peer_say (&peer, "setoption name UCI_Variant value chess\n"
                   "position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n");
  move = peer_expect (&peer, "bestmove ");
  g_assert_cmpstr (move, ==, "d8h4");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_data_func ("/fuzz/fen/chess", "chess", test_fen);
  g_test_add_data_func ("/fuzz/fen/giveaway", "chess-giveaway", test_fen);
  g_test_add_data_func ("/fuzz/fen/maharajah", "chess-maharajah", test_fen);
  g_test_add_data_func ("/fuzz/fen/beehive", "chess-beehive", test_fen);
  g_test_add_func ("/fuzz/uci", test_uci);

  return g_test_run ();
}
