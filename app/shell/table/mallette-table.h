/* The page on which a match is played: the game's view, with the status, the seats, the log and
 * the rules round it. It saves the match after every step. */

#pragma once

#include <adwaita.h>

#include "mallette-referee.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_TABLE (mallette_table_get_type ())

G_DECLARE_FINAL_TYPE (MalletteTable, mallette_table, MALLETTE, TABLE, AdwBin)

/* @name is the match's file in the store, and @lesson its stops; both may be NULL. */
GtkWidget *
mallette_table_new (MalletteMatch *match, const char *name, const MalletteLessonStop *lesson);
/* Leaves this table, and makes another for the same match in the current language. */
GtkWidget *mallette_table_rebuild (MalletteTable *self);

/* Play starts and stops with these. */
void mallette_table_enter (MalletteTable *self);
void mallette_table_leave (MalletteTable *self);

void mallette_table_restyle (MalletteTable *self);

MalletteMatch *mallette_table_get_match (MalletteTable *self);
MalletteReferee *mallette_table_get_referee (MalletteTable *self);

G_END_DECLS
