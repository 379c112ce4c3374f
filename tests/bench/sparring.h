/* A match of the expert against another engine, with our rules as the referee.
 *
 * Each has one thread and 100 ms of processor time a move. Each opening is played with both
 * colours. A game goes to its end, unless both engines agree for three moves running that the same
 * side is hopelessly behind. No draw is adjudicated. */

#pragma once

#include "chess/common/player/engine.h"

typedef struct
{
  const char *title;
  const char *program;
  const char *options; /* the UCI commands that set it up */
  const char *variant;
  ChessLaws laws;
  int hopeless; /* in hundredths of a pawn; 0 if no game is given up */
} Sparring;

/* The whole of a benchmark, whose arguments are the number of games and that of the first opening,
 * so that a match can be played in parts. */
int sparring_main (const Sparring *self, int argc, char **argv);

/* The move that our engine finds by @plan. */
ChessMove sparring_search (const Chess *state, ChessPlan plan, MalletteRandom *random);
