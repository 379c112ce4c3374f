#include "scene.h"

#define TUMBLE_MS 640
#define REST_MS 450
#define PAYING_MS 1700

#define KEY_POT 10

void
mallette_stakes_print_slate (MalletteScene *scene, MalletteRect rect)
{
  mallette_draw_slate (scene->cr, rect, scene->tall ? 4 : 6);
}

MalletteDiceTable
mallette_stakes_table_begin (MalletteScene *scene, int ms)
{
  const MalletteDice *dice = scene->state;
  MalletteDiceTable self = mallette_dice_table_begin (scene);

  self.thrown &= !scene->settled;
  mallette_stakes_place_seats (&self, mallette_stakes_get_bench_place);
  mallette_dice_table_time (&self, TUMBLE_MS, ms);
  if (scene->step.actor < 0 || !scene->seats[scene->step.actor].is_person)
    mallette_scene_rest (scene, REST_MS);
  if (memcmp (dice->scores, ((const MalletteDice *) scene->before)->scores, sizeof dice->scores) !=
        0 &&
      !self.thrown)
    mallette_scene_sound (scene, MALLETTE_SOUND_COUNTERS);

  return self;
}

void
mallette_stakes_linger (MalletteScene *scene, int ms)
{
  if (!scene->settled && ((const MalletteDice *) scene->state)->n_fallen == 0)
    mallette_scene_linger (scene, ms);
}

gboolean
mallette_stakes_draw_pot (MalletteDiceTable *self,
                          MalletteRect dish,
                          const MalletteStakesPot *state,
                          const MalletteStakesPot *before)
{
  gboolean paying = state->n_deals > before->n_deals && !self->scene->settled;
  int counters = paying ? 0 : state->counters,
      number = self->shown == self->scene->state ? counters : before->counters;

  if (paying) {
    MALLETTE_FOR_EACH_BIT (seat, state->players)
      self->scores[seat] += state->stake;
    mallette_scene_linger (self->scene, PAYING_MS);
  }

  mallette_stakes_draw_heap (self, KEY_POT,
                             mallette_rect_around (mallette_rect_at (dish, 0.5, 0.45),
                                                   0.68 * dish.width, 0.56 * dish.height),
                             counters, MALLETTE_YELLOW);
  /* Translators: %d is the number of counters at stake. */
  mallette_scene_caption (self->scene, mallette_rect_at (dish, 0.5, 0.9), 13, _ ("Pot : %d"),
                          number);

  return paying;
}

void
mallette_stakes_chalk (MalletteDiceTable *self,
                       MalletteRect slate,
                       const char *first,
                       const char *second)
{
  gboolean two = second && *second;
  double size = CLAMP (0.34 * slate.height, 17, 30);
  MalletteRect bed = { slate.x + 12, slate.y + 0.14 * slate.height, slate.width - 24,
                       0.74 * slate.height };
  g_autoptr (GString) text = g_string_new (first);

  if (self->shown != self->state || !*first)
    return;

  if (two)
    g_string_append_printf (text, "\n%s", second);
  /* A deep slate gives a line to each half of the second. */
  if (slate.height > 100)
    g_string_replace (text, " · ", "\n", 1);
  mallette_dice_table_chalk (self, bed, text->str, FALSE, size, MAX (14, 0.72 * size));
  mallette_scene_target (self->scene, MALLETTE_DICE_TARGET_SLATE, slate, MALLETTE_GLOW_NONE,
                         "%s %s", first, two ? second : "");
}

void
mallette_stakes_offer_stakes (MalletteDiceTable *self, MalletteRect rect, int verb)
{
  double size = MIN (MIN (rect.height - 4, rect.width / 3.4), 92);

  for (int stake = 1; stake <= MALLETTE_STAKES_MAX_STAKE; stake++) {
    MallettePoint at = mallette_rect_centre (rect);

    at.x += (stake - 2) * 1.16 * size;
    mallette_draw_round_shadow (self->cr, MALLETTE_POINT (at.x, at.y + 3), 0.54 * size,
                                0.54 * size);
    mallette_circle (self->cr, at, 0.48 * size);
    mallette_fill_lit (self->cr, 0x33261f);
    mallette_stroke (self->cr, MALLETTE_STAKES_BRASS, 1, 2);
    for (int i = 0; i < stake; i++)
      mallette_scene_piece (self->scene,
                            &(MallettePiece){ mallette_paint_counter, MALLETTE_YELLOW,
                                              .at = { at.x, at.y - (0.06 + 0.075 * i) * size },
                                              .size = 0.52 * size });
    mallette_draw_text (self->cr, MALLETTE_POINT (at.x, at.y + 0.3 * size),
                        MALLETTE_STYLE (MAX (12, 0.25 * size), MALLETTE_CHALK, .bold = TRUE), "%d",
                        stake);
    mallette_scene_target (
      self->scene, MALLETTE_STAKES_TARGET_STAKE (stake),
      mallette_rect_around (at, 1.06 * size, 1.06 * size), MALLETTE_GLOW_RING,
      g_dngettext (GETTEXT_PACKAGE, "Miser %d jeton", "Miser %d jetons", stake), stake);
    mallette_scene_offer (self->scene, MALLETTE_STAKES_MOVE (verb, stake),
                          MALLETTE_STAKES_TARGET_STAKE (stake));
  }
}

static double
measure_cup (MalletteRect tray)
{
  return MIN (0.5 * tray.height, 0.175 * tray.width);
}

static double
measure_stride (MalletteRect tray, int n_dice)
{
  return (0.96 * tray.width - 1.57 * measure_cup (tray)) / n_dice;
}

MallettePoint
mallette_stakes_get_row_place (MalletteRect tray, int index, int n_dice)
{
  return MALLETTE_POINT (tray.x + 1.57 * measure_cup (tray) +
                           (index + 0.5) * measure_stride (tray, n_dice),
                         tray.y + 0.54 * tray.height);
}

static gboolean
offer_pick_ups (MalletteScene *scene, const MalletteStakesRow *row)
{
  guint all = (1u << row->n_faces) - 1;
  int n_marked = __builtin_popcount (scene->marks & all);
  gboolean any = FALSE;

  for (guint which = 1; which <= all; which++) {
    MalletteGesture gesture = {
      { MALLETTE_TARGET_CUP },
      { MALLETTE_STAKES_MOVE (MALLETTE_STAKES_PICK_UP, mallette_stakes_row_get_hand (row, which)) },
      .mask = all,
      .marks = which
    };

    any |= mallette_scene_allows (scene, gesture.moves[0]);
    mallette_scene_offer_gesture (scene, &gesture);
    if (which != (scene->marks & all))
      continue;

    gesture.targets[0] = MALLETTE_STAKES_TARGET_AGAIN;
    mallette_scene_add_button (
      scene, MALLETTE_STAKES_TARGET_AGAIN,
      g_dngettext (GETTEXT_PACKAGE, "Relancer %d dé", "Relancer %d dés", n_marked), n_marked);
    mallette_scene_offer_gesture (scene, &gesture);
  }

  return any;
}

void
mallette_stakes_draw_row (MalletteDiceTable *self,
                          MalletteRect tray,
                          const MalletteStakesRow *row,
                          int n_dice)
{
  MalletteScene *scene = self->scene;
  MallettePoint cup = { tray.x + 0.95 * measure_cup (tray), tray.y + tray.height / 2 };
  gboolean picking = offer_pick_ups (scene, row);
  double size = MIN (0.8 * measure_stride (tray, n_dice), 0.84 * measure_cup (tray));

  for (int i = 0; i < row->n_faces; i++) {
    gboolean lifted = picking && (scene->marks >> i & 1);
    MallettePiece die = { .look = row->faces[i],
                          .key = 1 + i,
                          .at = mallette_stakes_get_row_place (tray, i, n_dice),
                          .size = size,
                          .angle = lifted            ? -0.3
                                   : i < row->n_kept ? 0
                                                     : 0.14 * mallette_jitter (i, row->faces[i]),
                          .dim = lifted ? 0.25 : 0,
                          .end = self->landing };
    MalletteTarget target = { MALLETTE_DICE_TARGET_DIE (i), .glow = MALLETTE_GLOW_NONE,
                              .mask = picking ? 1u << i : 0 };

    die.at.y -= lifted ? 0.2 * tray.height : 0;
    target.rect = mallette_rect_around (die.at, 1.2 * size, 1.2 * size);
    mallette_scene_die (scene, &die, self->thrown && i >= row->n_kept ? &cup : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_add_target (scene, &target, lifted ? _ ("Dé à relancer : %d") : _ ("Dé : %d"),
                               row->faces[i]);
  }

  mallette_scene_cup (scene, cup, measure_cup (tray), self->thrown);
}
