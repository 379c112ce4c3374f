/* Twin matches on two referees, and what one place is shown of each. */

#pragma once

#include "testing.h"

/* Does the same things at random to the first @n_steps steps of both @twins: playing, undoing,
 * looking back, asking for hints, resigning. Returns whether a place for the people at @seats got
 * the same sights and notices from both, byte for byte. The other seats are at another place. */
gboolean sights_are_alike (MalletteMatch *const *twins, guint n_steps, guint seats, guint64 seed);
