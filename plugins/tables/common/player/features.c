/* What the net is told beside the men: shots, builders, blockades and the race. Each feature is
 * scaled to about 0 to 1. */

#include <math.h>

#include "net.h"

#define N_THROWS 36.0f
#define REACH 12 /* the points that two dice can span */
#define ENTRY_POINTS (0x3fu << TABLES_FAR_QUARTER)
#define KEY_POINTS (0x1fu << 3)
#define FAR_POINTS (0xffu << 17)
#define BACK_POINTS (0x3ffu << 16) /* and the bar */
#define LONGEST_PRIME 6
#define HALF_THROW 4 /* in pips: what being on throw is worth */

enum {
  PIPS,
  CONTACT, /* the pips to make before the last opposing man is passed */
  REAR,
  ANCHOR, /* how far forward a point is held among the opponent's men */
  SHOTS,
  DOUBLE_SHOTS,
  PIPS_WON, /* by hitting, on average */
  THREAT,   /* shots, by how hard it then is to enter */
  BUILDERS, /* the throws that make one of the points 3 to 7 */
  TRAPPED,  /* the throws that the rearmost man cannot play to the full */
  FENCED,   /* the same, for a man on the worst of the entry points */
  PRIME,
  SHUT_OUT,
  BARRED,
  GAMMON_LAG, /* in the race to bear one man off before the opponent has finished */
  POINTS,
  NEAR_GAME,
  DOUBLED,
  N_SIDE_FEATURES
};

enum {
  LEAD = 2 * N_SIDE_FEATURES,
  LEAD_IN_RACE
};

enum {
  SECOND_REAR,
  SECOND_TRAPPED,
  FRONT_TRAPPED, /* the foremost of the men that are still among the opponent's */
  WORST_FENCE,   /* wherever it stands */
  HINDERED,      /* the throws that cannot be played to the full, for all men outside home */
  DEAD_NUMBERS,  /* that no man on the board can play */
  BLOCKADE,      /* the most walls on six points in a row, ahead of the rearmost man */
  SLOTTED,       /* the same with the blots */
  N_DETAILS
};

G_STATIC_ASSERT (LEAD_IN_RACE < TABLES_N_FEATURES - 1 && N_DETAILS == TABLES_N_DETAILS);

/* Sets of places, which a number shifts. */
typedef struct
{
  guint32 first, second; /* the men that may take the first number, and the second */
  guint32 chained;       /* all ones if the man that took the first may go on */
  guint32 spares;        /* the men that can leave without giving a point up */
  guint32 open, blots;
  guint32 wanted, slotted; /* the key points not yet made, and those of them that have a man */
} Sight;

/* What a throw can do, a byte for each count, so that one addition sums them all. */
enum {
  HITS = 1,
  HITS_TWO = 1 << 8,
  BUILDS = 1 << 16
};

/* By the walls on the twelve points ahead of a man, the nearest in the highest bit. */
static guint8 stuck_throws[1 << REACH];

static gpointer
count_stuck_throws (gpointer data)
{
  for (guint walls = 0; walls < G_N_ELEMENTS (stuck_throws); walls++) {
    for (int a = 1; a <= 6; a++) {
      for (int b = 1; b <= 6; b++)
        stuck_throws[walls] += ((walls << a & walls << b) | walls << (a + b)) >> REACH & 1;
    }
  }

  return NULL;
}

static inline int
look_up_stuck_throws (guint64 walls, int point)
{
  return stuck_throws[(walls << REACH >> point) % G_N_ELEMENTS (stuck_throws)];
}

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

/* The highest bit of @bits, or 0. Vector units cannot count zeros, but they can make floats. */
static inline guint32
find_highest (guint32 bits)
{
  union
  {
    float number;
    guint32 bits;
  } as = { (float) (gint32) (bits | 1) };

  return (as.bits >> 23) - 127;
}

static inline guint32
tally (guint32 hit, guint32 built)
{
  return (all_if (hit != 0) & HITS) | (all_if ((hit & (hit - 1)) != 0) & HITS_TWO) |
         (all_if (built != 0) & BUILDS);
}

/* The throws, padded for the vector unit with a number that leads off the board. */
static const guint32 lower[] = { 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 31 };
static const guint32 higher[] = { 2, 3, 4, 5, 6, 3, 4, 5, 6, 4, 5, 6, 5, 6, 6, 31 };
static const guint32 doubles[] = { 1, 2, 3, 4, 5, 6, 31, 31 };

static inline guint32
find_hits (const Sight *sight, guint32 a, guint32 b)
{
  guint32 by_a = sight->first >> a & sight->open, by_b = sight->first >> b & sight->open;
  guint32 two = ((by_a & sight->chained) | (sight->second & all_if (by_a != 0))) >> b |
                ((by_b & sight->chained) | (sight->second & all_if (by_b != 0))) >> a;

  return (by_a | by_b | two) & sight->blots;
}

static inline guint32
find_hits_of_double (const Sight *sight, guint32 n)
{
  guint32 one = sight->first >> n & sight->open;
  guint32 two = (one | (sight->second & all_if (one != 0))) >> n & sight->open;
  guint32 three = two >> n & sight->open;

  return (one | two | three | (three >> n & sight->chained)) & sight->blots;
}

static inline void
count_throws (const Sight *sight, float *features)
{
  guint32 counts = 0, pips = 0;

  for (guint i = 0; i < G_N_ELEMENTS (lower); i++) {
    guint32 a = lower[i], b = higher[i], hit = find_hits (sight, a, b);
    guint32 spare_a = sight->spares >> a, spare_b = sight->spares >> b;

    counts += 2 * tally (hit, (spare_a & spare_b & sight->wanted) |
                                ((spare_a | spare_b | spare_a >> b) & sight->slotted));
    pips += 2 * find_highest (hit);
  }

  for (guint i = 0; i < G_N_ELEMENTS (doubles); i++) {
    guint32 hit = find_hits_of_double (sight, doubles[i]);

    counts += tally (hit, 0);
    pips += find_highest (hit);
  }

  features[SHOTS] = (guint8) (counts / HITS) * (1.5f / N_THROWS);
  features[DOUBLE_SHOTS] = (guint8) (counts / HITS_TWO) * (3 / N_THROWS);
  features[BUILDERS] = (guint8) (counts / BUILDS) * (1.5f / N_THROWS);
  features[PIPS_WON] = (int) pips * (0.125f / N_THROWS);
}

/* @stacks are the places with three men or more. */
static inline Sight
take_sight (const Tables *state, int seat, guint32 singles, guint32 stacks)
{
  int waiting = state->men[seat][TABLES_BAR] + state->men[seat][TABLES_NEW];
  guint32 held = state->held[seat] & TABLES_POINTS_MASK, open = ~state->walls[seat];
  guint32 first = waiting ? 1u << TABLES_BAR : held;

  return (Sight){ .first = first,
                  .second = waiting > 1 ? first : held,
                  .chained = all_if (waiting < 2),
                  .spares = (singles | stacks | (held & ~KEY_POINTS)) & all_if (waiting == 0),
                  .open = open,
                  .blots = state->blots[seat],
                  .wanted = KEY_POINTS & open & (singles | ~held),
                  .slotted = KEY_POINTS & singles };
}

static inline void
describe_walls (const Tables *state, int seat, int rear, float *features)
{
  guint32 walls = state->walls[seat];
  int shut = __builtin_popcount (walls & ENTRY_POINTS), prime = 0, fenced = 0;

  for (guint32 run = walls & ((1u << rear) - 1); run; run &= run << 1)
    prime++;
#pragma GCC unroll 6
  for (int point = TABLES_N_POINTS; point > TABLES_N_POINTS - TABLES_HOME; point--)
    fenced = MAX (fenced, look_up_stuck_throws (walls, point));

  prime = MIN (prime, LONGEST_PRIME);
  features[PRIME] = prime * prime * (1.5f / N_THROWS);
  features[TRAPPED] = look_up_stuck_throws (walls, rear) * (1.5f / N_THROWS);
  features[FENCED] = fenced * (1.5f / N_THROWS);
  features[SHUT_OUT] = shut * shut * (1.5f / N_THROWS);
  features[BARRED] = features[SHUT_OUT] * MIN (state->men[seat][TABLES_BAR], 2);
}

/* What a seat has left to run. */
typedef struct
{
  int pips;
  int homing; /* the pips that bring every man home, with some waste */
} Run;

static inline Run
describe_side (const Tables *state, int seat, float *features)
{
  int rear = find_rear (state, seat), contact = 0;
  int clear = state->laws.same_course ? 0 : TABLES_BAR - find_rear (state, !seat);
  float points = state->points[seat] * (1 / 12.0f);
  guint32 singles = 0, stacks = 0, anchors;
  Run run = { 0 };

  MALLETTE_FOR_EACH_BIT (place, state->held[seat] & ~1u) {
    int distance = MIN (place, TABLES_BAR), men = state->men[seat][place];

    run.pips += distance * men;
    run.homing += (distance > TABLES_HOME ? distance - TABLES_HOME + 1 : 0) * men;
    contact += MAX (distance - clear, 0) * men;
    singles |= (guint32) (men == 1) << place;
    stacks |= (guint32) (men > 2) << place;
  }

  memset (features, 0, N_SIDE_FEATURES * sizeof *features);
  anchors = state->held[seat] & ~singles & FAR_POINTS;
  if (contact > 0) {
    Sight sight = take_sight (state, seat, singles, stacks);

    count_throws (&sight, features);
    describe_walls (state, seat, rear, features);
    features[ANCHOR] = anchors ? (TABLES_BAR - __builtin_ctz (anchors)) * 0.2f : 0;
  }

  features[PIPS] = run.pips * 0.005f;
  features[CONTACT] = contact * 0.005f;
  features[REAR] = rear * (1.0f / TABLES_N_POINTS);
  features[POINTS] = 2 * points;
  features[NEAR_GAME] = 2 * points * points * points;
  features[DOUBLED] = state->doubled[seat];

  return run;
}

TABLES_VECTORISED static void
find_features (const Tables *state, float *features)
{
  float *sides[2] = { features, features + N_SIDE_FEATURES }, scale;
  Run runs[2];

  for (int side = 0; side < 2; side++)
    runs[side] = describe_side (state, side ^ state->mover, sides[side]);

  /* A race's spread grows as the root of its length. */
  scale = 1 / (3 * sqrtf (runs[0].pips + runs[1].pips + 1));
  memset (features + LEAD, 0, (TABLES_N_FEATURES - LEAD) * sizeof *features);
  features[sides[0][CONTACT] > 0 ? LEAD : LEAD_IN_RACE] = CLAMP (
    (runs[1].pips - runs[0].pips + HALF_THROW) * scale, -2, 2);

  for (int side = 0; side < 2; side++) {
    int seat = side ^ state->mover;
    /* Men on low points waste most of their numbers. */
    int finish = MAX (runs[!side].pips + HALF_THROW,
                      (TABLES_N_MEN - state->men[!seat][TABLES_OFF]) * HALF_THROW);
    float lag = (runs[side].homing - finish + (side ? HALF_THROW : -HALF_THROW)) * scale + 1;

    sides[side][THREAT] = 2 * sides[side][SHOTS] * sides[!side][SHUT_OUT];
    sides[side][GAMMON_LAG] = state->men[seat][TABLES_OFF] ? 0 : CLAMP (lag, 0, 3);
  }
}

void
mallette_tables_find_features (const Tables *state, float features[TABLES_N_FEATURES])
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, count_stuck_throws, NULL);
  find_features (state, features);
}

static inline void
count_shots (const Sight *sight, float *shots)
{
  guint32 plain[G_N_ELEMENTS (lower)], doubled[G_N_ELEMENTS (doubles)];

  for (guint i = 0; i < G_N_ELEMENTS (lower); i++)
    plain[i] = find_hits (sight, lower[i], higher[i]);
  for (guint i = 0; i < G_N_ELEMENTS (doubles); i++)
    doubled[i] = find_hits_of_double (sight, doubles[i]);

  MALLETTE_FOR_EACH_BIT (point, sight->blots) {
    guint32 count = 0;

    for (guint i = 0; i < G_N_ELEMENTS (lower); i++)
      count += 2 * (plain[i] >> point & 1);
    for (guint i = 0; i < G_N_ELEMENTS (doubles); i++)
      count += doubled[i] >> point & 1;
    shots[point] = (int) count * (2 / N_THROWS);
  }
}

static inline float
measure_blockade (guint32 points)
{
  int most = 0;

  MALLETTE_FOR_EACH_BIT (first, points)
    most = MAX (most, __builtin_popcount (points >> first & ((1u << LONGEST_PRIME) - 1)));

  return most * most * (1.5f / N_THROWS);
}

TABLES_VECTORISED static void
find_details (const Tables *state, int seat, TablesDetails *details)
{
  guint32 held = state->held[seat], walls = state->walls[seat], behind = held & BACK_POINTS;
  int rear = find_rear (state, seat), worst = 0, hindered = 0, dead = 0;
  int second = state->men[seat][rear] > 1 ? rear : (int) find_highest (held ^ 1u << rear);
  int front = behind ? __builtin_ctz (behind) : rear;
  guint32 ahead = (1u << rear) - 1;
  Sight sight = take_sight (state, seat, 0, 0);
  float *amounts = details->amounts;

  count_shots (&sight, details->shots);
  MALLETTE_FOR_EACH_BIT (wall, walls)
    worst = MAX (worst, look_up_stuck_throws (walls, wall + 1));
  MALLETTE_FOR_EACH_BIT (place, held & ~((2u << TABLES_HOME) - 1))
    hindered += state->men[seat][place] * look_up_stuck_throws (walls, place);
  for (int number = 1; number <= 6; number++)
    dead += !((held & TABLES_POINTS_MASK) >> number & ~walls & TABLES_POINTS_MASK);

  amounts[SECOND_REAR] = second * (1.0f / TABLES_N_POINTS);
  amounts[SECOND_TRAPPED] = look_up_stuck_throws (walls, second) * (1.5f / N_THROWS);
  amounts[FRONT_TRAPPED] = look_up_stuck_throws (walls, front) * (1.5f / N_THROWS);
  amounts[WORST_FENCE] = worst * (1.5f / N_THROWS);
  amounts[HINDERED] = hindered * (0.3f / N_THROWS);
  amounts[DEAD_NUMBERS] = dead * 0.4f;
  amounts[BLOCKADE] = measure_blockade (walls & ahead);
  amounts[SLOTTED] = measure_blockade ((walls | sight.blots) & ahead);
}

void
mallette_tables_find_details (const Tables *state, int seat, TablesDetails *details)
{
  find_details (state, seat, details);
}
