#include "endings.h"

#define CLUB "rules=standard"
#define BRAZILIAN "draughts-international"

static void
assert_choice (MalletteMatch *owned, const char *expected)
{
  g_autoptr (MalletteMatch) match = owned;
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 50000);

  g_assert_cmpstr (word, ==, expected);
}

/* The score of the first seat. */
static int
play_out (MalletteMatch *owned,
          MalletteLevel first,
          MalletteLevel second,
          guint64 seed,
          guint64 nodes)
{
  g_autoptr (MalletteMatch) match = owned;

  for (int seat; (seat = mallette_match_get_actor (match)) != MALLETTE_NOBODY;) {
    MallettePlayer player = { seat ? second : first,
                              1000 * seed + mallette_match_get_n_steps (match), nodes };

    mallette_match_play (match, mallette_player_choose (&player, mallette_match_get_game (match), 2,
                                                        mallette_match_get_state (match), NULL)
                                  .move);
  }

  return testing_score (match, 0);
}

static void
test_gives_one_for_two (void)
{
  assert_choice (testing_match ("draughts", .position = "W:Wa1,b2,c3,e3,f2:Bc5,e5,h8,g7,h6"),
                 "c3-d4");
}

static void
test_huffs (void)
{
  assert_choice (testing_match ("draughts", .options = "huffing=on",
                                .position = "W:Wb2,c3,g1:Bd4,b8,d8,f8,h8", .moves = "g1-h2"),
                 "huff:c3");
}

static void
test_never_overlooks_a_capture (void)
{
  assert_choice (testing_match ("draughts", .options = "huffing=on", .moves = "c3-d4 f6-e5"),
                 "d4xf6");
}

static void
test_gives_away (void)
{
  assert_choice (testing_match ("draughts-giveaway", .position = "W:Wc3,f2:Bc5,b6,g7,b8,h8"),
                 "c3-d4");
}

static void
test_two_kings_catch_one (void)
{
  g_assert_cmpint (
    play_out (testing_match ("draughts-english", .options = CLUB, .position = "B:WK32:BK1,K4"),
              MALLETTE_LEVEL_EXPERT, MALLETTE_LEVEL_EXPERT, 1, 1),
    ==, 2);
}

/* Three flying kings catch one only if they hold the long diagonal. */
static void
test_long_diagonal_decides (void)
{
  g_assert_cmpint (play_out (testing_match (BRAZILIAN, .position = "W:WKa1,Kc1,Ke1:BKb8"),
                             MALLETTE_LEVEL_EXPERT, MALLETTE_LEVEL_EXPERT, 1, 1),
                   ==, 2);
  g_assert_cmpint (play_out (testing_match (BRAZILIAN, .position = "W:WKg1,Kc1,Ke1:BKh8"),
                             MALLETTE_LEVEL_EXPERT, MALLETTE_LEVEL_EXPERT, 1, 1),
                   ==, 1);
}

static void
test_endings_go_as_the_tables_say (void)
{
  static const char *const games[][2] = {
    { "draughts" },          { BRAZILIAN },          { "draughts-english" },
    { "draughts-giveaway" }, { "draughts-italian" }, { "draughts-italian", CLUB },
  };
  MalletteRandom random = mallette_random_new (1, 0);
  int n_long_wins = 0;

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (MalletteMatch) match = testing_match (games[i][0], .options = games[i][1]);

    for (int n = 0; n < 100; n++) {
      Ending ending = play_ending (match, 3, &random);

      g_assert_cmpint (ending.result, ==, ending.promised);
      n_long_wins += ending.result != 0 && ending.n_plies > 12;
    }
  }

  g_assert_cmpint (n_long_wins, >, 50);
}

static void
test_tables_keep_their_deadline (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("draughts", .options = "huffing=on", .position = "W:Wa1,c1:Bf8,h8");
  const DraughtsTable *table = mallette_match_get_state (match);
  g_autoptr (DraughtsEndgames) late = mallette_draughts_endgames_borrow (&table->board, 1, NULL);
  DraughtsVerdict verdict;

  g_assert_false (mallette_draughts_endgames_probe (late, &table->position, &verdict));
}

/* Every line that the wolf can try, with the sheep's answers remembered. */
static void
try_every_wolf (const MalletteGame *game, const DraughtsTable *table, GHashTable *seen)
{
  guint64 key = draughts_hash (&table->position);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int count = 1;

  if (table->end != DRAUGHTS_PLAYING) {
    g_assert_cmpint (table->winner, ==, 1);
    return;
  }
  if (!g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
    return;

  if (table->position.mover == 0) {
    count = game->rules->list_moves (table, moves);
  } else {
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, key, 1 };

    moves[0] = mallette_player_choose (&expert, game, 2, table, NULL).move;
  }

  for (int i = 0; i < count; i++) {
    DraughtsTable next = *table;

    game->rules->apply (&next, moves[i]);
    try_every_wolf (game, &next, seen);
  }
}

static void
test_sheep_beat_every_wolf (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("wolf-and-sheep", 2);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  try_every_wolf (mallette_match_get_game (match), mallette_match_get_state (match), seen);
}

static void
test_wolf_takes_its_chance (void)
{
  for (guint seed = 0; seed < 10; seed++)
    g_assert_cmpint (
      play_out (testing_match ("wolf-and-sheep", .moves = "place:d4 a1-b2 d4-e3 e1-d2"),
                MALLETTE_LEVEL_EXPERT, MALLETTE_LEVEL_EXPERT, seed, 1),
      ==, 2);
}

static int
count_winning_moves (MalletteMatch *match, GCancellable *cancellable)
{
  double chances[MALLETTE_MAX_MOVES] = { 0 };
  int count = 0;

  mallette_player_judge (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1, 1 },
                         mallette_match_get_game (match), 2, mallette_match_get_state (match),
                         chances, cancellable);
  for (int i = 0; i < MALLETTE_MAX_MOVES; i++)
    count += chances[i] > 0;

  return count;
}

/* A cancelled solver neither finishes nor keeps a wrong value. It needs a process of its own, in
 * which nothing is solved yet. */
static void
test_wolf_solver_stops (void)
{
  g_autoptr (MalletteMatch) match = NULL;
  g_autoptr (GCancellable) cancellable = NULL;

  if (!g_test_subprocess ()) {
    g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed ();
    return;
  }

  match = testing_match ("wolf-and-sheep", .moves = "place:d8");
  cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  g_assert_cmpint (count_winning_moves (match, cancellable), ==, 0);
  g_assert_cmpint (count_winning_moves (match, NULL), >, 0);
}

/* Any other move lets c3 come to b4. */
static void
test_walls_saves_a_man (void)
{
  assert_choice (testing_match ("walls", .position = "B:Wc3,h6:Ba5,f4"), "a5-b4");
}

/* Huffing its last man would make White the winner. */
static void
test_giveaway_demands_the_capture (void)
{
  assert_choice (testing_match ("draughts-giveaway", .options = "huffing=on",
                                .position = "W:Wc3:Bd4", .moves = "c3-b4"),
                 "redo");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/draughts/players/gives-one-for-two", test_gives_one_for_two);
  g_test_add_func ("/draughts/players/huffs", test_huffs);
  g_test_add_func ("/draughts/players/never-overlooks-a-capture", test_never_overlooks_a_capture);
  g_test_add_func ("/draughts/players/gives-away", test_gives_away);
  g_test_add_func ("/draughts/players/two-kings-catch-one", test_two_kings_catch_one);
  g_test_add_func ("/draughts/players/long-diagonal-decides", test_long_diagonal_decides);
  g_test_add_func ("/draughts/players/endings-go-as-the-tables-say",
                   test_endings_go_as_the_tables_say);
  g_test_add_func ("/draughts/players/tables-keep-their-deadline", test_tables_keep_their_deadline);
  g_test_add_func ("/draughts/players/sheep-beat-every-wolf", test_sheep_beat_every_wolf);
  g_test_add_func ("/draughts/players/wolf-takes-its-chance", test_wolf_takes_its_chance);
  g_test_add_func ("/draughts/players/wolf-solver-stops", test_wolf_solver_stops);
  g_test_add_func ("/draughts/players/giveaway-demands-the-capture",
                   test_giveaway_demands_the_capture);
  g_test_add_func ("/draughts/players/walls-saves-a-man", test_walls_saves_a_man);

  return g_test_run ();
}
