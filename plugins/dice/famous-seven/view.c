#include "dice/common/table.h"
#include "famous-seven.h"
#include "kit/mallette-view.h"

static const MalletteShape star[] = {
  { "M0 -50L14 -29L39 -31L31 -7L49 11L25 20L22 45L0 32L-22 45L-25 20L-49 11L-31 -7L-39 -31L-14 "
    "-29Z",
    MALLETTE_GOLD, 0xa8741a, 2 },
  { "O0 0 26", MALLETTE_CRIMSON, 0x7a1418, 1.5 },
  { "M-11 -14H12Q1 0 -3 16", 0, 0xffffff, 7 },
  { NULL },
};

static MalletteRect
get_cell (MalletteRect body, int number)
{
  return mallette_dice_fit_cell (body, FAMOUS_SEVEN_N_NUMBERS, number - 2 - (number > 7));
}

/* A lotto ball. */
static void
draw_ball (cairo_t *cr, MallettePoint at, double size, int number, guint32 colour)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (at.x + 1, at.y + 0.3 * size), 0.46 * size,
                              0.24 * size);
  mallette_circle (cr, at, 0.45 * size);
  mallette_set_sphere (cr, at, 0.45 * size, colour);
  cairo_fill (cr);
  mallette_circle (cr, at, 0.3 * size);
  mallette_fill (cr, 0xffffff, 1);
  mallette_draw_text (cr, at, MALLETTE_STYLE (0.42 * size, .bold = TRUE), "%d", number);
}

/* How many slips the last number crossed: all of them if nobody took it. */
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

  MALLETTE_FOR_EACH_BIT (number, FAMOUS_SEVEN_LIST) {
    MalletteRect cell = get_cell (body, number);
    double t = !(self->standing[seat] >> number & 1);

    if (struck >> number & 1)
      t = mallette_dice_table_part (table, hops + order++, hops + __builtin_popcount (struck));

    if (t < 1) {
      draw_ball (table->cr, mallette_rect_centre (cell), cell.width, number,
                 mallette_colour_get_rgb (table->scene->seats[seat].colour));
    } else {
      mallette_circle (table->cr, mallette_rect_centre (cell), 0.42 * cell.width);
      mallette_stroke (table->cr, MALLETTE_DICE_FAINT_INK, 1, 1.2);
      mallette_draw_text (table->cr, mallette_rect_centre (cell),
                          MALLETTE_STYLE (0.42 * cell.width, 0x9a917c, .bold = TRUE), "%d", number);
    }
    mallette_dice_pen_strike (&table->pen, cell, t);
  }
}

/* A number that the thrower has struck already slides on from slip to slip. */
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

  from = get_cell (table->bodies[seat % self->dice.n_seats], total);
  to = get_cell (table->bodies[(seat + 1) % self->dice.n_seats], total);
  from.x = mallette_lerp (from.x, to.x, eased);
  from.y = mallette_lerp (from.y, to.y, eased);
  draw_ball (table->cr, mallette_rect_centre (from), 1.25 * from.width, total, MALLETTE_INK);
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
  return mallette_dice_total (table->state) == 7 ? 1400 : 400 * (count_hops (table->state) + 1);
}

static guint
list_standing (gconstpointer state, int seat)
{
  return ((const FamousSeven *) state)->standing[seat];
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_GRID,
  .upright = TRUE,
  .colour = 0x7a2450,
  .paper = 0xfdf1dc,
  .out_of = FAMOUS_SEVEN_N_NUMBERS,
  .emblem = star,
  .legend = N_ ("Qui n’a plus de nombre a perdu"),
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
  .list_standing = list_standing,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteFamousSevenView, famous_seven_view, view);
