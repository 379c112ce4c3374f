#include "common/tracks/race.h"
#include "testing.h"

typedef struct
{
  const char *game;
  const char *name;
  int from, rival, face; /* the squares of two seats, and the throw of the first */
  int to;
  int next;   /* the seat that throws next */
  int misses; /* turns that the first seat has to miss */
} Case;

static const Case cases[] = {
  { "goose", "goose-doubles-the-throw", 41, 0, 4, 49, 1 },
  { "goose", "geese-follow-each-other", 1, 0, 4, 13, 1 },
  { "goose", "leapfrog-needs-a-pawn-ahead", 0, 3, 3, 3, 1 },
  { "goose", "leapfrog-square-acts", 0, 52, 3, 52, 1, 2 },
  { "goose", "leapfrog-onto-a-goose", 0, 9, 3, 12, 1 },
  { "goose", "bridge-gives-no-throw", 0, 0, 6, 12, 1 },
  { "goose", "cage-ignores-the-goose", 9, 0, 6, 9, 1 },
  { "goose", "dice-after-a-six", 20, 0, 6, 26, 0 },
  { "goose", "dice-after-a-four", 22, 0, 4, 26, 1 },
  { "goose", "well-holds", 31, 0, 5, 31, 1 },
  { "goose", "six-leaves-the-well", 31, 0, 6, 37, 1 },
  { "goose", "cemetery", 57, 0, 1, 1, 1 },
  { "goose", "no-exact-finish", 61, 0, 5, 63, MALLETTE_NOBODY },
  { "ladders", "exact-finish", 97, 0, 2, 99, MALLETTE_NOBODY },
  { "ladders", "bounce", 97, 0, 6, 95, 1 },
  { "ladders", "bounce-onto-a-ladder", 96, 0, 6, 77, 1 },
  { "ladders", "ice-cream", 0, 0, 3, 3, 1, 1 },
  { "horse-race", "refusal", 6, 0, 4, 7, 1 },
  { "horse-race", "leap", 19, 0, 1, 23, 1 },
  { "horse-race", "ditch", 28, 0, 2, 30, 0 },
  { "horse-race", "fall", 37, 0, 3, 40, 1, 1 },
  { "horse-race", "sprint", 45, 0, 5, 55, 1 },
  { "horse-race", "no-exact-finish", 58, 0, 6, 60, MALLETTE_NOBODY },
};

static MalletteRace
throw_from (const MalletteRules *rules, int from, int rival, int face)
{
  MalletteRace race;

  mallette_rules_start (rules, &(MalletteSetup){ 2 }, &race);
  race.square[0] = from;
  race.square[1] = rival;
  rules->apply (&race, face);

  return race;
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  const MalletteRules *rules = testing_get_game (c->game)->rules;
  MalletteRace race = throw_from (rules, c->from, c->rival, c->face);

  g_assert_cmpint (race.square[0], ==, c->to);
  g_assert_cmpint (rules->actor (&race) == MALLETTE_NOBODY ? MALLETTE_NOBODY : race.mover, ==,
                   c->next);
  g_assert_cmpint (race.misses[0], ==, c->misses);
}

static void
test_every_overshoot (void)
{
  for (int left = 1; left < 6; left++) {
    for (int face = left + 1; face <= 6; face++) {
      int back = 99 - (face - left);

      g_assert_cmpint (
        throw_from (testing_get_game ("ladders")->rules, 99 - left, 0, face).square[0], ==,
        back == 96 ? 77 : back);
      g_assert_cmpint (throw_from (testing_get_game ("goose")->rules, 63 - left, 0, face).square[0],
                       ==, 63);
      g_assert_cmpint (
        throw_from (testing_get_game ("horse-race")->rules, 60 - left, 0, face).square[0], ==, 60);
    }
  }
}

static void
test_everybody_misses_a_turn (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("ladders", 2, .moves = "3 3 1");

  g_assert_cmpint (testing_score (match, 0), ==, 4);
  g_assert_cmpint (testing_score (match, 1), ==, 3);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/race/%s/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/race/every-overshoot", test_every_overshoot);
  g_test_add_func ("/race/everybody-misses-a-turn", test_everybody_misses_a_turn);

  return g_test_run ();
}
