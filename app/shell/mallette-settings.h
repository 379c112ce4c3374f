#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The values of the key "race". */
typedef enum {
  MALLETTE_RACE_NORMAL,
  MALLETTE_RACE_SLOW,
  MALLETTE_RACE_OFF,
} MalletteRacePace;

/* The application's settings, with the schema of its own prefix. */
GSettings *mallette_settings_get (void);

gboolean mallette_settings_is_favourite (const char *id);
void mallette_settings_set_favourite (const char *id, gboolean favourite);

G_END_DECLS
