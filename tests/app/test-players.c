#include "players/mallette-deepening.h"
#include "testing.h"

static void
test_search_beats_random (void)
{
  for (int game = 0; game < 6; game++) {
    g_autoptr (MalletteMatch) match = testing_match ("pyramid", 2);
    MalletteRandom random = mallette_random_new (game, 0);
    MalletteResult result;

    while (!mallette_match_get_result (match, &result)) {
      g_autofree char *word = NULL;

      if (mallette_match_get_actor (match) != game % 2) {
        testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
        continue;
      }

      word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 3000);
      testing_play (match, word);
    }

    g_assert_cmpuint (result.winners, ==, 1 << game % 2);
  }
}

static MalletteMove
think (MalletteThought *thought)
{
  const MalletteGame *game = thought->game;
  double values[MALLETTE_MAX_MOVES];
  int best = 0;

  if (game->kind == MALLETTE_KIND_STRATEGY)
    return game->choose ? game->choose (thought) : mallette_search_choose (thought);

  game->judge (thought, values);
  for (int i = 1; i < thought->n_moves; i++)
    best = values[i] > values[best] + 1e-9 ? i : best;

  return thought->moves[best];
}

/* The nodes that two levels look at in the first steps of a game, and a hash of their moves. Only a
 * change that is meant to alter their play may alter these. */
static void
test_signatures (void)
{
  static const struct
  {
    const char *id;
    int n_steps;
    guint64 nodes;
    guint32 moves;
  } signatures[] = {
    { "pyramid", 16, 86482, 0xebd91e7d },      { "draughts", 30, 169536, 0x8bf4da08 },
    { "morris", 30, 226496, 0x47ecb23c },      { "ludo", 300, 21818, 0xc5c387a7 },
    { "ludo-doubles", 100, 9425, 0x4c9e16c4 }, { "racado", 30, 12520, 0x2e1be2fa },
  };

  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++) {
    g_autoptr (MalletteMatch) match = testing_match (signatures[i].id, 2);
    const MalletteGame *game = mallette_match_get_game (match);
    MalletteRandom random = mallette_random_new (1, 0);
    guint64 nodes = 0, hash = 0;
    MalletteState state;

    memcpy (&state, mallette_match_get_state (match), game->rules->state_size);
    for (int step = 0; step < signatures[i].n_steps; step++) {
      MalletteMove moves[MALLETTE_MAX_MOVES], move;
      int seat = game->rules->actor (&state), n_moves = game->rules->list_moves (&state, moves);
      MalletteThought thought = { game,
                                  game->rules,
                                  &state,
                                  2,
                                  seat,
                                  moves,
                                  n_moves,
                                  seat ? MALLETTE_LEVEL_STRONG : MALLETTE_LEVEL_EXPERT,
                                  mallette_random_new (2, step),
                                  .max_nodes = 10000 };

      move = seat >= 0 && n_moves > 1 ? think (&thought)
                                      : moves[mallette_random_below (&random, n_moves)];
      nodes += thought.nodes;
      hash = mallette_mix (hash + move);
      game->rules->apply (&state, move);
    }

    g_test_message ("%s", signatures[i].id);
    g_assert_cmpuint (nodes, ==, signatures[i].nodes);
    g_assert_cmphex ((guint32) hash, ==, signatures[i].moves);
  }
}

static int
win_in_plies (MalletteDeepening *search, MalletteMove plies, int depth, int alpha, int beta)
{
  return search->win - plies;
}

static void
test_error_spares_the_shortest_win (void)
{
  for (int seed = 0; seed < 20; seed++) {
    MalletteThought thought = { .moves = (MalletteMove[]){ 7, 3, 9, 5 },
                                .n_moves = 4,
                                .random = mallette_random_new (seed, 0) };
    MalletteDeepening search = { &thought, win_in_plies, .win = 1000, .sure_win = 900 };

    g_assert_cmpuint (mallette_deepening_choose (&search, (MalletteSearchLimits){ 1, 70 }), ==, 3);
  }
}

static void
test_playouts_take_the_pawn (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("enclosure", .moves = "A1 lay:Ac3 B1 lay:Bd3 G1 lay:Gc4 H1");
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 300000);

  g_assert_true (g_str_has_prefix (word, "lay:H"));
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MalletteChoice choice;

  g_assert_false (mallette_player_choose_finish (result, &choice, data));
}

/* With no limit on its nodes, the search only ever returns because it is cancelled. */
static void
test_thought_is_cancelled (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  mallette_player_choose_async (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1, G_MAXUINT64 }, match,
                                cancellable, thought_cb, &error);
  g_cancellable_cancel (cancellable);
  while (!error)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_reflexes_fit_the_level (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = "A1 lay:Ac3 B1 pass");
  int knocks[MALLETTE_N_LEVELS] = { 0 }, delays[MALLETTE_N_LEVELS] = { 0 };
  MalletteRandom random = mallette_random_new (1, 0);

  for (MalletteLevel level = 0; level < MALLETTE_N_LEVELS; level++) {
    for (int i = 0; i < 500; i++) {
      MalletteReflex reflex = mallette_reflex_run (testing_get_game ("enclosure"),
                                                   mallette_match_get_state (match),
                                                   (MalletteLevel[]){ level, level }, &random);

      knocks[level] += reflex.move != reflex.none;
      delays[level] += reflex.delay_ms;
    }
  }

  g_assert_cmpint (knocks[MALLETTE_LEVEL_HUMAN], ==, 0);
  for (MalletteLevel level = MALLETTE_LEVEL_CASUAL; level < MALLETTE_N_LEVELS; level++) {
    g_assert_cmpint (knocks[level], >, knocks[level - 1]);
    g_assert_cmpint (delays[level], <, delays[level - 1]);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/players/search-beats-random", test_search_beats_random);
  g_test_add_func ("/players/signatures", test_signatures);
  g_test_add_func ("/players/error-spares-the-shortest-win", test_error_spares_the_shortest_win);
  g_test_add_func ("/players/playouts-take-the-pawn", test_playouts_take_the_pawn);
  g_test_add_func ("/players/thought-is-cancelled", test_thought_is_cancelled);
  g_test_add_func ("/players/reflexes-fit-the-level", test_reflexes_fit_the_level);

  return g_test_run ();
}
