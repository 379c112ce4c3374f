#pragma once

#include "dice/common/family.h"

#define HEAVEN_AND_HELL_MAX_ROUNDS 10

/* The top face gives the tens, and the bottom one the units. */
#define HEAVEN_AND_HELL_WORTH(face) (10 * (face) + 7 - (face))

typedef struct
{
  MalletteDice dice;
  guint8 n_rounds;
  guint8 lines[HEAVEN_AND_HELL_MAX_ROUNDS][MALLETTE_DICE_MAX_SEATS]; /* 0 until thrown */
} HeavenAndHell;

int heaven_and_hell_count_rounds (const MalletteSetup *setup);

extern const MalletteRules heaven_and_hell_rules;
extern const MalletteHelpBlock heaven_and_hell_help[];
extern const MalletteLesson heaven_and_hell_lesson;

GType heaven_and_hell_view_get_type (void);
