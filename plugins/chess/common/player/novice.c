/* The beginner, whom a child can beat. It searches nothing. It brings its pieces out and forward,
 * takes most of what it sees, and only now and then asks whether a square is safe. */

#include "novice.h"

#include "chess/common/rules/game.h"
#include "players/mallette-novice.h"

/* How often it sees these, in a hundred. */
#define SEES_VICTIM 75
#define SEES_DANGER_LATE 60 /* on a board that has emptied */
#define SEES_DANGER 25

/* What it likes, in hundredths of a pawn. */
#define TAKING 100
#define OFFERING 20
#define COMING_OUT 55
#define CASTLING 80
#define CENTRE_PAWN 45
#define PAWN_STEP 6 /* for each rank that it has come, in an ending */
#define NEARER 10   /* for each step towards the other king */
#define CHECK 15
#define EARLY_OUTING (-40) /* of a queen or a rook, with knights and bishops still at home */
#define KING_WALK (-90)
#define GOING_BACK (-100) /* to a position that has been */

#define FEW_PIECES 6 /* with no more than these against it, a king may come out */
#define HOME_RANK 0xffu

typedef struct
{
  gboolean sees_danger;
  guint64 seen; /* the squares whose pieces it would think of taking */
} Glance;

static int
get_worth (ChessKind kind)
{
  static const int pawns[CHESS_N_KINDS] = { 0, 1, 3, 3, 5, 9, 2, 9, 9 };

  return 100 * pawns[kind];
}

static int
measure_distance (int one, int other)
{
  return MAX (ABS (CHESS_FILE (one) - CHESS_FILE (other)),
              ABS (CHESS_RANK (one) - CHESS_RANK (other)));
}

static gboolean
is_ending (const ChessBoard *board)
{
  return __builtin_popcountll (board->sets[!board->side]) <= FEW_PIECES;
}

/* Whether @move looks like progress, whatever it costs. */
static int
rate_purpose (const ChessBoard *board, ChessMove move)
{
  int side = board->side, from = CHESS_FROM (move), to = CHESS_TO (move);
  guint64 theirs = board->sets[!side], their_king = theirs & board->sets[CHESS_KINGS];
  guint64 at_home = (chess_pieces (board, CHESS_KNIGHT) | chess_pieces (board, CHESS_BISHOP)) &
                    board->sets[side] & (guint64) HOME_RANK << CHESS_RELATIVE (side, 0);
  int target = __builtin_ctzll (their_king ? their_king : theirs);
  int approach = NEARER *
                 CLAMP (measure_distance (from, target) - measure_distance (to, target), -2, 2);

  switch (chess_mover (board, move)) {
  case CHESS_PAWN:
    if (CHESS_PROMOTION (move))
      return CHESS_PROMOTION (move) == CHESS_QUEEN ? get_worth (CHESS_ROOK)
                                                   : -get_worth (CHESS_ROOK);
    if (is_ending (board))
      return PAWN_STEP * CHESS_RANK (CHESS_RELATIVE (side, to));
    return CHESS_BIT (to) & CHESS_CENTRE ? CENTRE_PAWN : 0;
  case CHESS_KNIGHT:
  case CHESS_BISHOP:
    if (CHESS_FILE (to) % 7 == 0)
      return 0;
    return at_home & CHESS_BIT (from) ? COMING_OUT : approach;
  case CHESS_KING:
    if (chess_is_castling (board, move))
      return CASTLING;
    return is_ending (board) ? approach : KING_WALK;
  default:
    return at_home ? EARLY_OUTING : approach;
  }
}

static gboolean
repeats (const Chess *chess)
{
  for (int i = 0; i < chess->n_seen - 1; i++) {
    if (chess->seen[i] == chess->board.key)
      return TRUE;
  }

  return FALSE;
}

static int
rate_move (const MalletteThought *thought,
           MalletteMove move,
           gconstpointer after,
           gconstpointer data)
{
  const ChessBoard *board = &((const Chess *) thought->state)->board;
  const ChessBoard *next = &((const Chess *) after)->board;
  const Glance *glance = data;
  int value = rate_purpose (board, move) + (repeats (after) ? GOING_BACK : 0);
  ChessKind victim = chess_victim (board, move);
  guint64 arrival = CHESS_BIT (CHESS_TO (move));

  /* In the giveaway game, it sees now and then that a piece can be offered. */
  if (board->laws & CHESS_LAW_NO_CHECK)
    return value +
           (glance->sees_danger && mallette_chess_board_attacked_by (next, !board->side) & arrival
              ? OFFERING
              : 0);

  if (victim)
    value += glance->seen & arrival ? TAKING + get_worth (victim) : -TAKING;
  if (glance->sees_danger && mallette_chess_board_attacked_by (next, !board->side) & arrival)
    value -= get_worth (chess_mover (board, move));

  return value + (mallette_chess_board_in_check (next, !board->side) ? CHECK : 0);
}

MalletteMove
mallette_chess_choose_as_novice (MalletteThought *thought)
{
  const Chess *chess = thought->state;
  Glance glance = { mallette_novice_notices (thought, is_ending (&chess->board) ? SEES_DANGER_LATE
                                                                                : SEES_DANGER) };

  /* One square is like another for a piece that is put back. */
  if (chess->held || thought->n_moves == 1)
    return thought->moves[mallette_random_below (&thought->random, thought->n_moves)];

  MALLETTE_FOR_EACH_BIT (square, chess->board.sets[!chess->board.side])
    glance.seen |= mallette_novice_notices (thought, SEES_VICTIM) ? CHESS_BIT (square) : 0;

  return mallette_novice_choose (thought, rate_move, &glance);
}
