/* The faces and the back of the pack. Indices are strokes, so no font is needed. */

#include <string.h>

#include "kit/stage/mallette-preferences.h"
#include "mallette-card-art.h"

#define PAPER 0xfffdf7
#define OLD_GOLD 0xb98c2c
#define BACK 0x2a56a0
#define BACK_DARK 0x1a3468
#define BACK_GOLD 0xeec765
#define FRAME_X 43
#define FRAME_Y 66.5
#define WREATH_SPRIGS 9
#define ORIGIN MALLETTE_POINT (0, 0)

static const MalletteRect outline = { -50, -72.5, 100, 145 };

static const char *const suit_paths[MALLETTE_N_SUITS] = {
  [MALLETTE_CLUBS] =
    "O0 -26 23 O-26 12 23 O26 12 23 O0 2 12 M3 0C4 28 9 41 19 50H-19C-9 41 -4 28 -3 0Z",
  [MALLETTE_SPADES] = ("M0 -52C12 -30 46 -14 46 11C46 35 16 40 4 21C5 35 10 44 18 50H-18"
                       "C-10 44 -5 35 -4 21C-16 40 -46 35 -46 11C-46 -14 -12 -30 0 -52Z"),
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

/* The frame steps round the index, whose corner is at @notch. */
static void
trace_half_frame (cairo_t *cr, MallettePoint notch)
{
  mallette_line (cr, MALLETTE_POINT (-FRAME_X, 0), MALLETTE_POINT (-FRAME_X, notch.y));
  cairo_arc_negative (cr, notch.x - 6, notch.y - 6, 6, G_PI_2, 0);
  cairo_line_to (cr, notch.x, -FRAME_Y);
  cairo_arc (cr, FRAME_X - 4, 4 - FRAME_Y, 4, -G_PI_2, 0);
  cairo_line_to (cr, FRAME_X, 0);
}

/* The figure on its ground, both of which overflow the frame. */
static void
draw_court_half (cairo_t *cr, int card, gboolean large)
{
  static const guint32 grounds[MALLETTE_N_SUITS] = { 0xe6f0d8, 0xe1e9f6, 0xfbe4dc, 0xfcefcb };

  mallette_set_colour (cr, grounds[MALLETTE_CARD_SUIT (card)], 1);
  cairo_paint (cr);
  if (large) {
    cairo_translate (cr, 6, 0);
    cairo_scale (cr, 0.9, 0.9);
  }
  mallette_circle (cr, MALLETTE_POINT (0, -41), 23);
  mallette_fill (cr, PAPER, 0.8);
  mallette_draw_court (cr, MALLETTE_CARD_RANK (card), MALLETTE_CARD_SUIT (card));
}

/* Clips to the whole pixels round the path. Any other clip makes every later stroke slow. */
static void
clip_to_extents (cairo_t *cr)
{
  double left, top, right, bottom;
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_path_extents (cr, &left, &top, &right, &bottom);
  cairo_new_path (cr);
  cairo_rectangle (cr, floor (left) - 1, floor (top) - 1, ceil (right) - floor (left) + 2,
                   ceil (bottom) - floor (top) + 2);
  cairo_clip (cr);
  cairo_set_matrix (cr, &matrix);
}

/* The belt where the two halves of a figure meet, with the suit on its clasp. */
static void
draw_belt (cairo_t *cr, MalletteSuit suit)
{
  mallette_rounded (cr, mallette_rect_around (ORIGIN, 2 * FRAME_X, 4.6), 0);
  mallette_set_colour (cr, MALLETTE_CARD_GOLD, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_CARD_LINE, 1, 0.6);
  for (int i = -8; i <= 8; i++)
    mallette_circle (cr, MALLETTE_POINT (5 * i, 0), 0.9);
  mallette_fill (cr, mallette_suit_get_rgb (suit), 1);
}

/* A figure is slow to draw, so its lower half is a copy. */
static void
draw_court_card (cairo_t *cr, int card, gboolean large)
{
  MallettePoint notch = large ? MALLETTE_POINT (-19, -7) : MALLETTE_POINT (-27.5, -26.5);
  cairo_pattern_t *half;

  cairo_save (cr);
  trace_half_frame (cr, notch);
  clip_to_extents (cr);
  cairo_push_group (cr);
  draw_court_half (cr, card, large);
  half = cairo_pop_group (cr);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_pattern_set_filter (half, CAIRO_FILTER_NEAREST);
  for (int i = 0; i < 2; i++) {
    cairo_set_source (cr, half);
    trace_half_frame (cr, notch);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, OLD_GOLD, 1, 0.9);
    cairo_rotate (cr, G_PI);
  }
  cairo_pattern_destroy (half);
  cairo_restore (cr);
  draw_belt (cr, MALLETTE_CARD_SUIT (card));
}

/* Adds @path @count times, turned evenly about the origin. */
static void
trace_turned (cairo_t *cr, const char *path, int count)
{
  for (int i = 0; i < count; i++) {
    cairo_save (cr);
    cairo_rotate (cr, 2 * G_PI * i / count);
    mallette_path (cr, path);
    cairo_restore (cr);
  }
}

/* Adds @path and its mirror image. */
static void
trace_pair (cairo_t *cr, const char *path)
{
  mallette_path (cr, path);
  cairo_scale (cr, -1, 1);
  mallette_path (cr, path);
  cairo_scale (cr, -1, 1);
}

/* Two branches of laurel, tied at the foot. */
static void
draw_wreath (cairo_t *cr)
{
  for (int i = 0; i < 2 * WREATH_SPRIGS; i++) {
    int sprig = i / 2;

    cairo_save (cr);
    cairo_scale (cr, i % 2 ? 1 : -1, 1);
    cairo_rotate (cr, 0.24 + 0.262 * sprig);
    mallette_path (cr, "M0 36Q-3 42.6 -10 41.4Q-7 35.6 0 36Z M0 36Q-2 30 -9 29.6Q-7 35.6 0 36Z");
    cairo_restore (cr);
  }
  trace_pair (cr, "M0 37C5 32 12 36 8 40Q4 41 0 37Q4 46 12 47L9 49L10 52Q2 48 0 37Z");
  mallette_set_colour (cr, MALLETTE_CARD_GOLD, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0x8a6420, 1, 0.45);
}

/* A large pip, engraved and crowned, in a wreath. */
static void
draw_ace (cairo_t *cr, MalletteSuit suit)
{
  static const MalletteShape crown[] = {
    { "M-10 -35L-13.6 -47L-6 -41L0 -50L6 -41L13.6 -47L10 -35Z", MALLETTE_CARD_GOLD, 0x8a6420, 0.5 },
    { "R-11 -36 22 3.6 1.6 O-13.8 -47.6 1.5 O0 -50.8 1.7 O13.8 -47.6 1.5", MALLETTE_CARD_GOLD,
      0x8a6420, 0.5 },
    { "O-6 -34.2 0.9 O0 -34.2 0.9 O6 -34.2 0.9 E0 -41 1.2 2", MALLETTE_TINT },
    { NULL },
  };
  guint32 ink = mallette_suit_get_rgb (suit);

  draw_wreath (cr);
  mallette_draw_picture (cr, crown, ORIGIN, 100, ink);
  mallette_draw_suit (cr, suit, MALLETTE_POINT (0, -1), 48, ink);

  cairo_save (cr);
  cairo_translate (cr, 0, suit == MALLETTE_HEARTS ? -2 : suit == MALLETTE_DIAMONDS ? -1 : 0);
  trace_turned (cr, "M0 -2.4Q3.4 -5.4 0 -10Q-3.4 -5.4 0 -2.4Z O4 -4 0.9", 4);
  mallette_circle (cr, ORIGIN, 1.3);
  mallette_fill (cr, MALLETTE_CARD_GOLD, 1);
  cairo_restore (cr);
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

    for (int i = 0;
         rank <= MALLETTE_TEN && i < layouts[rank].n_mirrored + (half ? 0 : layouts[rank].n_single);
         i++)
      mallette_draw_suit (cr, suit, layouts[rank].at[i], 21, ink);
    cairo_restore (cr);
  }

  if (rank > MALLETTE_TEN && rank < MALLETTE_ACE)
    draw_court_card (cr, card, large);
}

static void
draw_rosette (cairo_t *cr)
{
  trace_turned (cr, "O0 -25 4.4", 16);
  mallette_circle (cr, ORIGIN, 25);
  mallette_fill (cr, BACK_GOLD, 1);
  trace_turned (cr, "O0 -26.2 1.3", 16);
  mallette_circle (cr, ORIGIN, 23);
  mallette_fill (cr, BACK_DARK, 1);
  trace_turned (cr, "M0 -5Q8 -12 0 -21Q-8 -12 0 -5Z O7.3 -17.7 1.2", 8);
  mallette_fill (cr, PAPER, 0.95);
  trace_turned (cr, "M0 -8.6Q3.4 -12.4 0 -17Q-3.4 -12.4 0 -8.6Z", 8);
  mallette_fill (cr, 0xc23a3c, 1);
  mallette_circle (cr, ORIGIN, 4);
  mallette_fill (cr, BACK_GOLD, 1);
}

static void
draw_back (cairo_t *cr)
{
  MalletteRect panel = mallette_rect_inset (outline, 5.5), field = mallette_rect_inset (panel, 6.5);

  mallette_rounded (cr, panel, 4);
  mallette_fill (cr, BACK_DARK, 1);
  cairo_save (cr);
  mallette_rounded (cr, field, 2);
  mallette_fill_lit (cr, BACK);
  cairo_clip (cr);
  mallette_repeat_motif (cr, "M0 -5.4L3.6 0L0 5.4L-3.6 0Z", 14, field);
  mallette_fill (cr, 0x9dc0f5, 0.26);
  cairo_restore (cr);

  mallette_rounded (cr, field, 2);
  mallette_stroke (cr, BACK_GOLD, 1, 1);
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0, 4.33 }, 2, 0);
  mallette_rounded (cr, mallette_rect_inset (panel, 3.1), 3);
  mallette_stroke (cr, PAPER, 0.85, 1.7);
  cairo_restore (cr);

  for (int half = 0; half < 2; half++) {
    cairo_rotate (cr, G_PI);
    trace_pair (cr, "M-38 -60.5H-22Q-23 -54 -29 -51.5Q-31.5 -45.5 -38 -44.5Z");
    mallette_path (cr, "M0 -57Q4 -50 12 -46Q20 -38 12 -26H-12Q-20 -38 -12 -46Q-4 -50 0 -57Z");
    mallette_set_colour (cr, BACK_DARK, 1);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, BACK_GOLD, 1, 0.9);
    trace_pair (cr, "M0 -31V-51Q5 -43 1 -34Q4 -44 10 -42Q13 -37 8 -36Q6 -39 2 -31Z O32.6 -55.2 2");
    mallette_fill (cr, BACK_GOLD, 1);
  }
  draw_rosette (cr);
}

void
mallette_paint_card (cairo_t *cr, guint look)
{
  int card = look & 0xff;

  cairo_scale (cr, 0.01, 0.01);
  /* Curves need not be finer than a quarter of a pixel, and there are hundreds of them. */
  cairo_set_tolerance (cr, 0.25);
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
