#pragma once

#include "dice/common/family.h"

#define TWELVE_STRUCK_MAX_ROUNDS 6
#define TWELVE_STRUCK_LIST 0x1ffc /* a bit for each number from 2 to 12 */
#define TWELVE_STRUCK_SEVEN 7
#define TWELVE_STRUCK_BONUS 10

typedef struct
{
  MalletteDice dice;
  int results[TWELVE_STRUCK_MAX_ROUNDS][MALLETTE_DICE_MAX_SEATS];
  /* The lists of a round that has ended stay on show until the next throw. */
  int sevens[MALLETTE_DICE_MAX_SEATS];
  guint16 struck[MALLETTE_DICE_MAX_SEATS];
  guint8 ended;
  guint8 n_rounds;
} TwelveStruck;

int twelve_struck_count_rounds (const MalletteSetup *setup);

extern const MalletteRules twelve_struck_rules;
extern const MalletteHelpBlock twelve_struck_help[];
extern const MalletteLesson twelve_struck_lesson;

GType twelve_struck_view_get_type (void);
