/* The star of 121 holes, and the pegs on it.
 *
 * A hole is a cell of a slanted grid with a margin all round, so that each of the six directions
 * is a fixed offset. Points and directions count clockwise. */

#pragma once

#include <stdlib.h>

#include "core/mallette-plugin.h"

#define STAR_N_POINTS 6
#define STAR_N_HOLES 121
#define STAR_MAX_PEGS 15
#define STAR_N_ROWS 17
#define STAR_STRIDE 18
#define STAR_N_CELLS ((STAR_N_ROWS + 2) * STAR_STRIDE)
#define STAR_CENTRE (9 * STAR_STRIDE + 9)
/* The cell that is @down steps south-east of the centre, and then @across steps east. */
#define STAR_CELL(down, across) (STAR_CENTRE + STAR_STRIDE * (down) + (across))

#define STAR_EMPTY 0
#define STAR_OUTSIDE 0xff

/* A peg that is put comes from cell 0, and one that is taken goes there. */
#define STAR_MOVE(from, to) ((MalletteMove) (from) << 16 | (to))
#define STAR_FROM(move) ((int) ((move) >> 16))
#define STAR_TO(move) ((int) (0xffff & (move)))
#define STAR_PASS STAR_MOVE (0, 0)

typedef struct
{
  guint8 n_seats;
  guint8 mover;
  guint8 depth; /* of a camp: how far its last row is from the tip */
  guint8 idle;  /* turns */
  guint8 over;
  guint8 n_pegs[STAR_N_POINTS];
  guint16 pegs[STAR_N_POINTS][STAR_MAX_PEGS]; /* the holes of each seat's pegs */
  guint8 cells[STAR_N_CELLS];                 /* a seat + 1, STAR_EMPTY or STAR_OUTSIDE */
} MalletteStar;

extern const MalletteFamily mallette_star_family;

/* The seat at point k goes forward in directions k and k + 1. The list goes round twice. */
extern const int mallette_star_directions[2 * STAR_N_POINTS];

static inline int
mallette_star_distance (int a, int b)
{
  int down = a / STAR_STRIDE - b / STAR_STRIDE, across = a % STAR_STRIDE - b % STAR_STRIDE;

  return (abs (down) + abs (across) + abs (down + across)) / 2;
}

static inline gboolean
mallette_star_has_peg (const MalletteStar *self, int cell)
{
  return self->cells[cell] != STAR_EMPTY && self->cells[cell] != STAR_OUTSIDE;
}

gboolean mallette_star_is_hole (int cell);
int mallette_star_point (int n_seats, int seat);
int mallette_star_tip (int point);
/* The tip of the goal of @seat. */
int mallette_star_goal (const MalletteStar *self, int seat);

/* An empty board; and with a @depth, the seats' camps filled that deep. */
void mallette_star_setup (MalletteStar *self, int n_seats, int depth);
/* Puts, moves or takes a peg of the mover's choice. A peg that it lands on is removed. */
void mallette_star_move (MalletteStar *self, MalletteMove move);
int mallette_star_or_pass (MalletteMove *moves, int n_moves);

/* The seats whose @merits are the highest, or none if that is all of them. */
guint mallette_star_find_best (const MalletteStar *self, const int *merits);

/* Writes "m5" into @name, of STAR_NAME_SIZE bytes, and returns it. */
#define STAR_NAME_SIZE 8
const char *mallette_star_name (int hole, char *name);
/* Why @move is refused for a reason that all the games share, or NULL. */
const char *mallette_star_refusal (const MalletteStar *self, MalletteMove move);

/* Hooks for a state that starts with a MalletteStar. */
int mallette_star_actor (gconstpointer state);
int mallette_star_count_pegs (gconstpointer state, int seat);
gboolean mallette_star_is_pass (gconstpointer state, MalletteMove move);
void mallette_star_write_move (gconstpointer state, MalletteMove move, char *text);
char *mallette_star_describe (const MalletteTelling *telling);
char *mallette_star_standing (gconstpointer state, int seat);
char *mallette_star_sketch (gconstpointer state);
