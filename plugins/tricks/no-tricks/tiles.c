#include "tiles.h"

#include "no-tricks.h"

#define BLUE 0x2b56a0
#define GLAZE 0xf6f8fb

static const MalletteShape heart[] = {
  { "M 0 34 C -16 18 -34 6 -34 -11 C -34 -32 -8 -35 0 -16 C 8 -35 34 -32 34 -11 C 34 6 16 18 0 34 "
    "Z",
    MALLETTE_CRIMSON },
  { NULL },
};

static const MalletteShape trick[] = {
  { "M -36 -18 L -8 -28 L 8 18 L -20 28 Z", GLAZE, BLUE, 4 },
  { "M 4 -30 L 34 -22 L 21 27 L -9 19 Z", BLUE, GLAZE, 3 },
  { NULL },
};

static const MalletteShape queen[] = {
  { "O -16 14 15 O 16 14 15", 0xb8742a },
  { "O 0 8 19", 0xf6d2b0, 0x8a5a2a, 2 },
  { "M -19 -6 L -25 -32 L -10 -20 L 0 -37 L 10 -20 L 25 -32 L 19 -6 Z", MALLETTE_GOLD, 0x8a5a2a,
    2 },
  { "O -7 6 2.5 O 7 6 2.5", BLUE },
  { "E 0 17 5 3", MALLETTE_CRIMSON },
  { NULL },
};

static const MalletteShape king[] = {
  { "M 0 38 C -13 26 -28 16 -28 2 C -28 -15 -7 -17 0 -2 C 7 -17 28 -15 28 2 C 28 16 13 26 0 38 Z",
    MALLETTE_CRIMSON },
  { "M -21 -10 L -27 -36 L -11 -24 L 0 -40 L 11 -24 L 27 -36 L 21 -10 Z", MALLETTE_GOLD, 0x8a5a2a,
    2 },
  { NULL },
};

static const MalletteShape finish[] = {
  { "R -26 -32 57 38 0", GLAZE, BLUE, 3 },
  { "R -26 -32 19 19 0 R 12 -32 19 19 0 R -7 -13 19 19 0", BLUE },
  { "M -26 -34 V 36", 0, BLUE, 6 },
  { NULL },
};

static const MalletteShape rows[] = {
  { "R -36 -33 21 30 3 R 15 -33 21 30 3 R 15 3 21 30 3", GLAZE, BLUE, 3 },
  { "R -10.5 -33 21 30 3 R -10.5 3 21 30 3", BLUE, BLUE, 3 },
  { NULL },
};

static const MalletteShape tile[] = {
  { "R -50 -50 100 100 9", GLAZE, 0x6f86a4, 2 },
  { NULL },
};

static const MalletteShape minus[] = {
  { "O 30 30 18", MALLETTE_INK, GLAZE, 3 },
  { "M 21 30 H 39", 0, GLAZE, 6 },
  { NULL },
};

static const MalletteShape plus[] = {
  { "O 30 30 18", 0x1d7b42, GLAZE, 3 },
  { "M 21 30 H 39 M 30 21 V 39", 0, GLAZE, 6 },
  { NULL },
};

void
no_tricks_paint_tile (cairo_t *cr, guint look)
{
  static const MalletteShape *const pictures[NO_TRICKS_N_DEALS][2] = {
    { heart, minus }, { trick, plus },  { trick, minus },  { queen, minus },
    { king, minus },  { finish, plus }, { finish, minus }, { rows, plus },
  };

  mallette_draw_picture (cr, tile, MALLETTE_POINT (0, 0), 1, 0);
  for (guint i = 0; i < G_N_ELEMENTS (*pictures); i++)
    mallette_draw_picture (cr, pictures[look % NO_TRICKS_N_DEALS][i], MALLETTE_POINT (0, 0), 1, 0);
}
