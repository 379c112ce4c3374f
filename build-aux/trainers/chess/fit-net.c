/* Fits the net by gradient descent, with Adam's steps. The units are summed from the rounded
 * weights, as the search does, which is also twice as fast. Sums are taken in a fixed order, so the
 * width of the processor's vectors changes nothing. */

#include <string.h>

#include "net-trainer.h"

#define BATCH 4096
#define DECAY 0.03f
#define WARMING_STEPS 100
#define FIRST_SPREAD 0.06
#define FIRST_BIAS 0.25f
#define OUTPUT_LIMIT                                                                               \
  (0.5f * CHESS_NET_MAX_OUTPUT / CHESS_NET_OUTPUT_ONE) /* of each of two parts                     \
                                                        */
#define INPUT_LIMIT 1.0f
#define MEASURE_STRIDE 16
#define LOOK_AHEAD 8 /* samples are fetched so long before they are needed */

#define UNITS CHESS_NET_UNITS
#define SHARED_OUTPUT CHESS_NET_STAGES
#define N_NUMBERS (sizeof (Model) / sizeof (float))
#define N_INPUT_NUMBERS (G_STRUCT_OFFSET (Model, biases) / sizeof (float))
#define LANES 16

#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define VECTORISED __attribute__ ((target_clones ("arch=x86-64-v4", "avx2", "default")))
#else
#define VECTORISED
#endif

typedef float Floats __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef guint16 Shorts __attribute__ ((vector_size (4 * LANES), aligned (2), may_alias));

typedef struct
{
  Model slopes, speeds, spreads;
  ChessNet net;
} Fit;

/* A sample on its way through the net. The side to move's half comes first. */
typedef struct
{
  _Alignas(64) float units[2][UNITS];
  guint16 inputs[2][32];
  int n_inputs;
} Pass;

void
model_start (Model *self, MalletteRandom *random)
{
  for (gsize i = 0; i < N_NUMBERS; i++)
    ((float *) self)[i] = FIRST_SPREAD * (mallette_random_unit (random) - 0.5);
  for (int i = 0; i < UNITS; i++)
    self->biases[i] = FIRST_BIAS;
}

static inline gint16
round_weight (float weight)
{
  return (gint16) (weight + copysignf (0.5f, weight));
}

VECTORISED void
model_round (const Model *self, ChessNet *net)
{
  for (int input = 0; input < CHESS_NET_INPUTS; input++) {
    int piece = input / 64, rank = CHESS_RANK (input % 64), file = CHESS_FILE (input);

    for (int i = 0; i < UNITS; i++)
      net->inputs[input][i] = round_weight (CHESS_NET_UNIT_ONE *
                                            (self->inputs[input][i] + self->ranks[piece][rank][i] +
                                             self->files[piece][file][i] + self->pieces[piece][i]));
  }
  for (int i = 0; i < UNITS; i++)
    net->biases[i] = round_weight (CHESS_NET_UNIT_ONE * self->biases[i]);

  for (int stage = 0; stage < CHESS_NET_STAGES; stage++) {
    for (int half = 0; half < 2; half++) {
      for (int i = 0; i < UNITS; i++)
        net->outputs[stage][half][i] = round_weight (
          CHESS_NET_OUTPUT_ONE *
          (self->outputs[stage][half][i] + self->outputs[SHARED_OUTPUT][half][i]));
    }
    net->tempos[stage] = round_weight (CHESS_NET_SCALE * self->tempos[stage]);
  }
}

static inline void
list_inputs (const Sample *sample, Pass *pass)
{
  int side = sample->side, n = 0;
  int own_view = chess_net_find_view (side, sample->kings[side]);
  int other_view = chess_net_find_view (!side, sample->kings[!side]);

  MALLETTE_FOR_EACH_BIT (square, sample->occupied) {
    int piece = sample->pieces[n / 2] >> 4 * (n % 2) & 15;

    pass->inputs[0][n] = chess_net_find_input (side, own_view, piece, square);
    pass->inputs[1][n++] = chess_net_find_input (!side, other_view, piece, square);
  }
  pass->n_inputs = n;
}

/* Returns the chance that @net gives to the side to move. */
VECTORISED static float
go_forward (const ChessNet *restrict net, const Sample *sample, Pass *restrict pass)
{
  Floats totals = { 0 };
  float total = 0;

  list_inputs (sample, pass);
  for (int half = 0; half < 2; half++) {
    Shorts sums[UNITS / LANES / 2];
    _Alignas(64) gint16 units[UNITS];
    _Alignas(64) float parts[UNITS];

    for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
      sums[i] = ((const Shorts *) net->biases)[i];
    for (int n = 0; n < pass->n_inputs; n++) {
      for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
        sums[i] += ((const Shorts *) net->inputs[pass->inputs[half][n]])[i];
    }
    for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
      ((Shorts *) units)[i] = sums[i];

    for (int i = 0; i < UNITS; i++) {
      gint16 clipped = MAX (units[i], 0);
      float unit = (gint16) MIN (clipped, CHESS_NET_UNIT_ONE) * (1.0f / CHESS_NET_UNIT_ONE);

      pass->units[half][i] = unit;
      parts[i] = unit * unit * net->outputs[sample->stage][half][i];
    }
    for (int i = 0; i < UNITS / LANES; i++)
      totals += ((const Floats *) parts)[i];
  }
  for (int i = 0; i < LANES; i++)
    total += totals[i];

  return to_chance (net->tempos[sample->stage] + total * CHESS_NET_SCALE / CHESS_NET_OUTPUT_ONE);
}

/* @error is how the loss follows the output. */
VECTORISED static void
go_back (Fit *restrict self, int stage, const Pass *restrict pass, float error)
{
  Model *slopes = &self->slopes;

  slopes->tempos[stage] += error;
  for (int half = 0; half < 2; half++) {
    _Alignas(64) float pulls[UNITS];
    Floats held[UNITS / LANES];

    for (int i = 0; i < UNITS; i++) {
      float unit = pass->units[half][i];

      slopes->outputs[stage][half][i] += error * unit * unit;
      pulls[i] = (unit < 1 ? unit : 0) * (2 * error / CHESS_NET_OUTPUT_ONE) *
                 self->net.outputs[stage][half][i];
    }
    for (int i = 0; i < UNITS / LANES; i++)
      held[i] = ((const Floats *) pulls)[i];
    for (int n = 0; n < pass->n_inputs; n++) {
      Floats *row = (Floats *) slopes->inputs[pass->inputs[half][n]];

      for (int i = 0; i < UNITS / LANES; i++)
        row[i] += held[i];
    }
  }
}

/* The slope of a shared weight is the sum of those of the weights that share it. */
VECTORISED static void
share_slopes (Model *slopes)
{
  for (int input = 0; input < CHESS_NET_INPUTS; input++) {
    int piece = input / 64, rank = CHESS_RANK (input % 64), file = CHESS_FILE (input);

    for (int i = 0; i < UNITS; i++) {
      slopes->ranks[piece][rank][i] += slopes->inputs[input][i];
      slopes->files[piece][file][i] += slopes->inputs[input][i];
      slopes->pieces[piece][i] += slopes->inputs[input][i];
    }
  }

  /* A side always has one king. */
  memcpy (slopes->biases, slopes->pieces[CHESS_PIECE (0, CHESS_KING - CHESS_PAWN)],
          sizeof slopes->biases);
  for (int stage = 0; stage < CHESS_NET_STAGES; stage++) {
    for (int half = 0; half < 2; half++) {
      for (int i = 0; i < UNITS; i++)
        slopes->outputs[SHARED_OUTPUT][half][i] += slopes->outputs[stage][half][i];
    }
  }
}

/* The weights shrink a little at each step, so that only what many games agree on remains. */
VECTORISED static void
take_step (Fit *self, Model *model, float rate, float freshness)
{
  float *restrict weights = (float *) model, *restrict slopes = (float *) &self->slopes;
  float *restrict speeds = (float *) &self->speeds, *restrict spreads = (float *) &self->spreads;

  for (int i = 0; i < (int) N_NUMBERS; i++) {
    /* The constant keeps an idle weight's figures from becoming denormal, which is slow. */
    float slope = slopes[i] + 1e-12f,
          limit = i < (int) N_INPUT_NUMBERS ? INPUT_LIMIT : OUTPUT_LIMIT;
    float weight;

    speeds[i] += 0.1f * (slope - speeds[i]);
    spreads[i] += freshness * (slope * slope - spreads[i]);
    weight = weights[i] - rate * (speeds[i] / (sqrtf (spreads[i]) + 1e-3f) + DECAY * weights[i]);
    weight = MAX (weight, -limit);
    weights[i] = MIN (weight, limit);
    slopes[i] = 0;
  }
}

static void
learn_batch (Fit *self, const Samples *samples, const Schedule *schedule, MalletteRandom *random)
{
  const Sample *batch[BATCH];

  for (int i = 0; i < BATCH; i++) {
    const GArray *source = i < (int) (BATCH * schedule->tutored) ? samples->tutored
                                                                 : samples->played;
    guint first = source->len * (double) schedule->outdated;

    batch[i] = &g_array_index (source, Sample,
                               first + mallette_random_below (random, source->len - first));
  }

  for (int i = 0; i < BATCH; i++) {
    const Sample *soon = batch[(i + LOOK_AHEAD) % BATCH];
    Pass pass;
    float chance, error;

    __builtin_prefetch (soon);
    __builtin_prefetch (&soon->target);
    chance = go_forward (&self->net, batch[i], &pass);
    error = chance - batch[i]->target;
    /* Halfway between the cross-entropy, which keeps large leads in order, and the squared error,
     * which cares most for the close positions that decide games. */
    go_back (self, batch[i]->stage, &pass, error * sqrtf (4 * chance * (1 - chance) + 0.01f));
  }
}

void
model_fit (Model *self, const Samples *samples, const Schedule *schedule, MalletteRandom *random)
{
  Fit *fit = g_aligned_alloc0 (1, sizeof (Fit), sizeof (Floats));

  for (int step = 1; step <= schedule->n_steps; step++) {
    float share = MIN ((float) step / WARMING_STEPS, 1.005f - (float) step / schedule->n_steps);

    model_round (self, &fit->net);
    learn_batch (fit, samples, schedule, random);
    share_slopes (&fit->slopes);
    take_step (fit, self, schedule->rate * share, MAX (0.002f, 1.0f / step));
  }
  g_aligned_free (fit);
}

double
model_measure (const Model *self, const GArray *samples, guint first)
{
  g_autofree ChessNet *net = g_new (ChessNet, 1);
  double squares = 0;
  guint n = 0;

  model_round (self, net);
  for (guint i = first; i < samples->len; i += MEASURE_STRIDE, n++) {
    const Sample *sample = &g_array_index (samples, Sample, i);
    Pass pass;

    squares += pow (go_forward (net, sample, &pass) - sample->target, 2);
  }

  return squares / MAX (n, 1);
}
