/* The root of the search: deepening, the errors of the weak levels, and threads. */

#include <math.h>
#include <string.h>
#include <sys/mman.h>

#include "search.h"

#define HUGE_PAGE (2 << 20)
#define FIRST_WINDOW 16
#define FIRST_WINDOWED_DEPTH 5

typedef struct
{
  ChessMove move;
  int error;     /* added to its value */
  guint64 nodes; /* spent on it: a move that is hard to refute is likely to be good */
} Candidate;

typedef struct
{
  Searcher searcher;
  const ChessPlan *plan;
  Candidate candidates[CHESS_MAX_MOVES]; /* the best so far first */
  int n_candidates;
  int first; /* the candidates before it have their lines already, and are left out */
  ChessFinding finding;
  GThread *thread;
} Worker;

struct _ChessEngine
{
  Table table;
  gpointer memory;
  Worker *workers[CHESS_MAX_THREADS];
  gint stop;
};

ChessEngine *
mallette_chess_engine_new (gsize table_size)
{
  ChessEngine *self = g_new0 (ChessEngine, 1);
  gsize n_slots = (gsize) 1 << (g_bit_storage (MAX (table_size / sizeof (Slot), BUCKET_SIZE)) - 1);
  gsize size = n_slots * sizeof (Slot), alignment = MIN (size, HUGE_PAGE);

  /* Aligned by hand: the system then zeroes only the pages that a short search comes to use. */
  self->memory = g_malloc0 (size + alignment);
  self->table.slots = (Slot *) ((char *) self->memory +
                                (-(guintptr) self->memory & (alignment - 1)));
#ifdef MADV_HUGEPAGE
  /* With small pages, a tenth of the time goes to finding them. */
  if (size >= HUGE_PAGE)
    madvise (self->table.slots, size, MADV_HUGEPAGE);
#endif
  self->table.mask = n_slots - BUCKET_SIZE;

  return self;
}

void
mallette_chess_engine_free (ChessEngine *self)
{
  for (int i = 0; i < CHESS_MAX_THREADS; i++)
    g_aligned_free (self->workers[i]);
  g_free (self->memory);
  g_free (self);
}

static Worker *
worker_new (ChessEngine *engine)
{
  Worker *self = g_aligned_alloc0 (1, sizeof (Worker), G_ALIGNOF (Worker));
  Searcher *searcher = &self->searcher;
  double logs[N_REDUCTIONS];

  searcher->table = &engine->table;
  searcher->stop = &engine->stop;
  for (int i = 0; i < (int) G_N_ELEMENTS (searcher->frames); i++)
    searcher->frames[i].ply = i - FIRST_FRAME;
  for (int i = 1; i < N_REDUCTIONS; i++) {
    logs[i] = log (i);
    for (int j = 1; j <= i; j++)
      searcher->reductions[i][j] = searcher->reductions[j][i] = PLY *
                                                                (0.6 + logs[i] * logs[j] / 2.4);
  }

  return self;
}

static void
worker_prepare (Worker *self, const MalletteThought *thought, const ChessPlan *plan)
{
  Searcher *searcher = &self->searcher;
  const Chess *root = thought->state;
  gboolean giveaway = (root->board.laws & CHESS_LAW_NO_CHECK) != 0;

  searcher->kernel = mallette_chess_kernel;
  searcher->root = root;
  searcher->giveaway = giveaway;
  searcher->for_keeps = !giveaway && !(root->board.laws & CHESS_LAW_PUT_BACK);
  searcher->evaluate = giveaway ? searcher->kernel->evaluate_giveaway : searcher->kernel->evaluate;
  searcher->weights = giveaway ? mallette_chess_giveaway_weights : mallette_chess_weights;
  if (plan->evaluate)
    searcher->evaluate = plan->evaluate;
  if (plan->weights)
    searcher->weights = plan->weights;
  searcher->net = plan->net;
  if (!plan->net && !plan->weights && !plan->evaluate && !giveaway)
    searcher->net = mallette_chess_get_net ();
  searcher->knows_endings = searcher->for_keeps && !plan->evaluate;
  searcher->stopped = FALSE;
  searcher->nodes = 0;

  mallette_chess_search_start (searcher);

  self->plan = plan;
  self->n_candidates = thought->n_moves;
  for (int i = 0; i < thought->n_moves; i++)
    self->candidates[i] = (Candidate){ thought->moves[i] };
  self->finding = (ChessFinding){ .line = { thought->moves[0] } };
}

static void
promote (Worker *self, int index, int value)
{
  const Frame *next = &self->searcher.frames[FIRST_FRAME + 1];
  Candidate best = self->candidates[index];

  memmove (self->candidates + self->first + 1, self->candidates + self->first,
           (index - self->first) * sizeof best);
  self->candidates[self->first] = best;
  self->finding.value = value;
  self->finding.line[0] = best.move;
  memcpy (self->finding.line + 1, next->line, CHESS_MAX_PLY * sizeof *next->line);
}

static int
find_root_reduction (const Searcher *searcher, int index, int depth)
{
  const Frame *root = &searcher->frames[FIRST_FRAME];

  if (index < 2 || depth < FIRST_WINDOWED_DEPTH || root[1].forced ||
      chess_victim (&root->board, root->move))
    return 0;

  return chess_get_reduction (searcher, depth, index) / PLY - 1;
}

/* Puts the moves after the best in order of the nodes that they have cost. */
static void
sort_rivals (Worker *self)
{
  for (int i = self->first + 2; i < self->n_candidates; i++) {
    Candidate rival = self->candidates[i];
    int place = i;

    for (; place > self->first + 1 && self->candidates[place - 1].nodes < rival.nodes; place--)
      self->candidates[place] = self->candidates[place - 1];
    self->candidates[place] = rival;
  }
}

/* A move's error shifts the window in which it is searched, so errors cost no time. No error
 * hides a win or a loss that the search has seen. */
static int
search_root (Worker *self, int alpha, int beta, int depth)
{
  Searcher *searcher = &self->searcher;
  Frame *root = &searcher->frames[FIRST_FRAME];
  int best = -INFINITE;

  for (int i = self->first; i < self->n_candidates && best < beta; i++) {
    int error = self->candidates[i].error, value = INFINITE, reduction;
    guint64 nodes = searcher->nodes;
    int low = CHESS_IS_DECIDED (alpha) ? alpha : alpha - error;
    int high = CHESS_IS_DECIDED (beta) ? beta : beta - error;

    mallette_chess_search_play (searcher, root, self->candidates[i].move);
    reduction = find_root_reduction (searcher, i - self->first, depth);
    if (reduction > 0)
      value = -mallette_chess_search_node (searcher, root + 1, -low - 1, -low,
                                           depth - 1 - reduction, TRUE);
    if (i > self->first && value > low)
      value = -mallette_chess_search_node (searcher, root + 1, -low - 1, -low, depth - 1, TRUE);
    if (value > low)
      value = -mallette_chess_search_node (searcher, root + 1, -high, -low, depth - 1, FALSE);
    if (searcher->stopped)
      break;

    self->candidates[i].nodes += searcher->nodes - nodes;
    if (value > low) {
      promote (self, i, value);
      best = alpha = CHESS_IS_DECIDED (value) ? value : value + error;
    }
  }

  return best;
}

/* Tries a narrow window round the last value first, and widens it while the value falls outside.
 * A move that is better than hoped needs less depth to confirm it. */
static int
search_depth (Worker *self, int depth, int guess)
{
  int below = FIRST_WINDOW * (self->searcher.giveaway ? 3 : 1), above = below, n_surprises = 0;

  self->searcher.root_depth = depth;
  sort_rivals (self);
  for (;;) {
    gboolean windowed = depth >= FIRST_WINDOWED_DEPTH && !CHESS_IS_DECIDED (guess);
    int alpha = windowed && below < 1000 ? guess - below : -INFINITE;
    int beta = windowed && above < 1000 ? guess + above : INFINITE;
    int value = search_root (self, alpha, beta, depth - MIN (n_surprises, 2));

    if (self->searcher.stopped || (value > alpha && value < beta))
      return value;
    /* Lines that will be compared must be of one depth. */
    if (value <= alpha || CHESS_IS_DECIDED (value) || self->plan->lines || self->plan->n_lines > 1)
      n_surprises = 0;
    else
      n_surprises++;
    *(value <= alpha ? &below : &above) *= 3;
  }
}

/* Values every move, each in a window round its last value. The values of a depth count only once
 * they are all known, so that they can be compared; at the first, a part is better than none. */
static void
search_every_move (Worker *self, int depth)
{
  Searcher *searcher = &self->searcher;
  Frame *root = &searcher->frames[FIRST_FRAME];
  int values[CHESS_MAX_MOVES], *known = self->plan->values;

  searcher->root_depth = depth;
  for (int i = 0; i < self->n_candidates; i++) {
    int low = MAX (known[i] - 3 * FIRST_WINDOW, -INFINITE),
        high = MIN (known[i] + 3 * FIRST_WINDOW, INFINITE);

    mallette_chess_search_play (searcher, root, self->candidates[i].move);
    values[i] = -mallette_chess_search_node (searcher, root + 1, -high, -low, depth - 1, FALSE);
    if (values[i] <= low || values[i] >= high)
      values[i] = -mallette_chess_search_node (searcher, root + 1, -INFINITE, INFINITE, depth - 1,
                                               FALSE);
    if (searcher->stopped)
      return;
    if (depth == 1)
      known[i] = values[i];
  }
  memcpy (known, values, self->n_candidates * sizeof *values);
}

/* Finds the line of each rank as the best move of those left, and reports them in the order of
 * their values. @lines holds those of the last depth. Returns the value of the last. */
static int
search_lines (Worker *self, int depth, ChessFinding *lines, int n_lines)
{
  for (self->first = 0; self->first < n_lines; self->first++) {
    int rank = self->first;
    Candidate candidate;

    search_depth (self, depth, lines[rank].value);
    if (self->searcher.stopped)
      break;

    candidate = self->candidates[rank];
    for (; rank > 0 && lines[rank - 1].value < self->finding.value; rank--) {
      lines[rank] = lines[rank - 1];
      self->candidates[rank] = self->candidates[rank - 1];
    }
    lines[rank] = self->finding;
    lines[rank].depth = depth;
    self->candidates[rank] = candidate;
  }

  if (self->first > 0)
    self->finding = lines[0];
  self->finding.rank = 0;
  self->first = 0;

  return lines[n_lines - 1].value;
}

static void
report_lines (Worker *self, ChessFinding *lines, int n_lines)
{
  for (int rank = 0; rank < n_lines; rank++) {
    lines[rank].rank = rank;
    lines[rank].nodes = self->searcher.nodes;
    self->plan->report (&lines[rank]);
  }
}

static gpointer
deepen (gpointer data)
{
  Worker *self = data;
  const ChessPlan *plan = self->plan;
  gboolean leads = self->searcher.thought != NULL;
  int max_depth = plan->max_depth ? MIN (plan->max_depth, CHESS_MAX_PLY - 1) : CHESS_MAX_PLY - 1;
  int n_lines = leads ? CLAMP (plan->n_lines, 1, self->n_candidates) : 1;
  g_autofree ChessFinding *lines = n_lines > 1 ? g_new0 (ChessFinding, n_lines) : NULL;

  for (int depth = 1, value = 0; depth <= max_depth; depth++) {
    if (leads && plan->values)
      search_every_move (self, depth);
    else if (lines)
      value = search_lines (self, depth, lines, n_lines);
    else
      value = search_depth (self, depth, value);
    if (self->searcher.stopped)
      break;

    self->finding.depth = depth;
    self->finding.nodes = self->searcher.nodes;
    if (leads && plan->lines)
      memcpy (plan->lines, lines ? lines : &self->finding, n_lines * sizeof *lines);
    if (leads && plan->report)
      report_lines (self, lines ? lines : &self->finding, n_lines);
    if (CHESS_IS_DECIDED (value) && depth > CHESS_WIN - ABS (value) + 2)
      break;
    if (leads && plan->last_start && g_get_monotonic_time () >= plan->last_start)
      break;
    if (plan->last_node && self->searcher.nodes >= plan->last_node)
      break;
  }

  return NULL;
}

/* The other threads search the same tree, and help only by what they leave in the table. */
ChessFinding
mallette_chess_engine_search (ChessEngine *self, MalletteThought *thought, const ChessPlan *plan)
{
  int n_threads = CLAMP (plan->n_threads, 1, CHESS_MAX_THREADS);
  Worker *first;

  self->table.age = (self->table.age + 1) % N_AGES;
  self->stop = FALSE;
  for (int i = 0; i < n_threads; i++) {
    if (!self->workers[i])
      self->workers[i] = worker_new (self);
    worker_prepare (self->workers[i], thought, plan);
    if (i > 0)
      self->workers[i]->thread = g_thread_new ("chess", deepen, self->workers[i]);
  }

  first = self->workers[0];
  first->searcher.thought = thought;
  for (int i = 0; i < first->n_candidates; i++)
    first->candidates[i].error = plan->noise * mallette_random_bell (&thought->random);
  deepen (first);

  g_atomic_int_set (&self->stop, TRUE);
  first->finding.nodes = first->searcher.nodes;
  for (int i = 1; i < n_threads; i++) {
    g_thread_join (self->workers[i]->thread);
    first->finding.nodes += self->workers[i]->searcher.nodes;
  }

  return first->finding;
}
