/* The tutor is a small net that amends the terms of weights.h: it is shown their counts, learns how
 * they act on each other, and says what to add to their value. Since it starts from what the terms
 * know, it needs far fewer games than the player's net, which is shown only the squares. It is too
 * slow to play well, but it can value millions of positions for that net to learn from.
 *
 * Each side has units, to which its own counts and the other side's add, each through their
 * weights. An output is a weighted sum of the squares of both sides' units, clipped to [0, 1]. */

#pragma once

#include "chess/common/player/weights.h"

#define TUTOR_UNITS 32
/* What 1 is in a unit, and in an output's weight. */
#define TUTOR_UNIT_ONE 2048
#define TUTOR_WEIGHT_ONE 127
/* What an output of 1 adds to the value. */
#define TUTOR_OFFSET 256
/* Its say fades between these leads, beyond which it has seen no game. */
#define TUTOR_FADE_FROM 640
#define TUTOR_FADE_TO 1152

enum {
  TUTOR_OPENING,
  TUTOR_ENDING,
  TUTOR_SHARE, /* of the terms' own value */
  TUTOR_OUTPUTS
};

/* Its file holds these numbers in order, low byte first. */
typedef struct
{
  /* To the units of the side that counts, then of the other. */
  gint16 inputs[CHESS_N_TERMS][2][TUTOR_UNITS];
  gint16 biases[TUTOR_UNITS];
  gint16 outputs[TUTOR_OUTPUTS][2][TUTOR_UNITS]; /* from the side to move's units first */
} Tutor;

/* What each output adds to the @value that the terms gave with @trace. */
void
tutor_find_factors (const ChessBoard *board, const ChessTrace *trace, int value, float *factors);
/* How good @board is for the side to move, by @weights and by the tutor that was fitted to them. */
float tutor_evaluate (const Tutor *self, const ChessBoard *board, const ChessWeight *weights);
