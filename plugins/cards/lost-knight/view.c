#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "lost-knight.h"

#define PAIRS MALLETTE_CARDS_OWN
#define FAN (MALLETTE_CARDS_OWN + 1)
#define TARGET_BACK(index) (MALLETTE_CARDS_OWN + (index))
#define COPPER 0xd27a45
#define TARNISH 0x5a2a14
#define NIGHT 0x1a2150
#define MEADOW 0x234a54
#define STEEL 0xc9d2de
#define OUTLINE 0x1d1a2a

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

static const MalletteShape knight[] = {
  { "O34 -4 24", 0xffe9a0, .opacity = 0.14 },
  { "O34 -4 15", 0xffe9a0, .opacity = 0.22 },
  { "E0 50 30 5", MALLETTE_INK, .opacity = 0.4 },
  { "M-14 -8Q-32 16 -30 42Q-8 46 16 40L14 -8Z", MALLETTE_CRIMSON, OUTLINE, 1.2 },
  { "M-11 26V44Q-18 45 -17 50H-2V26ZM3 26V50H19Q19 45 12 44V26Z", STEEL, OUTLINE, 1.2 },
  { "M10 -6L20 -8L27 -22L34 -19L26 0L12 4Z", STEEL, OUTLINE, 1.2 },
  { "M-14 -9H14L17 30H-17Z", 0x2f8f57, OUTLINE, 1.2 },
  { "R-16 15 32 5 1", MALLETTE_GOLD, OUTLINE, 1 },
  { "R-16 -42 32 35 12", STEEL, OUTLINE, 1.2 },
  { "R-11 -31 26 11 5", MALLETTE_INK },
  { "O-2 -25.5 3.6 O8 -25.5 3.6", 0xffffff },
  { "O-0.6 -26.4 1.6 O9.4 -26.4 1.6", MALLETTE_INK },
  { "M-2 -16V-11M3 -16V-11M8 -16V-11", 0, OUTLINE, 1.2 },
  { "M-14 -38L-18 -53L-8 -46L-1 -56L5 -46L15 -54L13 -39Q0 -42 -14 -38Z", MALLETTE_GOLD, OUTLINE,
    1.2 },
  { "M-34 -3Q-21 0 -8 -3V14Q-9 27 -21 33Q-33 27 -34 14Z", MALLETTE_CREAM, 0xb98c2c, 2.2 },
  { "O-21 8 4.2 O-25.4 15 4.2 O-16.6 15 4.2 M-21 12L-18 24H-24Z", MALLETTE_INK },
  { "M33 -20V-12", 0, OUTLINE, 1.4 },
  { "O32 -21 4", STEEL, OUTLINE, 1 },
  { "M28 -10H40L38 4H30Z", 0xffe27a, OUTLINE, 1.2 },
  { "M26 -10L34 -15L42 -10Z R28 3 12 3 1", 0x5a4a3a, OUTLINE, 1 },
  { NULL },
};

static const MalletteShape castle[] = {
  { "M-70 56Q-40 28 0 28Q40 28 70 56Z", MEADOW },
  { "M-30 34V0h6v5h6v-5h6v5h24v-5h6v5h6v-5h6V34Z", 0x7d86b4, NIGHT, 1 },
  { "M-11 6V-26H11V6Z M-42 36V-10H-26V36Z M26 36V-10H42V36Z", 0x99a1c9, NIGHT, 1 },
  { "M-15 -26L0 -50L15 -26Z M-46 -10L-34 -32L-22 -10Z M22 -10L34 -32L46 -10Z", 0xa8445a, NIGHT, 1 },
  { "M0 -50V-61L12 -57L0 -54", MALLETTE_GOLD, MALLETTE_GOLD, 1 },
  { "M-7 34V21C-7 11 7 11 7 21V34Z R-3 -18 6 11 3 R-36.5 -2 5 10 2.5 R31.5 -2 5 10 2.5", 0xffd970 },
  { NULL },
};

static const MalletteShape signpost[] = {
  { "E0 50 18 4", MALLETTE_INK, .opacity = 0.4 },
  { "R-3.5 -46 7 96 2", MALLETTE_CHERRY, OUTLINE, 1.2 },
  { "M-16 -36L26 -42L37 -35L28 -26L-14 -20Z", MALLETTE_OAK, OUTLINE, 1.2 },
  { "M18 -12L-26 -16L-37 -9L-28 0L17 4Z", MALLETTE_MAPLE, OUTLINE, 1.2 },
  { "M-12 10L22 14L31 23L20 29L-14 25Z", MALLETTE_OAK, OUTLINE, 1.2 },
  { "M-6 -29L22 -33M-22 -8L10 -5M-6 18L18 21", 0, MALLETTE_WALNUT, 1.6, 0.7 },
  { NULL },
};

static const MalletteShape fir[] = {
  { "M0 -50L16 -20H8L24 8H13L31 38H4V50H-4V38H-31L-13 8H-24L-8 -20H-16Z", MALLETTE_TINT },
  { NULL },
};

static const MalletteShape moon[] = {
  { "O0 0 70", 0xfff3c4, .opacity = 0.05 },
  { "O0 0 54", 0xfff3c4, .opacity = 0.08 },
  { "O0 0 38", 0xfbf0c8 },
  { "O-12 -12 8 O14 8 10 O-10 20 5 O14 -20 4", 0xd9c88e, .opacity = 0.6 },
  { NULL },
};

/* A path that winds out of a forest, by night. */
static void
print_forest (MalletteScene *scene, MalletteRect field)
{
  double horizon = scene->tall ? 262 : 290;
  cairo_t *cr = scene->cr;

  mallette_set_gradient (cr, MALLETTE_POINT (0, 0), NIGHT, MALLETTE_POINT (0, horizon), 0x5d5ca4);
  cairo_paint_with_alpha (cr, 0.85);
  mallette_cards_trace_pattern (
    cr, MALLETTE_RECT (0, 0, field.width, horizon - 60),
    "M0 -3.4L0.9 -0.9L3.4 0L0.9 0.9L0 3.4L-0.9 0.9L-3.4 0L-0.9 -0.9Z O17 9 0.9", 66, G_PI);
  mallette_fill (cr, 0xfff3c4, 0.7);
  if (!scene->tall)
    mallette_draw_picture (cr, moon, MALLETTE_POINT (scene->width - 58, 42), 62, 0);

  for (int i = 0; i * 21 < scene->width + 21; i++)
    mallette_draw_picture (cr, fir,
                           MALLETTE_POINT (21 * i + 6 * mallette_jitter (i, 0), horizon - 14),
                           62 + 18 * mallette_jitter (i, 1), i % 2 ? 0x27356a : 0x1e2c58);

  cairo_translate (cr, scene->width / 2, horizon);
  mallette_path (cr, "M-370 4Q-180 -8 0 4Q180 14 370 0V240H-370Z");
  mallette_fill_lit (cr, MEADOW);
  cairo_new_path (cr);
  mallette_path (cr,
                 "M-370 52C-200 36 -120 56 -20 34S170 56 276 28C200 70 60 40 10 62C-40 90 120 140 "
                 "90 240H-110C-20 150 -130 110 -110 80S-260 70 -370 84Z");
  mallette_fill (cr, 0xc9c3a0, 0.22);
}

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

  mallette_cards_draw_mat (scene, 0x3d4a86, print_forest);
  mallette_cards_draw_in_nook (scene, -1, knight, 116);
  mallette_cards_draw_in_nook (scene, 1, castle, 108);
  if (scene->tall) {
    mallette_draw_picture (scene->cr, knight, MALLETTE_POINT (56, 282), 84, 0);
    mallette_draw_picture (scene->cr, castle, MALLETTE_POINT (298, 276), 80, 0);
  }
  mallette_draw_picture (scene->cr, signpost,
                         MALLETTE_POINT (scene->width / 2, scene->tall ? 268 : 286), 74, 0);
  mallette_draw_tray (
    scene->cr,
    mallette_rect_around (MALLETTE_POINT (scene->width / 2, (first.y + last.y) / 2),
                          last.x - first.x + 1.5 * size + 18, 3 * size + 18),
    6, 0x2c3668);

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

/* The saucepan falls on the viewer's last card, or on the plate of another seat. */
static void
draw_loser (MalletteScene *scene, int seat)
{
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer;
  MallettePoint head = own ? mallette_rect_at (area, 0.5, -0.06)
                           : MALLETTE_POINT (area.x + 24, area.y + 0.5 * area.height);
  MallettePoint origin = { head.x, head.y - 90 };

  mallette_scene_piece (
    scene, &(MallettePiece){ paint_saucepan, 0, 1, head, own ? 125 : 60, -0.2, .origin = &origin });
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
    mallette_scene_caption (
      scene,
      MALLETTE_POINT (scene->width / 2, mallette_scene_get_seat_area (scene, scene->viewer).y - 12),
      14, _ ("%s tire chez %s"), scene->seats[table->mover].name, scene->seats[giver].name);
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
