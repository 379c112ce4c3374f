#pragma once

#include "dice/common/family.h"

#define HUNDRED_GOAL 100
#define HUNDRED_N_LINES 8

typedef struct
{
  MalletteDice dice;
  guint8 lines[MALLETTE_DICE_MAX_SEATS][HUNDRED_N_LINES]; /* the last gains, latest first */
} Hundred;

extern const MalletteRules hundred_rules;
extern const MalletteHelpBlock hundred_help[];
extern const MalletteLesson hundred_lesson;

GType hundred_view_get_type (void);
