/* Where things are on the table. */

#pragma once

#include "draughts/common/rules/generator.h"
#include "kit/mallette-kit.h"

/* What a game's table has of its own. */
typedef struct
{
  gboolean on_corner;      /* a1 points at the first seat */
  double border;           /* the room that the game's own border takes round the frame */
  MallettePaintFunc paint; /* of a piece; the family's men and kings if NULL */
  double piece_size;       /* in squares; if 0, as large as the board allows */
  /* The spoken name of each colour's piece, white first, with %s for its square; or NULL. */
  const char *piece_names[2];
  /* The route of a move; the classic one if NULL. */
  DraughtsRoute (*trace) (const DraughtsTable *table, MalletteMove move);
} DraughtsLook;

typedef struct
{
  DraughtsBoard board;
  const DraughtsLook *look;
  MalletteCheckerboard checkerboard;
  MalletteRect field; /* the squares, before they are turned by @angle */
  double angle;
  double side;           /* of a square */
  MalletteRect racks[2]; /* beside the board, for what each seat has gained */
} DraughtsLayout;

DraughtsLayout mallette_draughts_layout_new (MalletteScene *scene,
                                             const DraughtsLook *look,
                                             const DraughtsBoard *board);
/* For draw_board(), which is given no state. Sets @start, if any, to the position at the start. */
DraughtsLayout mallette_draughts_layout_new_at_start (MalletteScene *scene,
                                                      const DraughtsLook *look,
                                                      DraughtsPosition *start);

/* The centre of a square. The file or the rank may lie outside the board. */
MallettePoint
mallette_draughts_layout_locate (const DraughtsLayout *self, double file, double rank);
MallettePoint mallette_draughts_layout_at (const DraughtsLayout *self, int square);
/* Adds the outline of @square, shrunk by @margin squares, to the path. */
void mallette_draughts_layout_outline (const DraughtsLayout *self,
                                       cairo_t *cr,
                                       int square,
                                       double margin);
