#include "dice/common/table.h"
#include "high-number.h"
#include "kit/mallette-view.h"

#define ENAMEL 0x1d4a9c

static const MalletteShape balloon[] = {
  { "M-44 22C-50 10 -34 6 -30 12C-24 6 -14 14 -20 22ZM24 32C18 22 32 17 35 23C42 18 50 26 44 32Z",
    0xffffff, 0x9db9d6, 1.2 },
  { "M-9 22L-7 35M9 22L7 35", 0, MALLETTE_WALNUT, 1.5 },
  { "M-10 22C-52 -16 -28 -48 0 -48C28 -48 52 -16 10 22Z", MALLETTE_CRIMSON, 0x7a1418, 1.5 },
  { "M-5 22C-28 -16 -18 -48 0 -48C18 -48 28 -16 5 22Z", MALLETTE_GOLD },
  { "M-1.5 22C-9 -16 -7 -48 0 -48C7 -48 9 -16 1.5 22Z", ENAMEL },
  { "R-9 34 18 15 3", 0xffffff, MALLETTE_INK, 1.5 },
  { "O-4.5 38.5 1.5O0 38.5 1.5O4.5 38.5 1.5O-4.5 44.5 1.5O0 44.5 1.5O4.5 44.5 1.5", MALLETTE_INK },
  { NULL },
};

/* Each card is an enamel house number, with its boxes in a row. */
static MalletteRect
get_box (MalletteRect body, int place)
{
  MalletteRect row = mallette_rect_around (mallette_rect_centre (body),
                                           MIN (0.86 * body.width, 5.4 * body.height),
                                           body.height - (body.height > 90 ? 22 : 3));
  MalletteRect cell = mallette_rect_cell (row, HIGH_NUMBER_N_PLACES, 1, place, 0);

  return mallette_rect_around (mallette_rect_centre (cell), 0.88 * cell.width, cell.height);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  for (int side = 0; side < 2; side++) {
    MallettePoint screw = mallette_rect_at (body, side ? 0.965 : 0.035, 0.5);

    mallette_circle (table->cr, screw, 5.5);
    mallette_set_sphere (table->cr, screw, 5.5, MALLETTE_GOLD);
    cairo_fill (table->cr);
    mallette_line (table->cr, MALLETTE_POINT (screw.x - 3, screw.y + 2),
                   MALLETTE_POINT (screw.x + 3, screw.y - 2));
    mallette_stroke (table->cr, MALLETTE_WALNUT, 1, 1.2);
  }

  if (body.height > 90) {
    mallette_rounded (table->cr, mallette_rect_inset (body, 2), 9);
    mallette_stroke (table->cr, 0xffffff, 0.9, 2);
  }

  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    MalletteRect box = get_box (body, place);

    mallette_rounded (table->cr, box, 7);
    mallette_fill (table->cr, MALLETTE_CREAM, 1);
    mallette_draw_recess (table->cr, box, 7, 3);
    mallette_draw_text (table->cr, MALLETTE_POINT (box.x + box.width - 4, box.y + box.height - 10),
                        MALLETTE_STYLE (box.width > 90 ? 14 : 11, 0x77726a,
                                        .align = MALLETTE_ALIGN_END, .bold = TRUE),
                        "×%d", high_number_weights[place]);
  }
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  static const char *const places[] = { N_ ("centaines"), N_ ("dizaines"), N_ ("unités") };
  const HighNumber *self = table->state, *before = table->before;

  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    MalletteRect box = get_box (body, place);
    int digit = self->digits[seat][place], id = HIGH_NUMBER_TARGET (seat, place);

    if (mallette_scene_is_live (table->scene, id)) {
      mallette_rounded (table->cr, box, 7);
      mallette_fill (table->cr, MALLETTE_GOLD, 0.4);
    }
    mallette_dice_pen_write (
      &table->pen, MALLETTE_RECT (box.x, box.y - 3, 0.78 * box.width, box.height + 2),
      MALLETTE_PENCIL,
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
  return table->thrown ? 150 : 550;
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
  .seating = MALLETTE_DICE_ROWS,
  .colour = 0x8c3f2c,
  .paper = ENAMEL,
  .longest = 190,
  .emblem = balloon,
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
