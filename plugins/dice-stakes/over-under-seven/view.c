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

static const MalletteShape moon[] = {
  { "M14 -46C-62 -50 -62 50 14 46C24 44 34 38 40 28C-14 40 -26 -26 14 -46Z", 0xfdf0bd, 0x9a8340,
    1.5 },
  { "M-31 -6Q-25 0 -18 -6M-22 18Q-15 24 -7 19", 0, 0x6b5a26, 2.5 },
  { "O-29 9 5", 0xf0a08a, .opacity = 0.6 },
  { "M26 -24L30 -13L41 -12L32 -5L35 6L26 0L17 6L20 -5L11 -12L22 -13Z", 0xfdf0bd },
  { NULL },
};

static const MalletteShape sun[] = {
  { "M0 -52L8 -30L26 -45L22 -22L45 -26L30 -8L52 0L30 8L45 26L22 22L26 45L8 30L0 52L-8 30L-26 "
    "45L-22 22"
    "L-45 26L-30 8L-52 0L-30 -8L-45 -26L-22 -22L-26 -45L-8 -30Z",
    0xf7a92c },
  { "O0 0 29", 0xffdd5c, 0xc77c14, 1.5 },
  { "O-10 -6 3O10 -6 3", 0x7a4410 },
  { "M-13 8Q0 22 13 8", 0, 0x7a4410, 2.5 },
  { "O-19 5 4.5O19 5 4.5", 0xf0704a, .opacity = 0.5 },
  { NULL },
};

static const MalletteShape tent[] = {
  { "M0 -36V-52", 0, SILHOUETTE, 1.2 },
  { "M0 -52L16 -48L0 -43Z", MALLETTE_GOLD },
  { "M-42 4H42L46 50H-46Z", 0xf3dfc0 },
  { "M-42 4H-29L-32 50H-46ZM-17 4H-6L-7 50H-19ZM6 4H17L19 50H7ZM29 4H42L46 50H32Z", 0xb23238 },
  { "M0 12C-2 30 -8 42 -15 50H15C8 42 2 30 0 12Z", MALLETTE_STAKES_LAMPLIGHT },
  { "M0 -38C-10 -18 -28 -4 -48 4Q-38 14 -29 5Q-19 15 -10 6Q0 16 10 6Q19 15 29 5Q38 14 48 4C28 -4 "
    "10 -18 0 -38Z",
    0xf3dfc0 },
  { "M0 -38C-10 -18 -28 -4 -48 4Q-38 14 -29 5C-16 -6 -6 -20 0 -38L-10 6Q0 16 10 6L0 -38C6 -20 16 "
    "-6 29 5"
    "Q38 14 48 4C28 -4 10 -18 0 -38Z",
    0xc9393f },
  { NULL },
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

  mallette_stakes_print_stars (cr, MALLETTE_RECT (sky.x, sky.y, sky.width, 110), 40);
  if (!scene->tall) {
    print_wheel (cr, MALLETTE_POINT (92, 150), 68);
    mallette_draw_picture (cr, tent, MALLETTE_POINT (634, ground - 80), 160, 0);
  }
  for (int side = 0; side < 2; side++)
    mallette_dice_draw_bunting (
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
  mallette_stakes_print_rays (cr, layout->hub, N_TOTALS, 0.06);
  cairo_restore (cr);
  mallette_draw_picture (cr, bet == OVER_UNDER_OVER ? sun : moon, get_spot (layout, bet),
                         0.42 * layout->radius, 0);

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
draw_needle (MalletteStakesTable *table, const Layout *layout)
{
  static const MalletteShape needle[] = {
    { "M0 -1L41 -.5V-4L59 2L41 7V3.5L0 5Z", MALLETTE_INK, .opacity = 0.3 },
    { "M0 -3L41 -1.5L39 -5.5L59 0L39 5.5L41 1.5L0 3Z", MALLETTE_CREAM, MALLETTE_INK, 0.7 },
    { "O0 0 7.5", MALLETTE_GOLD, 0x5d3f0e, 0.8 },
    { "O0 0 3", 0xfff3c4, 0x8d6420, 0.6 },
    { NULL },
  };
  double t = table->thrown ? table->t : 1, swing = 1 - pow (1 - t, 3) * cos (1.5 * G_PI * t);

  cairo_save (table->cr);
  cairo_translate (table->cr, layout->hub.x, layout->hub.y);
  cairo_rotate (table->cr, get_angle (mallette_lerp (read_total (table->scene->before),
                                                     read_total (table->scene->state), swing)));
  mallette_draw_picture (table->cr, needle, MALLETTE_POINT (0, 0), layout->radius, 0);
  cairo_restore (table->cr);
}

static void
draw_half (MalletteStakesTable *table, const Layout *layout, int bet)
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
  MalletteStakesTable table = mallette_stakes_table_begin (scene, 550);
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
