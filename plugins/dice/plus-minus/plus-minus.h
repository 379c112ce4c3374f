#pragma once

#include "dice/common/family.h"

#define PLUS_MINUS_N_THROWS 9

/* The sign of a throw, counted from 0. */
#define PLUS_MINUS_SIGN(index) ((index) % 3 == 2 ? -1 : 1)

typedef struct
{
  MalletteDice dice;
  guint8 faces[MALLETTE_DICE_MAX_SEATS][PLUS_MINUS_N_THROWS]; /* 0 until thrown */
} PlusMinus;

extern const MalletteRules plus_minus_rules;
extern const MalletteHelpBlock plus_minus_help[];
extern const MalletteLesson plus_minus_lesson;

GType plus_minus_view_get_type (void);
