#include "tokens.h"

#include <string.h>

#define SIGNS "!?+-=/~#*±∓∞⩲⩱‼⁇⁈⁉□⨀→↑⇆∆"

static const char *
skip_spaces (const char *text)
{
  for (int length; (length = mallette_record_measure_space (text));)
    text += length;

  return text;
}

/* Word processors replace what people type. */
static void
append_plain (GString *word, const char *text)
{
  gunichar c = (guchar) *text < 0x80 ? (guchar) *text : g_utf8_get_char (text);

  if (c < 0x80)
    g_string_append_c (word, *text);
  else if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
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
  return *text == '.' || (*text == *"…" && g_str_has_prefix (text, "…"));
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

static gboolean
ends_word (const char *text)
{
  if (g_ascii_isalnum (*text))
    return FALSE;

  return mallette_record_measure_space (text) || strchr ("\n{}()[;,$%<`", *text) ||
         (*text == '/' && g_str_has_prefix (text, "/FEN"));
}

const char *
mallette_record_scan_word (const char *text, GString *word)
{
  const char *digits_end = text;

  while (g_ascii_isdigit (*digits_end))
    digits_end++;

  g_string_truncate (word, 0);
  if (is_dot (digits_end) || (digits_end > text && g_ascii_isalpha (*digits_end) &&
                              g_ascii_tolower (*digits_end) != 'x')) {
    for (; text < digits_end || is_dot (text); text = g_utf8_next_char (text))
      append_plain (word, text);
    return text;
  }

  do {
    append_plain (word, text);
    text = g_utf8_next_char (text);

    /* The piece of "e8(Q)" is no variation. */
    if (text[0] == '(' && g_ascii_isupper (text[1]) && text[2] == ')') {
      g_string_append_c (word, text[1]);
      text += 3;
    }
    if (mallette_record_measure_space (text) && pads_move (word, text))
      text = skip_spaces (text);
  } while (!ends_word (text));

  return text;
}

/* Where the signs that end @word start. */
static const char *
find_signs (const char *word)
{
  const char *signs = word + strlen (word);

  while (signs > word && !g_ascii_isalnum (signs[-1]) &&
         g_utf8_strchr (SIGNS, -1, g_utf8_get_char (g_utf8_prev_char (signs))))
    signs = g_utf8_prev_char (signs);

  return signs;
}

gboolean
mallette_record_is_judgement (const char *word)
{
  if (g_ascii_isalnum (*word))
    return strcmp (word, "N") == 0 || strcmp (word, "TN") == 0;

  /* Two dashes are a null move, and a star is a result. */
  return find_signs (word) == word && strcmp (word, "--") != 0 && strcmp (word, "*") != 0;
}

const char *
mallette_record_find_judgement (const char *word)
{
  const char *signs = find_signs (word), *rest = signs;

  if (!*signs)
    return signs;
  /* "32-" is a damaged move, and must not pass for a number. */
  if (signs == word + strspn (word, "0123456789"))
    return word + strlen (word);

  /* A "+" is a check, unless it starts a verdict: "+-". */
  return mallette_record_scan_glyph (&rest) ? signs : signs + strspn (signs, "+#");
}

int
mallette_record_scan_glyph (const char **text)
{
  /* The longest first. */
  static const struct
  {
    const char *sign;
    int number;
  } glyphs[] = {
    { "+/=", 14 }, { "=/+", 15 }, { "+/-", 16 }, { "-/+", 17 }, { "!!", 3 },  { "??", 4 },
    { "!?", 5 },   { "?!", 6 },   { "+=", 14 },  { "=+", 15 },  { "+-", 18 }, { "-+", 19 },
    { "TN", 146 }, { "!", 1 },    { "?", 2 },    { "‼", 3 },    { "⁇", 4 },   { "⁉", 5 },
    { "⁈", 6 },    { "□", 7 },    { "=", 10 },   { "∞", 13 },   { "~", 13 },  { "⩲", 14 },
    { "⩱", 15 },   { "±", 16 },   { "∓", 17 },   { "⨀", 22 },   { "↑", 36 },  { "→", 40 },
    { "⇆", 132 },  { "∆", 140 },  { "N", 146 },
  };

  for (guint i = 0; **text && i < G_N_ELEMENTS (glyphs); i++) {
    if (**text == *glyphs[i].sign &&
        strncmp (*text, glyphs[i].sign, strlen (glyphs[i].sign)) == 0) {
      *text += strlen (glyphs[i].sign);
      return glyphs[i].number;
    }
  }

  return 0;
}

gboolean
mallette_record_is_result (const MalletteRecordDialect *dialect, const char *word)
{
  static const char *const results[] = { "1-0", "0-1", "1/2-1/2", "1/2", "*", NULL };
  static const char *const two_point_results[] = { "2-0", "0-2", "1-1", "0-0", NULL };
  char plain[sizeof "1/2-1/2."];

  if (!(*word == '*' || (*word >= '0' && *word <= '2' && !g_ascii_isdigit (word[1]))) ||
      g_strlcpy (plain, word, sizeof plain) >= sizeof plain)
    return FALSE;

  /* Germans write "1:0", and a result may end a sentence. */
  g_strchomp (g_strdelimit (g_strdelimit (plain, ":", '-'), ".!", ' '));

  return g_strv_contains (results, plain) ||
         (dialect->is_pdn && g_strv_contains (two_point_results, plain));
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
  while (g_ascii_isalnum (*text) || g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_' ||
         *text == '-')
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

    if (*text == '\\' && text[1] && strchr ("\\\"", text[1])) {
      if (close_tag (++text)) {
        escaped_end = close_tag (text);
        escaped_length = value->len;
      }
    }
    g_string_append_c (value, *text);
  }

  /* A value that ends in a bare backslash. */
  g_string_append_c (g_string_truncate (value, escaped_length), '\\');

  return escaped_end;
}

const char *
mallette_record_scan_bare_tag (const char *text, GString *name, GString *value)
{
  static const char *const quotes[][2] = { { "'", "'" }, { "‘", "’" }, { "«", "»" }, { "„", "“" } };
  const char *start = skip_spaces (text + 1), *name_end = skip_name (start);
  const char *first = skip_spaces (name_end + (*name_end == ':'));
  const char *end = first + strcspn (first, "[]\"\n");

  if (!g_ascii_isupper (*start) || first == name_end || *end != ']')
    return NULL;

  g_string_append_len (g_string_truncate (name, 0), start, name_end - start);
  g_string_append_len (g_string_truncate (value, 0), first, end - first);
  g_string_truncate (value, strlen (g_strchomp (value->str)));

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++) {
    gsize length = strlen (quotes[i][0]);

    if (value->len >= 2 * length && g_str_has_prefix (value->str, quotes[i][0]) &&
        g_str_has_suffix (value->str, quotes[i][1]))
      g_string_erase (g_string_truncate (value, value->len - length), 0, (gssize) length);
  }

  return end + 1;
}

const char *
mallette_record_scan_setup (const char *text, GString *value)
{
  const char *start = skip_spaces (text + 1), *end;

  if (g_ascii_strncasecmp (start, "FEN", strlen ("FEN")) != 0)
    return NULL;

  start += strlen ("FEN");
  end = start + strcspn (start, "/");
  g_string_append_len (g_string_truncate (value, 0), start, end - start);

  return *end ? end + 1 : NULL;
}

char *
mallette_record_quote (const char *start, const char *end)
{
  GString *text = g_string_new ("(");
  gboolean owes_space = FALSE;

  for (; start < end; start++) {
    if (g_ascii_isspace (*start) || *start == '{' || *start == '}') {
      owes_space = text->len > 1;
    } else {
      g_string_append (text, owes_space ? " " : "");
      g_string_append_c (text, *start);
      owes_space = FALSE;
    }
  }

  return g_string_free (g_string_append_c (text, ')'), FALSE);
}
