/* What the net is told beside the men: shots, blockades and the race. */

#include <math.h>

#include "net.h"

#define N_ROLLS 24 /* the 21 throws, padded for the vector unit */
#define ENTRY_POINTS (0x3fu << 19)
#define FAR_HALF (0xfffu << 13)

enum {
  PIPS,
  SHOTS,
  FAR_SHOTS,
  TRAPPED,
  PRIME,
  SHUT_OUT,
  CONTACT,
  REAR,
  POINTS,
  NEAR_GAME,
  DOUBLED,
  N_SIDE_FEATURES
};
enum {
  LEAD = 2 * N_SIDE_FEATURES,
  LEAD_IN_RACE
};

G_STATIC_ASSERT (LEAD_IN_RACE < TABLES_N_FEATURES);

/* clang-format off */
static const guint32 lower[N_ROLLS]  = { 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 1, 2, 3, 4, 5, 6 };
static const guint32 higher[N_ROLLS] = { 2, 3, 4, 5, 6, 3, 4, 5, 6, 4, 5, 6, 5, 6, 6, 1, 2, 3, 4, 5, 6 };
static const guint32 ways[N_ROLLS]   = { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1 };
/* clang-format on */

static inline int
find_rear (const Tables *state, int seat)
{
  return MIN (31 - __builtin_clz (state->held[seat]), TABLES_BAR);
}

static inline guint32
all_if (gboolean condition)
{
  return -(guint32) condition;
}

/* Counts the throws that hit, and those that the rearmost man cannot play to the full. */
static inline void
count_throws (const Tables *state, int seat, float *features)
{
  int waiting = state->men[seat][TABLES_BAR] + state->men[seat][TABLES_NEW];
  guint32 held = state->held[seat] & TABLES_POINTS_MASK, open = ~state->walls[seat];
  guint32 first = waiting ? 1u << TABLES_BAR : held, second = waiting > 1 ? first : held;
  guint32 chained = all_if (waiting < 2), rear = 1u << find_rear (state, seat),
          blots = state->blots[seat];
  guint32 shots = 0, far_shots = 0, trapped = 0;

  for (int i = 0; i < N_ROLLS; i++) {
    guint32 a = lower[i], b = higher[i], twice = all_if (a == b);
    guint32 by_a = first >> a & open, by_b = first >> b & open;
    guint32 two = (((by_a & chained) | (second & all_if (by_a != 0))) >> b |
                   ((by_b & chained) | (second & all_if (by_b != 0))) >> a) &
                  open;
    guint32 three = two >> a & open & twice;
    guint32 hit = (by_a | by_b | two | three | three >> a) & blots;
    guint32 passage = ((rear >> a & open) >> b | (rear >> b & open) >> a) & open;

    shots += ways[i] & all_if (hit != 0);
    far_shots += ways[i] & all_if ((hit & FAR_HALF) != 0);
    trapped += ways[i] & all_if (passage == 0) & all_if (rear >> (a + b) != 0);
  }

  features[SHOTS] = shots / 24.0f;
  features[FAR_SHOTS] = far_shots / 24.0f;
  features[TRAPPED] = trapped / 24.0f;
}

static inline int
describe_side (const Tables *state, int seat, float *features)
{
  int rear = find_rear (state, seat), their_rear = find_rear (state, !seat);
  int clear = state->laws.same_course ? 0 : TABLES_BAR - their_rear;
  int shut = __builtin_popcount (state->walls[seat] & ENTRY_POINTS);
  int pips = 0, contact = 0, prime = 0;
  float points = state->points[seat] / 12.0f;

  MALLETTE_FOR_EACH_BIT (place, state->held[seat]) {
    int distance = MIN (place, TABLES_BAR);

    pips += distance * state->men[seat][place];
    contact += MAX (distance - clear, 0) * state->men[seat][place];
  }

  for (guint32 run = state->walls[seat] & ((1u << rear) - 1); run; run &= run << 1)
    prime++;

  if (contact > 0)
    count_throws (state, seat, features);
  features[PIPS] = pips / 200.0f;
  features[PRIME] = MIN (prime * prime, 36) / 24.0f;
  features[SHUT_OUT] = contact > 0 ? shut * shut / 24.0f : 0;
  features[CONTACT] = contact / 200.0f;
  features[REAR] = rear / 24.0f;
  features[POINTS] = 2 * points;
  features[NEAR_GAME] = 2 * points * points * points;
  features[DOUBLED] = state->doubled[seat];

  return pips;
}

TABLES_VECTORISED static void
find_features (const Tables *state, float *features)
{
  int own = describe_side (state, state->mover, features);
  int other = describe_side (state, !state->mover, features + N_SIDE_FEATURES);
  /* Being on throw is worth half a throw, and a race's spread grows as the root of its length. */
  float lead = (other - own + 4) / (3 * sqrtf (own + other + 1));

  features[features[CONTACT] > 0 ? LEAD : LEAD_IN_RACE] = CLAMP (lead, -2, 2);
}

void
mallette_tables_find_features (const Tables *state, float features[TABLES_N_FEATURES])
{
  memset (features, 0, TABLES_N_FEATURES * sizeof *features);
  find_features (state, features);
}
