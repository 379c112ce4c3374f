/* The window's nodes show what the stage paints directly, and only what changes is new in them. */

#include "easel.h"
#include "staging.h"
#include "testing.h"

#define WIDTH 360
#define HEIGHT 260
/* Layers that are blended in another order round otherwise. */
#define ROUNDING 8

static GskRenderNode *
finish (MallettePainter *painter, MalletteStage *stage)
{
  return easel_finish (painter, stage, WIDTH, HEIGHT, 1);
}

/* Takes over @node, and returns the greatest difference in a channel of a pixel. */
static int
compare (GskRenderNode *node, MalletteStage *stage)
{
  g_autoptr (MalletteStage) copy = mallette_stage_copy (stage);
  cairo_surface_t *wanted = mallette_stage_render (copy, WIDTH, HEIGHT);
  cairo_surface_t *shown = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (shown);
  const guint8 *one, *other;
  int greatest = 0;

  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  one = cairo_image_surface_get_data (wanted);
  other = cairo_image_surface_get_data (shown);
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    greatest = MAX (greatest, ABS (one[i] - other[i]));
  cairo_surface_destroy (wanted);
  cairo_surface_destroy (shown);

  return greatest;
}

static int
count_new_pixels (GskRenderNode *node)
{
  int count = easel_count_new_pixels (node);

  gsk_render_node_unref (node);

  return count;
}

static MalletteStage *
stage_new (const char *id)
{
  const MalletteGame *game = testing_get_game (id);

  return mallette_stage_new_for_example (game, &game->thumbnail, NULL);
}

static void
test_same_picture (gconstpointer id)
{
  g_autoptr (MalletteStage) stage = stage_new (id);
  g_autoptr (MallettePainter) painter = easel_new ();

  g_assert_cmpint (compare (finish (painter, stage), stage), <=, ROUNDING);
}

static void
test_hint_and_arrows (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", 2);
  g_autoptr (MalletteStage) stage = staging_new (match, 0);
  g_autoptr (MallettePainter) painter = easel_new ();
  GskRenderNode *plain;

  mallette_painter_set_for_cairo (painter, TRUE);
  staging_offer (stage, match, 1);
  mallette_stage_finish (stage);
  plain = finish (painter, stage);
  mallette_stage_show_hint (stage, stage->moves[0]);
  mallette_stage_point_out (stage, MALLETTE_ARROWS_DRAWN, &stage->moves[1], 1);
  mallette_stage_finish (stage);
  g_assert_cmpint (compare (plain, stage), >, 100);
  g_assert_cmpint (compare (finish (painter, stage), stage), <=, ROUNDING);
}

static void
test_fractional_scale (void)
{
  g_autoptr (MalletteStage) stage = stage_new ("chess");
  g_autoptr (MallettePainter) painter = easel_new ();

  /* A canvas that fills the room has no margin to be rounded. */
  stage->info.wide = (MalletteCanvas){ 2 * WIDTH, 2 * HEIGHT };
  stage->scene.tall = TRUE;
  g_assert_cmpint (compare (easel_finish (painter, stage, WIDTH, HEIGHT, 1.25), stage), <=,
                   ROUNDING);
}

static void
test_only_changes_are_new (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", 2);
  g_autoptr (MalletteStage) stage = staging_new (match, 0);
  g_autoptr (MallettePainter) painter = easel_new ();
  MalletteRandom random = mallette_random_new (1, 0);
  GskRenderNode *before;

  testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  staging_show (stage, match, 0, TRUE);
  stage->motion = stage->scene.progress = 0.3;
  before = finish (painter, stage);
  g_assert_cmpint (easel_count_new_pixels (before), >, WIDTH * HEIGHT);

  stage->motion = stage->scene.progress = 0.6;
  g_assert_cmpint (count_new_pixels (finish (painter, stage)), ==, 0);
  g_assert_cmpint (compare (before, stage), >, 100);
}

static void
test_resizing_stretches (void)
{
  g_autoptr (MalletteStage) stage = stage_new ("morris");
  g_autoptr (MallettePainter) painter = easel_new ();

  count_new_pixels (easel_finish (painter, stage, WIDTH - 40, HEIGHT - 30, 1));
  g_assert_cmpint (count_new_pixels (easel_snapshot (painter, stage, WIDTH, HEIGHT, 1)), ==, 0);
  g_assert_false (mallette_painter_is_current (painter));
  g_assert_cmpint (compare (finish (painter, stage), stage), <=, ROUNDING);
}

static void
draw_nothing (MalletteScene *scene)
{
}

static void
test_concealed_frame_is_gone (void)
{
  g_autoptr (MalletteStage) stage = stage_new ("mau-mau");
  g_autoptr (MallettePainter) painter = easel_new ();

  g_assert_cmpint (count_new_pixels (finish (painter, stage)), >, WIDTH * HEIGHT);

  /* The board is left alone, whether or not this empty frame is painted in time. */
  stage->info.draw = draw_nothing;
  mallette_painter_conceal (painter);
  g_assert_cmpint (compare (easel_snapshot (painter, stage, WIDTH, HEIGHT, 1), stage), <=,
                   ROUNDING);
}

static void
paint_square (cairo_t *cr, guint look)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  mallette_fill (cr, 0xff0000, 1);
}

static void
draw_confined (MalletteScene *scene)
{
  MallettePiece piece = { paint_square, .at = { 200, 200 }, .size = 100 };

  cairo_push_group (scene->cr);
  mallette_scene_piece (scene, &piece);
  cairo_pop_group_to_source (scene->cr);
  cairo_paint_with_alpha (scene->cr, 0.3);

  piece.at.x = 400;
  mallette_circle (scene->cr, piece.at, 30);
  cairo_clip (scene->cr);
  mallette_scene_piece (scene, &piece);
}

static void
test_clips_and_groups_hold_pieces (void)
{
  g_autoptr (MalletteStage) stage = stage_new ("morris");
  g_autoptr (MallettePainter) painter = easel_new ();

  stage->info.draw = draw_confined;
  g_assert_cmpint (compare (finish (painter, stage), stage), <=, ROUNDING);
}

int
main (int argc, char **argv)
{
  static const char *const usual[] = { "goose", "ludo", "mau-mau", "craps", "cameroon-skat", NULL };

  testing_init (&argc, &argv);
  for (const char *const *id = argc > 1 ? (const char *const *) argv + 1 : usual; *id; id++) {
    g_autofree char *path = g_strconcat ("/painter/same-picture/", *id, NULL);

    g_test_add_data_func (path, *id, test_same_picture);
  }
  g_test_add_func ("/painter/hint-and-arrows", test_hint_and_arrows);
  g_test_add_func ("/painter/fractional-scale", test_fractional_scale);
  g_test_add_func ("/painter/only-changes-are-new", test_only_changes_are_new);
  g_test_add_func ("/painter/resizing-stretches", test_resizing_stretches);
  g_test_add_func ("/painter/concealed-frame-is-gone", test_concealed_frame_is_gone);
  g_test_add_func ("/painter/clips-and-groups-hold-pieces", test_clips_and_groups_hold_pieces);

  return g_test_run ();
}
