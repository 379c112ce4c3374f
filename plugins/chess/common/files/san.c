#include "san.h"

#include <string.h>

#define WHITE_KING_FIGURINE 0x2654

/* From the knight to the king. */
static const char letters[CHESS_N_LANGUAGES][6] = {
  [CHESS_ENGLISH] = "NBRQK",
  [CHESS_FRENCH] = "CFTDR",
  [CHESS_GERMAN] = "SLTDK",
  [CHESS_SPANISH] = "CATDR",
};

/* The kind that @letter names, or -1. */
static int
read_letter (char letter, int language)
{
  const char *found;

  if (letter < CHESS_N_KINDS)
    return letter;

  found = strchr (letters[language], letter);

  return found ? CHESS_KNIGHT + (int) (found - letters[language]) : -1;
}

guint
mallette_chess_find_languages (const ChessSan *san)
{
  guint languages = 0;

  if (!san->piece && !san->promotion)
    return CHESS_ANY_LANGUAGE;

  for (int i = 0; i < CHESS_N_LANGUAGES; i++)
    languages |= (guint) (read_letter (san->piece, i) >= 0 && read_letter (san->promotion, i) >= 0)
                 << i;

  return languages;
}

/* Copies @word with its figurines turned into kinds, and without the signs that follow a move. */
static gboolean
strip_word (const char *word, char *bare)
{
  char *end = bare, *en_passant;

  for (; *word; word = g_utf8_next_char (word)) {
    gunichar c = g_utf8_get_char (word);

    if (c < ' ')
      return FALSE;
    if (c >= WHITE_KING_FIGURINE && c < WHITE_KING_FIGURINE + 12)
      *end++ = CHESS_KING - (c - WHITE_KING_FIGURINE) % 6;
    else if (c != 0xfe0e && c != 0xfe0f)
      *end++ = c < 0x80 ? (char) c : g_unichar_isalnum (c) ? '_' : '!';
  }

  while (end > bare && strchr ("+#!?=-/.:", end[-1]))
    end--;
  *end = '\0';

  en_passant = strstr (bare, "e.p") ? strstr (bare, "e.p") : strstr (bare, "ep");
  if (en_passant && strchr (en_passant, 'p') + 1 == end)
    en_passant[en_passant > bare && en_passant[-1] == '+' ? -1 : 0] = '\0';

  return TRUE;
}

static gboolean
is_file (char c)
{
  return c >= 'a' && c <= 'h';
}

static gboolean
is_rank (char c)
{
  return c >= '1' && c <= '8';
}

static gboolean
is_piece (char c)
{
  return g_ascii_isupper (c) || (c > 0 && c < CHESS_N_KINDS);
}

/* Reads from the end, where the square reached is. */
static gboolean
parse_move (const char *start, ChessSan *san)
{
  const char *end = start + strlen (start);

  if (is_piece (*start))
    san->piece = *start++;
  if (end > start && (is_piece (end[-1]) || g_ascii_islower (end[-1]))) {
    san->promotion = *--end;
    end -= end > start && strchr ("=/", end[-1]);
  }

  if (end - start < 2 || !is_file (end[-2]) || !is_rank (end[-1]))
    return FALSE;
  san->to = 8 * (end[-1] - '1') + end[-2] - 'a';
  end -= 2;

  if (end > start && strchr ("xX:-", end[-1]))
    san->captures = *--end != '-';
  if (start < end && is_file (*start))
    san->from_file = *start++ - 'a';
  if (start < end && is_rank (*start))
    san->from_rank = *start++ - '1';

  /* The small letter of "e7e8r" is UCI's, whatever the language. */
  if (g_ascii_islower (san->promotion)) {
    int kind = read_letter (g_ascii_toupper (san->promotion), CHESS_ENGLISH);

    san->promotion = san->from_rank >= 0 && kind > 0 ? kind : g_ascii_toupper (san->promotion);
  }

  return start == end;
}

/* Typed in haste: "nf3", "bbd7", "NF3", "E4". */
static gboolean
parse_in_any_case (char *bare, ChessSan *san)
{
  const ChessSan blank = *san;

  if (parse_move (bare, san) && !(san->piece && strchr ("EGH", san->piece)))
    return TRUE;

  for (char *c = bare; *c; c++)
    *c = g_ascii_tolower (*c);
  *san = blank;
  if (parse_move (bare, san))
    return TRUE;

  *bare = g_ascii_toupper (*bare);
  *san = blank;
  san->is_small = TRUE;

  return parse_move (bare, san) && mallette_chess_find_languages (san);
}

gboolean
mallette_chess_reread_san (const ChessSan *san, int language, ChessSan *piece)
{
  if (san->form != CHESS_SAN_MOVE || san->piece || san->promotion || san->from_file < 0 ||
      san->from_rank >= 0 || read_letter ('A' + san->from_file, language) < 0)
    return FALSE;

  *piece = *san;
  piece->piece = 'A' + san->from_file;
  piece->from_file = -1;

  return TRUE;
}

gboolean
mallette_chess_parse_san (const char *word, ChessSan *san)
{
  static const char *const remarks[] = { "", "mat", "mate", "matt", NULL };
  static const char *const short_castlings[] = { "O-O", "0-0", "o-o", "OO", "oo", NULL };
  static const char *const long_castlings[] = { "O-O-O", "0-0-0", "o-o-o", "OOO", "ooo", NULL };
  char bare[MALLETTE_MOVE_TEXT_SIZE] = "";
  const ChessSan blank = { .from_file = -1, .from_rank = -1 };

  /* Nearly every move is written in the standard's own way, and needs none of what follows. */
  *san = blank;
  if (parse_move (word, san) && !san->promotion && !(san->piece && !strchr ("NBRQK", san->piece)))
    return TRUE;

  *san = blank;
  if (!strip_word (word, bare))
    return FALSE;

  if (strcmp (word, "--") == 0 || strcmp (bare, "Z0") == 0 || strcmp (bare, "@@@@") == 0)
    san->form = CHESS_SAN_NULL;
  else if (g_strv_contains (short_castlings, bare))
    san->form = CHESS_SAN_SHORT_CASTLING;
  else if (g_strv_contains (long_castlings, bare))
    san->form = CHESS_SAN_LONG_CASTLING;
  else if (g_strv_contains (remarks, bare))
    san->form = CHESS_SAN_REMARK;

  return san->form != CHESS_SAN_MOVE || parse_in_any_case (bare, san);
}

/* Whether @move is what @san says, its promotion and the square reached aside. */
static gboolean
fits (const ChessBoard *board, const ChessSan *san, int kind, ChessMove move)
{
  int from = CHESS_FROM (move), to = CHESS_TO (move);

  if (san->form == CHESS_SAN_NULL || move == CHESS_PASS)
    return san->form == CHESS_SAN_NULL && move == CHESS_PASS;
  if (san->form != CHESS_SAN_MOVE)
    return chess_is_castling (board, move) && (to < from) == (san->form == CHESS_SAN_LONG_CASTLING);

  if ((san->from_file >= 0 && CHESS_FILE (from) != san->from_file) ||
      (san->from_rank >= 0 && CHESS_RANK (from) != san->from_rank) ||
      (san->captures && !chess_victim (board, move)))
    return FALSE;
  if (san->from_file >= 0 && san->from_rank >= 0)
    return !kind || kind == (int) chess_mover (board, move);
  if (kind > CHESS_PAWN)
    return kind == (int) chess_mover (board, move) && !chess_is_castling (board, move);

  return chess_mover (board, move) == CHESS_PAWN &&
         (san->from_file >= 0 || CHESS_FILE (from) == CHESS_FILE (to));
}

gboolean
mallette_chess_resolve_san (const ChessBoard *board,
                            const ChessSan *san,
                            int language,
                            const char *word,
                            ChessMove *move,
                            GError **error)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int n_moves = mallette_chess_board_list_moves (board, moves), n_found = 0;
  int kind = read_letter (san->piece, language), promotion = read_letter (san->promotion, language);
  gboolean lacks_promotion = FALSE;

  for (int i = 0; i < n_moves; i++) {
    if ((san->form == CHESS_SAN_MOVE && CHESS_TO (moves[i]) != san->to) ||
        !fits (board, san, kind, moves[i]))
      continue;

    if (moves[i] == CHESS_PASS || CHESS_PROMOTION (moves[i]) == promotion) {
      *move = moves[i];
      n_found++;
    }
    lacks_promotion = !promotion;
  }

  if (n_found == 1)
    return TRUE;
  if (n_found > 1)
    /* Translators: %s is a move. */
    return mallette_fail (error, MALLETTE_ERROR_AMBIGUOUS,
                          _ ("« %s » est ambigu : plusieurs pièces peuvent jouer ce coup."), word);
  if (lacks_promotion)
    /* Translators: %s is a move. */
    return mallette_fail (error, MALLETTE_ERROR_AMBIGUOUS,
                          _ ("« %s » ne dit pas en quelle pièce le pion est promu."), word);
  if (san->form == CHESS_SAN_NULL)
    /* Translators: %s is a move. */
    return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                          _ ("« %s » est un coup nul : on ne peut pas passer son tour."), word);

  return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                        /* Translators: %s is a move. */
                        board->side ? _ ("« %s » n’est pas un coup permis aux noirs.")
                                    : _ ("« %s » n’est pas un coup permis aux blancs."),
                        word);
}
