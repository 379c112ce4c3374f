/* A craps table: a strip of totals, and a pit in which the dice are flung against a studded wall.
 */

#include "craps.h"
#include "dice-stakes/common/view/wager-scene.h"
#include "kit/mallette-view.h"

#define KEY_MARKER 20
#define WALL 26
#define BAND 17 /* at the foot of a box, for what its total does */
#define BAIZE 0x17744a
#define PRINT 0xf6efd2

static const MalletteRect strips[] = { { 38, 33, 644, 172 }, { 13, 13, 334, 154 } };
static const MalletteRect pits[] = { { 240, 208, 453, 155 }, { 14, 168, 332, 128 } };
static const MalletteRect slates[] = { { 46, 216, 186, 130 }, { 22, 297, 316, 44 } };

/* On the tall canvas the strip folds after the seven. */
static MalletteRect
get_cell (MalletteScene *scene, int total)
{
  MalletteRect strip = mallette_rect_inset (strips[scene->tall], 5);
  MalletteRect cell = scene->tall ? mallette_rect_cell (strip, 6, 2, (total - 2) % 6, total > 7)
                                  : mallette_rect_cell (strip, 11, 1, total - 2, 0);

  cell.x += scene->tall && total > 7 ? cell.width / 2 : 0;

  return mallette_rect_inset (cell, 2);
}

static MalletteRect
get_floor (MalletteScene *scene)
{
  MalletteRect floor = pits[scene->tall];

  floor.width -= WALL;

  return floor;
}

static void
print_wall (cairo_t *cr, MalletteRect wall)
{
  int n_rows = 2 * wall.height / WALL;

  for (int i = 0; i < 2 * n_rows; i++)
    mallette_draw_art_over (cr, "craps/stud", mallette_rect_cell (wall, 2, n_rows, i % 2, i / 2),
                            0);
}

/* Each way of making the total: a pair of dice, or a dot where there is no room. */
static void
print_box (MalletteScene *scene, int total)
{
  MalletteRect cell = get_cell (scene, total);
  MallettePoint foot = mallette_rect_at (cell, 0.5, 1);
  int n_ways = craps_count_ways (total);
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, cell, 6);
  mallette_set_colour (cr, 0, 0.14);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, PRINT, 0.9, 1.5);

  for (int i = 0; i < n_ways; i++) {
    int face = MAX (1, total - 6) + i;
    double y = foot.y - BAND - 10 - 17.5 * i;

    if (scene->tall) {
      mallette_circle (
        cr, MALLETTE_POINT (foot.x + 7.5 * (i - (n_ways - 1) / 2.0), foot.y - BAND / 2.0), 2.6);
      mallette_fill (cr, MALLETTE_GOLD, 1);
    } else {
      mallette_stakes_draw_face (cr, face, MALLETTE_POINT (foot.x - 9, y), 16, PRINT);
      mallette_stakes_draw_face (cr, total - face, MALLETTE_POINT (foot.x + 9, y), 16, 0xc9393f);
    }
  }
}

static void
print_pit (MalletteScene *scene)
{
  MalletteRect floor = get_floor (scene), line = mallette_rect_inset (floor, scene->tall ? 7 : 10);
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, line, 44);
  mallette_stroke (cr, PRINT, 0.85, 1.8);
  mallette_rounded (cr, mallette_rect_inset (line, 6), 38);
  mallette_stroke (cr, MALLETTE_GOLD, 0.8, 1);
  mallette_scenery_draw_glow (cr, mallette_rect_centre (floor), 0.4 * floor.width, 0xffffff, 0.1);
  mallette_stakes_print_sign (
    cr, mallette_rect_at (line, 0.25, 0.44),
    MALLETTE_STYLE (0.115 * line.width, MALLETTE_GOLD, .bold = TRUE, .italic = TRUE), 0x8c2026,
    _ ("Craps"));
  for (int i = -2; i <= 2; i++)
    mallette_scenery_draw_star (cr, mallette_rect_at (line, 0.25 + 0.055 * i, 0.73),
                                14 - 2 * ABS (i), PRINT, 0.8);
  mallette_draw_art (cr, "craps/stick", mallette_rect_at (floor, 0.36, 0.945), 0.56 * floor.width,
                     0);
  print_wall (cr, MALLETTE_RECT (floor.x + floor.width, floor.y, WALL, floor.height));
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect tub = MALLETTE_STAKES_SETTING (scene), slate = slates[scene->tall];
  double radius = scene->tall ? 24 : 46, rail = scene->tall ? 10 : 19;
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_CHERRY);
  mallette_stakes_print_ring (cr, tub, radius, rail, 0x7d3320, BAIZE);
  cairo_save (cr);
  mallette_rounded (cr, mallette_rect_inset (tub, rail + 0.6), radius - rail);
  cairo_clip (cr);
  for (int total = 2; total <= 12; total++)
    print_box (scene, total);
  print_pit (scene);
  cairo_restore (cr);

  mallette_draw_shadow (cr, slate, 12, 3);
  mallette_rounded (cr, slate, 12);
  mallette_fill_lit (cr, 0x16211d);
  mallette_stakes_set_metal (cr, slate, MALLETTE_STAKES_BRASS);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
paint_marker (cairo_t *cr, guint look)
{
  mallette_paint_disc (cr, MALLETTE_WHITE);
  mallette_circle (cr, MALLETTE_POINT (0, -0.03), 0.33);
  mallette_fill (cr, MALLETTE_INK, 1);
  mallette_scenery_draw_star (cr, MALLETTE_POINT (0, -0.02), 0.56, 0xffffff, 1);
}

/* Each total says what throwing it would do. */
static void
draw_cell (MalletteScene *scene, const MalletteStakesWager *shown, int total)
{
  gboolean fresh = shown->stage != MALLETTE_STAKES_ROLL;
  int verdict = shown->stage == MALLETTE_STAKES_BET
                  ? 0
                  : craps_read_total (shown->bet, fresh ? 0 : shown->point, total);
  MalletteRect cell = get_cell (scene, total),
               band = { cell.x, cell.y + cell.height - BAND, cell.width, BAND };
  const char *word = verdict > 0 ? _ ("gagne") : verdict < 0 ? _ ("perd") : "";

  if (verdict) {
    mallette_rounded (scene->cr, cell, 6);
    mallette_fill (scene->cr, verdict > 0 ? 0x35b36a : MALLETTE_CRIMSON, scene->tall ? 0.85 : 0.65);
    mallette_rounded (scene->cr, band, 6);
    mallette_fill (scene->cr, MALLETTE_CREAM, 1);
    mallette_draw_text (scene->cr, mallette_rect_centre (band),
                        MALLETTE_STYLE (12, .bold = TRUE, .width = band.width - 2), "%s", word);
  }
  mallette_draw_text (
    scene->cr, MALLETTE_POINT (cell.x + cell.width / 2, cell.y + (scene->tall ? 15 : 21)),
    MALLETTE_STYLE (scene->tall ? 22 : 31, verdict ? 0xffffff : MALLETTE_STAKES_LAMPLIGHT,
                    .bold = TRUE, .shadow = TRUE),
    "%d", total);
  mallette_scene_target (scene, CRAPS_TARGET_TOTAL (total), cell, MALLETTE_GLOW_FRAME, "%d %s",
                         total, word);
  mallette_scene_offer (scene, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_BET, total),
                        CRAPS_TARGET_TOTAL (total));
}

static MalletteRect
get_spot (MalletteScene *scene, int total)
{
  MalletteRect cell = get_cell (scene, total);

  return mallette_rect_around (mallette_rect_at (cell, 0.5, scene->tall ? 0.57 : 0.5),
                               cell.width - 6, scene->tall ? 38 : 60);
}

/* The dice fly from the near end to the wall, and come back a little. */
static void
draw_dice (MalletteDiceTable *table)
{
  MalletteScene *scene = table->scene;
  const MalletteStakesWager *self = scene->state;
  MalletteRect floor = get_floor (scene);
  MallettePoint hand = mallette_rect_at (floor, 0.05, 0.6);
  gboolean lying = self->verdict || self->dice.n_throws > 0;
  double t = table->thrown ? mallette_scene_phase (scene, 0, table->landing) : 1;

  for (int i = 0; i < 2; i++) {
    int face = lying ? self->dice.faces[i] : 5 + i;
    MallettePiece die = { .look = MALLETTE_DIE_LOOK (face, MALLETTE_RED),
                          .key = 1 + i,
                          .size = scene->tall ? 46 : 64,
                          .angle = 0.5 * mallette_jitter (i, face),
                          .end = table->landing,
                          .at = mallette_rect_at (floor, 0.6 + 0.21 * i,
                                                  0.47 + 0.1 * mallette_jitter (face, i)) };

    die.at.x += t < 1 ? (0.44 - 0.18 * i) * floor.width * sin (G_PI * t) * (1 - 0.3 * t) : 0;
    mallette_scene_die (scene, &die, table->thrown ? &hand : NULL);
  }

  mallette_scene_target (scene, CRAPS_TARGET_PIT, mallette_rect_inset (floor, 6),
                         MALLETTE_GLOW_FRAME, "%s", _ ("Piste de dés"));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, CRAPS_TARGET_PIT);
}

static void
offer_stakes (MalletteDiceTable *table)
{
  MalletteRect bed = mallette_rect_inset (get_floor (table->scene), 14);

  mallette_rounded (table->cr, bed, 38);
  mallette_fill (table->cr, mallette_shade (BAIZE, -0.25), 1);
  mallette_stakes_offer_stakes (table, mallette_rect_inset (bed, 6), MALLETTE_STAKES_STAKE);
}

static void
draw (MalletteScene *scene)
{
  MalletteDiceTable table = mallette_stakes_table_begin (scene, 500);
  const MalletteStakesWager *self = scene->state, *shown = table.shown;
  MalletteRect floor = get_floor (scene);
  /* Translators: %d is the total that must be thrown again. */
  g_autofree char *pending = g_strdup_printf (_ ("Point à refaire : %d"), self->point);

  for (int total = 2; total <= 12; total++)
    draw_cell (scene, shown, total);
  if (self->point && self->stage == MALLETTE_STAKES_ROLL)
    mallette_scene_piece (
      scene, &(MallettePiece){ paint_marker, 0, KEY_MARKER,
                               mallette_rect_centre (get_spot (scene, self->point)),
                               scene->tall ? 24 : 42, .start = table.landing, .end = 1 });

  mallette_stakes_draw_wager (
    &table, self->bet ? get_spot (scene, self->bet)
                      : mallette_rect_around (mallette_rect_at (floor, 0.25, 0.72), 60, 50));
  mallette_stakes_chalk_wager (&table, slates[scene->tall], pending);

  if (self->stage == MALLETTE_STAKES_STAKE && !table.thrown && !scene->over)
    offer_stakes (&table);
  else
    draw_dice (&table);

  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("Jetez les dés contre la bande."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           self->stage == MALLETTE_STAKES_BET
                             ? _ ("Touchez le total que vous annoncez.")
                             : _ ("Choisissez votre mise."));
}

MALLETTE_DEFINE_VIEW (MalletteCrapsView,
                      craps_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x3d1820);
