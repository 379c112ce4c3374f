#include "table.h"

#define TUMBLE_MS 640
#define REST_MS 450
#define PAYING_MS 1700
#define BRASS 0xc79a3d
#define KEY_POT 10

static MalletteRect
get_place (MalletteScene *scene, int seat)
{
  int n = scene->n_seats, across = scene->tall && n > 3 ? (n + 1) / 2 : n,
      down = n > across ? 2 : 1;
  int in_row = seat < across ? across : n - across;
  double width = MIN ((scene->width - (scene->tall ? 6 : 18)) / across, 200),
         height = scene->tall ? 172.0 / down : 138;

  return MALLETTE_RECT (scene->width / 2 + (seat % across - in_row / 2.0) * width + 3,
                        (scene->tall ? 4 : 8) + (seat >= across) * height, width - 6, height - 5);
}

static double
measure_plate (MalletteRect place)
{
  return place.height > 100 ? 40 : 25;
}

MalletteRect
mallette_stakes_get_mat (MalletteScene *scene, int seat)
{
  MalletteRect place = get_place (scene, seat);
  double plate = measure_plate (place);

  return mallette_rect_inset (
    MALLETTE_RECT (place.x, place.y + plate, place.width, place.height - plate), 3);
}

/* The pile lies beside the slip on a wide or low mat, and above it on the others. */
static MalletteRect
split_mat (MalletteScene *scene, int seat, gboolean slip)
{
  MalletteRect mat = mallette_stakes_get_mat (scene, seat);
  double width = (mat.width > 150 ? 0.36 : 0.27) * mat.width, height = MIN (0.52 * mat.height, 54);

  if (mat.width > 1.7 * mat.height && slip)
    return MALLETTE_RECT (mat.x + width, mat.y + (mat.height - MIN (mat.height, 58)) / 2,
                          mat.width - width, MIN (mat.height, 58));
  if (mat.width > 1.7 * mat.height)
    return MALLETTE_RECT (mat.x, mat.y, width, mat.height);

  return slip ? MALLETTE_RECT (mat.x, mat.y + mat.height - height, mat.width, height)
              : MALLETTE_RECT (mat.x, mat.y, mat.width, mat.height - height);
}

MalletteRect
mallette_stakes_get_pile (MalletteScene *scene, int seat)
{
  return split_mat (scene, seat, FALSE);
}

MalletteRect
mallette_stakes_get_slip (MalletteScene *scene, int seat)
{
  return split_mat (scene, seat, TRUE);
}

void
mallette_stakes_print_seats (MalletteScene *scene)
{
  for (int seat = 0; seat < scene->n_seats; seat++) {
    mallette_rounded (scene->cr, get_place (scene, seat), 13);
    mallette_set_colour (scene->cr, 0, 0.2);
    cairo_fill_preserve (scene->cr);
    mallette_stroke (scene->cr,
                     mallette_shade (mallette_colour_get_rgb (scene->seats[seat].colour), 0.3),
                     0.55, 1.5);
  }
}

void
mallette_stakes_print_slate (MalletteScene *scene, MalletteRect rect)
{
  mallette_draw_slate (scene->cr, rect, scene->tall ? 4 : 7);
}

void
mallette_stakes_print_dish (cairo_t *cr, MalletteRect rect)
{
  MallettePoint at = mallette_rect_centre (rect);
  double across = rect.width / 2, down = MIN (rect.height / 2, 0.8 * across);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (at.x, at.y + 6), 1.06 * across, 1.06 * down);
  mallette_ellipse (cr, at, across, down);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0.2, 0), 0xf6dc8f,
                         mallette_rect_at (rect, 0.8, 1), 0x8d6420);
  cairo_fill (cr);
  for (int i = 0; i < 44; i++)
    mallette_circle (cr,
                     MALLETTE_POINT (at.x + 0.91 * across * cos (i * G_PI / 22),
                                     at.y + 0.89 * down * sin (i * G_PI / 22)),
                     across / 48);
  mallette_fill (cr, 0x6b4a14, 0.55);
  mallette_ellipse (cr, at, 0.82 * across, 0.78 * down);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0.4, 0.1), 0x2a0f13,
                         mallette_rect_at (rect, 0.6, 0.9), 0x86303a);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, BRASS, 1, 1.5);
}

void
mallette_stakes_draw_star (cairo_t *cr,
                           MallettePoint at,
                           double size,
                           guint32 colour,
                           double opacity)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 10; i++) {
    double radius = size * (i % 2 ? 0.22 : 0.5);

    cairo_line_to (cr, at.x + radius * sin (i * G_PI / 5), at.y - radius * cos (i * G_PI / 5));
  }
  mallette_fill (cr, colour, opacity);
}

void
mallette_stakes_print_stars (cairo_t *cr, MalletteRect rect, int count)
{
  /* Steps by the plastic number's powers spread points evenly without a pattern. */
  for (int i = 0; i < count; i++)
    mallette_stakes_draw_star (
      cr, mallette_rect_at (rect, fmod (0.3 + 0.7549 * i, 1), fmod (0.2 + 0.5698 * i, 1)),
      9 + 5 * mallette_jitter (i, 1), MALLETTE_GOLD, 0.55 + 0.3 * mallette_jitter (i, 2));
}

void
mallette_stakes_draw_face (cairo_t *cr, int face, MallettePoint at, double size, guint32 colour)
{
  mallette_rounded (cr, mallette_rect_around (at, size, size), 0.2 * size);
  mallette_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_INK, 0.55, 0.8);
  mallette_draw_pips (cr, face, at, 0.92 * size, mallette_contrast (colour));
}

MalletteStakesTable
mallette_stakes_table_begin (MalletteScene *scene, int ms)
{
  const MalletteDice *dice = scene->state;
  MalletteStakesTable self = { scene, scene->cr,
                               .thrown = scene->step.actor == MALLETTE_CHANCE &&
                                         dice->n_fallen == 0 && !scene->settled };
  int tumble = self.thrown ? TUMBLE_MS : 0;

  self.landing = (double) tumble / (tumble + ms);
  self.t = scene->settled ? 1 : mallette_scene_phase (scene, self.landing, 1);
  self.shown = self.thrown && self.t <= 0 ? scene->before : scene->state;
  memcpy (self.counts, dice->scores, sizeof self.counts);

  if (dice->n_fallen > 0)
    mallette_scene_skip (scene);
  mallette_scene_pace (scene, tumble + ms);
  if (scene->step.actor < 0 || !scene->seats[scene->step.actor].is_person)
    mallette_scene_rest (scene, REST_MS);
  if (memcmp (dice->scores, ((const MalletteDice *) scene->before)->scores, sizeof dice->scores) !=
        0 &&
      !self.thrown)
    mallette_scene_sound (scene, MALLETTE_SOUND_COUNTERS);

  return self;
}

void
mallette_stakes_draw_plates (MalletteStakesTable *self)
{
  MalletteScene *scene = self->scene;
  gboolean over = scene->over;
  int active = scene->active;

  /* The light stays on the seat that acted until its step has been seen through. */
  if (self->t < 1 && scene->step.actor >= MALLETTE_CHANCE) {
    scene->active = mallette_dice_active_seat (scene->before);
    scene->over = FALSE;
  } else if (!over) {
    scene->active = mallette_dice_active_seat (scene->state);
  }

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteRect place = get_place (scene, seat),
                 plate = { place.x, place.y, place.width, measure_plate (place) };
    MalletteDice shown = *(const MalletteDice *) scene->before;
    g_autoptr (GString) number = g_string_new (NULL);
    g_autofree char *standing = NULL;

    if (self->shown == scene->state)
      shown.scores[seat] = self->counts[seat];
    mallette_dice_write_number (number, shown.scores[seat]);
    standing = scene->rules->standing (&shown, seat);
    mallette_scene_plate (scene, seat, plate, plate.height > 30 ? standing : number->str);
    mallette_scene_target (scene, MALLETTE_STAKES_TARGET_SEAT (seat), plate, MALLETTE_GLOW_NONE,
                           "%s, %s", scene->seats[seat].name, standing);
  }

  scene->active = active;
  scene->over = over;
}

void
mallette_stakes_draw_heap (MalletteStakesTable *self,
                           int key,
                           MalletteRect rect,
                           int count,
                           MalletteColour colour)
{
  double size = MIN (MIN (rect.width / (count > 10 ? 3.15 : 1.3), rect.height / 2.3), 40);
  MalletteCounters counters = {
    key, mallette_rect_centre (rect), size, count, colour, self->landing
  };

  counters.at.y += count > 10 ? 0 : 0.05 * count * size - 0.35 * size;
  mallette_scene_counters (self->scene, &counters);
}

void
mallette_stakes_draw_piles (MalletteStakesTable *self,
                            MalletteRect (*get_rect) (MalletteScene *, int))
{
  for (int seat = 0; seat < self->scene->n_seats; seat++) {
    int count = self->counts[seat] - self->staked[seat];

    mallette_stakes_draw_heap (self, seat, get_rect (self->scene, seat), ABS (count),
                               count < 0 ? MALLETTE_RED : MALLETTE_YELLOW);
  }
}

void
mallette_stakes_draw_points (MalletteStakesTable *self, int n_rounds)
{
  const MalletteDice *before = self->scene->before;

  for (int seat = 0; seat < self->scene->n_seats; seat++) {
    MalletteRect mat = mallette_stakes_get_mat (self->scene, seat);
    double size = MIN (MIN (mat.width / n_rounds, 0.85 * mat.height), 56);
    MallettePoint at = mallette_rect_centre (mat);

    at.x -= size * (n_rounds - 1) / 2;
    for (int i = 0; i < n_rounds; i++, at.x += size) {
      double grown = i < before->scores[seat] ? 1 : mallette_scene_phase (self->scene, 0.7, 1);

      mallette_stakes_draw_star (self->cr, at, size, 0, 0.3);
      if (i < self->counts[seat])
        mallette_stakes_draw_star (self->cr, at, size * grown, MALLETTE_GOLD, 1);
    }
  }
}

void
mallette_stakes_draw_slip (MalletteStakesTable *self,
                           int seat,
                           const guint8 *faces,
                           int n_faces,
                           gboolean best,
                           const char *text)
{
  MalletteRect slip = mallette_stakes_get_slip (self->scene, seat);
  double size = MIN ((slip.width - 4) / MAX (n_faces, 1) - 1, 0.46 * slip.height);
  MallettePoint at = mallette_rect_at (slip, 0.5, 0.32);

  mallette_draw_shadow (self->cr, slip, 6, 2);
  mallette_rounded (self->cr, slip, 6);
  mallette_fill (self->cr, best ? 0xffdb70 : MALLETTE_CREAM, 1);
  for (int i = 0; i < n_faces; i++)
    mallette_stakes_draw_face (self->cr, faces[i],
                               MALLETTE_POINT (at.x + (i - (n_faces - 1) / 2.0) * (size + 1), at.y),
                               size, 0xffffff);
  mallette_draw_text (self->cr, mallette_rect_at (slip, 0.5, n_faces ? 0.78 : 0.5),
                      MALLETTE_STYLE (n_faces                        ? 13.5
                                      : g_utf8_strlen (text, -1) > 3 ? 15
                                                                     : 26,
                                      MALLETTE_PENCIL, .bold = TRUE, .width = slip.width - 4),
                      "%s", text);
}

gboolean
mallette_stakes_draw_pot (MalletteStakesTable *self,
                          MalletteRect dish,
                          const MalletteStakesPot *state,
                          const MalletteStakesPot *before)
{
  gboolean paying = state->n_deals > before->n_deals && !self->scene->settled;
  int counters = paying ? 0 : state->counters,
      number = self->shown == self->scene->state ? counters : before->counters;

  if (paying) {
    MALLETTE_FOR_EACH_BIT (seat, state->players)
      self->counts[seat] += state->stake;
    mallette_scene_linger (self->scene, PAYING_MS);
  }

  mallette_stakes_draw_heap (self, KEY_POT, mallette_rect_inset (dish, 0.16 * dish.height),
                             counters, MALLETTE_YELLOW);
  /* Translators: %d is the number of counters at stake. */
  mallette_scene_caption (self->scene, mallette_rect_at (dish, 0.5, 0.88), 13, _ ("Pot : %d"),
                          number);

  return paying;
}

void
mallette_stakes_chalk (MalletteStakesTable *self,
                       MalletteRect slate,
                       const char *first,
                       const char *second)
{
  gboolean two = second && *second;
  double size = MIN (0.33 * slate.height, 28), width = slate.width - 24;

  if (self->shown != self->scene->state || !*first)
    return;

  mallette_draw_text (
    self->cr, mallette_rect_at (slate, 0.5, two ? 0.34 : 0.5),
    MALLETTE_STYLE (two ? size : 1.15 * size, MALLETTE_CHALK, .bold = TRUE, .width = width), "%s",
    first);
  if (two)
    mallette_draw_text (
      self->cr, mallette_rect_at (slate, 0.5, 0.69),
      MALLETTE_STYLE (MAX (13, 0.72 * size), 0xffdf70, .bold = TRUE, .width = width), "%s", second);
  mallette_scene_target (self->scene, MALLETTE_STAKES_TARGET_SLATE, slate, MALLETTE_GLOW_NONE,
                         "%s %s", first, two ? second : "");
}

void
mallette_stakes_offer_stakes (MalletteStakesTable *self, MalletteRect rect, int verb)
{
  double size = MIN (MIN (rect.height - 4, rect.width / 3.4), 92);

  for (int stake = 1; stake <= MALLETTE_STAKES_MAX_STAKE; stake++) {
    MallettePoint at = mallette_rect_centre (rect);

    at.x += (stake - 2) * 1.16 * size;
    mallette_draw_round_shadow (self->cr, MALLETTE_POINT (at.x, at.y + 3), 0.54 * size,
                                0.54 * size);
    mallette_circle (self->cr, at, 0.48 * size);
    mallette_fill_lit (self->cr, 0x33261f);
    mallette_stroke (self->cr, BRASS, 1, 2);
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
  return (0.97 * tray.width - 1.55 * measure_cup (tray)) / n_dice;
}

MallettePoint
mallette_stakes_get_row_place (MalletteRect tray, int index, int n_dice)
{
  return MALLETTE_POINT (tray.x + 1.5 * measure_cup (tray) +
                           (index + 0.5) * measure_stride (tray, n_dice),
                         tray.y + 0.58 * tray.height);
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
mallette_stakes_draw_row (MalletteStakesTable *self,
                          MalletteRect tray,
                          const MalletteStakesRow *row,
                          int n_dice)
{
  MalletteScene *scene = self->scene;
  MallettePoint cup = { tray.x + 0.88 * measure_cup (tray), tray.y + tray.height / 2 };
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
    MalletteTarget target = { MALLETTE_STAKES_TARGET_DIE (i), .glow = MALLETTE_GLOW_NONE,
                              .mask = picking ? 1u << i : 0 };

    die.at.y -= lifted ? 0.26 * tray.height : 0;
    target.rect = mallette_rect_around (die.at, 1.2 * size, 1.2 * size);
    mallette_scene_die (scene, &die, self->thrown && i >= row->n_kept ? &cup : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_add_target (scene, &target, lifted ? _ ("Dé à relancer : %d") : _ ("Dé : %d"),
                               row->faces[i]);
  }

  mallette_scene_cup (scene, cup, measure_cup (tray), self->thrown);
}
