/* What the settings of the games are painted with, beside the shared scenery. Most of it is
 * slow, and meant for draw_board().
 */

#pragma once

#include "common/scenery/scenery.h"

#define MALLETTE_STAKES_BRASS 0xc79a3d
#define MALLETTE_STAKES_EBONY 0x2a1a14
#define MALLETTE_STAKES_LAMPLIGHT 0xffdf70

/* Paints a picture frame of @wood round a sky, and clips to the sky, which it returns. */
MalletteRect mallette_stakes_open_frame (cairo_t *cr,
                                         MalletteRect rect,
                                         guint32 wood,
                                         guint32 top,
                                         guint32 bottom);
/* Lifts that clip. */
void mallette_stakes_close_frame (cairo_t *cr, MalletteRect sky);

/* Makes polished metal of @colour the source, lit across @rect. */
void mallette_stakes_set_metal (cairo_t *cr, MalletteRect rect, guint32 colour);

/* A lit bulb. */
void mallette_stakes_print_bulb (cairo_t *cr, MallettePoint at, double radius);

/* A tied-back velvet curtain in @rect, which hangs from its left edge, or its right if @mirrored.
 */
void
mallette_stakes_print_curtain (cairo_t *cr, MalletteRect rect, gboolean mirrored, guint32 colour);
/* Velvet that hangs straight, and a row of fringed swags. */
void mallette_stakes_print_drape (cairo_t *cr, MalletteRect rect, guint32 colour);
void mallette_stakes_print_swags (cairo_t *cr, MalletteRect rect, int count, guint32 colour);

/* The top of a counter of @wood, with a brass edge at the back. */
void mallette_stakes_print_counter (cairo_t *cr, MalletteRect rect, guint32 wood);
/* A dice tray with a stitched leather rim. */
void mallette_stakes_print_ring (cairo_t *cr,
                                 MalletteRect rect,
                                 double radius,
                                 double rim,
                                 guint32 leather,
                                 guint32 felt);
/* A brass dish for the pot. */
void mallette_stakes_print_dish (cairo_t *cr, MalletteRect rect, guint32 lining);

/* A sign writer's letters, with an @outline. */
void mallette_stakes_print_sign (cairo_t *cr,
                                 MallettePoint at,
                                 const MalletteTextStyle *style,
                                 guint32 outline,
                                 const char *text);
/* A flat die, as printed. */
void
mallette_stakes_draw_face (cairo_t *cr, int face, MallettePoint at, double size, guint32 colour);
