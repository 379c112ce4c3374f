/* A rack for five dice with a gap between each two, four sign tiles, a slate and the pot. */

#include "dice-stakes/common/table.h"
#include "kit/mallette-view.h"
#include "va-banque.h"

#define TARGET_SIGN(sign) (1 + (sign))
#define TARGET_GAP 10
#define KEY_SIGN 20

static const MalletteRect racks[] = { { 12, 150, 696, 132 }, { 6, 178, 348, 88 } };
static const MalletteRect shelves[] = { { 334, 294, 374, 104 }, { 6, 272, 348, 84 } };
static const MalletteRect dishes[] = { { 136, 312, 184, 160 }, { 150, 361, 170, 94 } };
static const MalletteRect slates[] = { { 334, 408, 374, 80 }, { 6, 460, 348, 54 } };
static const MallettePoint cups[] = { { 72, 388 }, { 70, 406 } };

static double
measure_die (MalletteScene *scene)
{
  return scene->tall ? 38 : 72;
}

/* Dice lie on the even places, and signs on the odd ones. */
static MallettePoint
get_place (MalletteScene *scene, int place)
{
  return mallette_rect_at (racks[scene->tall], 0.08 + 0.105 * place, 0.41);
}

static MallettePoint
get_home (MalletteScene *scene, int sign)
{
  return mallette_rect_at (shelves[scene->tall], 0.14 + 0.24 * sign, 0.39);
}

static void
paint_sign (cairo_t *cr, guint look)
{
  static const struct
  {
    const char *path;
    guint32 colour;
  } signs[BANQUE_N_SIGNS] = {
    { "M-.26 0H.26M0 -.26V.26", 0x2c8f55 },
    { "M-.26 0H.26", 0xc4402e },
    { "M-.2 -.2L.2 .2M.2 -.2L-.2 .2", 0x2f68b8 },
    { "M-.26 0H.26M0 -.23V-.22M0 .23V.22", 0x8546a8 },
  };
  MalletteRect tile = { -0.5, -0.5, 1, 1 };

  mallette_draw_shadow (cr, tile, 0.16, 0.08);
  mallette_rounded (cr, tile, 0.16);
  mallette_fill_lit (cr, signs[look].colour);
  mallette_stroke (cr, mallette_shade (signs[look].colour, -0.45), 1, 0.03);
  mallette_path (cr, signs[look].path);
  mallette_stroke (cr, 0xffffff, 1, 0.13);
}

static void
draw_board (MalletteScene *scene)
{
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_plank (cr, racks[scene->tall], 12, MALLETTE_OAK);
  for (int place = 0; place < 2 * BANQUE_N_DICE - 1; place++) {
    double side = measure_die (scene) * (place % 2 ? 0.72 : 1.08);
    MalletteRect well = mallette_rect_around (get_place (scene, place), side, side);

    mallette_draw_felt (cr, well, 0.18 * side, place % 2 ? 0x7a5630 : 0x1f5a3e);
    mallette_draw_recess (cr, well, 0.18 * side, 4);
  }
  mallette_draw_plank (cr, shelves[scene->tall], 12, MALLETTE_WALNUT);
  for (int sign = 0; sign < BANQUE_N_SIGNS; sign++)
    mallette_draw_text (cr, get_home (scene, sign),
                        MALLETTE_STYLE (34, 0x1c0f08, 0.5, .bold = TRUE), "%s",
                        banque_symbols[sign]);
  mallette_stakes_print_dish (cr, dishes[scene->tall]);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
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
draw_dice (MalletteStakesTable *table)
{
  MalletteScene *scene = table->scene;
  const Banque *self = scene->state;

  for (int i = 0; i < self->n_faces; i++) {
    MallettePiece die = { .look = self->faces[i],
                          .key = 1 + i,
                          .at = get_place (scene, 2 * i),
                          .size = 0.94 * measure_die (scene),
                          .end = table->landing };
    MallettePoint under = { die.at.x, mallette_rect_at (racks[scene->tall], 0, 0.84).y };

    mallette_scene_die (scene, &die,
                        table->thrown && i == self->n_faces - 1 ? &cups[scene->tall] : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_target (scene, MALLETTE_STAKES_TARGET_DIE (i),
                           mallette_rect_around (die.at, die.size, die.size), MALLETTE_GLOW_NONE,
                           _ ("Dé : %d"), self->faces[i]);
    if (i > 0 && i <= self->n_signs)
      draw_number (table->cr, under, MALLETTE_STYLE (scene->tall ? 15 : 21, .bold = TRUE), "= ",
                   self->running[i]);
  }
  mallette_scene_cup (scene, cups[scene->tall], scene->tall ? 62 : 92, table->thrown);
}

/* A tile that may be played shows what it would make. */
static void
draw_signs (MalletteStakesTable *table)
{
  static const char *const names[BANQUE_N_SIGNS] = { N_ ("Ajouter"), N_ ("Soustraire"),
                                                     N_ ("Multiplier"), N_ ("Diviser") };
  MalletteScene *scene = table->scene;
  const Banque *self = scene->state;
  gboolean choosing = self->dice.phase == MALLETTE_DICE_CHOOSE && table->shown == self;
  int figure = self->running[self->n_signs], face = self->dice.faces[0];
  guint legal = choosing ? banque_filter_signs (self->unused, figure, face) : 0;

  if (choosing)
    mallette_scene_target (scene, TARGET_GAP,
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
                           used          ? 0.68 * measure_die (scene)
                           : scene->tall ? 46
                                         : 58,
                           .dim = choosing && !used && !(legal >> sign & 1) ? 0.5 : 0,
                           .target = TARGET_SIGN (sign) };

    mallette_scene_piece (scene, &tile);
    mallette_scene_target (scene, tile.target,
                           mallette_rect_around (tile.at, 1.14 * tile.size, 1.14 * tile.size),
                           MALLETTE_GLOW_FRAME, "%s", _ (names[sign]));
    mallette_scene_offer (scene, sign, tile.target);
    if (choosing)
      mallette_scene_offer_pair (scene, sign, tile.target, TARGET_GAP);
    if (legal >> sign & 1)
      draw_number (
        table->cr, MALLETTE_POINT (tile.at.x, mallette_rect_at (shelves[scene->tall], 0, 0.85).y),
        MALLETTE_STYLE (17, MALLETTE_CHALK, .bold = TRUE),
        sign == BANQUE_DIVIDE && figure % face ? "≈ " : "= ", banque_work_out (figure, sign, face));
  }
}

static void
draw_slips (MalletteStakesTable *table, gboolean paying)
{
  const Banque *self = table->scene->state, *before = table->scene->before;
  gboolean current = paying || table->scene->over || self->dice.round == self->pot.n_deals;
  guint played = current ? self->played : 0,
        best = mallette_dice_find_best (self->figures, played & ~self->forfeited, FALSE);

  mallette_stakes_draw_slip (table, paying ? before->pot.first : self->pot.first, NULL, 0, FALSE,
                             _ ("Banque"));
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
  MalletteStakesTable table = mallette_stakes_table_begin (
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
  mallette_stakes_draw_piles (&table, mallette_stakes_get_pile);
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
  return to <= BANQUE_N_SIGNS ? scene->rules->refusal (scene->state, to - TARGET_SIGN (0)) : NULL;
}

MALLETTE_DEFINE_VIEW (MalletteBanqueView,
                      banque_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      MALLETTE_STAKES_CANVASES);
