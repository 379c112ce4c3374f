/* The strip above the table: each seat's picture, name, standing and clock. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SEAT_STRIP (mallette_seat_strip_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSeatStrip, mallette_seat_strip, MALLETTE, SEAT_STRIP, AdwBin)

/* For a table whose replies come from a file, and from no level of the computer. */
void mallette_seat_strip_hide_strengths (MalletteSeatStrip *self);
void mallette_seat_strip_update (MalletteSeatStrip *self, const MalletteSight *sight);
void mallette_seat_strip_update_clocks (MalletteSeatStrip *self, const MalletteSight *sight);

/* In a narrow window, three seats or more are known by their pictures alone. */
void mallette_seat_strip_set_narrow (MalletteSeatStrip *self, gboolean narrow);

G_END_DECLS
