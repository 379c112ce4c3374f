/* A puppet theatre: the dice of the turn pile up beside a box, from which a 3 springs the imp. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "nasty-three.h"

#define BRASS 0xe0b04a
#define VELVET 0xb3202e
/* With this many points at stake, the imp's eyes are out of its box. */
#define TEMPTING 16.0

static int
count_rows (const MalletteScene *scene)
{
  return scene->n_seats;
}

/* The boards on which the dice and the box stand are at its foot. */
static MalletteRect
get_set (const MalletteDiceTable *table)
{
  return mallette_rect_crop (table->plan.stage, 0.15, 0.16, 0.85, 0.9);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, valance = mallette_rect_crop (stage, 0, -0.1, 1, 0.13);
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, table->canvas, 0x4a2158, 0x2c1238);
  mallette_scenery_draw_stripes (cr, table->canvas, 12, 0xffffff, 0.04);
  mallette_draw_plank (cr, mallette_rect_inset (stage, -6), 8, BRASS);
  cairo_rectangle (cr, stage.x, stage.y, stage.width, stage.height);
  cairo_clip (cr);
  mallette_scenery_draw_wash (cr, stage, 0x140c30, 0x3a2466);
  mallette_scenery_draw_night (cr, stage);
  mallette_scenery_draw_boards (cr, mallette_rect_crop (stage, 0, 0.82, 1, 1), 16, 0xa8703c);
  mallette_scenery_draw_glow (cr, mallette_rect_at (stage, 0.5, 0.7), 0.5 * stage.width, 0xffe9a8,
                              0.4);

  for (int side = 0; side < 2; side++) {
    mallette_draw_art_over (cr, "nasty-three/curtain", mallette_rect_crop (stage, 0, 0, 0.27, 0.95),
                            0);
    cairo_translate (cr, 2 * stage.x + stage.width, 0);
    cairo_scale (cr, -1, 1);
  }
  for (int i = 0; i < 5; i++) {
    MalletteRect swag = mallette_rect_cell (valance, 5, 1, i, 0);

    mallette_ellipse (cr, mallette_rect_centre (swag), 0.56 * swag.width, swag.height / 2);
    mallette_fill_lit (cr, VELVET);
    mallette_stroke (cr, BRASS, 1, 3);
  }
}

/* The points kept settle a tie on rounds. They stand by the rounds won, where there is room. */
static void
draw_kept (MalletteDiceTable *table, int seat)
{
  MalletteRect cell = mallette_sheet_get_cell (&table->pad, table->pad.n_rows - 1, seat);
  int kept = nasty_three_sum_kept (table->shown, seat);
  gboolean below = cell.height > 50;

  if (kept > 0 && (below || cell.width > 90))
    mallette_draw_text (
      table->cr, below ? mallette_rect_at (cell, 0.5, 0.85) : mallette_rect_at (cell, 0.8, 0.5),
      MALLETTE_STYLE (13, MALLETTE_PENCIL), "(%d)", kept);
}

static void
paint_imp (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "nasty-three/imp", MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const NastyThree *self = table->shown, *before = table->before;

  draw_kept (table, seat);
  for (int round = 0; round < self->dice.n_seats; round++) {
    MalletteRect figure = mallette_dice_table_get_figure (table, round, seat);
    int kept = self->kept[round][seat];

    if (!(self->played[round] >> seat & 1)) {
      if (round == self->dice.round && seat == self->dice.seat && self->dice.n_throws > 0)
        mallette_dice_pen_write (&table->pen, figure, 0x8d8676, 1, "%d", self->points);
    } else if (kept == 0) {
      mallette_scene_piece (table->scene,
                            &(MallettePiece){ paint_imp, .at = mallette_rect_centre (figure),
                                              .size = 0.85 * MIN (figure.width, figure.height) });
    } else {
      mallette_dice_pen_write (
        &table->pen, mallette_rect_inset (figure, 2), MALLETTE_PENCIL,
        before->played[round] >> seat & 1 ? 1 : mallette_dice_table_part (table, 0, 2), "%d", kept);
    }

    if (self->won[round] >> seat & 1)
      mallette_dice_pen_ring (&table->pen, figure, MALLETTE_DICE_GREEN_INK,
                              before->won[round] ? 1 : mallette_dice_table_part (table, 1, 2));
  }
}

/* The imp peeps out further as the points mount, and leaps out on its spring at a 3. */
static void
draw_imp (MalletteDiceTable *table, gboolean sprung)
{
  MalletteRect set = get_set (table);
  double size = MIN (0.42 * set.width, 0.42 * set.height);
  MalletteRect box = { set.x + set.width - size, set.y + set.height - size, size, size };
  double peep = MIN (((const NastyThree *) table->shown)->points / TEMPTING, 1);
  double rise = sprung ? 0.9 + 0.45 * (1 - table->t) * sin (14 * table->t - G_PI_2)
                       : 0.36 * peep - 0.22;
  MallettePoint head = mallette_rect_at (box, 0.5, -rise);
  cairo_t *cr = table->cr;

  for (int i = 0; i <= 8 && sprung; i++)
    cairo_line_to (cr, head.x + (i % 2 ? 0.16 : -0.16) * size,
                   mallette_lerp (box.y + 0.1 * size, head.y, i / 8.0));
  mallette_stroke (cr, 0xd5d9dc, 1, 0.05 * size);
  if (sprung)
    mallette_scenery_draw_glow (cr, head, size, 0xff6a3c, 0.6);
  mallette_draw_art (cr, "nasty-three/imp", head, (sprung ? 1.3 : 0.95) * size, 0);
  mallette_draw_art_over (cr, "nasty-three/crate", box, 0);
}

/* The last dice of the turn, three to a layer, under what they come to. */
static void
draw_chain (MalletteDiceTable *table)
{
  const NastyThree *self = table->shown;
  MalletteRect set = get_set (table);
  gboolean lost = self->chain[0] == NASTY_THREE_FACE;
  double size = MIN (0.175 * set.width, 0.21 * set.height);
  int length = 0;

  while (length < NASTY_THREE_CHAIN && self->chain[length])
    length++;

  for (int i = 0; i < length - lost; i++)
    mallette_scene_piece (
      table->scene,
      &(MallettePiece){ mallette_paint_die, self->chain[length - 1 - i],
                        .at = { set.x + (i % 3 + 0.5) * 1.04 * size,
                                set.y + set.height - (i / 3 + 0.5) * 1.06 * size },
                        .size = size, .angle = (lost ? 0.5 : 0.04) * mallette_jitter (i, 1),
                        .dim = 0.45 * lost });

  mallette_draw_text (table->cr, MALLETTE_POINT (set.x + 1.7 * size, set.y + 0.2 * set.height),
                      MALLETTE_STYLE (0.3 * set.height, lost ? 0xff7a6a : 0xffdf70, .bold = TRUE,
                                      .shadow = TRUE, .width = 3 * size),
                      "%d", lost ? 0 : self->points);
  draw_imp (table, lost);
}

static void
draw (MalletteDiceTable *table)
{
  const NastyThree *self = table->state;
  MalletteScene *scene = table->scene;
  int neighbour = MALLETTE_DICE_TARGET_SEAT ((self->dice.seat + 1) % scene->n_seats);

  draw_chain (table);
  if (scene->step.actor >= 0 && scene->step.move == NASTY_THREE_THROW)
    mallette_scene_skip (scene);
  if (scene->n_moves == 0)
    return;

  mallette_scene_button (scene, NASTY_THREE_THROW, "%s", _ ("Relancer"));
  mallette_scene_button (scene, NASTY_THREE_STOP,
                         /* Translators: %d is a number of points. */
                         _ ("S’arrêter à %d"), self->points);
  mallette_scene_offer (scene, NASTY_THREE_THROW, MALLETTE_TARGET_CUP);
  mallette_scene_offer_pair (scene, NASTY_THREE_STOP, MALLETTE_TARGET_CUP, neighbour);
  mallette_scene_prompt (scene, "%s", _ ("Reprenez le cornet, ou passez-le à votre voisin."));
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const NastyThree *self = table->state;

  if (self->chain[0] == NASTY_THREE_FACE)
    g_string_append_printf (text, "%d → 0\n%s", self->points, _ ("Méchant trois !"));
  else
    g_string_append_printf (text, "%d + %d = %d", self->points - self->chain[0], self->chain[0],
                            self->points);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  if (die->look == NASTY_THREE_FACE && table->t > 0 &&
      !((const MalletteDice *) table->state)->play_off.thrown)
    die->look = MALLETTE_DIE_LOOK (NASTY_THREE_FACE, MALLETTE_RED);
}

static int
time_step (MalletteDiceTable *table)
{
  return ((const MalletteDice *) table->state)->phase == MALLETTE_DICE_CHOOSE ? 200 : 800;
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_PAD,
  .wide = { .stage = { 20, 20, 326, 362 },
            .seats = { 362, 14, 346, 474 },
            .tray = { 14, 400, 164, 84 },
            .slate = { 186, 400, 166, 84 },
            .largest = { 346, 84 } },
  .tall = { .stage = { 14, 14, 332, 150 }, .seats = { 8, 178, 344, 203 } },
  .colour = 0x3a1c46,
  .felt = 0x5a2d66,
  .legend = N_ ("Stop ou encore ? Un 3 efface tout"),
  .count_rows = count_rows,

  .print = print,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteNastyThreeView, nasty_three_view, view);
