/* A stall at the fair. Its half-round mat has a low half under the moon and a high half under the
 * sun, and a needle that swings to the total. */

#include "dice-stakes/common/view/wager-scene.h"
#include "kit/mallette-view.h"
#include "over-under-seven.h"

#define N_TOTALS 11
#define NIGHT 0x1d5aa0
#define DAY 0xc5362f
#define SILHOUETTE 0x2a1b45

/* The bands of the mat, as shares of its radius. */
#define FIELD 0.73
#define RING 0.935

typedef struct
{
  MallettePoint hub;
  double radius;
  double ribbon; /* the height of the names under the mat */
  MalletteRect tray, slate;
} Layout;

static const Layout layouts[] = {
  { { 360, 240 }, 222, 29, { 22, 277, 384, 94 }, { 418, 279, 280, 88 } },
  { { 180, 180 }, 163, 23, { 14, 210, 332, 86 }, { 14, 300, 332, 44 } },
};

/* Totals climb from left to right; each has the angles from half a total below it to half above. */
static double
get_angle (double total)
{
  return G_PI * (1 + (total - 1.5) / N_TOTALS);
}

static MallettePoint
get_point (const Layout *layout, double total, double share)
{
  return MALLETTE_POINT (layout->hub.x + share * layout->radius * cos (get_angle (total)),
                         layout->hub.y + share * layout->radius * sin (get_angle (total)));
}

static void
trace_sector (cairo_t *cr, const Layout *layout, int first, int last, double inner, double outer)
{
  MallettePoint hub = layout->hub;

  cairo_new_sub_path (cr);
  cairo_arc (cr, hub.x, hub.y, outer * layout->radius, get_angle (first - 0.5),
             get_angle (last + 0.5));
  cairo_arc_negative (cr, hub.x, hub.y, inner * layout->radius, get_angle (last + 0.5),
                      get_angle (first - 0.5));
  cairo_close_path (cr);
}

static void
trace_half (cairo_t *cr, const Layout *layout, int bet, double outer)
{
  int first = bet == OVER_UNDER_OVER ? OVER_UNDER_PIVOT + 1 : 2;

  trace_sector (cr, layout, first, first + 4, 0, outer);
}

static MalletteRect
get_ribbon (const Layout *layout, int bet)
{
  return MALLETTE_RECT (layout->hub.x - (bet == OVER_UNDER_OVER ? 0 : layout->radius),
                        layout->hub.y, layout->radius, layout->ribbon);
}

static MallettePoint
get_spot (const Layout *layout, int bet)
{
  return get_point (layout, bet == OVER_UNDER_OVER ? 10.1 : 3.9, 0.46);
}

static const char *
name_bet (int bet)
{
  return bet == OVER_UNDER_OVER ? _ ("Plus de sept") : _ ("Moins de sept");
}

static void
print_wheel (cairo_t *cr, MallettePoint hub, double radius)
{
  static const guint32 paints[] = { 0xe8584a, MALLETTE_GOLD, 0x4fb7c4 };
  const int n_cabins = 12;

  mallette_line (cr, hub, MALLETTE_POINT (hub.x - 0.6 * radius, hub.y + 2 * radius));
  mallette_line (cr, hub, MALLETTE_POINT (hub.x + 0.6 * radius, hub.y + 2 * radius));
  mallette_stroke (cr, SILHOUETTE, 1, radius / 16);
  mallette_circle (cr, hub, radius);
  mallette_circle (cr, hub, 0.6 * radius);
  mallette_stroke (cr, SILHOUETTE, 1, radius / 30);
  for (int i = 0; i < n_cabins; i++) {
    MallettePoint at = { hub.x + radius * cos (2 * G_PI * i / n_cabins),
                         hub.y + radius * sin (2 * G_PI * i / n_cabins) };

    mallette_line (cr, hub, at);
    mallette_stroke (cr, SILHOUETTE, 1, radius / 50);
    mallette_rounded (
      cr, MALLETTE_RECT (at.x - 0.1 * radius, at.y + 0.04 * radius, 0.2 * radius, 0.17 * radius),
      0.06 * radius);
    mallette_fill (cr, paints[i % G_N_ELEMENTS (paints)], 1);
    mallette_stakes_print_bulb (cr, at, radius / 34);
  }
  mallette_stakes_print_bulb (cr, hub, radius / 14);
}

static void
print_fair (MalletteScene *scene, const Layout *layout)
{
  cairo_t *cr = scene->cr;
  MalletteRect sky = mallette_stakes_open_frame (cr, MALLETTE_STAKES_SETTING (scene),
                                                 MALLETTE_WALNUT, 0x1b1f57, 0xe58a5c);
  double ground = layout->hub.y + layout->ribbon;

  mallette_scenery_draw_stars (cr, MALLETTE_RECT (sky.x, sky.y, sky.width, 110), 40);
  if (!scene->tall) {
    print_wheel (cr, MALLETTE_POINT (92, 150), 68);
    mallette_draw_art (cr, "over-under-seven/tent", MALLETTE_POINT (634, ground - 80), 160, 0);
  }
  for (int side = 0; side < 2; side++)
    mallette_scenery_draw_bunting (
      cr, MALLETTE_RECT (sky.x + side * sky.width / 2, sky.y, sky.width / 2, 0.035 * sky.width),
      scene->tall ? 9 : 15);
  mallette_stakes_print_counter (
    cr, MALLETTE_RECT (sky.x, ground, sky.width, sky.y + sky.height - ground), MALLETTE_OAK);
  mallette_stakes_close_frame (cr, sky);
}

static void
print_half (cairo_t *cr, const Layout *layout, int bet)
{
  guint32 colour = bet == OVER_UNDER_OVER ? DAY : NIGHT;
  MalletteRect ribbon = get_ribbon (layout, bet);

  cairo_save (cr);
  trace_half (cr, layout, bet, FIELD);
  cairo_clip (cr);
  mallette_draw_felt (
    cr, mallette_rect_around (layout->hub, 2 * layout->radius, 2 * layout->radius), 0, colour);
  mallette_scenery_trace_rays (cr, layout->hub, 800, 2 * N_TOTALS, 0.5);
  mallette_fill (cr, 0xffffff, 0.06);
  cairo_restore (cr);
  mallette_draw_art (cr, bet == OVER_UNDER_OVER ? "scenery/soft-sun" : "scenery/crescent-moon",
                     get_spot (layout, bet), 0.42 * layout->radius, 0);

  mallette_rounded (cr, ribbon, 3);
  mallette_fill_lit (cr, mallette_shade (colour, -0.25));
  mallette_stroke (cr, MALLETTE_GOLD, 1, 1.6);
  mallette_draw_text (cr, mallette_rect_centre (ribbon),
                      MALLETTE_STYLE (0.68 * ribbon.height, MALLETTE_CREAM, .bold = TRUE,
                                      .shadow = TRUE, .width = ribbon.width - 30),
                      "%s", name_bet (bet));
}

static void
draw_total (cairo_t *cr, const Layout *layout, int total, gboolean lit)
{
  guint32 ink = total == OVER_UNDER_PIVOT ? MALLETTE_INK : total > OVER_UNDER_PIVOT ? DAY : NIGHT;

  trace_sector (cr, layout, total, total, FIELD, RING);
  mallette_fill_lit (cr, lit ? ink : total == OVER_UNDER_PIVOT ? MALLETTE_GOLD : MALLETTE_CREAM);
  mallette_stroke (cr, lit ? 0xffffff : MALLETTE_STAKES_BRASS, 1, lit ? 3 : 1.5);
  mallette_draw_text (cr, get_point (layout, total, (FIELD + RING) / 2),
                      MALLETTE_STYLE (0.14 * layout->radius, lit ? 0xffffff : ink, .bold = TRUE),
                      "%d", total);
}

static void
draw_board (MalletteScene *scene)
{
  const Layout *layout = &layouts[scene->tall];
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_WALNUT);
  print_fair (scene, layout);

  trace_sector (cr, layout, 2, 12, 0, 1);
  mallette_fill_lit (cr, 0x7c1f24);
  mallette_stroke (cr, MALLETTE_GOLD, 1, 2);
  for (int i = 0; i < 3 * N_TOTALS; i++)
    mallette_stakes_print_bulb (cr, get_point (layout, 1.5 + (i + 0.5) / 3, (RING + 1) / 2),
                                layout->radius / 66);
  print_half (cr, layout, OVER_UNDER_UNDER);
  print_half (cr, layout, OVER_UNDER_OVER);
  trace_sector (cr, layout, OVER_UNDER_PIVOT, OVER_UNDER_PIVOT, 0, FIELD);
  mallette_fill_lit (cr, MALLETTE_GOLD);
  mallette_stroke (cr, 0x8d6420, 1, 1);
  mallette_draw_text (cr, get_point (layout, OVER_UNDER_PIVOT, FIELD - 0.07),
                      MALLETTE_STYLE (0.088 * layout->radius, MALLETTE_CRIMSON, .bold = TRUE),
                      "× 2");
  for (int total = 2; total <= 12; total++)
    draw_total (cr, layout, total, FALSE);

  mallette_stakes_print_ring (cr, layout->tray, 30, 7, MALLETTE_WALNUT, MALLETTE_GREEN_FELT);
  mallette_stakes_print_slate (scene, layout->slate);
}

static int
read_total (const MalletteDice *dice)
{
  return dice->n_faces ? mallette_dice_total (dice) : OVER_UNDER_PIVOT;
}

/* It overshoots a little before it settles. */
static void
draw_needle (MalletteDiceTable *table, const Layout *layout)
{
  double t = table->thrown ? table->t : 1, swing = 1 - pow (1 - t, 3) * cos (1.5 * G_PI * t);

  cairo_save (table->cr);
  cairo_translate (table->cr, layout->hub.x, layout->hub.y);
  cairo_rotate (table->cr, get_angle (mallette_lerp (read_total (table->scene->before),
                                                     read_total (table->scene->state), swing)));
  mallette_draw_art (table->cr, "over-under-seven/needle", MALLETTE_POINT (0, 0), layout->radius,
                     0);
  cairo_restore (table->cr);
}

static void
draw_half (MalletteDiceTable *table, const Layout *layout, int bet)
{
  const MalletteStakesWager *shown = table->shown;
  MalletteRect half = get_ribbon (layout, bet);

  if (shown->stage != MALLETTE_STAKES_BET && bet != shown->bet) {
    trace_half (table->cr, layout, bet, RING);
    mallette_rounded (table->cr, half, 3);
    mallette_fill (table->cr, 0, 0.42);
  }
  if (mallette_scene_is_live (table->scene, bet)) {
    trace_half (table->cr, layout, bet, FIELD - 0.01);
    mallette_stroke (table->cr, 0xfff3b0, 1, 3.5);
  }

  half.y -= FIELD * layout->radius;
  half.height += FIELD * layout->radius;
  mallette_scene_target (table->scene, bet, half, MALLETTE_GLOW_NONE, "%s", name_bet (bet));
  mallette_scene_offer (table->scene, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_BET, bet), bet);
}

static void
draw (MalletteScene *scene)
{
  MalletteDiceTable table = mallette_stakes_table_begin (scene, 550);
  const Layout *layout = &layouts[scene->tall];
  const MalletteStakesWager *self = scene->state;
  MalletteRect tray = mallette_rect_inset (layout->tray, 7);
  MalletteRect spot = mallette_rect_around (get_spot (layout, self->bet), 0.42 * layout->radius,
                                            0.3 * layout->radius);
  /* Translators: %d is a number of counters. */
  g_autofree char *doubled = g_strdup_printf (_ ("La mise passe à %d"), self->stake);

  draw_half (&table, layout, OVER_UNDER_UNDER);
  draw_half (&table, layout, OVER_UNDER_OVER);
  if (table.t > 0.5 && (self->verdict || self->dice.n_throws > 0))
    draw_total (scene->cr, layout, mallette_dice_total (&self->dice), TRUE);
  draw_needle (&table, layout);

  if (self->stage == MALLETTE_STAKES_ROLL) {
    mallette_circle (scene->cr, mallette_rect_centre (spot), 0.53 * spot.width);
    mallette_fill_lit (scene->cr, MALLETTE_STAKES_EBONY);
    mallette_stroke (scene->cr, MALLETTE_GOLD, 1, 2.5);
  }
  mallette_stakes_draw_wager (&table, mallette_rect_inset (spot, 0.08 * spot.width));
  mallette_stakes_chalk_wager (&table, layout->slate, doubled);
  if (self->stage == MALLETTE_STAKES_STAKE)
    mallette_stakes_offer_stakes (&table, tray, MALLETTE_STAKES_STAKE);
  else
    mallette_scene_throw (scene, &(MalletteThrow){ tray, 2, self->dice.faces, table.thrown ? 3 : 0,
                                                   0.68 * tray.height, table.landing });

  if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           self->stage == MALLETTE_STAKES_BET
                             ? _ ("Moins de sept, ou plus ? Touchez une moitié du tapis.")
                             : _ ("Choisissez votre mise."));
}

MALLETTE_DEFINE_VIEW (MalletteOverUnderView,
                      over_under_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x27405e);
