#include "mallette-sheet.h"

#include "mallette-materials.h"
#include "mallette-pieces.h"

#define BINDING 9
#define BINDING_COLOUR 0xa8322f
#define MARGIN 5
#define RULING 0x7f9cc0

static MalletteRect
get_grid (const MalletteSheet *self)
{
  MalletteRect area = self->area;

  return MALLETTE_RECT (area.x + MARGIN + self->label_width,
                        area.y + BINDING + self->heading_height,
                        area.width - 2 * MARGIN - self->label_width,
                        area.height - BINDING - MARGIN - self->heading_height);
}

MalletteRect
mallette_sheet_get_cell (const MalletteSheet *self, int row, int column)
{
  MalletteRect cell = mallette_rect_cell (get_grid (self), self->n_columns, self->n_rows,
                                          MAX (column, 0), MAX (row, 0));

  if (column < 0) {
    cell.x -= self->label_width;
    cell.width = self->label_width;
  }
  if (row < 0) {
    cell.y -= self->heading_height;
    cell.height = self->heading_height;
  }

  return cell;
}

void
mallette_sheet_draw (const MalletteSheet *self, cairo_t *cr)
{
  MalletteRect area = self->area, grid = get_grid (self);
  double left = area.x + MARGIN, right = grid.x + grid.width;

  mallette_draw_paper (cr, MALLETTE_RECT (area.x + 1, area.y + 3, area.width, area.height), 4,
                       0xe2d9c0);
  mallette_draw_paper (cr, area, 4, MALLETTE_CREAM);
  mallette_rounded (cr, MALLETTE_RECT (area.x, area.y, area.width, BINDING - 1), 3);
  mallette_fill_lit (cr, BINDING_COLOUR);
  cairo_new_path (cr);

  for (int row = 0; row < self->n_rows; row++) {
    MalletteRect cell = mallette_sheet_get_cell (self, row, 0);

    if (row < 64 && (self->strong_rows >> row & 1)) {
      cairo_rectangle (cr, left, cell.y, right - left, cell.height);
      mallette_fill (cr, RULING, 0.2);
    }
    mallette_line (cr, MALLETTE_POINT (left, cell.y), MALLETTE_POINT (right, cell.y));
    mallette_stroke (cr, RULING, row ? 0.55 : 1, row ? 0.7 : 1.2);
  }

  for (int column = self->label_width > 0 ? 0 : 1; column < self->n_columns; column++) {
    double x = mallette_sheet_get_cell (self, 0, column).x;

    mallette_line (cr, MALLETTE_POINT (x, area.y + BINDING + 3),
                   MALLETTE_POINT (x, grid.y + grid.height));
    mallette_stroke (cr, column ? RULING : MALLETTE_CRIMSON, 0.55, 0.8);
  }
}

void
mallette_sheet_draw_title (const MalletteSheet *self, cairo_t *cr, const char *title)
{
  MalletteRect band = { self->area.x, self->area.y, self->area.width,
                        BINDING + self->heading_height + 1 };

  mallette_rounded (cr, band, 3);
  mallette_fill (cr, BINDING_COLOUR, 1);
  mallette_draw_text (cr, mallette_rect_centre (band),
                      MALLETTE_STYLE (12, MALLETTE_CREAM, .bold = TRUE, .width = band.width - 10),
                      "%s", title);
}

void
mallette_sheet_write (const MalletteSheet *self,
                      cairo_t *cr,
                      int row,
                      int column,
                      MalletteWriting writing,
                      const char *format,
                      ...)
{
  static const MalletteTextStyle styles[] = {
    [MALLETTE_WRITING_PRINT] = { 14, MALLETTE_INK },
    [MALLETTE_WRITING_PENCIL] = { 17, MALLETTE_PENCIL, .bold = TRUE },
    [MALLETTE_WRITING_FAINT] = { 15, 0x77726a, .italic = TRUE },
    [MALLETTE_WRITING_TOTAL] = { 17, MALLETTE_INK, .bold = TRUE },
  };
  MalletteRect cell = mallette_sheet_get_cell (self, row, column);
  MallettePoint at = mallette_rect_centre (cell);
  MalletteTextStyle style = styles[writing];
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  style.size = MIN (style.size, 0.74 * cell.height);
  style.width = cell.width - 5;
  if (column < 0) {
    style.align = MALLETTE_ALIGN_START;
    at.x = cell.x + 3;
  }

  mallette_draw_text (cr, at, &style, "%s", text);
}

void
mallette_scene_sheet_seats (MalletteScene *scene, const MalletteSheet *sheet)
{
  for (int seat = 0; seat < MIN (scene->n_seats, sheet->n_columns); seat++) {
    MalletteRect cell = mallette_sheet_get_cell (sheet, -1, seat);
    MallettePiece badge = { mallette_paint_badge, scene->seats[seat].colour,
                            .at = mallette_rect_centre (cell), .size = MIN (cell.height - 5, 17) };
    MalletteTextStyle style = { 12.5, .bold = TRUE, .width = cell.width - 4 };

    if (mallette_scene_is_lit (scene, seat)) {
      cairo_rectangle (scene->cr, cell.x, cell.y, cell.width,
                       cell.height + get_grid (sheet).height);
      mallette_fill (scene->cr, MALLETTE_GOLD, 0.22);
    }

    /* The name goes under the mark, or beside it, or gives way to it. */
    if (cell.height >= 34) {
      badge.at.y = cell.y + 11;
      mallette_draw_text (scene->cr, mallette_rect_at (cell, 0.5, 0.77), &style, "%s",
                          scene->seats[seat].name);
    } else if (cell.width >= 62) {
      style.width -= badge.size + 6;
      style.align = MALLETTE_ALIGN_START;
      badge.at.x -= mallette_measure_text (&style, scene->seats[seat].name) / 2 + 2;
      mallette_draw_text (scene->cr, MALLETTE_POINT (badge.at.x + badge.size / 2 + 4, badge.at.y),
                          &style, "%s", scene->seats[seat].name);
    }
    mallette_scene_piece (scene, &badge);
  }
}
