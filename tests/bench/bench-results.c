/* The Results page with 5,000 past games, of every game and five people, played at random. Times
 * are processor time, from the action to the first frame that shows the rows. */

#include <glib/gstdio.h>
#include <time.h>

#include "app/driver.h"
#include "bench.h"

#define N_PAST_GAMES 5000
#define N_RUNS 7
#define MAX_STEPS 2000
#define AIM_MS 300

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
write_past_game (const MalletteGame *game, int number)
{
  static const char *const people[] = { "Ana", "Bo", "Chloé", "Dario", "Eva" };
  g_autoptr (MalletteMatch) match = testing_match (game->id, 0);
  MalletteRandom random = mallette_random_new (number, 0);
  g_autofree char *name = g_strdup_printf ("%s_%d.mallette", game->id, number);
  g_autofree char *path = mallette_store_get_history_path (get_store (), name);
  g_autofree char *text = NULL;

  for (int seat = 1; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL,
                             number % 2 ? MALLETTE_LEVEL_CASUAL : MALLETTE_LEVEL_EXPERT);
  mallette_match_set_seat (match, 0, people[number % G_N_ELEMENTS (people)], MALLETTE_LEVEL_HUMAN);
  mallette_match_get_facts (match)->started = 1700000000 + (gint64) number * 20000;
  for (int i = 0; i < MAX_STEPS && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++)
    mallette_match_play (
      match, mallette_rules_random_move (game->rules, mallette_match_get_state (match), &random));

  text = mallette_save_to_text (match);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
await_rows (const char *text)
{
  GtkWidget *label;

  while (!(label = find_label (mallette_window_get_page (window), text)) ||
         gtk_widget_get_width (label) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
open_results (BenchMean *all, BenchMean *main_thread)
{
  double start, main_start;

  mallette_window_show_setup (window, testing_get_game ("morris"));
  drain ();
  start = bench_get_seconds ();
  main_start = get_thread_ms ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.results", NULL);
  await_rows ("Dario");
  bench_mean_add (all, (bench_get_seconds () - start) * 1e3);
  bench_mean_add (main_thread, get_thread_ms () - main_start);
}

int
main (int argc, char **argv)
{
  BenchMean cold = { 0 }, cold_main = { 0 }, warm = { 0 }, warm_main = { 0 }, tab = { 0 };
  g_autofree char *folder = NULL;
  GPtrArray *games;

  driver_start (&argc, &argv, 1120, 760);
  games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));
  folder = g_build_filename (mallette_store_get_dir (get_store ()), "history", NULL);
  g_mkdir_with_parents (folder, 0700);
  for (int i = 0; i < N_PAST_GAMES; i++)
    write_past_game (games->pdata[i % games->len], i);
  await_text ("Skat");

  open_results (&cold, &cold_main);
  for (int run = 0; run < N_RUNS; run++) {
    double start;

    /* As after an evening's game. */
    write_past_game (games->pdata[run], N_PAST_GAMES + run);
    open_results (&warm, &warm_main);

    start = bench_get_seconds ();
    press ("Games");
    await_rows (" · ");
    bench_mean_add (&tab, (bench_get_seconds () - start) * 1e3);
  }

  bench_report ("Results, with 5,000 past games", "300 ms", bench_mean_get (&warm) <= AIM_MS,
                "%.0f ms ± %.0f, of which %.0f on the main thread", bench_mean_get (&warm),
                bench_mean_get_error (&warm), bench_mean_get (&warm_main));
  bench_report ("Then the list of those games", "300 ms", bench_mean_get (&tab) <= AIM_MS,
                "%.0f ms ± %.0f", bench_mean_get (&tab), bench_mean_get_error (&tab));
  bench_report ("Results, when the index is lost", NULL, TRUE,
                "%.0f ms, of which %.0f on the main thread", bench_mean_get (&cold),
                bench_mean_get (&cold_main));
  driver_stop ();

  return 0;
}
