#pragma once

#include "dice/common/family.h"

#define FAMOUS_SEVEN 7           /* the total that strikes as many numbers */
#define FAMOUS_SEVEN_LIST 0x1f7c /* a bit for each number from 2 to 12, but 7 */
#define FAMOUS_SEVEN_N_NUMBERS 10

/* A seat's score is its count of standing numbers. */
typedef struct
{
  MalletteDice dice;
  guint16 standing[MALLETTE_DICE_MAX_SEATS];
  int striker; /* the seat that had to strike on the last throw, or MALLETTE_NOBODY */
} FamousSeven;

extern const MalletteRules famous_seven_rules;
extern const MalletteHelpBlock famous_seven_help[];
extern const MalletteLesson famous_seven_lesson;

GType famous_seven_view_get_type (void);
