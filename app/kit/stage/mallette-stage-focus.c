/* Where the keyboard goes from one target. */

#include "mallette-stage.h"

/* A target to the side counts as this much further than one straight ahead. */
#define SIDEWAYS_COST 2.5
/* Nearer than this along the way, a target is beside the other and not beyond it. */
#define LEAST_ADVANCE 3

static const MalletteSpot *
spot_at (MalletteStage *self, guint index)
{
  return &g_array_index (self->picture->spots, MalletteSpot, index);
}

gboolean
mallette_stage_is_enabled (MalletteStage *self, const MalletteSpot *spot)
{
  if (self->handling == MALLETTE_HANDLING_FREE ||
      mallette_scene_is_live (&self->scene, spot->target.id))
    return TRUE;
  if (spot->is_button)
    return self->scene.n_picked > 0;

  if (self->scene.n_moves == 0)
    return FALSE;

  /* Where noticing is the game, what is not lit must not be given away here either. */
  return spot->target.mask || (spot->target.glow == MALLETTE_GLOW_NONE &&
                               (self->game->flags & MALLETTE_GAME_NOTICING) && !self->scene.aid);
}

int
mallette_stage_find_next (MalletteStage *self, int id, int step)
{
  int n_spots = self->picture->spots->len;
  const MalletteSpot *from = mallette_stage_find_spot (self, id);
  int index = from ? (int) (from - spot_at (self, 0)) : step > 0 ? -1 : n_spots;

  for (index += step; index >= 0 && index < n_spots; index += step) {
    if (mallette_stage_is_enabled (self, spot_at (self, index)))
      return spot_at (self, index)->target.id;
  }

  return 0;
}

/* Buttons stand in a row under the middle of the canvas. */
static MallettePoint
locate (MalletteStage *self, guint index)
{
  const MalletteSpot *spot = spot_at (self, index);

  return spot->is_button ? MALLETTE_POINT (self->scene.width / 2 + LEAST_ADVANCE * (index + 1),
                                           1.1 * self->scene.height)
                         : mallette_rect_centre (spot->target.rect);
}

int
mallette_stage_find_neighbour (MalletteStage *self, int id, MallettePoint heading)
{
  const MalletteSpot *from = mallette_stage_find_spot (self, id);
  double least = INFINITY;
  MallettePoint start;
  int nearest = 0;

  if (!from)
    return mallette_stage_find_next (self, 0, 1);

  start = locate (self, from - spot_at (self, 0));
  for (guint i = 0; i < self->picture->spots->len; i++) {
    const MalletteSpot *spot = spot_at (self, i);
    MallettePoint at = locate (self, i);
    double ahead = (at.x - start.x) * heading.x + (at.y - start.y) * heading.y;
    double aside = fabs ((at.x - start.x) * heading.y - (at.y - start.y) * heading.x);
    /* The second term prefers the end of a long line to a nearer target askew. */
    double cost = (ahead + SIDEWAYS_COST * aside) * (1 + SIDEWAYS_COST * aside / MAX (ahead, 1));
    gboolean covers = cost == least && mallette_scene_is_live (&self->scene, spot->target.id);

    if (ahead >= LEAST_ADVANCE && (cost < least || covers) &&
        (!spot->is_button || mallette_stage_is_enabled (self, spot))) {
      least = cost;
      nearest = spot->target.id;
    }
  }

  return nearest;
}
