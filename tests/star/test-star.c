#include "common/tracks/race.h"
#include "star/chinese-checkers/chinese-checkers.h"
#include "star/tippy/tippy.h"
#include "testing.h"

static int
count_moves (MalletteMatch *match)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  return mallette_match_get_game (match)->rules->list_moves (mallette_match_get_state (match),
                                                             moves);
}

static int
find_hole (const char *wanted)
{
  char name[STAR_NAME_SIZE];

  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    if (mallette_star_is_hole (hole) && g_str_equal (mallette_star_name (hole, name), wanted))
      return hole;
  }

  g_error ("No hole %s", wanted);
}

/* Starts a game of two seats whose only pegs are on these holes. */
static const MalletteRules *
arrange (const char *id, MalletteState *state, const char *first, const char *second)
{
  const MalletteRules *rules = testing_get_game (id)->rules;
  MalletteStar *star = (MalletteStar *) state;

  mallette_rules_start (rules, &(MalletteSetup){ 2 }, state);
  for (int seat = 1; seat >= 0; seat--) {
    while (star->n_pegs[seat] > 0)
      mallette_star_move (star, STAR_MOVE (star->pegs[seat][0], 0));
  }
  for (int seat = 1; seat >= 0; seat--) {
    g_auto (GStrv) names = g_strsplit (seat ? second : first, " ", -1);

    star->mover = seat;
    for (int i = 0; names[i]; i++)
      mallette_star_move (star, STAR_MOVE (0, find_hole (names[i])));
  }

  return rules;
}

static void
play (const MalletteRules *rules, gpointer state, const char *word)
{
  MalletteMove move;

  g_assert_true (mallette_rules_read_move (rules, state, word, &move));
  rules->apply (state, move);
}

static void
test_first_moves (void)
{
  static const int racado[] = { 12, 22, 30, 36, 38, 36 };

  for (int n_seats = 2; n_seats <= 3; n_seats++) {
    g_autoptr (MalletteMatch) booklet = testing_match ("chinese-checkers", n_seats);
    g_autoptr (MalletteMatch) club = testing_match ("chinese-checkers", n_seats, "rules=standard");

    g_assert_cmpint (count_moves (booklet), ==, 22);
    g_assert_cmpint (count_moves (club), ==, 14);
  }

  for (int face = 1; face <= 6; face++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("racado", 2, .moves = (char[]){ '0' + face, 0 });

    g_assert_cmpint (count_moves (match), ==, racado[face - 1]);
  }
}

static void
test_squatters_fill_a_goal (void)
{
  MalletteState state;
  const MalletteRules *rules = arrange ("chinese-checkers", &state, "f5 q1",
                                        "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4 e6 e7 e8 e9");

  play (rules, &state, "f5-e5");
  g_assert_cmpint (rules->actor (&state), ==, MALLETTE_NOBODY);
  g_assert_cmpuint (rules->winners (&state), ==, 1);
}

/* At every level the game is won by filling a goal, and by then every camp is empty of its own. */
static void
test_no_marble_stays_at_home (void)
{
  const MalletteGame *game = testing_get_game ("chinese-checkers");

  for (int level = MALLETTE_LEVEL_BEGINNER; level <= MALLETTE_LEVEL_EXPERT; level++) {
    ChineseCheckers state;
    const MalletteStar *star = &state.star;

    mallette_rules_start (game->rules, &(MalletteSetup){ 6 }, &state);
    for (guint64 seed = 1; !star->over; seed++)
      game->rules->apply (&state, mallette_player_choose (&(MallettePlayer){ level, seed, 4000 },
                                                          game, 6, &state, NULL)
                                    .move);

    g_assert_cmpint (star->idle, <, 60);
    for (int seat = 0; seat < 6; seat++) {
      for (int peg = 0; peg < star->n_pegs[seat]; peg++)
        g_assert_cmpint (mallette_star_distance (star->pegs[seat][peg], mallette_star_tip (seat)),
                         >, star->depth);
    }
  }
}

static void
test_arriving_with_fewer_pegs_loses (void)
{
  MalletteState state;
  const MalletteRules *rules = arrange ("racado", &state, "a1 b1 b2 f5", "i1 i2 i3 i4 i5 i6");

  play (rules, &state, "1");
  play (rules, &state, "f5-e5");
  g_assert_cmpint (rules->actor (&state), ==, MALLETTE_NOBODY);
  g_assert_cmpuint (rules->winners (&state), ==, 2);
}

static void
test_hint_sees_the_threat (void)
{
  MalletteState state;
  const MalletteRules *rules = arrange ("racado", &state, "i5", "e5");
  g_autofree char *reason = NULL;
  MalletteMove move;

  play (rules, &state, "1");
  g_assert_true (mallette_rules_read_move (rules, &state, "i5-i6", &move));
  reason = rules->reason (&state, move);
  assert_contains (reason, "was under threat");
}

static void
test_review_prefers_the_ladder (void)
{
  const MalletteGame *game = testing_get_game ("chinese-checkers");
  MalletteState state;
  const MalletteRules *rules = arrange (game->id, &state, "m7 l6 j5 h5", "e1 e13");
  MalletteMove moves[MALLETTE_MAX_MOVES];
  double values[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (&state, moves), best = 0;
  char word[MALLETTE_MOVE_TEXT_SIZE];

  mallette_player_judge (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, .max_nodes = 20000 }, game, 2,
                         &state, values, NULL);
  for (int i = 0; i < n_moves; i++)
    best = values[i] > values[best] ? i : best;

  rules->write_move (&state, moves[best], word);
  g_assert_cmpstr (word, ==, "m7-g5");
}

static void
test_encircling_is_compulsory (void)
{
  MalletteState state;
  const MalletteRules *rules = arrange ("tippy", &state, "b1 c3 i5", "a1 q1");
  MalletteMove moves[MALLETTE_MAX_MOVES];

  ((Tippy *) &state)->to_place = 0;
  g_assert_cmpint (rules->list_moves (&state, moves), ==, 1);
  play (rules, &state, "c3-b2");
  g_assert_cmpint (rules->list_moves (&state, moves), ==, 1);
  play (rules, &state, "take:a1");

  g_assert_cmpuint (rules->winners (&state), ==, 2);
  ((Tippy *) &state)->most_wins = TRUE;
  g_assert_cmpuint (rules->winners (&state), ==, 1);
}

static MalletteRace
chase (int finish, int from, int rival, int face)
{
  const MalletteRules *rules = testing_get_game ("star-chase")->rules;
  MalletteRace race;

  mallette_rules_start (rules, &(MalletteSetup){ 2, { finish } }, &race);
  race.square[0] = from;
  race.square[1] = rival;
  rules->apply (&race, face);

  return race;
}

static void
test_every_overshoot (void)
{
  for (int from = 42; from < 48; from++) {
    for (int face = 1; face <= 6; face++) {
      g_assert_cmpint (chase (0, from, 0, face).square[0], ==,
                       from + face > 48 ? from : from + face);
      g_assert_cmpint (chase (1, from, 0, face).square[0], ==, MIN (from + face, 48));
    }
  }
}

static void
test_chase (void)
{
  g_assert_cmpint (chase (0, 10, 0, 1).mover, ==, 0);
  g_assert_cmpint (chase (0, 10, 0, 2).mover, ==, 1);
  g_assert_cmpint (chase (0, 22, 3, 5).square[1], ==, 0);
  g_assert_cmpint (chase (0, 22, 3, 6).square[1], ==, 3);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/star/first-moves", test_first_moves);
  g_test_add_func ("/star/chinese-checkers/squatters-fill-a-goal", test_squatters_fill_a_goal);
  g_test_add_func ("/star/chinese-checkers/no-marble-stays-at-home", test_no_marble_stays_at_home);
  g_test_add_func ("/star/racado/arriving-with-fewer-pegs-loses",
                   test_arriving_with_fewer_pegs_loses);
  g_test_add_func ("/star/racado/hint-sees-the-threat", test_hint_sees_the_threat);
  g_test_add_func ("/star/chinese-checkers/review-prefers-the-ladder",
                   test_review_prefers_the_ladder);
  g_test_add_func ("/star/tippy/encircling-is-compulsory", test_encircling_is_compulsory);
  g_test_add_func ("/star/star-chase/every-overshoot", test_every_overshoot);
  g_test_add_func ("/star/star-chase/one-throws-again-and-landing-captures", test_chase);

  return g_test_run ();
}
