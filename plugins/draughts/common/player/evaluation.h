/* How good a quiet position of a classic game is, in hundredths of a man. */

#pragma once

#include "draughts/common/rules/generator.h"

/* What is worked out once for a board. */
typedef struct
{
  int king;
  gint8 early[2][DRAUGHTS_N_BITS], late[2][DRAUGHTS_N_BITS]; /* a man on each square */
  gint8 king_place[DRAUGHTS_N_BITS];
  guint64 ahead[2][DRAUGHTS_N_BITS]; /* the squares from which a man could still be stopped */
  guint64 left_wing, right_wing;
} DraughtsWeights;

/* A quick proof that the mover has a move. */
static inline gboolean
draughts_can_step (const DraughtsBoard *board, const DraughtsPosition *position)
{
  return (draughts_forward (position->pieces[position->mover], position->mover) &
          draughts_empty (board, position)) != 0;
}

void mallette_draughts_weigh (const DraughtsBoard *board, DraughtsWeights *weights);

/* For the seat to move. */
int mallette_draughts_evaluate (const DraughtsBoard *board,
                                const DraughtsWeights *weights,
                                const DraughtsPosition *position);
