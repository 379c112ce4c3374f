/* The head of the library: who is at the table, and a few games for them, which change daily. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-registry.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_WELCOME (mallette_welcome_get_type ())

G_DECLARE_FINAL_TYPE (MalletteWelcome, mallette_welcome, MALLETTE, WELCOME, GtkBox)

/* It has no games until it is refreshed, which loads every plugin. */
MalletteWelcome *mallette_welcome_new (MalletteRegistry *registry);
void mallette_welcome_refresh (MalletteWelcome *self);

/* A new array of all the games that suit those at the table. */
GPtrArray *mallette_welcome_list_games (MalletteWelcome *self);

G_END_DECLS
