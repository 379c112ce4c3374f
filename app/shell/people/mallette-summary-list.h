/* A list of any length, which sums each item up in a few words. Only those near the screen have
 * widgets.
 *
 * Signal "open" (GObject *): an item was chosen. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_SUMMARY_LIST (mallette_summary_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSummaryList, mallette_summary_list, MALLETTE, SUMMARY_LIST, AdwBin)

/* Plain text of any length, which the list frees. All but the title may be NULL. */
typedef struct
{
  char *section; /* stands above the first of the items in a row that share it */
  char *title;
  char *aside;
  char *text;
  gboolean opens;
} MalletteSummary;

typedef MalletteSummary (*MalletteSummaryFunc) (gpointer item);

/* It takes @items, and shows none until the first search. */
GtkWidget *mallette_summary_list_new (GListModel *items, MalletteSummaryFunc func);
/* Shows the items that hold what is in @entry, and returns their number. */
guint mallette_summary_list_search (MalletteSummaryList *self, GtkEditable *entry);

G_END_DECLS
