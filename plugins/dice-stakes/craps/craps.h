#pragma once

#include "dice-stakes/common/rules/wager.h"

/* With up to so many seats, the chances of the whole game can be worked out. */
#define CRAPS_EXACT_SEATS 3

extern const MalletteOption craps_options[];
extern const MalletteRules craps_rules;
extern const MalletteHelpBlock craps_help[];
extern const MalletteLesson craps_lesson;

MalletteUnit craps_judge (MalletteThought *thought, double *values);

/* 1 if throwing @total wins for a leader who has called @call (0 for none) and has @point (0 on the
 * first throw); -1 if it loses; else 0. */
int craps_read_total (int call, int point, int total);
/* Out of 36. */
int craps_count_ways (int total);
/* The chance that the leader wins, before the first throw. */
double craps_chance (int call);

/* The view's targets. */
#define CRAPS_TARGET_PIT 1
#define CRAPS_TARGET_TOTAL(total) (total)

GType craps_view_get_type (void);
