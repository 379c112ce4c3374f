/* What a card player who had sat through the deal would have counted. */

#pragma once

#include <gtk/gtk.h>

#include "referee/challenges/mallette-challenge.h"

G_BEGIN_DECLS

/* NULL if @challenge has none, as is the next. */
GtkWidget *mallette_recap_new (MalletteChallenge *challenge);
/* The same in sentences. */
char *mallette_recap_describe (MalletteChallenge *challenge);

G_END_DECLS
