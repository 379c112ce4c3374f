/* The examples and the hard cases of plugins/dice/README.md. */

#include "testing.h"

#define TWICE(moves) moves moves
#define THRICE(moves) moves moves moves
#define FIVE_TIMES(moves) TWICE (moves) THRICE (moves)

#define FIRST 1
#define SECOND 2
#define THIRD 4

/* The turn goes on by itself. */
#define NO_CLICK (-1)

/* One round of chalk marks for three seats, where the first or the second is the lowest. */
#define FIRST_LOWEST "1 1 2 2 3 3 "
#define SECOND_LOWEST "2 2 1 1 3 3 "
/* The first of two seats boxes three matches, or one; the second keeps all of its own. */
#define BOX_THREE "6 6 6 2 2 2 "
#define BOX_ONE "6 2 2 2 2 2 "

typedef struct
{
  const char *game;
  const char *name;
  const char *moves;
  const char *scores; /* one for each seat */
  guint winners;      /* 0 while the game goes on */
  int thrower;        /* the seat to click next, from 1, or NO_CLICK; 0 if it does not matter */
  const char *options;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "round-trip", "booklet", "1 4 2 3", "2 0", .thrower = 1 },
  { "round-trip", "six-is-needed-twice", "1 2 2 2 3 2 4 2 5 2 6 2 5 2", "6 0" },
  { "silent-round-trip", "talk-starts-again", "1 1 none 2 2 talk:2", "2 0" },
  { "silent-round-trip", "third-fault-is-out", THRICE ("2 2 2 talk:1 "), "0 0 0", .thrower = 2 },
  { "silent-round-trip", "last-seat-wins", THRICE ("2 2 talk:1 "), "0 0", SECOND },
  { "to-and-fro", "number-comes-back", "4 1 2 6 4", "1 2" },
  { "plus-minus", "signs", "4 5 2 6 1 3 2 2 6", "9 0", .thrower = 2 },
  { "plus-minus", "below-zero-is-harmless", "1 1 6", "-4 0", .thrower = NO_CLICK },
  { "high-number", "places", "1 units 6 hundreds 4 tens", "641 0" },
  { "one-loses", "stopped-seat-can-win", "6 5 6 1 2 3 2 4 3", "17 14", FIRST },
  { "one-loses", "play-off-is-for-the-tied", "4 1 1 4 1 2", "4 0 4", .thrower = 3 },
  { "one-loses", "play-off-repeats-and-scores-nothing", "1 1 1 2 5 5 3 4", "0 0 0", THIRD },
  { "nasty-three", "all-zero-has-no-play-off", "3 3", "0 0", .thrower = 2 },
  { "nasty-three", "round-has-a-play-off", "4 stop 4 stop 2 3", "0 1", .thrower = 2 },
  { "nasty-three", "points-settle-a-tie", "2 stop 3 6 stop 3", "1 1", SECOND },
  { "nasty-three", "then-a-play-off", "2 stop 3 2 stop 3 6 1", "1 1", FIRST },
  { "plus-and-minus", "zero-is-safe", "1 1 2", "0 0", .thrower = NO_CLICK },
  { "plus-and-minus", "out-cannot-win", "1 1 3 1 1 1 1 1 1 6", "-1 -6", SECOND },
  { "plus-and-minus", "all-out-start-again", "1 1 3 1 1 4 5", "5 0", .thrower = NO_CLICK },
  { "plus-and-minus", "sixth-plus", "6 6 1 1 1 5 1", "15 0", .options = "sixth=plus" },
  { "heaven-and-hell", "booklet", "6 2", "86 0" },
  { "chalk-marks", "lowest-play-off", "1 1 1 1 6 6 5 5 2 2", "0 1 0" },
  { "chalk-marks", "ten-marks-and-no-mark", FIVE_TIMES (FIRST_LOWEST SECOND_LOWEST), "5 5 10" },
  { "chalk-marks", "all-ten-wins", FIVE_TIMES (TWICE (SECOND_LOWEST)), "10 0 10", SECOND },
  { "crosses", "too-high-adds", "4 5 2 3 3 4 1 2 5 1", "6 12" },
  { "hundred", "booklet", "6 6 6 5", "36 11" },
  { "hundred", "double-one", "1 1", "1 0", .thrower = 2 },
  { "hundred", "need-not-be-exact", TWICE ("6 6 1 2 ") "6 6", "108 6", FIRST },
  { "twelve-struck", "seven-keeps-the-turn", "3 4 3 4", "0 0", .thrower = NO_CLICK },
  { "twelve-struck", "reckoning", "1 1 1 2 1 3 1 4 1 5 1 6 1 6 2 6 3 6 4 6 5 6 6 6", "12 -11",
    .thrower = 2 },
  { "famous-seven", "number-is-passed", "2 3 3 4 1 4", "2 9", .thrower = 2 },
  { "famous-seven", "empty-list-loses", "3 4 3 4", "0 10 10", SECOND | THIRD },
  { "famous-seven", "striking-throws-on", "2 3", "9 10", .thrower = NO_CLICK },
  { "one-loses", "one-click-a-turn", "2 3", "5 0", .thrower = NO_CLICK },
  { "nasty-three", "throwing-on-takes-one-click", "4 throw", "0 0", .thrower = NO_CLICK },
  { "windows", "one-click-a-turn", "2 2 5", "4 0", .thrower = NO_CLICK },
  { "windows", "booklet", "2 2 5 1 3 4 1 1 1 2 2 2", "4 9" },
  { "windows", "wins-in-mid-turn", THRICE ("2 2 2 ") THRICE ("1 1 1 ") "2 2 1", "31 0", FIRST },
  { "multiplications", "product", "6 5 4 row:8 1 2 3 row:3", "120 18" },
  { "matches", "sixes-are-paid-first", TWICE (BOX_THREE BOX_ONE) "1 6 6", "0 10" },
  { "matches", "empty-seat-is-skipped", THRICE (BOX_THREE) BOX_ONE, "0 10", .thrower = 2 },
  { "matches", "last-match-stays", THRICE (BOX_THREE) BOX_ONE TWICE ("6 6 6 ") "6 6 2 6 6 1",
    "0 1", FIRST },
  { "tower", "booklet", "5 2 5 5 5 2", "2 1 2" },
  { "tower", "one-seat-takes-all", "1 2 " TWICE (TWICE (TWICE ("1 1 1 "))), "24 0", SECOND },
  { "tower", "calls-start-with-the-thrower", "1 1 " TWICE (TWICE (TWICE ("1 1 1 "))), "1 0",
    SECOND },
  { "one-to-sixteen", "booklet", "1 3 6", "10 0" },
  { "one-to-sixteen", "two-operations", "1 2 4", "7 0" },
  { "one-to-sixteen", "four-operations", "1 2 4", "10 0", .options = "operations=four" },
  { "couples", "white-less-grey", "6 5 2 3 1 2 3 4", "6 -4" },
  { "couples", "play-off-adds-all", FIVE_TIMES (TWICE ("1 1 1 1 ")) "6 6 1 1 2 2 6 6", "0 0",
    SECOND },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  const MalletteRules *rules = testing_get_game (self->game)->rules;
  g_auto (GStrv) scores = g_strsplit (self->scores, " ", -1);
  g_autofree char *moves = g_strchomp (g_strdup (self->moves));
  g_autoptr (MalletteMatch)
    match = testing_match (self->game, g_strv_length (scores), self->options, .moves = moves);
  gconstpointer state = mallette_match_get_state (match);

  for (int seat = 0; scores[seat]; seat++)
    g_assert_cmpint (testing_score (match, seat), ==, g_ascii_strtoll (scores[seat], NULL, 10));

  g_assert_cmpint (mallette_match_get_actor (match) == MALLETTE_NOBODY, ==, self->winners != 0);
  if (self->winners)
    g_assert_cmpuint (rules->winners (state), ==, self->winners);
  if (self->thrower)
    g_assert_cmpint (rules->thrower (state), ==,
                     self->thrower == NO_CLICK ? MALLETTE_NOBODY : self->thrower - 1);
}

static void
test_anyone_reports_talk (void)
{
  const MalletteRules *rules = testing_get_game ("silent-round-trip")->rules;
  g_autoptr (MalletteMatch) match = testing_match ("silent-round-trip", 2, .moves = "1 1");
  MalletteMove move;

  assert_moves (match, "none talk:1 talk:2");
  g_assert_true (
    mallette_rules_read_move (rules, mallette_match_get_state (match), "talk:2", &move));
  g_assert_cmpint (rules->claim (mallette_match_get_state (match), move).seat, ==, MALLETTE_OPEN);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/dice/%s/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/dice/silent-round-trip/anyone-reports-talk", test_anyone_reports_talk);

  return g_test_run ();
}
