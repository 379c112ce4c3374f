/* The best choices in the position that a place sees. It follows the position, looks deeper for as
 * long as that stays, and draws the best on the table. */

#pragma once

#include <adwaita.h>

#include "kit/mallette-view.h"
#include "players/mallette-engine.h"
#include "referee/mallette-place.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_ANALYSIS_PANEL (mallette_analysis_panel_get_type ())

G_DECLARE_FINAL_TYPE (MalletteAnalysisPanel,
                      mallette_analysis_panel,
                      MALLETTE,
                      ANALYSIS_PANEL,
                      AdwBin)

/* Signal "updated": it has new results, or its engine has failed. */
GtkWidget *mallette_analysis_panel_new (MallettePlace *place, MalletteView *view);

/* @engine, if not NULL, analyses for as long as it can. */
void mallette_analysis_panel_set_engine (MalletteAnalysisPanel *self, MalletteEngine *engine);

/* Stops for good, and takes its arrows off the table. */
void mallette_analysis_panel_stop (MalletteAnalysisPanel *self);

G_END_DECLS
