/* The dialog that opens a game of the evening which somebody has never played: its goal, and the
 * offer to learn. */

#pragma once

#include <gtk/gtk.h>

#include "shell/setup/mallette-lineup.h"

G_BEGIN_DECLS

/* @results is an array of MalletteTally. Returns FALSE, and shows nothing, if all have played it.
 * Otherwise @play is called with @parent once they are ready. */
gboolean mallette_briefing_present (gpointer parent,
                                    const MalletteLineup *lineup,
                                    GArray *results,
                                    GCallback play);

G_END_DECLS
