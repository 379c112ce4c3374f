/* The outline: the tree of a match as passages of turns, as the viewer of one place saw them.
 *
 * It is written on demand. While a game with secrets goes on it has no side lines, since a fork
 * would tell that a hidden move was not the one made before. Its nodes may outlive their match's:
 * they are only to be compared, or given to the referee. */

#pragma once

#include "mallette-place.h"

G_BEGIN_DECLS

/* A turn, in the game's notation or else in the sentences of the log. */
typedef struct
{
  MalletteNode *first, *last; /* its steps, less those that it shares with another line */
  char *text;                 /* with its glyphs */
  int seat;
  int number; /* 0 without a notation */
  int glyph;  /* the one that judges it, or 0 */
} MalletteEntry;

typedef enum {
  MALLETTE_PASSAGE_HEADING, /* of a deal, or of a game of a match */
  MALLETTE_PASSAGE_TURNS,   /* on the main line, those of one number at most */
  MALLETTE_PASSAGE_COMMENT,
} MallettePassageKind;

#define MALLETTE_TYPE_PASSAGE (mallette_passage_get_type ())

G_DECLARE_FINAL_TYPE (MallettePassage, mallette_passage, MALLETTE, PASSAGE, GObject)

struct _MallettePassage
{
  GObject parent_instance;

  MallettePassageKind kind;
  guint level;         /* 0 on the main line, 1 on its side lines, and so on */
  gboolean opens_line; /* it is the first of a side line */
  GArray *entries;     /* MalletteEntry */
  char *text;          /* of a heading or a comment */
  MalletteNode *node;  /* where either of those leads */
};

typedef struct _MalletteOutline MalletteOutline;

MalletteOutline *mallette_outline_new (MallettePlace *place);
void mallette_outline_free (MalletteOutline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteOutline, mallette_outline_free)

/* Brings it up to date. With @only_past it has nothing but the steps that lead to the present. */
void mallette_outline_update (MalletteOutline *self, gboolean only_past);
/* MallettePassage. An update replaces only those that have changed. */
GListModel *mallette_outline_get_passages (MalletteOutline *self);

/* The turn of the present position, or NULL before the first. @index, which may be NULL, is set to
 * that of its passage. */
const MalletteEntry *mallette_outline_get_current (MalletteOutline *self, guint *index);
/* The turn written after that one (@way is 1) or before it (-1), on whichever line; or NULL. */
const MalletteEntry *mallette_outline_get_neighbour (MalletteOutline *self, int way);

/* The headings, which are none for a match of one deal. @current is set to the present one's. */
GPtrArray *mallette_outline_list_headings (MalletteOutline *self, guint *current);

G_END_DECLS
