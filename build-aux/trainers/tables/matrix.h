/* Matrices of floats, row after row. Heights are multiples of 4, and widths of 16. */

#pragma once

#include <glib.h>

#define MATRIX_LANES 16
#define MATRIX_LONGEST 512 /* side */

/* The two fast versions fuse their multiplications in the same order, and so agree. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define MATRIX_VECTORISED                                                                          \
  __attribute__ ((flatten, target_clones ("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define MATRIX_VECTORISED
#endif

typedef float Lanes
  __attribute__ ((vector_size (MATRIX_LANES * sizeof (float)), aligned (4), may_alias));

typedef struct
{
  float *cells;
  gsize height, width;
} Matrix;

static inline float *
matrix_row (Matrix self, gsize row)
{
  return self.cells + row * self.width;
}

/* @product becomes @left times @right. */
void matrix_multiply (Matrix product, Matrix left, Matrix right);
/* @sum gains the transpose of @left, times @right. */
void matrix_add_crossed (Matrix sum, Matrix left, Matrix right);
/* @sums gains the @rows of @self, each times its amount. The width is a multiple of 128. */
void matrix_add_rows (Matrix self, const int *rows, const float *amounts, gsize count, float *sums);
/* Returns the transpose, which it writes in @cells. */
Matrix matrix_transpose (Matrix self, float *cells);
void matrix_scale (Matrix self, float factor);
/* Makes each row a unit vector at right angles to those above it. */
void matrix_orthonormalise (Matrix self);
