#include "board.h"

#define INLAY 0x3a2012
#define BRASS 0xe2b95c
#define GRID 7 /* files, and ranks */

/* The sides of the three squares, then the four lines that join them. */
const guint32 morris_lines[MORRIS_N_LINES] = {
  0x000007, 0x00001c, 0x000070, 0x0000c1, 0x000700, 0x001c00, 0x007000, 0x00c100,
  0x070000, 0x1c0000, 0x700000, 0xc10000, 0x020202, 0x080808, 0x202020, 0x808080,
};

MorrisLayout
morris_lay_out (MalletteScene *scene)
{
  int near = scene->viewer, far = !scene->viewer;
  MorrisLayout layout = { .board = scene->tall ? MALLETTE_RECT (3, 61, 354, 354)
                                               : MALLETTE_RECT (92, 10, 476, 476) };

  layout.racks[near] = scene->tall ? MALLETTE_RECT (3, 424, 354, 48)
                                   : MALLETTE_RECT (14, 10, 64, 476);
  layout.racks[far] = scene->tall ? MALLETTE_RECT (3, 4, 354, 48)
                                  : MALLETTE_RECT (582, 10, 64, 476);
  layout.step = layout.board.width / 7.6;
  layout.man = 0.8 * layout.step;

  return layout;
}

/* @across and @up count steps from the middle of the board. */
static MallettePoint
locate (const MorrisLayout *layout, double across, double up)
{
  MallettePoint centre = mallette_rect_centre (layout->board);

  return MALLETTE_POINT (centre.x + across * layout->step, centre.y - up * layout->step);
}

MallettePoint
morris_locate_point (const MorrisLayout *layout, int point)
{
  return locate (layout, morris_point_names[point][0] - 'd', morris_point_names[point][1] - '4');
}

MallettePoint
morris_locate_in_rack (const MorrisLayout *layout, int seat, double place)
{
  MalletteRect rack = layout->racks[seat];
  double along = 0.07 + 0.86 * place / (MORRIS_N_MEN - 1);

  return rack.width > rack.height ? mallette_rect_at (rack, along, 0.5)
                                  : mallette_rect_at (rack, 0.5, 1 - along);
}

void
morris_trace_line (cairo_t *cr, const MorrisLayout *layout, guint32 line)
{
  cairo_new_sub_path (cr);
  MALLETTE_FOR_EACH_BIT (point, line) {
    MallettePoint at = morris_locate_point (layout, point);

    cairo_line_to (cr, at.x, at.y);
  }
}

/* The square that reaches @steps from the middle. */
static MalletteRect
get_square (const MorrisLayout *layout, double steps)
{
  return mallette_rect_around (locate (layout, 0, 0), 2 * steps * layout->step,
                               2 * steps * layout->step);
}

static void
draw_medallion (cairo_t *cr, const MorrisLayout *layout)
{
  MallettePoint centre = locate (layout, 0, 0);
  double size = 1.14 * layout->step;

  cairo_save (cr);
  mallette_circle (cr, centre, size / 2);
  cairo_clip (cr);
  mallette_draw_art (cr, "morris/windmill", centre, size, 0);
  cairo_translate (cr, centre.x, centre.y - 0.08 * size);
  cairo_rotate (cr, 0.6);
  for (int i = 0; i < 4; i++) {
    cairo_rotate (cr, G_PI_2);
    mallette_draw_art (cr, "morris/sail", MALLETTE_POINT (0, 0), 0.68 * size, 0);
  }
  cairo_restore (cr);

  mallette_circle (cr, centre, size / 2);
  mallette_stroke (cr, INLAY, 1, 0.06 * size);
  mallette_circle (cr, centre, size / 2);
  mallette_stroke (cr, BRASS, 1, 0.035 * size);
}

/* Two ears on each side, between the outer and the middle square. */
static void
draw_wheat (cairo_t *cr, const MorrisLayout *layout)
{
  MallettePoint centre = locate (layout, 0, 0);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  for (int i = 0; i < 8; i++) {
    int way = i < 4 ? 1 : -1;

    cairo_rotate (cr, G_PI_2);
    mallette_draw_art (cr, "morris/wheat",
                       MALLETTE_POINT (way * 1.15 * layout->step, 2.5 * layout->step),
                       way * 1.35 * layout->step, 0x7c4a22);
  }
  cairo_restore (cr);
}

/* Brass wire in a dark groove, with a cup at each point. */
static void
draw_lines (cairo_t *cr, const MorrisLayout *layout)
{
  for (int wire = 0; wire < 2; wire++) {
    for (int i = 0; i < MORRIS_N_LINES; i++)
      morris_trace_line (cr, layout, morris_lines[i]);
    mallette_stroke (cr, wire ? BRASS : INLAY, 1, (wire ? 0.03 : 0.095) * layout->step);
  }

  for (int point = 0; point < MORRIS_N_POINTS; point++) {
    MallettePoint at = morris_locate_point (layout, point);

    mallette_circle (cr, at, 0.19 * layout->step);
    mallette_fill (cr, INLAY, 1);
    mallette_draw_hole (cr, at, 0.14 * layout->step, MALLETTE_CHERRY);
  }
}

static void
draw_rack (cairo_t *cr, const MorrisLayout *layout, int seat)
{
  MalletteRect rack = layout->racks[seat];

  mallette_draw_plank (cr, rack, 32, MALLETTE_WALNUT);
  mallette_draw_felt (cr, mallette_rect_inset (rack, 4), 28, 0x9a3a34);
  for (int i = 0; i < MORRIS_N_MEN; i++)
    mallette_draw_hole (cr, morris_locate_in_rack (layout, seat, i), 0.08 * layout->step, 0xc0584c);
  mallette_draw_recess (cr, mallette_rect_inset (rack, 4), 28, 6);
}

void
morris_draw_board (MalletteScene *scene)
{
  /* The veneers, from the edge inwards. */
  static const struct
  {
    double steps;
    guint32 wood;
  } rings[] = { { 3.47, 0xb4733c }, { 3, 0xdcae6e }, { 2, 0xb4733c }, { 1, 0xdcae6e } };
  MorrisLayout layout = morris_lay_out (scene);
  MalletteRect field = get_square (&layout, rings[0].steps);
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.21 * layout.step, 11), MALLETTE_MAPLE,
                                                   .bold = TRUE);
  cairo_t *cr = scene->cr;

  mallette_draw_plank (cr, layout.board, 12, MALLETTE_WALNUT);
  for (guint i = 0; i < G_N_ELEMENTS (rings); i++)
    mallette_draw_wood (cr, get_square (&layout, rings[i].steps), i ? 0 : 6, rings[i].wood);
  mallette_draw_recess (cr, field, 6, 5);
  mallette_rounded (cr, mallette_rect_inset (field, -0.7), 6);
  mallette_stroke (cr, BRASS, 0.9, 1.2);

  draw_wheat (cr, &layout);
  draw_medallion (cr, &layout);
  draw_lines (cr, &layout);

  for (int i = 0; i < GRID; i++) {
    mallette_draw_text (cr, locate (&layout, i - GRID / 2, -3.63), style, "%c", 'a' + i);
    mallette_draw_text (cr, locate (&layout, -3.64, i - GRID / 2), style, "%d", i + 1);
  }

  for (int seat = 0; seat < 2; seat++)
    draw_rack (cr, &layout, seat);
}
