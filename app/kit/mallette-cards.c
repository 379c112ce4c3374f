#include "mallette-cards.h"

#include "mallette-labels.h"
#include "mallette-materials.h"
#include "stage/mallette-stage.h"

#define KEY(group, index) (((group) + 1) << 8 | (index))
#define SEAT_KEY 240
#define DIMMED 0.22
/* The least that shows of a card to be read and tapped, across and down, in widths. */
#define LEAST_STRIDE 0.33
#define LEAST_TALL_STRIDE 0.43
#define ROW_STRIDE 0.62
#define MAX_ROWS 3
#define THREAD 0xf0d9a0

#define WIDE_SEAT_WIDTH 136
#define SEAT_HEIGHT 96
#define OWN_HEIGHT 158

MalletteRect
mallette_card_rect (MallettePoint centre, double size)
{
  return mallette_rect_around (centre, size, size * MALLETTE_CARD_ASPECT);
}

void
mallette_draw_card_place (cairo_t *cr, MallettePoint centre, double size)
{
  mallette_rounded (cr, mallette_rect_inset (mallette_card_rect (centre, size), -3), 0.1 * size);
  mallette_set_colour (cr, 0, 0.12);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0xffffff, 0.24, 1.3);
}

void
mallette_scene_card (MalletteScene *scene,
                     guint key,
                     int index,
                     int card,
                     MallettePoint at,
                     double size,
                     double angle)
{
  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_card, card, KEY (key, index), at,
                                                 size, angle, .motion = MALLETTE_MOTION_FLIP });
}

void
mallette_scene_heap (MalletteScene *scene,
                     guint key,
                     int count,
                     MallettePoint at,
                     double size,
                     double angle)
{
  for (int i = 0; i < count; i++) {
    MallettePoint raised = { at.x - 0.0016 * size * i, at.y - 0.0036 * size * i };

    mallette_scene_card (scene, key, i, MALLETTE_CARD_BACK | (i ? MALLETTE_CARD_NO_SHADOW : 0),
                         raised, size, angle);
  }
}

static int
sort_hand (const MalletteHand *hand, guint8 *cards)
{
  static const MalletteSuit suits[] = { MALLETTE_CLUBS, MALLETTE_DIAMONDS, MALLETTE_SPADES,
                                        MALLETTE_HEARTS };
  int count = 0;

  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    int card = hand->order
                 ? hand->order[i]
                 : MALLETTE_CARD (i % MALLETTE_N_RANKS, (int) suits[i / MALLETTE_N_RANKS]);

    if (hand->cards & MALLETTE_CARD_BIT (card))
      cards[count++] = card;
  }

  for (int i = 0; i < hand->n_hidden && count < MALLETTE_N_CARDS; i++)
    cards[count++] = MALLETTE_CARD_BACK;

  return count;
}

/* Shows cards[first] to cards[end - 1] as one fan. */
static void
show_fan (MalletteScene *scene,
          const MalletteHand *hand,
          const guint8 *cards,
          int first,
          int end,
          double y)
{
  int count = end - first;
  double room = hand->width - 1.25 * hand->size;
  double stride = count > 1 ? MIN ((hand->cards ? 0.66 : 0.3) * hand->size, room / (count - 1)) : 0;
  double turn = count > 1
                  ? MIN (hand->cards ? 0.04 : 0.09, (hand->cards ? 0.22 : 0.6) / (count - 1))
                  : 0;

  for (int i = first; i < end; i++) {
    double place = i - first - (count - 1) / 2.0;
    MalletteCards bit = cards[i] == MALLETTE_CARD_BACK ? 0 : MALLETTE_CARD_BIT (cards[i]);
    gboolean choosing = hand->targets && hand->playable && scene->n_moves > 0;
    double lift = hand->raised & bit ? 0.26 : choosing && (hand->playable & bit) ? 0.1 : 0;
    MallettePiece piece = {
      .paint = mallette_paint_card,
      .look = cards[i],
      .key = KEY (hand->key, bit ? cards[i] : MALLETTE_N_CARDS + i),
      .at = { hand->at.x + place * stride,
              y + place * place * stride * turn / 2 - lift * hand->size },
      .size = hand->size,
      .angle = place * turn,
      .dim = choosing && !((hand->playable | hand->raised) & bit) ? DIMMED : 0,
      .target = hand->targets && bit ? MALLETTE_TARGET_CARD (cards[i]) : 0,
      .motion = MALLETTE_MOTION_FLIP,
    };

    mallette_scene_piece (scene, &piece);
    if (piece.target) {
      mallette_scene_add_target (scene,
                                 &(MalletteTarget){ piece.target,
                                                    mallette_card_rect (piece.at, hand->size),
                                                    MALLETTE_GLOW_FRAME, piece.angle },
                                 "%s", mallette_card_get_name (cards[i]));
      mallette_scene_mark_in_hand (scene);
    }
  }
}

void
mallette_scene_hand (MalletteScene *scene, const MalletteHand *hand)
{
  guint8 cards[MALLETTE_N_CARDS];
  int count = sort_hand (hand, cards);
  double stride = scene->tall ? LEAST_TALL_STRIDE : LEAST_STRIDE;
  int per_row = 1 + (int) MAX ((hand->width / hand->size - 1.25) / stride, 0);
  /* A hand too long to read and to tap in one fan is held in several. */
  int n_rows = hand->targets ? CLAMP ((count + per_row - 1) / per_row, 1, MAX_ROWS) : 1;

  for (int row = 0; row < n_rows; row++)
    show_fan (scene, hand, cards, count * row / n_rows, count * (row + 1) / n_rows,
              hand->at.y + hand->size * (ROW_STRIDE * (row + 1 - n_rows) + 0.12 * (n_rows - 1)));
}

/* How many of the other seats sit down each side; the rest sit along the top. */
static int
count_side_seats (MalletteScene *scene)
{
  int others = scene->n_seats - 1;

  if (scene->tall)
    return others <= 4 ? 0 : (others - 3) / 2;

  return others <= 1 ? 0 : others <= 5 ? 1 : 2;
}

MalletteRect
mallette_scene_get_seat_area (MalletteScene *scene, int seat)
{
  int place = (seat - scene->viewer + scene->n_seats) % scene->n_seats - 1;
  int side = count_side_seats (scene), top = scene->n_seats - 1 - 2 * side;
  gboolean beside = place < side || place >= side + top;
  double width = !scene->tall ? WIDE_SEAT_WIDTH
                 : beside     ? 85
                              : MIN ((scene->width - 6) / top - 3, 150);
  double height = scene->tall && side ? 74 : SEAT_HEIGHT;
  double first_y = scene->tall ? height + 22 : top == 0 ? 70 : side == 1 ? 120 : 114;
  double margin = scene->tall ? 4 : 14, span = scene->width - (scene->tall ? 6 : 12);

  if (place < 0)
    return MALLETTE_RECT (0, scene->height - OWN_HEIGHT, scene->width, OWN_HEIGHT);
  if (place < side)
    return MALLETTE_RECT (margin, first_y + (side - 1 - place) * (height + 6), width, height);
  if (place >= side + top)
    return MALLETTE_RECT (scene->width - width - margin,
                          first_y + (place - side - top) * (height + 6), width, height);

  return mallette_rect_around (
    MALLETTE_POINT (scene->width / 2 + (place - side - (top - 1) / 2.0) * MIN (span / top, 190),
                    (scene->tall ? 7 : 12) + height / 2),
    width, height);
}

MalletteRect
mallette_scene_get_table_area (MalletteScene *scene)
{
  int side = count_side_seats (scene);
  double margin = scene->tall ? (side ? 92 : 6) : WIDE_SEAT_WIDTH + 16;
  double top = scene->n_seats - 1 == 2 * side ? 24 : scene->tall && side ? 84 : SEAT_HEIGHT + 10;

  return MALLETTE_RECT (margin, top, scene->width - 2 * margin, scene->height - OWN_HEIGHT - top);
}

/* A ring of the four suits, printed tone on tone. */
static void
draw_medallion (cairo_t *cr, MalletteRect area, double widening)
{
  MallettePoint centre = mallette_rect_centre (area);
  double across = area.width / 2 - 4 + widening, down = MIN (area.height / 2 - 8, 1.25 * across);
  int n_signs = 4 * (int) ((across + down) / 34);

  mallette_ellipse (cr, centre, across, down);
  mallette_set_colour (cr, 0, 0.1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, THREAD, 0.4, 1.4);
  mallette_ellipse (cr, centre, across - 19, down - 19);
  mallette_set_colour (cr, 0xffffff, 0.07);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, THREAD, 0.28, 0.8);

  cairo_push_group (cr);
  for (int i = 0; i < n_signs; i++) {
    double angle = 2 * G_PI * i / n_signs;

    mallette_draw_suit (cr, (i % 2) * 2 + i / 2 % 2,
                        MALLETTE_POINT (centre.x + (across - 9.5) * cos (angle),
                                        centre.y + (down - 9.5) * sin (angle)),
                        9.5, THREAD);
  }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.42);
}

void
mallette_scene_plain_mat (MalletteScene *scene, guint32 felt)
{
  static const double stitches[] = { 4, 3 };
  MalletteRect mat = mallette_rect_inset (MALLETTE_RECT (0, 0, scene->width, scene->height),
                                          scene->tall ? 0 : 1);
  double radius = scene->tall ? 12 : 22;
  cairo_t *cr = scene->cr;

  mallette_draw_shadow (cr, mat, radius, 2);
  mallette_draw_felt (cr, mat, radius, felt);
  mallette_draw_recess (cr, mat, radius, 22);
  mallette_rounded (cr, mallette_rect_inset (mat, 2.5), radius - 2);
  mallette_stroke (cr, mallette_shade (felt, -0.45), 1, 5);

  cairo_save (cr);
  cairo_set_dash (cr, stitches, G_N_ELEMENTS (stitches), 0);
  mallette_rounded (cr, mallette_rect_inset (mat, 2.8), radius - 2);
  mallette_stroke (cr, THREAD, 0.55, 0.8);
  cairo_restore (cr);

  mallette_rounded (cr, mallette_rect_inset (mat, 10), radius - 8);
  mallette_stroke (cr, THREAD, scene->tall ? 0 : 0.3, 1);
}

void
mallette_scene_card_mat (MalletteScene *scene, guint32 felt)
{
  mallette_scene_plain_mat (scene, felt);
  draw_medallion (scene->cr, mallette_scene_get_table_area (scene),
                  scene->tall || count_side_seats (scene) ? 0 : 90);
}

void
mallette_scene_seat (MalletteScene *scene, int seat, const MalletteHand *hand, const char *detail)
{
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer;
  double plate_height = own || area.height < SEAT_HEIGHT ? 26 : 38;
  MalletteRect plate = { area.x, area.y + area.height - plate_height, area.width, plate_height };
  MalletteHand placed = *hand;

  placed.key = SEAT_KEY + seat;
  if (own) {
    placed.size = scene->tall ? 70 : 78;
    placed.width = MIN (area.width - 4, hand->width > 0 ? hand->width : 600);
    placed.at = MALLETTE_POINT (area.width / 2,
                                plate.y - 11 - placed.size * MALLETTE_CARD_ASPECT / 2);
    plate = MALLETTE_RECT (area.width / 2 - 100, plate.y - 6, 200, plate_height);
  } else {
    placed.size = area.height < SEAT_HEIGHT ? 34 : 42;
    placed.width = MIN (area.width - (hand->cards ? 0 : 12),
                        hand->width > 0 ? hand->width : area.width);
    placed.at = MALLETTE_POINT (area.x + area.width / 2,
                                area.y + placed.size * MALLETTE_CARD_ASPECT / 2 + 1);
  }

  mallette_scene_hand (scene, &placed);
  /* The hand is tucked under the plate, and must not show through it. */
  mallette_rounded (scene->cr, plate, MIN (plate.height / 2, 14));
  mallette_fill (scene->cr, 0x3a332c, 1);
  mallette_scene_plate (scene, seat, plate, detail);
}
