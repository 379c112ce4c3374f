#include "kit/mallette-view.h"
#include "star/common/board.h"
#include "tippy.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape fish[] = {
  { "M-20 0L-48 -22Q-40 0 -48 22ZM-8 -20Q4 -42 20 -22Z", MALLETTE_TINT_LIGHT, LINE },
  { "M-28 0C-10 -36 36 -30 48 0C36 30 -10 36 -28 0Z", MALLETTE_TINT, LINE },
  { "M-6 -17Q2 0 -6 17M10 -21Q18 0 10 21", 0, 0xffffff, 5, 0.8 },
  { "O30 -6 6", 0xffffff, LINE, 1.5 },
  { "O31.5 -6 3", MALLETTE_INK },
  { NULL },
};
/* clang-format on */

static const MalletteStarStyle style = { 0x1f63a8, fish, 0xd8efe8, .has_grooves = TRUE };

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
