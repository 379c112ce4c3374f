/* A mat with a low half and a high half, on either side of the seven. */

#include "dice-stakes/common/wager-table.h"
#include "kit/mallette-view.h"
#include "over-under-seven.h"

static const MalletteRect mats[] = { { 12, 150, 696, 196 }, { 6, 178, 348, 180 } };
static const MalletteRect trays[] = { { 12, 358, 400, 130 }, { 6, 364, 348, 90 } };
static const MalletteRect slates[] = { { 424, 358, 284, 130 }, { 6, 460, 348, 54 } };

static MalletteRect
get_half (MalletteScene *scene, int bet)
{
  return mallette_rect_inset (mallette_rect_cell (mallette_rect_inset (mats[scene->tall], 5), 2, 1,
                                                  bet == OVER_UNDER_OVER, 0),
                              3);
}

static MallettePoint
get_pivot (MalletteScene *scene)
{
  return mallette_rect_at (mats[scene->tall], 0.5, 0.71);
}

/* The totals climb from left to right like a stair. */
static MallettePoint
get_total (MalletteScene *scene, int total)
{
  MalletteRect half = get_half (scene,
                                total > OVER_UNDER_PIVOT ? OVER_UNDER_OVER : OVER_UNDER_UNDER);
  int step = (total - 2) % 6;

  return total == OVER_UNDER_PIVOT ? get_pivot (scene)
                                   : mallette_rect_at (half, 0.12 + 0.19 * step, 0.35);
}

static MalletteRect
get_spot (MalletteScene *scene, int bet)
{
  return mallette_rect_around (
    mallette_rect_at (get_half (scene, bet), bet == OVER_UNDER_OVER ? 0.58 : 0.42, 0.73),
    scene->tall ? 100 : 150, 74);
}

static const char *
name_bet (int bet)
{
  return bet == OVER_UNDER_OVER ? _ ("Plus de sept") : _ ("Moins de sept");
}

static void
print_half (MalletteScene *scene, int bet)
{
  MalletteRect half = get_half (scene, bet), spot = get_spot (scene, bet);
  MallettePoint centre = mallette_rect_centre (spot);
  double way = bet == OVER_UNDER_OVER ? -1 : 1;
  cairo_t *cr = scene->cr;

  mallette_draw_felt (cr, half, 10, bet == OVER_UNDER_OVER ? 0xb23a32 : 0x1f7d8c);
  mallette_rounded (cr, mallette_rect_inset (half, 4), 7);
  mallette_stroke (cr, MALLETTE_GOLD, 0.8, 1.2);
  mallette_draw_text (cr, mallette_rect_at (half, 0.5, 0.14),
                      MALLETTE_STYLE (scene->tall ? 18 : 23, MALLETTE_CREAM, .bold = TRUE,
                                      .shadow = TRUE, .width = half.width - 16),
                      "%s", name_bet (bet));
  mallette_ellipse (cr, centre, spot.width / 2, 0.48 * spot.height);
  mallette_set_colour (cr, 0, 0.16);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_GOLD, 0.9, 2);
  mallette_draw_arrow (cr, MALLETTE_POINT (centre.x, centre.y - 24 * way),
                       MALLETTE_POINT (centre.x, centre.y + 26 * way), 14, MALLETTE_CREAM, 0.4);
}

static void
draw_total (MalletteScene *scene, int total)
{
  gboolean pivot = total == OVER_UNDER_PIVOT;
  double radius = (scene->tall ? 14 : 21) * (pivot ? 2.2 : 1);
  MallettePoint at = get_total (scene, total);
  cairo_t *cr = scene->cr;

  mallette_circle (cr, at, radius);
  mallette_fill_lit (cr, pivot ? MALLETTE_GOLD : MALLETTE_CREAM);
  mallette_stroke (cr, MALLETTE_WALNUT, 1, pivot ? 4 : 1.2);
  mallette_draw_text (cr, MALLETTE_POINT (at.x, at.y - (pivot ? 0.2 * radius : 0)),
                      MALLETTE_STYLE (1.1 * radius, .bold = TRUE), "%d", total);
  if (pivot)
    mallette_draw_text (cr, MALLETTE_POINT (at.x, at.y + 0.55 * radius),
                        MALLETTE_STYLE (0.42 * radius, MALLETTE_CRIMSON, .bold = TRUE), "× 2");
}

static void
draw_board (MalletteScene *scene)
{
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_plank (cr, mats[scene->tall], 16, MALLETTE_WALNUT);
  print_half (scene, OVER_UNDER_UNDER);
  print_half (scene, OVER_UNDER_OVER);

  for (int total = 2; total <= 12; total++) {
    if (total != OVER_UNDER_PIVOT)
      draw_total (scene, total);
  }
  mallette_draw_tray (cr, trays[scene->tall], scene->tall ? 6 : 9, MALLETTE_GREEN_FELT);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
}

static void
draw (MalletteScene *scene)
{
  MalletteStakesTable table = mallette_stakes_table_begin (scene, 550);
  const MalletteStakesWager *self = scene->state, *shown = table.shown;
  MalletteRect tray = mallette_rect_inset (trays[scene->tall], 8);
  /* Translators: %d is a number of counters. */
  g_autofree char *doubled = g_strdup_printf (_ ("La mise passe à %d"), self->stake);

  for (int bet = OVER_UNDER_UNDER; bet <= OVER_UNDER_OVER; bet++) {
    if (shown->stage != MALLETTE_STAKES_BET && bet != shown->bet) {
      mallette_rounded (scene->cr, get_half (scene, bet), 10);
      mallette_fill (scene->cr, 0, 0.32);
    }
    mallette_scene_target (scene, bet, get_half (scene, bet), MALLETTE_GLOW_FRAME, "%s",
                           name_bet (bet));
    mallette_scene_offer (scene, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_BET, bet), bet);
  }

  draw_total (scene, OVER_UNDER_PIVOT);
  if (shown == self && (self->verdict || self->dice.n_throws > 0)) {
    int total = mallette_dice_total (&self->dice);

    mallette_circle (scene->cr, get_total (scene, total),
                     (scene->tall ? 15.5 : 23) * (total == OVER_UNDER_PIVOT ? 2.1 : 1));
    mallette_stroke (scene->cr, 0xffdf40, 1, 5);
  }

  mallette_stakes_draw_wager (&table, get_spot (scene, self->bet));
  mallette_stakes_chalk_wager (&table, slates[scene->tall], doubled);
  if (self->stage == MALLETTE_STAKES_STAKE)
    mallette_stakes_offer_stakes (&table, tray, MALLETTE_STAKES_STAKE);
  else
    mallette_scene_throw (scene, &(MalletteThrow){ tray, 2, self->dice.faces, table.thrown ? 3 : 0,
                                                   .end = table.landing });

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
