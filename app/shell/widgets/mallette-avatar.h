/* A portrait as a widget. It is an ornament to a screen reader, so put the name beside it. */

#pragma once

#include <gtk/gtk.h>

#include "kit/stage/mallette-likeness.h"
#include "referee/mallette-sight.h"
#include "referee/people/mallette-people.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_AVATAR (mallette_avatar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteAvatar, mallette_avatar, MALLETTE, AVATAR, GtkWidget)

/* @likeness is a MALLETTE_LIKENESS(), and @size the side in pixels. */
GtkWidget *mallette_avatar_new (guint likeness, int size);
GtkWidget *mallette_avatar_new_for_seat (const MalletteSightSeat *seat, int size);
GtkWidget *mallette_avatar_new_for_person (const MallettePerson *person, int size);

void mallette_avatar_set_likeness (MalletteAvatar *self, guint likeness);
void mallette_avatar_set_seat (MalletteAvatar *self, const MalletteSightSeat *seat);
void mallette_avatar_set_size (MalletteAvatar *self, int size);

G_END_DECLS
