/* A review of any game counts in that game's one unit, and its figures are possible in that unit.
 */

#include <math.h>

#include "kit/stage/mallette-stage.h"
#include "players/mallette-analyst.h"
#include "players/mallette-duplicate.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define NODES 150
/* Of a long game, the first decisions and the last are judged: a player may change its aim near the
 * end. */
#define DECISIONS_AT_EACH_END 6
#define STEPS_INTO_DEAL 40
#define MOST_STEPS 200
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

static void
check_candidate (MalletteMatch *match, const MalletteCandidate *candidate)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  const char *names[MALLETTE_MAX_SEATS];
  g_autofree char *text = NULL;
  MalletteState state;

  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, mallette_match_get_n_steps (match), &state);
  text = mallette_candidate_write_turn (candidate, rules, &state, names);
  g_free (mallette_candidate_write_line (candidate, rules, &state, names));
  g_test_message ("%s", text);
  g_assert_true (*text && g_utf8_validate (text, -1, NULL));

  for (int i = 0; i < candidate->n_moves; i++) {
    MalletteMove moves[MALLETTE_MAX_MOVES];
    int left = rules->list_moves (&state, moves);

    while (left > 0 && moves[left - 1] != candidate->moves[i])
      left--;
    g_assert_cmpint (left, >, 0);
    g_assert_true (i >= candidate->n_turn ||
                   rules->actor (&state) == mallette_match_get_actor (match));
    rules->apply (&state, candidate->moves[i]);
  }
}

/* Choices come best first, are legal to the end of their line, and can be drawn. */
static void
test_analysis (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, NULL, NULL);
  g_autoptr (GArray) decisions = play_at_random (match, 1);
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 1, NODES,
                           .unit = mallette_game_get_unit (game, &setup) };

  for (guint i = 0; i < decisions->len; i += decisions->len / DECISIONS_AT_EACH_END + 1) {
    MalletteAnalysis analysis = { MALLETTE_USUAL_CANDIDATES };
    g_autoptr (MalletteStage) stage = NULL;
    MalletteSight sight;

    mallette_match_seek (match, g_array_index (decisions, guint, i));
    mallette_sight_init (&sight, match, mallette_match_get_actor (match), FALSE);
    mallette_analyst_run (&judge, game, setup.n_seats, &sight.state, &analysis, NULL);
    g_assert_cmpint (analysis.unit, ==, judge.unit);
    g_assert_cmpint (analysis.n_candidates, >, 0);
    for (int j = 0; j < analysis.n_candidates; j++) {
      check_values (analysis.unit, &analysis.candidates[j].value, 1);
      g_assert_cmpfloat (analysis.candidates[j].value, <=,
                         analysis.candidates[MAX (j - 1, 0)].value);
      check_candidate (match, &analysis.candidates[j]);
    }

    for (int seat = 0; seat < setup.n_seats; seat++)
      sight.seats[seat].is_person = TRUE;
    stage = mallette_stage_new (&sight);
    mallette_stage_point_out (stage, MALLETTE_ARROWS_ANALYSIS, analysis.candidates[0].moves,
                              analysis.candidates[0].n_turn);
    g_assert_cmpint (stage->n_arrows[MALLETTE_ARROWS_ANALYSIS], >, 0);
  }
}

static void
check_open_hands (MalletteMatch *match, MallettePlace *place, int last_deal)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  const MalletteSight *sight = mallette_place_get_sight (place);
  g_autoptr (MalletteStage) stage = mallette_stage_new (sight);
  gboolean is_over = rules->deal && rules->deal (mallette_match_get_state (match)) < last_deal;
  MalletteState seen;

  g_assert_cmpint (sight->is_open, ==, is_over);
  mallette_rules_observe (rules, mallette_match_get_state (match), sight->viewer, &seen);
  g_assert_cmpmem (&sight->state, rules->state_size,
                   is_over ? mallette_match_get_state (match) : &seen, rules->state_size);
  if (mallette_place_can_analyse (place) && !is_over)
    g_assert_cmpint (mallette_match_get_actor (match), ==, sight->viewer);
}

/* A review opens the deals that are over, and never the one that is being played. */
static void
test_open_hands (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, NULL, NULL);
  g_autoptr (MalletteReferee)
    referee = mallette_referee_new_by_hand (match, mallette_random_new (0, 0));
  MalletteRandom random = mallette_random_new (1, 4);
  int last_deal = 0;
  MallettePlace *place;

  if (!game->rules->observe)
    return;

  for (int left = STEPS_INTO_DEAL; left > 0 && mallette_match_get_n_steps (match) < MOST_STEPS;
       left -= last_deal > 0) {
    g_autoptr (MalletteMatch) next = mallette_match_copy (match);

    testing_step (next, MALLETTE_LEVEL_RANDOM, &random);
    if (mallette_match_get_actor (next) == MALLETTE_NOBODY)
      break;
    mallette_match_play (match,
                         mallette_match_get_step (next, mallette_match_get_n_steps (match)).move);
    last_deal = game->rules->deal ? game->rules->deal (mallette_match_get_state (match)) : 0;
  }

  for (int seat = 1; seat < setup.n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, MALLETTE_LEVEL_RANDOM);
  place = mallette_referee_add_place (referee, MALLETTE_ALL_SEATS);
  mallette_referee_start (referee);
  mallette_referee_seek (referee, 0);
  g_assert_false (mallette_place_get_sight (place)->is_open);

  mallette_place_open_past (place);
  g_assert_true (mallette_match_get_facts (match)->assisted);
  for (guint i = 1; i < mallette_match_get_length (match); i += 3) {
    mallette_referee_seek (referee, i);
    check_open_hands (match, place, last_deal);
  }
}

static void
test_a_deal_is_replayed_to_its_end (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, NULL, NULL);
  g_autoptr (MalletteMatch) replayed = NULL;
  guint first, end, first_again, end_again;

  if (!mallette_duplicate_suits (game, &setup))
    return;

  for (int seat = 0; seat < setup.n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, MALLETTE_LEVEL_RANDOM);
  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);

  g_assert_true (mallette_duplicate_find_deal (match, G_MAXUINT, G_MAXUINT, &first, &end));
  g_assert_cmpuint (end, ==, mallette_match_get_n_steps (match));
  replayed = mallette_duplicate_play (match, first, end, NULL);
  g_assert_true (
    mallette_duplicate_find_deal (replayed, first, G_MAXUINT, &first_again, &end_again));
  g_assert_cmpuint (first_again, ==, first);
  g_assert_cmpuint (end_again, ==, mallette_match_get_n_steps (replayed));
  for (guint i = first; i < end && mallette_match_get_step (match, i).actor == MALLETTE_CHANCE; i++)
    g_assert_cmpuint (mallette_match_get_step (replayed, i).move, ==,
                      mallette_match_get_step (match, i).move);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("one-unit", test_one_unit);
  testing_add_for_games ("analysis", test_analysis);
  testing_add_for_games ("open-hands", test_open_hands);
  testing_add_for_games ("a-deal-is-replayed-to-its-end", test_a_deal_is_replayed_to_its_end);

  return g_test_run ();
}
