/* The application's party, while there is one, and the table that it is to play at.
 *
 * Signals:
 *   "changed": the party has opened, closed or changed.
 *   "joined" (const MallettePerson *): somebody has come, on their phone.
 */

#pragma once

#include "guests/mallette-party.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_HOSTING (mallette_hosting_get_type ())

G_DECLARE_FINAL_TYPE (MalletteHosting, mallette_hosting, MALLETTE, HOSTING, GObject)

MalletteHosting *mallette_hosting_get (void);

/* NULL while nothing listens. */
MalletteParty *mallette_hosting_get_party (void);
/* Why the last invitation could not be made, or NULL. */
const char *mallette_hosting_get_problem (void);
/* Whether a minute has gone by since the invitation, and nobody has come. */
gboolean mallette_hosting_is_lonely (void);
gboolean mallette_hosting_has_phone (const char *person);

/* Starts to listen, unless it does. With an @address it moves there. */
void mallette_hosting_invite (const char *address);
/* Their seats come back to this screen. */
void mallette_hosting_send_home (void);
/* Stops listening. The guests keep their seats for when the game is resumed. */
void mallette_hosting_stop (void);

/* Invites the guests that @match names, if it does. Returns TRUE, once, if some have yet to come.
 */
gboolean mallette_hosting_awaits (MalletteMatch *match);
/* The table that the window shows; all NULL if it shows none. */
void
mallette_hosting_set_table (MalletteMatch *match, MalletteReferee *referee, MallettePlace *place);

void mallette_hosting_restyle (void);
void mallette_hosting_retranslate (void);

G_END_DECLS
