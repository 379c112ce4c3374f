/* The games of the files that a benchmark is given. */

#pragma once

#include "core/files/mallette-import.h"
#include "testing.h"

static inline gboolean
keep_sample_cb (MalletteMatch *match, const GError *error, gpointer matches)
{
  if (match)
    g_ptr_array_add (matches, mallette_match_ref (match));

  return TRUE;
}

/* The first @most games of each of @paths. */
static inline GPtrArray *
read_samples (char **paths, guint most)
{
  GPtrArray *matches = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref);

  for (; *paths; paths++) {
    g_autoptr (GError) error = NULL;
    guint before = matches->len;

    mallette_import_file (testing_get_registry (), *paths,
                          &(MalletteReading){ keep_sample_cb, matches }, &error);
    g_assert_no_error (error);
    g_ptr_array_set_size (matches, (int) MIN (matches->len, before + most));
  }

  return matches;
}
