/* The cross on which every variant is played. */

#pragma once

#include "ludo.h"
#include "race/common/scenery.h"
#include "race/common/table.h"

#define LUDO_BOARD_LENGTH 480
#define LUDO_CELL 30.8

/* The look of a horse that stands on a pile of @coins. */
#define LUDO_LOOK(colour, coins) ((colour) | MIN (coins, 999u) << 16)

typedef struct
{
  guint32 ground;              /* under the cross */
  const MalletteShape *emblem; /* in each meadow, tinted with its colour */
  gboolean common_meadows;
  /* Paints on the board, under the horses. Optional. */
  void (*decorate) (MalletteScene *scene,
                    const MalletteRaceTable *table,
                    const MalletteLudo *state);
} MalletteLudoStyle;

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
