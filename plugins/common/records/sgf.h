/* The Smart Game Format, in which backgammon and Skat are recorded: "(;GM[6];W[31hefe])". A game is
 * a sequence of nodes, and a node a list of properties with their values. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *at;
  int line;
  int depth;
  gboolean is_aside; /* the main line has ended, and only its alternatives are left */
  GString *name;     /* of the property */
  GString *value;
} MalletteSgf;

typedef enum {
  MALLETTE_SGF_NODE,
  MALLETTE_SGF_VALUE, /* a property gives one for each of its values */
  MALLETTE_SGF_END,
  MALLETTE_SGF_DAMAGED, /* which ends the game too */
} MalletteSgfToken;

MalletteSgf mallette_sgf_open (const char *text);
void mallette_sgf_clear (MalletteSgf *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteSgf, mallette_sgf_clear)

/* Goes to the next game, past any other text. */
gboolean mallette_sgf_find_game (MalletteSgf *self);
/* The next piece of the game's main line. */
MalletteSgfToken mallette_sgf_read (MalletteSgf *self);

void mallette_sgf_write (GString *text, const char *name, const char *value);

G_END_DECLS
