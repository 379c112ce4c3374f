/* What tables and boards are made of. These are slow: use them in draw_board(), which is cached. */

#pragma once

#include "mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAPLE 0xe9c992
#define MALLETTE_OAK 0xc8965a
#define MALLETTE_CHERRY 0x9c5330
#define MALLETTE_WALNUT 0x5f3a22

#define MALLETTE_GREEN_FELT 0x2a7550
#define MALLETTE_BLUE_FELT 0x2b5c86
#define MALLETTE_RED_FELT 0x86303a

/* Each fills a rounded rectangle. The grain of wood runs along its longer side. */
void mallette_draw_felt (cairo_t *cr, MalletteRect rect, double radius, guint32 colour);
void mallette_draw_wood (cairo_t *cr, MalletteRect rect, double radius, guint32 colour);

/* Things that lie on the table, with their edges and shadows. */
void mallette_draw_plank (cairo_t *cr, MalletteRect rect, double radius, guint32 colour);
void mallette_draw_paper (cairo_t *cr, MalletteRect rect, double radius, guint32 colour);
/* A wooden rim of width @rim round a sunken bed: of felt for a tray, of slate for chalk. */
void mallette_draw_tray (cairo_t *cr, MalletteRect rect, double rim, guint32 felt);
void mallette_draw_slate (cairo_t *cr, MalletteRect rect, double rim);

/* Darkens the inside edge of a hollow. */
void mallette_draw_recess (cairo_t *cr, MalletteRect rect, double radius, double depth);
/* A drilled hole or a dished point in a board of @colour. */
void mallette_draw_hole (cairo_t *cr, MallettePoint centre, double radius, guint32 colour);

MALLETTE_END_EXPORTS
