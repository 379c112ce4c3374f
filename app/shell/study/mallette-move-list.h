/* The moves in the game's own notation, two to a line. Choosing one activates "table.seek". */

#pragma once

#include <adwaita.h>

#include "referee/mallette-place.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_MOVE_LIST (mallette_move_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteMoveList, mallette_move_list, MALLETTE, MOVE_LIST, AdwBin)

void mallette_move_list_update (MalletteMoveList *self, const MalletteSight *sight);

G_END_DECLS
