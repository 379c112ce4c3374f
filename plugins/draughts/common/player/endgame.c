/* Men never go back, so the positions fall into blocks: the men on given squares, and the kings
 * anywhere. A capture or a man's move leaves a block for good, and restarts the quiet count. A
 * block is solved by retrograde analysis, after those that it leads to. */

#include "endgame.h"

#include <gio/gio.h>

#include "draughts/common/rules/classic.h"

#define N_SQUARES 32
#define MOST_KINGS (DRAUGHTS_ENDGAME_PIECES - 1)
#define MOST_SETS 4960 /* ways to put so many */
#define NEVER G_MAXUINT8

/* For the seat to move: 0 for a draw, 1 + the plies for a win, and the opposite for a loss. */
typedef gint8 Value;

struct _DraughtsEndgames
{
  DraughtsBoard board;
  GHashTable *blocks; /* arrays of Value */
  gint64 deadline;
  GCancellable *cancellable;

  /* The ways to put n kings, numbered in the combinatorial number system. */
  guint64 sets[MOST_KINGS + 1][MOST_SETS];
  int n_sets[MOST_KINGS + 1];
  int terms[MOST_KINGS][DRAUGHTS_N_BITS];
};

/* A block while it is being solved. */
typedef struct
{
  guint64 men[2];
  int n_kings[2];
  int size;
  Value *values;
  guint8 *chances; /* the king's moves not yet known to lose; 0 once the value is known */
} Block;

/* What the last thought left. One is kept, so that the memory is that of a single board. */
static DraughtsEndgames *spare;

static void
number_sets (DraughtsEndgames *self)
{
  self->n_sets[0] = 1;

  MALLETTE_FOR_EACH_BIT (square, self->board.squares) {
    for (int n = MOST_KINGS; n > 0; n--) {
      self->terms[n - 1][square] = self->n_sets[n];
      for (int i = 0; i < self->n_sets[n - 1]; i++)
        self->sets[n][self->n_sets[n]++] = self->sets[n - 1][i] | DRAUGHTS_BIT (square);
    }
  }
}

static inline int
index_position (const DraughtsEndgames *self, const DraughtsPosition *position)
{
  int index = position->mover;

  for (int seat = 0; seat < 2; seat++) {
    int set = 0, n = 0;

    MALLETTE_FOR_EACH_BIT (square, position->pieces[seat] & position->kings)
      set += self->terms[n++][square];
    index = index * self->n_sets[n] + set;
  }

  return index;
}

/* Returns FALSE for an index that puts two pieces on one square. */
static gboolean
find_position (const DraughtsEndgames *self,
               const Block *block,
               int index,
               DraughtsPosition *position)
{
  guint64 kings[2];

  for (int seat = 1; seat >= 0; seat--) {
    kings[seat] = self->sets[block->n_kings[seat]][index % self->n_sets[block->n_kings[seat]]];
    index /= self->n_sets[block->n_kings[seat]];
  }
  *position = (DraughtsPosition){ { block->men[0] | kings[0], block->men[1] | kings[1] },
                                  kings[0] | kings[1],
                                  index };

  return !(kings[0] & kings[1]) && !(position->kings & (block->men[0] | block->men[1]));
}

/* A byte for each piece: its seat, and its square if it is a man. */
static guint
identify_block (const DraughtsPosition *position)
{
  guint key = 0;

  for (int seat = 0; seat < 2; seat++) {
    MALLETTE_FOR_EACH_BIT (square, position->pieces[seat] & ~position->kings)
      key = key << 8 | seat << 7 | (square + 2);
    for (guint64 kings = position->pieces[seat] & position->kings; kings; kings &= kings - 1)
      key = key << 8 | seat << 7 | 1;
  }

  return key;
}

static Value
value_without_moves (const DraughtsEndgames *self)
{
  return self->board.variant.giveaway ? 1 : -1;
}

static gboolean look_up (DraughtsEndgames *self, const DraughtsPosition *position, Value *value);

/* Settles what the moves that leave the block can settle, and counts the others. */
static gboolean
open_position (DraughtsEndgames *self, Block *block, int index, const DraughtsPosition *position)
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int count = mallette_draughts_generate (&self->board, position, moves), chances = 0;
  gboolean can_draw = FALSE;

  for (int i = 0; i < count; i++) {
    DraughtsPosition next = *position;
    Value value;

    draughts_play (&self->board, &next, moves[i]);
    if (next.quiet > 0) {
      chances++;
    } else if (!look_up (self, &next, &value)) {
      return FALSE;
    } else if (value < 0) {
      block->values[index] = 2;
      return TRUE;
    } else {
      can_draw |= value == 0;
    }
  }

  if (chances > 0)
    block->chances[index] = can_draw ? NEVER : chances;
  else if (!can_draw)
    block->values[index] = count > 0 ? -2 : value_without_moves (self);

  return TRUE;
}

/* Passes the value at @index on to the positions from which a king's plain move leads there. Such
 * a move can be played backwards; where a capture forbade it, there are no chances. */
static void
step_back (const DraughtsEndgames *self, Block *block, int index)
{
  Value value = block->values[index];
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  DraughtsPosition position;

  find_position (self, block, index, &position);
  position.mover = !position.mover;

  for (int i = mallette_draughts_list_plain (&self->board, &position, moves) - 1; i >= 0; i--) {
    DraughtsPosition before = position;
    int earlier;

    draughts_play (&self->board, &before, moves[i]);
    if (before.quiet == 0)
      continue;

    before.mover = position.mover;
    earlier = index_position (self, &before);
    if (block->chances[earlier] > 0 && (value < 0 || --block->chances[earlier] == 0)) {
      block->values[earlier] = value < 0 ? 1 - value : -1 - value;
      block->chances[earlier] = 0;
    }
  }
}

/* Results that take longer than the quiet count allows stay draws. */
static void
spread_values (const DraughtsEndgames *self, Block *block)
{
  gboolean found = TRUE;

  for (int plies = 0; plies < draughts_quiet_limit (&self->board) && found; plies++) {
    found = plies == 0;
    for (int index = 0; index < block->size; index++) {
      if (ABS (block->values[index]) == 1 + plies) {
        step_back (self, block, index);
        found = TRUE;
      }
    }
  }
}

static gboolean
must_stop (const DraughtsEndgames *self)
{
  return g_cancellable_is_cancelled (self->cancellable) ||
         (self->deadline && g_get_monotonic_time () >= self->deadline);
}

/* The block of @member, or NULL. The largest takes a twentieth of a second. */
static Value *
solve_block (DraughtsEndgames *self, const DraughtsPosition *member)
{
  g_autofree Value *values = NULL;
  g_autofree guint8 *chances = NULL;
  Block block = { .size = 2 };

  if (must_stop (self))
    return NULL;

  for (int seat = 0; seat < 2; seat++) {
    block.men[seat] = member->pieces[seat] & ~member->kings;
    block.n_kings[seat] = draughts_count (member->pieces[seat] & member->kings);
    block.size *= self->n_sets[block.n_kings[seat]];
  }
  values = g_new0 (Value, block.size);
  chances = g_new0 (guint8, block.size);
  block.values = values;
  block.chances = chances;

  for (int index = 0; index < block.size; index++) {
    DraughtsPosition position;

    if (find_position (self, &block, index, &position) &&
        !open_position (self, &block, index, &position))
      return NULL;
  }
  spread_values (self, &block);

  return g_steal_pointer (&values);
}

static gboolean
look_up (DraughtsEndgames *self, const DraughtsPosition *position, Value *value)
{
  gpointer key = GUINT_TO_POINTER (identify_block (position));
  Value *values;

  if (!position->pieces[position->mover]) {
    *value = value_without_moves (self);
    return TRUE;
  }

  values = g_hash_table_lookup (self->blocks, key);
  if (!values) {
    values = position->pieces[!position->mover] ? solve_block (self, position) : NULL;
    if (!values)
      return FALSE;
    g_hash_table_insert (self->blocks, key, values);
  }
  *value = values[index_position (self, position)];

  return TRUE;
}

gboolean
mallette_draughts_endgames_probe (DraughtsEndgames *self,
                                  const DraughtsPosition *position,
                                  DraughtsVerdict *verdict)
{
  Value value;

  if (!look_up (self, position, &value))
    return FALSE;

  *verdict = (DraughtsVerdict){ (value > 0) - (value < 0), MAX (ABS (value) - 1, 0) };

  return TRUE;
}

static void
endgames_free (DraughtsEndgames *self)
{
  if (self)
    g_hash_table_unref (self->blocks);
  g_free (self);
}

DraughtsEndgames *
mallette_draughts_endgames_borrow (const DraughtsBoard *board,
                                   gint64 deadline,
                                   GCancellable *cancellable)
{
  DraughtsEndgames *self = g_atomic_pointer_exchange (&spare, NULL);

  g_assert (draughts_count (board->squares) == N_SQUARES);

  if (!self || memcmp (&self->board.variant, &board->variant, sizeof board->variant) != 0) {
    endgames_free (self);
    self = g_new0 (DraughtsEndgames, 1);
    self->board = *board;
    self->blocks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
    number_sets (self);
  }

  self->deadline = deadline;
  self->cancellable = cancellable;

  return self;
}

void
mallette_draughts_endgames_give_back (DraughtsEndgames *self)
{
  endgames_free (g_atomic_pointer_exchange (&spare, self));
}
