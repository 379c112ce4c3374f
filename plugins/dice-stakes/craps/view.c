/* A strip of totals, and a pit in which the dice are flung against a studded wall. */

#include "craps.h"
#include "dice-stakes/common/wager-table.h"
#include "kit/mallette-view.h"

#define TARGET_PIT 1
#define KEY_MARKER 20
#define WALL 26

static const MalletteRect strips[] = { { 12, 150, 696, 128 }, { 6, 178, 348, 144 } };
static const MalletteRect pits[] = { { 12, 290, 464, 198 }, { 6, 328, 348, 126 } };
static const MalletteRect slates[] = { { 488, 290, 220, 198 }, { 6, 460, 348, 54 } };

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
  MalletteRect floor = mallette_rect_inset (pits[scene->tall], scene->tall ? 8 : 13);

  floor.width -= WALL;

  return floor;
}

static void
print_wall (cairo_t *cr, MalletteRect wall)
{
  static const char *const facets[] = { "M0 0H1L.5 .5Z", "M0 0V1L.5 .5Z", "M1 0V1L.5 .5Z",
                                        "M0 1H1L.5 .5Z" };
  int n_rows = 2 * wall.height / WALL;

  for (int i = 0; i < 2 * n_rows; i++) {
    MalletteRect stud = mallette_rect_cell (wall, 2, n_rows, i % 2, i / 2);

    cairo_save (cr);
    cairo_translate (cr, stud.x, stud.y);
    cairo_scale (cr, stud.width, stud.height);
    for (guint facet = 0; facet < G_N_ELEMENTS (facets); facet++) {
      mallette_path (cr, facets[facet]);
      mallette_fill (cr, mallette_shade (0x9b2d30, 0.25 - 0.27 * facet), 1);
    }
    cairo_restore (cr);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect floor = get_floor (scene);
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_plank (cr, strips[scene->tall], 10, 0x2e1c12);
  for (int total = 2; total <= 12; total++) {
    MalletteRect cell = get_cell (scene, total);

    mallette_draw_felt (cr, cell, 6, 0x1f6b48);
    mallette_rounded (cr, cell, 6);
    mallette_stroke (cr, MALLETTE_CREAM, 0.7, 1.2);
    /* A dot for each way of making the total. */
    for (int i = 0, n = craps_count_ways (total); i < n; i++)
      mallette_circle (cr,
                       MALLETTE_POINT (cell.x + cell.width / 2 + 7.5 * (i - (n - 1) / 2.0),
                                       cell.y + cell.height - 8),
                       2.4);
    mallette_fill (cr, MALLETTE_GOLD, 0.9);
  }

  mallette_draw_tray (cr, pits[scene->tall], scene->tall ? 8 : 13, MALLETTE_GREEN_FELT);
  mallette_rounded (cr, mallette_rect_inset (floor, 9), 30);
  mallette_stroke (cr, MALLETTE_CREAM, 0.35, 2);
  mallette_draw_text (
    cr, mallette_rect_centre (floor),
    MALLETTE_STYLE (0.46 * floor.height, MALLETTE_GOLD, 0.2, .bold = TRUE, .italic = TRUE), "%s",
    _ ("Craps"));
  print_wall (cr, MALLETTE_RECT (floor.x + floor.width, floor.y, WALL, floor.height));
  mallette_stakes_print_slate (scene, slates[scene->tall]);
}

static void
paint_marker (cairo_t *cr, guint look)
{
  mallette_paint_disc (cr, MALLETTE_WHITE);
  mallette_circle (cr, MALLETTE_POINT (0, -0.03), 0.33);
  mallette_fill (cr, MALLETTE_INK, 1);
  mallette_stakes_draw_star (cr, MALLETTE_POINT (0, -0.02), 0.56, 0xffffff, 1);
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
               band = { cell.x, cell.y + cell.height - 16, cell.width, 16 };
  const char *word = verdict > 0 ? _ ("gagne") : verdict < 0 ? _ ("perd") : "";

  if (verdict) {
    mallette_rounded (scene->cr, cell, 6);
    mallette_fill (scene->cr, verdict > 0 ? 0x35b36a : MALLETTE_CRIMSON, 0.85);
    mallette_rounded (scene->cr, band, 6);
    mallette_fill (scene->cr, MALLETTE_CREAM, 1);
    mallette_draw_text (scene->cr, mallette_rect_centre (band),
                        MALLETTE_STYLE (12, .bold = TRUE, .width = band.width - 2), "%s", word);
  }
  mallette_draw_text (
    scene->cr, MALLETTE_POINT (cell.x + cell.width / 2, cell.y + (scene->tall ? 13 : 24)),
    MALLETTE_STYLE (scene->tall ? 20 : 31, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE), "%d",
    total);
  mallette_scene_target (scene, total, cell, MALLETTE_GLOW_FRAME, "%d %s", total, word);
  mallette_scene_offer (scene, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_BET, total), total);
}

static MalletteRect
get_spot (MalletteScene *scene, int total)
{
  MalletteRect cell = get_cell (scene, total);

  return mallette_rect_around (mallette_rect_at (cell, 0.5, scene->tall ? 0.56 : 0.6),
                               cell.width + 8, scene->tall ? 54 : 84);
}

/* The dice wait at the near end, fly to the wall, and come back a little. */
static void
draw_dice (MalletteStakesTable *table)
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
                          .at = mallette_rect_at (floor, (lying ? 0.48 : 0.14) + 0.23 * i,
                                                  0.5 + 0.14 * mallette_jitter (face, i)) };

    die.at.x += t < 1 ? (0.42 - 0.08 * i) * floor.width * sin (G_PI * t) * (1 - 0.3 * t) : 0;
    mallette_scene_die (scene, &die, table->thrown ? &hand : NULL);
  }

  mallette_scene_target (scene, TARGET_PIT, floor, MALLETTE_GLOW_FRAME, "%s", _ ("Piste de dés"));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_PIT);
}

static void
draw (MalletteScene *scene)
{
  MalletteStakesTable table = mallette_stakes_table_begin (scene, 500);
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
                      : mallette_rect_around (mallette_rect_at (floor, 0.91, 0.78), 60, 70));
  mallette_stakes_chalk_wager (&table, slates[scene->tall], pending);
  if (self->stage == MALLETTE_STAKES_STAKE && self->verdict && !scene->settled && table.thrown)
    mallette_scene_linger (scene, 900);
  if (self->stage == MALLETTE_STAKES_STAKE && !table.thrown && !scene->over)
    mallette_stakes_offer_stakes (&table, floor, MALLETTE_STAKES_STAKE);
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
                      .table = MALLETTE_TABLE_WOOD);
