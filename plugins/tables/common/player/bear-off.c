/* Backgammon's bear-off table: for each way to have up to fifteen men at home, the chances of
 * needing each number of throws, playing for the fewest on average. Entries are worked out with
 * the game's own steps when they are first asked for, once for each of the two sets of rules. */

#include "search.h"

#define N_HOMES 54264 /* 21 choose 6 */
#define N_LENGTHS 96  /* the booklet's exact numbers make for long endings */
#define N_FACES 6
#define MOST_REPEATS 4

typedef struct
{
  float mean; /* 0 until it is known, and for an empty home */
  /* The best home to leave with a number to play once, twice, three or four times. */
  guint16 best[N_FACES + 1][MOST_REPEATS + 1];
  float lengths[N_LENGTHS];
} Entry;

/* The best that a throw can do by moving, and whether it may be passed instead. */
typedef struct
{
  int home; /* -1 if nothing can move */
  gboolean may_pass;
} Choice;

typedef struct
{
  Entry *entries;
  Tables state;
  int successors[TABLES_HOME + 1][N_FACES + 1]; /* by point and number; 0 until known, then + 1 */
} Solver;

static void solve (Entry *entries, const Tables *state, int index);

/* The rank of the home among the ways to put six separators into a row of fifteen men. */
static int
index_home (const guint8 *men)
{
  int index = 0, position = -1;

  for (int point = 1; point <= TABLES_HOME; point++) {
    int ways = 1;

    position += men[point] + 1;
    for (int k = 1; k <= point; k++)
      ways = ways * (position - point + k) / k;
    index += ways;
  }

  return index;
}

static int
follow (Solver *self, MalletteMove step)
{
  int *successor = &self->successors[TABLES_FROM (step)][TABLES_NUMBER (step)];

  if (!*successor) {
    Tables next = self->state;

    mallette_tables_step (&next, step);
    *successor = index_home (next.men[0]) + 1;
    solve (self->entries, &next, *successor - 1);
  }

  return *successor - 1;
}

/* Plays @first and @second; if they are equal, @count times in all. */
static Choice
choose (Solver *self, int first, int second, int count)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  Choice choice = { -1 };

  mallette_tables_give_numbers (&self->state, first, second);
  self->state.n_numbers = count;
  self->state.left = (1 << count) - 1;

  for (int i = mallette_tables_list_steps (&self->state, moves); i-- > 0;) {
    int home;

    if (moves[i] == TABLES_PASS) {
      choice.may_pass = TRUE;
      continue;
    }

    home = follow (self, moves[i]);
    if (count > 1)
      home = self->entries[home].best[first + second - TABLES_NUMBER (moves[i])][count - 1];
    if (choice.home < 0 || self->entries[home].mean < self->entries[choice.home].mean)
      choice.home = home;
  }

  return choice;
}

static gboolean
prefers_passing (const Entry *entries, Choice choice, float mean)
{
  return choice.may_pass && (choice.home < 0 || entries[choice.home].mean > mean);
}

/* A pass leaves the home as it is, so the mean depends on itself: improve it until it holds. */
static float
find_mean (const Entry *entries, const Choice *throws)
{
  float mean = G_MAXFLOAT, last;

  do {
    float sum = N_FACES * N_FACES;
    int n_moving = 0;

    last = mean;
    for (int i = 0; i < N_FACES * N_FACES; i++) {
      if (!prefers_passing (entries, throws[i], last)) {
        sum += entries[throws[i].home].mean;
        n_moving++;
      }
    }
    mean = sum / n_moving;
  } while (mean < last);

  return mean;
}

static void
find_lengths (Entry *entries, Entry *entry, const Choice *throws)
{
  float sums[N_LENGTHS] = { 0 };
  int n_passed = 0;

  for (int i = 0; i < N_FACES * N_FACES; i++) {
    if (prefers_passing (entries, throws[i], entry->mean)) {
      n_passed++;
      continue;
    }
    for (int length = 0; length < N_LENGTHS; length++)
      sums[length] += entries[throws[i].home].lengths[length];
  }

  /* Chances too small to matter are dropped, before they become slow denormal numbers. */
  for (int length = 1; length < N_LENGTHS; length++) {
    float chance = (sums[length - 1] + n_passed * entry->lengths[length - 1]) / (N_FACES * N_FACES);

    entry->lengths[length] = chance > 1e-12f ? chance : 0;
  }
}

static void
solve (Entry *entries, const Tables *state, int index)
{
  Choice throws[N_FACES * N_FACES], repeats[N_FACES + 1][MOST_REPEATS + 1];
  Entry *entry = &entries[index];
  Solver self = { entries };

  if (index == 0 || entry->mean > 0)
    return;

  self.state = *state;
  for (int high = 1; high <= N_FACES; high++) {
    for (int count = 1; count <= MOST_REPEATS; count++)
      repeats[high][count] = choose (&self, high, high, count);
    for (int low = 1; low <= high; low++)
      throws[(high - 1) * N_FACES + low - 1] = throws[(low - 1) * N_FACES + high - 1] =
        low == high ? repeats[high][MOST_REPEATS] : choose (&self, high, low, 2);
  }

  entry->mean = find_mean (entries, throws);
  find_lengths (entries, entry, throws);

  for (int face = 1; face <= N_FACES; face++) {
    for (int count = 1; count <= MOST_REPEATS; count++)
      entry->best[face][count] = prefers_passing (entries, repeats[face][count], entry->mean)
                                   ? index
                                   : repeats[face][count].home;
  }
}

static const float *
look_up (const Tables *state, int seat)
{
  static GMutex mutex;
  static Entry *tables[2];
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  Entry **entries = &tables[state->laws.exact_off];
  int index = index_home (state->men[seat]);

  if (!*entries) {
    *entries = g_new0 (Entry, N_HOMES);
    (*entries)[0].lengths[0] = 1;
  }

  if ((*entries)[index].mean == 0) {
    Tables alone = { .laws = state->laws };

    for (int place = TABLES_OFF; place <= TABLES_HOME; place++)
      mallette_tables_add_men (&alone, 0, place, state->men[seat][place]);
    solve (*entries, &alone, index);
  }

  return (*entries)[index].lengths;
}

void
mallette_tables_correct_bear_off (const Tables *state, TablesOdds *odds)
{
  const float *own, *other;
  float win = 0, other_left = 1;

  if (!tables_is_all_home (state, 0) || !tables_is_all_home (state, 1))
    return;

  own = look_up (state, state->mover);
  other = look_up (state, !state->mover);
  for (int length = 1; length < N_LENGTHS; length++) {
    win += own[length] * other_left;
    other_left -= other[length];
  }

  /* The net's word on a gammon stands, as long as one is possible. */
  for (int seat = 0; seat < 2; seat++) {
    float chance = CLAMP (seat == state->mover ? win : 1 - win, 0, 1);
    float gammon = state->men[!seat][TABLES_OFF] ? 0 : MIN (odds->wins[seat][1], chance);

    memcpy (odds->wins[seat], (float[TABLES_N_DEGREES]){ chance, gammon }, sizeof odds->wins[seat]);
  }
}
