/* Runs the net of net.h. */

#pragma once

#include "kernel-evaluate.h"

#ifdef __AVX2__
#include <immintrin.h>
#define LANES 16
#else
#define LANES 8
#endif

/* So many vectors are summed at a time, in registers. */
#define BLOCK 8
/* A unit loses so many bits before it is squared, so that a product fits in 16. */
#define ROUGH_BITS 2
#define ROUGH_ONE (CHESS_NET_UNIT_ONE >> ROUGH_BITS)
/* The net gives way to the terms between these leads, beyond which it has seen no game. */
#define FADE_FROM 768
#define FADE_TO 1024

/* Unsigned, since a sum may overflow on its way to a total that does not. */
typedef guint16 Vector __attribute__ ((vector_size (2 * LANES), aligned (2), may_alias));

INLINE const Vector *
find_row (const ChessNet *net, const ChessBoard *board, int side, int view, int square)
{
  return (const Vector *)
    net->inputs[chess_net_find_input (side, view, board->squares[square], square)];
}

INLINE void
sum_side (const ChessNet *net, const ChessSums *known, guint64 changed, int side, ChessSums *sums)
{
  const ChessBoard *board = sums->board;
  int view = chess_net_find_view (side, chess_king_square (board, side));
  const Vector *start = (const Vector *) net->biases;
  guint64 come = chess_occupied (board), gone = 0;

  if (known && view == chess_net_find_view (side, chess_king_square (known->board, side))) {
    start = (const Vector *) known->units[side];
    come &= changed;
    gone = chess_occupied (known->board) & changed;
  }

  for (int first = 0; first < CHESS_NET_UNITS / LANES; first += BLOCK) {
    Vector block[BLOCK];

#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++)
      block[i] = start[first + i];
    for (guint64 left = come; left;) {
      const Vector *row = find_row (net, board, side, view, pop_square (&left));

#pragma GCC unroll 8
      for (int i = 0; i < BLOCK; i++)
        block[i] += row[first + i];
    }
    for (guint64 left = gone; left;) {
      const Vector *row = find_row (net, known->board, side, view, pop_square (&left));

#pragma GCC unroll 8
      for (int i = 0; i < BLOCK; i++)
        block[i] -= row[first + i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++)
      ((Vector *) sums->units[side])[first + i] = block[i];
  }
}

static void
sum_units (const ChessNet *net, const ChessSums *known, const ChessBoard *board, ChessSums *sums)
{
  guint64 changed = 0;

  for (int set = 0; known && set <= CHESS_KINGS; set++)
    changed |= board->sets[set] ^ known->board->sets[set];

  sums->board = board;
  sum_side (net, known, changed, CHESS_WHITE, sums);
  sum_side (net, known, changed, CHESS_BLACK, sums);
}

G_STATIC_ASSERT (1LL * CHESS_NET_UNITS * ROUGH_ONE * ROUGH_ONE * CHESS_NET_MAX_OUTPUT <= G_MAXINT);

INLINE int
weigh_units (const gint16 *units, const gint16 *weights)
{
  int total = 0;

#ifdef __AVX2__
  __m256i totals = _mm256_setzero_si256 ();

#pragma GCC unroll 16
  for (int i = 0; i < CHESS_NET_UNITS; i += LANES) {
    __m256i unit = _mm256_loadu_si256 ((gconstpointer) (units + i));
    __m256i weight = _mm256_loadu_si256 ((gconstpointer) (weights + i));

    unit = _mm256_max_epi16 (_mm256_srai_epi16 (unit, ROUGH_BITS), _mm256_setzero_si256 ());
    unit = _mm256_min_epi16 (unit, _mm256_set1_epi16 (ROUGH_ONE));
    totals = _mm256_add_epi32 (totals, _mm256_madd_epi16 (unit, _mm256_mullo_epi16 (unit, weight)));
  }
  for (int i = 0; i < LANES / 2; i++)
    total += ((__v8si) totals)[i];
#else
  for (int i = 0; i < CHESS_NET_UNITS; i++) {
    gint16 unit = units[i] >> ROUGH_BITS;

    unit = MAX (unit, 0);
    unit = MIN (unit, ROUGH_ONE);
    total += unit * (gint16) (unit * weights[i]);
  }
#endif

  return total;
}

/* The terms keep what they know better: the endings without pawns, how to drive a king to mate, and
 * the leads that cannot win. */
static int
evaluate_with_net (const ChessNet *net, const ChessSums *sums)
{
  const ChessBoard *board = sums->board;
  int stage = chess_net_find_stage (count_bits (chess_occupied (board))), value, fade;
  gint64 total;

  if (!board->sets[CHESS_PAWNS])
    return evaluate (board, mallette_chess_weights);

  total = (gint64) weigh_units (sums->units[board->side], net->outputs[stage][0]) +
          weigh_units (sums->units[!board->side], net->outputs[stage][1]);
  value = net->tempos[stage] +
          (int) (total * CHESS_NET_SCALE / (ROUGH_ONE * ROUGH_ONE * CHESS_NET_OUTPUT_ONE));

  fade = MIN (ABS (value), FADE_TO) - FADE_FROM;
  if (fade > 0)
    value += (evaluate (board, mallette_chess_weights) - value) * fade / (FADE_TO - FADE_FROM);

  return damp_barren_lead (board, value);
}
