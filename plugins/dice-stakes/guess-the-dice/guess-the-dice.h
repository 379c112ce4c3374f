#pragma once

#include "dice-stakes/common/rules/conjuring.h"

/* What the working adds to ten times the first die and the second. */
#define GUESS_OFFSET 25

extern const MalletteOption guess_options[];
extern const MalletteRules guess_rules;
extern const MalletteHelpBlock guess_help[];
extern const MalletteLesson guess_lesson;

MalletteUnit guess_judge (MalletteThought *thought, double *values);

/* The view's targets. */
#define GUESS_TARGET_CUP 1
#define GUESS_TARGET_FACE(die, face) (10 * ((die) + 1) + (face))

GType guess_view_get_type (void);
