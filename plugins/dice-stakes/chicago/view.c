/* A bar above the city by night. A neon sign says what the 1 and the 6 are worth. */

#include "chicago.h"
#include "dice-stakes/common/view/chicago-scene.h"
#include "kit/mallette-view.h"

#define IRON 0x0e0d18
#define NEON 0xff5a6e

static const MalletteChicagoLayout layouts[] = {
  { { 22, 214, 440, 156 }, { 474, 222, 224, 138 } },
  { { 14, 160, 332, 136 }, { 14, 300, 332, 44 } },
};
static const MalletteRect signs[] = { { 226, 26, 268, 112 }, { 84, 17, 192, 84 } };

/* The elevated railway, whose track lies on top of @rect. */
static void
print_railway (cairo_t *cr, MalletteRect rect)
{
  double bay = 0.45 * rect.height, length = 3 * rect.height;

  for (int i = 0; i < 3; i++)
    mallette_draw_art (cr, "chicago/carriage",
                       MALLETTE_POINT (rect.x + (i + 0.7) * length, rect.y - 0.16 * length), length,
                       0);
  for (int i = 0; i * bay < rect.width; i++) {
    mallette_line (cr, MALLETTE_POINT (rect.x + i * bay, rect.y + i % 2 * bay),
                   MALLETTE_POINT (rect.x + (i + 1) * bay, rect.y + (i + 1) % 2 * bay));
    if (i % 6 == 2)
      cairo_rectangle (cr, rect.x + i * bay - 1, rect.y, 2, rect.height);
  }
  cairo_rectangle (cr, rect.x, rect.y, rect.width, bay);
  mallette_stroke (cr, IRON, 1, 2);
}

static void
print_neon (cairo_t *cr, MalletteRect sign, double ground)
{
  const int n_bulbs = 15;
  double size = 0.24 * sign.height;

  for (int i = 1; i <= 3; i += 2)
    mallette_line (cr, mallette_rect_at (sign, i / 4.0, 1),
                   MALLETTE_POINT (mallette_rect_at (sign, i / 4.0, 1).x, ground));
  mallette_stroke (cr, IRON, 1, 4);
  mallette_scenery_draw_glow (cr, mallette_rect_centre (sign), 0.75 * sign.width, NEON, 0.45);
  mallette_rounded (cr, sign, 14);
  mallette_fill_lit (cr, 0x240f22);
  mallette_stroke (cr, MALLETTE_STAKES_BRASS, 1, 5);
  for (int i = 0; i < 2 * n_bulbs; i++)
    mallette_stakes_print_bulb (
      cr, mallette_rect_at (sign, 0.06 + 0.88 * (i / 2) / (n_bulbs - 1), i % 2), sign.height / 44);

  mallette_stakes_print_sign (
    cr, mallette_rect_at (sign, 0.5, 0.31),
    MALLETTE_STYLE (0.46 * sign.height, 0xfff0f0, .bold = TRUE, .italic = TRUE), NEON,
    _ ("Chicago"));
  for (int i = 0; i < 2; i++) {
    MallettePoint at = mallette_rect_at (sign, 0.15 + 0.46 * i, 0.76);
    int face = i ? 6 : 1;

    mallette_stakes_draw_face (cr, face, at, size, MALLETTE_CREAM);
    mallette_draw_text (
      cr, MALLETTE_POINT (at.x + 0.7 * size, at.y),
      MALLETTE_STYLE (0.85 * size, 0x8fe9ff, .align = MALLETTE_ALIGN_START, .bold = TRUE), "= %d",
      mallette_stakes_chicago_value (MALLETTE_YAM_DIE (face), FALSE));
  }
}

static void
draw_board (MalletteScene *scene)
{
  const MalletteChicagoLayout *layout = &layouts[scene->tall];
  cairo_t *cr = scene->cr;
  MalletteRect sky = mallette_stakes_open_frame (cr, MALLETTE_STAKES_SETTING (scene),
                                                 MALLETTE_STAKES_EBONY, 0x0f1440, 0xe8784a);
  double ground = layout->tray.y - 9, height = ground - sky.y;
  MallettePoint moon = { sky.x + 0.9 * sky.width, sky.y + 0.22 * height };

  mallette_scenery_draw_stars (cr, MALLETTE_RECT (sky.x, sky.y, sky.width, height / 2), 36);
  mallette_stakes_print_bulb (cr, moon, 0.11 * height);
  mallette_scenery_trace_rays (cr, MALLETTE_POINT (scene->width / 2, ground), 800, 18, 0.5);
  mallette_fill (cr, 0xffffff, 0.05);
  mallette_stakes_chicago_print_towers (cr, MALLETTE_RECT (sky.x, sky.y, sky.width, height),
                                        0x4b3868, 0);
  mallette_stakes_chicago_print_towers (
    cr, MALLETTE_RECT (sky.x, ground - 0.72 * height, sky.width, 0.72 * height), 0x1d1a32,
    0xffd772);
  print_neon (cr, signs[scene->tall], ground);
  print_railway (cr, MALLETTE_RECT (sky.x, ground - 0.12 * height, sky.width, 0.12 * height));
  mallette_stakes_print_counter (cr, MALLETTE_RECT (sky.x, ground, sky.width, sky.height - height),
                                 0x74301f);
  mallette_stakes_close_frame (cr, sky);

  mallette_stakes_print_ring (cr, layout->tray, 52, scene->tall ? 8 : 11, 0x2c2622, 0x24468a);
  mallette_stakes_print_slate (scene, layout->slate);
  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_STAKES_EBONY);
}

static void
draw (MalletteScene *scene)
{
  mallette_stakes_chicago_draw (scene, &layouts[scene->tall]);
}

MALLETTE_DEFINE_VIEW (MalletteChicagoView,
                      chicago_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_stakes_chicago_refuse,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x232447);
