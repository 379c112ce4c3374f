/* The computer works the present turn out exactly, and values the sheet that it leaves with the
 * solver's tables. That is the best play for one column of thirteen boxes without bars, short of
 * the column of 36. The other sheets bend those tables with estimates. In its last turns against
 * others it goes for the chance of winning, taking each final score as a bell curve. */

#include <math.h>

#include "players/mallette-values.h"
#include "solver.h"

#define ENDGAME_TURNS 3
/* The deviation that a turn still to play adds to a final score. */
#define TURN_DEVIATION 11.0
/* Points still count for a little in the endgame, so that a game won or lost is played out well. */
#define POINT_IN_CHANCE 1e-7

typedef struct
{
  MalletteThought *thought;
  Yam game;
  double columns[YAM_N_COLUMNS]; /* the mean final total of each of the seat's columns */
  double total;
  gboolean to_win;
  double rivals[YAM_MAX_SEATS];
  double deviations[YAM_MAX_SEATS]; /* of the gap to each rival */
} Mind;

/* What the four extra boxes should bring: their points, and the bad throws that they absorb. */
static double
guess_extra_boxes (const YamSheet *sheet, YamColumn column, guint32 empty)
{
  static const double worth[YAM_N_COLUMNS][4] = {
    [YAM_FREE] = { 21, 23, 9, 15 }, [YAM_DOWN] = { 19, 21, 3.5, 9 }, [YAM_UP] = { 19, 21, 3.5, 9 },
    [YAM_DRY] = { 18, 19, 7, 6 },   [YAM_TWO] = { 20, 21, 8, 10 },   [YAM_36] = { 19, 21, 3.5, 9 },
  };
  double minimum = sheet->cells[YAM_CELL (column, YAM_MINIMUM)],
         maximum = sheet->cells[YAM_CELL (column, YAM_MAXIMUM)];
  /* Either of the pair narrows the other: a maximum must be beaten, a minimum stayed under. */
  double shares[4] = { maximum > 0 ? MIN (1.1, (maximum - 5) / 19) : 1,
                       1.1 / (1 + exp ((minimum - 24) / 2)), 1, 1 };
  double sum = 0;

  if (minimum < 0)
    shares[1] = 1;
  MALLETTE_FOR_EACH_BIT (extra, (empty & YAM_EXTRA_BOXES) >> YAM_MINIMUM)
    sum += shares[extra] * worth[column][extra];

  return sum;
}

/* The mean final total of a column of @sheet, whose @empty boxes are still to fill. */
static double
foresee_column (Mind *self, const YamSheet *sheet, YamColumn column, guint32 empty)
{
  const Yam *game = &self->game;
  int upper = yam_upper_total (sheet, column), n_empty = __builtin_popcount (empty);
  gboolean hurried = column == YAM_DRY || column == YAM_TWO;
  /* Called boxes are played one at a time, as in a column that is filled in order. And beside five
   * others, a column that is short of throws is offered about as many hands as a free one. */
  YamColumn model = column == YAM_36                              ? YAM_DOWN
                    : hurried && game->columns == YAM_ALL_COLUMNS ? YAM_FREE
                                                                  : column;
  double rest = yam_solve (self->thought, model, game->standard, empty, upper) +
                guess_extra_boxes (sheet, column, empty);

  if (column == YAM_36 && n_empty > 0)
    rest *= pow (MIN (1, (double) sheet->stock / (YAM_N_THROWS * n_empty)), 0.7);
  else if (model != column)
    rest *= column == YAM_DRY ? 0.8 : 0.95;

  return yam_column_total (game, sheet, column) + rest;
}

static double
foresee_seat (Mind *self, int seat, double *columns)
{
  double total = 0;

  MALLETTE_FOR_EACH_BIT (column, self->game.columns) {
    columns[column] = foresee_column (self, &self->game.sheets[seat], column,
                                      yam_empty_boxes (&self->game, seat, column));
    total += columns[column];
  }

  return total;
}

static double
value_total (const Mind *self, double total)
{
  double chance = 1;

  if (!self->to_win)
    return total;

  for (int seat = 0; seat < self->game.n_seats; seat++) {
    if (seat != self->game.mover)
      chance *= erfc ((self->rivals[seat] - total) / (G_SQRT2 * self->deviations[seat])) / 2;
  }

  return chance + POINT_IN_CHANCE * total;
}

/* The value of ending the turn on throw number @nth, with @points in @cell. */
static double
value_writing (Mind *self, int cell, int points, int nth)
{
  const Yam *game = &self->game;
  YamSheet sheet = game->sheets[game->mover];
  YamColumn column = YAM_COLUMN (cell);
  guint32 empty = yam_empty_boxes (game, game->mover, column) & ~(1u << YAM_BOX (cell));

  sheet.cells[cell] = points;
  if (column == YAM_36)
    sheet.stock -= nth - game->throws;

  return value_total (self, self->total - self->columns[column] +
                              foresee_column (self, &sheet, column, empty));
}

/* The value of writing each hand of five dice in @cell. */
static void
value_cell (Mind *self, int cell, int nth, double *values)
{
  const MalletteYamHand *hands = mallette_yam_get_hands ()->hands;
  double by_points[YAM_MAX_POINTS + 1] = { 0 };
  guint64 known = 0;

  for (int i = MALLETTE_YAM_N_KEEPS; i < MALLETTE_YAM_N_HANDS; i++) {
    int points = yam_cell_points (&self->game, cell, hands[i]);

    if (!(known >> points & 1))
      by_points[points] = value_writing (self, cell, points, nth);
    known |= G_GUINT64_CONSTANT (1) << points;
    values[i] = by_points[points];
  }
}

/* The value of each keep that leads to throw number @nth. */
static void
value_keeps (Mind *self, int nth, double *values)
{
  const MalletteYamHands *hands = mallette_yam_get_hands ();
  gboolean calls = nth == YAM_N_THROWS && !self->game.standard;
  int cells[YAM_N_CELLS], n_cells = yam_list_open_cells (&self->game, nth, cells);

  memset (values, 0, MALLETTE_YAM_N_HANDS * sizeof *values);
  if (yam_may_keep (&self->game, nth)) {
    value_keeps (self, nth + 1, values);
    for (int i = 1; i < MALLETTE_YAM_N_HANDS; i++) {
      values[i] = i < MALLETTE_YAM_N_KEEPS ? values[i] : 0;
      for (int k = 0; k < YAM_N_DICE && hands->without[i][k] < MALLETTE_YAM_N_HANDS; k++)
        values[i] = MAX (values[i], values[hands->without[i][k]]);
    }
  }

  for (int c = 0; c < n_cells; c++) {
    double written[MALLETTE_YAM_N_HANDS] = { 0 };

    value_cell (self, cells[c], nth, written);
    if (calls)
      yam_average (written);
    for (int i = 0; i < MALLETTE_YAM_N_HANDS; i++)
      values[i] = MAX (values[i], written[i]);
  }

  if (!calls)
    yam_average (values);
}

/* A call, or the choice to throw without one. */
static double
value_call (Mind *self, MalletteMove move)
{
  Yam *game = &self->game;
  int cell = YAM_OBJECT (move), kept = game->phase == YAM_CALLING
                                         ? mallette_yam_find_hand (yam_get_hand (game, G_MAXUINT))
                                         : 0;
  double values[MALLETTE_YAM_N_HANDS];

  if (YAM_VERB (move) == YAM_CALL && game->phase == YAM_OPENING &&
      game->sheets[game->mover].stock == 0)
    return value_writing (self, cell, 0, 0);

  game->called = YAM_VERB (move) == YAM_CALL ? cell : YAM_EMPTY;
  value_keeps (self, game->throws + 1, values);
  game->called = YAM_EMPTY;

  return values[kept];
}

static void
size_up (Mind *self)
{
  const Yam *game = &self->game;
  int turns = yam_count_empty (game, game->mover);
  double columns[YAM_N_COLUMNS];

  self->total = foresee_seat (self, game->mover, self->columns);
  self->to_win = game->n_seats > 1 && turns <= ENDGAME_TURNS;
  for (int seat = 0; self->to_win && seat < game->n_seats; seat++) {
    self->rivals[seat] = foresee_seat (self, seat, columns);
    self->deviations[seat] = MAX (0.01,
                                  TURN_DEVIATION * sqrt (turns - 1 + yam_count_empty (game, seat)));
  }
}

static void
value_moves (Mind *self, double *values)
{
  const MalletteThought *thought = self->thought;
  const Yam *game = &self->game;
  double keeps[MALLETTE_YAM_N_HANDS] = { 0 };

  if (game->phase == YAM_DECIDING && yam_may_keep (game, game->throws))
    value_keeps (self, game->throws + 1, keeps);

  for (int i = 0; i < thought->n_moves; i++) {
    MalletteMove move = thought->moves[i];
    int object = YAM_OBJECT (move);

    if (YAM_VERB (move) == YAM_KEEP)
      values[i] = keeps[mallette_yam_find_hand (object)];
    else if (YAM_VERB (move) == YAM_SCORE)
      values[i] = value_writing (
        self, object, yam_cell_points (game, object, yam_get_hand (game, G_MAXUINT)), game->throws);
    else
      values[i] = value_call (self, move);
  }
}

MalletteUnit
yam_judge (MalletteThought *thought, double *values)
{
  Mind mind = { thought, *(const Yam *) thought->state };
  int best;

  size_up (&mind);
  value_moves (&mind, values);
  if (mind.to_win && thought->unit != MALLETTE_UNIT_POINTS)
    return MALLETTE_UNIT_CHANCE;

  if (mind.to_win) {
    best = mallette_values_find_best (values, thought->n_moves);
    mind.to_win = FALSE;
    value_moves (&mind, values);
    mallette_values_cap (values, thought->n_moves, best);
  }

  return MALLETTE_UNIT_POINTS;
}
