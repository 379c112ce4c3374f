/* Enclosure dominoes, with five tiles of each kind or, with cards=36, four. enclosure.h says how a
 * move is encoded. */

#include "enclosure.h"

#define SQUARE(index) ((guint64) 1 << (index))
#define BOARD (SQUARE (ENCLOSURE_N_SQUARES) - 1)
#define FIRST_ROW ((guint64) 077)
#define FIRST_COLUMN ((guint64) 0010101010101)
#define LAST_COLUMN (FIRST_COLUMN << (ENCLOSURE_SIDE - 1))
#define CROSSING ((guint64) 0303)
#define STARTING_PAWNS 5

const guint8 enclosure_numbers[ENCLOSURE_N_KINDS][ENCLOSURE_N_SIDES] = {
  { 7, 2, 3, 6 }, { 9, 1, 8, 2 }, { 5, 8, 4, 1 }, { 3, 4, 6, 8 }, { 8, 9, 1, 4 },
  { 4, 5, 2, 9 }, { 6, 3, 7, 5 }, { 1, 7, 9, 3 }, { 2, 6, 5, 7 },
};

guint64
enclosure_spot_squares (int spot)
{
  int line = spot - ENCLOSURE_N_INNER_SPOTS;

  if (line < 0)
    return CROSSING << (spot + spot / (ENCLOSURE_SIDE - 1));

  return line < ENCLOSURE_SIDE ? FIRST_ROW << ENCLOSURE_SIDE * line
                               : FIRST_COLUMN << (line - ENCLOSURE_SIDE);
}

int
enclosure_count_spots (guint64 laid, int square, int missing)
{
  int column = square % ENCLOSURE_SIDE, row = square / ENCLOSURE_SIDE;
  guint64 empty = ~laid & ~SQUARE (square);
  int count = (__builtin_popcountll (empty & FIRST_ROW << ENCLOSURE_SIDE * row) == missing) +
              (__builtin_popcountll (empty & FIRST_COLUMN << column) == missing);

  for (int y = MAX (row - 1, 0); y <= MIN (row, ENCLOSURE_SIDE - 2); y++) {
    for (int x = MAX (column - 1, 0); x <= MIN (column, ENCLOSURE_SIDE - 2); x++)
      count += __builtin_popcountll (empty & CROSSING << (ENCLOSURE_SIDE * y + x)) == missing;
  }

  return count;
}

/* The squares next to @squares, on one side. */
static guint64
beside (guint64 squares, int side)
{
  switch (side) {
  case ENCLOSURE_TOP:
    return squares << ENCLOSURE_SIDE & BOARD;
  case ENCLOSURE_RIGHT:
    return (squares & ~LAST_COLUMN) << 1;
  case ENCLOSURE_BOTTOM:
    return squares >> ENCLOSURE_SIDE;
  default:
    return (squares & ~FIRST_COLUMN) >> 1;
  }
}

guint64
enclosure_frontier (const Enclosure *self)
{
  guint64 around = self->laid ? 0 : BOARD;

  for (int side = 0; side < ENCLOSURE_N_SIDES; side++)
    around |= beside (self->laid, side);

  return around & ~self->laid;
}

static int
list_lays (const Enclosure *self, MalletteMove *moves)
{
  guint64 frontier = enclosure_frontier (self);
  int count = 0;

  for (int kind = 0; kind < ENCLOSURE_N_KINDS; kind++) {
    MALLETTE_FOR_EACH_BIT (square,
                           self->stocks[self->mover][kind] ? self->fits[kind] & frontier : 0)
      moves[count++] = ENCLOSURE_MOVE (ENCLOSURE_LAY, kind, square);
  }

  return count;
}

gboolean
enclosure_can_lay (const Enclosure *self)
{
  MalletteMove moves[ENCLOSURE_N_KINDS * ENCLOSURE_N_SQUARES];

  return list_lays (self, moves) > 0;
}

static gboolean
has_stock (const Enclosure *self)
{
  static const guint8 empty[ENCLOSURE_N_KINDS];

  return memcmp (self->stocks[self->mover], empty, sizeof empty) != 0;
}

static void
next_turn (Enclosure *self)
{
  do
    self->mover = (self->mover + 1) % self->n_seats;
  while (!self->pile && !has_stock (self));

  self->phase = self->pile ? ENCLOSURE_DRAWING : ENCLOSURE_CHOOSING;
}

static void
pay (Enclosure *self, int seat, guint8 *payee)
{
  if (self->pawns[seat] > 0) {
    self->pawns[seat]--;
    (*payee)++;
  }
}

static void
lay (Enclosure *self, int kind, int square)
{
  gboolean may_go_on = self->phase == ENCLOSURE_CHOOSING || self->phase == ENCLOSURE_GOING_ON;

  self->pawns[self->phase == ENCLOSURE_PUNISHING ? self->knocker : self->mover] +=
    enclosure_count_spots (self->laid, square, 0);
  self->stocks[self->mover][kind]--;
  self->kinds[square] = kind;
  self->laid |= SQUARE (square);
  self->idle = 0;

  for (int other = 0; other < ENCLOSURE_N_KINDS; other++) {
    for (int side = 0; side < ENCLOSURE_N_SIDES; side++) {
      if (enclosure_numbers[kind][side] != enclosure_numbers[other][(side + 2) % ENCLOSURE_N_SIDES])
        self->fits[other] &= ~beside (SQUARE (square), side);
    }
  }

  if (self->laid == BOARD)
    self->phase = ENCLOSURE_OVER;
  else if (may_go_on && has_stock (self))
    self->phase = ENCLOSURE_GOING_ON;
  else
    next_turn (self);
}

static void
knock (Enclosure *self, int knocker)
{
  self->knocker = knocker;

  if (enclosure_can_lay (self)) {
    pay (self, self->mover, &self->pawns[knocker]);
    self->phase = ENCLOSURE_PUNISHING;
  } else {
    pay (self, knocker, &self->bank);
    next_turn (self);
  }
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  Enclosure *self = state;
  int copies = ENCLOSURE_MAX_COPIES - options->options[0];

  self->n_seats = options->n_seats;
  self->mover = options->n_seats - 1;
  memset (self->pawns, STARTING_PAWNS, options->n_seats);

  for (int kind = 0; kind < ENCLOSURE_N_KINDS; kind++) {
    self->pile |= (SQUARE (copies) - 1) << ENCLOSURE_MAX_COPIES * kind;
    self->fits[kind] = BOARD;
  }
}

static int
actor (gconstpointer state)
{
  const Enclosure *self = state;

  switch (self->phase) {
  case ENCLOSURE_DRAWING:
    return MALLETTE_CHANCE;
  case ENCLOSURE_DISPUTED:
    return MALLETTE_OPEN;
  case ENCLOSURE_PUNISHING:
    return self->knocker;
  case ENCLOSURE_OVER:
    return MALLETTE_NOBODY;
  default:
    return self->mover;
  }
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Enclosure *self = state;
  int count = 0, n_lays;

  if (self->phase == ENCLOSURE_DRAWING) {
    MALLETTE_FOR_EACH_BIT (tile, self->pile)
      moves[count++] = ENCLOSURE_MOVE (ENCLOSURE_DRAW, tile / ENCLOSURE_MAX_COPIES,
                                       tile % ENCLOSURE_MAX_COPIES);
    return count;
  }

  if (self->phase == ENCLOSURE_DISPUTED) {
    for (int seat = 0; seat < self->n_seats; seat++)
      moves[count++] = seat == self->mover ? ENCLOSURE_WORD (ENCLOSURE_NONE)
                                           : ENCLOSURE_MOVE (ENCLOSURE_KNOCK, 0, seat);
    return count;
  }

  count = n_lays = list_lays (self, moves);
  if (self->phase == ENCLOSURE_GOING_ON)
    moves[count++] = ENCLOSURE_WORD (ENCLOSURE_DONE);
  if (self->phase == ENCLOSURE_CHOOSING && n_lays > 0 && self->pawns[self->mover] > 0)
    moves[count++] = ENCLOSURE_WORD (ENCLOSURE_BUY);
  if (self->phase == ENCLOSURE_CHOOSING && (n_lays == 0 || self->idle < self->n_seats))
    moves[count++] = ENCLOSURE_WORD (ENCLOSURE_PASS);

  return count;
}

static void
apply (gpointer state, MalletteMove move)
{
  Enclosure *self = state;
  int kind = ENCLOSURE_KIND (move), object = ENCLOSURE_OBJECT (move);

  switch (ENCLOSURE_VERB (move)) {
  case ENCLOSURE_DRAW:
    self->pile &= ~SQUARE (ENCLOSURE_MAX_COPIES * kind + object);
    self->stocks[self->mover][kind]++;
    self->phase = self->laid ? ENCLOSURE_CHOOSING : ENCLOSURE_OPENING;
    break;
  case ENCLOSURE_LAY:
    lay (self, kind, object);
    break;
  case ENCLOSURE_PASS:
    self->idle += !self->pile && self->idle < self->n_seats;
    self->phase = ENCLOSURE_DISPUTED;
    break;
  case ENCLOSURE_KNOCK:
    knock (self, object);
    break;
  case ENCLOSURE_BUY:
    pay (self, self->mover, &self->bank);
    next_turn (self);
    break;
  default:
    next_turn (self);
  }
}

static int
score (gconstpointer state, int seat)
{
  return ((const Enclosure *) state)->pawns[seat];
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = { [ENCLOSURE_DONE] = "done",
                                       [ENCLOSURE_BUY] = "buy",
                                       [ENCLOSURE_PASS] = "pass",
                                       [ENCLOSURE_NONE] = "none" };
  int kind = ENCLOSURE_KIND (move), object = ENCLOSURE_OBJECT (move);

  if (ENCLOSURE_VERB (move) == ENCLOSURE_DRAW)
    mallette_write_word (text, "%c%d", 'A' + kind, object + 1);
  else if (ENCLOSURE_VERB (move) == ENCLOSURE_LAY)
    mallette_write_word (text, "lay:%c%c%d", 'A' + kind, 'a' + object % ENCLOSURE_SIDE,
                         1 + object / ENCLOSURE_SIDE);
  else if (ENCLOSURE_VERB (move) == ENCLOSURE_KNOCK)
    mallette_write_word (text, "knock:%d", object + 1);
  else
    mallette_write_word (text, "%s", words[ENCLOSURE_VERB (move)]);
}

static MalletteClaim
claim (gconstpointer state, MalletteMove move)
{
  if (ENCLOSURE_VERB (move) == ENCLOSURE_NONE)
    return (MalletteClaim){ MALLETTE_NOBODY };

  return (MalletteClaim){ ENCLOSURE_OBJECT (move), enclosure_can_lay (state) };
}

static gboolean
is_pass (gconstpointer state, MalletteMove move)
{
  return ENCLOSURE_VERB (move) == ENCLOSURE_PASS || ENCLOSURE_VERB (move) == ENCLOSURE_DONE;
}

static gboolean
continues_turn (gconstpointer state)
{
  return ((const Enclosure *) state)->phase == ENCLOSURE_GOING_ON;
}

const MalletteRules enclosure_rules = {
  .state_size = sizeof (Enclosure),
  .setup = setup,
  .actor = actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = score,
  .write_move = write_move,
  .describe = enclosure_describe,
  .explain_result = enclosure_explain_result,
  .standing = enclosure_standing,
  .claim = claim,
  .refusal = enclosure_refusal,
  .reason = enclosure_reason,
  .sketch = enclosure_sketch,
  .instinct = enclosure_instinct,
  .is_pass = is_pass,
  .continues_turn = continues_turn,
};
