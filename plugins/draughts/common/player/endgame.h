/* Exact results for up to four pieces on the 64 squares, worked out as they are needed.
 *
 * The large board has none: four pieces take eight times the room there, and with three its own
 * rule for a lone king ends the game within the search's sight. */

#pragma once

#include "draughts/common/rules/generator.h"

#define DRAUGHTS_ENDGAME_PIECES 4

typedef struct _DraughtsEndgames DraughtsEndgames;

typedef struct
{
  int result; /* for the seat to move: 1, 0 or -1 */
  /* Unless it is a draw, the plies that the quiet count must still allow: to the end of the game,
   * or to the next capture or man's move, that one included. */
  int plies;
} DraughtsVerdict;

/* Takes over what earlier thoughts have worked out for this board. Nothing more is worked out after
 * @deadline (0 for none), or once @cancellable is cancelled. */
DraughtsEndgames *mallette_draughts_endgames_borrow (const DraughtsBoard *board,
                                                     gint64 deadline,
                                                     GCancellable *cancellable);
void mallette_draughts_endgames_give_back (DraughtsEndgames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DraughtsEndgames, mallette_draughts_endgames_give_back)

/* @position has at most DRAUGHTS_ENDGAME_PIECES; its quiet count is ignored. Returns FALSE if there
 * has been no time to work it out. */
gboolean mallette_draughts_endgames_probe (DraughtsEndgames *self,
                                           const DraughtsPosition *position,
                                           DraughtsVerdict *verdict);
