/* Positions in Forsyth-Edwards notation.
 *
 * The maharajah is "m". There may be a seventh field: a piece that waits to be put back, with the
 * square of its capture ("p@d5"); or, for a recorded game that went on past an automatic draw, the
 * ply before which none applies (">115"). The latter is read but not written. */

#include <string.h>

#include "chess/common/rules/game.h"

#define RIGHT_LETTERS "KQkq"
#define MAX_FEN_LENGTH 1000
#define MAX_COUNTER 9999 /* counters are written no higher, so that they can be read again */

enum {
  FIELD_PIECES,
  FIELD_SIDE,
  FIELD_RIGHTS,
  FIELD_EN_PASSANT,
  FIELD_CLOCK,
  FIELD_NUMBER,
  FIELD_EXTRA,
  N_FIELDS
};

#define refuse(error, ...) mallette_fail (error, MALLETTE_ERROR_MALFORMED, __VA_ARGS__)

static int
read_piece (const Chess *self, char letter)
{
  const char *found = g_ascii_isalpha (letter) ? strchr (CHESS_LETTERS, g_ascii_toupper (letter))
                                               : NULL;
  int kind = found ? (int) (found - CHESS_LETTERS) : CHESS_NONE, side = g_ascii_islower (letter);

  if (side == CHESS_BLACK && self->laws.maharajah)
    return kind > CHESS_KING ? CHESS_PIECE (side, self->laws.maharajah) : 0;

  return kind && kind <= CHESS_KING ? CHESS_PIECE (side, kind) : 0;
}

static char
write_piece (int piece)
{
  char letter = CHESS_LETTERS[CHESS_KIND (piece)];

  return CHESS_SIDE (piece) ? g_ascii_tolower (letter) : letter;
}

static int
read_square (const char *text)
{
  if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8' || text[2])
    return CHESS_NO_SQUARE;

  return 8 * (text[1] - '1') + text[0] - 'a';
}

static gboolean
read_pieces (Chess *self, const char *text, GError **error)
{
  int file = 0, rank = 7;

  for (; *text && file <= 8; text++) {
    int piece = read_piece (self, *text);

    if (*text == '/' && (file < 8 || rank == 0))
      break;

    if (*text == '/') {
      file = 0;
      rank--;
    } else if (*text >= '1' && *text <= '9') {
      file += *text - '0';
    } else if (!piece) {
      /* Translators: %.*s is a letter. */
      return refuse (error, _ ("« %.*s » n’est pas une pièce de ce jeu."),
                     (int) (g_utf8_next_char (text) - text), text);
    } else if (file++ < 8) {
      mallette_chess_board_put (&self->board, piece, 8 * rank + file - 1);
    }
  }

  return (!*text && file == 8 && rank == 0) ||
         refuse (error, "%s", _ ("Il faut huit rangées de huit cases."));
}

static gboolean
read_rights (const ChessBoard *board, const char *text, int *rights, GError **error)
{
  for (; text && *text && strcmp (text, "-") != 0; text++) {
    const char *letter = strchr (RIGHT_LETTERS, *text);
    int side, wing;

    if (!letter)
      return refuse (
        error, "%s",
        _ ("Les droits de roque s’écrivent KQkq ou « - » ; le Chess960 n’est pas proposé."));
    if (board->laws & CHESS_LAW_NO_CASTLING)
      continue;

    side = g_ascii_islower (*text);
    wing = g_ascii_tolower (*text) == 'q';
    /* Editors leave "KQkq" whatever the pieces. */
    if (board->squares[CHESS_KING_HOME (side)] == CHESS_PIECE (side, CHESS_KING) &&
        board->squares[CHESS_ROOK_HOME (side, wing)] == CHESS_PIECE (side, CHESS_ROOK))
      *rights |= CHESS_RIGHT (side, wing);
  }

  return TRUE;
}

static gboolean
read_turn (ChessBoard *board, const char *const *fields, GError **error)
{
  const char *turn = fields[FIELD_SIDE], *crossed = fields[FIELD_EN_PASSANT];
  int side, rights = 0, square = CHESS_NO_SQUARE;

  if (!turn || !strchr ("wbWB", turn[0]) || turn[1])
    return refuse (error, "%s", _ ("Le trait doit être « w » ou « b »."));
  if (!read_rights (board, fields[FIELD_RIGHTS], &rights, error))
    return FALSE;

  side = g_ascii_tolower (*turn) == 'b';
  if (crossed && strcmp (crossed, "-") != 0) {
    square = read_square (crossed);
    if (CHESS_RANK (square) != (side ? 2 : 5) || board->squares[square] ||
        board->squares[square + (side ? -8 : 8)] ||
        board->squares[square ^ 8] != CHESS_PIECE (!side, CHESS_PAWN))
      /* Translators: %s should be a square. */
      return refuse (error, _ ("Aucun pion ne vient de franchir la case « %s »."), crossed);
  }

  mallette_chess_board_complete (board, side, rights, square);

  return TRUE;
}

static gboolean
read_counters (Chess *self, const char *const *fields, GError **error)
{
  guint64 counters[2] = { 0, 1 };

  for (int i = 0; i < 2; i++) {
    if (fields[FIELD_CLOCK + i] && !g_ascii_string_to_unsigned (fields[FIELD_CLOCK + i], 10, 0,
                                                                MAX_COUNTER, &counters[i], NULL))
      /* Translators: a piece of text, then a large number. */
      return refuse (error, _ ("« %s » n’est pas un nombre de coups entre 0 et %d."),
                     fields[FIELD_CLOCK + i], MAX_COUNTER);
  }

  self->board.clock = counters[0];
  self->ply = 2 * (MAX (counters[1], 1) - 1) + self->board.side;

  return TRUE;
}

static gboolean
check_pieces (const Chess *self, GError **error)
{
  const ChessBoard *board = &self->board;
  guint64 stranded = board->sets[CHESS_PAWNS] & CHESS_END_RANKS;

  if (board->laws & CHESS_LAW_NO_PROMOTION)
    stranded &= 0xff;
  if (stranded && !(board->laws & CHESS_LAW_END_RANK_PAWNS))
    /* Translators: %s is a square. */
    return refuse (error, _ ("Un pion ne peut pas se trouver en %s."),
                   CHESS_SQUARE_NAME (__builtin_ctzll (stranded)));

  if (board->laws & CHESS_LAW_NO_CHECK)
    return board->sets[!board->side] ||
           refuse (error, "%s", _ ("Le camp qui vient de jouer n’a aucune pièce."));

  for (int side = 0; side < 2; side++) {
    int n_kings = __builtin_popcountll (board->sets[side] & board->sets[CHESS_KINGS]);

    if (n_kings + (self->held && side == CHESS_BLACK) != 1)
      return refuse (error, "%s", _ ("Chaque camp doit avoir un roi, et un seul."));
  }

  return !mallette_chess_board_in_check (board, !board->side) ||
         refuse (error, "%s", _ ("Le camp qui n’a pas le trait est en échec."));
}

static gboolean
read_extra (Chess *self, const char *text, GError **error)
{
  guint64 ply;

  if (text && *text == '>' &&
      g_ascii_string_to_unsigned (text + 1, 10, 0, MALLETTE_MAX_STEPS, &ply, NULL)) {
    self->played_until = ply;
    return TRUE;
  }

  if (text && (self->board.laws & CHESS_LAW_PUT_BACK) && text[1] == '@' &&
      read_square (text + 2) != CHESS_NO_SQUARE) {
    self->held = read_piece (self, *text);
    self->held_from = read_square (text + 2);
  }

  if (text &&
      (!self->held || CHESS_KIND (self->held) >= CHESS_KING ||
       CHESS_SIDE (self->held) != self->board.side || self->board.en_passant != CHESS_NO_SQUARE))
    /* Translators: %s is a piece of text. */
    return refuse (error, _ ("« %s » est de trop."), text);

  return !self->held || chess_places (self) ||
         refuse (error, "%s", _ ("La pièce à poser n’a aucune case permise."));
}

/* EPD has its counters among its operations: "hmvc 12; fmvn 30;". Cuts them out of @text. */
static void
find_counters (char *text, const char **fields)
{
  static const char *const opcodes[] = { "hmvc", "fmvn" };
  char *rest;

  for (char *quote = text; (quote = strchr (quote, '"'));) {
    gsize length = 1 + strcspn (quote + 1, "\"");

    memset (quote, ' ', length + (quote[length] != '\0'));
  }

  for (char *word = strtok_r (text, " \t;", &rest), *last = NULL; word;
       last = word, word = strtok_r (NULL, " \t;", &rest)) {
    for (int i = 0; i < 2; i++) {
      if (g_strcmp0 (last, opcodes[i]) == 0)
        fields[FIELD_CLOCK + i] = word;
    }
  }
}

/* Cuts @text at its spaces. What EPD adds after the fourth field ("bm Qg6;") is left out. */
static void
split_fields (char *text, const char **fields)
{
  gboolean has_operations = strchr (text, ';') || strstr (text, " hmvc ") ||
                            strstr (text, " fmvn ");
  int n_fields = 0;

  for (char *at = text, *next; *at; at = next) {
    next = g_utf8_next_char (at);
    if (g_unichar_isspace (g_utf8_get_char (at))) {
      memset (at, 0, next - at);
    } else if (n_fields < N_FIELDS && (at == text || !at[-1])) {
      if (has_operations && n_fields >= FIELD_CLOCK &&
          (n_fields == FIELD_EXTRA || !g_ascii_isdigit (*at)))
        return;
      fields[n_fields++] = at;
    } else if (*at == ';') {
      *at = '\0';
      return;
    }
  }
}

static gboolean
read_position (Chess *self, const char *text, GError **error)
{
  const char *fields[N_FIELDS] = { "" };
  char copy[MAX_FEN_LENGTH + 1], operations[MAX_FEN_LENGTH + 1];

  if (g_strlcpy (copy, text, sizeof copy) >= sizeof copy || !g_utf8_validate (copy, -1, NULL))
    return refuse (error, "%s", _ ("Le texte est trop long ou illisible."));

  memcpy (operations, copy, sizeof copy);
  split_fields (copy, fields);
  find_counters (operations, fields);
  mallette_chess_board_clear (&self->board, self->laws.moves);
  if (!read_pieces (self, fields[FIELD_PIECES], error))
    return FALSE;
  if (self->laws.maharajah && !self->board.sets[CHESS_BLACK])
    self->held = CHESS_PIECE (CHESS_BLACK, self->laws.maharajah);

  /* The kings are checked before en passant looks for them. */
  self->board.side = fields[FIELD_SIDE] && g_ascii_tolower (*fields[FIELD_SIDE]) == 'b';
  if (self->held && self->board.side == CHESS_BLACK)
    return refuse (error, "%s", _ ("Chaque camp doit avoir un roi, et un seul."));

  return check_pieces (self, error) && read_turn (&self->board, fields, error) &&
         read_counters (self, fields, error) && read_extra (self, fields[FIELD_EXTRA], error);
}

gboolean
mallette_chess_read_fen (gpointer state, const char *text, GError **error)
{
  Chess *self = state, read;

  memset (&read, 0, sizeof read);
  read.laws = self->laws;
  if (!read_position (&read, text, error)) {
    /* Translators: the cause follows. */
    g_prefix_error (error, "%s ", _ ("Position refusée."));
    return FALSE;
  }

  if (!read.held)
    mallette_chess_begin_turn (&read);
  memcpy (self, &read, sizeof read);

  return TRUE;
}

char *
mallette_chess_write_fen (gconstpointer state)
{
  const Chess *self = state;
  const ChessBoard *board = &self->board;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < 64; i++) {
    int piece = board->squares[CHESS_RELATIVE (CHESS_BLACK, i)];

    if (i > 0 && CHESS_FILE (i) == 0)
      g_string_append_c (text, '/');
    if (!piece && i > 0 && g_ascii_isdigit (text->str[text->len - 1]))
      text->str[text->len - 1]++;
    else
      g_string_append_c (text, piece ? write_piece (piece) : '1');
  }

  g_string_append_printf (text, " %c %s", "wb"[board->side], board -> rights ? "" : "-");
  MALLETTE_FOR_EACH_BIT (right, board->rights)
    g_string_append_c (text, RIGHT_LETTERS[right]);
  g_string_append_printf (
    text, " %s %d %u",
    board->en_passant == CHESS_NO_SQUARE ? "-" : CHESS_SQUARE_NAME (board->en_passant),
    MIN (board->clock, MAX_COUNTER), MIN (self->ply / 2 + 1, MAX_COUNTER));
  if (self->held && !self->laws.maharajah)
    g_string_append_printf (text, " %c@%s", write_piece (self->held),
                            CHESS_SQUARE_NAME (self->held_from));

  return g_string_free (text, FALSE);
}
