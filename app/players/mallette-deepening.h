/* What alpha-beta searches have in common: the passes over the first moves, each deeper than the
 * last, the error of a weak level, the budget, and the table of positions already seen. A search
 * starts its own structure with a MalletteDeepening, and brings what happens below the root. */

#pragma once

#include "mallette-search.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_HISTORY (1 << 14)
/* Enough for a level that stops at a fixed depth. */
#define MALLETTE_SMALL_TABLE_BITS 14

typedef struct
{
  guint64 key;
  gint32 value;
  guint16 best; /* the search's own number for the best move */
  guint8 depth;
  guint8 is_floor : 1, is_ceiling : 1; /* both, if the value is exact */
} MalletteEntry;

/* How a pass goes through the first moves. Chance makes equal moves vary from game to game. */
typedef enum {
  MALLETTE_ROOT_SHUFFLED, /* and each new best is brought to the front */
  MALLETTE_ROOT_ROTATED,  /* round the list from the best, or at first from any */
  MALLETTE_ROOT_LISTED,
} MalletteRootOrder;

typedef struct _MalletteDeepening MalletteDeepening;

struct _MalletteDeepening
{
  MalletteThought *thought;
  /* The value of one of the thought's moves, or a bound on it outside the window. */
  int (*try_move) (MalletteDeepening *self, MalletteMove move, int depth, int alpha, int beta);
  /* Whether to stop after a pass whose best move has @value. If NULL, the search stops once it has
   * looked further than the end of the game. */
  gboolean (*is_done) (MalletteDeepening *self, int value);
  int win;      /* no value is beyond it; a win loses a point for each ply that it takes */
  int sure_win; /* no evaluation reaches it */
  int table_bits;
  MalletteRootOrder order;
  gboolean scouts; /* whether a later move is first tried with an empty window */

  MalletteEntry *table;
  guint nodes;
  gboolean stopped; /* whatever is found from then on is dropped */
  gboolean may_stop;
};

MalletteMove mallette_deepening_choose (MalletteDeepening *self, MalletteSearchLimits limits);

/* Every move's chance of winning. A lead of @scale multiplies the odds by e. */
MalletteUnit
mallette_deepening_judge (MalletteDeepening *self, int depth, double scale, double *chances);

/* The largest table that the budget of @thought can fill. */
int mallette_deepening_fit_table (const MalletteThought *thought);

/* Spends a node. The first pass is always finished. */
static inline void
mallette_deepening_count (MalletteDeepening *self)
{
  const guint at_once = 64;

  if (++self->nodes % at_once == 0 && !mallette_thought_spend (self->thought, at_once))
    self->stopped = self->may_stop;
}

static inline MalletteEntry *
mallette_deepening_find (const MalletteDeepening *self, guint64 hash)
{
  return &self->table[hash & ((1u << self->table_bits) - 1)];
}

/* The table counts the distance of a win from its own position, not from the root. */
static inline int
mallette_deepening_shift (const MalletteDeepening *self, int value, int plies)
{
  if (ABS (value) < self->sure_win)
    return value;

  return value > 0 ? value + plies : value - plies;
}

/* Keeps what was @found at @ply within a window, unless @entry knows the position in more depth. */
static inline void
mallette_deepening_store (const MalletteDeepening *self,
                          MalletteEntry *entry,
                          const MalletteEntry *found,
                          int ply,
                          int alpha,
                          int beta)
{
  if (!self->stopped && (entry->key != found->key || entry->depth <= found->depth))
    *entry =
      (MalletteEntry){ found->key,           mallette_deepening_shift (self, found->value, ply),
                       found->best,          found->depth,
                       found->value > alpha, found->value < beta };
}

/* A move that @cuts the search short gains in @history, and any other loses. */
static inline void
mallette_deepening_reward (int *history, int depth, gboolean cuts)
{
  int bonus = (cuts ? 4 : -1) * MIN (depth * depth, 400);

  *history += bonus - *history * ABS (bonus) / MALLETTE_MAX_HISTORY;
}

MALLETTE_END_EXPORTS
