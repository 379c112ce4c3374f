/* Whether any series of legal moves could let a side win, however badly the other plays: articles
 * 5.1.2 and 6.9 of FIDE's laws. The answer is no only where that is proved, by the material, by a
 * wall of pawns, or by following every line to such an end. */

#include "game.h"

#define MAX_DEPTH 16
#define MAX_NODES 4000

/* With fewer men beside its king, no arrangement of White's mates a queen that is also a knight. */
#define FEWEST_AGAINST_AMAZON 3

/* A lone knight, or bishops of one colour, mate only a king that its own men hem in, with men that
 * can neither take the attacker nor step in its way. */
static gboolean
lacks_mating_material (const ChessBoard *board, int side)
{
  guint64 men = board->sets[side] & ~board->sets[CHESS_KINGS];
  guint64 others = board->sets[!side] & ~board->sets[CHESS_KINGS];
  guint64 knights = chess_pieces (board, CHESS_KNIGHT),
          bishops = chess_pieces (board, CHESS_BISHOP);

  if (!men)
    return TRUE;
  if (!(men & ~knights))
    return __builtin_popcountll (men) == 1 && !(others & ~chess_pieces (board, CHESS_QUEEN));

  return !(men & ~bishops) && chess_is_one_colour (bishops) &&
         !(others & (knights | board->sets[CHESS_PAWNS]));
}

/* The maharajah that is a queen mates by itself; the other needs a white man in the king's way. */
static gboolean
lacks_maharajah_material (const Chess *self, int side)
{
  const ChessBoard *board = &self->board;
  guint64 men = board->sets[CHESS_WHITE] & ~board->sets[CHESS_KINGS];

  if (self->laws.maharajah == CHESS_AMAZON)
    return side == CHESS_WHITE && __builtin_popcountll (men) < FEWEST_AGAINST_AMAZON;
  if (side == CHESS_BLACK)
    return !men;

  return lacks_mating_material (board, side) ||
         (men == chess_pieces (board, CHESS_KNIGHT) && __builtin_popcountll (men) == 2);
}

/* Whether @side has a piece that can never be taken: a bishop out of the reach of bishops, or the
 * one of two lone knights that is always a move ahead of the other. */
static gboolean
keeps_a_piece (const ChessBoard *board, int side)
{
  guint64 own = board->sets[side], others = board->sets[!side], all = own | others;
  guint64 bishops = chess_pieces (board, CHESS_BISHOP);
  guint64 their_colour = others & CHESS_LIGHT_SQUARES ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES;

  if (all == chess_pieces (board, CHESS_KNIGHT) && __builtin_popcountll (all) == 2 && own && others)
    return chess_is_one_colour (all) == (board->side != side);

  return !(others & ~(bishops & their_colour)) && (own & bishops & ~their_colour) &&
         !board->sets[CHESS_PAWNS];
}

static guint64
attack_from (int piece, guint64 squares, guint64 occupied)
{
  guint64 attacked = 0;

  MALLETTE_FOR_EACH_BIT (square, squares)
    attacked |= mallette_chess_attacks (piece, square, occupied);

  return attacked;
}

/* Whether no pawn can ever move or be taken, and no piece of @side ever give check. */
static gboolean
is_walled_off (const ChessBoard *board, int side)
{
  guint64 pawns = board->sets[CHESS_PAWNS], guarded[2], checks = 0, refuge = 0;
  guint64 ahead = (pawns & board->sets[CHESS_WHITE]) << 8 | (pawns & board->sets[CHESS_BLACK]) >> 8;

  if (!pawns || (ahead & ~pawns) || board->en_passant != CHESS_NO_SQUARE)
    return FALSE;

  for (int owner = 0; owner < 2; owner++) {
    guarded[owner] = attack_from (CHESS_PIECE (owner, CHESS_PAWN), pawns & board->sets[owner], 0);
    if (guarded[owner] & pawns & board->sets[!owner])
      return FALSE;
  }

  MALLETTE_FOR_EACH_BIT (square, chess_occupied (board) & ~pawns) {
    int piece = board->squares[square], owner = CHESS_SIDE (piece);
    gboolean is_king = CHESS_KIND (piece) >= CHESS_KING;
    guint64 barred = (pawns & board->sets[owner]) | (is_king ? guarded[!owner] : 0);
    guint64 range = 0;

    for (guint64 front = CHESS_BIT (square); front;
         front = attack_from (piece, front, pawns) & ~barred & ~range)
      range |= front;

    if (range & (is_king ? pawns : pawns | guarded[!owner]))
      return FALSE;
    if (owner == side && CHESS_KIND (piece) != CHESS_KING)
      checks |= attack_from (piece, range, pawns);
    else if (owner != side && is_king)
      refuge = range;
  }

  return !(checks & refuge);
}

static gboolean
is_hopeless (const Chess *self, int side)
{
  const ChessBoard *board = &self->board;

  if (self->held)
    return FALSE;
  if (board->laws & CHESS_LAW_NO_CHECK)
    return keeps_a_piece (board, side);
  if (self->laws.maharajah)
    return lacks_maharajah_material (self, side);

  /* A piece that is put back may land beyond any wall. */
  return lacks_mating_material (board, side) ||
         (!(board->laws & CHESS_LAW_PUT_BACK) && is_walled_off (board, side));
}

/* It stops at the first line that stays open, so it only goes far where the moves are forced. */
static gboolean
may_win (const Chess *self, int side, int depth, int *n_nodes)
{
  MalletteMove moves[CHESS_MAX_MOVES];

  if (self->outcome != CHESS_PLAYING)
    return mallette_chess_score (self, side) > mallette_chess_score (self, !side);
  if (is_hopeless (self, side))
    return FALSE;
  if (depth == MAX_DEPTH || ++*n_nodes > MAX_NODES)
    return TRUE;

  for (int i = mallette_chess_list_moves (self, moves) - 1; i >= 0; i--) {
    Chess next = *self;

    mallette_chess_apply (&next, moves[i]);
    if (may_win (&next, side, depth + 1, n_nodes))
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_chess_can_win (gconstpointer state, int seat)
{
  int n_nodes = 0;

  return may_win (state, seat, 0, &n_nodes);
}
