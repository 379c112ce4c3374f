#include "files.h"

#include <stdio.h>

GBytes *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *data;
  gsize size;

  return g_file_get_contents (path, &data, &size, NULL) ? g_bytes_new_take (data, size) : NULL;
}

void
write_file (const char *folder, const char *name, gconstpointer data, gssize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, data, size, &error)) {
    fprintf (stderr, "%s\n", error->message);
    exit (1);
  }
}

void
write_net (const char *folder, const char *name, gconstpointer net, gsize size)
{
  g_autofree gint16 *numbers = g_memdup2 (net, size);

  for (gsize i = 0; i < size / sizeof *numbers; i++)
    numbers[i] = GINT16_TO_LE (numbers[i]);
  write_file (folder, name, numbers, size);
}
