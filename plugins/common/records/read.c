/* Cuts a text into records, and tells what each of its tokens is. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "draft.h"
#include "tokens.h"

#define DIGITS "0123456789"

typedef struct
{
  const MalletteRecordDialect *dialect;
  MalletteImport *import;
  const char *at;
  int token_line;       /* where the previous token ended */
  int quoted_line;      /* the last that a mail has quoted with ">" */
  gboolean follows_tag; /* the previous token was one */
  gboolean follows_prose;
  gboolean is_outside; /* a block of markup has closed since the last move */
  gboolean stopped;
  GString *word;
  GString *value;

  Draft draft;
  GString *prose; /* a comment if more moves follow it, and else no part of the game */

  const char *moves_start;   /* NULL until the first number or move */
  const char *number_source; /* of the last word, if it was a move number */
  gboolean numbered;
  guint64 last_number;
} Reader;

static void
keep_prose (Reader *self)
{
  if (self->prose->len == 0)
    return;

  draft_add_comment (&self->draft, self->prose->str, self->prose->len);
  g_string_truncate (self->prose, 0);
}

static void
end_record (Reader *self)
{
  MalletteRecordText *record = &self->draft.record;
  g_autoptr (MalletteMatch) match = NULL;

  if (!record->line)
    return;

  draft_finish (&self->draft);
  if (!self->draft.error)
    match = self->dialect->play (record, self->import, &self->draft.error);
  /* Translators: the number of a game in its file and a line; the cause of an error follows. */
  g_prefix_error (&self->draft.error, _ ("Partie %d, ligne %d : "), record->number, record->line);

  self->import->reached = self->at;
  self->stopped = !self->import->add (self->import, match, self->draft.error);

  draft_reset (&self->draft);
  g_string_truncate (self->prose, 0);
  self->moves_start = self->number_source = NULL;
  self->numbered = FALSE;
  self->last_number = 0;
}

static gboolean
starts_line (Reader *self)
{
  return self->draft.line > self->token_line;
}

static gboolean
starts_paragraph (Reader *self)
{
  return self->draft.line > self->token_line + 1;
}

/* Returns FALSE if what is there does not even look like a tag. */
static gboolean
read_tag (Reader *self)
{
  const char *end = mallette_record_scan_tag (self->at, self->word, self->value);
  const MalletteRecordTag *twin;

  if (!end && (starts_line (self) || self->follows_tag || !self->draft.record.line))
    end = mallette_record_scan_bare_tag (self->at, self->word, self->value);
  if (!end && !self->draft.record.line && !mallette_record_opens_tag (self->at))
    return FALSE;

  /* A record may have neither moves nor result. */
  twin = end ? mallette_record_find_tag (&self->draft.record, self->word->str) : NULL;
  if (self->moves_start ? end || starts_paragraph (self)
                        : twin && (twin == self->draft.record.tags || starts_paragraph (self)))
    end_record (self);

  if (end) {
    draft_add_tag (&self->draft, self->word->str, self->value->str);
    g_string_truncate (self->prose, 0);
    self->number_source = NULL;
    self->at = end;
  } else {
    draft_refuse (&self->draft, self->draft.line, MALLETTE_ERROR_MALFORMED,
                  _ ("Une balise est mal formée : il faut écrire [Nom \"valeur\"]."));
    self->at += strcspn (self->at, "]\n");
    self->at += *self->at == ']';
  }

  return TRUE;
}

static void
read_setup (Reader *self, const char *end)
{
  draft_set_up (&self->draft, self->value->str, self->moves_start, self->at);
  for (; self->at < end; self->at++)
    self->draft.line += *self->at == '\n';
}

/* A comment that is never closed must not swallow the records that follow. */
static void
read_comment (Reader *self)
{
  gboolean is_quoted = self->quoted_line == self->draft.line;
  int first_line = self->draft.line;

  g_string_truncate (self->value, 0);
  for (self->at++;;) {
    gsize length = strcspn (self->at, "}\n");

    if (self->value->len <= MALLETTE_RECORD_MAX_COMMENTS_SIZE)
      g_string_append_len (self->value, self->at, (gssize) length);
    self->at += length;
    if (*self->at != '\n')
      break;

    g_string_append_c (self->value, '\n');
    self->draft.line++;
    self->at += 1 + (is_quoted ? strspn (self->at + 1, "> ") : 0);
    if (mallette_record_opens_tag (self->at) &&
        (length == 0 || g_str_has_prefix (self->at, "[Event ")))
      break;
  }

  if (*self->at == '}') {
    self->at++;
    draft_add_comment (&self->draft, self->value->str, self->value->len);
  } else {
    draft_refuse (&self->draft, first_line, MALLETTE_ERROR_MALFORMED,
                  _ ("Un commentaire n’est pas refermé."));
    end_record (self);
  }
}

/* Above a record it is about the file, and in PGN a "%" line is for some other program. */
static void
read_line_comment (Reader *self)
{
  gsize length = strcspn (self->at, "\n");

  if (self->draft.record.line && (*self->at == ';' || self->dialect->is_pdn))
    draft_add_comment (&self->draft, self->at + 1, length - 1);
  self->at += length;
}

static void
read_glyph (Reader *self)
{
  gsize length = 1 + strspn (self->at + 1, DIGITS);
  guint64 number = length > 1 ? g_ascii_strtoull (self->at + 1, NULL, 10) : G_MAXUINT64;

  if (number <= G_MAXUINT8)
    draft_add_glyph (&self->draft, number);
  else
    draft_add_comment (&self->draft, self->at, length);
  self->at += length;
}

static void
begin_moves (Reader *self, const char *source)
{
  draft_begin (&self->draft);
  keep_prose (self);
  self->is_outside = FALSE;
  if (!self->moves_start)
    self->moves_start = source;
}

static void
add_move (Reader *self, const char *source, const char *text, gsize length)
{
  begin_moves (self, source);
  draft_add_move (&self->draft, self->number_source ? self->number_source : source, text, length);
  self->number_source = NULL;
}

/* Digits without a dot that are out of place ("1. 3228 1923") must not be dropped unseen. */
static gboolean
is_move_number (Reader *self, const char *word)
{
  if (g_ascii_isalpha (*word) || word[strspn (word, DIGITS ".")])
    return FALSE;

  return strchr (word, '.') || self->draft.depth > 0 ||
         !(self->number_source ||
           (self->numbered && g_ascii_strtoull (word, NULL, 10) > self->last_number + 1));
}

/* After "1.", which some people write again before the second seat's first move. */
static gboolean
starts_next_game (Reader *self)
{
  gboolean stands_apart = starts_paragraph (self) || self->follows_prose;
  const char *next = self->at + strspn (self->at, " ");

  if (!self->draft.error && draft_count_moves (&self->draft) > 1)
    return TRUE;

  return stands_apart &&
         (self->draft.error ? self->moves_start != NULL : draft_count_moves (&self->draft) > 0) &&
         *next != '.' && !g_str_has_prefix (next, "…");
}

static void
read_number (Reader *self, const char *source)
{
  if (self->draft.depth == 0) {
    if (strcmp (self->word->str, "1.") == 0 && starts_next_game (self))
      end_record (self);
    if (strchr (self->word->str, '.')) {
      begin_moves (self, source);
      self->numbered = TRUE;
    }
    self->last_number = MAX (self->last_number, g_ascii_strtoull (self->word->str, NULL, 10));
  }

  if (!self->number_source)
    self->number_source = source;
}

static void
read_result (Reader *self, const char *word)
{
  if (self->draft.depth > 0) {
    draft_add_comment (&self->draft, word, strlen (word));
  } else if (self->draft.record.line) {
    keep_prose (self);
    self->draft.record.result = g_string_chunk_insert (self->draft.strings, word);
  }
}

static MalletteRecordWordKind
classify (Reader *self, const char *word, gsize length)
{
  char bare[MALLETTE_MOVE_TEXT_SIZE];

  if (length >= sizeof bare)
    return MALLETTE_RECORD_OTHER;

  memcpy (bare, word, length);
  bare[length] = '\0';
  bare[mallette_record_find_judgement (bare) - bare] = '\0';

  return self->dialect->classify (bare);
}

/* Where the result starts in "Qh4#0-1", or NULL. */
static const char *
find_glued_result (Reader *self, const GString *word)
{
  for (gsize i = word->len - MIN (word->len - 1, strlen ("1/2-1/2")); i + 1 < word->len; i++) {
    if (mallette_record_is_result (self->dialect, word->str + i) &&
        classify (self, word->str, i) == MALLETTE_RECORD_MOVE)
      return word->str + i;
  }

  return NULL;
}

static void
read_move (Reader *self, const char *source)
{
  GString *word = self->word;
  MalletteRecordWordKind kind = classify (self, word->str, word->len);
  const char *glued = kind == MALLETTE_RECORD_OTHER ? find_glued_result (self, word) : NULL;
  g_autofree char *result = g_strdup (glued);
  const char *judgement;

  if (glued)
    g_string_truncate (word, glued - word->str);

  judgement = mallette_record_find_judgement (word->str);
  if (kind != MALLETTE_RECORD_REMARK)
    add_move (self, source, word->str, judgement - word->str);
  draft_add_judgement (&self->draft, judgement);
  if (result)
    read_result (self, result);
}

static void
read_word (Reader *self)
{
  const char *source = self->at;

  self->at = mallette_record_scan_word (self->at, self->word);

  if (mallette_record_is_result (self->dialect, self->word->str)) {
    read_result (self, self->word->str);
  } else if (mallette_record_is_judgement (self->word->str)) {
    /* On a line of their own, signs are a rule across the page. */
    if (self->moves_start && !(starts_line (self) && self->word->len > strlen ("+/-")))
      draft_add_judgement (&self->draft, self->word->str);
  } else if (is_move_number (self, self->word->str)) {
    read_number (self, source);
  } else {
    read_move (self, source);
  }
}

static gboolean
read_prose (Reader *self)
{
  MalletteRecordPlace place = MALLETTE_RECORD_BEFORE_MOVES;
  const char *end;

  if (self->draft.depth > 0 || (self->moves_start && !starts_line (self) && !self->follows_prose))
    return FALSE;
  if (self->moves_start && !self->is_outside)
    place = starts_paragraph (self) || self->follows_prose ? MALLETTE_RECORD_AT_PARAGRAPH
                                                           : MALLETTE_RECORD_AT_LINE;
  /* Inside a record, a bracket opens a variation. */
  if (self->draft.record.line && *self->at == '(')
    return FALSE;

  end = mallette_record_skip_prose (self->at, self->dialect, place);
  if (end == self->at)
    return FALSE;

  if (self->draft.record.line && self->prose->len <= MALLETTE_RECORD_MAX_COMMENTS_SIZE)
    g_string_append_c (g_string_append_len (self->prose, self->at, end - self->at), '\n');
  self->at = end;

  return TRUE;
}

static void
read_bracket (Reader *self)
{
  char c = *self->at++;

  if (c == '(' || (c == ')' && self->draft.depth > 0))
    self->number_source = NULL;

  if (c == '(')
    draft_open_variation (&self->draft, self->at);
  else if (c == ')' && self->draft.depth > 0)
    draft_close_variation (&self->draft, self->at - 1);
  else if (c != ',')
    /* Translators: %c is a closing bracket. */
    draft_refuse (&self->draft, self->draft.line, MALLETTE_ERROR_MALFORMED,
                  _ ("Ce « %c » ne referme rien."), c);
}

/* A comment after the result is the game's, unless it stands apart and something follows it. */
static gboolean
is_afterword (Reader *self)
{
  const char *end;

  if (*self->at == ';' || *self->at == '%')
    return !starts_line (self);
  if (*self->at != '{')
    return FALSE;

  end = self->at + 1 + strcspn (self->at + 1, "{}");

  return *end == '}' && (!starts_paragraph (self) || !end[1 + strspn (end + 1, " \t\n")]);
}

static void
read_token (Reader *self)
{
  const char *end = mallette_record_skip_markup (self->at);
  gboolean is_prose = end > self->at, is_tag = FALSE;
  char c = *self->at;

  if (is_prose) {
    self->is_outside = c == '`' || self->at[1] == '/';
    self->at = end;
  } else if (c == '[' && read_tag (self)) {
    is_tag = TRUE;
  } else if (c == '{') {
    read_comment (self);
  } else if (c == ';' || (c == '%' && (self->dialect->is_pdn || starts_line (self)))) {
    read_line_comment (self);
  } else if (c == '/' && self->dialect->is_pdn && self->draft.depth == 0 &&
             (end = mallette_record_scan_setup (self->at, self->value))) {
    read_setup (self, end);
  } else if (c == '$' && self->draft.record.line) {
    read_glyph (self);
  } else if (read_prose (self)) {
    is_prose = TRUE;
  } else {
    (strchr ("(),}", c) ? read_bracket : read_word) (self);
  }

  self->follows_tag = is_tag;
  self->follows_prose = is_prose;
  self->token_line = self->draft.line;
}

/* Returns whether there is a token to read. */
static gboolean
skip_spaces (Reader *self)
{
  for (;;) {
    gboolean quotes = *self->at == '>' && starts_line (self);
    int length = quotes || *self->at == '\n' ? 1 : mallette_record_measure_space (self->at);

    if (length == 0)
      return *self->at != '\0';

    if (quotes)
      self->quoted_line = self->draft.line;
    self->draft.line += *self->at == '\n';
    self->at += length;
  }
}

void
mallette_record_read (const char *text,
                      const MalletteRecordDialect *dialect,
                      MalletteImport *import)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) prose = g_string_new (NULL);
  Reader self = { dialect, import, text, .word = word, .value = value, .prose = prose };

  draft_init (&self.draft);
  while (!self.stopped && skip_spaces (&self)) {
    if (self.draft.record.result && !is_afterword (&self))
      end_record (&self);
    else
      read_token (&self);
  }

  if (!self.stopped)
    end_record (&self);
  draft_clear (&self.draft);
}
