#include "mallette-save.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-portrait.h"
#include "core/mallette-strength.h"
#include "core/mallette-text.h"
#include "mallette-json.h"
#include "mallette-save-lines.h"

#define MAX_TAGS 1000

static const MalletteJsonMember version_members[] = {
  { "format", MALLETTE_JSON_INTEGER, TRUE },
  { NULL },
};

static const MalletteJsonMember save_members[] = {
  { "game", MALLETTE_JSON_STRING, TRUE },
  { "rules_version", MALLETTE_JSON_INTEGER },
  { "options", MALLETTE_JSON_OBJECT },
  { "seats", MALLETTE_JSON_ARRAY, TRUE },
  { "position", MALLETTE_JSON_STRING },
  { "seed", MALLETTE_JSON_INTEGER },
  { "assisted", MALLETTE_JSON_BOOLEAN },
  { "aid", MALLETTE_JSON_BOOLEAN },
  { "real_dice", MALLETTE_JSON_BOOLEAN },
  { "imported", MALLETTE_JSON_BOOLEAN },
  { "leg", MALLETTE_JSON_INTEGER },
  { "first_leg_winner", MALLETTE_JSON_INTEGER },
  { "first_leg_steps", MALLETTE_JSON_INTEGER },
  { "started", MALLETTE_JSON_INTEGER },
  { "clock_ms", MALLETTE_JSON_INTEGER },
  { "increment_ms", MALLETTE_JSON_INTEGER },
  { "tags", MALLETTE_JSON_OBJECT },
  { NULL },
};

static const MalletteJsonMember seat_members[] = {
  { "name", MALLETTE_JSON_STRING },      { "unnamed", MALLETTE_JSON_BOOLEAN },
  { "player", MALLETTE_JSON_STRING },    { "colour", MALLETTE_JSON_STRING },
  { "clock_ms", MALLETTE_JSON_INTEGER }, { "strength", MALLETTE_JSON_INTEGER },
  { "left_at", MALLETTE_JSON_INTEGER },  { "resigned", MALLETTE_JSON_BOOLEAN },
  { "guest", MALLETTE_JSON_STRING },     { "person", MALLETTE_JSON_STRING },
  { "portrait", MALLETTE_JSON_STRING },  { NULL },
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
    if (seat->strength)
      mallette_json_add_integer (builder, "strength", seat->strength);
    mallette_json_add_string (builder, "colour", mallette_colour_to_word (seat->colour));
    if (mallette_match_get_facts (match)->clock_ms)
      mallette_json_add_integer (builder, "clock_ms", seat->clock_ms);
    if (seat->left)
      mallette_json_add_integer (builder, "left_at", seat->left_at);
    if (seat->resigned)
      mallette_json_add_boolean (builder, "resigned", TRUE);
    if (*seat->guest)
      mallette_json_add_string (builder, "guest", seat->guest);
    if (*seat->person)
      mallette_json_add_string (builder, "person", seat->person);
    if (seat->portrait)
      mallette_json_add_string (builder, "portrait", mallette_portrait_to_word (seat->portrait));
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

static void
write_facts (JsonBuilder *builder, MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  const char *name, *value;

  mallette_json_add_integer (builder, "seed", facts->seed);
  if (facts->assisted)
    mallette_json_add_boolean (builder, "assisted", TRUE);
  if (facts->aid)
    mallette_json_add_boolean (builder, "aid", TRUE);
  if (facts->real_dice)
    mallette_json_add_boolean (builder, "real_dice", TRUE);
  if (facts->imported)
    mallette_json_add_boolean (builder, "imported", TRUE);
  if (facts->leg)
    mallette_json_add_integer (builder, "leg", facts->leg);
  if (facts->leg == MALLETTE_LEG_RETURN) {
    mallette_json_add_integer (builder, "first_leg_winner", facts->first_leg_winners);
    mallette_json_add_integer (builder, "first_leg_steps", facts->first_leg_steps);
  }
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
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  mallette_json_add_integer (builder, "format", MALLETTE_SAVE_FORMAT);
  mallette_json_add_string (builder, "game", game->id);
  mallette_json_add_integer (builder, "rules_version", mallette_match_get_rules_version (match));

  mallette_json_begin_object (builder, "options");
  for (int i = 0; i < mallette_game_count_options (game); i++)
    mallette_json_add_string (builder, game->options[i].name,
                              game->options[i].values[setup->options[i]].word);
  json_builder_end_object (builder);

  write_seats (builder, match);
  if (mallette_match_get_start_position (match))
    mallette_json_add_string (builder, "position", mallette_match_get_start_position (match));
  mallette_save_write_lines (builder, match);
  write_facts (builder, match);
  json_builder_end_object (builder);

  return mallette_json_to_text (builder, FALSE);
}

static gboolean
refuse_tags (GError **error)
{
  /* Translators: %d is the limit. */
  return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                        _ ("La partie dépasse la limite de %d en-têtes."), MAX_TAGS);
}

char *
mallette_save_to_checked_text (MalletteMatch *match, GError **error)
{
  g_autofree char *text = mallette_save_to_text (match);
  const char *name, *value;

  if ((mallette_match_get_nth_tag (match, MAX_TAGS, &name, &value) && !refuse_tags (error)) ||
      !mallette_match_has_room (match, 0, error) ||
      !mallette_text_check_size (strlen (text), MALLETTE_MAX_SAVE_SIZE, error) ||
      !mallette_json_check_limits (text, error))
    return NULL;

  return g_steal_pointer (&text);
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
read_count (JsonObject *object, const char *name, gint64 fallback)
{
  gint64 value = json_object_get_int_member_with_default (object, name, fallback);

  return CLAMP (value, 0, G_MAXINT32);
}

static gboolean
read_seat (JsonNode *node, MalletteMatch *match, int index, GError **error)
{
  MalletteSeat *seat = mallette_match_get_seat (match, index);
  MalletteLevel level;
  JsonObject *object;
  const char *colour, *guest, *person;

  if (!mallette_json_check (node, "seats[]", MALLETTE_JSON_OBJECT, error))
    return FALSE;

  object = json_node_get_object (node);
  if (!mallette_json_check_members (object, seat_members, error) ||
      !mallette_level_from_word (
        json_object_get_string_member_with_default (object, "player", "human"), &level, error))
    return FALSE;

  seat->left = level != MALLETTE_LEVEL_HUMAN && json_object_has_member (object, "left_at");
  seat->left_at = MIN (read_count (object, "left_at", 0), MALLETTE_MAX_STEPS);
  seat->resigned = seat->left &&
                   json_object_get_boolean_member_with_default (object, "resigned", FALSE);

  if (json_object_get_boolean_member_with_default (object, "unnamed", FALSE))
    json_object_remove_member (object, "name");
  mallette_match_set_seat (
    match, index, json_object_get_string_member_with_default (object, "name", NULL), level);
  if (level == MALLETTE_LEVEL_ADAPTIVE)
    seat->strength = MIN (read_count (object, "strength", 0), MALLETTE_MAX_STRENGTH);
  seat->clock_ms = read_count (object, "clock_ms", mallette_match_get_facts (match)->clock_ms);

  guest = json_object_get_string_member_with_default (object, "guest", "");
  g_strlcpy (seat->guest, g_str_is_ascii (guest) ? guest : MALLETTE_ANY_GUEST, sizeof seat->guest);

  colour = json_object_get_string_member_with_default (object, "colour", "");
  if (!mallette_match_get_game (match)->sides)
    seat->colour = mallette_colour_from_word (colour, seat->colour);

  person = json_object_get_string_member_with_default (object, "person", "");
  g_strlcpy (seat->person, g_str_is_ascii (person) ? person : "", sizeof seat->person);
  seat->portrait = mallette_portrait_from_word (
    json_object_get_string_member_with_default (object, "portrait", ""));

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
  facts->imported = json_object_get_boolean_member_with_default (root, "imported", FALSE);
  facts->started = json_object_get_int_member_with_default (root, "started", 0);
  if (mallette_match_get_setup (match)->n_seats == 2) {
    facts->leg = MIN (read_count (root, "leg", 0), MALLETTE_LEG_RETURN);
    /* Seats 1 and 2 are their own bits. */
    facts->first_leg_winners = MIN (read_count (root, "first_leg_winner", 0), 2);
    facts->first_leg_steps = read_count (root, "first_leg_steps", 0);
  }
  facts->clock_ms = read_count (root, "clock_ms", 0);
  facts->increment_ms = read_count (root, "increment_ms", 0);

  if (!json_object_has_member (root, "tags"))
    return TRUE;

  tags = json_object_get_object_member (root, "tags");
  if (json_object_get_size (tags) > MAX_TAGS)
    return refuse_tags (error);

  json_object_iter_init_ordered (&iter, tags);
  while (json_object_iter_next_ordered (&iter, &name, &node)) {
    if (!mallette_json_check (node, name, MALLETTE_JSON_STRING, error))
      return FALSE;
    mallette_match_set_tag (match, name, json_node_get_string (node));
  }

  return TRUE;
}

static gboolean
read_match (JsonObject *root, MalletteMatch *match, GError **error)
{
  JsonArray *seats = json_object_get_array_member (root, "seats");

  if (!read_facts (root, match, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (seats); i++) {
    if (!read_seat (json_array_get_element (seats, i), match, i, error))
      return FALSE;
  }

  return mallette_save_read_lines (root, match, error);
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
  match = mallette_match_new_for_version (
    game, json_object_get_int_member_with_default (root, "rules_version", 1), &setup,
    json_object_get_string_member_with_default (root, "position", NULL), error);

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
  g_autofree char *text = mallette_save_to_checked_text (match, error);

  return text && g_file_set_contents (path, text, -1, error);
}
