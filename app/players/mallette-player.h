/* The computer player of any game: its own if it has one, else the generic one that suits it. */

#pragma once

#include <gio/gio.h>

#include "core/mallette-analysis.h"
#include "core/mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_DEFAULT_MOVE_MS 900

typedef struct _MalletteEngine MalletteEngine;

/* Whether values in @unit go from 0 to 1. */
static inline gboolean
mallette_unit_is_share (MalletteUnit unit)
{
  return unit == MALLETTE_UNIT_CHANCE || unit == MALLETTE_UNIT_ROUND ||
         unit == MALLETTE_UNIT_RATING;
}

typedef struct
{
  MalletteLevel level;
  guint64 seed;
  guint64 max_nodes;      /* if not 0, the only limit: the choice is then reproducible */
  int move_ms;            /* MALLETTE_DEFAULT_MOVE_MS if 0 */
  gboolean advises;       /* for a hint: the same choice, with its value where that can be had */
  MalletteUnit unit;      /* for a review: the unit to judge in */
  MalletteEngine *engine; /* in a thread, it chooses in the player's place for as long as it can */
} MallettePlayer;

typedef struct
{
  MalletteMove move;
  MalletteUnit unit;
  double value; /* what the move is worth, unless the unit is MALLETTE_UNIT_NONE */
  MalletteCandidate
    turn; /* for a hint: the move, or its whole turn where turns are what is written */
} MalletteChoice;

/* Chooses for the seat that acts in @state, from that seat's observation alone. */
MalletteChoice mallette_player_choose (const MallettePlayer *self,
                                       const MalletteGame *game,
                                       int n_seats,
                                       gconstpointer state,
                                       GCancellable *cancellable);

/* Gives each legal move of @state, in the order of list_moves(), the value that it has for the
 * acting seat on its observation alone. There must be at least two. */
MalletteUnit mallette_player_judge (const MallettePlayer *self,
                                    const MalletteGame *game,
                                    int n_seats,
                                    gconstpointer state,
                                    double *values,
                                    GCancellable *cancellable);

/* mallette_player_choose() in a thread, for the present state of @match. */
void mallette_player_choose_async (const MallettePlayer *self,
                                   MalletteMatch *match,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
gboolean
mallette_player_choose_finish (GAsyncResult *result, MalletteChoice *choice, GError **error);

/* Why @choice suits the seat to act in @match, with its odds where they are known; or NULL. */
char *mallette_choice_explain (const MalletteChoice *choice, MalletteMatch *match);

/* How the computer's seats run an open race. */
typedef struct
{
  MalletteMove move; /* the first claim that one of them makes, or else the move for no claim */
  MalletteMove none;
  int delay_ms; /* when it comes; for no claim, the length of the race */
} MalletteReflex;

/* @levels has an entry for each seat; those of people never claim. */
MalletteReflex mallette_reflex_run (const MalletteGame *game,
                                    gconstpointer state,
                                    const MalletteLevel *levels,
                                    MalletteRandom *random);

G_END_DECLS
