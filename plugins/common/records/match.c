/* From a record's tags and result to a match, and from a match to a record. */

#include <string.h>

#include "records.h"

#define LINE_WIDTH 79
#define TIME_FORFEIT "time forfeit"

/* The tags that a match holds in its own way. */
static const char *const own_tags[] = {
  "White", "Black", "Result", "FEN", "SetUp", "PlyCount", NULL
};

/* Whether @name is among @names, of which every @stride-th counts. */
static gboolean
is_among (const char *name, const char *const *names, int stride)
{
  for (; names && *names; names += stride) {
    if (g_ascii_strcasecmp (*names, name) == 0)
      return TRUE;
  }

  return FALSE;
}

static void
adopt_result (const MalletteRecordText *record, MalletteMatch *match)
{
  const MalletteRecordTag *termination = mallette_record_find_tag (record, "Termination");
  gboolean on_time = termination && g_ascii_strcasecmp (termination->value, TIME_FORFEIT) == 0;
  char *end;
  guint64 first = g_ascii_strtoull (record->result, &end, 10);
  guint64 second = *end == '-' ? g_ascii_strtoull (end + 1, NULL, 10) : first;

  if (first != second)
    mallette_match_end (match, on_time ? MALLETTE_ENDING_TIME : MALLETTE_ENDING_RESIGNED,
                        first > second);
  else if (first > 0 || g_str_has_prefix (record->result, "½"))
    mallette_match_end (match, MALLETTE_ENDING_AGREED, 0);
}

void
mallette_record_adopt (const MalletteRecordText *record, MalletteMatch *match, int white_seat)
{
  for (int seat = 0; seat < 2; seat++) {
    const MalletteRecordTag *tag = mallette_record_find_tag (record, seat == white_seat ? "White"
                                                                                        : "Black");

    if (tag && *tag->value && strcmp (tag->value, "?") != 0)
      mallette_match_set_seat (match, seat, tag->value, MALLETTE_LEVEL_HUMAN);
  }

  for (int i = 0; i < record->n_tags; i++) {
    if (!is_among (record->tags[i].name, own_tags, 1))
      mallette_match_set_tag (match, record->tags[i].name, record->tags[i].value);
  }

  if (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    adopt_result (record, match);
}

static void
write_tag (GString *text, const char *name, const char *value)
{
  g_string_append_c (text, '[');
  for (; *name; name++)
    g_string_append_c (text, g_ascii_isalnum (*name) ? *name : '_');

  g_string_append (text, " \"");
  for (; *value; value++) {
    if (strchr ("\"\\\n\r", *value))
      g_string_append_c (text, '\\');
    g_string_append_c (text, *value == '\n' ? 'n' : *value == '\r' ? 'r' : *value);
  }
  g_string_append (text, "\"]\n");
}

static const char *
get_result (MalletteMatch *match, const MalletteRecordStyle *style)
{
  static const char *const results[2][3] = { { "1/2-1/2", "1-0", "0-1" }, { "1-1", "2-0", "0-2" } };
  MalletteResult result;

  if (!mallette_match_get_result (match, &result))
    return "*";

  return results[style->two_point_results ? 1 : 0][result.winners % 3];
}

static char *
format_date (MalletteMatch *match)
{
  gint64 started = mallette_match_get_facts (match)->started;
  g_autoptr (GDateTime) date = started ? g_date_time_new_from_unix_local (started) : NULL;

  return date ? g_date_time_format (date, "%Y.%m.%d") : g_strdup ("????.??.??");
}

static void
write_tags (GString *text, MalletteMatch *match, const MalletteRecordStyle *style)
{
  g_autofree char *date = format_date (match);
  const char *const roster[] = { "Event", "?", "Site", "?", "Date", date, "Round", "?", NULL };
  const char *name, *value;

  for (const char *const *tag = roster; *tag; tag += 2) {
    value = mallette_match_get_tag (match, tag[0]);
    write_tag (text, tag[0], value ? value : tag[1]);
  }
  write_tag (text, "White", mallette_match_get_seat (match, style->white_seat)->name);
  write_tag (text, "Black", mallette_match_get_seat (match, 1 - style->white_seat)->name);
  write_tag (text, "Result", get_result (match, style));

  for (const char *const *tag = style->tags; tag && *tag; tag += 2) {
    if (tag[1])
      write_tag (text, tag[0], tag[1]);
  }
  for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++) {
    if (*name && !is_among (name, roster, 2) && !is_among (name, own_tags, 1) &&
        !is_among (name, style->tags, 2))
      write_tag (text, name, value);
  }
  if (mallette_match_get_actor (match) == MALLETTE_NOBODY &&
      mallette_match_get_ending (match, NULL) == MALLETTE_ENDING_TIME &&
      !mallette_match_get_tag (match, "Termination"))
    write_tag (text, "Termination", TIME_FORFEIT);
}

static void
write_wrapped (GString *text, gsize *line_start, const char *words)
{
  if (text->len > *line_start) {
    gboolean fits = text->len - *line_start + 1 + strlen (words) <= LINE_WIDTH;

    g_string_append_c (text, fits ? ' ' : '\n');
    if (!fits)
      *line_start = text->len;
  }
  g_string_append (text, words);
}

char *
mallette_record_write (MalletteMatch *match, const MalletteRecordStyle *style)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  GString *text = g_string_new (NULL);
  int number = MAX (style->first_number, 1);
  MalletteState state;
  gsize line_start;

  write_tags (text, match, style);
  line_start = g_string_append_c (text, '\n')->len;

  mallette_match_copy_state_at (match, 0, &state);
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);
    g_autofree char *numbered = NULL;
    char word[MALLETTE_MOVE_TEXT_SIZE];

    style->write_move (&state, step.move, word);
    if (step.actor == 0 || i == 0)
      numbered = g_strdup_printf ("%d%s %s", number, step.actor == 0 ? "." : "...", word);
    write_wrapped (text, &line_start, numbered ? numbered : word);
    number += step.actor == 1;
    rules->apply (&state, step.move);
  }
  write_wrapped (text, &line_start, get_result (match, style));

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
