#include "mallette-request.h"

#include <string.h>

#define MAX_ARGUMENTS 7
#define MAX_SIDE 16384
#define MAX_DENSITY 1000

typedef enum {
  ARGUMENT_NONE,
  ARGUMENT_NUMBER,
  ARGUMENT_SECRET,
  ARGUMENT_NAME,
} ArgumentKind;

typedef struct
{
  ArgumentKind kind;
  gsize offset;
  int least, most;
} Argument;

/* clang-format off */
#define RANGE(member, least, most) { ARGUMENT_NUMBER, G_STRUCT_OFFSET (MalletteRequest, member), least, most }
#define NUMBER(member) RANGE (member, 0, G_MAXINT)
#define LENGTH(member, least) RANGE (viewport.member, least, MAX_SIDE)
#define SECRET(member) { ARGUMENT_SECRET, G_STRUCT_OFFSET (MalletteRequest, member) }
#define TOUCH NUMBER (serial), NUMBER (picture), NUMBER (target)
/* clang-format on */

static const struct
{
  const char *word;
  Argument arguments[MAX_ARGUMENTS];
} verbs[] = {
  [MALLETTE_VERB_PING] = { "ping" },
  [MALLETTE_VERB_HELLO] = { "hello",
                            { SECRET (invitation), SECRET (secret), SECRET (spare_secret) } },
  [MALLETTE_VERB_CODE] = { "code", { RANGE (code, 0, 999999) } },
  [MALLETTE_VERB_JOIN] = { "join", { { ARGUMENT_NAME } } },
  [MALLETTE_VERB_SIZE] = { "size",
                           { LENGTH (width, 1), LENGTH (height, 1),
                             RANGE (viewport.density, 0, MAX_DENSITY), LENGTH (room_x, 0),
                             LENGTH (room_y, 0), LENGTH (room_width, 1),
                             LENGTH (room_height, 1) } },
  [MALLETTE_VERB_SEEN] = { "seen", { NUMBER (picture) } },
  [MALLETTE_VERB_TAP] = { "tap", { TOUCH, NUMBER (ms) } },
  [MALLETTE_VERB_GRAB] = { "grab", { TOUCH } },
  [MALLETTE_VERB_DROP] = { "drop",
                           { TOUCH, NUMBER (ms), RANGE (x, 0, MAX_SIDE), RANGE (y, 0, MAX_SIDE) } },
  [MALLETTE_VERB_HINT] = { "hint" },
  [MALLETTE_VERB_RULES] = { "rules" },
  [MALLETTE_VERB_RESIGN] = { "resign" },
  [MALLETTE_VERB_BACK] = { "back" },
};

/* Reads the argument that @text starts with, and returns what follows it, or NULL. */
static const char *
read_argument (MalletteRequest *self, const Argument *argument, const char *text)
{
  gpointer member = G_STRUCT_MEMBER_P (self, argument->offset);
  gsize length = strcspn (text, " ");
  g_autofree char *word = g_strndup (text, length);
  guint64 number;

  switch (argument->kind) {
  case ARGUMENT_NUMBER:
    if (!g_ascii_string_to_unsigned (word, 10, argument->least, argument->most, &number, NULL))
      return NULL;
    *(int *) member = number;
    break;
  case ARGUMENT_SECRET:
    if (length == MALLETTE_SECRET_LENGTH && strspn (word, "0123456789abcdef") == length)
      memcpy (member, word, length);
    else if (!g_str_equal (word, "-"))
      return NULL;
    break;
  default:
    self->name = text;
    length = strlen (text);
    break;
  }

  return text + length;
}

static gboolean
holds_room (const MalletteViewport *viewport)
{
  return viewport->room_x + viewport->room_width <= viewport->width &&
         viewport->room_y + viewport->room_height <= viewport->height;
}

gboolean
mallette_request_read (MalletteRequest *self, const char *text)
{
  gsize length = strcspn (text, " ");
  guint verb = 0;

  while (verb < G_N_ELEMENTS (verbs) &&
         (strlen (verbs[verb].word) != length || !g_str_has_prefix (text, verbs[verb].word)))
    verb++;
  if (verb == G_N_ELEMENTS (verbs))
    return FALSE;

  *self = (MalletteRequest){ verb };
  text += length;
  for (int i = 0; text && i < MAX_ARGUMENTS && verbs[verb].arguments[i].kind; i++)
    text = *text == ' ' ? read_argument (self, &verbs[verb].arguments[i], text + 1) : NULL;

  return text && !*text && holds_room (&self->viewport);
}
