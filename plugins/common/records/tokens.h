/* The small pieces of a record: spaces, words, glyphs, tag pairs, and the prose round them. */

#pragma once

#include "records.h"

/* From GLib 2.76 this macro measures the whole text first, which here is the rest of the file. The
 * function does not. */
#undef g_str_has_prefix

/* The length in bytes of the space at @text, which is never a line feed; 0 if there is none. */
static inline int
mallette_record_measure_space (const char *text)
{
  gunichar c = (guchar) *text;

  if (G_LIKELY (c < 0x80))
    return c <= ' ' && c != '\n' && (g_ascii_isspace (c) || c == '\x1a');

  c = g_utf8_get_char (text);
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return (int) (g_utf8_next_char (text) - text);

  return 0;
}

/* Copies the word at @text, made plain, into @word, and returns what follows it. A move number is
 * a word of its own, with its dots. At least one character is read. */
G_GNUC_INTERNAL const char *mallette_record_scan_word (const char *text, GString *word);

/* Whether @word only judges a move or a position. */
G_GNUC_INTERNAL gboolean mallette_record_is_judgement (const char *word);

/* Where the judgements at the end of a move start: at its end if it has none. */
G_GNUC_INTERNAL const char *mallette_record_find_judgement (const char *word);

/* The number of the glyph at *@text, which is moved past it; or 0. */
G_GNUC_INTERNAL int mallette_record_scan_glyph (const char **text);

G_GNUC_INTERNAL gboolean mallette_record_is_result (const MalletteRecordDialect *dialect,
                                                    const char *word);

/* Whether a tag pair opens at @text: a bracket, a name and a quote. */
G_GNUC_INTERNAL gboolean mallette_record_opens_tag (const char *text);

/* Reads the tag pair at @text and returns what follows it, or NULL if it is malformed. */
G_GNUC_INTERNAL const char *
mallette_record_scan_tag (const char *text, GString *name, GString *value);

/* The same for one that has lost its quotes: [White Ana]. */
G_GNUC_INTERNAL const char *
mallette_record_scan_bare_tag (const char *text, GString *name, GString *value);

/* The same for PDN's set-up: /FEN "W:W31:B20"/. */
G_GNUC_INTERNAL const char *mallette_record_scan_setup (const char *text, GString *value);

/* A piece of a record as a comment: on one line, in round brackets, and without its braces. */
G_GNUC_INTERNAL char *mallette_record_quote (const char *start, const char *end);

/* prose.c. Each returns what follows the thing at @text, or @text if there is no such thing. */

/* A mark of a forum or a web page: [pgn], </pre>, ```. */
G_GNUC_INTERNAL const char *mallette_record_skip_markup (const char *text);

/* The further into a game, the surer one must be that words are not damaged moves. */
typedef enum {
  MALLETTE_RECORD_BEFORE_MOVES,
  MALLETTE_RECORD_AT_PARAGRAPH,
  MALLETTE_RECORD_AT_LINE,
} MalletteRecordPlace;

/* A title or a sentence, to the end of its line or to where a game starts in it. */
G_GNUC_INTERNAL const char *mallette_record_skip_prose (const char *text,
                                                        const MalletteRecordDialect *dialect,
                                                        MalletteRecordPlace place);
