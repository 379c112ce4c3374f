#include "tokens.h"

#include <string.h>

int
mallette_record_measure_space (const char *text)
{
  gunichar c = (guchar) *text;

  if (c < 0x80)
    return c != '\n' && (g_ascii_isspace (c) || c == '\x1a');

  c = g_utf8_get_char (text);
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return (int) (g_utf8_next_char (text) - text);

  return 0;
}

static const char *
skip_spaces (const char *text)
{
  for (int length; (length = mallette_record_measure_space (text));)
    text += length;

  return text;
}

/* Word processors replace what people type. */
static void
append_plain (GString *word, gunichar c)
{
  if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
    g_string_append_c (word, '-');
  else if (c == 0xd7)
    g_string_append_c (word, 'x');
  else if (c == 0xbd)
    g_string_append (word, "1/2");
  else if (c == 0x2026)
    g_string_append (word, "...");
  else
    g_string_append_unichar (word, c);
}

static gboolean
is_dot (const char *text)
{
  return *text == '.' || g_str_has_prefix (text, "…");
}

static gboolean
is_link (char c)
{
  return c == '-' || c == 'x' || c == 'X' || c == ':';
}

/* Whether the spaces at @text stand inside a move made of numbers: "1- 7", "32 x 21". */
static gboolean
pads_move (const GString *word, const char *text)
{
  const char *next = skip_spaces (text);

  if (!g_ascii_isdigit (word->str[0]))
    return FALSE;
  if (is_link (word->str[word->len - 1]))
    return g_ascii_isdigit (*next);

  return is_link (*next) && g_ascii_isdigit (*skip_spaces (next + 1));
}

const char *
mallette_record_scan_word (const char *text, GString *word)
{
  const char *digits_end = text + strspn (text, "0123456789");

  g_string_truncate (word, 0);
  if (is_dot (digits_end) || (digits_end > text && g_ascii_isalpha (*digits_end) &&
                              g_ascii_tolower (*digits_end) != 'x')) {
    for (; text < digits_end || is_dot (text); text = g_utf8_next_char (text))
      append_plain (word, g_utf8_get_char (text));
    return text;
  }

  do {
    append_plain (word, g_utf8_get_char (text));
    text = g_utf8_next_char (text);

    /* The piece of "e8(Q)" is no variation. */
    if (text[0] == '(' && g_ascii_isupper (text[1]) && text[2] == ')') {
      g_string_append_c (word, text[1]);
      text += 3;
    }
    if (mallette_record_measure_space (text) && pads_move (word, text))
      text = skip_spaces (text);
  } while (!strchr ("\n{}()[;,$", *text) && !mallette_record_measure_space (text));

  while (word->len > 1 && strchr ("!?*", word->str[word->len - 1]))
    g_string_truncate (word, word->len - 1);

  return text;
}

gboolean
mallette_record_is_judgement (const char *word)
{
  /* Two dashes are a null move. */
  if (strcmp (word, "--") == 0)
    return FALSE;

  for (; *word; word = g_utf8_next_char (word)) {
    if (g_ascii_isalnum (*word) ||
        !g_utf8_strchr ("!?+-=/~#±∓∞⩲⩱‼⁇⁈⁉□⨀→↑⇆∆", -1, g_utf8_get_char (word)))
      return FALSE;
  }

  return TRUE;
}

static int
measure_quote (const char *text)
{
  if (*text == '"')
    return 1;

  return g_str_has_prefix (text, "“") || g_str_has_prefix (text, "”") ? (int) strlen ("“") : 0;
}

static const char *
skip_name (const char *text)
{
  while (g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_' || *text == '-')
    text = g_utf8_next_char (text);

  return text;
}

gboolean
mallette_record_opens_tag (const char *text)
{
  const char *name = *text == '[' ? skip_spaces (text + 1) : NULL;

  return name && skip_name (name) > name && measure_quote (skip_spaces (skip_name (name))) > 0;
}

/* What follows the quote and the bracket at @text, or NULL if they are not there. */
static const char *
close_tag (const char *text)
{
  int quote = measure_quote (text);
  const char *bracket = skip_spaces (text + quote);

  return quote && *bracket == ']' ? bracket + 1 : NULL;
}

const char *
mallette_record_scan_tag (const char *text, GString *name, GString *value)
{
  const char *escaped_end = NULL;
  gsize escaped_length = 0;
  const char *start;
  gboolean curly;

  if (!mallette_record_opens_tag (text))
    return NULL;

  start = skip_spaces (text + 1);
  g_string_append_len (g_string_truncate (name, 0), start, skip_name (start) - start);
  text = skip_spaces (skip_name (start));
  curly = *text != '"';
  g_string_truncate (value, 0);

  /* Many programs escape nothing, so only a quote before a bracket ends the value. */
  for (text += measure_quote (text); *text && *text != '\n'; text++) {
    if ((curly || *text == '"') && measure_quote (text) && close_tag (text))
      return close_tag (text);

    if (*text == '\\' && text[1] && strchr ("\\\"nr", text[1])) {
      if (close_tag (++text)) {
        escaped_end = close_tag (text);
        escaped_length = value->len;
      }
      g_string_append_c (value, *text == 'n' ? '\n' : *text == 'r' ? '\r' : *text);
    } else {
      g_string_append_c (value, *text);
    }
  }

  /* A value that ends in a bare backslash. */
  g_string_append_c (g_string_truncate (value, escaped_length), '\\');

  return escaped_end;
}
