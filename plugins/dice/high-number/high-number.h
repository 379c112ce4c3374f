#pragma once

#include "dice/common/family.h"

/* A move is a place: 0 for the hundreds, 1 for the tens, 2 for the units. */
#define HIGH_NUMBER_N_PLACES 3
#define HIGH_NUMBER_TARGET(seat, place) (1 + HIGH_NUMBER_N_PLACES * (seat) + (place))

typedef struct
{
  MalletteDice dice;
  guint8 digits[MALLETTE_DICE_MAX_SEATS][HIGH_NUMBER_N_PLACES]; /* 0 while empty */
} HighNumber;

extern const int high_number_weights[HIGH_NUMBER_N_PLACES];
extern const MalletteLesson high_number_lesson;

MalletteUnit high_number_judge (MalletteThought *thought, double *values);

extern const MalletteRules high_number_rules;
extern const MalletteHelpBlock high_number_help[];

GType high_number_view_get_type (void);
