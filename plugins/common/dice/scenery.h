/* What the tables' pictures are painted with. All but the glow is for the hooks that print. */

#pragma once

#include "kit/mallette-kit.h"

#define MALLETTE_DICE_GRASS 0x6fb44c
#define MALLETTE_DICE_BRASS 0xe0b04a
#define MALLETTE_DICE_OUTLINE 0x3a2618

/* Each takes a tint, but the cloud. Plants stand on the foot of their box. */
extern const MalletteShape mallette_dice_cloud[];
extern const MalletteShape mallette_dice_tree[];
extern const MalletteShape mallette_dice_fir[];
extern const MalletteShape mallette_dice_flower[];
extern const MalletteShape mallette_dice_star[];

/* The part of @rect between these shares of its width and its height. */
MalletteRect
mallette_dice_crop (MalletteRect rect, double left, double top, double right, double bottom);

/* A picture whose box is stretched over @rect; and one that is turned by @angle. */
void mallette_dice_draw_stretched (cairo_t *cr,
                                   const MalletteShape *shapes,
                                   MalletteRect rect,
                                   guint32 tint);
void mallette_dice_draw_turned (cairo_t *cr,
                                const MalletteShape *shapes,
                                MallettePoint at,
                                double size,
                                double angle,
                                guint32 tint);

/* @count copies of a picture, of about @size, spread across @rect. */
void mallette_dice_scatter (cairo_t *cr,
                            const MalletteShape *shapes,
                            MalletteRect rect,
                            int count,
                            double size,
                            guint32 tint);

/* Fills @rect from the colour @top down to @bottom. */
void mallette_dice_draw_wash (cairo_t *cr, MalletteRect rect, guint32 top, guint32 bottom);
/* Light that fades out towards @radius. */
void mallette_dice_draw_glow (cairo_t *cr,
                              MallettePoint at,
                              double radius,
                              guint32 colour,
                              double opacity);
void mallette_dice_draw_sun (cairo_t *cr, MallettePoint at, double radius, guint32 colour);
void mallette_dice_draw_stars (cairo_t *cr, MalletteRect rect);

/* Fills @rect up to a crest that rises and falls by @swell about its top. */
void mallette_dice_draw_hills (cairo_t *cr, MalletteRect rect, double swell, guint32 colour);
/* Likewise with grass and flowers, or with waves. */
void mallette_dice_draw_meadow (cairo_t *cr, MalletteRect rect, double swell);
void mallette_dice_draw_sea (cairo_t *cr, MalletteRect rect, guint32 colour);

/* Boards of about @breadth, which run across @rect. */
void mallette_dice_draw_boards (cairo_t *cr, MalletteRect rect, double breadth, guint32 colour);
/* Upright stripes of @breadth, as far apart as they are wide. */
void mallette_dice_draw_stripes (cairo_t *cr,
                                 MalletteRect rect,
                                 double breadth,
                                 guint32 colour,
                                 double opacity);
/* A string between the top corners of @rect, which sags to its foot, with pennants. */
void mallette_dice_draw_bunting (cairo_t *cr, MalletteRect rect, int count);
