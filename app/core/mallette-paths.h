/* Where the application's own files are, whether it runs from a prefix or from a build folder. */

#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

char *mallette_paths_get_locale_dir (void);
char *mallette_paths_get_schema_dir (void);

/* A module or a program of the application's own, which is built in app/@folder. */
char *mallette_paths_get_helper (const char *folder, const char *name);

/* The folders to search for plugins, most trusted first: the installed one, Flatpak extensions,
 * the user's, and those of MALLETTE_PLUGIN_PATH. */
GStrv mallette_paths_get_plugin_dirs (void);

/* The folder for the user's own plugins. */
char *mallette_paths_get_user_plugin_dir (void);

MALLETTE_END_EXPORTS
