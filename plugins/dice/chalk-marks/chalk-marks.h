#pragma once

#include "dice/common/family.h"

#define CHALK_MARKS_N_MARKS 10

typedef struct
{
  MalletteDice dice;
  int totals[MALLETTE_DICE_MAX_SEATS]; /* of the round on show; 0 for a seat that has not thrown */
  guint8 drawn[MALLETTE_DICE_MAX_SEATS];
  guint8 wiped[MALLETTE_DICE_MAX_SEATS];
  guint8 leaders; /* the seats whose total stands to get the mark, or to wipe one */
  guint8 playing; /* the seats that throw */
  guint8 wiping;  /* whether the second part has begun */
} ChalkMarks;

extern const MalletteRules chalk_marks_rules;
extern const MalletteHelpBlock chalk_marks_help[];
extern const MalletteLesson chalk_marks_lesson;

GType chalk_marks_view_get_type (void);
