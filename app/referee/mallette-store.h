/* The saves that the application keeps by itself: a file for each match, in "saves" while it lasts
 * and in "history" once it is over. No match ever takes another's file. They are written
 * atomically, off the main thread. A save that fails is kept in memory and tried again.
 *
 * Signal "problem" (const char *): why saving fails, or NULL once it works again. */

#pragma once

#include "core/mallette-save.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_STORE (mallette_store_get_type ())

G_DECLARE_FINAL_TYPE (MalletteStore, mallette_store, MALLETTE, STORE, GObject)

MalletteStore *mallette_store_new (const char *dir, MalletteRegistry *registry);
/* The games that its saves are read with. */
MalletteRegistry *mallette_store_get_registry (MalletteStore *self);

/* A file name that no other match has. */
char *mallette_store_make_name (const MalletteGame *game);
/* The id of the game that a name was made for. */
char *mallette_store_get_game_id (const char *name);
char *mallette_store_get_path (MalletteStore *self, const char *name);

char *mallette_store_get_history_path (MalletteStore *self, const char *name);

/* The paths of the past matches of the game @id, or of all if it is NULL; the latest first. */
GStrv mallette_store_list_history (MalletteStore *self, const char *id);
/* The names of the matches in progress, the latest first. */
GStrv mallette_store_list (MalletteStore *self);

/* Takes the save @name for this process, until it ends. Returns FALSE if another has it. */
gboolean mallette_store_claim (MalletteStore *self, const char *name);

void mallette_store_save (MalletteStore *self, const char *name, MalletteMatch *match);
/* Moves a match in progress to the history as it is. */
gboolean mallette_store_put_away (MalletteStore *self, const char *name, GError **error);
/* Waits until everything is written. Returns FALSE if something still cannot be. */
gboolean mallette_store_flush (MalletteStore *self);

G_END_DECLS
