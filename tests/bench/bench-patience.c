/* How long the expert keeps a person waiting, in every game, with the usual budget; and how long
 * its thread runs on when it is cancelled. The moves are spread over a random game, and include
 * the first, for which a player may have tables to fill. */

#include <gio/gio.h>

#include "bench.h"
#include "testing.h"

#define N_MOVES 4
#define CANCEL_AFTER_US 5000
#define MAX_MOVE_MS 2000
#define MAX_CANCEL_MS 100

static BenchWorst worst_move, worst_cancel;

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (CANCEL_AFTER_US);
  g_cancellable_cancel (cancellable);

  return NULL;
}

static double
time_move (MalletteMatch *match, GCancellable *cancellable)
{
  gint64 start = g_get_monotonic_time ();

  mallette_player_choose (
    &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1 }, mallette_match_get_game (match),
    mallette_match_get_setup (match)->n_seats, mallette_match_get_state (match), cancellable);

  return (g_get_monotonic_time () - start) / 1000.0;
}

static double
time_cancelling (MalletteMatch *match)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
  double ms = time_move (match, cancellable);

  g_thread_join (thread);

  return MAX (ms - CANCEL_AFTER_US / 1000.0, 0);
}

/* Plays the game to its end, and returns the steps at which a seat had a choice. */
static GArray *
list_decisions (MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint));
  MalletteRandom random = mallette_random_new (1, 0);
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int actor; (actor = mallette_match_get_actor (match)) != MALLETTE_NOBODY;) {
    guint step = mallette_match_get_n_steps (match);

    if (actor >= 0 && rules->list_moves (mallette_match_get_state (match), moves) > 1)
      g_array_append_val (steps, step);
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  }

  return steps;
}

static void
measure (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, 0);
  g_autoptr (GArray) steps = list_decisions (match);
  double move_ms = 0, cancel_ms = 0;

  if (steps->len == 0)
    return;

  for (guint i = 0; i < N_MOVES; i++) {
    double cancelling, moving;

    mallette_match_seek (match, g_array_index (steps, guint, steps->len * i / N_MOVES));
    cancelling = time_cancelling (match);
    moving = time_move (match, NULL);
    cancel_ms = MAX (cancel_ms, cancelling);
    /* A player that would not stop has done some of the move's work. */
    move_ms = MAX (move_ms, cancelling + moving);
  }

  g_print ("%-24s longest move %4.0f ms; stops in %3.0f\n", game->id, move_ms, cancel_ms);
  bench_worst_note (&worst_move, game, move_ms, MAX_MOVE_MS);
  bench_worst_note (&worst_cancel, game, cancel_ms, MAX_CANCEL_MS);
}

int
main (int argc, char **argv)
{
  bench_for_games (argc, argv, NULL, measure);

  bench_worst_report (&worst_move, "The expert's longest move", MAX_MOVE_MS);
  bench_worst_report (&worst_cancel, "Stopping when cancelled, at worst", MAX_CANCEL_MS);

  return 0;
}
