/* People's results. They are worked out from the saves of finished matches, so a damaged save costs
 * only itself. */

#pragma once

#include "mallette-past-game.h"
#include "mallette-people.h"

G_BEGIN_DECLS

/* The highest of some scores, and whether that makes it the best. */
typedef struct
{
  int score; /* or MALLETTE_NO_SCORE */
  guint32 options;
  MalletteScoring scoring; /* scores made under different options are unranked */
} MalletteTopScore;

/* The best score, or MALLETTE_NO_SCORE if none can be called so. */
int mallette_top_score_get_best (MalletteTopScore self);

/* The results of one person at one game against one level. */
typedef struct
{
  char person[MALLETTE_PERSON_SIZE];
  const MalletteGame *game;
  MalletteLevel level; /* of the strongest computer seat; MALLETTE_LEVEL_HUMAN if there was none */
  guint n_assisted;
  guint n_assisted_wins; /* assisted games count in nothing below */
  guint medals;          /* the levels beaten, a bit each */
  guint n_played;
  guint n_won;
  guint n_drawn;
  MalletteTopScore top;
  int streak; /* the latest wins in a row, or losses if it is negative */
  int best_streak;
} MalletteTally;

/* An array of MalletteTally, to add past games to, oldest first. Whoever @people does not know yet
 * joins them. */
GArray *mallette_results_new (void);
void mallette_results_add (GArray *results, MallettePeople *people, const MallettePastGame *past);
/* Those of a whole @history, which has the latest first. */
GArray *mallette_results_new_for_history (MallettePeople *people, GPtrArray *history);

/* What a person's album shows of one game, all levels together. */
typedef struct
{
  guint n_played; /* assisted or not */
  guint n_won;
  guint medals;
  MalletteTopScore top; /* unassisted */
} MalletteSticker;

MalletteSticker
mallette_results_get_sticker (GArray *results, const char *person, const MalletteGame *game);

typedef struct
{
  guint n_tried; /* different games */
  guint n_won;
  guint n_medals;
} MalletteAlbum;

MalletteAlbum mallette_results_get_album (GArray *results, const char *person);

/* One person's games against another. Those that they won or lost together are left out. */
typedef struct
{
  const MallettePerson *rival;
  guint n_won;
  guint n_drawn;
  guint n_lost;
} MalletteRivalry;

/* A MalletteRivalry for each person that @person has met, the most often met first. */
GArray *
mallette_list_rivalries (MallettePeople *people, GPtrArray *history, const MallettePerson *person);

/* The level that a run of results suggests in place of that of @tally, or that level itself. */
MalletteLevel mallette_tally_suggest_level (const MalletteTally *tally);

G_END_DECLS
