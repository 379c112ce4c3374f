/* Names the rule that a move breaks. */

#include "game.h"

static const char *const ways[CHESS_N_KINDS] = {
  [CHESS_KNIGHT] = N_ ("Le cavalier saute en L : deux cases dans un sens, une dans l’autre."),
  [CHESS_BISHOP] = N_ ("Le fou se déplace en diagonale."),
  [CHESS_ROOK] = N_ ("La tour se déplace le long d’une rangée ou d’une colonne."),
  [CHESS_QUEEN] = N_ ("La dame se déplace en ligne droite ou en diagonale."),
  [CHESS_KING] = N_ ("Le roi se déplace d’une seule case."),
  [CHESS_CENTAUR] = N_ ("Le maharadjah se déplace comme un roi ou comme un cavalier."),
  [CHESS_AMAZON] = N_ ("Le maharadjah se déplace comme une dame ou comme un cavalier."),
};

static const char *
refuse_placing (const Chess *self, int square)
{
  const ChessBoard *board = &self->board;
  int kind = CHESS_KIND (self->held);

  if (board->squares[square])
    return _ ("Il faut poser la pièce sur une case libre.");
  if (kind > CHESS_KING)
    return _ ("Le maharadjah ne peut pas se mettre en échec.");
  if (kind == CHESS_BISHOP &&
      ((CHESS_LIGHT_SQUARES >> square ^ CHESS_LIGHT_SQUARES >> self->held_from) & 1))
    return _ ("Un fou revient sur une case de sa couleur.");
  if (kind == CHESS_PAWN && (CHESS_END_RANKS & CHESS_BIT (square)) &&
      !(board->laws & CHESS_LAW_END_RANK_PAWNS))
    return _ ("Un pion ne se pose ni sur la première ni sur la dernière rangée.");

  return _ ("Posée là, cette pièce mettrait votre roi en échec.");
}

static const char *
refuse_castling (const ChessBoard *board, int wing)
{
  int side = board->side, king = CHESS_KING_HOME (side), rook = CHESS_ROOK_HOME (side, wing),
      step = wing ? -1 : 1;
  guint64 attacked = mallette_chess_board_attacked_by (board, !side);

  if (board->laws & CHESS_LAW_NO_CASTLING)
    return _ ("On ne roque pas dans ce jeu.");
  if (!(board->rights & CHESS_RIGHT (side, wing)))
    return _ ("On ne roque plus quand le roi ou cette tour a bougé.");
  if (!(mallette_chess_attacks (board->squares[rook], rook, chess_occupied (board)) &
        CHESS_BIT (king)))
    return _ ("Pour roquer, il faut des cases libres entre le roi et la tour.");
  if (board->laws & CHESS_LAW_NO_CHECK)
    return _ ("La prise est obligatoire.");
  if (attacked & CHESS_BIT (king))
    return _ ("On ne roque pas quand le roi est en échec.");
  if (attacked & (CHESS_BIT (king + step) | CHESS_BIT (king + 2 * step)))
    return _ ("En roquant, le roi ne peut ni traverser ni atteindre une case attaquée.");

  return _ ("Selon le livret, on ne roque pas avec une tour attaquée.");
}

static const char *
refuse_pawn (const ChessBoard *board, int from, int to)
{
  int side = board->side, step = side ? -8 : 8;
  gboolean at_home = CHESS_RANK (CHESS_RELATIVE (side, from)) == 1;

  if (mallette_chess_attacks (board->squares[from], from, 0) & CHESS_BIT (to)) {
    /* The board forgets an en passant capture that would expose the king. */
    if (to != board->en_passant && CHESS_RANK (CHESS_RELATIVE (side, to)) == 5 &&
        !board->squares[to] && board->squares[to ^ 8] == CHESS_PIECE (!side, CHESS_PAWN))
      return _ ("On ne prend en passant que juste après le double pas, et sans découvrir son roi.");

    return board->squares[to] || to == board->en_passant
             ? NULL
             : _ ("Le pion ne va en diagonale que pour prendre.");
  }
  if (to != from + step && !(at_home && to == from + 2 * step))
    return _ ("Le pion avance d’une case, ou de deux depuis sa rangée de départ.");

  return board->squares[to] || board->squares[from + step]
           ? _ ("Ce pion est bloqué : il ne prend qu’en diagonale.")
           : NULL;
}

/* Why the piece cannot make this journey at all, or NULL if it can. */
static const char *
refuse_path (const ChessBoard *board, int from, int to)
{
  int piece = board->squares[from];

  if (board->sets[board->side] & CHESS_BIT (to))
    return _ ("Une de vos pièces occupe déjà cette case.");
  if (CHESS_KIND (piece) == CHESS_PAWN)
    return refuse_pawn (board, from, to);
  if (!(mallette_chess_attacks (piece, from, 0) & CHESS_BIT (to)))
    return _ (ways[CHESS_KIND (piece)]);
  if (!(mallette_chess_attacks (piece, from, chess_occupied (board)) & CHESS_BIT (to)))
    return _ ("Une autre pièce barre le chemin.");

  return NULL;
}

/* Why a journey that the piece could make is forbidden now, or NULL if it is not. */
static const char *
refuse_for_duty (const ChessBoard *board, ChessMove move)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int kind = chess_mover (board, move);
  ChessBoard after = *board;

  if (board->laws & CHESS_LAW_NO_CHECK) {
    mallette_chess_board_list_moves (board, moves);

    return (board->laws & CHESS_LAW_MUST_CAPTURE) && chess_victim (board, moves[0]) &&
               !chess_victim (board, move)
             ? _ ("La prise est obligatoire.")
             : NULL;
  }

  mallette_chess_board_play (&after, CHESS_MOVE (CHESS_FROM (move), CHESS_TO (move), 0));
  if (!mallette_chess_board_in_check (&after, board->side))
    return NULL;
  if (kind >= CHESS_KING)
    return kind == CHESS_KING ? _ ("Le roi ne peut pas se mettre en échec.")
                              : _ ("Le maharadjah ne peut pas se mettre en échec.");

  return mallette_chess_board_in_check (board, board->side)
           ? _ ("Votre roi est en échec : il faut parer.")
           : _ ("Cette pièce est clouée : elle protège votre roi.");
}

/* A move from a square to itself asks why its piece cannot move at all. */
static const char *
refuse_piece (const ChessBoard *board, int from)
{
  for (int to = 0; to < 64; to++) {
    if (!refuse_path (board, from, to))
      return refuse_for_duty (board, CHESS_MOVE (from, to, 0));
  }

  return _ ("Cette pièce est bloquée.");
}

const char *
mallette_chess_refusal (gconstpointer state, MalletteMove move)
{
  const Chess *self = state;
  const ChessBoard *board = &self->board;
  int from = CHESS_FROM (move), to = CHESS_TO (move);
  const char *refusal;

  if (self->held)
    return refuse_placing (self, to);
  if (!(board->sets[board->side] & CHESS_BIT (from)))
    return board->squares[from] ? _ ("Cette pièce appartient à l’adversaire.") : NULL;
  if (from == to)
    return refuse_piece (board, from);
  if (from == CHESS_KING_HOME (board->side) && chess_is_castling (board, move))
    return refuse_castling (board, to < from);

  refusal = refuse_path (board, from, to);

  return refusal ? refusal : refuse_for_duty (board, move);
}
