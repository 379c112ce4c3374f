#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "lost-knight.h"

#define PAIRS MALLETTE_CARDS_OWN
#define FAN (MALLETTE_CARDS_OWN + 1)
#define TARGET_BACK(index) (MALLETTE_CARDS_OWN + (index))
#define COPPER 0xd27a45
#define TARNISH 0x5a2a14

static void
paint_saucepan (cairo_t *cr, guint look)
{
  static const MalletteShape pan[] = {
    { "M22 2L66 -8Q74 -4 68 3L22 13Z", 0x3b3532, MALLETTE_INK, 1.2 },
    { "O65 -2.5 2", 0xb9b2a6 },
    { "M-32 20L-29 -18Q-28 -27 -18 -27H18Q28 -27 29 -18L32 20Z", COPPER, TARNISH, 1.5 },
    { "M-22 16L-20 -16Q-19 -21 -13 -21L-15 16Z", 0xffe0bd, .opacity = 0.7 },
    { "M18 -26Q28 -26 28.5 -18L31 19H19Z", TARNISH, .opacity = 0.3 },
    { "R-36 17 72 7 3.5", 0xeaa06a, TARNISH, 1.5 },
    { "O24 3 1.6O24.5 10 1.6", 0xf3d9b5, TARNISH, 0.6 },
    { NULL },
  };

  mallette_draw_picture (cr, pan, MALLETTE_POINT (0, 0), 1, 0);
}

/* The knight's arms, woven into the mat: a club on a shield, before two lances. */
static const MalletteShape arms[] = {
  { "M-72 44L72 -38M72 44L-72 -38", 0, 0xd9c48c, 2.5, 0.6 },
  { "M72 -38L54 -28L84 -20ZM-72 -38L-54 -28L-84 -20Z", MALLETTE_CRIMSON, .opacity = 0.8 },
  { "M-36 -44Q0 -36 36 -44V2Q34 34 0 50Q-34 34 -36 2Z", 0x2c3668, 0xd9c48c, 3 },
  { "O0 -16 11O-13 3 11O13 3 11", 0xd9c48c },
  { "M-3 -6Q-2 16 -9 26H9Q2 16 3 -6Z", 0xd9c48c },
  { NULL },
};

static double
get_small (MalletteScene *scene)
{
  return scene->tall ? 29 : 34;
}

static MallettePoint
pair_at (MalletteScene *scene, int index)
{
  MalletteRect area = mallette_scene_get_table_area (scene);
  double size = get_small (scene);
  int row = index / 7;

  return MALLETTE_POINT (scene->width / 2 + (index % 7 - 3) * 1.62 * size,
                         area.y + 16 + size * (0.75 + 1.55 * row));
}

static MallettePoint
fan_at (MalletteScene *scene)
{
  return mallette_cards_locate (scene, 0, 0.7);
}

static void
draw_board (MalletteScene *scene)
{
  MallettePoint first = pair_at (scene, 0), last = pair_at (scene, LOST_KNIGHT_N_PAIRS - 1);
  double size = get_small (scene);

  mallette_scene_plain_mat (scene, 0x3d4a86);
  mallette_draw_tray (
    scene->cr,
    mallette_rect_around (MALLETTE_POINT (scene->width / 2, (first.y + last.y) / 2),
                          last.x - first.x + 1.5 * size + 18, 3 * size + 18),
    6, 0x2c3668);
  mallette_draw_picture (scene->cr, arms, fan_at (scene), 90, 0);
  mallette_cards_draw_memo (
    scene, _ ("Les paires"),
    _ ("Même valeur, et toutes deux rouges ou toutes deux noires. Le roi de trèfle reste seul."));
  for (int i = 0; i < LOST_KNIGHT_N_PAIRS; i++) {
    mallette_rounded (
      scene->cr,
      mallette_rect_around (pair_at (scene, i), 1.5 * get_small (scene), 1.45 * get_small (scene)),
      4);
    mallette_fill (scene->cr, 0x0c1030, 0.3);
  }
}

static void
draw_pairs (MalletteScene *scene)
{
  const LostKnight *self = scene->state;
  double size = get_small (scene);

  for (int i = 0; i < 2 * self->n_pairs; i++) {
    MallettePoint at = pair_at (scene, i / 2);
    int card = i % 2 ? LOST_KNIGHT_TWIN (self->pairs[i / 2]) : self->pairs[i / 2];

    mallette_scene_card (scene, PAIRS, card, card,
                         MALLETTE_POINT (at.x + (i % 2 - 0.5) * 0.42 * size, at.y), size,
                         (i % 2 - 0.5) * 0.08);
  }
}

/* The hand that is drawn from is held out over the table, shuffled and face down. */
static void
draw_fan (MalletteScene *scene, int giver)
{
  int count = ((const MalletteCardsTable *) scene->state)->counts[giver];
  double size = scene->tall ? 58 : 66,
         stride = MIN (0.72 * size, ((scene->tall ? 340 : 400) - size) / count);
  MallettePoint centre = fan_at (scene);

  for (int i = 0; i < count; i++) {
    double place = i - (count - 1) / 2.0, angle = -0.045 * place;
    MallettePoint at = { centre.x + place * stride, centre.y + place * stride * angle / 2 };

    mallette_scene_card (scene, FAN, i, MALLETTE_CARD_BACK, at, size, angle);
    mallette_scene_add_target (scene,
                               &(MalletteTarget){ TARGET_BACK (i), mallette_card_rect (at, size),
                                                  MALLETTE_GLOW_FRAME, angle },
                               /* Translators: a number, then a player. */
                               _ ("Carte %d de %s"), i + 1, scene->seats[giver].name);
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_BACK (i));
  }

  /* Translators: a player. */
  mallette_scene_prompt (scene, _ ("Tirez une carte chez %s."), scene->seats[giver].name);
}

static void
draw_loser (MalletteScene *scene, int seat)
{
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer;
  MallettePoint head = mallette_rect_at (area, 0.5, own ? 0.02 : 0.06),
                origin = { head.x, head.y - 90 };

  mallette_scene_piece (
    scene, &(MallettePiece){ paint_saucepan, 0, 1, head, own ? 125 : 64, -0.2, .origin = &origin });
}

static void
draw (MalletteScene *scene)
{
  const MalletteCardsTable *table = scene->state;
  gboolean drawing = table->actor == MALLETTE_CHANCE && !mallette_cards_is_dealing (table);
  int giver = drawing ? mallette_cards_find_holder (table, table->mover) : MALLETTE_NOBODY;

  draw_pairs (scene);
  if (table->n_stock > 0)
    mallette_cards_draw_stock (scene, fan_at (scene), 60);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    if (seat == giver && seat != scene->viewer && table->mover == scene->viewer)
      mallette_scene_seat (scene, seat, &(MalletteHand){ 0 }, NULL);
    else
      mallette_cards_draw_seat (scene, seat, 0, NULL);
  }

  if (drawing && table->mover == scene->viewer)
    draw_fan (scene, giver);
  else if (drawing)
    /* Translators: a player, then a player. */
    mallette_scene_caption (scene, mallette_cards_locate (scene, 0, 1.25), 14,
                            _ ("%s tire chez %s"), scene->seats[table->mover].name,
                            scene->seats[giver].name);
  if (table->ended)
    draw_loser (scene, table->mover);

  mallette_cards_set_pace (scene);
  if (!mallette_cards_is_dealing (table)) {
    mallette_scene_pace (scene, 650);
    mallette_scene_rest (scene, 400);
  }
}

MALLETTE_DEFINE_VIEW (MalletteLostKnightView,
                      lost_knight_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Tirer une carte"));
