#include "kit/mallette-view.h"
#include "star/common/board.h"
#include "tippy.h"

static const MalletteStarStyle style = { 0x1f63a8, "tippy/fish", 0xd8efe8, .has_grooves = TRUE };

static void
draw_board (MalletteScene *scene)
{
  mallette_star_draw_board (scene, &style);
}

static void
draw (MalletteScene *scene)
{
  const Tippy *self = scene->state;

  mallette_star_draw (scene, &style);
  if (self->to_place)
    mallette_scene_prompt (scene, "%s", _ ("Posez une bille dans un trou libre."));
  else if (self->encircler)
    mallette_scene_prompt (scene, "%s", _ ("Prenez une bille que vous venez d’encercler."));
  else if (scene->n_moves > 0 && tippy_encircles (self, scene->moves[0]))
    mallette_scene_prompt (scene, "%s", _ ("Vous pouvez encercler une bille : c’est obligatoire."));
  else
    mallette_star_prompt (scene);
}

MALLETTE_DEFINE_VIEW (MalletteTippyView,
                      tippy_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x1f7480,
                      MALLETTE_STAR_TABLE);
