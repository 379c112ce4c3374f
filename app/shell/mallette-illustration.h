/* A still picture of a position, for thumbnails and diagrams. It is drawn when it first comes into
 * view, in a thread, and kept. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_ILLUSTRATION (mallette_illustration_get_type ())

G_DECLARE_FINAL_TYPE (MalletteIllustration,
                      mallette_illustration,
                      MALLETTE,
                      ILLUSTRATION,
                      GtkWidget)

GtkWidget *mallette_illustration_new (const MalletteGame *game, const MalletteExample *example);

/* Waits for the picture being drawn, before a change to what it depends on: the preferences or
 * the language. The next one only starts from the main loop. */
void mallette_illustrations_wait (void);

G_END_DECLS
