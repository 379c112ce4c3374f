/* A picture from outside the kit, whose page does not lie round its origin. */

#include "kit/mallette-art.h"

#define N_SWATCHES 5
#define TINT 0x2060c0

/* Each swatch is 50 units wide, so at a size of 2 it is one pixel. */
static void
assert_draws (double size, guint32 tint, const guint32 *expected)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, N_SWATCHES, 1);
  cairo_t *cr = cairo_create (image);
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  mallette_draw_art (cr, "test/swatch", MALLETTE_POINT (N_SWATCHES / 2.0, 0.5), size, tint);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  for (int i = 0; i < N_SWATCHES; i++)
    g_assert_cmphex (pixels[i] & 0xffffff, ==, expected[i]);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_magenta_takes_the_tint (void)
{
  assert_draws (2, TINT, (guint32[]){ TINT, 0x103060, 0x90b0e0, 0x8e4cc0, TINT });
  assert_draws (2, 0, (guint32[]){ 0xff00ff, 0x800080, 0xff80ff, 0x8e4cc0, 0xff00ff });
}

static void
test_size (void)
{
  assert_draws (-2, TINT, (guint32[]){ TINT, 0x8e4cc0, 0x90b0e0, 0x103060, TINT });
  assert_draws (0, TINT, (guint32[N_SWATCHES]){ 0 });
}

/* More tints than the cache holds. */
static gpointer
draw_in_many_tints (gpointer data)
{
  for (guint32 blue = 2; blue < 128; blue += 2) {
    for (guint32 tint = blue; tint < 0xc00; tint += 0x200)
      assert_draws (2, tint, (guint32[]){ tint, tint / 2, 0x808080 + tint / 2, 0x8e4cc0, tint });
  }

  return NULL;
}

static void
test_two_threads (void)
{
  GThread *thread = g_thread_new ("art", draw_in_many_tints, NULL);

  draw_in_many_tints (NULL);
  g_thread_join (thread);
}

static void
test_missing_picture_is_named (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (image);

  g_test_expect_message ("Mallette", G_LOG_LEVEL_CRITICAL, "*test/nothing*");
  mallette_draw_art (cr, "test/nothing", MALLETTE_POINT (0, 0), 1, 0);
  g_test_assert_expected_messages ();
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/magenta-takes-the-tint", test_magenta_takes_the_tint);
  g_test_add_func ("/art/size", test_size);
  g_test_add_func ("/art/two-threads", test_two_threads);
  g_test_add_func ("/art/missing-picture-is-named", test_missing_picture_is_named);

  return g_test_run ();
}
