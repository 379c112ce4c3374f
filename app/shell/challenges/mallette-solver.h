/* The person who takes the challenges, and what is kept for them. */

#pragma once

#include <gtk/gtk.h>

#include "referee/challenges/mallette-challenge.h"
#include "referee/people/mallette-progress.h"
#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

/* Whoever was chosen since the table last changed; or else the first person at the table. */
const MallettePerson *mallette_solver_get (void);
void mallette_solver_set (const char *id);
/* Shows who that is, and offers the others. A choice changes the setting "solver". */
GtkWidget *mallette_solver_button_new (void);

/* That of everybody. It is read when it is first asked for, and belongs to @store. */
MalletteProgress *mallette_solver_get_progress (MalletteStore *store);
MalletteProgressKey mallette_solver_make_key (const char *person, MalletteChallenge *challenge);
guint32 mallette_solver_get_today (void);

/* How many challenges of @game @person has solved alone. */
guint
mallette_solver_count_solved (MalletteStore *store, const char *person, const MalletteGame *game);
/* The index of the first of @challenges, from @start and round again, that the solver has yet to
 * solve alone, and if possible has not tried today; or else that of @start. */
guint mallette_solver_find_next (MalletteStore *store, GPtrArray *challenges, guint start);

/* The start of @challenge, with the solver at its table. */
MalletteMatch *mallette_solver_sit_down (MalletteChallenge *challenge, GError **error);
/* That position as they see it; bare felt if the challenge is broken. */
GtkWidget *mallette_solver_picture_new (MalletteChallenge *challenge);

G_END_DECLS
