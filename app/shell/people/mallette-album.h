/* A person's album: every cover, with what they have made of that game. */

#pragma once

#include "referee/people/mallette-results.h"
#include "shell/mallette-page.h"

G_BEGIN_DECLS

/* It keeps @results, an array of MalletteTally. */
GtkWidget *
mallette_album_new (MalletteRegistry *registry, GArray *results, const MallettePerson *person);

/* The games tried and won, and the medals: three pictures with their figures. */
GtkWidget *mallette_album_figures_new (MalletteAlbum album, guint n_games);

G_END_DECLS
