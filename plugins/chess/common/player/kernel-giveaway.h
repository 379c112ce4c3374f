/* Counts the terms of weights.h for giveaway. */

#pragma once

#include "kernel-terms.h"

#define N_MEN 32

/* Giveaway is a fight for harmless moves: the side that runs out of them must start capturing. */
INLINE void
weigh_giver (Sum *sum, int side)
{
  const ChessBoard *board = sum->board;
  guint64 occupied = chess_occupied (board), attacked = attacked_by (board, !side);
  int half = side != board->side, n_quiet = 0, n_offers = 0;

#pragma GCC unroll 6
  for (int kind = CHESS_PAWN; kind <= CHESS_KING; kind++) {
    guint64 pieces = owned (sum, side, kind);
    int index = kind - CHESS_PAWN, quiet = 0, offers = 0;

    for (guint64 left = pieces; left;) {
      int square = pop_square (&left);
      guint64 reach = ~occupied & (kind == CHESS_PAWN ? forward (side, CHESS_BIT (square))
                                                      : kind_attacks (kind, square, occupied));

      if (kind == CHESS_PAWN)
        reach |= forward (side, reach & rank_of (side, 2)) & ~occupied;
      add_term (sum, side, TERM_GIVE_RANK + 8 * index + CHESS_RANK (CHESS_RELATIVE (side, square)),
                1);
      add_term (sum, side, TERM_GIVE_FILE + 4 * index + from_edge (CHESS_FILE (square)), 1);
      quiet += count_bits (reach & ~attacked);
      offers += count_bits (reach & attacked);
    }

    add_term (sum, side, TERM_GIVE_KIND + index, count_bits (pieces));
    add_term (sum, side, TERM_GIVE_HAS + index, pieces != 0);
    add_term (sum, side, TERM_GIVE_QUIET + 6 * half + index, quiet);
    add_term (sum, side, TERM_GIVE_OFFER + 6 * half + index, offers);
    add_term (sum, side, TERM_GIVE_EXPOSED + 6 * half + index, count_bits (pieces & attacked));
    n_quiet += quiet;
    n_offers += offers;
  }

  add_term (sum, side, TERM_GIVE_ARMY + CLAMP (count_bits (board->sets[side]), 1, 8) - 1, 1);
  add_term (sum, side, TERM_GIVE_WAITING + 6 * half + MIN (n_quiet, 5), 1);
  add_term (sum, side, TERM_GIVE_OFFERS + 4 * half + MIN (n_offers, 3), 1);
}

INLINE int
weigh_giveaway (Sum sum)
{
  int n_men = MIN (count_bits (chess_occupied (sum.board)), N_MEN);

  weigh_giver (&sum, CHESS_WHITE);
  weigh_giver (&sum, CHESS_BLACK);
  add_term (&sum, sum.board->side, TERM_GIVE_TEMPO, 1);

  return blend (&sum, n_men, N_MEN - n_men, N_MEN);
}

static int
evaluate_giveaway (const ChessBoard *board, const ChessWeight *weights)
{
  return weigh_giveaway ((Sum){ board, weights });
}
