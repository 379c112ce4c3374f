/* How likely an opponent is to go wrong from a position. Sound play draws at walls, so this is what
 * tells one safe move from another.
 *
 * Every window of 4 × 4 squares shows a pattern of men, and each pattern has a weight. The sum is
 * the logarithm of the odds of taking a man first. Windows that are mirror images about a long
 * diagonal share their weights, which build-aux/trainers/train-walls.c learns. */

#pragma once

#include "walls.h"

#define WALLS_N_WINDOWS 9
#define WALLS_N_MIRRORS 4
#define WALLS_N_SHOWN (WALLS_N_WINDOWS * WALLS_N_MIRRORS)
#define WALLS_PATTERNS_A_WINDOW 6561 /* eight squares, each empty, ours or theirs */
#define WALLS_N_PATTERNS (WALLS_N_WINDOWS * WALLS_PATTERNS_A_WINDOW)
/* The file holds a signed byte for each pattern, in which this stands for 1. */
#define WALLS_WEIGHT_ONE 64

/* Gives the WALLS_N_SHOWN patterns on the board, where @men have just moved. */
void walls_list_patterns (guint64 men, guint64 enemies, int *patterns);
