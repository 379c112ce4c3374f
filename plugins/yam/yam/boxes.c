/* The score sheet: what boxes are worth, which are open, and the totals. */

#include "yam.h"

#define FULL_POINTS 25
#define SMALL_POINTS 30
#define LARGE_POINTS 40
#define TWO_PAIRS_POINTS 5
#define EIGHT_POINTS 45

MalletteYamHand
yam_get_hand (const Yam *self, guint which)
{
  MalletteYamHand hand = 0;

  for (int i = 0; i < self->n_dice; i++) {
    if (which >> i & 1)
      hand += MALLETTE_YAM_DIE (self->dice[i]);
  }

  return hand;
}

int
yam_box_points (YamBox box, MalletteYamHand hand, gboolean standard)
{
  int sum = mallette_yam_hand_sum (hand), most = 0, pairs = 0, run = 0, longest = 0;

  if (box < YAM_N_UPPER)
    return (box + 1) * MALLETTE_YAM_COUNT (hand, box + 1);

  for (int face = 1; face <= 6; face++) {
    int count = MALLETTE_YAM_COUNT (hand, face);

    most = MAX (most, count);
    pairs += count >= 2;
    run = count ? run + 1 : 0;
    longest = MAX (longest, run);
  }

  switch (box) {
  case YAM_THREE_KIND:
    return most >= 3 ? sum : 0;
  case YAM_FOUR_KIND:
    return most >= 4 ? sum : 0;
  case YAM_FULL:
    return most == 3 && pairs == 2 ? FULL_POINTS : 0;
  case YAM_SMALL:
    return (standard ? longest >= 4 : longest == 5 && MALLETTE_YAM_COUNT (hand, 1)) ? SMALL_POINTS
                                                                                    : 0;
  case YAM_LARGE:
    return longest == 5 && (standard || MALLETTE_YAM_COUNT (hand, 6)) ? LARGE_POINTS : 0;
  case YAM_YAM:
    return most == 5 ? YAM_MAX_POINTS : 0;
  case YAM_TWO_PAIRS:
    return pairs == 2 ? TWO_PAIRS_POINTS : 0;
  case YAM_EIGHT:
    return sum == 8 ? EIGHT_POINTS : 0;
  default:
    return sum;
  }
}

int
yam_cell_points (const Yam *self, int cell, MalletteYamHand hand)
{
  const gint8 *cells = self->sheets[self->mover].cells;
  int box = YAM_BOX (cell), points = yam_box_points (box, hand, self->standard);

  if (box == YAM_MINIMUM && cells[cell + 1] > 0 && points >= cells[cell + 1])
    return 0;
  if (box == YAM_MAXIMUM && points <= cells[cell - 1])
    return 0;

  return points < self->bars[cell] ? 0 : points;
}

guint32
yam_filter_boxes (YamColumn column, guint32 empty, int nth)
{
  static const int last_throw[YAM_N_COLUMNS] = {
    [YAM_FREE] = 3, [YAM_DOWN] = 3, [YAM_UP] = 3, [YAM_DRY] = 1, [YAM_TWO] = 2,
  };

  if (!empty || nth > last_throw[column])
    return 0;
  if (column == YAM_DOWN)
    return empty & -empty;

  return column == YAM_UP ? 1u << (31 - __builtin_clz (empty)) : empty;
}

guint32
yam_empty_boxes (const Yam *self, int seat, YamColumn column)
{
  guint32 empty = 0;

  if (!(self->columns >> column & 1))
    return 0;

  for (int box = 0; box < YAM_N_BOXES; box++)
    empty |= (guint32) (self->sheets[seat].cells[YAM_CELL (column, box)] == YAM_EMPTY) << box;

  return empty & self->boxes;
}

int
yam_count_empty (const Yam *self, int seat)
{
  int count = 0;

  for (int column = 0; column < YAM_N_COLUMNS; column++)
    count += __builtin_popcount (yam_empty_boxes (self, seat, column));

  return count;
}

int
yam_list_open_cells (const Yam *self, int nth, int *cells)
{
  int n = 0;

  if (self->called != YAM_EMPTY) {
    cells[0] = (guint8) self->called;
    return 1;
  }

  for (int column = 0; column < YAM_N_COLUMNS; column++) {
    MALLETTE_FOR_EACH_BIT (
      box, yam_filter_boxes (column, yam_empty_boxes (self, self->mover, column), nth))
      cells[n++] = YAM_CELL (column, box);
  }

  return n;
}

int
yam_bonus_threshold (gboolean standard)
{
  return standard ? 63 : 64;
}

static int
add_boxes (const YamSheet *sheet, YamColumn column, int n_boxes)
{
  int total = 0;

  for (int box = 0; box < n_boxes; box++)
    total += MAX (sheet->cells[YAM_CELL (column, box)], 0);

  return total;
}

int
yam_upper_total (const YamSheet *sheet, YamColumn column)
{
  return add_boxes (sheet, column, YAM_N_UPPER);
}

int
yam_column_total (const Yam *self, const YamSheet *sheet, YamColumn column)
{
  gboolean bonus = yam_upper_total (sheet, column) >= yam_bonus_threshold (self->standard);

  return add_boxes (sheet, column, YAM_N_BOXES) + (bonus ? YAM_BONUS : 0);
}

gboolean
yam_has_rubicon (const Yam *self, int seat, YamColumn column)
{
  int total;

  if (!self->blocked || self->n_seats < 2 || self->phase < YAM_PLAYING_OFF)
    return FALSE;

  total = yam_column_total (self, &self->sheets[seat], column);
  for (int other = 0; other < self->n_seats; other++) {
    if (other != seat && total < 2 * yam_column_total (self, &self->sheets[other], column))
      return FALSE;
  }

  return total > 0;
}
