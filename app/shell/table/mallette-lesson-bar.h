/* The bar that leads a person through a lesson, one stop at a time. */

#pragma once

#include <adwaita.h>

#include "kit/stage/mallette-view-private.h"
#include "referee/mallette-referee.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LESSON_BAR (mallette_lesson_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLessonBar, mallette_lesson_bar, MALLETTE, LESSON_BAR, GtkBox)

/* Takes @referee in hand from @stop on, and hides itself after the last. */
GtkWidget *mallette_lesson_bar_new (MalletteReferee *referee,
                                    MallettePlace *place,
                                    MalletteView *view,
                                    const MalletteLessonStop *stop);
/* A new bar that goes on where @self stands, with another @referee of the same match. */
GtkWidget *mallette_lesson_bar_carry_on (MalletteLessonBar *self,
                                         MalletteReferee *referee,
                                         MallettePlace *place,
                                         MalletteView *view);

G_END_DECLS
