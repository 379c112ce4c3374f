/* The tree: principal variation search, its prunings and extensions, and quiescence.
 *
 * Margins are in hundredths of a pawn. Giveaway shares it all, but for the prunings that rest on
 * material or on the right to pass; its forced captures take the place of checks. The beehive
 * too does without those that rest on material. */

#include "search-estimate.h"
#include "search-order.h"

#define NODES_PER_SPENDING 64
#define MAX_TRIED 64
/* What find_extension() gives for a node where other moves are good enough too. */
#define MANY_CUTS G_MININT

/* What a ply of search may be expected to gain, at most. */
#define STANDING_MARGIN 75
#define HOPELESS_MARGIN 260
#define FUTILITY_MARGIN 90
#define CAPTURE_MARGIN 150
#define GIVEAWAY_MARGIN 160
/* What a move may lose in an exchange and still be searched, for each ply left. */
#define QUIET_LOSS 55
#define CAPTURE_LOSS 95
#define CHECK_LOSS 200
/* A move that beats the others by this much is searched deeper still. */
#define CLEAR_LEAD 25
#define SURPRISE 45
/* A capture is tried at so much less depth, to see whether it beats beta by this margin. */
#define CRUSHING_REDUCTION 4
#define CRUSHING_MARGIN 180
/* What a fair quiet move seems to lose, since it hands over the move; and what a poor one does. */
#define TEMPO 20
#define POOR_MOVE 90
/* The history that is worth one ply of reduction. */
#define HISTORY_PER_PLY 10000
/* Beyond this many plies past the horizon, giveaway follows a single capture at each turn. */
#define GIVEAWAY_WIDE_PLIES 6

typedef struct
{
  Frame *frame;
  int alpha, beta, depth;
  gboolean principal; /* its exact value is wanted */
  gboolean notable;   /* it is on the best line, or has been */
  gboolean cuts;
  gboolean improving; /* the side to move stands better than two plies ago */
  Entry known;
  int best;
  ChessMove best_move;
  int n_tried;
  ChessMove tried[MAX_TRIED];
} Node;

/* Thirty places for each capture would leave no depth, so they are all tried only at the root. */
static void
play_and_put_back (const Searcher *self, const ChessBoard *board, ChessMove move, ChessBoard *next)
{
  int square = chess_victim_square (board, move);

  if (CHESS_IS_PLACING (move)) {
    *next = *board;
    mallette_chess_board_put (next, self->root->held, square);
    return;
  }

  self->kernel->play (board, move, next);
  if (chess_victim (board, move))
    mallette_chess_put_back (next, board->squares[square], square);
}

/* The net's units are summed while the table's bucket is on its way from memory. */
void
mallette_chess_search_play (Searcher *self, Frame *frame, ChessMove move)
{
  Frame *next = frame + 1;

  if (frame->board.laws & CHESS_LAW_PUT_BACK)
    play_and_put_back (self, &frame->board, move, &next->board);
  else
    self->kernel->play (&frame->board, move, &next->board);
  __builtin_prefetch (table_find_bucket (self->table, next->board.key));

  frame->move = move;
  frame->reduction = 0;
  frame->arrival = move == CHESS_PASS ? N_ARRIVALS : find_arrival (&frame->board, move);
  frame->sequels = self->sequels[frame->arrival];
  find_corrections (self, next);
  next->forced = !self->giveaway && self->kernel->in_check (&next->board);
  if (self->net)
    self->kernel->sum_units (self->net, &frame->sums, &next->board, &next->sums);
}

/* One repetition within the search is as good as the draw: whoever allowed it can allow it again.
 * A position from before the root must have stood twice, as its best move may have been missed. */
static gboolean
is_drawn (const Searcher *self, const Frame *frame)
{
  const ChessBoard *board = &frame->board;
  const Chess *root = self->root;
  int n_times = 0;

  for (int back = 4; back <= board->clock && back < frame->ply + root->n_seen; back += 2) {
    if (back <= frame->ply
          ? board->key == frame[-back].board.key
          : board->key == root->seen[root->n_seen - 1 + frame->ply - back] && ++n_times == 2)
      return TRUE;
  }

  if (board->clock >= (root->laws.fivefold ? CHESS_LONGEST_CLOCK : 100))
    return self->kernel->perft (board, 1) > 0;

  if (self->knows_endings && chess_find_ending (board) == CHESS_ENDING_DRAWN)
    return TRUE;

  return !board->sets[CHESS_PAWNS] && board->sets[board->side] &&
         mallette_chess_is_dead (board, root->laws.dead);
}

/* Counts the node, and returns FALSE if it needs no search and is worth 0. */
static gboolean
enter (Searcher *self, Frame *frame)
{
  if (++self->nodes % NODES_PER_SPENDING == 0)
    self->stopped = self->thought ? !mallette_thought_spend (self->thought, NODES_PER_SPENDING)
                                  : g_atomic_int_get (self->stop);
  frame->line[0] = CHESS_NO_MOVE;

  return !self->stopped && frame->ply < CHESS_MAX_PLY && !is_drawn (self, frame);
}

void
mallette_chess_search_start (Searcher *self)
{
  Frame *root = &self->frames[FIRST_FRAME];

  for (int ply = -FIRST_FRAME; ply <= 1; ply++)
    root[ply] = (Frame){ .ply = ply, .sequels = self->sequels[N_ARRIVALS] };

  root->board = self->root->board;
  root->threats = self->kernel->find_threats (&root->board);
  root->forced = !self->giveaway && self->kernel->in_check (&root->board);
  if (self->net)
    self->kernel->sum_units (self->net, NULL, &root->board, &root->sums);
  root->estimate = self->for_keeps ? evaluate (self, root) : 0;
  root[-1].estimate = -root->estimate;
}

static int
value_without_moves (const Searcher *self, const Frame *frame)
{
  const ChessBoard *board = &frame->board;

  if (self->giveaway)
    return board->sets[board->side] && (board->laws & CHESS_LAW_PASS) ? 0 : CHESS_WIN - frame->ply;

  return frame->forced ? frame->ply - CHESS_WIN : 0;
}

static Bound
find_bound (int value, int beta, gboolean beat_alpha)
{
  return value >= beta ? BOUND_LOWER : beat_alpha ? BOUND_EXACT : BOUND_UPPER;
}

static void
remember (Searcher *self,
          const Frame *frame,
          ChessMove move,
          int value,
          int depth,
          Bound bound,
          gboolean notable)
{
  if (!self->stopped && !frame->barred)
    table_store (self->table, frame->board.key, frame->ply,
                 (Entry){ { move, value, frame->evaluation, depth, bound, notable } });
}

/* Searches captures, and answers to check, until the position can be judged. */
static int
quiesce (Searcher *self, Frame *frame, int alpha, int beta)
{
  const ChessBoard *board = &frame->board;
  ChessMove move, best_move = CHESS_NO_MOVE;
  int best = frame->ply - CHESS_WIN, standing = 0;
  Picker picker;
  Entry known;

  if (!enter (self, frame))
    return 0;

  known = table_probe (self->table, board->key, frame->ply);
  if (beta - alpha == 1 && entry_settles (known, beta))
    return known.value;

  frame->threats = 0;
  if (!frame->forced) {
    best = standing = estimate (self, frame, known);
    if (best >= beta || !self->for_keeps)
      return best;
  }

  picker_start (&picker, self, frame, known.move, !frame->forced);
  while (best < beta && (move = picker_next (&picker, self, frame))) {
    int value;

    if (best > -MAX_ESTIMATE && picker_get_rank (&picker) < RANK_CAPTURE - HISTORY_LIMIT)
      break;
    if (!frame->forced && !CHESS_PROMOTION (move) && CHESS_TO (move) != CHESS_TO (frame[-1].move)) {
      value = standing + chess_worth (chess_victim (board, move)) * 5 / 4 + CAPTURE_MARGIN;
      if (value <= alpha || picker.n_given > 3) {
        best = MAX (best, MIN (value, alpha));
        continue;
      }
    }

    mallette_chess_search_play (self, frame, move);
    value = -quiesce (self, frame + 1, -beta, -MAX (alpha, best));
    if (value > best) {
      best = value;
      best_move = value > alpha ? move : best_move;
    }
  }

  remember (self, frame, best_move, best, 0, best >= beta ? BOUND_LOWER : BOUND_UPPER,
            known.principal);

  return best;
}

/* Lists the moves of giveaway, which alone tell whether the game is over or a capture forced. */
static gboolean
start_giving (Searcher *self, Frame *frame, Picker *picker)
{
  picker_start (picker, self, frame, CHESS_NO_MOVE, FALSE);
  frame->forced = picker->n_moves > 0 && (frame->board.laws & CHESS_LAW_MUST_CAPTURE) &&
                  chess_victim (&frame->board, picker->moves[0]);

  return picker->n_moves > 0;
}

/* Plays out the forced captures of giveaway. */
static int
quiesce_giving (Searcher *self, Frame *frame, int alpha, int beta, int depth)
{
  ChessMove move, best_move = CHESS_NO_MOVE;
  int best = -INFINITE;
  Picker picker;
  Entry known;

  if (!enter (self, frame))
    return 0;
  if (!start_giving (self, frame, &picker))
    return value_without_moves (self, frame);

  known = table_probe (self->table, frame->board.key, frame->ply);
  if (beta - alpha == 1 && entry_settles (known, beta))
    return known.value;
  if (!frame->forced)
    return estimate (self, frame, known);

  picker.remembered = known.move;
  frame->threats = 0;
  while (best < beta && (move = picker_next (&picker, self, frame))) {
    int value;

    mallette_chess_search_play (self, frame, move);
    value = -quiesce_giving (self, frame + 1, -beta, -MAX (alpha, best),
                             depth - (picker.n_moves > 1));
    if (value > best) {
      best = value;
      best_move = move;
    }
    if (depth < -GIVEAWAY_WIDE_PLIES && best > -MAX_ESTIMATE)
      break;
  }

  remember (self, frame, best_move, best, 0, find_bound (best, beta, best > alpha),
            known.principal);

  return best;
}

/* If passing is good enough, a move will be; unless only pawns are left, where it may not. */
static gboolean
can_afford_to_pass (Searcher *self, Node *node, int standing)
{
  Frame *frame = node->frame;
  const guint64 *sets = frame->board.sets;
  int reduction = 4 + node->depth / 3 + MIN ((standing - node->beta) / 200, 3);

  if (node->depth < 3 || standing < node->beta || frame[-1].move == CHESS_PASS ||
      !(sets[frame->board.side] & ~sets[CHESS_PAWNS] & ~sets[CHESS_KINGS]))
    return FALSE;

  mallette_chess_search_play (self, frame, CHESS_PASS);
  frame[1].board.clock = 0;
  node->best = -mallette_chess_search_node (self, frame + 1, -node->beta, -node->alpha,
                                            node->depth - reduction, !node->cuts);
  node->best = MIN (node->best, MAX_ESTIMATE);

  return node->best >= node->beta;
}

/* A capture that wins by a wide margin in a shallow search would most likely win in a full one. */
static gboolean
has_crushing_capture (Searcher *self, Node *node)
{
  Frame *frame = node->frame;
  int bar = node->beta + CRUSHING_MARGIN - CRUSHING_MARGIN / 4 * node->improving;
  int depth = node->depth - CRUSHING_REDUCTION;
  ChessMove move;
  Picker picker;

  if (depth < 1 || !self->for_keeps || (node->known.depth >= depth && node->known.value < bar))
    return FALSE;

  frame->threats = 0;
  picker_start (&picker, self, frame, node->known.move, TRUE);
  while ((move = picker_next (&picker, self, frame)) && picker_get_rank (&picker) > 0) {
    int value;

    if (is_quiet (self, &frame->board, move) ||
        !self->kernel->exchange_gains (&frame->board, move, bar - frame->estimate))
      continue;

    mallette_chess_search_play (self, frame, move);
    value = -quiesce (self, frame + 1, -bar, 1 - bar);
    if (value >= bar)
      value = -mallette_chess_search_node (self, frame + 1, -bar, 1 - bar, depth, !node->cuts);
    if (value >= bar) {
      remember (self, frame, move, value, depth + 1, BOUND_LOWER, node->notable);
      node->best = CHESS_IS_DECIDED (value) ? value : value - (bar - node->beta);
      return TRUE;
    }
  }

  return FALSE;
}

/* What the last move did to the evaluation tells how good it is, and whether it was reduced too
 * much or too little. */
static void
look_back (Searcher *self, Node *node)
{
  Frame *frame = node->frame, *last = frame - 1;
  int loss = frame->estimate + last->estimate; /* to the side that moved */

  if (!self->for_keeps || last->forced || frame->barred || !follows_quiet_move (self, frame))
    return;

  reward_journey (self, last, last->move, CLAMP (8 * (TEMPO - loss), -800, 800));
  if (last->reduction >= 3 && loss < 0)
    node->depth++;
  else if (last->reduction >= 1 && node->depth >= 2 && loss > POOR_MOVE)
    node->depth--;
}

/* Returns TRUE, with node->best set, if the node is so good or so bad that no move need be tried.
 */
static gboolean
prune_node (Searcher *self, Node *node)
{
  Frame *frame = node->frame;
  int standing, margin = (self->giveaway ? GIVEAWAY_MARGIN : STANDING_MARGIN);

  if (frame->forced) {
    frame->estimate = frame[-2].estimate;
    return FALSE;
  }

  standing = estimate (self, frame, node->known);
  node->improving = frame->estimate > frame[-2].estimate;
  look_back (self, node);
  if (node->principal || frame->barred || ABS (node->beta) >= MAX_ESTIMATE)
    return FALSE;

  node->best = (standing + node->beta) / 2;
  if (node->depth <= (self->giveaway ? 5 : 8) &&
      standing - margin * (node->depth - (node->improving && !self->giveaway)) >= node->beta)
    return TRUE;

  if (self->giveaway)
    return FALSE;
  if (standing + HOPELESS_MARGIN * node->depth < node->alpha) {
    node->best = quiesce (self, frame, node->alpha, node->beta);
    return node->best <= node->alpha;
  }

  return can_afford_to_pass (self, node, standing) || has_crushing_capture (self, node);
}

static int
get_reduction (const Searcher *self, const Node *node)
{
  return chess_get_reduction (self, node->depth, node->n_tried + 1);
}

/* Whether a move near the horizon is too late, too feeble or too costly to be searched. */
static gboolean
prune_move (Searcher *self, Node *node, Picker *picker, ChessMove move)
{
  const Frame *frame = node->frame;
  int depth = node->depth, reduced = MAX (depth - get_reduction (self, node) / PLY, 1),
      rank = picker_get_rank (picker);

  if (!self->for_keeps || node->best <= -MAX_ESTIMATE || depth > 8)
    return FALSE;
  if (picker_gives_check (picker, frame, move))
    return !is_affordable (self, frame, move, -CHECK_LOSS * depth);
  if (!is_quiet (self, &frame->board, move))
    return rank < 0 && !is_affordable (self, frame, move, -CAPTURE_LOSS * depth);

  if (rank < RANK_KILLER && !frame->forced &&
      (picker->n_given > (4 + depth * depth) / (2 - node->improving) + 2 * node->principal ||
       frame->estimate + FUTILITY_MARGIN * (reduced + 1) <= node->alpha || rank < -4000 * depth)) {
    picker_drop_quiet_moves (picker, frame);
    return TRUE;
  }

  return !is_affordable (self, frame, move, -QUIET_LOSS * reduced);
}

/* The plies added to @move: a forced reply is free, and so is the only good move. */
static int
find_extension (Searcher *self, Node *node, const Picker *picker, ChessMove move)
{
  Frame *frame = node->frame;
  Entry known = node->known;
  int bar = known.value - (self->giveaway ? 8 : 1) * node->depth, value;

  if (picker->n_moves == 1 && node->n_tried == 0)
    return frame->forced;
  if (move != known.move || node->depth < 6 || known.depth < node->depth - 3 ||
      !(known.bound & BOUND_LOWER) || CHESS_IS_DECIDED (known.value) ||
      frame->ply > 2 * self->root_depth)
    return 0;

  frame->barred = move;
  value = mallette_chess_search_node (self, frame, bar - 1, bar, (node->depth - 1) / 2, node->cuts);
  frame->barred = CHESS_NO_MOVE;

  if (value < bar)
    return 1 + (!node->principal && !self->giveaway && value < bar - CLEAR_LEAD);
  if (value >= node->beta && !node->principal && !CHESS_IS_DECIDED (value))
    return MANY_CUTS;

  return known.value >= node->beta ? -2 : -node->cuts;
}

/* Whether the move just played leaves the other side few answers. */
static gboolean
is_forcing (Searcher *self, const Frame *next)
{
  return self->giveaway ? self->kernel->perft (&next->board, 1) <= 2 : next->forced;
}

/* In plies, for the move just played. */
static int
find_reduction (Searcher *self, const Node *node, int rank)
{
  const Frame *frame = node->frame, *next = frame + 1;
  int reduction = get_reduction (self, node);

  reduction += PLY * 3 / 2 * node->cuts + PLY * 3 / 4 * (!node->improving + (next->n_cuts > 2));
  reduction += PLY * (node->known.move && !is_quiet (self, &frame->board, node->known.move));
  reduction -= PLY * (node->notable + is_forcing (self, next) + (self->giveaway && frame->forced));
  reduction -= ABS (rank) < RANK_KILLER / 2 ? PLY * rank / HISTORY_PER_PLY : PLY;

  return reduction / PLY;
}

/* Late moves are searched less deeply and with no window, and again in full if they surprise. */
static int
search_move (Searcher *self, Node *node, ChessMove move, int depth, int rank)
{
  Frame *frame = node->frame, *next = frame + 1;
  int alpha = node->alpha, reduction = 0, value = INFINITE;

  mallette_chess_search_play (self, frame, move);
  if (next->forced && depth == 0)
    depth = 1;

  if (node->depth >= 3 && node->n_tried > node->principal && rank < RANK_CAPTURE - HISTORY_LIMIT)
    reduction = MIN (find_reduction (self, node, rank), depth - 1);

  if (reduction > 0) {
    frame->reduction = reduction;
    value = -mallette_chess_search_node (self, next, -alpha - 1, -alpha, depth - reduction, TRUE);
    frame->reduction = 0;
    depth += value > alpha && value > node->best + SURPRISE && frame->ply < self->root_depth;
    depth -= value > alpha && value < node->best + depth && reduction > 1;
  }
  if (value > alpha && (node->n_tried > 0 || !node->principal))
    value = -mallette_chess_search_node (self, next, -alpha - 1, -alpha, depth, !node->cuts);
  if (value > alpha && node->principal)
    value = -mallette_chess_search_node (self, next, -node->beta, -alpha, depth, FALSE);

  return value;
}

static void
raise_alpha (Node *node, ChessMove move, int value)
{
  Frame *frame = node->frame;

  node->alpha = value;
  node->best_move = frame->line[0] = move;
  for (int i = 0; (frame->line[i + 1] = node->principal ? frame[1].line[i] : CHESS_NO_MOVE);)
    i++;
}

static void
learn (Searcher *self, const Node *node, gboolean had_choice)
{
  Frame *frame = node->frame;
  Bound bound = find_bound (node->best, node->beta, node->best_move != CHESS_NO_MOVE);

  frame->n_cuts += bound == BOUND_LOWER;
  if (bound == BOUND_LOWER && had_choice)
    learn_from_cut (self, frame, node->tried, node->n_tried, node->depth);
  if (frame->barred)
    return;

  if (bound == BOUND_UPPER && (node->principal || node->cuts))
    reward_last_move (self, frame, find_bonus (node->depth) / 2);
  if (!self->giveaway)
    learn_correction (
      self, frame,
      (Entry){ { node->best_move, node->best, .depth = node->depth, .bound = bound } });
  remember (self, frame, node->best_move, node->best, node->depth, bound, node->notable);
}

static int
search_moves (Searcher *self, Node *node, Picker *picker)
{
  Frame *frame = node->frame;
  ChessMove move;

  node->best = -INFINITE;
  frame[1].killers[0] = frame[1].killers[1] = CHESS_NO_MOVE;
  frame[1].n_cuts = 0;
  frame->threats = self->kernel->find_threats (&frame->board);

  while (node->best < node->beta && !self->stopped && (move = picker_next (picker, self, frame))) {
    int extension, value;

    if (move == frame->barred || prune_move (self, node, picker, move))
      continue;

    extension = find_extension (self, node, picker, move);
    if (extension == MANY_CUTS)
      return node->beta;

    value = search_move (self, node, move, node->depth - 1 + extension, picker_get_rank (picker));
    node->n_tried = MIN (node->n_tried + 1, MAX_TRIED);
    node->tried[node->n_tried - 1] = move;
    node->best = MAX (node->best, value);
    if (value > node->alpha)
      raise_alpha (node, move, value);
  }

  if (node->n_tried == 0)
    return frame->barred ? node->alpha : value_without_moves (self, frame);
  if (!self->stopped)
    learn (self, node, picker->n_moves > 1);

  return node->best;
}

int
mallette_chess_search_node (Searcher *self,
                            Frame *frame,
                            int alpha,
                            int beta,
                            int depth,
                            gboolean cuts)
{
  Picker picker;
  Node node;

  if (depth <= 0)
    return self->giveaway ? quiesce_giving (self, frame, alpha, beta, 0)
                          : quiesce (self, frame, alpha, beta);
  if (!enter (self, frame))
    return 0;

  node.frame = frame;
  node.depth = MIN (depth, CHESS_MAX_PLY);
  node.principal = beta - alpha > 1;
  node.cuts = cuts;
  node.improving = FALSE;
  node.best_move = CHESS_NO_MOVE;
  node.n_tried = 0;

  /* Nothing here can beat a quicker win that is already known. */
  node.alpha = MAX (alpha, frame->ply - CHESS_WIN);
  node.beta = MIN (beta, CHESS_WIN - frame->ply);
  if (node.alpha >= node.beta)
    return node.alpha;

  node.known = table_probe (self->table, frame->board.key, frame->ply);
  node.notable = node.principal || node.known.principal;
  if (!node.principal && !frame->barred && node.known.depth >= depth && frame->board.clock < 90 &&
      entry_settles (node.known, node.beta))
    return node.known.value;

  if (self->giveaway && !start_giving (self, frame, &picker))
    return value_without_moves (self, frame);
  if (prune_node (self, &node))
    return node.best;

  /* A node that no earlier search has left a move for is unlikely to matter. */
  node.depth -= node.depth >= 4 && !node.known.move && !frame->forced;
  if (!self->giveaway) {
    picker_start (&picker, self, frame, CHESS_NO_MOVE, FALSE);
    picker_find_checks (&picker, self, frame);
  }
  picker.remembered = node.known.move;

  return search_moves (self, &node, &picker);
}
