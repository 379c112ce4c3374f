/* What surrounds a record that comes from a forum or a mail. Whatever might be damaged moves, or a
 * position, is left to the format, which refuses it by name. */

#include <string.h>

#include "tokens.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define MOST_SURVEYED 24 /* words of a line */
#define SHORTEST_WORD 4  /* of letters alone, that cannot be a damaged move */

typedef struct
{
  int n_words; /* but for numbers, results and judgements */
  int n_moves;
  int n_numbers; /* with a dot */
  int n_leading; /* those of them that come before any word */
  gboolean has_result;
  gboolean has_position;
  /* Of the first word. */
  gboolean starts_with_move, starts_with_digits, starts_with_letters;
} Survey;

const char *
mallette_record_skip_markup (const char *text)
{
  const char *name, *end, *close;

  if (*text == '`') {
    end = text + strspn (text, "`");
    close = end + strspn (end, LETTERS);
    return end - text >= 3 && strchr ("\n", *close) ? close : end;
  }
  if (*text != '[' && *text != '<')
    return text;

  name = text + 1 + (text[1] == '/');
  end = name + strspn (name, LETTERS);
  close = end + strcspn (end, *text == '[' ? "[]\n" : "<>\n");
  if (end == name || *close != (*text == '[' ? ']' : '>') || mallette_record_opens_tag (text))
    return text;

  /* In brackets, a capital and a space are a tag without its quotes. */
  return *text == '<' || end == close || *end == '=' ||
             (g_ascii_islower (*name) && memchr (end, '=', close - end))
           ? close + 1
           : text;
}

/* Reads the next word before @end, without its judgements; or returns NULL. */
static const char *
find_word (const char *text, const char *end, GString *word)
{
  while (text < end && !strchr ("\n{[", *text)) {
    if (!strchr ("(),;}<>`", *text) && !mallette_record_measure_space (text)) {
      text = mallette_record_scan_word (text, word);
      g_string_truncate (word, mallette_record_find_judgement (word->str) - word->str);
      return text;
    }
    text = g_utf8_next_char (text);
  }

  return NULL;
}

static gboolean
is_move (const MalletteRecordDialect *dialect, const GString *word)
{
  return word->len < MALLETTE_MOVE_TEXT_SIZE &&
         dialect->classify (word->str) == MALLETTE_RECORD_MOVE;
}

static gboolean
is_position (const char *word)
{
  int n_slashes = 0;

  for (const char *at = word; *at; at++)
    n_slashes += *at == '/';

  return (n_slashes == 7 && !strchr (word, '.')) || strstr (word, "W:W") || strstr (word, "B:W");
}

static void
count_word (Survey *self, const MalletteRecordDialect *dialect, const GString *word)
{
  if (mallette_record_is_result (dialect, word->str)) {
    self->has_result = TRUE;
  } else if (strspn (word->str, DIGITS ".") == word->len) {
    self->n_numbers += g_ascii_isdigit (*word->str) && strchr (word->str, '.');
    self->n_leading = self->n_words ? self->n_leading : self->n_numbers;
  } else if (!mallette_record_is_judgement (word->str)) {
    self->n_moves += is_move (dialect, word);
    self->has_position |= is_position (word->str);
    if (self->n_words++ > 0)
      return;

    self->starts_with_move = self->n_moves > 0;
    self->starts_with_digits = strpbrk (word->str, DIGITS) != NULL;
    self->starts_with_letters = !self->starts_with_digits && word->len >= SHORTEST_WORD;
  }
}

static Survey
survey (const char *text,
        const char *end,
        const MalletteRecordDialect *dialect,
        MalletteRecordPlace place,
        GString *word)
{
  Survey self = { 0 };

  text += *text == '[';
  for (int i = 0; i < MOST_SURVEYED && !self.starts_with_move; i++) {
    text = find_word (text, end, word);
    if (!text)
      break;
    count_word (&self, dialect, word);
    /* Before the moves every word is looked at in its turn, so a row of stars is not read twice. */
    if (place == MALLETTE_RECORD_BEFORE_MOVES && self.n_words + self.n_numbers == 0 &&
        !g_ascii_isdigit (*word->str))
      break;
  }

  return self;
}

static gboolean
is_prose (const Survey *self, MalletteRecordPlace place)
{
  gboolean is_date = self->n_leading > 1;

  if (self->starts_with_move || self->has_position || 2 * self->n_moves > self->n_words)
    return FALSE;
  /* "1. Runde" is a heading, and "1. Nf9" is not. */
  if (self->n_leading > 0)
    return place == MALLETTE_RECORD_BEFORE_MOVES && self->n_moves == 0 &&
           (is_date || self->starts_with_letters ||
            (!self->starts_with_digits && self->n_words > 1));
  if (self->n_words == 0)
    return FALSE;

  switch (place) {
  case MALLETTE_RECORD_BEFORE_MOVES:
    return !self->starts_with_digits || self->n_moves == 0;
  case MALLETTE_RECORD_AT_PARAGRAPH:
    return !self->starts_with_digits && (self->n_moves == 0 || self->n_numbers == 0);
  default:
    return (self->starts_with_letters || (!self->starts_with_digits && self->n_words > 2)) &&
           self->n_moves == 0 && !self->has_result;
  }
}

/* "1." and two moves, or a move that nothing but an aside follows. */
static gboolean
starts_game (const char *text, const MalletteRecordDialect *dialect, GString *word)
{
  if (text[0] != '1' || text[1] != '.')
    return FALSE;

  text += 1 + strspn (text + 1, ".");
  for (int i = 0; i < 2; i++) {
    text += strspn (text, " \t");
    if (i > 0 && strchr ("\n{($*", *text))
      return TRUE;

    text = find_word (text, text + (*text != '\0'), word);
    if (!text || !is_move (dialect, word))
      return FALSE;
  }

  return TRUE;
}

/* Goes no further than @most bytes, unless that is 0. */
static const char *
find_end (const char *text,
          const MalletteRecordDialect *dialect,
          MalletteRecordPlace place,
          gssize most,
          GString *word)
{
  const char *end = text + 1;

  for (; *end && *end != '\n' && end - text != most; end++) {
    if (mallette_record_opens_tag (end) || (*end != '`' && mallette_record_skip_markup (end) > end))
      break;
    if (place == MALLETTE_RECORD_BEFORE_MOVES && strchr (" \t", end[-1]) &&
        starts_game (end, dialect, word))
      break;
  }

  return end;
}

const char *
mallette_record_skip_prose (const char *text,
                            const MalletteRecordDialect *dialect,
                            MalletteRecordPlace place)
{
  g_autoptr (GString) word = g_string_new (NULL);
  Survey found;

  /* The line that starts the signature of a mail. */
  if (g_str_has_prefix (text, "-- \n"))
    return text + strlen ("-- ");

  found = survey (text, find_end (text, dialect, place, MALLETTE_MOVE_TEXT_SIZE, word), dialect,
                  place, word);

  return is_prose (&found, place) ? find_end (text, dialect, place, 0, word) : text;
}
