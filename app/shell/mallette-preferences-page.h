#pragma once

#include <adwaita.h>

#include "core/mallette-registry.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PREFERENCES_PAGE (mallette_preferences_page_get_type ())

G_DECLARE_FINAL_TYPE (MallettePreferencesPage,
                      mallette_preferences_page,
                      MALLETTE,
                      PREFERENCES_PAGE,
                      AdwPreferencesPage)

AdwPreferencesPage *mallette_preferences_page_new (MalletteRegistry *registry);

G_END_DECLS
