/* The city at dawn, with an arrow plaque that the opener turns up or down. */

#include "chicago-high-low.h"
#include "dice-stakes/common/chicago-table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_stakes_chicago_print (scene, 0x12545c, 0xf2c777);
}

static void
draw_plaque (MalletteScene *scene, MalletteRect rect, gboolean low)
{
  double side = MIN (rect.height, 0.42 * rect.width), way = low ? 1 : -1,
         left = rect.x + 0.9 * side, width = rect.width - 0.9 * side - 6;
  MallettePoint at = { rect.x + 0.48 * side, rect.y + rect.height / 2 };
  const char *name = low ? _ ("Bas") : _ ("Haut");

  mallette_draw_shadow (scene->cr, rect, 10, 4);
  mallette_rounded (scene->cr, rect, 10);
  mallette_fill_lit (scene->cr, low ? 0x27568f : 0xb5322f);
  mallette_stroke (scene->cr, MALLETTE_GOLD, 1, 2.5);
  mallette_draw_arrow (scene->cr, MALLETTE_POINT (at.x, at.y - 0.3 * side * way),
                       MALLETTE_POINT (at.x, at.y + 0.36 * side * way), 0.2 * side, MALLETTE_CREAM,
                       1);
  mallette_draw_text (scene->cr, MALLETTE_POINT (left + width / 2, at.y - 0.15 * side),
                      MALLETTE_STYLE (0.36 * side, MALLETTE_CREAM, .bold = TRUE, .width = width),
                      "%s", name);
  mallette_draw_text (scene->cr, MALLETTE_POINT (left + width / 2, at.y + 0.23 * side),
                      MALLETTE_STYLE (MAX (12, 0.17 * side), MALLETTE_CREAM, .width = width), "%s",
                      low ? "1 = 1 · 6 = 6" : "1 = 100 · 6 = 60");
  mallette_scene_target (scene, 1 + low, rect, MALLETTE_GLOW_FRAME, "%s", name);
  mallette_scene_offer (
    scene, MALLETTE_STAKES_MOVE (low ? MALLETTE_CHICAGO_LOW : MALLETTE_CHICAGO_HIGH, 0), 1 + low);
}

static void
draw (MalletteScene *scene)
{
  const MalletteChicago *self = scene->state;
  MalletteRect poster = mallette_stakes_chicago_get_poster (scene);
  gboolean open = self->stage == MALLETTE_CHICAGO_CALLING || self->limit == 0;

  mallette_stakes_chicago_draw (scene);
  for (int low = 0; low < 2; low++) {
    double shift = open ? low - 0.5 : 0;
    MallettePoint at = scene->tall ? mallette_rect_at (poster, 0.5 + 0.48 * shift, 0.42)
                                   : mallette_rect_at (poster, 0.5, 0.33 + 0.29 * shift);

    if (open || low == self->low)
      draw_plaque (scene, mallette_rect_around (at, scene->tall ? 158 : 212, scene->tall ? 64 : 86),
                   low);
  }
  if (open && scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", _ ("Manche haute ou manche basse ? Touchez une flèche."));
}

MALLETTE_DEFINE_VIEW (MalletteChicagoHighLowView,
                      chicago_high_low_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_stakes_chicago_refuse,
                      MALLETTE_STAKES_CANVASES,
                      .table = MALLETTE_TABLE_WOOD,
                      .table_colour = MALLETTE_CHERRY);
