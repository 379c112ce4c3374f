/* What the parts of train-chess-net share. */

#pragma once

#include <math.h>

#include "chess/common/player/engine.h"
#include "tutor.h"

#define TRAINING_LAWS ((ChessLaws){ .dead = CHESS_DEAD_NO_MATE })
#define MAX_PLIES 400
#define NO_VALUE G_MININT16

/* A move of a game, and the value that the search found with it, or NO_VALUE in the opening. Each
 * game ends with CHESS_NO_MOVE and the value of its last position. */
typedef struct
{
  ChessMove move;
  gint16 value;
} Ply;

/* A position, and the chance of the side to move. */
typedef struct
{
  guint64 occupied;
  guint8 pieces[16]; /* half a byte each */
  guint8 kings[2];
  guint8 side, stage;
  float target;
} Sample;

typedef struct
{
  GArray *played, *tutored;
} Samples;

typedef struct
{
  int n_steps;
  float rate;     /* at first; it shrinks to nothing */
  float tutored;  /* the share of each batch that the tutor has valued */
  float outdated; /* the share of the positions, the oldest, that are left out */
} Schedule;

/* The weights as they are learnt. A row of the net is the sum of four: its own, and those that it
 * shares with the same piece on its rank, on its file and anywhere. Likewise, the stages share an
 * output. What is shared is learnt from more positions. */
typedef struct
{
  float inputs[CHESS_NET_INPUTS][CHESS_NET_UNITS];
  float ranks[12][8][CHESS_NET_UNITS], files[12][8][CHESS_NET_UNITS], pieces[12][CHESS_NET_UNITS];
  float biases[CHESS_NET_UNITS];
  float outputs[CHESS_NET_STAGES + 1][2][CHESS_NET_UNITS];
  float tempos[CHESS_NET_UNITS]; /* by stage, and padded to a row */
} Model;

static inline float
to_chance (float value)
{
  return 1 / (1 + expf (-value / CHESS_NET_SCALE));
}

/* self-play.c */

/* Returns the plies of @n_games. */
GBytes *play_games (const ChessPlan *plan, int n_games, MalletteRandom *random);

/* samples.c */

void samples_add_games (Samples *self, GBytes *plies, const Tutor *tutor, MalletteRandom *random);

/* fit-net.c */

void model_start (Model *self, MalletteRandom *random);
void model_round (const Model *self, ChessNet *net);
void
model_fit (Model *self, const Samples *samples, const Schedule *schedule, MalletteRandom *random);
/* The mean squared error on some of the @samples from the @first on. */
double model_measure (const Model *self, const GArray *samples, guint first);
