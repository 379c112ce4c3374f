#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "lost-knight.h"

#define PAIRS MALLETTE_CARDS_OWN
#define FAN (MALLETTE_CARDS_OWN + 1)
#define TARGET_BACK(index) (MALLETTE_CARDS_OWN + (index))
#define NIGHT 0x1a2150

static void
paint_saucepan (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "lost-knight/pan", MALLETTE_POINT (0, 0), 1, 0);
}

/* A path that winds out of a forest, by night. */
static void
print_forest (MalletteScene *scene, MalletteRect field)
{
  double horizon = scene->tall ? 262 : 290;
  cairo_t *cr = scene->cr;

  mallette_set_gradient (cr, MALLETTE_POINT (0, 0), NIGHT, MALLETTE_POINT (0, horizon), 0x5d5ca4);
  cairo_paint_with_alpha (cr, 0.85);
  mallette_scenery_draw_pattern (cr, "lost-knight/sparkle",
                                 MALLETTE_RECT (0, 0, field.width, horizon - 60), 66, G_PI);
  if (!scene->tall)
    mallette_draw_art (cr, "scenery/full-moon", MALLETTE_POINT (scene->width - 58, 42), 62, 0);

  for (int i = 0; i * 21 < scene->width + 21; i++)
    mallette_draw_art (cr, "scenery/flat-fir",
                       MALLETTE_POINT (21 * i + 6 * mallette_jitter (i, 0), horizon - 14),
                       62 + 18 * mallette_jitter (i, 1), i % 2 ? 0x27356a : 0x1e2c58);

  mallette_draw_art (cr, "lost-knight/clearing", MALLETTE_POINT (scene->width / 2, horizon), 100,
                     0);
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
  mallette_cards_draw_in_nook (scene, -1, "lost-knight/knight", 116);
  mallette_cards_draw_in_nook (scene, 1, "lost-knight/castle", 108);
  if (scene->tall) {
    mallette_draw_art (scene->cr, "lost-knight/knight", MALLETTE_POINT (56, 282), 84, 0);
    mallette_draw_art (scene->cr, "lost-knight/castle", MALLETTE_POINT (298, 276), 80, 0);
  }
  mallette_draw_art (scene->cr, "lost-knight/signpost",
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
                               _ ("Carte %d chez %s"), i + 1, scene->seats[giver].name);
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
