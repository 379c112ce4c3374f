/* A list model that is given all of its items at once, and tells only of those that have changed.
 * A GListStore takes milliseconds to exchange the thousands of a long match. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_ROLL (mallette_roll_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRoll, mallette_roll, MALLETTE, ROLL, GObject)

/* An item stays in the place of another that @is_same. */
MalletteRoll *mallette_roll_new (GType item_type, GEqualFunc is_same);
void mallette_roll_set (MalletteRoll *self, const GPtrArray *items);
/* Its items, until they are next set. */
const GPtrArray *mallette_roll_peek (MalletteRoll *self);

G_END_DECLS
