/* What a position is taken to be worth before it is searched: its evaluation, and the corrections
 * that the search learns. */

#pragma once

#include "endings.h"
#include "search-order.h"

#define MAX_ESTIMATE 10000
#define CORRECTION_SCALE 400
/* A won ending of king and pawn is worth this and more for each rank, yet less than a new rook. */
#define WON_PAWN 380
#define WON_PAWN_RANK 20

static inline void
find_corrections (Searcher *self, Frame *frame)
{
  const guint64 *sets = frame->board.sets;
  const guint64 keys[N_CORRECTIONS] = {
    sets[CHESS_WHITE] & ~sets[CHESS_PAWNS],
    sets[CHESS_BLACK] & ~sets[CHESS_PAWNS],
    sets[CHESS_PAWNS],
    frame[-2].arrival * (N_ARRIVALS + 1) + frame[-1].arrival,
  };

#pragma GCC unroll 4
  for (int part = 0; part < N_CORRECTIONS; part++) {
    guint64 index = mallette_mix (keys[part]) >> (64 - CORRECTION_BITS);

    frame->corrections[part] = &self->corrections[part][index][frame->board.side];
    __builtin_prefetch (frame->corrections[part]);
  }
}

/* The evaluation errs alike in positions that have the same pawns, the same pieces of a side, or
 * come from the same two moves. */
static inline void
learn_correction (const Searcher *self, const Frame *frame, Entry found)
{
  int error = found.value - frame->estimate;

  if (frame->forced || CHESS_IS_DECIDED (found.value) ||
      !(found.bound & (error > 0 ? BOUND_LOWER : BOUND_UPPER)) ||
      (found.move && !is_quiet (self, &frame->board, found.move)))
    return;

  for (int part = 0; part < N_CORRECTIONS; part++)
    nudge (frame->corrections[part],
           CLAMP (4 * error * found.depth, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4));
}

static inline int
evaluate (const Searcher *self, const Frame *frame)
{
  const ChessBoard *board = &frame->board;

  if (self->knows_endings && chess_find_ending (board) == CHESS_ENDING_WON) {
    int square = __builtin_ctzll (board->sets[CHESS_PAWNS]),
        side = CHESS_SIDE (board->squares[square]);
    int value = WON_PAWN + WON_PAWN_RANK * CHESS_RANK (CHESS_RELATIVE (side, square));

    return side == board->side ? value : -value;
  }

  return self->net ? self->kernel->evaluate_with_net (self->net, &frame->sums)
                   : self->evaluate (board, self->weights);
}

/* An advantage shrinks as the clock runs, which urges the search to make progress. */
static inline int
estimate (Searcher *self, Frame *frame, Entry known)
{
  const ChessBoard *board = &frame->board;
  int value = known.bits ? known.evaluation : evaluate (self, frame), correction = 0;

  frame->evaluation = CLAMP (value, -MAX_ESTIMATE, MAX_ESTIMATE);
  if (!known.bits)
    table_store (self->table, board->key, frame->ply,
                 (Entry){ { .evaluation = frame->evaluation, .depth = -1 } });

  for (int part = 0; part < N_CORRECTIONS; part++)
    correction += *frame->corrections[part];
  value = frame->estimate = frame->evaluation * (256 - MIN (board->clock, 128)) / 256 +
                            correction / CORRECTION_SCALE;

  return !CHESS_IS_DECIDED (known.value) && entry_settles (known, value) ? known.value : value;
}
