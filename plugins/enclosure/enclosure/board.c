#include "board.h"

#include "enclosure.h"
#include "tiles.h"

#define LAWN 0x4fae5a
#define LAWN_EDGE 0x245c34
#define GRAVEL 0xe9d9b2
#define BRASS 0xd2a648

EnclosureLayout
enclosure_lay_out (const MalletteScene *scene)
{
  int n = scene->n_seats;
  EnclosureLayout layout = { { 6, 10, 476, 476 },
                             .rack = { 490, 104, 224, 132 },
                             .seats = { 488, 242, 228, 250 },
                             .n_columns = n > 3 ? 2 : 1,
                             .pile = { 527, 46 },
                             .knocker = { 602, 48 },
                             .bank = { 677, 44 },
                             .pile_size = 54 };

  if (scene->tall)
    layout = (EnclosureLayout){ { 2, 2, 312, 312 },
                                .rack = { 2, 321, 356, 62 },
                                .seats = { 0, 388, 360, 112 },
                                .n_columns = n == 2 || n == 4 ? 2 : 3,
                                .pile = { 338, 44 },
                                .knocker = { 338, 152 },
                                .bank = { 338, 246 },
                                .pile_size = 35 };

  layout.n_rows = (n + layout.n_columns - 1) / layout.n_columns;
  layout.cell = layout.board.width / 6.95;
  layout.grid = MALLETTE_RECT (layout.board.x + 0.34 * layout.cell,
                               layout.board.y + 0.34 * layout.cell, ENCLOSURE_SIDE * layout.cell,
                               ENCLOSURE_SIDE * layout.cell);

  return layout;
}

/* The shelf is under the heap where there is room, and else beside it. */
EnclosurePlace
enclosure_get_place (const EnclosureLayout *layout, int seat)
{
  MalletteRect all = mallette_rect_inset (
    mallette_rect_cell (layout->seats, layout->n_columns, layout->n_rows, seat % layout->n_columns,
                        seat / layout->n_columns),
    2.5);
  MalletteRect bed = { all.x + 4, all.y + 26, all.width - 8, all.height - 29 };
  EnclosurePlace place = { all, { all.x + 2, all.y + 2, all.width - 4, 22 }, bed, bed };

  if (bed.height > 44) {
    place.heap.height = MIN (0.45 * bed.height, 36);
    place.shelf.y += place.heap.height;
    place.shelf.height -= place.heap.height;
  } else {
    place.heap.width *= 0.36;
    place.shelf.x += place.heap.width;
    place.shelf.width -= place.heap.width;
  }

  return place;
}

/* Columns and rows count from the bottom left corner of the grid. */
static MallettePoint
grid_at (const EnclosureLayout *layout, double column, double row)
{
  return mallette_rect_at (layout->grid, column / ENCLOSURE_SIDE, 1 - row / ENCLOSURE_SIDE);
}

/* A point of the margin beside the rows, or of that under the columns. */
static MallettePoint
margin_at (const EnclosureLayout *layout, gboolean of_rows, double along, double depth)
{
  return of_rows ? grid_at (layout, ENCLOSURE_SIDE + depth, along)
                 : grid_at (layout, along, -depth);
}

MallettePoint
enclosure_square_at (const EnclosureLayout *layout, int square)
{
  return grid_at (layout, square % ENCLOSURE_SIDE + 0.5, square / ENCLOSURE_SIDE + 0.5);
}

MallettePoint
enclosure_spot_at (const EnclosureLayout *layout, int spot)
{
  int line = spot - ENCLOSURE_N_INNER_SPOTS;

  if (line < 0)
    return grid_at (layout, 1 + spot % (ENCLOSURE_SIDE - 1), 1 + spot / (ENCLOSURE_SIDE - 1));

  return margin_at (layout, line < ENCLOSURE_SIDE, line % ENCLOSURE_SIDE + 0.5, 0.25);
}

/* A fence gives each outer spot a pen, which opens on its line. */
static void
print_pens (cairo_t *cr, const EnclosureLayout *layout, gboolean of_rows)
{
  const double gate = 0.06, back = 0.48;

  for (int pass = 0; pass < 2; pass++) {
    mallette_line (cr, margin_at (layout, of_rows, 0, back),
                   margin_at (layout, of_rows, ENCLOSURE_SIDE, back));
    for (int i = 0; i <= ENCLOSURE_SIDE; i++)
      mallette_line (cr, margin_at (layout, of_rows, i, gate),
                     margin_at (layout, of_rows, i, back));
    mallette_stroke (cr, pass ? MALLETTE_OAK : MALLETTE_WALNUT, 1,
                     (pass ? 0.03 : 0.06) * layout->cell);
  }

  for (int post = 0; post < 2 * (ENCLOSURE_SIDE + 1); post++) {
    mallette_circle (cr, margin_at (layout, of_rows, post / 2, post % 2 ? gate : back),
                     0.055 * layout->cell);
    mallette_fill_lit (cr, MALLETTE_OAK);
    mallette_stroke (cr, MALLETTE_WALNUT, 1, 1);
  }
}

/* The bed of a tile, with the four triangles in marquetry. */
static void
print_square (cairo_t *cr, const EnclosureLayout *layout, int square)
{
  MallettePoint at = enclosure_square_at (layout, square);
  guint32 tone = (square + square / ENCLOSURE_SIDE) % 2 ? 0xd9b87f : 0xe4c995;

  cairo_save (cr);
  enclosure_trace_tile (cr, at, 0.94 * layout->cell);
  mallette_set_colour (cr, tone, 1);
  cairo_clip_preserve (cr);
  cairo_fill (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, layout->cell, layout->cell);
  mallette_draw_art (cr, "enclosure/quarters", MALLETTE_POINT (0, 0), 1, 0);
  for (int i = 1; i <= 3; i++) {
    enclosure_trace_tile (cr, MALLETTE_POINT (0.008, 0.02), 0.96);
    mallette_stroke (cr, MALLETTE_WALNUT, 0.16, 0.04 * i);
  }
  cairo_restore (cr);
  enclosure_trace_tile (cr, at, 0.94 * layout->cell);
  mallette_stroke (cr, MALLETTE_WALNUT, 0.55, 0.8);
}

static void
print_board (cairo_t *cr, const EnclosureLayout *layout)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.19 * layout->cell, 11), 0xf6dc8f,
                                                   .bold = TRUE);
  double cell = layout->cell;
  MalletteRect field = { layout->grid.x - 0.04 * cell, layout->grid.y - 0.04 * cell, 6.56 * cell,
                         6.56 * cell };

  mallette_draw_plank (cr, layout->board, 12, MALLETTE_WALNUT);
  mallette_draw_paper (cr, field, 7, GRAVEL);
  mallette_draw_recess (cr, field, 7, 4);
  mallette_rounded (cr, field, 7);
  mallette_stroke (cr, BRASS, 1, 1.2);
  for (int square = 0; square < ENCLOSURE_N_SQUARES; square++)
    print_square (cr, layout, square);
  print_pens (cr, layout, TRUE);
  print_pens (cr, layout, FALSE);
  mallette_draw_art (cr, "enclosure/flower", grid_at (layout, ENCLOSURE_SIDE + 0.27, -0.27),
                     0.3 * cell, 0xd5546a);

  for (int spot = 0; spot < ENCLOSURE_N_SPOTS; spot++) {
    MallettePoint at = enclosure_spot_at (layout, spot);

    mallette_circle (cr, at, (spot < ENCLOSURE_N_INNER_SPOTS ? 0.15 : 0.18) * cell);
    mallette_fill_lit (cr, LAWN);
    mallette_stroke (cr, LAWN_EDGE, 1, 1.2);
    mallette_draw_art (cr, "enclosure/flower", at, 0.13 * cell, 0xffffff);
  }

  for (int i = 0; i < ENCLOSURE_SIDE; i++) {
    mallette_draw_text (cr, grid_at (layout, i + 0.5, ENCLOSURE_SIDE + 0.2), style, "%c", 'a' + i);
    mallette_draw_text (cr, grid_at (layout, -0.19, i + 0.5), style, "%d", i + 1);
  }
}

static void
print_place (cairo_t *cr, EnclosurePlace place, guint32 colour)
{
  mallette_draw_plank (cr, place.all, 11, MALLETTE_WALNUT);
  mallette_draw_wood (cr, place.heap, 5, MALLETTE_MAPLE);
  mallette_draw_recess (cr, place.heap, 5, 3);
  mallette_draw_felt (cr, place.shelf, 5, mallette_blend (colour, 0x15161c, 0.6));
  mallette_draw_recess (cr, place.shelf, 5, 4);
}

void
enclosure_draw_board (MalletteScene *scene)
{
  EnclosureLayout layout = enclosure_lay_out (scene);
  double size = layout.pile_size;
  MalletteRect bowl = mallette_rect_around (layout.bank, 0.96 * size, 0.96 * size);
  cairo_t *cr = scene->cr;

  print_board (cr, &layout);
  for (int seat = 0; seat < scene->n_seats; seat++)
    print_place (cr, enclosure_get_place (&layout, seat),
                 mallette_colour_get_rgb (scene->seats[seat].colour));

  mallette_draw_tray (cr, layout.rack, 4, 0x1b2a33);
  mallette_draw_plank (cr, mallette_rect_around (layout.bank, 1.15 * size, 1.15 * size), size,
                       MALLETTE_OAK);
  mallette_draw_wood (cr, bowl, size, MALLETTE_MAPLE);
  mallette_draw_recess (cr, bowl, size, 0.2 * size);
  mallette_draw_plank (cr, mallette_rect_around (layout.knocker, 1.05 * size, 1.3 * size),
                       0.3 * size, MALLETTE_CHERRY);
  mallette_draw_art (cr, "enclosure/knocker", layout.knocker, 1.05 * size, 0);
  enclosure_trace_tile (cr, layout.pile, size);
  mallette_stroke (cr, 0xffffff, 0.25, 1.2);
}
