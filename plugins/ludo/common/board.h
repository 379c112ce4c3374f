/* The cross on which every variant is played. */

#pragma once

#include "common/tracks/layout.h"
#include "ludo.h"

#define LUDO_BOARD_LENGTH 480
#define LUDO_CELL 30.8

#define LUDO_HOUSE_SQUARES (LUDO_DEEPEST - LUDO_RING + 1)
#define LUDO_TARGET_SQUARE(square) (1 + (square))
#define LUDO_TARGET_HOUSE(seat, progress)                                                          \
  (LUDO_TARGET_SQUARE (progress) + LUDO_HOUSE_SQUARES * (seat))
#define LUDO_TARGET_PAWN(pawn) (100 + (pawn)) /* in a meadow, or beside an unlike one */

/* The look of a horse that stands on a pile of @coins. */
#define LUDO_LOOK(colour, coins) ((colour) | MIN (coins, 999u) << 16)

/* The colours of the horses on a poster. */
#define LUDO_RED 0xd9363a
#define LUDO_BLUE 0x2f78d6
#define LUDO_YELLOW 0xf5c429
#define LUDO_GREEN 0x35a554
/* In place of a tint: the colour of the meadow's owner. */
#define LUDO_OWN 0x1000000

/* Each variant is played in a country of its own. Its things are placed in a box from -50 to 50. */
typedef struct
{
  guint32 frame;
  guint32 ground; /* under the cross */
  MalletteSceneryLand land;
  const MalletteSceneryThing *scenery; /* of each meadow */
  MallettePoint sign;                  /* where the scenery bears the owner's mark */
  const MalletteSceneryThing *poster;  /* horses that act out the variant before it */
  gboolean common_meadows;
  /* Paints on the board, under the horses. Optional. */
  void (*decorate) (MalletteScene *scene,
                    const MalletteRaceTable *table,
                    const MalletteLudo *state);
} MalletteLudoStyle;

MalletteRaceTable mallette_ludo_lay_out (MalletteScene *scene);
/* The centre of the square at @progress on the route of @colour. */
MallettePoint mallette_ludo_locate (const MalletteRaceTable *table, int colour, int progress);
MallettePoint mallette_ludo_locate_stall (const MalletteRaceTable *table, int meadow, int stall);

void mallette_ludo_paint_horse (cairo_t *cr, guint look);
void mallette_ludo_draw_board (MalletteScene *scene, const MalletteLudoStyle *style);
void mallette_ludo_draw (MalletteScene *scene, const MalletteLudoStyle *style);
const char *mallette_ludo_refuse (MalletteScene *scene, int from, int to);

/* Defines the view of a variant from its @style, on a table of @felt. */
/* clang-format off */
#define MALLETTE_LUDO_DEFINE_VIEW(TypeName, type_name, style, felt)                                  \
  static void draw_board (MalletteScene *scene) { mallette_ludo_draw_board (scene, &(style)); } \
  static void draw (MalletteScene *scene) { mallette_ludo_draw (scene, &(style)); }             \
  MALLETTE_DEFINE_VIEW (TypeName, type_name, .draw_board = draw_board, .draw = draw,           \
                        .refusal = mallette_ludo_refuse, .table_colour = (felt),               \
                        MALLETTE_RACE_TABLE (LUDO_BOARD_LENGTH))
/* clang-format on */
