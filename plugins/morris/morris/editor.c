/* Setting the men up. A man that is put on the board comes from the hand, if there is no other. */

#include "board.h"
#include "kit/mallette-editor.h"

enum {
  FIELD_MOVER,
  FIELD_HANDS,
  N_FIELDS = FIELD_HANDS + 2,
};

static void
begin (gpointer state)
{
  Morris *self = state;

  self->end = MORRIS_PLAYING;
  self->position.mover ^= self->position.taking;
  self->position.taking = FALSE;
}

static int
list_pieces (gconstpointer state, MalletteEditorPiece *pieces)
{
  pieces[0] = (MalletteEditorPiece){ _ ("pion blanc"), 0, morris_paint_stone, MALLETTE_WHITE };
  pieces[1] = (MalletteEditorPiece){ _ ("pion noir"), 1, morris_paint_stone, MALLETTE_BLACK };

  return 2;
}

static gboolean
get (gconstpointer state, int target, MalletteStack *stack)
{
  const MorrisPosition *self = state;
  int point = target - MORRIS_TARGET_POINT (0);

  if (point < 0 || point >= MORRIS_N_POINTS)
    return FALSE;

  *stack = (MalletteStack){ self->men[1] >> point & 1, !(morris_empty (self) >> point & 1) };

  return TRUE;
}

static void
put (gpointer state, int target, MalletteStack stack)
{
  MorrisPosition *self = state;
  guint32 bit = 1u << (target - MORRIS_TARGET_POINT (0));

  self->men[0] &= ~bit;
  self->men[1] &= ~bit;
  if (!stack.count)
    return;

  self->men[stack.piece] |= bit;
  if (self->in_hand[stack.piece] && morris_count_men (self, stack.piece) > MORRIS_N_MEN)
    self->in_hand[stack.piece]--;
}

static int
list_fields (gconstpointer state, MalletteField *fields)
{
  const MorrisPosition *self = state;

  fields[FIELD_MOVER] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Camp qui joue"), self->mover,
                                         .answers = { _ ("Blancs"), _ ("Noirs") } };
  for (int seat = 0; seat < 2; seat++)
    fields[FIELD_HANDS + seat] = (MalletteField){ MALLETTE_FIELD_NUMBER,
                                                  seat ? _ ("Pions noirs à poser")
                                                       : _ ("Pions blancs à poser"),
                                                  self->in_hand[seat], .most = MORRIS_N_MEN };

  return N_FIELDS;
}

static void
set_field (gpointer state, int index, int value)
{
  MorrisPosition *self = state;

  if (index == FIELD_MOVER)
    self->mover = value;
  else
    self->in_hand[index - FIELD_HANDS] = value;
}

const MalletteEditor morris_editor = {
  .begin = begin,
  .list_pieces = list_pieces,
  .get = get,
  .put = put,
  .list_fields = list_fields,
  .set_field = set_field,
};
