#include "mallette-notes.h"

#include <string.h>

char *
mallette_glyph_to_text (guint glyph)
{
  static const char *const signs[] = {
    [1] = "!",   [2] = "?",   [3] = "!!",  [4] = "??",  [5] = "!?",  [6] = "?!", [7] = "□",
    [10] = "=",  [13] = "∞",  [14] = "+=", [15] = "=+", [16] = "±",  [17] = "∓", [18] = "+−",
    [19] = "−+", [22] = "⊙",  [23] = "⊙",  [36] = "↑",  [37] = "↑",  [40] = "→", [41] = "→",
    [132] = "⇆", [133] = "⇆", [140] = "∆", [142] = "⌓", [146] = "N",
  };

  return glyph < G_N_ELEMENTS (signs) && signs[glyph] ? g_strdup (signs[glyph])
                                                      : g_strdup_printf ("$%u", glyph);
}

static void
split (const char *comment, GString *prose, GString *commands)
{
  const char *start, *end;

  while ((start = strstr (comment, "[%")) && (end = strchr (start, ']'))) {
    g_string_append_len (prose, comment, start - comment);
    g_string_append_len (commands, start, end + 1 - start);
    g_string_append_c (commands, ' ');
    comment = end + 1 + strspn (end + 1, " ");
  }
  g_string_append (prose, comment);
}

char *
mallette_comment_get_prose (const char *comment)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  GString *prose = g_string_new (NULL);

  split (comment ? comment : "", prose, commands);

  return g_strstrip (g_string_free (prose, FALSE));
}

char *
mallette_comment_replace_prose (const char *comment, const char *prose)
{
  g_autoptr (GString) old = g_string_new (NULL), text = g_string_new (NULL);

  split (comment ? comment : "", old, text);
  if (g_str_equal (g_strstrip (old->str), prose))
    return g_strdup (comment);

  g_string_append (text, prose);

  return *g_strstrip (text->str) ? g_strdup (text->str) : NULL;
}
