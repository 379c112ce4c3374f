/* Checked reading of the JSON files that the application keeps. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MALLETTE_MAX_JSON_DEPTH 32
#define MALLETTE_MAX_JSON_VALUES 250000

typedef enum {
  MALLETTE_JSON_STRING,
  MALLETTE_JSON_INTEGER,
  MALLETTE_JSON_BOOLEAN,
  MALLETTE_JSON_ARRAY,
  MALLETTE_JSON_OBJECT,
} MalletteJsonType;

/* What one member of an object must be. A list of them ends with an empty one. */
typedef struct
{
  const char *name;
  MalletteJsonType type;
  gboolean required;
} MalletteJsonMember;

gboolean mallette_json_check_limits (const char *text, GError **error);
/* Parses a text whose root is an object. */
JsonObject *mallette_json_parse (const char *text, GError **error);

/* Checks that @node is of @type; @name is what the error calls it. */
gboolean
mallette_json_check (JsonNode *node, const char *name, MalletteJsonType type, GError **error);

/* Checks the known members of @object. Optional ones that are null are removed. */
gboolean
mallette_json_check_members (JsonObject *object, const MalletteJsonMember *members, GError **error);

/* The text of what @builder holds, with a final line feed. */
char *mallette_json_to_text (JsonBuilder *builder, gboolean pretty);

void mallette_json_add_string (JsonBuilder *builder, const char *name, const char *value);
void mallette_json_add_integer (JsonBuilder *builder, const char *name, gint64 value);
void mallette_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value);
void mallette_json_begin_array (JsonBuilder *builder, const char *name);
void mallette_json_begin_object (JsonBuilder *builder, const char *name);

G_END_DECLS
