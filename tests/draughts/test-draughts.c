/* The published move counts, and the examples and hard cases of the rules. */

#include "core/mallette-format.h"
#include "draughts/common/rules/classic.h"
#include "testing.h"

#define CLUB "rules=standard"
#define INTERNATIONAL "draughts-international"
#define ENGLISH "draughts-english"
#define ITALIAN "draughts-italian"
#define SHUFFLE "a1-b2 h2-g3 b2-a1 g3-h2 "
#define HUFFING "huffing=on", NULL, "c3-d4 f6-e5 "

typedef struct
{
  const char *name, *game, *options, *position;
  guint64 paths[12];
} Perft;

typedef struct
{
  const char *name, *game, *options, *position, *moves;
  const char *expected;
} Case;

/* clang-format off */
static const Perft perfts[] = {
  { "classic", "draughts", NULL, NULL, { 7, 49, 302, 1469, 7361, 36768, 179740, 845931 } },
  { "brazilian", INTERNATIONAL, NULL, NULL, { 7, 49, 302, 1469, 7473, 37628, 187302, 907830 } },
  { "international", INTERNATIONAL, CLUB, NULL,
    { 9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423 } },
  { "international-kings", INTERNATIONAL, CLUB,
    "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
    { 14, 55, 1168, 5432, 87195, 629010 } },
  { "international-middle", INTERNATIONAL, CLUB,
    "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
    { 6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050, 377436 } },
  { "english", ENGLISH, CLUB, NULL,
    { 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564 } },
  { "italian", ITALIAN, CLUB, NULL,
    { 7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384 } },
};

/* The legal moves. */
static const Case lists[] = {
  { "men-zigzag-forwards", "draughts", NULL, "W:Wc3:Bb2,d4,d6", NULL, "c3xe5xc7" },
  { "choice-is-free", "draughts", NULL, "W:Wc3:Bb4,d4,f6", NULL, "c3xa5 c3xe5xg7" },
  { "crowning-ends-the-move", "draughts", NULL, "W:Wb6:Bc7,e7", NULL, "b6xd8" },
  { "king-lands-anywhere", "draughts", NULL, "W:WKa1:Bc3", NULL, "a1xd4 a1xe5 a1xf6 a1xg7 a1xh8" },
  { "king-must-go-on", "draughts", NULL, "W:WKa1:Bc3,f4", NULL, "a1xe5xg3 a1xe5xh2" },
  { "routes-merge", "draughts", NULL, "W:WKa1:Bc3,f6", NULL, "a1xd4xg7 a1xd4xh8" },
  { "pairs-are-safe", "draughts", NULL, "W:WKa1:Bc3,d4", NULL, "a1-b2" },
  { "huff-choices", "draughts", HUFFING "a3-b4", "accept huff:d4 redo" },
  { "huff-follows-the-piece", "draughts", HUFFING "d4-c5", "accept huff:c5 redo" },
  { "redo-leaves-captures", "draughts", HUFFING "a3-b4 redo", "d4xf6" },
  { "backward-capture", INTERNATIONAL, NULL, "W:Wc3:Bb2", NULL, "c3xa1" },
  { "through-the-far-rank", INTERNATIONAL, NULL, "W:Wb6:Bc7,e7", NULL, "b6xd8xf6" },
  { "far-rank-again", INTERNATIONAL, NULL, "W:Wb6:Bc7,e7,g7", NULL, "b6xd8xf6xh8" },
  { "majority", INTERNATIONAL, NULL, "W:Wc3:Bb4,d4,f6", NULL, "c3xe5xg7" },
  { "ring-is-one-move", INTERNATIONAL, NULL, "W:We1:Bd2,f2,d4,f4", NULL, "e1xc3xe5xg3xe1" },
  { "two-routes-to-one-square", INTERNATIONAL, CLUB, "W:WK4:B13,20,32,37", NULL,
    "h10xb4xd2xj8 h10xc5xe3xj8" },
  { "eight-directions", ENGLISH, NULL, "W:WKa1:Bh2", NULL,
    "a1-a3 a1-a5 a1-a7 a1-b2 a1-c1 a1-c3 a1-d4 a1-e1 a1-e5 a1-f6 a1-g1 a1-g7 a1-h8" },
  { "capture-along-a-rank", ENGLISH, NULL, "W:WKa1:Bc1", NULL, "a1xe1 a1xg1" },
  { "straight-pairs-are-safe", ENGLISH, NULL, "W:WKa1:Bc1,e1,b2,c3", NULL, "a1-a3 a1-a5 a1-a7" },
  { "mixed-directions", ENGLISH, NULL, "W:WKa1:Ba3,c5", NULL,
    "a1xa5xe5 a1xa5xg5 a1xa7xd4 a1xa7xe3 a1xa7xf2 a1xa7xg1" },
  { "man-spares-a-king", ITALIAN, NULL, "W:Wc3:BKd4", NULL, "c3-b4" },
  { "king-takes-a-king", ITALIAN, NULL, "W:WKe5:BKc3", NULL, "e5xa1 e5xb2" },
  { "italian-majority", ITALIAN, NULL, "W:Wc3:Bb4,d4,f6", NULL, "c3xe5xg7" },
  { "most-pieces", ITALIAN, CLUB, "W:Wb1,Kh3:Bc2,c4,Kg4", NULL, "b1xd3xb5" },
  { "with-a-king", ITALIAN, CLUB, "W:Wb3,Kh3:Bc4,g4", NULL, "h3xf5" },
  { "most-kings", ITALIAN, CLUB, "W:WKd3:Bc4,Ke4", NULL, "d3xf5" },
  { "kings-soonest", ITALIAN, CLUB, "W:WKd1:Bc2,Kc4,Ke2,g4", NULL, "d1xf3xh5" },
  { "corner-start", "corner-draughts", NULL, NULL, NULL, "a5-b6 b4-c5 c3-d4 d2-e3 e1-f2" },
  { "corner-hops", "corner-draughts", NULL, "W:Wc3:Bd4,f4", NULL, "c3-b4 c3-d2 c3-e5 c3-e5-g3" },
  { "corner-friends-block", "corner-draughts", NULL, "W:Wc3,d4:Bh8", NULL,
    "c3-b4 c3-d2 d4-c5 d4-e3 d4-e5" },
  { "walls-start", "walls", NULL, NULL, NULL, "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4" },
  { "walls-go-forward", "walls", NULL, "B:Wa1:Bd4", NULL, "d4-c3 d4-e3" },
  { "first-walls-go-back", "walls", "version=1", "B:Wa1:Bd4", NULL, "d4-c3 d4-c5 d4-e3 d4-e5" },
  { "only-the-majority-is-huffed", INTERNATIONAL, "huffing=on", "W:Wa3,e3:Bb4,f4,f6", "e3-d4", "accept huff:d4 redo" },
  { "redo-keeps-the-majority", INTERNATIONAL, "huffing=on", "W:Wa3,e3:Bb4,f4,f6", "e3-d4 redo", "e3xg5xe7" },
  { "straight-capture-is-huffed", ENGLISH, "huffing=on", "W:WKa1,g3:Bc1,h8", "g3-h4", "accept huff:a1 redo" },
  { "pyramid-start", "pyramid", NULL, NULL, NULL,
    "b8-a7 c7-b6 d6-c5 d6-f4 d8-b6 e5-f4 e7-c5 e7-g5 f6-g5 f8-h6 g7-h6" },
  { "pyramid-stranded-man-passes", "pyramid", NULL, "W:Wa1:Bc3", NULL, "pass" },
};

/* The position, and the scores if the game is over. */
static const Case outcomes[] = {
  { "passing-does-not-crown", INTERNATIONAL, NULL, "W:Wb6:Bc7,e7,a3", "b6xd8xf6", "B:Wf6:Ba3" },
  { "ending-there-crowns", INTERNATIONAL, NULL, "W:Wb6:Bc7,e7,g7,a3", "b6xd8xf6xh8", "B:WKh8:Ba3" },
  { "blocked-side-loses", "draughts", NULL, "W:Wa1:Bb2,c3", NULL, "W:Wa1:Bc3,b2 0-2" },
  { "twice-is-no-draw", "draughts", NULL, "W:WKa1:BKh2", SHUFFLE, "W:WKa1:BKh2" },
  { "three-times-draws", "draughts", NULL, "W:WKa1:BKh2", SHUFFLE SHUFFLE, "W:WKa1:BKh2 1-1" },
  { "last-piece-huffed", "draughts", "huffing=on", "W:Wc3:Bd4", "c3-b4 huff:b4", "B:W:Bd4 0-2" },
  { "giveaway", "draughts-giveaway", NULL, "W:Wc3:Bd4", "c3xe5", "B:We5:B 0-2" },
  { "english-numbers", ENGLISH, CLUB, "B:W29,32:B1,4,5,11", "c3-d4", "W:W29,32:B1,4,5,15" },
  { "italian-numbers", ITALIAN, CLUB, "W:W22,29,32:B1,4,5", "d3-c4", "B:W18,29,32:B1,4,5" },
  { "international-numbers", INTERNATIONAL, CLUB, "W:Wd4,a1,i1:Bb10,j10,a9", "d4-e5",
    "B:W28,46,50:B1,5,6" },
  { "hopped-men-stay", "corner-draughts", NULL, "W:Wc3:Bd4,f4", "c3-e5-g3", "B:Wg3:Bd4,f4" },
  { "wolf-is-through", "wolf-and-sheep", NULL, NULL, "place:b2 c1-d2 b2-c1",
    "W:Wd2,a1,e1,g1:Bc1 2-0" },
  { "wolf-is-shut-in", "wolf-and-sheep", NULL, "B:Wg7,a1,c1,e1:Bh8", NULL,
    "B:Wg7,a1,c1,e1:Bh8 0-2" },
  { "giveaway-huff-wins", "draughts-giveaway", "huffing=on", "W:Wc3:Bd4", "c3-b4 huff:b4", "B:W:Bd4 2-0" },
  { "edge-is-a-wall", "walls", NULL, "W:Wc3:Ba5,h8", "c3-b4", "B:Wb4:Bh8" },
  { "friends-are-walls", "walls", NULL, "W:Wc3,e3:Bc5,b4,e5,f4", "c3-d4", "B:Wd4,e3:Bb4,f4" },
  { "stuck-man-stays", "walls", NULL, "W:Wb4,g1:Ba5,h8", "g1-h2", "B:Wb4,h2:Bh8,a5" },
  { "walking-into-a-wall-is-safe", "walls", NULL, "B:Wb4,g1:Bb6,h8", "b6-a5", "W:Wb4,g1:Bh8,a5" },
  { "far-rank-has-no-move", "walls", NULL, "W:Wb8:Bh8", NULL, "W:Wb8:Bh8 0-2" },
  { "walled-in-a-corner", "walls", "version=1", "W:Wc3:Ba1,h8", "c3-b2", "B:Wb2:Bh8" },
  { "walled-on-an-edge", "walls", "version=1", "W:Wb2,c5:Ba3,h8", "c5-b4", "B:Wb4,b2:Bh8" },
  { "groups-are-not-walled", "walls", "version=1", "W:Wa3,c3,d2:Ba1,b2", "d2-c1",
    "B:Wa3,c3,c1:Bb2,a1 2-0" },
};

/* Here the move is the one refused, and a part of the reason is expected. */
static const Case refusals[] = {
  { "duty", "draughts", NULL, "W:Wc3,g3:Bd4", "g3-h4", "must capture" },
  { "duty-on-picking", "draughts", NULL, "W:Wc3,g3:Bd4", "g3-g3", "must capture" },
  { "backwards", "draughts", NULL, "W:Wc3:Bh8", "c3-b2", "never goes backwards" },
  { "backward-capture", "draughts", NULL, "W:Wc3:Bb2", "c3-a1", "not capture backwards" },
  { "too-far", "draughts", NULL, "W:Wc3:Bh8", "c3-e5", "one square" },
  { "own-piece", "draughts", NULL, "W:Wc3,d4:Bh8", "c3-e5", "your own" },
  { "landing", "draughts", NULL, "W:WKa1:Bc3,f4", "a1-d4", "go on capturing" },
  { "majority", INTERNATIONAL, NULL, "W:Wc3:Bb4,d4,f6", "c3-a5", "most pieces" },
  { "two-routes", INTERNATIONAL, CLUB, "W:WK4:B13,20,32,37", "4-15", "square by square" },
  { "king-is-safe", ITALIAN, NULL, "W:Wc3:BKd4", "c3-e5", "cannot take a king" },
  { "short-king", ITALIAN, CLUB, "W:WKb1:Ba8", "b1-d3", "only one square" },
  { "with-a-king", ITALIAN, CLUB, "W:Wb3,Kh3:Bc4,g4", "b3-d5", "with a king rather" },
  { "most-kings", ITALIAN, CLUB, "W:WKd3:Bc4,Ke4", "d3-b5", "most kings" },
  { "kings-soonest", ITALIAN, CLUB, "W:WKd1:Bc2,Kc4,Ke2,g4", "d1-d5", "soonest" },
  { "sheep", "wolf-and-sheep", NULL, "W:Wb2,c1,e1,g1:Bh8", "b2-a1", "never goes backwards" },
};
/* clang-format on */

static MalletteMatch *
set_up (const Case *test, const char *moves)
{
  return testing_match (test->game, .options = test->options, .position = test->position,
                        .moves = moves);
}

static void
test_perft (gconstpointer data)
{
  const Perft *test = data;
  g_autoptr (MalletteMatch)
    match = testing_match (test->game, .options = test->options, .position = test->position);

  for (int i = 0; test->paths[i]; i++)
    g_assert_cmpuint (mallette_rules_perft (testing_get_game (test->game)->rules,
                                            mallette_match_get_state (match), i + 1),
                      ==, test->paths[i]);
}

static void
test_list (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch) match = set_up (test, test->moves);

  assert_moves (match, test->expected);
}

static void
test_outcome (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch) match = set_up (test, test->moves);
  g_autofree char *fen = mallette_draughts_write_fen (mallette_match_get_state (match));
  g_autofree char *ended = g_strdup_printf ("%s %d-%d", fen, testing_score (match, 0),
                                            testing_score (match, 1));

  g_assert_cmpstr (mallette_match_get_actor (match) == MALLETTE_NOBODY ? ended : fen, ==,
                   test->expected);
}

static void
test_refusal (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch) match = set_up (test, NULL);
  const DraughtsTable *table = mallette_match_get_state (match);
  const char *end;
  int from = mallette_draughts_read_square (&table->board, test->moves, &end);
  int to = mallette_draughts_read_square (&table->board, end + 1, &end);

  g_assert_nonnull (
    strstr (testing_get_game (test->game)->rules->refusal (table, DRAUGHTS_MOVE (from, to)),
            test->expected));
}

/* Looks for a line that offers no capture and repeats nothing, and gives its length; or -1. */
static int
measure_quiet_line (const Draughts *state)
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];

  if (state->table.end != DRAUGHTS_PLAYING)
    return state->table.end == DRAUGHTS_TOO_QUIET || state->table.end == DRAUGHTS_HELD_OUT ? 0 : -1;

  for (int i = 0, count = mallette_draughts_list_moves (state, moves);
       i < count && !DRAUGHTS_TAKEN (moves[i]); i++) {
    Draughts next = *state;
    int length;

    mallette_draughts_apply (&next, moves[i]);
    length = measure_quiet_line (&next);
    if (length >= 0)
      return length + 1;
  }

  return -1;
}

static int
count_quiet_plies (const char *game, const char *options, const char *position)
{
  g_autoptr (MalletteMatch) match = testing_match (game, .options = options, .position = position);

  return measure_quiet_line (mallette_match_get_state (match));
}

static void
test_quiet_draws (void)
{
  g_assert_cmpint (count_quiet_plies ("draughts", NULL, "W:WKa1:BKh2"), ==, 50);
  g_assert_cmpint (count_quiet_plies (ENGLISH, CLUB, "W:WK1:BK32"), ==, 80);
  g_assert_cmpint (count_quiet_plies (INTERNATIONAL, CLUB, "W:WK47,K48:BK1"), ==, 10);
  g_assert_cmpint (count_quiet_plies (INTERNATIONAL, CLUB, "W:WK47,K48,K49:BK1"), ==, 32);
}

static gboolean
is_drawn_after (const char *options, const char *position, const char *moves)
{
  g_autoptr (MalletteMatch)
    match = testing_match (INTERNATIONAL, .options = options, .position = position, .moves = moves);

  return ((const DraughtsTable *) mallette_match_get_state (match))->end == DRAUGHTS_HELD_OUT;
}

#define FOUR_MOVES "i1-j2 j10-i9 j2-i3 i9-h8 i3-j4 h8-i9 j4-i5 i9-j10 "

static void
test_long_diagonal (void)
{
  g_assert_false (is_drawn_after (CLUB, "W:WKe1,g1,i1:BKj10", FOUR_MOVES "i5-j6"));
  g_assert_true (is_drawn_after (CLUB, "W:WKe1,g1,i1:BKj10", FOUR_MOVES "i5-j6 j10-i9"));
  g_assert_false (
    is_drawn_after ("version=1 " CLUB, "W:WKe1,g1,i1:BKj10", FOUR_MOVES "i5-j6 j10-i9"));
  /* The king must have the diagonal to itself, and stay on it. */
  g_assert_false (is_drawn_after (CLUB, "W:WKe1,a1,i1:BKj10", FOUR_MOVES "i5-j6 j10-i9"));
  g_assert_false (
    is_drawn_after (CLUB, "W:WKe1,g1,i1:BKj10",
                    "i1-j2 j10-i9 j2-i3 i9-h10 i3-j4 h10-i9 j4-i5 i9-j10 i5-j6 j10-i9"));
}

static gboolean
page_says (const char *options, const char *words)
{
  g_autoptr (MalletteMatch) match = testing_match ("walls", .options = options);
  const MalletteGame *game = mallette_match_get_game (match);
  gboolean says = FALSE;

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++)
    says |= block->text && strstr (block->text, words) &&
            mallette_game_shows_block_for_version (game, mallette_match_get_rules_version (match),
                                                   mallette_match_get_setup (match), block);

  return says;
}

static void
test_page_follows_the_version (void)
{
  g_assert_true (page_says ("version=1", "en avant comme en arrière"));
  g_assert_false (page_says ("version=1", "ne recule pas"));
  g_assert_false (page_says (NULL, "en avant comme en arrière"));
  g_assert_true (page_says (NULL, "ne recule pas"));
}

static void
test_pdn_has_no_huffing (void)
{
  g_autoptr (MalletteMatch) match = testing_match (INTERNATIONAL, .options = "huffing=on",
                                                   .moves = "c3-d4 f6-e5 a3-b4 redo");
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_match_get_game (match)->format->write (match, &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_UNSUPPORTED);
}

static void
count_route (const DraughtsRoute *route, gpointer data)
{
  MalletteMove move = draughts_route_move (route);

  g_hash_table_add (data, g_memdup2 (&move, sizeof move));
}

/* Longer captures first, then byte order. */
static int
compare_words (gconstpointer a, gconstpointer b)
{
  const char *one = *(const char *const *) a, *other = *(const char *const *) b;

  return strlen (one) != strlen (other) ? (int) strlen (other) - (int) strlen (one)
                                        : strcmp (one, other);
}

static void
test_too_many_captures (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match (ENGLISH, .position = "W:WKa1:Ba3,b6,c3,c5,d6,d8,e7,f2,f6,g5,h4");
  const DraughtsTable *table = mallette_match_get_state (match);
  g_autoptr (GHashTable) all = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  GHashTableIter iter;
  gpointer move;

  mallette_draughts_walk (&table->board, &table->position, 0, G_MAXUINT64, count_route, all);
  for (g_hash_table_iter_init (&iter, all); g_hash_table_iter_next (&iter, &move, NULL);) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    mallette_draughts_write_move (table, *(MalletteMove *) move, word);
    g_ptr_array_add (words, g_strdup (word));
  }
  g_ptr_array_sort (words, compare_words);

  g_assert_cmpuint (words->len, >, DRAUGHTS_MAX_MOVES);
  g_assert_cmpint (mallette_draughts_list_moves (table, moves), ==, DRAUGHTS_MAX_MOVES);
  for (int i = 0; i < DRAUGHTS_MAX_MOVES; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    mallette_draughts_write_move (table, moves[i], word);
    g_assert_cmpstr (word, ==, words->pdata[i]);
  }
}

static void
test_bad_positions (void)
{
  static const char *const positions[][2] = {
    { "", "side to move" },
    { "W:Wc3", "side to move" },
    { "X:Wc3:Bb6", "side to move" },
    { "W:Wc3:Wb6", "side to move" },
    { "W:Wc4:Bb6", "“C4”" },
    { "W:W33:B1", "“33”" },
    { "W:W0:B1", "“0”" },
    { "W:W25-21:B1", "“25-21”" },
    { "W:Wc3:Bc3", "two pieces" },
    { "W:W17-32:B1", "more than 12" },
    { "W:WK:B1", "“K”" },
    { "W:Wc3:Bb6:Z", "side to move" },
    { "W:W99999999999999999999:B1", "dark square" },
  };
  const MalletteGame *game = testing_get_game ("draughts");
  MalletteSetup setup = mallette_game_default_setup (game);

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (GError) error = NULL;
    Draughts state;

    mallette_rules_start (game->rules, &setup, &state);
    g_assert_false (game->rules->read_position (&state, positions[i][0], &error));
    g_assert_nonnull (strstr (error->message, positions[i][1]));
  }
}

static void
add_case (const char *group, const char *name, gconstpointer data, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/draughts/%s/%s", group, name);

  g_test_add_data_func (path, data, func);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (perfts); i++)
    add_case ("perft", perfts[i].name, &perfts[i], test_perft);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    add_case ("moves", lists[i].name, &lists[i], test_list);
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    add_case ("outcome", outcomes[i].name, &outcomes[i], test_outcome);
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    add_case ("refusal", refusals[i].name, &refusals[i], test_refusal);
  g_test_add_func ("/draughts/quiet-draws", test_quiet_draws);
  g_test_add_func ("/draughts/page-follows-the-version", test_page_follows_the_version);
  g_test_add_func ("/draughts/pdn-has-no-huffing", test_pdn_has_no_huffing);
  g_test_add_func ("/draughts/long-diagonal", test_long_diagonal);
  g_test_add_func ("/draughts/too-many-captures", test_too_many_captures);
  g_test_add_func ("/draughts/bad-positions", test_bad_positions);

  return g_test_run ();
}
