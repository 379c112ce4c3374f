/* The table of the four games. Each view gives its materials and its ornaments. */

#pragma once

#include "chess/common/rules/game.h"
#include "kit/mallette-kit.h"

G_BEGIN_DECLS

#define CHESS_TARGET(square) (1 + (square))
/* The same from a square's file and rank as they are written: CHESS_TARGET_AT ('e', 4). */
#define CHESS_TARGET_AT(file, rank) CHESS_TARGET (8 * ((rank) -1) + (file) - 'a')
#define CHESS_TARGET_HAND CHESS_TARGET (64)
#define CHESS_TARGET_PROMOTION(file, kind) (100 + CHESS_N_KINDS * (file) + (kind))

typedef struct
{
  guint32 light, dark; /* the squares */
  guint32 trace;       /* marks the last move */
  guint32 inlay;       /* of the frame */
  const char *motif;   /* inlaid along the frame */
  gboolean engraved;   /* the dark squares bear the motif too */
  /* What stands beside the board, upright or lying. Prisoners never reach the point @end. */
  void (*draw_tray) (cairo_t *cr, MalletteRect rect, MallettePoint end);
} ChessTheme;

/* The look is a CHESS_PIECE (). */
void mallette_chess_paint_piece (cairo_t *cr, guint look);

void mallette_chess_draw_board (MalletteScene *scene, const ChessTheme *theme);
void mallette_chess_draw (MalletteScene *scene, const ChessTheme *theme);
const char *mallette_chess_explain_click (MalletteScene *scene, int from, int to);

/* MALLETTE_DEFINE_VIEW, for a game that gives only its @theme. */
/* clang-format off */
#define CHESS_DEFINE_VIEW(TypeName, type_name, theme, ...)                                       \
  static void draw_board (MalletteScene *scene) { mallette_chess_draw_board (scene, &(theme)); } \
  static void draw (MalletteScene *scene) { mallette_chess_draw (scene, &(theme)); }             \
  MALLETTE_DEFINE_VIEW (TypeName, type_name,                                                     \
                        .draw_board = draw_board,                                                \
                        .draw = draw,                                                            \
                        .refusal = mallette_chess_explain_click,                                 \
                        .wide = { 660, 500 },                                                    \
                        .tall = { 360, 468 },                                                    \
                        .buttonless = TRUE,                                                      \
                        .turns_round = TRUE,                                                     \
                        __VA_ARGS__)
/* clang-format on */

G_END_DECLS
