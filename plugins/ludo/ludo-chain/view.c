#include "kit/mallette-view.h"
#include "ludo-chain.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "R-52 -2 46 30 15 R6 -2 46 30 15", 0, MALLETTE_RACE_OUTLINE, 12 },
  { "R-52 -2 46 30 15 R6 -2 46 30 15", 0, 0xdfe4ea, 7.5 },
  { "R-22 6 44 14 7", MALLETTE_TINT, MALLETTE_RACE_OUTLINE, 2.5 },
  { NULL },
};
/* clang-format on */

/* A golden band runs under the horses of a chain. */
static void
draw_links (MalletteScene *scene, const MalletteRaceTable *table, const MalletteLudo *state)
{
  cairo_t *cr = scene->cr;

  for (int pass = 0; pass < 2; pass++) {
    for (int square = 0; square < LUDO_RING; square++) {
      int next = (square + 1) % LUDO_RING;

      if (state->on_square[square] && state->on_square[next])
        mallette_line (cr, mallette_ludo_locate (table, 0, square),
                       mallette_ludo_locate (table, 0, next));
    }
    mallette_stroke (cr, pass ? MALLETTE_GOLD : 0x6a4508, 1,
                     (pass ? 1.05 : 1.22) * LUDO_CELL * table->scale);
  }
}

static const MalletteLudoStyle style = { 0xc9d6e0, emblem, .decorate = draw_links };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoChainView, ludo_chain_view, style, 0x46566b);
