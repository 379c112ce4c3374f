/* A tavern at night: dark boards, a leather mat ringed with flames, and a lantern. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 2 -48 C 6 -26 34 -14 34 14 C 34 34 18 46 0 46 C -18 46 -34 34 -34 14 C -34 0 -26 -8 -22 -20 "
    "C -18 -12 -14 -8 -10 -6 C -14 -22 -8 -38 2 -48 Z",
    0xd9481c, 0x8c2410, 2 },
  { "M 4 -16 C 8 0 21 8 21 23 C 21 36 11 43 0 43 C -11 43 -21 36 -21 23 C -21 8 -2 2 4 -16 Z",
    0xf59a23 },
  { "M 0 12 C 4 20 10 24 10 32 C 10 44 -10 44 -10 32 C -10 24 -3 20 0 12 Z", 0xffe27a },
  { NULL },
};

static const MalletteShape flame[] = {
  { "M -34 14 C -44 -12 -14 -18 -8 -52 C 2 -38 8 -30 10 -20 C 16 -24 18 -28 20 -34 C 36 -16 44 -4 "
    "34 14 Z",
    0xe2571c, 0x7c2008, 3 },
  { "M -18 14 C -24 -4 -8 -8 -5 -24 C 6 -12 24 -4 18 14 Z", 0xffc23c },
  { NULL },
};

static const MalletteShape lantern[] = {
  { "O 0 -43 8", 0, 0x8a7a66, 2.5 },
  { "M -7 -37 H 7 L 27 -21 H -27 Z", 0x4a4038, 0x17120e, 1.2 },
  { "M -23 -21 H 23 L 19 34 H -19 Z", 0xf7a53a },
  { "E 0 2 17 24", 0xffe08a, 0, 0, 0.7 },
  { "E 0 0 10 15", 0xfff8d8, 0, 0, 0.7 },
  { "R -5.5 12 11 22 1.5", 0xfff3d6, 0xd8a860, 0.8 },
  { "M 0 -11 C 3 -3 7 1 5 7 C 3 12 -3 12 -5 7 C -7 1 -2 -3 0 -11 Z", 0xf0701c },
  { "M 0 0 C 3 5 3 10 0 10 C -3 10 -3 5 0 0 Z", 0xfff8d8 },
  { "M -23 -21 H 23 L 19 34 H -19 Z M -14 -21 L -12 34 M 14 -21 L 12 34", 0, 0x241c16, 3 },
  { "R -29 -24 58 5 2 R -24 32 48 7 2", 0x4a4038, 0x17120e, 1.2 },
  { "M -22 39 H 22 L 28 47 H -28 Z", 0x3a322b, 0x17120e, 1.2 },
  { "M -22 -22.5 H 10 M -19 34 H 6", 0, 0xffc878, 1, 0.7 },
  { NULL },
};

static void
draw_lantern_light (cairo_t *cr, MallettePoint centre, double radius)
{
  mallette_tricks_draw_glow (cr, MALLETTE_POINT (centre.x - 300, centre.y + 190), 260, 0.6);
}

static const TricksObject objects[] = {
  { lantern, { 66, 424 }, 164 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x43281a,
  .is_wood = TRUE,
  .draw_ground = draw_lantern_light,
  .felt = 0x94481e,
  .hem = 0x3a1a0a,
  .outline = "O 0 0 50",
  .trimming = flame,
  .trimming_size = 36,
  .trimming_pitch = 27,
  .panel = 0x21130b,
  .emblem = emblem,
  .objects = objects,
};
