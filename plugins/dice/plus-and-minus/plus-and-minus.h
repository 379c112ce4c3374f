#pragma once

#include "dice/common/family.h"

#define PLUS_AND_MINUS_N_THROWS 7

typedef struct
{
  MalletteDice dice;
  /* The last attempt, which stays on show until the next one's first throw. */
  guint8 faces[MALLETTE_DICE_MAX_SEATS][PLUS_AND_MINUS_N_THROWS]; /* 0 until thrown */
  guint8 finished; /* the seats that have made all their throws */
  guint8 sixth;    /* the option */
} PlusAndMinus;

/* The sign of each throw, for each value of the option. */
extern const int plus_and_minus_signs[2][PLUS_AND_MINUS_N_THROWS];

extern const MalletteRules plus_and_minus_rules;
extern const MalletteHelpBlock plus_and_minus_help[];
extern const MalletteLesson plus_and_minus_lesson;

GType plus_and_minus_view_get_type (void);
