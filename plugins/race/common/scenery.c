#include "scenery.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
const MalletteShape mallette_race_barn[] = {
  { "E0 42 52 7", 0x1d4a1a, .opacity = 0.25 },
  { "M-38 42V-8L-26 -30L0 -43L26 -30L38 -8V42Z", 0xd2453a, LINE },
  { "M-28 -24V42M-18 -33V8M18 -33V8M28 -24V42M-8 -8V8M8 -8V8", 0, 0x8e241e, 1, 0.5 },
  { "M-46 -2L-30 -35L0 -50L30 -35L46 -2L39 0L25 -28L0 -41L-25 -28L-39 0Z", 0x6d5a55, LINE },
  { "R-19 8 38 34 1", 0x9c2c25, 0xfff6e6, 3 },
  { "M-19 8L0 42V8L-19 42M19 8L0 42M0 8L19 42", 0, 0xfff6e6, 2 },
  { "O0 -16 9", 0xffd45e, 0xfff6e6, 3 },
  { "M-9 -16H9M0 -25V-7", 0, 0xfff6e6 },
  { NULL },
};

const MalletteShape mallette_race_bird[] = {
  { "M-4 26V40M8 26V40M-10 40H0M4 40H14", 0, 0xc97a1c, 3 },
  { "M34 -22L50 -15L35 -8Z", 0xf7a52b, LINE },
  { "M-48 -14L-22 -2C-8 -2 -4 -36 18 -36C40 -36 40 -14 36 0C30 36 -26 38 -36 8Z", MALLETTE_TINT, LINE, 2.5 },
  { "M35 -2C28 22 14 27 2 27C16 18 14 0 35 -2Z", 0xfff3da },
  { "M8 2C6 22 -18 20 -24 4Z", MALLETTE_TINT_DARK, LINE },
  { "O23 -20 3.5", MALLETTE_INK },
  { NULL },
};

const MalletteShape mallette_race_butterfly[] = {
  { "M0 2C-44 -4 -40 50 -14 36Q-2 26 0 2C44 -4 40 50 14 36Q2 26 0 2Z", MALLETTE_TINT_LIGHT, LINE, 2.5 },
  { "M0 2C-60 16 -56 -60 -20 -32Q-6 -20 0 2C60 16 56 -60 20 -32Q6 -20 0 2Z", MALLETTE_TINT, LINE, 2.5 },
  { "O-28 -16 7 O28 -16 7 O-20 22 4 O20 22 4", 0xffffff },
  { "E0 4 4.5 22 O0 -20 6", LINE },
  { "M0 -22Q-2 -38 -10 -42M0 -22Q2 -38 10 -42", 0, LINE, 2.5 },
  { NULL },
};

const MalletteShape mallette_race_cloud[] = {
  { "M-32 22C-56 22 -54 -8 -32 -6C-32 -30 0 -36 10 -16C26 -26 40 -14 36 -2C56 0 52 22 34 22Z", 0xffffff, 0xa9cde8 },
  { NULL },
};

const MalletteShape mallette_race_fence[] = {
  { "R-50 -10 100 8 1 R-50 8 100 8 1", 0xf3e6cc, LINE, 1.5 },
  { "M-42 26V-18L-36 -25L-30 -18V26ZM-18 26V-18L-12 -25L-6 -18V26ZM6 26V-18L12 -25L18 -18V26Z"
    "M30 26V-18L36 -25L42 -18V26Z", 0xfffaf0, LINE, 1.5 },
  { NULL },
};

const MalletteShape mallette_race_flower[] = {
  { "M0 0V48", 0, 0x2f7d32, 5 },
  { "M0 44Q-4 22 -26 24Q-22 44 0 44Q4 18 26 20Q24 40 0 44Z", 0x56b04a, 0x2f7d32 },
  { "O0 -36 13 O18 -23 13 O11 -2 13 O-11 -2 13 O-18 -23 13", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "O0 -17 10", 0xffd23f, 0xb9800f },
  { NULL },
};

const MalletteShape mallette_race_pond[] = {
  { "M-48 4C-52 -24 -14 -28 8 -22C40 -28 56 -4 46 12C34 32 -42 32 -48 4Z", 0x6cc0ea, 0xe6d6a0, 3.5 },
  { "M-34 -4q4 -3 8 0q4 3 8 0M8 16q4 -3 8 0q4 3 8 0M-24 14q4 -3 8 0", 0, 0xffffff, 1.3, 0.8 },
  { "M38 -8V-36M43 -4L47 -28M33 -12L30 -30", 0, 0x2f7d32, 1.6 },
  { "E38 -36 2 6 E47 -28 2 5", 0x7a4326 },
  { "M-12 -6Q-4 -2 4 -4C0 -18 16 -18 13 -8L11 -3C18 10 -12 12 -12 -6Z", 0xffdd55, LINE, 1 },
  { "M13 -12L19 -10L13 -8Z", 0xf07f23 },
  { "O9.5 -11.5 1", MALLETTE_INK },
  { NULL },
};

const MalletteShape mallette_race_sun[] = {
  { "M0 -50L9 -33L25 -43L24 -24L43 -25L33 -9L50 0L33 9L43 25L24 24L25 43L9 33L0 50L-9 33L-25 43"
    "L-24 24L-43 25L-33 9L-50 0L-33 -9L-43 -25L-24 -24L-25 -43L-9 -33Z", 0xffa62b, 0xe07b12, 1.2 },
  { "O0 0 30", 0xffdc4a, 0xe07b12, 1.2 },
  { "O-18 6 5 O18 6 5", 0xff7d5c, .opacity = 0.6 },
  { "E-10 -6 2.6 4 E10 -6 2.6 4", LINE },
  { "M-10 8Q0 20 10 8", 0, LINE, 2.4 },
  { NULL },
};

const MalletteShape mallette_race_tree[] = {
  { "E2 45 28 5", 0x1d4a1a, .opacity = 0.25 },
  { "M-10 46Q-4 30 -6 8H6Q4 30 10 46Z", 0x8b5a33, LINE },
  { "M-22 16C-50 18 -50 -16 -32 -20C-36 -44 -12 -52 0 -44C16 -54 38 -40 32 -20C52 -14 48 18 22 16"
    "C12 26 -12 26 -22 16Z", 0x3f9e45, 0x1f5c28 },
  { "M-28 -22C-28 -38 -12 -42 -4 -36C-16 -34 -22 -30 -28 -22Z", 0xb8ec8a, .opacity = 0.6 },
  { "O-22 0 4.5 O-6 -20 4.5 O18 -26 4.5 O24 0 4.5 O2 6 4.5", 0xe8453c, 0x8e241e, 1 },
  { NULL },
};

const MalletteShape mallette_race_trophy[] = {
  { "M-24 -32H-40C-42 -10 -30 -4 -18 -2M24 -32H40C42 -10 30 -4 18 -2", 0, 0xc48a12, 6 },
  { "M-27 -42H27C28 -8 16 6 5 10V22L16 30H-16L-5 22V10C-16 6 -28 -8 -27 -42Z", 0xffcd38, 0x8a5d08, 2.5 },
  { "R-23 30 46 15 3", 0x7a4326, LINE },
  { "M0 -32L4 -22L14 -21L6 -14L9 -4L0 -10L-9 -4L-6 -14L-14 -21L-4 -22Z", 0xfffbe0 },
  { NULL },
};
/* clang-format on */

void
mallette_race_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour)
{
  static const MalletteShape tuft[] = {
    { "M0 30L-30 -15M0 30V-35M0 30L30 -15", 0, MALLETTE_TINT_DARK, 12, 0.35 }, { NULL }
  };
  static const MalletteShape daisy[] = { { "O0 -22 16 O22 0 16 O0 22 16 O-22 0 16", 0xffffff,
                                           .opacity = 0.9 },
                                         { "O0 0 13", 0xffc933, .opacity = 1 },
                                         { NULL } };
  MalletteRect inside = mallette_rect_inset (rect, 6 * scale);
  int count = (int) (rect.width * rect.height / (700 * scale * scale));

  mallette_rounded (cr, rect, 7 * scale);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), mallette_shade (colour, 0.15),
                         mallette_rect_at (rect, 0, 1), mallette_shade (colour, -0.06));
  cairo_fill (cr);
  for (int i = 0; i < count; i++)
    mallette_draw_picture (
      cr, i % 4 ? tuft : daisy,
      mallette_rect_at (inside, 0.5 + mallette_jitter (i, 1) / 2, 0.5 + mallette_jitter (i, 2) / 2),
      9 * scale, colour);
  mallette_draw_recess (cr, rect, 7 * scale, 3);
}
