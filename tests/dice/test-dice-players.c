/* The experts' calculations, against brute force through the rules themselves. */

#include "common/dice/dice.h"
#include "testing.h"

#define MOST_MOVES 6
#define TOLERANCE 1e-8

typedef struct
{
  double of[MALLETTE_DICE_MAX_SEATS];
} Payoff;

typedef struct _Search Search;

/* Says whether the search stops at @state before the game is over, and then fills @payoff. */
typedef gboolean (*Horizon) (const Search *search, const MalletteDice *state, Payoff *payoff);

struct _Search
{
  const MalletteGame *game;
  const MalletteDice *root;
  Horizon horizon;
};

static Payoff search_from (const Search *self, gconstpointer state);

static Payoff
search_after (const Search *self, gconstpointer before, MalletteMove move)
{
  MalletteState state;

  memcpy (&state, before, self->game->rules->state_size);
  self->game->rules->apply (&state, move);

  return search_from (self, &state);
}

/* A play-off could go on for ever, but is fair: each tied seat in turn throws the only sixes. */
static Payoff
search_play_off (const Search *self, const MalletteDice *before)
{
  int n_tied = __builtin_popcount (before->play_off.seats);
  Payoff payoff = { { 0 } };

  MALLETTE_FOR_EACH_BIT (lucky, before->play_off.seats) {
    MalletteState state;
    Payoff child;

    memcpy (&state, before, self->game->rules->state_size);
    for (int i = 0; i < n_tied * before->n_dice; i++)
      self->game->rules->apply (&state,
                                mallette_dice_active_seat ((gpointer) &state) == lucky ? 6 : 1);

    child = search_from (self, &state);
    for (int seat = 0; seat < before->n_seats; seat++)
      payoff.of[seat] += child.of[seat] / n_tied;
  }

  return payoff;
}

/* Tries every throw and every choice; each seat takes what is best for itself. */
static Payoff
search_from (const Search *self, gconstpointer state)
{
  const MalletteDice *dice = state;
  int actor = self->game->rules->actor (state), n_moves;
  MalletteMove moves[MOST_MOVES];
  Payoff payoff = { { 0 } };

  if (actor == MALLETTE_NOBODY) {
    payoff.of[dice->decider] = 1;
    return payoff;
  }
  if (self->horizon && self->horizon (self, dice, &payoff))
    return payoff;
  if (dice->play_off.seats)
    return search_play_off (self, dice);

  n_moves = self->game->rules->list_moves (state, moves);
  for (int i = 0; i < n_moves; i++) {
    Payoff child = search_after (self, state, moves[i]);

    for (int seat = 0; seat < dice->n_seats && actor == MALLETTE_CHANCE; seat++)
      payoff.of[seat] += child.of[seat] / n_moves;
    if (actor >= 0 && (i == 0 || child.of[actor] > payoff.of[actor]))
      payoff = child;
  }

  return payoff;
}

static int
judge_state (const MalletteGame *game,
             const MalletteDice *state,
             MalletteMove *moves,
             double *values)
{
  MalletteThought thought = { game,
                              game->rules,
                              state,
                              state->n_seats,
                              state->seat,
                              moves,
                              game->rules->list_moves (state, moves),
                              MALLETTE_LEVEL_EXPERT };

  game->judge (&thought, values);

  return thought.n_moves;
}

static int
judge (MalletteMatch *match, MalletteMove *moves, double *values)
{
  return judge_state (mallette_match_get_game (match), mallette_match_get_state (match), moves,
                      values);
}

static void
assert_exact (const char *id, int n_seats, const char *words, Horizon horizon)
{
  g_autoptr (MalletteMatch) match = testing_match (id, n_seats, .moves = words);
  Search search = { testing_get_game (id), mallette_match_get_state (match), horizon };
  MalletteMove moves[MOST_MOVES];
  double values[MOST_MOVES];
  int n_moves = judge (match, moves, values);

  g_assert_cmpint (n_moves, >, 1);
  for (int i = 0; i < n_moves; i++)
    g_assert_cmpfloat_with_epsilon (
      values[i], search_after (&search, search.root, moves[i]).of[search.root->seat], TOLERANCE);
}

static void
assert_expert_plays (const char *id, const char *words, const char *expected)
{
  g_autoptr (MalletteMatch) match = testing_match (id, 2, .moves = words);
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 1000);

  g_assert_cmpstr (word, ==, expected);
}

static void
test_high_number (void)
{
  assert_exact ("high-number", 2, "4", NULL);
  assert_exact ("high-number", 3, "5 hundreds 4 tens 2 units 5 hundreds 4", NULL);
  assert_exact ("high-number", 3, "4 hundreds 4 tens 2 units 4 hundreds 4 tens 2 units 4", NULL);
}

static void
test_high_number_advice (void)
{
  assert_expert_plays ("high-number", "1", "units");
  assert_expert_plays ("high-number", "6", "hundreds");
  assert_expert_plays ("high-number", "6 hundreds 1 tens 2 units 5", "tens");
}

/* No seat of these tests needs more throws than this to lead, after which the last one stops. */
#define MOST_THROWS 7

static gboolean
turn_is_too_long (const Search *search, const MalletteDice *state, Payoff *payoff)
{
  return state->n_throws > MOST_THROWS;
}

static gboolean
round_is_decided (const Search *search, const MalletteDice *state, Payoff *payoff)
{
  for (int seat = 0; seat < state->n_seats; seat++)
    payoff->of[seat] = state->scores[seat] - search->root->scores[seat];

  return state->round > search->root->round || turn_is_too_long (search, state, payoff);
}

static void
test_nasty_three_last_seat (void)
{
  assert_exact ("nasty-three", 3, "5 stop 3 1", round_is_decided);
  assert_exact ("nasty-three", 3, "4 stop 4 stop 4", round_is_decided);
}

static void
test_nasty_three_last_turn (void)
{
  assert_exact ("nasty-three", 2, "1 stop 4 stop 2 stop 1", turn_is_too_long);
  assert_exact ("nasty-three", 3, "2 stop 3 3 4 stop 3 3 2 stop 2 stop 1", turn_is_too_long);
}

/* Stopping would win the round, but lose the game on points. */
static void
test_nasty_three_minds_the_points (void)
{
  assert_expert_plays ("nasty-three", "3 6 throw 6 stop 3 6", "throw");
  assert_expert_plays ("nasty-three", "3 4 stop 3 6", "stop");
}

static void
test_nasty_three_never_stops_behind (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("nasty-three", 2, .moves = "6 throw 4 stop 2");

  for (guint seed = 0; seed < 50; seed++) {
    MallettePlayer player = { MALLETTE_LEVEL_BEGINNER, seed, 1000 };
    MalletteChoice choice = mallette_player_choose (&player, testing_get_game ("nasty-three"), 2,
                                                    mallette_match_get_state (match), NULL);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    testing_get_game ("nasty-three")
      ->rules->write_move (mallette_match_get_state (match), choice.move, word);
    g_assert_cmpstr (word, ==, "throw");
  }
}

#define LIMIT 150

/* The last seat but one, with nothing to beat, and every total up to a far higher bound than the
 * expert's. */
static void
test_nasty_three_first_seat (void)
{
  static const int faces[] = { 1, 2, 4, 5, 6 };
  double stop[LIMIT + 7] = { 0 }, throwing[LIMIT + 7] = { 0 };
  g_autoptr (MalletteMatch) match = testing_match ("nasty-three", 3, .moves = "3 1");

  for (int kept = LIMIT; kept >= 0; kept--) {
    double chaser[LIMIT + 7];

    for (int points = kept + 6; points >= 0; points--) {
      double on = 0;

      for (int i = 0; i < 5 && points <= kept; i++)
        on += chaser[points + faces[i]] / 6;
      chaser[points] = points > kept ? 1 : MAX (on, 0.5 * (points == kept));
    }
    stop[kept] = 1 - chaser[0];
    for (int i = 0; i < 5; i++)
      throwing[kept] += MAX (stop[kept + faces[i]], throwing[kept + faces[i]]) / 6;
  }

  for (int points = 1; points < 80; points++) {
    MalletteMove moves[MOST_MOVES];
    double values[MOST_MOVES];

    judge (match, moves, values);
    g_assert_cmpfloat_with_epsilon (values[0], throwing[points], TOLERANCE);
    g_assert_cmpfloat_with_epsilon (values[1], stop[points], TOLERANCE);
    testing_play (match, "throw 1");
  }
}

/* The other seats' turns are skipped, since they cannot change the first one's score. */
static double
expect_rows (const MalletteRules *rules, gconstpointer before, MalletteMove row)
{
  MalletteState state;
  MalletteDice *dice = (gpointer) &state;
  double mean = 0;

  memcpy (&state, before, rules->state_size);
  rules->apply (&state, row);
  if (dice->round == 5)
    return dice->scores[0];

  while (dice->seat != 0)
    mallette_dice_next_turn (dice);
  for (int faces = 0; faces < 216; faces++) {
    MalletteMove moves[MOST_MOVES];
    MalletteState thrown;
    double best = 0;

    memcpy (&thrown, &state, rules->state_size);
    for (int die = 1; die < 216; die *= 6)
      rules->apply (&thrown, 1 + faces / die % 6);
    for (int i = rules->list_moves (&thrown, moves); i-- > 0;) {
      double value = expect_rows (rules, &thrown, moves[i]);

      best = MAX (best, value);
    }
    mean += best / 216;
  }

  return mean;
}

static void
test_multiplications (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("multiplications", 3,
                           .moves = "1 2 3 row:4 1 1 1 row:3 1 1 1 row:3 6 6 2 row:7 1 1 1 row:4 1 "
                                    "1 1 row:4 3 3 3 row:5 1 1 1 row:5 1 1 1 row:5 4 4 4");
  MalletteMove moves[MOST_MOVES];
  double values[MOST_MOVES];

  g_assert_cmpint (judge (match, moves, values), ==, 3);
  for (int i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (values[i],
                                    expect_rows (testing_get_game ("multiplications")->rules,
                                                 mallette_match_get_state (match), moves[i]),
                                    TOLERANCE);
}

static void
test_multiplications_duel (void)
{
  assert_exact ("multiplications", 2,
                "1 2 3 row:4 3 3 1 row:3 6 6 2 row:7 4 4 4 row:6 3 3 3 row:5 5 1 4 row:5 4 4 4 "
                "row:6 6 5 2 row:7 5 4 2 row:3 3 4 4",
                NULL);
}

/* Takes the expert's word for the next decision. */
static gboolean
expert_is_asked (const Search *search, const MalletteDice *state, Payoff *payoff)
{
  MalletteMove moves[MOST_MOVES];
  double values[MOST_MOVES];

  if (state->phase != MALLETTE_DICE_CHOOSE)
    return FALSE;

  for (int i = judge_state (search->game, state, moves, values); i-- > 0;)
    payoff->of[state->seat] = MAX (payoff->of[state->seat], values[i]);
  payoff->of[!state->seat] = 1 - payoff->of[state->seat];

  return TRUE;
}

/* Too far from the end for brute force, each chance must be the mean of those that follow. */
static void
test_chances_follow_on (void)
{

  assert_exact ("multiplications", 2, "4 4 3", expert_is_asked);
  assert_exact ("multiplications", 2, "6 6 5 row:8 1 2 4 row:3 2 2 5 row:5 6 4 1", expert_is_asked);

  assert_exact ("nasty-three", 2, "6 throw 5", expert_is_asked);
  assert_exact ("nasty-three", 2, "6 throw 5 stop 6 throw 6", expert_is_asked);
}

static void
test_multiplications_advice (void)
{
  assert_expert_plays ("multiplications", "6 4 4", "row:8");
  assert_expert_plays ("multiplications", "1 2 3", "row:3");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/dice/high-number/exact", test_high_number);
  g_test_add_func ("/dice/high-number/advice", test_high_number_advice);
  g_test_add_func ("/dice/nasty-three/last-seat", test_nasty_three_last_seat);
  g_test_add_func ("/dice/nasty-three/first-seat", test_nasty_three_first_seat);
  g_test_add_func ("/dice/nasty-three/never-stops-behind", test_nasty_three_never_stops_behind);
  g_test_add_func ("/dice/nasty-three/last-turn", test_nasty_three_last_turn);
  g_test_add_func ("/dice/nasty-three/minds-the-points", test_nasty_three_minds_the_points);
  g_test_add_func ("/dice/duels/chances-follow-on", test_chances_follow_on);
  g_test_add_func ("/dice/multiplications/duel", test_multiplications_duel);
  g_test_add_func ("/dice/multiplications/exact", test_multiplications);
  g_test_add_func ("/dice/multiplications/advice", test_multiplications_advice);

  return g_test_run ();
}
