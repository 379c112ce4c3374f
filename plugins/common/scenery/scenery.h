/* What boards and mats are printed with. Most of it is slow, and meant for draw_board().
 *
 * The pictures of art/ are "scenery/NAME". Those named soft-* have no outline. Plants stand on the
 * foot of their page.
 */

#pragma once

#include "kit/mallette-kit.h"

#define MALLETTE_SCENERY_GRASS 0x6fb44c
#define MALLETTE_SCENERY_LEAVES 0x48a648
#define MALLETTE_SCENERY_OUTLINE 0x4a3423

/* A picture in a scene. A list of them goes from back to front, and ends with { NULL }. */
typedef struct
{
  const char *picture;
  MallettePoint at;
  double size;
  guint32 tint;
} MalletteSceneryThing;

/* The colours of a landscape. */
typedef struct
{
  guint32 sky;
  guint32 haze; /* at the horizon */
  guint32 ground;
} MalletteSceneryLand;

/* Placing */

/* Number @index of @count points, evenly across @rect and at any height in it. */
MallettePoint mallette_scenery_spread (MalletteRect rect, int index, int count, guint seed);
/* @count copies of @picture, of about @size, spread across @rect. */
void mallette_scenery_scatter (cairo_t *cr,
                               const char *picture,
                               MalletteRect rect,
                               int count,
                               double size,
                               guint32 tint);
/* @picture, in its own units, on a staggered grid of @pitch, turned at random by up to @disorder.
 */
void mallette_scenery_draw_pattern (cairo_t *cr,
                                    const char *picture,
                                    MalletteRect area,
                                    double pitch,
                                    double disorder);
void mallette_scenery_draw_things (cairo_t *cr,
                                   const MalletteSceneryThing *things,
                                   MallettePoint origin,
                                   double scale);

/* Sky */

/* Fills @rect from the colour @top down to @bottom. */
void mallette_scenery_draw_wash (cairo_t *cr, MalletteRect rect, guint32 top, guint32 bottom);
void mallette_scenery_draw_sky (cairo_t *cr, MalletteRect rect, const MalletteSceneryLand *land);
/* Light that fades out towards @radius. */
void mallette_scenery_draw_glow (cairo_t *cr,
                                 MallettePoint at,
                                 double radius,
                                 guint32 colour,
                                 double opacity);
void mallette_scenery_draw_sun (cairo_t *cr, MallettePoint at, double radius, guint32 colour);
/* Adds to the path every other sector of a disc. The first points to the right, once turned
 * clockwise by @turn times the angle from one to the next. */
void mallette_scenery_trace_rays (cairo_t *cr,
                                  MallettePoint centre,
                                  double radius,
                                  int count,
                                  double turn);
/* One star with five points, and @count of them over @rect. */
void mallette_scenery_draw_star (cairo_t *cr,
                                 MallettePoint at,
                                 double size,
                                 guint32 colour,
                                 double opacity);
void mallette_scenery_draw_stars (cairo_t *cr, MalletteRect rect, int count);
/* A night sky: specks of light, and a few bright stars. */
void mallette_scenery_draw_night (cairo_t *cr, MalletteRect rect);

/* Land */

/* Fill @rect up to a crest that rises and falls by @swell about its top: once, or many times. */
void mallette_scenery_draw_hill (cairo_t *cr, MalletteRect rect, double swell, guint32 colour);
void mallette_scenery_draw_hills (cairo_t *cr, MalletteRect rect, double swell, guint32 colour);
/* Likewise with grass and flowers, or with waves. */
void mallette_scenery_draw_meadow (cairo_t *cr, MalletteRect rect, double swell);
void mallette_scenery_draw_sea (cairo_t *cr, MalletteRect rect, guint32 colour);
/* Sky, far hills and ground. @horizon is a share of the height. */
void mallette_scenery_draw_land (cairo_t *cr,
                                 MalletteRect rect,
                                 const MalletteSceneryLand *land,
                                 double horizon);
/* Tufts and daisies seen from above: alone, and on their lawn of @colour. */
void mallette_scenery_draw_grass (cairo_t *cr, MalletteRect rect, double scale, guint32 colour);
void mallette_scenery_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour);
/* A hedge in flower, seen from above, through points that are about a @radius apart. */
void
mallette_scenery_draw_hedge (cairo_t *cr, const MallettePoint *points, int n_points, double radius);

/* Indoors */

/* Boards of about @breadth, which run across @rect. */
void mallette_scenery_draw_boards (cairo_t *cr, MalletteRect rect, double breadth, guint32 colour);
/* Upright stripes of @breadth, as far apart as they are wide. */
void mallette_scenery_draw_stripes (cairo_t *cr,
                                    MalletteRect rect,
                                    double breadth,
                                    guint32 colour,
                                    double opacity);
/* A string between the top corners of @rect, which sags to its foot, with pennants. */
void mallette_scenery_draw_bunting (cairo_t *cr, MalletteRect rect, int count);
