/* How the seats of a finished match stand, and what that means for the people at one screen. */

#pragma once

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_MOOD_LEVEL,   /* nobody has won, or nobody here has played */
  MALLETTE_MOOD_TRIUMPH, /* a person has won */
  MALLETTE_MOOD_GENTLE,  /* people have lost to the computer */
} MalletteMood;

typedef struct
{
  MalletteMood mood;
  int order[MALLETTE_MAX_SEATS]; /* the seats, best first; in a tie, people first */
  int ranks[MALLETTE_MAX_SEATS]; /* each seat's, from 1, with no gap after a tie; 0 if nobody won */
} MalletteRanking;

MalletteRanking mallette_sight_rank (const MalletteSight *sight);

G_END_DECLS
