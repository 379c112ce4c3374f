/* The page that lists challenges: those of one game from easy to hard, or the games that have some.
 */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_CHALLENGE_LIST (mallette_challenge_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteChallengeList,
                      mallette_challenge_list,
                      MALLETTE,
                      CHALLENGE_LIST,
                      MallettePage)

/* With no @game, it lists the games. It fails if the challenges of @game cannot be read. */
MallettePage *
mallette_challenge_list_new (MalletteStore *store, const MalletteGame *game, GError **error);
/* NULL if it lists the games. */
const MalletteGame *mallette_challenge_list_get_game (MalletteChallengeList *self);

G_END_DECLS
