/* The pieces to choose from and the fields of a draft.
 *
 * Signal "changed": a field has changed the draft. */

#pragma once

#include <adwaita.h>

#include "mallette-draft.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_DRAFT_FORM (mallette_draft_form_get_type ())

G_DECLARE_FINAL_TYPE (MalletteDraftForm, mallette_draft_form, MALLETTE, DRAFT_FORM, GtkBox)

/* @draft must outlive it. */
MalletteDraftForm *mallette_draft_form_new (MalletteDraft *draft);
/* Shows the draft as it now is. */
void mallette_draft_form_update (MalletteDraftForm *self);
/* The piece that is chosen, or MALLETTE_NO_PIECE for the eraser. */
int mallette_draft_form_get_piece (MalletteDraftForm *self);

G_END_DECLS
