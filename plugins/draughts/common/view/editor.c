/* Setting the pieces of a classic game up. They are listed by seat, the man before the king. */

#include "draughts/common/rules/classic.h"
#include "kit/mallette-editor.h"
#include "scene.h"

static void
begin (gpointer state)
{
  Draughts *self = state;

  self->table.end = DRAUGHTS_PLAYING;
  self->phase = DRAUGHTS_TURN;
}

static int
list_pieces (gconstpointer state, MalletteEditorPiece *pieces)
{
  static const char *const names[2][2] = { { N_ ("pion blanc"), N_ ("dame blanche") },
                                           { N_ ("pion noir"), N_ ("dame noire") } };

  for (int i = 0; i < 4; i++) {
    gboolean black = draughts_is_black (&((const DraughtsTable *) state)->board, i / 2);

    pieces[i] = (MalletteEditorPiece){ _ (names[black][i % 2]), i / 2,
                                       mallette_draughts_paint_piece,
                                       (black ? MALLETTE_BLACK : MALLETTE_WHITE) |
                                         (i % 2 ? DRAUGHTS_LOOK_KING : 0) };
  }

  return 4;
}

static gboolean
get (gconstpointer state, int target, MalletteStack *stack)
{
  const DraughtsTable *self = state;
  const DraughtsPosition *position = &self->position;
  int square = target - DRAUGHTS_TARGET (0);

  if (square < 0 || square >= DRAUGHTS_N_BITS || !(self->board.squares >> square & 1))
    return FALSE;

  stack->piece = 2 * (position->pieces[1] >> square & 1) + (position->kings >> square & 1);
  stack->count = (position->pieces[0] | position->pieces[1]) >> square & 1;

  return TRUE;
}

static void
put (gpointer state, int target, MalletteStack stack)
{
  DraughtsPosition *position = &((DraughtsTable *) state)->position;
  guint64 bit = DRAUGHTS_BIT (target - DRAUGHTS_TARGET (0));

  position->pieces[0] &= ~bit;
  position->pieces[1] &= ~bit;
  position->kings &= ~bit;
  if (stack.count) {
    position->pieces[stack.piece / 2] |= bit;
    position->kings |= stack.piece % 2 ? bit : 0;
  }
}

static int
list_fields (gconstpointer state, MalletteField *fields)
{
  const DraughtsTable *self = state;

  fields[0] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Camp qui joue"),
                               draughts_is_black (&self->board, self->position.mover),
                               .answers = { _ (mallette_draughts_sides[0].label),
                                            _ (mallette_draughts_sides[1].label) } };

  return 1;
}

static void
set_field (gpointer state, int index, int value)
{
  DraughtsTable *self = state;

  self->position.mover = value != self->board.variant.black_starts;
}

static const char *
doubt (gconstpointer state)
{
  const DraughtsTable *self = state;

  for (int seat = 0; seat < 2; seat++) {
    if (self->position.pieces[seat] & ~self->position.kings & self->board.far_rank[seat])
      return _ ("Un pion arrivé sur la dernière rangée serait devenu dame.");
  }

  return NULL;
}

const MalletteEditor mallette_draughts_editor = {
  .begin = begin,
  .list_pieces = list_pieces,
  .get = get,
  .put = put,
  .list_fields = list_fields,
  .set_field = set_field,
  .doubt = doubt,
};
