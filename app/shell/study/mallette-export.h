/* Gives a match away, to a file or to the clipboard. @page tells how it went. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

/* With @as_record, in the game's usual format rather than as a save. */
void mallette_export_to_file (MallettePage *page, MalletteMatch *match, gboolean as_record);
void mallette_export_to_clipboard (MallettePage *page, MalletteMatch *match);

G_END_DECLS
