/* A little theatre, whose screen hides all but the top of the tower; a slate, and six tiles. */

#include "dice-stack.h"
#include "dice-stakes/common/view/scene.h"
#include "kit/mallette-view.h"

#define READING_MS 1800
#define VELVET 0xc42634
#define LACQUER 0x12806f

/* A die is seen from a corner, one unit wide. These are its height, and half the depth of its top.
 */
#define EDGE 0.56
#define SLANT 0.29

static const MalletteRect stands[] = { { 120, 46, 240, 256 }, { 30, 44, 156, 238 } };
static const MalletteRect slates[] = { { 396, 62, 232, 208 }, { 194, 60, 146, 196 } };
static const MalletteRect racks[] = { { 130, 320, 460, 54 }, { 12, 297, 336, 52 } };

static void
print_easel (cairo_t *cr, MalletteRect slate, double floor)
{
  for (int side = -1; side <= 1; side += 2) {
    MallettePoint foot = { mallette_rect_at (slate, 0.5 + 0.4 * side, 0).x, floor };

    mallette_draw_round_shadow (cr, foot, 14, 4);
    mallette_line (cr, mallette_rect_at (slate, 0.5 + 0.12 * side, -0.07), foot);
    mallette_stroke (cr, MALLETTE_CHERRY, 1, 7);
  }
}

static void
print_stage (MalletteScene *scene, MalletteRect inside)
{
  MalletteRect stand = stands[scene->tall];
  MallettePoint foot = mallette_rect_at (stand, 0.5, 0.87);
  double apron = racks[scene->tall].y - 4, back = apron - 76;
  cairo_t *cr = scene->cr;

  mallette_stakes_print_drape (cr, inside, 0x1c3266);
  mallette_draw_wood (cr, MALLETTE_RECT (inside.x, back, inside.width, apron - back), 0, 0xa8733f);
  for (int board = -14; board <= 14; board++)
    mallette_line (cr, MALLETTE_POINT (scene->width / 2 + 26 * board, back),
                   MALLETTE_POINT (scene->width / 2 + 38 * board, apron));
  mallette_stroke (cr, MALLETTE_STAKES_EBONY, 0.35, 1);

  /* The spotlight, and the pool that it makes. */
  for (int i = 0; i < 4; i++) {
    double across = (0.56 - 0.04 * i) * stand.width;

    mallette_line (cr, MALLETTE_POINT (foot.x, -90), MALLETTE_POINT (foot.x + across, foot.y));
    cairo_curve_to (cr, foot.x + across, foot.y + 44 - 3 * i, foot.x - across, foot.y + 44 - 3 * i,
                    foot.x - across, foot.y);
    mallette_fill (cr, 0xfff3c4, 0.08);
  }
  print_easel (cr, slates[scene->tall], apron - 20);

  for (int side = 0; side < 2; side++) {
    double width = (scene->tall ? 0.12 : 0.17) * inside.width;

    mallette_stakes_print_curtain (cr,
                                   MALLETTE_RECT (inside.x + side * (inside.width - width),
                                                  inside.y, width, apron - inside.y - 4),
                                   side, VELVET);
  }
  mallette_stakes_print_swags (
    cr, MALLETTE_RECT (inside.x, inside.y, inside.width, scene->tall ? 24 : 30),
    scene->tall ? 4 : 6, VELVET);
  mallette_stakes_print_counter (cr, MALLETTE_RECT (inside.x, apron, inside.width, 70), 0x4a1a18);
  for (int i = 0; i < 15; i++)
    mallette_stakes_print_bulb (
      cr, MALLETTE_POINT (mallette_rect_at (inside, (i + 0.5) / 15, 0).x, apron - 2), 3.2);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect inside = mallette_stakes_open_frame (scene->cr, MALLETTE_STAKES_SETTING (scene),
                                                    MALLETTE_STAKES_BRASS, 0, 0);

  print_stage (scene, inside);
  mallette_stakes_close_frame (scene->cr, inside);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_WALNUT);
}

/* The origin is the middle of its top face, which is its look; 0 leaves it blank. */
static void
paint_cube (cairo_t *cr, guint look)
{
  static const guint8 faces[][3] = { { 0 },       { 1, 2, 3 }, { 2, 3, 1 }, { 3, 1, 2 },
                                     { 4, 2, 1 }, { 5, 1, 3 }, { 6, 3, 2 } };
  static const struct
  {
    cairo_matrix_t matrix;
    guint32 colour;
  } sides[] = {
    { { 0.5, SLANT, -0.5, SLANT, 0, 0 }, 0xfffdf4 },
    { { 0.5, SLANT, 0, EDGE, -0.25, (SLANT + EDGE) / 2 }, 0xe6dcc2 },
    { { 0.5, -SLANT, 0, EDGE, 0.25, (SLANT + EDGE) / 2 }, 0xbfb294 },
  };

  mallette_draw_art (cr, "dice-stack/cube", MALLETTE_POINT (0, 0), 1, 0);
  for (guint side = 0; side < G_N_ELEMENTS (sides); side++) {
    cairo_save (cr);
    cairo_transform (cr, &sides[side].matrix);
    mallette_rounded (cr, MALLETTE_RECT (-0.48, -0.48, 0.96, 0.96), 0.14);
    mallette_fill (cr, sides[side].colour, 1);
    mallette_draw_pips (cr, faces[look][side], MALLETTE_POINT (0, 0), 0.9,
                        side        ? 0x6b645a
                        : look == 1 ? MALLETTE_CRIMSON
                                    : MALLETTE_INK);
    cairo_restore (cr);
  }
}

/* Four leaves, whose upper edge follows the top die's; they fold aside as @folded goes to 1. */
static void
draw_screen (cairo_t *cr, MallettePoint top, double size, double height, double folded)
{
  double leaf = 0.54 * size * (1 - folded);

  for (int i = 0; folded < 0.95 && i < 4; i++) {
    int side = i % 2 ? 1 : -1, outer = i / 2;
    double slope = (outer ? 1 : -1) * SLANT * size / leaf;
    MalletteRect panel = { 0, 0, leaf, height };

    cairo_save (cr);
    cairo_transform (cr, &(cairo_matrix_t){ side, slope, 0, 1,
                                            top.x + side * (1.08 * size - (2 - outer) * leaf),
                                            top.y + !outer * SLANT * size });
    mallette_rounded (cr, panel, 1);
    mallette_fill_lit (cr, mallette_shade (LACQUER, (side > 0) == outer ? 0.05 : -0.3));
    mallette_stroke (cr, MALLETTE_STAKES_BRASS, 1, 2.5);
    mallette_rounded (cr, mallette_rect_inset (panel, 0.14 * leaf), 0.3 * leaf);
    mallette_stroke (cr, MALLETTE_GOLD, 0.7, 1);

    for (int star = 1; star <= 3; star++)
      mallette_scenery_draw_star (cr, mallette_rect_at (panel, 0.5, star / 4.0),
                                  (star == 2 ? 0.56 : 0.3) * leaf, MALLETTE_GOLD, 1);
    cairo_restore (cr);
  }
}

/* On the answer the screen folds away, and the dice float apart. */
static void
draw_tower (MalletteDiceTable *table, double opened)
{
  MalletteScene *scene = table->scene;
  const MalletteStakesTrick *self = scene->state;
  MalletteRect stand = stands[scene->tall];
  int n_dice = self->dice.n_dice;
  double size = MIN (stand.height / (EDGE * n_dice + 2 * SLANT + 0.1), stand.width / 2.2);
  double apart = 0.55 * mallette_ease (CLAMP (2 * opened - 1, 0, 1));
  double drop = table->thrown ? pow (1 - mallette_scene_phase (scene, 0, table->landing), 2) : 0;
  MallettePoint foot = { stand.x + stand.width / 2,
                         stand.y + stand.height - (SLANT + 0.05) * size };

  mallette_draw_round_shadow (table->cr, MALLETTE_POINT (foot.x, foot.y + 0.12 * size), 1.15 * size,
                              0.32 * size);
  for (int i = self->shown ? 0 : n_dice - 1; self->told && i < n_dice; i++) {
    int face = self->shown ? self->secret[i] : drop > 0 ? 0 : self->told;

    mallette_scene_piece (scene,
                          &(MallettePiece){ paint_cube, face,
                                            .at = { foot.x + (i % 2 ? apart : -apart) * size,
                                                    foot.y - (EDGE * (i + 1) + 0.4 * drop) * size },
                                            .size = size });
  }
  draw_screen (table->cr, MALLETTE_POINT (foot.x, foot.y - EDGE * n_dice * size), size,
               EDGE * n_dice * size + 3, mallette_ease (MIN (2 * opened, 1)));

  if (table->thrown)
    mallette_scene_sound (scene, MALLETTE_SOUND_DICE);
  /* Translators: %d is the face that a die shows. */
  mallette_scene_target (scene, STACK_TARGET_TOWER, stand, MALLETTE_GLOW_FRAME,
                         self->told ? _ ("Pile de dés, avec un %d au sommet") : _ ("Pile de dés"),
                         self->told);
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, STACK_TARGET_TOWER);
}

/* A line for each die, from the top: its covered faces, and their sum. */
static void
draw_slate (MalletteDiceTable *table, double opened)
{
  const MalletteStakesTrick *self = table->scene->state;
  MalletteRect bed = mallette_rect_inset (slates[table->scene->tall], 10);
  int n_dice = self->dice.n_dice;
  double size = MIN (table->scene->tall ? 23 : 34, 0.8 * bed.height / (n_dice + 1));
  const MalletteTextStyle *style = MALLETTE_STYLE (0.8 * size, MALLETTE_CHALK, .bold = TRUE);
  MallettePoint at;

  for (int line = 0; line < n_dice; line++) {
    gboolean known = self->shown && opened * (n_dice + 1) > line + 0.5;
    int top = known ? self->secret[n_dice - 1 - line] : 0;

    at = mallette_rect_at (bed, 0.5, (line + 0.5) / (n_dice + 1));
    for (int side = line == 0; side < 2; side++) {
      MallettePoint place = { at.x + (2 * side - 2.1) * size, at.y };

      mallette_stakes_draw_face (table->cr,
                                 !known ? 0
                                 : side ? STACK_OPPOSITES - top
                                        : top,
                                 place, size, known ? MALLETTE_CHALK : 0x56625e);
      if (!known)
        mallette_draw_text (table->cr, place, style, "?");
    }
    if (line > 0)
      mallette_draw_text (table->cr, MALLETTE_POINT (at.x - 1.1 * size, at.y), style, "+");
    if (known)
      mallette_draw_text (table->cr, MALLETTE_POINT (at.x + 1.6 * size, at.y), style, "= %d",
                          line ? STACK_OPPOSITES : STACK_OPPOSITES - top);
  }

  at = mallette_rect_at (bed, 0.5, (n_dice + 0.55) / (n_dice + 1));
  mallette_line (table->cr, mallette_rect_at (bed, 0.08, n_dice / (n_dice + 1.0)),
                 mallette_rect_at (bed, 0.92, n_dice / (n_dice + 1.0)));
  mallette_stroke (table->cr, MALLETTE_CHALK, 0.7, 1.5);
  style = MALLETTE_STYLE (0.85 * size, MALLETTE_STAKES_LAMPLIGHT, .bold = TRUE, .width = bed.width);
  if (opened >= 1)
    mallette_draw_text (table->cr, at, style, "%d × 7 − %d = %d", n_dice, self->told,
                        n_dice * STACK_OPPOSITES - self->told);
  else
    mallette_draw_text (table->cr, at, style, "%s", _ ("Total : ?"));
}

static void
draw (MalletteScene *scene)
{
  const MalletteStakesTrick *self = scene->state, *before = scene->before;
  MalletteDiceTable table = mallette_stakes_table_begin (scene, self->shown ? 1600 : 150);
  double opened = !self->shown ? 0 : before->shown ? 1 : table.t;
  int all = STACK_OPPOSITES * self->dice.n_dice;

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_points (&table, self->n_rounds);
  draw_tower (&table, opened);
  draw_slate (&table, opened);

  for (int sum = all - 6; sum < all; sum++) {
    MalletteRect tile = mallette_rect_inset (
      mallette_rect_cell (racks[scene->tall], 6, 1, sum - all + 6, 0), 4);
    guint32 colour = opened >= 1 && sum == all - self->told ? 0x2c9a55
                     : sum != self->answers[0]              ? MALLETTE_CREAM
                     : opened >= 1                          ? MALLETTE_INK
                                                            : MALLETTE_GOLD;

    mallette_scene_token (scene, STACK_TARGET_SUM (sum), tile, colour, "%d", sum);
    mallette_scene_offer (scene, sum, STACK_TARGET_SUM (sum));
  }

  if (self->shown)
    mallette_stakes_linger (scene, READING_MS);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("Faites empiler les dés derrière le paravent."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           _ ("Combien font toutes les faces cachées, dessus et dessous ?"));
}

MALLETTE_DEFINE_VIEW (MalletteStackView,
                      stack_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x3a1a1f,
                      .throw_label = N_ ("Empiler"));
