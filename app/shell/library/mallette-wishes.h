/* What somebody looks for in a game, and which games suit those at the table. */

#pragma once

#include "core/mallette-game.h"

G_BEGIN_DECLS

/* A member that is 0 asks for nothing. */
typedef struct
{
  int seats;
  int least_seats;
  int age; /* of the youngest */
  int difficulty;
  int least_minutes;
  int most_minutes;
  guint kinds; /* a bit for each MalletteKind */
} MalletteWishes;

int mallette_wishes_count (const MalletteWishes *self);
gboolean mallette_wishes_are_met (const MalletteWishes *self, const MalletteGame *game);

/* A new array of those of @games that @n_people can play, the computer filling up, when their
 * youngest child is @age (0 if there is none). The best come first, from as many shelves as can be;
 * @seed decides between those that are about as good. */
GPtrArray *mallette_suggest_games (GPtrArray *games, int n_people, int age, guint seed);

G_END_DECLS
