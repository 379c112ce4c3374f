/* Cuts a text into records. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "tokens.h"

#define DIGITS "0123456789"

/* A line whose words are still being read. */
typedef struct
{
  MalletteRecordLine line;
  GArray *words;
  GByteArray *glyphs; /* that came before any move */
} Line;

typedef struct
{
  const MalletteRecordDialect *dialect;
  MalletteImport *import;
  const char *at;
  int line;
  int token_line;       /* where the previous token ended */
  int quoted_line;      /* the last that a mail has quoted with ">" */
  gboolean follows_tag; /* the previous token was one */
  gboolean follows_prose;
  gboolean is_outside; /* a block of markup has closed since the last move */
  gboolean stopped;
  GString *word;
  GString *value;

  /* The record being read. Its line is 0 until it has begun. */
  MalletteRecordText record;
  GStringChunk *strings;
  GArray *tags;
  GPtrArray *lines;
  GPtrArray *open_lines; /* the main line, then each variation that is not closed yet */
  int depth;             /* of the variations; it goes on counting after an error */
  int variation_line;
  int n_words;
  gsize comments_size;
  GString *prose; /* a comment if more moves follow it, and else no part of the game */

  const char *moves_start;   /* NULL until the first number or move */
  const char *setup;         /* the last one that came after moves, or NULL */
  const char *number_source; /* of the last word, if it was a move number */
  gboolean numbered;
  guint64 last_number;
  GError *error;
} Reader;

const MalletteRecordTag *
mallette_record_find_tag (const MalletteRecordText *record, const char *name)
{
  for (int i = 0; i < record->n_tags; i++) {
    if (g_ascii_strcasecmp (record->tags[i].name, name) == 0)
      return &record->tags[i];
  }

  return NULL;
}

static void
word_clear (gpointer data)
{
  MalletteRecordWord *word = data;

  if (word->comment)
    g_string_free (word->comment, TRUE);
  g_clear_pointer (&word->glyphs, g_byte_array_unref);
  g_clear_pointer (&word->variations, g_ptr_array_unref);
}

static void
line_free (gpointer data)
{
  Line *line = data;

  if (line->line.introduction)
    g_string_free (line->line.introduction, TRUE);
  g_clear_pointer (&line->glyphs, g_byte_array_unref);
  g_array_unref (line->words);
  g_free (line);
}

static void
open_line (Reader *self)
{
  Line *line = g_new0 (Line, 1);

  line->line.source = self->at;
  line->words = g_array_new (FALSE, FALSE, sizeof (MalletteRecordWord));
  g_array_set_clear_func (line->words, word_clear);
  g_ptr_array_add (self->lines, line);
  g_ptr_array_add (self->open_lines, line);
}

static Line *
get_line (Reader *self)
{
  return self->open_lines->pdata[self->open_lines->len - 1];
}

static MalletteRecordWord *
get_last_word (Reader *self)
{
  GArray *words = get_line (self)->words;

  return words->len ? &g_array_index (words, MalletteRecordWord, words->len - 1) : NULL;
}

static MalletteRecordLine *
finish_line (Line *line)
{
  line->line.moves = (gpointer) line->words->data;
  line->line.n_moves = (int) line->words->len;

  return &line->line;
}

static void
begin_record (Reader *self)
{
  if (!self->record.line)
    self->record.line = self->line;
}

/* Keeps a record's first fault. Reading goes on to its end, but nothing more is stored. */
G_GNUC_PRINTF (4, 5)
static void
refuse (Reader *self, int line, MalletteError code, const char *format, ...)
{
  va_list arguments;

  if (self->error)
    return;

  va_start (arguments, format);
  self->error = g_error_new_valist (MALLETTE_ERROR, code, format, arguments);
  va_end (arguments);
  self->record.line = line;
}

static void
clear_record (Reader *self)
{
  self->record = (MalletteRecordText){ .number = self->record.number };
  self->moves_start = self->setup = self->number_source = NULL;
  self->numbered = FALSE;
  self->last_number = self->comments_size = 0;
  self->depth = self->n_words = 0;
  g_string_chunk_clear (self->strings);
  g_string_truncate (self->prose, 0);
  g_array_set_size (self->tags, 0);
  g_ptr_array_set_size (self->open_lines, 0);
  g_ptr_array_set_size (self->lines, 0);
  g_clear_error (&self->error);
  open_line (self);
}

/* Adds to the comment of the last move, or to what introduces the first. */
static void
add_comment (Reader *self, const char *start, gsize length)
{
  MalletteRecordWord *word = get_last_word (self);
  GString **comment = word ? &word->comment : &get_line (self)->line.introduction;

  for (; length > 0 && g_ascii_isspace (*start); length--)
    start++;
  while (length > 0 && g_ascii_isspace (start[length - 1]))
    length--;

  self->comments_size += length;
  if (self->comments_size > MALLETTE_RECORD_MAX_COMMENTS_SIZE)
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            /* Translators: %d is a size in mebibytes. */
            _ ("Les commentaires dépassent la limite de %d Mio."),
            MALLETTE_RECORD_MAX_COMMENTS_SIZE >> 20);
  if (self->error || length == 0)
    return;

  *comment = *comment ? g_string_append_c (*comment, ' ') : g_string_new (NULL);
  g_string_append_len (*comment, start, (gssize) length);
}

static void
add_glyph (Reader *self, guint8 glyph)
{
  MalletteRecordWord *word = get_last_word (self);
  GByteArray **glyphs = word ? &word->glyphs : &get_line (self)->glyphs;

  if (!*glyphs)
    *glyphs = g_byte_array_new ();
  if ((*glyphs)->len == 0 || !memchr ((*glyphs)->data, glyph, (*glyphs)->len))
    g_byte_array_append (*glyphs, &glyph, 1);
}

static void
add_judgement (Reader *self, const char *signs)
{
  for (int glyph; (glyph = mallette_record_scan_glyph (&signs));)
    add_glyph (self, glyph);

  /* What is left is a judgement that has no number, or else a check or a rule across the page. */
  if (signs[strspn (signs, "+#-*")])
    add_comment (self, signs, strlen (signs));
}

static void
keep_prose (Reader *self)
{
  add_comment (self, self->prose->str, self->prose->len);
  g_string_truncate (self->prose, 0);
}

static void
settle_result (MalletteRecordText *record)
{
  const MalletteRecordTag *tag = mallette_record_find_tag (record, "Result");
  MalletteRecordLine *line = &record->main;

  if (!record->result && tag && line->n_moves > 0 &&
      strcmp (line->moves[line->n_moves - 1].text, tag->value) == 0)
    line->n_moves--;
  if (!record->result || *record->result == '*')
    record->result = tag ? tag->value : "*";
}

/* A match cannot jump, so it starts from the last set-up, and what came before introduces it. */
static void
keep_moves_before_setup (Reader *self, MalletteRecordLine *line)
{
  g_autofree char *moves = mallette_record_quote (self->moves_start, self->setup);

  if (line->introduction)
    g_string_prepend (g_string_prepend_c (line->introduction, ' '), moves);
  else
    line->introduction = g_string_new (moves);
}

static void
end_record (Reader *self)
{
  MalletteRecordText *record = &self->record;
  g_autoptr (MalletteMatch) match = NULL;

  if (!record->line)
    return;
  if (self->depth > 0)
    refuse (self, self->variation_line, MALLETTE_ERROR_MALFORMED,
            _ ("Une variante n’est pas refermée."));

  record->number++;
  if (!self->error) {
    if (self->setup)
      keep_moves_before_setup (self, &get_line (self)->line);
    record->main = *finish_line (get_line (self));
    settle_result (record);
    match = self->dialect->play (record, self->import, &self->error);
  }
  /* Translators: the number of a game in its file and a line; the cause of an error follows. */
  g_prefix_error (&self->error, _ ("Partie %d, ligne %d : "), record->number, record->line);

  self->import->reached = self->at;
  self->stopped = !self->import->add (self->import, match, self->error);
  clear_record (self);
}

static gboolean
starts_line (Reader *self)
{
  return self->line > self->token_line;
}

static gboolean
starts_paragraph (Reader *self)
{
  return self->line > self->token_line + 1;
}

static void
add_tag (Reader *self, const char *name, const char *value)
{
  MalletteRecordTag tag = { .line = self->line };

  begin_record (self);
  if (self->tags->len >= MALLETTE_RECORD_MAX_TAGS)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("La partie dépasse la limite de %d balises."), MALLETTE_RECORD_MAX_TAGS);
  if (strlen (name) + strlen (value) > MALLETTE_RECORD_MAX_TAG_SIZE)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("Une balise dépasse la limite de %d octets."), MALLETTE_RECORD_MAX_TAG_SIZE);
  if (self->error)
    return;

  tag.name = g_string_chunk_insert (self->strings, name);
  tag.value = g_string_chunk_insert (self->strings, value);
  g_array_append_val (self->tags, tag);
  self->record.tags = (gconstpointer) self->tags->data;
  self->record.n_tags++;
}

/* Returns FALSE if what is there does not even look like a tag. */
static gboolean
read_tag (Reader *self)
{
  const char *end = mallette_record_scan_tag (self->at, self->word, self->value);
  const MalletteRecordTag *twin;

  if (!end && (starts_line (self) || self->follows_tag || !self->record.line))
    end = mallette_record_scan_bare_tag (self->at, self->word, self->value);
  if (!end && !self->record.line && !mallette_record_opens_tag (self->at))
    return FALSE;

  /* A record may have neither moves nor result. */
  twin = end ? mallette_record_find_tag (&self->record, self->word->str) : NULL;
  if (self->moves_start ? end || starts_paragraph (self)
                        : twin && (twin == self->record.tags || starts_paragraph (self)))
    end_record (self);

  if (end) {
    add_tag (self, self->word->str, self->value->str);
    g_string_truncate (self->prose, 0);
    self->number_source = NULL;
    self->at = end;
  } else {
    refuse (self, self->line, MALLETTE_ERROR_MALFORMED,
            _ ("Une balise est mal formée : il faut écrire [Nom \"valeur\"]."));
    self->at += strcspn (self->at, "]\n");
    self->at += *self->at == ']';
  }

  return TRUE;
}

static void
read_setup (Reader *self, const char *end)
{
  const MalletteRecordTag *earlier = mallette_record_find_tag (&self->record, "FEN");

  if (earlier) {
    g_array_remove_index (self->tags, earlier - self->record.tags);
    self->record.n_tags--;
  }
  add_tag (self, "FEN", self->value->str);

  if (get_last_word (self)) {
    self->setup = self->at;
    g_array_set_size (get_line (self)->words, 0);
  }
  for (; self->at < end; self->at++)
    self->line += *self->at == '\n';
}

/* A comment that is never closed must not swallow the records that follow. */
static void
read_comment (Reader *self)
{
  gboolean is_quoted = self->quoted_line == self->line;
  int first_line = self->line;

  g_string_truncate (self->value, 0);
  for (self->at++;;) {
    gsize length = strcspn (self->at, "}\n");

    if (self->value->len <= MALLETTE_RECORD_MAX_COMMENTS_SIZE)
      g_string_append_len (self->value, self->at, (gssize) length);
    self->at += length;
    if (*self->at != '\n')
      break;

    g_string_append_c (self->value, '\n');
    self->line++;
    self->at += 1 + (is_quoted ? strspn (self->at + 1, "> ") : 0);
    if (mallette_record_opens_tag (self->at) &&
        (length == 0 || g_str_has_prefix (self->at, "[Event ")))
      break;
  }

  if (*self->at == '}') {
    self->at++;
    add_comment (self, self->value->str, self->value->len);
  } else {
    refuse (self, first_line, MALLETTE_ERROR_MALFORMED, _ ("Un commentaire n’est pas refermé."));
    end_record (self);
  }
}

/* Above a record it is about the file, and in PGN a "%" line is for some other program. */
static void
read_line_comment (Reader *self)
{
  gsize length = strcspn (self->at, "\n");

  if (self->record.line && (*self->at == ';' || self->dialect->is_pdn))
    add_comment (self, self->at + 1, length - 1);
  self->at += length;
}

static void
read_glyph (Reader *self)
{
  gsize length = 1 + strspn (self->at + 1, DIGITS);
  guint64 number = length > 1 ? g_ascii_strtoull (self->at + 1, NULL, 10) : G_MAXUINT64;

  if (number <= G_MAXUINT8)
    add_glyph (self, number);
  else
    add_comment (self, self->at, length);
  self->at += length;
}

static void
open_variation (Reader *self)
{
  begin_record (self);
  if (self->depth++ == 0)
    self->variation_line = self->line;

  if (self->depth > MALLETTE_RECORD_MAX_NESTING)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("Les variantes dépassent la limite de %d niveaux."), MALLETTE_RECORD_MAX_NESTING);
  if (self->lines->len > MALLETTE_RECORD_MAX_VARIATIONS)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("La partie dépasse la limite de %d variantes."), MALLETTE_RECORD_MAX_VARIATIONS);

  self->number_source = NULL;
  if (!self->error)
    open_line (self);
}

static void
close_variation (Reader *self)
{
  MalletteRecordWord *word;
  Line *line;

  self->depth--;
  self->number_source = NULL;
  if (self->error)
    return;

  line = g_ptr_array_steal_index (self->open_lines, self->open_lines->len - 1);
  line->line.source_end = self->at - 1;
  word = get_last_word (self);

  if (word && line->words->len > 0) {
    if (!word->variations)
      word->variations = g_ptr_array_new ();
    g_ptr_array_add (word->variations, finish_line (line));
  } else if (line->words->len == 0 && !line->line.introduction) {
    /* "32-28(?)" */
    for (guint i = 0; line->glyphs && i < line->glyphs->len; i++)
      add_glyph (self, line->glyphs->data[i]);
  } else {
    g_autofree char *text = mallette_record_quote (line->line.source, line->line.source_end);

    add_comment (self, text, strlen (text));
  }
}

static void
begin_moves (Reader *self, const char *source)
{
  begin_record (self);
  keep_prose (self);
  self->is_outside = FALSE;
  if (!self->moves_start)
    self->moves_start = source;
}

static void
add_move (Reader *self, const char *source, const char *text, gsize length)
{
  MalletteRecordWord move = { .line = self->line,
                              .source = self->number_source ? self->number_source : source };
  Line *line = get_line (self);

  begin_moves (self, source);
  self->number_source = NULL;

  if (length >= MALLETTE_MOVE_TEXT_SIZE && self->depth == 0)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("Un mot dépasse la limite de %d octets."), MALLETTE_MOVE_TEXT_SIZE - 1);
  if (line->words->len >= MALLETTE_RECORD_MAX_MOVES ||
      self->n_words >= MALLETTE_RECORD_MAX_ALL_MOVES)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("La partie dépasse la limite de %d demi-coups."),
            self->n_words >= MALLETTE_RECORD_MAX_ALL_MOVES ? MALLETTE_RECORD_MAX_ALL_MOVES
                                                           : MALLETTE_RECORD_MAX_MOVES);
  if (self->error)
    return;

  move.text = length < MALLETTE_MOVE_TEXT_SIZE
                ? g_string_chunk_insert_len (self->strings, text, (gssize) length)
                : "…";
  move.glyphs = g_steal_pointer (&line->glyphs);
  g_array_append_val (line->words, move);
  self->n_words++;
}

/* Digits without a dot that are out of place ("1. 3228 1923") must not be dropped unseen. */
static gboolean
is_move_number (Reader *self, const char *word)
{
  if (word[strspn (word, DIGITS ".")])
    return FALSE;

  return strchr (word, '.') || self->depth > 0 ||
         !(self->number_source ||
           (self->numbered && g_ascii_strtoull (word, NULL, 10) > self->last_number + 1));
}

/* After "1.", which some people write again before the second seat's first move. */
static gboolean
starts_next_game (Reader *self)
{
  gboolean stands_apart = starts_paragraph (self) || self->follows_prose;
  const char *next = self->at + strspn (self->at, " ");

  if (!self->error && get_line (self)->words->len > 1)
    return TRUE;

  return stands_apart && (self->error ? self->moves_start != NULL : get_last_word (self) != NULL) &&
         *next != '.' && !g_str_has_prefix (next, "…");
}

static void
read_number (Reader *self, const char *source)
{
  if (self->depth == 0) {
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
  if (self->depth > 0) {
    add_comment (self, word, strlen (word));
  } else if (self->record.line) {
    keep_prose (self);
    self->record.result = g_string_chunk_insert (self->strings, word);
  }
}

static MalletteRecordWordKind
classify (Reader *self, const char *word, gsize length)
{
  char bare[MALLETTE_MOVE_TEXT_SIZE];

  if (length >= sizeof bare)
    return MALLETTE_RECORD_OTHER;

  g_strlcpy (bare, word, length + 1);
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
  add_judgement (self, judgement);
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
      add_judgement (self, self->word->str);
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

  if (self->depth > 0 || (self->moves_start && !starts_line (self) && !self->follows_prose))
    return FALSE;
  if (self->moves_start && !self->is_outside)
    place = starts_paragraph (self) || self->follows_prose ? MALLETTE_RECORD_AT_PARAGRAPH
                                                           : MALLETTE_RECORD_AT_LINE;
  /* Inside a record, a bracket opens a variation. */
  if (self->record.line && *self->at == '(')
    return FALSE;

  end = mallette_record_skip_prose (self->at, self->dialect, place);
  if (end == self->at)
    return FALSE;

  if (self->record.line && self->prose->len <= MALLETTE_RECORD_MAX_COMMENTS_SIZE)
    g_string_append_c (g_string_append_len (self->prose, self->at, end - self->at), '\n');
  self->at = end;

  return TRUE;
}

static void
read_bracket (Reader *self)
{
  char c = *self->at++;

  if (c == '(')
    open_variation (self);
  else if (c == ')' && self->depth > 0)
    close_variation (self);
  else if (c != ',')
    /* Translators: %c is a closing bracket. */
    refuse (self, self->line, MALLETTE_ERROR_MALFORMED, _ ("Ce « %c » ne referme rien."), c);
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
  } else if (c == '/' && self->dialect->is_pdn && self->depth == 0 &&
             (end = mallette_record_scan_setup (self->at, self->value))) {
    read_setup (self, end);
  } else if (c == '$' && self->record.line) {
    read_glyph (self);
  } else if (read_prose (self)) {
    is_prose = TRUE;
  } else {
    (strchr ("(),}", c) ? read_bracket : read_word) (self);
  }

  self->follows_tag = is_tag;
  self->follows_prose = is_prose;
  self->token_line = self->line;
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
      self->quoted_line = self->line;
    self->line += *self->at == '\n';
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
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (MalletteRecordTag));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  g_autoptr (GPtrArray) open_lines = g_ptr_array_new ();
  Reader self = { dialect,
                  import,
                  text,
                  .line = 1,
                  .word = word,
                  .value = value,
                  .prose = prose,
                  .strings = strings,
                  .tags = tags,
                  .lines = lines,
                  .open_lines = open_lines };

  clear_record (&self);
  while (!self.stopped && skip_spaces (&self)) {
    if (self.record.result && !is_afterword (&self))
      end_record (&self);
    else
      read_token (&self);
  }

  if (!self.stopped)
    end_record (&self);
  g_clear_error (&self.error);
}
