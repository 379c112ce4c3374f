/* Petits chevaux in which pawns on consecutive squares, of any colours, move as one chain. */

#include "ludo-chain.h"

#define LUCK 45

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_ludo_setup (state, setup);
  ((MalletteLudo *) state)->luck = LUCK;
}

static int
shift (int square, int by)
{
  return (square + by + LUDO_RING) % LUDO_RING;
}

/* The last square of the chain that @pawn is in, or -1. */
static int
find_front (const MalletteLudo *self, int pawn)
{
  int front = mallette_ludo_square (self, pawn, self->place[pawn]);

  if (self->place[pawn] >= LUDO_RING)
    return -1;
  while (self->on_square[shift (front, 1)])
    front = shift (front, 1);

  return self->on_square[shift (front, -1)] ? front : -1;
}

static guint
list_chain (const MalletteLudo *self, int front)
{
  guint pawns = 0;

  for (int square = front; self->on_square[square]; square = shift (square, -1))
    pawns |= self->on_square[square];

  return pawns;
}

/* Only the mover's pawns turn into their house. */
static int
carry (const MalletteLudo *self, int pawn, int pips)
{
  return LUDO_SEAT_OF (pawn) == self->mover ? self->place[pawn] + pips
                                            : shift (self->place[pawn], pips);
}

static gboolean
can_pull (const MalletteLudo *self, guint chain)
{
  MalletteLudo rest = *self;

  mallette_ludo_send_back (&rest, chain);
  MALLETTE_FOR_EACH_BIT (pawn, chain) {
    gboolean paired = mallette_ludo_is_pair (
      mallette_ludo_occupants (self, pawn, self->place[pawn]));
    int to = carry (self, pawn, self->dice[0]);
    guint there = mallette_ludo_occupants (&rest, pawn, to);

    for (int pips = 1; pips < self->dice[0]; pips++) {
      if (mallette_ludo_is_barred (&rest, pawn, carry (self, pawn, pips)))
        return FALSE;
    }

    if (to >= LUDO_RING ? paired || there
                        : mallette_ludo_is_pair (there) ||
                            (paired && there & LUDO_PAWNS_OF (self, LUDO_SEAT_OF (pawn))))
      return FALSE;
  }

  return TRUE;
}

static gboolean
can_step_back (const MalletteLudo *self, int pawn, int to)
{
  if (to < 0 || mallette_ludo_has_twin (self, pawn))
    return FALSE;

  for (int progress = to + 1; progress < self->place[pawn]; progress++) {
    if (mallette_ludo_is_barred (self, pawn, progress))
      return FALSE;
  }

  return !mallette_ludo_victim (self, pawn, to) &&
         !mallette_ludo_is_pair (mallette_ludo_occupants (self, pawn, to));
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteLudo *self = state;
  guint chained = 0;
  int n_moves = 0;

  if (!self->unused)
    return mallette_list_die_faces (moves);

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover)) {
    int front = find_front (self, pawn);

    if (front < 0) {
      n_moves += mallette_ludo_list_pawn (self, pawn, self->dice[0], moves + n_moves);
    } else if (!(chained >> pawn & 1)) {
      chained |= list_chain (self, front);
      if (can_pull (self, list_chain (self, front)))
        moves[n_moves++] = LUDO_MOVE (LUDO_PULL, 0, front);
    }
  }

  /* Stepping back is never compulsory. */
  n_moves = mallette_ludo_or_pass (moves, n_moves);
  MALLETTE_FOR_EACH_BIT (pawn, chained & LUDO_PAWNS_OF (self, self->mover)) {
    if (can_step_back (self, pawn, self->place[pawn] - self->dice[0]))
      moves[n_moves++] = LUDO_MOVE (LUDO_BACKWARD, pawn, self->place[pawn] - self->dice[0]);
  }

  return n_moves;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;

  if (LUDO_KIND (move) != LUDO_PULL) {
    mallette_ludo_apply (self, move);
    return;
  }

  self->moved = list_chain (self, LUDO_TO (move));
  MALLETTE_FOR_EACH_BIT (pawn, self->moved) {
    int to = carry (self, pawn, self->dice[0]);

    self->captured |= mallette_ludo_victim (self, pawn, to) & ~self->moved;
    mallette_ludo_put (self, pawn, to);
  }
  mallette_ludo_send_back (self, self->captured);
  mallette_ludo_conclude (self, self->dice[0] == LUDO_ENTRY_THROW);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const MalletteLudo *self = state;
  int pawn = LUDO_PAWN (move);

  if (self->unused && LUDO_SEAT_OF (pawn) == self->mover && find_front (self, pawn) >= 0)
    return _ ("Une chaîne n’avance que si tous ses chevaux le peuvent.");

  return mallette_ludo_refusal (state, move);
}

const MalletteRules ludo_chain_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = mallette_ludo_describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = refusal,
  .evaluate = mallette_ludo_evaluate,
};
