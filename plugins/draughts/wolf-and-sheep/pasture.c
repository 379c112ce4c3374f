/* The board as a mown paddock in its fence, between the wolf's forest and the sheep's farm. */

#include "pasture.h"

#define TIMBER 0xb98a54
#define PITCH 36 /* between the things that grow round the paddock */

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
    mallette_draw_art (cr, "wolf-and-sheep/daisies",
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

      mallette_draw_art (cr, "wolf-and-sheep/post", at, 18, 0);
    }
  }
}

/* @wildness runs from 1 behind the wolf to -1 behind the sheep. */
static void
draw_plant (cairo_t *cr, MallettePoint at, double wildness, guint seed)
{
  double luck = mallette_jitter (seed, 5), size = 62 + 10 * mallette_jitter (seed, 6);

  if (wildness + 0.3 * luck > 0.05)
    mallette_draw_art (
      cr, luck < -0.8 ? "wolf-and-sheep/toadstools" : "wolf-and-sheep/fir", at, size,
      mallette_blend (0x2f7a4a, 0x1f6258, round (4 * fabs (mallette_jitter (seed, 7))) / 4));
  else if (luck < -0.62)
    mallette_draw_art (cr, "wolf-and-sheep/apple-tree", at, size, 0);
  else if (luck < -0.4)
    mallette_draw_art (cr, "wolf-and-sheep/haystack", at, size, 0);
  else
    mallette_draw_art (cr, "wolf-and-sheep/daisies", at, copysign (0.6 * size, luck),
                       pick_petals (seed));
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

  mallette_draw_art (scene->cr, "wolf-and-sheep/barn", farm, scene->tall ? 52 : 64, 0);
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
