/* The laws that the four games share: turns, placings, and the end. */

#include "game.h"

#include <string.h>

const MalletteFamily mallette_chess_family = { "chess", N_ ("Échecs"), 40 };

const MalletteSide mallette_chess_sides[2] = {
  { N_ ("Blancs"), MALLETTE_WHITE },
  { N_ ("Noirs"), MALLETTE_BLACK },
};

void
mallette_chess_start (Chess *self, ChessLaws laws)
{
  self->laws = laws;
  mallette_chess_read_fen (
    self, laws.maharajah ? "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ" : CHESS_START, NULL);
}

gboolean
mallette_chess_is_dead (const ChessBoard *board, ChessDeadMaterial dead)
{
  guint64 all = chess_occupied (board), men = all & ~board->sets[CHESS_KINGS];
  guint64 bishops = chess_pieces (board, CHESS_BISHOP);

  switch (dead) {
  case CHESS_DEAD_NO_MATE:
    return (men == bishops && chess_is_one_colour (men)) ||
           (men == chess_pieces (board, CHESS_KNIGHT) && !(men & (men - 1)));
  case CHESS_DEAD_OPPOSITE_BISHOPS:
    return all == bishops && chess_is_one_colour (board->sets[CHESS_WHITE]) &&
           chess_is_one_colour (board->sets[CHESS_BLACK]) && !chess_is_one_colour (all);
  case CHESS_DEAD_BARE_WHITE_KING:
    return !(men & board->sets[CHESS_WHITE]);
  default:
    return FALSE;
  }
}

/* Mostly a pawn can advance that is out of its king's sight, and no move need be counted. */
static gboolean
can_move (const ChessBoard *board)
{
  guint64 own = board->sets[board->side], kings = own & board->sets[CHESS_KINGS];
  guint64 occupied = chess_occupied (board), pawns = own & board->sets[CHESS_PAWNS];

  if (kings)
    pawns &= ~mallette_chess_attacks (CHESS_PIECE (board->side, CHESS_QUEEN),
                                      __builtin_ctzll (kings), occupied);

  return (((board->side ? pawns >> 8 : pawns << 8) & ~occupied) &&
          !mallette_chess_board_in_check (board, board->side)) ||
         mallette_chess_board_perft (board, 1) > 0;
}

static ChessOutcome
find_outcome (const Chess *self)
{
  const ChessBoard *board = &self->board;
  int repetitions = 0;

  if (!can_move (board)) {
    if (!(board->laws & CHESS_LAW_NO_CHECK))
      return mallette_chess_board_in_check (board, board->side) ? CHESS_CHECKMATE : CHESS_STALEMATE;

    return board->sets[board->side] && (board->laws & CHESS_LAW_PASS) ? CHESS_STALEMATE
                                                                      : CHESS_GIVEN_AWAY;
  }

  if (self->ply < self->played_until)
    return CHESS_PLAYING;

  for (int i = 0; i < self->n_seen; i++)
    repetitions += self->seen[i] == board->key;

  if (mallette_chess_is_dead (board, self->laws.dead))
    return CHESS_DEAD_POSITION;
  if (repetitions >= (self->laws.fivefold ? 5 : 3))
    return CHESS_REPETITION;
  if (board->clock >= (self->laws.fivefold ? CHESS_LONGEST_CLOCK : 100))
    return CHESS_CLOCK_RUN_OUT;

  return self->laws.max_plies && self->ply >= self->laws.max_plies ? CHESS_TOO_LONG : CHESS_PLAYING;
}

void
mallette_chess_begin_turn (Chess *self)
{
  /* The list fills up only in a game that is played on past its draw. */
  if (self->board.clock == 0 || self->n_seen == G_N_ELEMENTS (self->seen)) {
    memset (self->seen, 0, self->n_seen * sizeof *self->seen);
    self->n_seen = 0;
  }

  self->seen[self->n_seen++] = self->board.key;
  self->outcome = find_outcome (self);
}

int
mallette_chess_count_material (const ChessBoard *board)
{
  static const int points[CHESS_N_KINDS] = { 0, 1, 3, 3, 5, 9 };
  int lead = 0;

  for (int square = 0; square < 64; square++)
    lead += (CHESS_SIDE (board->squares[square]) ? -1 : 1) *
            points[CHESS_KIND (board->squares[square])];

  return lead;
}

/* A placing comes just before the turn of the board's side to move, and is the other side's. */
int
mallette_chess_actor (gconstpointer state)
{
  const Chess *self = state;

  return self->outcome ? MALLETTE_NOBODY : self->board.side ^ (self->held != 0);
}

int
mallette_chess_list_moves (gconstpointer state, MalletteMove *moves)
{
  const Chess *self = state;
  ChessMove listed[CHESS_MAX_MOVES];
  int n_moves = 0;

  if (self->held) {
    MALLETTE_FOR_EACH_BIT (square, chess_places (self))
      moves[n_moves++] = CHESS_PLACE (square);
    return n_moves;
  }

  n_moves = mallette_chess_board_list_moves (&self->board, listed);
  for (int i = 0; i < n_moves; i++)
    moves[i] = listed[i];

  return n_moves;
}

static void
move_piece (Chess *self, ChessMove move)
{
  ChessBoard *board = &self->board;
  int square = chess_victim_square (board, move);
  int victim = chess_victim (board, move) ? board->squares[square] : 0;

  mallette_chess_board_play (board, move);
  self->last_move = move;
  self->ply++;
  if (!victim)
    return;

  self->held = victim;
  self->held_from = square;
  if (!(board->laws & CHESS_LAW_PUT_BACK) || !chess_places (self)) {
    self->held = self->held_from = 0;
    self->taken[victim]++;
  }
}

void
mallette_chess_apply (gpointer state, MalletteMove move)
{
  Chess *self = state;

  if (CHESS_IS_PLACING (move)) {
    mallette_chess_board_put (&self->board, self->held, CHESS_TO (move));
    self->held = self->held_from = 0;
  } else {
    move_piece (self, move);
  }

  if (self->held)
    self->outcome = CHESS_PLAYING;
  else
    mallette_chess_begin_turn (self);
}

int
mallette_chess_score (gconstpointer state, int seat)
{
  const Chess *self = state;

  if (self->outcome == CHESS_CHECKMATE || self->outcome == CHESS_GIVEN_AWAY)
    return (seat == self->board.side) == (self->outcome == CHESS_GIVEN_AWAY) ? 2 : 0;

  return self->outcome != CHESS_PLAYING;
}

guint64
mallette_chess_hash (gconstpointer state)
{
  const Chess *self = state;

  return self->board.key ^ mallette_mix (self->held << 8 | self->held_from);
}

guint64
mallette_chess_perft (gconstpointer state, int depth)
{
  const Chess *self = state;
  MalletteMove moves[CHESS_MAX_MOVES] = { 0 };
  guint64 count = 0;

  if (depth == 0 || !(self->held || (self->board.laws & CHESS_LAW_PUT_BACK)))
    return mallette_chess_board_perft (&self->board, depth);

  for (int i = mallette_chess_list_moves (self, moves) - 1; i >= 0; i--) {
    Chess next = *self;

    mallette_chess_apply (&next, moves[i]);
    count += mallette_chess_perft (&next, depth - 1);
  }

  return count;
}
