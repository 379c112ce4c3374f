/* The games that the net learns from. They are searched very little, since a net gains more from
 * many positions than from exact values. */

#include "net-trainer.h"

#define TABLE_SIZE (256 << 10)
#define HOPELESS 1000 /* a game is given up at this */
#define IDLE_PLIES 50 /* and called a draw after so many without a capture or a pawn move */
/* Each game starts with a few moves that are misjudged, by an error of its own. */
#define MIN_OPENING 6
#define MAX_OPENING 13
#define MIN_NOISE 30
#define MAX_NOISE 150

static ChessFinding
search (ChessEngine *engine, const Chess *state, const ChessPlan *plan, MalletteRandom *random)
{
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .random = { mallette_random_next (random) },
                              .max_nodes = 100 * plan->last_node };

  return mallette_chess_engine_search (engine, &thought, plan);
}

static void
play_game (ChessEngine *engine, const ChessPlan *plan, MalletteRandom *random, GArray *plies)
{
  guint n_opening = MIN_OPENING + mallette_random_below (random, MAX_OPENING + 1 - MIN_OPENING);
  ChessPlan opening = *plan;
  Ply ply = { 0 };
  Chess state;

  opening.max_depth = 1;
  opening.noise = MIN_NOISE + mallette_random_below (random, MAX_NOISE - MIN_NOISE);
  mallette_chess_start (&state, TRAINING_LAWS);
  while (!state.outcome && state.board.clock < IDLE_PLIES && state.ply < MAX_PLIES) {
    ChessFinding finding = search (engine, &state, state.ply < n_opening ? &opening : plan, random);

    if (ABS (finding.value) > HOPELESS) {
      ply.value = finding.value;
      break;
    }
    g_array_append_vals (
      plies, &(Ply){ finding.line[0], state.ply < n_opening ? NO_VALUE : finding.value }, 1);
    mallette_chess_apply (&state, finding.line[0]);
  }

  if (state.outcome == CHESS_CHECKMATE)
    ply.value = -CHESS_WIN;
  g_array_append_val (plies, ply);
}

GBytes *
play_games (const ChessPlan *plan, int n_games, MalletteRandom *random)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (TABLE_SIZE);
  g_autoptr (GArray) plies = g_array_new (FALSE, FALSE, sizeof (Ply));

  for (int game = 0; game < n_games; game++)
    play_game (engine, plan, random, plies);

  return g_bytes_new (plies->data, plies->len * sizeof (Ply));
}
