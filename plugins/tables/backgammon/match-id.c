/* GNU Backgammon's match id: the fields below in base 64, with bytes filled from their low end.
 * Its player 1 is White. */

#include "backgammon.h"
#include "core/mallette-error.h"

#define KEY_BYTES 9
#define CENTRED 3
#define PLAYING 1

enum {
  EXPONENT,
  OWNER,
  MOVER,
  CRAWFORD,
  STAGE,
  DECIDER,
  DOUBLED,
  RESIGNED,
  FIRST_DIE,
  SECOND_DIE,
  LENGTH,
  BLACK_SCORE,
  WHITE_SCORE,
  NO_JACOBY,
  N_FIELDS
};

static const guint8 widths[N_FIELDS] = { 4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1 };

char *
backgammon_write_gnubg_id (gconstpointer state)
{
  const Tables *self = state;
  g_autofree char *position = backgammon_write_position_id (state);
  gboolean is_doubled = self->phase == TABLES_ANSWERING, has_dice = self->phase == TABLES_PLAYING;
  const int fields[N_FIELDS] = {
    [EXPONENT] = g_bit_nth_msf (self->cube, -1),
    [OWNER] = self->cube_owner < 0 ? CENTRED : !self->cube_owner,
    [MOVER] = !self->mover,
    [CRAWFORD] = self->crawford == TABLES_IN_CRAWFORD,
    [STAGE] = PLAYING,
    [DECIDER] = self->mover == is_doubled,
    [DOUBLED] = is_doubled,
    [FIRST_DIE] = has_dice ? MAX (self->numbers[0], self->numbers[1]) : 0,
    [SECOND_DIE] = has_dice ? MIN (self->numbers[0], self->numbers[1]) : 0,
    [LENGTH] = self->laws.length,
    [BLACK_SCORE] = self->scores[1],
    [WHITE_SCORE] = self->scores[0],
    [NO_JACOBY] = !self->laws.jacoby,
  };
  guint8 key[KEY_BYTES] = { 0 };
  g_autofree char *id = NULL;

  for (int field = 0, bit = 0; field < N_FIELDS; field++) {
    for (int i = 0; i < widths[field]; i++, bit++)
      key[bit / 8] |= (fields[field] >> i & 1) << bit % 8;
  }
  id = g_base64_encode (key, KEY_BYTES);

  return g_strconcat (position, ":", id, NULL);
}

/* Leaves @fields alone, and returns FALSE, if @text has no match id. */
static gboolean
split (const char *text, int *fields)
{
  g_autoptr (GRegex) regex = g_regex_new (
    "(?:[A-Za-z0-9+/=]{14}:|(?i:match id)\\s*:\\s*)([A-Za-z0-9+/]{12})(?=$|\\s)", G_REGEX_RAW, 0,
    NULL);
  g_autoptr (GMatchInfo) found = NULL;
  g_autofree char *id = NULL;
  g_autofree guint8 *key = NULL;
  gsize size;

  if (!g_regex_match (regex, text, 0, &found))
    return FALSE;

  id = g_match_info_fetch (found, 1);
  key = g_base64_decode (id, &size);
  for (int field = 0, bit = 0; field < N_FIELDS; field++) {
    for (int i = 0; i < widths[field]; i++, bit++)
      fields[field] |= (key[bit / 8] >> bit % 8 & 1) << i;
  }

  return TRUE;
}

char *
backgammon_convert_gnubg_id (const char *text, GError **error)
{
  int fields[N_FIELDS] = { 0 }, die;
  Tables read = { 0 }, board = { 0 };

  if (!backgammon_read_position_id (&read, text, error) || !split (text, fields))
    return NULL;

  die = MAX (fields[FIRST_DIE], fields[SECOND_DIE]);
  if (die > 6 || (die && !(fields[FIRST_DIE] && fields[SECOND_DIE])) ||
      fields[OWNER] == CENTRED - 1 || 1 << fields[EXPONENT] > BACKGAMMON_HIGHEST_CUBE ||
      fields[LENGTH] > BACKGAMMON_LONGEST_MATCH) {
    mallette_fail (
      error, MALLETTE_ERROR_MALFORMED,
      _ ("Cet identifiant de match est abîmé, ou dépasse 25 points ou un videau à 64."));
    return NULL;
  }

  board.mover = !fields[MOVER];
  memcpy (board.men[board.mover], read.men[0], sizeof read.men[0]);
  memcpy (board.men[!board.mover], read.men[1], sizeof read.men[1]);
  board.cube = 1 << fields[EXPONENT];
  board.cube_owner = (gint8) (fields[OWNER] == CENTRED ? -1 : !fields[OWNER]);
  board.laws = (TablesLaws){ .has_crawford = TRUE,
                             .jacoby = !fields[LENGTH] && !fields[NO_JACOBY],
                             .length = fields[LENGTH] };
  board.crawford = fields[CRAWFORD] ? TABLES_IN_CRAWFORD : TABLES_BEFORE_CRAWFORD;
  board.scores[0] = fields[WHITE_SCORE];
  board.scores[1] = fields[BLACK_SCORE];
  if (fields[DOUBLED])
    board.phase = TABLES_ANSWERING;
  else if (die)
    mallette_tables_give_numbers (&board, fields[FIRST_DIE], fields[SECOND_DIE]);

  return backgammon_write_whole_xgid (&board);
}

int
backgammon_recognize_gnubg_id (const char *text)
{
  g_autofree char *xgid = backgammon_convert_gnubg_id (text, NULL);

  return xgid ? 60 : 0;
}

gboolean
backgammon_read_gnubg_id (const char *text, MalletteImport *import, GError **error)
{
  g_autofree char *xgid = backgammon_convert_gnubg_id (text, error);

  return xgid && backgammon_read_xgids (xgid, import, error);
}
