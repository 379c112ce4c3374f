/* From a match to a record. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "result.h"
#include "tokens.h"

#define LINE_WIDTH 79

typedef struct
{
  const MalletteRecordStyle *style;
  const MalletteRules *rules;
  const MalletteNode *last; /* the steps after it, if any, were undone */
  GString *text;
  gsize line_start;
  int n_opening;        /* brackets that wait for the next word */
  gboolean owes_number; /* something came between the first seat's move and the other's */
  int depth;
  gboolean is_too_deep;
} Writer;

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
write_tag (Writer *self, const char *name, const char *value)
{
  GString *text = g_string_append_c (self->text, '[');

  for (const char *c = name; *c; c++)
    g_string_append_c (text, !g_ascii_isalnum (*c)              ? '_'
                             : c == name && self->style->is_pdn ? g_ascii_toupper (*c)
                                                                : *c);

  g_string_append (text, " \"");
  for (; *value; value++) {
    if (*value == '"' || *value == '\\')
      g_string_append_c (text, '\\');
    g_string_append_c (text, g_ascii_iscntrl (*value) ? ' ' : *value);
  }
  g_string_append (text, "\"]\n");
}

static char *
format_date (MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  g_autoptr (GDateTime) date = facts->started && !facts->imported
                                 ? g_date_time_new_from_unix_local (facts->started)
                                 : NULL;

  return date ? g_date_time_format (date, "%Y.%m.%d") : g_strdup ("????.??.??");
}

static void
write_name (Writer *self, MalletteMatch *match, const char *tag, int index)
{
  const MalletteSeat *seat = mallette_match_get_seat (match, index);
  const char *kept = mallette_match_get_tag (match, tag);

  if (kept && (seat->unnamed || g_str_has_suffix (seat->name, "…")))
    write_tag (self, tag, kept);
  else
    write_tag (self, tag,
               seat->unnamed && mallette_match_get_facts (match)->imported ? "?" : seat->name);
}

/* What the match knows and its tags do not say. */
static void
write_facts (Writer *self, MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  MalletteEnding ending = mallette_match_get_actor (match) == MALLETTE_NOBODY
                            ? mallette_match_get_ending (match, NULL)
                            : MALLETTE_ENDING_NONE;

  if (facts->clock_ms && !mallette_match_get_tag (match, "TimeControl")) {
    g_autofree char *control = g_strdup_printf (facts->increment_ms >= 1000 ? "%.0f+%.0f" : "%.0f",
                                                facts->clock_ms / 1e3, facts->increment_ms / 1e3);

    write_tag (self, "TimeControl", control);
  }

  if (ending == mallette_record_find_ending (match))
    return;

  if ((ending == MALLETTE_ENDING_TIME || ending == MALLETTE_ENDING_ABANDONED) &&
      !mallette_match_get_tag (match, "Termination"))
    write_tag (self, "Termination", ending == MALLETTE_ENDING_TIME ? "time forfeit" : "abandoned");
  else if (ending == MALLETTE_ENDING_RESIGNED || ending == MALLETTE_ENDING_AGREED)
    write_tag (self, MALLETTE_RECORD_ENDING_TAG,
               ending == MALLETTE_ENDING_RESIGNED ? "resigned" : "agreed");
}

static void
write_tags (Writer *self, MalletteMatch *match, const char *result)
{
  static const char *const own_tags[] = { "White", "Black", "Result", "FEN", "SetUp", NULL };
  g_autofree char *date = format_date (match);
  g_autofree char *n_plies = g_strdup_printf ("%u", mallette_match_get_n_steps (match));
  const char *const roster[] = { "Event", "?", "Site", "?", "Date", date, "Round", "?", NULL };
  gboolean may_have_grown = !mallette_match_get_facts (match)->imported ||
                            !mallette_match_is_finished (match);
  const char *name, *value;

  for (const char *const *tag = roster; *tag; tag += 2) {
    value = mallette_match_get_tag (match, tag[0]);
    write_tag (self, tag[0], value ? value : tag[1]);
  }
  write_name (self, match, "White", self->style->white_seat);
  write_name (self, match, "Black", 1 - self->style->white_seat);
  write_tag (self, "Result", result);

  for (const char *const *tag = self->style->tags; tag && *tag; tag += 2) {
    if (tag[1])
      write_tag (self, tag[0], tag[1]);
  }
  for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++) {
    if (*name && !is_among (name, roster, 2) && !is_among (name, own_tags, 1) &&
        !is_among (name, self->style->tags, 2))
      write_tag (self, name, g_str_equal (name, "PlyCount") && may_have_grown ? n_plies : value);
  }
  write_facts (self, match);
}

/* Makes room for something whose first line has @length bytes. */
static void
start_word (Writer *self, gsize length, gboolean after_space)
{
  GString *text = self->text;

  if (text->len > self->line_start &&
      text->len - self->line_start + after_space + self->n_opening + length > LINE_WIDTH)
    self->line_start = g_string_append_c (text, '\n')->len;
  else if (text->len > self->line_start && after_space)
    g_string_append_c (text, ' ');

  for (; self->n_opening > 0; self->n_opening--)
    g_string_append_c (text, '(');
}

static void
write_word (Writer *self, const char *word)
{
  start_word (self, strlen (word), TRUE);
  g_string_append (self->text, word);
}

/* A comment keeps its own lines, however long, since other programs keep the breaks too. */
static void
write_comment (Writer *self, const char *comment)
{
  if (!comment)
    return;

  start_word (self, strcspn (comment, "\n") + strlen ("{}"), TRUE);
  g_string_append_c (self->text, '{');
  for (const char *c = comment; *c; c++) {
    g_string_append_c (self->text, *c == '}' ? ')' : *c == '\r' ? ' ' : *c);
    if (*c == '\n')
      self->line_start = self->text->len;
    /* A line of it must not pass for the start of the next game. */
    if (*c == '\n' && mallette_record_opens_tag (c + 1))
      g_string_append_c (self->text, ' ');
  }
  g_string_append_c (self->text, '}');
  self->owes_number = TRUE;
}

static void
write_step (Writer *self, MalletteStep step, gconstpointer state, int number)
{
  g_autofree char *numbered = NULL;
  char word[MALLETTE_MOVE_TEXT_SIZE];

  self->style->write_move (state, step.move, word);
  if (step.actor == 0 || self->owes_number)
    numbered = g_strdup_printf ("%d%s %s", number, step.actor == 0 ? "." : "...", word);
  write_word (self, numbered ? numbered : word);
  self->owes_number = FALSE;
}

static void
write_node (Writer *self, const MalletteNode *node, gconstpointer state, int number)
{
  const MalletteNotes *notes = mallette_node_get_notes (node);

  write_comment (self, notes ? notes->introduction : NULL);
  write_step (self, mallette_node_get_step (node), state, number);
  if (!notes)
    return;

  for (guint i = 0; i < notes->glyphs->len; i++) {
    char glyph[sizeof "$255"];

    g_snprintf (glyph, sizeof glyph, "$%d", notes->glyphs->data[i]);
    write_word (self, glyph);
  }
  write_comment (self, notes->comment);
}

static void write_line (Writer *self, const MalletteNode *node, gconstpointer before, int number);

/* Writes the line of @node in brackets. If @is_sequel it is what was played on after the ending at
 * @node, which can only be written as another line with the same move. */
static void
write_variation (Writer *self,
                 const MalletteNode *node,
                 gconstpointer before,
                 int number,
                 gboolean is_sequel)
{
  MalletteStep step = mallette_node_get_step (node);

  self->is_too_deep |= self->depth == MALLETTE_RECORD_MAX_NESTING;
  if (self->is_too_deep)
    return;

  self->depth++;
  self->n_opening++;
  self->owes_number = TRUE;
  if (is_sequel) {
    g_autofree gpointer state = g_memdup2 (before, self->rules->state_size);

    write_step (self, step, state, number);
    self->rules->apply (state, step.move);
    write_line (self, mallette_node_get_first_child (node), state, number + (step.actor == 1));
  } else {
    write_line (self, node, before, number);
  }

  start_word (self, 1, FALSE);
  g_string_append_c (self->text, ')');
  self->owes_number = TRUE;
  self->depth--;
}

static void
write_line (Writer *self, const MalletteNode *node, gconstpointer before, int number)
{
  g_autofree gpointer state = g_memdup2 (before, self->rules->state_size);

  for (; node; node = node == self->last ? NULL : mallette_node_get_next (node)) {
    const MalletteNode *other = mallette_node_get_first_child (mallette_node_get_parent (node));
    MalletteStep step = mallette_node_get_step (node);

    write_node (self, node, state, number);
    if (!mallette_node_get_next (node) && mallette_node_get_first_child (node))
      write_variation (self, node, state, number, TRUE);
    for (other = other == node ? mallette_node_get_next_sibling (node) : NULL; other;
         other = mallette_node_get_next_sibling (other))
      write_variation (self, other, state, number, FALSE);

    number += step.actor == 1;
    self->rules->apply (state, step.move);
  }
}

char *
mallette_record_write (MalletteMatch *match, const MalletteRecordStyle *style, GError **error)
{
  const char *result = mallette_record_write_result_tag (match, style->two_point_results);
  const MalletteNode *root = mallette_match_get_root (match);
  const MalletteNotes *notes = mallette_node_get_notes (root);
  g_autoptr (GString) text = g_string_new (NULL);
  Writer self = { style, mallette_match_get_game (match)->rules, mallette_match_get_node (match),
                  text, .owes_number = TRUE };
  MalletteState start;

  /* PGN has four results, and the same one in both places. */
  if (!style->is_pdn &&
      !g_strv_contains ((const char *[]){ "1-0", "0-1", "1/2-1/2", "*", NULL }, result))
    result = mallette_record_write_result (match, FALSE);

  write_tags (&self, match, result);
  self.line_start = g_string_append_c (text, '\n')->len;
  write_comment (&self, notes ? notes->comment : NULL);

  mallette_match_copy_state_at (match, 0, &start);
  if (self.last != root)
    write_line (&self, mallette_node_get_next (root), &start, MAX (style->first_number, 1));
  write_word (&self, style->is_pdn ? "*" : result);

  if (!self.is_too_deep)
    return g_strconcat (text->str, "\n\n", NULL);

  mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                 _ ("Les variantes dépassent la limite de %d niveaux."),
                 MALLETTE_RECORD_MAX_NESTING);

  return NULL;
}
