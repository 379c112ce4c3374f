/* The faces and the back of the pack. Indices are strokes, so no font is needed. */

#include <string.h>

#include "mallette-card-art.h"
#include "mallette-preferences.h"

#define PAPER 0xfffdf7
#define BACK 0x27508f
#define ORIGIN MALLETTE_POINT (0, 0)

static const MalletteRect outline = { -50, -72.5, 100, 145 };

static const char *const suit_paths[MALLETTE_N_SUITS] = {
  [MALLETTE_CLUBS] =
    "O0 -26 23 O-26 12 23 O26 12 23 O0 2 12 M3 0C4 28 9 41 19 50H-19C-9 41 -4 28 -3 0Z",
  [MALLETTE_SPADES] = "M0 -52C12 -30 46 -14 46 11C46 35 16 40 4 21C5 35 10 44 18 50H-18C-10 44 -5 "
                      "35 -4 21C-16 40 -46 35 -46 11C-46 -14 -12 -30 0 -52Z",
  [MALLETTE_HEARTS] =
    "M0 50C-12 26 -47 6 -47 -21C-47 -52 -8 -56 0 -24C8 -56 47 -52 47 -21C47 6 12 26 0 50Z",
  [MALLETTE_DIAMONDS] = "M0 -53Q17 -23 41 0Q17 23 0 53Q-17 23 -41 0Q-17 -23 0 -53Z",
};

/* Each in a box 10 wide and 16 high, centred on the origin. */
static const struct
{
  char character;
  const char *path;
} glyphs[] = {
  { '7', "M-5 -8H5C1 -3 -1 2 -1.5 8" },
  { '8', "E0 -4.3 4.1 3.7 E0 3.7 5 4.3" },
  { '9', "E0 -3.2 4.9 4.8 M4.9 -3C5.3 5 2 9.5 -3.8 7.4" },
  { '1', "M-3 -5.5L1 -8V8" },
  { '0', "R-5 -8 10 16 5" },
  { 'A', "M-6 8L0 -8L6 8M-3.8 3H3.8" },
  { 'B', "M-4.5 -0.5H0C6 -0.5 6 -8 0 -8H-4.5V8H0.5C7 8 7 -0.5 0 -0.5" },
  { 'C', "M5 -5.5C1 -11 -5.5 -7 -5.5 0S1 11 5 5.5" },
  { 'D', "M-5 -8V8H-1.5C8 8 8 -8 -1.5 -8Z" },
  { 'F', "M5 -8H-4V8M-4 0H3" },
  { 'J', "M-1 -8H4V3C4 9.5 -4.5 9.5 -5 3.5" },
  { 'K', "M-4.5 -8V8M5 -8L-4.5 2M-1.5 -1L5.5 8" },
  { 'Q', "E0 -0.3 5.6 7.7 M1 3.5L6 9" },
  { 'R', "M-4.5 8V-8H0C6.5 -8 6.5 0.8 0 0.8H-4.5M0.5 1L5.2 8" },
  { 'V', "M-5.8 -8L0 8L5.8 -8" },
};

/* The pips of the upper half of each number card, which the lower half mirrors, then the others. */
static const struct
{
  int n_mirrored, n_single;
  MallettePoint at[6];
} layouts[] = {
  [MALLETTE_SEVEN] = { 2, 3, { { -18, -44 }, { 18, -44 }, { -18, 0 }, { 18, 0 }, { 0, -22 } } },
  [MALLETTE_EIGHT] = { 3, 2, { { -18, -44 }, { 18, -44 }, { 0, -22 }, { -18, 0 }, { 18, 0 } } },
  [MALLETTE_NINE] = { 4, 1, { { -18, -45 }, { 18, -45 }, { -18, -15 }, { 18, -15 }, { 0, 0 } } },
  [MALLETTE_TEN] = { 5, 0, { { -18, -45 }, { 18, -45 }, { -18, -15 }, { 18, -15 }, { 0, -30 } } },
};

guint32
mallette_suit_get_rgb (MalletteSuit suit)
{
  static const guint32 inks[2][MALLETTE_N_SUITS] = {
    { 0x1f1d24, 0x1f1d24, 0xcc2229, 0xcc2229 },
    { 0x17753a, 0x1f1d24, 0xcc2229, 0x1c5fc4 },
  };

  return inks[mallette_preferences_get ()->four_colours][suit];
}

void
mallette_draw_suit (cairo_t *cr, MalletteSuit suit, MallettePoint centre, double size, guint32 ink)
{
  const MalletteShape shapes[] = { { suit_paths[suit], MALLETTE_TINT, .opacity = 1 }, { NULL } };

  mallette_draw_picture (cr, shapes, centre, size, ink);
}

static void
draw_index (cairo_t *cr, int card, MallettePoint at, double scale)
{
  const char *index = mallette_rank_get_index (MALLETTE_CARD_RANK (card));
  guint32 ink = mallette_suit_get_rgb (MALLETTE_CARD_SUIT (card));
  gboolean two = strlen (index) > 1;

  for (int i = 0; index[i]; i++) {
    cairo_save (cr);
    cairo_translate (cr, at.x + (two ? 9.5 * i - 5.6 : 0) * scale, at.y);
    cairo_scale (cr, (two ? 0.74 : 1) * scale, scale);
    for (guint g = 0; g < G_N_ELEMENTS (glyphs); g++) {
      if (glyphs[g].character == index[i])
        mallette_path (cr, glyphs[g].path);
    }
    cairo_restore (cr);
    mallette_stroke (cr, ink, 1, 2.9 * scale);
  }

  mallette_draw_suit (cr, MALLETTE_CARD_SUIT (card), MALLETTE_POINT (at.x, at.y + 19.5 * scale),
                      14.5 * scale, ink);
}

static void
draw_court_half (cairo_t *cr, int card)
{
  cairo_save (cr);
  mallette_path (cr, "M-26 -61H31V0.2H-31V-24H-26Z");
  cairo_clip (cr);
  mallette_set_colour (cr, mallette_blend (PAPER, MALLETTE_GOLD, 0.17), 1);
  cairo_paint (cr);
  mallette_draw_court (cr, MALLETTE_CARD_RANK (card), MALLETTE_CARD_SUIT (card));
  cairo_restore (cr);

  mallette_path (cr, "M-31 0V-24H-26V-61H31V0");
  mallette_stroke (cr, 0x2a3a66, 1, 0.9);
}

static void
draw_ace (cairo_t *cr, MalletteSuit suit)
{
  for (int i = 0; i < 20; i++) {
    cairo_save (cr);
    cairo_rotate (cr, i * G_PI / 10);
    mallette_path (cr, i % 2 ? "O0 -34 1" : "M0 -30Q3 -34 0 -39Q-3 -34 0 -30Z");
    cairo_restore (cr);
  }
  mallette_fill (cr, 0xd4a73c, 1);
  mallette_draw_suit (cr, suit, ORIGIN, 42, mallette_suit_get_rgb (suit));
}

static void
draw_face (cairo_t *cr, int card)
{
  MalletteRank rank = MALLETTE_CARD_RANK (card);
  MalletteSuit suit = MALLETTE_CARD_SUIT (card);
  gboolean large = mallette_preferences_get ()->large_indices;
  guint32 ink = mallette_suit_get_rgb (suit);

  for (int half = 0; half < 2; half++) {
    cairo_save (cr);
    cairo_rotate (cr, half * G_PI);
    draw_index (cr, card, large ? MALLETTE_POINT (-34, -53) : MALLETTE_POINT (-38, -57.5),
                large ? 1.6 : 1.14);
    if (large)
      cairo_scale (cr, 0.72, 0.72);

    if (rank == MALLETTE_ACE && half == 0)
      draw_ace (cr, suit);
    else if (rank > MALLETTE_TEN && rank < MALLETTE_ACE)
      draw_court_half (cr, card);

    for (int i = 0;
         rank <= MALLETTE_TEN && i < layouts[rank].n_mirrored + (half ? 0 : layouts[rank].n_single);
         i++)
      mallette_draw_suit (cr, suit, layouts[rank].at[i], 21, ink);
    cairo_restore (cr);
  }
}

static void
draw_back (cairo_t *cr)
{
  MalletteRect panel = mallette_rect_inset (outline, 6);

  cairo_save (cr);
  mallette_rounded (cr, panel, 4);
  mallette_fill_lit (cr, BACK);
  cairo_clip (cr);
  for (int i = -12; i <= 12; i++) {
    mallette_line (cr, MALLETTE_POINT (11 * i - 55, -77), MALLETTE_POINT (11 * i + 55, 77));
    mallette_line (cr, MALLETTE_POINT (11 * i + 55, -77), MALLETTE_POINT (11 * i - 55, 77));
  }
  mallette_stroke (cr, 0xffffff, 0.24, 1.1);
  cairo_restore (cr);

  mallette_rounded (cr, mallette_rect_inset (panel, 4), 2);
  mallette_stroke (cr, MALLETTE_GOLD, 0.9, 1.2);
  mallette_path (cr, "M0 -38Q9 -12 28 0Q9 12 0 38Q-9 12 -28 0Q-9 -12 0 -38Z");
  mallette_fill_lit (cr, mallette_shade (BACK, -0.3));
  mallette_stroke (cr, MALLETTE_GOLD, 1, 1.6);
  mallette_path (cr, "E0 -10 3.6 7 E0 10 3.6 7 E-9 0 6 3.6 E9 0 6 3.6");
  mallette_fill (cr, MALLETTE_GOLD, 1);
}

void
mallette_paint_card (cairo_t *cr, guint look)
{
  int card = look & 0xff;

  cairo_scale (cr, 0.01, 0.01);
  if (!(look & MALLETTE_CARD_NO_SHADOW))
    mallette_draw_shadow (cr, outline, 8, 3.5);

  mallette_rounded (cr, outline, 8);
  mallette_set_gradient (cr, mallette_rect_at (outline, 0, 0), PAPER,
                         mallette_rect_at (outline, 1, 1), 0xf3eee0);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0x5a5244, 0.55, 0.9);

  if (card == MALLETTE_CARD_BACK)
    draw_back (cr);
  else
    draw_face (cr, card);
}
