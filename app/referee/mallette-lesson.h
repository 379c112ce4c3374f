/* A game's lesson as it is taught under the options that a person has chosen. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

/* Whether the lesson takes the person's choice for @option. It keeps its own for the others. */
gboolean mallette_lesson_follows (const MalletteGame *game, int option);

/* The match on which it opens. */
MalletteMatch *
mallette_lesson_start (const MalletteGame *game, const MalletteSetup *chosen, GError **error);

/* Its MalletteLessonStop, for the @setup of that match. */
GPtrArray *mallette_lesson_list_stops (const MalletteGame *game, const MalletteSetup *setup);

G_END_DECLS
