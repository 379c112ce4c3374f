#include "mallette-json.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"

/* The parser recurses and allocates without limit, so the text is measured first. */
gboolean
mallette_json_check_limits (const char *text, GError **error)
{
  char quote = '\0';
  int n_values = 0;
  int depth = 0;

  for (const char *p = text; *p; p++) {
    if (quote) {
      if (*p == '\\' && p[1])
        p++;
      else if (*p == quote)
        quote = '\0';
      continue;
    }

    /* The parser would take these for quotes or comments, and hide brackets from this count. */
    if (*p == '\'' || *p == '/' || *p == '#')
      /* Translators: %c is a character. */
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Ce n’est pas du JSON valide : caractère « %c » inattendu."), *p);

    /* The parser would read a second document too, and then drop it. */
    if (depth <= 0 && !g_ascii_isspace (*p) && (n_values > 0 || *p != '{'))
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            n_values > 0
                              ? _ ("Ce n’est pas du JSON valide : du texte suit la fin de l’objet.")
                              : _ ("Le fichier ne contient pas un objet JSON."));

    quote = *p == '"' ? '"' : '\0';
    depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
    n_values += *p == ',' || *p == '[' || *p == '{';

    if (depth > MALLETTE_MAX_JSON_DEPTH)
      /* Translators: %d is the limit. */
      return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                            _ ("Le JSON dépasse la limite de %d niveaux d’imbrication."),
                            MALLETTE_MAX_JSON_DEPTH);
    if (n_values > MALLETTE_MAX_JSON_VALUES)
      /* Translators: %d is the limit. */
      return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                            _ ("Le JSON dépasse la limite de %d valeurs."),
                            MALLETTE_MAX_JSON_VALUES);
  }

  return (depth <= 0 && !quote) ||
         mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                        _ ("Ce n’est pas du JSON valide : le fichier est tronqué."));
}

JsonObject *
mallette_json_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  JsonNode *root;

  if (!mallette_json_check_limits (text, error))
    return NULL;

  if (!json_parser_load_from_data (parser, text, -1, &cause)) {
    g_autofree char *message = g_utf8_make_valid (cause->message, -1);

    /* Translators: %s is the parser's message, with a line and a column. */
    mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Ce n’est pas du JSON valide : %s"),
                   message + (g_str_has_prefix (message, "<data>:") ? strlen ("<data>:") : 0));
    return NULL;
  }

  root = json_parser_get_root (parser);
  if (!root) {
    mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Le fichier est vide."));
    return NULL;
  }

  return json_node_dup_object (root);
}

gboolean
mallette_json_check (JsonNode *node, const char *name, MalletteJsonType type, GError **error)
{
  /* Translators: in these five messages, %s is the name of a JSON member. */
  static const char *const complaints[] = {
    [MALLETTE_JSON_STRING] = N_ ("« %s » doit être un texte."),
    [MALLETTE_JSON_INTEGER] = N_ ("« %s » doit être un nombre entier."),
    [MALLETTE_JSON_BOOLEAN] = N_ ("« %s » doit valoir true ou false."),
    [MALLETTE_JSON_ARRAY] = N_ ("« %s » doit être une liste."),
    [MALLETTE_JSON_OBJECT] = N_ ("« %s » doit être un objet."),
  };
  const GType types[] = { G_TYPE_STRING, G_TYPE_INT64, G_TYPE_BOOLEAN, JSON_TYPE_ARRAY,
                          JSON_TYPE_OBJECT };

  if (json_node_get_value_type (node) == types[type] &&
      (type != MALLETTE_JSON_STRING || g_utf8_validate (json_node_get_string (node), -1, NULL)))
    return TRUE;

  return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ (complaints[type]), name);
}

gboolean
mallette_json_check_members (JsonObject *object, const MalletteJsonMember *members, GError **error)
{
  for (const MalletteJsonMember *member = members; member->name; member++) {
    JsonNode *node = json_object_get_member (object, member->name);

    if (!node && member->required)
      /* Translators: %s is the name of a JSON member. */
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Il manque « %s »."), member->name);

    if (node && !member->required && JSON_NODE_HOLDS_NULL (node))
      json_object_remove_member (object, member->name);
    else if (node && !mallette_json_check (node, member->name, member->type, error))
      return FALSE;
  }

  return TRUE;
}

char *
mallette_json_to_text (JsonBuilder *builder, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *raw = json_to_string (root, pretty);
  GString *text = g_string_new (NULL);

  /* json-glib 1.6 writes the control character U+001F as it is, which JSON forbids. */
  for (const char *p = raw; *p; p++) {
    if (*p == '\x1f')
      g_string_append (text, "\\u001f");
    else
      g_string_append_c (text, *p);
  }

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

void
mallette_json_add_string (JsonBuilder *builder, const char *name, const char *value)
{
  json_builder_add_string_value (json_builder_set_member_name (builder, name), value);
}

void
mallette_json_add_integer (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), value);
}

void
mallette_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

void
mallette_json_begin_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
}

void
mallette_json_begin_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
}
