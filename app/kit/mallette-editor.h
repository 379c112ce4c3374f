/* How a position of a game is set up by hand.
 *
 * The editor works on a draft: a state that the view must be able to draw, however impossible it
 * is. No rule is ever asked about a draft. It is written as text, and read_position() says what is
 * wrong with that, or makes a match of it. Places are the targets of the view, and texts are
 * translated. */

#pragma once

#include "mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_EDITOR_PIECES 16
#define MALLETTE_MAX_EDITOR_FIELDS 16
#define MALLETTE_MAX_EDITOR_ANSWERS 24

typedef struct
{
  const char *name;
  int seat;
  MallettePaintFunc paint;
  guint look;
} MalletteEditorPiece;

/* What stands on a place. */
typedef struct
{
  int piece; /* an index in the list of pieces; it means nothing if there are none */
  int count;
} MalletteStack;

typedef enum {
  MALLETTE_FIELD_CHOICE, /* its value is the index of an answer */
  MALLETTE_FIELD_SWITCH,
  MALLETTE_FIELD_NUMBER, /* from 0 to @most */
} MalletteFieldKind;

/* What a position has beside its pieces, such as the side to move. */
typedef struct
{
  MalletteFieldKind kind;
  const char *label;
  int value;
  gboolean hidden; /* it does not apply to the draft as it is */
  int most;
  const char *answers[MALLETTE_MAX_EDITOR_ANSWERS + 1]; /* ends with NULL */
} MalletteField;

struct _MalletteEditor
{
  /* Makes a draft of any position, by dropping what its text would not hold. */
  void (*begin) (gpointer state);

  /* The same pieces for every draft of a set-up, seat by seat. Returns their number. */
  int (*list_pieces) (gconstpointer state, MalletteEditorPiece *pieces);
  /* Returns FALSE if @target is no place for a piece. It also works on a true state. */
  gboolean (*get) (gconstpointer state, int target, MalletteStack *stack);
  /* Replaces what stands on a place. It may put fewer than asked, if the game has no more. */
  void (*put) (gpointer state, int target, MalletteStack stack);
  gboolean stacks; /* a place holds several pieces of one kind */

  /* The same fields for every draft of a set-up, but for their values and whether they are hidden.
   * Returns their number. */
  int (*list_fields) (gconstpointer state, MalletteField *fields);
  void (*set_field) (gpointer state, int index, int value);

  /* The draft as text, if write_position() does not say enough. */
  char *(*write) (gconstpointer state);
  /* Why no game could lead to a draft that can be played all the same; or NULL. Optional. */
  const char *(*doubt) (gconstpointer state);
};

MALLETTE_END_EXPORTS
