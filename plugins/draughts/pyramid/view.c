/* A temple floor in the desert. Beside it, each seat's pyramid gains a block for each man home. */

#include "draughts/common/rules/hops.h"
#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

#define SAND 0xdcae62
#define TURQUOISE 0x3aa89c
#define N_COURSES 4
#define KEY_BLOCK 200

static const MalletteShape glyphs[][2] = {
  { { "M0 -4C-24 -22 -10 -40 0 -40C10 -40 24 -22 0 -4V38M-20 2H20", 0, MALLETTE_TINT, 6, 0.5 } },
  { { "M-36 -4Q0 -28 34 -4Q0 14 -36 -4O0 -6 7M-34 -20Q0 -40 34 -20M-4 6V30M2 6Q18 36 32 22", 0,
      MALLETTE_TINT, 5, 0.5 } },
  { { "M-33 -12l11 -9l11 9l11 -9l11 9l11 -9l11 9M-33 4l11 -9l11 9l11 -9l11 9l11 -9l11 9"
      "M-33 20l11 -9l11 9l11 -9l11 9l11 -9l11 9",
      0, MALLETTE_TINT, 5, 0.5 } },
  { { "M-36 -14Q-26 -34 -14 -30Q-4 -26 -14 -10Q14 -16 34 16Q-16 20 -18 -2M0 16V36H-10M12 17V36H5",
      0, MALLETTE_TINT, 5, 0.5 } },
  { { "M0 38V4M0 4Q-16 -16 0 -36Q16 -16 0 4Q-26 2 -32 -24Q-14 -20 -8 -10M0 4Q26 2 32 -24"
      "Q14 -20 8 -10",
      0, MALLETTE_TINT, 5, 0.5 } },
};

static const MalletteShape palm[] = {
  { "E10 47 28 5", 0x4a2c0c, .opacity = 0.25 },
  { "M-9 48Q-10 10 1 -22H6Q-2 12 1 48Z", 0x9a6a38, 0x5e3c1a, 1 },
  { "M-9 38H0M-8 27H0M-7 16H1M-5 5H2M-3 -6H3", 0, 0x5e3c1a, 1 },
  { "M3 -24Q-22 -26 -27 4Q-14 -14 3 -24Q28 -26 32 4Q20 -14 3 -24Q-6 -46 -24 -46Q-8 -38 3 -24"
    "Q14 -46 30 -44Q14 -38 3 -24Z",
    0x2f7a3c },
  { "M3 -24Q-20 -44 -36 -18Q-16 -28 3 -24Q26 -44 40 -16Q22 -28 3 -24Q-4 -42 5 -54Q10 -40 3 -24Z",
    0x54a648, 0x27622f, 0.8 },
  { "O0 -20 3O7 -20 3", 0x7a4418 },
  { NULL },
};

static const MalletteShape camel[] = {
  { "E2 40 42 5", 0x4a2c0c, .opacity = 0.25 },
  { "M-12 4L-8 39H-3L-4 4ZM18 4L16 39H21L27 4Z", 0x8a5a2c },
  { "M-48 -22Q-46 -31 -34 -31L-31 -36L-28 -29Q-27 -12 -19 -12Q-10 -14 -4 -25Q8 -38 20 -20"
    "Q38 -14 36 4L35 39H30L27 10Q8 16 -12 10L-17 39H-22L-21 6Q-38 2 -37 -19Q-46 -17 -48 -22Z",
    0xb9803f, 0x6b4218, 1.2 },
  { "M-6 -22Q8 -39 21 -19L19 2H-4Z", DRAUGHTS_CARNELIAN, DRAUGHTS_BRASS },
  { "O-37 -26 1.4", MALLETTE_INK },
  { NULL },
};

static guint32
pick_stone (guint look)
{
  return look == MALLETTE_BLACK ? 0x45414b : 0xfaf1dc;
}

static void
paint_pyramid (cairo_t *cr, guint look)
{
  static const MalletteShape shadow[] = {
    { "M-46 20L6 48L58 26L30 0Z", MALLETTE_INK, .opacity = 0.35 }, { NULL }
  };
  static const MalletteShape cap[] = {
    { "M0 -46L-13 -28L1.5 -21Z", 0xffe08a, 0x7a5618, 1.4 },
    { "M0 -46L13 -29L1.5 -21Z", 0xd39a2c, 0x7a5618, 1.4 },
    { NULL },
  };
  guint32 stone = pick_stone (look), edge = mallette_shade (stone, -0.65);

  mallette_draw_picture (cr, shadow, MALLETTE_POINT (0, 0), 1, 0);
  mallette_path (cr, "M0 -.46L-.47 .19L.05 .44Z");
  mallette_fill_lit (cr, mallette_shade (stone, 0.1));
  mallette_stroke (cr, edge, 1, 0.022);
  mallette_path (cr, "M0 -.46L.47 .15L.05 .44Z");
  mallette_fill_lit (cr, mallette_shade (stone, look == MALLETTE_BLACK ? -0.42 : -0.17));
  mallette_stroke (cr, edge, 1, 0.022);
  mallette_path (cr, "M-.24 -.125L.026 .005L.24 -.145M-.355 .03L.038 .22L.355 0");
  mallette_stroke (cr, look == MALLETTE_BLACK ? 0xc9c4d4 : edge, 0.35, 0.018);
  mallette_draw_picture (cr, cap, MALLETTE_POINT (0, 0), 1, 0);
}

static void
paint_block (cairo_t *cr, guint look)
{
  mallette_rounded (cr, MALLETTE_RECT (-0.49, -0.33, 0.98, 0.66), 0.04);
  mallette_fill_lit (cr, pick_stone (look));
  mallette_stroke (cr, mallette_shade (pick_stone (look), -0.6), 1, 0.05);
}

static const DraughtsLook look = {
  .border = 7,
  .paint = paint_pyramid,
  .piece_size = 0.92,
  .trace = mallette_draughts_race_trace,
};

/* Where block @index of the pyramid of @seat lies. The pyramid stands at the end of the board that
 * the seat is heading for, and is built from its base. */
static MalletteRect
locate_block (const DraughtsLayout *layout, int seat, int index)
{
  MalletteRect rack = layout->racks[seat];
  gboolean tall = rack.width > rack.height;
  double width = tall ? 16 : 17, height = 0.68 * width;
  MallettePoint base = mallette_rect_at (rack, 0.5,
                                         tall                       ? 0.9
                                         : rack.x > layout->field.x ? 0.94
                                                                    : 0.14);
  int course = 0;

  for (; index >= N_COURSES - course; course++)
    index -= N_COURSES - course;

  return mallette_rect_around (
    MALLETTE_POINT (base.x + (index - (N_COURSES - 1 - course) / 2.0) * width,
                    base.y - course * height),
    width, height);
}

static void
draw_dunes (cairo_t *cr)
{
  const double pitch = 17, stride = 14;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int row = floor (top / pitch) - 2; row < bottom / pitch + 2; row++) {
    for (int lit = 0; lit < 2; lit++) {
      for (int i = floor (left / stride); i <= right / stride + 1; i++)
        cairo_line_to (cr, i * stride,
                       row * pitch - 2.5 * lit + 9 * sin (i / 5.0 + row / 3.0) +
                         3 * sin (i / 1.7 + row));
      mallette_stroke (cr, lit ? 0xfff2cc : 0x8a5a1c, 0.15, 2.5);
    }
  }
}

static void
draw_site (MalletteScene *scene, const DraughtsLayout *layout, int seat)
{
  MalletteRect rack = layout->racks[seat], first = locate_block (layout, seat, 0);
  gboolean right = rack.x > layout->field.x;
  double size = scene->tall ? 46 : 76;
  cairo_t *cr = scene->cr;

  mallette_draughts_begin_scenery (scene);
  for (int i = 0; i < 3; i++) {
    static const double wide[] = { 0.36, 0.6, 0.86 }, tall[] = { 0.08, 0.24, 0.84 };
    MallettePoint at = scene->tall ? mallette_rect_at (rack, seat ? tall[i] : 1 - tall[i], 0.5)
                                   : mallette_rect_at (rack, 0.5, right ? 1 - wide[i] : wide[i]);

    mallette_draw_picture (cr, i == 1 ? camel : palm, at,
                           (seat == (i == 2) ? 1 : -1) * (i == 1 ? 0.85 : 1) * size, 0);
  }
  mallette_draughts_end_scenery (scene);

  mallette_draughts_draw_stone (
    cr, MALLETTE_RECT (first.x - 3, first.y + first.height - 1, N_COURSES * first.width + 6, 6),
    seat ? DRAUGHTS_CARNELIAN : DRAUGHTS_LAPIS, 0);
  for (int i = 0; i < layout->board.n_men; i++) {
    mallette_rounded (cr, mallette_rect_inset (locate_block (layout, seat, i), 0.7), 1);
    mallette_set_colour (cr, 0x7a4c14, 0.22);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, scene->dark ? SAND : 0x6b4210, 0.7, 0.7);
  }
}

static void
draw_slab (cairo_t *cr, MalletteRect rect, gboolean dark, guint number)
{
  const MalletteShape *glyph = glyphs[number * 7 / 2 % G_N_ELEMENTS (glyphs)];
  MallettePoint centre = mallette_rect_centre (rect);

  mallette_draughts_draw_stone (cr, rect, dark ? 0xbd8140 : 0xeed7a0, number);
  if (dark)
    return;

  mallette_draw_picture (cr, glyph, MALLETTE_POINT (centre.x + 0.6, centre.y + 0.9),
                         0.66 * rect.width, 0xffffff);
  mallette_draw_picture (cr, glyph, centre, 0.66 * rect.width, 0xb08340);
}

/* Blocks of enamel set in gold. */
static void
draw_frieze (cairo_t *cr, MalletteRect line)
{
  static const guint32 enamels[] = { DRAUGHTS_LAPIS, TURQUOISE, DRAUGHTS_CARNELIAN };
  double pitch = line.width / 36;
  const double dashes[] = { pitch - 2, 2 * pitch + 2 };

  mallette_rounded (cr, line, 0);
  mallette_stroke (cr, DRAUGHTS_BRASS, 1, look.border);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, look.border - 2.4);
  for (guint i = 0; i < G_N_ELEMENTS (enamels); i++) {
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), (i + 1) * pitch - 1);
    cairo_rectangle (cr, line.x, line.y, line.width, line.height);
    mallette_set_colour (cr, enamels[i], 1);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

static void
draw_board (MalletteScene *scene)
{
  DraughtsPosition start;
  DraughtsLayout layout = mallette_draughts_layout_new_at_start (scene, &look, &start);
  MalletteRect frame = layout.checkerboard.area;
  cairo_t *cr = scene->cr;

  draw_dunes (cr);
  for (int seat = 0; seat < 2; seat++)
    draw_site (scene, &layout, seat);

  mallette_draw_paper (cr, mallette_rect_inset (frame, -look.border), 2, 0x7a4e24);
  draw_frieze (cr, mallette_rect_inset (frame, -look.border / 2));
  mallette_draughts_draw_squares (cr, &layout, draw_slab);
  mallette_draughts_draw_goals (cr, &layout, &start);
  mallette_draughts_draw_coordinates (cr, &layout, (layout.field.x - frame.x) / 2, 0xffe9b0);
}

static void
draw (MalletteScene *scene)
{
  const DraughtsRace *self = scene->state;
  DraughtsLayout layout = mallette_draughts_layout_new (scene, &look, &self->table.board);

  for (int seat = 0; seat < 2; seat++) {
    for (int i = 0; i < mallette_draughts_race_count_arrived (self, seat); i++) {
      MalletteRect block = locate_block (&layout, seat, i);

      mallette_scene_piece (scene,
                            &(MallettePiece){ paint_block, scene->seats[seat].colour, KEY_BLOCK + i,
                                              mallette_rect_centre (block), block.width });
    }
  }

  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s", _ ("Avancez un pion, d’un pas ou en sautant."));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0), "%s", _ ("Passer"));
}

MALLETTE_DEFINE_VIEW (MallettePyramidView,
                      draughts_view,
                      DRAUGHTS_VIEW,
                      .wide = { 644, 500 },
                      .tall = { 360, 476 },
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = SAND);
