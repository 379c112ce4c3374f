/* The expert against a plain eight-ply search that counts material, and in won endings.
 *
 * Games come in pairs, with the seats swapped after the same two random plies. Where nothing is
 * ever taken, the plain search counts the men that have reached their goal. */

#include "bench.h"
#include "draughts/common/rules/classic.h"
#include "draughts/common/rules/hops.h"
#include "draughts/endings.h"

#define PLIES 8
#define OPENING_PLIES 2
#define WIN 1000
#define AIM 0.75

static int n_games = 100;
static int n_nodes = 30000;
static int n_endings = 500;

/* Room for the state of any of the games, short of the history of the classic ones. */
typedef union
{
  DraughtsTable table;
  DraughtsRace race;
} Node;

/* A flying king is three men and a short one a man and a half. In giveaway, less is more. */
static int
count_material (const Node *node, int seat)
{
  const DraughtsVariant *variant = &node->table.board.variant;
  guint64 pieces = node->table.position.pieces[seat], kings = pieces & node->table.position.kings;
  int value = 2 * draughts_count (pieces) + (variant->short_kings ? 1 : 4) * draughts_count (kings);

  if (variant->keeps_men)
    return mallette_draughts_race_count_arrived (&node->race, seat);

  return variant->giveaway ? -value : value;
}

static int search (const MalletteRules *rules, const Node *node, int depth, int alpha, int beta);

/* The classic games skip their rules, whose state is heavy with the history of the game. */
static int
search_move (const MalletteRules *rules,
             Node next,
             MalletteMove move,
             int depth,
             int alpha,
             int beta)
{
  if (next.table.board.variant.no_kings)
    rules->apply (&next, move);
  else
    draughts_play (&next.table.board, &next.table.position, move);

  return -search (rules, &next, depth - 1, -beta, -alpha);
}

static int
search (const MalletteRules *rules, const Node *node, int depth, int alpha, int beta)
{
  const DraughtsTable *table = &node->table;
  int mover = table->position.mover, count;
  MalletteMove moves[DRAUGHTS_MAX_MOVES];

  if (table->end != DRAUGHTS_PLAYING)
    return (mallette_draughts_score (table, mover) - 1) * (WIN + depth);
  if (depth == 0)
    return count_material (node, mover) - count_material (node, !mover);

  count = table->board.variant.no_kings
            ? rules->list_moves (node, moves)
            : mallette_draughts_generate (&table->board, &table->position, moves);
  if (count == 0)
    return table->board.variant.giveaway ? WIN + depth : -WIN - depth;

  for (int i = 0; i < count && alpha < beta; i++) {
    int value = search_move (rules, *node, moves[i], depth, alpha, beta);

    alpha = MAX (alpha, value);
  }

  return alpha;
}

/* Among equal moves, one at random. */
static MalletteMove
choose_plainly (const MalletteRules *rules, gconstpointer state, MalletteRandom *random)
{
  MalletteMove moves[MALLETTE_MAX_MOVES], choice = 0;
  int best = -2 * WIN;
  Node node = { 0 };

  memcpy (&node, state, MIN (rules->state_size, sizeof node));
  for (int left = rules->list_moves (state, moves); left > 0; left--) {
    int i = mallette_random_below (random, left);
    int value = search_move (rules, node, moves[i], PLIES, best, 2 * WIN);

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
play (const MalletteGame *game, const char *options, int number)
{
  g_autoptr (MalletteMatch) match = testing_match (
    game->id, .options = options, .random_steps = OPENING_PLIES, .seed = number / 2);
  MalletteRandom random = mallette_random_new (number, 0);

  for (int seat; (seat = mallette_match_get_actor (match)) != MALLETTE_NOBODY;) {
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, mallette_random_next (&random), n_nodes };
    gconstpointer state = mallette_match_get_state (match);

    mallette_match_play (match, seat == number % 2
                                  ? mallette_player_choose (&expert, game, 2, state, NULL).move
                                  : choose_plainly (game->rules, state, &random));
  }

  return testing_score (match, number % 2);
}

static char *
name_row (const MalletteGame *game, const char *options, const char *what)
{
  return g_strdup_printf ("%s%s%s: %s", game->id, *options ? " " : "", options, what);
}

static void
measure_games (const MalletteGame *game, const char *options)
{
  g_autofree char *what = name_row (game, options, "expert against eight plies");
  BenchMean share = { 0 };
  int counts[3] = { 0 };

  for (int i = 0; i < n_games; i++) {
    int score = play (game, options, i);

    counts[score]++;
    bench_mean_add (&share, score / 2.0);
  }

  if (n_games > 0)
    bench_report (what, "75%", bench_mean_get (&share) >= AIM, "%.1f%% ± %.1f (+%d =%d -%d)",
                  100 * bench_mean_get (&share), 100 * bench_mean_get_error (&share), counts[2],
                  counts[1], counts[0]);
}

static void
measure_endings (const MalletteGame *game, const char *options)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, .options = options);
  g_autofree char *what = name_row (game, options, "won table positions");
  const DraughtsTable *table = mallette_match_get_state (match);
  MalletteRandom random = mallette_random_new (1, 0);
  int n_tried = 0, n_won = 0;

  if (table->board.variant.no_kings || table->board.variant.large || n_endings == 0)
    return;

  while (n_tried < n_endings) {
    Ending ending = play_ending (match, DRAUGHTS_ENDGAME_PIECES, &random);

    n_tried += ending.promised == 1;
    n_won += ending.promised == 1 && ending.result == 1;
  }

  bench_report (what, "all won", n_won == n_tried, "%d of %d", n_won, n_tried);
}

typedef struct
{
  const MalletteGame *game;
  GHashTable *winners; /* by position, the seat plus one */
  int n_won, n_kept;
} Proof;

/* The seat that wins wolf and sheep from @table, found without the player's own solver. Each move
 * brings the end nearer, so an expert that keeps every win also finishes it. */
static int
prove (Proof *proof, const DraughtsTable *table)
{
  const MalletteRules *rules = proof->game->rules;
  guint64 key = draughts_hash (&table->position);
  int mover = table->position.mover;
  int known = GPOINTER_TO_INT (g_hash_table_lookup (proof->winners, &key));
  MalletteMove moves[DRAUGHTS_MAX_MOVES], choice;
  gboolean wins = FALSE;

  if (table->end != DRAUGHTS_PLAYING || known)
    return known ? known - 1 : table->winner;

  choice = mallette_player_choose (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, key, 1 }, proof->game,
                                   2, table, NULL)
             .move;
  for (int i = rules->list_moves (table, moves) - 1; i >= 0; i--) {
    DraughtsTable next = *table;

    rules->apply (&next, moves[i]);
    if (prove (proof, &next) == mover) {
      wins = TRUE;
      proof->n_kept += moves[i] == choice;
    }
  }

  proof->n_won += wins;
  g_hash_table_insert (proof->winners, g_memdup2 (&key, sizeof key),
                       GINT_TO_POINTER (1 + (wins ? mover : !mover)));

  return wins ? mover : !mover;
}

static void
measure_wolf (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, 2);
  g_autoptr (GHashTable)
    winners = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Proof proof = { game, winners };

  prove (&proof, mallette_match_get_state (match));
  bench_report ("wolf-and-sheep: won positions that the expert keeps", "all",
                proof.n_kept == proof.n_won, "%d of %d", proof.n_kept, proof.n_won);
}

static void
measure (const MalletteGame *game)
{
  static const char *const rules[] = { "rules=booklet", "rules=standard" };
  gboolean has_rules = mallette_game_find_option (game, "rules") >= 0;

  if (!g_str_equal (game->family->id, "draughts"))
    return;
  if (g_str_equal (game->id, "wolf-and-sheep")) {
    measure_wolf (game);
    return;
  }

  for (int i = 0; i <= has_rules; i++) {
    measure_games (game, has_rules ? rules[i] : "");
    measure_endings (game, has_rules ? rules[i] : "");
  }
}

int
main (int argc, char **argv)
{
  static const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games for each set of rules", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &n_nodes, "The expert's budget for a move", "N" },
    { "endings", 0, 0, G_OPTION_ARG_INT, &n_endings, "Won endings for each set of rules", "N" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
