/* One challenge, on a table of its own. All that it keeps is the solver's progress. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_CHALLENGE_PAGE (mallette_challenge_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteChallengePage,
                      mallette_challenge_page,
                      MALLETTE,
                      CHALLENGE_PAGE,
                      MallettePage)

/* It fails if @game has no challenge @id, or a broken one. */
MallettePage *mallette_challenge_page_new (MalletteStore *store,
                                           const MalletteGame *game,
                                           const char *id,
                                           gboolean is_daily,
                                           GError **error);
/* Paints it again, after a change of preferences. */
void mallette_challenge_page_restyle (MalletteChallengePage *self);

G_END_DECLS
