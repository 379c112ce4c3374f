/* A temple floor in the desert. Beside it, each seat's pyramid gains a block for each man home. */

#include "draughts/common/rules/hops.h"
#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

#define SAND 0xdcae62
#define TURQUOISE 0x3aa89c
#define N_COURSES 4
#define KEY_BLOCK 200

static const char *const glyphs[] = { "pyramid/glyph-ankh", "pyramid/glyph-eye",
                                      "pyramid/glyph-water", "pyramid/glyph-bird",
                                      "pyramid/glyph-lotus" };

static guint32
pick_stone (guint look)
{
  return look == MALLETTE_BLACK ? 0x45414b : 0xfaf1dc;
}

static void
paint_pyramid (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, look == MALLETTE_BLACK ? "pyramid/black-pyramid" : "pyramid/white-pyramid",
                     MALLETTE_POINT (0, 0), 1, 0);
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

    mallette_draw_art (cr, i == 1 ? "pyramid/camel" : "pyramid/palm", at,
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
  const char *glyph = glyphs[number * 7 / 2 % G_N_ELEMENTS (glyphs)];
  MallettePoint centre = mallette_rect_centre (rect);

  mallette_draughts_draw_stone (cr, rect, dark ? 0xbd8140 : 0xeed7a0, number);
  if (dark)
    return;

  mallette_draw_art (cr, glyph, MALLETTE_POINT (centre.x + 0.6, centre.y + 0.9), 0.66 * rect.width,
                     0xffffff);
  mallette_draw_art (cr, glyph, centre, 0.66 * rect.width, 0xb08340);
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
  mallette_scene_prompt (scene, "%s",
                         mallette_scene_allows (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0))
                           ? _ ("Tous vos pions sont bloqués : votre tour passe.")
                           : _ ("Avancez un pion, d’un pas ou en sautant."));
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
