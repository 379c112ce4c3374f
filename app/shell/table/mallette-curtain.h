/* The curtain that falls between two people at one screen: a drape in the next one's colour, with
 * their picture. It hides nothing, since the table behind it is a spectator's. No key lifts it but
 * on its button, which never takes the focus by itself.
 *
 * Signal "lift": its person asks for their hand. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_CURTAIN (mallette_curtain_get_type ())

G_DECLARE_FINAL_TYPE (MalletteCurtain, mallette_curtain, MALLETTE, CURTAIN, AdwBin)

/* Shows it if @sight is of a curtain, and hides it if not. */
void mallette_curtain_update (MalletteCurtain *self, const MalletteSight *sight);
void mallette_curtain_set_narrow (MalletteCurtain *self, gboolean narrow);

G_END_DECLS
