/* A mountain for each seat, whose climber takes the sixteen stones of its path up and down. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "one-to-sixteen.h"

#define STEP_MS 750
#define N_LEDGES 5
/* The look of a stone is its number, with its colour above that. */
#define COLOUR_SHIFT 8
#define SPENT 0xd8d2c2

static void
paint_climber (cairo_t *cr, guint colour)
{
  mallette_draw_art (cr, "one-to-sixteen/climber", MALLETTE_POINT (0, 0), 1,
                     mallette_colour_get_rgb (colour));
}

static void
paint_stone (cairo_t *cr, guint look)
{
  guint32 colour = look >> COLOUR_SHIFT;

  cairo_scale (cr, 0.01, 0.01);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 47);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.4), 1, 3);
  mallette_draw_text (
    cr, MALLETTE_POINT (0, 0),
    MALLETTE_STYLE (58, mallette_contrast (colour), colour == SPENT ? 0.6 : 1, .bold = TRUE), "%u",
    look % (1 << COLOUR_SHIFT));
}

/* The path zigzags up ledges that hold fewer and fewer stones, to 16 at the summit. */
static MalletteRect
get_stone (MalletteRect body, int number)
{
  static const int ledges[N_LEDGES] = { 5, 4, 3, 3, 1 };
  MalletteRect face = mallette_rect_crop (body, 0.02, 0.07, 0.98, 1);
  double size = MIN (face.width / ledges[0], 0.94 * face.height / N_LEDGES);
  int index = number - 1, ledge = 0;

  for (; index >= ledges[ledge]; ledge++)
    index -= ledges[ledge];

  return mallette_rect_around (
    mallette_rect_at (face,
                      0.5 + (ledge % 2 ? -1 : 1) * (index - (ledges[ledge] - 1) / 2.0) / ledges[0],
                      1 - (ledge + 0.5) / N_LEDGES),
    0.9 * size, 0.9 * size);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, first = table->bodies[0];
  double ground = first.y + 0.9 * first.height;
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, ground + 10), 0x4a9ce8,
                              0xdff1ff);
  mallette_scenery_draw_sun (cr, MALLETTE_POINT (38, 36), 18, 0xfff2b0);
  mallette_scenery_scatter (cr, "scenery/soft-cloud",
                            MALLETTE_RECT (40, 24, canvas.width - 40, 0.25 * ground), 5, 74, 0);
  mallette_scenery_scatter (cr, "one-to-sixteen/peak",
                            MALLETTE_RECT (0, 0.78 * ground, canvas.width, 10), 6, 0.55 * ground,
                            0xaec4e6);
  mallette_scenery_draw_meadow (cr, MALLETTE_RECT (0, ground, canvas.width, canvas.height - ground),
                                5);
  mallette_scenery_scatter (cr, "scenery/soft-fir", MALLETTE_RECT (0, ground - 8, canvas.width, 24),
                            20, 44, 0x2f7a4a);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect summit = get_stone (body, ONE_TO_SIXTEEN_TOP);
  cairo_t *cr = table->cr;

  mallette_draw_art_over (cr, "one-to-sixteen/mountain", mallette_rect_crop (body, 0, 0, 1, 1.02),
                          0);
  mallette_draw_art (cr, "one-to-sixteen/flag", mallette_rect_at (summit, 0.95, -0.05),
                     0.8 * summit.width, mallette_dice_table_get_colour (table, seat));
  for (int number = 1; number <= ONE_TO_SIXTEEN_TOP; number++) {
    MallettePoint at = mallette_rect_centre (get_stone (body, number));

    cairo_line_to (cr, at.x, at.y);
  }
  mallette_stroke (cr, 0xd9b77c, 1, 0.26 * summit.width);
}

/* It stands on the last stone that it has reached, or at the foot of the first. */
static MallettePoint
get_foothold (MalletteRect body, int done)
{
  return mallette_rect_at (
    get_stone (body, mallette_dice_trip_number (MAX (done - 1, 0), ONE_TO_SIXTEEN_TOP)),
    done ? 0.5 : 0.05, done ? 0.3 : 0);
}

static void
draw_climber (MalletteDiceTable *table, int seat, MalletteRect body, double done)
{
  MallettePoint from = get_foothold (body, floor (done)), to = get_foothold (body, ceil (done));
  double t = mallette_ease (done - floor (done)), size = get_stone (body, 1).width;

  mallette_scene_piece (
    table->scene,
    &(MallettePiece){ paint_climber, table->scene->seats[seat].colour,
                      .at = { mallette_lerp (from.x, to.x, t),
                              mallette_lerp (from.y, to.y, t) - 0.4 * size * sin (G_PI * t) },
                      .size = (done > 0 ? 1.2 : 0.9) * size });
}

/* The place that the last throw is being shown to gain: the last one, once all have been. */
static int
get_shown_place (const MalletteDiceTable *table)
{
  const MalletteDice *dice = table->state;
  int gain = mallette_dice_gain (dice);

  return dice->previous + MAX (MIN ((int) (table->t * gain), gain - 1), 0);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int was = mallette_dice_score (table->before, seat),
      done = mallette_dice_score (table->state, seat);
  double now = mallette_lerp (was, done, table->t);
  guint32 colour = mallette_dice_table_get_colour (table, seat);

  for (int number = 1; number <= ONE_TO_SIXTEEN_TOP; number++) {
    MalletteRect stone = get_stone (body, number);
    gboolean climbed = now > number - 0.5,
             next = now < ONE_TO_SIXTEEN_N_PLACES &&
                    number == mallette_dice_trip_number (now, ONE_TO_SIXTEEN_TOP);
    double struck = CLAMP (now - (ONE_TO_SIXTEEN_N_PLACES - number), 0, 1);
    guint32 fill = struck > 0 ? SPENT : climbed ? colour : MALLETTE_CREAM;

    mallette_scene_piece (
      table->scene, &(MallettePiece){ paint_stone, number | fill << COLOUR_SHIFT,
                                      .at = mallette_rect_centre (stone), .size = stone.width });
    if (next) {
      mallette_circle (table->cr, mallette_rect_centre (stone), 0.5 * stone.width);
      mallette_stroke (table->cr, MALLETTE_INK, 1, 0.09 * stone.width);
    }
    mallette_dice_pen_strike (&table->pen, stone, struck);
  }

  draw_climber (table, seat, body, now);
}

static void
write_way (const MalletteDice *dice, const OneToSixteenWay *way, GString *text)
{
  static const char *const signs[] = { "+", "−", "×", "÷" };
  int first = dice->faces[way->dice[0]], second = dice->faces[way->dice[1]],
      third = dice->faces[way->dice[2]];
  int inner = way->operations[0], outer = way->operations[1];
  g_autofree char *pair = g_strdup_printf ("%d %s %d", MAX (first, second), signs[inner],
                                           MIN (first, second));

  if (way->n_dice == 1)
    g_string_append_printf (text, "%d", first);
  else if (way->n_dice == 2)
    g_string_append (text, pair);
  else if (third > way->inner &&
           (outer == ONE_TO_SIXTEEN_SUBTRACT || outer == ONE_TO_SIXTEEN_DIVIDE))
    g_string_append_printf (text, "%d %s (%s)", third, signs[outer], pair);
  else if (inner < ONE_TO_SIXTEEN_MULTIPLY && outer >= ONE_TO_SIXTEEN_MULTIPLY)
    g_string_append_printf (text, "(%s) %s %d", pair, signs[outer], third);
  else
    g_string_append_printf (text, "%s %s %d", pair, signs[outer], third);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  int number = mallette_dice_trip_number (get_shown_place (table), ONE_TO_SIXTEEN_TOP);
  OneToSixteenWay way;

  if (!one_to_sixteen_find_way (table->state, number, &way)) {
    g_string_append_printf (text,
                            /* Translators: %d is the number that the dice cannot make. */
                            _ ("Pas de %d"), number);
    return;
  }

  write_way (table->state, &way, text);
  g_string_append_printf (text, " = %d", number);
}

/* For each number, the dice that make it slide together, and the others go dim. */
static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  const MalletteDice *dice = table->state;
  int place = get_shown_place (table), used = 0;
  double pull = sin (G_PI * mallette_dice_table_part (table, place - dice->previous,
                                                      mallette_dice_gain (dice))),
         middle = 0;
  OneToSixteenWay way;

  if (table->t <= 0 || !one_to_sixteen_find_way (
                         table->state, mallette_dice_trip_number (place, ONE_TO_SIXTEEN_TOP), &way))
    return;

  for (int i = 0; i < way.n_dice; i++) {
    used |= way.dice[i] == index;
    middle += (double) way.dice[i] / way.n_dice;
  }

  if (!used) {
    die->dim = 0.28;
    return;
  }

  die->at.x += (middle - index) * pull * 0.28 * die->size;
  die->at.y -= pull * 0.25 * die->size;
}

static int
time_step (MalletteDiceTable *table)
{
  return MAX (STEP_MS * mallette_dice_gain (table->state), 200);
}

static const MalletteDiceView view = {
  .wide = { .seats = { 14, 18, 692, 372 }, .largest = { 320, 340 } },
  .tall = { .seats = { 8, 14, 344, 366 }, .largest = { 172, 250 } },
  .colour = 0x3b5f7d,
  .plate_below = TRUE,
  .out_of = ONE_TO_SIXTEEN_N_PLACES,
  .print = print,
  .legend = N_ ("Montez à 16, puis redescendez"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteOneToSixteenView, one_to_sixteen_view, view);
