/* The four levels. The beginner is in novice.c. The next two look less far ahead than the expert,
 * and misjudge every move a little. */

#include <math.h>

#include "engine.h"
#include "novice.h"

#define OPENING_PLIES 8
/* Enough for the expert to vary its first moves among the sound ones. */
#define OPENING_NOISE 10
#define MAX_THREADS 4
#define SMALLEST_TABLE (64 << 10)
#define LARGEST_TABLE (32 << 20)

static const struct
{
  int depth;
  int noise;
  guint64 nodes; /* in place of the clock, so that it is as strong on any machine */
} levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 1 }, /* only to report on the novice's move */
  [MALLETTE_LEVEL_CASUAL] = { 2, 110, 4000 },
  [MALLETTE_LEVEL_STRONG] = { 5, 35, 20000 },
};

ChessPlan
mallette_chess_plan_level (const Chess *state, MalletteLevel level)
{
  return (ChessPlan){
    .max_depth = levels[level].depth,
    .noise = MAX (levels[level].noise,
                  state->ply < OPENING_PLIES && state->board.sets[CHESS_PAWNS] ? OPENING_NOISE : 0),
  };
}

/* A table that is too large is slow to start. It wants 8 bytes a node, at 4 nodes a microsecond. */
gsize
mallette_chess_size_table (const MalletteThought *thought, const ChessPlan *plan)
{
  gint64 work = thought->max_nodes ? (gint64) MIN (thought->max_nodes, LARGEST_TABLE)
                                   : 4 * (thought->deadline - g_get_monotonic_time ());

  if (plan->max_depth)
    work = MIN (work, 1 << (10 + plan->max_depth));

  return CLAMP (8 * work, SMALLEST_TABLE, LARGEST_TABLE);
}

MalletteMove
mallette_chess_choose_with (MalletteThought *thought, ChessEvaluateFunc evaluate)
{
  ChessPlan plan = mallette_chess_plan_level (thought->state, thought->level);
  g_autoptr (ChessEngine) engine = NULL;

  if (thought->level == MALLETTE_LEVEL_BEGINNER)
    return mallette_chess_choose_as_novice (thought);

  if (levels[thought->level].nodes && !thought->max_nodes) {
    thought->max_nodes = levels[thought->level].nodes;
    thought->deadline = 0;
  }

  engine = mallette_chess_engine_new (mallette_chess_size_table (thought, &plan));
  /* One processor is left to the window. */
  if (!plan.max_depth && !thought->max_nodes)
    plan.n_threads = MIN (g_get_num_processors () - 1, MAX_THREADS);
  plan.evaluate = evaluate;

  return mallette_chess_engine_search (engine, thought, &plan).line[0];
}

MalletteMove
mallette_chess_choose (MalletteThought *thought)
{
  return mallette_chess_choose_with (thought, NULL);
}

MalletteUnit
mallette_chess_judge_with (MalletteThought *thought,
                           double *values,
                           ChessEvaluateFunc evaluate,
                           double scale)
{
  int found[CHESS_MAX_MOVES] = { 0 };
  ChessPlan plan = { .evaluate = evaluate, .values = found };
  g_autoptr (ChessEngine)
    engine = mallette_chess_engine_new (mallette_chess_size_table (thought, &plan));

  mallette_chess_engine_search (engine, thought, &plan);
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = 1 / (1 + exp (-found[i] / scale));

  return MALLETTE_UNIT_CHANCE;
}

MalletteUnit
mallette_chess_judge (MalletteThought *thought, double *values)
{
  return mallette_chess_judge_with (thought, values, NULL, CHESS_CHANCE_SCALE);
}
