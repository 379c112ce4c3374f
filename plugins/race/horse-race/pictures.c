#include "pictures.h"

#include "common/tracks/track.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape standing_legs[] = {
  { "M-20 12L-26 28L-22 43M16 12L20 28L17 43", 0, MALLETTE_TINT_DARK, 6 },
  { "M-27 10L-34 28L-32 44M22 10L32 24L27 37", 0, MALLETTE_TINT, 6.5 },
  { "M-23 44H-20M16 44H19M-33 45H-30M26 38L28 39", 0, MALLETTE_INK, 6 },
  { NULL },
};

static const MalletteShape running_legs[] = {
  { "M-20 12L-32 26L-44 33M16 12L32 22L42 33", 0, MALLETTE_TINT_DARK, 6 },
  { "M-27 8L-42 18L-55 22M22 8L40 13L53 21", 0, MALLETTE_TINT, 6.5 },
  { "M-45 34H-44M42 34H43M-56 22H-55M53 22H54", 0, MALLETTE_INK, 6.5 },
  { NULL },
};

static const MalletteShape horse[] = {
  { "M-33 -6C-46 -16 -48 2 -58 8C-44 14 -40 4 -33 2ZM33 -37C20 -36 14 -22 8 -10L20 -10Z", 0x3a2a20 },
  { "M-36 2C-36 -14 -18 -10 -6 -8C6 -8 14 -8 20 -20Q26 -32 33 -34L34 -43L40 -34L55 -17C57 -10 50 -8 46 -11"
    "L37 -16C32 -8 33 4 27 12C18 22 -8 18 -16 17C-28 20 -36 14 -36 2Z", MALLETTE_TINT, LINE, 1.8 },
  { "O41 -26 1.9", MALLETTE_INK },
  { NULL },
};

static const MalletteShape jockey[] = {
  { "R-21 -10 30 25 4", MALLETTE_TINT, 0xffffff, 1.8 },
  { "M-8 -19L8 -12", 0, 0xffffff, 8 },
  { "M9 -11L7 -1H12", 0, MALLETTE_INK, 5 },
  { "M-13 -20C-12 -34 0 -38 10 -36L12 -27L-3 -17Z", MALLETTE_TINT, LINE, 1.5 },
  { "M20 -22L48 -16", 0, LINE, 1.2 },
  { "M7 -31L12 -23L20 -23", 0, MALLETTE_TINT_DARK, 4.5 },
  { "O14 -41 7", 0xf6c9a0, LINE, 1.2 },
  { "M6 -41C5 -53 21 -53 21 -44L28 -42Z", MALLETTE_TINT, LINE, 1.2 },
  { NULL },
};

static const MalletteShape hedge[] = {
  { "M-42 34C-54 10 -40 -14 -26 -8C-20 -26 -2 -24 2 -14C14 -28 30 -20 30 -8C48 -12 52 16 42 34Z", 0x2f8a3c, 0x1f5c28, 2.5 },
  { "R-44 8 88 7 1 R-44 23 88 7 1 R-48 -20 7 58 2 R41 -20 7 58 2", 0xffffff, LINE },
  { NULL },
};

static const MalletteShape poles[] = {
  { "R-46 -32 9 70 2 R37 -32 9 70 2 R-40 -18 80 10 4 R-40 8 80 10 4", 0xffffff, LINE },
  { "M-28 -17h12v8h-12zM-6 -17h12v8h-12zM16 -17h12v8h-12zM-28 9h12v8h-12zM-6 9h12v8h-12zM16 9h12v8h-12z", 0xd9363a },
  { "M-42 -32V-50L-24 -43L-42 -37M42 -32V-50L58 -43L42 -37", 0xf5c429, LINE },
  { NULL },
};

static const MalletteShape ditch[] = {
  { "M-46 30L-34 -8H34L46 30Z", 0x58b4e8, 0xffffff, 4 },
  { "M-26 6q5 -5 10 0q5 5 10 0M2 18q5 -5 10 0q5 5 10 0", 0, 0xffffff, 2.5 },
  { "M-36 -8C-44 -30 -22 -34 -16 -24C-8 -36 8 -36 14 -24C24 -36 44 -28 36 -8Z", 0x2f8a3c, 0x1f5c28 },
  { NULL },
};

static const MalletteShape lost_cap[] = {
  { "E0 28 46 13", 0x8b5a33, LINE },
  { "M-28 22C-36 -22 22 -28 22 12L44 16L22 22Z", 0xd9363a, LINE, 2.5 },
  { "M-12 21Q-16 -4 -6 -12Q6 -2 6 21Z", 0xffffff },
  { "M-32 -40l3 8l8 1l-6 5l2 8l-7 -4l-7 4l2 -8l-6 -5l8 -1zM26 -44l3 8l8 1l-6 5l2 8l-7 -4l-7 4l2 -8l-6 -5l8 -1z",
    0xffd23f, LINE, 1.5 },
  { NULL },
};

static const MalletteShape horseshoe[] = {
  { "M-50 -14H-32M-54 2H-36M-48 18H-30", 0, 0xffffff, 5 },
  { "M-10 -36C-44 14 -10 40 12 40C34 40 66 14 34 -36L20 -28C44 10 24 24 12 24C0 24 -18 10 4 -28Z", 0xffcd38, LINE, 2.5 },
  { "O-9 -14 2.4 O-13 6 2.4 O-4 25 2.4 O33 -14 2.4 O37 6 2.4 O28 25 2.4", LINE },
  { NULL },
};

static const MalletteShape stand[] = {
  { "E0 27 54 4", MALLETTE_RACE_SHADOW },
  { "R-46 -12 92 36 1", 0x5a3c30, LINE, 0.6 },
  { NULL },
};

static const MalletteShape spectator[] = {
  { "M-34 10L-48 -26M34 10L48 -26", 0, MALLETTE_TINT, 18 },
  { "M-38 60V18C-38 -10 38 -10 38 18V60Z", MALLETTE_TINT, .opacity = 1 },
  { NULL },
};

static const MalletteShape awning[] = {
  { "R-48 18 96 9 1 R-48 -12 2.4 32 0 R45.6 -12 2.4 32 0", 0xfffaf0, LINE, 0.6 },
  { "M-44 19l4 6l4 -6zM-28 19l4 6l4 -6zM-12 19l4 6l4 -6zM4 19l4 6l4 -6zM20 19l4 6l4 -6zM36 19l4 6l4 -6z", 0x2f78d6 },
  { "M-36 19l4 6l4 -6zM-20 19l4 6l4 -6zM-4 19l4 6l4 -6zM12 19l4 6l4 -6zM28 19l4 6l4 -6z", 0xf5c429 },
  { "M-30 -26V-36L-22 -33L-30 -30M0 -26V-39L9 -35.5L0 -32M30 -26V-36L38 -33L30 -30", 0xf5c429, LINE, 0.6 },
  { "M-52 -12L-38 -27H38L52 -12q-7.4 7 -14.8 0q-7.4 7 -14.9 0q-7.4 7 -14.9 0q-7.4 7 -14.8 0q-7.4 7 -14.9 0"
    "q-7.4 7 -14.9 0q-7.4 7 -14.8 0Z", 0xfffaf0, LINE, 0.6 },
  { "M-52 -12L-38 -27H-27L-37.2 -12q-7.4 7 -14.8 0ZM-22.3 -12L-16 -27H-5.4L-7.4 -12q-7.4 7 -14.9 0Z"
    "M7.4 -12L5.4 -27H16L22.3 -12q-7.4 7 -14.9 0ZM37.2 -12L27 -27H38L52 -12q-7.4 7 -14.8 0Z", 0xd9363a },
  { NULL },
};
/* clang-format on */

const MalletteShape *
horse_race_illustrate (int square)
{
  static const MalletteShape *const pictures[HORSE_RACE_GOAL + 1] = {
    [HORSE_RACE_FENCE] = hedge,   [HORSE_RACE_LEAP] = poles,       [HORSE_RACE_DITCH] = ditch,
    [HORSE_RACE_FALL] = lost_cap, [HORSE_RACE_SPRINT] = horseshoe,
  };

  return pictures[square] ? pictures[square] : mallette_race_trophy;
}

void
horse_race_draw_grandstand (cairo_t *cr, MallettePoint centre, double width)
{
  static const guint32 clothes[] = { 0x4a90ea, 0xf5c429, 0xee7fb4, 0x4cc06a,
                                     0xf07f23, 0xfffaf0, 0xa870dc };
  static const guint32 skins[] = { 0xf6c9a0, 0xb97d52, 0xe8b284, 0x8a5634 };
  const int n_rows = 3, in_row = 11;
  double unit = width / 100;

  mallette_draw_picture (cr, stand, centre, width, 0);
  for (int i = 0; i < n_rows * in_row; i++) {
    int row = i / in_row;
    MallettePoint at = { centre.x + unit * (8 * (i % in_row - 5) + (row % 2 ? 2 : -2)),
                         centre.y + unit * (8 * row - 1 + mallette_jitter (i, 0)) };

    mallette_draw_picture (cr, spectator, at, 7.5 * unit, clothes[i * 3 % G_N_ELEMENTS (clothes)]);
    mallette_circle (cr, MALLETTE_POINT (at.x, at.y - 2.2 * unit), 2.3 * unit);
    mallette_fill (cr, skins[(i + i / 3) % G_N_ELEMENTS (skins)], 1);
  }
  mallette_draw_picture (cr, awning, centre, width, 0);
}

void
horse_race_paint_horse (cairo_t *cr, guint look)
{
  static const guint32 coats[] = { 0xa9622f, 0xece6dc, 0x5d4436, 0xd9a55c };
  MalletteColour colour = look & 0xffff;
  guint32 coat = coats[colour % G_N_ELEMENTS (coats)], silks = mallette_colour_get_rgb (colour);
  double size = look & MALLETTE_RACE_LOOK_LEFT ? -1 : 1;
  MallettePoint at = { 0, -0.36 };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0, 0.08), 0.5, 0.12);
  /* A horse is longer than a square: its stand says which one it is on. */
  if (!(look & MALLETTE_RACE_LOOK_RUNNING)) {
    mallette_ellipse (cr, MALLETTE_POINT (0, 0.04), 0.2, 0.11);
    mallette_fill_lit (cr, silks);
    mallette_stroke (cr, 0xffffff, 1, 0.03);
  }
  mallette_draw_picture (cr, look & MALLETTE_RACE_LOOK_RUNNING ? running_legs : standing_legs, at,
                         size, coat);
  mallette_draw_picture (cr, horse, at, size, coat);
  mallette_draw_picture (cr, jockey, at, size, silks);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.08 * size, at.y + 0.035), 0.17,
                      mallette_contrast (silks));
}
