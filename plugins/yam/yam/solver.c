/* A position between two turns is the set of empty boxes and the points that the bonus still
 * needs. The positions of one set are worked out a dozen at a time, in the lanes of vectors, and
 * only for the needs that can occur and can be met: a whole free column takes a fraction of a
 * second. */

#include "solver.h"

#include <gio/gio.h>

#define N_BOXES 13
#define N_UPPER_POINTS (YAM_N_DICE * 21)
#define WIDTH 4
#define N_VECTORS 3
#define N_LANES (WIDTH * N_VECTORS)
#define MAX_NEED 64

typedef float Vector __attribute__ ((vector_size (WIDTH * sizeof (float))));

typedef Vector Lanes[N_VECTORS];

typedef struct
{
  float values[1 << N_BOXES][MAX_NEED + 1]; /* by need; a bonus already won is not counted */
  guint8 solved[1 << N_BOXES];
} Table;

/* The work on one set of empty boxes. */
typedef struct
{
  YamColumn column;
  gboolean standard;
  guint empty;
  int first_need;
  Lanes after[N_BOXES][YAM_N_DICE + 1]; /* what follows a box; for an upper one, by dice counted */
  Lanes written[MALLETTE_YAM_N_HANDS];  /* the best box for each hand */
  Lanes values[MALLETTE_YAM_N_HANDS];
} Turn;

static guint8 points[2][N_BOXES][MALLETTE_YAM_N_HANDS];
static float mean_points[2][N_BOXES][MALLETTE_YAM_N_KEEPS];
static float face_odds[YAM_N_DICE + 1][YAM_N_DICE + 1]; /* of n dice, k show a given face */
static const MalletteYamHands *hands;

G_LOCK_DEFINE_STATIC (tables);
static Table *tables[YAM_N_COLUMNS][2];
static Turn turn;

void
yam_average (double *values)
{
  const MalletteYamHands *all = mallette_yam_get_hands ();

  for (int keep = MALLETTE_YAM_N_KEEPS - 1; keep >= 0; keep--) {
    double sum = 0;

    for (int face = 0; face < 6; face++)
      sum += values[all->with[keep][face]];
    values[keep] = sum / 6;
  }
}

static void
list_points (gboolean standard, int box)
{
  double values[MALLETTE_YAM_N_HANDS] = { 0 };

  for (int i = MALLETTE_YAM_N_KEEPS; i < MALLETTE_YAM_N_HANDS; i++)
    values[i] = points[standard][box][i] = yam_box_points (box == N_BOXES - 1 ? YAM_CHANCE : box,
                                                           hands->hands[i], standard);
  yam_average (values);
  for (int keep = 0; keep < MALLETTE_YAM_N_KEEPS; keep++)
    mean_points[standard][box][keep] = values[keep];
}

static void
prepare (void)
{
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    hands = mallette_yam_get_hands ();
    for (int i = 0; i < 2 * N_BOXES; i++)
      list_points (i % 2, i / 2);
    face_odds[0][0] = 1;
    for (int n = 1; n <= YAM_N_DICE; n++) {
      for (int k = 0; k <= n; k++)
        face_odds[n][k] = (5 * face_odds[n - 1][k] + (k ? face_odds[n - 1][k - 1] : 0)) / 6;
    }
    g_once_init_leave (&ready, 1);
  }
}

YamProspect
yam_foresee_throw (const Yam *self, int cell, MalletteYamHand kept)
{
  double chances[MALLETTE_YAM_N_HANDS] = { 0 }, means[MALLETTE_YAM_N_HANDS] = { 0 };
  int keep = mallette_yam_find_hand (kept);

  for (int i = MALLETTE_YAM_N_KEEPS; i < MALLETTE_YAM_N_HANDS; i++) {
    means[i] = yam_cell_points (self, cell, mallette_yam_get_hands ()->hands[i]);
    chances[i] = means[i] > 0;
  }
  yam_average (chances);
  yam_average (means);

  return (YamProspect){ chances[keep], means[keep] };
}

#ifdef __SSE__
#define HIGHER __builtin_ia32_maxps
#else
static inline Vector
pick_higher (Vector one, Vector other)
{
  for (int lane = 0; lane < WIDTH; lane++)
    one[lane] = MAX (one[lane], other[lane]);

  return one;
}
#define HIGHER pick_higher
#endif

/* Raises @best to @other plus @extra wherever that is higher. */
static inline void
raise_lanes (Vector *best, const Vector *other, float extra)
{
#pragma GCC unroll 3
  for (int v = 0; v < N_VECTORS; v++)
    best[v] = HIGHER (best[v], other[v] + extra);
}

static void
look_ahead (const Table *table, int box)
{
  const float *next = table->values[turn.empty & ~(1u << box)];

  for (int count = 0; count <= (box < YAM_N_UPPER ? YAM_N_DICE : 0); count++) {
    for (int lane = 0; lane < N_LANES; lane++) {
      int need = MIN (turn.first_need + lane, MAX_NEED), left = MAX (need - count * (box + 1), 0);

      turn.after[box][count][lane / WIDTH][lane % WIDTH] = next[left] +
                                                           (need > 0 && left == 0 ? YAM_BONUS : 0);
    }
  }
}

static void
choose_boxes (guint open)
{
  memset (turn.written[MALLETTE_YAM_N_KEEPS], 0,
          (MALLETTE_YAM_N_HANDS - MALLETTE_YAM_N_KEEPS) * sizeof (Lanes));
  MALLETTE_FOR_EACH_BIT (box, open) {
    for (int i = MALLETTE_YAM_N_KEEPS; i < MALLETTE_YAM_N_HANDS; i++) {
      int count = box < YAM_N_UPPER ? MALLETTE_YAM_COUNT (hands->hands[i], box + 1) : 0;

      raise_lanes (turn.written[i], turn.after[box][count], points[turn.standard][box][i]);
    }
  }
}

/* The value of each keep when the box must be called before the throw. */
static void
choose_calls (guint open)
{
  memset (turn.values, 0, MALLETTE_YAM_N_KEEPS * sizeof (Lanes));
  MALLETTE_FOR_EACH_BIT (box, open) {
    Lanes means[YAM_N_DICE][YAM_N_DICE + 1]; /* by dice that count, then dice thrown */

    for (int held = 0; box < YAM_N_UPPER && held < YAM_N_DICE; held++) {
      for (int thrown = 1; held + thrown <= YAM_N_DICE; thrown++) {
        memset (means[held][thrown], 0, sizeof (Lanes));
        for (int i = 0; i < N_VECTORS * (thrown + 1); i++)
          means[held][thrown][i % N_VECTORS] +=
            face_odds[thrown][i / N_VECTORS] * turn.after[box][held + i / N_VECTORS][i % N_VECTORS];
      }
    }

    for (int keep = 0; keep < MALLETTE_YAM_N_KEEPS; keep++)
      raise_lanes (
        turn.values[keep],
        box < YAM_N_UPPER
          ? means[MALLETTE_YAM_COUNT (hands->hands[keep], box + 1)][YAM_N_DICE - hands->sizes[keep]]
          : turn.after[box][0],
        mean_points[turn.standard][box][keep]);
  }
}

/* From the value of each throw to that of each keep before it. */
static void
average_throw (void)
{
  Lanes *values = turn.values;

  for (int keep = MALLETTE_YAM_N_KEEPS - 1; keep >= 0; keep--) {
    const guint16 *with = hands->with[keep];
    const Vector *a = values[with[0]], *b = values[with[1]], *c = values[with[2]],
                 *d = values[with[3]], *e = values[with[4]], *f = values[with[5]];

#pragma GCC unroll 3
    for (int v = 0; v < N_VECTORS; v++)
      values[keep][v] = (a[v] + b[v] + c[v] + d[v] + e[v] + f[v]) * (1.0f / 6);
  }
}

/* Raises each hand to the best keep within it. */
static void
choose_keeps (void)
{
  for (int i = 1; i < MALLETTE_YAM_N_HANDS; i++) {
    for (int k = 0; k < YAM_N_DICE && hands->without[i][k] < MALLETTE_YAM_N_HANDS; k++)
      raise_lanes (turn.values[i], turn.values[hands->without[i][k]], 0);
  }
}

static void
play_turn (guint open)
{
  gboolean last = TRUE;

  choose_boxes (open);
  for (int nth = YAM_N_THROWS; nth >= 1; nth--) {
    if (!yam_filter_boxes (turn.column, turn.empty, nth))
      continue;

    if (nth == YAM_N_THROWS && !turn.standard) {
      choose_calls (open);
    } else {
      memcpy (turn.values[MALLETTE_YAM_N_KEEPS], turn.written[MALLETTE_YAM_N_KEEPS],
              (MALLETTE_YAM_N_HANDS - MALLETTE_YAM_N_KEEPS) * sizeof (Lanes));
      if (!last)
        choose_keeps ();
      average_throw ();
    }
    last = FALSE;
  }
}

static gboolean
solve (MalletteThought *thought, Table *table, guint empty)
{
  guint open = yam_filter_boxes (turn.column, empty, 1);
  int within_reach = 0, last_need;

  if (!empty || table->solved[empty])
    return TRUE;

  MALLETTE_FOR_EACH_BIT (box, open) {
    if (!solve (thought, table, empty & ~(1u << box)))
      return FALSE;
  }
  if (g_cancellable_is_cancelled (thought->cancellable))
    return FALSE;

  MALLETTE_FOR_EACH_BIT (box, empty % (1u << YAM_N_UPPER))
    within_reach += YAM_N_DICE * (box + 1);
  last_need = MIN (within_reach + 1, MAX_NEED);
  turn.empty = empty;
  for (turn.first_need =
         MAX (yam_bonus_threshold (turn.standard) - (N_UPPER_POINTS - within_reach), 0);
       turn.first_need <= last_need; turn.first_need += N_LANES) {
    MALLETTE_FOR_EACH_BIT (box, open)
      look_ahead (table, box);
    play_turn (open);
    memcpy (&table->values[empty][turn.first_need], turn.values[0],
            MIN (N_LANES, last_need + 1 - turn.first_need) * sizeof (float));
  }
  for (int need = last_need + 1; need <= MAX_NEED; need++)
    table->values[empty][need] = table->values[empty][last_need];
  table->solved[empty] = TRUE;

  return TRUE;
}

double
yam_solve (MalletteThought *thought, YamColumn column, gboolean standard, guint32 empty, int upper)
{
  guint set = empty % (1u << YAM_MINIMUM) | (empty >> YAM_CHANCE) << (N_BOXES - 1);
  Table **table = &tables[column][standard];
  double value;

  prepare ();
  G_LOCK (tables);
  if (!*table)
    *table = g_new0 (Table, 1);
  turn.column = column;
  turn.standard = standard;
  solve (thought, *table, set);
  value = (*table)->values[set][MAX (yam_bonus_threshold (standard) - upper, 0)];
  G_UNLOCK (tables);

  return value;
}
