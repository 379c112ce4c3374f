/* How strong the computer is, in words. */

#pragma once

#include "core/mallette-strength.h"

G_BEGIN_DECLS

/* The figure beside a computer's name: its measured Elo, else its @strength if it is adaptive, else
 * NULL. A @strength of 0 is one that is not known. */
char *mallette_label_strength (const MalletteGame *game, MalletteLevel level, int strength);

/* What the adaptive level does for @n_people, and where it stands among the levels of @game. */
char *mallette_explain_strength (const MalletteGame *game, int strength, int n_people);

G_END_DECLS
