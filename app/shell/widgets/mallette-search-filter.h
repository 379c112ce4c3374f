/* Lets through the items that hold every word typed, whatever the case and the accents. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_SEARCH_FILTER (mallette_search_filter_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSearchFilter,
                      mallette_search_filter,
                      MALLETTE,
                      SEARCH_FILTER,
                      GtkFilter)

/* The text to look in. It is asked for once, at the first search. */
typedef char *(*MalletteDescribeFunc) (gpointer item, gpointer data);

MalletteSearchFilter *mallette_search_filter_new (MalletteDescribeFunc describe, gpointer data);
/* Looks for what is in @entry now. */
void mallette_search_filter_read (MalletteSearchFilter *self, GtkEditable *entry);
/* What it looks for, as mallette_search_fold() gives it. */
const char *mallette_search_filter_get_text (MalletteSearchFilter *self);

/* The words of @text without case or accents, with one space between them. */
char *mallette_search_fold (const char *text);

G_END_DECLS
