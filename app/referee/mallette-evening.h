/* A games evening: some people, and a series of games that fits their time. Each person starts a
 * game in turn. The scoreboard is worked out from the saves. */

#pragma once

#include "core/mallette-registry.h"
#include "mallette-company.h"

G_BEGIN_DECLS

typedef struct
{
  GStrv people; /* each a person's id or name, or "computer:LEVEL:PORTRAIT" */
  GStrv saves;  /* the store's name for each game's match, played or not */
} MalletteEvening;

void mallette_evening_clear (MalletteEvening *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteEvening, mallette_evening_clear)

/* Who plays. Somebody known only by name joins @people. */
MalletteCompany mallette_evening_get_company (const MalletteEvening *self, MallettePeople *people);

/* Games for @n_people that together last at most @minutes, from as many families as can be. */
GPtrArray *mallette_evening_propose (MalletteRegistry *registry,
                                     int n_people,
                                     int minutes,
                                     MalletteRandom *random);

/* Adds what each person earns from game number @index: 2 points for a win, 1 for a draw, and
 * nothing at a seat that they left to the computer. It takes @match to the end of its main line. */
void mallette_evening_add_points (const MalletteEvening *self,
                                  MalletteMatch *match,
                                  int index,
                                  int *points);

G_END_DECLS
