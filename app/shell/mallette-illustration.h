/* A still picture of a position, for thumbnails and diagrams. It is drawn when it first comes into
 * view, between frames, and kept. */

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

/* A seat's colour and mark. */
GtkWidget *mallette_badge_new (MalletteColour colour);

G_END_DECLS
