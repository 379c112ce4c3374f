/* The course of a match as a review saw it, under a heading that says what the lines measure. */

#pragma once

#include <gtk/gtk.h>

#include "players/mallette-review.h"

G_BEGIN_DECLS

/* Adds it to a page of rows. @review and @match must outlive the page. */
void
mallette_review_graph_add (GtkWidget *page, const MalletteReview *review, MalletteMatch *match);

G_END_DECLS
