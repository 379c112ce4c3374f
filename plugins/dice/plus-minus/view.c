/* A train for each seat: nine wagons coupled by their signs, behind an engine with the result. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "plus-minus.h"

/* Lengths are in wagons. A train that has the room takes two tracks. */
#define ENGINE_LENGTH 2.3
#define TRACK_HEIGHT 1.3
#define FIRST_OF_TWO 6
#define IRON 0x3a3a44
#define STONE 0xd9bf98

static gboolean
has_two_tracks (MalletteRect body)
{
  return body.height / (2 * TRACK_HEIGHT) >
         1.1 * body.width / (PLUS_MINUS_N_THROWS + ENGINE_LENGTH);
}

/* The square that a wagon fills. The engine starts at the one after the last. */
static MalletteRect
get_wagon (MalletteRect body, int index)
{
  int n_tracks = 1 + has_two_tracks (body), track = n_tracks > 1 && index >= FIRST_OF_TWO;
  double length = n_tracks > 1 ? FIRST_OF_TWO : PLUS_MINUS_N_THROWS + ENGINE_LENGTH;
  double side = MIN (body.width / length, body.height / n_tracks / 1.1);
  double step = MIN (body.height / n_tracks, TRACK_HEIGHT * side);

  return MALLETTE_RECT (body.x + (body.width - length * side) / 2 +
                          (index - track * FIRST_OF_TWO) * side,
                        body.y + (track + 1) * step - 1.05 * side, side, side);
}

static MalletteRect
get_box (MalletteRect body, int index)
{
  return mallette_rect_crop (get_wagon (body, index), 0.32, 0.13, 0.94, 0.73);
}

static guint32
get_ink (int index)
{
  return PLUS_MINUS_SIGN (index) > 0 ? MALLETTE_DICE_GREEN_INK : MALLETTE_CRIMSON;
}

/* A viaduct across the picture, with its rails at the foot of @wagon. */
static void
print_track (cairo_t *cr, MalletteRect wagon_square, double width)
{
  double side = wagon_square.width, y = wagon_square.y + side, span = 1.1 * side;

  cairo_save (cr);
  cairo_rectangle (cr, 0, y, width, 3 * side);
  for (int i = 0; i * span < width; i++)
    mallette_rounded (cr, MALLETTE_RECT ((i + 0.12) * span, y + 0.22 * side, 0.76 * span, 4 * side),
                      span);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, y, width, 0.8 * side), STONE,
                              mallette_shade (STONE, -0.25));
  cairo_restore (cr);
  mallette_scenery_draw_stripes (cr, MALLETTE_RECT (0, y + 1, width, 0.08 * side), 0.1 * side,
                                 MALLETTE_WALNUT, 1);
  mallette_line (cr, MALLETTE_POINT (0, y), MALLETTE_POINT (width, y));
  mallette_stroke (cr, IRON, 1, 2);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, mallette_rect_crop (canvas, 0, 0, 1, 0.5), 0x7cc4f2, 0xfdeccb);
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            mallette_rect_crop (canvas, 0.2, 0.03, 1, 0.09), 4, 80, 0);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (canvas, 0, 0.2, 1, 1), 34, 0x9fb8d8);

  for (int seat = 0; seat < table->scene->n_seats; seat++) {
    for (int i = 0; i <= FIRST_OF_TWO * has_two_tracks (table->bodies[seat]); i += FIRST_OF_TWO) {
      MalletteRect square = get_wagon (table->bodies[seat], i);
      MalletteRect land = { 0, square.y + 1.66 * square.width, canvas.width, canvas.height / 2 };

      print_track (cr, square, canvas.width);
      mallette_scenery_draw_hills (cr, land, 0.12 * square.width,
                                   mallette_blend (0xb4d88a, 0x5ca444, land.y / canvas.height));
      mallette_scenery_scatter (cr, seat % 2 ? "scenery/soft-tree" : "scenery/soft-fir",
                                MALLETTE_RECT (0, land.y, land.width, 8), 7 + seat,
                                0.6 * square.width, 0x3f8f4a);
    }
  }
  mallette_scenery_draw_meadow (cr, mallette_rect_crop (canvas, 0, 0.8, 1, 1), 4);
}

static void
print_sign (cairo_t *cr, MalletteRect square, guint32 ink, const char *sign)
{
  MallettePoint at = mallette_rect_at (square, 0.11, 0.43);

  mallette_circle (cr, at, 0.17 * square.width);
  mallette_set_colour (cr, 0xffffff, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, ink, 1, 0.025 * square.width);
  mallette_dice_pen_write (&(MalletteDicePen){ cr },
                           mallette_rect_around (at, 0.34 * square.width, 0.7 * square.width), ink,
                           1, "%s", sign);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect cab = get_wagon (body, PLUS_MINUS_N_THROWS);

  for (int i = 0; i < PLUS_MINUS_N_THROWS; i++)
    mallette_draw_art_over (table->cr, "plus-minus/wagon", get_wagon (body, i),
                            mallette_shade (get_ink (i), 0.15));
  mallette_draw_art (table->cr, "plus-minus/engine", mallette_rect_at (cab, ENGINE_LENGTH / 2, 0.5),
                     ENGINE_LENGTH * cab.width, mallette_dice_table_get_colour (table, seat));

  for (int i = 0; i < PLUS_MINUS_N_THROWS; i++)
    print_sign (table->cr, get_wagon (body, i), get_ink (i), PLUS_MINUS_SIGN (i) > 0 ? "+" : "-");
  print_sign (table->cr, cab, MALLETTE_INK, "=");
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const PlusMinus *self = table->shown, *before = table->before;
  gboolean fresh = memcmp (self->faces[seat], before->faces[seat], sizeof self->faces[seat]) != 0;

  for (int i = 0; i < PLUS_MINUS_N_THROWS; i++) {
    MalletteRect box = get_box (body, i);

    if (self->faces[seat][i]) {
      mallette_dice_pen_write (&table->pen, mallette_rect_inset (box, -0.1 * box.width),
                               get_ink (i),
                               before->faces[seat][i] ? 1 : mallette_dice_table_part (table, 0, 2),
                               "%d", self->faces[seat][i]);
    } else if (seat == self->dice.seat && i == self->dice.n_throws) {
      mallette_rounded (table->cr, box, 0.12 * box.width);
      mallette_fill (table->cr, 0xffd257, 0.8);
    }
  }

  if (self->faces[seat][0])
    mallette_dice_pen_write (
      &table->pen,
      mallette_rect_crop (get_wagon (body, PLUS_MINUS_N_THROWS), 0.28, -0.05, 1.13, 0.73),
      MALLETTE_PENCIL, fresh ? mallette_dice_table_part (table, 1, 2) : 1, "%d",
      self->dice.scores[seat]);
}

static const MalletteDiceView view = {
  .wide = { .seats = { 14, 30, 692, 360 },
            .largest = { 692, 124 },
            .most_columns = 1,
            .low_row = 100 },
  .tall = { .seats = { 8, 12, 344, 368 }, .most_columns = 1 },
  .colour = 0x23747a,
  .print = print,
  .legend = N_ ("Plus, plus, moins, trois fois"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = mallette_dice_table_write_running,
};

MALLETTE_DICE_DEFINE_VIEW (MallettePlusMinusView, plus_minus_view, view);
