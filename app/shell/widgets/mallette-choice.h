/* A question whose answers are all in sight, and never cut short.
 *
 * Signal "chosen" (int): the person has picked another. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_CHOICE (mallette_choice_get_type ())

G_DECLARE_FINAL_TYPE (MalletteChoice, mallette_choice, MALLETTE, CHOICE, GtkBox)

/* Texts are plain, and @description may be NULL. */
MalletteChoice *mallette_choice_new (const char *title, const char *description);

/* @value is what "chosen" gives for this answer. */
void mallette_choice_add (MalletteChoice *self, int value, const char *label);
/* One that shows as @picture, and is called @label in a tooltip and to a screen reader. */
void mallette_choice_add_picture (MalletteChoice *self,
                                  int value,
                                  const char *label,
                                  GtkWidget *picture);
void mallette_choice_clear (MalletteChoice *self);
/* Emits nothing. */
void mallette_choice_select (MalletteChoice *self, int value);

G_END_DECLS
