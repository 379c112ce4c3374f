/* A kitchen garden for each seat: a mole for each number, which hides while it is struck. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "to-and-fro.h"

#define SOIL 0x7a5232

static void
paint_mole (cairo_t *cr, guint face)
{
  mallette_draw_art (cr, "to-and-fro/mole", MALLETTE_POINT (0, 0), 1, 0);
  mallette_draw_pips (cr, face, MALLETTE_POINT (0, 0.15), 0.34, MALLETTE_INK);
}

static void
paint_molehill (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "to-and-fro/hill", MALLETTE_POINT (0, 0), 1, 0);
}

static void
paint_carrot (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "to-and-fro/carrot", MALLETTE_POINT (0, 0), 1, 0);
}

static MalletteRect
get_slip (MalletteRect body)
{
  return mallette_rect_inset (mallette_rect_crop (body, 1 - MIN (0.42, 72 / body.width), 0, 1, 1),
                              2);
}

static MalletteRect
get_hole (MalletteRect body, int face)
{
  body.width -= get_slip (body).width + 4;

  return mallette_dice_square (
    mallette_dice_fit_cell (mallette_rect_inset (body, 1), TO_AND_FRO_N_NUMBERS, face - 1), 0.98);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, fence = mallette_rect_crop (stage, 0, 0.5, 1, 1);
  int n_pickets = 2.6 * fence.width / fence.height;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, stage, 0x8fd0f5, 0xfff6d0);
  mallette_scenery_draw_sun (cr, mallette_rect_at (stage, 0.08, 0.3), 0.2 * stage.height, 0xffe066);
  mallette_scenery_scatter (cr, "scenery/soft-tree", mallette_rect_crop (stage, 0.14, 0.45, 1, 0.6),
                            8, 0.9 * stage.height, 0x56a84a);
  mallette_scenery_draw_wash (cr, mallette_rect_crop (fence, 0, 0.4, 1, 0.55), 0xe6dcc6, 0xcfc3a8);
  for (int i = 0; i < n_pickets; i++)
    mallette_draw_art_over (cr, "to-and-fro/picket", mallette_rect_cell (fence, n_pickets, 1, i, 0),
                            0);
  mallette_scenery_draw_meadow (
    cr, MALLETTE_RECT (0, stage.height - 5, stage.width, table->canvas.height), 3);
  mallette_scenery_scatter (cr, "scenery/soft-flower", mallette_rect_crop (fence, 0, 0.5, 1, 0.7),
                            11, 0.8 * fence.height, 0xffd23c);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect bed = mallette_rect_inset (body, 1);
  cairo_t *cr = table->cr;

  mallette_draw_plank (cr, mallette_rect_inset (body, -2), 8, MALLETTE_OAK);
  mallette_draw_felt (cr, bed, 6, SOIL);
  mallette_draw_recess (cr, bed, 6, 5);
  for (int face = 1; face <= TO_AND_FRO_N_NUMBERS; face++) {
    MalletteRect hole = get_hole (body, face);

    mallette_ellipse (cr, mallette_rect_at (hole, 0.5, 0.83), 0.4 * hole.width, 0.12 * hole.width);
    mallette_fill (cr, 0x24140a, 1);
  }

  mallette_draw_paper (cr, get_slip (body), 3, 0xfff8dc);
  mallette_dice_draw_lines (cr, get_slip (body), 1, TO_AND_FRO_N_NUMBERS);
}

/* As the mole goes down, a carrot comes up in peace. */
static void
draw_hole (MalletteDiceTable *table, int seat, int face, MalletteRect hole)
{
  double hidden = mallette_lerp (((const ToAndFro *) table->before)->times[seat][face - 1] % 2,
                                 ((const ToAndFro *) table->state)->times[seat][face - 1] % 2,
                                 table->t);
  MallettePiece piece = { hidden < 0.5 ? paint_mole : paint_carrot, face,
                          .at = mallette_rect_at (
                            hole, 0.5, 0.5 + 0.9 * mallette_ease (1 - fabs (2 * hidden - 1))),
                          .size = hole.width };

  cairo_save (table->cr);
  cairo_rectangle (table->cr, hole.x, hole.y - hole.height, hole.width, 1.92 * hole.height);
  cairo_clip (table->cr);
  mallette_scene_piece (table->scene, &piece);
  cairo_restore (table->cr);
  mallette_scene_piece (
    table->scene,
    &(MallettePiece){ paint_molehill, .at = mallette_rect_centre (hole), .size = hole.width });
}

/* A number is written afresh each time it comes back; the line keeps the last copies that fit. */
static void
draw_line (MalletteDiceTable *table, int seat, int face, MalletteRect line)
{
  int was = ((const ToAndFro *) table->before)->times[seat][face - 1];
  int times = ((const ToAndFro *) table->shown)->times[seat][face - 1];
  int room = MAX (line.width / 33, 2), first = MAX (times / 2 + 1 - room, 0);

  if (times % 2) {
    mallette_rounded (table->cr, mallette_rect_inset (line, 1.5), 6);
    mallette_fill (table->cr, MALLETTE_DICE_GREEN_INK, 0.25 * (was == times ? 1 : table->t));
  }

  for (int copy = first; copy <= times / 2; copy++) {
    MalletteRect cell = mallette_dice_square (mallette_rect_cell (line, room, 1, copy - first, 0),
                                              1);
    gboolean last = copy == times / 2;

    mallette_dice_pen_write (&table->pen, mallette_rect_inset (cell, last ? -0.2 * cell.width : 0),
                             last ? MALLETTE_PENCIL : MALLETTE_DICE_FAINT_INK,
                             mallette_dice_table_fresh (table, was >= 2 * copy, TRUE), "%d", face);
    mallette_dice_pen_strike (&table->pen, last ? cell : mallette_rect_inset (cell, 4),
                              mallette_dice_table_fresh (table, was > 2 * copy, times > 2 * copy));
  }
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int face = 1; face <= TO_AND_FRO_N_NUMBERS; face++) {
    draw_hole (table, seat, face, get_hole (body, face));
    draw_line (table, seat, face,
               mallette_rect_cell (get_slip (body), 1, TO_AND_FRO_N_NUMBERS, 0, face - 1));
  }
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;

  if (mallette_dice_gain (dice) > 0)
    /* Translators: %d is a number from 1 to 6. */
    g_string_append_printf (text, _ ("Le %d s’en va"), dice->faces[0]);
  else
    /* Translators: %d is a number from 1 to 6. */
    g_string_append_printf (text, _ ("Le %d revient"), dice->faces[0]);
  g_string_append_c (text, '\n');
  mallette_dice_write_running (text, dice);
}

static guint
list_standing (gconstpointer state, int seat)
{
  const ToAndFro *self = state;
  guint numbers = 0;

  for (int face = 1; face <= TO_AND_FRO_N_NUMBERS; face++)
    numbers |= (~self->times[seat][face - 1] & 1) << face;

  return numbers;
}

static const MalletteDiceView view = {
  .wide = { .stage = { 0, 0, 720, 84 },
            .seats = { 14, 90, 692, 298 },
            .largest = { 300, 298 },
            .most_columns = 6 },
  .tall = { .stage = { 0, 0, 360, 44 }, .seats = { 8, 44, 344, 334 }, .largest = { 170, 200 } },
  .colour = 0x4a6a2c,
  .felt = 0x2f6b3a,
  .out_of = TO_AND_FRO_N_NUMBERS,
  .print = print,
  .legend = N_ ("Une fois rayé, deux fois revenu"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteToAndFroView, to_and_fro_view, view);
