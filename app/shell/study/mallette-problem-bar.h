/* The bar above a problem: it keeps the solution hidden, says whether a move is that of the
 * solution, and plays the defence. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-referee.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PROBLEM_BAR (mallette_problem_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteProblemBar, mallette_problem_bar, MALLETTE, PROBLEM_BAR, GtkBox)

/* Whether a record is a problem: a few moves of pure skill from a position of its own. */
gboolean mallette_match_is_problem (MalletteMatch *match);

/* Signal "revealed": the solution has been found, or asked for. */
MalletteProblemBar *mallette_problem_bar_new (MalletteReferee *referee, MallettePlace *place);
gboolean mallette_problem_bar_is_hiding (MalletteProblemBar *self);
/* The seat that has the solution to find. */
int mallette_problem_bar_get_solver (MalletteProblemBar *self);

G_END_DECLS
