#include "mallette-cards.h"

#include "mallette-card-art.h"
#include "mallette-labels.h"

#define KEY(group, index) (((group) + 1) << 8 | (index))
#define SEAT_KEY 240
#define DIMMED 0.3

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
    if (piece.target)
      mallette_scene_add_target (scene,
                                 &(MalletteTarget){ piece.target,
                                                    mallette_card_rect (piece.at, hand->size),
                                                    MALLETTE_GLOW_FRAME, piece.angle },
                                 "%s", mallette_card_get_name (cards[i]));
  }
}

void
mallette_scene_hand (MalletteScene *scene, const MalletteHand *hand)
{
  guint8 cards[MALLETTE_N_CARDS];
  int count = sort_hand (hand, cards);

  /* A hand too long to read and to tap in one fan is held in two. */
  if (hand->targets && (hand->width - 1.25 * hand->size) < 0.3 * hand->size * (count - 1)) {
    show_fan (scene, hand, cards, 0, count / 2, hand->at.y - 0.5 * hand->size);
    show_fan (scene, hand, cards, count / 2, count, hand->at.y + 0.06 * hand->size);
  } else {
    show_fan (scene, hand, cards, 0, count, hand->at.y);
  }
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
  double width = scene->tall ? (side ? 86 : MIN (scene->width / MAX (top, 1) - 4, 150))
                             : WIDE_SEAT_WIDTH;
  double height = scene->tall && side ? 74 : SEAT_HEIGHT;
  double first_y = scene->tall ? height + 6 : top == 0 ? 40 : side == 1 ? 96 : 112;

  if (place < 0)
    return MALLETTE_RECT (0, scene->height - OWN_HEIGHT, scene->width, OWN_HEIGHT);
  if (place < side)
    return MALLETTE_RECT (scene->tall ? 2 : 8, first_y + (side - 1 - place) * (height + 6), width,
                          height);
  if (place >= side + top)
    return MALLETTE_RECT (scene->width - width - (scene->tall ? 2 : 8),
                          first_y + (place - side - top) * (height + 6), width, height);

  return mallette_rect_around (MALLETTE_POINT (scene->width / 2 + (place - side - (top - 1) / 2.0) *
                                                                    MIN (scene->width / top, 190),
                                               5 + height / 2),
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
    placed.width = MIN (area.width - 4, 600);
    placed.at = MALLETTE_POINT (area.width / 2,
                                plate.y - 8 - placed.size * MALLETTE_CARD_ASPECT / 2);
    plate = MALLETTE_RECT (area.width / 2 - 100, plate.y - 2, 200, plate_height);
  } else {
    placed.size = area.height < SEAT_HEIGHT ? 34 : 42;
    placed.width = area.width;
    placed.at = MALLETTE_POINT (area.x + area.width / 2,
                                area.y + placed.size * MALLETTE_CARD_ASPECT / 2 + 1);
  }

  mallette_scene_hand (scene, &placed);
  mallette_scene_plate (scene, seat, plate, detail);
}
