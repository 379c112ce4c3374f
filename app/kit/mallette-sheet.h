/* A paper score pad: a heading row, a column of labels, and a grid to write in. */

#pragma once

#include "mallette-labels.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  MalletteRect area;
  int n_rows;
  int n_columns;
  double label_width;    /* 0 for no labels */
  double heading_height; /* 0 for no heading */
  guint64 strong_rows;   /* tinted rows, such as totals; a bit for each */
} MalletteSheet;

typedef enum {
  MALLETTE_WRITING_PRINT,  /* a label, set to the left in the labels' column */
  MALLETTE_WRITING_PENCIL, /* a score */
  MALLETTE_WRITING_FAINT,  /* what could be written */
  MALLETTE_WRITING_TOTAL,
} MalletteWriting;

/* The paper and its lines; for draw_board(). */
void mallette_sheet_draw (const MalletteSheet *self, cairo_t *cr);

/* Widens the binding over the heading, with @title on it. */
void mallette_sheet_draw_title (const MalletteSheet *self, cairo_t *cr, const char *title);

/* Row -1 is the heading, and column -1 the labels. */
MalletteRect mallette_sheet_get_cell (const MalletteSheet *self, int row, int column);

void mallette_sheet_write (const MalletteSheet *self,
                           cairo_t *cr,
                           int row,
                           int column,
                           MalletteWriting writing,
                           const char *format,
                           ...) G_GNUC_PRINTF (6, 7);

/* Heads each column with a seat's mark and name, and tints that of the seat to act. */
void mallette_scene_sheet_seats (MalletteScene *scene, const MalletteSheet *sheet);

MALLETTE_END_EXPORTS
