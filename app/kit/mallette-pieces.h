/* The seats' colours and marks, and the usual pieces. The look of each is a MalletteColour. */

#pragma once

#include "mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

guint32 mallette_colour_get_rgb (MalletteColour colour);
const char *mallette_colour_get_name (MalletteColour colour);

/* The shape that tells a seat's colour apart in grey scale. */
void mallette_draw_mark (cairo_t *cr,
                         MalletteColour colour,
                         MallettePoint centre,
                         double size,
                         guint32 ink);

/* A flat round of the colour, with its mark. */
void mallette_paint_badge (cairo_t *cr, guint look);
/* A pawn seen from the side, 1.3 tall, whose foot is 0.35 below the origin. */
void mallette_paint_pawn (cairo_t *cr, guint look);
/* A turned wooden man, for draughts, morris or backgammon. */
void mallette_paint_disc (cairo_t *cr, guint look);
void mallette_paint_marble (cairo_t *cr, guint look);
/* A counter seen at a slant, as in a stack. */
void mallette_paint_counter (cairo_t *cr, guint look);

typedef struct
{
  guint key; /* different for each heap, below 256 */
  MallettePoint at;
  double size; /* of one counter; the heap is up to 3 wide and 2.6 high */
  int count;   /* at most 40 are drawn, so write the number too */
  MalletteColour colour;
  double start; /* when counters start to move, as in MallettePiece */
  int target;   /* the top counter follows the pointer when this is dragged */
} MalletteCounters;

/* Stacks of ten. Counters of one colour travel from heap to heap by themselves. */
void mallette_scene_counters (MalletteScene *scene, const MalletteCounters *counters);

/* Where piece number @index of @count stands, so that all those on one square stay visible. */
MallettePoint mallette_share_square (MallettePoint centre, double side, int index, int count);

MALLETTE_END_EXPORTS
