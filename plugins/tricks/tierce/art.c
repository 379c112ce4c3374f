/* A café: a marble top, a green mat with three corners, and a coffee with three sugars. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 0 0 V -44 C 34 -44 55 -7 38 22 Z", MALLETTE_CRIMSON, MALLETTE_CREAM, 4 },
  { "M 0 0 L 38 22 C 21 51 -21 51 -38 22 Z", 0xe0a92e, MALLETTE_CREAM, 4 },
  { "M 0 0 L -38 22 C -55 -7 -34 -44 0 -44 Z", MALLETTE_TINT, MALLETTE_CREAM, 4 },
  { "O 0 0 21", MALLETTE_INK, MALLETTE_CREAM, 3 },
  { NULL },
};

static const MalletteShape stud[] = {
  { "O 0 0 40", TRICKS_BRASS, TRICKS_DARK_BRASS, 8 },
  { "O -12 -12 11", TRICKS_WHITE, 0, 0, 0.7 },
  { NULL },
};

static const MalletteShape coffee[] = {
  { "E 0 22 49 21", 0xfbfaf6, 0x8a8a92, 1 },
  { "E 0 21 43 17", 0, 0x23694a, 1.6 },
  { "E 2 23 26 9", TRICKS_BLACK, 0, 0, 0.16 },
  { "M 25 -10 C 48 -16 46 14 19 12", 0, 0x8a8a92, 7 },
  { "M 25 -10 C 48 -16 46 14 19 12", 0, 0xfbfaf6, 5 },
  { "M -29 -16 C -29 14 -16 27 0 27 C 16 27 29 14 29 -16 Z", 0x23694a, 0x123c2a, 1 },
  { "M -22 -2 Q -20 12 -12 19", 0, TRICKS_WHITE, 2.5, 0.45 },
  { "E 0 -16 29 11", 0xfbfaf6, TRICKS_BRASS, 1.8 },
  { "E 0 -14.5 24 8", 0xc08a48 },
  { "E 1 -14 19 5.6", 0x4a2812 },
  { "M -8 -26 C -16 -34 -2 -38 -9 -48 M 6 -26 C -2 -34 12 -40 5 -52", 0, TRICKS_WHITE, 3, 0.7 },
  { NULL },
};

static const MalletteShape sugar[] = {
  { "M 0 -40 L 44 -20 V 22 L 0 44 L -44 22 V -20 Z", 0xe9dcc4, 0x8a7a5c, 4 },
  { "M 0 -38 L 42 -20 L 0 2 L -42 -20 Z", 0xfffdf6 },
  { "M 0 2 L 42 -20 V 21 L 0 42 Z", 0xcdbb9a },
  { NULL },
};

#define N_VEINS 46
#define VEIN_STEPS 40

static void
draw_veins (cairo_t *cr, MallettePoint centre, double radius)
{
  for (int vein = 0; vein < N_VEINS; vein++) {
    MallettePoint at = { centre.x + 0.45 * radius * mallette_jitter (vein, 100) - 120,
                         centre.y + 0.35 * radius * mallette_jitter (vein, 101) - 90 };
    double heading = 0.6, weight = fabs (mallette_jitter (vein, 102));

    for (int i = 0; i < VEIN_STEPS; i++) {
      cairo_line_to (cr, at.x, at.y);
      heading = 0.6 + 0.7 * (heading - 0.6) + 0.6 * mallette_jitter (vein, i);
      at = MALLETTE_POINT (at.x + 9 * cos (heading), at.y + 9 * sin (heading));
    }
    mallette_set_colour (cr, 0x5a5e68, 0.05);
    cairo_set_line_width (cr, 4 + 10 * weight);
    cairo_stroke_preserve (cr);
    mallette_stroke (cr, vein % 4 ? 0x5a5e68 : 0xa8843c, 0.1 + 0.25 * weight, 0.4 + weight);
  }
}

static const TricksObject objects[] = {
  { coffee, { 72, 420 }, 128 },
  { sugar, { 40, 480 }, 28 },
  { sugar, { 70, 488 }, 28, 0.2 },
  { sugar, { 100, 482 }, 28, -0.15 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0xd8d3c8,
  .draw_ground = draw_veins,
  .felt = 0x23764f,
  .hem = 0x4a2a16,
  .outline =
    "M 0 -52 C 22 -52 52 4 52 28 C 52 46 24 48 0 48 C -24 48 -52 46 -52 28 C -52 4 -22 -52 0 -52 Z",
  .trimming = stud,
  .trimming_size = 7,
  .trimming_pitch = 14,
  .panel = 0x16301f,
  .motto = "3",
  .emblem = emblem,
  .objects = objects,
};
