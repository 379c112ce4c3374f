/* Sets of squares, and what pieces attack. */

#pragma once

#include "kernel.h"

/* Inlined whole, the kernel takes minutes to compile under a sanitizer. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define INLINE static inline
#else
#define INLINE static inline __attribute__ ((always_inline))
#endif

#define TABLES mallette_chess_tables

#define FILE_A 0x0101010101010101u
#define FILE_H 0x8080808080808080u

INLINE int
count_bits (guint64 bits)
{
  return __builtin_popcountll (bits);
}

INLINE int
pop_square (guint64 *bits)
{
  int square = __builtin_ctzll (*bits);

  *bits &= *bits - 1;

  return square;
}

INLINE guint64
rank_of (int side, int rank)
{
  return (guint64) 0xff << 8 * (side ? 7 - rank : rank);
}

INLINE guint64
forward (int side, guint64 bits)
{
  return side ? bits >> 8 : bits << 8;
}

INLINE guint64
west (guint64 bits)
{
  return (bits & ~FILE_A) >> 1;
}

INLINE guint64
east (guint64 bits)
{
  return (bits & ~FILE_H) << 1;
}

INLINE guint64
sideways (guint64 bits)
{
  return west (bits) | east (bits);
}

INLINE guint64
slider_index (const ChessSlider *slider, guint64 occupied)
{
  return (occupied & slider->blockers) * slider->magic >> slider->shift;
}

INLINE guint64
slider_attacks (int straight, int square, guint64 occupied)
{
  const ChessSlider *slider = &TABLES.sliders[straight][square];

  return slider->attacks[slider_index (slider, occupied)];
}

INLINE guint64
diagonal_attacks (int square, guint64 occupied)
{
  return slider_attacks (FALSE, square, occupied);
}

INLINE guint64
straight_attacks (int square, guint64 occupied)
{
  return slider_attacks (TRUE, square, occupied);
}

/* For any kind but the pawn. */
INLINE guint64
kind_attacks (ChessKind kind, int square, guint64 occupied)
{
  guint64 attacks = kind == CHESS_KNIGHT || kind > CHESS_KING ? TABLES.knight_attacks[square] : 0;

  if (kind == CHESS_BISHOP || kind == CHESS_QUEEN || kind == CHESS_AMAZON)
    attacks |= diagonal_attacks (square, occupied);
  if (kind == CHESS_ROOK || kind == CHESS_QUEEN || kind == CHESS_AMAZON)
    attacks |= straight_attacks (square, occupied);

  return kind >= CHESS_KING ? attacks | TABLES.king_attacks[square] : attacks;
}

/* The pieces of @side that attack @square. */
INLINE guint64
attackers_of (const ChessBoard *board, int side, int square, guint64 occupied)
{
  const guint64 *sets = board->sets;

  return sets[side] & ((TABLES.pawn_attacks[!side][square] & sets[CHESS_PAWNS]) |
                       (TABLES.knight_attacks[square] & sets[CHESS_LEAPERS]) |
                       (TABLES.king_attacks[square] & sets[CHESS_KINGS]) |
                       (diagonal_attacks (square, occupied) & sets[CHESS_DIAGONALS]) |
                       (straight_attacks (square, occupied) & sets[CHESS_STRAIGHTS]));
}

INLINE guint64
attacked_by (const ChessBoard *board, int side)
{
  const guint64 *sets = board->sets;
  guint64 own = sets[side], occupied = own | (sets[!side] & ~sets[CHESS_KINGS]);
  guint64 attacks = sideways (forward (side, own & sets[CHESS_PAWNS]));

  for (guint64 left = own & sets[CHESS_LEAPERS]; left;)
    attacks |= TABLES.knight_attacks[pop_square (&left)];
  for (guint64 left = own & sets[CHESS_DIAGONALS]; left;)
    attacks |= diagonal_attacks (pop_square (&left), occupied);
  for (guint64 left = own & sets[CHESS_STRAIGHTS]; left;)
    attacks |= straight_attacks (pop_square (&left), occupied);
  for (guint64 left = own & sets[CHESS_KINGS]; left;)
    attacks |= TABLES.king_attacks[pop_square (&left)];

  return attacks;
}

INLINE gboolean
is_checked (const ChessBoard *board, int side)
{
  return !(board->laws & CHESS_LAW_NO_CHECK) &&
         attackers_of (board, !side, chess_king_square (board, side), chess_occupied (board));
}

/* The pawns of the side to move that may capture en passant on @square. Two pawns leave their
 * rank at once, so the king is looked at afresh. */
INLINE guint64
en_passant_capturers (const ChessBoard *board, int square)
{
  int side = board->side;
  guint64 pawns = TABLES.pawn_attacks[!side][square] & board->sets[side] & board->sets[CHESS_PAWNS];

  for (guint64 left = board->laws & CHESS_LAW_NO_CHECK ? 0 : pawns; left;) {
    guint64 pawn = CHESS_BIT (pop_square (&left));
    guint64 occupied = chess_occupied (board) ^ pawn ^ CHESS_BIT (square) ^ CHESS_BIT (square ^ 8);

    if (attackers_of (board, !side, chess_king_square (board, side), occupied) & occupied)
      pawns ^= pawn;
  }

  return pawns;
}

/* Puts @piece on @square or takes it off, in the sets and the key. */
INLINE void
toggle_piece (ChessBoard *restrict board, int piece, int square)
{
  for (int set = 0; set < CHESS_N_SETS; set++)
    board->sets[set] ^= TABLES.membership[piece][set] & CHESS_BIT (square);
  board->key ^= TABLES.piece_keys[piece][square];
}
