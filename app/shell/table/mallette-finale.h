/* How a match ended: who won, how the seats rank, and why. It stands beside the table or under it,
 * so that the last throw stays in view. Its children, such as buttons, come at its foot.
 *
 * Signal "closed": the person wants the whole table back. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_FINALE (mallette_finale_get_type ())

G_DECLARE_FINAL_TYPE (MalletteFinale, mallette_finale, MALLETTE, FINALE, GtkBox)

/* @outlook, which may be NULL, says what will change in the next game. */
void mallette_finale_set (MalletteFinale *self, const MalletteSight *sight, const char *outlook);
/* Sets the picture moving, and plays the tune. */
void mallette_finale_play (MalletteFinale *self);
/* What it says after the headline, to be read aloud. */
char *mallette_finale_get_words (MalletteFinale *self);
/* Lays it out for a window of @width × @height. Returns TRUE if it belongs beside the table. */
gboolean mallette_finale_adapt (MalletteFinale *self, int width, int height);

G_END_DECLS
