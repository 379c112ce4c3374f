/* An enamel plate for each seat, and a balloon that rises as high as its number. */

#include "common/dice/table.h"
#include "high-number.h"
#include "kit/mallette-view.h"

#define ENAMEL 0x1d4a9c

#define HIGHEST 666
/* From the middle of a balloon to its number, as a share of its size. */
#define LABEL_RISE 0.17

static void
paint_balloon (cairo_t *cr, guint colour)
{
  mallette_draw_art (cr, "high-number/balloon", MALLETTE_POINT (0, 0), 1,
                     mallette_colour_get_rgb (colour));
  mallette_draw_mark (cr, colour, MALLETTE_POINT (0, 0.04), 0.11,
                      mallette_contrast (mallette_colour_get_rgb (colour)));
}

static double
measure_balloon (const MalletteDiceTable *table)
{
  return MIN (0.44 * table->plan.stage.height,
              1.15 * table->plan.stage.width / table->scene->n_seats);
}

/* How high the number on a balloon is. */
static double
get_altitude (const MalletteDiceTable *table, double number)
{
  MalletteRect stage = table->plan.stage;

  return stage.y + (0.5 - LABEL_RISE) * measure_balloon (table) +
         (stage.height - measure_balloon (table)) * (1 - number / HIGHEST);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect stage = table->plan.stage, canvas = table->canvas;
  MalletteRect land = { 0, stage.y + stage.height - 14, canvas.width,
                        canvas.height - stage.height + 14 };
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, land.y + 20), 0x62aaf0,
                              0xeaf6ff);
  mallette_scenery_draw_glow (cr, mallette_rect_at (land, 0.82, 0), 300, 0xffd0a0, 0.8);
  mallette_scenery_draw_sun (cr, mallette_rect_at (land, 0.82, -0.16), 30, 0xffd070);
  mallette_scenery_scatter (cr, "scenery/soft-cloud", mallette_rect_crop (stage, 0, 0.05, 1, 0.5),
                            5, 0.3 * stage.height, 0);
  mallette_scenery_draw_hills (cr, mallette_rect_crop (land, 0, -0.12, 1, 1), 16, 0xa79cc8);
  mallette_scenery_draw_meadow (cr, land, 4);
  mallette_scenery_scatter (cr, "scenery/soft-tree", MALLETTE_RECT (0, land.y - 8, land.width, 6),
                            12, 24, 0x4a9c48);

  for (int number = 100; number < HIGHEST; number += 100) {
    double y = get_altitude (table, number);

    mallette_scenery_draw_stripes (cr, MALLETTE_RECT (stage.x, y, canvas.width, 1), 5, 0xffffff,
                                   0.6);
    mallette_draw_text (cr, MALLETTE_POINT (stage.x - 3, y),
                        MALLETTE_STYLE (11.5, 0x23306a, .align = MALLETTE_ALIGN_END, .bold = TRUE),
                        "%d", number);
  }
}

static MalletteRect
get_box (MalletteRect body, int place)
{
  return mallette_rect_inset (mallette_rect_cell (body, HIGH_NUMBER_N_PLACES, 1, place, 0), 2);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    MalletteRect box = get_box (body, place);

    mallette_rounded (table->cr, box, 6);
    mallette_fill (table->cr, MALLETTE_CREAM, 1);
    mallette_draw_recess (table->cr, box, 6, 3);
    mallette_draw_text (table->cr, MALLETTE_POINT (box.x + box.width / 2, box.y + box.height - 8),
                        MALLETTE_STYLE (11, 0x6b665e, .bold = TRUE), "×%d",
                        high_number_weights[place]);
  }
}

static void
draw_balloon (MalletteDiceTable *table, int seat)
{
  double number = mallette_lerp (mallette_dice_score (table->before, seat),
                                 mallette_dice_score (table->state, seat),
                                 mallette_ease (table->t));
  double size = measure_balloon (table);
  MallettePoint at = {
    mallette_rect_at (table->plan.stage, (seat + 0.5) / table->scene->n_seats, 0).x,
    get_altitude (table, number) + LABEL_RISE * size
  };

  mallette_scene_piece (
    table->scene,
    &(MallettePiece){ paint_balloon, table->scene->seats[seat].colour, .at = at, .size = size });
  mallette_draw_text (table->cr, MALLETTE_POINT (at.x, at.y - LABEL_RISE * size),
                      MALLETTE_STYLE (0.19 * size, .bold = TRUE), "%.0f", number);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  static const char *const places[] = { N_ ("centaines"), N_ ("dizaines"), N_ ("unités") };
  const HighNumber *self = table->state, *before = table->before;

  draw_balloon (table, seat);
  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    MalletteRect box = get_box (body, place);
    int digit = self->digits[seat][place], id = HIGH_NUMBER_TARGET (seat, place);

    if (mallette_scene_is_live (table->scene, id)) {
      mallette_rounded (table->cr, box, 7);
      mallette_fill (table->cr, MALLETTE_GOLD, 0.4);
    }
    mallette_dice_pen_write (
      &table->pen, MALLETTE_RECT (box.x, box.y - 4, box.width, box.height - 4), MALLETTE_PENCIL,
      mallette_dice_table_fresh (table, before->digits[seat][place] > 0, digit > 0), "%d", digit);
    mallette_scene_target (
      table->scene, id, box, MALLETTE_GLOW_FRAME,
      /* Translators: a player, a place such as “tens”, then its digit or a question mark. */
      _ ("%s, %s : %c"), table->scene->seats[seat].name, _ (places[place]),
      digit ? '0' + digit : '?');
    if (seat == self->dice.seat && table->scene->n_moves > 0) {
      mallette_scene_offer (table->scene, place, id);
      mallette_scene_offer_pair (table->scene, place, MALLETTE_DICE_TARGET_DIE (0), id);
    }
  }
}

static void
draw (MalletteDiceTable *table)
{
  if (table->scene->n_moves > 0)
    mallette_scene_prompt (table->scene,
                           /* Translators: %d is a digit. */
                           _ ("Placez votre %d dans une case vide."),
                           mallette_dice_total (table->state));
}

/* The number so far, taken apart: "500 + 40 + 2 = 542". */
static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const HighNumber *self = table->state;
  int seat = self->dice.thrower;

  if (self->dice.phase == MALLETTE_DICE_CHOOSE) {
    for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
      if (!self->digits[seat][place])
        g_string_append_printf (text, "%s%d?", text->len ? "   " : "",
                                self->dice.faces[0] * high_number_weights[place]);
    }
    return;
  }

  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    if (self->digits[seat][place])
      g_string_append_printf (text, "%s%d", text->len ? " + " : "",
                              self->digits[seat][place] * high_number_weights[place]);
  }
  if (self->dice.n_throws == 1)
    g_string_printf (text, "%d × %d", self->dice.faces[0],
                     self->dice.scores[seat] / self->dice.faces[0]);
  g_string_append_printf (text, "\n= %d", self->dice.scores[seat]);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  die->target = MALLETTE_DICE_TARGET_DIE (index);
}

static int
time_step (MalletteDiceTable *table)
{
  return table->thrown ? 150 : 800;
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  const MalletteDice *dice = scene->state;
  int place = to - HIGH_NUMBER_TARGET (dice->seat, 0);

  if (dice->phase != MALLETTE_DICE_CHOOSE || place < 0 || place >= HIGH_NUMBER_N_PLACES)
    return NULL;

  return scene->rules->refusal (dice, place);
}

static const MalletteDiceView view = {
  .wide = { .stage = { 40, 10, 664, 272 },
            .seats = { 14, 290, 692, 100 },
            .largest = { 210, 100 },
            .most_columns = 6 },
  .tall = { .stage = { 32, 8, 322, 208 },
            .seats = { 8, 222, 344, 157 },
            .largest = { 170, 104 },
            .most_columns = 3 },
  .colour = 0x8c3f2c,
  .paper = ENAMEL,
  .print = print,
  .legend = N_ ("Centaines, dizaines ou unités ?"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
  .refusal = refusal,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteHighNumberView, high_number_view, view);
