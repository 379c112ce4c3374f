#include "sgf.h"

#include <string.h>

MalletteSgf
mallette_sgf_open (const char *text)
{
  return (MalletteSgf){ text, 1, .name = g_string_new (NULL), .value = g_string_new (NULL) };
}

void
mallette_sgf_clear (MalletteSgf *self)
{
  g_string_free (self->name, TRUE);
  g_string_free (self->value, TRUE);
}

static char
advance (MalletteSgf *self)
{
  self->line += *self->at == '\n';

  return *self->at++;
}

gboolean
mallette_sgf_find_game (MalletteSgf *self)
{
  while (*self->at) {
    if (advance (self) == '(' && self->at[strspn (self->at, " \t\n")] == ';') {
      self->depth = 1;
      self->is_aside = FALSE;
      return TRUE;
    }
  }

  return FALSE;
}

/* A game that is cut short must not swallow the next. */
static gboolean
is_cut (const char *text)
{
  return !*text || (*text == '\n' &&
                    (strncmp (text, "\n(;GM[", 6) == 0 || strncmp (text, "\n(;FF[", 6) == 0));
}

static gboolean
read_value (MalletteSgf *self)
{
  g_string_truncate (self->value, 0);

  while (!is_cut (self->at)) {
    char c = advance (self);

    if (c == ']')
      return TRUE;
    if (c == '\\' && *self->at && (c = advance (self)) == '\n')
      continue;
    g_string_append_c (self->value, c);
  }

  return FALSE;
}

MalletteSgfToken
mallette_sgf_read (MalletteSgf *self)
{
  while (!is_cut (self->at)) {
    char c = advance (self);

    if (g_ascii_isalpha (c)) {
      g_string_append_c (g_string_truncate (self->name, 0), c);
      while (g_ascii_isalnum (*self->at))
        g_string_append_c (self->name, advance (self));
    } else if (c == '[' && !read_value (self)) {
      break;
    } else if (c == '(' || c == ')') {
      self->depth += c == '(' ? 1 : -1;
      self->is_aside |= c == ')';
      if (self->depth == 0)
        return MALLETTE_SGF_END;
    } else if ((c == '[' || c == ';') && !self->is_aside) {
      return c == '[' ? MALLETTE_SGF_VALUE : MALLETTE_SGF_NODE;
    }
  }

  return MALLETTE_SGF_DAMAGED;
}

void
mallette_sgf_write (GString *text, const char *name, const char *value)
{
  g_string_append_c (g_string_append (text, name), '[');
  for (; *value; value++) {
    if (*value == ']' || *value == '\\')
      g_string_append_c (text, '\\');
    g_string_append_c (text, g_ascii_iscntrl (*value) ? ' ' : *value);
  }
  g_string_append_c (text, ']');
}
