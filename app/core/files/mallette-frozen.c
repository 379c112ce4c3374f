#include "mallette-frozen.h"

#include "core/mallette-match-private.h"

typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  int rules_version;
  MalletteMatchFacts facts;
  guint n_tags; /* names and values */
  guint n_nodes;
} Head;

/* What a node has beside its move. */
enum {
  GOES_BACK = 1 << 0, /* it does not follow the one before it */
  HAS_ENDING = 1 << 1,
  HAS_NOTES = 1 << 2,
};

#define PUT(bytes, value) g_string_append_len (bytes, (const char *) &(value), sizeof (value))
#define TAKE(at, value) take (at, &(value), sizeof (value))

static void
take (const char **at, gpointer value, gsize size)
{
  memcpy (value, *at, size);
  *at += size;
}

static void
put_text (GString *bytes, const char *text)
{
  g_string_append_c (bytes, text != NULL);
  if (text)
    g_string_append_len (bytes, text, (gssize) strlen (text) + 1);
}

static char *
take_text (const char **at)
{
  char *text = *(*at)++ ? g_strdup (*at) : NULL;

  *at += text ? strlen (text) + 1 : 0;

  return text;
}

static void
put_node (GString *bytes, const MalletteNode *node, gboolean goes_back)
{
  const MalletteNotes *notes = mallette_node_get_notes (node);

  g_string_append_c (bytes, (goes_back ? GOES_BACK : 0) | (node->ending ? HAS_ENDING : 0) |
                              (notes ? HAS_NOTES : 0));
  PUT (bytes, node->move);
  if (goes_back)
    PUT (bytes, node->depth);
  if (node->ending) {
    PUT (bytes, node->ending);
    PUT (bytes, node->ending_seat);
  }
  if (notes) {
    put_text (bytes, notes->introduction);
    put_text (bytes, notes->comment);
    PUT (bytes, notes->glyphs->len);
    g_string_append_len (bytes, (const char *) notes->glyphs->data, notes->glyphs->len);
  }
}

static void
take_notes (const char **at, MalletteNotes *notes)
{
  guint n_glyphs;

  notes->introduction = take_text (at);
  notes->comment = take_text (at);
  TAKE (at, n_glyphs);
  g_byte_array_append (notes->glyphs, (const guint8 *) *at, n_glyphs);
  *at += n_glyphs;
}

static void
take_node (const char **at, MalletteMatch *match, gboolean is_root)
{
  char flags = *(*at)++;
  MalletteNode *node;
  MalletteMove move;
  guint depth;

  TAKE (at, move);
  if (flags & GOES_BACK) {
    TAKE (at, depth);
    mallette_match_seek (match, depth - 1);
  }
  if (!is_root)
    mallette_match_branch (match, move);

  node = mallette_match_get_node (match);
  if (flags & HAS_ENDING) {
    TAKE (at, node->ending);
    TAKE (at, node->ending_seat);
  }
  if (flags & HAS_NOTES)
    take_notes (at, mallette_node_edit_notes (node));
}

void
mallette_match_freeze (MalletteMatch *match, GString *bytes)
{
  const MalletteNode *previous = NULL;
  Head head = { match->game,  match->setup,     match->rules_version,
                match->facts, match->tags->len, match->n_nodes };

  PUT (bytes, head);
  put_text (bytes, match->position);
  for (int i = 0; i < match->setup.n_seats; i++) {
    PUT (bytes, match->seats[i]);
    put_text (bytes, match->seats[i].name);
  }
  for (guint i = 0; i < match->tags->len; i++)
    put_text (bytes, match->tags->pdata[i]);

  for (const MalletteNode *node = mallette_match_get_root (match); node;
       previous = node, node = mallette_node_walk (node))
    put_node (bytes, node, node->parent != previous);
}

MalletteMatch *
mallette_match_thaw (const char *bytes)
{
  g_autofree char *position = NULL;
  MalletteMatch *match;
  Head head;

  TAKE (&bytes, head);
  position = take_text (&bytes);
  match = mallette_match_new_for_version (head.game, head.rules_version, &head.setup, position,
                                          NULL);
  match->facts = head.facts;

  for (int i = 0; i < head.setup.n_seats; i++) {
    g_free (match->seats[i].name);
    TAKE (&bytes, match->seats[i]);
    match->seats[i].name = take_text (&bytes);
  }
  for (guint i = 0; i < head.n_tags; i++)
    g_ptr_array_add (match->tags, take_text (&bytes));

  for (guint i = 0; i <= head.n_nodes; i++)
    take_node (&bytes, match, i == 0);
  mallette_match_go_to_end (match);

  return match;
}
