/* The table of the classic games: how a capture is clicked, and huffing. */

#include "draughts/common/rules/classic.h"
#include "scene.h"

const DraughtsLook mallette_draughts_classic_look = { .border = 7 };

static gboolean
follows_picks (MalletteScene *scene, const DraughtsRoute *route)
{
  for (int i = 0; i < scene->n_picked; i++) {
    if (i >= route->n_legs || DRAUGHTS_TARGET (route->squares[i]) != scene->picked[i])
      return FALSE;
  }

  return TRUE;
}

/* Offers the first @count squares of @route, then its last. */
static void
offer_route (MalletteScene *scene, const DraughtsRoute *route, int count)
{
  MalletteGesture gesture = { .moves = { draughts_route_move (route) } };

  for (int i = 0; i < count; i++)
    gesture.targets[i] = DRAUGHTS_TARGET (route->squares[i]);
  gesture.targets[count] = DRAUGHTS_TARGET (route->squares[route->n_legs]);
  mallette_scene_offer_gesture (scene, &gesture);
}

/* Whether, after the squares picked, a click on the last square of @route can mean nothing else. */
static gboolean
end_says_it_all (GArray *routes, const DraughtsRoute *route, int n_picked)
{
  int end = route->squares[route->n_legs];

  for (guint i = 0; i < routes->len; i++) {
    const DraughtsRoute *other = &g_array_index (routes, DraughtsRoute, i);

    if (other->squares[0] == route->squares[0] &&
        draughts_route_move (other) != draughts_route_move (route) &&
        (other->squares[n_picked] == end || other->squares[other->n_legs] == end))
      return FALSE;
  }

  return TRUE;
}

/* Returns whether there are any. */
static gboolean
offer_captures (MalletteScene *scene)
{
  g_autoptr (GArray) routes = g_array_new (FALSE, FALSE, sizeof (DraughtsRoute));
  int n_picked = MAX (scene->n_picked, 1);
  gboolean any = FALSE;
  MalletteMove last = 0;

  for (int i = 0; i < scene->n_moves; i++) {
    if (DRAUGHTS_TAKEN (scene->moves[i])) {
      DraughtsRoute route = mallette_draughts_trace (scene->state, scene->moves[i]);

      offer_route (scene, &route, route.n_legs);
      mallette_draughts_trace_all (scene->state, scene->moves[i], routes);
      any = TRUE;
    }
  }

  for (int i = (int) routes->len - 1; i >= 0; i--) {
    if (!follows_picks (scene, &g_array_index (routes, DraughtsRoute, i)))
      g_array_remove_index (routes, i);
  }

  for (guint i = 0; i < routes->len; i++) {
    const DraughtsRoute *route = &g_array_index (routes, DraughtsRoute, i);

    offer_route (scene, route, route->n_legs);
    if (draughts_route_move (route) != last && end_says_it_all (routes, route, n_picked))
      offer_route (scene, route, n_picked);
    last = draughts_route_move (route);
  }

  return any;
}

static const char *
choose_prompt (MalletteScene *scene, gboolean can_capture)
{
  const Draughts *self = scene->state;

  if (self->phase == DRAUGHTS_JUDGING)
    return self->table.board.variant.giveaway ? _ ("Prise oubliée ! Vous pouvez l’exiger.")
                                              : _ ("Prise oubliée ! Soufflez la pièce fautive.");
  if (scene->n_picked > 1)
    return _ ("Continuez la rafle : choisissez la case suivante.");
  /* With huffing, noticing a capture is up to the player. */
  if (can_capture && (!self->table.board.variant.huffing || self->phase == DRAUGHTS_REDOING))
    return _ ("Vous devez prendre.");

  return _ ("Choisissez une pièce, puis sa case d’arrivée.");
}

void
mallette_draughts_draw_classic (MalletteScene *scene)
{
  mallette_draughts_draw (scene, &mallette_draughts_classic_look);
  mallette_scene_prompt (scene, "%s", choose_prompt (scene, offer_captures (scene)));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_REDO, 0), "%s", _ ("Exiger la prise"));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_ACCEPT, 0), "%s", _ ("Laisser passer"));
}
