#include "mallette-search.h"

#include <string.h>

#include "mallette-deepening.h"

#define MAX_PLY 96
#define TABLE_BITS 18
#define HISTORY_SIZE (1 << 12)
/* The evaluation that makes a win about three times as likely as a loss. */
#define EVALUATION_SCALE 200.0
#define INFINITE (2 * MALLETTE_SEARCH_WIN)
#define SURE_WIN (MALLETTE_SEARCH_WIN - 2 * MAX_PLY)

typedef struct
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  guint priorities[MALLETTE_MAX_MOVES];
  guint16 untried[MALLETTE_MAX_MOVES];
  MalletteState next;
} Ply;

typedef struct
{
  MalletteDeepening root;
  const MalletteRules *rules;
  Ply *plies;
  guint history[2][HISTORY_SIZE]; /* how often a move has cut the search short */
  gboolean judges, met_horizon;
} Search;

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
  int seat = search->root.thought->seat;
  int mover = rules->actor (state);
  int actor;

  memcpy (next, state, rules->state_size);
  rules->apply (next, move);
  actor = rules->actor (next);

  if (actor == MALLETTE_NOBODY) {
    guint winners = mallette_rules_winners (rules, next, search->root.thought->n_seats);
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

static int
take_next_move (Ply *here, int n_tried, int n_moves)
{
  int best = n_tried, index;

  for (int i = n_tried + 1; i < n_moves; i++) {
    if (here->priorities[i] > here->priorities[best])
      best = i;
  }

  index = here->untried[best];
  here->untried[best] = here->untried[n_tried];
  here->priorities[best] = here->priorities[n_tried];

  return index;
}

static int
search_node (Search *search, gconstpointer state, int depth, int ply, int alpha, int beta)
{
  const MalletteRules *rules = search->rules;
  gboolean ours = rules->actor (state) == search->root.thought->seat;
  MalletteEntry *entry, found = { .value = -INFINITE, .depth = depth };
  Ply *here = &search->plies[ply];
  int n_moves;

  if (!mallette_thought_spend (search->root.thought, 1) || depth <= 0 || ply == MAX_PLY) {
    search->met_horizon = TRUE;
    return (ours ? 1 : -1) * rules->evaluate (state, search->root.thought->seat);
  }

  found.key = hash_state (rules, state);
  entry = mallette_deepening_find (&search->root, found.key);
  if (entry->key == found.key && entry->depth >= depth) {
    int value = mallette_deepening_shift (&search->root, entry->value, -ply);

    if ((entry->is_floor || value <= alpha) && (entry->is_ceiling || value >= beta)) {
      search->met_horizon = TRUE;
      return value;
    }
  }

  n_moves = rules->list_moves (state, here->moves);
  for (int i = 0; i < n_moves; i++) {
    gboolean was_best = entry->key == found.key && entry->best == i;

    here->untried[i] = i;
    here->priorities[i] = was_best ? G_MAXUINT : *history_of (search, ours, here->moves[i]);
  }

  for (int i = 0; i < n_moves && found.value < beta; i++) {
    int index = take_next_move (here, i, n_moves), bar = MAX (alpha, found.value);
    MalletteMove move = here->moves[index];
    int value = search_move (search, state, ours, move, depth, ply, bar, i ? bar + 1 : beta);

    if (i > 0 && value > bar && value < beta)
      value = search_move (search, state, ours, move, depth, ply, bar, beta);
    if (search->root.thought->exhausted)
      return 0;

    if (value > found.value) {
      found.value = value;
      found.best = index;
    }
  }

  if (found.value >= beta)
    *history_of (search, ours, here->moves[found.best]) += depth * depth;
  /* The newest result is kept, however shallow. */
  entry->depth = 0;
  mallette_deepening_store (&search->root, entry, &found, ply, alpha, beta);

  return found.value;
}

static int
try_move (MalletteDeepening *root, MalletteMove move, int depth, int alpha, int beta)
{
  Search *search = (Search *) root;
  int value = search_move (search, root->thought->state, TRUE, move, depth, 0, alpha, beta);

  root->stopped = root->thought->exhausted && (root->may_stop || !search->judges);

  return value;
}

static gboolean
is_done (MalletteDeepening *root, int value)
{
  Search *search = (Search *) root;
  gboolean saw_all = !search->met_horizon;

  search->met_horizon = FALSE;

  return saw_all || root->thought->exhausted || (!search->judges && ABS (value) >= SURE_WIN);
}

static Search
start_search (MalletteThought *thought, Ply *plies, gboolean judges)
{
  return (Search){ { thought, try_move, is_done, INFINITE, SURE_WIN, TABLE_BITS,
                     judges ? MALLETTE_ROOT_LISTED : MALLETTE_ROOT_SHUFFLED },
                   thought->rules,
                   plies,
                   .judges = judges };
}

MalletteMove
mallette_search (MalletteThought *thought, MalletteSearchLimits limits)
{
  g_autofree Ply *plies = g_new (Ply, MAX_PLY + 1);
  Search search = start_search (thought, plies, FALSE);

  return mallette_deepening_choose (&search.root, limits);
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

MalletteMove
mallette_search_choose_with (MalletteThought *thought, int beginner_noise)
{
  return thought->level == MALLETTE_LEVEL_BEGINNER
           ? mallette_search (thought, (MalletteSearchLimits){ 1, beginner_noise })
           : mallette_search_choose (thought);
}

MalletteUnit
mallette_search_judge (MalletteThought *thought, double *values)
{
  g_autofree Ply *plies = g_new (Ply, MAX_PLY + 1);
  Search search = start_search (thought, plies, TRUE);

  /* Nothing ties the evaluation of just any game to how often it is won. */
  mallette_deepening_judge (&search.root, MAX_PLY / 2, EVALUATION_SCALE, values);

  return MALLETTE_UNIT_RATING;
}
