#include "matrix.h"

#include <math.h>
#include <string.h>

#define TILE 4 /* rows, and vectors in each, that are summed at once */
#define BLOCK 8

/* The left factor of a product, which may be read across. */
typedef struct
{
  const float *cells;
  gsize row_step, column_step;
} Factor;

static inline void
add_tile (float *corner, gsize width, Factor left, const Lanes *panel, gsize depth, gsize n_vectors)
{
  Lanes sums[TILE][TILE] = { { { 0 } } };

  for (gsize k = 0; k < depth; k++) {
#pragma GCC unroll 4
    for (gsize i = 0; i < TILE; i++) {
      float factor = left.cells[i * left.row_step + k * left.column_step];

#pragma GCC unroll 4
      for (gsize j = 0; j < n_vectors; j++)
        sums[i][j] += factor * panel[k * n_vectors + j];
    }
  }

#pragma GCC unroll 4
  for (gsize i = 0; i < TILE; i++) {
#pragma GCC unroll 4
    for (gsize j = 0; j < n_vectors; j++)
      ((Lanes *) (corner + i * width))[j] += sums[i][j];
  }
}

/* A few columns of @right at a time are copied side by side, so that they stay in the cache. */
static inline void
add_panels (Matrix sum, Factor left, Matrix right, gsize n_vectors)
{
  _Alignas(sizeof (Lanes)) Lanes panel[MATRIX_LONGEST * TILE];

  for (gsize first = 0; first < sum.width; first += n_vectors * MATRIX_LANES) {
    for (gsize k = 0; k < right.height; k++)
      memcpy (&panel[k * n_vectors], matrix_row (right, k) + first, n_vectors * sizeof (Lanes));

    for (gsize row = 0; row < sum.height; row += TILE)
      add_tile (matrix_row (sum, row) + first, sum.width,
                (Factor){ left.cells + row * left.row_step, left.row_step, left.column_step },
                panel, right.height, n_vectors);
  }
}

MATRIX_VECTORISED static void
add_product (Matrix sum, Factor left, Matrix right)
{
  if (sum.width % ((gsize) TILE * MATRIX_LANES) == 0)
    add_panels (sum, left, right, TILE);
  else
    add_panels (sum, left, right, 1);
}

void
matrix_multiply (Matrix product, Matrix left, Matrix right)
{
  memset (product.cells, 0, product.height * product.width * sizeof (float));
  add_product (product, (Factor){ left.cells, left.width, 1 }, right);
}

void
matrix_add_crossed (Matrix sum, Matrix left, Matrix right)
{
  add_product (sum, (Factor){ left.cells, 1, left.width }, right);
}

MATRIX_VECTORISED static void
add_rows (Matrix self, const int *rows, const float *amounts, gsize count, float *sums)
{
  for (gsize first = 0; first < self.width; first += (gsize) BLOCK * MATRIX_LANES) {
    Lanes block[BLOCK] = { { 0 } };

    for (gsize i = 0; i < count; i++) {
      const Lanes *row = (const Lanes *) (matrix_row (self, rows[i]) + first);

#pragma GCC unroll 8
      for (int k = 0; k < BLOCK; k++)
        block[k] += amounts[i] * row[k];
    }

#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      ((Lanes *) (sums + first))[k] += block[k];
  }
}

void
matrix_add_rows (Matrix self, const int *rows, const float *amounts, gsize count, float *sums)
{
  add_rows (self, rows, amounts, count, sums);
}

Matrix
matrix_transpose (Matrix self, float *cells)
{
  for (gsize first = 0; first < self.height; first += BLOCK) {
    for (gsize j = 0; j < self.width; j++) {
      for (gsize i = first; i < MIN (first + BLOCK, self.height); i++)
        cells[j * self.height + i] = matrix_row (self, i)[j];
    }
  }

  return (Matrix){ cells, self.width, self.height };
}

MATRIX_VECTORISED static void
scale (Matrix self, float factor)
{
  for (gsize i = 0; i < self.height * self.width / MATRIX_LANES; i++)
    ((Lanes *) self.cells)[i] *= factor;
}

void
matrix_scale (Matrix self, float factor)
{
  scale (self, factor);
}

static inline float
dot (const Lanes *one, const Lanes *other, gsize n_vectors)
{
  Lanes sum = { 0 };

  for (gsize i = 0; i < n_vectors; i++)
    sum += one[i] * other[i];

#pragma GCC unroll 4
  for (int half = MATRIX_LANES / 2; half > 0; half /= 2) {
#pragma GCC unroll 8
    for (int i = 0; i < half; i++)
      sum[i] += sum[half + i];
  }

  return sum[0];
}

/* The modified Gram-Schmidt process. */
MATRIX_VECTORISED static void
orthonormalise (Matrix self)
{
  gsize n_vectors = self.width / MATRIX_LANES;

  for (gsize i = 0; i < self.height; i++) {
    Lanes *unit = (Lanes *) matrix_row (self, i);
    float length = sqrtf (dot (unit, unit, n_vectors));

    for (gsize k = 0; k < n_vectors; k++)
      unit[k] /= length;

    for (gsize j = i + 1; j < self.height; j++) {
      Lanes *row = (Lanes *) matrix_row (self, j);
      float shadow = dot (unit, row, n_vectors);

      for (gsize k = 0; k < n_vectors; k++)
        row[k] -= shadow * unit[k];
    }
  }
}

void
matrix_orthonormalise (Matrix self)
{
  orthonormalise (self);
}
