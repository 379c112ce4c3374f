/* Reads GNU Backgammon's .sgf files: a tree for each game, with the match's score at its root.
 * White's points 1 to 24 are the letters a to x, the bar is y, and z is off. */

#include "common/records/sgf.h"
#include "transcript.h"

#define MOST_LEGS 4

/* What the root of a game says. */
typedef struct
{
  int length, number, scores[2];
  char *rules, *result, *comment;
  char *names[2];
  GPtrArray *tags;
  gboolean is_backgammon;
} Heading;

typedef struct
{
  Transcript transcript;
  MalletteSgf *sgf;

  /* What has been set by hand since the last move. */
  gboolean is_set;
  int men[2][TABLES_BAR + 1];
  int cube, owner;
  int turn;     /* or -1 */
  char dice[3]; /* or empty */
} Reader;

static void
heading_clear (Heading *self)
{
  g_free (self->rules);
  g_free (self->result);
  g_free (self->comment);
  g_free (self->names[0]);
  g_free (self->names[1]);
  g_ptr_array_unref (self->tags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Heading, heading_clear)

static int
read_number (const char *text)
{
  gint64 number = g_ascii_strtoll (text, NULL, 10);

  return (int) CLAMP (number, 0, G_MAXINT16);
}

static void
add_to_heading (Heading *self, const char *name, const char *value)
{
  static const char *const tags[][2] = {
    { "EV", "Event" },       { "PC", "Site" },   { "RO", "Round" },        { "DT", "EventDate" },
    { "AN", "Transcriber" }, { "GC", "Remark" }, { "WR", "Player 1 Elo" }, { "BR", "Player 2 Elo" },
  };
  const struct
  {
    const char *name;
    char **text;
  } texts[] = { { "RU", &self->rules },
                { "RE", &self->result },
                { "C", &self->comment },
                { "PW", &self->names[0] },
                { "PB", &self->names[1] } };
  const struct
  {
    const char *prefix;
    int *number;
  } numbers[] = { { "length:", &self->length },
                  { "game:", &self->number },
                  { "ws:", &self->scores[0] },
                  { "bs:", &self->scores[1] } };

  self->is_backgammon |= g_str_equal (name, "GM") && g_str_equal (value, "6");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    if (g_str_equal (name, texts[i].name) && !*texts[i].text && *value)
      *texts[i].text = g_strdup (value);
  }
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++) {
    if (g_str_equal (name, "MI") && g_str_has_prefix (value, numbers[i].prefix))
      *numbers[i].number = read_number (value + strlen (numbers[i].prefix));
  }
  for (guint i = 0; i < G_N_ELEMENTS (tags) && self->tags->len < 4 * G_N_ELEMENTS (tags); i++) {
    if (g_str_equal (name, tags[i][0])) {
      g_ptr_array_add (self->tags, g_strdup (tags[i][1]));
      /* A .mat file has its dates with dots. */
      g_ptr_array_add (self->tags,
                       g_strdelimit (g_strdup (value), g_str_equal (name, "DT") ? "-" : "", '.'));
    }
  }
}

static gboolean
has_rule (const Heading *heading, const char *rule)
{
  return heading->rules && strstr (heading->rules, rule);
}

static void
start_match (Transcript *transcript, Heading *heading)
{
  transcript_close (transcript);
  transcript->length = heading->length;
  transcript->has_no_cube = has_rule (heading, "NoCube");
  transcript->has_no_crawford = !has_rule (heading, "Crawford");
  transcript->has_jacoby = has_rule (heading, "Jacoby");
  for (int seat = 0; seat < 2; seat++) {
    g_free (transcript->names[seat]);
    transcript->names[seat] = g_steal_pointer (&heading->names[seat]);
  }

  /* Only the first game of a session has its tags. */
  if (heading->number == 0)
    g_ptr_array_set_size (transcript->tags, 0);
  for (guint i = 0; i < heading->tags->len; i += 2)
    transcript_add_tag (transcript, heading->tags->pdata[i], heading->tags->pdata[i + 1]);

  transcript_open (transcript);
}

static void
start_game (Transcript *transcript, Heading *heading)
{
  gboolean goes_on = transcript->n_records > 0 && heading->number > 0 && heading->length > 0 &&
                     heading->length == transcript->length;

  if (goes_on && !transcript->error && !transcript_is_game_over (transcript))
    transcript_fail (transcript, MALLETTE_ERROR_MALFORMED, "%s",
                     _ ("cette partie s’arrête sans résultat, alors que le match continue."));

  transcript->game_number = heading->number + 1;
  if (!goes_on)
    start_match (transcript, heading);

  if (!heading->is_backgammon)
    transcript_fail (transcript, MALLETTE_ERROR_UNSUPPORTED, "%s",
                     _ ("ce fichier SGF est d’un autre jeu que le backgammon."));
  if (has_rule (heading, "gammon"))
    transcript_fail_variant (transcript);
  if (!transcript->error)
    transcript_start_game (transcript, heading->scores, has_rule (heading, "CrawfordGame"));
}

/* In the numbering of @seat; or -1. */
static int
read_place (char letter, int seat)
{
  if (letter == 'y' || letter == 'z')
    return letter == 'y' ? TABLES_BAR : TABLES_OFF;
  if (letter < 'a' || letter > 'x')
    return -1;

  return seat ? TABLES_N_POINTS - (letter - 'a') : 1 + letter - 'a';
}

static void
start_setting (Reader *self)
{
  Tables state = *transcript_get_state (&self->transcript);

  if (self->is_set)
    return;

  /* The last game stays on the board until the next has its first die. */
  if (state.won.value)
    backgammon_rules.apply (&state, 1);

  self->is_set = TRUE;
  self->cube = state.cube;
  self->owner = (int) state.cube_owner;
  for (int seat = 0; seat < 2; seat++) {
    for (int place = 1; place <= TABLES_BAR; place++)
      self->men[seat][place] = state.men[seat][place];
  }
}

static gboolean
set_men (Reader *self, char colour, const char *value)
{
  char last = value[0] && value[1] == ':' ? value[2] : value[0];

  if (read_place (value[0], 0) < 0 || read_place (last, 0) < 0)
    return FALSE;

  start_setting (self);
  for (char letter = value[0]; letter <= last; letter++) {
    for (int seat = 0; seat < 2; seat++) {
      int *count = &self->men[seat][read_place (letter, seat)];

      if (colour == 'E')
        *count = 0;
      else if (colour == "WB"[seat])
        *count = MIN (*count + 1, TABLES_N_MEN + 1);
    }
  }

  return TRUE;
}

static void
finish_setting (Reader *self)
{
  char board[BACKGAMMON_XG_BOARD_SIZE + 1] = "";

  if (!self->is_set || self->transcript.error)
    return;

  for (int i = 0; i < BACKGAMMON_XG_BOARD_SIZE; i++) {
    int white = i > 0 ? self->men[0][i] : 0,
        black = i < TABLES_BAR ? self->men[1][TABLES_BAR - i] : 0;

    if (white && black)
      transcript_fail (&self->transcript, MALLETTE_ERROR_MALFORMED, "%s",
                       _ ("Position impossible : les deux camps occupent la même flèche."));
    if (MAX (white, black) > TABLES_N_MEN)
      transcript_fail (&self->transcript, MALLETTE_ERROR_MALFORMED, "%s",
                       _ ("Position impossible : un camp a plus de quinze pions."));
    board[i] = (char) (white ? 'A' + white - 1 : black ? 'a' + black - 1 : '-');
  }

  self->is_set = FALSE;
  if (!self->transcript.error)
    transcript_set_position (&self->transcript, board, self->cube, self->owner);
}

static gboolean
is_turn_of (Transcript *transcript, int seat)
{
  const Tables *state = transcript_get_state (transcript);

  return state->phase == TABLES_OPENING || state->phase == TABLES_OVER ||
         (state->mover == seat) != (state->phase == TABLES_ANSWERING);
}

/* "31hefe": the dice, then the two ends of each step. */
static void
read_throw (Transcript *transcript, int seat, const char *value)
{
  g_autoptr (GStrvBuilder) legs = g_strv_builder_new ();
  g_autoptr (GString) entry = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  gsize length = strlen (value);

  if (length % 2 || length > 2 + 2 * MOST_LEGS || strspn (value, "123456") != 2) {
    transcript_fail_unreadable (transcript, value);
    return;
  }

  g_string_printf (entry, "%.2s:", value);
  for (const char *leg = value + 2; *leg; leg += 2) {
    g_autofree char *word = g_strdup_printf ("%d/%d", read_place (leg[0], seat),
                                             read_place (leg[1], seat));

    g_strv_builder_add (legs, word);
    mallette_add_sentence (entry, "%s", word);
  }

  words = g_strv_builder_end (legs);
  transcript_throw (transcript, seat, entry->str, (const char *const *) words);
}

static void
read_move (Reader *self, int seat, const char *value)
{
  Transcript *transcript = &self->transcript;

  finish_setting (self);
  self->turn = -1;
  *self->dice = '\0';
  if (!transcript->error)
    transcript_give_turn (transcript, seat);
  if (transcript->error)
    return;

  if (!is_turn_of (transcript, seat))
    transcript_fail (transcript, MALLETTE_ERROR_ILLEGAL_MOVE, "%s",
                     _ ("un camp joue alors que ce n’est pas son tour."));
  else if (g_str_equal (value, "double"))
    transcript_decide (transcript, seat, TABLES_DOUBLE, value);
  else if (g_str_equal (value, "take") || g_str_equal (value, "drop"))
    transcript_decide (transcript, seat, *value == 't' ? TABLES_TAKE : TABLES_DROP, value);
  else
    read_throw (transcript, seat, value);
}

static void
add_comment (Transcript *transcript, const char *comment)
{
  MalletteNotes *notes;

  if (transcript->error || !comment || !*comment)
    return;

  notes = mallette_node_edit_notes (mallette_match_get_node (transcript->match));
  if (!notes->comment)
    notes->comment = g_strdup (comment);
}

/* The analysis that GNU Backgammon adds is left out. */
static void
read_property (Reader *self, const char *name, const char *value)
{
  if (g_str_equal (name, "W") || g_str_equal (name, "B")) {
    read_move (self, *name == 'B', value);
  } else if (g_str_equal (name, "AE") || g_str_equal (name, "AW") || g_str_equal (name, "AB")) {
    if (!set_men (self, name[1], value))
      transcript_fail_unreadable (&self->transcript, value);
  } else if (g_str_equal (name, "CV")) {
    start_setting (self);
    self->cube = read_number (value);
  } else if (g_str_equal (name, "CP")) {
    start_setting (self);
    self->owner = *value == 'w' ? 0 : *value == 'b' ? 1 : -1;
  } else if (g_str_equal (name, "PL")) {
    self->turn = *value == 'B';
  } else if (g_str_equal (name, "DI") && strspn (value, "123456") == 2) {
    g_strlcpy (self->dice, value, sizeof self->dice);
  } else if (g_str_equal (name, "C")) {
    add_comment (&self->transcript, value);
  }
}

static void
finish_game (Reader *self, const char *result)
{
  Transcript *transcript = &self->transcript;

  finish_setting (self);
  if (!transcript->error && self->turn >= 0)
    transcript_give_turn (transcript, self->turn);
  if (!transcript->error && *self->dice && !transcript->is_unplayed &&
      !transcript_is_game_over (transcript))
    transcript_throw (transcript, self->turn == 1, self->dice, NULL);

  /* "W+2", or "B+1R" for a resignation. */
  if (!transcript->error && result && strchr ("WB", *result) && result[1] == '+')
    transcript_win (transcript, *result == 'B', read_number (result + 2), FALSE, result);
}

static gboolean
is_setting (const char *name)
{
  return g_strv_contains (
    (const char *[]){ "AE", "AW", "AB", "CV", "CP", "PL", "DI", "W", "B", NULL }, name);
}

static void
read_game (Reader *self)
{
  g_auto (Heading) heading = { .tags = g_ptr_array_new_with_free_func (g_free) };
  Transcript *transcript = &self->transcript;
  MalletteSgf *sgf = self->sgf;
  MalletteSgfToken token = mallette_sgf_read (sgf);

  transcript->line = sgf->line;
  while (token < MALLETTE_SGF_END && (token = mallette_sgf_read (sgf)) == MALLETTE_SGF_VALUE &&
         !is_setting (sgf->name->str))
    add_to_heading (&heading, sgf->name->str, sgf->value->str);

  self->is_set = FALSE;
  self->turn = -1;
  *self->dice = '\0';
  start_game (transcript, &heading);
  add_comment (transcript, heading.comment);

  for (; token < MALLETTE_SGF_END; token = mallette_sgf_read (sgf)) {
    transcript->line = sgf->line;
    if (token == MALLETTE_SGF_VALUE && !transcript->error)
      read_property (self, sgf->name->str, sgf->value->str);
  }

  if (token == MALLETTE_SGF_DAMAGED)
    transcript_fail (transcript, MALLETTE_ERROR_MALFORMED, "%s", _ ("cette partie est tronquée."));
  finish_game (self, heading.result);
}

int
backgammon_recognize_sgf (const char *text)
{
  return g_regex_match_simple ("^\\(\\s*;(.{0,200}\\])?\\s*GM\\[6\\]", text, G_REGEX_MULTILINE, 0)
           ? 100
           : 0;
}

gboolean
backgammon_read_sgf (const char *text, MalletteImport *import, GError **error)
{
  g_auto (MalletteSgf) sgf = mallette_sgf_open (text);
  Reader self = { .sgf = &sgf };

  if (!transcript_init (&self.transcript, import, error))
    return FALSE;

  while (!self.transcript.stopped && mallette_sgf_find_game (&sgf)) {
    import->reached = sgf.at;
    read_game (&self);
  }
  transcript_finish (&self.transcript);

  return TRUE;
}
