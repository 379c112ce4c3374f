#pragma once

#include "dice/common/family.h"

#define COUPLES_N_ROUNDS 5

/* The first two dice of a throw are white, and the last two grey. */
typedef struct
{
  guint8 white, grey;
} CouplesLine;

typedef struct
{
  MalletteDice dice;
  CouplesLine lines[COUPLES_N_ROUNDS][MALLETTE_DICE_MAX_SEATS]; /* 0 until thrown */
} Couples;

extern const MalletteRules couples_rules;
extern const MalletteHelpBlock couples_help[];
extern const MalletteLesson couples_lesson;

GType couples_view_get_type (void);
