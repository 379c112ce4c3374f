/* Positions of morris and their moves, for the rules and for the search.
 *
 * A set of points is a bitboard with a byte for each square, the outer one first. Its bits run
 * anticlockwise from the bottom left corner, so the odd ones are the middles of the sides.
 */

#pragma once

#include "core/mallette-rules.h"

#define MORRIS_N_POINTS 24
#define MORRIS_N_MEN 9
#define MORRIS_FEWEST_MEN 3
#define MORRIS_QUIET_LIMIT 100
#define MORRIS_MAX_MOVES 64

#define MORRIS_ALL_POINTS 0xffffffu
#define MORRIS_MIDDLES 0xaaaaaau

/* A move takes a man from one place to another: from the hand to place it, off to remove it. */
#define MORRIS_HAND 24
#define MORRIS_OFF 25
/* clang-format off */
#define MORRIS_MOVE(from, to) ((MalletteMove) ((from) << 8 | (to)))
#define MORRIS_FROM(move)     ((int) ((move) >> 8))
#define MORRIS_TO(move)       ((int) ((move) & 0xff))
/* clang-format on */

typedef struct
{
  guint32 men[2];
  guint8 in_hand[2];
  guint8 mover;
  guint8 taking; /* the mover has closed a mill and must remove a man */
  guint8 standard;
  guint8 quiet; /* turns since the last placing or removal */
} MorrisPosition;

/* Without the processor's instruction, the compiler's own count is a call. */
static inline int
morris_count (guint32 points)
{
  points -= points >> 1 & 0x55555555;
  points = (points & 0x33333333) + (points >> 2 & 0x33333333);

  return ((points + (points >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

/* The next points along their squares, each way. */
static inline guint32
morris_onward (guint32 points)
{
  return (points << 1 & 0xfefefe) | (points >> 7 & 0x010101);
}

static inline guint32
morris_backward (guint32 points)
{
  return (points >> 1 & 0x7f7f7f) | (points << 7 & 0x808080);
}

/* The same places on the next square inwards; after the inner square comes the outer one. */
static inline guint32
morris_inward (guint32 points)
{
  return (points << 8 | points >> 16) & MORRIS_ALL_POINTS;
}

static inline guint32
morris_neighbours (guint32 points)
{
  return morris_onward (points) | morris_backward (points) |
         ((points << 8 | points >> 8) & MORRIS_MIDDLES);
}

/* The points, free or not, that lie in a line with two of @men. */
static inline guint32
morris_gaps (guint32 men)
{
  guint32 onward = morris_onward (men), backward = morris_backward (men);
  guint32 inward = morris_inward (men);
  guint32 middles = (onward & backward) | (inward & morris_inward (inward));
  guint32 corners = (onward & morris_onward (onward)) | (backward & morris_backward (backward));

  return (middles & MORRIS_MIDDLES) | (corners & ~MORRIS_MIDDLES);
}

/* Those of @men that stand in a mill. */
static inline guint32
morris_mills (guint32 men)
{
  return men & morris_gaps (men);
}

static inline gboolean
morris_closes_mill (guint32 men, MalletteMove move)
{
  return morris_gaps (men & ~(1u << MORRIS_FROM (move))) >> MORRIS_TO (move) & 1;
}

static inline guint32
morris_empty (const MorrisPosition *self)
{
  return MORRIS_ALL_POINTS & ~(self->men[0] | self->men[1]);
}

/* On the board and in hand. */
static inline int
morris_count_men (const MorrisPosition *self, int seat)
{
  return morris_count (self->men[seat]) + self->in_hand[seat];
}

static inline gboolean
morris_flies (const MorrisPosition *self, int seat)
{
  return !self->in_hand[seat] && morris_count (self->men[seat]) == MORRIS_FEWEST_MEN;
}

static inline guint32
morris_takeable (guint32 enemies, gboolean standard)
{
  guint32 loose = enemies & ~morris_gaps (enemies);

  return !loose && standard ? enemies : loose;
}

static inline gboolean
morris_is_blocked (const MorrisPosition *self)
{
  return !self->in_hand[self->mover] &&
         !(morris_neighbours (self->men[self->mover]) & morris_empty (self)) &&
         !morris_flies (self, self->mover);
}

/* Identifies the men on the board. */
static inline guint64
morris_board (const MorrisPosition *self)
{
  return (guint64) self->men[1] << MORRIS_N_POINTS | self->men[0];
}

/* Lists the removals if one is due, and else the moves that end among the points @ends. */
static inline int
morris_list_moves (const MorrisPosition *self, guint32 ends, MalletteMove *moves)
{
  int count = 0;

  ends &= morris_empty (self);

  if (self->taking) {
    MALLETTE_FOR_EACH_BIT (point, morris_takeable (self->men[!self->mover], self->standard))
      moves[count++] = MORRIS_MOVE (point, MORRIS_OFF);
  } else if (self->in_hand[self->mover]) {
    MALLETTE_FOR_EACH_BIT (point, ends)
      moves[count++] = MORRIS_MOVE (MORRIS_HAND, point);
  } else {
    guint32 anywhere = morris_flies (self, self->mover) ? MORRIS_ALL_POINTS : 0;

    MALLETTE_FOR_EACH_BIT (from, self->men[self->mover] & (morris_neighbours (ends) | anywhere)) {
      MALLETTE_FOR_EACH_BIT (to, (morris_neighbours (1u << from) | anywhere) & ends)
        moves[count++] = MORRIS_MOVE (from, to);
    }
  }

  return count;
}

static inline void
morris_play (MorrisPosition *self, MalletteMove move)
{
  int from = MORRIS_FROM (move), to = MORRIS_TO (move);
  guint32 *men = &self->men[self->mover], *enemies = &self->men[!self->mover];

  if (to == MORRIS_OFF) {
    *enemies &= ~(1u << from);
    self->taking = FALSE;
  } else {
    self->taking = morris_closes_mill (*men, move) && morris_takeable (*enemies, self->standard);
    self->in_hand[self->mover] -= from == MORRIS_HAND;
    *men = (*men & ~(1u << from)) | 1u << to;
  }

  if (!self->taking) {
    self->quiet = from == MORRIS_HAND || to == MORRIS_OFF ? 0 : self->quiet + 1;
    self->mover = !self->mover;
  }
}
