#pragma once

#include <adwaita.h>

#include "mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_RESOURCE(name) "/io/github/mallette/Mallette/" name

#define MALLETTE_TYPE_APPLICATION (mallette_application_get_type ())

G_DECLARE_FINAL_TYPE (MalletteApplication,
                      mallette_application,
                      MALLETTE,
                      APPLICATION,
                      AdwApplication)

MalletteApplication *mallette_application_new (void);

/* Those of the running application. */
MalletteRegistry *mallette_get_registry (void);
MalletteStore *mallette_get_store (void);

G_END_DECLS
