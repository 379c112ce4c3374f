/* The board's geometry, and its woodwork. */

#include "table.h"

#define MARGIN 9
#define CARD_HEIGHT 206
#define IVORY 0xf6e9c8
#define EBONY 0x24160f
#define BRASS 0xd9ae4e

TablesLayout
mallette_tables_lay_out (MalletteScene *scene)
{
  TablesLayout layout = { .tall = scene->tall,
                          .mirrored = scene->flipped,
                          .black_near = scene->seats[1].is_person && !scene->seats[0].is_person };
  int near = layout.black_near;

  if (scene->tall) {
    double length, half = (scene->width - 10) / 2;

    layout.man = (scene->width - 4) / TABLES_WIDTH;
    length = TABLES_LENGTH * layout.man;
    layout.board = MALLETTE_RECT (2, scene->height - length - 4, scene->width - 4, length);
    layout.cards[!near] = MALLETTE_RECT (2, 2, half, layout.board.y - 8);
    layout.cards[near] = MALLETTE_RECT (8 + half, 2, half, layout.board.y - 8);
  } else {
    double height = scene->height - 2 * MARGIN, left;

    layout.man = height / TABLES_WIDTH;
    layout.board = MALLETTE_RECT (MARGIN, MARGIN, TABLES_LENGTH * layout.man, height);
    left = layout.board.width + 2 * MARGIN + 3;
    for (int seat = 0; seat < 2; seat++)
      layout.cards[seat] = MALLETTE_RECT (left, MARGIN + (seat == near) * (height - CARD_HEIGHT),
                                          scene->width - left - MARGIN, CARD_HEIGHT);
  }

  if (scene->still) {
    layout.board.x = (scene->width - layout.board.width) / 2;
    layout.board.y = (scene->height - layout.board.height) / 2;
    layout.cards[0].width = layout.cards[1].width = 0;
  }

  return layout;
}

MallettePoint
mallette_tables_at (const TablesLayout *layout, double along, double across)
{
  double x = (layout->mirrored ? TABLES_LENGTH - along : along) / TABLES_LENGTH;
  double y = (layout->black_near ? TABLES_WIDTH - across : across) / TABLES_WIDTH;

  return layout->tall ? mallette_rect_at (layout->board, y, 1 - x)
                      : mallette_rect_at (layout->board, x, y);
}

MalletteRect
mallette_tables_rect (const TablesLayout *layout, MalletteRect on_board)
{
  MallettePoint a = mallette_tables_at (layout, on_board.x, on_board.y);
  MallettePoint b = mallette_tables_at (layout, on_board.x + on_board.width,
                                        on_board.y + on_board.height);

  return MALLETTE_RECT (MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y));
}

static MallettePoint
beside_point (const TablesLayout *layout, int point, double side, double depth)
{
  int column = point <= 12 ? point - 1 : TABLES_N_POINTS - point;
  double along = TABLES_FIELD + (column + 0.5 + side) * TABLES_PITCH +
                 (column >= 6) * TABLES_BAR_WIDTH;

  return mallette_tables_at (
    layout, along, point <= 12 ? TABLES_WIDTH - TABLES_EDGE - depth : TABLES_EDGE + depth);
}

MallettePoint
mallette_tables_on_point (const TablesLayout *layout, int point, double depth)
{
  return beside_point (layout, point, 0, depth);
}

MalletteRect
mallette_tables_get_tray (const TablesLayout *layout, int seat)
{
  double length = TABLES_STACK + 0.5;

  return mallette_tables_rect (
    layout, MALLETTE_RECT (TABLES_RIM, seat ? TABLES_EDGE : TABLES_WIDTH - TABLES_EDGE - length,
                           TABLES_TRAY, length));
}

static void
trace_triangle (cairo_t *cr, const TablesLayout *layout, int point, double side, double depth)
{
  MallettePoint corner = beside_point (layout, point, side, 0);

  mallette_line (cr, beside_point (layout, point, -side, 0),
                 beside_point (layout, point, 0, depth));
  cairo_line_to (cr, corner.x, corner.y);
  cairo_close_path (cr);
}

void
mallette_tables_trace_point (cairo_t *cr, const TablesLayout *layout, int point)
{
  trace_triangle (cr, layout, point, 0.47, TABLES_STACK - 0.05);
}

/* A star of split rays between two lozenges, as a marquetry cutter would make it. */
static void
draw_rosette (cairo_t *cr,
              const TablesLayout *layout,
              MallettePoint centre,
              const TablesWoods *woods)
{
  guint32 dark = mallette_shade (woods->field, -0.3), light = mallette_shade (woods->field, 0.3);
  const MalletteShape ray[] = { { "M0 0L-7 -17L0 -50Z", dark },
                                { "M0 0L7 -17L0 -50Z", light },
                                { NULL } };
  const MalletteShape wing[] = { { "M58 0L76 -9L190 0Z", dark, .opacity = 0.7 },
                                 { "M58 0L76 9L190 0Z", light, .opacity = 0.8 },
                                 { NULL } };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, layout->tall ? G_PI_2 : 0);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.5 * layout->man);
  mallette_stroke (cr, dark, 0.6, 0.03 * layout->man);

  for (int i = 0; i < 8; i++) {
    mallette_draw_picture (cr, ray, MALLETTE_POINT (0, 0), (i % 2 ? 0.95 : 1.3) * layout->man, 0);
    if (i % 4 == 0)
      mallette_draw_picture (cr, wing, MALLETTE_POINT (0, 0), 1.3 * layout->man, 0);
    cairo_rotate (cr, G_PI_4);
  }
  cairo_restore (cr);
}

static void
draw_half (cairo_t *cr, const TablesLayout *layout, int half, const TablesWoods *woods)
{
  MalletteRect field = mallette_tables_rect (
    layout, MALLETTE_RECT (TABLES_FIELD + half * (TABLES_HALF + TABLES_BAR_WIDTH), TABLES_EDGE,
                           TABLES_HALF, TABLES_WIDTH - 2 * TABLES_EDGE));

  mallette_draw_wood (cr, field, 2, woods->field);
  draw_rosette (cr, layout, mallette_rect_centre (field), woods);

  for (int parity = 0; parity < 2; parity++) {
    cairo_path_t *outline;

    for (int point = 1 + parity; point <= TABLES_N_POINTS; point += 2) {
      if ((point > 6 && point <= 18) == half)
        mallette_tables_trace_point (cr, layout, point);
    }

    outline = cairo_copy_path (cr);
    cairo_save (cr);
    cairo_clip (cr);
    mallette_draw_wood (cr, field, 2, woods->points[parity]);
    cairo_restore (cr);
    cairo_append_path (cr, outline);
    mallette_stroke (cr, EBONY, 0.6, 0.022 * layout->man);
    cairo_path_destroy (outline);
  }

  for (int point = 1; point <= TABLES_N_POINTS; point++) {
    if ((point > 6 && point <= 18) == half) {
      trace_triangle (cr, layout, point, 0.27, 0.6 * TABLES_STACK);
      mallette_stroke (cr, woods->points[point % 2], 0.45, 0.022 * layout->man);
    }
  }

  mallette_draw_recess (cr, field, 2, 0.2 * layout->man);
  mallette_rounded (cr, mallette_rect_inset (field, -0.03 * layout->man), 3);
  mallette_stroke (cr, IVORY, 0.55, 0.03 * layout->man);
}

/* The board folds along its bar. */
static void
draw_hinges (cairo_t *cr, const TablesLayout *layout)
{
  mallette_line (cr, mallette_tables_at (layout, TABLES_MIDDLE, 0.03),
                 mallette_tables_at (layout, TABLES_MIDDLE, TABLES_WIDTH - 0.03));
  mallette_stroke (cr, EBONY, 0.75, 0.04 * layout->man);

  for (int i = 0; i < 2; i++) {
    double across = TABLES_WIDTH * (0.2 + 0.6 * i);

    mallette_rounded (
      cr, mallette_tables_rect (layout, MALLETTE_RECT (TABLES_MIDDLE - 0.3, across - 0.5, 0.6, 1)),
      0.09 * layout->man);
    mallette_fill_lit (cr, mallette_shade (BRASS, -0.12));
    mallette_stroke (cr, EBONY, 0.6, 0.02 * layout->man);
    mallette_rounded (cr,
                      mallette_tables_rect (
                        layout, MALLETTE_RECT (TABLES_MIDDLE - 0.07, across - 0.54, 0.14, 1.08)),
                      0.05 * layout->man);
    mallette_fill_lit (cr, mallette_shade (BRASS, 0.2));
    mallette_stroke (cr, EBONY, 0.6, 0.02 * layout->man);

    for (int screw = 0; screw < 4; screw++)
      mallette_circle (cr,
                       mallette_tables_at (layout, TABLES_MIDDLE + (screw % 2 ? 0.19 : -0.19),
                                           across + (screw / 2 ? 0.3 : -0.3)),
                       0.045 * layout->man);
    mallette_fill (cr, EBONY, 0.6);
  }
}

void
mallette_tables_draw_board (MalletteScene *scene, const TablesWoods *woods)
{
  TablesLayout layout = mallette_tables_lay_out (scene);
  cairo_t *cr = scene->cr;

  mallette_draw_plank (cr, layout.board, 0.25 * layout.man, woods->frame);
  mallette_rounded (cr, mallette_rect_inset (layout.board, 0.11 * layout.man), 0.16 * layout.man);
  mallette_stroke (cr, BRASS, 0.45, 0.025 * layout.man);

  for (int i = 0; i < 2; i++) {
    MalletteRect tray = mallette_tables_get_tray (&layout, i);

    draw_half (cr, &layout, i, woods);
    mallette_draw_felt (cr, tray, 0.58 * layout.man,
                        mallette_blend (woods->points[0], woods->frame, 0.3));
    mallette_draw_recess (cr, tray, 0.58 * layout.man, 0.22 * layout.man);

    if (layout.cards[i].width > 0) {
      mallette_rounded (cr, layout.cards[i], 12);
      mallette_fill (cr, 0x000000, 0.24);
    }
  }

  draw_hinges (cr, &layout);
}
