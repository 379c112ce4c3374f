/* The computer player of all six games. */

#pragma once

#include "search.h"

/* What @odds in @state are worth to @seat, where that is more than a sum over the degrees. */
typedef double (*TablesAppraiseFunc) (const Tables *state, const TablesOdds *odds, int seat);

/* A search within the budget of @thought, which errs as its level should. */
TablesSearch *mallette_tables_start_thinking (MalletteThought *thought, MalletteLevel level);
/* How many throws @level looks ahead. */
int mallette_tables_get_depth (MalletteLevel level);
/* The odds of @state at the greatest depth, up to @depth, that the budget allows. */
TablesOdds mallette_tables_deepen (TablesSearch *search, const Tables *state, int depth);

/* Where the net sees no difference, as in a game long won, men should still come home and off. */
double mallette_tables_break_tie (const Tables *state, int seat);

/* Gives each move of a seat that has numbers to play the value of its best play: by @appraise, or
 * else by the search's weighing. */
void mallette_tables_judge_steps (TablesSearch *search,
                                  int depth,
                                  TablesAppraiseFunc appraise,
                                  double *values);

/* Values the moves as @level would, a plain win being 1 and a plain loss -1. */
typedef void (*TablesJudgeFunc) (MalletteThought *thought, MalletteLevel level, double *values);

/* A game's two hooks, from its one judgement. The values are equities, gammons and cube included.
 */
MalletteUnit
mallette_tables_judge (MalletteThought *thought, TablesJudgeFunc judge, double *values);
MalletteMove mallette_tables_choose (MalletteThought *thought, TablesJudgeFunc judge);

/* The hooks of a plain race, where an equity is a chance of winning. */
MalletteUnit mallette_tables_judge_race (MalletteThought *thought, double *values);
MalletteMove mallette_tables_choose_race (MalletteThought *thought);
