/* eXtreme Gammon's position: the board, then the cube's exponent and owner, the turn, the dice, the
 * two scores, the Crawford game (or, for points, the Jacoby rule), the length and the highest cube.
 * White has the capitals, and is side 1; Black is -1.
 *
 * Two values are our own, for the start of an imported match: a turn of 0 comes before the opening
 * throw, and a Crawford field of 2 means that the match has no such rule. */

#include "backgammon.h"
#include "core/mallette-error.h"

#define HIGHEST_EXPONENT 6
#define NO_CRAWFORD_RULE 2

enum {
  BOARD = 1,
  EXPONENT,
  OWNER,
  TURN,
  DICE,
  WHITE_SCORE,
  BLACK_SCORE,
  RULE,
  LENGTH,
  N_FIELDS
};

/* The fields, as text for the board and the dice and else as numbers. */
typedef struct
{
  char board[BACKGAMMON_XG_BOARD_SIZE + 1];
  char dice[3];
  int numbers[N_FIELDS];
} Fields;

static gboolean
split (const char *text, Fields *fields, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (
    BACKGAMMON_XGID_LABEL "([-a-oA-O]{26}):(\\d\\d?):(0|-?1):(0|-?1):(00|[1-6]{2}|D):(\\d{1,5}):"
                          "(\\d{1,5}):([0-3]):(\\d{1,5})",
    G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  if (!g_regex_match (regex, text, 0, &found))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          /* Translators: %s is an example. */
                          _ ("Un XGID s’écrit comme « %s »."),
                          BACKGAMMON_XGID_LABEL BACKGAMMON_XG_OPENING ":0:0:1:52:0:0:0:7:10");

  for (int i = BOARD; i < N_FIELDS; i++) {
    g_autofree char *field = g_match_info_fetch (found, i);

    fields->numbers[i] = (int) g_ascii_strtoll (field, NULL, 10);
    if (i == BOARD)
      g_strlcpy (fields->board, field, sizeof fields->board);
    if (i == DICE)
      g_strlcpy (fields->dice, field, sizeof fields->dice);
  }

  return TRUE;
}

static gboolean
read_board (Tables *self, const char *board, GError **error)
{
  mallette_tables_clear (self);

  for (int i = 0; i < BACKGAMMON_XG_BOARD_SIZE; i++) {
    int seat = g_ascii_islower (board[i]), place = seat ? TABLES_BAR - i : i;

    if (board[i] == '-')
      continue;
    if (place == TABLES_OFF)
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Position impossible : un pion est hors du tablier."));
    mallette_tables_add_men (self, seat, place, g_ascii_tolower (board[i]) - 'a' + 1);
  }

  return mallette_tables_check_position (self, error);
}

static gboolean
read_scores (Tables *self, const int *numbers, GError **error)
{
  int length = numbers[LENGTH], highest = MAX (numbers[WHITE_SCORE], numbers[BLACK_SCORE]);

  if (length > BACKGAMMON_LONGEST_MATCH || (length > 0 && highest >= length))
    return mallette_fail (
      error, MALLETTE_ERROR_MALFORMED,
      _ ("Le match doit être en 25 points au plus, et ne pas être déjà gagné."));

  self->laws.length = length;
  self->laws.jacoby = length == 0 && numbers[RULE] % 2;
  if (length == 0)
    return TRUE;

  self->scores[0] = numbers[WHITE_SCORE];
  self->scores[1] = numbers[BLACK_SCORE];
  if (numbers[RULE] == NO_CRAWFORD_RULE)
    self->laws.has_crawford = FALSE;
  else if (highest == length - 1 && highest > 0)
    self->crawford = numbers[RULE] ? TABLES_IN_CRAWFORD : TABLES_AFTER_CRAWFORD;

  return TRUE;
}

gboolean
backgammon_read_xgid (gpointer state, const char *text, GError **error)
{
  Fields fields = { 0 };
  const int *numbers = fields.numbers;
  Tables *self = state;

  if (!split (text, &fields, error) || !read_board (self, fields.board, error) ||
      !read_scores (self, numbers, error))
    return FALSE;

  self->mover = numbers[TURN] < 0;
  self->cube = 1 << MIN (numbers[EXPONENT], HIGHEST_EXPONENT);
  self->cube_owner = (gint8) (self->cube > 1 ? numbers[OWNER] < 0 : -1);
  self->laws.has_cube |= self->cube > 1;
  if (numbers[EXPONENT] > HIGHEST_EXPONENT || (self->cube > 1 && !numbers[OWNER]) ||
      (*fields.dice == 'D' && !backgammon_may_double (self, self->mover)))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Position impossible : le videau ne peut pas en être là."));

  if (numbers[TURN] == 0)
    self->phase = TABLES_OPENING;
  else if (*fields.dice == 'D')
    self->phase = TABLES_ANSWERING;
  else if (*fields.dice != '0')
    mallette_tables_give_numbers (self, fields.dice[0] - '0', fields.dice[1] - '0');

  return TRUE;
}

static char *
write_fields (const Tables *self, const char *dice)
{
  char board[BACKGAMMON_XG_BOARD_SIZE + 1] = "";
  int rule = self->laws.jacoby;

  for (int i = 0; i < BACKGAMMON_XG_BOARD_SIZE; i++) {
    int white = i > 0 ? self->men[0][i] : 0,
        black = i < TABLES_BAR ? self->men[1][TABLES_BAR - i] : 0;

    board[i] = (char) (white ? 'A' + white - 1 : black ? 'a' + black - 1 : '-');
  }

  if (self->laws.length)
    rule = self->laws.has_crawford ? self->crawford == TABLES_IN_CRAWFORD : NO_CRAWFORD_RULE;

  return g_strdup_printf (
    BACKGAMMON_XGID_LABEL "%s:%d:%d:%d:%s:%d:%d:%d:%d:%d", board, g_bit_nth_msf (self->cube, -1),
    self->cube_owner < 0 ? 0 : 1 - 2 * self->cube_owner,
    self->phase == TABLES_OPENING ? 0 : 1 - 2 * self->mover, dice, self->scores[0], self->scores[1],
    rule, self->laws.length, HIGHEST_EXPONENT);
}

char *
backgammon_write_xgid (const Tables *self)
{
  return write_fields (self, "00");
}

char *
backgammon_write_whole_xgid (gconstpointer state)
{
  const Tables *self = state;
  char dice[] = { (char) ('0' + MAX (self->numbers[0], self->numbers[1])),
                  (char) ('0' + MIN (self->numbers[0], self->numbers[1])), 0 };

  return write_fields (self, self->phase == TABLES_PLAYING     ? dice
                             : self->phase == TABLES_ANSWERING ? "D"
                                                               : "00");
}

int
backgammon_recognize_xgids (const char *text)
{
  return strstr (text, BACKGAMMON_XGID_LABEL) ? 94 : 0;
}

gboolean
backgammon_read_xgids (const char *text, MalletteImport *import, GError **error)
{
  const MalletteGame *game = import->find_game (import, "backgammon", error);
  gboolean going = game != NULL;

  for (int line = 1, number = 0; going && *text; line += *text++ == '\n') {
    g_autoptr (MalletteMatch) match = NULL;
    g_autoptr (GError) refusal = NULL;
    g_autofree char *id = NULL;
    Fields fields = { 0 };

    if (*text != 'X' || strncmp (text, BACKGAMMON_XGID_LABEL, strlen (BACKGAMMON_XGID_LABEL)) != 0)
      continue;

    id = g_strndup (text, strcspn (text, " \t\n"));
    text += strlen (id) - 1;
    if (split (id, &fields, &refusal)) {
      MalletteSetup setup = { 2 };

      setup.options[BACKGAMMON_OPTION_RULES] = 1;
      setup.options[BACKGAMMON_OPTION_MATCH] = MIN (fields.numbers[LENGTH],
                                                    BACKGAMMON_LONGEST_MATCH);
      match = mallette_match_new (game, &setup, id, &refusal);
    }

    /* Translators: the number of a position in its file and a line; an error's cause follows. */
    g_prefix_error (&refusal, _ ("Position %d, ligne %d : "), ++number, line);
    import->reached = text;
    going = import->add (import, match, refusal);
  }

  return game != NULL;
}
