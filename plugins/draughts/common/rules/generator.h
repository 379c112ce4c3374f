/* The move generator of the games with captures and kings. The first seat's men go up. */

#pragma once

#include "board.h"

/* The fields of a route's priority, the weightiest first. */
enum {
  DRAUGHTS_PRIORITY_PIECES = 1 << 26,
  DRAUGHTS_PRIORITY_BY_KING = 1 << 25,
  DRAUGHTS_PRIORITY_KINGS = 1 << 20, /* below it, a bit for each king, the first met the highest */
};

typedef void (*DraughtsRouteFunc) (const DraughtsRoute *route, gpointer data);

static inline MalletteMove
draughts_route_move (const DraughtsRoute *route)
{
  return route->taken | DRAUGHTS_MOVE (route->squares[0], route->squares[route->n_legs]);
}

static inline void
draughts_play (const DraughtsBoard *board, DraughtsPosition *position, MalletteMove move)
{
  guint64 from = DRAUGHTS_BIT (DRAUGHTS_FROM (move)), to = DRAUGHTS_BIT (DRAUGHTS_TO (move));
  guint64 taken = DRAUGHTS_TAKEN (move);
  gboolean king = (position->kings & from) != 0;
  int mover = position->mover;

  position->pieces[mover] ^= from ^ to;
  position->pieces[!mover] ^= taken;
  position->kings = (position->kings & ~(from | taken)) | (king ? to : to & board->far_rank[mover]);
  position->quiet = king && !taken ? position->quiet + 1 : 0;
  position->mover = !mover;
}

/* The pieces of @seat that could take something if it were to move. */
guint64 mallette_draughts_find_jumpers (const DraughtsBoard *board,
                                        const DraughtsPosition *position,
                                        int seat);

/* Each fills @moves with at most DRAUGHTS_MAX_MOVES, and returns their number: the captures that
 * the priority rule leaves, the plain moves, and the first or else the second. */
int mallette_draughts_list_captures (const DraughtsBoard *board,
                                     const DraughtsPosition *position,
                                     MalletteMove *moves);
int mallette_draughts_list_plain (const DraughtsBoard *board,
                                  const DraughtsPosition *position,
                                  MalletteMove *moves);
int mallette_draughts_generate (const DraughtsBoard *board,
                                const DraughtsPosition *position,
                                MalletteMove *moves);

/* Calls @func for each complete route of the mover's piece on @from that takes nothing outside
 * @among, whatever its priority. */
void mallette_draughts_walk (const DraughtsBoard *board,
                             const DraughtsPosition *position,
                             int from,
                             guint64 among,
                             DraughtsRouteFunc func,
                             gpointer data);

/* Only the routes of the highest priority are legal. */
guint mallette_draughts_priority (const DraughtsBoard *board,
                                  const DraughtsPosition *position,
                                  const DraughtsRoute *route);

/* The route by which a legal move is written. */
DraughtsRoute mallette_draughts_trace (const DraughtsTable *table, MalletteMove move);
/* Appends every route by which a legal move can be made to @routes. */
void mallette_draughts_trace_all (const DraughtsTable *table, MalletteMove move, GArray *routes);
