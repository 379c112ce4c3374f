/* The expert against a plain eight-ply search that counts material.
 *
 *   bench-draughts [GAMES [NODES [GAME [OPTIONS]]]]
 *
 * Games come in pairs, with the seats swapped after the same two random plies. */

#include <math.h>

#include "draughts/common/classic.h"
#include "testing.h"

#define PLIES 8
#define OPENING_PLIES 2
#define WIN 1000

static const char *const rows[][2] = {
  { "draughts", "" },
  { "draughts-international", "rules=booklet" },
  { "draughts-international", "rules=standard" },
  { "draughts-english", "rules=booklet" },
  { "draughts-english", "rules=standard" },
  { "draughts-giveaway", "" },
  { "draughts-italian", "rules=booklet" },
  { "draughts-italian", "rules=standard" },
};

/* A flying king is three men and a short one a man and a half. In giveaway, less is more. */
static int
count_material (const DraughtsBoard *board, const DraughtsPosition *position, int seat)
{
  int kings = draughts_count (position->pieces[seat] & position->kings);
  int value = 2 * draughts_count (position->pieces[seat]) +
              (board->variant.short_kings ? 1 : 4) * kings;

  return board->variant.giveaway ? -value : value;
}

static int
search (const DraughtsBoard *board,
        const DraughtsPosition *position,
        int depth,
        int alpha,
        int beta)
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int count;

  if (depth == 0)
    return count_material (board, position, position->mover) -
           count_material (board, position, !position->mover);

  count = mallette_draughts_generate (board, position, moves);
  if (count == 0)
    return board->variant.giveaway ? WIN + depth : -WIN - depth;

  for (int i = 0; i < count && alpha < beta; i++) {
    DraughtsPosition next = *position;
    int value;

    draughts_play (board, &next, moves[i]);
    value = -search (board, &next, depth - 1, -beta, -alpha);
    alpha = MAX (alpha, value);
  }

  return alpha;
}

static MalletteMove
choose_plainly (const DraughtsTable *table, MalletteRandom *random)
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES], choice = 0;
  int best = -2 * WIN;

  for (int left = mallette_draughts_generate (&table->board, &table->position, moves); left > 0;
       left--) {
    int i = mallette_random_below (random, left), value;
    DraughtsPosition next = table->position;

    draughts_play (&table->board, &next, moves[i]);
    value = -search (&table->board, &next, PLIES - 1, -2 * WIN, -best);
    if (value > best) {
      best = value;
      choice = moves[i];
    }
    moves[i] = moves[left - 1];
  }

  return choice;
}

/* The expert's score, out of 2. */
static int
play (const char *const *row, int number, guint64 nodes)
{
  g_autoptr (MalletteMatch) match = testing_match (
    row[0], .options = row[1], .random_steps = OPENING_PLIES, .seed = number / 2);
  MalletteRandom random = mallette_random_new (number, 0);

  for (int seat; (seat = mallette_match_get_actor (match)) != MALLETTE_NOBODY;) {
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, mallette_random_next (&random), nodes };
    gconstpointer state = mallette_match_get_state (match);

    mallette_match_play (
      match,
      seat == number % 2
        ? mallette_player_choose (&expert, mallette_match_get_game (match), 2, state, NULL).move
        : choose_plainly (state, &random));
  }

  return testing_score (match, number % 2);
}

static void
measure (const char *const *row, int n_games, guint64 nodes)
{
  int counts[3] = { 0 };
  double mean, variance;

  for (int i = 0; i < n_games; i++)
    counts[play (row, i, nodes)]++;

  mean = (counts[2] + counts[1] / 2.0) / n_games;
  variance = (counts[2] + counts[1] / 4.0) / n_games - mean * mean;
  g_print ("%-22s %-14s +%d =%d -%d  %.0f%% ± %.0f\n", row[0], row[1], counts[2], counts[1],
           counts[0], 100 * mean, 196 * sqrt (variance / n_games));
}

int
main (int argc, char **argv)
{
  int n_games = argc > 1 ? (int) g_ascii_strtoull (argv[1], NULL, 10) : 100;
  guint64 nodes = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 200000;

  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (rows) && n_games > 0; i++) {
    if ((argc <= 3 || g_str_equal (argv[3], rows[i][0])) &&
        (argc <= 4 || g_str_equal (argv[4], rows[i][1])))
      measure (rows[i], n_games, nodes);
  }

  return 0;
}
