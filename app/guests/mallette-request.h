/* What a page sends: a verb and its arguments, with one space between. docs/guests.md lists them.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MALLETTE_SECRET_LENGTH 32 /* in hexadecimal digits */

typedef enum {
  MALLETTE_VERB_PING,
  MALLETTE_VERB_HELLO,
  MALLETTE_VERB_CODE,
  MALLETTE_VERB_JOIN,
  /* The rest are for those who have joined. */
  MALLETTE_VERB_SIZE,
  MALLETTE_VERB_SEEN,
  MALLETTE_VERB_TAP,
  MALLETTE_VERB_GRAB,
  MALLETTE_VERB_DROP,
  MALLETTE_VERB_HINT,
  MALLETTE_VERB_RULES,
  MALLETTE_VERB_RESIGN,
  MALLETTE_VERB_BACK,
} MalletteVerb;

/* A page's measures, in its own pixels. */
typedef struct
{
  int width, height;
  int density; /* the screen's pixels to a hundred of those; 0 asks for targets and no picture */
  int room_x, room_y, room_width, room_height; /* what the page leaves free for the table */
} MalletteViewport;

typedef struct
{
  MalletteVerb verb;

  /* Empty if the page has none. */
  char invitation[MALLETTE_SECRET_LENGTH + 1];
  char secret[MALLETTE_SECRET_LENGTH + 1];
  char spare_secret[MALLETTE_SECRET_LENGTH + 1]; /* that of another tab of the same browser */

  int code;
  const char *name; /* within the text that was read */
  MalletteViewport viewport;

  int serial;  /* rises with each touch, so that none counts twice */
  int picture; /* that the person was looking at */
  int target;
  int ms; /* since the page showed what may be done */
  int x, y;
} MalletteRequest;

/* Returns FALSE if @text, which is UTF-8, is not a request. */
gboolean mallette_request_read (MalletteRequest *self, const char *text);

G_END_DECLS
