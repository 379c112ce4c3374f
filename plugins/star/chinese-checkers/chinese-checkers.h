#pragma once

#include "star/common/star.h"

typedef struct
{
  MalletteStar star;
  gint16 records[STAR_N_POINTS]; /* the best score that each seat has had */
} ChineseCheckers;

extern const MalletteRules chinese_checkers_rules;
extern const MalletteHelpBlock chinese_checkers_help[];
extern const MalletteLesson chinese_checkers_lesson;

/* Lists the moves of the mover, which may be none. */
int chinese_checkers_list (const MalletteStar *star, MalletteMove *moves);
/* Lists the holes where a move lands between its jumps. */
int chinese_checkers_trace (const MalletteStar *star, MalletteMove move, int *holes);
/* Lists the empty holes of the goal of @seat. */
int chinese_checkers_list_vacancies (const MalletteStar *star, int seat, int *holes);
int chinese_checkers_count_arrived (const MalletteStar *star, int seat);
gboolean chinese_checkers_has_won (const MalletteStar *star, int seat);

MalletteUnit chinese_checkers_judge (MalletteThought *thought, double *values);
MalletteMove chinese_checkers_choose (MalletteThought *thought);
GType chinese_checkers_view_get_type (void);
