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
#define CLOTH 0x33235c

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
                                          scene->tall ? 5 : 12);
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
         height = mat.height - PLATE_HEIGHT - pads - 12;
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
paint_bell (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "loulou/bell", MALLETTE_POINT (0, 0), 1, 0);
}

/* A white glove with a cuff of the seat's colour, which is its look. */
static void
paint_glove (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "loulou/glove", MALLETTE_POINT (0, 0), 1, mallette_colour_get_rgb (look));
  mallette_draw_mark (cr, look, MALLETTE_POINT (-0.02, 0.5), 0.13,
                      mallette_contrast (mallette_colour_get_rgb (look)));
}

static void
print_stars (MalletteScene *scene, MalletteRect field)
{
  mallette_scenery_draw_pattern (scene->cr, "loulou/sparkle", field, 34, 1);
}

/* A circus ring for each seat, whose rays lead the eye to its card. */
static void
draw_ring (MalletteScene *scene, int seat)
{
  Place place = get_place (scene, seat);
  guint32 colour = mallette_blend (mallette_colour_get_rgb (scene->seats[seat].colour), CLOTH,
                                   0.25);
  double radius = scene->tall ? 14 : 26;
  cairo_t *cr = scene->cr;

  mallette_draw_shadow (cr, place.mat, radius, 3);
  mallette_draw_felt (cr, place.mat, radius, colour);
  cairo_save (cr);
  mallette_rounded (cr, place.mat, radius);
  cairo_clip (cr);
  mallette_scenery_trace_rays (cr, place.card, place.mat.width + place.mat.height, 14, 0);
  mallette_fill (cr, 0xffffff, 0.13);
  cairo_restore (cr);

  mallette_rounded (cr, mallette_rect_inset (place.mat, 3), radius - 3);
  mallette_stroke (cr, mallette_shade (colour, -0.45), 1, 6);
  mallette_rounded (cr, mallette_rect_inset (place.mat, 3), radius - 3);
  mallette_cards_stitch (cr, 0xffe9a8, 3.4, 0, 13);
  mallette_draw_card_place (cr, place.card, place.size);
  mallette_draw_art (cr, "loulou/print", place.card, 0.75 * place.size, 0);
  mallette_draw_card_place (cr, place.taken, 0.44 * place.size);
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, CLOTH, print_stars);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_ring (scene, seat);
  /* Only four mats leave the middle free. */
  if (scene->n_seats == 4 && !scene->tall)
    mallette_scene_piece (
      scene,
      &(MallettePiece){ paint_bell, .at = { scene->width / 2, scene->height / 2 }, .size = 76 });
}

/* The key that slaps a card, as it looks on a keyboard. */
static void
draw_key (cairo_t *cr, MallettePoint at, const char *key)
{
  if (!*key)
    return;

  mallette_rounded (cr, mallette_rect_around (MALLETTE_POINT (at.x, at.y + 1.5), 27, 28), 6);
  mallette_fill (cr, 0x14100c, 1);
  mallette_rounded (cr, mallette_rect_around (at, 23, 22), 4);
  mallette_fill (cr, 0x4a4642, 1);
  mallette_draw_text (cr, at, MALLETTE_STYLE (15, 0xffffff, .bold = TRUE), "%s", key);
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
      draw_key (scene->cr, MALLETTE_POINT (place.card.x, place.card.y + 0.725 * place.size - 9),
                key);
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
draw_glove (MalletteScene *scene, int seat, MallettePoint at, double size)
{
  mallette_scene_piece (scene, &(MallettePiece){ paint_glove, scene->seats[seat].colour, .at = at,
                                                 .size = size, .angle = -0.25 });
}

static void
draw_slap (MalletteScene *scene, int seat, int other)
{
  Place place = get_place (scene, other);

  draw_glove (scene, seat, place.card, place.size * (scene->progress < 0.15 ? 1.15 : 0.9));
  mallette_scene_sound (scene, MALLETTE_SOUND_KNOCK);
  mallette_scene_pace (scene, 450);
  mallette_scene_rest (scene, 450);
}

/* A still picture shows the viewer's hand about to fall on the card that matches. */
static void
draw_coming_slap (MalletteScene *scene)
{
  const Loulou *self = scene->state;

  MALLETTE_FOR_EACH_BIT (other, self->live & ~(1u << scene->viewer)) {
    Place place = get_place (scene, other);

    if (scene->rules->claim (self, LOULOU_MOVE (LOULOU_SLAP, scene->viewer, other)).sound)
      draw_glove (
        scene, scene->viewer,
        MALLETTE_POINT (place.card.x + 0.55 * place.size, place.card.y + 0.4 * place.size),
        0.95 * place.size);
  }
}

static void
draw_signal (MalletteScene *scene)
{
  MallettePoint centre = { scene->width / 2, scene->height / 2 };

  mallette_scene_piece (scene, &(MallettePiece){ paint_bell, .at = centre, .size = 104 });
  mallette_scene_bubble (scene, MALLETTE_POINT (centre.x, centre.y + 72), centre, "%s",
                         _ ("Loulou, fais attention !"));
  mallette_scene_rest (scene, 700);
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
    draw_signal (scene);
    if (self->n_turned > 1)
      mallette_scene_skip (scene);
  } else if (scene->step.actor == MALLETTE_CHANCE) {
    mallette_scene_pace (scene, 140);
    mallette_scene_rest (scene, self->table.actor == MALLETTE_OPEN ? 0 : 900);
  }

  if (scene->still)
    draw_coming_slap (scene);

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
