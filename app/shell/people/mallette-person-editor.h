/* The dialog in which a person chooses their name, picture and colour, and a child gives their age.
 */

#pragma once

#include <adwaita.h>

#include "referee/people/mallette-people.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PERSON_EDITOR (mallette_person_editor_get_type ())

G_DECLARE_FINAL_TYPE (MallettePersonEditor, mallette_person_editor, MALLETTE, PERSON_EDITOR, AdwBin)

/* For a newcomer if @person is NULL. The signal "saved" (const MallettePerson *) of the result
 * tells that they are stored. */
GtkWidget *mallette_person_editor_present (gpointer parent, const MallettePerson *person);

/* "6 years old". */
char *mallette_describe_years (int age);

G_END_DECLS
