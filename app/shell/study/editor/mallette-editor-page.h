/* The page on which a position is set up by hand, to be played or analysed. */

#pragma once

#include "shell/mallette-page.h"
#include "shell/setup/mallette-lineup.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_EDITOR_PAGE (mallette_editor_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteEditorPage, mallette_editor_page, MALLETTE, EDITOR_PAGE, MallettePage)

/* For the game, the options and the players of @lineup. @state may be NULL for the usual start. */
MallettePage *
mallette_editor_page_new (MalletteStore *store, const MalletteLineup *lineup, gconstpointer state);

/* A match of its game, options and players, at the usual start. It remains the page's. */
MalletteMatch *mallette_editor_page_get_board (MalletteEditorPage *self);
/* Takes the position of @match, unless that is of another game or has other options. */
gboolean mallette_editor_page_take (MalletteEditorPage *self, MalletteMatch *match);

G_END_DECLS
