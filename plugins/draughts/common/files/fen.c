/* Positions in the FEN of PDN: "W:W31-35,K46:B7,8" or "B:Wc3,Ka1:Bb6". */

#include "draughts/common/rules/board.h"

#define MAX_FEN_LENGTH 1000

static int
seat_of (const DraughtsBoard *board, char colour)
{
  if (colour != 'W' && colour != 'B')
    return -1;

  return (colour == 'B') != board->variant.black_starts;
}

/* A man on its crowning rank stays a man: composed problems have them. */
static gboolean
put_piece (DraughtsTable *self, int seat, int square, gboolean king, GError **error)
{
  const DraughtsBoard *board = &self->board;
  DraughtsPosition *position = &self->position;
  DraughtsName name = mallette_draughts_name (board, square);
  guint64 bit = DRAUGHTS_BIT (square & 63);

  if (!(draughts_empty (board, position) & bit))
    /* Translators: %s is a square. */
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("La position met deux pièces sur la case %s."), name.text);
  if (king && board->variant.no_kings)
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED, "%s", _ ("Ce jeu n’a pas de dames."));

  position->pieces[seat] |= bit;
  position->kings |= king ? bit : 0;

  return TRUE;
}

/* One square or a range of numbers, after an optional K. */
static gboolean
read_item (DraughtsTable *self, int seat, const char *item, GError **error)
{
  const DraughtsBoard *board = &self->board;
  gboolean king = *item == 'K';
  const char *end;
  int first = mallette_draughts_read_square (board, item + king, &end), last = first;

  if (*end == '-' && g_ascii_isdigit (item[king]))
    last = mallette_draughts_read_square (board, end + 1, &end);
  if (first < 0 || last < 0 || *end ||
      mallette_draughts_number (board, first) > mallette_draughts_number (board, last))
    /* Translators: %s is a part of a position's text. */
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("« %s » n’est pas une case foncée de ce damier."), item);

  for (int n = mallette_draughts_number (board, first); n <= mallette_draughts_number (board, last);
       n++) {
    if (!put_piece (self, seat, mallette_draughts_square_numbered (board, n), king, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_side (DraughtsTable *self, const char *field, GError **error)
{
  g_auto (GStrv) items = g_strsplit (field + 1, ",", 0);
  int seat = seat_of (&self->board, *field);

  for (char **item = items; *item; item++) {
    if (**item && !read_item (self, seat, *item, error))
      return FALSE;
  }

  if (draughts_count (self->position.pieces[seat]) > self->board.n_men)
    /* Translators: %d is 9 or more. */
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Un camp ne peut pas avoir plus de %d pièces."), self->board.n_men);

  return TRUE;
}

/* In capitals, without spaces, quotes or the final full stop of old files. */
static char *
squeeze (const char *text)
{
  GString *kept = g_string_new (NULL);

  for (; *text; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (!g_unichar_isspace (c) && c != '"')
      g_string_append_unichar (kept, g_unichar_toupper (c));
  }
  if (g_str_has_suffix (kept->str, "."))
    g_string_truncate (kept, kept->len - 1);

  return g_string_free (kept, FALSE);
}

/* Some sites add move counters, as in ":H0:F1"; the classic rules read ":U". */
static gboolean
are_counters (char **fields)
{
  for (; *fields; fields++) {
    if (!strchr ("HFU", **fields) ||
        (**fields && (*fields)[1 + strspn (*fields + 1, "0123456789")]))
      return FALSE;
  }

  return TRUE;
}

gboolean
mallette_draughts_read_fen (DraughtsTable *self, const char *text, GError **error)
{
  const DraughtsBoard *board = &self->board;
  gboolean readable = strlen (text) <= MAX_FEN_LENGTH && g_utf8_validate (text, -1, NULL);
  g_autofree char *squeezed = squeeze (readable ? text : "");
  g_auto (GStrv) fields = g_strsplit (squeezed, ":", 0);

  if (g_strv_length (fields) < 3 || seat_of (board, fields[0][0]) < 0 || fields[0][1] ||
      seat_of (board, fields[1][0]) < 0 || seat_of (board, fields[2][0]) < 0 ||
      fields[1][0] == fields[2][0] || !are_counters (fields + 3))
    /* Translators: %s is an example. */
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Une position donne le camp qui joue, puis les cases des blancs et "
                             "celles des noirs, comme dans « %s »."),
                          board->variant.numbered ? "W:W21,K22:B9,10" : "W:Wc3,e3:Bb6,d6");

  self->position = (DraughtsPosition){ .mover = seat_of (board, fields[0][0]) };

  return read_side (self, fields[1], error) && read_side (self, fields[2], error);
}

char *
mallette_draughts_write_fen (gconstpointer state)
{
  const DraughtsTable *self = state;
  const DraughtsBoard *board = &self->board;
  GString *text = g_string_new (draughts_is_black (board, self->position.mover) ? "B" : "W");

  for (const char *colour = "WB"; *colour; colour++) {
    guint64 pieces = self->position.pieces[seat_of (board, *colour) == 1];
    const char *separator = "";

    g_string_append_printf (text, ":%c", *colour);
    for (int number = 1; number <= draughts_count (board->squares); number++) {
      int square = mallette_draughts_square_numbered (board, number);

      if (pieces >> square & 1) {
        g_string_append_printf (text, "%s%s%s", separator,
                                self->position.kings >> square & 1 ? "K" : "",
                                mallette_draughts_name (board, square).text);
        separator = ",";
      }
    }
  }

  return g_string_free (text, FALSE);
}
