#include "mallette-save.h"

#include <glib/gi18n-lib.h>

#include "mallette-error.h"
#include "mallette-json.h"
#include "mallette-text.h"

#define MAX_TAGS 1000
#define MAX_CLOCK_MS G_MAXINT32

static const char *const colour_words[MALLETTE_N_COLOURS] = {
  "red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "white", "black",
};

static const char *const ending_words[] = {
  [MALLETTE_ENDING_RESIGNED] = "resigned",
  [MALLETTE_ENDING_TIME] = "time",
  [MALLETTE_ENDING_AGREED] = "agreed",
};

static const MalletteJsonMember version_members[] = {
  { "format", MALLETTE_JSON_INTEGER, TRUE },
  { NULL },
};

static const MalletteJsonMember save_members[] = {
  { "game", MALLETTE_JSON_STRING, TRUE },   { "rules_version", MALLETTE_JSON_INTEGER },
  { "options", MALLETTE_JSON_OBJECT },      { "seats", MALLETTE_JSON_ARRAY, TRUE },
  { "position", MALLETTE_JSON_STRING },     { "moves", MALLETTE_JSON_ARRAY, TRUE },
  { "undone", MALLETTE_JSON_ARRAY },        { "ending", MALLETTE_JSON_STRING },
  { "ending_seat", MALLETTE_JSON_INTEGER }, { "seed", MALLETTE_JSON_INTEGER },
  { "assisted", MALLETTE_JSON_BOOLEAN },    { "aid", MALLETTE_JSON_BOOLEAN },
  { "real_dice", MALLETTE_JSON_BOOLEAN },   { "started", MALLETTE_JSON_INTEGER },
  { "clock_ms", MALLETTE_JSON_INTEGER },    { "increment_ms", MALLETTE_JSON_INTEGER },
  { "tags", MALLETTE_JSON_OBJECT },         { NULL },
};

static const MalletteJsonMember seat_members[] = {
  { "name", MALLETTE_JSON_STRING },      { "unnamed", MALLETTE_JSON_BOOLEAN },
  { "player", MALLETTE_JSON_STRING },    { "colour", MALLETTE_JSON_STRING },
  { "clock_ms", MALLETTE_JSON_INTEGER }, { NULL },
};

static void
write_seats (JsonBuilder *builder, MalletteMatch *match)
{
  mallette_json_begin_array (builder, "seats");
  for (int i = 0; i < mallette_match_get_setup (match)->n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);

    json_builder_begin_object (builder);
    mallette_json_add_string (builder, "name", seat->name);
    if (seat->unnamed)
      mallette_json_add_boolean (builder, "unnamed", TRUE);
    mallette_json_add_string (builder, "player", mallette_level_to_word (seat->level));
    mallette_json_add_string (builder, "colour", colour_words[seat->colour]);
    if (mallette_match_get_facts (match)->clock_ms)
      mallette_json_add_integer (builder, "clock_ms", seat->clock_ms);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

static void
write_moves (JsonBuilder *builder, const char *name, MalletteMatch *match, guint first, guint end)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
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
write_facts (JsonBuilder *builder, MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  const char *name, *value;
  int seat;
  MalletteEnding ending = mallette_match_get_ending (match, &seat);

  if (ending != MALLETTE_ENDING_NONE)
    mallette_json_add_string (builder, "ending", ending_words[ending]);
  if (ending != MALLETTE_ENDING_NONE && ending != MALLETTE_ENDING_AGREED)
    mallette_json_add_integer (builder, "ending_seat", seat + 1);

  mallette_json_add_integer (builder, "seed", facts->seed);
  if (facts->assisted)
    mallette_json_add_boolean (builder, "assisted", TRUE);
  if (facts->aid)
    mallette_json_add_boolean (builder, "aid", TRUE);
  if (facts->real_dice)
    mallette_json_add_boolean (builder, "real_dice", TRUE);
  if (facts->started)
    mallette_json_add_integer (builder, "started", facts->started);
  if (facts->clock_ms) {
    mallette_json_add_integer (builder, "clock_ms", facts->clock_ms);
    mallette_json_add_integer (builder, "increment_ms", facts->increment_ms);
  }

  if (mallette_match_get_nth_tag (match, 0, &name, &value)) {
    mallette_json_begin_object (builder, "tags");
    for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++)
      mallette_json_add_string (builder, name, value);
    json_builder_end_object (builder);
  }
}

char *
mallette_save_to_text (MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteSetup *setup = mallette_match_get_setup (match);
  guint n_steps = mallette_match_get_n_steps (match);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  mallette_json_add_integer (builder, "format", MALLETTE_SAVE_FORMAT);
  mallette_json_add_string (builder, "game", game->id);
  mallette_json_add_integer (builder, "rules_version", game->rules_version);

  mallette_json_begin_object (builder, "options");
  for (int i = 0; i < mallette_game_count_options (game); i++)
    mallette_json_add_string (builder, game->options[i].name,
                              game->options[i].values[setup->options[i]].word);
  json_builder_end_object (builder);

  write_seats (builder, match);
  if (mallette_match_get_start_position (match))
    mallette_json_add_string (builder, "position", mallette_match_get_start_position (match));
  write_moves (builder, "moves", match, 0, n_steps);
  if (n_steps < mallette_match_get_length (match))
    write_moves (builder, "undone", match, n_steps, mallette_match_get_length (match));
  write_facts (builder, match);
  json_builder_end_object (builder);

  return mallette_json_to_text (builder, FALSE);
}

static gboolean
check_version (JsonObject *root, const char *name, int newest, GError **error)
{
  gint64 version = json_object_get_int_member_with_default (root, name, 1);
  g_autofree char *text = g_strdup_printf ("%s %" G_GINT64_FORMAT, name, version);

  if (version > newest)
    return mallette_fail (error, MALLETTE_ERROR_TOO_NEW,
                          /* Translators: %s is a member and its value, such as "format 2". */
                          _ ("Cette sauvegarde vient d’une version plus récente de Mallette (%s)."),
                          text);

  /* Translators: %s is a member and its value, such as "format 0". */
  return version >= 1 || mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                                        _ ("Cette version n’existe pas : %s."), text);
}

static gboolean
read_options (JsonObject *root, const MalletteGame *game, MalletteSetup *setup, GError **error)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  if (!json_object_has_member (root, "options"))
    return TRUE;

  json_object_iter_init_ordered (&iter, json_object_get_object_member (root, "options"));
  while (json_object_iter_next_ordered (&iter, &name, &node)) {
    if (!mallette_json_check (node, name, MALLETTE_JSON_STRING, error) ||
        !mallette_game_set_option (game, setup, name, json_node_get_string (node), error))
      return FALSE;
  }

  return TRUE;
}

static gint64
read_duration (JsonObject *object, const char *name, gint64 fallback)
{
  gint64 value = json_object_get_int_member_with_default (object, name, fallback);

  return CLAMP (value, 0, MAX_CLOCK_MS);
}

static gboolean
read_seat (JsonNode *node, MalletteMatch *match, int index, GError **error)
{
  MalletteSeat *seat = mallette_match_get_seat (match, index);
  MalletteLevel level;
  JsonObject *object;
  const char *colour;

  if (!mallette_json_check (node, "seats[]", MALLETTE_JSON_OBJECT, error))
    return FALSE;

  object = json_node_get_object (node);
  if (!mallette_json_check_members (object, seat_members, error) ||
      !mallette_level_from_word (
        json_object_get_string_member_with_default (object, "player", "human"), &level, error))
    return FALSE;

  if (json_object_get_boolean_member_with_default (object, "unnamed", FALSE))
    json_object_remove_member (object, "name");
  mallette_match_set_seat (
    match, index, json_object_get_string_member_with_default (object, "name", NULL), level);
  seat->clock_ms = read_duration (object, "clock_ms", mallette_match_get_facts (match)->clock_ms);

  colour = json_object_get_string_member_with_default (object, "colour", "");
  for (int i = 0; i < MALLETTE_N_COLOURS && !mallette_match_get_game (match)->sides; i++) {
    if (g_str_equal (colour, colour_words[i]))
      seat->colour = i;
  }

  return TRUE;
}

static gboolean
read_facts (JsonObject *root, MalletteMatch *match, GError **error)
{
  MalletteMatchFacts *facts = mallette_match_get_facts (match);
  JsonObjectIter iter;
  JsonObject *tags;
  const char *name;
  JsonNode *node;

  facts->seed = json_object_get_int_member_with_default (root, "seed", facts->seed);
  facts->assisted = json_object_get_boolean_member_with_default (root, "assisted", FALSE);
  facts->aid = json_object_get_boolean_member_with_default (root, "aid", FALSE);
  facts->real_dice = json_object_get_boolean_member_with_default (root, "real_dice", FALSE);
  facts->started = json_object_get_int_member_with_default (root, "started", 0);
  facts->clock_ms = read_duration (root, "clock_ms", 0);
  facts->increment_ms = read_duration (root, "increment_ms", 0);

  if (!json_object_has_member (root, "tags"))
    return TRUE;

  tags = json_object_get_object_member (root, "tags");
  if (json_object_get_size (tags) > MAX_TAGS)
    /* Translators: %d is the limit. */
    return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                          _ ("La partie dépasse la limite de %d en-têtes."), MAX_TAGS);

  json_object_iter_init_ordered (&iter, tags);
  while (json_object_iter_next_ordered (&iter, &name, &node)) {
    if (!mallette_json_check (node, name, MALLETTE_JSON_STRING, error))
      return FALSE;
    mallette_match_set_tag (match, name, json_node_get_string (node));
  }

  return TRUE;
}

static gboolean
read_moves (JsonObject *root, const char *name, MalletteMatch *match, GError **error)
{
  JsonArray *moves;

  if (!json_object_has_member (root, name))
    return TRUE;

  moves = json_object_get_array_member (root, name);
  if (!mallette_match_has_room (match, json_array_get_length (moves), error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (moves); i++) {
    JsonNode *node = json_array_get_element (moves, i);
    char label[32];

    g_snprintf (label, sizeof label, "%s[%u]", name, i);
    if (!mallette_json_check (node, label, MALLETTE_JSON_STRING, error) ||
        !mallette_match_play_word (match, json_node_get_string (node), error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_ending (JsonObject *root, MalletteMatch *match, GError **error)
{
  const char *word = json_object_get_string_member_with_default (root, "ending", NULL);
  gint64 seat = json_object_get_int_member_with_default (root, "ending_seat", 1);

  if (!word)
    return TRUE;

  for (guint i = MALLETTE_ENDING_RESIGNED; i < G_N_ELEMENTS (ending_words); i++) {
    if (g_str_equal (word, ending_words[i]) && seat >= 1 &&
        seat <= mallette_match_get_setup (match)->n_seats) {
      mallette_match_end (match, i, seat - 1);
      return TRUE;
    }
  }

  return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                        _ ("« ending » ou « ending_seat » a une valeur impossible."));
}

static gboolean
read_match (JsonObject *root, MalletteMatch *match, GError **error)
{
  JsonArray *seats = json_object_get_array_member (root, "seats");
  guint n_steps;

  if (!read_facts (root, match, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (seats); i++) {
    if (!read_seat (json_array_get_element (seats, i), match, i, error))
      return FALSE;
  }

  if (!read_moves (root, "moves", match, error))
    return FALSE;

  n_steps = mallette_match_get_n_steps (match);
  if (!read_moves (root, "undone", match, error) || !read_ending (root, match, error))
    return FALSE;
  if (n_steps < mallette_match_get_length (match))
    mallette_match_seek (match, n_steps);

  return TRUE;
}

/* A record may open with a comment in braces, but not with a quote or a closing brace after it. */
gboolean
mallette_save_recognize (const char *text, const char *file_name)
{
  const char *start = text + strspn (text, " \t\n");

  if (file_name &&
      (g_str_has_suffix (file_name, ".mallette") || g_str_has_suffix (file_name, ".json")))
    return TRUE;

  return *start == '{' && strchr ("\"}", start[1 + strspn (start + 1, " \t\n")]);
}

MalletteMatch *
mallette_save_from_text (MalletteRegistry *registry, const char *text, GError **error)
{
  g_autoptr (JsonObject)
    root = mallette_text_check_size (strlen (text), MALLETTE_MAX_SAVE_SIZE, error)
             ? mallette_json_parse (text, error)
             : NULL;
  g_autoptr (MalletteMatch) match = NULL;
  const MalletteGame *game;
  MalletteSetup setup = { 0 };

  /* The format comes first: a newer one may give any other member another type. */
  if (!root || !mallette_json_check_members (root, version_members, error) ||
      !check_version (root, "format", MALLETTE_SAVE_FORMAT, error) ||
      !mallette_json_check_members (root, save_members, error))
    return NULL;

  game = mallette_registry_find (registry, json_object_get_string_member (root, "game"), error);
  if (!game || !check_version (root, "rules_version", game->rules_version, error) ||
      !read_options (root, game, &setup, error))
    return NULL;

  setup.n_seats = json_array_get_length (json_object_get_array_member (root, "seats"));
  match = mallette_match_new (
    game, &setup, json_object_get_string_member_with_default (root, "position", NULL), error);

  return match && read_match (root, match, error) ? g_steal_pointer (&match) : NULL;
}

MalletteMatch *
mallette_save_read (MalletteRegistry *registry, const char *path, GError **error)
{
  g_autofree char *text = mallette_text_read_file (path, MALLETTE_MAX_SAVE_SIZE, error);
  MalletteMatch *match = text ? mallette_save_from_text (registry, text, error) : NULL;

  if (!match) {
    g_autofree char *name = g_filename_display_name (path);

    g_prefix_error (error, "%s: ", name);
  }

  return match;
}

gboolean
mallette_save_write (MalletteMatch *match, const char *path, GError **error)
{
  g_autofree char *text = mallette_save_to_text (match);

  return g_file_set_contents (path, text, -1, error);
}
