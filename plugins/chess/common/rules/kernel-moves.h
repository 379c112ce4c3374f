/* The one move generator. It gives only legal moves, from the checks and the pins; and where they
 * need only be counted, it counts whole sets of squares. */

#pragma once

#include "kernel-attacks.h"

typedef struct
{
  const ChessBoard *board;
  int side;
  gboolean counting;
  ChessMove *moves;
  int n_moves;
} Generator;

INLINE void
add_moves (Generator *self, int from, guint64 targets)
{
  if (self->counting)
    self->n_moves += count_bits (targets);
  while (!self->counting && targets)
    self->moves[self->n_moves++] = CHESS_MOVE (from, pop_square (&targets), 0);
}

/* Pawn moves that each go @step squares on. */
INLINE void
add_pawn_steps (Generator *self, guint64 targets, int step)
{
  guint64 promoting = targets & rank_of (self->side, 7);

  if (G_UNLIKELY (promoting) && !(self->board->laws & CHESS_LAW_NO_PROMOTION)) {
    int highest = self->board->laws & CHESS_LAW_KING_PROMOTION ? CHESS_KING : CHESS_QUEEN;

    for (targets ^= promoting; promoting;) {
      int to = pop_square (&promoting);

      for (int kind = highest; kind >= CHESS_KNIGHT; kind--, self->n_moves++) {
        if (!self->counting)
          self->moves[self->n_moves] = CHESS_MOVE (to - step, to, kind);
      }
    }
  }

  if (self->counting)
    self->n_moves += count_bits (targets);
  while (!self->counting && targets) {
    int to = pop_square (&targets);

    self->moves[self->n_moves++] = CHESS_MOVE (to - step, to, 0);
  }
}

INLINE void
add_pawn_moves (Generator *self, guint64 pawns, guint64 allowed)
{
  int side = self->side, step = side ? -8 : 8;
  guint64 empty = ~chess_occupied (self->board), prey = self->board->sets[!side] & allowed;
  guint64 ahead = forward (side, pawns);

  add_pawn_steps (self, west (ahead) & prey, step - 1);
  add_pawn_steps (self, east (ahead) & prey, step + 1);
  add_pawn_steps (self, ahead & empty & allowed, step);
  add_pawn_steps (self, forward (side, ahead & empty & rank_of (side, 2)) & empty & allowed,
                  2 * step);
}

INLINE void
add_piece_moves (Generator *self, guint64 pieces, guint64 allowed)
{
  const guint64 *sets = self->board->sets;
  guint64 occupied = chess_occupied (self->board);

  for (guint64 left = pieces & sets[CHESS_LEAPERS]; left;) {
    int from = pop_square (&left);

    add_moves (self, from, TABLES.knight_attacks[from] & allowed);
  }
  for (guint64 left = pieces & sets[CHESS_DIAGONALS]; left;) {
    int from = pop_square (&left);

    add_moves (self, from, diagonal_attacks (from, occupied) & allowed);
  }
  for (guint64 left = pieces & sets[CHESS_STRAIGHTS]; left;) {
    int from = pop_square (&left);

    add_moves (self, from, straight_attacks (from, occupied) & allowed);
  }
}

INLINE void
add_en_passant (Generator *self)
{
  int to = self->board->en_passant;

  for (guint64 left = to == CHESS_NO_SQUARE ? 0 : en_passant_capturers (self->board, to); left;)
    add_moves (self, pop_square (&left), CHESS_BIT (to));
}

INLINE void
add_castling (Generator *self, guint64 attacked)
{
  int king = CHESS_KING_HOME (self->side);

  for (int wing = 0; wing < 2; wing++) {
    int rook = CHESS_ROOK_HOME (self->side, wing), to = wing ? king - 2 : king + 2;
    guint64 safe = CHESS_BIT (king) | CHESS_BIT ((king + to) / 2) | CHESS_BIT (to);

    if (self->board->laws & CHESS_LAW_SAFE_ROOK)
      safe |= CHESS_BIT (rook);
    if ((self->board->rights & CHESS_RIGHT (self->side, wing)) && !(safe & attacked) &&
        !(TABLES.between[king][rook] & chess_occupied (self->board)))
      add_moves (self, king, CHESS_BIT (to));
  }
}

/* Returns the pieces that give check, and sets @pinned. */
INLINE guint64
find_checks (const ChessBoard *board, int side, int king, guint64 *pinned)
{
  const guint64 *sets = board->sets;
  guint64 enemies = sets[!side];
  guint64 checkers = enemies & ((TABLES.pawn_attacks[side][king] & sets[CHESS_PAWNS]) |
                                (TABLES.knight_attacks[king] & sets[CHESS_LEAPERS]));
  guint64 snipers = enemies & ((diagonal_attacks (king, enemies) & sets[CHESS_DIAGONALS]) |
                               (straight_attacks (king, enemies) & sets[CHESS_STRAIGHTS]));

  for (*pinned = 0; snipers;) {
    int sniper = pop_square (&snipers);
    guint64 shields = TABLES.between[king][sniper] & sets[side];

    if (!shields)
      checkers |= CHESS_BIT (sniper);
    else if (!(shields & (shields - 1)))
      *pinned |= shields;
  }

  return checkers;
}

INLINE void
generate_with_check (Generator *self, gboolean only_noisy)
{
  const ChessBoard *board = self->board;
  int side = self->side, king = chess_king_square (board, side);
  guint64 own = board->sets[side], pawns = own & board->sets[CHESS_PAWNS], pinned;
  guint64 checkers = find_checks (board, side, king, &pinned);
  guint64 allowed = only_noisy ? board->sets[!side] : ~own, for_pawns = allowed | rank_of (side, 7);
  guint64 escapes = TABLES.king_attacks[king] & allowed;

  if (G_UNLIKELY (CHESS_KIND (board->squares[king]) != CHESS_KING))
    escapes = kind_attacks (CHESS_KIND (board->squares[king]), king, chess_occupied (board)) &
              allowed;
  if (escapes) {
    guint64 attacked = attacked_by (board, !side);

    add_moves (self, king, escapes & ~attacked);
    if (!only_noisy && board->rights)
      add_castling (self, attacked);
  }

  if (checkers) {
    guint64 parries = checkers | TABLES.between[king][__builtin_ctzll (checkers)];

    if (checkers & (checkers - 1))
      return;
    allowed &= parries;
    for_pawns &= parries;
  }

  add_pawn_moves (self, pawns & ~pinned, for_pawns);
  add_piece_moves (self, own & ~pinned & ~CHESS_BIT (king), allowed);
  add_en_passant (self);

  while (G_UNLIKELY (pinned)) {
    int from = pop_square (&pinned);

    add_pawn_moves (self, pawns & CHESS_BIT (from), for_pawns & TABLES.line[king][from]);
    add_piece_moves (self, CHESS_BIT (from), allowed & TABLES.line[king][from]);
  }
}

INLINE void
add_unchecked_moves (Generator *self, guint64 allowed)
{
  const guint64 *sets = self->board->sets;

  add_pawn_moves (self, sets[self->side] & sets[CHESS_PAWNS], allowed);
  add_piece_moves (self, sets[self->side], allowed);
  for (guint64 left = sets[self->side] & sets[CHESS_KINGS]; left;) {
    int from = pop_square (&left);

    add_moves (self, from, TABLES.king_attacks[from] & allowed);
  }
}

INLINE void
generate_without_check (Generator *self)
{
  const ChessBoard *board = self->board;

  add_unchecked_moves (self, board->sets[!self->side]);
  add_en_passant (self);
  if (self->n_moves > 0 && (board->laws & CHESS_LAW_MUST_CAPTURE))
    return;

  add_unchecked_moves (self, ~chess_occupied (board));
  if (board->rights)
    add_castling (self, 0);
}

static gboolean
must_pass (const ChessBoard *board)
{
  Generator other = { board, !board->side, .counting = TRUE };

  add_unchecked_moves (&other, ~board->sets[other.side]);

  return (board->laws & CHESS_LAW_PASS) && board->sets[board->side] && other.n_moves > 0;
}

INLINE int
generate (Generator self, gboolean only_noisy)
{
  if (!(self.board->laws & CHESS_LAW_NO_CHECK)) {
    generate_with_check (&self, only_noisy);
    return self.n_moves;
  }

  generate_without_check (&self);
  if (self.n_moves > 0 || !must_pass (self.board))
    return self.n_moves;
  if (!self.counting)
    self.moves[0] = CHESS_PASS;

  return 1;
}

/* Each side gets its own copy of the generator, in which its direction is a constant. */
static int
list_moves (const ChessBoard *board, ChessMove *moves, gboolean only_noisy)
{
  return board->side ? generate ((Generator){ board, CHESS_BLACK, FALSE, moves }, only_noisy)
                     : generate ((Generator){ board, CHESS_WHITE, FALSE, moves }, only_noisy);
}

INLINE int
count_moves (const ChessBoard *board)
{
  return board->side ? generate ((Generator){ board, CHESS_BLACK, TRUE }, FALSE)
                     : generate ((Generator){ board, CHESS_WHITE, TRUE }, FALSE);
}

INLINE void
shift_piece (ChessBoard *restrict board, int from, int to, int arriving)
{
  toggle_piece (board, board->squares[from], from);
  toggle_piece (board, arriving, to);
  board->squares[from] = 0;
  board->squares[to] = arriving;
}

INLINE void
play (const ChessBoard *restrict board, ChessMove move, ChessBoard *restrict next)
{
  int side = board->side, from = CHESS_FROM (move), to = CHESS_TO (move);
  int piece = board->squares[from], victim = chess_victim_square (board, move);

  *next = *board;
  next->key ^= TABLES.side_key ^ TABLES.en_passant_keys[board->en_passant];
  next->side = !side;
  next->en_passant = CHESS_NO_SQUARE;
  next->clock++;
  if (move == CHESS_PASS)
    return;

  if (board->squares[victim]) {
    toggle_piece (next, board->squares[victim], victim);
    next->squares[victim] = 0;
    next->clock = 0;
  }
  shift_piece (next, from, to,
               CHESS_PROMOTION (move) ? CHESS_PIECE (side, CHESS_PROMOTION (move)) : piece);

  if (CHESS_KIND (piece) == CHESS_PAWN) {
    next->clock = 0;
    if ((from ^ to) == 16 && en_passant_capturers (next, to ^ 8)) {
      next->en_passant = to ^ 8;
      next->key ^= TABLES.en_passant_keys[to ^ 8];
    }
  } else if (chess_is_castling (board, move)) {
    shift_piece (next, CHESS_ROOK_HOME (side, to < from), (from + to) / 2,
                 CHESS_PIECE (side, CHESS_ROOK));
  }

  next->rights &= TABLES.rights_kept[from] & TABLES.rights_kept[to];
  next->key ^= TABLES.rights_keys[board->rights ^ next->rights];
}

static guint64
perft (const ChessBoard *board, int depth)
{
  ChessMove moves[CHESS_MAX_MOVES];
  guint64 count = 0;
  int n_moves;

  if (depth <= 1)
    return count_moves (board);

  n_moves = list_moves (board, moves, FALSE);
  for (int i = 0; i < n_moves; i++) {
    _Alignas(32) ChessBoard next;

    play (board, moves[i], &next);
    count += depth == 2 ? (guint64) count_moves (&next) : perft (&next, depth - 1);
  }

  return count;
}

static gboolean
in_check (const ChessBoard *board)
{
  return is_checked (board, board->side);
}

static guint64
find_threats (const ChessBoard *board)
{
  return attacked_by (board, !board->side);
}

static void
find_checking_squares (const ChessBoard *board, guint64 *squares)
{
  int king = chess_king_square (board, !board->side);

  squares[CHESS_PAWN] = TABLES.pawn_attacks[!board->side][king];
  squares[CHESS_KNIGHT] = squares[CHESS_CENTAUR] = TABLES.knight_attacks[king];
  squares[CHESS_BISHOP] = diagonal_attacks (king, chess_occupied (board));
  squares[CHESS_ROOK] = straight_attacks (king, chess_occupied (board));
  squares[CHESS_QUEEN] = squares[CHESS_BISHOP] | squares[CHESS_ROOK];
  squares[CHESS_KING] = 0;
  squares[CHESS_AMAZON] = squares[CHESS_QUEEN] | squares[CHESS_KNIGHT];
}

/* The two sides capture on one square in turn, cheapest piece first, and either may stop. */
static gboolean
exchange_gains (const ChessBoard *board, ChessMove move, int threshold)
{
  int to = CHESS_TO (move), side = board->side;
  int kind = CHESS_PROMOTION (move) ? CHESS_PROMOTION (move) : (int) chess_mover (board, move);
  int margin = chess_worth (chess_victim (board, move)) + chess_worth (kind) -
               chess_worth (chess_mover (board, move)) - threshold;
  guint64 occupied = chess_occupied (board) ^ CHESS_BIT (CHESS_FROM (move));

  if (margin < 0)
    return FALSE;

  /* @side has just put a piece of @kind on the square, and is @margin ahead of its aim. */
  while (margin < chess_worth (kind)) {
    guint64 attackers = attackers_of (board, !side, to, occupied) & occupied, cheapest = attackers;

    if (!attackers)
      break;

    margin = chess_worth (kind) - margin - 1;
    side = !side;
    kind = CHESS_KING;
#pragma GCC unroll 5
    for (int cheaper = CHESS_QUEEN; cheaper >= CHESS_PAWN; cheaper--) {
      guint64 these = attackers & chess_pieces (board, cheaper);

      kind = these ? cheaper : kind;
      cheapest = these ? these : cheapest;
    }
    occupied ^= cheapest & -cheapest;
  }

  return side == board->side;
}
