/* A target's glow lies under the pieces that stand on it, so a hint also gets a pointer above them
 * all: at what to click on next, with an arrow to where it then goes. What a lesson only speaks
 * of gets a dashed frame and an eye, in another colour. */

#include "mallette-stage-hint.h"

#include "kit/mallette-art.h"
#include "kit/mallette-dice.h"

#define N_SAMPLES 9
#define LEAST_POINTER 34
#define MOST_POINTER 44
#define LOOK_COLOUR 0xf06be8
#define EYE_SIZE 26

/* The target @id, unless it is a button. */
static const MalletteSpot *
find_on_table (MalletteStage *self, int id)
{
  const MalletteSpot *spot = id ? mallette_stage_find_spot (self, id) : NULL;

  return spot && !spot->is_button ? spot : NULL;
}

static const MalletteSpot *
find_click (MalletteStage *self, int index)
{
  return index < MALLETTE_MAX_GESTURE_TARGETS ? find_on_table (self, self->hint.targets[index])
                                              : NULL;
}

/* Among clicks that do the same, the one to teach is on what the lesson speaks of, or else on the
 * cup, or at least on the table. */
static int
rate_click (MalletteStage *self, int id)
{
  if (!find_on_table (self, id))
    return 0;
  if (id == self->pointed)
    return 3;

  return id == MALLETTE_TARGET_CUP ? 2 : 1;
}

void
mallette_stage_teach (MalletteStage *self, MalletteMove move)
{
  const MalletteGesture *gesture = mallette_stage_find_gesture (self, move);

  if (!gesture)
    return;

  self->hint = *gesture;
  for (guint i = 0; i < self->picture->gestures->len; i++) {
    const MalletteGesture *other = &g_array_index (self->picture->gestures, MalletteGesture, i);

    if (other->n_moves == 1 && other->moves[0] == move && !other->targets[1] &&
        other->mask == gesture->mask && other->marks == gesture->marks &&
        rate_click (self, other->targets[0]) > rate_click (self, self->hint.targets[0]))
      self->hint = *other;
  }
  mallette_stage_unpick (self);
}

gboolean
mallette_stage_wants_switch (MalletteStage *self, const MalletteTarget *target)
{
  guint64 wanted = self->hint.marks & target->mask;

  if (!((self->scene.marks ^ self->hint.marks) & self->hint.mask & target->mask))
    return FALSE;

  return wanted ? wanted == (target->value ? target->value : target->mask)
                : mallette_stage_is_switched_on (self, target);
}

const MalletteSpot *
mallette_stage_find_next_click (MalletteStage *self)
{
  int n_picked = self->scene.n_picked;

  for (guint i = 0; i < self->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (self->picture->spots, MalletteSpot, i);

    if (mallette_stage_wants_switch (self, &spot->target))
      return spot;
  }

  if (n_picked == MALLETTE_MAX_GESTURE_TARGETS || !self->hint.targets[n_picked] ||
      memcmp (self->hint.targets, self->picked, n_picked * sizeof (int)) != 0)
    return NULL;

  return mallette_stage_find_spot (self, self->hint.targets[n_picked]);
}

/* Halfway across what later targets leave in sight: a card of a fan only shows its edge. */
static double
find_open_middle (MalletteStage *self, const MalletteTarget *target)
{
  double sum = 0;
  int count = 0;

  for (int i = 0; i < N_SAMPLES; i++) {
    MallettePoint at = mallette_rect_at (target->rect, (i + 0.5) / N_SAMPLES, 0.3);

    if (mallette_stage_hit (self, at) == target->id) {
      sum += at.x;
      count++;
    }
  }

  return count ? sum / count : mallette_rect_centre (target->rect).x;
}

static void
paint_route (cairo_t *cr, const MalletteTarget *from, const MalletteTarget *to)
{
  MallettePoint start = mallette_rect_centre (from->rect), end = mallette_rect_centre (to->rect);
  double width = CLAMP (0.16 * MIN (from->rect.width, from->rect.height), 4, 8);

  if (hypot (end.x - start.x, end.y - start.y) < 3 * width)
    return;

  mallette_draw_arrow (cr, MALLETTE_POINT (start.x + 1, start.y + 1.5),
                       MALLETTE_POINT (end.x + 1, end.y + 1.5), width, 0, 0.45);
  mallette_draw_arrow (cr, start, end, width, MALLETTE_ADVICE_COLOUR, 0.9);
}

/* It hangs over the target, or else stands under it. */
static void
paint_pointer (MalletteStage *self, const MalletteTarget *target, gboolean from_below)
{
  MalletteRect rect = target->rect;
  double size = CLAMP (0.8 * MIN (rect.width, rect.height), LEAST_POINTER, MOST_POINTER);
  double above = rect.y - 0.4 * size, below = rect.y + rect.height + 0.4 * size;

  from_below = above < size / 2 || (from_below && below < self->scene.height - size / 2);
  mallette_draw_art_turned (
    self->scene.cr, "kit/pointer",
    MALLETTE_POINT (find_open_middle (self, target),
                    from_below ? MIN (below, self->scene.height - size / 2) : above),
    size, from_below ? G_PI : 0, MALLETTE_ADVICE_COLOUR);
}

static gboolean
is_to_be_clicked (MalletteStage *self, const MalletteTarget *target)
{
  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && self->hint.targets[i]; i++) {
    if (self->hint.targets[i] == target->id)
      return TRUE;
  }

  return (target->mask & self->hint.mask) != 0;
}

static void
paint_look (MalletteStage *self, const MalletteTarget *target)
{
  cairo_t *cr = self->scene.cr;
  MallettePoint centre = mallette_rect_centre (target->rect);
  MalletteRect frame = mallette_rect_around (MALLETTE_POINT (0, 0), target->rect.width + 4,
                                             target->rect.height + 4);
  double margin = EYE_SIZE / 2.0;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, target->angle);
  mallette_rounded (cr, frame, 9);
  mallette_stroke (cr, mallette_shade (LOOK_COLOUR, -0.75), 0.8, 5);
  cairo_set_dash (cr, (const double[]){ 6, 7 }, 2, 0);
  mallette_rounded (cr, frame, 9);
  mallette_stroke (cr, LOOK_COLOUR, 1, 3);
  cairo_restore (cr);

  mallette_draw_art (
    cr, "kit/eye",
    MALLETTE_POINT (MIN (centre.x + frame.width / 2 + 3, self->scene.width - margin),
                    MAX (centre.y - frame.height / 2 - 3, margin)),
    EYE_SIZE, LOOK_COLOUR);
}

void
mallette_stage_paint_hint (MalletteStage *self)
{
  const MalletteSpot *look = find_on_table (self, self->pointed);
  const MalletteSpot *next = mallette_stage_find_next_click (self), *after;

  if (look && !is_to_be_clicked (self, &look->target))
    paint_look (self, &look->target);
  if (!next || next->is_button)
    return;

  after = next->target.mask ? NULL : find_click (self, self->scene.n_picked + 1);
  if (after)
    paint_route (self->scene.cr, &next->target, &after->target);
  paint_pointer (self, &next->target,
                 after &&
                   after->target.rect.y + after->target.rect.height / 2 < next->target.rect.y);
}
