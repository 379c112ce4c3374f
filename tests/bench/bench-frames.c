/* Our own drawing at 3200 × 1960 pixels, with no window, in every game at its most seats: each
 * frame of the animation of its steps, and each step of resizing it. The main thread's
 * processor time is told apart from that of the threads that paint. */

#include "bench.h"
#include "easel.h"
#include "staging.h"
#include "testing.h"

#define WIDTH 3200
#define HEIGHT 1960
#define RATIO 2
#define N_RESIZES 2
#define RESIZE_STEP 24
#define FRAMES_A_STEP 18 /* the shortest slide, at 60 frames a second */
#define MAX_FRAME_MS 4
#define MAX_RESIZE_MS 16
#define ONE_FRAME_MS 16

typedef struct
{
  BenchMean main, threads, megabytes;
  BenchWorst worst_main, worst_threads;
} Tally;

static int n_steps = 4;
static Tally frames, resizes;

/* Takes a snapshot, and waits for what it has ordered. */
static void
time_snapshot (Tally *tally, MallettePainter *painter, MalletteStage *stage, int inset, int limit)
{
  double all = 1000 * bench_get_seconds (), own = bench_get_thread_ms ();
  GskRenderNode *node = easel_snapshot (painter, stage, WIDTH - inset, HEIGHT - inset, RATIO);

  own = bench_get_thread_ms () - own;
  mallette_painters_wait ();
  all = 1000 * bench_get_seconds () - all;

  bench_mean_add (&tally->main, own);
  bench_mean_add (&tally->threads, all - own);
  bench_mean_add (&tally->megabytes, 4e-6 * easel_count_new_pixels (node));
  bench_worst_note (&tally->worst_main, stage->game, own, limit);
  bench_worst_note (&tally->worst_threads, stage->game, all - own, ONE_FRAME_MS);
  gsk_render_node_unref (node);
}

static void
measure (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, g_bit_nth_msf (game->seats, -1));
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MallettePainter) painter = easel_new ();
  g_autoptr (MalletteStage) stage = NULL;
  BenchMean before = frames.threads;
  GskRenderNode *opening;

  /* Past the deal. */
  while (mallette_match_get_actor (match) == MALLETTE_CHANCE &&
         mallette_rules_thrower (game->rules, mallette_match_get_state (match)) < 0)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  stage = staging_new (match, 0);
  opening = easel_finish (painter, stage, WIDTH, HEIGHT, RATIO);
  easel_count_new_pixels (opening);
  gsk_render_node_unref (opening);

  for (int i = 0; i < n_steps && mallette_match_get_actor (match) != MALLETTE_NOBODY;) {
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    if (!staging_show (stage, match, 0, TRUE))
      continue;

    for (int frame = 1; frame <= FRAMES_A_STEP; frame++) {
      stage->motion = stage->scene.progress = (double) frame / FRAMES_A_STEP;
      time_snapshot (&frames, painter, stage, 0, MAX_FRAME_MS);
    }
    i++;
  }

  for (int i = 1; i <= N_RESIZES; i++)
    time_snapshot (&resizes, painter, stage, i * RESIZE_STEP, MAX_RESIZE_MS);

  g_print ("%-24s %4.1f ms a frame in its thread\n", game->id,
           (frames.threads.sum - before.sum) / (frames.threads.n - before.n));
}

static void
report (const Tally *tally, const char *what, int limit)
{
  g_autofree char *aim = g_strdup_printf ("%d ms", limit);

  bench_report (what, aim, tally->worst_main.n_over == 0,
                "%.2f ms ± %.2f over %u; longest %.1f (%s)", bench_mean_get (&tally->main),
                bench_mean_get_error (&tally->main), tally->main.n, tally->worst_main.ms,
                tally->worst_main.game);
  bench_report ("In the threads", NULL, TRUE,
                "%.1f ms ± %.1f; longest %.0f (%s), %d over %d; %.2f MB of new textures",
                bench_mean_get (&tally->threads), bench_mean_get_error (&tally->threads),
                tally->worst_threads.ms, tally->worst_threads.game, tally->worst_threads.n_over,
                ONE_FRAME_MS, bench_mean_get (&tally->megabytes));
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "steps", 0, 0, G_OPTION_ARG_INT, &n_steps, "The steps of each game", "N" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);
  report (&frames, "Our share of a frame", MAX_FRAME_MS);
  report (&resizes, "Our share of a step of resizing", MAX_RESIZE_MS);

  return 0;
}
