/* What games of pure luck on a track share: one pawn for each seat, one die, and a move that is
 * the face thrown. A game says where a throw leads, and the state keeps that trip, from which the
 * log and the animation are made. */

#pragma once

#include "core/mallette-plugin.h"

#define MALLETTE_RACE_MAX_SEATS 6
#define MALLETTE_RACE_MAX_STOPS 7

/* What a square does to a pawn that stops on it. */
typedef struct
{
  const char *name; /* NULL for a plain square */
  const char *sentence;
  guint8 to;     /* 0 leaves the pawn where it is */
  guint8 misses; /* turns */
  gboolean again;
} MalletteRaceEvent;

typedef struct
{
  guint8 square;
  guint8 acts; /* whether the event of that square took place */
} MalletteRaceStop;

typedef struct
{
  guint8 seat;
  guint8 face; /* 0 before the first throw */
  guint8 from;
  guint8 n_stops;
  MalletteRaceStop stops[MALLETTE_RACE_MAX_STOPS];
} MalletteRaceTrip;

typedef struct
{
  guint8 n_seats;
  guint8 goal;
  guint8 exact; /* whether a throw that would pass the goal is lost */
  guint8 mover;
  guint8 square[MALLETTE_RACE_MAX_SEATS];
  guint8 misses[MALLETTE_RACE_MAX_SEATS];
  MalletteRaceTrip trip; /* the last one */
} MalletteRace;

/* A throw is played by begin(), then go() and act() in any order, then finish(). */
void mallette_race_begin (MalletteRace *self, int face);
/* Takes the pawn to @square, or to the goal if that is nearer, and returns where it is. */
int mallette_race_go (MalletteRace *self, int square);
/* Applies the event of the pawn's square, if any, and returns whether it gives another throw. */
gboolean mallette_race_act (MalletteRace *self, const MalletteRaceEvent *events);
void mallette_race_finish (MalletteRace *self, gboolean again);

/* The texts of @events are translated in @domain. Both may be NULL. */
char *mallette_race_describe (const MalletteTelling *telling,
                              const MalletteRaceEvent *events,
                              const char *domain);

int mallette_race_actor (gconstpointer state);
int mallette_race_list_moves (gconstpointer state, MalletteMove *moves);
int mallette_race_score (gconstpointer state, int seat);
int mallette_race_thrower (gconstpointer state);
void mallette_race_write_move (gconstpointer state, MalletteMove move, char *text);
char *mallette_race_standing (gconstpointer state, int seat);
char *mallette_race_explain_result (gconstpointer state, const char *const *names);

/* All of MalletteRules but setup(), apply() and describe(). */
#define MALLETTE_RACE_RULES                                                                        \
  .state_size = sizeof (MalletteRace), .actor = mallette_race_actor,                               \
  .list_moves = mallette_race_list_moves, .score = mallette_race_score,                            \
  .thrower = mallette_race_thrower, .write_move = mallette_race_write_move,                        \
  .standing = mallette_race_standing, .explain_result = mallette_race_explain_result,              \
  .die_face = mallette_get_die_face
