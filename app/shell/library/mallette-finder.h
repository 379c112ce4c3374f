/* The library's search. It takes names, in the current language and in French, and wishes such as
 * "easy", "6 years" or "3 players". It must be made again after a change of language. */

#pragma once

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_NOT_FOUND G_MAXINT

typedef struct _MalletteFinder MalletteFinder;

MalletteFinder *mallette_finder_new (void);
void mallette_finder_free (MalletteFinder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteFinder, mallette_finder_free)

void mallette_finder_set_text (MalletteFinder *self, const char *text);
gboolean mallette_finder_is_searching (MalletteFinder *self);
/* How well @game answers the text. Lower is better. */
int mallette_finder_rank (MalletteFinder *self, const MalletteGame *game);

G_END_DECLS
