/* How difficulty and success are shown. */

#pragma once

#include <gtk/gtk.h>

#include "referee/people/mallette-progress.h"

G_BEGIN_DECLS

const char *mallette_name_challenge_difficulty (int difficulty);
/* A row of pips, which says nothing to a screen reader. */
GtkWidget *mallette_difficulty_pips_new (int difficulty);

/* Both are NULL short of MALLETTE_MERIT_HELPED. The second is for mallette_ornament_new(). */
const char *mallette_merit_get_name (MalletteMerit merit);
const char *mallette_merit_get_ornament (MalletteMerit merit);

char *mallette_describe_solved (guint n_solved, guint n_challenges);
/* The same as a bar, which says nothing to a screen reader. */
GtkWidget *mallette_solved_bar_new (guint n_solved, guint n_challenges);

G_END_DECLS
