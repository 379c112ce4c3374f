#include "common/tricks/scene.h"
#include "kit/mallette-view.h"
#include "tricks/common/game.h"

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  g_strlcpy (notice->detail, _ ("Un pli : −1. Aucun : cinq de plus !"), sizeof notice->detail);
}

/* Each count in chalk strokes, by fives, on a slate either side of the trick. */
static void
draw_strokes (const TricksTable *table, int seat, MalletteRect slate)
{
  cairo_t *cr = table->scene->cr;
  int count = mallette_tricks_get_count (table, seat);
  MalletteRect bed = { slate.x + 8, slate.y + 28, slate.width - 16, slate.height - 34 };

  mallette_rounded (cr, MALLETTE_RECT (slate.x, slate.y + 3, slate.width + 3, slate.height + 2), 7);
  mallette_fill (cr, 0, 0.3);
  mallette_rounded (cr, slate, 5);
  mallette_fill_lit (cr, 0x2c3033);
  mallette_stroke (cr, MALLETTE_OAK, 1, 4);
  mallette_scene_piece (table->scene,
                        &(MallettePiece){ mallette_paint_badge, table->scene->seats[seat].colour,
                                          .at = { slate.x + 16, slate.y + 15 }, .size = 16 });
  mallette_draw_text (
    cr, MALLETTE_POINT (slate.x + slate.width - 8, slate.y + 15),
    MALLETTE_STYLE (15, MALLETTE_CHALK, .align = MALLETTE_ALIGN_END, .bold = TRUE), "%d", count);

  for (int i = 0; i < MIN (count, 30); i++) {
    MalletteRect gate = mallette_rect_inset (mallette_rect_cell (bed, 2, 3, i / 5 % 2, i / 10),
                                             2.5);
    double across = 0.14 + 0.24 * (i % 5);

    if (i % 5 == 4)
      mallette_line (cr, mallette_rect_at (gate, 0, 0.85), mallette_rect_at (gate, 1, 0.15));
    else
      mallette_line (cr, mallette_rect_at (gate, across + 0.04 * mallette_jitter (seat, i), 0),
                     mallette_rect_at (gate, across, 1));
  }
  mallette_stroke (cr, MALLETTE_CHALK, 0.9, 1.4);
}

static void
draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  double height = scene->tall ? 74 : 86;

  for (int seat = 0; seat < scene->n_seats && !table->is_reckoning; seat++) {
    int place = (seat - scene->viewer + scene->n_seats) % scene->n_seats;
    gboolean on_left = place < (scene->n_seats + 1) / 2;
    MallettePoint at = on_left ? table->left : table->right;

    if (scene->n_seats > 2 && (on_left || scene->n_seats == 4))
      at.y += (place == 0 || place == 3 ? 1 : -1) * (height / 2 + 5);
    draw_strokes (table, seat, mallette_rect_around (at, table->room - 8, height));
  }
}

static const TricksLook look = {
  &game_setting, .is_lowest_best = TRUE, .verdict = game_verdict, .notice = notice, .draw = draw,
};

TRICKS_DEFINE_VIEW (MalletteFiveMoreView, look, mallette_tricks_refuse);
