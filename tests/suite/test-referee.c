/* Every game on the referee, with people round one screen who press anything. */

#include "referee/mallette-referee.h"
#include "testing.h"

#define N_DEEDS 400

typedef struct
{
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *place;
  int lifter; /* the seat that may see its hand */
  int mover;
} Table;

static gboolean
has_hands (const MalletteGame *game)
{
  return game->rules->observe && !(game->flags & MALLETTE_GAME_OPEN_HANDS);
}

static void
sight_cb (Table *table, const MalletteSight *sight)
{
  const MalletteRules *rules = sight->game->rules;
  MalletteState seen;

  if (sight->viewer != table->lifter)
    table->lifter = MALLETTE_NOBODY;
  if (has_hands (sight->game))
    g_assert_cmpint (sight->viewer, ==, table->lifter);
  if (sight->phase == MALLETTE_PHASE_CURTAIN)
    g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);

  mallette_rules_observe (rules, mallette_match_get_state (table->match), sight->viewer, &seen);
  g_assert_cmpmem (&sight->state, rules->state_size, &seen, rules->state_size);

  if (sight->change == MALLETTE_CHANGE_STEP && rules->deal && has_hands (sight->game)) {
    MalletteState before;

    mallette_match_copy_state_at (table->match, sight->n_steps - 1, &before);
    if (rules->deal (&before) != rules->deal (&seen))
      g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);
  }

  /* The seat that was named while its step came is the one named while it is shown. */
  if (sight->change == MALLETTE_CHANGE_STEP && table->mover >= 0)
    g_assert_cmpint (sight->active, ==, table->mover);
  table->mover = sight->change == MALLETTE_CHANGE_STEP ? MALLETTE_NOBODY : sight->active;
}

static void
answer (Table *table, MalletteRandom *random)
{
  const MalletteSight *sight = mallette_place_get_sight (table->place);

  if (sight->phase == MALLETTE_PHASE_CURTAIN) {
    table->lifter = sight->active;
    g_assert_true (mallette_place_lift_curtain (table->place));
  } else if (sight->n_moves > 0) {
    MalletteMove move = sight->moves[mallette_random_below (random, sight->n_moves)];

    g_assert_true (mallette_place_play (table->place, &move, 1));
  } else if (mallette_sight_asks (sight)) {
    g_assert_true (mallette_place_go_on (table->place));
  }

  mallette_referee_run (table->referee);
  g_assert_true (mallette_sight_asks (sight) || sight->phase == MALLETTE_PHASE_OVER);
}

static void
do_something (Table *table, MalletteRandom *random)
{
  int person = mallette_place_get_person (table->place);
  int deed = mallette_random_below (random, 100);

  if (deed < 3 && mallette_referee_can_undo (table->referee)) {
    mallette_referee_undo (table->referee);
  } else if (deed == 3) {
    mallette_referee_seek (
      table->referee, mallette_random_below (random, mallette_match_get_length (table->match) + 1));
  } else if (deed == 4 && mallette_referee_can_leave (table->referee, person)) {
    table->mover = MALLETTE_NOBODY;
    mallette_referee_resign (table->referee, person);
    if (mallette_referee_can_undo (table->referee))
      mallette_referee_undo (table->referee);
  } else {
    answer (table, random);
  }
}

static void
test_one_screen (const MalletteGame *game)
{
  int n_seats = g_bit_nth_lsf (game->seats, 1);
  g_autoptr (MalletteMatch) match = testing_match (game->id, MAX (n_seats, 0));
  g_autoptr (MalletteMatch) loaded = NULL;
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MalletteReferee) referee = mallette_referee_new_by_hand (match, random);
  Table table = { match, referee, mallette_referee_add_place (referee, MALLETTE_ALL_SEATS),
                  MALLETTE_NOBODY, .mover = MALLETTE_NOBODY };
  g_autofree char *text = NULL, *again = NULL;

  mallette_match_get_facts (match)->seed = 1;
  g_signal_connect_swapped (table.place, "sight", G_CALLBACK (sight_cb), &table);
  mallette_referee_set_manners (referee, &(MalletteManners){ .max_nodes = 40 });
  mallette_referee_start (referee);
  for (int i = 0; i < N_DEEDS; i++)
    do_something (&table, &random);

  /* Whatever tree that has made comes back from a save. */
  text = mallette_save_to_text (match);
  loaded = mallette_save_from_text (testing_get_registry (), text, NULL);
  g_assert_nonnull (loaded);
  again = mallette_save_to_text (loaded);
  g_assert_cmpstr (again, ==, text);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("one-screen", test_one_screen);

  return g_test_run ();
}
