/* What the two evaluations share: a sum of weighted terms. */

#pragma once

#include "kernel-net.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* With a net, the terms that are not a man's square are first tallied, and then only those that
 * are not zero are weighed: about one in four. */
#define N_SQUARE_TERMS (TERM_RANK_LAST + 1 - TERM_SQUARE)
#define N_TALLIES 128

G_STATIC_ASSERT (CHESS_N_TERMS - N_SQUARE_TERMS <= N_TALLIES);

typedef struct
{
  const ChessBoard *board;
  const ChessWeight *weights;
  ChessTrace *trace;   /* a constant NULL in the search, which so pays nothing for it */
  ChessWeight total;   /* for White */
  const ChessNet *net; /* likewise NULL, where there is none */
  gint16 (*tallies)[N_TALLIES];
  Units units[2];
} Sum;

INLINE void
trace_term (Sum *sum, int side, int term, float count)
{
  if (sum->trace)
    sum->trace->counts[term] += side == sum->board->side ? count : -count;
}

INLINE void
show_term (Sum *sum, int side, int term, int count)
{
  if (sum->net)
    sum->tallies[side][term < TERM_SQUARE ? term : term - N_SQUARE_TERMS] += count;
  if (sum->trace)
    sum->trace->shown[side != sum->board->side][term] += count;
}

INLINE void
add_term (Sum *sum, int side, int term, int count)
{
  if (!sum->net)
    sum->total += (side ? -count : count) * sum->weights[term];
  trace_term (sum, side, term, count);
  show_term (sum, side, term, count);
}

INLINE void
weigh_with_net (Sum *sum, int side, int term, int count)
{
  sum->total += term < TERM_DANGER ? (side ? -count : count) * sum->weights[term] : 0;
  add_to_units (sum->units, sum->net, side, term, count);
}

INLINE void
add_square_term (Sum *sum, int side, int term)
{
  if (sum->net)
    weigh_with_net (sum, side, term, 1);
  else
    add_term (sum, side, term, 1);
}

/* A bit for each of 64 @tallies that is not zero. */
INLINE guint64
find_tallied (const gint16 *tallies)
{
  guint64 zeroes = 0;

#ifdef __SSE2__
#pragma GCC unroll 4
  for (int i = 0; i < 64; i += 16) {
    __m128i bytes = _mm_packs_epi16 (_mm_loadu_si128 ((gconstpointer) (tallies + i)),
                                     _mm_loadu_si128 ((gconstpointer) (tallies + i + 8)));

    zeroes |= (guint64) _mm_movemask_epi8 (_mm_cmpeq_epi8 (bytes, _mm_setzero_si128 ())) << i;
  }
#else
  for (int i = 0; i < 64; i++)
    zeroes |= (guint64) !tallies[i] << i;
#endif

  return ~zeroes;
}

INLINE void
weigh_tallies (Sum *sum, int side)
{
#pragma GCC unroll 2
  for (int first = 0; first < N_TALLIES; first += 64) {
    for (guint64 left = find_tallied (sum->tallies[side] + first); left;) {
      int tally = first + pop_square (&left);

      weigh_with_net (sum, side, tally < TERM_SQUARE ? tally : tally + N_SQUARE_TERMS,
                      sum->tallies[side][tally]);
    }
  }
}

/* Blends the two sums by shares of @whole, for the side to move. */
INLINE int
blend (Sum *sum, int opening, int ending, int whole)
{
  int value = (chess_opening (sum->total) * opening + chess_ending (sum->total) * ending) / whole;

  if (sum->trace) {
    sum->trace->opening = (double) opening / whole;
    sum->trace->ending = (double) ending / whole;
  }

  return sum->board->side ? -value : value;
}

INLINE int
from_edge (int line)
{
  return MIN (line, 7 - line);
}

INLINE guint64
owned (const Sum *sum, int side, ChessKind kind)
{
  return sum->board->sets[side] & chess_pieces (sum->board, kind);
}
