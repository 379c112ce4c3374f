/* A file can hold text of any length, and laying it out can take minutes. So whatever comes from a
 * file, or quotes one, goes through here on its way to a label. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MALLETTE_MAX_MESSAGE_LENGTH 400

/* @text as valid UTF-8 on one line, in at most @max_length characters. The middle is what goes,
 * since a message may name its cause after what it quotes. */
char *mallette_excerpt (const char *text, guint max_length);

G_END_DECLS
