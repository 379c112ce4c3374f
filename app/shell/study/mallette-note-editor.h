/* The dialog in which a comment and glyphs are written. Whichever way it is closed, they are kept.
 */

#pragma once

#include <adwaita.h>

#include "referee/mallette-revisions.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_NOTE_EDITOR (mallette_note_editor_get_type ())

G_DECLARE_FINAL_TYPE (MalletteNoteEditor, mallette_note_editor, MALLETTE, NOTE_EDITOR, AdwBin)

/* For the present step, which people know as @turn; that is NULL before the first. */
void mallette_note_editor_present (gpointer page, MalletteReferee *referee, const char *turn);

G_END_DECLS
