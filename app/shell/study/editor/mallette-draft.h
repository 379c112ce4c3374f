/* A position that is being set up by hand, whether or not it is possible. */

#pragma once

#include "core/mallette-match.h"
#include "kit/mallette-editor.h"

G_BEGIN_DECLS

#define MALLETTE_NO_PIECE (-1)

typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  GPtrArray *earlier; /* the states that an undo goes back to */
  MalletteState *state;
} MalletteDraft;

/* Starts from @state, of a game that has an editor. */
MalletteDraft *
mallette_draft_new (const MalletteGame *game, const MalletteSetup *setup, gconstpointer state);
void mallette_draft_free (MalletteDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteDraft, mallette_draft_free)

/* These return whether the draft has changed, and can then be undone. */

/* Adds @piece at @target, or takes it off if it is alone there and could have no other on it.
 * MALLETTE_NO_PIECE takes one off, whichever it is. */
gboolean mallette_draft_touch (MalletteDraft *self, int target, int piece);
/* Carries a piece, and takes it off if @to is no place for one. */
gboolean mallette_draft_carry (MalletteDraft *self, int from, int to);
gboolean mallette_draft_set_field (MalletteDraft *self, int index, int value);
/* Takes off every piece, and sets every number to 0. */
gboolean mallette_draft_clear (MalletteDraft *self);
/* Takes the position @state, or the usual start if it is NULL. */
gboolean mallette_draft_reset (MalletteDraft *self, gconstpointer state);

void mallette_draft_undo (MalletteDraft *self);

char *mallette_draft_write (MalletteDraft *self);
/* A match that starts from it, or the reason why none can. */
MalletteMatch *mallette_draft_start (MalletteDraft *self, GError **error);

G_END_DECLS
