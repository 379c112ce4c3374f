/* The table of a game with counters: the seats along the top, each with a plate and a pile, and
 * below them a stage that is the game's own: from 150 to 490 on the wide canvas, which is 720
 * across, and from 178 to 514 on the tall one. A game gives its rectangles for both, in this order.
 */

#pragma once

#include "kit/mallette-kit.h"
#include "stakes.h"

/* A game numbers its own targets from 1, below these. */
#define MALLETTE_STAKES_TARGET_DIE(index) (0x100 + (index))
#define MALLETTE_STAKES_TARGET_STAKE(stake) (0x110 + (stake))
#define MALLETTE_STAKES_TARGET_SEAT(seat) (0x120 + (seat))
#define MALLETTE_STAKES_TARGET_AGAIN 0x130
#define MALLETTE_STAKES_TARGET_SLATE 0x131

#define MALLETTE_STAKES_CANVASES .wide = { 720, 500 }, .tall = { 360, 520 }, .draws_seats = TRUE

typedef struct
{
  MalletteScene *scene;
  cairo_t *cr;
  gconstpointer shown; /* the state, or the one before until the dice have landed */
  gboolean thrown;     /* whether the last step ended a throw */
  double landing;      /* the point of the animation at which the dice come to rest */
  double t;            /* the progress from there on */

  /* What the seats are shown to own, and the part of it that lies on the stage. */
  int counts[MALLETTE_DICE_MAX_SEATS];
  int staked[MALLETTE_DICE_MAX_SEATS];
} MalletteStakesTable;

/* For draw_board(): the seats' mats, and a slate. */
void mallette_stakes_print_seats (MalletteScene *scene);
void mallette_stakes_print_slate (MalletteScene *scene, MalletteRect rect);
/* A brass dish for the pot, and stars scattered over @rect. */
void mallette_stakes_print_dish (cairo_t *cr, MalletteRect rect);
void mallette_stakes_print_stars (cairo_t *cr, MalletteRect rect, int count);

void mallette_stakes_draw_star (cairo_t *cr,
                                MallettePoint at,
                                double size,
                                guint32 colour,
                                double opacity);
/* A flat die, as printed. */
void
mallette_stakes_draw_face (cairo_t *cr, int face, MallettePoint at, double size, guint32 colour);

/* Starts a frame, and times the step: its effects take @ms after any dice have landed. */
MalletteStakesTable mallette_stakes_table_begin (MalletteScene *scene, int ms);

/* The room under a seat's plate: all of it, or its two parts. */
MalletteRect mallette_stakes_get_mat (MalletteScene *scene, int seat);
MalletteRect mallette_stakes_get_pile (MalletteScene *scene, int seat);
MalletteRect mallette_stakes_get_slip (MalletteScene *scene, int seat);

void mallette_stakes_draw_plates (MalletteStakesTable *self);
/* A heap of counters in @rect, under a @key from 0 to 31; a seat's own has the seat's number. */
void mallette_stakes_draw_heap (MalletteStakesTable *self,
                                int key,
                                MalletteRect rect,
                                int count,
                                MalletteColour colour);
/* Every seat's counters, in the rectangle that @get_rect gives. Borrowed ones are red. */
void mallette_stakes_draw_piles (MalletteStakesTable *self,
                                 MalletteRect (*get_rect) (MalletteScene *, int));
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
