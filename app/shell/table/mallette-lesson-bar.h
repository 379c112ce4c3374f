/* The bar that leads a person through a lesson, one page at a time. */

#pragma once

#include <adwaita.h>

#include "kit/stage/mallette-view-private.h"
#include "referee/mallette-referee.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LESSON_BAR (mallette_lesson_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLessonBar, mallette_lesson_bar, MALLETTE, LESSON_BAR, GtkBox)

/* Takes @referee in hand for the lesson of its game, and hides itself after the last page. It goes
 * on where @former stands, a bar of the same @match, or opens the first page if that is NULL. */
GtkWidget *mallette_lesson_bar_new (MalletteMatch *match,
                                    MalletteReferee *referee,
                                    MallettePlace *place,
                                    MalletteView *view,
                                    MalletteLessonBar *former);

/* What it says now. */
const char *mallette_lesson_bar_get_text (MalletteLessonBar *self);

G_END_DECLS
