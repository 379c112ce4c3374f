/* Setting the pieces up. A draft keeps its castling rights whatever the pieces, as a FEN may. */

#include "drawing.h"
#include "kit/mallette-editor.h"

#define ARMY_SIZE 6

enum {
  FIELD_SIDE,
  FIELD_RIGHTS,
  FIELD_EN_PASSANT = FIELD_RIGHTS + 4,
  N_FIELDS = FIELD_EN_PASSANT + 8,
};

static void
begin (gpointer state)
{
  Chess *self = state;

  *self = (Chess){ .board = self->board, .laws = self->laws, .ply = self->board.side };
  self->board.clock = 0;
}

static int
count_kinds (const Chess *self)
{
  return self->laws.maharajah ? ARMY_SIZE + 1 : 2 * ARMY_SIZE;
}

static int
get_piece (const Chess *self, int index)
{
  if (index >= ARMY_SIZE && self->laws.maharajah)
    return CHESS_PIECE (CHESS_BLACK, self->laws.maharajah);

  return CHESS_PIECE (index / ARMY_SIZE, CHESS_KING - index % ARMY_SIZE);
}

static int
list_pieces (gconstpointer state, MalletteEditorPiece *pieces)
{
  for (int i = 0; i < count_kinds (state); i++) {
    int piece = get_piece (state, i);

    pieces[i] = (MalletteEditorPiece){ mallette_chess_name_piece (piece), CHESS_SIDE (piece),
                                       mallette_chess_paint_piece, piece };
  }

  return count_kinds (state);
}

static gboolean
get (gconstpointer state, int target, MalletteStack *stack)
{
  const Chess *self = state;
  int square = target - CHESS_TARGET (0);

  if (square < 0 || square >= 64)
    return FALSE;

  *stack = (MalletteStack){ 0 };
  for (int i = 0; i < count_kinds (self); i++) {
    if (get_piece (self, i) == self->board.squares[square])
      *stack = (MalletteStack){ i, 1 };
  }

  return TRUE;
}

/* The square that a pawn may just have crossed on @file, beside one that could take it; or none. */
static int
find_crossing (const ChessBoard *board, int file)
{
  int square = CHESS_RELATIVE (board->side, 40 + file),
      pawn = CHESS_PIECE (board->side, CHESS_PAWN);

  if (board->squares[square] || board->squares[square + (board->side ? -8 : 8)] ||
      board->squares[square ^ 8] != (pawn ^ 1) ||
      !(mallette_chess_attacks (pawn ^ 1, square, 0) & board->sets[board->side] &
        board->sets[CHESS_PAWNS]))
    return CHESS_NO_SQUARE;

  return square;
}

static void
check_crossing (ChessBoard *board)
{
  if (board->en_passant != find_crossing (board, CHESS_FILE (board->en_passant)))
    board->en_passant = CHESS_NO_SQUARE;
}

static void
put (gpointer state, int target, MalletteStack stack)
{
  ChessBoard *board = &((Chess *) state)->board, old = *board;

  old.squares[target - CHESS_TARGET (0)] = stack.count ? get_piece (state, stack.piece) : 0;
  mallette_chess_board_clear (board, old.laws);
  for (int square = 0; square < 64; square++) {
    if (old.squares[square])
      mallette_chess_board_put (board, old.squares[square], square);
  }

  board->side = old.side;
  board->rights = old.rights;
  board->en_passant = old.en_passant;
  check_crossing (board);
}

static int
list_fields (gconstpointer state, MalletteField *fields)
{
  static const char *const rights[] = { N_ ("Petit roque blanc"), N_ ("Grand roque blanc"),
                                        N_ ("Petit roque noir"), N_ ("Grand roque noir") };
  static const char *const crossings[] = {
    N_ ("Prise en passant, colonne a"), N_ ("Prise en passant, colonne b"),
    N_ ("Prise en passant, colonne c"), N_ ("Prise en passant, colonne d"),
    N_ ("Prise en passant, colonne e"), N_ ("Prise en passant, colonne f"),
    N_ ("Prise en passant, colonne g"), N_ ("Prise en passant, colonne h"),
  };
  const ChessBoard *board = &((const Chess *) state)->board;

  fields[FIELD_SIDE] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Camp qui joue"), board->side,
                                        .answers = { _ (mallette_chess_sides[0].label),
                                                     _ (mallette_chess_sides[1].label) } };

  for (int i = 0; i < 4; i++) {
    int side = i / 2;

    fields[FIELD_RIGHTS + i] = (MalletteField){
      MALLETTE_FIELD_SWITCH, _ (rights[i]), board->rights >> i & 1,
      .hidden = (board->laws & CHESS_LAW_NO_CASTLING) ||
                board->squares[CHESS_KING_HOME (side)] != CHESS_PIECE (side, CHESS_KING) ||
                board->squares[CHESS_ROOK_HOME (side, i % 2)] != CHESS_PIECE (side, CHESS_ROOK)
    };
  }

  for (int file = 0; file < 8; file++) {
    int square = find_crossing (board, file);

    fields[FIELD_EN_PASSANT + file] = (MalletteField){ MALLETTE_FIELD_SWITCH, _ (crossings[file]),
                                                       square == board->en_passant,
                                                       .hidden = square == CHESS_NO_SQUARE };
  }

  return N_FIELDS;
}

static void
set_field (gpointer state, int index, int value)
{
  Chess *self = state;
  ChessBoard *board = &self->board;

  if (index == FIELD_SIDE)
    self->ply = board->side = value;
  else if (index < FIELD_EN_PASSANT)
    board->rights = (board->rights & ~(1 << (index - FIELD_RIGHTS))) | value
                                                                         << (index - FIELD_RIGHTS);
  else
    board->en_passant = value ? find_crossing (board, index - FIELD_EN_PASSANT) : CHESS_NO_SQUARE;

  check_crossing (board);
}

/* Its pawns, and the pieces that can only have been pawns. */
static int
count_pawns_needed (const ChessBoard *board, int side)
{
  guint64 own = board->sets[side], bishops = own & chess_pieces (board, CHESS_BISHOP);
  const struct
  {
    guint64 pieces;
    int at_start;
  } kinds[] = {
    { own & chess_pieces (board, CHESS_PAWN), 0 }, { own & chess_pieces (board, CHESS_KNIGHT), 2 },
    { bishops & CHESS_LIGHT_SQUARES, 1 },          { bishops & ~CHESS_LIGHT_SQUARES, 1 },
    { own & chess_pieces (board, CHESS_ROOK), 2 }, { own & chess_pieces (board, CHESS_QUEEN), 1 },
  };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    count += MAX (__builtin_popcountll (kinds[i].pieces) - kinds[i].at_start, 0);

  return count;
}

static int
count_checkers (const ChessBoard *board)
{
  guint64 king = board->sets[board->side] & board->sets[CHESS_KINGS];
  int count = 0;

  MALLETTE_FOR_EACH_BIT (square, board->sets[!board->side])
    count += (mallette_chess_attacks (board->squares[square], square, chess_occupied (board)) &
              king) != 0;

  return count;
}

static const char *
doubt (gconstpointer state)
{
  const ChessBoard *board = &((const Chess *) state)->board;

  if (MAX (count_pawns_needed (board, CHESS_WHITE), count_pawns_needed (board, CHESS_BLACK)) > 8)
    return _ ("Un camp a plus de huit pions, en comptant ceux qui auraient été promus.");
  if (!(board->laws & CHESS_LAW_NO_CHECK) && count_checkers (board) > 2)
    return _ ("Un roi ne peut pas être mis en échec par plus de deux pièces à la fois.");

  return NULL;
}

const MalletteEditor mallette_chess_editor = {
  .begin = begin,
  .list_pieces = list_pieces,
  .get = get,
  .put = put,
  .list_fields = list_fields,
  .set_field = set_field,
  .doubt = doubt,
};
