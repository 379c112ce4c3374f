/* "At my level": the strength that suits a person at one game. It is worked out from their past
 * games against the computer, at any level, so nothing else is stored and a merge changes it at
 * once.
 *
 * It goes up after a win and down after a loss, by a stride that shortens each time that it turns
 * back and lengthens in a run. */

#pragma once

#include "core/mallette-strength.h"
#include "mallette-company.h"
#include "mallette-store.h"

G_BEGIN_DECLS

typedef struct
{
  double strength;
  double stride;
  double run; /* the sum of the leads since it last turned back */
} MalletteFollower;

MalletteFollower mallette_follower_new (gboolean for_child);
/* Counts a game against the strength @faced, with the @lead of mallette_measure_lead(). */
void mallette_follower_add (MalletteFollower *self, int faced, double lead);
int mallette_follower_get_strength (const MalletteFollower *self);

/* Where several people play, the computer suits the one who needs it weakest. */

/* The strength for the people of @company at @game, after @history. */
int mallette_follow_company (const MalletteCompany *company,
                             const MalletteGame *game,
                             MallettePeople *people,
                             GPtrArray *history);

/* Without @people, all the games of @store are taken for one person's. */

/* Gives a strength to the adaptive seats of @match that have none yet. */
void
mallette_follow_into_match (MalletteMatch *match, MallettePeople *people, MalletteStore *store);
/* How strong they will be in the next game of the same people, in a sentence or two; or NULL if no
 * such seat played against anybody. @match is over, and in @store. */
char *
mallette_follow_describe_next (MalletteMatch *match, MallettePeople *people, MalletteStore *store);

G_END_DECLS
