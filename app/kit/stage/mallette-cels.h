/* A frame is a pile of cels: the sprites, and the squares of ink between them. Whatever has not
 * changed since the frame before is the same image, and so stays the same texture. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-stage.h"

MALLETTE_BEGIN_EXPORTS

/* mallette-cels.c, for any thread. Both give a GArray of MalletteCel, the lowest first, for a
 * @stage that is measured in pixels. */

GArray *mallette_cels_paint_board (MalletteStage *stage, int width, int height);
/* @ink is a clear surface of the frame's size, and is left so. @before may be NULL. */
GArray *mallette_cels_paint_frame (MalletteStage *stage, cairo_surface_t *ink, GArray *before);

/* mallette-cels-nodes.c, for the main thread. */

/* Where cels go: a point is multiplied by @zoom, and then moved by @shift. */
typedef struct
{
  double zoom;
  MallettePoint shift;
  MallettePoint drag; /* how much further a piece in hand goes */
} MalletteProjection;

/* A render node for each image of @cels: a texture, unless it is @for_cairo. Those of @before,
 * which may be NULL, are used again. */
GHashTable *mallette_cels_make_nodes (GArray *cels, GHashTable *before, gboolean for_cairo);
void mallette_cels_snapshot (GArray *cels,
                             GHashTable *nodes,
                             const MalletteProjection *projection,
                             GtkSnapshot *snapshot);

MALLETTE_END_EXPORTS
