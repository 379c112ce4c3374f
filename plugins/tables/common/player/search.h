/* Looking ahead: whole plays of a throw, found with the game's own moves and judged by the net. */

#pragma once

#include "critic.h"

#define TABLES_N_SEEN 4096

typedef struct
{
  Tables state; /* after the play */
  TablesOdds odds;
  double value; /* for the seat that played */
} TablesPlay;

typedef struct
{
  const MalletteRules *rules;
  const TablesNet *net;
  const TablesCritic *critic; /* has the last word on the best plays; or NULL */
  MalletteThought *thought;   /* keeps the budget; or NULL */
  /* What each degree of a win adds for its winner. A plain win is about 1. */
  TablesOdds worth;
  /* The deviation of an error that is added to each play, the same all through a turn. */
  double noise;
  guint64 mood; /* seeds that error */
  /* Puts right the net's odds where the game knows better; or NULL. */
  void (*correct) (const Tables *state, TablesOdds *odds);

  /*< private >*/
  guint64 salt; /* changes with each throw, so that @seen need not be cleared */
  guint64 seen[TABLES_N_SEEN];
} TablesSearch;

/* A search for which every degree is worth 1. Free it with g_free(). */
TablesSearch *mallette_tables_new_search (const MalletteRules *rules, const TablesNet *net);

/* Tells positions at the end of a play apart. */
guint64 mallette_tables_hash (const Tables *state);
double mallette_tables_weigh (const TablesSearch *self, const TablesOdds *odds, int seat);

/* Fills @plays with the best ends of the throw of @state, best first, and counts them: at most
 * @room. They start with @first, unless it is 0. */
int mallette_tables_find_plays (TablesSearch *self,
                                const Tables *state,
                                MalletteMove first,
                                TablesPlay *plays,
                                int room);

/* The odds of @state, an unfinished game, after @depth more throws each played at its best. They
 * mean nothing if the budget ran out on the way. */
void
mallette_tables_look_ahead (TablesSearch *self, const Tables *state, int depth, TablesOdds *odds);

/* bear-off.c: backgammon's odds once both seats are all home. */
void mallette_tables_correct_bear_off (const Tables *state, TablesOdds *odds);
