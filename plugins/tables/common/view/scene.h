/* The inlaid board that all six games are played on.
 *
 * Its own coordinates are in widths of a man: "along" from the trays to the far end, and "across"
 * from Black's side to White's. The layout turns and mirrors them onto the canvas.
 */

#pragma once

#include "kit/mallette-kit.h"
#include "tables/common/rules/tables.h"

#define TABLES_RIM 0.36
#define TABLES_EDGE 0.56 /* the long rims, which carry the numbers */
#define TABLES_TRAY 1.16
#define TABLES_PITCH 1.06
#define TABLES_BAR_WIDTH 1.14
#define TABLES_STACK 5.0 /* the length of a point */
#define TABLES_BAND 1.5  /* between the two rows of points */
#define TABLES_HALF (6 * TABLES_PITCH)
#define TABLES_FIELD (2 * TABLES_RIM + TABLES_TRAY) /* where the first half starts */
#define TABLES_MIDDLE (TABLES_FIELD + TABLES_HALF + TABLES_BAR_WIDTH / 2)
#define TABLES_LENGTH (TABLES_FIELD + 2 * TABLES_HALF + TABLES_BAR_WIDTH + TABLES_RIM)
#define TABLES_WIDTH (2 * TABLES_EDGE + 2 * TABLES_STACK + TABLES_BAND)

/* The members of MalletteViewInfo that the six views share. */
#define TABLES_VIEW                                                                                \
  .refusal = mallette_tables_refuse_gesture, .wide = { 846, 534 }, .draws_seats = TRUE,            \
  .turns_round = TRUE, .confirms_turns = TRUE

#define TABLES_IVORY 0xf6e9c8
#define TABLES_EBONY 0x24160f
#define TABLES_BRASS 0xd9ae4e

/* Defines the view of a plain race, from the colour of its table and its TablesWoods. */
#define TABLES_DEFINE_RACE_VIEW(TypeName, type_name, felt, woods)                                  \
  static void draw_board (MalletteScene *scene) { mallette_tables_draw_board (scene, &(woods)); }  \
  MALLETTE_DEFINE_VIEW (TypeName, type_name, TABLES_VIEW, .draw_board = draw_board,                \
                        .draw = mallette_tables_draw_race, .tall = { 360, 534 },                   \
                        .table_colour = (felt))

/* What makes a game's board its own. */
typedef struct
{
  guint32 frame, field;
  guint32 points[2]; /* the odd ones, the even ones */
  guint32 lining;    /* the felt of the trays */
  gboolean is_baize; /* the field is cloth, not wood */

  /* The marquetry in the middle of each half: a petal that points up and is repeated round the
   * centre, and a wing that reaches up to 205 rightwards and is mirrored. */
  const char *petal, *wing;
  int n_petals;
} TablesWoods;

typedef struct
{
  MalletteRect board;
  MalletteRect cards[2]; /* each seat's; without width in a thumbnail or a diagram */
  MalletteRect scores;   /* without width, too, in a single game and on the tall canvas */
  double man;
  gboolean tall, mirrored;
  gboolean black_near; /* Black's side is at the bottom */
} TablesLayout;

/* layout.c. Points here go by White's numbering on an opposite course. */

TablesLayout mallette_tables_lay_out (MalletteScene *scene);
MallettePoint mallette_tables_at (const TablesLayout *layout, double along, double across);
MalletteRect mallette_tables_rect (const TablesLayout *layout, MalletteRect on_board);
/* The spot of @point that is @depth from its foot. */
MallettePoint mallette_tables_on_point (const TablesLayout *layout, int point, double depth);
/* The same, @side of its breadth away from its axis. */
MallettePoint
mallette_tables_beside_point (const TablesLayout *layout, int point, double side, double depth);
MalletteRect mallette_tables_get_tray (const TablesLayout *layout, int seat);

/* woodwork.c */

void mallette_tables_draw_board (MalletteScene *scene, const TablesWoods *woods);

/* men.c. The look of a man is its seat, with one of these if it stands in a tray. */

#define TABLES_MAN_ON_EDGE (1 << 16)
#define TABLES_MAN_UPRIGHT (1 << 17)

void mallette_tables_paint_man (cairo_t *cr, guint look);

/* cards.c */

/* What is left of a seat's card under its plate. */
MalletteRect mallette_tables_get_card_body (const TablesLayout *layout, int seat);
void mallette_tables_draw_plate (MalletteScene *scene, const TablesLayout *layout, int seat);
void mallette_tables_draw_pips (MalletteScene *scene, const TablesLayout *layout);
void
mallette_tables_draw_scores (MalletteScene *scene, const TablesLayout *layout, const char *title);

/* scene.c: what lies on the board. */

/* The target of a place of @seat. That of a point is its number on the board. */
int mallette_tables_get_target (const Tables *state, int seat, int place);
/* The men, the dice, the seats' plates, and the offers of every step. */
void mallette_tables_draw (MalletteScene *scene, const TablesLayout *layout);
void mallette_tables_draw_race (MalletteScene *scene);

/* dice.c */

#define TABLES_MARK_SWAPPED 1

void mallette_tables_draw_dice (MalletteScene *scene, const TablesLayout *layout);
/* The number that a click plays if it can. */
int mallette_tables_get_first_number (const Tables *state, gboolean swapped);

/* offers.c */

/* The step that a click on a man of @from plays, or 0. */
MalletteMove mallette_tables_find_click (MalletteScene *scene, int from, gboolean swapped);
void mallette_tables_offer_steps (MalletteScene *scene);
const char *mallette_tables_refuse_gesture (MalletteScene *scene, int from, int to);
