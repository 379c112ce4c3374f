/* The finish: a chequered line under the spotlights, and the cup. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M -22 -30 H -40 C -40 -8 -30 0 -16 2 M 22 -30 H 40 C 40 -8 30 0 16 2", 0, 0xb9862a, 5 },
  { "M -26 -40 H 26 C 26 -8 18 8 5 13 V 26 H 14 V 32 H -14 V 26 H -5 V 13 C -18 8 -26 -8 -26 -40 Z",
    MALLETTE_GOLD, 0x8a5f14, 2 },
  { "M -17 -33 C -16 -16 -13 -6 -7 1", 0, 0xffffff, 3, 0.7 },
  { "R -22 32 44 10 2", MALLETTE_TINT },
  { NULL },
};

static const MalletteShape chequers[] = {
  { "R -50 -50 100 100 0", 0xf6f2ea },
  { "R -50 -50 50 50 0 R 0 0 50 50 0", 0x1c1622 },
  { NULL },
};

static const MalletteShape flag[] = {
  { "M -20 -44 l 17 1 l 17 -7 l 17 1 l 17 -7 v 45 l -17 7 l -17 -1 l -17 7 l -17 -1 Z", 0xf6f2ea,
    0x1c1622, 1 },
  { "M -20 -44 l 17 1 v 15 l -17 -1 Z M -20 -14 l 17 1 v 15 l -17 -1 Z M -3 -28 l 17 -7 v 15 l -17 "
    "7 Z M 14 -50 l 17 1 v 15 l -17 -1 Z M 14 -20 l 17 1 v 15 l -17 -1 Z M 31 -34 l 17 -7 v 15 l "
    "-17 7 Z",
    0x1c1622 },
  { "M -21 -48 V 50", 0, MALLETTE_OAK, 3.5 },
  { "O -21 -50 3.5", MALLETTE_GOLD, TRICKS_DARK_BRASS, 0.8 },
  { NULL },
};

static const MalletteShape cup[] = {
  { "M -22 -33 C -48 -42 -46 -4 -14 0 M 22 -33 C 48 -42 46 -4 14 0", 0, TRICKS_DARK_BRASS, 6 },
  { "M -22 -33 C -48 -42 -46 -4 -14 0 M 22 -33 C 48 -42 46 -4 14 0", 0, MALLETTE_GOLD, 4 },
  { "M -27 -42 H 27 C 27 -10 18 6 4 11 V 20 Q 6 26 16 29 H -16 Q -6 26 -4 20 V 11 C -18 6 -27 -10 "
    "-27 -42 Z",
    MALLETTE_GOLD, TRICKS_DARK_BRASS, 1.2 },
  { "M 16 -40 H 26.5 C 26 -10 18 5 3 10 C 12 0 17 -18 16 -40 Z", 0xb87a10, 0, 0, 0.55 },
  { "M -20 -34 C -19 -18 -16 -8 -10 0", 0, TRICKS_WHITE, 3, 0.75 },
  { "E 0 -42 27 5", 0xb87a10, 0xffe49a, 1.6 },
  { "E 0 15 8 2.6", MALLETTE_GOLD, TRICKS_DARK_BRASS, 1 },
  { "M 0 -29 L 3 -21 H 11 L 5 -16 L 7 -8 L 0 -13 L -7 -8 L -5 -16 L -11 -21 H -3 Z", 0xfff3c4,
    0xb87a10, 0.8 },
  { "R -21 29 42 15 1.5 R -26 43 52 6 1.5", 0x3a2416, 0x17100a, 1 },
  { "R -12 33 24 7 1", TRICKS_BRASS },
  { NULL },
};

#define N_BEAMS 18

static void
draw_beams (cairo_t *cr, MallettePoint centre, double radius)
{
  for (int i = 0; i < N_BEAMS; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, 2 * G_PI * i / N_BEAMS,
               2 * G_PI * (i + 0.5) / N_BEAMS);
  }
  mallette_fill (cr, 0xd9b8ff, 0.13);
}

static const TricksObject objects[] = {
  { flag, { 72, 388 }, 96, 0.22 },
  { cup, { 64, 440 }, 126 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x3a2466,
  .draw_ground = draw_beams,
  .felt = 0x6a46a4,
  .hem = 0x1c1622,
  .outline = "M -8 -50 H 8 C 64 -50 64 50 8 50 H -8 C -64 50 -64 -50 -8 -50 Z",
  .trimming = chequers,
  .trimming_size = 17,
  .trimming_pitch = 17,
  .panel = 0x1f1338,
  .emblem = emblem,
  .objects = objects,
};
