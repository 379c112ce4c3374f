#pragma once

#include "cards/common/runs.h"

extern const char *const five_in_a_row_calls[MALLETTE_CARDS_ROW];

extern const MalletteRules five_in_a_row_rules;
extern const MalletteHelpBlock five_in_a_row_help[];
extern const MalletteLesson five_in_a_row_lesson;

GType five_in_a_row_view_get_type (void);
