/* Games that come from and go to files and the clipboard. A file that is opened is never written
 * to: play goes on in a save of the application's own. */

#pragma once

#include "mallette-window.h"

G_BEGIN_DECLS

void mallette_files_choose (MalletteWindow *window);
/* A save, or game records. */
void mallette_files_open (MalletteWindow *window, GFile *file);
/* The same, or a position. */
void mallette_files_paste (MalletteWindow *window);

/* With @export, in the game's usual format rather than as a save. */
void mallette_files_save (MalletteWindow *window, MalletteMatch *match, gboolean export);
void mallette_files_copy (MalletteWindow *window, MalletteMatch *match);

G_END_DECLS
