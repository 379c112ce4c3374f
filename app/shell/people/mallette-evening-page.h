/* The games evening: its preparation, or its programme and scoreboard once it has begun. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_EVENING_PAGE (mallette_evening_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteEveningPage, mallette_evening_page, MALLETTE, EVENING_PAGE, AdwBin)

G_END_DECLS
