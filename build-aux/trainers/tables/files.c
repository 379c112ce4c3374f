#include <gio/gio.h>

#include "trainer.h"

GBytes *
load_file (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);

  return bytes;
}

void
save_file (const char *folder, const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, data, (gssize) size, &error);
  g_assert_no_error (error);
}

gpointer
load_weights (const char *folder, const char *name, gsize count)
{
  g_autoptr (GBytes) bytes = load_file (folder, name);

  return mallette_tables_unpack_weights (bytes, count);
}

void
save_weights (const char *folder, const char *name, gconstpointer weights, gsize count)
{
  g_autoptr (GBytes) bytes = mallette_tables_pack_weights (weights, count);

  save_file (folder, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
