/* The net's arithmetic: inputs, two layers of leaky rectifiers, and a logistic output. */

#include "net.h"

#include "layers.h"

#define LEAK 0.0625f

typedef float Half __attribute__ ((vector_size (sizeof (Vector) / 2), aligned (4), may_alias));
typedef guint32 Bits __attribute__ ((vector_size (sizeof (Half))));

typedef struct
{
  float wide[TABLES_N_WIDE];
  float narrow[TABLES_N_NARROW];
  float out[TABLES_N_OUTPUTS];
} Activity;

static const TablesAnchor empty_board;

/* The places whose counts differ, a bit each, found four at a time. */
static inline guint32
compare_men (const guint8 *one, const guint8 *other)
{
  guint32 changed = 0;

#pragma GCC unroll 7
  for (int place = 0; place < TABLES_N_PLACES; place += 4) {
    guint32 a, b, differ;

    memcpy (&a, one + place, sizeof a);
    memcpy (&b, other + place, sizeof b);
    /* A count has four bits, so this carries into the fifth, and the product gathers those. */
    differ = (GUINT32_FROM_LE (a ^ b) + 0x0f0f0f0f) & 0x10101010;
    changed |= differ * 0x01020408 >> 28 << place;
  }

  return changed;
}

static inline guint64
compare_features (const float *one, const float *other)
{
  Bits bit = { 1, 2, 4, 8 }, found[2] = { { 0 } };

#pragma GCC unroll 10
  for (int i = 0; i < TABLES_N_FEATURES; i += 4) {
    Bits differ = (Bits) (*(const Half *) (one + i) != *(const Half *) (other + i));

    found[i / 32] |= differ & bit << i % 32;
  }

  return (guint64) (found[1][0] | found[1][1] | found[1][2] | found[1][3]) << 32 |
         (found[0][0] | found[0][1] | found[0][2] | found[0][3]);
}

static inline void
list_inputs (TablesInputs *inputs, const TablesAnchor *anchor, const Tables *state, float *features)
{
  mallette_tables_find_features (state, features);
  inputs->count = 0;

  for (int side = 0; side < 2; side++) {
    const guint8 *old = anchor->men[side], *men = state->men[side ^ state->mover];

    MALLETTE_FOR_EACH_BIT (place, compare_men (old, men))
      add_place (inputs, (side * TABLES_N_PLACES + place) * TABLES_UNITS_PER_PLACE, old[place],
                 men[place]);
  }

  MALLETTE_FOR_EACH_BIT (i, compare_features (anchor->features, features))
    add_input (inputs, TABLES_FIRST_FEATURE + i, features[i] - anchor->features[i]);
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
feed_forward (const TablesNet *net,
              const TablesInputs *inputs,
              const float *start,
              Activity *activity)
{
  const Vector *narrow = (const Vector *) net->narrow, *out = (const Vector *) net->out;
  Vector parts[BLOCK] = { { 0 } }, sum = out[TABLES_N_NARROW];

  sum_rows (net->wide, TABLES_N_WIDE, inputs, start, activity->wide);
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
  squash (&sum, activity->out);
}

TABLES_VECTORISED static void
set_anchor (const TablesNet *net, const Tables *state, TablesAnchor *anchor)
{
  TablesInputs inputs;

  list_inputs (&inputs, &empty_board, state, anchor->features);
  sum_rows (net->wide, TABLES_N_WIDE, &inputs, net->wide[TABLES_N_INPUTS], anchor->sums);
  for (int side = 0; side < 2; side++)
    memcpy (anchor->men[side], state->men[side ^ state->mover], sizeof anchor->men[side]);
}

TABLES_VECTORISED static void
evaluate (const TablesNet *net, const TablesAnchor *anchor, const Tables *state, TablesOdds *odds)
{
  float features[TABLES_N_FEATURES];
  Activity activity;
  TablesInputs inputs;

  list_inputs (&inputs, anchor, state, features);
  feed_forward (net, &inputs, anchor->sums, &activity);
  read_outputs (activity.out, state->mover, odds);
}

static inline float
add_lanes (const Vector *vector)
{
  Half half = __builtin_shufflevector (*vector, *vector, 0, 1, 2, 3) +
              __builtin_shufflevector (*vector, *vector, 4, 5, 6, 7);

  half += __builtin_shufflevector (half, half, 2, 3, 0, 1);

  return half[0] + half[1];
}

/* Adds the slope of a layer whose units have @errors, and gives those of the units below it. */
static inline void
blame_layer (const float *weights,
             float *slopes,
             const float *units,
             int n_units,
             const float *errors,
             int n_errors,
             float *errors_below)
{
  const Vector *error = (const Vector *) errors, *row = (const Vector *) weights;
  Vector *slope = (Vector *) slopes;

  for (int i = 0; i < n_units; i++) {
    Vector blame = { 0 };

#pragma GCC unroll 2
    for (int k = 0; k < n_errors / LANES; k++) {
      blame += *row++ * error[k];
      *slope++ += units[i] * error[k];
    }
    errors_below[i] = add_lanes (&blame);
  }

  for (int i = 0; i < n_units; i++)
    errors_below[i] *= LEAK + (1 - LEAK) * (units[i] > 0);
  for (int k = 0; k < n_errors / LANES; k++)
    slope[k] += error[k];
}

TABLES_VECTORISED static void
add_slope (const TablesNet *net, const Tables *state, const TablesOdds *target, TablesNet *slope)
{
  float features[TABLES_N_FEATURES];
  Activity activity, errors;
  TablesInputs inputs;

  list_inputs (&inputs, &empty_board, state, features);
  feed_forward (net, &inputs, net->wide[TABLES_N_INPUTS], &activity);

  for (int i = 0; i < TABLES_N_OUTPUTS; i++)
    errors.out[i] = target->wins[(i / TABLES_N_DEGREES) ^ state->mover][i % TABLES_N_DEGREES] -
                    activity.out[i];
  blame_layer ((const float *) net->out, (float *) slope->out, activity.narrow, TABLES_N_NARROW,
               errors.out, TABLES_N_OUTPUTS, errors.narrow);
  blame_layer ((const float *) net->narrow, (float *) slope->narrow, activity.wide, TABLES_N_WIDE,
               errors.narrow, TABLES_N_NARROW, errors.wide);

  add_input (&inputs, TABLES_N_INPUTS, 1);
  for (gsize i = 0; i < inputs.count; i++) {
    Vector *row = (Vector *) slope->wide[inputs.rows[i]];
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
mallette_tables_add_slope (const TablesNet *net,
                           const Tables *state,
                           const TablesOdds *target,
                           TablesNet *slope)
{
  add_slope (net, state, target, slope);
}
