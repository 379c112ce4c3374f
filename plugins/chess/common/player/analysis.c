/* The best lines, and the move that was played searched as deeply as they were. */

#include <math.h>

#include "endings.h"
#include "engine.h"

static MalletteCandidate
make_candidate (const Chess *state, const ChessFinding *finding)
{
  int plies = CHESS_WIN - ABS (finding->value);
  MalletteCandidate candidate = {
    .n_turn = 1,
    .value = 1 / (1 + exp (-finding->value / CHESS_CHANCE_SCALE)),
    /* In giveaway no lead can be counted in pawns. */
    .has_lead = !(state->board.laws & CHESS_LAW_NO_CHECK),
    .lead = CHESS_IS_DECIDED (finding->value) ? 0 : finding->value / 100.0,
  };
  Chess next = *state;

  if (CHESS_IS_DECIDED (finding->value))
    candidate.decided_in = (finding->value > 0 ? 1 : -1) * MAX ((plies + 1) / 2, 1);

  /* The search goes on past the draws that end a game by themselves. */
  for (const ChessMove *move = finding->line;
       *move && candidate.n_moves < MALLETTE_MAX_LINE && next.outcome == CHESS_PLAYING; move++) {
    candidate.moves[candidate.n_moves++] = *move;
    mallette_chess_apply (&next, *move);
  }

  if (candidate.has_lead && finding->value == 0 &&
      chess_find_ending (&next.board) == CHESS_ENDING_DRAWN)
    g_strlcpy (candidate.remark, _ ("Nulle théorique"), sizeof candidate.remark);

  return candidate;
}

/* Whatever the budget, the first depth is searched to its end. */
static void
search (ChessEngine *engine, MalletteThought *thought, ChessPlan plan)
{
  MalletteThought glance = *thought;
  ChessPlan first = plan;

  glance.max_nodes = glance.deadline = 0;
  glance.cancellable = NULL;
  first.max_depth = 1;
  mallette_chess_engine_search (engine, &glance, &first);
  mallette_chess_engine_search (engine, thought, &plan);
}

void
mallette_chess_analyse (MalletteThought *thought, MalletteAnalysis *analysis)
{
  int n_lines = MIN (analysis->n_wanted, thought->n_moves);
  g_autofree ChessFinding *lines = g_new0 (ChessFinding, n_lines);
  ChessPlan plan = { .n_lines = n_lines, .lines = lines };
  g_autoptr (ChessEngine)
    engine = mallette_chess_engine_new (mallette_chess_size_table (thought, &plan));
  MalletteThought second = *thought;
  gint64 start = g_get_monotonic_time ();

  search (engine, thought, plan);
  analysis->unit = MALLETTE_UNIT_CHANCE;
  analysis->is_final = !thought->exhausted;
  analysis->is_routine = thought->n_moves == 1;
  analysis->depth = lines[0].depth;
  for (int i = 0; i < n_lines; i++)
    analysis->candidates[analysis->n_candidates++] = make_candidate (thought->state, &lines[i]);

  if (!analysis->played.n_turn)
    return;

  if (analysis->played.moves[0] != lines[0].line[0]) {
    second.moves = analysis->played.moves;
    second.n_moves = 1;
    if (second.deadline)
      second.deadline += g_get_monotonic_time () - start;
    search (engine, &second, (ChessPlan){ analysis->depth, .lines = lines });
  }
  analysis->played = make_candidate (thought->state, &lines[0]);
  analysis->played.remark[0] = '\0';
}
