#include "view.h"

#define NARROW_PLACE 100
#define TWO_LINES 36
#define WIDEST_PLATE 170
#define PAD_LABELS 26
#define PAD_HEADING 38
#define PAD_EDGES 17

static MalletteDicePlan
complete_plan (const MalletteScene *scene, const MalletteDiceView *view)
{
  MalletteDicePlan plan = scene->tall ? view->tall : view->wide;

  if (plan.tray.width == 0) {
    plan.tray = scene->tall ? MALLETTE_RECT (8, 386, 344, 73) : MALLETTE_RECT (14, 400, 392, 84);
    plan.slate = scene->tall ? MALLETTE_RECT (8, 465, 344, 35) : MALLETTE_RECT (416, 400, 290, 84);
  }
  if (plan.largest.width == 0)
    plan.largest = (MalletteCanvas){ plan.seats.width, plan.seats.height };

  return plan;
}

static double
get_gap (const MalletteDiceTable *table)
{
  return table->scene->tall ? 5 : 9;
}

static MalletteRect
shrink (MalletteRect rect, double width, double height)
{
  return mallette_rect_around (mallette_rect_centre (rect), MIN (rect.width, width),
                               MIN (rect.height, height));
}

/* A place in @area divided evenly, less the gaps; @column may fall between two. */
static MalletteRect
share_out (const MalletteDiceTable *table,
           MalletteRect area,
           int n_columns,
           int n_rows,
           double column,
           int row)
{
  double gap = get_gap (table);
  double width = (area.width + gap) / n_columns, height = (area.height + gap) / n_rows;

  return shrink (
    MALLETTE_RECT (area.x + column * width, area.y + row * height, width - gap, height - gap),
    table->plan.largest.width, table->plan.largest.height);
}

/* As many rows as the plan asks for, or else as bring the places nearest to their largest size. */
static int
count_grid_rows (const MalletteDicePlan *plan, int n_seats)
{
  double best = 0;
  int n_rows = 1;

  if (plan->most_columns)
    return (n_seats + plan->most_columns - 1) / plan->most_columns;

  for (int n = 1; n <= n_seats; n++) {
    double fit = MIN (plan->seats.width / ((n_seats + n - 1) / n) / plan->largest.width,
                      plan->seats.height / n / plan->largest.height);

    if (fit > best) {
      best = fit;
      n_rows = n;
    }
  }

  return n_rows;
}

static MalletteRect
place_in_grid (const MalletteDiceTable *table, int seat)
{
  int n_seats = table->scene->n_seats, n_rows = count_grid_rows (&table->plan, n_seats);
  int n_columns = (n_seats + n_rows - 1) / n_rows, row = seat / n_columns;
  int n_missing = MAX ((row + 1) * n_columns - n_seats, 0);

  return share_out (table, table->plan.seats, n_columns, n_rows, seat % n_columns + n_missing / 2.0,
                    row);
}

static MalletteRect
place_around (const MalletteDiceTable *table, int seat)
{
  int n_seats = table->scene->n_seats, half = (n_seats + 1) / 2;
  MalletteRect side = table->plan.seats;

  side.width = table->plan.stage.x - side.x - get_gap (table);
  if (seat < half)
    return share_out (table, side, 1, half, 0, half - 1 - seat);

  side.x += table->plan.seats.width - side.width;

  return share_out (table, side, 1, n_seats - half, 0, seat - half);
}

static void
lay_out_pad (MalletteDiceTable *table)
{
  int n_rows = table->view->count_rows (table->scene) + 1;
  MalletteRect area = shrink (table->plan.seats, table->plan.seats.width,
                              PAD_HEADING + PAD_EDGES + n_rows * table->plan.largest.height);

  /* The sheets below show at the foot. */
  area.height -= 3;
  table->pad = (MalletteSheet){ area,       n_rows,      table->scene->n_seats,
                                PAD_LABELS, PAD_HEADING, G_GUINT64_CONSTANT (1) << (n_rows - 1) };

  for (int seat = 0; seat < table->scene->n_seats; seat++) {
    MalletteRect place = mallette_sheet_get_cell (&table->pad, 0, seat);

    place.height *= n_rows;
    table->places[seat] = table->bodies[seat] = place;
  }
}

/* Shares a place between the plate and the body. */
static void
divide_place (MalletteDiceTable *table, int seat)
{
  const MalletteDiceView *view = table->view;
  MalletteRect body = table->places[seat], plate = body;
  gboolean tall = table->scene->tall;

  if (body.height < table->plan.low_row) {
    plate.width = (tall ? 66 : 92) + (body.height < TWO_LINES ? 14 : 0);
    body.x += plate.width;
    body.width -= plate.width;
    if (!view->paper)
      plate = shrink (plate, plate.width, TWO_LINES);
  } else {
    plate.height = plate.width < NARROW_PLACE + 20 * !tall ? TWO_LINES : tall ? 21 : 27;
    body.height -= plate.height;
    if (view->plate_below)
      plate.y += body.height;
    else
      body.y += plate.height;
    if (!view->paper && table->plan.most_columns == 1)
      plate.width = MIN (plate.width, WIDEST_PLATE);
    else if (!view->paper)
      plate = shrink (plate, WIDEST_PLATE, plate.height);
  }

  table->plates[seat] = plate;
  table->bodies[seat] = mallette_rect_inset (body, tall ? 2 : 4);
}

MalletteDiceTable
mallette_dice_lay_out (MalletteScene *scene, const MalletteDiceView *view)
{
  MalletteDiceTable table = mallette_dice_table_begin (scene);

  table.view = view;
  table.plan = complete_plan (scene, view);
  if (view->seating == MALLETTE_DICE_PAD) {
    lay_out_pad (&table);
    return table;
  }

  for (int seat = 0; seat < scene->n_seats; seat++) {
    table.places[seat] = (view->seating == MALLETTE_DICE_GRID ? place_in_grid
                                                              : place_around) (&table, seat);
    divide_place (&table, seat);
  }

  return table;
}

MalletteRect
mallette_dice_table_get_figure (const MalletteDiceTable *self, int row, int seat)
{
  MalletteRect cell = mallette_sheet_get_cell (&self->pad, row, seat);

  return shrink (cell, 84, MIN (0.66 * cell.width, 54));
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
