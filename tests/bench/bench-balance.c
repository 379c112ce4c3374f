/* Whether each game is worth playing: its draws, each seat's share of the wins, its deals that
 * score nothing, and its length. One level takes every seat, and the seats never rotate.
 *
 * The length in minutes is a count of steps, each at an assumed time for people round a table. */

#include <math.h>

#include "bench.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define MIN_GAMES 12
#define MOST_DRAWN (1 / 3.0)
#define MOST_BLANK (1 / 3.0)
#define MOST_FAVOUR 1.3 /* times a seat's fair share: 65% at two seats */
#define MINUTES_SLACK 1.5

/* In seconds. */
#define PONDERING 12.0 /* a choice, in a game of pure skill */
#define CHOOSING 4.0   /* any other choice, or a race */
#define THROWING 3.0   /* dice thrown, or a card turned */
#define COMPLYING 1.0  /* the only move */
#define DEALING 0.3    /* a card dealt, or one more die */
#define HANDING 2.0    /* the turn passes to somebody else */
#define RECKONING 10.0 /* the end of a deal */

static struct
{
  int games;
  int nodes;
  double seconds;
  int n_seats;
  char *options;
  char *level;
} flags = { .games = 400, .nodes = 2000, .seconds = 10 };

typedef struct
{
  BenchMean drawn, blank, turns, minutes;
  BenchMean shares[MALLETTE_MAX_SEATS]; /* of the games that somebody won */
} Tally;

static double
time_step (const MalletteGame *game, gconstpointer state)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int actor = game->rules->actor (state);

  if (actor == MALLETTE_CHANCE)
    return mallette_rules_thrower (game->rules, state) == MALLETTE_NOBODY ? DEALING : THROWING;
  if (game->rules->list_moves (state, moves) == 1)
    return COMPLYING;

  return game->kind == MALLETTE_KIND_STRATEGY ? PONDERING : CHOOSING;
}

/* A game of elimination scores only at its end. */
static gboolean
keeps_score (const MalletteRules *rules, gconstpointer state, int n_seats)
{
  gboolean any = FALSE;

  for (int seat = 0; seat < n_seats; seat++)
    any |= rules->score (state, seat) != 0;

  return any;
}

/* Whether the gaps between the scores have changed since @scores, which are then renewed. */
static gboolean
has_scored (const MalletteRules *rules, gconstpointer state, int n_seats, int *scores)
{
  gboolean changed = FALSE;

  for (int seat = 1; seat < n_seats; seat++) {
    int gap = rules->score (state, seat) - rules->score (state, 0);

    changed |= gap != scores[seat];
    scores[seat] = gap;
  }

  return changed;
}

static void
count_steps (Tally *tally, MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteRules *rules = game->rules;
  int n_seats = mallette_match_get_setup (match)->n_seats, scores[MALLETTE_MAX_SEATS] = { 0 };
  int n_turns = 0, last = MALLETTE_NOBODY;
  double seconds = 0;
  MalletteState state;

  mallette_match_copy_state_at (match, 0, &state);
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);
    int seat = step.actor == MALLETTE_CHANCE ? mallette_rules_thrower (rules, &state) : step.actor;
    int deal = rules->deal ? rules->deal (&state) : 0;

    if (seat >= 0 && seat != last) {
      n_turns++;
      seconds += game->kind == MALLETTE_KIND_STRATEGY ? 0 : HANDING;
      last = seat;
    }
    seconds += time_step (game, &state);
    rules->apply (&state, step.move);
    if (!rules->deal || rules->deal (&state) == deal)
      continue;

    seconds += RECKONING;
    if (keeps_score (rules, &state, n_seats))
      bench_mean_add (&tally->blank, !has_scored (rules, &state, n_seats, scores));
  }

  bench_mean_add (&tally->turns, n_turns);
  bench_mean_add (&tally->minutes, seconds / 60);
}

static void
play_game (Tally *tally, const MalletteGame *game, const MalletteSetup *setup, MalletteLevel level)
{
  g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, NULL, NULL);
  guint seed = tally->drawn.n + 1;
  MalletteResult result;

  for (int seat = 0; seat < setup->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, level);
  mallette_match_get_facts (match)->seed = seed;
  mallette_referee_play_out (match, &(MalletteManners){ .max_nodes = flags.nodes },
                             mallette_random_new (seed, 1));

  mallette_match_get_result (match, &result);
  bench_mean_add (&tally->drawn, result.winners == 0);
  for (int seat = 0; seat < setup->n_seats && result.winners; seat++)
    bench_mean_add (&tally->shares[seat],
                    (double) (result.winners >> seat & 1) / __builtin_popcount (result.winners));
  count_steps (tally, match);
}

/* A fault counts once it is two standard errors past its limit. */
static gboolean
exceeds (const BenchMean *mean, double limit)
{
  return mean->n > 1 && bench_mean_get (mean) - 2 * bench_mean_get_error (mean) > limit;
}

static void
report (const Tally *tally, const MalletteGame *game, int n_seats)
{
  g_autoptr (GString) text = g_string_new (NULL);
  double minutes = MAX (bench_mean_get (&tally->minutes), 1);
  gboolean is_sound = !exceeds (&tally->drawn, MOST_DRAWN) && !exceeds (&tally->blank, MOST_BLANK);

  g_string_printf (text, "%u games, %.0f%% drawn, seats", tally->drawn.n,
                   100 * bench_mean_get (&tally->drawn));
  for (int seat = 0; seat < n_seats && tally->shares[seat].n; seat++) {
    g_string_append_printf (text, " %.0f", 100 * bench_mean_get (&tally->shares[seat]));
    is_sound &= game->flags & MALLETTE_GAME_LOPSIDED ||
                !exceeds (&tally->shares[seat], MOST_FAVOUR / n_seats);
  }
  if (tally->blank.n)
    g_string_append_printf (text, ", %.0f%% blank deals", 100 * bench_mean_get (&tally->blank));

  bench_report (game->id, "even, decisive, as long as announced",
                is_sound && fabs (log (game->minutes / minutes)) <= log (MINUTES_SLACK),
                "%s, %.0f turns, %.1f min for %d", text->str, bench_mean_get (&tally->turns),
                minutes, game->minutes);
}

static void
measure (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_usual_setup (game);
  MalletteLevel level = MALLETTE_LEVEL_CASUAL;
  double deadline = bench_get_seconds () + flags.seconds;
  g_autoptr (GError) error = NULL;
  Tally tally = { 0 };

  if (mallette_game_allows_seats (game, flags.n_seats))
    setup.n_seats = flags.n_seats;
  if (mallette_game_set_options (game, &setup, flags.options, &error) && flags.level)
    mallette_level_from_word (flags.level, &level, &error);
  g_assert_no_error (error);

  while (tally.drawn.n < MIN_GAMES ||
         ((int) tally.drawn.n < flags.games && bench_get_seconds () < deadline))
    play_game (&tally, game, &setup, level);
  report (&tally, game, setup.n_seats);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &flags.games, "The most matches of a game", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &flags.seconds, "The most processor time for a game",
      "S" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &flags.nodes, "The budget of a move; 0 for the usual time",
      "N" },
    { "seats", 0, 0, G_OPTION_ARG_INT, &flags.n_seats, "The number of seats, if not the usual",
      "N" },
    { "options", 0, 0, G_OPTION_ARG_STRING, &flags.options, "Changes to the usual options",
      "NAME=VALUE..." },
    { "level", 0, 0, G_OPTION_ARG_STRING, &flags.level, "The level, if not casual", "LEVEL" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
