/* The table of a game with counters: a setting that is the game's own, and the seats' racks, which
 * stand on a bench below it unless the game places them. A game gives its rectangles in pairs: for
 * the wide canvas, then for the tall one. */

#pragma once

#include "dice-stakes/common/rules/stakes.h"
#include "scenery.h"

/* A game numbers its own targets from 1, below these. */
#define MALLETTE_STAKES_TARGET_DIE(index) (0x100 + (index))
#define MALLETTE_STAKES_TARGET_STAKE(stake) (0x110 + (stake))
#define MALLETTE_STAKES_TARGET_SEAT(seat) (0x120 + (seat))
#define MALLETTE_STAKES_TARGET_AGAIN 0x130
#define MALLETTE_STAKES_TARGET_SLATE 0x131

#define MALLETTE_STAKES_CANVASES .wide = { 720, 500 }, .tall = { 360, 520 }, .draws_seats = TRUE

/* The room above the bench. */
/* clang-format off */
#define MALLETTE_STAKES_SETTING(scene) ((scene)->tall ? MALLETTE_RECT (4, 3, 352, 353) : MALLETTE_RECT (8, 6, 704, 376))
/* clang-format on */

typedef MalletteRect (*MalletteStakesPlaceFunc) (MalletteScene *scene, int seat);

typedef struct
{
  MalletteScene *scene;
  cairo_t *cr;
  MalletteStakesPlaceFunc get_place; /* on the bench, unless the game sets another */
  gconstpointer shown;               /* the state, or the one before until the dice have landed */
  gboolean thrown;                   /* whether the last step ended a throw */
  double landing;                    /* the point of the animation at which the dice come to rest */
  double t;                          /* the progress from there on */

  /* What the seats are shown to own, and the part of it that lies on the stage. */
  int counts[MALLETTE_DICE_MAX_SEATS];
  int staked[MALLETTE_DICE_MAX_SEATS];
} MalletteStakesTable;

MalletteRect mallette_stakes_get_bench_place (MalletteScene *scene, int seat);

/* For draw_board(): the seats' racks, and a slate. */
void
mallette_stakes_print_seats (MalletteScene *scene, MalletteStakesPlaceFunc get_place, guint32 wood);
void mallette_stakes_print_slate (MalletteScene *scene, MalletteRect rect);

/* Starts a frame, and times the step: its effects take @ms after any dice have landed. */
MalletteStakesTable mallette_stakes_table_begin (MalletteScene *scene, int ms);

/* Keeps an outcome on show at any speed, though not again for each die of the next throw. */
void mallette_stakes_linger (MalletteScene *scene, int ms);

/* The room under a seat's plate: all of it, or its two parts. */
MalletteRect mallette_stakes_get_mat (MalletteStakesTable *self, int seat);
MalletteRect mallette_stakes_get_pile (MalletteStakesTable *self, int seat);
MalletteRect mallette_stakes_get_slip (MalletteStakesTable *self, int seat);

void mallette_stakes_draw_plates (MalletteStakesTable *self);
/* A heap of counters in @rect, under a @key from 0 to 31; a seat's own has the seat's number. */
void mallette_stakes_draw_heap (MalletteStakesTable *self,
                                int key,
                                MalletteRect rect,
                                int count,
                                MalletteColour colour);
/* Every seat's counters, in the rectangle that @get_rect gives. Borrowed ones are red. */
void mallette_stakes_draw_piles (MalletteStakesTable *self,
                                 MalletteRect (*get_rect) (MalletteStakesTable *, int));
/* A star for each point. */
void mallette_stakes_draw_points (MalletteStakesTable *self, int n_rounds);
/* A slip of paper: @n_faces small dice over a line of @text, in gold if @best. */
void mallette_stakes_draw_slip (MalletteStakesTable *self,
                                int seat,
                                const guint8 *faces,
                                int n_faces,
                                gboolean best,
                                const char *text);

/* Shows the pot, given as it is in the @state and was @before. When a deal has been paid out, the
 * next one's stakes stay in the piles for a moment. Returns whether that moment lasts. */
gboolean mallette_stakes_draw_pot (MalletteStakesTable *self,
                                   MalletteRect dish,
                                   const MalletteStakesPot *state,
                                   const MalletteStakesPot *before);

/* Chalks one or two lines; the second, in yellow, may be NULL or empty. */
void mallette_stakes_chalk (MalletteStakesTable *self,
                            MalletteRect slate,
                            const char *first,
                            const char *second);

/* Three coasters with one, two and three counters, which make the moves of @verb. */
void mallette_stakes_offer_stakes (MalletteStakesTable *self, MalletteRect rect, int verb);

/* The cup and a row of dice in a tray. When dice may be picked up, a click puts one by the cup. */
void mallette_stakes_draw_row (MalletteStakesTable *self,
                               MalletteRect tray,
                               const MalletteStakesRow *row,
                               int n_dice);
MallettePoint mallette_stakes_get_row_place (MalletteRect tray, int index, int n_dice);
