/* The front of a bank: a die lands in each of its five doorways, a sign tile goes on each column
 * between them, and the figure is carried along the steps. */

#include "dice-stakes/common/view/scene.h"
#include "kit/mallette-view.h"
#include "va-banque.h"

#define KEY_SIGN 20
#define N_PLACES (2 * BANQUE_N_DICE - 1)
#define MARBLE 0xece4d0

static const MalletteRect fronts[] = { { 26, 16, 668, 226 }, { 11, 16, 338, 142 } };
static const MalletteRect shelves[] = { { 282, 256, 256, 108 }, { 84, 167, 260, 80 } };
static const MalletteRect dishes[] = { { 120, 256, 152, 108 }, { 16, 256, 122, 86 } };
static const MalletteRect slates[] = { { 546, 256, 152, 108 }, { 148, 259, 196, 82 } };
static const MallettePoint cups[] = { { 66, 310 }, { 47, 207 } };

/* The storeys of the front, as shares of its height. */
#define FRIEZE 0.24
#define DOORS 0.36
#define STEPS 0.83

static double
measure_die (MalletteScene *scene)
{
  return scene->tall ? 37 : 70;
}

/* Dice lie on the even places, and signs on the odd ones. */
static MallettePoint
get_place (MalletteScene *scene, int place)
{
  return mallette_rect_at (fronts[scene->tall], 0.5 + 0.103 * (place - N_PLACES / 2), 0.645);
}

static MallettePoint
get_home (MalletteScene *scene, int sign)
{
  return mallette_rect_at (shelves[scene->tall], 0.14 + 0.24 * sign, 0.39);
}

static double
measure_tile (MalletteScene *scene)
{
  return scene->tall ? 44 : 50;
}

static MalletteRect
get_storey (MalletteRect front, double top, double bottom, double margin)
{
  return MALLETTE_RECT (front.x + margin, front.y + top * front.height, front.width - 2 * margin,
                        (bottom - top) * front.height);
}

static void
paint_sign (cairo_t *cr, guint look)
{
  static const char *const signs[BANQUE_N_SIGNS] = { "va-banque/plus", "va-banque/minus",
                                                     "va-banque/times", "va-banque/divided" };

  mallette_draw_shadow (cr, MALLETTE_RECT (-0.5, -0.5, 1, 1), 0.16, 0.08);
  mallette_draw_art (cr, signs[look], MALLETTE_POINT (0, 0), 1, 0);
}

static void
print_stone (cairo_t *cr, MalletteRect rect)
{
  mallette_draw_shadow (cr, rect, 1, 2.5);
  mallette_rounded (cr, rect, 1);
  mallette_fill_lit (cr, MARBLE);
  mallette_stroke (cr, mallette_shade (MARBLE, -0.4), 0.7, 0.7);
}

static void
print_doorway (cairo_t *cr, MalletteRect door)
{
  MallettePoint spring = { door.x + door.width / 2, door.y + door.width / 2 };

  cairo_new_sub_path (cr);
  cairo_arc (cr, spring.x, spring.y, door.width / 2, G_PI, 2 * G_PI);
  cairo_line_to (cr, door.x + door.width, door.y + door.height);
  cairo_line_to (cr, door.x, door.y + door.height);
  cairo_close_path (cr);
  mallette_set_gradient (cr, mallette_rect_at (door, 0, 0), 0x0b241a, mallette_rect_at (door, 0, 1),
                         0x23694a);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_STAKES_BRASS, 1, door.width / 28);
  for (int bar = 0; bar <= 6; bar++)
    mallette_line (cr, spring,
                   MALLETTE_POINT (spring.x + door.width / 2 * cos (bar * G_PI / 6),
                                   spring.y - door.width / 2 * sin (bar * G_PI / 6)));
  mallette_stroke (cr, MALLETTE_STAKES_BRASS, 0.55, door.width / 60);
}

static void
print_column (cairo_t *cr, MalletteRect shaft)
{
  double lip = 0.14 * shaft.width;

  mallette_draw_shadow (cr, shaft, 0, 4);
  mallette_stakes_set_metal (cr, MALLETTE_RECT (shaft.x, 0, 1.2 * shaft.width, 0), MARBLE);
  mallette_rounded (cr, shaft, 0);
  cairo_fill (cr);
  for (int flute = 1; flute < 6; flute++)
    mallette_line (cr, mallette_rect_at (shaft, flute / 6.0, 0),
                   mallette_rect_at (shaft, flute / 6.0, 1));
  mallette_stroke (cr, MALLETTE_INK, 0.18, shaft.width / 24);
  print_stone (cr, MALLETTE_RECT (shaft.x - lip, shaft.y + shaft.height - 1.4 * lip,
                                  shaft.width + 2 * lip, 1.4 * lip));
  print_stone (cr, MALLETTE_RECT (shaft.x - lip, shaft.y, shaft.width + 2 * lip, 1.8 * lip));
  for (int side = 0; side < 2; side++) {
    mallette_circle (cr, MALLETTE_POINT (shaft.x + side * shaft.width, shaft.y + 1.6 * lip),
                     1.2 * lip);
    mallette_fill_lit (cr, MALLETTE_GOLD);
    mallette_stroke (cr, 0x8d6420, 1, 0.8);
  }
}

static void
print_pediment (cairo_t *cr, MalletteRect front)
{
  MalletteRect gable = get_storey (front, 0, FRIEZE, 0),
               frieze = get_storey (front, FRIEZE, DOORS, 6);
  g_autofree char *name = g_utf8_strup (_ ("Va banque"), -1);

  print_stone (cr, frieze);
  mallette_draw_text (cr, mallette_rect_at (frieze, 0.5, 0.55),
                      MALLETTE_STYLE (0.74 * frieze.height, 0x7a5616, .bold = TRUE), "%s", name);
  for (int i = 0; i < 14; i++)
    mallette_scenery_draw_star (
      cr, mallette_rect_at (frieze, 0.04 + 0.045 * i + (i < 7 ? 0 : 0.335), 0.55),
      0.5 * frieze.height, MALLETTE_STAKES_BRASS, 1);

  mallette_line (cr, mallette_rect_at (gable, 0.01, 0.96), mallette_rect_at (gable, 0.5, 0.06));
  cairo_line_to (cr, gable.x + 0.99 * gable.width, gable.y + 0.96 * gable.height);
  cairo_close_path (cr);
  mallette_set_gradient (cr, mallette_rect_at (gable, 0, 0), 0x143d2c,
                         mallette_rect_at (gable, 0, 1), 0x2d7a56);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MARBLE, 1, gable.height / 8);
  for (int i = 3; i >= 0; i--) {
    for (int side = -1; side <= 1; side += 2)
      mallette_draw_art (cr, "va-banque/seal",
                         mallette_rect_at (gable, 0.5 + side * 0.05 * i, 0.53 + 0.06 * i),
                         (0.68 - 0.12 * i) * gable.height, 0);
  }
}

static void
print_front (MalletteScene *scene)
{
  MalletteRect front = fronts[scene->tall],
               wall = get_storey (front, DOORS, STEPS, scene->tall ? 4 : 10);
  double die = measure_die (scene);
  cairo_t *cr = scene->cr;

  mallette_draw_paper (cr, wall, 0, mallette_shade (MARBLE, -0.2));
  for (int place = 0; place < N_PLACES; place++) {
    MallettePoint at = get_place (scene, place);
    MalletteRect socket = mallette_rect_around (at, 0.62 * die, 0.62 * die);

    if (place % 2 == 0) {
      print_doorway (cr,
                     MALLETTE_RECT (at.x - 0.58 * die, wall.y + 6, 1.16 * die, wall.height - 6));
      continue;
    }
    print_column (cr, MALLETTE_RECT (at.x - 0.26 * die, wall.y, 0.52 * die, wall.height));
    mallette_rounded (cr, socket, 0.1 * die);
    mallette_fill_lit (cr, 0x6b5a3c);
    mallette_stroke (cr, MALLETTE_GOLD, 1, 1.5);
  }
  print_stone (cr, get_storey (front, 0.96, 1, -6));
  print_stone (cr, get_storey (front, STEPS, 0.96, 0));
  print_pediment (cr, front);
}

static void
draw_board (MalletteScene *scene)
{
  cairo_t *cr = scene->cr;
  MalletteRect sky = mallette_stakes_open_frame (cr, MALLETTE_STAKES_SETTING (scene),
                                                 MALLETTE_WALNUT, 0x5aa5d8, 0xdcecf2);
  MalletteRect ground = get_storey (fronts[scene->tall], 1, 3, -30);

  for (int side = 0; side < 2; side++)
    mallette_draw_art (cr, "scenery/soft-cloud", mallette_rect_at (sky, 0.12 + 0.77 * side, 0.065),
                       0.16 * sky.width, 0);
  mallette_draw_felt (cr, ground, 0, MALLETTE_GREEN_FELT);
  print_front (scene);
  mallette_stakes_close_frame (cr, sky);

  mallette_draw_plank (cr, shelves[scene->tall], 12, MALLETTE_WALNUT);
  for (int sign = 0; sign < BANQUE_N_SIGNS; sign++) {
    MalletteRect well = mallette_rect_around (get_home (scene, sign), measure_tile (scene),
                                              measure_tile (scene));

    mallette_draw_felt (cr, well, 8, 0x33200f);
    mallette_draw_recess (cr, well, 8, 4);
    mallette_draw_text (cr, get_home (scene, sign),
                        MALLETTE_STYLE (32, MALLETTE_STAKES_BRASS, 0.6, .bold = TRUE), "%s",
                        banque_symbols[sign]);
  }
  mallette_stakes_print_dish (cr, dishes[scene->tall], MALLETTE_RED_FELT);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_WALNUT);
}

static const char *
get_equals (int figure, BanqueSign sign, int face)
{
  return sign == BANQUE_DIVIDE && figure % face != 0 ? "≈ " : "= ";
}

static void
draw_number (cairo_t *cr,
             MallettePoint at,
             const MalletteTextStyle *style,
             const char *prefix,
             int number)
{
  g_autoptr (GString) text = g_string_new (prefix);

  mallette_dice_write_number (text, number);
  mallette_draw_text (cr, at, style, "%s", text->str);
}

static void
draw_dice (MalletteDiceTable *table)
{
  MalletteScene *scene = table->scene;
  const Banque *self = scene->state;

  for (int i = 0; i < self->n_faces; i++) {
    MallettePiece die = { .look = self->faces[i],
                          .key = 1 + i,
                          .at = get_place (scene, 2 * i),
                          .size = 0.94 * measure_die (scene) };
    MallettePoint under = { die.at.x, mallette_rect_at (fronts[scene->tall], 0, 0.895).y };

    mallette_dice_table_die (table, i, die, i == self->n_faces - 1 ? &cups[scene->tall] : NULL, 1,
                             NULL);
    if (i > 0 && i <= self->n_signs)
      draw_number (table->cr, under, MALLETTE_STYLE (scene->tall ? 15 : 21, .bold = TRUE),
                   get_equals (self->running[i - 1], self->signs[i - 1], self->faces[i]),
                   self->running[i]);
  }
  mallette_scene_cup (scene, cups[scene->tall], scene->tall ? 54 : 76, table->thrown);
}

/* A tile that may be played shows what it would make. */
static void
draw_signs (MalletteDiceTable *table)
{
  static const char *const names[BANQUE_N_SIGNS] = { N_ ("Ajouter"), N_ ("Soustraire"),
                                                     N_ ("Multiplier"), N_ ("Diviser") };
  MalletteScene *scene = table->scene;
  const Banque *self = scene->state;
  gboolean choosing = self->dice.phase == MALLETTE_DICE_CHOOSE && table->shown == self;
  int figure = self->running[self->n_signs], face = self->dice.faces[0];
  guint legal = choosing ? banque_filter_signs (self->unused, figure, face) : 0;

  if (choosing)
    mallette_scene_target (scene, BANQUE_TARGET_GAP,
                           mallette_rect_around (get_place (scene, 2 * self->n_signs + 1),
                                                 0.8 * measure_die (scene),
                                                 0.8 * measure_die (scene)),
                           MALLETTE_GLOW_FRAME, "%s", _ ("Place du signe"));

  for (int sign = 0; sign < BANQUE_N_SIGNS; sign++) {
    const guint8 *used = memchr (self->signs, sign, self->n_signs);
    MallettePiece tile = { paint_sign,
                           sign,
                           KEY_SIGN + sign,
                           used ? get_place (scene, 2 * (used - self->signs) + 1)
                                : get_home (scene, sign),
                           used ? 0.68 * measure_die (scene) : measure_tile (scene),
                           .dim = choosing && !used && !(legal >> sign & 1) ? 0.5 : 0,
                           .target = BANQUE_TARGET_SIGN (sign) };

    mallette_scene_piece (scene, &tile);
    mallette_scene_target (scene, tile.target,
                           mallette_rect_around (tile.at, 1.14 * tile.size, 1.14 * tile.size),
                           MALLETTE_GLOW_FRAME, "%s", _ (names[sign]));
    mallette_scene_offer (scene, sign, tile.target);
    if (choosing)
      mallette_scene_offer_pair (scene, sign, tile.target, BANQUE_TARGET_GAP);
    if (legal >> sign & 1)
      draw_number (table->cr,
                   MALLETTE_POINT (tile.at.x, mallette_rect_at (shelves[scene->tall], 0, 0.85).y),
                   MALLETTE_STYLE (17, MALLETTE_CHALK, .bold = TRUE),
                   get_equals (figure, sign, face), banque_work_out (figure, sign, face));
  }
}

static void
draw_banker (MalletteDiceTable *table, int seat)
{
  MalletteRect slip = mallette_stakes_get_slip (table, seat);

  mallette_draw_art (table->cr, "va-banque/seal", mallette_rect_at (slip, 0.5, 0.33),
                     0.66 * slip.height, 0);
  mallette_draw_text (table->cr, mallette_rect_at (slip, 0.5, 0.85),
                      MALLETTE_STYLE (13, MALLETTE_GOLD, .bold = TRUE, .width = slip.width), "%s",
                      _ ("Banque"));
}

static void
draw_slips (MalletteDiceTable *table, gboolean paying)
{
  const Banque *self = table->scene->state, *before = table->scene->before;
  gboolean current = paying || table->scene->over || self->dice.round == self->pot.n_deals;
  guint played = current ? self->played : 0,
        best = mallette_dice_find_best (self->figures, played & ~self->forfeited, FALSE);

  draw_banker (table, paying ? before->pot.first : self->pot.first);
  MALLETTE_FOR_EACH_BIT (seat, played) {
    g_autoptr (GString) text = g_string_new (NULL);

    mallette_dice_write_number (text, self->figures[seat]);
    mallette_stakes_draw_slip (table, seat, NULL, 0, best >> seat & 1,
                               self->forfeited >> seat & 1 ? _ ("Gage") : text->str);
  }
}

static void
draw (MalletteScene *scene)
{
  const Banque *self = scene->state, *before = scene->before;
  MalletteDiceTable table = mallette_stakes_table_begin (
    scene, scene->step.actor == MALLETTE_CHANCE ? 60 : 450);
  gboolean paying = mallette_stakes_draw_pot (&table, dishes[scene->tall], &self->pot,
                                              &before->pot);
  g_autoptr (GString) sum = g_string_new (NULL);
  /* Translators: the number of this deal, then of all the deals. */
  g_autofree char *deal = g_strdup_printf (_ ("Donne %d sur %d"),
                                           (paying ? before : self)->next_deal, self->n_deals);

  if (self->dice.phase == MALLETTE_DICE_CHOOSE) {
    mallette_dice_write_number (sum, self->running[self->n_signs]);
    g_string_append_printf (sum, "  ?  %d", self->dice.faces[0]);
  } else if (self->n_signs > 0) {
    banque_write_step (sum, self, self->n_signs - 1);
  }

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_piles (&table, TRUE);
  draw_slips (&table, paying);
  mallette_stakes_chalk (&table, slates[scene->tall], sum->len ? sum->str : deal,
                         sum->len ? deal : NULL);
  draw_dice (&table);
  draw_signs (&table);

  mallette_scene_rest (scene, self->unused ? 120 : 900);
  if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", _ ("Placez un signe devant le dernier dé."));
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  return to <= BANQUE_N_SIGNS ? scene->rules->refusal (scene->state, to - BANQUE_TARGET_SIGN (0))
                              : NULL;
}

MALLETTE_DEFINE_VIEW (MalletteBanqueView,
                      banque_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x1c3f33);
