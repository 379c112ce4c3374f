/* Where things are on the table. */

#pragma once

#include "table.h"

#define DRAUGHTS_TRACE_COLOUR 0xffd24a

typedef struct
{
  const DraughtsBoard *board;
  const DraughtsLook *look;
  MalletteCheckerboard checkerboard;
  double angle;
  double side;           /* of a square */
  MalletteRect racks[2]; /* for what each seat has taken */
} DraughtsLayout;

G_GNUC_INTERNAL DraughtsLayout draughts_layout_new (MalletteScene *scene,
                                                    const DraughtsLook *look,
                                                    const DraughtsBoard *board);
G_GNUC_INTERNAL MallettePoint draughts_layout_at (const DraughtsLayout *self, int square);
/* Adds the outline of @square, shrunk by @margin squares, to the path. */
G_GNUC_INTERNAL void
draughts_layout_outline (const DraughtsLayout *self, cairo_t *cr, int square, double margin);
