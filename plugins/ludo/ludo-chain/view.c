#include "kit/mallette-view.h"
#include "ludo-chain.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/fir", { 22, -20 }, 30, 0xffffff },
  { "scenery/fir", { 39, -17 }, 40, 0xffffff },
  { "ludo-chain/chalet", { -17, -13 }, 58, LUDO_OWN },
  { "ludo-chain/snowman", { 27, 0 }, 26, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo/horse", { -32, 24 }, 36, LUDO_GREEN },
  { "ludo/horse", { 0, 24 }, 36, LUDO_BLUE },
  { "ludo/horse", { 31, 24 }, 36, LUDO_RED },
  { "ludo-chain/links", { -16, 22 }, 27, MALLETTE_GOLD },
  { "ludo-chain/links", { 16, 22 }, 27, MALLETTE_GOLD },
  { NULL },
};

/* A golden band runs round the horses of a chain. */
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
                     (pass ? 1.36 : 1.52) * LUDO_CELL * table->scale);
  }
}

static const MalletteLudoStyle style = {
  .frame = 0xdce8f2,
  .ground = 0x4f86b8,
  .land = { 0x7aa8e0, 0xf6e4f0, 0xeef6ff },
  .sign = { -17, -20 },
  .scenery = scenery,
  .poster = poster,
  .decorate = draw_links,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoChainView, ludo_chain_view, style, 0x24385c);
