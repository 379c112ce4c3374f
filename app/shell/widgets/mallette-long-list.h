/* A scrollable list that has rows only for the items in view, and none while it is hidden.
 *
 * A GtkListView keeps 200 rows, and lays them all out again after a leap or when an item is added
 * before them. With wrapped text, that is five frames at every move. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_LONG_LIST (mallette_long_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLongList, mallette_long_list, MALLETTE, LONG_LIST, GtkWidget)

/* To be called once. No item may be in @model twice. */
void mallette_long_list_bind (MalletteLongList *self,
                              GListModel *model,
                              GtkListBoxCreateWidgetFunc create,
                              gpointer data);
/* Keeps the rows from @first to @last in view, or as many as fit, until somebody scrolls. */
void mallette_long_list_reveal (MalletteLongList *self, guint first, guint last);

G_END_DECLS
