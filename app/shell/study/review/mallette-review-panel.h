/* The review of a match, beside the table: the chances over time, and the mistakes, each of which
 * can be put back on the board with the better move. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-place.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_REVIEW_PANEL (mallette_review_panel_get_type ())

G_DECLARE_FINAL_TYPE (MalletteReviewPanel, mallette_review_panel, MALLETTE, REVIEW_PANEL, AdwBin)

/* Starts on all the steps of the game as played that @place may review. */
GtkWidget *mallette_review_panel_new (MalletteMatch *match, MallettePlace *place);

G_END_DECLS
