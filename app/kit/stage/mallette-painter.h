/* The painter shows a stage, and paints nothing on the main thread. One thread paints the board and
 * another the frames, each from a copy of the stage. A snapshot shows the latest of both, stretched
 * if the size has changed since, and orders whichever is out of date. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-stage.h"

MALLETTE_BEGIN_EXPORTS

typedef struct _MallettePainter MallettePainter;

/* @painted is called from the main loop when another snapshot would show something new. */
MallettePainter *mallette_painter_new (void (*painted) (gpointer data), gpointer data);
void mallette_painter_free (MallettePainter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MallettePainter, mallette_painter_free)

/* Fills @width × @height pixels of @snapshot, of which @ratio make a unit of the room that @stage
 * was fitted in. With no frame to show, it waits a moment for one. */
void mallette_painter_snapshot (MallettePainter *self,
                                MalletteStage *stage,
                                GtkSnapshot *snapshot,
                                int width,
                                int height,
                                double ratio);
/* Whether the last snapshot showed the stage as it was, and sharp. */
gboolean mallette_painter_is_current (MallettePainter *self);

/* Says that its nodes go to GTK's cairo renderer, which is slow with textures. */
void mallette_painter_set_for_cairo (MallettePainter *self, gboolean is_for_cairo);
/* Has the board painted again. */
void mallette_painter_restyle (MallettePainter *self);
/* Never shows again the frames painted so far. */
void mallette_painter_conceal (MallettePainter *self);

/* Returns once no painter's thread is at work, so that what views read may be changed. */
void mallette_painters_wait (void);

MALLETTE_END_EXPORTS
