/* SOAP (Vyas and others, 2024): Adam, run along the main axes of a layer's slopes rather than
 * weight by weight. The inputs of a board vary together so much that this saves most of the steps.
 */

#include <math.h>

#include "critic-trainer.h"

#define MEAN_FORGETTING 0.1f
#define SQUARE_FORGETTING 0.01f
#define SPREAD_FORGETTING 0.03f
#define LEAST_SQUARE 1e-12f
#define LEAST_SPREAD 1e-4f /* of the mean one, so that no axis vanishes */
#define FIRST_STEPS 8      /* only look for the axes */
#define STEPS_PER_SPREAD 4
#define STEPS_PER_TURN 40

static _Alignas(sizeof (Lanes)) float scratch[MOST_CELLS];

static Matrix
square (float *cells, gsize side)
{
  return (Matrix){ cells, side, side };
}

/* Expresses @matrix along the axes, or brings it back. */
static void
rotate (Soap *self, Matrix matrix, gboolean back)
{
  Matrix half = { scratch, matrix.height, matrix.width };

  matrix_multiply (
    half, square (back ? self->sides[0].transposed : self->sides[0].axes, matrix.height), matrix);
  matrix_multiply (matrix, half,
                   square (back ? self->sides[1].axes : self->sides[1].transposed, matrix.width));
}

static void
note_spreads (Soap *self, Matrix slope)
{
  Matrix ways[2] = { matrix_transpose (slope, scratch), slope };

  for (int side = 0; side < 2; side++) {
    Matrix spread = square (self->sides[side].spread, ways[side].width);

    matrix_scale (spread, 1 - SPREAD_FORGETTING);
    matrix_add_crossed (spread, ways[side], ways[side]);
  }
}

/* One step of orthogonal iteration, which draws the axes to the eigenvectors of the spread. */
static void
turn_axes (Soap *self, int side, gsize size, gboolean is_first)
{
  Matrix spread = square (self->sides[side].spread, size), turned = square (scratch, size);
  Matrix axes = square (self->sides[side].axes, size);
  float mean = 0;

  for (gsize i = 0; i < size; i++) {
    mean += matrix_row (spread, i)[i] / (float) size;
    if (is_first)
      matrix_row (axes, i)[i] = 1;
  }

  matrix_multiply (turned, axes, spread);
  for (gsize i = 0; i < size * size; i++)
    axes.cells[i] = turned.cells[i] / mean + LEAST_SPREAD * axes.cells[i];
  matrix_orthonormalise (axes);
  matrix_transpose (axes, self->sides[side].transposed);
}

/* Replaces @slopes with the steps to take. @share is the newest one's in the mean squares. */
MATRIX_VECTORISED static void
run_adam (float *restrict slopes,
          float *restrict means,
          float *restrict squares,
          gsize n_vectors,
          float share)
{
  for (gsize i = 0; i < n_vectors * MATRIX_LANES; i++) {
    means[i] += MEAN_FORGETTING * (slopes[i] - means[i]);
    squares[i] += share * (slopes[i] * slopes[i] + LEAST_SQUARE - squares[i]);
    slopes[i] = means[i] / sqrtf (squares[i]);
  }
}

MATRIX_VECTORISED static void
move (Lanes *weights, const Lanes *steps, gsize n_vectors, float rate, float decay)
{
  for (gsize i = 0; i < n_vectors; i++)
    weights[i] += rate * (steps[i] - decay * weights[i]);
}

void
soap_climb (Soap *self, Matrix weights, Matrix slope, int step, float rate, float decay)
{
  Matrix means = { self->means, slope.height, slope.width };
  gsize n_vectors = slope.height * slope.width / MATRIX_LANES;

  if (step < FIRST_STEPS || step % STEPS_PER_SPREAD == 0)
    note_spreads (self, slope);

  if (step < FIRST_STEPS || step % STEPS_PER_TURN == 0) {
    rotate (self, means, TRUE);
    turn_axes (self, 0, slope.height, step == 0);
    turn_axes (self, 1, slope.width, step == 0);
    rotate (self, means, FALSE);
  }
  if (step < FIRST_STEPS)
    return;

  rotate (self, slope, FALSE);
  run_adam (slope.cells, self->means, self->squares, n_vectors,
            MAX (SQUARE_FORGETTING, 1.0f / (float) (step - FIRST_STEPS + 1)));
  rotate (self, slope, TRUE);
  move ((Lanes *) weights.cells, (const Lanes *) slope.cells, n_vectors, rate, decay);
}
