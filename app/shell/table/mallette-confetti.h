/* A shower of paper, to lay over other widgets. Clicks go through it, and reduced motion has none.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_CONFETTI (mallette_confetti_get_type ())

G_DECLARE_FINAL_TYPE (MalletteConfetti, mallette_confetti, MALLETTE, CONFETTI, GtkWidget)

/* @colour is the winner's, and most of the paper has it. */
void mallette_confetti_throw (MalletteConfetti *self, guint32 colour);
void mallette_confetti_sweep (MalletteConfetti *self);
gboolean mallette_confetti_is_falling (MalletteConfetti *self);

G_END_DECLS
