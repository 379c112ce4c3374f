/* The moves of a match, with its side lines and comments, to go through and to revise.
 *
 * It has the actions "moves.step", "moves.section", "moves.comment" and the like. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-referee.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_MOVE_LIST (mallette_move_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteMoveList, mallette_move_list, MALLETTE, MOVE_LIST, AdwBin)

typedef enum {
  MALLETTE_LISTING_WHOLE,
  MALLETTE_LISTING_PAST,   /* what follows is a solution, to be found */
  MALLETTE_LISTING_LOCKED, /* a lesson decides where the match goes */
} MalletteListing;

/* Follows @place, and gives @page its actions and their keys. */
void mallette_move_list_attach (MalletteMoveList *self,
                                GtkWidget *page,
                                MalletteReferee *referee,
                                MallettePlace *place);
/* To be called for each sight. */
void mallette_move_list_update (MalletteMoveList *self, MalletteListing listing);

G_END_DECLS
