/* The thread that draws illustrations. Its pictures, fonts and scratch surfaces weigh more than the
 * library itself, so it only lives while there is work, and then gives its memory back. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Calls @func on @task in that thread. */
void mallette_artist_run (GTask *task, void (*func) (GTask *task));
/* Lets it end, unless more work comes soon. */
void mallette_artist_rest (void);

G_END_DECLS
