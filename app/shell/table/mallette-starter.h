/* The card that holds a race until people are ready, and then counts them down. Where the position
 * would give the race away, it also covers the table.
 *
 * Signals:
 *   "ready": people have asked to start.
 *   "go": the countdown has ended. */

#pragma once

#include <adwaita.h>

#include "kit/stage/mallette-stage.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_STARTER (mallette_starter_get_type ())

G_DECLARE_FINAL_TYPE (MalletteStarter, mallette_starter, MALLETTE, STARTER, AdwBin)

/* Shows it if @sight is of a race that is held, and hides it if not. It tells the task and
 * the keys that @picture declares. */
void mallette_starter_update (MalletteStarter *self,
                              const MalletteSight *sight,
                              const MallettePicture *picture);
/* Breaks the countdown off, and asks again. */
void mallette_starter_reset (MalletteStarter *self);

G_END_DECLS
