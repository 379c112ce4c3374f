#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "nasty-three.h"

static const MalletteShape imp[] = {
  { "M26 24Q48 28 42 4", 0, MALLETTE_CRIMSON, 3.5 },
  { "M41 -6L48 8L35 7Z", MALLETTE_CRIMSON },
  { "M-26 -20Q-40 -32 -28 -46Q-26 -32 -12 -26ZM26 -20Q40 -32 28 -46Q26 -32 12 -26Z", MALLETTE_GOLD,
    0x8a5a10, 1.5 },
  { "R-31 -27 62 62 13", 0xdc3a32, 0x7a1418, 2 },
  { "O-14 -5 7.5O14 -5 7.5O0 19 7.5", 0xffffff },
  { "O-12 -4 3.2O12 -4 3.2", MALLETTE_INK },
  { "M-24 -19L-5 -10M24 -19L5 -10", 0, MALLETTE_INK, 4 },
  { NULL },
};

static int
count_rows (const MalletteScene *scene)
{
  return scene->n_seats;
}

static void
print (MalletteDiceTable *table)
{
  mallette_draw_tray (table->cr, table->middle, 6, 0x2a1a30);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const NastyThree *self = table->shown, *before = table->before;

  for (int round = 0; round < self->dice.n_seats; round++) {
    MalletteRect cell = mallette_sheet_get_cell (&table->pad, round, seat);
    MalletteRect figure = mallette_rect_around (mallette_rect_centre (cell), MIN (cell.width, 84),
                                                MIN (cell.height, 58));
    int kept = self->kept[round][seat];

    if (!(self->played[round] >> seat & 1)) {
      if (round == self->dice.round && seat == self->dice.seat && self->dice.n_throws > 0)
        mallette_dice_pen_write (&table->pen, figure, 0x8d8676, 1, "%d", self->points);
    } else if (kept == 0) {
      mallette_draw_picture (table->cr, imp, mallette_rect_centre (cell),
                             0.85 * MIN (figure.width, figure.height), 0);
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

/* The last dice of the turn, in a row, and what they come to. */
static void
draw_chain (MalletteDiceTable *table)
{
  const NastyThree *self = table->shown;
  MalletteRect bed = mallette_rect_inset (table->middle, 9);
  gboolean lost = self->chain[0] == NASTY_THREE_FACE;
  int length = 0;

  while (length < NASTY_THREE_CHAIN && self->chain[length])
    length++;

  for (int i = 0; i < length; i++) {
    MalletteRect cell = mallette_dice_square (
      mallette_rect_cell (bed, NASTY_THREE_CHAIN + 2, 1, length - 1 - i, 0), 0.84);

    if (self->chain[i] == NASTY_THREE_FACE)
      mallette_draw_picture (table->cr, imp, mallette_rect_centre (cell), 1.4 * cell.width, 0);
    else
      mallette_scene_piece (table->scene,
                            &(MallettePiece){ mallette_paint_die, self->chain[i],
                                              .at = mallette_rect_centre (cell), .size = cell.width,
                                              .dim = 0.5 * lost });
  }

  mallette_draw_text (table->cr, mallette_rect_at (bed, 0.99, 0.5),
                      MALLETTE_STYLE (0.075 * bed.width, MALLETTE_GOLD, .align = MALLETTE_ALIGN_END,
                                      .bold = TRUE, .width = 0.2 * bed.width),
                      "= %d", lost ? 0 : self->points);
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
  .colour = 0x5a2d66,
  .emblem = imp,
  .legend = N_ ("Stop ou encore ? Un 3 efface tout"),
  .count_rows = count_rows,
  .middle_share = 0.21,
  .print = print,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteNastyThreeView, nasty_three_view, view);
