/* The small pieces of a record: spaces, words and tag pairs. */

#pragma once

#include "records.h"

/* The length in bytes of the space at @text, which is never a line feed; 0 if there is none. */
G_GNUC_INTERNAL int mallette_record_measure_space (const char *text);

/* Copies the word at @text, made plain, into @word, and returns what follows it. A move number is
 * a word of its own, with its dots. At least one character is read. */
G_GNUC_INTERNAL const char *mallette_record_scan_word (const char *text, GString *word);

/* Whether @word only judges a move or a position. */
G_GNUC_INTERNAL gboolean mallette_record_is_judgement (const char *word);

/* Whether a tag pair opens at @text: a bracket, a name and a quote. */
G_GNUC_INTERNAL gboolean mallette_record_opens_tag (const char *text);

/* Reads the tag pair at @text and returns what follows it, or NULL if it is malformed. */
G_GNUC_INTERNAL const char *
mallette_record_scan_tag (const char *text, GString *name, GString *value);
