/* The faces and the back of the pack, put together from the pictures in art/cards and art/courts.
 * A card runs from -50 to 50 across, and 145 down. Indices are strokes, so no font is needed. */

#include "kit/stage/mallette-preferences.h"
#include "mallette-art.h"
#include "mallette-cards.h"

#define PAPER 0xfffdf7
#define OLD_GOLD 0xb98c2c
#define WIDTH 100
#define FRAME_X 43
#define FRAME_Y 66.5
#define ORIGIN MALLETTE_POINT (0, 0)

static const MalletteRect outline = { -50, -72.5, 100, 145 };

static const char *const pips[MALLETTE_N_SUITS] = {
  [MALLETTE_CLUBS] = "kit/cards/clubs",
  [MALLETTE_SPADES] = "kit/cards/spades",
  [MALLETTE_HEARTS] = "kit/cards/hearts",
  [MALLETTE_DIAMONDS] = "kit/cards/diamonds",
};

/* The upper halves, which leave their top left corner to the index. */
static const char *const courts[MALLETTE_N_SUITS][3] = {
  [MALLETTE_CLUBS] = { "kit/courts/jack-of-clubs", "kit/courts/queen-of-clubs",
                       "kit/courts/king-of-clubs" },
  [MALLETTE_SPADES] = { "kit/courts/jack-of-spades", "kit/courts/queen-of-spades",
                        "kit/courts/king-of-spades" },
  [MALLETTE_HEARTS] = { "kit/courts/jack-of-hearts", "kit/courts/queen-of-hearts",
                        "kit/courts/king-of-hearts" },
  [MALLETTE_DIAMONDS] = { "kit/courts/jack-of-diamonds", "kit/courts/queen-of-diamonds",
                          "kit/courts/king-of-diamonds" },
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
  mallette_draw_art (cr, pips[suit], centre, size, ink);
}

static void
draw_index (cairo_t *cr, int card, MallettePoint at, double scale)
{
  const char *index = mallette_rank_get_index (MALLETTE_CARD_RANK (card));
  g_autofree char *name = g_strdup_printf ("kit/cards/index-%s", index);
  guint32 ink = mallette_suit_get_rgb (MALLETTE_CARD_SUIT (card));

  mallette_draw_art (cr, name, at, WIDTH * scale, ink);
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
  mallette_draw_art (cr,
                     courts[MALLETTE_CARD_SUIT (card)][MALLETTE_CARD_RANK (card) - MALLETTE_JACK],
                     ORIGIN, WIDTH, 0);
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
  mallette_draw_art (cr, "kit/cards/belt", ORIGIN, WIDTH,
                     mallette_suit_get_rgb (MALLETTE_CARD_SUIT (card)));
}

/* A large pip, engraved and crowned, in a wreath. */
static void
draw_ace (cairo_t *cr, MalletteSuit suit)
{
  guint32 ink = mallette_suit_get_rgb (suit);
  double rise = suit == MALLETTE_HEARTS ? 2 : suit == MALLETTE_DIAMONDS ? 1 : 0;

  mallette_draw_art (cr, "kit/cards/wreath", ORIGIN, WIDTH, ink);
  mallette_draw_suit (cr, suit, MALLETTE_POINT (0, -1), 48, ink);
  mallette_draw_art (cr, "kit/cards/engraving", MALLETTE_POINT (0, -rise), WIDTH, 0);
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
    mallette_draw_art (cr, "kit/cards/back", ORIGIN, WIDTH, 0);
  else
    draw_face (cr, card);
}
