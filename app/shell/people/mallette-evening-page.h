/* The games evening: its preparation, or its programme and scoreboard once it has begun. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_EVENING_PAGE (mallette_evening_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteEveningPage,
                      mallette_evening_page,
                      MALLETTE,
                      EVENING_PAGE,
                      MallettePage)

G_END_DECLS
