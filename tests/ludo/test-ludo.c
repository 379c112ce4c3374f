#include <stdlib.h>

#include "ludo/common/ludo.h"
#include "testing.h"

/* Positions give the progress of each seat's first pawns, with seats separated by slashes. Those
 * that are left out stay where they began. */
typedef struct
{
  const char *game;
  const char *name;
  const char *position;
  const char *steps;
  const char *moves; /* the legal ones after the steps */
  const char *after; /* the position then, or NULL */
  const char *options;
} Case;

#define THROW "1 2 3 4 5 6"

static const Case cases[] = {
  { "ludo", "only-a-six-enters", "/", "5", "pass" },
  { "ludo", "six-throws-again", "/", "6 b0-0 2", "0-2" },
  { "ludo", "straight-to-the-deepest-square", "55/", "6", "55-h6 b0-0" },
  { "ludo", "barrage-stops-others", "27/1 1", "3", "pass" },
  { "ludo", "barrage-lets-its-colour-pass", "2 4 4/", "3", "2-5 4-7" },
  { "ludo", "no-third-pawn-on-a-square", "2 4 4/", "2", "4-6" },
  { "ludo", "no-start-is-safe", "26/0", "2 26-28", THROW, "28/" },
  { "ludo", "only-horse-is-out", "3/", "6", "3-9", NULL, "horses=1" },
  { "ludo", "second-horse-enters", "3/", "6", "3-9 b0-0", NULL, "horses=2" },
  { "ludo", "house-needs-the-exact-throw", "57/", "1", "pass" },
  { "ludo", "standard-starts-out", "/", "2", "0-2", "0/0", "rules=standard" },
  { "ludo", "standard-house-is-open", "57 59/", "1", "h2-h3 h4-h5", NULL, "rules=standard" },
  { "ludo", "standard-house-square-holds-one", "57 59/", "2", "h4-h6", NULL, "rules=standard" },
  { "ludo", "standard-third-try", "61/", "2 pass 5 pass 6", "b0-0", NULL,
    "horses=2 rules=standard" },
  { "ludo", "standard-no-tries-while-a-horse-can-move", "60/", "2 pass 5", "28-33", NULL,
    "rules=standard" },
  { "ludo-teams", "third-try-with-one-horse", "///", "2 pass 5 pass 6", "b0-0", NULL, "horses=1" },
  { "ludo-scattered", "two-opposite-meadows", "//", "1 pass 6", "b1-14 b3-42", NULL, "horses=2" },
  { "ludo-teams", "enter-or-advance", "10///", "6", "10-16 b0-0" },
  { "ludo-teams", "wall-stops-its-builders", "2 4//32/", "3", "4-7" },
  { "ludo-teams", "six-blows-up-a-wall", "/42//14", "6", "b0-0", "///" },
  { "ludo-teams", "missed-capture", "12 30/1//", "3 30-33", THROW, "33/1//" },
  { "ludo-teams", "third-try", "///", "2 pass 5 pass 6", "b0-0" },
  { "ludo-teams", "no-fourth-try", "///", "2 pass 5 pass 3 pass 6", "b1-14" },
  { "ludo-teams", "finished-seat-is-skipped", "1/58 59 60 61//", "1 1-2 6", "b2-28" },
  { "ludo-chain", "pull-or-step-back", "10/39 42", "3", "10-7 chain:11" },
  { "ludo-chain", "pull-captures-twice", "10 11/41 42", "3 chain:11", THROW, "13 14/" },
  { "ludo-chain", "carried-past-the-house", "25/54", "4 chain:26", THROW, "29/2" },
  { "ludo-chain", "never-behind-the-start", "2/31", "3", "chain:3" },
  { "ludo-chain", "stepping-back-is-optional", "10 11/41 41", "3", "10-7 11-8 pass" },
  { "ludo-jump", "capture-or-hop", "10/40 42", "2", "10-12 10-13" },
  { "ludo-jump", "two-pawns-on-the-way", "10/40 42", "3", "10-13 10-14 10-15" },
  { "ludo-jump", "occupied-start", "/28", "6", "b0-0 b0-1" },
  { "ludo-scattered", "four-meadows", "/", "6", "b0-0 b1-14 b2-28 b3-42" },
  { "ludo-cents", "capture-takes-the-pile", "/",
    "6 b0-0:0 6 0-6:1 6 6-12:1 6 12-18:1 6 18-24:1 4 24-28:1 6 b2-28:0 1", "28-29:2" },
  { "ludo-doubles", "apart-or-together", "4 20/", "3 4", "20-23 20-24 20-27 4-11 4-7 4-8" },
  { "ludo-doubles", "second-die", "4 20/", "3 4 4-7", "20-24 7-11" },
  { "ludo-doubles", "total-of-six-does-not-enter", "/", "2 4", "pass" },
  { "ludo-doubles", "third-double", "6 50 57/", "1 1 6-8 1 1 8-10 2 2", THROW, "10 57/" },
};

static MalletteLudo
read_position (const MalletteGame *game, const char *options, const char *text)
{
  g_auto (GStrv) seats = g_strsplit (text, "/", -1);
  MalletteSetup setup = { g_strv_length (seats) };
  MalletteLudo state;

  g_assert_true (mallette_game_set_options (game, &setup, options, NULL));
  mallette_rules_start (game->rules, &setup, &state);
  for (int seat = 0; seats[seat]; seat++) {
    g_auto (GStrv) places = g_strsplit (seats[seat], " ", -1);

    for (int i = 0; places[i]; i++)
      mallette_ludo_put (&state, seat * LUDO_PAWNS_EACH + i, strtol (places[i], NULL, 10));
  }

  return state;
}

static char *
write_position (const MalletteLudo *state)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < state->n_seats; seat++) {
    const char *separator = "";

    MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (state, seat)) {
      if (!LUDO_IN_MEADOW (state->place[pawn])) {
        g_string_append_printf (text, "%s%d", separator, state->place[pawn]);
        separator = " ";
      }
    }
    g_string_append (text, seat + 1 < state->n_seats ? "/" : "");
  }

  return g_string_free (text, FALSE);
}

static void
play (const MalletteRules *rules, MalletteLudo *state, const char *steps)
{
  g_auto (GStrv) words = g_strsplit (steps, " ", -1);
  MalletteMove move;

  for (int i = 0; words[i]; i++) {
    g_assert_true (mallette_rules_read_move (rules, state, words[i], &move));
    rules->apply (state, move);
  }
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  const MalletteRules *rules = testing_get_game (c->game)->rules;
  MalletteLudo state = read_position (testing_get_game (c->game), c->options, c->position);
  g_auto (GStrv) words = g_strsplit (c->moves, " ", -1);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  g_autofree char *after = NULL;

  play (rules, &state, c->steps);
  g_assert_cmpint (rules->list_moves (&state, moves), ==, g_strv_length (words));
  for (int i = 0; words[i]; i++)
    g_assert_true (mallette_rules_read_move (rules, &state, words[i], moves));

  after = write_position (&state);
  if (c->after)
    g_assert_cmpstr (after, ==, c->after);
}

static void
test_fewer_horses_end_the_game (void)
{
  const MalletteGame *game = testing_get_game ("ludo");
  MalletteLudo two = read_position (game, "horses=2", "61 55/"),
               one = read_position (game, "horses=1", "55/");
  MalletteLudo four = read_position (game, NULL, "61 55/");

  play (game->rules, &two, "5 55-h5");
  play (game->rules, &one, "6 55-h6");
  play (game->rules, &four, "5 55-h5");
  g_assert_true (two.over && one.over);
  g_assert_false (four.over);
}

/* With some pawns settled, a pawn in the house moves by one exact throw and never bounces. */
static void
test_every_overshoot (void)
{
  static const char *const games[] = { "ludo",           "ludo-teams", "ludo-chain",  "ludo-jump",
                                       "ludo-scattered", "ludo-cents", "ludo-doubles" };
  static const char *const settled[] = { "", " 61", " 61 60", " 61 60 59" };

  for (guint i = 0; i < G_N_ELEMENTS (games) * G_N_ELEMENTS (settled); i++) {
    const MalletteRules *rules = testing_get_game (games[i / 4])->rules;
    int last_free = LUDO_DEEPEST - (int) (i % 4);

    for (int place = LUDO_RING; place <= last_free; place++) {
      g_autofree char *position = g_strdup_printf ("%d%s///", place, settled[i % 4]);

      for (int face = 1; face <= 6; face++) {
        MalletteLudo state = read_position (testing_get_game (games[i / 4]), NULL, position);
        MalletteMove moves[MALLETTE_MAX_MOVES];
        int n_moves, reached = place;

        /* A second die of 6 is of no use in the house. */
        rules->apply (&state, face);
        if (state.n_dice == 2)
          rules->apply (&state, 6);

        n_moves = rules->list_moves (&state, moves);
        for (int m = 0; m < n_moves; m++) {
          if (moves[m] != LUDO_PASS && LUDO_PAWN (moves[m]) == 0)
            reached = LUDO_TO (moves[m]);
        }
        g_assert_cmpint (reached, ==, place + face == last_free ? last_free : place);
      }
    }
  }
}

static void
test_captured_pawn_finds_room (void)
{
  const MalletteRules *rules = testing_get_game ("ludo-scattered")->rules;
  MalletteLudo state = read_position (testing_get_game ("ludo-scattered"), NULL, "29/2");

  /* The third and fourth meadows are full, so it goes round to the first. */
  play (rules, &state, "1 29-30");
  g_assert_cmpint (state.place[LUDO_PAWNS_EACH], ==, LUDO_MEADOW (0));
}

static void
test_four_settled_pawns_win (void)
{
  const MalletteRules *rules = testing_get_game ("ludo")->rules;
  MalletteLudo state = read_position (testing_get_game ("ludo"), NULL, "52 59 60 61/61 60 58");

  play (rules, &state, "6 52-h3");
  g_assert_cmpint (rules->actor (&state), ==, MALLETTE_NOBODY);
  g_assert_cmpint (rules->score (&state, 0), ==, 4);
  g_assert_cmpint (rules->score (&state, 1), ==, 2);
}

static void
test_expert_captures (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "ludo", 2,
    .moves = "6 b0-0 6 b0-0 4 0-4 6 b2-28 6 28-34 6 34-40 6 40-46 6 46-52 6 52-2 5 2-7 3");
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 20000);

  g_assert_cmpstr (word, ==, "4-7");
}

static void
test_hints_give_the_reason (void)
{
  static const struct
  {
    const char *game, *position, *throw, *move, *reason;
  } hints[] = {
    { "ludo", "4/35", "3", "4-7", "sends an opponent back" },
    { "ludo", "4/38", "3", "4-7", "threatens" },
    { "ludo", "10/33", "6", "10-16", "gets away" },
    { "ludo", "55/", "6", "55-h6", "final square" },
    { "ludo", "55/", "2", "55-h2", "out of danger" },
    { "ludo-chain", "10/39", "3", "chain:11", "Pulling the chain" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (hints); i++) {
    const MalletteRules *rules = testing_get_game (hints[i].game)->rules;
    MalletteLudo state = read_position (testing_get_game (hints[i].game), NULL, hints[i].position);
    g_autofree char *reason = NULL;
    MalletteMove move;

    play (rules, &state, hints[i].throw);
    g_assert_true (mallette_rules_read_move (rules, &state, hints[i].move, &move));
    reason = rules->reason (&state, move);
    assert_contains (reason, hints[i].reason);
  }
}

static double
judge_odds (const char *position)
{
  const MalletteGame *game = testing_get_game ("ludo");
  MalletteLudo state = read_position (game, NULL, position);
  MalletteChoice choice;

  play (game->rules, &state, "2");
  choice = mallette_player_choose (
    &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, .max_nodes = 15000, .advises = TRUE }, game, 2,
    &state, NULL);
  g_assert_cmpint (choice.unit, ==, MALLETTE_UNIT_CHANCE);

  return choice.value;
}

static void
test_odds_follow_the_lead (void)
{
  g_assert_cmpfloat (judge_odds ("45 50 60 61/"), >, 0.9);
  g_assert_cmpfloat (judge_odds ("3 8/50 59 60 61"), <, 0.15);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/ludo/%s/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/ludo/every-overshoot", test_every_overshoot);
  g_test_add_func ("/ludo/captured-pawn-finds-room", test_captured_pawn_finds_room);
  g_test_add_func ("/ludo/four-settled-pawns-win", test_four_settled_pawns_win);
  g_test_add_func ("/ludo/hints-give-the-reason", test_hints_give_the_reason);
  g_test_add_func ("/ludo/odds-follow-the-lead", test_odds_follow_the_lead);
  g_test_add_func ("/ludo/expert-captures", test_expert_captures);

  g_test_add_func ("/ludo/fewer-horses-end-the-game", test_fewer_horses_end_the_game);

  return g_test_run ();
}
