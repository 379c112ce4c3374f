/* The net's arithmetic: inputs, two layers of leaky rectifiers, and a logistic output. */

#include "net.h"

#define LEAK 0.0625f
#define LANES 8
#define BLOCK 8 /* vectors summed at once, which is what the registers hold */

typedef float Vector __attribute__ ((vector_size (LANES * sizeof (float)), aligned (4), may_alias));

/* The inputs that are not zero, or that have changed. */
typedef struct
{
  int count;
  int rows[TABLES_N_INPUTS + 1];
  float amounts[TABLES_N_INPUTS + 1];
} Inputs;

typedef struct
{
  float wide[TABLES_N_WIDE];
  float narrow[TABLES_N_NARROW];
  float out[TABLES_N_OUTPUTS];
} Activity;

static const TablesAnchor empty_board;

static inline void
add_input (Inputs *inputs, int row, float amount)
{
  inputs->rows[inputs->count] = row;
  inputs->amounts[inputs->count] = amount;
  inputs->count += amount != 0;
}

/* A place has a unit for each of its first four men, and one for all the others. */
static inline void
add_men (Inputs *inputs, const TablesAnchor *anchor, const Tables *state)
{
  const int last = TABLES_UNITS_PER_PLACE - 1;

  for (int side = 0; side < 2; side++) {
    const guint8 *old = anchor->men[side], *men = state->men[side ^ state->mover];
    guint32 changed = 0;

    for (int place = 0; place < TABLES_N_PLACES; place++)
      changed |= (guint32) (old[place] != men[place]) << place;

    MALLETTE_FOR_EACH_BIT (place, changed) {
      int row = (side * TABLES_N_PLACES + place) * TABLES_UNITS_PER_PLACE;
      int low = MIN (old[place], men[place]), high = MAX (old[place], men[place]);
      float sign = men[place] > old[place] ? 1 : -1;

      for (int unit = low; unit < MIN (high, last); unit++)
        add_input (inputs, row + unit, sign);
      add_input (inputs, row + last, sign * (MAX (high, last) - MAX (low, last)) / 4);
    }
  }
}

static inline void
list_inputs (Inputs *inputs, const TablesAnchor *anchor, const Tables *state)
{
  float features[TABLES_N_FEATURES];

  inputs->count = 0;
  add_men (inputs, anchor, state);
  mallette_tables_find_features (state, features);
  for (int i = 0; i < TABLES_N_FEATURES; i++)
    add_input (inputs, TABLES_FIRST_FEATURE + i, features[i]);
}

static inline void
sum_rows (const TablesNet *net, const Inputs *inputs, const float *start, float *sums)
{
  for (int first = 0; first < TABLES_N_WIDE; first += BLOCK * LANES) {
    Vector block[BLOCK];

#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      block[k] = ((const Vector *) (start + first))[k];

    for (int i = 0; i < inputs->count; i++) {
      const Vector *row = (const Vector *) (net->wide[inputs->rows[i]] + first);

#pragma GCC unroll 8
      for (int k = 0; k < BLOCK; k++)
        block[k] += inputs->amounts[i] * row[k];
    }

#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      ((Vector *) (sums + first))[k] = block[k];
  }
}

static inline void
rectify (float *units, int count)
{
  for (int i = 0; i < count; i++) {
    float leaked = LEAK * units[i];

    units[i] = units[i] > leaked ? units[i] : leaked;
  }
}

static inline void
feed_forward (const TablesNet *net, const Inputs *inputs, const float *start, Activity *activity)
{
  const Vector *narrow = (const Vector *) net->narrow, *out = (const Vector *) net->out;
  Vector parts[BLOCK] = { { 0 } }, sum = out[TABLES_N_NARROW];

  sum_rows (net, inputs, start, activity->wide);
  rectify (activity->wide, TABLES_N_WIDE);

  /* Four rows at a time, each into sums of its own, so that no addition waits for another. */
  for (int i = 0; i < TABLES_N_WIDE; i += BLOCK / 2) {
#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      parts[k] += activity->wide[i + k / 2] * narrow[2 * i + k];
  }
  for (int k = 0; k < 2; k++)
    ((Vector *) activity->narrow)[k] = narrow[2 * TABLES_N_WIDE + k] + parts[k] + parts[2 + k] +
                                       parts[4 + k] + parts[6 + k];
  rectify (activity->narrow, TABLES_N_NARROW);

  for (int i = 0; i < TABLES_N_NARROW; i++)
    sum += activity->narrow[i] * out[i];

  /* (1 - x / 256) ^ 256 stands for exp (-x), which C libraries round differently. */
  for (int i = 0; i < TABLES_N_OUTPUTS; i++)
    sum[i] = CLAMP (sum[i], -16, 16);
  sum = 1 - sum / 256;
  for (int i = 0; i < 8; i++)
    sum *= sum;
  *(Vector *) activity->out = 1 / (1 + sum);
}

TABLES_VECTORISED static void
set_anchor (const TablesNet *net, const Tables *state, TablesAnchor *anchor)
{
  Inputs inputs;

  inputs.count = 0;
  add_men (&inputs, &empty_board, state);
  sum_rows (net, &inputs, net->wide[TABLES_N_INPUTS], anchor->sums);
  for (int side = 0; side < 2; side++)
    memcpy (anchor->men[side], state->men[side ^ state->mover], sizeof anchor->men[side]);
}

TABLES_VECTORISED static void
evaluate (const TablesNet *net, const TablesAnchor *anchor, const Tables *state, TablesOdds *odds)
{
  Activity activity;
  Inputs inputs;

  list_inputs (&inputs, anchor, state);
  feed_forward (net, &inputs, anchor->sums, &activity);
  activity.out[TABLES_N_DEGREES] = 1 - activity.out[0];

  for (int side = 0; side < 2; side++) {
    float ceiling = 1;

    for (int i = 0; i < TABLES_N_DEGREES; i++)
      ceiling = odds->wins[side ^ state->mover][i] = MIN (activity.out[side * TABLES_N_DEGREES + i],
                                                          ceiling);
  }
}

/* Corrects a layer by @errors, and gives the errors of the units below it. */
static inline void
correct_layer (float *weights,
               const float *units,
               int n_units,
               const float *errors,
               int n_errors,
               float *errors_below)
{
  const Vector *error = (const Vector *) errors;
  Vector *row = (Vector *) weights;

  for (int i = 0; i < n_units; i++) {
    Vector blame = { 0 };

    for (int k = 0; k < n_errors / LANES; k++, row++) {
      blame += *row * error[k];
      *row += units[i] * error[k];
    }
    errors_below[i] = (units[i] > 0 ? 1 : LEAK) * (((blame[0] + blame[1]) + (blame[2] + blame[3])) +
                                                   ((blame[4] + blame[5]) + (blame[6] + blame[7])));
  }

  for (int k = 0; k < n_errors / LANES; k++)
    row[k] += error[k];
}

TABLES_VECTORISED static void
teach (TablesNet *net, const Tables *state, const TablesOdds *target, float rate)
{
  Activity activity, errors;
  Inputs inputs;

  list_inputs (&inputs, &empty_board, state);
  feed_forward (net, &inputs, net->wide[TABLES_N_INPUTS], &activity);

  for (int i = 0; i < TABLES_N_OUTPUTS; i++)
    errors.out[i] = rate *
                    (target->wins[(i / TABLES_N_DEGREES) ^ state->mover][i % TABLES_N_DEGREES] -
                     activity.out[i]);
  correct_layer ((float *) net->out, activity.narrow, TABLES_N_NARROW, errors.out, TABLES_N_OUTPUTS,
                 errors.narrow);
  correct_layer ((float *) net->narrow, activity.wide, TABLES_N_WIDE, errors.narrow,
                 TABLES_N_NARROW, errors.wide);

  add_input (&inputs, TABLES_N_INPUTS, 1);
  for (int i = 0; i < inputs.count; i++) {
    Vector *row = (Vector *) net->wide[inputs.rows[i]];
    float amount = inputs.amounts[i];

#pragma GCC unroll 16
    for (int k = 0; k < TABLES_N_WIDE / LANES; k++)
      row[k] += amount * ((const Vector *) errors.wide)[k];
  }
}

void
mallette_tables_anchor (const TablesNet *net, const Tables *state, TablesAnchor *anchor)
{
  set_anchor (net, state, anchor);
}

void
mallette_tables_evaluate (const TablesNet *net,
                          const TablesAnchor *anchor,
                          const Tables *state,
                          TablesOdds *odds)
{
  evaluate (net, anchor, state, odds);
}

void
mallette_tables_teach (TablesNet *net, const Tables *state, const TablesOdds *target, float rate)
{
  teach (net, state, target, rate);
}
