/* The experts' calculations, against brute force through the rules themselves. */

#include "dice/common/dice.h"
#include "testing.h"

#define MOST_MOVES 6
#define TOLERANCE 1e-8

typedef struct
{
  double of[MALLETTE_DICE_MAX_SEATS];
} Payoff;

/* Says whether the search stops at @state, and then fills @payoff. */
typedef gboolean (*Horizon) (const MalletteDice *state, const MalletteDice *root, Payoff *payoff);

typedef struct
{
  const MalletteRules *rules;
  const MalletteDice *root;
  Horizon horizon;
} Search;

/* Tries every throw and every choice after @move; each seat takes what is best for itself. */
static Payoff
search_after (const Search *self, gconstpointer before, MalletteMove move)
{
  MalletteMove moves[MOST_MOVES];
  Payoff payoff = { { 0 } };
  MalletteState state;
  int actor, n_moves;

  memcpy (&state, before, self->rules->state_size);
  self->rules->apply (&state, move);
  if (self->horizon ((gconstpointer) &state, self->root, &payoff))
    return payoff;

  actor = self->rules->actor (&state);
  n_moves = self->rules->list_moves (&state, moves);
  for (int i = 0; i < n_moves; i++) {
    Payoff child = search_after (self, &state, moves[i]);

    for (int seat = 0; seat < self->root->n_seats && actor == MALLETTE_CHANCE; seat++)
      payoff.of[seat] += child.of[seat] / n_moves;
    if (actor >= 0 && (i == 0 || child.of[actor] > payoff.of[actor]))
      payoff = child;
  }

  return payoff;
}

static int
judge (MalletteMatch *match, MalletteMove *moves, double *values)
{
  const MalletteGame *game = mallette_match_get_game (match);
  gconstpointer state = mallette_match_get_state (match);
  MalletteThought thought = { game,
                              game->rules,
                              state,
                              mallette_match_get_setup (match)->n_seats,
                              mallette_match_get_actor (match),
                              moves,
                              game->rules->list_moves (state, moves),
                              MALLETTE_LEVEL_EXPERT };

  game->judge (&thought, values);

  return thought.n_moves;
}

static void
assert_exact (const char *id, int n_seats, const char *words, Horizon horizon)
{
  g_autoptr (MalletteMatch) match = testing_match (id, n_seats, .moves = words);
  Search search = { testing_get_game (id)->rules, mallette_match_get_state (match), horizon };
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

/* A play-off gives each tied seat the same chance. */
static gboolean
game_is_decided (const MalletteDice *state, const MalletteDice *root, Payoff *payoff)
{
  guint seats = state->winners | state->play_off.seats;

  MALLETTE_FOR_EACH_BIT (seat, seats)
    payoff->of[seat] = 1.0 / __builtin_popcount (seats);

  return seats != 0;
}

static void
test_high_number (void)
{
  assert_exact ("high-number", 2, "4", game_is_decided);
  assert_exact ("high-number", 3, "5 hundreds 4 tens 2 units 5 hundreds 4", game_is_decided);
  assert_exact ("high-number", 3, "4 hundreds 4 tens 2 units 4 hundreds 4 tens 2 units 4",
                game_is_decided);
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
round_is_decided (const MalletteDice *state, const MalletteDice *root, Payoff *payoff)
{
  if (state->round == root->round)
    return game_is_decided (state, root, payoff) || state->n_throws > MOST_THROWS;

  for (int seat = 0; seat < root->n_seats; seat++)
    payoff->of[seat] = state->scores[seat] - root->scores[seat];

  return TRUE;
}

static void
test_nasty_three_last_seat (void)
{
  assert_exact ("nasty-three", 2, "5 stop 1", round_is_decided);
  assert_exact ("nasty-three", 3, "4 stop 4 stop 4", round_is_decided);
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

/* The first of two seats, with every total up to a far higher bound than the expert's. */
static void
test_nasty_three_first_seat (void)
{
  static const int faces[] = { 1, 2, 4, 5, 6 };
  double stop[LIMIT + 7] = { 0 }, throw [LIMIT + 7] = { 0 };
  g_autoptr (MalletteMatch) match = testing_match ("nasty-three", 2, .moves = "1");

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
      throw[kept] += MAX (stop[kept + faces[i]], throw [kept + faces[i]]) / 6;
  }

  for (int points = 1; points < 80; points++) {
    MalletteMove moves[MOST_MOVES];
    double values[MOST_MOVES];

    judge (match, moves, values);
    g_assert_cmpfloat_with_epsilon (values[0], throw[points], TOLERANCE);
    g_assert_cmpfloat_with_epsilon (values[1], stop[points], TOLERANCE);
    testing_play (match, "throw 1");
  }
}

/* The second seat's turns are skipped, since they cannot change the first one's score. */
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

  mallette_dice_next_turn (dice);
  for (int throw = 0; throw < 216; throw ++) {
    MalletteMove moves[MOST_MOVES];
    MalletteState thrown;
    double best = 0;

    memcpy (&thrown, &state, rules->state_size);
    for (int die = 1; die < 216; die *= 6)
      rules->apply (&thrown, 1 + throw / die % 6);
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
  g_autoptr (MalletteMatch) match = testing_match (
    "multiplications", 2,
    .moves = "1 2 3 row:4 1 1 1 row:3 6 6 2 row:7 1 1 1 row:4 3 3 3 row:5 1 1 1 row:5 4 4 4");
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
  g_test_add_func ("/dice/multiplications/exact", test_multiplications);
  g_test_add_func ("/dice/multiplications/advice", test_multiplications_advice);

  return g_test_run ();
}
