#include "mallette-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "mallette-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Our three encodings cannot be mistaken for one another, whereas the detectors of ICU and uchardet
 * go by letter frequencies, and garble a lone accent in a list of moves. */
static const char *
name_encoding (const char *data, gsize length)
{
  const char *zero = memchr (data, '\0', length);

  if (zero)
    return (zero - data) % 2 ? "UTF-16LE" : "UTF-16BE";

  return g_utf8_validate_len (data, length, NULL) ? "UTF-8" : "WINDOWS-1252";
}

static void
tidy_lines (char *text)
{
  char *out = text;

  for (const char *in = text; *in; in++) {
    if ((out == text || out[-1] == '\n') && strncmp (in, BYTE_ORDER_MARK, 3) == 0)
      in += 2;
    else if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  }

  /* DOS editors end a file with Ctrl-Z. */
  if (out > text && out[-1] == '\x1a')
    out--;
  *out = '\0';
}

char *
mallette_text_decode (const char *data, gsize length, GError **error)
{
  g_autofree char *text = g_convert (data, length, "UTF-8", name_encoding (data, length), NULL,
                                     &length, NULL);

  if (!text || strlen (text) != length) {
    mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                   _ ("Ce n’est pas un texte en UTF-8, en UTF-16 ou en Windows-1252."));
    return NULL;
  }

  tidy_lines (text);

  return g_steal_pointer (&text);
}

gboolean
mallette_text_check_size (gsize size, gsize max_size, GError **error)
{
  return size <= max_size ||
         /* Translators: %u is a size in mebibytes. */
         mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                        _ ("Le fichier dépasse la limite de %u Mio."), (guint) (max_size >> 20));
}

char *
mallette_text_read_file (const char *path, gsize max_size, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (max_size + 1);
  gsize length;

  if (!stream ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, max_size + 1, &length, NULL,
                                error) ||
      !mallette_text_check_size (length, max_size, error))
    return NULL;

  return mallette_text_decode (data, length, error);
}

char *
mallette_text_fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *split = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *p = split; p && *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == 0x153)
      g_string_append (folded, "oe");
    else if (g_unichar_isalnum (c))
      g_string_append_unichar (folded, c);
    else if (!g_unichar_ismark (c))
      g_string_append_c (folded, ' ');
  }

  return g_string_free (folded, FALSE);
}
