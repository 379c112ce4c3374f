/* The engine plays itself. A position's target is a mean of the values that the search found from
 * there on, and of the result, in which the nearest count most. That is far less noisy than the
 * result alone. */

#include "trainer.h"

#define TABLE_SIZE (1 << 20)
#define HOPELESS 800  /* a game of chess is given up at this */
#define IDLE_PLIES 40 /* and called a draw after so many without a capture or a pawn move */

typedef struct
{
  const Course *course;
  const Round *round;
  const ChessPlan *plan;
  MalletteRandom *random;
  ChessEngine *engine;
  GArray *positions;
} Lane;

static Position
pack (const ChessBoard *board, float target)
{
  Position position = { chess_occupied (board), { 0 }, board->side, board->rights, target };
  int n = 0;

  MALLETTE_FOR_EACH_BIT (square, position.occupied) {
    position.pieces[n / 2] |= board->squares[square] << 4 * (n % 2);
    n++;
  }

  return position;
}

void
position_unpack (const Position *self, const Course *course, ChessBoard *board)
{
  int n = 0;

  mallette_chess_board_clear (board, course->laws.moves);
  MALLETTE_FOR_EACH_BIT (square, self->occupied) {
    mallette_chess_board_put (board, self->pieces[n / 2] >> 4 * (n % 2) & 15, square);
    n++;
  }
  mallette_chess_board_complete (board, self->side, self->rights, CHESS_NO_SQUARE);
}

static ChessFinding
search (Lane *self, const Chess *state)
{
  const Course *course = self->course;
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .random = { mallette_random_next (self->random) },
                              .max_nodes = self->round->nodes };
  ChessPlan plan = *self->plan;

  if (state->ply < (guint) course->opening_plies) {
    plan.max_depth = 2;
    plan.noise = course->opening_noise;
  }

  return mallette_chess_engine_search (self->engine, &thought, &plan);
}

/* Plays on from @state, keeps the quiet positions, and returns the target for the side to move. */
static double
play_on (Lane *self, Chess *state)
{
  const Course *course = self->course;
  ChessBoard board = state->board;
  gboolean in_opening = state->ply < (guint) course->opening_plies;
  ChessFinding finding;
  float target;

  if (state->outcome)
    return mallette_chess_score (state, board.side) / 2.0;
  if (board.clock >= IDLE_PLIES)
    return 0.5;

  finding = search (self, state);
  if (course_is_giveaway (course) ? CHESS_IS_DECIDED (finding.value)
                                  : ABS (finding.value) > HOPELESS)
    return finding.value > 0;

  mallette_chess_apply (state, finding.line[0]);
  target = self->round->memory * (1 - play_on (self, state)) +
           (1 - self->round->memory) * to_chance (finding.value);
  if (!in_opening && !chess_victim (&board, finding.line[0]) &&
      !CHESS_PROMOTION (finding.line[0]) && !mallette_chess_board_in_check (&board, board.side)) {
    Position position = pack (&board, target);

    g_array_append_val (self->positions, position);
  }

  return target;
}

static gpointer
play_lane (gpointer data)
{
  Lane *self = data;

  self->engine = mallette_chess_engine_new (TABLE_SIZE);
  for (int game = 0; game < self->round->n_games / self->course->n_lanes; game++) {
    Chess state;

    mallette_chess_start (&state, self->course->laws);
    play_on (self, &state);
  }
  mallette_chess_engine_free (self->engine);

  return NULL;
}

void
play_round (const Course *course,
            int round,
            const ChessPlan *plan,
            MalletteRandom *randoms,
            GArray *positions)
{
  const int n_lanes = course->n_lanes;
  Lane lanes[MAX_LANES];
  GThread *threads[MAX_LANES];

  for (int i = 0; i < n_lanes; i++) {
    lanes[i] = (Lane){ course, &course->rounds[round], plan, &randoms[i],
                       .positions = g_array_new (FALSE, FALSE, sizeof (Position)) };
    threads[i] = g_thread_new ("games", play_lane, &lanes[i]);
  }

  for (int i = 0; i < n_lanes; i++) {
    g_thread_join (threads[i]);
    g_array_append_vals (positions, lanes[i].positions->data, lanes[i].positions->len);
    g_array_unref (lanes[i].positions);
  }
}
