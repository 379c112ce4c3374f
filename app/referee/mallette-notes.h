/* Comments and glyphs, as people read them. */

#pragma once

#include "core/mallette-tree.h"

G_BEGIN_DECLS

/* The glyphs from 1 to this judge a move, and stand against it. */
#define MALLETTE_LAST_MOVE_GLYPH 6

/* "!?" for 5. */
char *mallette_glyph_to_text (guint glyph);

/* Programs keep commands such as "[%clk 0:05:00]" in comments. These give a @comment, which may be
 * NULL, without them; and one that has the commands of @comment and the words @prose, or NULL. */
char *mallette_comment_get_prose (const char *comment);
char *mallette_comment_replace_prose (const char *comment, const char *prose);

G_END_DECLS
