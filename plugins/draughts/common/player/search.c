/* The computer player of the classic games: an iterative principal variation search with a
 * transposition table, which never judges a position while a capture is pending. The expert has
 * endgame tables too. */

#include <math.h>

#include "draughts/common/rules/classic.h"
#include "endgame.h"
#include "evaluation.h"

#define WIN 30000
#define MAX_PLY 120
#define MAX_DEPTH 80
/* A win by the tables is worth less than one whose end is in sight. */
#define TABLE_WIN (WIN - MAX_PLY)
#define SURE_WIN (TABLE_WIN - MAX_PLY - 2 * DRAUGHTS_SLOW_QUIET_LIMIT)
/* With more pieces than this the tables are too far off to be worth working out. */
#define PIECES_NEAR_TABLES 6
#define LARGEST_TABLE_BITS 21 /* 32 MB */
#define SMALL_TABLE_BITS 14
#define MAX_HISTORY (1 << 14)
#define NODES_AT_ONCE 64
#define DRAW_MARGIN 15
/* A man ahead is taken to score about four points in five. */
#define CHANCE_SCALE 85.0
/* What overlooking a capture costs in the eyes of the only level that ever does. */
#define OFFENCE_PENALTY 110

typedef enum {
  LOWER = 1,
  UPPER = 2
} Bound;

typedef struct
{
  guint64 key;
  gint16 value;
  guint8 depth, bounds;
  guint8 best; /* an index in the generator's list */
} Entry;

typedef struct
{
  DraughtsPosition position;
  guint16 small_turns[2];
  int ply;
} Node;

typedef struct
{
  MalletteThought *thought;
  const DraughtsBoard *board;
  DraughtsWeights weights;
  DraughtsEndgames *endgames; /* or NULL */
  Entry *table;
  guint64 mask;
  guint nodes;
  gboolean stopped, may_stop;
  guint64 *line; /* the hashes by ply; those of the game's past are before it */
  guint64 hashes[DRAUGHTS_SLOW_QUIET_LIMIT + MAX_PLY + 2];
  int history[2][DRAUGHTS_N_BITS][DRAUGHTS_N_BITS];
} Search;

typedef struct
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int merits[DRAUGHTS_MAX_MOVES];
  int count;
} Choices;

typedef struct
{
  int index; /* among the thought's moves */
  int bias;  /* the error that this level makes on it */
  int value;
} Candidate;

/* The noise is in hundredths of a man. The expert's only varies its openings. */
static const struct
{
  int depth, noise;
} levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 1, 75 },
  [MALLETTE_LEVEL_CASUAL] = { 3, 25 },
  [MALLETTE_LEVEL_STRONG] = { 6, 8 },
  [MALLETTE_LEVEL_EXPERT] = { MAX_DEPTH, 3 },
};

static int search (Search *self, const Node *given, int depth, int alpha, int beta);

static void
count_node (Search *self)
{
  if (++self->nodes % NODES_AT_ONCE == 0 && !mallette_thought_spend (self->thought, NODES_AT_ONCE))
    self->stopped = self->may_stop;
}

static Node
follow (const Search *self, const Node *node, MalletteMove move)
{
  Node next = *node;

  draughts_play (self->board, &next.position, move);
  next.ply++;

  return next;
}

static int
value_without_moves (const Search *self, const Node *node)
{
  return self->board->variant.giveaway ? WIN - node->ply : node->ply - WIN;
}

/* Plays the captures out. A seat under threat gets one move to meet it, if @may_parry. */
static int
settle (Search *self, const Node *node, gboolean may_parry, int alpha, int beta)
{
  const DraughtsPosition *position = &node->position;
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int count, best = -WIN;

  count_node (self);
  if (node->ply >= MAX_PLY)
    return 0;

  count = mallette_draughts_list_captures (self->board, position, moves);
  if (count == 0) {
    if (!draughts_can_step (self->board, position) &&
        !mallette_draughts_list_plain (self->board, position, moves))
      return value_without_moves (self, node);
    if (!may_parry || !mallette_draughts_find_jumpers (self->board, position, !position->mover))
      return mallette_draughts_evaluate (self->board, &self->weights, position);
    count = mallette_draughts_list_plain (self->board, position, moves);
    may_parry = FALSE;
  }

  for (int i = 0; i < count && best < beta && !self->stopped; i++) {
    Node next = follow (self, node, moves[i]);
    int value = -settle (self, &next, may_parry, -beta, -MAX (alpha, best));

    best = MAX (best, value);
  }

  return best;
}

/* Gives the value of a position that the tables hold. */
static gboolean
consult_tables (Search *self, const Node *node, int *value)
{
  const DraughtsPosition *position = &node->position;
  int limit = draughts_quiet_limit (self->board);
  DraughtsVerdict verdict;

  if (!self->endgames ||
      draughts_count (position->pieces[0] | position->pieces[1]) > DRAUGHTS_ENDGAME_PIECES ||
      !mallette_draughts_endgames_probe (self->endgames, position, &verdict))
    return FALSE;

  if (verdict.result == 0 || position->quiet + verdict.plies > limit) {
    /* The better side of a draw leaves the opponent more ways to go wrong. */
    *value = CLAMP (settle (self, node, FALSE, -WIN, WIN) / 32, -DRAW_MARGIN, DRAW_MARGIN);
    return TRUE;
  }

  /* A move that restarts the quiet count is progress, however long the way that follows it. */
  *value = verdict.result * (TABLE_WIN - node->ply - verdict.plies - (position->quiet ? limit : 0));

  return TRUE;
}

/* A position that comes back once can be made to come back twice. */
static gboolean
is_drawn (Search *self, Node *node)
{
  int quiet = node->position.quiet;

  for (int back = 4; back <= quiet; back += 2) {
    if (self->line[node->ply - back] == self->line[node->ply])
      return TRUE;
  }

  return quiet >= draughts_quiet_limit (self->board) ||
         (self->board->variant.ending_draws && node->position.kings &&
          mallette_draughts_count_small_turn (&node->position, node->small_turns));
}

/* The table counts the distance of a win from its own position. */
static int
shift_win (int value, int plies)
{
  if (ABS (value) < SURE_WIN)
    return value;

  return value > 0 ? value + plies : value - plies;
}

static int *
history_of (Search *self, const Node *node, MalletteMove move)
{
  return &self->history[node->position.mover][DRAUGHTS_FROM (move)][DRAUGHTS_TO (move)];
}

static void
reward (int *history, int bonus)
{
  *history += bonus - *history * ABS (bonus) / MAX_HISTORY;
}

static int
take_best (Choices *choices)
{
  int best = 0;

  for (int i = 1; i < choices->count; i++)
    best = choices->merits[i] > choices->merits[best] ? i : best;
  choices->merits[best] = G_MININT;

  return best;
}

/* The later a quiet move is tried, the less deep it is looked at first. */
static int
search_move (Search *self,
             const Node *node,
             MalletteMove move,
             int order,
             int depth,
             int alpha,
             int beta)
{
  Node next = follow (self, node, move);
  int value;

  if (order > 0) {
    int reduction = DRAUGHTS_TAKEN (move) || depth < 2 || order < 2
                      ? 0
                      : 1 + (order >= 5 && depth >= 5);

    value = -search (self, &next, depth - reduction, -alpha - 1, -alpha);
    if (value > alpha && reduction)
      value = -search (self, &next, depth, -alpha - 1, -alpha);
    if (value <= alpha || value >= beta)
      return value;
  }

  return -search (self, &next, depth, -beta, -alpha);
}

/* Fills in the value and the best move of @found. */
static void
search_moves (Search *self, const Node *node, Choices *choices, Entry *found, int alpha, int beta)
{
  /* A forced move costs no depth, so combinations are seen to their end. */
  int depth = found->depth - (choices->count > 1), bonus = MIN (found->depth * found->depth, 400);

  for (int i = 0; i < choices->count; i++)
    choices->merits[i] = i == found->best ? G_MAXINT : *history_of (self, node, choices->moves[i]);

  found->value = -WIN;
  for (int order = 0; order < choices->count && found->value < beta && !self->stopped; order++) {
    int index = take_best (choices);
    int value = search_move (self, node, choices->moves[index], order, depth,
                             MAX (alpha, found->value), beta);

    if (value > found->value) {
      found->value = value;
      found->best = value > alpha ? index : found->best;
    }
    if (choices->count > 1)
      reward (history_of (self, node, choices->moves[index]), value >= beta ? 4 * bonus : -bonus);
  }

  found->bounds = (found->value > alpha ? LOWER : 0) | (found->value < beta ? UPPER : 0);
}

/* A much shallower search that ends far above @beta is trusted. */
static gboolean
is_surely_enough (Search *self, const Node *node, int depth, int beta)
{
  int raised = beta + 25 + 6 * depth;

  return depth >= 4 && ABS (beta) < SURE_WIN / 2 && !self->board->variant.giveaway &&
         search (self, node, depth * 2 / 5, raised - 1, raised) >= raised;
}

static int
search (Search *self, const Node *given, int depth, int alpha, int beta)
{
  Node node = *given;
  guint64 key = self->line[node.ply] = draughts_hash (&node.position);
  Entry *entry, found = { .depth = depth, .best = G_MAXUINT8 };
  Choices choices;
  int value;

  if (consult_tables (self, &node, &value))
    return value;
  if (is_drawn (self, &node))
    return 0;
  if (depth <= 0 || node.ply >= MAX_PLY)
    return settle (self, &node, !self->board->variant.giveaway, alpha, beta);

  count_node (self);
  found.key = key + node.small_turns[0] + 64 * node.small_turns[1];
  entry = &self->table[found.key & self->mask];
  if (entry->key == found.key) {
    value = shift_win (entry->value, -node.ply);
    if (entry->depth >= depth && beta == alpha + 1 &&
        (entry->bounds & (value >= beta ? LOWER : UPPER)))
      return value;
    found.best = entry->best;
  }

  if (beta == alpha + 1 && is_surely_enough (self, given, depth, beta))
    return beta;

  choices.count = mallette_draughts_generate (self->board, &node.position, choices.moves);
  if (choices.count == 0)
    return value_without_moves (self, &node);

  search_moves (self, &node, &choices, &found, alpha, beta);
  if (!self->stopped && (entry->key != found.key || entry->depth <= depth)) {
    *entry = found;
    entry->value = shift_win (found.value, node.ply);
  }

  return found.value;
}

/* The first step goes through the rules themselves, which know about huffing. */
static int
search_first_step (Search *self, MalletteMove move, int depth, int alpha, int beta)
{
  const Draughts *now = self->thought->state;
  Draughts next = *now;
  Node node = { .small_turns = { now->small_turns[0], now->small_turns[1] }, .ply = 1 };
  int quiet;

  mallette_draughts_apply (&next, move);
  if (next.table.end != DRAUGHTS_PLAYING)
    return (mallette_draughts_score (&next, self->thought->seat) - 1) * (WIN - 1);
  if (next.phase == DRAUGHTS_JUDGING && self->thought->level != MALLETTE_LEVEL_BEGINNER)
    return -WIN;

  node.position = next.table.position;
  quiet = node.position.quiet;
  memcpy (self->line + 1 - quiet, next.history, quiet * sizeof *next.history);

  if (node.position.mover == self->thought->seat)
    return search (self, &node, depth, alpha, beta);
  if (next.phase == DRAUGHTS_JUDGING)
    return -search (self, &node, depth - 1, -WIN, WIN) - OFFENCE_PENALTY;

  return -search (self, &node, depth - 1, -beta, -alpha);
}

/* Brings the best candidate to the front. With @exact, the others get their true values too. */
static void
search_root (Search *self, Candidate *candidates, int depth, gboolean exact)
{
  for (int i = 0; i < self->thought->n_moves; i++) {
    Candidate candidate = candidates[i];
    MalletteMove move = self->thought->moves[candidate.index];
    int bar = i == 0 || exact
                ? -WIN
                : candidates[0].value - (ABS (candidates[0].value) < SURE_WIN ? candidate.bias : 0);
    int value = bar > -WIN ? search_first_step (self, move, depth, bar, bar + 1) : WIN;

    if (value > bar)
      value = search_first_step (self, move, depth, bar, WIN);
    if (self->stopped)
      return;

    /* No error blurs a forced win, or the way to it would never shorten. */
    candidate.value = ABS (value) >= SURE_WIN ? value : value + candidate.bias;
    candidates[i] = candidate;
    if (value > bar && candidate.value > candidates[0].value) {
      memmove (candidates + 1, candidates, i * sizeof *candidates);
      candidates[0] = candidate;
    }
  }
}

static int
choose_table_bits (const MalletteThought *thought, int depth)
{
  if (depth < MAX_DEPTH)
    return SMALL_TABLE_BITS;

  return thought->max_nodes ? MIN (g_bit_storage (thought->max_nodes), LARGEST_TABLE_BITS)
                            : LARGEST_TABLE_BITS;
}

/* Working the tables out may take half of the time. */
static DraughtsEndgames *
borrow_endgames (const MalletteThought *thought, int depth)
{
  const DraughtsTable *table = thought->state;

  if (depth < MAX_DEPTH || table->board.variant.large ||
      draughts_count (table->position.pieces[0] | table->position.pieces[1]) > PIECES_NEAR_TABLES)
    return NULL;

  return mallette_draughts_endgames_borrow (
    &table->board, thought->deadline ? (g_get_monotonic_time () + thought->deadline) / 2 : 0,
    thought->cancellable);
}

static void
think (MalletteThought *thought, Candidate *candidates, int max_depth, int noise, gboolean exact)
{
  g_autofree Search *self = g_new0 (Search, 1);
  gsize n_entries = (gsize) 1 << choose_table_bits (thought, max_depth);
  g_autofree Entry *table = g_new0 (Entry, n_entries);
  g_autoptr (DraughtsEndgames) endgames = borrow_endgames (thought, max_depth);

  self->thought = thought;
  self->endgames = endgames;
  self->board = &((const DraughtsTable *) thought->state)->board;
  self->table = table;
  self->mask = n_entries - 1;
  self->line = self->hashes + DRAUGHTS_SLOW_QUIET_LIMIT;
  mallette_draughts_weigh (self->board, &self->weights);

  for (int i = 0; i < thought->n_moves; i++) {
    int place = mallette_random_below (&thought->random, i + 1);

    candidates[i] = candidates[place];
    candidates[place] = (Candidate){ i, noise * mallette_random_bell (&thought->random) };
  }

  for (int depth = 1; depth <= max_depth && !self->stopped; depth++) {
    search_root (self, candidates, depth, exact);
    self->may_stop = TRUE;
    if (depth > WIN - ABS (candidates[0].value))
      break;
  }
}

MalletteMove
mallette_draughts_choose (MalletteThought *thought)
{
  const DraughtsTable *table = thought->state;
  gboolean opening = draughts_count (table->position.pieces[thought->seat]) == table->board.n_men;
  int noise = opening || thought->level != MALLETTE_LEVEL_EXPERT ? levels[thought->level].noise : 0;
  Candidate candidates[MALLETTE_MAX_MOVES] = { 0 };

  think (thought, candidates, levels[thought->level].depth, noise, FALSE);

  return thought->moves[candidates[0].index];
}

MalletteUnit
mallette_draughts_judge (MalletteThought *thought, double *values)
{
  Candidate candidates[MALLETTE_MAX_MOVES] = { 0 };

  think (thought, candidates, MAX_DEPTH, 0, TRUE);
  for (int i = 0; i < thought->n_moves; i++)
    values[candidates[i].index] = 1 / (1 + exp (-candidates[i].value / CHANCE_SCALE));

  return MALLETTE_UNIT_CHANCE;
}
