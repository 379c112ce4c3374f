/* The saves that the application keeps by itself: a file for each match, in "saves" while it lasts
 * and in "history" once it is over. No match ever takes another's file. They are written
 * atomically and durably, off the main thread.
 *
 * A save that fails leaves the last good file as it is. It is kept in memory and tried again, and
 * meanwhile the store lists and loads it as if it were written. Those calls may be made from any
 * thread.
 *
 * Signal "problem" (const char *): why saving fails, or NULL once it works again.
 * Signal "moved": a match was put away or brought back. */

#pragma once

#include "core/files/mallette-save.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_STORE (mallette_store_get_type ())

G_DECLARE_FINAL_TYPE (MalletteStore, mallette_store, MALLETTE, STORE, GObject)

typedef enum {
  MALLETTE_STORED_NOWHERE,
  MALLETTE_STORED_IN_PROGRESS,
  MALLETTE_STORED_IN_HISTORY,
} MalletteStored;

/* While its time and its size stay the same, so does the match. */
typedef struct
{
  char *name;
  gint64 time; /* of its last change, in nanoseconds of Unix time */
  gint64 size;
} MalletteStoreEntry;

MalletteStore *mallette_store_new (const char *dir, MalletteRegistry *registry);
const char *mallette_store_get_dir (MalletteStore *self);
/* The games that its saves are read with. */
MalletteRegistry *mallette_store_get_registry (MalletteStore *self);

/* A file name that no other match has. */
char *mallette_store_make_name (const MalletteGame *game);
/* The same for a copy of the record @origin: a game's id, "_", and what tells that record apart. */
char *mallette_store_make_copy_name (const char *origin);
/* The name of the copy of @origin that was changed last, or NULL. */
char *mallette_store_find_copy (MalletteStore *self, const char *origin);
/* The id of the game that a name was made for. */
char *mallette_store_get_game_id (const char *name);

/* Where the file @name would be. To read a match, use mallette_store_load(). */
char *mallette_store_get_path (MalletteStore *self, const char *name);
char *mallette_store_get_history_path (MalletteStore *self, const char *name);

/* The names of the matches in progress, the latest first. */
GStrv mallette_store_list (MalletteStore *self);
/* A MalletteStoreEntry for each of those. */
GArray *mallette_store_list_in_progress (MalletteStore *self);
/* A MalletteStoreEntry for each past match of the game @id, or of all if it is NULL; the latest
 * first. */
GArray *mallette_store_list_history (MalletteStore *self, const char *id);

MalletteStored mallette_store_locate (MalletteStore *self, const char *name);
/* The match @name as it was last saved, whether or not that has reached the disk. */
MalletteMatch *mallette_store_load (MalletteStore *self, const char *name, GError **error);

/* Takes the save @name for this process, until it ends. Returns FALSE if another has it. */
gboolean mallette_store_claim (MalletteStore *self, const char *name);

void mallette_store_save (MalletteStore *self, const char *name, MalletteMatch *match);
/* Moves a match in progress to the history as it is, and back. */
gboolean mallette_store_put_away (MalletteStore *self, const char *name, GError **error);
gboolean mallette_store_bring_back (MalletteStore *self, const char *name, GError **error);

/* Waits until everything is written. Returns FALSE if something still cannot be. */
gboolean mallette_store_flush (MalletteStore *self);
/* Why a save is not written, or NULL if all are. */
char *mallette_store_dup_problem (MalletteStore *self);

G_END_DECLS
