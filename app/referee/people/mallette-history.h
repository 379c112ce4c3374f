/* Every past game of the store. Replaying a save takes about a millisecond, so what each gave is
 * kept in an index. The saves remain the truth: an entry only counts while its file is unchanged,
 * and an index that is lost or damaged is made again. */

#pragma once

#include <gio/gio.h>

#include "mallette-past-game.h"
#include "mallette-store.h"

G_BEGIN_DECLS

/* A MallettePastGame for each, the latest first. It may run in any thread. If it is cancelled it
 * returns NULL, and the next call starts from where it had got to. */
GPtrArray *mallette_history_read (MalletteStore *store, GCancellable *cancellable);
/* Those of one game, which is quick enough for the main thread. */
GPtrArray *mallette_history_read_game (MalletteStore *store, const MalletteGame *game);

typedef void (*MalletteHistoryFunc) (gpointer data, GPtrArray *history);

/* Reads it in a thread, then calls @func, unless it has been cancelled by then. */
void mallette_history_read_async (MalletteStore *store,
                                  GCancellable *cancellable,
                                  MalletteHistoryFunc func,
                                  gpointer data);

G_END_DECLS
