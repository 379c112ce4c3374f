/* Arrows over the table. They join targets, so they follow the layout of any game. */

#include "mallette-stage.h"

#include <string.h>

#include "kit/mallette-cards.h"

#define OPACITY 0.82
#define WIDTH_SHARE 0.2 /* of the narrower side of a target */
#define LEAST_WIDTH 4
#define MOST_WIDTH 12

void
mallette_stage_set_arrows (MalletteStage *self,
                           MalletteArrowLayer layer,
                           const MalletteArrow *arrows,
                           int n_arrows)
{
  self->n_arrows[layer] = 0;
  for (int i = 0; i < MIN (n_arrows, MALLETTE_MAX_ARROWS); i++)
    self->arrows[layer][self->n_arrows[layer]++] = arrows[i];
}

static void
add_arrow (MalletteStage *self, MalletteArrowLayer layer, int from, int to)
{
  if (self->n_arrows[layer] < MALLETTE_MAX_ARROWS)
    self->arrows[layer][self->n_arrows[layer]++] = (MalletteArrow){ from, to,
                                                                    MALLETTE_ADVICE_COLOUR };
}

static gboolean
is_card (int target)
{
  return target >= MALLETTE_TARGET_CARD (0) && target < MALLETTE_TARGET_CARD (MALLETTE_N_CARDS);
}

/* The shortest gesture is the clearest, but a drag says more than a click: except for a card in a
 * fan, whose middle lies under its neighbour. */
static const MalletteGesture *
find_telling_gesture (const MallettePicture *picture, MalletteMove move)
{
  const MalletteGesture *best = NULL;
  int best_cost = G_MAXINT;

  for (guint i = 0; i < picture->gestures->len; i++) {
    const MalletteGesture *gesture = &g_array_index (picture->gestures, MalletteGesture, i);
    int cost = 1;

    while (cost < MALLETTE_MAX_GESTURE_TARGETS && gesture->targets[cost])
      cost++;
    if (cost == 1 && !is_card (gesture->targets[0]))
      cost = MALLETTE_MAX_GESTURE_TARGETS;

    if (gesture->n_moves <= 1 && gesture->moves[0] == move && cost < best_cost) {
      best = gesture;
      best_cost = cost;
    }
  }

  return best;
}

static void
trace_gesture (MalletteStage *self,
               MalletteArrowLayer layer,
               const MallettePicture *picture,
               const MalletteGesture *gesture)
{
  for (int i = 1; i < MALLETTE_MAX_GESTURE_TARGETS && gesture->targets[i]; i++)
    add_arrow (self, layer, gesture->targets[i - 1], gesture->targets[i]);
  if (gesture->targets[1])
    return;

  add_arrow (self, layer, gesture->targets[0], gesture->targets[0]);
  for (guint i = 0; i < picture->spots->len; i++) {
    const MalletteTarget *target = &g_array_index (picture->spots, MalletteSpot, i).target;

    if (target->mask & gesture->mask &&
        (gesture->marks & target->mask) == (target->value ? target->value : target->mask))
      add_arrow (self, layer, target->id, target->id);
  }
}

void
mallette_stage_point_out (MalletteStage *self,
                          MalletteArrowLayer layer,
                          const MalletteMove *moves,
                          int n_moves)
{
  const MalletteRules *rules = self->game->rules;
  int actor = rules->actor (self->state);
  MalletteState state;

  self->n_arrows[layer] = 0;
  memcpy (&state, self->state, rules->state_size);

  for (int i = 0; i < n_moves && actor >= 0 && rules->actor (&state) == actor; i++) {
    MallettePicture *picture = mallette_stage_rehearse (self, &state);
    const MalletteGesture *gesture = find_telling_gesture (picture, moves[i]);

    if (gesture)
      trace_gesture (self, layer, picture, gesture);
    mallette_picture_free (picture);

    /* No move can be played in an observation. */
    if (!gesture || rules->observe)
      break;
    rules->apply (&state, moves[i]);
  }
}

static const MalletteTarget *
find_target (MalletteStage *self, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (self, id);

  return spot && !spot->is_button ? &spot->target : NULL;
}

static void
paint_frame (cairo_t *cr, const MalletteTarget *target, guint32 colour)
{
  MallettePoint centre = mallette_rect_centre (target->rect);
  MalletteRect rect = mallette_rect_around (MALLETTE_POINT (0, 0), target->rect.width - 3,
                                            target->rect.height - 3);
  double side = MIN (rect.width, rect.height);
  gboolean is_round = target->glow == MALLETTE_GLOW_RING || target->glow == MALLETTE_GLOW_DOT;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, target->angle);
  mallette_rounded (cr, rect, is_round ? side / 2 : side / 8);
  mallette_stroke (cr, colour, 1, 3.5);
  cairo_restore (cr);
}

typedef struct
{
  MallettePoint from, to;
} Shaft;

/* Whether the two lie along one line, and share a stretch of it. */
static gboolean
overlaps (Shaft one, Shaft other, double width)
{
  double dx = one.to.x - one.from.x, dy = one.to.y - one.from.y, length = hypot (dx, dy);
  const MallettePoint ends[] = { other.from, other.to };
  double along[2];

  for (int i = 0; i < 2; i++) {
    double x = ends[i].x - one.from.x, y = ends[i].y - one.from.y;

    if (fabs (x * dy - y * dx) > width * length)
      return FALSE;
    along[i] = (x * dx + y * dy) / length;
  }

  return MAX (along[0], along[1]) > width && MIN (along[0], along[1]) < length - width;
}

/* An arrow that would hide one of the first @index moves aside, to the left and right in turn. */
static void
make_way (Shaft *shafts, int index, double width)
{
  Shaft straight = shafts[index];
  double heading = atan2 (straight.to.y - straight.from.y, straight.to.x - straight.from.x);

  for (int i = 0, lane = 0; i < index; i++) {
    double aside;

    if (!overlaps (shafts[index], shafts[i], width))
      continue;

    lane++;
    aside = (lane % 2 ? 3.2 : -3.2) * width * ((lane + 1) >> 1);
    shafts[index].from = MALLETTE_POINT (straight.from.x - aside * sin (heading),
                                         straight.from.y + aside * cos (heading));
    shafts[index].to = MALLETTE_POINT (straight.to.x - aside * sin (heading),
                                       straight.to.y + aside * cos (heading));
    i = -1;
  }
}

static void
paint_layer (MalletteStage *self, MalletteArrowLayer layer)
{
  Shaft shafts[MALLETTE_MAX_ARROWS];
  int n_shafts = 0;

  for (int i = 0; i < self->n_arrows[layer]; i++) {
    const MalletteArrow *arrow = &self->arrows[layer][i];
    const MalletteTarget *from = find_target (self, arrow->from);
    const MalletteTarget *to = find_target (self, arrow->to);
    Shaft *shaft = &shafts[n_shafts];
    double width;

    if (!from)
      continue;

    *shaft = (Shaft){ mallette_rect_centre (from->rect),
                      mallette_rect_centre ((to ? to : from)->rect) };
    width = CLAMP (WIDTH_SHARE * MIN (from->rect.width, from->rect.height), LEAST_WIDTH,
                   MOST_WIDTH);
    if (hypot (shaft->to.x - shaft->from.x, shaft->to.y - shaft->from.y) < width) {
      paint_frame (self->scene.cr, from, arrow->colour);
      continue;
    }

    if (layer != MALLETTE_ARROWS_DRAWN)
      make_way (shafts, n_shafts++, width);
    mallette_draw_arrow (self->scene.cr, MALLETTE_POINT (shaft->from.x + 1, shaft->from.y + 1.5),
                         MALLETTE_POINT (shaft->to.x + 1, shaft->to.y + 1.5), width, 0, 0.35);
    mallette_draw_arrow (self->scene.cr, shaft->from, shaft->to, width, arrow->colour, OPACITY);
  }
}

void
mallette_stage_paint_arrows (MalletteStage *self)
{
  cairo_set_matrix (self->scene.cr, &self->canvas_matrix);
  cairo_new_path (self->scene.cr);

  /* A hint was asked for, and two opinions at once would only confuse. */
  paint_layer (self, self->n_arrows[MALLETTE_ARROWS_HINT] ? MALLETTE_ARROWS_HINT
                                                          : MALLETTE_ARROWS_ANALYSIS);
  paint_layer (self, MALLETTE_ARROWS_DRAWN);
}
