#include "kernel-attacks.h"

void
mallette_chess_board_clear (ChessBoard *self, ChessLaw laws)
{
  mallette_chess_prepare_tables ();
  *self = (ChessBoard){ .laws = laws, .en_passant = CHESS_NO_SQUARE };
}

void
mallette_chess_board_put (ChessBoard *self, int piece, int square)
{
  toggle_piece (self, piece, square);
  self->squares[square] = piece;
}

void
mallette_chess_board_complete (ChessBoard *self, int side, int rights, int en_passant)
{
  self->side = side;
  self->rights = rights;
  if (en_passant != CHESS_NO_SQUARE && en_passant_capturers (self, en_passant))
    self->en_passant = en_passant;

  self->key ^= (side ? TABLES.side_key : 0) ^ TABLES.rights_keys[rights] ^
               TABLES.en_passant_keys[self->en_passant];
}

int
mallette_chess_board_list_moves (const ChessBoard *self, ChessMove *moves)
{
  return mallette_chess_kernel->list_moves (self, moves, FALSE);
}

void
mallette_chess_board_play (ChessBoard *self, ChessMove move)
{
  ChessBoard before = *self;

  mallette_chess_kernel->play (&before, move, self);
}

guint64
mallette_chess_board_perft (const ChessBoard *self, int depth)
{
  return depth > 0 ? mallette_chess_kernel->perft (self, depth) : 1;
}

guint64
mallette_chess_attacks (int piece, int square, guint64 occupied)
{
  return CHESS_KIND (piece) == CHESS_PAWN ? TABLES.pawn_attacks[CHESS_SIDE (piece)][square]
                                          : kind_attacks (CHESS_KIND (piece), square, occupied);
}

guint64
mallette_chess_board_attacked_by (const ChessBoard *self, int side)
{
  return attacked_by (self, side);
}

gboolean
mallette_chess_board_in_check (const ChessBoard *self, int side)
{
  return (self->sets[side] & self->sets[CHESS_KINGS]) && is_checked (self, side);
}

int
mallette_chess_evaluate (const ChessBoard *board, const ChessWeight *weights)
{
  return board->laws & CHESS_LAW_NO_CHECK
           ? mallette_chess_kernel->evaluate_giveaway (board, weights)
           : mallette_chess_kernel->evaluate (board, weights);
}
