#pragma once

#include "star/common/star.h"

#define RACADO_N_WAYS 4
#define RACADO_N_FACES 6

typedef struct
{
  MalletteStar star;
  guint8 die;    /* the last throw */
  guint8 thrown; /* whether it is still to be played */
} Racado;

extern const MalletteRules racado_rules;
extern const MalletteHelpBlock racado_help[];
extern const MalletteLesson racado_lesson;

/* The direction number @way, from 0 to 3, of the four that @seat may take; 1 and 2 are forward. */
int racado_direction (const MalletteStar *star, int seat, int way);
int racado_trace (const MalletteStar *star, MalletteMove move, int *holes);

MalletteUnit racado_judge (MalletteThought *thought, double *values);
MalletteMove racado_choose (MalletteThought *thought);
GType racado_view_get_type (void);
