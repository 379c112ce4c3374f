#include "mallette-draft.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"

/* The targets that may be places are numbered below this. */
#define N_TARGETS 1024

MalletteDraft *
mallette_draft_new (const MalletteGame *game, const MalletteSetup *setup, gconstpointer state)
{
  MalletteDraft *self = g_new0 (MalletteDraft, 1);

  *self = (MalletteDraft){ game, *setup, g_ptr_array_new_with_free_func (g_free),
                           g_new0 (MalletteState, 1) };
  memcpy (self->state, state, game->rules->state_size);
  game->editor->begin (self->state);

  return self;
}

void
mallette_draft_free (MalletteDraft *self)
{
  g_ptr_array_unref (self->earlier);
  g_free (self->state);
  g_free (self);
}

static gboolean
become (MalletteDraft *self, const MalletteState *next)
{
  gsize size = self->game->rules->state_size;

  if (memcmp (self->state, next, size) == 0)
    return FALSE;

  g_ptr_array_add (self->earlier, g_memdup2 (self->state, size));
  memcpy (self->state, next, size);

  return TRUE;
}

static void
add_piece (const MalletteEditor *editor, MalletteState *state, int target, int piece)
{
  MalletteStack stack;

  if (editor->get (state, target, &stack))
    editor->put (
      state, target,
      (MalletteStack){ piece, editor->stacks && stack.piece == piece ? stack.count + 1 : 1 });
}

gboolean
mallette_draft_touch (MalletteDraft *self, int target, int piece)
{
  const MalletteEditor *editor = self->game->editor;
  MalletteState next = *self->state;
  MalletteStack stack;

  if (!editor->get (&next, target, &stack))
    return FALSE;

  if (stack.count > 0 && (piece == MALLETTE_NO_PIECE || (piece == stack.piece && !editor->stacks)))
    editor->put (&next, target, (MalletteStack){ stack.piece, stack.count - 1 });
  else if (piece != MALLETTE_NO_PIECE)
    add_piece (editor, &next, target, piece);

  return become (self, &next);
}

gboolean
mallette_draft_carry (MalletteDraft *self, int from, int to)
{
  const MalletteEditor *editor = self->game->editor;
  MalletteState next = *self->state;
  MalletteStack stack;

  if (!editor->get (&next, from, &stack) || stack.count == 0)
    return FALSE;

  editor->put (&next, from, (MalletteStack){ stack.piece, stack.count - 1 });
  add_piece (editor, &next, to, stack.piece);

  return become (self, &next);
}

gboolean
mallette_draft_set_field (MalletteDraft *self, int index, int value)
{
  MalletteState next = *self->state;

  self->game->editor->set_field (&next, index, value);

  return become (self, &next);
}

gboolean
mallette_draft_clear (MalletteDraft *self)
{
  const MalletteEditor *editor = self->game->editor;
  MalletteField fields[MALLETTE_MAX_EDITOR_FIELDS];
  MalletteState next = *self->state;
  MalletteStack stack;

  for (int target = 1; target < N_TARGETS; target++) {
    if (editor->get (&next, target, &stack) && stack.count > 0)
      editor->put (&next, target, (MalletteStack){ stack.piece, 0 });
  }

  for (int i = editor->list_fields (&next, fields) - 1; i >= 0; i--) {
    if (fields[i].kind != MALLETTE_FIELD_CHOICE)
      editor->set_field (&next, i, 0);
  }

  return become (self, &next);
}

gboolean
mallette_draft_reset (MalletteDraft *self, gconstpointer state)
{
  MalletteState next;

  if (state)
    memcpy (&next, state, self->game->rules->state_size);
  else
    mallette_rules_start (self->game->rules, &self->setup, &next);
  self->game->editor->begin (&next);

  return become (self, &next);
}

void
mallette_draft_undo (MalletteDraft *self)
{
  g_return_if_fail (self->earlier->len > 0);

  memcpy (self->state, self->earlier->pdata[self->earlier->len - 1], self->game->rules->state_size);
  g_ptr_array_set_size (self->earlier, self->earlier->len - 1);
}

char *
mallette_draft_write (MalletteDraft *self)
{
  const MalletteGame *game = self->game;

  return (game->editor->write ? game->editor->write : game->rules->write_position) (self->state);
}

MalletteMatch *
mallette_draft_start (MalletteDraft *self, GError **error)
{
  const MalletteGame *game = self->game;
  g_autofree char *text = mallette_draft_write (self), *reason = NULL;
  g_autoptr (MalletteMatch) match = mallette_match_new (game, &self->setup, text, error);

  if (!match)
    return NULL;

  if (mallette_match_get_actor (match) == MALLETTE_NOBODY) {
    reason = mallette_match_explain_result (match);
    /* Translators: %s is a sentence that says how it would have ended. */
    mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("La partie serait déjà finie. %s"),
                   reason ? reason : "");
    return NULL;
  }

  if (game->editor->write)
    return g_steal_pointer (&match);

  /* The rules write it without what does not apply, such as the rights of a rook that has gone. */
  g_free (text);
  text = game->rules->write_position (mallette_match_get_state (match));

  return mallette_match_new (game, &self->setup, text, error);
}
