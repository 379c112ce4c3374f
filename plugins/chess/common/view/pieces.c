/* The piece set: turned boxwood and ebony, seen from the side, in a box from -50 to 50. */

#include "drawing.h"

#define OUTLINE 2.3

typedef enum {
  TURNED,  /* the right half of a shape made on the lathe, from the axis to the axis */
  CARVED,  /* a whole shape */
  GROOVE,  /* a line cut into the wood */
  INLAID,  /* a shape in the colour of the grooves */
  PAINTED, /* a whole shape in a colour of its own */
} Craft;

typedef struct
{
  Craft craft;
  const char *path;
  guint32 colour;
} Part;

typedef struct
{
  guint32 body, shine, shade, outline, groove;
} Wood;

static const Wood woods[2] = {
  [CHESS_WHITE] = { 0xf8ecd0, 0xffffff, 0xcfae78, 0x3d2a17, 0x5a3f22 },
  [CHESS_BLACK] = { 0x3a3538, 0x7c757a, 0x171416, 0x0c0a0b, 0xcfc6bd },
};

/* clang-format off */
#define FOOT \
  { TURNED, "M0 33H20Q24 32 22.5 28.5Q21.5 25 17 25H0" }, \
  { TURNED, "M0 43H27Q30 43 30 40V38Q30 32.5 23 32H0" }
#define ROYAL_STEM \
  { TURNED, "M0 26H18C12 19 9.5 10 9.5 0H0" }
#define ROYAL_COLLAR \
  { TURNED, "M0 4H15Q19 4 19 1Q19 -2 15 -2H0" }, \
  { TURNED, "M0 -2H12Q15 -2 15 -4.5Q15 -7 12 -7H0" }

static const Part pawn[] = {
  { TURNED, "M0 33H18C10 25 7 14 6.5 2H0" },
  { TURNED, "M0 43H22Q25 43 25 40V38Q25 32 18 31.5H0" },
  { CARVED, "O0 -15.5 13" },
  { TURNED, "M0 4H12.5Q16 4 15.5 1.2Q15 -1 8 -4H0" },
  { 0 },
};

static const Part knight[] = {
  { CARVED, "M-1 -36C10 -39 21 -32 26 -21C32 -8 30 10 22 26H10Z" },
  { GROOVE, "M9 -31L13 -34M15 -25L20.5 -27.5M19 -17L25 -18.5M21 -8L27 -8.5M21.5 1L27 1.5M20 10L25 11.5" },
  { CARVED, "M-6 -32L-3 -43L4 -33Z" },
  { CARVED, "M-18 26C-20 14 -7 8 -3 -5C-7 -1.5 -12 -1.5 -16 0C-19 1.5 -20 7 -25 6.5C-31 5.5 -36 1 -33.5 -5"
            "C-29 -12 -24 -17 -21.5 -23C-20 -27 -16 -30 -13 -31.5L-13.5 -43L-4 -34C17 -34 24 -8 16 26Z" },
  { GROOVE, "M-3 -5C0 -8 1.5 -12 1 -16M-27.5 5L-23.5 0" },
  { INLAID, "M-18.5 -18Q-17 -24 -11 -23.5Q-12 -17.5 -18.5 -18ZO-28.5 -4.5 1.6" },
  FOOT,
  { 0 },
};

static const Part bishop[] = {
  { TURNED, "M0 26H16C10 21 7.5 15 7.5 7H0" },
  FOOT,
  { CARVED, "O0 -38 4.6" },
  { TURNED, "M0 4H9C22 -4 18 -21 0 -35" },
  { GROOVE, "M8.5 -23L-0.5 -10.5" },
  { TURNED, "M0 10H14Q18 10 18 6.8Q18 3.5 14 3.5H0" },
  { 0 },
};

static const Part rook[] = {
  { TURNED, "M0 26H19C16 16 14.5 2 14.5 -12H0" },
  FOOT,
  { TURNED, "M0 -10H16Q20 -11 22.5 -17H0" },
  { TURNED, "M0 -17H23V-36H13.5V-28H5.5V-36H0" },
  { 0 },
};

static const Part queen[] = {
  ROYAL_STEM,
  FOOT,
  { TURNED, "M0 -6H12C15 -14 23 -22 28.5 -30L14.5 -20.5L15 -37L5 -23L0 -40" },
  { CARVED, "O0 -41.5 4O15.5 -38 3.7O-15.5 -38 3.7O29 -30.5 3.7O-29 -30.5 3.7" },
  ROYAL_COLLAR,
  { 0 },
};

static const Part king[] = {
  ROYAL_STEM,
  FOOT,
  { TURNED, "M0 -26H3V-36.5H9V-42H3V-47.5H0" },
  { TURNED, "M0 -6H12C16 -12 26 -16 25 -24C24 -33 10 -33 0 -24" },
  { TURNED, "M0 -6H3.5C4 -14 7.5 -20 6.5 -26Q5 -31.5 0 -31.5" },
  ROYAL_COLLAR,
  { 0 },
};

static const Part maharajah[] = {
  { TURNED, "M0 26H19C14 23 13 19 13 13H0" },
  FOOT,
  { PAINTED, "M-15 -12H15V1C15 10 8 16 0 16C-8 16 -15 10 -15 1Z", 0xc98d5a },
  { PAINTED, "M0 6C5 1 11 8 18 1C18 11 6 13 0 8.5C-6 13 -18 11 -18 1C-11 8 -5 1 0 6Z", 0x1d1618 },
  { PAINTED, "O-6.5 -1.5 1.1O6.5 -1.5 1.1", 0x1d1618 },
  { PAINTED, "M-17 -4C-34 -12 -30 -35 0 -36C30 -35 34 -12 17 -4L0 -12Z", 0xb01f2c },
  { PAINTED, "M-17 -4C-26 -8 -29 -14 -27 -20C-14 -19 2 -26 12 -35C19 -33 23 -30 25 -26C14 -16 -4 -8 -17 -4Z", 0xd2363c },
  { PAINTED, "M17 -4C26 -8 29 -14 27 -20C14 -19 -2 -26 -12 -35C-19 -33 -23 -30 -25 -26C-14 -16 4 -8 17 -4Z", 0xe0484a },
  { PAINTED, "M0 -24C-9 -32 -7 -47 12 -48C6 -43 10 -33 0 -24Z", 0xfdf6e3 },
  { PAINTED, "E0 -20 6.5 8", MALLETTE_GOLD },
  { PAINTED, "E0 -20 3 4.2", 0x1fb58a },
  { PAINTED, "M-16 17Q0 24 16 17L17 22Q0 29 -17 22Z", MALLETTE_GOLD },
  { 0 },
};
/* clang-format on */

static const Part *const parts_by_kind[CHESS_N_KINDS] = {
  NULL, pawn, knight, bishop, rook, queen, king, maharajah, maharajah,
};

/* Light comes from the left, and runs down the part as on a cylinder. */
static void
fill_polished (cairo_t *cr, const Wood *wood)
{
  const struct
  {
    double at;
    guint32 colour;
  } stops[] = {
    { 0, mallette_blend (wood->body, wood->shade, 0.25) },
    { 0.28, wood->shine },
    { 0.55, wood->body },
    { 1, wood->shade },
  };
  double left, top, right, bottom;
  cairo_pattern_t *pattern;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  pattern = cairo_pattern_create_linear (left, 0, right, 0);
  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    cairo_pattern_add_color_stop_rgb (pattern, stops[i].at, (stops[i].colour >> 16) / 255.0,
                                      (stops[i].colour >> 8 & 0xff) / 255.0,
                                      (stops[i].colour & 0xff) / 255.0);
  cairo_set_source (cr, pattern);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (pattern);
}

static void
paint_part (cairo_t *cr, const Part *part, const Wood *wood)
{
  mallette_path (cr, part->path);
  if (part->craft == TURNED) {
    cairo_scale (cr, -1, 1);
    mallette_path (cr, part->path);
    cairo_scale (cr, -1, 1);
  }

  if (part->craft == GROOVE) {
    mallette_stroke (cr, wood->groove, 0.9, 2);
  } else if (part->craft == INLAID) {
    mallette_fill (cr, wood->groove, 1);
  } else if (part->craft == PAINTED) {
    mallette_fill_lit (cr, part->colour);
    mallette_stroke (cr, wood->outline, 1, 0.7 * OUTLINE);
  } else {
    fill_polished (cr, wood);
    mallette_stroke (cr, wood->outline, 1, OUTLINE);
  }
}

void
mallette_chess_paint_piece (cairo_t *cr, guint look)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.03, 0.42),
                              CHESS_KIND (look) == CHESS_PAWN ? 0.32 : 0.38, 0.08);

  cairo_save (cr);
  cairo_scale (cr, 0.01, 0.01);
  for (const Part *part = parts_by_kind[CHESS_KIND (look)]; part->path; part++)
    paint_part (cr, part, &woods[CHESS_SIDE (look)]);
  cairo_restore (cr);
}
