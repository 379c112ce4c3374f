/* The invitation: its QR code, the address and code to type, and who has come. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_INVITATION (mallette_invitation_get_type ())

G_DECLARE_FINAL_TYPE (MalletteInvitation, mallette_invitation, MALLETTE, INVITATION, AdwBin)

/* Invites, and shows it in a dialog. */
void mallette_invitation_present (gpointer parent);

#define MALLETTE_TYPE_WAITING_PAGE (mallette_waiting_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteWaitingPage,
                      mallette_waiting_page,
                      MALLETTE,
                      WAITING_PAGE,
                      MallettePage)

/* The invitation as a page, which asks for the table of @match once its guests are back. @name is
 * as for mallette_page_play(). */
MallettePage *
mallette_waiting_page_new (MalletteStore *store, MalletteMatch *match, const char *name);

G_END_DECLS
