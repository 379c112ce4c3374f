#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_APPLICATION (mallette_application_get_type ())

G_DECLARE_FINAL_TYPE (MalletteApplication,
                      mallette_application,
                      MALLETTE,
                      APPLICATION,
                      AdwApplication)

MalletteApplication *mallette_application_new (void);

G_END_DECLS
