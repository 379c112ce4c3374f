#pragma once

#include "cards/common/runs.h"

extern const char *const schnipp_schnapp_calls[MALLETTE_CARDS_ROW];

extern const MalletteRules schnipp_schnapp_rules;
extern const MalletteHelpBlock schnipp_schnapp_help[];
extern const MalletteLesson schnipp_schnapp_lesson;

GType schnipp_schnapp_view_get_type (void);
