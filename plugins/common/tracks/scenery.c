#include "scenery.h"

#define LINE MALLETTE_RACE_OUTLINE
#define SHADOW MALLETTE_RACE_SHADOW
#define SMALL_HILL 100
#define N_RAYS 14
#define GRASS_AREA 700 /* for each tuft or daisy */

/* clang-format off */
const MalletteShape mallette_race_barn[] = {
  { "E0 42 52 7", SHADOW },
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

const MalletteShape mallette_race_bush[] = {
  { "E2 26 46 7", SHADOW },
  { "M-38 26C-54 20 -48 -2 -32 -2C-32 -22 -10 -28 0 -16C12 -30 34 -20 31 -3C50 -4 54 22 38 26Z", 0x3f9e45, 0x1f5c28, 2.5 },
  { "M-27 -4C-24 -17 -12 -19 -5 -11C-14 -12 -21 -10 -27 -4Z", 0xb8ec8a, .opacity = 0.6 },
  { "O-28 12 5 O-8 0 5 O14 -8 5 O8 15 5 O32 10 5", MALLETTE_TINT, MALLETTE_TINT_DARK, 1.2 },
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
  { "M-32 22C-56 22 -54 -8 -32 -6C-32 -30 0 -36 10 -16C26 -26 40 -14 36 -2C56 0 52 22 34 22Z", 0xffffff, .opacity = 1 },
  { "M-47 13C-44 19 -39 22 -32 22H34C41 22 45 19 47 14C36 18 28 14 24 10C14 18 0 17 -6 11C-18 19 -36 18 -47 13Z",
    0xb9d3ee, .opacity = 0.55 },
  { NULL },
};

const MalletteShape mallette_race_cottage[] = {
  { "E0 38 50 6", SHADOW },
  { "R16 -42 11 24 1", 0xa8481f, LINE },
  { "R-36 -6 72 44 1", 0xfff3da, LINE },
  { "M-46 -2L-28 -32H28L46 -2Z", MALLETTE_TINT, LINE },
  { "M-39 -12H39M-33 -22H33", 0, MALLETTE_TINT_DARK, 1.5, 0.6 },
  { "M-26 38V17C-26 5 -8 5 -8 17V38Z", 0x8b5a33, LINE },
  { "R4 7 22 17 1", 0xffd45e, LINE },
  { "M15 7V24M4 15.5H26", 0, LINE, 1.5 },
  { NULL },
};

const MalletteShape mallette_race_fence[] = {
  { "R-50 -10 100 8 1 R-50 8 100 8 1", 0xf3e6cc, LINE, 1.5 },
  { "M-42 26V-18L-36 -25L-30 -18V26ZM-18 26V-18L-12 -25L-6 -18V26ZM6 26V-18L12 -25L18 -18V26Z"
    "M30 26V-18L36 -25L42 -18V26Z", 0xfffaf0, LINE, 1.5 },
  { NULL },
};

const MalletteShape mallette_race_fir[] = {
  { "E2 46 26 4.5", SHADOW },
  { "R-5 30 10 17 1", 0x8b5a33, LINE },
  { "M0 -12C12 8 22 22 35 31Q0 42 -35 31C-22 22 -12 8 0 -12Z", 0x2a7d4f, 0x17492d },
  { "M0 -32C9 -14 17 -2 28 7Q0 17 -28 7C-17 -2 -9 -14 0 -32Z", 0x2f8f58, 0x17492d },
  { "M0 -50C6 -36 12 -26 20 -18Q0 -10 -20 -18C-12 -26 -6 -36 0 -50Z", 0x38a163, 0x17492d },
  { "M0 -48L11 -29Q5 -24 1 -29Q-5 -23 -11 -29ZM-25 6L-17 -3Q-10 3 -3 0Q-8 11 -25 6Z"
    "M31 30L22 21Q14 27 6 23Q12 35 31 30Z", MALLETTE_TINT, .opacity = 0.9 },
  { NULL },
};

const MalletteShape mallette_race_flower[] = {
  { "M0 0V48", 0, 0x2f7d32, 5 },
  { "M0 44Q-4 22 -26 24Q-22 44 0 44Q4 18 26 20Q24 40 0 44Z", 0x56b04a, 0x2f7d32 },
  { "O0 -36 13 O18 -23 13 O11 -2 13 O-11 -2 13 O-18 -23 13", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "O0 -17 10", 0xffd23f, 0xb9800f },
  { NULL },
};

const MalletteShape mallette_race_haystack[] = {
  { "E2 36 48 7", SHADOW },
  { "M-42 35C-44 0 -24 -34 0 -36C24 -34 44 0 42 35Q0 42 -42 35Z", 0xf2c84e, 0x9a6a1c, 2.5 },
  { "M-28 26L-25 10M-10 30V14M12 28L10 12M29 26L25 10M-18 0L-13 -14M2 -2V-20M20 0L14 -14M0 -36V-48",
    0, 0x9a6a1c, 2.5 },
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

const MalletteShape mallette_race_sunflower[] = {
  { "M0 -10Q3 20 0 50", 0, 0x2f7d32, 4.5 },
  { "M1 34Q-4 14 -26 16Q-22 36 1 34Q6 12 26 14Q24 32 1 34Z", 0x56b04a, 0x2f7d32 },
  { "M0 -52L7 -40L19 -45L19 -32L30 -27L21 -17L26 -5L13 -5L9 8L0 -2L-9 8L-13 -5L-26 -5L-21 -17"
    "L-30 -27L-19 -32L-19 -45L-7 -40Z", 0xffcd2e, 0xc47f0c },
  { "O0 -21 12", 0x7a4326, 0x4a2814 },
  { NULL },
};

const MalletteShape mallette_race_tree[] = {
  { "E2 45 30 5", SHADOW },
  { "M-12 46Q-4 32 -6 8H6Q4 32 12 46Z", 0x8b5a33, LINE },
  { "M-22 16C-50 18 -50 -16 -32 -20C-36 -44 -12 -52 0 -44C16 -54 38 -40 32 -20C52 -14 48 18 22 16"
    "C12 26 -12 26 -22 16Z", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "M-42 3C-38 13 -30 17 -22 16C-12 26 12 26 22 16C34 17 42 10 44 0C36 8 26 8 20 3C12 13 -6 13 -14 4"
    "C-22 10 -34 9 -42 3Z", MALLETTE_TINT_DARK, .opacity = 0.4 },
  { "M-28 -22C-30 -38 -14 -45 -3 -38C-10 -36 -12 -32 -12 -28C-18 -30 -24 -27 -28 -22Z"
    "M6 -39C16 -46 28 -38 27 -28C22 -35 14 -38 6 -39Z", MALLETTE_TINT_LIGHT, .opacity = 0.7 },
  { "O-26 -4 4.2 O-6 -18 4.2 O18 -22 4.2 O27 -3 4.2 O3 2 4.2", 0xe8453c, 0x8e241e, 1 },
  { NULL },
};

const MalletteShape mallette_race_trophy[] = {
  { "M-24 -32H-40C-42 -10 -30 -4 -18 -2M24 -32H40C42 -10 30 -4 18 -2", 0, 0xc48a12, 6 },
  { "M-27 -42H27C28 -8 16 6 5 10V22L16 30H-16L-5 22V10C-16 6 -28 -8 -27 -42Z", 0xffcd38, 0x8a5d08, 2.5 },
  { "R-23 30 46 15 3", 0x7a4326, LINE },
  { "M0 -32L4 -22L14 -21L6 -14L9 -4L0 -10L-9 -4L-6 -14L-14 -21L-4 -22Z", 0xfffbe0 },
  { NULL },
};

const MalletteShape mallette_race_windmill[] = {
  { "E2 47 30 4.5", SHADOW },
  { "M-22 47L-13 -8H13L22 47Z", 0xfff3da, LINE, 1.8 },
  { "M6 -7H12L21 46H11Z", 0xc9a877, .opacity = 0.45 },
  { "M-7 47V36C-7 26 7 26 7 36V47Z", 0x8b5a33, LINE, 1.5 },
  { "O0 15 4", 0x6cc0ea, LINE, 1.5 },
  { "M-17 -6C-17 -32 17 -32 17 -6Z", MALLETTE_TINT, LINE, 1.8 },
  { "M7 -19L33 -42L41 -32L13 -12ZM6 -6L29 20L19 28L-1 0ZM-7 -7L-33 16L-41 6L-13 -14Z"
    "M-6 -20L-29 -46L-19 -54L1 -26Z", 0xfffaf0, LINE, 1.5 },
  { "M16 -27L22 -19M24 -34L31 -25M14 3L6 9M21 11L12 18M-16 1L-22 -7M-24 8L-31 -1M-14 -29L-6 -35"
    "M-21 -37L-12 -44", 0, MALLETTE_TINT, 2.2 },
  { "M33 -42L-33 16M-29 -46L29 20", 0, 0x6a4026, 2.5 },
  { "O0 -13 3.5", MALLETTE_GOLD, LINE, 1.2 },
  { NULL },
};
/* clang-format on */

void
mallette_race_draw_things (cairo_t *cr,
                           const MalletteRaceThing *things,
                           MallettePoint origin,
                           double scale)
{
  for (const MalletteRaceThing *thing = things; thing->picture; thing++)
    mallette_draw_picture (
      cr, thing->picture,
      MALLETTE_POINT (origin.x + scale * thing->at.x, origin.y + scale * thing->at.y),
      scale * thing->size, thing->tint);
}

static MallettePoint
scatter (MalletteRect rect, int index)
{
  return mallette_rect_at (rect, 0.5 + mallette_jitter (index, 1) / 2,
                           0.5 + mallette_jitter (index, 2) / 2);
}

void
mallette_race_draw_grass (cairo_t *cr, MalletteRect rect, double scale, guint32 colour)
{
  MalletteRect inside = mallette_rect_inset (rect, 6 * scale);
  int count = (int) (rect.width * rect.height / (GRASS_AREA * scale * scale));

  for (int i = 0; i < count; i++) {
    MallettePoint at = scatter (inside, i);

    for (int blade = -1; blade <= 1; blade++)
      mallette_line (cr, at, MALLETTE_POINT (at.x + 2.7 * blade * scale, at.y - 5 * scale));
  }
  mallette_stroke (cr, mallette_shade (colour, -0.4), 0.3, 1.1 * scale);

  for (int i = 0; i < count / 3; i++)
    mallette_circle (cr, scatter (inside, count + i), 2.4 * scale);
  mallette_fill (cr, 0xffffff, 0.85);
  for (int i = 0; i < count / 3; i++)
    mallette_circle (cr, scatter (inside, count + i), scale);
  mallette_fill (cr, 0xffb81f, 1);
}

void
mallette_race_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour)
{
  mallette_rounded (cr, rect, 7 * scale);
  mallette_fill (cr, colour, 1);
  mallette_race_draw_grass (cr, rect, scale, colour);
}

void
mallette_race_draw_hill (cairo_t *cr, MalletteRect rect, double swell, guint32 colour)
{
  double right = rect.x + rect.width, bottom = rect.y + rect.height;

  cairo_move_to (cr, rect.x, rect.y);
  cairo_curve_to (cr, rect.x + 0.35 * rect.width, rect.y - 3 * swell, rect.x + 0.6 * rect.width,
                  rect.y + 3 * swell, right, rect.y - 0.5 * swell);
  cairo_line_to (cr, right, bottom);
  cairo_line_to (cr, rect.x, bottom);
  mallette_set_colour (cr, colour, 1);
  /* Gradients are slow, and would not show on a small hill. */
  if (rect.width > SMALL_HILL)
    mallette_fill_lit (cr, colour);
  else
    cairo_fill (cr);
  cairo_new_path (cr);
}

void
mallette_race_draw_sky (cairo_t *cr, MalletteRect rect, const MalletteRaceLand *land)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), land->sky,
                         mallette_rect_at (rect, 0, 0.85), land->haze);
  cairo_fill (cr);
}

void
mallette_race_draw_land (cairo_t *cr,
                         MalletteRect rect,
                         const MalletteRaceLand *land,
                         double horizon)
{
  double top = horizon * rect.height, swell = 0.045 * rect.width;

  mallette_race_draw_sky (cr, MALLETTE_RECT (rect.x, rect.y, rect.width, top + swell), land);
  mallette_race_draw_hill (
    cr, MALLETTE_RECT (rect.x, rect.y + top - 1.6 * swell, rect.width, 4 * swell), -swell,
    mallette_blend (mallette_shade (land->ground, -0.15), land->sky, 0.4));
  mallette_race_draw_hill (cr, MALLETTE_RECT (rect.x, rect.y + top, rect.width, rect.height - top),
                           0.6 * swell, land->ground);
}

void
mallette_race_draw_rays (cairo_t *cr, MallettePoint centre, double radius, double opacity)
{
  for (int i = 0; i < N_RAYS; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, 2 * G_PI * i / N_RAYS,
               2 * G_PI * (i + 0.5) / N_RAYS);
  }
  mallette_fill (cr, 0xfffbe0, opacity);
}

void
mallette_race_draw_hedge (cairo_t *cr, const MallettePoint *points, int n_points, double radius)
{
  static const struct
  {
    double shift, size; /* in radii */
    guint32 colour;
  } layers[] = { { 0.25, 1.1, 0x1f5a2a }, { 0, 0.88, 0x3a9040 }, { -0.3, 0.42, 0x62b44e } };
  static const guint32 blossoms[] = { 0xffffff, 0xff9ec4, 0xffd84a };
  const int blossom_stride = 7;

  /* Leaves need no fine edge, and there are over a thousand clumps. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++) {
    for (int i = 0; i < n_points; i++) {
      MallettePoint at = {
        points[i].x + radius * (0.35 * mallette_jitter (i, 1) + 0.5 * layers[layer].shift),
        points[i].y + radius * (0.35 * mallette_jitter (i, 2) + layers[layer].shift)
      };

      mallette_circle (cr, at, radius * layers[layer].size * (1 + 0.16 * mallette_jitter (i, 3)));
      mallette_fill (cr, layers[layer].colour, 1);
    }
  }
  cairo_restore (cr);

  for (int i = 0; i < n_points; i += blossom_stride) {
    mallette_circle (cr, points[i], 0.4 * radius);
    mallette_fill (cr, blossoms[i % G_N_ELEMENTS (blossoms)], 1);
  }
}
