/* Which rules are in force, where the booklet's are not those that everyone knows. The box asks
 * once; after that, each game keeps what it was last played with. */

#pragma once

#include "core/mallette-game.h"

G_BEGIN_DECLS

/* The values of MALLETTE_RULES_OPTION(). */
typedef enum {
  MALLETTE_RULEBOOK_BOOKLET,
  MALLETTE_RULEBOOK_USUAL,
} MalletteRulebook;

/* The index of that option, or -1. */
int mallette_rulebook_find_option (const MalletteGame *game);
MalletteRulebook mallette_rulebook_of_setup (const MalletteGame *game, const MalletteSetup *setup);

/* Whether @game can start without the question. */
gboolean mallette_rulebook_is_settled (const MalletteGame *game);
/* Gives the answer, for every game that has not been played. */
void mallette_rulebook_settle (MalletteRulebook rulebook);
/* What @game would be played with now; until that is settled, the usual rules. */
MalletteSetup mallette_rulebook_get_setup (const MalletteGame *game);

/* What sets @game apart under @rulebook; or NULL if it only has one sentence for both. */
char *mallette_rulebook_describe (const MalletteGame *game, MalletteRulebook rulebook);
/* The game's summary, and that. @setup may be NULL for the one in force. */
char *mallette_rulebook_summarize (const MalletteGame *game, const MalletteSetup *setup);

/* Whether @option only makes a difference under the other rules than those of @setup. */
gboolean
mallette_rulebook_overrides (const MalletteGame *game, const MalletteSetup *setup, int option);

G_END_DECLS
