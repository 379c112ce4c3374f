/* The city by night, with what the 1 and the 6 are worth. */

#include "chicago.h"
#include "dice-stakes/common/chicago-table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  MalletteRect poster = mallette_stakes_chicago_get_poster (scene);
  double size = scene->tall ? 24 : 38;

  mallette_stakes_chicago_print (scene, 0x171c4a, 0xd0683f);
  mallette_draw_text (
    scene->cr,
    scene->tall ? mallette_rect_at (poster, 0.24, 0.27) : mallette_rect_at (poster, 0.5, 0.13),
    MALLETTE_STYLE (scene->tall ? 30 : 44, MALLETTE_GOLD, .bold = TRUE, .shadow = TRUE), "%s",
    _ ("Chicago"));
  for (int i = 0; i < 2; i++) {
    MallettePoint at = scene->tall ? mallette_rect_at (poster, 0.53 + 0.25 * i, 0.27)
                                   : mallette_rect_at (poster, 0.3, 0.3 + 0.14 * i);

    mallette_stakes_draw_face (scene->cr, i ? 6 : 1, at, size, MALLETTE_CREAM);
    mallette_draw_text (scene->cr, MALLETTE_POINT (at.x + 0.7 * size, at.y),
                        MALLETTE_STYLE (0.75 * size, MALLETTE_CREAM, .align = MALLETTE_ALIGN_START,
                                        .bold = TRUE, .shadow = TRUE),
                        "= %d",
                        mallette_stakes_chicago_value (MALLETTE_YAM_DIE (i ? 6 : 1), FALSE));
  }
}

MALLETTE_DEFINE_VIEW (MalletteChicagoView,
                      chicago_view,
                      .draw_board = draw_board,
                      .draw = mallette_stakes_chicago_draw,
                      .refusal = mallette_stakes_chicago_refuse,
                      MALLETTE_STAKES_CANVASES,
                      .table = MALLETTE_TABLE_WOOD);
