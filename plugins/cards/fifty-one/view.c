#include "cards/common/cloth.h"
#include "fifty-one.h"
#include "kit/mallette-view.h"

#define TARGET_DIAL MALLETTE_CARDS_OWN
#define TARGET_VALUE(value) (MALLETTE_CARDS_OWN + (value))
#define URGENT 30
#define DANGER 43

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
  mallette_fill_lit (cr, 0xd9a93f);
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
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_cloth (scene, MALLETTE_BLUE_FELT, _ ("Cinquante-et-un"),
                             _ ("Chaque carte s’ajoute au total. Qui atteint 51 perd la donne."));
  mallette_draw_card_place (scene->cr, mallette_cards_locate (scene, -1.5, -0.14),
                            mallette_cards_get_size (scene));
  mallette_draw_card_place (scene->cr, mallette_cards_locate (scene, -0.22, -0.14),
                            mallette_cards_get_size (scene));
  draw_dial_face (scene);
  draw_values (scene);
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
