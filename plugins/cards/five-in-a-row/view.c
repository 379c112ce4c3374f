#include "cards/common/runs-view.h"
#include "five-in-a-row.h"
#include "kit/mallette-view.h"

#define N_WIRES 5

static const guint32 chalks[MALLETTE_CARDS_ROW] = { 0xf9e27d, 0xf9b97a, 0xf7a1b0, 0xa5dcf2,
                                                    0xb5e8a0 };

/* Its wires count from one to five. */
static void
draw_abacus (cairo_t *cr, MallettePoint centre)
{
  MalletteRect frame = mallette_rect_around (centre, 104, 96),
               inside = mallette_rect_inset (frame, 7);

  mallette_draw_tray (cr, frame, 7, 0x232b2d);
  for (int wire = 0; wire < N_WIRES; wire++) {
    double y = inside.y + (wire + 0.5) * inside.height / N_WIRES;

    mallette_line (cr, MALLETTE_POINT (inside.x, y), MALLETTE_POINT (inside.x + inside.width, y));
    mallette_stroke (cr, 0xb9c0c8, 1, 1.2);
    for (int bead = 0; bead < N_WIRES; bead++) {
      MallettePoint at = { inside.x + 7 + 12.4 * bead + (bead > wire ? 26 : 0), y };

      mallette_circle (cr, at, 6.2);
      mallette_set_sphere (cr, at, 6.2, mallette_shade (chalks[wire], -0.12));
      cairo_fill (cr);
    }
  }
}

/* A box in chalk, with its number in figures and in strokes. */
static void
draw_box (MalletteScene *scene, int index)
{
  MalletteRect place = mallette_cards_runs_get_place (scene, index);
  MallettePoint tally = mallette_rect_at (place, 0.5, 0.78);
  int n_upright = MIN (index + 1, MALLETTE_CARDS_ROW - 1);
  cairo_t *cr = scene->cr;

  for (int pass = 0; pass < 2; pass++) {
    mallette_rounded (cr, mallette_rect_inset (place, -1.6 + pass * mallette_jitter (index, 0)),
                      5 + 3 * pass);
    mallette_stroke (cr, chalks[index], 0.55, 1.6);
  }
  for (int i = 0; i < n_upright; i++) {
    double x = tally.x + 8 * (i - (n_upright - 1) / 2.0);

    mallette_line (cr, MALLETTE_POINT (x + 1.5 * mallette_jitter (index, i), tally.y - 11),
                   MALLETTE_POINT (x, tally.y + 11));
  }
  if (index == n_upright)
    mallette_line (cr, MALLETTE_POINT (tally.x - 19, tally.y + 7),
                   MALLETTE_POINT (tally.x + 19, tally.y - 7));
  mallette_stroke (cr, MALLETTE_CHALK, 0.8, 2.2);

  mallette_draw_text (
    cr, mallette_rect_at (place, 0.5, 0.34),
    MALLETTE_STYLE (0.75 * place.width, chalks[index], 0.9, .bold = TRUE, .italic = TRUE), "%d",
    index + 1);
  mallette_draw_text (
    cr, MALLETTE_POINT (tally.x, place.y - 14),
    MALLETTE_STYLE (16, chalks[index], .bold = TRUE, .italic = TRUE, .width = place.width + 4),
    "%s", _ (five_in_a_row_calls[index]));
}

static void
draw_board (MalletteScene *scene)
{
  MallettePoint nook;

  mallette_draw_slate (scene->cr, MALLETTE_RECT (0, 0, scene->width, scene->height),
                       scene->tall ? 4 : 9);
  if (mallette_cards_find_nook (scene, -1, &nook)) {
    draw_abacus (scene->cr, nook);
    mallette_draw_art (scene->cr, "five-in-a-row/sun-doodle", MALLETTE_POINT (56, 44), 58, 0);
    mallette_draw_art (scene->cr, "five-in-a-row/house-doodle",
                       MALLETTE_POINT (scene->width - 58, 44), 58, 0);
  }
  mallette_cards_draw_in_nook (scene, 1, "five-in-a-row/apple", 88);
  for (int i = 0; i < MALLETTE_CARDS_ROW; i++)
    draw_box (scene, i);
  mallette_cards_runs_draw_board (scene);
}

static void
draw (MalletteScene *scene)
{
  mallette_cards_runs_draw (scene, five_in_a_row_calls);
}

MALLETTE_DEFINE_VIEW (MalletteFiveInARowView,
                      five_in_a_row_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_cards_refuse_card,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Piocher"));
