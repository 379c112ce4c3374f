/* The ways to a game's challenges, which show how far a person has got. */

#pragma once

#include <gtk/gtk.h>

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

/* A poster for each game that has challenges, and the totals of @person. With @only_begun, the
 * games that they have never tried are left out. */
GtkWidget *mallette_challenge_shelf_new (MalletteStore *store,
                                         const char *person,
                                         gboolean only_begun,
                                         guint *n_solved,
                                         guint *n_challenges);

/* The part of an album, for @person: a title and that shelf. It is hidden if it would be empty. */
GtkWidget *mallette_challenge_album_new (MalletteStore *store, const char *person);

/* A button for the page of @game. It is hidden if that has no challenges. */
GtkWidget *mallette_challenge_link_new (MalletteStore *store, const MalletteGame *game);

G_END_DECLS
