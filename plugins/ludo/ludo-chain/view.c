#include "kit/mallette-view.h"
#include "ludo-chain.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape links[] = {
  { "R-52 -2 46 30 15 R6 -2 46 30 15", 0, LINE, 12 },
  { "R-52 -2 46 30 15 R6 -2 46 30 15", 0, 0xdfe4ea, 7.5 },
  { "R-22 6 44 14 7", MALLETTE_TINT, LINE, 2.5 },
  { NULL },
};

static const MalletteShape chalet[] = {
  { "E0 40 50 5", 0x3a5a8c, .opacity = 0.2 },
  { "R18 -40 11 24 1", 0x948a84, LINE, 1.6 },
  { "M-37 40V-2L0 -36L37 -2V40Z", 0xb9793c, LINE, 1.6 },
  { "M-37 4H37M-37 13H37M-37 22H37M-37 31H37M-33 -5H33", 0, 0x6a4026, 1, 0.6 },
  { "M-9 40V20C-9 9 9 9 9 20V40ZR-34 11 20 15 1 R14 11 20 15 1", MALLETTE_TINT, LINE, 1.6 },
  { "R-29 11 10 15 0 R19 11 10 15 0", 0xffd45e, LINE, 1.2 },
  { "M-48 4L0 -42L48 4L41 9L0 -30L-41 9Z", MALLETTE_TINT, LINE, 1.6 },
  { "M-50 2L0 -48L50 2Q44 6 40 -1Q32 -2 28 -12Q18 -14 14 -25Q6 -27 0 -37Q-6 -27 -14 -25Q-18 -14 -28 -12"
    "Q-32 -2 -40 -1Q-44 6 -50 2Z", 0xffffff, 0x8fb0d4, 1.4, 1 },
  { NULL },
};

static const MalletteShape snowman[] = {
  { "M-16 6L-38 -10M16 6L38 -10", 0, 0x6a4026, 3.5 },
  { "O0 22 26 O0 -16 18", 0xffffff, 0x7f9fc4, 2.5 },
  { "M-14 -2Q0 6 14 -2M8 2L12 16", 0, MALLETTE_TINT, 7 },
  { "R-18 -35 36 6 2 R-11 -52 22 20 2 O-6 -20 2.4 O6 -20 2.4 O0 18 2.6 O0 30 2.6", MALLETTE_INK },
  { "M-1 -16L-18 -11L0 -10Z", 0xf07f23 },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_fir, { 22, -20 }, 30, 0xffffff },
  { mallette_race_fir, { 39, -17 }, 40, 0xffffff },
  { chalet, { -17, -13 }, 58, MALLETTE_TINT },
  { snowman, { 27, 0 }, 26, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { mallette_ludo_horse, { -32, 24 }, 36, LUDO_GREEN },
  { mallette_ludo_horse, { 0, 24 }, 36, LUDO_BLUE },
  { mallette_ludo_horse, { 31, 24 }, 36, LUDO_RED },
  { links, { -16, 22 }, 27, MALLETTE_GOLD },
  { links, { 16, 22 }, 27, MALLETTE_GOLD },
  { NULL },
};
/* clang-format on */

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
