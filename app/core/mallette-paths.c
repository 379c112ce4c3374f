#include "config.h"

#include "mallette-paths.h"

#include <dlfcn.h>
#include <stdlib.h>

/* The folder that holds this library. */
static const char *
get_library_dir (void)
{
  static char *dir;

  if (g_once_init_enter (&dir)) {
    g_autofree char *path = NULL;
    Dl_info info;

    if (dladdr (&dir, &info))
      path = realpath (info.dli_fname, NULL);
    g_once_init_leave (&dir, g_path_get_dirname (path ? path : "."));
  }

  return dir;
}

static char *
resolve (const char *installed, const char *uninstalled)
{
  g_autofree char *marker = g_build_filename (get_library_dir (), "mallette-uninstalled", NULL);

  return g_canonicalize_filename (
    g_file_test (marker, G_FILE_TEST_EXISTS) ? uninstalled : installed, get_library_dir ());
}

char *
mallette_paths_get_locale_dir (void)
{
  return resolve (MALLETTE_LIBDIR_TO_LOCALEDIR, "../../po");
}

char *
mallette_paths_get_schema_dir (void)
{
  return resolve (MALLETTE_LIBDIR_TO_DATADIR "/glib-2.0/schemas", "../../data");
}

char *
mallette_paths_get_helper (const char *folder, const char *name)
{
  g_autofree char *built = g_build_filename ("..", folder, NULL);
  g_autofree char *dir = resolve ("mallette", built);

  return g_build_filename (dir, name, NULL);
}

char *
mallette_paths_get_user_plugin_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "mallette", "plugins", NULL);
}

/* Each Flatpak extension is mounted in a folder of its own, laid out as a prefix. */
static void
add_extension_dirs (GPtrArray *dirs)
{
  g_autofree char *root = resolve (MALLETTE_LIBDIR_TO_PREFIX "/extensions", "../../extensions");
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    g_ptr_array_add (dirs, g_build_filename (root, name, "lib", "mallette", "plugins", NULL));
}

GStrv
mallette_paths_get_plugin_dirs (void)
{
  const char *variable = g_getenv ("MALLETTE_PLUGIN_PATH");
  g_auto (GStrv) extra = g_strsplit (variable ? variable : "", G_SEARCHPATH_SEPARATOR_S, -1);
  GPtrArray *dirs = g_ptr_array_new ();

  g_ptr_array_add (dirs, resolve ("mallette/plugins", "../../plugins"));
  add_extension_dirs (dirs);
  g_ptr_array_add (dirs, mallette_paths_get_user_plugin_dir ());
  for (int i = 0; extra[i]; i++) {
    if (*extra[i])
      g_ptr_array_add (dirs, g_canonicalize_filename (extra[i], NULL));
  }
  g_ptr_array_add (dirs, NULL);

  return (GStrv) g_ptr_array_free (dirs, FALSE);
}
