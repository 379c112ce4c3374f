/* The lines are in the order of a walk of the tree, and each says how many steps it shares with the
 * one before. So they need no nesting, and reading them never goes back far to come forward. */

#include "mallette-save-lines.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-match-private.h"

static const char *const ending_words[MALLETTE_N_ENDINGS] = {
  [MALLETTE_ENDING_RESIGNED] = "resigned",   [MALLETTE_ENDING_TIME] = "time",
  [MALLETTE_ENDING_AGREED] = "agreed",       [MALLETTE_ENDING_LOST] = "lost",
  [MALLETTE_ENDING_DRAWN] = "drawn",         [MALLETTE_ENDING_CLAIMED] = "claimed",
  [MALLETTE_ENDING_ABANDONED] = "abandoned",
};

/* The save itself is the main line. */
static const MalletteJsonMember line_members[] = {
  { "moves", MALLETTE_JSON_ARRAY, TRUE },
  { "undone", MALLETTE_JSON_ARRAY },
  { "ending", MALLETTE_JSON_STRING },
  { "ending_seat", MALLETTE_JSON_INTEGER },
  { "notes", MALLETTE_JSON_ARRAY },
  { "lines", MALLETTE_JSON_ARRAY },
  { "after", MALLETTE_JSON_INTEGER },
  { "current", MALLETTE_JSON_INTEGER },
  { NULL },
};

static const MalletteJsonMember note_members[] = {
  { "step", MALLETTE_JSON_INTEGER, TRUE },
  { "comment", MALLETTE_JSON_STRING },
  { "introduction", MALLETTE_JSON_STRING },
  { "glyphs", MALLETTE_JSON_ARRAY },
  { NULL },
};

/* The steps of the current line from the index @first, up to @end. */
static void
write_moves (JsonBuilder *builder, const char *name, MalletteMatch *match, guint first, guint end)
{
  const MalletteRules *rules = match->game->rules;
  MalletteState state;

  mallette_match_copy_state_at (match, first, &state);
  mallette_json_begin_array (builder, name);
  for (guint i = first; i < end; i++) {
    MalletteMove move = mallette_match_get_step (match, i).move;
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (&state, move, word);
    json_builder_add_string_value (builder, word);
    rules->apply (&state, move);
  }
  json_builder_end_array (builder);
}

static void
write_note (JsonBuilder *builder, guint step, const MalletteNotes *notes)
{
  json_builder_begin_object (builder);
  mallette_json_add_integer (builder, "step", step);
  if (notes->introduction)
    mallette_json_add_string (builder, "introduction", notes->introduction);
  if (notes->comment)
    mallette_json_add_string (builder, "comment", notes->comment);
  if (notes->glyphs->len > 0) {
    mallette_json_begin_array (builder, "glyphs");
    for (guint i = 0; i < notes->glyphs->len; i++)
      json_builder_add_int_value (builder, notes->glyphs->data[i]);
    json_builder_end_array (builder);
  }
  json_builder_end_object (builder);
}

/* What the line of @node has beside its moves, from that node on. */
static void
write_margin (JsonBuilder *builder, const MalletteNode *node, const MalletteNode *bookmark)
{
  const MalletteNode *last = node;
  gboolean has_notes = FALSE, has_bookmark = FALSE;

  g_assert (node);

  for (; node; node = mallette_node_get_next (node)) {
    last = node;
    has_bookmark |= node == bookmark;
    if (!mallette_node_get_notes (node))
      continue;
    if (!has_notes)
      mallette_json_begin_array (builder, "notes");
    has_notes = TRUE;
    write_note (builder, node->depth, node->notes);
  }
  if (has_notes)
    json_builder_end_array (builder);

  if (has_bookmark)
    mallette_json_add_integer (builder, "current", bookmark->depth);
  if (last->ending != MALLETTE_ENDING_NONE)
    mallette_json_add_string (builder, "ending", ending_words[last->ending]);
  if (mallette_ending_has_loser (last->ending))
    mallette_json_add_integer (builder, "ending_seat", last->ending_seat + 1);
}

/* The first node of the line that comes after the current one, or NULL. */
static MalletteNode *
find_next_line (MalletteMatch *match)
{
  return mallette_node_walk (mallette_match_get_node_at (match, mallette_match_get_length (match)));
}

static void
write_side_lines (JsonBuilder *builder, MalletteMatch *match, const MalletteNode *bookmark)
{
  mallette_json_begin_array (builder, "lines");
  for (MalletteNode *first = find_next_line (match); first; first = find_next_line (match)) {
    mallette_match_go_to (match, first);
    json_builder_begin_object (builder);
    mallette_json_add_integer (builder, "after", first->depth - 1);
    write_moves (builder, "moves", match, first->depth - 1, mallette_match_get_length (match));
    write_margin (builder, first, bookmark);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

void
mallette_save_write_lines (JsonBuilder *builder, MalletteMatch *match)
{
  MalletteNode *current = mallette_match_get_node (match);
  MalletteNode *last = mallette_match_get_node_at (match, mallette_match_get_length (match));
  /* Going back in a finished or an imported game undoes nothing. */
  gboolean is_rewound = mallette_match_is_on_main_line (match) && !match->facts.imported &&
                        !mallette_match_is_finished (match);
  const MalletteNode *bookmark = match->bookmark ? match->bookmark : current;
  guint n_played;

  mallette_match_go_to_end (match);
  n_played = is_rewound ? current->depth : mallette_match_get_length (match);
  if (bookmark == mallette_match_get_node_at (match, n_played))
    bookmark = NULL;

  write_moves (builder, "moves", match, 0, n_played);
  if (n_played < mallette_match_get_length (match))
    write_moves (builder, "undone", match, n_played, mallette_match_get_length (match));
  write_margin (builder, mallette_match_get_root (match), bookmark);
  if (find_next_line (match))
    write_side_lines (builder, match, bookmark);

  mallette_match_go_to (match, last);
  mallette_match_seek (match, current->depth);
}

static gboolean
refuse_value (const char *name, GError **error)
{
  /* Translators: %s is the name of a JSON member. */
  return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("« %s » a une valeur impossible."),
                        name);
}

static JsonArray *
get_array (JsonObject *object, const char *name)
{
  return json_object_has_member (object, name) ? json_object_get_array_member (object, name) : NULL;
}

/* The object at @index in the array @name, once its @members are checked; or NULL. */
static JsonObject *
read_object (JsonObject *parent,
             const char *name,
             guint index,
             const MalletteJsonMember *members,
             GError **error)
{
  JsonNode *node = json_array_get_element (get_array (parent, name), index);
  g_autofree char *label = g_strdup_printf ("%s[%u]", name, index);

  return mallette_json_check (node, label, MALLETTE_JSON_OBJECT, error) &&
             mallette_json_check_members (json_node_get_object (node), members, error)
           ? json_node_get_object (node)
           : NULL;
}

/* The node of the current line after as many steps as the member @name says; or NULL. */
static MalletteNode *
read_node (JsonObject *object, const char *name, MalletteMatch *match, GError **error)
{
  gint64 n_steps = json_object_get_int_member_with_default (object, name, -1);

  if (n_steps >= 0 && n_steps <= mallette_match_get_length (match))
    return mallette_match_get_node_at (match, n_steps);

  refuse_value (name, error);

  return NULL;
}

static gboolean
read_moves (JsonObject *line, const char *name, MalletteMatch *match, GError **error)
{
  JsonArray *moves = get_array (line, name);

  if (moves && !mallette_match_has_room (match, json_array_get_length (moves), error))
    return FALSE;

  for (guint i = 0; moves && i < json_array_get_length (moves); i++) {
    JsonNode *node = json_array_get_element (moves, i);
    MalletteMove move;
    char label[32];

    g_snprintf (label, sizeof label, "%s[%u]", name, i);
    if (!mallette_json_check (node, label, MALLETTE_JSON_STRING, error) ||
        !mallette_match_read_word (match, json_node_get_string (node), &move, error))
      return FALSE;
    mallette_match_branch (match, move);
  }

  return TRUE;
}

static gboolean
read_ending (JsonObject *line, MalletteMatch *match, GError **error)
{
  const char *word = json_object_get_string_member_with_default (line, "ending", NULL);
  gint64 seat = json_object_get_int_member_with_default (line, "ending_seat", 1);

  if (!word)
    return TRUE;
  if (seat < 1 || seat > match->setup.n_seats)
    return refuse_value ("ending_seat", error);

  for (guint i = MALLETTE_ENDING_NONE + 1; i < MALLETTE_N_ENDINGS; i++) {
    if (g_str_equal (word, ending_words[i])) {
      mallette_match_get_node (match)->ending = i;
      mallette_match_get_node (match)->ending_seat = seat - 1;
      return TRUE;
    }
  }

  return refuse_value ("ending", error);
}

static gboolean
read_note (JsonObject *note, MalletteMatch *match, GError **error)
{
  MalletteNode *node = read_node (note, "step", match, error);
  JsonArray *glyphs = get_array (note, "glyphs");
  MalletteNotes *notes;

  if (!node)
    return FALSE;
  if (node->notes)
    return refuse_value ("step", error);

  notes = mallette_node_edit_notes (node);
  notes->comment = g_strdup (json_object_get_string_member_with_default (note, "comment", NULL));
  notes->introduction = g_strdup (
    json_object_get_string_member_with_default (note, "introduction", NULL));

  for (guint i = 0; glyphs && i < json_array_get_length (glyphs); i++) {
    JsonNode *glyph = json_array_get_element (glyphs, i);

    if (json_node_get_value_type (glyph) != G_TYPE_INT64 ||
        (guint64) json_node_get_int (glyph) > G_MAXUINT8)
      return refuse_value ("glyphs", error);
    g_byte_array_append (notes->glyphs, &(guint8){ json_node_get_int (glyph) }, 1);
  }

  return TRUE;
}

static gboolean
read_margin (JsonObject *line, MalletteMatch *match, GError **error)
{
  JsonArray *notes = get_array (line, "notes");

  for (guint i = 0; notes && i < json_array_get_length (notes); i++) {
    JsonObject *note = read_object (line, "notes", i, note_members, error);

    if (!note || !read_note (note, match, error))
      return FALSE;
  }

  return read_ending (line, match, error) &&
         (!json_object_has_member (line, "current") ||
          (match->bookmark = read_node (line, "current", match, error)));
}

static gboolean
read_side_line (JsonObject *line, MalletteMatch *match, GError **error)
{
  MalletteNode *fork = read_node (line, "after", match, error);

  if (!fork)
    return FALSE;
  /* It would carry the line before it on. */
  if (!fork->first_child && fork->ending == MALLETTE_ENDING_NONE)
    return refuse_value ("after", error);
  if (json_array_get_length (get_array (line, "moves")) == 0)
    return refuse_value ("moves", error);

  mallette_match_seek (match, fork->depth);

  return read_moves (line, "moves", match, error) && read_margin (line, match, error);
}

gboolean
mallette_save_read_lines (JsonObject *root, MalletteMatch *match, GError **error)
{
  MalletteNode *played;
  JsonArray *lines;

  if (!mallette_json_check_members (root, line_members, error) ||
      !read_moves (root, "moves", match, error))
    return FALSE;

  played = mallette_match_get_node (match);
  if (!read_moves (root, "undone", match, error) || !read_margin (root, match, error))
    return FALSE;

  lines = get_array (root, "lines");
  for (guint i = 0; lines && i < json_array_get_length (lines); i++) {
    JsonObject *line = read_object (root, "lines", i, line_members, error);

    if (!line || !read_side_line (line, match, error))
      return FALSE;
  }

  if (played != mallette_match_get_node (match))
    mallette_match_go_to (match, played);

  return TRUE;
}
