/* Every game with a family round one screen: lost turns and open hands. */

#include "kit/stage/mallette-stage.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define N_DEEDS 300
#define N_PICTURES 3

typedef struct
{
  MalletteMatch *match;
  MallettePlace *place;
  GHashTable *prompts; /* whether each came with a lost turn */
  int n_pictures;
} Table;

/* A lost turn has words of its own, and not those that ask for a move. */
static void
check_prompt (Table *table, const MalletteSight *sight)
{
  g_autoptr (MalletteStage) stage = mallette_stage_new (sight);
  const char *prompt;
  gpointer was_lost;

  mallette_stage_offer (stage, sight);
  prompt = stage->picture->prompt;
  g_assert_true (prompt || !sight->must_pass);
  if (!prompt)
    return;

  if (!g_hash_table_lookup_extended (table->prompts, prompt, NULL, &was_lost))
    g_hash_table_insert (table->prompts, g_strdup (prompt), GINT_TO_POINTER (sight->must_pass));
  else if (GPOINTER_TO_INT (was_lost) != sight->must_pass)
    g_error ("A lost turn is not explained by: %s", prompt);
}

/* Open hands hold every bit that one of the people sees, and no other. */
static void
check_open_hands (Table *table, const MalletteSight *sight)
{
  const MalletteRules *rules = sight->game->rules;
  gconstpointer state = mallette_match_get_state (table->match);
  MalletteState common, own, explained = { 0 };

  g_assert_cmpint (sight->phase, !=, MALLETTE_PHASE_CURTAIN);
  mallette_rules_observe (rules, state, MALLETTE_NOBODY, &common);
  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_people (table->match)) {
    mallette_rules_observe (rules, state, seat, &own);
    for (gsize i = 0; i < rules->state_size; i++)
      explained.bytes[i] |= own.bytes[i] ^ common.bytes[i];
  }
  for (gsize i = 0; i < rules->state_size; i++)
    g_assert_cmpint (sight->state.bytes[i] ^ common.bytes[i], ==, explained.bytes[i]);

  if (sight->phase == MALLETTE_PHASE_MOVE) {
    g_autoptr (MalletteStage) stage = mallette_stage_new (sight);

    g_assert_cmpint (sight->viewer, ==, sight->active);
    mallette_stage_offer (stage, sight);
    g_assert_cmpuint (stage->picture->gestures->len, >, 0);
    if (table->n_pictures++ < N_PICTURES)
      cairo_surface_destroy (mallette_stage_render (stage, 72, 50));
  }
}

static void
sight_cb (Table *table, const MalletteSight *sight)
{
  if (sight->must_pass || (sight->phase == MALLETTE_PHASE_MOVE && sight->game->rules->is_pass))
    check_prompt (table, sight);
  if (mallette_place_has_hands (table->place))
    check_open_hands (table, sight);
}

static void
test_family_game (const MalletteGame *game)
{
  int n_seats = mallette_game_allows_seats (game, 3) ? 3 : g_bit_nth_msf (game->seats, -1);
  g_autoptr (MalletteMatch) match = testing_match (game->id, n_seats);
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MalletteReferee) referee = mallette_referee_new_by_hand (match, random);
  g_autoptr (GHashTable) prompts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Table table = { match, mallette_referee_add_place (referee, MALLETTE_ALL_SEATS), prompts };
  const MalletteSight *sight = mallette_place_get_sight (table.place);

  mallette_match_get_facts (match)->seed = 1;
  mallette_match_get_facts (match)->aid = TRUE;
  if (n_seats > 2)
    mallette_match_set_seat (match, 2, NULL, MALLETTE_LEVEL_RANDOM);
  mallette_place_set_open_hands (table.place, TRUE);
  g_signal_connect_swapped (table.place, "sight", G_CALLBACK (sight_cb), &table);
  mallette_referee_start (referee);
  mallette_referee_run (referee);

  for (int i = 0; i < N_DEEDS && !sight->over; i++) {
    MalletteMove move = sight->moves[mallette_random_below (&random, MAX (sight->n_moves, 1))];

    g_assert_true (sight->n_moves > 0 ? mallette_place_play (table.place, &move, 1)
                                      : mallette_place_go_on (table.place));
    mallette_referee_run (referee);
  }
  g_assert_false (mallette_match_get_facts (match)->assisted);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("family-game", test_family_game);

  return g_test_run ();
}
