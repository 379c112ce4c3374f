/* The critic learns a batch of lessons: the slope of their cross-entropy, by back-propagation. */

#include <math.h>

#include "critic-trainer.h"
#include "tables/common/player/layers.h"

#define CHUNK 256 /* lessons whose sums the cache holds */
#define CHUNKS_PER_BATCH 16
#define SIEVE_LESSONS 64 /* of each chunk */
#define SIEVE_RATE 0.15f /* of the critic's */
#define SIEVE_DECAY 0.004f
#define WARM_UP 50 /* steps */

/* Errors weigh as they do in an equity, more or less. The other outputs are never read. */
static const float importance[TABLES_N_OUTPUTS] = { 2, 1, 1, 0, 0, 1, 1, 0 };

/* What a chunk does to each layer. Sums give way to their errors on the way back. */
static struct
{
  _Alignas(sizeof (Lanes)) float sums[N_LAYERS][CHUNK * MATRIX_LONGEST];
  float units[N_LAYERS][CHUNK * MATRIX_LONGEST / 2]; /* that it is given */
  float blames[CHUNK * MATRIX_LONGEST / 2];
  float transposed[N_LAYERS][MOST_CELLS];
  TablesCritic slope;
  /* For each input, the lessons that have it. */
  struct
  {
    gsize count;
    int lessons[CHUNK];
    float amounts[CHUNK];
  } uses[TABLES_CRITIC_INPUTS];
} work;

static Matrix
get_layer (TablesCritic *critic, int index)
{
#define LAYER(name)                                                                                \
  {                                                                                                \
    (float *) critic->name, G_N_ELEMENTS (critic->name), G_N_ELEMENTS (critic->name[0])            \
  }
  const Matrix layers[N_LAYERS] = { LAYER (first), LAYER (second), LAYER (third), LAYER (out) };
#undef LAYER

  return layers[index];
}

static Matrix
get_sums (int index)
{
  return (Matrix){ work.sums[index], CHUNK, get_layer (&work.slope, index).width };
}

static Matrix
get_units (int index)
{
  return (Matrix){ work.units[index], CHUNK, get_layer (&work.slope, index).height };
}

void
fit_scatter (Fit *self, MalletteRandom *random)
{
  static const double deviations[N_LAYERS] = { 0.06, 0.08, 0.1, 0.02 };

  for (int i = 0; i < N_LAYERS; i++) {
    Matrix layer = get_layer (&self->critic, i);

    for (gsize k = 0; k < layer.height * layer.width; k++)
      layer.cells[k] = (float) (deviations[i] * mallette_random_bell (random));
    /* Signals start near 1, as if the units were plain rectifiers. */
    for (gsize k = layer.width / 2; k < layer.width && i < N_LAYERS - 1; k++)
      layer.cells[k] = 1;
  }
}

MATRIX_VECTORISED static void
open_gates (const float *restrict sums, float *restrict units, gsize n_vectors)
{
  gsize count = n_vectors * MATRIX_LANES;

  for (gsize i = 0; i < count; i++)
    units[i] = MAX (sums[i], 0) * sums[count + i];
  units[0] = 1;
}

MATRIX_VECTORISED static void
blame_gates (float *restrict gates,
             float *restrict signals,
             const float *restrict blames,
             gsize n_vectors)
{
  for (gsize i = 0; i < n_vectors * MATRIX_LANES; i++) {
    float gate = gates[i], blame = blames[i] * (gate > 0 ? 1.0f : 0.0f);

    gates[i] = blame * signals[i];
    signals[i] = blame * gate;
  }
  gates[0] = signals[0] = 0;
}

static void
feed_first_layer (TablesCritic *critic, const Tables *state, int lesson)
{
  Matrix layer = get_layer (critic, 0);
  float *sums = matrix_row (get_sums (0), lesson);
  TablesInputs inputs;

  mallette_tables_list_critic_inputs (state, &inputs);
  memset (sums, 0, layer.width * sizeof *sums);
  matrix_add_rows (layer, inputs.rows, inputs.amounts, inputs.count, sums);

  for (gsize i = 0; i < inputs.count; i++) {
    gsize use = work.uses[inputs.rows[i]].count++;

    work.uses[inputs.rows[i]].lessons[use] = lesson;
    work.uses[inputs.rows[i]].amounts[use] = inputs.amounts[i];
  }
}

static void
feed_other_layers (TablesCritic *critic)
{
  for (int i = 1; i < N_LAYERS; i++) {
    Matrix below = get_sums (i - 1), units = get_units (i);

    for (int k = 0; k < CHUNK; k++)
      open_gates (matrix_row (below, k), matrix_row (units, k), units.width / MATRIX_LANES);
    matrix_multiply (get_sums (i), units, get_layer (critic, i));
  }
}

/* Replaces the last @sums with their errors, and returns the error in equity. */
static float
blame_outputs (float *sums, const Lesson *lesson)
{
  float chances[TABLES_N_OUTPUTS], in_equity = 0;

  squash ((const Vector *) sums, chances);
  memset (sums, 0, TABLES_CRITIC_OUTPUTS * sizeof *sums);
  for (int i = 0; i < TABLES_N_OUTPUTS; i++) {
    int side = i / TABLES_N_DEGREES, degree = i % TABLES_N_DEGREES;

    if (degree == 0 || !lesson->men[!side][TABLES_OFF])
      sums[i] = importance[i] * (lesson->target.wins[side][degree] - chances[i]);
    in_equity += side ? -sums[i] : sums[i];
  }

  return in_equity;
}

static void
blame_layers (void)
{
  for (int i = N_LAYERS - 1; i > 0; i--) {
    Matrix errors = get_sums (i), below = get_sums (i - 1), units = get_units (i);
    Matrix blames = { work.blames, CHUNK, units.width };

    matrix_add_crossed (get_layer (&work.slope, i), units, errors);
    matrix_multiply (blames, errors, (Matrix){ work.transposed[i], errors.width, units.width });
    for (int k = 0; k < CHUNK; k++)
      blame_gates (matrix_row (below, k), matrix_row (below, k) + units.width,
                   matrix_row (blames, k), units.width / MATRIX_LANES);
  }

  for (int i = 0; i < TABLES_CRITIC_INPUTS; i++) {
    matrix_add_rows (get_sums (0), work.uses[i].lessons, work.uses[i].amounts, work.uses[i].count,
                     work.slope.first[i]);
    work.uses[i].count = 0;
  }
}

static double
learn_chunk (Fit *self, const Tables *start, const Lesson *lessons, float rate)
{
  Tables states[CHUNK];
  double squares = 0;

  for (int i = 0; i < CHUNK; i++) {
    states[i] = *start;
    lesson_set_out (&lessons[i], &states[i]);
    feed_first_layer (&self->critic, &states[i], i);
  }
  feed_other_layers (&self->critic);

  for (int i = 0; i < CHUNK; i++) {
    double error = blame_outputs (matrix_row (get_sums (N_LAYERS - 1), i), &lessons[i]);

    squares += error * error;
  }
  blame_layers ();

  for (int i = 0; i < SIEVE_LESSONS; i++)
    pupil_learn (&self->pupil, &self->critic.sieve, &states[i], &lessons[i].target,
                 SIEVE_RATE * rate, SIEVE_DECAY);

  return squares / CHUNK;
}

double
fit_step (Fit *self,
          const Tables *start,
          const Lesson *lessons,
          int n_lessons,
          float rate,
          float decay,
          MalletteRandom *random)
{
  double squares = 0;

  rate *= MIN (1, (float) self->n_steps / WARM_UP);
  memset (&work.slope, 0, sizeof work.slope);
  for (int i = 1; i < N_LAYERS; i++)
    matrix_transpose (get_layer (&self->critic, i), work.transposed[i]);

  for (int i = 0; i < CHUNKS_PER_BATCH; i++) {
    Lesson chunk[CHUNK];

    for (int k = 0; k < CHUNK; k++)
      chunk[k] = lessons[mallette_random_below (random, n_lessons)];
    squares += learn_chunk (self, start, chunk, rate);
  }

  for (int i = 0; i < N_LAYERS; i++)
    soap_climb (&self->layers[i], get_layer (&self->critic, i), get_layer (&work.slope, i),
                self->n_steps, rate, decay);
  self->n_steps++;

  return squares / CHUNKS_PER_BATCH;
}
