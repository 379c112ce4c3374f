/* The page on which an evening is prepared: who plays, for how long, and what. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_EVENING_PLAN (mallette_evening_plan_get_type ())

G_DECLARE_FINAL_TYPE (MalletteEveningPlan,
                      mallette_evening_plan,
                      MALLETTE,
                      EVENING_PLAN,
                      MallettePage)

G_END_DECLS
