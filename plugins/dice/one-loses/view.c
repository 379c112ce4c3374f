/* An ice-cream stall: each throw sets a scoop on the seat's cone, until a 1 drops one. */

#include "dice/common/scene.h"
#include "kit/mallette-view.h"
#include "one-loses.h"

#define AWNING 0xf0627e
#define WAFER 0xe6a95a
/* The heights of a cone and of its five boxes, in scoops. */
#define CONE_HEIGHT 1.35
#define BOX_HEIGHT 0.74

static const MalletteShape penguin[] = {
  { "E-12 47 11 4 E12 47 11 4", 0xf59a24, 0xa8521a, 1 },
  { "M-25 -2Q-44 12 -38 26Q-28 20 -24 12ZM24 6Q40 2 44 -14Q32 -12 24 -4Z", 0x2c3550 },
  { "M0 -36C24 -36 26 -10 29 14C32 54 -32 54 -29 14C-26 -10 -24 -36 0 -36Z", 0x2c3550, 0x161b2c,
    1 },
  { "M0 -19C6 -32 20 -26 17 -8C30 30 16 42 0 42C-16 42 -30 30 -17 -8C-20 -26 -6 -32 0 -19Z",
    0xffffff },
  { "O-8 -16 2.8O8 -16 2.8", MALLETTE_INK },
  { "E-13 -8 3.5 2.3 E13 -8 3.5 2.3", 0xf58a9a, .opacity = 0.7 },
  { "M-6 -11Q0 -15 6 -11L0 -4Z", 0xf59a24, 0xa8521a, 0.8 },
  { "M0 4L-11 -1V9ZM0 4L11 -1V9ZO0 4 2.5", AWNING, 0x9c2440, 0.8 },
  { "M-17 -32L-19 -44Q0 -54 19 -44L17 -32Q0 -37 -17 -32Z", 0xffffff, 0xb9b09a, 1 },
  { "M-17.5 -36Q0 -41 17.5 -36", 0, AWNING, 2.5 },
  { "M36 -24H50L43 -6Z", WAFER, 0x9a6424, 0.8 },
  { "O43 -29 8", 0xf9a8c0, 0xc2607e, 0.8 },
  { "O44 -39 2.8", MALLETTE_CRIMSON },
  { NULL },
};

static const MalletteShape cone[] = {
  { "M-36 -46L-4 48Q0 53 4 48L36 -46Z", WAFER, 0x9a6424, 1.5 },
  { "M-30 -30L12 22M-14 -42L20 0M8 -42L27 -20M30 -30L-12 22M14 -42L-20 0M-8 -42L-27 -20M-20 0L6 "
    "38M20 0L-6 38",
    0, 0xb87a30, 1.5 },
  { "R-40 -50 80 11 5", 0xf0bd74, 0x9a6424, 1.5 },
  { NULL },
};

static const MalletteShape splash[] = {
  { "M-40 8C-56 -2 -36 -12 -28 -10C-34 -34 -12 -30 -8 -22C0 -44 18 -36 18 -22C36 -34 48 -18 36 "
    "-6C56 2 46 18 32 16C36 36 14 36 8 26C-2 42 -20 36 -20 24C-38 34 -50 20 -40 8ZO-42 -26 4O44 28 "
    "3.5O34 -38 3",
    0xf9a8c0, 0xc2607e, 1.5 },
  { NULL },
};

/* Each face has its flavour. */
static void
paint_scoop (cairo_t *cr, guint face)
{
  static const guint32 flavours[] = { [2] = 0xfff0b8, 0xa8e0a0, 0xf9a8c0, 0xb9a0ea, 0xb97a4e };
  guint32 colour = flavours[face];

  mallette_path (cr, "M-.42 .16C-.56 -.62 .56 -.62 .42 .16C.56 .3 .4 .42 .28 .34C.22 .46 .06 .44 "
                     ".02 .36C-.06 .48 -.22 .44 -.26 .34C-.42 .44 -.56 .28 -.42 .16Z");
  mallette_set_sphere (cr, MALLETTE_POINT (0, 0), 0.62, colour);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (colour, -0.4), 1, 0.02);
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

    mallette_rounded (cr, mallette_dice_crop (strip, 0, -1, 1, 1.2), strip.width);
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

  mallette_dice_draw_wash (cr, canvas, 0x8fdccf, 0xc9f0e2);
  mallette_dice_draw_stripes (cr, canvas, 15, 0xffffff, 0.22);
  mallette_draw_shadow (cr, counter, 0, 6);
  mallette_dice_draw_boards (cr, counter, 44, 0xf2b8c0);
  mallette_dice_draw_wash (cr, MALLETTE_RECT (0, counter.y, counter.width, 12), 0xffffff, 0xd5d9dc);
  print_awning (cr, mallette_dice_crop (canvas, 0, 0, 1, table->scene->tall ? 0.055 : 0.08));
  mallette_draw_picture (cr, penguin, mallette_rect_centre (stage), stage.height, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect wafer = get_cone (body), top = get_box (body, ONE_LOSES_N_THROWS - 1);
  MalletteRect slip = { wafer.x, top.y - 0.14 * wafer.width, wafer.width,
                        wafer.y - top.y + 0.2 * wafer.width };

  mallette_draw_paper (table->cr, mallette_dice_crop (slip, 0.06, 0, 0.94, 1), 5, MALLETTE_CREAM);
  for (int i = 0; i < ONE_LOSES_N_THROWS; i++)
    mallette_dice_draw_box (table->cr, get_box (body, i), WAFER);
  mallette_dice_draw_stretched (table->cr, cone, wafer, 0);
  mallette_draw_paper (table->cr, mallette_dice_crop (wafer, 0.16, 0.24, 0.84, 0.58), 8, 0xffffff);
}

/* The boxes that are left are ruled through. */
static void
draw_splash (MalletteDiceTable *table, MalletteRect body, int index, double t)
{
  MalletteRect box = get_box (body, index);

  mallette_line (table->cr, mallette_rect_centre (box),
                 mallette_rect_at (get_box (body, ONE_LOSES_N_THROWS - 1), 0.5, 0));
  mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 4, t);
  mallette_draw_picture (table->cr, splash, mallette_rect_centre (box),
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
      &table->pen, mallette_dice_crop (get_cone (body), 0.16, 0.2, 0.84, 0.62), MALLETTE_PENCIL,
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
