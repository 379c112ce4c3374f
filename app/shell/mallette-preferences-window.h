#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_PREFERENCES_WINDOW (mallette_preferences_window_get_type ())

G_DECLARE_FINAL_TYPE (MallettePreferencesWindow,
                      mallette_preferences_window,
                      MALLETTE,
                      PREFERENCES_WINDOW,
                      AdwPreferencesWindow)

G_END_DECLS
