#pragma once

#include "mallette-line.h"

G_BEGIN_DECLS

struct _MalletteNode
{
  MalletteNode *parent;
  MalletteNode *first_child;
  MalletteNode *next_sibling;
  MalletteNotes *notes;
  MalletteMove move;
  guint depth;
  guint n_chance_steps; /* among those that lead to it */
  gint16 actor;
  gint16 author; /* the seat that decided it or asked for the throw, else negative */
  gint16 owner;
  guint8 ending;
  guint8 is_final; /* by the rules */
  gint16 ending_seat;
};

struct _MalletteMatch
{
  const MalletteGame *game;
  MalletteSetup setup;
  int rules_version;
  char *position;
  MalletteSeat seats[MALLETTE_MAX_SEATS];
  MalletteMatchFacts facts;
  GPtrArray *tags; /* names and values in turn */

  GPtrArray *line; /* the nodes of the current line, from the root to its end */
  guint n_steps;
  guint n_shared; /* the steps of the line that are on the main line too */
  guint n_nodes;  /* less the root */
  MalletteNode *bookmark;
  gpointer state;
  GPtrArray *checkpoints; /* GBytes: states along the line, which copies share */
};

/* mallette-line.c */

gboolean mallette_match_start_state (MalletteMatch *self, gpointer state, GError **error);

/* mallette-tree.c */

/* Puts @child, which has no parent, before or after the other continuations of @self. */
void mallette_node_attach (MalletteNode *self, MalletteNode *child, gboolean first);
void mallette_node_detach (MalletteNode *self);
/* Copies the tree of the root @self. */
MalletteNode *mallette_node_copy (const MalletteNode *self);
/* Frees a node that has no parent, with all that follows it. Returns the number of nodes freed. */
guint mallette_node_free (MalletteNode *self);

G_END_DECLS
