#pragma once

#include "dice/common/family.h"

#define CROSSES_AT_START 20

/* A seat's score is its crosses standing, which come after those that it has struck. */
typedef struct
{
  MalletteDice dice;
  int struck[MALLETTE_DICE_MAX_SEATS];
} Crosses;

extern const MalletteRules crosses_rules;
extern const MalletteHelpBlock crosses_help[];
extern const MalletteLesson crosses_lesson;

GType crosses_view_get_type (void);
