/* The table of a board game with dice: the board, and beside or below it the seats and a tray. */

#pragma once

#include "common/scenery/scenery.h"

/* A board is designed this many units high when it lies wide, with the origin at its centre. */
#define MALLETTE_RACE_BOARD_HEIGHT 480

/* The members of MalletteViewInfo for a board that is @length units long. */
/* clang-format off */
#define MALLETTE_RACE_TABLE(length) \
  .wide = { (length) + 180, 500 }, .tall = { 360, 112 + (length) * 352.0 / 480 }, .draws_seats = TRUE
/* clang-format on */

typedef struct
{
  MalletteRect board;
  MalletteRect seats;
  MalletteRect card; /* between the seats and the tray; empty where there is no room */
  MalletteRect tray;
  double scale;    /* canvas units for one of the board's */
  gboolean turned; /* a long board stands upright on a tall canvas */
} MalletteRaceTable;

MalletteRaceTable mallette_race_table_lay_out (MalletteScene *scene, double length);

/* Where a point of the board's design is on the canvas. */
MallettePoint mallette_race_table_at (const MalletteRaceTable *self, double x, double y);

/* Draws an upright picture, placed and sized in the board's units. */
void mallette_race_table_draw_picture (const MalletteRaceTable *self,
                                       cairo_t *cr,
                                       const char *picture,
                                       MallettePoint at,
                                       double size,
                                       guint32 tint);

/* The same for a list of things. */
void mallette_race_table_draw_things (const MalletteRaceTable *self,
                                      cairo_t *cr,
                                      const MalletteSceneryThing *things);

/* For draw_board(): the tray, and a wooden frame whose inside is returned. */
void mallette_race_table_draw_tray (const MalletteRaceTable *self, MalletteScene *scene);
MalletteRect
mallette_race_table_draw_frame (const MalletteRaceTable *self, MalletteScene *scene, guint32 wood);

/* Paints the card with a landscape, above a blank of height @caption, and clips to the landscape
 * until cairo_restore(). */
MalletteRect mallette_race_table_open_card (const MalletteRaceTable *self,
                                            cairo_t *cr,
                                            const MalletteSceneryLand *land,
                                            double caption,
                                            double horizon);
MalletteRect mallette_race_table_get_window (const MalletteRaceTable *self, double caption);

void mallette_race_table_show_seats (const MalletteRaceTable *self, MalletteScene *scene);
/* Shows @throw in the tray. */
void mallette_race_table_show_dice (const MalletteRaceTable *self,
                                    MalletteScene *scene,
                                    MalletteThrow throw);

/* Orders pieces that stand upright from the back of the board to the front. */
void mallette_race_sort_pieces (MallettePiece *pieces, int n_pieces);
