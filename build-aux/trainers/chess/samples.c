/* Turns games into what the net learns from: their own positions, valued by how the game went on,
 * and positions beside them, valued by the tutor. */

#include "net-trainer.h"

/* The share of a position's target that comes from the next one's. */
#define MEMORY 0.7f
#define STRAY_PLIES 3
#define STRAY_TRIES 4

/* The search does not ask the net about the others. */
static gboolean
is_judged (const ChessBoard *board)
{
  return board->sets[CHESS_PAWNS] && !mallette_chess_board_in_check (board, board->side);
}

static void
add_sample (GArray *samples, const ChessBoard *board, float target)
{
  Sample sample = {
    .occupied = chess_occupied (board),
    .kings = { chess_king_square (board, CHESS_WHITE), chess_king_square (board, CHESS_BLACK) },
    .side = board->side,
    .target = target,
  };
  int n = 0;

  MALLETTE_FOR_EACH_BIT (square, sample.occupied) {
    sample.pieces[n / 2] |= board->squares[square] << 4 * (n % 2);
    n++;
  }
  sample.stage = chess_net_find_stage (n);
  g_array_append_val (samples, sample);
}

/* Plays a few moves at random, if it can to squares where the piece is safe. Games alone would not
 * show the net the odd positions that a search is full of. */
static gboolean
stray (ChessBoard *board, MalletteRandom *random)
{
  for (int n_plies = 1 + mallette_random_below (random, STRAY_PLIES); n_plies > 0; n_plies--) {
    ChessMove moves[CHESS_MAX_MOVES], move = CHESS_NO_MOVE;
    int n_moves = mallette_chess_board_list_moves (board, moves);
    guint64 attacked = mallette_chess_board_attacked_by (board, !board->side);

    if (n_moves == 0)
      return FALSE;
    for (int i = 0; i < STRAY_TRIES && (!move || attacked & CHESS_BIT (CHESS_TO (move))); i++)
      move = moves[mallette_random_below (random, n_moves)];
    mallette_chess_board_play (board, move);
  }

  return TRUE;
}

/* A position's target is a mean of the values found from there to the end of its game, in which the
 * nearest count most. That is far less noisy than the result, and sees further than one search.
 * Returns the number of moves. */
static int
find_targets (const Ply *game, float *targets)
{
  int length = 0;

  while (game[length].move)
    length++;

  targets[length] = to_chance (game[length].value);
  for (int i = length - 1; i >= 0; i--)
    targets[i] = MEMORY * (1 - targets[i + 1]) + (1 - MEMORY) * to_chance (game[i].value);

  return length;
}

void
samples_add_games (Samples *self, GBytes *plies, const Tutor *tutor, MalletteRandom *random)
{
  const Ply *game = g_bytes_get_data (plies, NULL);
  const Ply *end = game + g_bytes_get_size (plies) / sizeof (Ply);
  Chess start;

  mallette_chess_start (&start, TRAINING_LAWS);
  while (game < end) {
    ChessBoard board = start.board;
    float targets[MAX_PLIES + 1];
    int length = find_targets (game, targets);

    for (int i = 0; i < length; mallette_chess_board_play (&board, game[i++].move)) {
      ChessBoard beside = board;

      if (game[i].value == NO_VALUE || chess_victim (&board, game[i].move) ||
          CHESS_PROMOTION (game[i].move) || !is_judged (&board))
        continue;

      add_sample (self->played, &board, targets[i]);
      if (stray (&beside, random) && is_judged (&beside))
        add_sample (self->tutored, &beside,
                    to_chance (tutor_evaluate (tutor, &beside, mallette_chess_weights)));
    }
    game += length + 1;
  }
}
