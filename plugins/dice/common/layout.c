#include "layout.h"

#define NARROW_PLACE 100
#define LOW_PLACE 100

/* A cell of @area divided evenly, less the gaps; @column may fall between two. */
static MalletteRect
share_out (MalletteRect area, int n_columns, int n_rows, double column, int row, double gap)
{
  double width = (area.width + gap) / n_columns, height = (area.height + gap) / n_rows;

  return MALLETTE_RECT (area.x + column * width, area.y + row * height, width - gap, height - gap);
}

static MalletteRect
shrink (MalletteRect rect, double width, double height)
{
  return mallette_rect_around (mallette_rect_centre (rect), MIN (rect.width, width),
                               MIN (rect.height, height));
}

static MalletteRect
find_place (const MalletteDiceTable *table, MalletteRect area, int seat)
{
  int n_seats = table->scene->n_seats, half = (n_seats + 1) / 2;
  double gap = table->scene->tall ? 6 : 12;
  double longest = table->view->longest > 0 ? table->view->longest * area.width / 474 : area.width;
  MalletteRect place;

  switch (table->view->seating) {
  case MALLETTE_DICE_COLUMNS:
    area = shrink (area, n_seats * (longest + gap), area.height);
    return share_out (area, n_seats, 1, seat, 0, gap);
  case MALLETTE_DICE_ROWS:
    area = shrink (area, area.width, n_seats * (longest + gap));
    return share_out (area, 1, n_seats, 0, seat, 0.8 * gap);
  case MALLETTE_DICE_GRID:
    if (n_seats <= 2 + table->view->upright)
      return shrink (share_out (area, n_seats, 1, seat, 0, gap), area.width, 0.78 * area.height);
    return share_out (area, half, 2, seat < half ? seat : seat - half + n_seats % 2 * 0.5,
                      seat >= half, gap);
  default:
    place = seat < half ? share_out (area, 3, half, 0, half - 1 - seat, gap)
                        : share_out (area, 3, n_seats - half, 2, seat - half, gap);
    return shrink (place, area.width, longest);
  }
}

static void
lay_out_pad (MalletteDiceTable *table, MalletteRect area)
{
  int n_rows = table->view->count_rows (table->scene) + 1;
  double top = table->view->middle_share * area.height;

  table->middle = MALLETTE_RECT (area.x, area.y, area.width, MAX (top - 8, 0));
  table->pad = (MalletteSheet){ { area.x, area.y + top, area.width, area.height - top - 3 },
                                n_rows,
                                table->scene->n_seats,
                                26,
                                38,
                                G_GUINT64_CONSTANT (1) << (n_rows - 1) };

  for (int seat = 0; seat < table->scene->n_seats; seat++) {
    MalletteRect place = mallette_sheet_get_cell (&table->pad, 0, seat);

    place.height *= n_rows;
    table->places[seat] = table->bodies[seat] = place;
  }
}

/* The band runs down the left of a low row, and along the top of any other place. */
static gboolean
has_side_band (const MalletteDiceTable *table, MalletteRect place)
{
  return table->view->seating == MALLETTE_DICE_ROWS && place.height < LOW_PLACE;
}

MalletteRect
mallette_dice_get_band (const MalletteDiceTable *table, int seat)
{
  MalletteRect band = table->places[seat];

  if (has_side_band (table, band))
    band.width *= 0.17;
  else if (band.width < NARROW_PLACE)
    band.height = 36;
  else
    band.height = table->scene->tall ? 21 : 29;

  return band;
}

static MalletteRect
find_body (const MalletteDiceTable *table, int seat)
{
  MalletteRect body = table->places[seat], band = mallette_dice_get_band (table, seat);

  if (has_side_band (table, body)) {
    body.x += band.width;
    body.width -= band.width;
  } else {
    body.y += band.height;
    body.height -= band.height;
  }

  return mallette_rect_inset (body, table->scene->tall ? 3 : 5);
}

MalletteDiceTable
mallette_dice_lay_out (MalletteScene *scene, const MalletteDiceView *view)
{
  MalletteRect area = scene->tall ? MALLETTE_RECT (6, 6, 348, 366)
                                  : MALLETTE_RECT (234, 12, 474, 476);
  MalletteDiceTable table = { scene, view, scene->cr, { scene->cr } };

  if (scene->tall) {
    table.tray = MALLETTE_RECT (6, 379, 348, 82);
    table.slate = MALLETTE_RECT (6, 466, 348, 40);
  } else {
    table.aside = MALLETTE_RECT (12, 12, 208, 190);
    table.tray = MALLETTE_RECT (12, 210, 208, 186);
    table.slate = MALLETTE_RECT (12, 404, 208, 84);
  }

  if (view->seating == MALLETTE_DICE_PAD) {
    lay_out_pad (&table, area);
    return table;
  }

  table.middle = share_out (area, 3, 1, 1, 0, 12);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    table.places[seat] = find_place (&table, area, seat);
    table.bodies[seat] = find_body (&table, seat);
  }

  return table;
}

MalletteRect
mallette_dice_square (MalletteRect rect, double scale)
{
  double side = scale * MIN (rect.width, rect.height);

  return mallette_rect_around (mallette_rect_centre (rect), side, side);
}

MalletteRect
mallette_dice_fit_cell (MalletteRect rect, int count, int index)
{
  int n_columns = 1, n_rows, in_row;
  double side = 0;

  for (int n = 1; n <= count; n++) {
    double fit = MIN (rect.width / n, rect.height / ((count + n - 1) / n));

    if (fit > side) {
      side = fit;
      n_columns = n;
    }
  }

  n_rows = (count + n_columns - 1) / n_columns;
  in_row = MIN (count - index / n_columns * n_columns, n_columns);
  rect = mallette_rect_around (mallette_rect_centre (rect), in_row * side, n_rows * side);

  return mallette_rect_cell (rect, in_row, n_rows, index % n_columns, index / n_columns);
}
