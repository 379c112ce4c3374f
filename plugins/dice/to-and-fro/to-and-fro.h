#pragma once

#include "dice/common/family.h"

#define TO_AND_FRO_N_NUMBERS 6

typedef struct
{
  MalletteDice dice;
  /* How often each seat has thrown each face: the number is struck when that is odd. */
  guint32 times[MALLETTE_DICE_MAX_SEATS][TO_AND_FRO_N_NUMBERS];
} ToAndFro;

extern const MalletteRules to_and_fro_rules;
extern const MalletteHelpBlock to_and_fro_help[];
extern const MalletteLesson to_and_fro_lesson;

GType to_and_fro_view_get_type (void);
