/* The expert against the random player, and against a plain eight-ply search that counts material.
 * The seats are swapped at each game. */

#include "bench.h"
#include "morris/morris/morris.h"
#include "testing.h"

#define PLIES 8
#define WIN 1000

static int n_games = 100;
static int n_nodes = 100000;

static int search (const MorrisPosition *position, int depth, int alpha, int beta);

/* A turn is one ply, with its removal. */
static int
search_move (MorrisPosition next, MalletteMove move, int depth, int alpha, int beta)
{
  morris_play (&next, move);

  return next.taking ? search (&next, depth, alpha, beta)
                     : -search (&next, depth - 1, -beta, -alpha);
}

static int
search (const MorrisPosition *position, int depth, int alpha, int beta)
{
  MalletteMove moves[MORRIS_MAX_MOVES];
  int n_men = morris_count_men (position, position->mover), count;

  if (n_men < MORRIS_FEWEST_MEN)
    return -WIN - depth;
  if (depth == 0)
    return n_men - morris_count_men (position, !position->mover);

  count = morris_list_moves (position, MORRIS_ALL_POINTS, moves);
  for (int i = 0; i < count && alpha < beta; i++) {
    int value = search_move (*position, moves[i], depth, alpha, beta);

    alpha = MAX (alpha, value);
  }

  return count > 0 ? alpha : -WIN - depth;
}

/* Among equal moves, one at random. */
static MalletteMove
choose_plainly (const MalletteGame *game, gconstpointer state, MalletteRandom *random)
{
  MalletteMove moves[MORRIS_MAX_MOVES], choice = 0;
  int best = -2 * WIN;

  for (int left = game->rules->list_moves (state, moves); left > 0; left--) {
    int i = mallette_random_below (random, left);
    int value = search_move (*(const MorrisPosition *) state, moves[i], PLIES, best, 2 * WIN);

    choice = value > best ? moves[i] : choice;
    best = MAX (best, value);
    moves[i] = moves[left - 1];
  }

  return choice;
}

static MalletteMove
choose_at_random (const MalletteGame *game, gconstpointer state, MalletteRandom *random)
{
  return mallette_rules_random_move (game->rules, state, random);
}

/* Counts the expert's losses, draws and wins. Half of the games follow the club rules. */
static void
play_games (const MalletteGame *game,
            MalletteMove (*rival) (const MalletteGame *, gconstpointer, MalletteRandom *),
            int *counts)
{
  for (int number = 0; number < n_games; number++) {
    MalletteRandom random = mallette_random_new (number, 0);
    Morris state;

    mallette_rules_start (game->rules, &(MalletteSetup){ 2, { number / 2 % 2 } }, &state);
    while (state.end == MORRIS_PLAYING) {
      MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, mallette_random_next (&random), n_nodes };

      game->rules->apply (&state, state.position.mover == number % 2
                                    ? mallette_player_choose (&expert, game, 2, &state, NULL).move
                                    : rival (game, &state, &random));
    }
    counts[game->rules->score (&state, number % 2)]++;
  }
}

static void
measure (const MalletteGame *game)
{
  int random[3] = { 0 }, plain[3] = { 0 };

  if (!g_str_equal (game->id, "morris"))
    return;

  play_games (game, choose_at_random, random);
  bench_report ("morris: expert against random", "wins 95%", 100 * random[2] >= 95 * n_games,
                "+%d =%d -%d", random[2], random[1], random[0]);
  play_games (game, choose_plainly, plain);
  bench_report ("morris: expert against eight plies", "no loss", plain[0] == 0, "+%d =%d -%d",
                plain[2], plain[1], plain[0]);
}

int
main (int argc, char **argv)
{
  static const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games against each rival", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &n_nodes, "The expert's budget for a move", "N" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
