/* The computer player of the classic games: an iterative principal variation search with a
 * transposition table, which never judges a position while a capture is pending. The expert has
 * endgame tables too. */

#include "draughts/common/rules/classic.h"
#include "endgame.h"
#include "evaluation.h"
#include "novice.h"
#include "players/mallette-deepening.h"
#include "players/mallette-novice.h"

#define WIN 30000
#define MAX_PLY 120
#define MAX_DEPTH 80
/* A win by the tables is worth less than one whose end is in sight. */
#define TABLE_WIN (WIN - MAX_PLY)
#define SURE_WIN (TABLE_WIN - MAX_PLY - 2 * DRAUGHTS_SLOW_QUIET_LIMIT)
/* With more pieces than this the tables are too far off to be worth working out. */
#define PIECES_NEAR_TABLES 6
#define DRAW_MARGIN 15
/* A man ahead is taken to score about four points in five. */
#define CHANCE_SCALE 85.0
/* What overlooking a capture costs in the eyes of the only level that ever does. */
#define OFFENCE_PENALTY 110
/* The moves in a hundred before which the beginner looks at the answer. */
#define BEGINNER_CARE 8

typedef struct
{
  DraughtsPosition position;
  guint16 small_turns[3];
  int ply;
} Node;

typedef struct
{
  MalletteDeepening root; /* its table has a move's index in the generator's list */
  const DraughtsBoard *board;
  DraughtsWeights weights;
  DraughtsEndgames *endgames; /* or NULL */
  guint64 *line;              /* the hashes by ply; those of the game's past are before it */
  guint64 hashes[DRAUGHTS_SLOW_QUIET_LIMIT + MAX_PLY + 2];
  int history[2][DRAUGHTS_N_BITS][DRAUGHTS_N_BITS];
} Search;

typedef struct
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int merits[DRAUGHTS_MAX_MOVES];
  int count;
} Choices;

/* The noise is in hundredths of a man. The expert's only varies its openings. */
static const MalletteSearchLimits levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 1, 75 },
  [MALLETTE_LEVEL_CASUAL] = { 3, 25 },
  [MALLETTE_LEVEL_STRONG] = { 6, 8 },
  [MALLETTE_LEVEL_EXPERT] = { MAX_DEPTH, 3 },
};

static int search (Search *self, const Node *given, int depth, int alpha, int beta);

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

  mallette_deepening_count (&self->root);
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

  for (int i = 0; i < count && best < beta && !self->root.stopped; i++) {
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
          mallette_draughts_count_small_turn (self->board, &node->position, node->small_turns));
}

static int *
history_of (Search *self, const Node *node, MalletteMove move)
{
  return &self->history[node->position.mover][DRAUGHTS_FROM (move)][DRAUGHTS_TO (move)];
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
search_moves (Search *self,
              const Node *node,
              Choices *choices,
              MalletteEntry *found,
              int alpha,
              int beta)
{
  /* A forced move costs no depth, so combinations are seen to their end. */
  int depth = found->depth - (choices->count > 1);

  for (int i = 0; i < choices->count; i++)
    choices->merits[i] = i == found->best ? G_MAXINT : *history_of (self, node, choices->moves[i]);

  found->value = -WIN;
  for (int order = 0; order < choices->count && found->value < beta && !self->root.stopped;
       order++) {
    int index = take_best (choices);
    int value = search_move (self, node, choices->moves[index], order, depth,
                             MAX (alpha, found->value), beta);

    if (value > found->value) {
      found->value = value;
      found->best = value > alpha ? index : found->best;
    }
    if (choices->count > 1)
      mallette_deepening_reward (history_of (self, node, choices->moves[index]), found->depth,
                                 value >= beta);
  }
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
  MalletteEntry *entry, found = { .depth = depth, .best = G_MAXUINT8 };
  Choices choices;
  int value;

  if (consult_tables (self, &node, &value))
    return value;
  if (is_drawn (self, &node))
    return 0;
  if (depth <= 0 || node.ply >= MAX_PLY)
    return settle (self, &node, !self->board->variant.giveaway, alpha, beta);

  mallette_deepening_count (&self->root);
  found.key = key + node.small_turns[0] + 64 * node.small_turns[1] + 4096 * node.small_turns[2];
  entry = mallette_deepening_find (&self->root, found.key);
  if (entry->key == found.key) {
    value = mallette_deepening_shift (&self->root, entry->value, -node.ply);
    if (entry->depth >= depth && beta == alpha + 1 &&
        (value >= beta ? entry->is_floor : entry->is_ceiling))
      return value;
    found.best = entry->best;
  }

  if (beta == alpha + 1 && is_surely_enough (self, given, depth, beta))
    return beta;

  choices.count = mallette_draughts_generate (self->board, &node.position, choices.moves);
  if (choices.count == 0)
    return value_without_moves (self, &node);

  search_moves (self, &node, &choices, &found, alpha, beta);
  mallette_deepening_store (&self->root, entry, &found, node.ply, alpha, beta);

  return found.value;
}

/* The first step goes through the rules themselves, which know about huffing. */
static int
search_first_step (MalletteDeepening *root, MalletteMove move, int depth, int alpha, int beta)
{
  Search *self = (Search *) root;
  const Draughts *now = root->thought->state;
  Draughts next = *now;
  Node node = { .small_turns = { now->small_turns[0], now->small_turns[1], now->small_turns[2] },
                .ply = 1 };
  int quiet;

  mallette_draughts_apply (&next, move);
  if (next.table.end != DRAUGHTS_PLAYING)
    return (mallette_draughts_score (&next, root->thought->seat) - 1) * (WIN - 1);
  if (next.phase == DRAUGHTS_JUDGING && root->thought->level != MALLETTE_LEVEL_BEGINNER)
    return -WIN;

  node.position = next.table.position;
  quiet = node.position.quiet;
  memcpy (self->line + 1 - quiet, next.history, quiet * sizeof *next.history);

  if (node.position.mover == root->thought->seat)
    return search (self, &node, depth, alpha, beta);
  if (next.phase == DRAUGHTS_JUDGING)
    return -search (self, &node, depth - 1, -WIN, WIN) - OFFENCE_PENALTY;

  return -search (self, &node, depth - 1, -beta, -alpha);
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

static Search *
search_new (MalletteThought *thought, int depth, DraughtsEndgames *endgames)
{
  Search *self = g_new0 (Search, 1);
  int bits = depth < MAX_DEPTH ? MALLETTE_SMALL_TABLE_BITS : mallette_deepening_fit_table (thought);

  self->root = (MalletteDeepening){ thought, search_first_step, NULL, WIN, SURE_WIN,
                                    bits,    .scouts = TRUE };
  self->endgames = endgames;
  self->board = &((const DraughtsTable *) thought->state)->board;
  self->line = self->hashes + DRAUGHTS_SLOW_QUIET_LIMIT;
  mallette_draughts_weigh (self->board, &self->weights);

  return self;
}

static MalletteMove
choose_by_search (MalletteThought *thought)
{
  const DraughtsTable *table = thought->state;
  gboolean opening = draughts_count (table->position.pieces[thought->seat]) == table->board.n_men;
  MalletteSearchLimits limits = levels[thought->level];
  g_autoptr (DraughtsEndgames) endgames = borrow_endgames (thought, limits.depth);
  g_autofree Search *self = search_new (thought, limits.depth, endgames);

  if (thought->level == MALLETTE_LEVEL_EXPERT && !opening)
    limits.noise = 0;

  return mallette_deepening_choose (&self->root, limits);
}

MalletteMove
mallette_draughts_choose (MalletteThought *thought)
{
  return thought->level == MALLETTE_LEVEL_BEGINNER &&
             !mallette_novice_notices (thought, BEGINNER_CARE)
           ? mallette_draughts_choose_as_novice (thought)
           : choose_by_search (thought);
}

MalletteUnit
mallette_draughts_judge (MalletteThought *thought, double *values)
{
  g_autoptr (DraughtsEndgames) endgames = borrow_endgames (thought, MAX_DEPTH);
  g_autofree Search *self = search_new (thought, MAX_DEPTH, endgames);

  return mallette_deepening_judge (&self->root, MAX_DEPTH, CHANCE_SCALE, values);
}
