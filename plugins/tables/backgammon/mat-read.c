/* Reads .mat files. Whose an entry is follows from the rules wherever it can, and from its column
 * only for a first throw or a resignation. */

#include "transcript.h"

#define RIGHT_COLUMN 20 /* an entry that starts further than this is Black's */
#define TAB_WIDTH 8
#define LONGEST_LINE 4096
#define MOST_HEADERS 200
#define NO_BREAK_SPACE "\xc2\xa0"
/* What sites write for the length of a game for points. */
#define GALAXY_FOR_POINTS 16
#define ENDLESS 9999

#define LENGTH_PATTERN                                                                             \
  "^[ \\t>]*(?:(\\d{1,6})[ \\t]*-?points?[ \\t]+match\\b|"                                         \
  "(?:unlimited|money)[ \\t]+(?:game|match|session|play)[ \\t]*$)"

enum {
  TAG,
  POSITION,
  LENGTH,
  GAME,
  SCORES,
  TURN_NUMBER,
  ENTRY,
  NO_PLAY,
  N_PATTERNS
};

static const char entry_pattern[] = "(?<![^\\s)])(?:\\d\\d:|(?<!:\\s)\\?{3}|(?:doubles|takes|"
                                    "accepts|drops|passes|rejects|wins|losses|"
                                    "loses|resign(?:s|ed)?|beavers)\\b)";
static const char length_pattern[] = LENGTH_PATTERN;

static const char *const patterns[N_PATTERNS] = {
  [TAG] = "^[\\s>]*[;#]\\s*\\[\\s*([^\"]*?)\\s*\"(.*)\"\\s*\\]",
  [POSITION] = "^\\s*;\\s*set\\s+pos\\s*=\\s*(?:([-a-z]{26})(?:/(-?\\d))?\\s*$)?",
  [LENGTH] = length_pattern,
  [GAME] = "^\\s*game\\s+(\\d{1,6})\\s*$",
  [SCORES] = "^\\s*(.{0,200}?)\\s*:\\s*(\\d{1,6})\\s+(.{0,200}?)\\s*:\\s*(\\d{1,6})\\s*$",
  [TURN_NUMBER] = "^\\s*\\d+\\)",
  [ENTRY] = entry_pattern,
  [NO_PLAY] = "^(can.?t|can ?not|no) +(move|play)s?\\.?$",
};

typedef struct
{
  Transcript transcript;
  GRegex *regexes[N_PATTERNS];
  GPtrArray *headers, *next_headers; /* names and values in turn: this match's, and the next's */
  gboolean is_in_match;
  gboolean awaits_scores;

  /* A resignation whose points have not been given yet. */
  int resigner;        /* or -1 */
  int resigned_degree; /* or 0 */
  gboolean is_match_resigned;
} Reader;

static int
fetch_number (GMatchInfo *found, int group)
{
  g_autofree char *digits = g_match_info_fetch (found, group);

  return g_ascii_strtoll (digits, NULL, 10);
}

static gboolean
starts_with (const char *entry, const char *word)
{
  return g_ascii_strncasecmp (entry, word, strlen (word)) == 0;
}

static const char *
find_header (Reader *self, const char *name)
{
  for (guint i = 0; i < self->headers->len; i += 2) {
    if (g_ascii_strcasecmp (self->headers->pdata[i], name) == 0)
      return self->headers->pdata[i + 1];
  }

  return NULL;
}

static gboolean
has_header (Reader *self, const char *name, const char *value)
{
  const char *found = find_header (self, name);

  return found && g_ascii_strcasecmp (found, value) == 0;
}

/* A resignation that no "Wins" follows is worth what it says, or else what the board does. */
static void
settle_resignation (Reader *self)
{
  Transcript *transcript = &self->transcript;

  if (self->resigner >= 0 && !transcript->error && !transcript_is_game_over (transcript)) {
    const Tables *state = transcript_get_state (transcript);
    int points = self->resigned_degree
                   ? self->resigned_degree * state->cube
                   : TABLES_NUMBER (backgammon_rules.concede (state, self->resigner));

    transcript_win (transcript, !self->resigner, points, self->is_match_resigned, "");
  }

  self->resigner = -1;
  self->is_match_resigned = FALSE;
}

static void
open_record (Reader *self)
{
  transcript_open (&self->transcript);
  if (find_header (self, "Variation") && !has_header (self, "Variation", "Backgammon"))
    transcript_fail_variant (&self->transcript);
}

static void
start_match (Reader *self, int length)
{
  static const char *const own_tags[] = {
    "Rules",    "CubeLimit",        "Crawford",         "Jacoby", "Player 1",
    "Player 2", "Player 1 Escaped", "Player 2 Escaped", NULL
  };
  Transcript *transcript = &self->transcript;
  const char *site;

  settle_resignation (self);
  transcript_close (transcript);
  g_ptr_array_unref (self->headers);
  self->headers = g_steal_pointer (&self->next_headers);
  self->next_headers = g_ptr_array_new_with_free_func (g_free);
  self->is_in_match = TRUE;
  self->awaits_scores = FALSE;

  site = find_header (self, "Site");
  if (length >= ENDLESS || (length == GALAXY_FOR_POINTS && site && strstr (site, "Galaxy")))
    length = 0;

  transcript->length = length;
  transcript->game_number = 0;
  transcript->is_booklet = has_header (self, "Rules", "booklet");
  transcript->has_no_cube = has_header (self, "CubeLimit", "1");
  transcript->has_no_crawford = has_header (self, "Crawford", "Off");
  transcript->has_jacoby = has_header (self, "Jacoby", "On");
  for (int seat = 0; seat < 2; seat++)
    g_clear_pointer (&transcript->names[seat], g_free);

  g_ptr_array_set_size (transcript->tags, 0);
  for (guint i = 0; i < self->headers->len; i += 2) {
    if (!g_strv_contains (own_tags, self->headers->pdata[i]))
      transcript_add_tag (transcript, self->headers->pdata[i], self->headers->pdata[i + 1]);
  }

  open_record (self);
}

static void
start_game (Reader *self, int number)
{
  Transcript *transcript = &self->transcript;

  settle_resignation (self);
  if (transcript->length == 0 && transcript->game_number > 0)
    open_record (self);

  if (!transcript->error && !transcript_is_game_over (transcript))
    transcript_fail (transcript, MALLETTE_ERROR_MALFORMED, "%s",
                     _ ("cette partie s’arrête sans résultat, alors que le match continue."));
  transcript->game_number = MAX (number, 1);
  self->awaits_scores = TRUE;
  if (!transcript->error)
    transcript_start_game (transcript, NULL, TRUE);
}

/* The score line cannot hold every name, so the header that fits it has the last word. Some
 * programs put Player 2 on the left. */
static char *
find_whole_name (Reader *self, int seat, const char *name)
{
  g_autofree char *clean = backgammon_clean_name (name);

  for (int i = 0; i < 2; i++) {
    const char *plain = find_header (self, seat ^ i ? "Player 2" : "Player 1");
    const char *escaped = find_header (self, seat ^ i ? "Player 2 Escaped" : "Player 1 Escaped");
    g_autofree char *whole = escaped ? g_uri_unescape_string (escaped, NULL) : g_strdup (plain);
    g_autofree char *fitted = whole && g_utf8_validate (whole, -1, NULL)
                                ? backgammon_clean_name (whole)
                                : NULL;

    if (g_strcmp0 (fitted, clean) == 0 && g_str_equal (name, clean))
      return g_steal_pointer (&whole);
  }

  return *name ? g_strdup (name) : NULL;
}

static void
read_scores (Reader *self, GMatchInfo *found)
{
  Transcript *transcript = &self->transcript;
  const int scores[] = { fetch_number (found, 2), fetch_number (found, 4) };

  for (int seat = 0; seat < 2 && transcript_get_state (transcript)->n_games == 0; seat++) {
    g_autofree char *name = g_match_info_fetch (found, 1 + 2 * seat);

    g_free (transcript->names[seat]);
    transcript->names[seat] = find_whole_name (self, seat, name);
  }

  transcript_start_game (transcript, scores, TRUE);
}

/* eXtreme Gammon's "; Set Pos=BOARD/CUBE". The cube is an exponent, negative if it is White's. */
static void
read_position (Reader *self, GMatchInfo *found, const char *line)
{
  g_autofree char *board = g_match_info_fetch (found, 1);
  int exponent = g_match_info_get_match_count (found) > 2 ? fetch_number (found, 2) : 0;

  if (board && *board)
    transcript_set_position (&self->transcript, board, 1 << ABS (exponent),
                             exponent ? exponent > 0 : -1);
  else
    transcript_fail_unreadable (&self->transcript, line);
}

/* Under the booklet's rules, what others must take as an illegal play is followed by its steps. */
static const char *
find_play (Reader *self, const char *entry)
{
  const char *play = entry + strlen ("65:"), *end = strstr (play, ";)");

  return end && self->transcript.is_booklet ? end + strlen (";)") : play;
}

static void
read_turn (Reader *self, const char *entry, int column)
{
  g_autofree char *play = g_strstrip (g_ascii_strdown (find_play (self, entry), -1));
  gboolean is_hidden = *play == '?' || g_str_equal (play, "illegal play");
  g_auto (GStrv) words = g_regex_split_simple (
    "[\\s,]+", g_regex_match (self->regexes[NO_PLAY], play, 0, NULL) ? "" : play, 0, 0);

  /* "00:" is the turn of somebody who has not thrown. */
  if (starts_with (entry, "00") && (is_hidden || !*play))
    transcript_give_turn (&self->transcript, column);
  else
    transcript_throw (&self->transcript, column, entry,
                      is_hidden ? NULL : (const char *const *) words);
}

/* "Resigns" stands in the loser's column, and "Resigned Game" in the winner's. */
static void
read_resignation (Reader *self, const char *entry, int column)
{
  g_autofree char *words = g_ascii_strdown (entry, -1);

  self->resigner = starts_with (entry, "resigned") ? !column : column;
  self->is_match_resigned = strstr (words, "match") != NULL;
  self->resigned_degree = strstr (words, "backgammon")                           ? BACKGAMMON_TRIPLE
                          : strstr (words, "gammon")                             ? BACKGAMMON_GAMMON
                          : strstr (words, "normal") || strstr (words, "single") ? BACKGAMMON_SINGLE
                                                                                 : 0;
}

static void
read_result (Reader *self, const char *entry, int winner)
{
  g_autofree char *words = g_ascii_strdown (entry, -1);
  const char *number = entry + strcspn (entry, "0123456789");
  gboolean ends_match = self->is_match_resigned || strstr (words, "match");

  /* "Wins the match" has no points. */
  transcript_win (&self->transcript, winner,
                  *number || !ends_match ? g_ascii_strtoll (number, NULL, 10) : G_MAXINT,
                  ends_match, entry);
}

static void
read_entry (Reader *self, const char *entry, int column)
{
  static const struct
  {
    const char *word;
    MalletteMove move;
  } decisions[] = {
    { "doubles", TABLES_DOUBLE }, { "beavers", TABLES_DOUBLE }, { "takes", TABLES_TAKE },
    { "accepts", TABLES_TAKE },   { "drops", TABLES_DROP },     { "passes", TABLES_DROP },
    { "rejects", TABLES_DROP },
  };

  if (starts_with (entry, "wins") || starts_with (entry, "los")) {
    read_result (self, entry, starts_with (entry, "wins") ? column : !column);
    return;
  }
  if (starts_with (entry, "resign")) {
    read_resignation (self, entry, column);
    return;
  }
  if (*entry == '?' || (self->resigner >= 0 && starts_with (entry, "accepts")))
    return;

  /* Play goes on, so a resignation was turned down. */
  if (self->resigner >= 0) {
    self->resigner = -1;
    self->is_match_resigned = FALSE;
    if (starts_with (entry, "rejects"))
      return;
  }

  if (g_ascii_isdigit (*entry))
    read_turn (self, entry, column);
  for (guint i = 0; i < G_N_ELEMENTS (decisions); i++) {
    if (starts_with (entry, decisions[i].word))
      transcript_decide (&self->transcript, column, decisions[i].move, entry);
  }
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
    if (g_match_info_matches (number) || !transcript_is_game_over (&self->transcript))
      transcript_fail_unreadable (&self->transcript, line);
    return;
  }

  starts[n_entries] = strlen (line);
  for (int i = 0; i < n_entries && !self->transcript.error; i++) {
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

/* Text copied from a web page keeps its columns with no-break spaces, and a mail quotes it. */
static char *
make_plain (char *line)
{
  char *end = line;

  for (const char *next = line + (*line == '>' ? strspn (line, ">") : 0); *next;) {
    gboolean is_space = strncmp (next, NO_BREAK_SPACE, strlen (NO_BREAK_SPACE)) == 0;

    *end++ = is_space ? ' ' : *next;
    next += is_space ? strlen (NO_BREAK_SPACE) : 1;
  }
  *end = '\0';

  return line;
}

/* The end of a forum's or a web page's block. */
static gboolean
is_markup (const char *start)
{
  return ((*start == '[' || *start == '<') && start[1] == '/') || *start == '`';
}

static void
read_line (Reader *self, const char *line)
{
  Transcript *transcript = &self->transcript;
  const char *start = line + strspn (line, " \t");
  g_autoptr (GMatchInfo) found = NULL;
  gboolean is_open = self->is_in_match && !transcript->error;

  if (is_open && matches (self, POSITION, line, &found)) {
    read_position (self, found, line);
  } else if (!*start || *start == ';' || *start == '#') {
    return;
  } else if (is_open && self->awaits_scores && matches (self, SCORES, line, &found)) {
    read_scores (self, found);
    self->awaits_scores = FALSE;
  } else if (!(self->awaits_scores && strchr (line, ':')) && matches (self, LENGTH, line, &found)) {
    start_match (self, g_match_info_get_match_count (found) > 1 ? fetch_number (found, 1) : 0);
  } else if (self->is_in_match && matches (self, GAME, line, &found)) {
    start_game (self, fetch_number (found, 1));
  } else if (!is_markup (start)) {
    if (is_open)
      read_entries (self, line);
    self->awaits_scores = FALSE;
  }
}

static gboolean
read_header (Reader *self, const char *line)
{
  g_autoptr (GMatchInfo) found = NULL;

  if (!matches (self, TAG, line, &found))
    return FALSE;

  for (int i = 1; i <= 2 && self->next_headers->len < MOST_HEADERS; i++)
    g_ptr_array_add (self->next_headers, g_match_info_fetch (found, i));

  return TRUE;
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
  Reader self = { .resigner = -1 };

  if (!transcript_init (&self.transcript, import, error))
    return FALSE;

  self.headers = g_ptr_array_new_with_free_func (g_free);
  self.next_headers = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < N_PATTERNS; i++)
    self.regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);

  for (const char *start = text, *end; *start && !self.transcript.stopped;
       start = end + (*end != '\0')) {
    g_autofree char *line = NULL;

    end = start + strcspn (start, "\n");
    line = g_utf8_make_valid (start, MIN (end - start, LONGEST_LINE));
    self.transcript.line++;
    import->reached = start;
    if (!read_header (&self, line) && !read_header (&self, make_plain (line)))
      read_line (&self, line);
  }

  settle_resignation (&self);
  transcript_finish (&self.transcript);
  g_ptr_array_unref (self.headers);
  g_ptr_array_unref (self.next_headers);
  for (int i = 0; i < N_PATTERNS; i++)
    g_regex_unref (self.regexes[i]);

  return self.is_in_match ||
         mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                        _ ("Il manque la ligne qui annonce le match, comme « 7 point match »."));
}
