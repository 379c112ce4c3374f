/* The hard cases of the four games, and the published counts of moves. */

#include "chess/common/rules/game.h"
#include "testing.h"

#define STANDARD "rules=standard"
#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
#define PROMOTIONS "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -"
#define ATTACKED_ROOK "4k2r/8/8/8/8/8/8/R3K2R w KQ -"
#define DANCE "g1f3 g8f6 f3g1 f6g8 "

/* A position, and whichever facts about it are given. */
typedef struct
{
  const char *name, *game;
  MalletteExample example;
  const char *moves;           /* all the legal ones */
  const char *legal, *illegal; /* one of each */
  const char *scores;          /* of a finished game; the game goes on if NULL */
  guint64 perft[6];
} Case;

/* clang-format off */
static const Case cases[] = {
  { "start", "chess", { 0 }, .perft = { 20, 400, 8902, 197281 } },
  { "kiwipete", "chess", { 0, STANDARD, KIWIPETE }, .perft = { 48, 2039, 97862, 4085603 } },
  { "kiwipete-booklet", "chess", { 0, NULL, KIWIPETE }, .perft = { 48, 2036, 97704 } },
  { "pinned-en-passant", "chess", { 0, NULL, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -" },
    .perft = { 14, 191, 2812, 43238, 674624 } },
  { "checks", "chess", { 0, NULL, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -" },
    .perft = { 6, 264, 9467 } },
  { "promotions", "chess", { 0, STANDARD, PROMOTIONS }, .perft = { 44, 1486, 62379 } },
  { "promotions-booklet", "chess", { 0, NULL, PROMOTIONS }, .perft = { 43, 1452, 60033 } },
  { "attacked-rook", "chess", { 0, NULL, ATTACKED_ROOK }, .legal = "e1c1", .illegal = "e1g1" },
  { "attacked-rook-in-club", "chess", { 0, STANDARD, ATTACKED_ROOK }, .legal = "e1g1" },
  { "fools-mate", "chess", { .moves = "f2f3 e7e5 g2g4 d8h4" }, .scores = "0 2" },
  { "stalemate", "chess", { .position = "7k/5Q2/8/8/8/8/8/K7 b" }, .scores = "1 1" },
  { "threefold", "chess", { .moves = DANCE DANCE }, .scores = "1 1" },
  { "fivefold-goes-on", "chess", { 0, "draws=fivefold", .moves = DANCE DANCE DANCE }, .legal = "e2e4" },
  { "fivefold", "chess", { 0, "draws=fivefold", .moves = DANCE DANCE DANCE DANCE }, .scores = "1 1" },
  { "idle-en-passant-square-repeats", "chess", { .moves = "e2e4 e7e5 " DANCE DANCE }, .scores = "1 1" },
  { "clock", "chess", { 0, NULL, "7k/R7/6K1/8/8/8/8/8 w - - 99 80", "a7b7" }, .scores = "1 1" },
  { "mate-beats-clock", "chess", { 0, NULL, "7k/R7/6K1/8/8/8/8/8 w - - 99 80", "a7a8" }, .scores = "2 0" },
  { "bishops-of-one-colour", "chess", { .position = "k7/8/8/8/8/b7/8/K1B5 w" }, .scores = "1 1" },
  { "two-knights-live", "chess", { .position = "k7/8/8/8/8/n7/8/K1N5 w" }, .legal = "a1b2" },

  { "start", "chess-giveaway", { 0, STANDARD }, .perft = { 20, 400, 8067, 153299, 2732672 } },
  { "pawn-race", "chess-giveaway", { 0, STANDARD, "8/1p6/8/8/8/8/P7/8 w" }, .perft = { 2, 4, 4, 3, 1 } },
  { "must-capture", "chess-giveaway", { .moves = "e2e3 b7b5 f1b5 a7a6" }, "b5a6 b5d7" },
  { "may-capture", "chess-giveaway", { 0, "capture=optional", .moves = "e2e3 b7b5" }, .legal = "a2a3" },
  { "nothing-left-wins", "chess-giveaway", { 0, NULL, "r7/8/8/8/8/8/8/K7 b", "a8a1" }, .scores = "2 0" },
  { "blocked-passes", "chess-giveaway", { .position = "7k/8/8/p7/P7/8/8/8 w" }, "pass" },
  { "blocked-wins", "chess-giveaway", { 0, STANDARD, "7k/8/8/p7/P7/8/8/8 w" }, .scores = "2 0" },
  { "both-blocked", "chess-giveaway", { .position = "8/8/8/p7/P7/8/8/8 w" }, .scores = "1 1" },
  { "opposite-bishops", "chess-giveaway", { .position = "b7/8/8/8/8/8/8/B7 w" }, .scores = "1 1" },
  { "castles-under-fire", "chess-giveaway", { .position = "4r3/8/8/8/8/8/8/4K2R w K" }, .legal = "e1g1" },
  { "king-promotion", "chess-giveaway", { 0, STANDARD, "k7/4P3/8/8/8/8/8/8 w" },
    "e7e8b e7e8k e7e8n e7e8q e7e8r" },

  { "placing", "chess-maharajah", { 0 }, .legal = "place:a4", .illegal = "place:a3", .perft = { 40 } },
  { "king-knight", "chess-maharajah", { .moves = "place:e5 a2a3" }, .illegal = "e5d3", .perft = { 14 } },
  { "queen-knight", "chess-maharajah", { 0, STANDARD, .moves = "place:e5 a2a3" }, .perft = { 25 } },
  { "no-promotion", "chess-maharajah", { 0, STANDARD, "8/4P3/8/8/8/7m/8/K7 w" },
    .legal = "e7e8", .illegal = "e7e8q" },
  { "maharajah-pins", "chess-maharajah", { 0, STANDARD, "m7/8/8/8/8/8/N7/K7 w" }, "a1b1 a1b2" },
  { "maharajah-mates", "chess-maharajah", { 0, STANDARD, "8/8/8/8/8/1m6/8/K7 w" }, .scores = "0 2" },
  { "bare-king", "chess-maharajah", { .position = "7m/8/8/8/8/8/8/K7 w" }, .scores = "1 1" },

  { "pawn-anywhere", "chess-beehive", { .moves = "e2e4 d7d5 e4d5" }, .legal = "place:e4", .perft = { 33 } },
  { "no-check-on-oneself", "chess-beehive", { .moves = "e2e4 d7d5 e4d5 place:a3 d8d5" },
    .legal = "place:d8", .illegal = "place:d7", .perft = { 32 } },
  { "no-end-rank", "chess-beehive", { 0, STANDARD, .moves = "e2e4 d7d5 e4d5 place:a3 d8d5" },
    .illegal = "place:d8", .perft = { 31 } },
  { "bishop-keeps-colour", "chess-beehive", { .moves = "e2e4 b7b6 f1a6 c8a6" }, .perft = { 18 } },
  { "back-rank-pawn-steps-once", "chess-beehive", { .position = "k7/8/8/8/8/8/8/K6P w" },
    .legal = "h1h2", .illegal = "h1h3" },
  { "three-hundred-plies", "chess-beehive", { 0, NULL, "k7/8/8/8/8/8/8/K7 b - - 0 150", "a8b8" },
    .scores = "1 1" },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MalletteMatch) match = testing_match_new (self->game, &self->example);
  g_autofree char *scores = g_strdup_printf ("%d %d", testing_score (match, 0),
                                             testing_score (match, 1));

  g_assert_cmpstr (mallette_match_get_actor (match) == MALLETTE_NOBODY ? scores : NULL, ==,
                   self->scores);
  if (self->moves)
    assert_moves (match, self->moves);
  g_assert_true (!self->legal || testing_is_legal (match, self->legal));
  g_assert_false (self->illegal && testing_is_legal (match, self->illegal));

  for (int fast = 0; fast < 2; fast++) {
    mallette_chess_use_bit_instructions (fast);
    for (int depth = 1; self->perft[depth - 1]; depth++)
      g_assert_cmpuint (mallette_chess_perft (mallette_match_get_state (match), depth), ==,
                        self->perft[depth - 1]);
  }
}

static void
assert_refusal (const char *game, const char *position, const char *word, const char *expected)
{
  g_autoptr (MalletteMatch) match = testing_match (game, .position = position);
  ChessMove move = CHESS_MOVE (8 * (word[1] - '1') + word[0] - 'a',
                               8 * (word[3] - '1') + word[2] - 'a', 0);
  const char *refusal = mallette_chess_refusal (mallette_match_get_state (match), move);

  g_assert_nonnull (refusal);
  g_assert_nonnull (strstr (refusal, expected));
}

static void
test_refusals (void)
{
  assert_refusal ("chess", ATTACKED_ROOK, "e1g1", "attacked rook");
  assert_refusal ("chess", "4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "cross");
  assert_refusal ("chess", "4r2k/8/8/8/8/8/4N3/4K3 w", "e2c3", "pinned");
  assert_refusal ("chess", "4r2k/8/8/8/8/8/N7/4K3 w", "a2a2", "in check");
  assert_refusal ("chess", CHESS_START, "a1a3", "in the way");
  assert_refusal ("chess", CHESS_START, "e2d3", "only to capture");
  assert_refusal ("chess-giveaway", "r7/8/8/8/8/8/7P/R7 w", "h2h3", "compulsory");
}

static void
assert_reason (const char *game, MalletteExample example, const char *word, const char *expected)
{
  g_autoptr (MalletteMatch) match = testing_match_new (game, &example);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autofree char *reason = NULL;
  MalletteMove move;

  g_assert_true (mallette_rules_read_move (rules, mallette_match_get_state (match), word, &move));
  reason = rules->reason (mallette_match_get_state (match), move);
  assert_contains (reason, expected);
}

#define AFTER(words) ((MalletteExample){ .moves = (words) })
#define FROM(fen) ((MalletteExample){ .position = (fen) })

static void
test_reasons (void)
{
  assert_reason ("chess", AFTER ("e2e4 e7e5 d1h5 b8c6"), "f1c4", "threatens mate");
  assert_reason ("chess", AFTER ("e2e4 e7e5 d1h5 b8c6 f1c4"), "g7g6", "parries a threat of mate");
  assert_reason ("chess", AFTER ("e2e4 e7e5 g1f3"), "b8c6", "protects the pawn on e5");
  assert_reason ("chess", AFTER ("e2e4 e7e5"), "g1f3", "threatens the pawn on e5");
  assert_reason ("chess", AFTER ("e2e4 g8f6 e4e5"), "f6d5", "the knight out of danger");
  assert_reason ("chess", AFTER ("e2e4 d7d5"), "e4d5", "exchange");
  assert_reason ("chess", AFTER ("e2e4 d7d5 e4d5"), "d8d5", "Taking the pawn wins");
  assert_reason ("chess", AFTER ("e2e4 e7e5 f1c4 b8c6"), "c4f7", "sacrifice");
  assert_reason ("chess", FROM ("7k/8/8/8/8/8/R7/1R4K1 w"), "a2a7", "mate on the next move");
  assert_reason ("chess", FROM ("q3k3/7p/8/3N4/8/8/6PP/6K1 w"), "d5c7", "fork");
  assert_reason ("chess", FROM ("7k/7p/8/1P6/8/8/7P/7K w"), "b5b6", "race to promote");
  assert_reason ("chess-giveaway", AFTER ("e2e3"), "b7b5", "forces your opponent to capture");
  assert_reason ("chess-beehive", FROM ("k7/8/8/3P4/8/8/8/K7 b - - 0 1 p@d5"), "place:h1",
                 "never move again");
}

/* Every position of a random game reads back as itself, and every move that is refused is told
 * why. */
static void
test_random_game (gconstpointer id)
{
  g_autoptr (MalletteMatch) match = testing_match (id, 0);
  MalletteRandom random = mallette_random_new (1, 0);

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY) {
    const Chess *state = mallette_match_get_state (match);
    g_autofree char *fen = mallette_chess_write_fen (state);
    MalletteMove moves[CHESS_MAX_MOVES];
    guint64 reach[64] = { 0 };
    Chess copy = *state;

    g_assert_true (mallette_chess_read_fen (&copy, fen, NULL));
    g_assert_cmpmem (&copy.board, sizeof copy.board, &state->board, sizeof copy.board);
    g_assert_cmpint (copy.held, ==, state->held);

    for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--)
      reach[CHESS_FROM (moves[i])] |= CHESS_BIT (CHESS_TO (moves[i]));
    MALLETTE_FOR_EACH_BIT (from, state->held ? 0 : state->board.sets[state->board.side]) {
      MALLETTE_FOR_EACH_BIT (to, ~reach[from] & ~CHESS_BIT (from))
        g_assert_nonnull (mallette_chess_refusal (state, CHESS_MOVE (from, to, 0)));
    }
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  }
}

static void
test_highest_move_number (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("chess", 0, NULL, "k7/p7/8/8/8/8/8/K7 b - - 0 9999", "a7a6");
  g_autofree char *fen = mallette_chess_write_fen (mallette_match_get_state (match));

  g_assert_cmpstr (fen, ==, "k7/8/p7/8/8/8/8/K7 w - - 0 9999");
}

static void
test_bad_positions (void)
{
  static const char *const positions[] = {
    "",
    "8/8/8/8/8/8/8/8 w",
    "k7/8/8/8/8/8/8/K7",
    "k7/8/8/8/8/8/K7 w",
    "k8/8/8/8/8/8/8/K7 w",
    "k7/8/8/8/8/8/8/K7/8 w",
    "k7/8/8/8/8/8/8/KK6 w",
    "k6P/8/8/8/8/8/8/K7 w",
    "k6R/8/8/8/8/8/8/K7 w",
    "k7/8/8/8/8/8/8/K6é w",
    "k6m/8/8/8/8/8/8/K7 w",
    "k7/8/8/8/8/8/8/K7 w H",
    "k7/8/8/8/8/8/8/K7 w - e6",
    "k7/8/8/8/8/8/8/K7 w - - -1 1",
    "k7/8/8/8/8/8/8/K7 w - - 0 1 p@d5",
    "k7/8/8/8/8/8/8/K7 w - z",
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (GError) error = NULL;
    Chess state;

    mallette_chess_start (&state, CHESS_FIDE_LAWS);
    g_assert_false (mallette_chess_read_fen (&state, positions[i], &error));
    g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_MALFORMED);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", cases[i].game, cases[i].name);
    g_autofree char *random_path = g_strdup_printf ("/%s/random-game", cases[i].game);

    g_test_add_data_func (path, &cases[i], test_case);
    if (i == 0 || strcmp (cases[i].game, cases[i - 1].game) != 0)
      g_test_add_data_func (random_path, cases[i].game, test_random_game);
  }
  g_test_add_func ("/chess/refusals", test_refusals);
  g_test_add_func ("/chess/reasons", test_reasons);
  g_test_add_func ("/chess/highest-move-number", test_highest_move_number);
  g_test_add_func ("/chess/bad-positions", test_bad_positions);

  return g_test_run ();
}
