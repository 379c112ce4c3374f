#include "mallette-throws.h"

#include <math.h>

#include "mallette-line.h"

gboolean
mallette_rules_throws_die (const MalletteRules *rules, gconstpointer state)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  return rules->die_face && rules->actor (state) == MALLETTE_CHANCE &&
         rules->list_moves (state, moves) == 6 && rules->die_face (state, moves[0]);
}

guint
mallette_match_count_throws (MalletteMatch *match, int viewer, MalletteThrows *throws)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteState state;
  guint total = 0;

  *throws = (MalletteThrows){ 0 };
  mallette_match_copy_state_at (match, 0, &state);

  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);
    int owner = mallette_node_get_owner (mallette_match_get_node_at (match, i + 1));
    /* A game may be conceded where a die was due. */
    int face = mallette_rules_throws_die (rules, &state) ? rules->die_face (&state, step.move) : 0;

    if (face >= 1 && face <= 6 &&
        mallette_rules_observe_move (rules, &state, step.move, viewer) == step.move) {
      throws->counts[owner >= 0 ? owner : MALLETTE_MAX_SEATS][face - 1]++;
      total++;
    }
    rules->apply (&state, step.move);
  }

  return total;
}

double
mallette_throws_get_likelihood (const guint counts[6])
{
  double expected = 0, x = 0;

  for (int face = 0; face < 6; face++)
    expected += counts[face] / 6.0;
  for (int face = 0; face < 6 && expected > 0; face++)
    x += pow (counts[face] - expected, 2) / expected;

  /* The upper tail of the chi-squared law, which has a closed form at five degrees of freedom. */
  return erfc (sqrt (x / 2)) + sqrt (2 * x / G_PI) * exp (-x / 2) * (1 + x / 3);
}
