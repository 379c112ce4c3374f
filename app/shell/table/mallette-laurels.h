/* The picture of an ending, which says it without words: the winners crowned, in the light of their
 * colour. Where the computer has won the light is soft, and the people stand beside it with a
 * clover for next time. It is a box, whose children come after the portraits. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LAURELS (mallette_laurels_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLaurels, mallette_laurels, MALLETTE, LAURELS, GtkBox)

void mallette_laurels_set (MalletteLaurels *self, const MalletteSight *sight);
/* Brings the winners on. */
void mallette_laurels_play (MalletteLaurels *self);
/* Puts the portraits beside the children, to save height. */
void mallette_laurels_set_compact (MalletteLaurels *self, gboolean compact);

/* The picture of @seat at the end. One that was left to the computer has no face. */
guint mallette_get_final_likeness (const MalletteSightSeat *seat);

G_END_DECLS
