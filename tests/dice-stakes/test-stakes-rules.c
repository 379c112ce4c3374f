/* The examples and the hard cases of plugins/dice-stakes/README.md. */

#include "testing.h"

typedef struct
{
  const char *game, *name;
  MalletteExample example;
  const char *scores;
  const char *moves; /* the legal ones, if they matter */
} Case;

#define DIE "1 2 3 4 5 6"
#define SEVENS "3 4 3 4 3 4 3 4 3 4 3 4 "

/* clang-format off */
static const Case cases[] = {
  { "over-under-seven", "seven-doubles", { 3, .moves = "over stake:2 3 4 4 5" }, "28 16 16" },
  { "over-under-seven", "ceiling-and-borrowing", { 2, .moves = "under stake:3 " SEVENS "6 6" }, "-44 84" },

  { "craps", "call-wins-at-once", { 2, .moves = "call:7 stake:1 3 4" }, "21 19" },
  { "craps", "point-wins", { 2, .moves = "call:7 stake:1 1 4 4 5 2 3" }, "21 19" },
  { "craps", "call-loses-later", { 2, .moves = "call:7 stake:1 1 4 4 5 3 4" }, "19 21" },
  { "craps", "club-craps", { 2, "rules=standard", .moves = "stake:2 6 6" }, "18 22", "stake:1 stake:2 stake:3" },

  { "guess-the-dice", "booklet", { 2, .moves = "6 2 first:6 second:2" }, "1 0" },
  { "guess-the-dice", "order-counts", { 2, .moves = "6 2 first:2 second:6" }, "0 0" },

  { "dice-stack", "six-sums", { 2, "dice=2", .moves = "1 5" }, "0 0", "sum:10 sum:11 sum:12 sum:13 sum:8 sum:9" },
  { "dice-stack", "booklet", { 2, .moves = "1 2 3 5 sum:23" }, "1 0" },

  { "chicago", "equal-faces", { 2, .moves = "2 2 5" }, "0 0", "stop throw:2 throw:22 throw:225 throw:25 throw:5" },
  { "chicago", "booklet", { 2, .moves = "1 4 2 throw:24 6 3 stop 1 6 2 stop" }, "0 1" },
  { "chicago", "fewer-throws", { 2, .moves = "1 4 2 throw:24 6 3 stop 1 6 3 stop" }, "1 0" },
  { "chicago", "opener-sets-the-limit", { 3, .moves = "1 1 1 stop 2 2 3" }, "0 0 0", DIE },
  { "chicago", "flip", { 2, .moves = "6 6 4 flip" }, "0 0", "throw:46 throw:6" },
  { "chicago", "flip-of-three", { 2, .moves = "6 6 6 flip" }, "0 0", "throw:6 throw:66" },
  { "chicago", "sixes-fall-together", { 2, .moves = "6 6 4 throw:4 6" }, "0 0", "stop throw:6 throw:66 throw:666" },
  { "chicago", "two-play-offs", { 3, .moves = "2 2 3 stop 2 2 3 2 2 3 2 2 2 1 1 1 3 3 3 6 6 6 5 5 5" }, "0 0 1" },

  { "chicago-high-low", "high", { 2, .moves = "1 1 6 high stop 2 2 3" }, "0 1" },
  { "chicago-high-low", "low", { 2, .moves = "1 1 6 low stop 2 2 3" }, "1 0" },
  { "chicago-high-low", "no-flip-when-low", { 2, .moves = "6 6 6 low" }, "0 0", "stop throw:6 throw:66 throw:666" },

  { "va-banque", "exact-division", { 3, .moves = "3 5" }, "8 7 7", "add multiply subtract" },
  { "va-banque", "booklet-makes-44", { 3, .moves = "3 5 add 6 multiply 1 divide 4 subtract 6 3 add 5 multiply 1 subtract 1 divide" }, "7 8 7" },
  { "va-banque", "rounds-towards-zero", { 3, .moves = "1 5 subtract 2 multiply 1 add 2 divide 1 1 divide 5 subtract 1 multiply 1 add" }, "7 8 7" },
  { "va-banque", "forfeit", { 3, "forfeit=on", .moves = "3 5 add 6 multiply 1 subtract 2 divide" }, "9 7 7" },

  { "poker-dice", "booklet", { 2, .moves = "1 2 3 4 5 2 3 4 5 6" }, "6 8" },
  { "poker-dice", "ace-is-lowest", { 2, .moves = "1 1 6 5 4 2 2 3 4 5" }, "6 8" },
  { "poker-dice", "odd-counter", { 3, .moves = "1 1 2 3 4 6 6 6 2 2 2 2 6 6 6" }, "6 8 7" },
  { "poker-dice", "all-fold", { 3, "raises=on", .moves = "1 1 2 3 4 raise:3 fold fold" }, "9 6 6" },
  { "poker-dice", "raise-limit", { 2, "raises=on stake=3", .moves = "1 1 2 3 4 raise:3 call 6 6 6 6 6" }, "2 2", "check raise:1 raise:2" },

  { "beelzebub", "grey-is-taken-away", { 2, .moves = "6 4 2 5 1 1 1 6" }, "7 -3" },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch) match = testing_match_new (test->game, &test->example);
  g_autoptr (GString) scores = g_string_new (NULL);

  for (int seat = 0; seat < test->example.n_seats; seat++)
    g_string_append_printf (scores, "%s%d", seat ? " " : "", testing_score (match, seat));
  g_assert_cmpstr (scores->str, ==, test->scores);
  if (test->moves)
    assert_moves (match, test->moves);
}

static guint
get_winners (MalletteMatch *match)
{
  g_assert_cmpint (mallette_match_get_actor (match), ==, MALLETTE_NOBODY);

  return mallette_rules_winners (mallette_match_get_game (match)->rules,
                                 mallette_match_get_state (match), 2);
}

static void
test_failed_magicians_do_not_win (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("dice-stack", 2, "rounds=1 dice=2", .moves = "1 1 sum:8 1 1 sum:8");

  g_assert_cmpuint (get_winners (match), ==, 0);
}

static void
test_grey_is_added_in_a_play_off (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("beelzebub", 2, "rounds=3");

  for (int i = 0; i < 6; i++)
    testing_play (match, "1 1 1 1");
  testing_play (match, "2 2 2 1 1 1 1 6");
  g_assert_cmpuint (get_winners (match), ==, 2);
}

static void
test_magician_sees_only_the_top (void)
{
  g_autoptr (MalletteMatch) one = testing_match ("dice-stack", 2, .moves = "1 2 3 5");
  g_autoptr (MalletteMatch) other = testing_match ("dice-stack", 2, .moves = "6 6 4 5");
  const MalletteRules *rules = mallette_match_get_game (one)->rules;
  g_autofree char *answer = testing_choose (one, MALLETTE_LEVEL_EXPERT, 1);
  MalletteState seen[2];

  mallette_rules_observe (rules, mallette_match_get_state (one), 0, &seen[0]);
  mallette_rules_observe (rules, mallette_match_get_state (other), 0, &seen[1]);
  g_assert_cmpmem (&seen[0], rules->state_size, &seen[1], rules->state_size);
  g_assert_cmpstr (answer, ==, "sum:23");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/dice-stack/failed-magicians-do-not-win", test_failed_magicians_do_not_win);
  g_test_add_func ("/dice-stack/magician-sees-only-the-top", test_magician_sees_only_the_top);
  g_test_add_func ("/beelzebub/grey-is-added-in-a-play-off", test_grey_is_added_in_a_play_off);

  return g_test_run ();
}
