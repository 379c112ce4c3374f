/* The critic's inputs and arithmetic. */

#include "critic.h"

#include "layers.h"

/* The rows of one side. */
enum {
  PLACES = 0,
  MEN_OFF = PLACES + TABLES_BAR * TABLES_UNITS_PER_PLACE,
  SHOTS_AT = MEN_OFF + TABLES_N_MEN,
  DETAILS = SHOTS_AT + TABLES_N_POINTS,
  N_SIDE_ROWS = DETAILS + TABLES_N_DETAILS,
};

enum {
  FIRST_SIDE = 1,
  FEATURES = FIRST_SIDE + 2 * N_SIDE_ROWS
};

/* The last of the features is padding. */
G_STATIC_ASSERT (FEATURES + TABLES_N_FEATURES - 1 == TABLES_CRITIC_INPUTS);

/* Leaves out the amounts that are 0, without a branch. */
static inline void
add_amounts (TablesInputs *inputs, int row, const float *amounts, int n_amounts)
{
  gsize count = inputs->count;

  for (int i = 0; i < n_amounts; i++) {
    inputs->rows[count] = row + i;
    inputs->amounts[count] = amounts[i];
    count += amounts[i] != 0;
  }
  inputs->count = count;
}

/* The first unit of each layer is left to the caller. */
static inline void
list_inputs (const Tables *state, TablesInputs *inputs)
{
  float features[TABLES_N_FEATURES];

  mallette_tables_find_features (state, features);
  add_amounts (inputs, FEATURES, features, TABLES_CRITIC_INPUTS - FEATURES);

  for (int side = 0; side < 2; side++) {
    int seat = side ^ state->mover, row = FIRST_SIDE + side * N_SIDE_ROWS;
    TablesDetails details;

    MALLETTE_FOR_EACH_BIT (place, state->held[seat] & ~1u)
      add_place (inputs, row + PLACES + (place - 1) * TABLES_UNITS_PER_PLACE, 0,
                 state->men[seat][place]);
    if (state->men[seat][TABLES_OFF])
      add_input (inputs, row + MEN_OFF + state->men[seat][TABLES_OFF] - 1, 1);

    if (mallette_tables_is_race (state))
      continue;

    mallette_tables_find_details (state, seat, &details);
    add_amounts (inputs, row + DETAILS, details.amounts, TABLES_N_DETAILS);
    MALLETTE_FOR_EACH_BIT (point, state->blots[seat])
      add_amounts (inputs, row + SHOTS_AT + point - 1, &details.shots[point], 1);
  }
}

/* Replaces @inputs with the units of @layer that are open. */
static inline void
feed_layer (const void *layer, int n_units, TablesInputs *inputs)
{
  float sums[2 * TABLES_CRITIC_FIRST];

  sum_rows (layer, 2 * (gsize) n_units, inputs, layer, sums);
  for (int i = 0; i < n_units; i++)
    sums[i] = MAX (sums[i], 0) * sums[n_units + i];

  inputs->count = 0;
  add_amounts (inputs, 1, sums + 1, n_units - 1);
}

TABLES_VECTORISED static void
criticise (const TablesCritic *critic, const Tables *state, TablesOdds *odds)
{
  Vector sum = *(const Vector *) critic->out[0];
  float outputs[TABLES_N_OUTPUTS];
  TablesInputs inputs;

  inputs.count = 0;
  list_inputs (state, &inputs);
  feed_layer (critic->first, TABLES_CRITIC_FIRST, &inputs);
  feed_layer (critic->second, TABLES_CRITIC_SECOND, &inputs);
  feed_layer (critic->third, TABLES_CRITIC_THIRD, &inputs);

  for (gsize i = 0; i < inputs.count; i++)
    sum += inputs.amounts[i] * *(const Vector *) critic->out[inputs.rows[i]];
  squash (&sum, outputs);

  /* No win has a fourth degree, and a seat with a man off is safe from the second. */
  for (int side = 0; side < 2; side++) {
    int n_degrees = state->men[!side ^ state->mover][TABLES_OFF] ? 1 : TABLES_N_DEGREES - 1;

    outputs[side * TABLES_N_DEGREES + n_degrees] = 0;
  }
  read_outputs (outputs, state->mover, odds);
}

void
mallette_tables_list_critic_inputs (const Tables *state, TablesInputs *inputs)
{
  inputs->count = 0;
  add_input (inputs, 0, 1);
  list_inputs (state, inputs);
}

void
mallette_tables_criticise (const TablesCritic *critic, const Tables *state, TablesOdds *odds)
{
  criticise (critic, state, odds);
}
