#include "kit/mallette-view.h"
#include "racado.h"
#include "star/common/board.h"

static const MalletteStarStyle style = {
  .lacquer = 0x1d6c63,
  .ornament = "scenery/butterfly",
  .wood = 0x6a4228,
  .has_die = TRUE,
  .has_grooves = TRUE,
  .trace = racado_trace,
};

static void
draw_board (MalletteScene *scene)
{
  mallette_star_draw_board (scene, &style);
}

static void
draw (MalletteScene *scene)
{
  const Racado *self = scene->state;
  MalletteRaceTable table = mallette_star_lay_out (scene, &style);

  mallette_race_table_show_dice (&table, scene,
                                 (MalletteThrow){ .n_dice = 1,
                                                  .faces = &self->die,
                                                  .thrown = scene->step.actor == MALLETTE_CHANCE });
  mallette_star_draw (scene, &style);
  if (mallette_scene_allows (scene, STAR_PASS))
    /* Translators: %d is the face of the die. */
    mallette_scene_prompt (scene, _ ("Avec un %d, aucune bille n’arrive sur un trou permis."),
                           self->die);
  else
    mallette_star_prompt (scene);
}

MALLETTE_DEFINE_VIEW (MalletteRacadoView,
                      racado_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x5c3060,
                      MALLETTE_STAR_TABLE);
