/* A target's glow lies under the pieces that stand on it, so a hint also gets a pointer above them
 * all: at what to click on next, with an arrow to where it then goes. */

#include "kit/mallette-art.h"
#include "mallette-stage.h"

#define N_SAMPLES 9
#define LEAST_POINTER 34
#define MOST_POINTER 44

static const MalletteSpot *
find_click (MalletteStage *self, int index)
{
  int id = index < MALLETTE_MAX_GESTURE_TARGETS ? self->hint.targets[index] : 0;
  const MalletteSpot *spot = id ? mallette_stage_find_spot (self, id) : NULL;

  return spot && !spot->is_button ? spot : NULL;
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

void
mallette_stage_paint_hint (MalletteStage *self)
{
  int n_picked = self->scene.n_picked;
  const MalletteSpot *next = find_click (self, n_picked), *after = find_click (self, n_picked + 1);

  if (!next || memcmp (self->hint.targets, self->picked, n_picked * sizeof (int)) != 0)
    return;

  if (after)
    paint_route (self->scene.cr, &next->target, &after->target);
  paint_pointer (self, &next->target,
                 after &&
                   after->target.rect.y + after->target.rect.height / 2 < next->target.rect.y);
}
