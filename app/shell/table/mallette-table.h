/* The page on which a match is played: the game's view, with the status, the seats, the log and
 * the rules round it. It saves the match after every step. */

#pragma once

#include "kit/stage/mallette-view-private.h"
#include "referee/mallette-referee.h"
#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_TABLE (mallette_table_get_type ())

G_DECLARE_FINAL_TYPE (MalletteTable, mallette_table, MALLETTE, TABLE, MallettePage)

/* @name is the match's file in the store, or NULL. A lesson's match stands at its start. */
MallettePage *mallette_table_new (MalletteStore *store,
                                  MalletteMatch *match,
                                  const char *name,
                                  gboolean is_lesson);

/* Play starts and stops with these. */
void mallette_table_enter (MalletteTable *self);
void mallette_table_leave (MalletteTable *self);

void mallette_table_restyle (MalletteTable *self);

/* Hides the solution of its match, a problem, until it is found. To be called before it is entered.
 */
void mallette_table_pose_problem (MalletteTable *self);

/* Its match is a record. What is added to it is saved as a copy of @origin (mallette-store.h). */
void mallette_table_set_origin (MalletteTable *self, const char *origin);
/* Its first button leads to the page before it, and not to the library. */
void mallette_table_offer_way_back (MalletteTable *self);

/* Its match's file in the store, or NULL. */
const char *mallette_table_get_name (MalletteTable *self);
MalletteMatch *mallette_table_get_match (MalletteTable *self);
MalletteReferee *mallette_table_get_referee (MalletteTable *self);
MallettePlace *mallette_table_get_place (MalletteTable *self);
MalletteView *mallette_table_get_view (MalletteTable *self);

G_END_DECLS
