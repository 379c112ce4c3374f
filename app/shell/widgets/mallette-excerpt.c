#include "mallette-excerpt.h"

char *
mallette_excerpt (const char *text, guint max_length)
{
  g_autofree char *valid = g_strdelimit (g_utf8_make_valid (text, -1), "\n\r\t", ' ');
  glong length = g_utf8_strlen (valid, -1);
  g_autofree char *start = NULL;

  if (length <= max_length)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, max_length / 2);

  return g_strconcat (start, "…", g_utf8_offset_to_pointer (valid, length - (max_length - 1) / 2),
                      NULL);
}
