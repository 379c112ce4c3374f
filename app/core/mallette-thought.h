/* What a computer player is given to choose a move. */

#pragma once

#include "mallette-rules.h"

MALLETTE_BEGIN_EXPORTS

typedef struct _GCancellable GCancellable;
typedef struct _MalletteGame MalletteGame;

typedef enum {
  MALLETTE_LEVEL_HUMAN,
  MALLETTE_LEVEL_RANDOM,
  MALLETTE_LEVEL_BEGINNER,
  MALLETTE_LEVEL_CASUAL,
  MALLETTE_LEVEL_STRONG,
  MALLETTE_LEVEL_EXPERT,
  MALLETTE_N_LEVELS,
  /* Of a seat, never of a thought: it has each move chosen by one of the levels above. */
  MALLETTE_LEVEL_ADAPTIVE = MALLETTE_N_LEVELS,
} MalletteLevel;

/* What the values that a player gives to moves are measured in. */
typedef enum {
  MALLETTE_UNIT_NONE,   /* only their order and their gaps mean something */
  MALLETTE_UNIT_CHANCE, /* the seat's chance of winning, from 0 to 1; a draw is a shared win */
  MALLETTE_UNIT_POINTS, /* the score that the seat may expect */
  MALLETTE_UNIT_EQUITY, /* what it may expect to win, as a share of the stake */
  MALLETTE_UNIT_MARGIN, /* points of the score, from any origin: only the gaps mean something */
  MALLETTE_UNIT_ROUND,  /* its chance of coming out of this deal or round a winner */
  MALLETTE_UNIT_RATING, /* an opinion from 0, lost, to 1, won, which is no measured chance */
} MalletteUnit;

typedef struct
{
  const MalletteGame *game;
  const MalletteRules *rules;
  gconstpointer state; /* an observation by @seat, which is the one to act */
  int n_seats;
  int seat;
  const MalletteMove *moves;
  int n_moves; /* 2 or more */
  MalletteLevel level;
  MalletteRandom random;

  /* The budget, which mallette_thought_spend() keeps. With a node limit there is no deadline, and
   * the same seed must give the same move. */
  guint64 nodes;
  guint64 max_nodes; /* 0 for none */
  gint64 deadline;   /* in monotonic time; 0 for none */
  GCancellable *cancellable;
  guint64 next_check;
  gboolean exhausted;

  /* In a review, the game's unit, which judge() must answer in. Otherwise MALLETTE_UNIT_NONE. */
  MalletteUnit unit;
} MalletteThought;

/* Counts @nodes positions as looked at. Returns FALSE once the player must stop: the budget is
 * spent or the thought cancelled. Cheap enough to call at every node. */
gboolean mallette_thought_spend (MalletteThought *self, guint nodes);

/* The word of a level in saves and on the command line. */
const char *mallette_level_to_word (MalletteLevel level);
gboolean mallette_level_from_word (const char *word, MalletteLevel *level, GError **error);
/* Its translated name. */
const char *mallette_level_get_name (MalletteLevel level);

MALLETTE_END_EXPORTS
