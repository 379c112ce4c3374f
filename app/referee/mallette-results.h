/* People's results. They are worked out from the saves of finished matches, so a damaged save costs
 * only itself. */

#pragma once

#include "mallette-past-game.h"

G_BEGIN_DECLS

/* The results of one person at one game against one level. */
typedef struct
{
  char *person;
  const MalletteGame *game;
  MalletteLevel level; /* of the strongest computer seat; MALLETTE_LEVEL_HUMAN if there was none */
  guint n_assisted;    /* these count in nothing below */
  guint n_played;
  guint n_won;
  guint n_drawn;
  int best_score; /* or MALLETTE_NO_SCORE */
  int streak;     /* the latest wins in a row, or losses if it is negative */
  int best_streak;
} MalletteTally;

/* An array of MalletteTally, to add past games to, oldest first. */
GArray *mallette_results_new (void);
void mallette_results_add (GArray *results, const MallettePastGame *past);

/* The level that a run of results suggests in place of that of @tally, or that level itself. */
MalletteLevel mallette_tally_suggest_level (const MalletteTally *tally);

G_END_DECLS
