/* The processor time that it takes to paint one frame of a six-seat game, while pieces move. At 60
 * frames a second there are 16.7 ms for this and for putting it on the screen. */

#include <time.h>

#include "kit/mallette-stage.h"
#include "testing.h"

#define WIDTH 1120
#define HEIGHT 760
#define N_STEPS 40
#define FRAMES_A_STEP 20

static double
get_processor_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
measure (const char *id)
{
  g_autoptr (MalletteMatch) match = testing_match (id, 6);
  g_autoptr (MalletteStage) stage = mallette_stage_new (match, 0);
  cairo_surface_t *surface = mallette_stage_render (stage, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  MalletteRandom random = mallette_random_new (1, 0);
  double total = 0, longest = 0;

  for (int step = 0; step < N_STEPS; step++) {
    testing_step (match, MALLETTE_LEVEL_CASUAL, &random);
    mallette_stage_show (stage, match, 0, TRUE);

    for (int frame = 1; frame <= FRAMES_A_STEP; frame++) {
      double start = get_processor_ms (), took;

      stage->motion = stage->scene.progress = 1.0 * frame / FRAMES_A_STEP;
      mallette_stage_paint (stage, cr);
      took = get_processor_ms () - start;
      total += took;
      longest = MAX (longest, took);
    }
  }

  g_print ("%s: %.2f ms a frame, longest %.2f ms\n", id, total / (N_STEPS * FRAMES_A_STEP),
           longest);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  measure ("chinese-checkers");
  measure ("star-chase");

  return 0;
}
