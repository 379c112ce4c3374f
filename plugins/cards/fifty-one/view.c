#include "cards/common/cloth.h"
#include "fifty-one.h"
#include "kit/mallette-view.h"

#define TARGET_DIAL MALLETTE_CARDS_OWN
#define TARGET_VALUE(value) (MALLETTE_CARDS_OWN + (value))
#define URGENT 30
#define DANGER 43
#define COPPER 0xd27a45
#define BRASS 0xd9a93f
#define OUTLINE 0x33210f

static MallettePoint
dial_at (MalletteScene *scene)
{
  return mallette_cards_locate (scene, 1.32, -0.14);
}

static double
get_radius (MalletteScene *scene)
{
  return 0.76 * mallette_cards_get_size (scene);
}

static MallettePoint
on_dial (MalletteScene *scene, double total, double reach)
{
  double angle = G_PI * (0.75 + 1.5 * CLAMP (total, -2, FIFTY_ONE_LIMIT + 2) / FIFTY_ONE_LIMIT);
  MallettePoint centre = dial_at (scene);

  return MALLETTE_POINT (centre.x + reach * get_radius (scene) * cos (angle),
                         centre.y + reach * get_radius (scene) * sin (angle));
}

static guint32
get_alarm (int total)
{
  return total >= DANGER ? MALLETTE_CRIMSON : total > URGENT ? 0xd9770f : 0x2c7d4b;
}

static void
draw_dial_face (MalletteScene *scene)
{
  double radius = get_radius (scene);
  MallettePoint centre = dial_at (scene);
  cairo_t *cr = scene->cr;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (centre.x + 1, centre.y + 5), 1.12 * radius,
                              1.12 * radius);
  mallette_circle (cr, centre, radius);
  mallette_fill_lit (cr, BRASS);
  mallette_stroke (cr, 0x6b4a12, 0.9, 1.2);
  mallette_circle (cr, centre, 0.9 * radius);
  mallette_fill_lit (cr, MALLETTE_CREAM);
  mallette_stroke (cr, 0x6b4a12, 0.7, 1);

  for (int total = 0; total <= FIFTY_ONE_LIMIT; total++) {
    mallette_line (cr, on_dial (scene, total, total % 10 ? 0.76 : 0.68),
                   on_dial (scene, total, 0.84));
    mallette_stroke (cr, get_alarm (total), 1, 0.04 * radius);
  }
  mallette_draw_text (cr, MALLETTE_POINT (centre.x, centre.y + 0.62 * radius),
                      MALLETTE_STYLE (0.22 * radius, MALLETTE_CRIMSON, .bold = TRUE), "%d",
                      FIFTY_ONE_LIMIT);
}

/* A ruler of what each rank adds. */
static void
draw_values (MalletteScene *scene)
{
  static const MalletteRank ranks[] = { MALLETTE_TEN,   MALLETTE_NINE,  MALLETTE_ACE,
                                        MALLETTE_JACK,  MALLETTE_QUEEN, MALLETTE_KING,
                                        MALLETTE_SEVEN, MALLETTE_EIGHT };
  MalletteRect strip = mallette_rect_around (mallette_cards_locate (scene, 0, 0.98),
                                             scene->tall ? 300 : 340, 32);

  mallette_draw_plank (scene->cr, strip, 6, MALLETTE_MAPLE);
  for (int i = 0; i < MALLETTE_N_RANKS; i++) {
    MalletteRect cell = mallette_rect_cell (strip, MALLETTE_N_RANKS, 1, i, 0);
    g_autofree char *value = mallette_cards_format_score (
      fifty_one_get_value (scene->setup->options[0], ranks[i]), TRUE);
    gboolean either = ranks[i] == MALLETTE_SEVEN && scene->setup->options[0] == FIFTY_ONE_EITHER;

    mallette_line (scene->cr, mallette_rect_at (cell, 0, 0.1), mallette_rect_at (cell, 0, 0.9));
    mallette_stroke (scene->cr, MALLETTE_WALNUT, i ? 0.4 : 0, 1);
    mallette_draw_text (scene->cr, mallette_rect_at (cell, 0.5, 0.28),
                        MALLETTE_STYLE (12, .bold = TRUE), "%s",
                        mallette_rank_get_index (ranks[i]));
    mallette_draw_text (scene->cr, mallette_rect_at (cell, 0.5, 0.72),
                        MALLETTE_STYLE (12, 0x8c1f24, .bold = TRUE), "%s",
                        either ? "1 / 7" : value);
  }
}

static void
draw_gear (cairo_t *cr, MallettePoint centre, double radius, guint32 metal)
{
  int n_teeth = radius / 3;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (centre.x + 1, centre.y + 4), 1.15 * radius,
                              1.15 * radius);
  mallette_scenery_trace_rays (cr, centre, radius, n_teeth, 0);
  mallette_fill_lit (cr, metal);
  mallette_stroke (cr, OUTLINE, 1, 1);
  mallette_circle (cr, centre, radius - 6);
  mallette_fill_lit (cr, metal);
  mallette_stroke (cr, OUTLINE, 0.6, 0.8);
  mallette_scenery_trace_rays (cr, centre, radius - 13, 5, 0);
  mallette_fill (cr, 0x16283c, 0.85);
  mallette_circle (cr, centre, 0.26 * radius);
  mallette_set_sphere (cr, centre, 0.26 * radius, metal);
  cairo_fill (cr);
}

/* An engine room: riveted plates, and the pipe that feeds the gauge. */
static void
print_plates (MalletteScene *scene, MalletteRect field)
{
  static const struct
  {
    guint32 colour;
    double width;
  } pipe[] = { { OUTLINE, 15 }, { 0x9c5330, 12.6 }, { COPPER, 8.6 }, { 0xf3c49a, 2.4 } };
  int n_columns = scene->tall ? 2 : 4;
  MallettePoint dial = dial_at (scene), nook;
  gboolean has_boiler = mallette_cards_find_nook (scene, 1, &nook);
  cairo_t *cr = scene->cr;

  for (int i = 0; i < 3 * n_columns; i++) {
    MalletteRect plate = mallette_rect_cell (field, n_columns, 3, i % n_columns, i / n_columns);

    mallette_rounded (cr, mallette_rect_inset (plate, 1), 4);
    mallette_set_colour (cr, 0xffffff, 0.035 + 0.035 * mallette_jitter (i, 0));
    cairo_fill_preserve (cr);
    mallette_stroke (cr, 0x0c1c30, 0.5, 2);
    mallette_rounded (cr, mallette_rect_inset (plate, 9), 2);
    mallette_cards_stitch (cr, 0x1c3c5c, 5, 0, 24);
    mallette_rounded (cr, mallette_rect_inset (plate, 9), 2);
    mallette_cards_stitch (cr, 0x6f9cc4, 2.6, 0, 24);
  }

  for (guint i = 0; i < G_N_ELEMENTS (pipe); i++) {
    cairo_move_to (cr, dial.x, dial.y);
    if (has_boiler) {
      cairo_line_to (cr, nook.x - 72, dial.y);
      cairo_line_to (cr, nook.x - 72, nook.y + 14);
    }
    cairo_line_to (cr, has_boiler ? nook.x : scene->width, has_boiler ? nook.y + 14 : dial.y);
    mallette_stroke (cr, pipe[i].colour, 1, pipe[i].width);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MallettePoint nook;

  mallette_cards_draw_mat (scene, MALLETTE_BLUE_FELT, print_plates);
  mallette_cards_draw_in_nook (scene, 1, "fifty-one/boiler", 112);
  if (mallette_cards_find_nook (scene, -1, &nook)) {
    draw_gear (scene->cr, MALLETTE_POINT (nook.x + 34, nook.y + 26), 28, COPPER);
    draw_gear (scene->cr, MALLETTE_POINT (nook.x - 17, nook.y - 10), 40, BRASS);
  }
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (scene, _ ("Cinquante-et-un"),
                            _ ("Chaque carte s’ajoute au total. Qui atteint 51 perd la donne."));
  mallette_draw_card_place (scene->cr, mallette_cards_locate (scene, -1.5, -0.14),
                            mallette_cards_get_size (scene));
  mallette_draw_card_place (scene->cr, mallette_cards_locate (scene, -0.22, -0.14),
                            mallette_cards_get_size (scene));
  draw_dial_face (scene);
  draw_values (scene);
}

static void
paint_steam (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "fifty-one/steam", MALLETTE_POINT (0, 0), 1, 0);
}

/* The gauge lets off more steam as the total nears the limit. */
static void
draw_steam (MalletteScene *scene)
{
  static const struct
  {
    int from;
    double on_scale, reach, size;
  } puffs[] = { { URGENT + 1, 33, 1.16, 0.44 },
                { 38, 19, 1.2, 0.52 },
                { DANGER, 30, 1.42, 0.62 },
                { 48, 21, 1.48, 0.66 },
                { FIFTY_ONE_LIMIT, 26, 1.3, 0.9 } };
  const FiftyOne *self = scene->state;

  for (guint i = 0; i < G_N_ELEMENTS (puffs) && self->total >= puffs[i].from; i++)
    mallette_scene_piece (scene,
                          &(MallettePiece){ paint_steam, 0, 1 + i,
                                            on_dial (scene, puffs[i].on_scale, puffs[i].reach),
                                            puffs[i].size * get_radius (scene) });
}

static void
draw_total (MalletteScene *scene)
{
  const FiftyOne *self = scene->state, *before = scene->before;
  double total = mallette_lerp (before->total, self->total,
                                mallette_ease (mallette_scene_phase (scene, 0.3, 1))),
         radius = get_radius (scene);
  g_autofree char *text = mallette_cards_format_score (lround (total), FALSE);
  MallettePoint tip = on_dial (scene, total, 0.8), left = on_dial (scene, total - 1.3, 1.08),
                right = on_dial (scene, total + 1.3, 1.08);
  cairo_t *cr = scene->cr;

  mallette_circle (cr, dial_at (scene), 0.6 * radius);
  mallette_fill (cr, get_alarm (lround (total)), total > URGENT ? 0.18 : 0);
  mallette_draw_text (cr, dial_at (scene),
                      MALLETTE_STYLE ((total > URGENT ? 0.8 : 0.66) * radius,
                                      get_alarm (lround (total)), .bold = TRUE),
                      "%s", text);
  mallette_line (cr, left, tip);
  cairo_line_to (cr, right.x, right.y);
  cairo_close_path (cr);
  mallette_fill_lit (cr, MALLETTE_INK);
  mallette_stroke (cr, MALLETTE_CREAM, 1, 1);
  mallette_scene_target (scene, TARGET_DIAL,
                         mallette_rect_around (dial_at (scene), 2 * radius, 2 * radius),
                         MALLETTE_GLOW_RING, _ ("Total : %d"), self->total);
}

/* A seven that has been picked asks for its value. */
static void
offer_sevens (MalletteScene *scene)
{
  for (int i = 0; i < scene->n_moves; i++) {
    if (scene->moves[i] >= MALLETTE_N_CARDS)
      mallette_scene_offer_pair (scene, scene->moves[i],
                                 MALLETTE_TARGET_CARD (FIFTY_ONE_CARD (scene->moves[i])),
                                 TARGET_VALUE (scene->moves[i] >> 8));
  }

  if (scene->n_picked == 0 ||
      mallette_scene_allows (scene, scene->picked[0] - MALLETTE_TARGET_CARD (0)))
    return;

  mallette_scene_token (scene, TARGET_VALUE (1),
                        mallette_rect_around (mallette_cards_locate (scene, -0.58, -0.14), 50, 50),
                        MALLETTE_GOLD, "+%d", 1);
  mallette_scene_token (scene, TARGET_VALUE (7),
                        mallette_rect_around (mallette_cards_locate (scene, 0.14, -0.14), 50, 50),
                        MALLETTE_GOLD, "+%d", 7);
  mallette_scene_prompt (scene, "%s", _ ("Choisissez la valeur de ce sept."));
}

static void
draw (MalletteScene *scene)
{
  const FiftyOne *self = scene->state;

  mallette_cards_draw_stock (scene, mallette_cards_locate (scene, -1.5, -0.14),
                             mallette_cards_get_size (scene));
  mallette_cards_draw_pile (scene, self->pile, self->n_pile,
                            mallette_cards_locate (scene, -0.22, -0.14));
  draw_steam (scene);
  draw_total (scene);
  mallette_cards_draw_seats (scene, MALLETTE_WHOLE_PACK);
  mallette_cards_draw_scores (scene);

  mallette_cards_offer_cards (scene, MALLETTE_CARDS_PILE);
  /* Translators: a number. */
  mallette_scene_prompt (scene, _ ("Le total est de %d : jouez une carte sans atteindre 51."),
                         self->total);
  offer_sevens (scene);
  mallette_cards_set_pace (scene);
}

MALLETTE_DEFINE_VIEW (MalletteFiftyOneView,
                      fifty_one_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
