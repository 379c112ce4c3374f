/* Each person's results, and every past game, to play over. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RESULTS_PAGE (mallette_results_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteResultsPage,
                      mallette_results_page,
                      MALLETTE,
                      RESULTS_PAGE,
                      MallettePage)

G_END_DECLS
