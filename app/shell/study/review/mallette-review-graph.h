/* The course of a match as a review saw it, under a heading that says what the lines measure. */

#pragma once

#include <gtk/gtk.h>

#include "players/mallette-review.h"

G_BEGIN_DECLS

typedef void (*MalletteGraphFunc) (gpointer data, guint n_steps);

/* Adds it to a page of rows. @review and @match must outlive the page. @seek is called with the
 * decision that a person points at, or goes to with the arrow keys. */
GtkWidget *mallette_review_graph_add (GtkWidget *page,
                                      const MalletteReview *review,
                                      MalletteMatch *match,
                                      MalletteGraphFunc seek,
                                      gpointer data);

/* Puts its cursor after @n_steps steps, or hides it if that is negative. */
void mallette_review_graph_set_cursor (GtkWidget *graph, int n_steps);

G_END_DECLS
