/* The beginner loses most games to a player that only counts material two plies ahead, as a child
 * does, and yet beats random moves. */

#include "bench.h"
#include "sparring.h"

#define N_GAMES 400

typedef ChessMove (*ChooseFunc) (const Chess *state, MalletteRandom *random);

/* The material that the side to move can be sure of within @depth plies. */
static int
count_ahead (const Chess *state, int depth)
{
  MalletteMove moves[CHESS_MAX_MOVES];
  int best = -CHESS_WIN;

  if (state->outcome)
    return state->outcome == CHESS_CHECKMATE ? -CHESS_WIN : 0;
  if (depth == 0)
    return (state->board.side ? -1 : 1) * mallette_chess_count_material (&state->board);

  for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--) {
    Chess next = *state;
    int value;

    mallette_chess_apply (&next, moves[i]);
    value = -count_ahead (&next, depth - 1);
    best = MAX (best, value);
  }

  return best;
}

static ChessMove
choose_greedily (const Chess *state, MalletteRandom *random)
{
  MalletteMove moves[CHESS_MAX_MOVES], choice = CHESS_NO_MOVE;
  double best = -G_MAXDOUBLE;

  for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--) {
    Chess next = *state;
    double value;

    mallette_chess_apply (&next, moves[i]);
    value = mallette_random_unit (random) - count_ahead (&next, 1);
    choice = value > best ? moves[i] : choice;
    best = MAX (best, value);
  }

  return choice;
}

static ChessMove
choose_at_random (const Chess *state, MalletteRandom *random)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int n_moves = mallette_chess_board_list_moves (&state->board, moves);

  return moves[mallette_random_below (random, n_moves)];
}

/* Reports how often the beginner ends with @half_points against @opponent. */
static void
measure (const char *title, ChooseFunc opponent, int half_points)
{
  BenchMean percent = { 0 };
  int counts[3] = { 0 };

  for (int game = 0; game < N_GAMES; game++) {
    MalletteRandom random = mallette_random_new (game, 0);
    int side = game % 2;
    Chess state;

    mallette_chess_start (&state, (ChessLaws){ .dead = CHESS_DEAD_NO_MATE });
    while (!state.outcome) {
      ChessPlan plan = mallette_chess_plan_level (&state, MALLETTE_LEVEL_BEGINNER);

      mallette_chess_apply (&state, state.board.side == side
                                      ? sparring_search (&state, plan, &random)
                                      : opponent (&state, &random));
    }
    counts[mallette_chess_score (&state, side)]++;
    bench_mean_add (&percent, mallette_chess_score (&state, side) == half_points ? 100 : 0);
  }

  bench_report (title, "over 50%", bench_mean_get (&percent) > 50,
                "%.1f%% ± %.1f of %d games (+%d =%d -%d)", bench_mean_get (&percent),
                bench_mean_get_error (&percent), N_GAMES, counts[2], counts[1], counts[0]);
}

int
main (void)
{
  measure ("Chess: beginner loses to two plies of material", choose_greedily, 0);
  measure ("Chess: beginner beats random", choose_at_random, 2);

  return 0;
}
