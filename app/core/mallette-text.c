#include "mallette-text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "mallette-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *
guess_utf16 (const guchar *data, gsize length)
{
  if (length < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]))
    return "UTF-16BE";

  return NULL;
}

static gunichar
from_windows_1252 (guchar byte)
{
  static const gunichar2 upper_controls[32] = {
    0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
    0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178,
  };

  return byte >= 0x80 && byte < 0xa0 ? upper_controls[byte - 0x80] : byte;
}

/* Files joined end to end can mix encodings, so only the bytes that are not UTF-8 are converted. */
static char *
repair_utf8 (const char *data, gsize length)
{
  GString *text = g_string_sized_new (length);
  const char *end = data + length;
  const char *stop;

  while (!g_utf8_validate_len (data, end - data, &stop)) {
    g_string_append_len (text, data, stop - data);
    g_string_append_unichar (text, from_windows_1252 (*stop));
    data = stop + 1;
  }
  g_string_append_len (text, data, end - data);

  return g_string_free (text, FALSE);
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
  const char *utf16 = guess_utf16 ((const guchar *) data, length);
  g_autofree char *converted = NULL;
  char *text;

  if (utf16) {
    converted = g_convert (data, length, "UTF-8", utf16, NULL, &length, NULL);
    data = converted;
  }

  if (!data || memchr (data, '\0', length)) {
    mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Ce n’est pas un fichier de texte."));
    return NULL;
  }

  text = repair_utf8 (data, length);
  tidy_lines (text);

  return text;
}

static char *
fail_with_errno (int code, GError **error)
{
  /* Translators: %s is the system's reason. */
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("Lecture impossible : %s."),
               g_strerror (code));

  return NULL;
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
  g_autoptr (GString) data = g_string_new (NULL);
  char buffer[16384];
  GStatBuf status;
  gsize count;
  FILE *file;
  int code;

  if (g_stat (path, &status) == 0 && !mallette_text_check_size (status.st_size, max_size, error))
    return NULL;

  file = g_fopen (path, "rbe");
  if (!file)
    return fail_with_errno (errno, error);

  while (data->len <= max_size && (count = fread (buffer, 1, sizeof buffer, file)) > 0)
    g_string_append_len (data, buffer, count);
  code = ferror (file) ? errno : 0;
  fclose (file);

  if (code)
    return fail_with_errno (code, error);
  if (!mallette_text_check_size (data->len, max_size, error))
    return NULL;

  return mallette_text_decode (data->str, data->len, error);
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
