#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "one-to-sixteen.h"

#define STEP_MS 750

static const MalletteShape mountain[] = {
  { "M8 36L28 -4L48 26Q40 36 30 36Z", 0x8fa3bd },
  { "M-46 26L-4 -30L38 36H-34Q-42 34 -46 26Z", 0x5d7596, 0x39485e, 1.5 },
  { "M-4 -30L11 -6L3 -10L-3 -2L-10 -10L-21 -7Z", 0xffffff },
  { "M-4 -30V-50", 0, MALLETTE_INK, 1.8 },
  { "M-4 -50L16 -44L-4 -37Z", MALLETTE_CRIMSON },
  { "M-28 32L10 22L-18 12L2 3", 0, MALLETTE_GOLD, 2.8 },
  { NULL },
};

/* The path winds up the slip from its foot, four numbers a line, to 16 at the top. */
static MalletteRect
get_stone (MalletteRect body, int number)
{
  int row = (number - 1) / 4, column = (number - 1) % 4;

  return mallette_dice_square (mallette_rect_cell (mallette_rect_inset (body, 2), 4, 4,
                                                   row % 2 ? 3 - column : column, 3 - row),
                               0.88);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  cairo_t *cr = table->cr;

  mallette_rounded (cr, body, 4);
  mallette_set_gradient (cr, mallette_rect_at (body, 0, 0), 0xcfe6fa, mallette_rect_at (body, 0, 1),
                         0xb3d68e);
  cairo_fill (cr);
  cairo_save (cr);
  mallette_rounded (cr, body, 4);
  cairo_clip (cr);
  cairo_translate (cr, body.x, body.y);
  cairo_scale (cr, body.width, body.height);
  mallette_path (cr, "M0 .2L.13 .01L.5 .34L.72 .2L1 .45V1H0Z");
  mallette_set_gradient (cr, MALLETTE_POINT (0, 0.05), 0x8fa3bd, MALLETTE_POINT (0, 0.9), 0x8cbf68);
  cairo_fill (cr);
  cairo_restore (cr);

  for (int number = 1; number <= ONE_TO_SIXTEEN_TOP; number++) {
    MallettePoint at = mallette_rect_centre (get_stone (body, number));

    cairo_line_to (cr, at.x, at.y);
  }
  mallette_stroke (cr, 0xf3e6c8, 1, 0.22 * get_stone (body, 1).width);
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
  guint32 colour = mallette_colour_get_rgb (table->scene->seats[seat].colour);

  for (int number = 1; number <= ONE_TO_SIXTEEN_TOP; number++) {
    MalletteRect stone = get_stone (body, number);
    gboolean climbed = now > number - 0.5,
             next = now < ONE_TO_SIXTEEN_N_PLACES &&
                    number == mallette_dice_trip_number (now, ONE_TO_SIXTEEN_TOP);
    double struck = CLAMP (now - (ONE_TO_SIXTEEN_N_PLACES - number), 0, 1);
    guint32 fill = struck > 0 ? 0xd8d2c2 : climbed ? colour : MALLETTE_CREAM;

    mallette_circle (table->cr, mallette_rect_centre (stone), 0.47 * stone.width);
    mallette_fill_lit (table->cr, fill);
    mallette_stroke (table->cr, next ? MALLETTE_INK : mallette_shade (fill, -0.4), 1,
                     next ? 0.09 * stone.width : 1);
    mallette_draw_text (
      table->cr, mallette_rect_centre (stone),
      MALLETTE_STYLE (0.54 * stone.width, mallette_contrast (fill), 1 - 0.5 * struck, .bold = TRUE),
      "%d", number);
    mallette_dice_pen_strike (&table->pen, stone, struck);
  }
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
  if (way.n_dice > 1)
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
    die->dim = 0.4;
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
  .seating = MALLETTE_DICE_GRID,
  .colour = 0x3b5f7d,
  .paper = MALLETTE_CREAM,
  .out_of = ONE_TO_SIXTEEN_N_PLACES,
  .emblem = mountain,
  .legend = N_ ("Montez à 16, puis redescendez"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteOneToSixteenView, one_to_sixteen_view, view);
