#include "mallette-search.h"

#include <math.h>
#include <string.h>

#define MAX_PLY 96
#define TABLE_SIZE (1 << 18)
#define HISTORY_SIZE (1 << 12)
/* The evaluation that makes a win about three times as likely as a loss. */
#define EVALUATION_SCALE 200.0
#define INFINITE (2 * MALLETTE_SEARCH_WIN)
#define SURE_WIN (MALLETTE_SEARCH_WIN - 2 * MAX_PLY)

typedef enum {
  BOUND_EXACT,
  BOUND_LOWER,
  BOUND_UPPER,
} Bound;

typedef struct
{
  guint64 key;
  MalletteMove best;
  gint32 value;
  gint16 depth;
  guint8 bound;
} Entry;

typedef struct
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  guint priorities[MALLETTE_MAX_MOVES];
  MalletteState next;
} Ply;

typedef struct
{
  MalletteThought *thought;
  const MalletteRules *rules;
  Entry *table;
  Ply *plies;
  guint history[2][HISTORY_SIZE]; /* how often a move has cut the search short */
  gboolean met_horizon;
} Search;

typedef struct
{
  MalletteMove move;
  int error;
} RootMove;

static int
search_node (Search *search, gconstpointer state, int depth, int ply, int alpha, int beta);

static guint64
hash_state (const MalletteRules *rules, const guint8 *state)
{
  guint64 hash = 0;

  if (rules->hash)
    return rules->hash (state);

  for (gsize i = 0; i < rules->state_size; i += sizeof hash) {
    guint64 word = 0;

    memcpy (&word, state + i, MIN (sizeof word, rules->state_size - i));
    hash = mallette_mix (hash + word + 1);
  }

  return hash;
}

static guint *
history_of (Search *search, gboolean ours, MalletteMove move)
{
  return &search->history[ours][mallette_mix (move) % HISTORY_SIZE];
}

/* Wins are stored as distances from their own position, not from the root. */
static int
shift_win (int value, int plies)
{
  if (ABS (value) < SURE_WIN)
    return value;

  return value > 0 ? value + plies : value - plies;
}

/* Plays @move, and returns its value for the side that plays it. */
static int
search_move (Search *search,
             gconstpointer state,
             gboolean ours,
             MalletteMove move,
             int depth,
             int ply,
             int alpha,
             int beta)
{
  const MalletteRules *rules = search->rules;
  gpointer next = &search->plies[ply].next;
  int seat = search->thought->seat;
  int mover = rules->actor (state);
  int actor;

  memcpy (next, state, rules->state_size);
  rules->apply (next, move);
  actor = rules->actor (next);

  if (actor == MALLETTE_NOBODY) {
    guint winners = mallette_rules_winners (rules, next, search->thought->n_seats);
    int win = MALLETTE_SEARCH_WIN - ply;

    if (!winners)
      return 0;
    return (gboolean) (winners >> seat & 1) == ours ? win : -win;
  }

  depth -= actor != mover;
  if ((actor == seat) == ours)
    return search_node (search, next, depth, ply + 1, alpha, beta);

  return -search_node (search, next, depth, ply + 1, -beta, -alpha);
}

static MalletteMove
take_next_move (Ply *here, int index, int n_moves)
{
  int best = index;
  MalletteMove move;

  for (int i = index + 1; i < n_moves; i++) {
    if (here->priorities[i] > here->priorities[best])
      best = i;
  }

  move = here->moves[best];
  here->moves[best] = here->moves[index];
  here->priorities[best] = here->priorities[index];

  return move;
}

static int
search_node (Search *search, gconstpointer state, int depth, int ply, int alpha, int beta)
{
  const MalletteRules *rules = search->rules;
  gboolean ours = rules->actor (state) == search->thought->seat;
  Entry found = { .value = -INFINITE, .depth = depth, .bound = BOUND_UPPER };
  Ply *here = &search->plies[ply];
  Entry *entry;
  int n_moves;

  if (!mallette_thought_spend (search->thought, 1) || depth <= 0 || ply == MAX_PLY) {
    search->met_horizon = TRUE;
    return (ours ? 1 : -1) * rules->evaluate (state, search->thought->seat);
  }

  found.key = hash_state (rules, state);
  entry = &search->table[found.key % TABLE_SIZE];
  if (entry->key == found.key && entry->depth >= depth) {
    int value = shift_win (entry->value, -ply);

    if (entry->bound == BOUND_EXACT ||
        (entry->bound == BOUND_LOWER ? value >= beta : value <= alpha)) {
      search->met_horizon = TRUE;
      return value;
    }
  }

  n_moves = rules->list_moves (state, here->moves);
  for (int i = 0; i < n_moves; i++) {
    gboolean was_best = entry->key == found.key && entry->best == here->moves[i];

    here->priorities[i] = was_best ? G_MAXUINT : *history_of (search, ours, here->moves[i]);
  }

  for (int i = 0; i < n_moves && alpha < beta; i++) {
    MalletteMove move = take_next_move (here, i, n_moves);
    int value = search_move (search, state, ours, move, depth, ply, alpha, i ? alpha + 1 : beta);

    if (i > 0 && value > alpha && value < beta)
      value = search_move (search, state, ours, move, depth, ply, alpha, beta);
    if (search->thought->exhausted)
      return 0;

    if (value > found.value) {
      found.value = value;
      found.best = move;
    }
    if (value > alpha) {
      alpha = value;
      found.bound = value >= beta ? BOUND_LOWER : BOUND_EXACT;
    }
  }

  if (found.bound == BOUND_LOWER)
    *history_of (search, ours, found.best) += depth * depth;
  *entry = found;
  entry->value = shift_win (found.value, ply);

  return found.value;
}

/* Brings the best move to the front, and returns its value. A pass that is cut short is still
 * sound, since it starts with the best move of the pass before. */
static int
search_root (Search *search, RootMove *moves, int depth)
{
  MalletteThought *thought = search->thought;
  int best = -INFINITE;

  for (int i = 0; i < thought->n_moves; i++) {
    RootMove root = moves[i];
    int bar = best - (ABS (best) < SURE_WIN ? root.error : 0);
    int value = search_move (search, thought->state, TRUE, root.move, depth, 0, bar, INFINITE);

    if (thought->exhausted)
      break;

    /* The error must not blur how near a win is, or the player would never get there. */
    if (value <= bar)
      continue;
    value += ABS (value) < SURE_WIN ? root.error : 0;
    if (value > best) {
      best = value;
      memmove (moves + 1, moves, i * sizeof *moves);
      moves[0] = root;
    }
  }

  return best;
}

MalletteMove
mallette_search (MalletteThought *thought, MalletteSearchLimits limits)
{
  g_autofree Entry *table = g_new0 (Entry, TABLE_SIZE);
  g_autofree Ply *plies = g_new (Ply, MAX_PLY + 1);
  g_autofree RootMove *moves = g_new0 (RootMove, thought->n_moves);
  Search search = { thought, thought->rules, table, plies };

  /* Shuffled, so that equal moves vary from game to game. */
  for (int i = 0; i < thought->n_moves; i++) {
    int other = mallette_random_below (&thought->random, i + 1);

    moves[i] = moves[other];
    moves[other] = (RootMove){ thought->moves[i],
                               limits.noise * mallette_random_bell (&thought->random) };
  }

  for (int depth = 1; depth <= limits.depth; depth++) {
    int value;

    search.met_horizon = FALSE;
    value = search_root (&search, moves, depth);
    if (thought->exhausted || !search.met_horizon || ABS (value) >= SURE_WIN)
      break;
  }

  return moves[0].move;
}

MalletteMove
mallette_search_choose (MalletteThought *thought)
{
  static const MalletteSearchLimits limits[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = { 1, 70 },
    [MALLETTE_LEVEL_CASUAL] = { 2, 25 },
    [MALLETTE_LEVEL_STRONG] = { 4, 6 },
    [MALLETTE_LEVEL_EXPERT] = { MAX_PLY / 2, 0 },
  };

  return mallette_search (thought, limits[thought->level]);
}

MalletteUnit
mallette_search_judge (MalletteThought *thought, double *values)
{
  g_autofree Entry *table = g_new0 (Entry, TABLE_SIZE);
  g_autofree Ply *plies = g_new (Ply, MAX_PLY + 1);
  Search search = { thought, thought->rules, table, plies, .met_horizon = TRUE };
  int found[MALLETTE_MAX_MOVES];

  for (int depth = 1; depth <= MAX_PLY / 2 && search.met_horizon && !thought->exhausted; depth++) {
    search.met_horizon = FALSE;
    for (int i = 0; i < thought->n_moves; i++)
      found[i] = search_move (&search, thought->state, TRUE, thought->moves[i], depth, 0, -INFINITE,
                              INFINITE);

    /* Values from a pass that was cut short cannot be compared. */
    for (int i = 0; i < thought->n_moves && (depth == 1 || !thought->exhausted); i++)
      values[i] = 1 / (1 + exp (-CLAMP (found[i] / EVALUATION_SCALE, -20, 20)));
  }

  return MALLETTE_UNIT_CHANCE;
}
