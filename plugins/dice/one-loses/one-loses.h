#pragma once

#include "dice/common/family.h"

#define ONE_LOSES_N_THROWS 5
#define ONE_LOSES_FACE 1

typedef struct
{
  MalletteDice dice;
  guint8 faces[MALLETTE_DICE_MAX_SEATS][ONE_LOSES_N_THROWS]; /* 0 until thrown */
} OneLoses;

extern const MalletteRules one_loses_rules;
extern const MalletteHelpBlock one_loses_help[];
extern const MalletteLesson one_loses_lesson;

GType one_loses_view_get_type (void);
