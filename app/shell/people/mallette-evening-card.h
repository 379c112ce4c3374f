/* The library's way to the evening: an invitation, or where the evening that runs has got to. */

#pragma once

#include <gtk/gtk.h>

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

/* A button, which is brought up to date whenever it is mapped. */
GtkWidget *mallette_evening_card_new (MalletteStore *store);

G_END_DECLS
