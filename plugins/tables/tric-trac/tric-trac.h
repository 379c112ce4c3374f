#pragma once

#include "tables/common/rules/tables.h"

enum {
  TRIC_TRAC_OPTION_GAMES,
  TRIC_TRAC_OPTION_ENTRY
};

#define TRIC_TRAC_STACK 24
#define TRIC_TRAC_CORNER 13
#define TRIC_TRAC_FAR_CORNER 12
#define TRIC_TRAC_GOAL 1
#define TRIC_TRAC_GAME 12 /* the points that win one */
#define TRIC_TRAC_PRIME_POINTS 2

extern const MalletteRules tric_trac_rules;
extern const MalletteHelpBlock tric_trac_help[];
extern const MalletteLesson tric_trac_lesson;

/* The two steps that a "corner" or a "leave" stands for. Returns FALSE if it is not possible. */
gboolean tric_trac_split_pair (const Tables *self, MalletteMove move, MalletteMove steps[2]);

char *tric_trac_describe (const MalletteTelling *telling);
char *tric_trac_explain_result (gconstpointer state, const char *const *names);
char *tric_trac_standing (gconstpointer state, int seat);
const char *tric_trac_refusal (gconstpointer state, MalletteMove move);
char *tric_trac_reason (gconstpointer state, MalletteMove move);

MalletteUnit tric_trac_judge (MalletteThought *thought, double *values);
MalletteMove tric_trac_choose (MalletteThought *thought);

GType tric_trac_view_get_type (void);
