/* The installed games. Plugins are loaded when they are first needed, in any thread, and stay
 * resident. */

#pragma once

#include "mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_REGISTRY (mallette_registry_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRegistry, mallette_registry, MALLETTE, REGISTRY, GObject)

/* A file that was not loaded. */
typedef struct _MalletteSkipped MalletteSkipped;

const char *mallette_skipped_get_path (const MalletteSkipped *self);
/* Why, in the current language. */
char *mallette_skipped_explain (const MalletteSkipped *self);

/* Searches @dirs in order, or the usual folders if it is NULL. The first game to take an id keeps
 * it. Descriptors last as long as the registry. */
MalletteRegistry *mallette_registry_new (const char *const *dirs);

const MalletteGame *mallette_registry_find (MalletteRegistry *self, const char *id, GError **error);

/* Every MalletteGame, in the order of the library. */
GPtrArray *mallette_registry_get_games (MalletteRegistry *self);

/* A new array of the @count games that are likely to come first, for which no other is loaded. They
 * are named by the file `order` in the first folder. */
GPtrArray *mallette_registry_guess_first_games (MalletteRegistry *self, guint count);

/* Loads up to @count plugins ahead of need, and returns whether some are left. */
gboolean mallette_registry_load_more (MalletteRegistry *self, guint count);

/* Every MalletteSkipped. */
GPtrArray *mallette_registry_get_skipped (MalletteRegistry *self);

/* Takes a record that was read, or the reason why it was not. Returns FALSE to stop. */
typedef gboolean (*MalletteRecordFunc) (MalletteMatch *match, const GError *error, gpointer data);

/* Reads game records. The format is that of @game, or else is told from @file_name or from the
 * text; both may be NULL. */
gboolean mallette_registry_import (MalletteRegistry *self,
                                   const char *text,
                                   const char *file_name,
                                   const MalletteGame *game,
                                   MalletteRecordFunc func,
                                   gpointer data,
                                   GError **error);

G_END_DECLS
