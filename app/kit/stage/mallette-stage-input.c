/* From clicks and drags on targets to moves. */

#include "mallette-stage.h"

#include <string.h>

/* A finger that lands this near a live target, and on nothing else, gets it. */
#define TOLERANCE 14

static const MalletteSpot *
spot_at (MalletteStage *self, guint index)
{
  return &g_array_index (self->picture->spots, MalletteSpot, index);
}

static const MalletteGesture *
gesture_at (MalletteStage *self, guint index)
{
  return &g_array_index (self->picture->gestures, MalletteGesture, index);
}

static int
count_targets (const MalletteGesture *gesture)
{
  int count = 0;

  while (count < MALLETTE_MAX_GESTURE_TARGETS && gesture->targets[count])
    count++;

  return count;
}

/* Whether @gesture holds with the present marks, and starts with the first @depth picks. */
static gboolean
follows_picks (MalletteStage *self, const MalletteGesture *gesture, int depth)
{
  return (self->scene.marks & gesture->mask) == gesture->marks && count_targets (gesture) > depth &&
         memcmp (gesture->targets, self->picked, depth * sizeof (int)) == 0;
}

/* A gesture that has @id after the first @depth picks, and ends there or not. */
static const MalletteGesture *
find_sequel (MalletteStage *self, int depth, int id, gboolean ends)
{
  for (guint i = 0; i < self->picture->gestures->len; i++) {
    const MalletteGesture *gesture = gesture_at (self, i);

    if (follows_picks (self, gesture, depth) && gesture->targets[depth] == id &&
        (count_targets (gesture) == depth + 1) == ends)
      return gesture;
  }

  return NULL;
}

void
mallette_stage_find_live_targets (MalletteStage *self)
{
  int depth = self->scene.n_picked;

  g_hash_table_remove_all (self->live);
  for (guint i = 0; i < self->picture->gestures->len; i++) {
    if (follows_picks (self, gesture_at (self, i), depth))
      g_hash_table_add (self->live, GINT_TO_POINTER (gesture_at (self, i)->targets[depth]));
  }
}

gboolean
mallette_scene_is_live (MalletteScene *scene, int target)
{
  MalletteStage *self = (MalletteStage *) scene;

  return !self->collecting && g_hash_table_contains (self->live, GINT_TO_POINTER (target));
}

gboolean
mallette_stage_is_picked (MalletteStage *self, int id)
{
  for (int i = 0; i < self->scene.n_picked; i++) {
    if (self->picked[i] == id)
      return TRUE;
  }

  return FALSE;
}

const MalletteSpot *
mallette_stage_find_spot (MalletteStage *self, int id)
{
  for (guint i = 0; i < self->picture->spots->len; i++) {
    if (spot_at (self, i)->target.id == id)
      return spot_at (self, i);
  }

  return NULL;
}

/* How far @point is from @target; 0 inside it. */
static double
measure_gap (const MalletteTarget *target, MallettePoint point)
{
  MallettePoint centre = mallette_rect_centre (target->rect);
  double dx = point.x - centre.x, dy = point.y - centre.y;
  double across = fabs (dx * cos (target->angle) + dy * sin (target->angle));
  double down = fabs (dy * cos (target->angle) - dx * sin (target->angle));

  return hypot (MAX (across - target->rect.width / 2, 0), MAX (down - target->rect.height / 2, 0));
}

static int
find_nearest (MalletteStage *self, MallettePoint point, gboolean only_live, double reach)
{
  int nearest = 0;

  for (guint i = 0; i < self->picture->spots->len; i++) {
    const MalletteSpot *spot = spot_at (self, i);
    double gap = measure_gap (&spot->target, point);

    if (!spot->is_button && gap <= reach &&
        (!only_live || mallette_scene_is_live (&self->scene, spot->target.id))) {
      nearest = spot->target.id;
      reach = gap;
    }
  }

  return nearest;
}

int
mallette_stage_hit (MalletteStage *self, MallettePoint point)
{
  /* In mid-gesture a destination wins over whatever stands on it. */
  int id = self->scene.n_picked ? find_nearest (self, point, TRUE, 0) : 0;

  if (!id)
    id = find_nearest (self, point, FALSE, 0);

  return id ? id : find_nearest (self, point, TRUE, TOLERANCE);
}

static void
set_picks (MalletteStage *self, int depth, int id)
{
  if (id)
    self->picked[depth++] = id;
  self->scene.n_picked = depth;
  mallette_stage_update (self);
}

void
mallette_stage_unpick (MalletteStage *self)
{
  self->dragged = 0;
  set_picks (self, 0, 0);
}

/* Whether the gesture under way could come to @id, though not at the next click. */
static gboolean
lies_ahead (MalletteStage *self, int id)
{
  int depth = self->scene.n_picked;

  for (guint i = 0; depth > 0 && i < self->picture->gestures->len; i++) {
    const MalletteGesture *gesture = gesture_at (self, i);

    for (int j = depth + 1; follows_picks (self, gesture, depth) && j < count_targets (gesture);
         j++) {
      if (gesture->targets[j] == id)
        return TRUE;
    }
  }

  return FALSE;
}

static MalletteOutcome
refuse (MalletteStage *self, int id)
{
  MalletteScene *scene = &self->scene;
  MalletteOutcome outcome = { .changed = scene->n_picked > 0 };

  if (id && scene->n_moves > 0 && self->info.refusal)
    outcome.refusal = self->info.refusal (scene, scene->n_picked ? self->picked[0] : 0, id);
  /* A person who has only skipped part of the way keeps the piece in hand. */
  outcome.changed &= !lies_ahead (self, id);
  if (outcome.changed)
    mallette_stage_unpick (self);

  return outcome;
}

/* Whether some gesture goes on after @id, or the person is to be left to think so. */
static gboolean
can_pick (MalletteStage *self, int depth, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (self, id);

  return find_sequel (self, depth, id, FALSE) ||
         (depth == 0 && spot && spot->target.always_movable && self->scene.n_moves > 0);
}

/* Takes @id as the target that follows the first @depth picks, if some gesture has it there. */
static gboolean
try_pick (MalletteStage *self, int depth, int id, MalletteOutcome *outcome)
{
  outcome->gesture = find_sequel (self, depth, id, TRUE);
  outcome->changed = !outcome->gesture && can_pick (self, depth, id);
  if (outcome->changed)
    set_picks (self, depth, id);

  return outcome->gesture || outcome->changed;
}

MalletteOutcome
mallette_stage_click (MalletteStage *self, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (self, id);
  int depth = self->scene.n_picked;
  MalletteOutcome outcome = { 0 };

  if (spot && spot->target.mask) {
    guint64 mask = spot->target.mask, value = spot->target.value ? spot->target.value : mask;

    self->scene.marks = (self->scene.marks & ~mask) |
                        ((self->scene.marks & mask) == value ? 0 : value);
    set_picks (self, 0, 0);
    return (MalletteOutcome){ .changed = TRUE };
  }

  if (try_pick (self, depth, id, &outcome))
    return outcome;
  if (mallette_stage_is_picked (self, id))
    return refuse (self, 0);
  if (depth > 0 && try_pick (self, 0, id, &outcome))
    return outcome;

  return refuse (self, id);
}

gboolean
mallette_stage_begin_drag (MalletteStage *self, int id)
{
  int depth = self->scene.n_picked;

  if (depth == 0 || self->picked[depth - 1] != id) {
    if (!can_pick (self, 0, id))
      return FALSE;
    set_picks (self, 0, id);
  }
  self->dragged = id;

  return TRUE;
}

/* Leaves the dragged pieces under the pointer, so that they travel on from there. */
static void
release_pieces (MalletteStage *self, MallettePoint point)
{
  for (guint i = 0; i < self->picture->pieces->len; i++) {
    MallettePlaced *placed = &g_array_index (self->picture->pieces, MallettePlaced, i);

    if (placed->piece.target == self->dragged) {
      placed->piece.at = point;
      placed->piece.angle = 0;
      placed->dropped = TRUE;
      placed->moves = FALSE;
    }
  }
}

MalletteOutcome
mallette_stage_drop (MalletteStage *self, MallettePoint point)
{
  int id = mallette_stage_hit (self, point);
  MalletteOutcome outcome = { 0 };
  int dragged = self->dragged;

  release_pieces (self, point);
  self->dragged = 0;

  if (self->handling != MALLETTE_HANDLING_MOVES)
    return outcome;

  if (id != dragged) {
    if (try_pick (self, self->scene.n_picked, id, &outcome))
      return outcome;

    outcome = refuse (self, id);
    if (!outcome.changed)
      mallette_stage_update (self);
    outcome.changed = TRUE;
    return outcome;
  }

  /* Put back where it was: a click with a shaky hand. */
  try_pick (self, self->scene.n_picked - 1, id, &outcome);

  return outcome;
}

const MalletteGesture *
mallette_stage_find_gesture (MalletteStage *self, MalletteMove move)
{
  const MalletteGesture *best = NULL;
  int best_cost = G_MAXINT;

  for (guint i = 0; i < self->picture->gestures->len; i++) {
    const MalletteGesture *gesture = gesture_at (self, i);
    int cost = count_targets (gesture) +
               __builtin_popcountll ((self->scene.marks & gesture->mask) ^ gesture->marks);

    if (gesture->n_moves == 1 && gesture->moves[0] == move && cost < best_cost) {
      best = gesture;
      best_cost = cost;
    }
  }

  return best;
}

void
mallette_stage_show_hint (MalletteStage *self, MalletteMove move)
{
  const MalletteGesture *gesture = mallette_stage_find_gesture (self, move);

  if (!gesture)
    return;

  self->hint = *gesture;
  self->scene.marks = (self->scene.marks & ~gesture->mask) | gesture->marks;
  mallette_stage_unpick (self);
}
