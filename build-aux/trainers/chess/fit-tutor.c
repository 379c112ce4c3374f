/* Fits the tutor to what the terms miss, by gradient descent with Adam's steps. Sums are
 * taken in a fixed order, so every processor finds the same weights. */

#include <stdio.h>
#include <string.h>

#include "trainer.h"

#define BATCH 1024
#define FIRST_RATE 0.0015
#define DECAY 0.15
#define HELD_OUT 25  /* one stretch of games in so many tells how well the tutor generalises */
#define STRETCH 4096 /* in positions */
#define FIRST_SPREAD 0.06
#define FIRST_BIAS 0.4
/* The terms of the squares are many and each is seldom seen, so they are made to learn slowly. */
#define SQUARE_SCALE 0.5
#define CACHE_LINE 64

#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define VECTORISED
#endif

/* The shape of Tutor. Its inputs are scaled, so that all are of about the same size. */
typedef struct
{
  float inputs[CHESS_N_TERMS][2][TUTOR_UNITS];
  float biases[TUTOR_UNITS];
  float outputs[TUTOR_OUTPUTS][2][TUTOR_UNITS];
} Numbers;

#define N_NUMBERS (sizeof (Numbers) / sizeof (float))
#define N_INPUT_NUMBERS (G_STRUCT_OFFSET (Numbers, biases) / sizeof (float))

typedef struct
{
  guint first;
  guint16 n_features[2];        /* of the side to move, and then of the other */
  float factors[TUTOR_OUTPUTS]; /* what each output adds to the value */
  float value, target;
} Sample;

typedef struct
{
  Numbers weights, slopes, speeds, spreads;
  float scales[CHESS_N_TERMS];
  GArray *samples, *features;
} Fit;

static void
add_sample (Fit *self, const ChessBoard *board, const ChessWeight *weights, float target)
{
  ChessTrace trace;
  int value = mallette_chess_trace (board, weights, &trace);
  Sample sample = { .first = self->features->len, .value = value, .target = target };
  Feature features[2 * CHESS_N_TERMS];
  int n = 0;

  for (int half = 0; half < 2; half++) {
    for (int term = 0; term < CHESS_N_TERMS; term++) {
      features[n] = (Feature){ term, trace.shown[half][term] };
      sample.n_features[half] += features[n].count != 0;
      n += features[n].count != 0;
    }
  }

  tutor_find_factors (board, &trace, value, sample.factors);
  if (sample.factors[TUTOR_OPENING] + sample.factors[TUTOR_ENDING] > 0) {
    g_array_append_vals (self->features, features, n);
    g_array_append_val (self->samples, sample);
  }
}

static void
find_scales (Fit *self)
{
  double squares[CHESS_N_TERMS] = { 0 }, counts[CHESS_N_TERMS] = { 0 };

  for (guint i = 0; i < self->features->len; i++) {
    Feature feature = g_array_index (self->features, Feature, i);

    squares[feature.term] += feature.count * feature.count;
    counts[feature.term]++;
  }

  for (int term = 0; term < CHESS_N_TERMS; term++)
    self->scales[term] = term >= TERM_SQUARE && term <= TERM_RANK_LAST ? SQUARE_SCALE
                         : counts[term] > 0 ? sqrt (counts[term] / squares[term])
                                            : 0;
}

VECTORISED static void
find_units (const Fit *self, const Sample *sample, float units[restrict 2][TUTOR_UNITS])
{
  const Feature *feature = &g_array_index (self->features, Feature, sample->first);
  float sums[2][2 * TUTOR_UNITS] = { 0 };

  for (int half = 0; half < 2; half++) {
    for (int n = 0; n < sample->n_features[half]; n++, feature++) {
      const float *row = (const float *) self->weights.inputs[feature->term];
      float input = feature->count * self->scales[feature->term];

#pragma GCC unroll 8
      for (int i = 0; i < 2 * TUTOR_UNITS; i++)
        sums[half][i] += input * row[i];
    }
  }

  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < TUTOR_UNITS; i++) {
      float sum = self->weights.biases[i] + sums[half][i] + sums[!half][TUTOR_UNITS + i];

      units[half][i] = CLAMP (sum, 0, 1);
    }
  }
}

/* @pulls is how the error follows each unit: the side to move's, the other's, and the first again.
 */
VECTORISED static void
pull_inputs (Fit *self, const Sample *sample, const float *restrict pulls)
{
  const Feature *feature = &g_array_index (self->features, Feature, sample->first);

  for (int half = 0; half < 2; half++, pulls += TUTOR_UNITS) {
    for (int n = 0; n < sample->n_features[half]; n++, feature++) {
      float *row = (float *) self->slopes.inputs[feature->term];
      float input = feature->count * self->scales[feature->term];

#pragma GCC unroll 8
      for (int i = 0; i < 2 * TUTOR_UNITS; i++)
        row[i] += input * pulls[i];
    }
  }
}

/* Adds to the slopes the gradient of the cross-entropy. */
VECTORISED static void
add_slopes (Fit *self, const Sample *sample)
{
  float units[2][TUTOR_UNITS], worths[2][TUTOR_UNITS] = { 0 }, pulls[3][TUTOR_UNITS];
  float value = sample->value, error;

  find_units (self, sample, units);
  for (int half = 0; half < 2; half++) {
    for (int output = 0; output < TUTOR_OUTPUTS; output++) {
      for (int i = 0; i < TUTOR_UNITS; i++)
        worths[half][i] += sample->factors[output] * self->weights.outputs[output][half][i];
    }
    for (int i = 0; i < TUTOR_UNITS; i++)
      value += units[half][i] * units[half][i] * worths[half][i];
  }

  error = (to_chance (value) - sample->target) / VALUE_SCALE;
  for (int half = 0; half < 2; half++) {
    for (int output = 0; output < TUTOR_OUTPUTS; output++) {
      for (int i = 0; i < TUTOR_UNITS; i++)
        self->slopes.outputs[output][half][i] += error * sample->factors[output] * units[half][i] *
                                                 units[half][i];
    }
    for (int i = 0; i < TUTOR_UNITS; i++) {
      pulls[half][i] = (units[half][i] < 1 ? units[half][i] : 0) * 2 * error * worths[half][i];
      self->slopes.biases[i] += pulls[half][i];
    }
  }
  memcpy (pulls[2], pulls[0], sizeof pulls[0]);
  pull_inputs (self, sample, (const float *) pulls);
}

/* The inputs' weights shrink a little at each step, so that only what many games agree on remains.
 */
VECTORISED static void
take_step (Fit *self, float rate, float freshness)
{
  float *restrict weights = (float *) &self->weights, *restrict slopes = (float *) &self->slopes;
  float *restrict speeds = (float *) &self->speeds, *restrict spreads = (float *) &self->spreads;

  for (int i = 0; i < (int) N_NUMBERS; i++) {
    /* The constant keeps an idle weight's figures from becoming denormal, which is slow. */
    float slope = slopes[i] + 1e-12f, decay = i < (int) N_INPUT_NUMBERS ? (float) DECAY : 0, weight;

    speeds[i] += 0.1f * (slope - speeds[i]);
    spreads[i] += freshness * (slope * slope - spreads[i]);
    weight = weights[i] - rate * (speeds[i] / (sqrtf (spreads[i]) + 1e-3f) + decay * weights[i]);
    weights[i] = CLAMP (weight, -1, 1);
    slopes[i] = 0;
  }
}

static void
descend (Fit *self, int n_epochs, MalletteRandom *random)
{
  int n_steps = n_epochs * (int) (self->samples->len / BATCH);

  for (int step = 1; step <= n_steps; step++) {
    Sample batch[BATCH];

    for (int i = 0; i < BATCH; i++)
      batch[i] = g_array_index (self->samples, Sample,
                                mallette_random_below (random, self->samples->len));

    for (int i = 0; i < BATCH; i++) {
      const Sample *soon = &batch[(i + 2) % BATCH];

      for (int n = 0; n < soon->n_features[0] + soon->n_features[1];
           n += CACHE_LINE / sizeof (Feature))
        __builtin_prefetch (&g_array_index (self->features, Feature, soon->first + n));
      add_slopes (self, &batch[i]);
    }
    take_step (self, FIRST_RATE * (1.01 - (double) step / n_steps), MAX (0.001, 1.0 / step));
  }
}

static void
start (Numbers *weights, MalletteRandom *random)
{
  for (gsize i = 0; i < N_NUMBERS; i++)
    ((float *) weights)[i] = FIRST_SPREAD * (mallette_random_unit (random) - 0.5);
  for (int i = 0; i < TUTOR_UNITS; i++)
    weights->biases[i] = FIRST_BIAS;
}

static void
round_weights (const Fit *self, Tutor *tutor)
{
  gsize first_output = G_STRUCT_OFFSET (Numbers, outputs) / sizeof (float);

  for (gsize i = 0; i < N_NUMBERS; i++) {
    float one = i < first_output ? TUTOR_UNIT_ONE : TUTOR_WEIGHT_ONE;
    float scale = i < N_INPUT_NUMBERS ? self->scales[i / 2 / TUTOR_UNITS] : 1;

    ((gint16 *) tutor)[i] = lrintf (((const float *) &self->weights)[i] * scale * one);
  }
}

static gboolean
is_held_out (guint index)
{
  return index / STRETCH % HELD_OUT == HELD_OUT - 1;
}

static void
report (const Course *course,
        const GArray *positions,
        const ChessWeight *weights,
        const Tutor *tutor)
{
  double before = 0, after = 0;
  int n = 0;

  for (guint i = 0; i < positions->len; i++) {
    const Position *position = &g_array_index (positions, Position, i);
    ChessBoard board;
    int value;

    if (!is_held_out (i))
      continue;

    position_unpack (position, course, &board);
    value = mallette_chess_evaluate (&board, weights);
    before += pow (to_chance (value) - position->target, 2);
    after += pow (to_chance (tutor_evaluate (tutor, &board, weights)) - position->target, 2);
    n++;
  }

  fprintf (stderr, "  on games held out: %.5f without the tutor, %.5f with it\n", before / n,
           after / n);
}

void
fit_tutor (const Course *course,
           const GArray *positions,
           const ChessWeight *weights,
           int n_epochs,
           Tutor *tutor)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (Feature));
  MalletteRandom random = mallette_random_new (SEED, MAX_LANES);
  Fit *self = g_aligned_alloc0 (1, sizeof (Fit), CACHE_LINE);

  self->samples = samples;
  self->features = features;
  for (guint i = 0; i < positions->len; i++) {
    const Position *position = &g_array_index (positions, Position, i);
    ChessBoard board;

    position_unpack (position, course, &board);
    if (!is_held_out (i))
      add_sample (self, &board, weights, position->target);
  }

  find_scales (self);
  start (&self->weights, &random);
  descend (self, n_epochs, &random);
  round_weights (self, tutor);
  report (course, positions, weights, tutor);
  g_aligned_free (self);
}
