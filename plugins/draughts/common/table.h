/* The table of every game of the family: the board, the pieces, the prisoners, and the clicks. */

#pragma once

#include "generator.h"
#include "kit/mallette-kit.h"
#include "plugin.h"

/* A bit of a piece's look that makes it a king. */
#define DRAUGHTS_LOOK_KING (1 << 16)

/* What a game's table has of its own. */
typedef struct
{
  gboolean on_corner;            /* a1 points at the first seat */
  guint32 light, dark;           /* the squares, as in MalletteCheckerboard */
  gboolean marks_goals;          /* each seat heads for the squares where the other starts */
  const MalletteShape *ornament; /* on each light square, which it fills; or NULL */
  MallettePaintFunc paint;       /* of a piece; the family's men and kings if NULL */
  double piece_size;             /* in squares; if 0, as large as the board allows */
  /* The spoken name of each colour's piece, white first, with %s for its square; or NULL. */
  const char *piece_names[2];
  /* The route of a move; the classic one if NULL. */
  DraughtsRoute (*trace) (const DraughtsTable *table, MalletteMove move);
} DraughtsLook;

void mallette_draughts_draw_board (MalletteScene *scene, const DraughtsLook *look);
/* Draws the position, and offers each move that has one route. */
void mallette_draughts_draw (MalletteScene *scene, const DraughtsLook *look);
const char *mallette_draughts_view_refusal (MalletteScene *scene, int from, int to);

void mallette_draughts_paint_piece (cairo_t *cr, guint look);

/* The draw() of the five classic games, whose boards differ only in colour. */
void mallette_draughts_draw_classic (MalletteScene *scene);

/* clang-format off */
#define DRAUGHTS_VIEW         .refusal = mallette_draughts_view_refusal, .turns_round = TRUE
#define DRAUGHTS_RACKED_VIEW  DRAUGHTS_VIEW, .wide = { 640, 500 }, .tall = { 360, 460 }
#define DRAUGHTS_BARE_VIEW    DRAUGHTS_VIEW, .wide = { 520, 500 }, .tall = { 360, 364 }, .buttonless = TRUE
#define DRAUGHTS_CLASSIC_VIEW DRAUGHTS_RACKED_VIEW, .draw = mallette_draughts_draw_classic
/* clang-format on */
