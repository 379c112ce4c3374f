#include "draft.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "tokens.h"

/* A line whose words are still being read. */
typedef struct
{
  MalletteRecordLine line;
  GArray *words;
  GByteArray *glyphs; /* that came before any move */
} Line;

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
open_line (Draft *self, const char *source)
{
  Line *line = g_new0 (Line, 1);

  line->line.source = source;
  line->words = g_array_new (FALSE, FALSE, sizeof (MalletteRecordWord));
  g_array_set_clear_func (line->words, word_clear);
  g_ptr_array_add (self->lines, line);
  g_ptr_array_add (self->open_lines, line);
}

static Line *
get_line (Draft *self)
{
  return self->open_lines->pdata[self->open_lines->len - 1];
}

static MalletteRecordWord *
get_last_word (Draft *self)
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

void
draft_init (Draft *self)
{
  *self = (Draft){
    .line = 1,
    .strings = g_string_chunk_new (4096),
    .tags = g_array_new (FALSE, FALSE, sizeof (MalletteRecordTag)),
    .lines = g_ptr_array_new_with_free_func (line_free),
    .open_lines = g_ptr_array_new (),
  };
  open_line (self, NULL);
}

void
draft_clear (Draft *self)
{
  g_string_chunk_free (self->strings);
  g_array_unref (self->tags);
  g_ptr_array_unref (self->lines);
  g_ptr_array_unref (self->open_lines);
  g_clear_error (&self->error);
}

void
draft_reset (Draft *self)
{
  self->record = (MalletteRecordText){ .number = self->record.number };
  self->depth = self->n_words = 0;
  self->comments_size = 0;
  g_string_chunk_clear (self->strings);
  g_array_set_size (self->tags, 0);
  g_ptr_array_set_size (self->open_lines, 0);
  g_ptr_array_set_size (self->lines, 0);
  self->setup = NULL;
  g_clear_error (&self->error);
  open_line (self, NULL);
}

void
draft_begin (Draft *self)
{
  if (!self->record.line)
    self->record.line = self->line;
}

void
draft_refuse (Draft *self, int line, MalletteError code, const char *format, ...)
{
  va_list arguments;

  if (self->error)
    return;

  va_start (arguments, format);
  self->error = g_error_new_valist (MALLETTE_ERROR, code, format, arguments);
  va_end (arguments);
  self->record.line = line;
}

void
draft_add_tag (Draft *self, const char *name, const char *value)
{
  MalletteRecordTag tag = { .line = self->line };

  draft_begin (self);
  if (self->tags->len >= MALLETTE_RECORD_MAX_TAGS)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  _ ("La partie dépasse la limite de %d balises."), MALLETTE_RECORD_MAX_TAGS);
  if (strlen (name) + strlen (value) > MALLETTE_RECORD_MAX_TAG_SIZE)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  _ ("Une balise dépasse la limite de %d octets."), MALLETTE_RECORD_MAX_TAG_SIZE);
  if (self->error)
    return;

  tag.name = g_string_chunk_insert (self->strings, name);
  tag.value = g_string_chunk_insert (self->strings, value);
  g_array_append_val (self->tags, tag);
  self->record.tags = (gconstpointer) self->tags->data;
  self->record.n_tags++;
}

void
draft_set_up (Draft *self, const char *fen, const char *moves, const char *source)
{
  const MalletteRecordTag *earlier = mallette_record_find_tag (&self->record, "FEN");

  if (earlier) {
    g_array_remove_index (self->tags, earlier - self->record.tags);
    self->record.n_tags--;
  }
  draft_add_tag (self, "FEN", fen);

  if (get_last_word (self)) {
    self->overture = moves;
    self->setup = source;
    g_array_set_size (get_line (self)->words, 0);
  }
}

void
draft_add_move (Draft *self, const char *source, const char *text, gsize length)
{
  MalletteRecordWord move = { .line = self->line, .source = source };
  Line *line = get_line (self);

  if (length >= MALLETTE_MOVE_TEXT_SIZE && self->depth == 0)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  _ ("Un mot dépasse la limite de %d octets."), MALLETTE_MOVE_TEXT_SIZE - 1);
  if (line->words->len >= MALLETTE_RECORD_MAX_MOVES ||
      self->n_words >= MALLETTE_RECORD_MAX_ALL_MOVES)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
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

guint
draft_count_moves (Draft *self)
{
  return get_line (self)->words->len;
}

void
draft_add_comment (Draft *self, const char *start, gsize length)
{
  MalletteRecordWord *word = get_last_word (self);
  GString **comment = word ? &word->comment : &get_line (self)->line.introduction;

  for (; length > 0 && g_ascii_isspace (*start); length--)
    start++;
  while (length > 0 && g_ascii_isspace (start[length - 1]))
    length--;

  self->comments_size += length;
  if (self->comments_size > MALLETTE_RECORD_MAX_COMMENTS_SIZE)
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  /* Translators: %d is a size in mebibytes. */
                  _ ("Les commentaires dépassent la limite de %d Mio."),
                  MALLETTE_RECORD_MAX_COMMENTS_SIZE >> 20);
  if (self->error || length == 0)
    return;

  *comment = *comment ? g_string_append_c (*comment, ' ') : g_string_new (NULL);
  g_string_append_len (*comment, start, (gssize) length);
}

void
draft_add_glyph (Draft *self, guint8 glyph)
{
  MalletteRecordWord *word = get_last_word (self);
  GByteArray **glyphs = word ? &word->glyphs : &get_line (self)->glyphs;

  if (!*glyphs)
    *glyphs = g_byte_array_new ();
  if ((*glyphs)->len == 0 || !memchr ((*glyphs)->data, glyph, (*glyphs)->len))
    g_byte_array_append (*glyphs, &glyph, 1);
}

void
draft_add_judgement (Draft *self, const char *signs)
{
  if (!*signs)
    return;

  for (int glyph; (glyph = mallette_record_scan_glyph (&signs));)
    draft_add_glyph (self, glyph);

  /* What is left is a judgement that has no number, or else a check or a rule across the page. */
  if (signs[strspn (signs, "+#-*")])
    draft_add_comment (self, signs, strlen (signs));
}

void
draft_open_variation (Draft *self, const char *source)
{
  draft_begin (self);
  if (self->depth++ == 0)
    self->variation_line = self->line;

  if (self->depth > MALLETTE_RECORD_MAX_NESTING)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  _ ("Les variantes dépassent la limite de %d niveaux."),
                  MALLETTE_RECORD_MAX_NESTING);
  if (self->lines->len > MALLETTE_RECORD_MAX_VARIATIONS)
    /* Translators: %d is a large number. */
    draft_refuse (self, self->line, MALLETTE_ERROR_TOO_LARGE,
                  _ ("La partie dépasse la limite de %d variantes."),
                  MALLETTE_RECORD_MAX_VARIATIONS);

  if (!self->error)
    open_line (self, source);
}

void
draft_close_variation (Draft *self, const char *source)
{
  MalletteRecordWord *word;
  Line *line;

  self->depth--;
  if (self->error)
    return;

  line = g_ptr_array_steal_index (self->open_lines, self->open_lines->len - 1);
  line->line.source_end = source;
  word = get_last_word (self);

  if (word && line->words->len > 0) {
    if (!word->variations)
      word->variations = g_ptr_array_new ();
    g_ptr_array_add (word->variations, finish_line (line));
  } else if (line->words->len == 0 && !line->line.introduction) {
    /* "32-28(?)" */
    for (guint i = 0; line->glyphs && i < line->glyphs->len; i++)
      draft_add_glyph (self, line->glyphs->data[i]);
  } else {
    g_autofree char *text = mallette_record_quote (line->line.source, line->line.source_end);

    draft_add_comment (self, text, strlen (text));
  }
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

static void
keep_moves_before_setup (Draft *self, MalletteRecordLine *line)
{
  g_autofree char *moves = mallette_record_quote (self->overture, self->setup);

  if (line->introduction)
    g_string_prepend (g_string_prepend_c (line->introduction, ' '), moves);
  else
    line->introduction = g_string_new (moves);
}

void
draft_finish (Draft *self)
{
  if (self->depth > 0)
    draft_refuse (self, self->variation_line, MALLETTE_ERROR_MALFORMED,
                  _ ("Une variante n’est pas refermée."));

  self->record.number++;
  if (self->error)
    return;

  if (self->setup)
    keep_moves_before_setup (self, &get_line (self)->line);
  self->record.main = *finish_line (get_line (self));
  settle_result (&self->record);
}
