/* What backgammon's player shares with its analysis. Equities are scaled so that a plain win at
 * the present cube is 1. */

#pragma once

#include "tables/common/player/player.h"

#define BACKGAMMON_DEEPEST 3

/* A place of the cube. Its owner is a seat, or -1. */
typedef struct
{
  int cube, owner;
} BackgammonStake;

/* The equities of the seat that may double. */
typedef struct
{
  double kept, taken, cashed;
} BackgammonCube;

TablesSearch *backgammon_start_thinking (MalletteThought *thought, MalletteLevel level);
/* What @odds would be worth to @seat with the cube at @stake. */
double backgammon_appraise_stake (const Tables *state,
                                  const TablesOdds *odds,
                                  int seat,
                                  BackgammonStake stake);
/* What the mover gets for a double from @cube that is passed. */
double backgammon_cash (const Tables *state, int cube);

/* match-chances.c: for a seat that needs @own points against @other, as a game begins. */
float backgammon_get_published_chance (int own, int other, gboolean is_after_crawford);

/* look-ahead.c: @depth throws ahead. They mean nothing if the budget ran out on the way. */
double backgammon_look_at_play (TablesSearch *search,
                                const Tables *after,
                                int seat,
                                int depth,
                                TablesOdds *odds);
BackgammonCube
backgammon_look_at_cube (TablesSearch *search, const Tables *state, int depth, TablesOdds *odds);
