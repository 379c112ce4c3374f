/* Drawing with cairo: geometry, colours and paths. Colours are 0xRRGGBB. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <math.h>

#include "core/mallette-export.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  double x, y;
} MallettePoint;

typedef struct
{
  double x, y, width, height;
} MalletteRect;

/* clang-format off */
#define MALLETTE_POINT(x, y)               ((MallettePoint) { (x), (y) })
#define MALLETTE_RECT(x, y, width, height) ((MalletteRect) { (x), (y), (width), (height) })
/* clang-format on */

#define MALLETTE_INK 0x2b2623
#define MALLETTE_PENCIL 0x23408e
#define MALLETTE_CHALK 0xf4f1e6
#define MALLETTE_CREAM 0xfbf5e4
#define MALLETTE_GOLD 0xf2c14e
#define MALLETTE_CRIMSON 0xc4262e

static inline double
mallette_lerp (double from, double to, double t)
{
  return from + (to - from) * t;
}

/* Slow at both ends. */
static inline double
mallette_ease (double t)
{
  return t * t * (3 - 2 * t);
}

static inline MalletteRect
mallette_rect_around (MallettePoint centre, double width, double height)
{
  return MALLETTE_RECT (centre.x - width / 2, centre.y - height / 2, width, height);
}

static inline MalletteRect
mallette_rect_inset (MalletteRect rect, double margin)
{
  return MALLETTE_RECT (rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                        rect.height - 2 * margin);
}

/* The point at these shares of the width and the height. */
static inline MallettePoint
mallette_rect_at (MalletteRect rect, double across, double down)
{
  return MALLETTE_POINT (rect.x + rect.width * across, rect.y + rect.height * down);
}

static inline MallettePoint
mallette_rect_centre (MalletteRect rect)
{
  return mallette_rect_at (rect, 0.5, 0.5);
}

/* One cell of @rect divided evenly. */
MalletteRect mallette_rect_cell (MalletteRect rect, int n_columns, int n_rows, int column, int row);
/* The part of @rect between these shares of its width and its height. */
MalletteRect
mallette_rect_crop (MalletteRect rect, double left, double top, double right, double bottom);

/* A fixed number from -1 to 1 for each pair: scatter that is the same at every frame. */
double mallette_jitter (guint first, guint second);

guint32 mallette_blend (guint32 from, guint32 to, double t);
/* Towards white for an @amount up to 1, towards black down to -1. */
guint32 mallette_shade (guint32 colour, double amount);
/* Ink or white, whichever reads better on @colour. */
guint32 mallette_contrast (guint32 colour);

/* Sources. */
/* Whether anything painted on @cr could show: not so while a scene is being collected. */
gboolean mallette_is_painting (cairo_t *cr);

void mallette_set_colour (cairo_t *cr, guint32 colour, double opacity);
void mallette_set_gradient (cairo_t *cr,
                            MallettePoint from,
                            guint32 from_colour,
                            MallettePoint to,
                            guint32 to_colour);
void mallette_add_stop (cairo_pattern_t *pattern, double offset, guint32 colour, double opacity);
/* A ball of @colour, lit from the top left. */
void mallette_set_sphere (cairo_t *cr, MallettePoint centre, double radius, guint32 colour);

/* Paths, added to the current one. */
void mallette_circle (cairo_t *cr, MallettePoint centre, double radius);
void mallette_ellipse (cairo_t *cr, MallettePoint centre, double radius_x, double radius_y);
void mallette_rounded (cairo_t *cr, MalletteRect rect, double radius);
void mallette_line (cairo_t *cr, MallettePoint from, MallettePoint to);

/* These use the current path up. Strokes have round ends. */
void mallette_fill (cairo_t *cr, guint32 colour, double opacity);
void mallette_stroke (cairo_t *cr, guint32 colour, double opacity, double width);
/* Fills lighter at the top than at the bottom, and keeps the path. */
void mallette_fill_lit (cairo_t *cr, guint32 colour);

/* Soft shadows, for something that stands @height above the table. */
void mallette_draw_shadow (cairo_t *cr, MalletteRect rect, double radius, double height);
void
mallette_draw_round_shadow (cairo_t *cr, MallettePoint centre, double radius_x, double radius_y);

void mallette_draw_arrow (cairo_t *cr,
                          MallettePoint from,
                          MallettePoint to,
                          double width,
                          guint32 colour,
                          double opacity);

MALLETTE_END_EXPORTS
