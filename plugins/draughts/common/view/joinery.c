#include "joinery.h"

#include "scene.h"

static gboolean
is_dark (const DraughtsLayout *layout, int file, int rank)
{
  return mallette_draughts_square_at (&layout->board, file, rank) >= 0;
}

void
mallette_draughts_draw_squares (cairo_t *cr, const DraughtsLayout *layout, DraughtsSquareFunc draw)
{
  int size = layout->board.size;

  for (int i = 0; i < size * size; i++)
    draw (cr, mallette_checkerboard_get_square (&layout->checkerboard, i % size, i / size),
          is_dark (layout, i % size, i / size), i);
}

/* Light on the top and left edges of @rect, and shade on the others. */
static void
draw_bevel (cairo_t *cr, MalletteRect rect, double width, double opacity)
{
  MalletteRect edge = mallette_rect_inset (rect, width / 2);

  for (int shaded = 0; shaded < 2; shaded++) {
    MallettePoint corner = mallette_rect_at (edge, shaded, shaded);

    mallette_line (cr, mallette_rect_at (edge, 0, 1), corner);
    cairo_line_to (cr, edge.x + edge.width, edge.y);
    mallette_stroke (cr, shaded ? 0 : 0xffffff, opacity, width);
  }
}

void
mallette_draughts_draw_stone (cairo_t *cr, MalletteRect rect, guint32 colour, guint seed)
{
  guint32 tone = mallette_shade (colour, 0.06 * mallette_jitter (seed, 0));
  double size = MIN (rect.width, rect.height);
  MalletteRect face = mallette_rect_inset (rect, 0.7);

  mallette_rounded (cr, face, 2);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), mallette_shade (tone, 0.07),
                         mallette_rect_at (rect, 1, 1), mallette_shade (tone, -0.07));
  cairo_fill (cr);

  for (int i = 1; i < size / 5; i++)
    mallette_circle (cr,
                     mallette_rect_at (face, 0.5 + 0.43 * mallette_jitter (seed, 3 * i),
                                       0.5 + 0.43 * mallette_jitter (seed, 3 * i + 1)),
                     0.75 + 0.45 * mallette_jitter (seed, 3 * i + 2));
  mallette_fill (cr, 0, 0.11);
  draw_bevel (cr, face, MIN (0.08 * size, 2), 0.2);
}

void
mallette_draughts_draw_moulding (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  MalletteRect side = MALLETTE_RECT (rect.x, rect.y + 3, rect.width, rect.height);

  mallette_draw_shadow (cr, side, 4, 7);
  mallette_rounded (cr, side, 4);
  mallette_fill (cr, mallette_shade (colour, -0.5), 1);
  mallette_rounded (cr, rect, 4);
  mallette_fill (cr, colour, 1);
  draw_bevel (cr, mallette_rect_inset (rect, 1), 1.5, 0.25);
}

void
mallette_draughts_draw_coordinates (cairo_t *cr,
                                    const DraughtsLayout *layout,
                                    double distance,
                                    guint32 colour)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.23 * layout->side, 11), colour,
                                                   .bold = TRUE);
  double outside = 0.5 + distance / layout->side;
  double edge = layout->checkerboard.flipped ? layout->board.size - 1 + outside : -outside;

  for (int i = 0; i < layout->board.size; i++) {
    mallette_draw_text (cr, mallette_draughts_layout_locate (layout, i, edge), style, "%c",
                        'a' + i);
    mallette_draw_text (cr, mallette_draughts_layout_locate (layout, edge, i), style, "%d", i + 1);
  }
}

/* White's goal is blue, with stars, and Black's red, with lozenges. */
void
mallette_draughts_draw_goals (cairo_t *cr,
                              const DraughtsLayout *layout,
                              const DraughtsPosition *start)
{
  static const char *const marks[] = { "draughts/goal-star", "draughts/goal-lozenge" };

  for (int seat = 0; seat < 2; seat++) {
    gboolean black = draughts_is_black (&layout->board, seat);

    MALLETTE_FOR_EACH_BIT (square, start->pieces[!seat]) {
      mallette_draughts_layout_outline (layout, cr, square, 0.015);
      mallette_fill_lit (cr, black ? DRAUGHTS_CARNELIAN : DRAUGHTS_LAPIS);
      cairo_new_path (cr);
      mallette_draughts_layout_outline (layout, cr, square, 0.075);
      mallette_stroke (cr, DRAUGHTS_BRASS, 0.9, 0.025 * layout->side);
      mallette_draw_art (cr, marks[black], mallette_draughts_layout_at (layout, square),
                         0.54 * layout->side, 0);
    }
  }
}

void
mallette_draughts_begin_scenery (MalletteScene *scene)
{
  cairo_push_group (scene->cr);
}

void
mallette_draughts_end_scenery (MalletteScene *scene)
{
  cairo_t *cr = scene->cr;

  if (scene->dark) {
    cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
    mallette_set_colour (cr, 0x111124, 0.45);
    cairo_paint (cr);
  }
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

/* The cabinet of the classic games. */

static void
draw_marble (cairo_t *cr, MalletteRect rect, guint32 colour, guint32 vein, guint seed)
{
  cairo_save (cr);
  mallette_rounded (cr, rect, 0);
  cairo_clip (cr);
  mallette_set_gradient (cr, mallette_rect_at (rect, mallette_jitter (seed, 0) > 0, 0),
                         mallette_shade (colour, 0.08), mallette_rect_at (rect, 0.5, 1),
                         mallette_shade (colour, -0.07));
  cairo_paint (cr);

  for (int i = 0; i < 4; i++) {
    double height = 0.5 + 0.6 * mallette_jitter (seed, 20 * i + 1);
    double slope = mallette_jitter (seed, 2) + 0.5 * mallette_jitter (seed, 20 * i + 3);

    for (int j = 0; j <= 6; j++) {
      MallettePoint at = mallette_rect_at (rect, j / 6.0,
                                           height + slope * (j - 3) / 5 +
                                             0.06 * mallette_jitter (seed, 20 * i + 4 + j));

      cairo_line_to (cr, at.x, at.y);
    }
    mallette_stroke (cr, vein, i < 2 ? 0.07 : 0.26, i < 2 ? 0.16 * rect.width : 0.7);
  }
  cairo_restore (cr);
}

/* Each square is a piece of its own, under one coat of varnish. */
static void
finish_squares (cairo_t *cr, const DraughtsLayout *layout, const DraughtsCabinet *cabinet)
{
  MalletteRect field = layout->field;
  int size = layout->board.size;
  cairo_pattern_t *sheen = cairo_pattern_create_linear (field.x, field.y, field.x + field.width,
                                                        field.y + field.height);

  for (int i = 0; i < size * size; i++) {
    MalletteRect rect = mallette_checkerboard_get_square (&layout->checkerboard, i % size,
                                                          i / size);
    gboolean dark = is_dark (layout, i % size, i / size);

    if (cabinet->marble)
      draw_marble (cr, rect, dark ? cabinet->dark : cabinet->light, dark ? 0xffffff : 0x6f6a66, i);
    mallette_rounded (cr, rect, 0);
    mallette_fill (cr, 0x3a1c08, 0.035 * (1 + mallette_jitter (i, 0)));
    draw_bevel (cr, rect, 0.9, 0.16);
  }

  cairo_pattern_add_color_stop_rgba (sheen, 0, 1, 1, 1, 0.02);
  cairo_pattern_add_color_stop_rgba (sheen, 0.3, 1, 1, 1, 0.1);
  cairo_pattern_add_color_stop_rgba (sheen, 0.6, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (sheen, 1, 0, 0, 0, 0.1);
  cairo_set_source (cr, sheen);
  mallette_rounded (cr, field, 0);
  cairo_fill (cr);
  cairo_pattern_destroy (sheen);

  mallette_rounded (cr, mallette_rect_inset (field, -0.5), 0);
  mallette_stroke (cr, DRAUGHTS_BRASS, 1, 1.3);
}

/* A cord of two woods round the frame, and a brass cap on each corner. */
static void
draw_trim (cairo_t *cr, MalletteRect frame, double border)
{
  MalletteRect whole = mallette_rect_inset (frame, -border);
  const double dashes[] = { 4, 4 };

  mallette_rounded (cr, mallette_rect_inset (frame, -1), 2);
  mallette_stroke (cr, DRAUGHTS_EBONY, 1, 4);
  cairo_save (cr);
  mallette_rounded (cr, mallette_rect_inset (frame, -1), 2);
  mallette_set_colour (cr, MALLETTE_MAPLE, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, 2.2);
  cairo_stroke (cr);
  cairo_restore (cr);

  for (int i = 0; i < 4; i++) {
    int right = i % 2, bottom = i / 2;
    MallettePoint corner = mallette_rect_at (whole, right, bottom);

    cairo_save (cr);
    cairo_translate (cr, corner.x, corner.y);
    cairo_scale (cr, right ? -1 : 1, bottom ? -1 : 1);
    mallette_draw_art (cr, "draughts/cap", MALLETTE_POINT (0, 0), 0.085 * frame.width, 0);
    cairo_restore (cr);
  }
}

static void
draw_numbers (cairo_t *cr, const DraughtsLayout *layout)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.2 * layout->side, 8), MALLETTE_CREAM, 0.9,
                                                   MALLETTE_ALIGN_START, .bold = TRUE);

  MALLETTE_FOR_EACH_BIT (square, layout->board.squares) {
    MallettePoint at = mallette_draughts_layout_at (layout, square);

    mallette_draw_text (
      cr,
      MALLETTE_POINT (at.x - 0.48 * layout->side, at.y - 0.5 * layout->side + 0.55 * style->size),
      style, "%d", mallette_draughts_number (&layout->board, square));
  }
}

/* A lined tray, with a hollow for each man that the seat has to take. */
static void
draw_rack (cairo_t *cr, const DraughtsLayout *layout, int seat, const DraughtsCabinet *cabinet)
{
  MalletteRect rack = layout->racks[seat], bed = mallette_rect_inset (rack, 5);
  double radius = MIN (bed.width, bed.height) / 2;

  mallette_draw_plank (cr, rack, 9, cabinet->moulding);
  mallette_draw_felt (cr, bed, radius, cabinet->lining);
  for (int i = 0; i < layout->board.n_men; i++) {
    mallette_circle (cr, mallette_draughts_locate_prisoner (layout, seat, i), 0.13 * radius);
    mallette_fill (cr, DRAUGHTS_BRASS, 0.4);
  }
  mallette_draw_recess (cr, bed, radius, 7);
  mallette_rounded (cr, mallette_rect_inset (bed, -0.5), radius);
  mallette_stroke (cr, DRAUGHTS_BRASS, 0.8, 1);
}

void
mallette_draughts_draw_cabinet (MalletteScene *scene, const DraughtsCabinet *cabinet)
{
  const DraughtsLook *look = &mallette_draughts_classic_look;
  DraughtsLayout layout = mallette_draughts_layout_new_at_start (scene, look, NULL);
  cairo_t *cr = scene->cr;

  layout.checkerboard.light = cabinet->light;
  layout.checkerboard.dark = cabinet->dark;

  mallette_draughts_draw_moulding (
    cr, mallette_rect_inset (layout.checkerboard.area, -look->border), cabinet->moulding);
  mallette_checkerboard_draw (&layout.checkerboard, cr);
  finish_squares (cr, &layout, cabinet);
  draw_trim (cr, layout.checkerboard.area, look->border);
  if (layout.board.variant.numbered)
    draw_numbers (cr, &layout);

  for (int seat = 0; seat < 2; seat++)
    draw_rack (cr, &layout, seat, cabinet);
}
