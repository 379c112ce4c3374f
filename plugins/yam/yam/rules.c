/* Yam: the course of a turn and of the game. The boxes are in boxes.c, and yam.h says how moves
 * are encoded. Options: rules, columns, boxes, blocked. */

#include "yam.h"

enum {
  OPTION_RULES,
  OPTION_COLUMNS,
  OPTION_BOXES,
  OPTION_BLOCKED
};

static void
start_turn (Yam *self, int seat)
{
  self->mover = seat;
  self->throws = 0;
  self->called = YAM_EMPTY;
  self->phase = yam_empty_boxes (self, seat, YAM_36) ? YAM_OPENING : YAM_THROWING;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  Yam *self = state;
  int columns = setup->options[OPTION_COLUMNS];

  self->n_seats = setup->n_seats;
  self->standard = setup->options[OPTION_RULES];
  self->blocked = setup->options[OPTION_BLOCKED];
  self->columns = columns == YAM_N_COLUMNS ? YAM_ALL_COLUMNS : 1u << columns;
  self->boxes = setup->options[OPTION_BOXES] ? YAM_ALL_BOXES : YAM_ALL_BOXES & ~YAM_EXTRA_BOXES;
  self->last_seat = self->last_cell = YAM_EMPTY;
  memset (self->bars, YAM_EMPTY, sizeof self->bars);
  for (int seat = 0; seat < self->n_seats; seat++) {
    memset (self->sheets[seat].cells, YAM_EMPTY, YAM_N_CELLS);
    self->sheets[seat].stock = YAM_STOCK;
  }
  start_turn (self, 0);
}

static int
actor (gconstpointer state)
{
  const Yam *self = state;

  if (self->phase == YAM_THROWING || self->phase == YAM_PLAYING_OFF)
    return MALLETTE_CHANCE;

  return self->phase == YAM_OVER ? MALLETTE_NOBODY : self->mover;
}

/* A throw that follows a decision needs no second click. */
static int
thrower (gconstpointer state)
{
  const Yam *self = state;
  gboolean opens_game = self->last_seat == YAM_EMPTY && self->throws == 0 && self->n_dice == 0 &&
                        !(self->columns >> YAM_36 & 1);

  return opens_game || self->n_dice == YAM_N_DICE ? self->mover : MALLETTE_NOBODY;
}

static int
score (gconstpointer state, int seat)
{
  const Yam *self = state;
  int total = 0;

  MALLETTE_FOR_EACH_BIT (column, self->columns)
    total += yam_column_total (self, &self->sheets[seat], column) *
             (yam_has_rubicon (self, seat, column) ? 2 : 1);

  return total;
}

static guint
winners (gconstpointer state)
{
  return ((const Yam *) state)->leaders;
}

gboolean
yam_draws_on_stock (const Yam *self)
{
  return self->called != YAM_EMPTY && YAM_COLUMN (self->called) == YAM_36;
}

gboolean
yam_may_keep (const Yam *self, int nth)
{
  int cells[YAM_N_CELLS];

  if (nth >= YAM_N_THROWS)
    return FALSE;
  if (yam_draws_on_stock (self))
    return self->sheets[self->mover].stock > nth - self->throws;

  return yam_list_open_cells (self, nth + 1, cells) > 0;
}

static int
list_cells (const Yam *self, YamVerb verb, int nth, MalletteMove *moves)
{
  int cells[YAM_N_CELLS], n = yam_list_open_cells (self, nth, cells);

  for (int i = 0; i < n; i++)
    moves[i] = YAM_MOVE (verb, cells[i]);

  return n;
}

static int
list_keeps (const Yam *self, MalletteMove *moves)
{
  MalletteYamHand parts[MALLETTE_YAM_MAX_PARTS];
  int n = mallette_yam_list_parts (yam_get_hand (self, G_MAXUINT), parts) - 1;

  for (int i = 0; i < n; i++)
    moves[i] = YAM_MOVE (YAM_KEEP, parts[i]);

  return n;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Yam *self = state;
  int n = 0;

  switch (self->phase) {
  case YAM_OPENING:
    MALLETTE_FOR_EACH_BIT (box, yam_empty_boxes (self, self->mover, YAM_36))
      moves[n++] = YAM_MOVE (YAM_CALL, YAM_CELL (YAM_36, box));
    if (yam_count_empty (self, self->mover) > n)
      moves[n++] = YAM_MOVE (YAM_THROW, 0);
    return n;
  case YAM_DECIDING:
    n = list_cells (self, YAM_SCORE, self->throws, moves);
    return yam_may_keep (self, self->throws) ? n + list_keeps (self, moves + n) : n;
  case YAM_CALLING:
    return list_cells (self, YAM_CALL, YAM_N_THROWS, moves);
  default:
    return mallette_list_die_faces (moves);
  }
}

/* Keeps among the leaders those with the highest figure; several may have to play off. */
static void
thin_leaders (Yam *self, const int *figures)
{
  int best = 0;

  MALLETTE_FOR_EACH_BIT (seat, self->leaders)
    best = MAX (best, figures[seat]);
  MALLETTE_FOR_EACH_BIT (seat, self->leaders)
    self->leaders &= ~((figures[seat] < best) << seat);

  self->mover = __builtin_ctz (self->leaders);
  if (self->standard || self->leaders == 1 << self->mover)
    self->phase = YAM_OVER;
}

static void
write_cell (Yam *self, int cell, int points)
{
  int scores[YAM_MAX_SEATS] = { 0 };

  self->sheets[self->mover].cells[cell] = points;
  if (self->blocked && self->bars[cell] == YAM_EMPTY)
    self->bars[cell] = points;
  self->last_seat = self->mover;
  self->last_cell = cell;

  start_turn (self, self->mover + 1 < self->n_seats ? self->mover + 1 : 0);
  if (yam_count_empty (self, self->mover) > 0)
    return;

  self->phase = YAM_PLAYING_OFF;
  self->leaders = (1 << self->n_seats) - 1;
  for (int seat = 0; seat < self->n_seats; seat++)
    scores[seat] = score (self, seat);
  thin_leaders (self, scores);
}

static void
keep_dice (Yam *self, MalletteYamHand hand)
{
  memset (self->dice, 0, sizeof self->dice);
  self->n_dice = 0;
  for (int face = 1; face <= 6; face++) {
    for (int i = 0; i < MALLETTE_YAM_COUNT (hand, face); i++)
      self->dice[self->n_dice++] = face;
  }
  self->n_kept = self->n_dice;
  self->phase = self->phase == YAM_PLAYING_OFF ? YAM_PLAYING_OFF : YAM_THROWING;
}

static void
finish_play_off_throw (Yam *self)
{
  int next = g_bit_nth_lsf (self->leaders, self->mover), sums[YAM_MAX_SEATS];

  self->play_off[self->mover] = mallette_yam_hand_sum (yam_get_hand (self, G_MAXUINT));
  if (next >= 0) {
    self->mover = next;
    return;
  }

  for (int seat = 0; seat < YAM_MAX_SEATS; seat++)
    sums[seat] = self->play_off[seat];
  thin_leaders (self, sums);
}

static void
add_die (Yam *self, int face)
{
  if (self->n_dice == YAM_N_DICE)
    keep_dice (self, 0);
  self->dice[self->n_dice++] = face;
  if (self->n_dice < YAM_N_DICE)
    return;

  if (self->phase == YAM_PLAYING_OFF) {
    finish_play_off_throw (self);
    return;
  }

  self->sheets[self->mover].stock -= yam_draws_on_stock (self);
  self->throws++;
  self->phase = YAM_DECIDING;
}

static void
apply (gpointer state, MalletteMove move)
{
  Yam *self = state;
  int object = YAM_OBJECT (move);

  switch (YAM_VERB (move)) {
  case YAM_THROW:
    keep_dice (self, 0);
    break;
  case YAM_CALL:
    self->called = object;
    if (self->phase == YAM_CALLING)
      self->phase = YAM_THROWING;
    else if (self->sheets[self->mover].stock > 0)
      keep_dice (self, 0);
    else
      write_cell (self, object, 0);
    break;
  case YAM_KEEP:
    keep_dice (self, object);
    if (!self->standard && self->throws == YAM_N_THROWS - 1 && self->called == YAM_EMPTY)
      self->phase = YAM_CALLING;
    break;
  case YAM_SCORE:
    write_cell (self, object, yam_cell_points (self, object, yam_get_hand (self, G_MAXUINT)));
    break;
  default:
    add_die (self, object);
  }
}

/* While the column of 36 has room, a turn opens with a choice before its first throw. */
static gboolean
continues_turn (gconstpointer state)
{
  const Yam *self = state;

  return self->phase == YAM_CALLING ||
         (self->phase == YAM_DECIDING &&
          (self->throws > 1 || yam_empty_boxes (self, self->mover, YAM_36)));
}

const MalletteRules yam_rules = {
  .state_size = sizeof (Yam),
  .setup = setup,
  .actor = actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = score,
  .write_move = yam_write_move,
  .describe = yam_describe,
  .winners = winners,
  .explain_result = yam_explain_result,
  .thrower = thrower,
  .refusal = yam_refusal,
  .reason = yam_reason,
  .sketch = yam_sketch,
  .die_face = mallette_get_die_face,
  .continues_turn = continues_turn,
};
