/* A girder high above the city, and a tower on which the arrow plaque hangs at the top or the foot.
 */

#include "chicago-high-low.h"
#include "dice-stakes/common/view/chicago-scene.h"
#include "kit/mallette-view.h"

#define STEEL 0xb8452c
#define STONE 0xe9d9b4
#define CABLE 0x33302f

static const MalletteChicagoLayout layouts[] = {
  { { 258, 104, 436, 156 }, { 306, 302, 340, 66 } },
  { { 14, 146, 332, 132 }, { 24, 301, 312, 44 } },
};
static const MalletteRect towers[] = { { 36, 16, 196, 362 }, { 128, 10, 104, 342 } };
/* For a high round, then for a low one. */
static const MalletteRect plaques[][2] = {
  { { 40, 132, 188, 78 }, { 40, 284, 188, 78 } },
  { { 16, 26, 150, 60 }, { 194, 74, 150, 60 } },
};

/* It narrows in steps up to a spire. */
static void
print_tower (cairo_t *cr, MalletteRect tower)
{
  static const struct
  {
    double top, width;
    int n_bays;
  } steps[] = {
    { 0.08, 0.14, 1 }, { 0.13, 0.3, 3 }, { 0.19, 0.52, 5 }, { 0.26, 0.78, 7 }, { 0.58, 1, 9 },
  };

  mallette_line (cr, mallette_rect_at (tower, 0.5, 0), mallette_rect_at (tower, 0.5, 0.1));
  mallette_stroke (cr, STONE, 1, 3);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    MallettePoint corner = mallette_rect_at (tower, 0.5 - steps[i].width / 2, steps[i].top);
    MalletteRect block = { corner.x, corner.y, steps[i].width * tower.width, tower.height };

    mallette_set_gradient (cr, corner, mallette_shade (STONE, 0.3), mallette_rect_at (block, 1, 0),
                           mallette_shade (STONE, -0.3));
    mallette_rounded (cr, block, 2);
    cairo_fill (cr);
    for (int w = 0; 11 * (w / steps[i].n_bays) < block.height; w++) {
      MalletteRect bay = mallette_rect_cell (mallette_rect_inset (block, 3), steps[i].n_bays, 1,
                                             w % steps[i].n_bays, 0);

      cairo_rectangle (cr, bay.x + 0.26 * bay.width, bay.y + 6 + 11 * (w / steps[i].n_bays),
                       0.48 * bay.width, 9);
    }
    mallette_fill (cr, 0x2f5a70, 0.85);
    cairo_rectangle (cr, block.x - 1.5, block.y, block.width + 3, 3.5);
    mallette_fill (cr, MALLETTE_STAKES_BRASS, 1);
  }
}

/* The tray rests on it, and the slate hangs from it. */
static void
print_girder (cairo_t *cr, const MalletteChicagoLayout *layout)
{
  MalletteRect tray = layout->tray, slate = layout->slate;
  double foot = tray.y + tray.height;
  MalletteRect girder = { tray.x - 4, foot - 2, tray.width + 8, 0.62 * (slate.y - foot) + 2 };

  for (int side = 0; side < 2; side++) {
    mallette_line (cr, mallette_rect_at (girder, 0.01 + 0.98 * side, 0),
                   mallette_rect_at (tray, 0.06 + 0.88 * side, -2));
    mallette_line (cr, mallette_rect_at (slate, 0.1 + 0.8 * side, 0),
                   mallette_rect_at (slate, 0.1 + 0.8 * side, -0.4));
  }
  mallette_stroke (cr, CABLE, 1, 2.2);

  mallette_rounded (cr, girder, 1);
  mallette_fill_lit (cr, mallette_shade (STEEL, -0.25));
  mallette_stroke (cr, STEEL, 1, 4);
  for (int i = 0; 14 * (i + 1) < girder.width; i++)
    mallette_circle (cr, MALLETTE_POINT (girder.x + 14 * i + 9, girder.y + girder.height / 2),
                     girder.height / 9);
  mallette_fill (cr, mallette_shade (STEEL, 0.3), 1);
}

static void
draw_board (MalletteScene *scene)
{
  const MalletteChicagoLayout *layout = &layouts[scene->tall];
  cairo_t *cr = scene->cr;
  MalletteRect sky = mallette_stakes_open_frame (cr, MALLETTE_STAKES_SETTING (scene),
                                                 MALLETTE_WALNUT, 0x2c8fb5, 0xfbe0a6);

  mallette_scenery_trace_rays (cr, mallette_rect_at (sky, 0.2, 1), 800, 30, 0.5);
  mallette_fill (cr, 0xffffff, 0.09);
  for (int i = 0; i < 6; i++)
    mallette_draw_art (cr, "scenery/soft-cloud",
                       mallette_rect_at (sky, 0.06 + 0.18 * i, 0.13 + 0.15 * (i % 2)),
                       (0.15 + 0.04 * mallette_jitter (i, 0)) * sky.width, 0);
  mallette_draw_art (cr, "chicago-high-low/airship",
                     mallette_rect_at (sky, 0.76, scene->tall ? 0.08 : 0.12), 0.24 * sky.width, 0);
  mallette_stakes_chicago_print_towers (
    cr, MALLETTE_RECT (sky.x, sky.y + 0.5 * sky.height, sky.width, 0.5 * sky.height), 0xb7c4b8, 0);
  mallette_stakes_chicago_print_towers (
    cr, MALLETTE_RECT (sky.x, sky.y + 0.68 * sky.height, sky.width, 0.32 * sky.height), 0x6b93a0,
    0xe9f1ea);
  print_tower (cr, towers[scene->tall]);
  print_girder (cr, layout);
  mallette_stakes_close_frame (cr, sky);

  mallette_stakes_print_ring (cr, layout->tray, 26, scene->tall ? 8 : 11, 0x8a5630, 0x17666b);
  mallette_stakes_print_slate (scene, layout->slate);
  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_WALNUT);
}

static void
draw_plaque (MalletteScene *scene, MalletteRect rect, gboolean low)
{
  double side = MIN (rect.height, 0.42 * rect.width), way = low ? 1 : -1,
         left = rect.x + 0.9 * side, width = rect.width - 0.9 * side - 6;
  MallettePoint at = { rect.x + 0.48 * side, rect.y + rect.height / 2 };
  const char *name = low ? _ ("Bas") : _ ("Haut");

  mallette_draw_shadow (scene->cr, rect, 10, 4);
  mallette_rounded (scene->cr, rect, 10);
  mallette_fill_lit (scene->cr, low ? 0x27568f : 0xb5322f);
  mallette_stroke (scene->cr, MALLETTE_GOLD, 1, 2.5);
  mallette_draw_arrow (scene->cr, MALLETTE_POINT (at.x, at.y - 0.3 * side * way),
                       MALLETTE_POINT (at.x, at.y + 0.36 * side * way), 0.2 * side, MALLETTE_CREAM,
                       1);
  mallette_draw_text (scene->cr, MALLETTE_POINT (left + width / 2, at.y - 0.15 * side),
                      MALLETTE_STYLE (0.36 * side, MALLETTE_CREAM, .bold = TRUE, .width = width),
                      "%s", name);
  mallette_draw_text (scene->cr, MALLETTE_POINT (left + width / 2, at.y + 0.23 * side),
                      MALLETTE_STYLE (MAX (12, 0.17 * side), MALLETTE_CREAM, .width = width), "%s",
                      low ? "1 = 1 · 6 = 6" : "1 = 100 · 6 = 60");
  mallette_scene_target (scene, CHICAGO_TARGET_CALL (low), rect, MALLETTE_GLOW_FRAME, "%s", name);
  mallette_scene_offer (
    scene, MALLETTE_STAKES_MOVE (low ? MALLETTE_CHICAGO_LOW : MALLETTE_CHICAGO_HIGH, 0),
    CHICAGO_TARGET_CALL (low));
}

static void
draw (MalletteScene *scene)
{
  const MalletteChicago *self = scene->state;
  const MalletteChicago *before = scene->before;
  gboolean open = self->stage == MALLETTE_CHICAGO_CALLING || self->limit == 0;
  double turned = before->stage == MALLETTE_CHICAGO_CALLING ? mallette_ease (scene->progress) : 1;

  mallette_stakes_chicago_draw (scene, &layouts[scene->tall]);
  for (int low = 0; low < 2; low++) {
    MalletteRect plaque = plaques[scene->tall][low];
    double height = open || low == self->low ? 1 : 1 - turned;

    /* The plaque that was not called turns away. */
    if (height < 0.05)
      continue;
    cairo_save (scene->cr);
    cairo_translate (scene->cr, 0, mallette_rect_centre (plaque).y * (1 - height));
    cairo_scale (scene->cr, 1, height);
    draw_plaque (scene, plaque, low);
    cairo_restore (scene->cr);
  }
  if (open && scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", _ ("Manche haute ou manche basse ? Touchez une flèche."));
}

MALLETTE_DEFINE_VIEW (MalletteChicagoHighLowView,
                      chicago_high_low_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_stakes_chicago_refuse,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x1d4a5c);
