/* The processor time of our own drawing, in every game, at its most seats: opening a table (its
 * board and a first frame, with no sprite cached), and each frame of the animation of its steps. */

#include <pango/pangocairo.h>

#include "bench.h"
#include "staging.h"
#include "testing.h"

#define WIDTH 1120
#define HEIGHT 760
#define N_STEPS 60
#define FRAMES_A_STEP 18 /* the shortest slide, at 60 frames a second */
#define MAX_OPEN_MS 100
#define MAX_FRAME_MS 16

static BenchWorst worst_opening, worst_frame;
static BenchMean all_frames;

static double
ms_since (double start)
{
  return 1000 * (bench_get_seconds () - start);
}

/* Returns the longest frame. Those that sharpen the picture after the last movement count too. */
static double
animate (MalletteStage *stage, cairo_t *cr, BenchMean *frames)
{
  gboolean is_sharp = FALSE;
  double longest = 0;

  for (int frame = 1; frame <= FRAMES_A_STEP || !is_sharp; frame++) {
    double start = bench_get_seconds (), ms;

    stage->motion = stage->scene.progress = MIN ((double) frame / FRAMES_A_STEP, 1);
    is_sharp = mallette_stage_paint_frame (stage, cr);
    ms = ms_since (start);
    bench_mean_add (frames, ms);
    bench_mean_add (&all_frames, ms);
    longest = MAX (longest, ms);
  }

  return longest;
}

static void
measure (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, g_bit_nth_msf (game->seats, -1));
  MalletteRandom random = mallette_random_new (1, 0);
  double start = bench_get_seconds ();
  g_autoptr (MalletteStage) stage = staging_new (match, 0);
  cairo_surface_t *surface = mallette_stage_render (stage, WIDTH, HEIGHT);
  double opening = ms_since (start), longest = 0;
  cairo_t *cr = cairo_create (surface);
  BenchMean frames = { 0 };

  for (int i = 0; i < N_STEPS && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++) {
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    if (staging_show (stage, match, 0, TRUE)) {
      double ms = animate (stage, cr, &frames);

      longest = MAX (longest, ms);
    }
  }

  g_print ("%-24s opens in %3.0f ms; %4.1f ms a frame, longest %4.1f\n", game->id, opening,
           bench_mean_get (&frames), longest);
  bench_worst_note (&worst_opening, game, opening, MAX_OPEN_MS);
  bench_worst_note (&worst_frame, game, longest, MAX_FRAME_MS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  mallette_sprites_forget ();
}

/* The first text of a process loads the fonts, which the library has done before any table. */
static void
warm_up (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_text (layout, "Mallette", -1);
  pango_cairo_show_layout (cr, layout);
  g_object_unref (layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  warm_up ();
  bench_for_games (argc, argv, NULL, measure);

  bench_worst_report (&worst_opening, "Drawing a new table, at worst", MAX_OPEN_MS);
  bench_worst_report (&worst_frame, "Drawing a frame, at worst", MAX_FRAME_MS);
  bench_report ("Drawing a frame", NULL, TRUE, "%.2f ms ± %.2f over %u frames",
                bench_mean_get (&all_frames), bench_mean_get_error (&all_frames), all_frames.n);

  return 0;
}
