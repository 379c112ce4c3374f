/* bench-screen [GAME...]: the real window at 3200 × 1960 pixels, while computers play and while it
 * is resized. It needs GDK_SCALE=2 and a screen that large; GSK_RENDERER chooses the renderer.
 *
 * Times are the processor time of the main thread. Ours is all that a frame takes up to its render
 * nodes, GTK's layout included. The rest is the renderer's, which has no graphics card here. */

#include "renderer-clock.h"

#define WIDTH 1600
#define HEIGHT 980
#define N_OPENING_FRAMES 8
#define N_FRAMES 90
#define N_RESIZES 12
#define RESIZE_STEP 12
#define MAX_FRAME_MS 4
#define MAX_RESIZE_MS 16

typedef struct
{
  BenchMean ours, renderer;
  BenchWorst worst;
} Tally;

static void
time_frame (Tally *tally, const MalletteGame *game, int limit)
{
  double ours, renderer;

  renderer_clock_time_frame (&ours, &renderer);
  bench_mean_add (&tally->ours, ours);
  bench_mean_add (&tally->renderer, renderer);
  bench_worst_note (&tally->worst, game, ours, limit);
}

static void
measure (const MalletteGame *game, Tally *frames, Tally *resizes)
{
  Tally opening = { 0 };

  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH, HEIGHT);
  sit_down (testing_match (game->id, g_bit_nth_msf (game->seats, -1)), 0);
  for (int i = 0; i < N_OPENING_FRAMES; i++) {
    gtk_widget_queue_draw (GTK_WIDGET (window));
    time_frame (&opening, game, MAX_FRAME_MS);
  }

  for (int i = 0; i < N_FRAMES && get_phase () != MALLETTE_PHASE_OVER; i++)
    time_frame (frames, game, MAX_FRAME_MS);

  for (int i = 1; i <= N_RESIZES; i++) {
    int width = WIDTH - i * RESIZE_STEP;

    gtk_window_set_default_size (GTK_WINDOW (window), width, HEIGHT - i * RESIZE_STEP);
    while (gtk_widget_get_width (GTK_WIDGET (window)) > width)
      time_frame (resizes, game, MAX_RESIZE_MS);
  }
}

static void
report (const Tally *tally, const char *what, int limit)
{
  g_autofree char *aim = g_strdup_printf ("%d ms", limit);

  bench_report (what, aim, tally->worst.n_over == 0,
                "%.2f ms ± %.2f; longest %.1f (%s), %d of %u over; renderer %.1f ms",
                bench_mean_get (&tally->ours), bench_mean_get_error (&tally->ours), tally->worst.ms,
                tally->worst.game, tally->worst.n_over, tally->ours.n,
                bench_mean_get (&tally->renderer));
}

int
main (int argc, char **argv)
{
  static const char *const usual[] = { "goose", "chess", "backgammon", "skat", "yam", NULL };
  Tally frames = { 0 }, resizes = { 0 };

  driver_start (&argc, &argv, WIDTH, HEIGHT);
  g_settings_set_string (mallette_settings_get (), "speed", "normal");
  g_assert_cmpint (gtk_widget_get_scale_factor (GTK_WIDGET (window)), ==, 2);

  for (const char *const *id = argc > 1 ? (const char *const *) argv + 1 : usual; *id; id++)
    measure (testing_get_game (*id), &frames, &resizes);

  report (&frames, "A frame of 3200 × 1960", MAX_FRAME_MS);
  report (&resizes, "A step of resizing from 3200 × 1960", MAX_RESIZE_MS);
  driver_stop ();

  return 0;
}
