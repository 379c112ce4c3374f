/* The lines above the table: the prompt, large and with the picture of the seat that it is about,
 * and what has just happened. Its buttons are the actions table.speak and table.pause. */

#pragma once

#include <gtk/gtk.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_STATUS_BAR (mallette_status_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteStatusBar, mallette_status_bar, MALLETTE, STATUS_BAR, GtkWidget)

/* Takes the picture and the colour from @sight. */
void mallette_status_bar_update (MalletteStatusBar *self, const MalletteSight *sight);
/* Leaves the prompt out, while something else on the page says it. */
void mallette_status_bar_set_brief (MalletteStatusBar *self, gboolean brief);
void mallette_status_bar_set_narrow (MalletteStatusBar *self, gboolean narrow);

const char *mallette_status_bar_get_prompt (MalletteStatusBar *self);
void mallette_status_bar_set_prompt (MalletteStatusBar *self, const char *text);
void mallette_status_bar_set_news (MalletteStatusBar *self, const char *text);
/* Shows @text in place of the news, where it stands out, and announces it. */
void mallette_status_bar_set_notice (MalletteStatusBar *self, const char *text);

G_END_DECLS
