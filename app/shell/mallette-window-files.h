/* Games that come to the window from files and the clipboard. A file that is opened is never
 * written to: play goes on in a save of the application's own. */

#pragma once

#include "mallette-window.h"

G_BEGIN_DECLS

void mallette_window_choose_file (MalletteWindow *window);
/* A save, or game records. */
void mallette_window_open_file (MalletteWindow *window, GFile *file);
/* The same, or a position. */
void mallette_window_paste (MalletteWindow *window);

G_END_DECLS
