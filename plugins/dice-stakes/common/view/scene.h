/* The furniture of a dice table with counters: a setting that is the game's own, and the seats'
 * racks, which stand on a bench below it unless the game places them. A game gives its rectangles
 * in pairs: for the wide canvas, then for the tall one. */

#pragma once

#include "common/dice/table.h"
#include "dice-stakes/common/rules/stakes.h"
#include "scenery.h"

/* A game numbers its own targets from 1, below these. */
#define MALLETTE_STAKES_TARGET_STAKE(stake) (0x110 + (stake))
#define MALLETTE_STAKES_TARGET_AGAIN 0x130

#define MALLETTE_STAKES_CANVASES .wide = { 720, 500 }, .tall = { 360, 520 }, .draws_seats = TRUE

/* The room above the bench. */
/* clang-format off */
#define MALLETTE_STAKES_SETTING(scene) ((scene)->tall ? MALLETTE_RECT (4, 3, 352, 353) : MALLETTE_RECT (8, 6, 704, 376))
/* clang-format on */

typedef MalletteRect (*MalletteStakesPlaceFunc) (MalletteScene *scene, int seat);

MalletteRect mallette_stakes_get_bench_place (MalletteScene *scene, int seat);

/* For draw_board(): the seats' racks, and a slate. */
void
mallette_stakes_print_seats (MalletteScene *scene, MalletteStakesPlaceFunc get_place, guint32 wood);
void mallette_stakes_print_slate (MalletteScene *scene, MalletteRect rect);

/* Starts a frame, and times the step: its effects take @ms after any dice have landed. */
MalletteDiceTable mallette_stakes_table_begin (MalletteScene *scene, int ms);

/* Puts the seats elsewhere than on the bench. */
void mallette_stakes_place_seats (MalletteDiceTable *self, MalletteStakesPlaceFunc get_place);

/* Keeps an outcome on show at any speed, though not again for each die of the next throw. */
void mallette_stakes_linger (MalletteScene *scene, int ms);

/* The room under a seat's plate is its body, which has two parts. */
MalletteRect mallette_stakes_get_pile (MalletteDiceTable *self, int seat);
MalletteRect mallette_stakes_get_slip (MalletteDiceTable *self, int seat);

void mallette_stakes_draw_plates (MalletteDiceTable *self);
/* A heap of counters in @rect, under a @key from 0 to 31; a seat's own has the seat's number. */
void mallette_stakes_draw_heap (MalletteDiceTable *self,
                                int key,
                                MalletteRect rect,
                                int count,
                                MalletteColour colour);
/* Every seat's counters, leaving room @for_slips or not. Borrowed ones are red. */
void mallette_stakes_draw_piles (MalletteDiceTable *self, gboolean for_slips);
/* A star for each point. */
void mallette_stakes_draw_points (MalletteDiceTable *self, int n_rounds);
/* A slip of paper: @n_faces small dice over a line of @text, in gold if @best. */
void mallette_stakes_draw_slip (MalletteDiceTable *self,
                                int seat,
                                const guint8 *faces,
                                int n_faces,
                                gboolean best,
                                const char *text);

/* Shows the pot, given as it is in the @state and was @before. When a deal has been paid out, the
 * next one's stakes stay in the piles for a moment. Returns whether that moment lasts. */
gboolean mallette_stakes_draw_pot (MalletteDiceTable *self,
                                   MalletteRect dish,
                                   const MalletteStakesPot *state,
                                   const MalletteStakesPot *before);

/* Chalks one or two lines; the second, in yellow, may be NULL or empty. */
void mallette_stakes_chalk (MalletteDiceTable *self,
                            MalletteRect slate,
                            const char *first,
                            const char *second);

/* Three coasters with one, two and three counters, which make the moves of @verb. */
void mallette_stakes_offer_stakes (MalletteDiceTable *self, MalletteRect rect, int verb);

/* The cup and a row of dice in a tray. When dice may be picked up, a click puts one by the cup. */
void mallette_stakes_draw_row (MalletteDiceTable *self,
                               MalletteRect tray,
                               const MalletteStakesRow *row,
                               int n_dice);
MallettePoint mallette_stakes_get_row_place (MalletteRect tray, int index, int n_dice);
