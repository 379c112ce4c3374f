#pragma once

#include "common/tracks/race.h"
#include "star/common/star.h"

#define STAR_CHASE_SIDE 4 /* holes from a tip to an inner corner */
#define STAR_CHASE_LAP 48

extern const MalletteRules star_chase_rules;
extern const MalletteHelpBlock star_chase_help[];
extern const MalletteLesson star_chase_lesson;

/* Where @progress is on the outline, counted from the bottom tip. */
int star_chase_index (int n_seats, int seat, int progress);
GType star_chase_view_get_type (void);
