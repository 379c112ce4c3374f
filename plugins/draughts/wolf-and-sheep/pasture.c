/* The board as a mown paddock in its fence, between the wolf's forest and the sheep's farm. */

#include "pasture.h"

#define BARK 0x6b4526
#define TIMBER 0xb98a54
#define PITCH 36 /* between the things that grow round the paddock */

static const MalletteShape fir[] = {
  { "E6 44 34 9", 0x0c1c0c, .opacity = 0.3 },
  { "R-5 28 10 18 2", BARK },
  { "M0 -14L36 30Q26 36 18 31Q9 38 0 33Q-9 38 -18 31Q-26 36 -36 30Z", MALLETTE_TINT_DARK },
  { "M0 -34L28 8Q19 14 10 9Q0 16 -10 9Q-19 14 -28 8Z", MALLETTE_TINT },
  { "M0 -54L19 -16Q10 -10 0 -14Q-10 -10 -19 -16Z", MALLETTE_TINT },
  { "M0 -54L-19 -16L-7 -13ZM-12 -12L-28 8L-14 10ZM-19 13L-36 30L-22 32Z", 0xd9f2b0,
    .opacity = 0.22 },
  { "M0 -54L19 -16L5 -13ZM11 -12L28 8L10 9ZM19 12L36 30L18 31Z", 0x04180e, .opacity = 0.25 },
  { NULL },
};

static const MalletteShape apple_tree[] = {
  { "E6 44 34 9", 0x0c1c0c, .opacity = 0.25 },
  { "M-7 46Q-3 30 -5 10H5Q3 30 8 46Z", BARK },
  { "O-22 2 20O22 2 20O0 8 19O0 -22 26", 0x38772f },
  { "O-20 -3 16O-4 -25 20O14 -8 17", 0x58a03e },
  { "O-11 -32 9O-25 -7 7", 0x8cc85a, .opacity = 0.7 },
  { "O-17 2 3.6O6 -26 3.6O23 2 3.6O-2 -6 3.6O4 15 3.6", 0xe2452f },
  { NULL },
};

static const MalletteShape haystack[] = {
  { "E4 40 32 7", 0x0c1c0c, .opacity = 0.25 },
  { "M0 -4V-18", 0, BARK, 3 },
  { "M-27 38Q-28 -2 0 -6Q28 -2 27 38Q0 47 -27 38Z", 0xe9c255, 0xa87c22, 1.5 },
  { "M-17 34L-15 22M-6 38L-5 26M7 37L6 24M18 34L16 21M-11 15L-7 4M1 17V4M12 15L8 5", 0, 0xb98c2a,
    1.5 },
  { NULL },
};

static const MalletteShape barn[] = {
  { "E4 42 56 9", 0x0c1c0c, .opacity = 0.3 },
  { "M-40 42V-6L-26 -30L0 -42L26 -30L40 -6V42Z", 0xb63a2c, 0x5e1c14, 1.5 },
  { "M-30 42V-22M-20 4V-32M-10 4V-37M10 4V-37M20 4V-32M30 42V-22", 0, 0x7c241a, 1, 0.6 },
  { "M-46 -1L-28 -33L0 -46L28 -33L46 -1", 0, 0x4a3a38, 8 },
  { "M-42 0L-26 -29L0 -41L26 -29L42 0", 0, MALLETTE_CREAM, 2.5 },
  { "R-20 6 40 36 0", 0x8c2a20, MALLETTE_CREAM, 3 },
  { "M0 6V42M-20 6L0 42L20 6M-20 42L0 6L20 42", 0, MALLETTE_CREAM, 2 },
  { "R-8 -24 16 16 1", 0xffd76a, MALLETTE_CREAM, 2.5 },
  { NULL },
};

static const MalletteShape toadstools[] = {
  { "R-12 24 7 16 3R9 31 5 11 2", 0xf3ead2 },
  { "M-23 27Q-9 2 6 27ZM2 33Q11 16 21 33Z", 0xd8392b },
  { "O-13 21 2O-5 20 1.7O11 28 1.5", 0xffffff },
  { NULL },
};

static const MalletteShape daisies[] = {
  { "M-12 22Q-14 8 -12 -4M14 26Q16 18 15 12", 0, 0x4f8c35, 2.5 },
  { "O-12 -14 4.5O-6 -9 4.5O-8 -2 4.5O-16 -2 4.5O-18 -9 4.5O15 4 3.4O20 8 3.4O18 13 3.4O12 13 3.4"
    "O10 8 3.4",
    MALLETTE_TINT, .opacity = 0.95 },
  { "O-12 -7.5 3.4O15 9 2.6", 0xf0a92a },
  { NULL },
};

static const MalletteShape post[] = {
  { "E12 40 30 12", 0x0c1c0c, .opacity = 0.3 },
  { "M-20 -38V36Q0 48 20 36V-38Z", 0x96683a, 0x4a2e14, 5 },
  { "E0 -38 20 11", 0xe0bd86, 0x4a2e14, 5 },
  { NULL },
};

static guint32
pick_petals (guint seed)
{
  static const guint32 petals[] = { 0xffffff, 0xffe06a, 0xffffff, 0xf7b6d2, 0xb9c8ff };

  return petals[(int) (100 * fabs (mallette_jitter (seed, 9))) % G_N_ELEMENTS (petals)];
}

/* Flowers grow only where no animal ever stands. */
static void
draw_turf (cairo_t *cr, MalletteRect rect, gboolean dark, guint number)
{
  guint32 green = mallette_shade (dark ? 0x5f9e3e : 0xb4d677, 0.04 * mallette_jitter (number, 0));

  mallette_rounded (cr, rect, 0);
  mallette_fill_lit (cr, green);
  cairo_new_path (cr);

  for (int i = 0; i < 10; i++) {
    MallettePoint root = mallette_rect_at (rect, 0.5 + 0.42 * mallette_jitter (number, 10 + i),
                                           0.56 + 0.4 * mallette_jitter (number, 30 + i));

    for (int blade = -1; blade <= 1; blade += 2)
      mallette_line (cr, root,
                     MALLETTE_POINT (root.x + 0.035 * blade * rect.width,
                                     root.y - (0.085 + 0.015 * blade) * rect.width));
    if (i % 5 == 4)
      mallette_stroke (cr, mallette_shade (green, i < 5 ? 0.3 : -0.25), 0.6, 0.02 * rect.width);
  }

  if (!dark && mallette_jitter (number, 1) > -0.3)
    mallette_draw_picture (cr, daisies,
                           mallette_rect_at (rect, 0.5 + 0.2 * mallette_jitter (number, 2),
                                             0.45 + 0.2 * mallette_jitter (number, 3)),
                           copysign (0.75 * rect.width, mallette_jitter (number, 4)),
                           pick_petals (number));
}

/* Posts stand between the squares, clear of their names. */
static void
draw_fence (cairo_t *cr, const DraughtsLayout *layout, MalletteRect line)
{
  int n_spans = layout->board.size;

  mallette_rounded (cr, MALLETTE_RECT (line.x + 2, line.y + 5, line.width, line.height), 0);
  mallette_stroke (cr, 0x0c1c0c, 0.22, 5);

  for (int rail = 0; rail < 2; rail++) {
    MalletteRect rect = MALLETTE_RECT (line.x, line.y + 2 - 5.5 * rail, line.width, line.height);

    mallette_rounded (cr, rect, 0);
    mallette_stroke (cr, 0x4a2e14, 1, 4.4);
    mallette_rounded (cr, rect, 0);
    mallette_stroke (cr, mallette_shade (TIMBER, 0.15 * rail), 1, 2.8);
  }

  for (int row = 0; row <= n_spans; row++) {
    for (int column = 0; column <= n_spans; column += row % n_spans ? n_spans : 1) {
      double across = (double) column / n_spans, down = (double) row / n_spans;
      MallettePoint at = { mallette_rect_at (column % n_spans ? layout->field : line, across, 0).x,
                           mallette_rect_at (row % n_spans ? layout->field : line, 0, down).y };

      mallette_draw_picture (cr, post, at, 18, 0);
    }
  }
}

/* @wildness runs from 1 behind the wolf to -1 behind the sheep. */
static void
draw_plant (cairo_t *cr, MallettePoint at, double wildness, guint seed)
{
  double luck = mallette_jitter (seed, 5), size = 62 + 10 * mallette_jitter (seed, 6);

  if (wildness + 0.3 * luck > 0.05)
    mallette_draw_picture (cr, luck < -0.8 ? toadstools : fir, at, size,
                           mallette_blend (0x2f7a4a, 0x1f6258, fabs (mallette_jitter (seed, 7))));
  else if (luck < -0.62)
    mallette_draw_picture (cr, apple_tree, at, size, 0);
  else if (luck < -0.4)
    mallette_draw_picture (cr, haystack, at, size, 0);
  else
    mallette_draw_picture (cr, daisies, at, copysign (0.6 * size, luck), pick_petals (seed));
}

static gboolean
is_near (MalletteRect rect, MallettePoint at, double margin)
{
  MallettePoint centre = mallette_rect_centre (rect);

  return fabs (at.x - centre.x) < rect.width / 2 + margin &&
         fabs (at.y - centre.y) < rect.height / 2 + margin;
}

/* The country goes on beyond the canvas, as far as the table shows. */
static void
draw_country (MalletteScene *scene, const DraughtsLayout *layout)
{
  MalletteRect paddock = layout->checkerboard.area, all;
  int south = layout->checkerboard.flipped ? -1 : 1;
  MallettePoint centre = mallette_rect_centre (paddock);
  MallettePoint farm = scene->tall ? MALLETTE_POINT (90, centre.y + south * 206)
                                   : MALLETTE_POINT (32, centre.y + south * 175);
  double right, bottom;

  cairo_clip_extents (scene->cr, &all.x, &all.y, &right, &bottom);
  mallette_draughts_begin_scenery (scene);

  for (int row = floor (all.y / PITCH) - 1; row < bottom / PITCH + 1; row++) {
    for (int column = floor (all.x / PITCH) - 1; column < right / PITCH + 1; column++) {
      guint seed = 1000 * row + column;
      MallettePoint at = { PITCH * (column + 0.5 * (row & 1) + 0.25 * mallette_jitter (seed, 0)),
                           PITCH * (row + 0.2 * mallette_jitter (seed, 1)) };

      if (!is_near (paddock, at, 12) && !is_near (mallette_rect_around (farm, 0, 0), at, 50))
        draw_plant (scene->cr, at, south * (centre.y - at.y) / (paddock.height / 2), seed);
    }
  }

  mallette_draw_picture (scene->cr, barn, farm, scene->tall ? 52 : 64, 0);
  mallette_draughts_end_scenery (scene);
}

void
wolf_draw_pasture (MalletteScene *scene, const DraughtsLayout *layout)
{
  MalletteRect paddock = mallette_rect_inset (layout->checkerboard.area, -4);
  cairo_t *cr = scene->cr;

  draw_country (scene, layout);
  mallette_draw_paper (cr, paddock, 3, 0xdcc48c);
  mallette_draughts_draw_squares (cr, layout, draw_turf);
  mallette_rounded (cr, layout->field, 0);
  mallette_stroke (cr, 0x3f6e2a, 0.8, 1.5);
  draw_fence (cr, layout, paddock);
  mallette_draughts_draw_coordinates (cr, layout, 0.14 * layout->side, 0x4a2e14);
}
