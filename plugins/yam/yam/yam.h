#pragma once

#include "common/dice-hands/hands.h"
#include "core/mallette-plugin.h"

#define YAM_MAX_SEATS 6
#define YAM_N_DICE 5
#define YAM_N_THROWS 3
#define YAM_N_UPPER 6
#define YAM_BONUS 35
#define YAM_STOCK 36
#define YAM_MAX_POINTS 50
#define YAM_EMPTY (-1)

/* From the top of the pad to the bottom. The upper box of a face is the face less one. */
typedef enum {
  YAM_THREE_KIND = YAM_N_UPPER,
  YAM_FOUR_KIND,
  YAM_FULL,
  YAM_SMALL,
  YAM_LARGE,
  YAM_YAM,
  YAM_MINIMUM,
  YAM_MAXIMUM,
  YAM_TWO_PAIRS,
  YAM_EIGHT,
  YAM_CHANCE,
  YAM_N_BOXES,
} YamBox;

#define YAM_ALL_BOXES ((1u << YAM_N_BOXES) - 1)
#define YAM_EXTRA_BOXES (0xfu << YAM_MINIMUM)

/* In the order of the option's values. */
typedef enum {
  YAM_FREE,
  YAM_DOWN,
  YAM_UP,
  YAM_DRY,
  YAM_TWO,
  YAM_36,
  YAM_N_COLUMNS,
} YamColumn;

#define YAM_ALL_COLUMNS ((1u << YAM_N_COLUMNS) - 1)

/* A cell is a box of a column. */
#define YAM_CELL(column, box) ((column) *YAM_N_BOXES + (box))
#define YAM_COLUMN(cell) ((cell) / YAM_N_BOXES)
#define YAM_BOX(cell) ((cell) % YAM_N_BOXES)
#define YAM_N_CELLS (YAM_N_COLUMNS * YAM_N_BOXES)

/* A die is its face. Any other move is a verb and its object: a cell, or the hand that is kept. */
typedef enum {
  YAM_THROW = 1,
  YAM_CALL,
  YAM_KEEP,
  YAM_SCORE
} YamVerb;

#define YAM_MOVE(verb, object) ((MalletteMove) (verb) << 32 | (guint32) (object))
#define YAM_VERB(move) ((int) ((move) >> 32))
#define YAM_OBJECT(move) ((int) ((move) &0xffffff))

typedef enum {
  YAM_OPENING,
  YAM_THROWING,
  YAM_DECIDING,
  YAM_CALLING,
  YAM_PLAYING_OFF,
  YAM_OVER,
} YamPhase;

typedef struct
{
  gint8 cells[YAM_N_CELLS];
  guint8 stock;
} YamSheet;

typedef struct
{
  guint32 boxes; /* those of the pad, a bit each */
  guint8 columns;
  guint8 n_seats;
  guint8 standard;
  guint8 blocked;

  YamSheet sheets[YAM_MAX_SEATS];
  gint8 bars[YAM_N_CELLS];

  guint8 phase;
  guint8 mover;
  guint8 throws;           /* made in this turn */
  gint8 called;            /* a cell, or YAM_EMPTY */
  guint8 dice[YAM_N_DICE]; /* those kept come first; they lie there until the next turn's throw */
  guint8 n_dice;
  guint8 n_kept;
  gint8 last_seat, last_cell; /* the latest number written */

  guint8 leaders; /* once the sheets are full: those still in the play-off, then the winners */
  guint8 play_off[YAM_MAX_SEATS];
} Yam;

/* boxes.c */

/* The dice of @self that @which names, a bit each. */
MalletteYamHand yam_get_hand (const Yam *self, guint which);
/* What five dice make in a box, whatever else is written. */
int yam_box_points (YamBox box, MalletteYamHand hand, gboolean standard);
/* What the seat to move would write in @cell. */
int yam_cell_points (const Yam *self, int cell, MalletteYamHand hand);
/* Those of the @empty boxes that @column allows on throw number @nth, counted from 1. */
guint32 yam_filter_boxes (YamColumn column, guint32 empty, int nth);
guint32 yam_empty_boxes (const Yam *self, int seat, YamColumn column);
int yam_count_empty (const Yam *self, int seat);
/* Lists the cells in which the seat to move may write on throw number @nth; only the called one, if
 * any. */
int yam_list_open_cells (const Yam *self, int nth, int *cells);
int yam_bonus_threshold (gboolean standard);
int yam_upper_total (const YamSheet *sheet, YamColumn column);
/* With its bonus, and before any rubicon. */
int yam_column_total (const Yam *self, const YamSheet *sheet, YamColumn column);
gboolean yam_has_rubicon (const Yam *self, int seat, YamColumn column);

/* rules.c */

extern const MalletteRules yam_rules;

/* Whether the turn began with a call in the column of 36. */
gboolean yam_draws_on_stock (const Yam *self);
/* Whether dice may be kept after throw number @nth of this turn. */
gboolean yam_may_keep (const Yam *self, int nth);

/* words.c */

const char *yam_box_name (YamBox box);
const char *yam_column_name (YamColumn column);
char *yam_cell_name (const Yam *self, int cell);
void yam_write_move (gconstpointer state, MalletteMove move, char *text);
char *yam_describe (const MalletteTelling *telling);
char *yam_explain_result (gconstpointer state, const char *const *names);
const char *yam_refusal (gconstpointer state, MalletteMove move);
char *yam_reason (gconstpointer state, MalletteMove move);
char *yam_sketch (gconstpointer state);

#define YAM_TARGET_DIE(index) (1 + (index))
#define YAM_TARGET_AGAIN 8
#define YAM_TARGET_SEAT(seat) (10 + (seat))
#define YAM_TARGET_CELL(seat, cell) (20 + (seat) *YAM_N_CELLS + (cell))

MalletteUnit yam_judge (MalletteThought *thought, double *values);
GType yam_view_get_type (void);
extern const MalletteHelpBlock yam_help[];
extern const MalletteLesson yam_lesson;
