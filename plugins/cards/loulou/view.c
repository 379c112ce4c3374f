#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "loulou.h"

#define TARGET_CARD(seat) (MALLETTE_CARDS_FIRST_SEAT + (seat))
#define TARGET_PAD(seat, other) (MALLETTE_CARDS_OWN + 8 * (seat) + (other))
#define KEY_HEAP 10
#define KEY_CARD 20
#define KEY_TAKEN 30
#define PLATE_HEIGHT 26
#define MOST_TAKEN 14

/* A seat's share of the table. */
typedef struct
{
  MalletteRect mat, plate, pads;
  MallettePoint heap, card, taken;
  double size;
} Place;

static guint
get_people (MalletteScene *scene)
{
  guint people = 0;

  for (int seat = 0; seat < scene->n_seats; seat++)
    people |= (guint) scene->seats[seat].is_person << seat;

  return scene->still ? 0 : people;
}

/* Several people cannot share the cards as targets, so each has a row of pads. */
static gboolean
has_pads (MalletteScene *scene)
{
  return mallette_cards_count (get_people (scene)) > 1;
}

/* Clockwise from the viewer: two rows on the wide canvas, two columns on the tall one. */
static MalletteRect
get_cell (MalletteScene *scene, int seat)
{
  MalletteRect all = mallette_rect_inset (MALLETTE_RECT (0, 0, scene->width, scene->height),
                                          scene->tall ? 5 : 14);
  int n = scene->n_seats, place = (seat - scene->viewer + n) % n, half = (n + 1) / 2;

  if (!scene->tall && n == 2)
    return mallette_rect_cell (mallette_rect_around (mallette_rect_centre (all), all.width, 330), 2,
                               1, place, 0);
  if (!scene->tall || n == 2) {
    gboolean far = place >= 1 && place <= half;
    int count = far ? half : n - half, column = far ? place - 1 : (n - place) % n;

    return mallette_rect_cell (
      mallette_rect_around (mallette_rect_centre (all), all.width * count / half, all.height),
      count, 2, column, !far);
  }
  if (n % 2 && place == 0)
    return mallette_rect_cell (all, 1, half, 0, half - 1);

  return place < half ? mallette_rect_cell (all, 2, half, 0, half - 1 - place)
                      : mallette_rect_cell (all, 2, half, 1, place - half);
}

static Place
get_place (MalletteScene *scene, int seat)
{
  MalletteRect mat = mallette_rect_inset (get_cell (scene, seat), scene->tall ? 2 : 5);
  double pads = has_pads (scene) ? (scene->tall ? 36 : 44) : 0,
         height = mat.height - PLATE_HEIGHT - pads - 6;
  Place place = { mat, .size = MIN ((height - 12) / MALLETTE_CARD_ASPECT, 0.44 * mat.width) };
  double side = MIN (0.355 * mat.width, 1.1 * place.size);

  place.plate = mallette_rect_around (
    MALLETTE_POINT (mat.x + mat.width / 2, mat.y + 5 + PLATE_HEIGHT / 2.0),
    MIN (mat.width - 12, 220), PLATE_HEIGHT);
  place.card = MALLETTE_POINT (mat.x + mat.width / 2, mat.y + PLATE_HEIGHT + 5 + height / 2);
  place.heap = MALLETTE_POINT (place.card.x - side, place.card.y);
  place.taken = MALLETTE_POINT (place.card.x + side, place.card.y);
  place.pads = MALLETTE_RECT (mat.x + 3, mat.y + mat.height - pads - 1, mat.width - 6, pads - 2);

  return place;
}

static void
draw_board (MalletteScene *scene)
{
  mallette_draw_felt (scene->cr, MALLETTE_RECT (0, 0, scene->width, scene->height), 18, 0x1f5f73);
  mallette_draw_recess (scene->cr, MALLETTE_RECT (0, 0, scene->width, scene->height), 18, 14);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    Place place = get_place (scene, seat);
    guint32 colour = mallette_blend (mallette_colour_get_rgb (scene->seats[seat].colour), 0x2a2a30,
                                     0.42);

    mallette_draw_shadow (scene->cr, place.mat, 14, 2);
    mallette_draw_felt (scene->cr, place.mat, 14, colour);
    mallette_rounded (scene->cr, mallette_rect_inset (place.mat, 2.5), 12);
    mallette_stroke (scene->cr, MALLETTE_CREAM, 0.45, 1);
    mallette_draw_card_place (scene->cr, place.card, place.size);
    mallette_draw_card_place (scene->cr, place.taken, 0.44 * place.size);
  }
}

static void
draw_hand_print (cairo_t *cr, MallettePoint at, double size, guint32 colour)
{
  static const MalletteShape hand[] = {
    { "M-20 44Q-34 30 -46 2Q-42 -9 -33 -1L-24 13L-29 -34Q-24 -45 -17 -35L-11 -9L-9 -45Q-2 -54 4 "
      "-45L5 -9L13 -39Q21 -46 25 -36L19 -4L30 -22Q39 -26 39 -16L28 18Q26 36 16 44Z",
      MALLETTE_TINT, 0xffffff, 4 },
    { NULL },
  };

  mallette_draw_picture (cr, hand, at, size, colour);
}

static void
draw_cards (MalletteScene *scene, int seat)
{
  const Loulou *self = scene->state;
  Place place = get_place (scene, seat);
  gboolean turned = self->n_turned == scene->n_seats;
  int to_turn = turned ? 0 : (scene->n_seats - self->n_turned) % scene->n_seats;
  int card = turned ? self->cards[seat] : MALLETTE_CARD_BACK, fresh = 0;
  double small = 0.44 * place.size;

  for (int other = 0; other < scene->n_seats; other++)
    fresh += self->takers[other] == seat + 1;
  mallette_scene_heap (scene, KEY_HEAP + seat, (self->table.n_stock - to_turn) / scene->n_seats,
                       place.heap, 0.5 * place.size, 0);
  for (int i = 0; i < MIN (self->table.scores[seat] - fresh, MOST_TAKEN); i++)
    mallette_scene_card (scene, KEY_TAKEN + seat, i,
                         mallette_cards_get_buried_look (MALLETTE_CARD_BACK, i), place.taken, small,
                         0.2 * mallette_jitter (seat, i));
  for (int other = 0; other < scene->n_seats; other++) {
    if (self->takers[other] == seat + 1)
      mallette_scene_card (scene, KEY_TAKEN + seat, MOST_TAKEN + other, self->cards[other],
                           place.taken, small, 0.1);
  }

  if (self->n_turned > 0 && !self->takers[seat])
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_card, card, KEY_CARD + seat, place.card, place.size,
                               .dim = turned && !(self->live >> seat & 1) ? 0.4 : 0,
                               .motion = MALLETTE_MOTION_FLIP });
  /* Translators: a player, then a card. */
  mallette_scene_target (scene, TARGET_CARD (seat), mallette_card_rect (place.card, place.size),
                         MALLETTE_GLOW_NONE, _ ("%s : %s."), scene->seats[seat].name,
                         self->takers[seat] ? "—" : mallette_card_get_name (card));
  mallette_scene_plate (scene, seat, place.plate, NULL);

  if (self->barred >> seat & 1) {
    MallettePoint at = place.heap;

    mallette_circle (scene->cr, at, 0.62 * small);
    mallette_fill_lit (scene->cr, MALLETTE_CRIMSON);
    mallette_stroke (scene->cr, 0xffffff, 1, 2);
    mallette_rounded (scene->cr, mallette_rect_around (at, 0.85 * small, 0.22 * small), 2);
    mallette_fill (scene->cr, 0xffffff, 1);
  }
}

static void
offer_slaps (MalletteScene *scene, int seat)
{
  Place own = get_place (scene, seat);
  int index = 0;

  for (int other = 0; other < scene->n_seats; other++) {
    Place place = get_place (scene, other);
    int target = has_pads (scene) ? TARGET_PAD (seat, other) : TARGET_CARD (other);
    MalletteRect pad = mallette_rect_inset (
      mallette_rect_cell (own.pads, scene->n_seats - 1, 1, index, 0), 1);
    guint32 colour = mallette_colour_get_rgb (scene->seats[other].colour);
    const char *key;

    if (other == seat)
      continue;

    key = mallette_scene_bind_key (scene, target, seat, index++);
    mallette_scene_offer (scene, LOULOU_MOVE (LOULOU_SLAP, seat, other), target);
    if (!has_pads (scene)) {
      mallette_scene_caption (
        scene, MALLETTE_POINT (place.card.x, place.card.y + 0.68 * place.size), 14, "%s", key);
      continue;
    }

    mallette_rounded (scene->cr, pad, 7);
    mallette_fill_lit (scene->cr, colour);
    mallette_stroke (scene->cr, 0xffffff, 0.6, 1);
    mallette_draw_mark (scene->cr, scene->seats[other].colour, mallette_rect_at (pad, 0.5, 0.27),
                        0.36 * pad.height, mallette_contrast (colour));
    mallette_draw_text (scene->cr, mallette_rect_at (pad, 0.5, 0.72),
                        MALLETTE_STYLE (0.4 * pad.height, mallette_contrast (colour), .bold = TRUE),
                        "%s", key);
    /* Translators: a player, then a player. */
    mallette_scene_target (scene, target, pad, MALLETTE_GLOW_NONE, _ ("%s tape chez %s"),
                           scene->seats[seat].name, scene->seats[other].name);
  }
}

static void
draw_slap (MalletteScene *scene, int seat, int other)
{
  Place place = get_place (scene, other);

  draw_hand_print (scene->cr, place.card,
                   place.size * (1.2 - 0.4 * mallette_scene_phase (scene, 0, 0.25)),
                   mallette_colour_get_rgb (scene->seats[seat].colour));
  mallette_scene_sound (scene, MALLETTE_SOUND_KNOCK);
  mallette_scene_pace (scene, 450);
  mallette_scene_rest (scene, 450);
}

static void
draw (MalletteScene *scene)
{
  const Loulou *self = scene->state;
  MalletteMove move = scene->step.actor == MALLETTE_OPEN ? scene->step.move : 0;

  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_cards (scene, seat);
  MALLETTE_FOR_EACH_BIT (seat, get_people (scene))
    offer_slaps (scene, seat);
  mallette_scene_prompt (
    scene, "%s", _ ("Tapez la carte d’un adversaire si elle a la même valeur que la vôtre."));

  if (self->n_turned > 0 && self->n_turned < scene->n_seats) {
    mallette_scene_caption (scene, MALLETTE_POINT (scene->width / 2, scene->height / 2), 24, "%s",
                            _ ("Loulou, fais attention !"));
    mallette_scene_rest (scene, 700);
    if (self->n_turned > 1)
      mallette_scene_skip (scene);
  } else if (scene->step.actor == MALLETTE_CHANCE) {
    mallette_scene_pace (scene, 140);
    mallette_scene_rest (scene, self->table.actor == MALLETTE_OPEN ? 0 : 900);
  }

  /* The hand lifts again, so as to hide nothing from the next race. */
  if (LOULOU_KIND (move) == LOULOU_SLAP || LOULOU_KIND (move) == LOULOU_TIE) {
    if (scene->n_moves == 0)
      draw_slap (scene, LOULOU_SEAT (move), LOULOU_OTHER (move));
    if (scene->n_moves == 0 && LOULOU_KIND (move) == LOULOU_TIE)
      draw_slap (scene, LOULOU_OTHER (move), LOULOU_SEAT (move));
  }
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  return scene->rules->refusal (
    scene->state,
    LOULOU_MOVE (LOULOU_SLAP,
                 to >= MALLETTE_CARDS_OWN ? (to - MALLETTE_CARDS_OWN) / 8 : scene->viewer, 0));
}

MALLETTE_DEFINE_VIEW (MalletteLoulouView,
                      loulou_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
