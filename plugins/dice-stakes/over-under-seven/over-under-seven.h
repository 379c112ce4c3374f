#pragma once

#include "dice-stakes/common/rules/wager.h"

/* With up to so many seats, the chances of the whole game can be worked out. */
#define OVER_UNDER_EXACT_SEATS 2

#define OVER_UNDER_PIVOT 7
#define OVER_UNDER_CEILING 64

/* The bets. */
enum {
  OVER_UNDER_UNDER = 1,
  OVER_UNDER_OVER
};

extern const MalletteOption over_under_options[];
extern const MalletteRules over_under_rules;
extern const MalletteHelpBlock over_under_help[];
extern const MalletteLesson over_under_lesson;

MalletteUnit over_under_judge (MalletteThought *thought, double *values);

GType over_under_view_get_type (void);
