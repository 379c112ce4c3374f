/* The one window. It shows a page at a time: the library, a game's set-up, a table, the
 * challenges, the results or the evening. Only the application and the tests include this. */

#pragma once

#include "mallette-page.h"
#include "shell/study/mallette-record-file.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_WINDOW (mallette_window_get_type ())

G_DECLARE_FINAL_TYPE (MalletteWindow, mallette_window, MALLETTE, WINDOW, AdwApplicationWindow)

MalletteWindow *mallette_window_new (GtkApplication *application, MalletteStore *store);
MalletteStore *mallette_window_get_store (MalletteWindow *self);

/* Goes back to the table that was open at the last quit, or else to the library. */
void mallette_window_restore (MalletteWindow *self);
/* Shows the library if nothing is shown yet. */
void mallette_window_ensure_page (MalletteWindow *self);

void mallette_window_show_library (MalletteWindow *self);
void mallette_window_show_setup (MalletteWindow *self, const MalletteGame *game);
/* @name is the match's file in the store, or NULL if it has none yet. */
void mallette_window_show_match (MalletteWindow *self, MalletteMatch *match, const char *name);
/* Opens the games of a file, MalletteRecord, of which one at least can be read. */
void mallette_window_show_records (MalletteWindow *self, MalletteRecordFile *file);
/* Takes the position of @match to the editor, if that is shown, or else to a table. */
void mallette_window_show_position (MalletteWindow *self, MalletteMatch *match);
/* The match of the table or the board of the editor that is shown, or NULL. */
MalletteMatch *mallette_window_get_match (MalletteWindow *self);

/* A new match, set up as the last one of that game was. */
void mallette_window_start_game (MalletteWindow *self, const MalletteGame *game);
void mallette_window_start_lesson (MalletteWindow *self, const MalletteGame *game);
void mallette_window_resume (MalletteWindow *self, const char *name);

GtkWidget *mallette_window_get_page (MalletteWindow *self);

/* Takes plain text. */
void mallette_window_toast (MalletteWindow *self, const char *text);
void mallette_window_add_toast (MalletteWindow *self, AdwToast *toast);

void mallette_window_restyle (MalletteWindow *self);
/* Builds the page again, in the current language. */
void mallette_window_retranslate (MalletteWindow *self);

G_END_DECLS
