/* An ice-cream stall: each throw sets a scoop on the seat's cone, until a 1 drops one. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "one-loses.h"

#define AWNING 0xf0627e
#define WAFER 0xe6a95a
/* The heights of a cone and of its five boxes, in scoops. */
#define CONE_HEIGHT 1.35
#define BOX_HEIGHT 0.74

/* Each face has its flavour. */
static void
paint_scoop (cairo_t *cr, guint face)
{
  static const guint32 flavours[] = { [2] = 0xfff0b8, 0xa8e0a0, 0xf9a8c0, 0xb9a0ea, 0xb97a4e };
  guint32 colour = flavours[face];

  mallette_draw_art (cr, "one-loses/scoop", MALLETTE_POINT (0, 0), 1, colour);
  cairo_scale (cr, 0.01, 0.01);
  mallette_draw_text (cr, MALLETTE_POINT (0, 3),
                      MALLETTE_STYLE (46, mallette_contrast (colour), .bold = TRUE), "%u", face);
}

static double
measure_scoop (MalletteRect body)
{
  return MIN (body.width, body.height / (CONE_HEIGHT + ONE_LOSES_N_THROWS * BOX_HEIGHT + 0.15));
}

static MalletteRect
get_cone (MalletteRect body)
{
  double size = measure_scoop (body);

  return MALLETTE_RECT (body.x + (body.width - size) / 2, body.y + body.height - CONE_HEIGHT * size,
                        size, CONE_HEIGHT * size);
}

static MalletteRect
get_box (MalletteRect body, int index)
{
  double side = BOX_HEIGHT * measure_scoop (body);

  return mallette_rect_around (
    MALLETTE_POINT (body.x + body.width / 2, get_cone (body).y - (index + 0.42) * side),
    0.86 * side, 0.86 * side);
}

static void
print_awning (cairo_t *cr, MalletteRect awning)
{
  int count = awning.width / 40;

  mallette_draw_shadow (cr, awning, 0, 9);
  for (int i = 0; i < count; i++) {
    MalletteRect strip = mallette_rect_cell (awning, count, 1, i, 0);

    mallette_rounded (cr, mallette_rect_crop (strip, 0, -1, 1, 1.2), strip.width);
    mallette_fill_lit (cr, i % 2 ? 0xffffff : AWNING);
    mallette_stroke (cr, 0x9c2440, 0.4, 1);
  }
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, stage = table->plan.stage, seats = table->plan.seats;
  MalletteRect counter = { 0, seats.y + seats.height - 52, canvas.width, canvas.height };
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, canvas, 0x8fdccf, 0xc9f0e2);
  mallette_scenery_draw_stripes (cr, canvas, 15, 0xffffff, 0.22);
  mallette_draw_shadow (cr, counter, 0, 6);
  mallette_scenery_draw_boards (cr, counter, 44, 0xf2b8c0);
  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, counter.y, counter.width, 12), 0xffffff,
                              0xd5d9dc);
  print_awning (cr, mallette_rect_crop (canvas, 0, 0, 1, table->scene->tall ? 0.055 : 0.08));
  mallette_draw_art (cr, "one-loses/penguin", mallette_rect_centre (stage), stage.height, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect wafer = get_cone (body), top = get_box (body, ONE_LOSES_N_THROWS - 1);
  MalletteRect slip = { wafer.x, top.y - 0.14 * wafer.width, wafer.width,
                        wafer.y - top.y + 0.2 * wafer.width };

  mallette_draw_paper (table->cr, mallette_rect_crop (slip, 0.06, 0, 0.94, 1), 5, MALLETTE_CREAM);
  for (int i = 0; i < ONE_LOSES_N_THROWS; i++)
    mallette_dice_draw_box (table->cr, get_box (body, i), WAFER);
  mallette_draw_art_over (table->cr, "one-loses/cone", wafer, 0);
  mallette_draw_paper (table->cr, mallette_rect_crop (wafer, 0.16, 0.24, 0.84, 0.58), 8, 0xffffff);
}

/* The boxes that are left are ruled through. */
static void
draw_splash (MalletteDiceTable *table, MalletteRect body, int index, double t)
{
  MalletteRect box = get_box (body, index);

  mallette_line (table->cr, mallette_rect_centre (box),
                 mallette_rect_at (get_box (body, ONE_LOSES_N_THROWS - 1), 0.5, 0));
  mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 4, t);
  mallette_draw_art (table->cr, "one-loses/splash", mallette_rect_centre (box),
                     (0.6 + MIN (3 * t, 1)) * box.width, 0);
  mallette_dice_table_small_die (table, mallette_dice_square (box, 0.66), ONE_LOSES_FACE);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const OneLoses *self = table->shown, *before = table->before;
  double t = 1;

  for (int i = 0; i < ONE_LOSES_N_THROWS && self->faces[seat][i]; i++) {
    MallettePiece scoop = { paint_scoop, self->faces[seat][i], .size = measure_scoop (body) };

    t = before->faces[seat][i] ? 1 : table->t;
    scoop.at = mallette_rect_at (get_box (body, i), 0.5 + 0.05 * mallette_jitter (i, seat),
                                 0.5 - 1.5 * (1 - MIN (4 * t * t, 1)));
    if (scoop.look == ONE_LOSES_FACE)
      draw_splash (table, body, i, t);
    else
      mallette_scene_piece (table->scene, &scoop);
  }

  if (self->faces[seat][0])
    mallette_dice_pen_write (
      &table->pen, mallette_rect_crop (get_cone (body), 0.16, 0.2, 0.84, 0.62), MALLETTE_PENCIL,
      self->dice.scores[seat] == before->dice.scores[seat] ? 1 : t, "%d", self->dice.scores[seat]);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  mallette_dice_write_running (text, table->state);
  if (mallette_dice_total (table->state) == ONE_LOSES_FACE)
    g_string_append_printf (text, "\n%s", _ ("Le 1 arrête tout"));
}

static const MalletteDiceView view = {
  .wide = { .stage = { 498, 72, 200, 212 },
            .seats = { 14, 56, 474, 432 },
            .tray = { 500, 280, 206, 120 },
            .slate = { 500, 410, 206, 74 },
            .most_columns = 6 },
  .tall = { .seats = { 8, 38, 344, 341 }, .most_columns = 6 },
  .colour = 0x2f7a74,
  .felt = 0xb84a68,
  .plate_below = TRUE,
  .print = print,
  .legend = N_ ("Cinq lancers, mais gare au 1"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteOneLosesView, one_loses_view, view);
