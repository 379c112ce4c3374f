/* Writing moves: as words, in algebraic notation, and the board as text. */

#include <string.h>

#include "game.h"

/* The letter of each kind of piece, as UTF-8. */
typedef char Letters[CHESS_N_KINDS][8];

void
mallette_chess_write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move == CHESS_PASS)
    mallette_write_word (text, "pass");
  else if (CHESS_IS_PLACING (move))
    mallette_write_word (text, "place:%s", CHESS_SQUARE_NAME (CHESS_TO (move)));
  else
    mallette_write_word (text, "%s%s%.*s", CHESS_SQUARE_NAME (CHESS_FROM (move)),
                         CHESS_SQUARE_NAME (CHESS_TO (move)), CHESS_PROMOTION (move) != 0,
                         &" pnbrqk"[CHESS_PROMOTION (move)]);
}

/* @list has one character for each kind, from the pawn to the maharajah. */
static void
split_letters (const char *list, Letters letters)
{
  memset (letters, 0, sizeof (Letters));
  for (int kind = CHESS_PAWN; kind <= CHESS_CENTAUR && *list;
       kind++, list = g_utf8_next_char (list))
    g_utf8_strncpy (letters[kind], list, 1);
  memcpy (letters[CHESS_AMAZON], letters[CHESS_CENTAUR], sizeof *letters);
}

static void
get_local_letters (Letters letters)
{
  /* Translators: the letters of the pawn, knight, bishop, rook, queen, king and maharajah. */
  split_letters (_ ("PCFTDRM"), letters);
}

/* As much of the square left as tells @move from the others: its file, its rank or both. */
static void
write_origin (const ChessBoard *board, ChessMove move, char *origin)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int n_moves = mallette_chess_board_list_moves (board, moves), from = CHESS_FROM (move);
  gboolean rival = FALSE, on_file = FALSE, on_rank = FALSE;

  for (int i = 0; i < n_moves; i++) {
    int other = CHESS_FROM (moves[i]);

    if (other != from && CHESS_TO (moves[i]) == CHESS_TO (move) &&
        board->squares[other] == board->squares[from]) {
      rival = TRUE;
      on_file |= CHESS_FILE (other) == CHESS_FILE (from);
      on_rank |= CHESS_RANK (other) == CHESS_RANK (from);
    }
  }

  if (chess_mover (board, move) == CHESS_PAWN ? chess_victim (board, move) != CHESS_NONE
                                              : rival && (!on_file || on_rank))
    *origin++ = 'a' + CHESS_FILE (from);
  if (on_file)
    *origin++ = '1' + CHESS_RANK (from);
  *origin = '\0';
}

static const char *
get_check_sign (const Chess *self, ChessMove move)
{
  Chess after = *self;

  mallette_chess_apply (&after, move);
  if (after.outcome == CHESS_CHECKMATE)
    return "#";

  return mallette_chess_board_in_check (&after.board, after.board.side) ? "+" : "";
}

static void
write_algebraic (const Chess *self, ChessMove move, Letters letters, char *text)
{
  const ChessBoard *board = &self->board;
  const char *sign = get_check_sign (self, move), *to = CHESS_SQUARE_NAME (CHESS_TO (move));
  int kind = chess_mover (board, move);
  char origin[3];

  if (move == CHESS_PASS) {
    mallette_write_word (text, "--");
  } else if (CHESS_IS_PLACING (move)) {
    mallette_write_word (text, "%s@%s%s", letters[CHESS_KIND (self->held)], to, sign);
  } else if (chess_is_castling (board, move)) {
    mallette_write_word (text, "O-O%s%s", CHESS_TO (move) < CHESS_FROM (move) ? "-O" : "", sign);
  } else {
    write_origin (board, move, origin);
    mallette_write_word (text, "%s%s%s%s%s%s%s", kind == CHESS_PAWN ? "" : letters[kind], origin,
                         chess_victim (board, move) ? "x" : "", to,
                         CHESS_PROMOTION (move) ? "=" : "", letters[CHESS_PROMOTION (move)], sign);
  }
}

void
mallette_chess_write_san (gconstpointer state, MalletteMove move, char *text)
{
  Letters letters;

  split_letters (&CHESS_LETTERS[CHESS_PAWN], letters);
  write_algebraic (state, move, letters, text);
}

char *
mallette_chess_notate (gconstpointer state, MalletteMove move)
{
  char text[MALLETTE_MOVE_TEXT_SIZE];
  Letters letters;

  get_local_letters (letters);
  write_algebraic (state, move, letters, text);

  return g_strdup (text);
}

int
mallette_chess_first_turn (gconstpointer state)
{
  return (int) ((const Chess *) state)->ply / 2 + 1;
}

char *
mallette_chess_sketch (gconstpointer state)
{
  const Chess *self = state;
  GString *text = g_string_new (NULL);
  Letters letters;

  get_local_letters (letters);
  for (int rank = 7; rank >= 0; rank--) {
    g_string_append_printf (text, "%d ", rank + 1);
    for (int file = 0; file < 8; file++) {
      int piece = self->board.squares[8 * rank + file];
      gunichar letter = piece ? g_utf8_get_char (letters[CHESS_KIND (piece)]) : '.';

      g_string_append_c (text, ' ');
      g_string_append_unichar (text, CHESS_SIDE (piece) ? g_unichar_tolower (letter) : letter);
    }
    g_string_append_c (text, '\n');
  }
  g_string_append (text, "   a b c d e f g h");

  if (self->held)
    /* Translators: %s is a piece, such as "pion noir". */
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("À poser : %s"),
                            mallette_chess_name_piece (self->held));

  return g_string_free (text, FALSE);
}
