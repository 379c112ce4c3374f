/* Each seat's plane flies as high as its result, over the seven boxes of its line. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "plus-and-minus.h"

#define WATER 0x2f8fd0
/* The highest result on the way, for each value of the option. */
#define HIGHEST(sixth) ((sixth) ? 22.0 : 17.0)

static void
paint_plane (cairo_t *cr, guint colour)
{
  guint32 rgb = mallette_colour_get_rgb (colour);

  mallette_draw_art (cr, "plus-and-minus/plane", MALLETTE_POINT (0, 0), 1, rgb);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.18, -0.01), 0.13, mallette_contrast (rgb));
}

/* The cell after the last throw's is for the result. */
static MalletteRect
get_cell (MalletteRect body, int index)
{
  return mallette_rect_cell (body, PLUS_AND_MINUS_N_THROWS + 1, 1, index, 0);
}

static MalletteRect
get_box (MalletteRect body, int index)
{
  return mallette_dice_square (mallette_rect_crop (get_cell (body, index), 0.32, 0, 0.98, 1), 1);
}

/* Where a plane is after @n_thrown throws, with @result. Zero skims the sea at the stage's foot. */
static MallettePoint
get_waypoint (const MalletteDiceTable *table, int n_thrown, int result)
{
  MalletteRect stage = table->plan.stage;

  return MALLETTE_POINT (mallette_rect_at (get_cell (table->bodies[0], n_thrown - 1), 0.45, 0).x,
                         result < 0
                           ? stage.y + stage.height + 2
                           : stage.y + (stage.height - 14) *
                                         (1 - result / HIGHEST (table->scene->setup->options[0])));
}

static guint32
get_ink (int sign)
{
  return sign > 0 ? MALLETTE_DICE_GREEN_INK : MALLETTE_CRIMSON;
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, canvas = table->canvas;
  double level = stage.y + stage.height, tower = (table->scene->tall ? 0.42 : 0.95) * stage.height;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, level + 10), 0x63b4ee,
                              0xeaf8ff);
  mallette_scenery_scatter (cr, "scenery/soft-cloud", mallette_rect_crop (stage, 0, 0, 1, 0.45), 5,
                            0.36 * stage.height, 0);
  mallette_draw_art (cr, "plus-and-minus/lighthouse",
                     MALLETTE_POINT (0.42 * tower, level - 0.46 * tower), tower, 0);
  mallette_scenery_draw_sea (cr, MALLETTE_RECT (0, level, canvas.width, canvas.height - level),
                             WATER);

  for (int result = 0; result < HIGHEST (table->scene->setup->options[0]); result += 5) {
    MallettePoint from = get_waypoint (table, 0, result);

    mallette_scenery_draw_stripes (cr, MALLETTE_RECT (from.x, from.y, canvas.width, 1), 4, 0x23508e,
                                   0.3);
    mallette_draw_text (cr, MALLETTE_POINT (from.x - 12, from.y),
                        MALLETTE_STYLE (12, 0x23508e, .bold = TRUE), "%d", result);
  }
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int i = 0; i < PLUS_AND_MINUS_N_THROWS; i++) {
    int sign = plus_and_minus_signs[table->scene->setup->options[0]][i];
    MalletteRect box = get_box (body, i);

    mallette_dice_draw_box (table->cr, box, get_ink (sign));
    mallette_draw_text (table->cr, mallette_rect_at (box, -0.26, 0.5),
                        MALLETTE_STYLE (MAX (0.55 * box.width, 14), get_ink (sign), .bold = TRUE),
                        sign > 0 ? "+" : "−");
  }
}

/* How far throw number @index of @seat is shown: 0 if it has not been made. */
static double
get_progress (const MalletteDiceTable *table, int seat, int index)
{
  const PlusAndMinus *self = table->shown;
  const guint8 *faces = self->faces[seat];
  gboolean is_last = index == PLUS_AND_MINUS_N_THROWS - 1 || !faces[index + 1];

  if (!faces[index])
    return 0;

  return is_last && table->thrown && table->t > 0 && seat == self->dice.thrower &&
             !self->dice.play_off.thrown
           ? table->t
           : 1;
}

static gboolean
is_out (const PlusAndMinus *self, int seat)
{
  return self->dice.scores[seat] < 0 && !(self->finished >> seat & 1);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const PlusAndMinus *self = table->shown;
  double t = 0;

  for (int i = 0; i < PLUS_AND_MINUS_N_THROWS && self->faces[seat][i]; i++) {
    t = get_progress (table, seat, i);
    mallette_dice_pen_write (&table->pen, mallette_rect_inset (get_box (body, i), -2),
                             get_ink (plus_and_minus_signs[self->sixth][i]), MIN (2 * t, 1), "%d",
                             self->faces[seat][i]);
  }

  if (self->faces[seat][0])
    mallette_dice_pen_write (&table->pen, get_cell (body, PLUS_AND_MINUS_N_THROWS), MALLETTE_PENCIL,
                             2 * t - 1, "=%d", self->dice.scores[seat]);

  if (is_out (self, seat)) {
    mallette_line (table->cr, mallette_rect_at (body, 0.01, 0.6),
                   mallette_rect_at (body, 0.87, 0.4));
    mallette_dice_pen_stroke (&table->pen, MALLETTE_CRIMSON, 2.5, 2 * t - 1);
  }
}

/* Draws the trail of a seat's plane, and returns the plane at its end. */
static MallettePiece
draw_trail (MalletteDiceTable *table, int seat)
{
  const PlusAndMinus *self = table->shown;
  double size = table->scene->tall ? 42 : 66,
         lag = 0.13 * size * (seat - (self->dice.n_seats - 1) / 2.0);
  MallettePiece plane = { paint_plane, table->scene->seats[seat].colour,
                          .at = get_waypoint (table, 0, 0), .size = size };
  int result = 0;

  /* They queue up to take off. */
  plane.at.x -= self->faces[seat][0] || table->scene->tall ? lag : 0.5 * size * seat;
  cairo_move_to (table->cr, plane.at.x, plane.at.y);
  for (int i = 0; i < PLUS_AND_MINUS_N_THROWS && self->faces[seat][i]; i++) {
    double t = mallette_ease (get_progress (table, seat, i));
    MallettePoint to;

    result += plus_and_minus_signs[self->sixth][i] * self->faces[seat][i];
    to = get_waypoint (table, i + 1, result < 0 && !is_out (self, seat) ? 0 : result);
    plane.angle = result < 0 && is_out (self, seat) ? 1 : copysign (0.2, to.y - plane.at.y);
    plane.at = MALLETTE_POINT (mallette_lerp (plane.at.x, to.x - lag, t),
                               mallette_lerp (plane.at.y, to.y, t));
    cairo_line_to (table->cr, plane.at.x, plane.at.y);
  }

  mallette_set_colour (table->cr, 0xffffff, 0.8);
  cairo_set_line_width (table->cr, 5.5);
  cairo_stroke_preserve (table->cr);
  mallette_stroke (table->cr, mallette_dice_table_get_colour (table, seat), 1, 2.8);

  return plane;
}

static void
draw (MalletteDiceTable *table)
{
  const PlusAndMinus *self = table->shown;
  MallettePiece planes[MALLETTE_DICE_MAX_SEATS];

  for (int seat = 0; seat < self->dice.n_seats; seat++)
    planes[seat] = draw_trail (table, seat);

  for (int seat = self->dice.n_seats; seat-- > 0;) {
    const MallettePiece *plane = &planes[seat];

    mallette_scene_piece (table->scene, plane);
    if (is_out (self, seat) && plane->at.y > table->plan.stage.y + table->plan.stage.height)
      mallette_draw_art (table->cr, "plus-and-minus/splash",
                         MALLETTE_POINT (plane->at.x + 4, plane->at.y + 2), plane->size, 0);
  }
}

static const MalletteDiceView view = {
  .wide = { .stage = { 0, 28, 720, 218 },
            .seats = { 226, 280, 480, 208 },
            .tray = { 14, 282, 200, 120 },
            .slate = { 14, 412, 200, 72 },
            .largest = { 480, 64 },
            .most_columns = 1,
            .low_row = 100 },
  .tall = { .stage = { 0, 20, 360, 158 },
            .seats = { 8, 202, 344, 178 },
            .largest = { 344, 50 },
            .most_columns = 1,
            .low_row = 100 },
  .colour = 0x1d5685,
  .paper = 0xf6fbfe,
  .print = print,
  .draw = draw,
  .legend = N_ ("Sous zéro, c’est le plongeon"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = mallette_dice_table_write_running,
};

MALLETTE_DICE_DEFINE_VIEW (MallettePlusAndMinusView, plus_and_minus_view, view);
