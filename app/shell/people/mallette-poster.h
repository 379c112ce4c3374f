/* A game's cover with its name, for an album or a programme, and the grid that they hang in. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_POSTER (mallette_poster_get_type ())

G_DECLARE_FINAL_TYPE (MallettePoster, mallette_poster, MALLETTE, POSTER, GtkFlowBoxChild)

GtkFlowBox *mallette_poster_grid_new (const char *label);
/* Adds a poster at the end of @grid. @caption may be NULL. */
MallettePoster *
mallette_poster_new (GtkFlowBox *grid, const MalletteGame *game, const char *caption);

/* The same for another @picture than a cover. It has no game. */
MallettePoster *mallette_poster_new_for_picture (GtkFlowBox *grid,
                                                 GtkWidget *picture,
                                                 const char *name,
                                                 const char *caption);

const MalletteGame *mallette_poster_get_game (MallettePoster *self);
/* Puts @widget on a top corner of the cover. */
void mallette_poster_pin (MallettePoster *self, GtkWidget *widget, GtkAlign side);
/* Puts @widget under the words. */
void mallette_poster_append (MallettePoster *self, GtkWidget *widget);
/* Pins a button that asks for another game, by an @action that takes the number @index. */
void mallette_poster_offer_swap (MallettePoster *self, const char *action, int index);

G_END_DECLS
