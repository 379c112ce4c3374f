/* The table of a dice game, whose state starts with a MalletteDice. It times the throw, and knows
 * what may be shown of it so far.
 *
 * Most games fill a MalletteDiceView, and get a picture on which lie a tray with the cup and the
 * dice, a slate with the arithmetic, and a place for each seat. The others begin and time the table
 * themselves, and bring their own furniture. */

#pragma once

#include "common/scenery/scenery.h"
#include "dice.h"
#include "pen.h"

/* A game numbers its own targets from 1, below these. */
#define MALLETTE_DICE_TARGET_SEAT(seat) (0x1000 + (seat))
#define MALLETTE_DICE_TARGET_DIE(index) (0x1010 + (index))
#define MALLETTE_DICE_TARGET_SLATE 0x1020

typedef enum {
  MALLETTE_DICE_GRID,
  MALLETTE_DICE_AROUND, /* clockwise, on either side of the stage */
  MALLETTE_DICE_PAD,    /* the columns of one score pad */
} MalletteDiceSeating;

/* Where things lie on the wide canvas, of 720 × 500, or on the tall one, of 360 × 510. */
typedef struct
{
  MalletteRect stage;       /* the game's own room */
  MalletteRect seats;       /* shared out between the places */
  MalletteRect tray, slate; /* along the foot of the canvas if left out */
  MalletteCanvas largest;   /* of a place, or of a row of the pad; no limit if left out */
  int most_columns;         /* of a grid; if 0, as many as suit the shape of @largest */
  double low_row;           /* a place that is lower than this has its plate at its left */
} MalletteDicePlan;

typedef struct _MalletteDiceView MalletteDiceView;

typedef struct
{
  MalletteScene *scene;
  const MalletteDiceView *view; /* or NULL, and then there is no @plan or @pad */
  cairo_t *cr;
  MalletteDicePen pen;

  MalletteDicePlan plan;
  MalletteRect canvas;
  MalletteRect places[MALLETTE_DICE_MAX_SEATS];
  MalletteRect plates[MALLETTE_DICE_MAX_SEATS]; /* the part of each that bears the name... */
  MalletteRect bodies[MALLETTE_DICE_MAX_SEATS]; /* ...and the rest */
  MalletteSheet pad;                            /* its last row is for the totals */

  /* The hooks that print may use nothing below. */

  gconstpointer state, before;
  gconstpointer shown; /* @before until the dice have landed, then @state */
  gboolean thrown;     /* whether the last step ended a throw */
  double landing;      /* the point of the animation at which the dice come to rest */
  double landed_ms;    /* the time since; endless once the step has been shown */
  double t;            /* the progress from there on, from 0 to 1 */
  /* The scores to show, which a game may alter for a moment. */
  int scores[MALLETTE_DICE_MAX_SEATS];
} MalletteDiceTable;

MalletteDiceTable mallette_dice_table_begin (MalletteScene *scene);
/* Times the step: any dice tumble, and then its effects show. */
void mallette_dice_table_time (MalletteDiceTable *self, int tumble_ms, int effects_ms);

/* Chalks the lines of @text in @bed, from left to right once the dice have landed. They lie one
 * under the other, or @in_a_row. The first is of @size at most, and the others of @small. */
void mallette_dice_table_chalk (MalletteDiceTable *self,
                                MalletteRect bed,
                                const char *text,
                                gboolean in_a_row,
                                double size,
                                double small);

/* Shows die number @index, tumbling from @cup if that is given and the last step was a throw. Its
 * target is @reach times its size. @label has a %d for the face, or is NULL for the usual one. */
void mallette_dice_table_die (MalletteDiceTable *self,
                              int index,
                              MallettePiece die,
                              const MallettePoint *cup,
                              double reach,
                              const char *label);

/* Any hook but print() may be left out. */
struct _MalletteDiceView
{
  MalletteDiceSeating seating;
  MalletteDicePlan wide, tall;
  guint32 colour; /* of the table round the picture */
  guint32 felt;   /* of the tray; a darker @colour if 0 */
  guint32 paper;  /* of a slip that fills each place; 0 for none */
  gboolean plate_below;
  int out_of; /* scores are shown as "3/12" */

  const char *legend; /* the rule in a line, for the slate until the first throw; with N_() */

  /* The rows of a pad, without the totals. */
  int (*count_rows) (const MalletteScene *scene);

  /* Paint what never changes: the picture, over the whole canvas, then each seat's place. */
  void (*print) (MalletteDiceTable *table);
  void (*print_seat) (MalletteDiceTable *table, int seat, MalletteRect body);
  /* Draw each seat's place, then the rest, with the offers. */
  void (*draw_seat) (MalletteDiceTable *table, int seat, MalletteRect body);
  void (*draw) (MalletteDiceTable *table);

  /* Writes one or two lines about the last throw for the slate; the total by default. */
  void (*write_sum) (MalletteDiceTable *table, GString *text);
  /* Changes the look or the place of a die of the tray. */
  void (*dress_die) (MalletteDiceTable *table, int index, MallettePiece *die);
  /* How many milliseconds the effects of the last step take to show: @step_ms if it is
   * always the same. */
  int step_ms;
  int (*time_step) (MalletteDiceTable *table);
  /* The numbers that a seat has yet to strike, a bit each, to be read aloud. */
  guint (*list_standing) (gconstpointer state, int seat);
  const char *(*refusal) (MalletteScene *scene, int from, int to);
};

void mallette_dice_table_print (MalletteScene *scene, const MalletteDiceView *view);
/* @legend is translated, or NULL. */
void
mallette_dice_table_draw (MalletteScene *scene, const MalletteDiceView *view, const char *legend);

guint32 mallette_dice_table_get_colour (const MalletteDiceTable *self, int seat);

/* How far something is written: 1 if it @was there, 0 unless it @is, else the step's progress. */
double mallette_dice_table_fresh (const MalletteDiceTable *self, gboolean was, gboolean is);

/* The progress through part number @index of @count equal parts of the step. */
double mallette_dice_table_part (const MalletteDiceTable *self, int index, int count);

/* Times @piece to move during that part. */
void mallette_dice_table_schedule (const MalletteDiceTable *self,
                                   MallettePiece *piece,
                                   int index,
                                   int count);

/* The room to write a figure in, in a cell of the pad. */
MalletteRect mallette_dice_table_get_figure (const MalletteDiceTable *self, int row, int seat);

/* Cell number @index of @count square ones, as large as fit in @rect, row by row. */
MalletteRect mallette_dice_fit_cell (MalletteRect rect, int count, int index);

/* The largest square in the middle of @rect, times @scale. */
MalletteRect mallette_dice_square (MalletteRect rect, double scale);

/* A printed box to write in, and a small die that lies in @rect. */
void mallette_dice_draw_box (cairo_t *cr, MalletteRect rect, guint32 colour);
void mallette_dice_table_small_die (MalletteDiceTable *self, MalletteRect rect, guint look);

/* Rules @rect like the page of an exercise book. */
void mallette_dice_draw_lines (cairo_t *cr, MalletteRect rect, int n_columns, int n_rows);

/* A write_sum() for a score that each throw changes: "12 + 5 = 17". */
void mallette_dice_table_write_running (MalletteDiceTable *self, GString *text);

/* Defines the view type of the MalletteDiceView @view; for a file that includes mallette-view.h. */
/* clang-format off */
#define MALLETTE_DICE_DEFINE_VIEW(TypeName, type_name, view)                                   \
  static void type_name##_print (MalletteScene *scene)                                         \
  { mallette_dice_table_print (scene, &(view)); }                                              \
  static void type_name##_draw (MalletteScene *scene)                                          \
  { mallette_dice_table_draw (scene, &(view), (view).legend ? _ ((view).legend) : NULL); }     \
  MALLETTE_DEFINE_VIEW (TypeName, type_name, .draw_board = type_name##_print,                  \
                        .draw = type_name##_draw, .refusal = (view).refusal,                   \
                        .tall = { 360, 510 }, .table_colour = (view).colour,                   \
                        .draws_seats = TRUE)
/* clang-format on */
