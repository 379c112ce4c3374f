/* The lines above the table: what is expected, and what has just happened. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_STATUS_BAR (mallette_status_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteStatusBar, mallette_status_bar, MALLETTE, STATUS_BAR, GtkWidget)

const char *mallette_status_bar_get_prompt (MalletteStatusBar *self);
void mallette_status_bar_set_prompt (MalletteStatusBar *self, const char *text);
void mallette_status_bar_set_news (MalletteStatusBar *self, const char *text);
/* Shows @text in place of the news, where it stands out, and announces it. */
void mallette_status_bar_set_notice (MalletteStatusBar *self, const char *text);

G_END_DECLS
