#include <glib/gi18n-lib.h>
#include <string.h>

#include "tokens.h"

typedef struct
{
  const MalletteRecordDialect *dialect;
  MalletteImport *import;
  const char *at;
  int line;
  int token_line; /* where the previous token ended */
  gboolean stopped;
  GString *word;
  GString *value;

  /* The record being read. Its line is 0 until it has begun. */
  MalletteRecordText record;
  GStringChunk *strings;
  GArray *tags;
  GArray *moves;
  gboolean numbered;
  guint64 last_number;
  gboolean awaits_move; /* the last word was a move number */
  int depth;
  int variation_line;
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
  self->numbered = self->awaits_move = FALSE;
  self->last_number = 0;
  self->depth = 0;
  g_string_chunk_clear (self->strings);
  g_array_set_size (self->tags, 0);
  g_array_set_size (self->moves, 0);
  g_clear_error (&self->error);
}

static void
settle_result (MalletteRecordText *record)
{
  const MalletteRecordTag *tag = mallette_record_find_tag (record, "Result");

  if (record->result)
    return;

  record->result = tag ? tag->value : "*";
  if (record->n_moves > 0 && strcmp (record->moves[record->n_moves - 1].text, record->result) == 0)
    record->n_moves--;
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
  record->moves = (gconstpointer) self->moves->data;
  record->n_moves = (int) self->moves->len;
  if (!self->error) {
    settle_result (record);
    match = self->dialect->play (record, self->import, &self->error);
  }
  /* Translators: the number of a game in its file and a line; the cause of an error follows. */
  g_prefix_error (&self->error, _ ("Partie %d, ligne %d : "), record->number, record->line);

  self->stopped = !self->import->add (self->import, match, self->error);
  clear_record (self);
}

static gboolean
starts_paragraph (Reader *self)
{
  return self->line > self->token_line + 1;
}

/* Whether what has been read is a heading in prose, which no game starts with. */
static gboolean
holds_title (Reader *self)
{
  return self->tags->len == 0 && !self->numbered && !self->error && self->moves->len > 0 &&
         !strpbrk (g_array_index (self->moves, MalletteRecordWord, 0).text, "0123456789");
}

static void
add_tag (Reader *self, const char *name, const char *value)
{
  const MalletteRecordTag *twin = mallette_record_find_tag (&self->record, name);
  MalletteRecordTag tag = { .line = self->line };

  /* A record may have neither moves nor result. */
  if (twin && (twin == self->record.tags || starts_paragraph (self)))
    end_record (self);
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

static void
read_tag (Reader *self)
{
  const char *end = mallette_record_scan_tag (self->at, self->word, self->value);

  if (end || self->line > self->token_line) {
    if (holds_title (self))
      clear_record (self);
    if ((self->numbered || self->moves->len > 0) && (end || starts_paragraph (self)))
      end_record (self);
  }

  if (end) {
    add_tag (self, self->word->str, self->value->str);
    self->at = end;
  } else {
    refuse (self, self->line, MALLETTE_ERROR_MALFORMED,
            _ ("Une balise est mal formée : il faut écrire [Nom \"valeur\"]."));
    self->at += strcspn (self->at, "]\n");
    self->at += *self->at == ']';
  }
}

/* A comment that is never closed must not swallow the records that follow. */
static void
skip_comment (Reader *self)
{
  int first_line = self->line;

  while (*(self->at += strcspn (self->at, "}\n")) == '\n') {
    gboolean after_blank = self->at[-1] == '\n';

    self->line++;
    self->at++;
    if (mallette_record_opens_tag (self->at) &&
        (after_blank || g_str_has_prefix (self->at, "[Event ")))
      break;
  }

  if (*self->at == '}') {
    self->at++;
  } else {
    refuse (self, first_line, MALLETTE_ERROR_MALFORMED, _ ("Un commentaire n’est pas refermé."));
    end_record (self);
  }
}

static void
open_variation (Reader *self)
{
  if (self->depth++ == 0)
    self->variation_line = self->line;
  if (self->depth > MALLETTE_RECORD_MAX_NESTING)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("Les variantes dépassent la limite de %d niveaux."), MALLETTE_RECORD_MAX_NESTING);
}

static gboolean
is_result (Reader *self, const char *word)
{
  static const char *const results[] = { "1-0", "0-1", "1/2-1/2", "1/2", "*", NULL };
  static const char *const two_point_results[] = { "2-0", "0-2", "1-1", "0-0", NULL };

  return g_strv_contains (results, word) ||
         (self->dialect->two_point_results && g_strv_contains (two_point_results, word));
}

static void
add_move (Reader *self)
{
  MalletteRecordWord move = { .line = self->line };

  self->awaits_move = FALSE;

  if (self->word->len >= MALLETTE_MOVE_TEXT_SIZE)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("Un mot dépasse la limite de %d octets."), MALLETTE_MOVE_TEXT_SIZE - 1);
  if (self->moves->len >= MALLETTE_RECORD_MAX_MOVES)
    /* Translators: %d is a large number. */
    refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
            _ ("La partie dépasse la limite de %d demi-coups."), MALLETTE_RECORD_MAX_MOVES);

  if (self->error) {
    self->numbered = TRUE;
    return;
  }

  move.text = g_string_chunk_insert (self->strings, self->word->str);
  g_array_append_val (self->moves, move);
}

/* Digits without a dot that are out of place ("1. 3228 1923") must not be dropped unseen. */
static gboolean
is_move_number (Reader *self, const char *word)
{
  if (word[strspn (word, "0123456789.")])
    return FALSE;

  return strchr (word, '.') ||
         !(self->awaits_move ||
           (self->numbered && g_ascii_strtoull (word, NULL, 10) > self->last_number + 1));
}

static void
read_number (Reader *self)
{
  if (strcmp (self->word->str, "1.") == 0) {
    if (holds_title (self) && self->line > self->token_line)
      clear_record (self);
    else if (self->moves->len > 1 && (self->numbered || (!self->tags->len && !holds_title (self))))
      end_record (self);
  }

  if (strchr (self->word->str, '.')) {
    begin_record (self);
    self->numbered = TRUE;
  }
  self->awaits_move = TRUE;
  self->last_number = MAX (self->last_number, g_ascii_strtoull (self->word->str, NULL, 10));
}

static void
read_word (Reader *self)
{
  const char *word;

  self->at = mallette_record_scan_word (self->at, self->word);
  word = self->word->str;
  if (self->depth > 0 || mallette_record_is_judgement (word))
    return;

  if (is_move_number (self, word)) {
    read_number (self);
  } else if (!is_result (self, word)) {
    begin_record (self);
    add_move (self);
  } else if (self->record.line) {
    self->record.result = g_string_chunk_insert (self->strings, word);
    end_record (self);
  }
}

static void
read_token (Reader *self)
{
  char c = *self->at;

  if (c == '[') {
    read_tag (self);
  } else if (c == '{') {
    skip_comment (self);
  } else if (c == ';' || (c == '%' && self->line > self->token_line)) {
    self->at += strcspn (self->at, "\n");
  } else if (c == '$') {
    self->at += 1 + strspn (self->at + 1, "0123456789");
  } else if (strchr ("(),}", c)) {
    self->at++;
    if (c == '(')
      open_variation (self);
    else if (c == ')' && self->depth > 0)
      self->depth--;
    else if (c != ',')
      /* Translators: %c is a closing bracket. */
      refuse (self, self->line, MALLETTE_ERROR_MALFORMED, _ ("Ce « %c » ne referme rien."), c);
    if (self->depth > 0)
      begin_record (self);
  } else {
    read_word (self);
  }
}

void
mallette_record_read (const char *text,
                      const MalletteRecordDialect *dialect,
                      MalletteImport *import)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (MalletteRecordTag));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (MalletteRecordWord));
  Reader self = {
    dialect,      import,        text, .line = 1, .word = word, .value = value, .strings = strings,
    .tags = tags, .moves = moves
  };

  while (*self.at && !self.stopped) {
    int space = mallette_record_measure_space (self.at);

    if (*self.at == '\n') {
      self.line++;
      self.at++;
    } else if (space) {
      self.at += space;
    } else {
      read_token (&self);
      self.token_line = self.line;
    }
  }

  if (!self.stopped && !(self.record.number > 0 && holds_title (&self)))
    end_record (&self);
  g_clear_error (&self.error);
}
