/* The countryside that is printed on the children's boards. */

#pragma once

#include "kit/mallette-kit.h"

#define MALLETTE_RACE_OUTLINE 0x4a3423
#define MALLETTE_RACE_LEAVES 0x48a648
/* The members of a shape that is a shadow on the ground. */
#define MALLETTE_RACE_SHADOW 0x14301a, .opacity = 0.22

extern const MalletteShape mallette_race_barn[];
extern const MalletteShape mallette_race_cloud[];
extern const MalletteShape mallette_race_fence[];
extern const MalletteShape mallette_race_haystack[];
extern const MalletteShape mallette_race_pond[];
extern const MalletteShape mallette_race_sun[];
extern const MalletteShape mallette_race_sunflower[];
extern const MalletteShape mallette_race_trophy[];

/* These take a tint. */
extern const MalletteShape mallette_race_bird[];
extern const MalletteShape mallette_race_bush[]; /* for its flowers */
extern const MalletteShape mallette_race_butterfly[];
extern const MalletteShape mallette_race_cottage[];
extern const MalletteShape mallette_race_fir[]; /* for the light, or the snow, on it */
extern const MalletteShape mallette_race_flower[];
extern const MalletteShape mallette_race_tree[];
extern const MalletteShape mallette_race_windmill[];

/* A picture in a scene. A list of them goes from back to front, and ends with { NULL }. */
typedef struct
{
  const MalletteShape *picture;
  MallettePoint at;
  double size;
  guint32 tint;
} MalletteRaceThing;

/* The colours of a landscape. */
typedef struct
{
  guint32 sky;
  guint32 haze; /* at the horizon */
  guint32 ground;
} MalletteRaceLand;

void mallette_race_draw_things (cairo_t *cr,
                                const MalletteRaceThing *things,
                                MallettePoint origin,
                                double scale);

/* Tufts and daisies, for a lawn of @colour. */
void mallette_race_draw_grass (cairo_t *cr, MalletteRect rect, double scale, guint32 colour);
void mallette_race_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour);
/* Fills @rect, whose top edge rises and falls by about @swell. */
void mallette_race_draw_hill (cairo_t *cr, MalletteRect rect, double swell, guint32 colour);
void mallette_race_draw_sky (cairo_t *cr, MalletteRect rect, const MalletteRaceLand *land);
/* Sky, far hills and ground. @horizon is a share of the height. */
void mallette_race_draw_land (cairo_t *cr,
                              MalletteRect rect,
                              const MalletteRaceLand *land,
                              double horizon);
void mallette_race_draw_rays (cairo_t *cr, MallettePoint centre, double radius, double opacity);
/* A hedge in flower, seen from above, through points that are about a @radius apart. */
void
mallette_race_draw_hedge (cairo_t *cr, const MallettePoint *points, int n_points, double radius);
