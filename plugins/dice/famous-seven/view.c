/* A fair by night: each seat's numbers are a bunch of balloons, and a passed number is a burr that
 * flies from bunch to bunch. */

#include "common/dice/table.h"
#include "famous-seven.h"
#include "kit/mallette-view.h"

#define NEON 0xff5ab0
/* A balloon's look is its number, and its seat's colour above that. */
#define COLOUR_SHIFT 4
/* In balloons' heights: the distance between two neighbours, and the height of a bunch. */
#define STRIDE 0.84
#define ROW_STEP 0.8
#define BUNCH (1.5 + 3 * ROW_STEP)

static void
paint_balloon (cairo_t *cr, guint look)
{
  guint32 rgb = mallette_colour_get_rgb (look >> COLOUR_SHIFT);

  mallette_draw_art (cr, "famous-seven/balloon", MALLETTE_POINT (0, 0), 1, rgb);
  cairo_scale (cr, 0.01, 0.01);
  mallette_draw_text (cr, MALLETTE_POINT (0, -7),
                      MALLETTE_STYLE (46, mallette_contrast (rgb), .bold = TRUE), "%u",
                      look % (1 << COLOUR_SHIFT));
}

/* The square that a balloon fills. The lowest numbers fly highest, four to the row. */
static MalletteRect
get_balloon (MalletteRect body, int number)
{
  double size = MIN (body.width / (4.25 * STRIDE), body.height / BUNCH);
  double top = body.y + MIN (0.3 * (body.height - BUNCH * size), size);
  int index = number - 2 - (number > FAMOUS_SEVEN), row = 0;

  for (; index >= 4 - row; row++)
    index -= 4 - row;

  return mallette_rect_around (
    MALLETTE_POINT (body.x + body.width / 2 + (index - (3 - row) / 2.0) * STRIDE * size,
                    top + (0.6 + row * ROW_STEP) * size),
    size, size);
}

static MalletteRect
get_spot (MalletteRect body, int number)
{
  return mallette_rect_crop (get_balloon (body, number), 0.25, 0.18, 0.75, 0.68);
}

static MallettePoint
get_knot (MalletteRect body)
{
  return MALLETTE_POINT (body.x + body.width / 2, body.y + body.height - 6);
}

static void
draw_burr (cairo_t *cr, MallettePoint at, double size, int number)
{
  const int n_corners = 24;

  for (int i = 0; i < n_corners; i++) {
    double radius = (i % 2 ? 0.45 : 0.7) * size, angle = 2 * G_PI * i / n_corners;

    cairo_line_to (cr, at.x + radius * cos (angle), at.y + radius * sin (angle));
  }
  mallette_fill (cr, 0xffd23c, 1);
  mallette_draw_text (cr, at, MALLETTE_STYLE (0.55 * size, .bold = TRUE), "%d", number);
}

static void
print_neon (cairo_t *cr, guint32 colour, double width)
{
  for (int i = 4; i > 0; i--) {
    mallette_set_colour (cr, colour, i > 1 ? 0.13 : 1);
    cairo_set_line_width (cr, i * width);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve (cr);
  }
  mallette_stroke (cr, 0xffffff, 0.9, 0.4 * width);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, seven = mallette_dice_square (stage, 0.6);
  MallettePoint centre = mallette_rect_centre (stage);
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, table->canvas, 0x1c1038, 0x4a1c58);
  mallette_scenery_draw_night (cr, table->canvas);
  mallette_scenery_draw_glow (cr, centre, 2 * stage.height, NEON, 0.4);
  mallette_line (cr, mallette_rect_at (seven, 0.1, 0.05), mallette_rect_at (seven, 0.9, 0.05));
  cairo_line_to (cr, seven.x + 0.38 * seven.width, seven.y + seven.height);
  print_neon (cr, NEON, 0.09 * stage.height);

  for (int side = -1; side <= 1; side += 2) {
    for (int i = 0; i < 12; i++)
      cairo_line_to (
        cr, centre.x + side * mallette_lerp (0.6 * stage.height, 0.42 * stage.width, i / 11.0),
        centre.y + (i % 2 - 0.5) * 0.24 * stage.height);
    print_neon (cr, 0x3fe0f0, 0.04 * stage.height);
    mallette_draw_art (cr, "scenery/star",
                       MALLETTE_POINT (centre.x + side * 0.46 * stage.width, centre.y),
                       0.45 * stage.height, 0xffd23c);
  }
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  cairo_t *cr = table->cr;

  mallette_rounded (cr, mallette_rect_inset (body, -1), 10);
  mallette_fill (cr, 0x0e0820, 0.55);
  mallette_rounded (cr, mallette_rect_inset (body, -1), 10);
  print_neon (cr, mallette_dice_table_get_colour (table, seat), 1.6);

  MALLETTE_FOR_EACH_BIT (number, FAMOUS_SEVEN_LIST) {
    MalletteRect spot = get_spot (body, number);

    mallette_draw_text (cr, mallette_rect_centre (spot),
                        MALLETTE_STYLE (0.7 * spot.width, 0xa89cc4, .bold = TRUE), "%d", number);
  }
}

/* How many bunches the last number crossed: all of them if nobody took it. */
static int
count_hops (const FamousSeven *self)
{
  return self->striker < 0
           ? self->dice.n_seats - 1
           : (self->striker - self->dice.thrower + self->dice.n_seats) % self->dice.n_seats;
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const FamousSeven *self = table->state, *before = table->before;
  guint struck = before->standing[seat] & ~self->standing[seat];
  int hops = count_hops (self), order = 0;

  MALLETTE_FOR_EACH_BIT (number, table->t < 1 ? before->standing[seat] : self->standing[seat])
    mallette_line (table->cr, mallette_rect_at (get_balloon (body, number), 0.5, 0.98),
                   get_knot (body));
  mallette_stroke (table->cr, MALLETTE_CREAM, 0.6, 0.8);

  MALLETTE_FOR_EACH_BIT (number, FAMOUS_SEVEN_LIST) {
    MalletteRect square = get_balloon (body, number);
    double t = !(self->standing[seat] >> number & 1);

    if (struck >> number & 1)
      t = mallette_dice_table_part (table, hops + order++, hops + __builtin_popcount (struck));

    mallette_dice_pen_strike (&table->pen, get_spot (body, number), 2 * t - 1);
    /* It swells in a few fixed steps, each of which is cached. */
    if (t < 1)
      mallette_scene_piece (
        table->scene,
        &(MallettePiece){ paint_balloon, number | table->scene->seats[seat].colour << COLOUR_SHIFT,
                          .at = mallette_rect_centre (square),
                          .size = square.width * (1 + ceil (3 * t) / 8), .fade = t * t * t });
  }
}

/* A number that the thrower has struck already flies on from bunch to bunch. */
static void
draw (MalletteDiceTable *table)
{
  const FamousSeven *self = table->state;
  int total = mallette_dice_total (&self->dice), hops = count_hops (self);
  double along = table->t * (hops + 1), eased = mallette_ease (along - floor (along));
  int seat = self->dice.thrower + (int) along;
  MalletteRect from, to;

  if (!table->thrown || table->t <= 0 || along >= hops)
    return;

  from = get_spot (table->bodies[seat % self->dice.n_seats], total);
  to = get_spot (table->bodies[(seat + 1) % self->dice.n_seats], total);
  from.x = mallette_lerp (from.x, to.x, eased);
  from.y = mallette_lerp (from.y, to.y, eased);
  draw_burr (table->cr, mallette_rect_centre (from), 1.6 * from.width, total);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const FamousSeven *self = table->state;

  mallette_dice_write_total (text, &self->dice);
  g_string_append_c (text, '\n');
  if (self->striker == self->dice.thrower)
    mallette_dice_write_running (text, &self->dice);
  else
    g_string_append (text, self->striker < 0 ? _ ("Pour personne") : _ ("Au suivant !"));
}

static int
time_step (MalletteDiceTable *table)
{
  return mallette_dice_total (table->state) == FAMOUS_SEVEN ? 1400
                                                            : 400 * (count_hops (table->state) + 1);
}

static guint
list_standing (gconstpointer state, int seat)
{
  return ((const FamousSeven *) state)->standing[seat];
}

static const MalletteDiceView view = {
  .wide = { .stage = { 0, 6, 720, 76 },
            .seats = { 14, 86, 692, 304 },
            .largest = { 250, 304 },
            .most_columns = 6 },
  .tall = { .stage = { 0, 4, 360, 40 },
            .seats = { 8, 46, 344, 333 },
            .largest = { 170, 250 },
            .most_columns = 3 },
  .colour = 0x2a1840,
  .felt = 0x7a2450,
  .out_of = FAMOUS_SEVEN_N_NUMBERS,
  .print = print,
  .print_seat = print_seat,
  .legend = N_ ("Qui n’a plus de ballon a perdu"),
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteFamousSevenView, famous_seven_view, view);
