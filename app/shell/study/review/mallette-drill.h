/* "Try again": the mistakes of a review one by one, on a table of their own, with the answer
 * hidden. A new attempt is judged as the review would have judged it. The match is never touched.
 */

#pragma once

#include <adwaita.h>

#include "players/mallette-review.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_DRILL (mallette_drill_get_type ())

G_DECLARE_FINAL_TYPE (MalletteDrill, mallette_drill, MALLETTE, DRILL, AdwBin)

/* @mistakes holds the MalletteVerdict of @match's main line. It starts at @first. */
GtkWidget *mallette_drill_new (MalletteMatch *match,
                               const MallettePlayer *judge,
                               GArray *mistakes,
                               guint first);

G_END_DECLS
