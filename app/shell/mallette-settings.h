#pragma once

#include <gio/gio.h>

#include "referee/people/mallette-evening.h"
#include "referee/people/mallette-people.h"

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

/* Every change to them is stored. While there are none, they are made from the names in the other
 * settings; so there is always somebody. */
MallettePeople *mallette_settings_get_people (void);

MalletteEvening mallette_settings_get_evening (void);
/* One with no saves is no evening. */
void mallette_settings_set_evening (const MalletteEvening *evening);

G_END_DECLS
