/* Reads .mat files. Whose an entry is follows from the rules wherever it can, and from its column
 * only for an opening throw or a resignation. */

#include "backgammon.h"
#include "core/mallette-error.h"

#define RIGHT_COLUMN 20 /* an entry that starts further than this is Black's */
#define TAB_WIDTH 8
#define LONGEST_LINE 1000
#define MOST_TAGS 100
#define NO_BREAK_SPACE "\xc2\xa0"
#define MOST_POINTS (BACKGAMMON_TRIPLE * BACKGAMMON_HIGHEST_CUBE)

#define LENGTH_PATTERN "^[ \\t]*(\\d{1,6})[ \\t]*-?points?[ \\t]+match\\b"

enum {
  TAG,
  LENGTH,
  GAME,
  SCORES,
  TURN_NUMBER,
  ENTRY,
  N_PATTERNS
};

static const char entry_pattern[] = "(?<![^\\s)])(?:\\d\\d:|(?:doubles|takes|accepts|drops|passes|"
                                    "rejects|wins|losses|loses|resigns|beavers)\\b)";

static const char *const patterns[N_PATTERNS] = {
  [TAG] = "^\\s*[;#]\\s*\\[\\s*([^\"]*?)\\s*\"(.*)\"\\s*\\]",
  [LENGTH] = LENGTH_PATTERN,
  [GAME] = "^\\s*game\\s+(\\d{1,6})\\s*$",
  [SCORES] = "^\\s*(.{0,200}?)\\s*:\\s*(\\d{1,6})\\s+(.{0,200}?)\\s*:\\s*(\\d{1,6})\\s*$",
  [TURN_NUMBER] = "^\\s*\\d+\\)",
  [ENTRY] = entry_pattern,
};

typedef struct
{
  MalletteImport *import;
  const MalletteGame *game;
  GRegex *regexes[N_PATTERNS];
  GPtrArray *tags; /* names and values in turn, for the next match */
  gboolean has_used_tags;
  gboolean stopped;
  int line, n_records;

  /* The record being read: a match, or one game of a session played for points. */
  MalletteMatch *match;
  GError *error;
  int length; /* -1 outside a match */
  int game_number;
  int n_games_before; /* that the match had finished when this game began */
  gboolean awaits_scores;
  gboolean is_unplayed; /* the last throw */
} Reader;

static gboolean fail (Reader *self, MalletteError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

static gboolean
fail (Reader *self, MalletteError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  /* Translators: where a file is wrong (three numbers), then a sentence that says why. */
  return mallette_fail (&self->error, code, _ ("Match %d, partie %d, ligne %d : %s"),
                        self->n_records, MAX (self->game_number, 1), self->line, cause);
}

static gboolean
fail_entry (Reader *self, MalletteError code, const char *format, const char *entry)
{
  g_autofree char *cut = g_utf8_substring (entry, 0, MIN (g_utf8_strlen (entry, -1), 60));

  return fail (self, code, format, g_strstrip (cut));
}

static gboolean
fail_illegal (Reader *self, const char *entry)
{
  /* Translators: %s is a play as a file writes it, such as "31: 8/5 6/5". */
  return fail_entry (self, MALLETTE_ERROR_ILLEGAL_MOVE, _ ("« %s » est illégal."), entry);
}

static gboolean
fail_unreadable (Reader *self, const char *entry)
{
  /* Translators: %s is a piece of a file. */
  return fail_entry (self, MALLETTE_ERROR_MALFORMED, _ ("« %s » est illisible."), entry);
}

static int
fetch_number (GMatchInfo *found, int group)
{
  g_autofree char *digits = g_match_info_fetch (found, group);

  return g_ascii_strtoll (digits, NULL, 10);
}

static void
close_record (Reader *self)
{
  if (self->match || self->error)
    self->stopped = !self->import->add (self->import, self->error ? NULL : self->match,
                                        self->error);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_error (&self->error);
}

static gboolean
has_tag (Reader *self, const char *name, const char *value)
{
  for (guint i = 0; i < self->tags->len; i += 2) {
    if (g_ascii_strcasecmp (self->tags->pdata[i], name) == 0)
      return !value || g_ascii_strcasecmp (self->tags->pdata[i + 1], value) == 0;
  }

  return FALSE;
}

static void
open_record (Reader *self)
{
  static const char *const own_tags[] = { "Rules",    "CubeLimit", "Crawford",
                                          "Player 1", "Player 2",  NULL };
  MalletteSetup setup = { 2 };

  close_record (self);
  self->n_records++;
  self->n_games_before = -1;

  if (self->length > BACKGAMMON_LONGEST_MATCH) {
    fail (self, MALLETTE_ERROR_UNSUPPORTED, "%s",
          _ ("les matchs de plus de 25 points ne sont pas pris en charge."));
    return;
  }
  if (has_tag (self, "Variation", NULL) && !has_tag (self, "Variation", "Backgammon")) {
    fail (self, MALLETTE_ERROR_UNSUPPORTED, "%s",
          _ ("cette variante du backgammon n’est pas prise en charge."));
    return;
  }

  setup.options[BACKGAMMON_OPTION_RULES] = !has_tag (self, "Rules", "booklet");
  setup.options[BACKGAMMON_OPTION_MATCH] = self->length;
  setup.options[BACKGAMMON_OPTION_CUBE] = has_tag (self, "CubeLimit", "1");
  self->match = mallette_match_new (self->game, &setup, NULL, &self->error);

  for (guint i = 0; self->match && i < self->tags->len; i += 2) {
    if (!g_strv_contains (own_tags, self->tags->pdata[i]))
      mallette_match_set_tag (self->match, self->tags->pdata[i], self->tags->pdata[i + 1]);
  }
}

static const Tables *
get_state (Reader *self)
{
  return mallette_match_get_state (self->match);
}

static gboolean
is_game_over (Reader *self)
{
  return get_state (self)->n_games > self->n_games_before || get_state (self)->phase == TABLES_OVER;
}

static void
start_game (Reader *self, int number)
{
  if (self->length == 0 && self->game_number > 0)
    open_record (self);

  if (!self->error && !is_game_over (self))
    fail (self, MALLETTE_ERROR_MALFORMED, "%s",
          _ ("cette partie s’arrête sans résultat, alors que le match continue."));
  self->game_number = MAX (number, 1);
  self->awaits_scores = TRUE;
  if (!self->error)
    self->n_games_before = get_state (self)->n_games;
}

static void
read_scores (Reader *self, GMatchInfo *found)
{
  const Tables *state = get_state (self);

  for (int seat = 0; seat < 2 && state->n_games == 0; seat++) {
    g_autofree char *name = g_match_info_fetch (found, 1 + 2 * seat);

    if (*name)
      mallette_match_set_seat (self->match, seat, name, MALLETTE_LEVEL_HUMAN);
  }

  if (self->length &&
      (fetch_number (found, 2) != state->scores[0] || fetch_number (found, 4) != state->scores[1]))
    /* Translators: the scores of both players. */
    fail (self, MALLETTE_ERROR_MALFORMED, _ ("le score devrait être de %d à %d."), state->scores[0],
          state->scores[1]);
}

static gboolean
throw_dice (Reader *self, const char *entry, int column)
{
  const Tables *state = get_state (self);
  int high = MAX (entry[0], entry[1]) - '0', low = MIN (entry[0], entry[1]) - '0';
  gboolean is_reversed = state->phase == TABLES_OPENING ? column == 1 : entry[0] < entry[1];

  if (low < 1 || high > 6 || (state->phase == TABLES_OPENING && high == low))
    return fail_illegal (self, entry);

  if (state->phase == TABLES_PLAYING) {
    if (self->is_unplayed)
      return fail (self, MALLETTE_ERROR_ILLEGAL_MOVE, "%s",
                   _ ("le lancer précédent n’a pas été joué."));

    /* The booklet's second turn must repeat the opening throw. */
    return (state->numbers[0] == high && state->numbers[1] == low) ||
           (state->numbers[0] == low && state->numbers[1] == high) || fail_illegal (self, entry);
  }

  if (state->phase == TABLES_OFFERING)
    mallette_match_play (self->match, TABLES_ROLL);
  if (mallette_match_get_actor (self->match) != MALLETTE_CHANCE)
    return fail_illegal (self, entry);

  mallette_match_play (self->match, is_reversed ? low : high);
  mallette_match_play (self->match, is_reversed ? high : low);

  return TRUE;
}

/* Under the booklet's rules, what others must take as an illegal play is followed by its steps. */
static const char *
find_play (Reader *self, const char *entry)
{
  const char *play = entry + strlen ("65:"), *end = strstr (play, ";)");

  return end && get_state (self)->laws.exact_off ? end + strlen (";)") : play;
}

static gboolean
read_turn (Reader *self, const char *entry, int column)
{
  g_autofree char *play = g_strstrip (g_ascii_strdown (find_play (self, entry), -1));
  gboolean is_stuck = g_regex_match_simple ("^(can.?t|can ?not|no) +(move|play)s?\\.?$", play, 0,
                                            0);
  gboolean is_unplayed = *play == '?';
  g_auto (GStrv)
    words = g_regex_split_simple ("[\\s,]+", is_stuck || is_unplayed ? "" : play, 0, 0);

  if (!throw_dice (self, entry, column))
    return FALSE;

  /* Dice with no play, when there was one to make, are a throw at which the game stopped. */
  self->is_unplayed = is_unplayed || !backgammon_replay (self->match, (const char *const *) words);

  return !self->is_unplayed || is_unplayed || !*play || fail_illegal (self, entry);
}

static gboolean
read_result (Reader *self, const char *entry, int winner)
{
  const Tables *state = get_state (self);
  gint64 points = g_ascii_strtoll (entry + strcspn (entry, "0123456789"), NULL, 10);
  int needed = self->length - (state->scores[state->won.winner] - state->won.value);

  if (points < 1 || points > MOST_POINTS)
    return fail_unreadable (self, entry);

  if (!is_game_over (self)) {
    mallette_match_play (self->match, TABLES_MOVE (TABLES_CONCEDE, !winner, 0, points));
    return TRUE;
  }

  /* Some sites count only the points that the match still needed, or no gammon for money. */
  if (points == state->won.value ||
      (state->winners && points >= (self->length ? needed : state->cube) &&
       points < state->won.value))
    return TRUE;

  return fail (self, MALLETTE_ERROR_MALFORMED,
               g_dngettext (GETTEXT_PACKAGE, "cette partie vaut %d point.",
                            "cette partie vaut %d points.", state->won.value),
               state->won.value);
}

static gboolean
starts_with (const char *entry, const char *word)
{
  return g_ascii_strncasecmp (entry, word, strlen (word)) == 0;
}

static gboolean
read_entry (Reader *self, const char *entry, int column)
{
  static const struct
  {
    const char *word;
    MalletteMove move;
    TablesPhase phase;
  } decisions[] = {
    { "doubles", TABLES_DOUBLE, TABLES_OFFERING }, { "takes", TABLES_TAKE, TABLES_ANSWERING },
    { "accepts", TABLES_TAKE, TABLES_ANSWERING },  { "drops", TABLES_DROP, TABLES_ANSWERING },
    { "passes", TABLES_DROP, TABLES_ANSWERING },   { "rejects", TABLES_DROP, TABLES_ANSWERING },
  };

  if (starts_with (entry, "wins") || starts_with (entry, "los"))
    return read_result (self, entry, starts_with (entry, "wins") ? column : !column);
  if (starts_with (entry, "resigns"))
    return TRUE;
  if (is_game_over (self))
    /* Translators: %s is a play as a file writes it. */
    return fail_entry (self, MALLETTE_ERROR_ILLEGAL_MOVE,
                       _ ("« %s » vient après la fin de la partie."), entry);
  if (g_ascii_isdigit (*entry))
    return read_turn (self, entry, column);

  for (guint i = 0; i < G_N_ELEMENTS (decisions); i++) {
    if (starts_with (entry, decisions[i].word) && get_state (self)->phase == decisions[i].phase) {
      mallette_match_play (self->match, decisions[i].move);
      return TRUE;
    }
  }

  return fail_illegal (self, entry);
}

static int
find_column (const char *line, int offset)
{
  int width = 0;

  for (int i = 0; i < offset; i++)
    width += line[i] == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;

  return width > RIGHT_COLUMN;
}

static void
read_entries (Reader *self, const char *line)
{
  g_autoptr (GMatchInfo) number = NULL;
  g_autoptr (GMatchInfo) found = NULL;
  int starts[3] = { 0 }, n_entries = 0, first = 0;

  if (g_regex_match (self->regexes[TURN_NUMBER], line, 0, &number))
    g_match_info_fetch_pos (number, 0, NULL, &first);
  first += strspn (line + first, " \t");

  for (g_regex_match (self->regexes[ENTRY], line, 0, &found);
       n_entries < 3 && g_match_info_matches (found); g_match_info_next (found, NULL))
    g_match_info_fetch_pos (found, 0, &starts[n_entries++], NULL);

  if (line[first] && (n_entries == 0 || n_entries > 2 || starts[0] != first)) {
    /* Words after the end of a match are a signature or a title, not a play. */
    if (g_match_info_matches (number) || !is_game_over (self))
      fail_unreadable (self, line);
    return;
  }

  starts[n_entries] = strlen (line);
  for (int i = 0; i < n_entries && !self->error; i++) {
    g_autofree char *entry = g_strndup (line + starts[i], starts[i + 1] - starts[i]);

    read_entry (self, entry, n_entries == 2 ? i : find_column (line, starts[i]));
  }
}

static gboolean
matches (Reader *self, int pattern, const char *line, GMatchInfo **found)
{
  g_clear_pointer (found, g_match_info_unref);

  return g_regex_match (self->regexes[pattern], line, 0, found);
}

static void
read_line (Reader *self, const char *line)
{
  g_autoptr (GMatchInfo) found = NULL;
  char first = line[strspn (line, " \t")];

  if (matches (self, TAG, line, &found)) {
    if (self->has_used_tags)
      g_ptr_array_set_size (self->tags, 0);
    self->has_used_tags = FALSE;
    for (int i = 1; i <= 2 && self->tags->len < 2 * MOST_TAGS; i++)
      g_ptr_array_add (self->tags, g_match_info_fetch (found, i));
  } else if (matches (self, LENGTH, line, &found)) {
    if (self->has_used_tags)
      g_ptr_array_set_size (self->tags, 0);
    self->length = fetch_number (found, 1);
    self->game_number = 0;
    self->has_used_tags = TRUE;
    open_record (self);
  } else if (self->length < 0 || !first || first == ';' || first == '#') {
    return;
  } else if (matches (self, GAME, line, &found)) {
    start_game (self, fetch_number (found, 1));
  } else if (!self->error) {
    if (self->awaits_scores && !matches (self, TURN_NUMBER, line, &found) &&
        matches (self, SCORES, line, &found))
      read_scores (self, found);
    else
      read_entries (self, line);
    self->awaits_scores = FALSE;
  }
}

/* Text copied from a web page keeps its columns with no-break spaces. */
static char *
make_spaces_plain (char *line)
{
  char *end = line;

  for (const char *next = line; *next;) {
    gboolean is_space = g_str_has_prefix (next, NO_BREAK_SPACE);

    *end++ = is_space ? ' ' : *next;
    next += is_space ? strlen (NO_BREAK_SPACE) : 1;
  }
  *end = '\0';

  return line;
}

int
backgammon_recognize_mat (const char *text)
{
  return g_regex_match_simple (LENGTH_PATTERN, text, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0) ? 95
                                                                                              : 0;
}

gboolean
backgammon_read_mat (const char *text, MalletteImport *import, GError **error)
{
  Reader self = { import, import->find_game (import, "backgammon", error), .length = -1 };

  if (!self.game)
    return FALSE;

  self.tags = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < N_PATTERNS; i++)
    self.regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);

  for (const char *start = text, *end; *start && !self.stopped; start = end + (*end != '\0')) {
    g_autofree char *line = NULL;

    end = start + strcspn (start, "\n");
    line = g_utf8_make_valid (start, MIN (end - start, LONGEST_LINE));
    self.line++;
    read_line (&self, make_spaces_plain (line));
  }

  if (!self.stopped)
    close_record (&self);
  g_clear_pointer (&self.match, mallette_match_unref);
  g_clear_error (&self.error);
  g_ptr_array_unref (self.tags);
  for (int i = 0; i < N_PATTERNS; i++)
    g_regex_unref (self.regexes[i]);

  return self.n_records > 0 ||
         mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                        _ ("Il manque la ligne qui annonce le match, comme « 7 point match »."));
}
