/* The review beside Stockfish: bench-review-chess [--games N] [--nodes N] [--cache FILE] [PGN...]
 *
 * It takes the first games of each file or, without any, lets the casual level play itself. What a
 * move loses is the fall in Stockfish's value at depth 14, as a chance on Lichess's scale.
 */

#include <math.h>

#include "bench.h"
#include "chess/peer.h"
#include "players/mallette-review.h"
#include "samples.h"

#define CHANCE_SCALE 271.6
#define REAL_LOSS 0.02
#define GREAT_LOSS 0.15
#define GAME_STEPS 80
#define MOST_SECONDS 20 /* of processor time: ten on each of two cores */

typedef struct
{
  Peer stockfish;
  GKeyFile *cache;
  BenchMean sound, found;
  double seconds;
  guint n_steps;
} Trial;

/* Its last line of thought: "cp 35 ... pv e2e4 ...". */
static char *
consult (Trial *self, const char *fen)
{
  char *answer = g_key_file_get_string (self->cache, fen, "score", NULL);

  if (answer)
    return answer;

  peer_say (&self->stockfish, "position fen %s\ngo depth 14\n", fen);
  for (;;) {
    g_autofree char *line = peer_expect (&self->stockfish, "");

    if (g_str_has_prefix (line, "bestmove"))
      break;
    if (strstr (line, " score "))
      g_key_file_set_string (self->cache, fen, "score",
                             strstr (line, " score ") + strlen (" score "));
  }

  return g_key_file_get_string (self->cache, fen, "score", NULL);
}

static double
read_chance (const char *answer)
{
  double number = g_ascii_strtod (strchr (answer, ' '), NULL);

  return g_str_has_prefix (answer, "mate") ? number > 0 : 1 / (1 + exp (-number / CHANCE_SCALE));
}

static double
measure_loss (Trial *self, MalletteMatch *match, guint step)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteMove move = mallette_match_get_step (match, step).move;
  char word[MALLETTE_MOVE_TEXT_SIZE];
  g_autofree char *first_choice = NULL;
  g_auto (GStrv) answers = g_new0 (char *, 3);
  MalletteState state;

  mallette_match_copy_state_at (match, step, &state);
  rules->write_move (&state, move, word);
  first_choice = g_strconcat (" pv ", word, NULL);

  for (int i = 0; i < 2; i++) {
    g_autofree char *fen = NULL;

    mallette_match_copy_state_at (match, step + i, &state);
    fen = rules->write_position (&state);
    answers[i] = consult (self, fen);
  }

  return strstr (answers[0], first_choice)
           ? 0
           : read_chance (answers[0]) + read_chance (answers[1]) - 1;
}

static void
compare_game (Trial *self, MalletteMatch *match, guint64 nodes)
{
  double start = bench_get_seconds ();
  g_autoptr (MalletteReview) review = mallette_review_new (
    match, &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, nodes }, NULL, NULL, NULL);

  self->seconds += bench_get_seconds () - start;
  self->n_steps += review->n_steps;

  for (guint i = 0; i < review->verdicts->len; i++) {
    const MalletteVerdict *verdict = &g_array_index (review->verdicts, MalletteVerdict, i);
    double loss = measure_loss (self, match, verdict->step);

    g_debug ("Step %u loses %.3f, and %.3f by Stockfish", verdict->step + 1, verdict->loss, loss);
    if (verdict->grade != MALLETTE_GRADE_GOOD)
      bench_mean_add (&self->sound, loss >= REAL_LOSS);
    if (loss >= GREAT_LOSS)
      bench_mean_add (&self->found, verdict->grade != MALLETTE_GRADE_GOOD);
  }
}

static MalletteMatch *
play_game (guint seed)
{
  MalletteMatch *match = testing_match ("chess", 2, "rules=standard");
  MalletteRandom random = mallette_random_new (seed, 0);

  for (int i = 0; i < GAME_STEPS && mallette_match_get_actor (match) >= 0; i++)
    testing_step (match, MALLETTE_LEVEL_CASUAL, &random);

  return match;
}

static void
report (const char *what, const char *aim, double least, const BenchMean *share)
{
  bench_report (what, aim, bench_mean_get (share) >= least, "%.0f of %u (%.0f%%)", share->sum,
                share->n, 100 * bench_mean_get (share));
}

int
main (int argc, char **argv)
{
  int n_games = 10;
  gint64 nodes = 0;
  g_autofree char *cache = NULL;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games },
    { "nodes", 0, 0, G_OPTION_ARG_INT64, &nodes },
    { "cache", 0, 0, G_OPTION_ARG_FILENAME, &cache, "Keeps Stockfish's answers" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[PGN...]");
  g_autofree char *stockfish = peer_find ("stockfish");
  g_autoptr (GPtrArray) matches = NULL;
  Trial trial = { 0 };
  double seconds;

  testing_init (&argc, &argv);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL))
    return 2;
  if (!stockfish) {
    bench_report ("review: chess", NULL, FALSE, "Stockfish is not installed");
    return 0;
  }

  matches = read_samples (argv + 1, n_games);
  for (int i = 0; argc == 1 && i < n_games; i++)
    g_ptr_array_add (matches, play_game (i));

  trial.stockfish = peer_start (stockfish, NULL);
  trial.cache = g_key_file_new ();
  if (cache)
    g_key_file_load_from_file (trial.cache, cache, G_KEY_FILE_NONE, NULL);
  for (guint i = 0; i < matches->len; i++)
    compare_game (&trial, matches->pdata[i],
                  nodes ? (guint64) nodes
                        : mallette_analyst_get_nodes (testing_get_game ("chess")));
  if (cache)
    g_key_file_save_to_file (trial.cache, cache, NULL);
  g_key_file_unref (trial.cache);
  peer_stop (&trial.stockfish);

  seconds = GAME_STEPS * trial.seconds / trial.n_steps;
  report ("review: flagged moves that lose 2% by Stockfish", "at least 90%", 0.9, &trial.sound);
  report ("review: moves that lose 15% and are flagged", "at least 85%", 0.85, &trial.found);
  bench_report ("review: processor time for 40 moves", "at most 20 s", seconds <= MOST_SECONDS,
                "%.1f s, over %u half-moves of %u games", seconds, trial.n_steps, matches->len);

  return 0;
}
