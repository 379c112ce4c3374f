/* Matches that start from a position, typed or set up by hand. */

#pragma once

#include "core/mallette-registry.h"
#include "shell/setup/mallette-lineup.h"

G_BEGIN_DECLS

/* A match of the game and the options that can hold the position @text. Those of @likely, which may
 * be NULL, have the first try and give the error; then come the other games of its family. */
MalletteMatch *mallette_position_read (MalletteRegistry *registry,
                                       const char *text,
                                       MalletteMatch *likely,
                                       GError **error);

/* Who would play from a position of the game and options of @board: those of the match @left, if
 * there is one and it was played here, or else the last to play that game. */
MalletteLineup mallette_position_get_lineup (MalletteMatch *board, MalletteMatch *left);

/* Gives a match without steps its players. A person alone against the computer has the move. */
void mallette_position_seat (MalletteMatch *match, const MalletteLineup *lineup);
/* Makes it a board to study at: one moves for both sides, and every line is kept. */
void mallette_position_open_for_study (MalletteMatch *match);

G_END_DECLS
