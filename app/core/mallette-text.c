#include "mallette-text-private.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "mallette-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define PIECE_SIZE 65536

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

/* Each piece takes the place of those that have been read, and the rest makes way when it must. */
static gboolean
convert (GString *text, const char *encoding)
{
  gsize in = 0, out = 0;

  while (in < text->len) {
    gsize n_read, n_written, n_left;
    g_autofree char *piece = g_convert (text->str + in, (gssize) MIN (PIECE_SIZE, text->len - in),
                                        "UTF-8", encoding, &n_read, &n_written, NULL);

    if (!piece || n_read == 0 || strlen (piece) != n_written)
      return FALSE;

    in += n_read;
    n_left = text->len - in;
    if (out + n_written > in) {
      gsize further = out + n_written + n_left / 16;

      g_string_set_size (text, further + n_left);
      memmove (text->str + further, text->str + in, n_left);
      in = further;
    }
    memcpy (text->str + out, piece, n_written);
    out += n_written;
  }
  g_string_truncate (text, out);

  return TRUE;
}

static void
tidy_lines (GString *string)
{
  char *text = string->str, *out = text + strcspn (text, "\r\xef");

  for (const char *in = out; *in; in++) {
    if (*in == *BYTE_ORDER_MARK && (out == text || out[-1] == '\n') &&
        strncmp (in, BYTE_ORDER_MARK, 3) == 0)
      in += 2;
    else if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  }

  /* DOS editors end a file with Ctrl-Z. */
  if (out > text && out[-1] == '\x1a')
    out--;
  g_string_truncate (string, out - text);
}

gboolean
mallette_text_decode_in_place (GString *text, GError **error)
{
  const char *encoding = name_encoding (text->str, text->len);

  if (!g_str_equal (encoding, "UTF-8") && !convert (text, encoding))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Ce n’est pas un texte en UTF-8, en UTF-16 ou en Windows-1252."));

  tidy_lines (text);

  return TRUE;
}

char *
mallette_text_decode (const char *data, gsize length, GError **error)
{
  GString *text = g_string_new_len (data, (gssize) length);

  return g_string_free (text, !mallette_text_decode_in_place (text, error));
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
