/* A review of any game counts in that game's one unit, and its figures are possible in that unit.
 */

#include <math.h>

#include "testing.h"

#define NODES 150
/* Of a long game, the first decisions and the last are judged: a player may change its aim near the
 * end. */
#define DECISIONS_AT_EACH_END 6
#define MOST_EQUITY 7 /* a backgammon with the cube turned, and a little more */
#define MOST_POINTS 5000

static void
check_values (MalletteUnit unit, const double *values, int n_moves)
{
  for (int i = 0; i < n_moves; i++) {
    if (unit == MALLETTE_UNIT_CHANCE || unit == MALLETTE_UNIT_ROUND || unit == MALLETTE_UNIT_RATING)
      g_assert_cmpfloat (fabs (values[i] - 0.5), <, 0.51);
    else
      g_assert_cmpfloat (fabs (values[i]), <,
                         unit == MALLETTE_UNIT_EQUITY ? MOST_EQUITY : MOST_POINTS);
  }
}

/* The steps at which a seat had a choice. */
static GArray *
play_at_random (MalletteMatch *match, guint seed)
{
  GArray *decisions = g_array_new (FALSE, FALSE, sizeof (guint));
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteRandom random = mallette_random_new (seed, 4);

  for (guint step = 0; mallette_match_get_actor (match) != MALLETTE_NOBODY; step++) {
    MalletteMove moves[MALLETTE_MAX_MOVES];

    if (mallette_match_get_actor (match) >= 0 &&
        rules->list_moves (mallette_match_get_state (match), moves) > 1)
      g_array_append_val (decisions, step);
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  }

  return decisions;
}

static void
check_setup (const MalletteGame *game, const MalletteSetup *setup, guint seed)
{
  g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, NULL, NULL);
  g_autoptr (GArray) decisions = play_at_random (match, seed);
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 1, NODES,
                           .unit = mallette_game_get_unit (game, setup) };

  for (guint i = 0; i < decisions->len; i++) {
    MalletteMove moves[MALLETTE_MAX_MOVES];
    double values[MALLETTE_MAX_MOVES] = { 0 };
    MalletteState state;

    if (i >= DECISIONS_AT_EACH_END && i + DECISIONS_AT_EACH_END < decisions->len)
      continue;

    mallette_match_copy_state_at (match, g_array_index (decisions, guint, i), &state);
    g_assert_cmpint (judge.unit, !=, MALLETTE_UNIT_NONE);
    g_assert_cmpint (mallette_player_judge (&judge, game, setup->n_seats, &state, values, NULL), ==,
                     judge.unit);
    check_values (judge.unit, values, game->rules->list_moves (&state, moves));
  }
}

static void
test_one_unit (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);

  for (guint i = 0; i < setups->len; i++)
    check_setup (game, &g_array_index (setups, MalletteSetup, i), i);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("one-unit", test_one_unit);

  return g_test_run ();
}
