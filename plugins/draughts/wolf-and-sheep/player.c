/* Wolf and sheep, solved. The sheep never go back, so no position comes twice, and the value of
 * each is worked out when it is first needed. A weaker level sees a result only if it is near. */

#include <gio/gio.h>

#include "wolf.h"

#define N_SQUARES 32
#define N_FLOCKS 35960 /* ways to put four sheep on them */
#define NOW 100        /* a win in n plies is worth NOW - n, and a loss the opposite */
#define CERTAIN 1000
#define SPREAD 12
#define DEPTH 10
#define TRAP 100

static const struct
{
  int horizon, noise;
} levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 1, 25 },
  [MALLETTE_LEVEL_CASUAL] = { 7, 10 },
  [MALLETTE_LEVEL_STRONG] = { 15, 4 },
  [MALLETTE_LEVEL_EXPERT] = { NOW, 2 },
};

/* For the seat to move; 0 until it is known. Threads may race, but only to write the same value. */
static _Atomic gint8 values[N_FLOCKS][N_SQUARES][2];

static int
index_square (int square)
{
  return 4 * draughts_rank (square) + 2 * square % 11 / 2;
}

/* The combinatorial number system. */
static int
index_flock (guint64 sheep)
{
  int at[N_SHEEP] = { 0 }, count = 0;

  MALLETTE_FOR_EACH_BIT (square, sheep)
    at[count++] = index_square (square);

  return at[0] + at[1] * (at[1] - 1) / 2 + at[2] * (at[2] - 1) * (at[2] - 2) / 6 +
         at[3] * (at[3] - 1) * (at[3] - 2) * (at[3] - 3) / 24;
}

static int solve (const DraughtsTable *table, GCancellable *cancellable);

/* For the seat that makes @move. */
static int
solve_move (const DraughtsTable *table, MalletteMove move, GCancellable *cancellable)
{
  DraughtsTable next = *table;
  int value;

  draughts_rules.apply (&next, move);
  if (next.end != DRAUGHTS_PLAYING)
    return next.winner == table->position.mover ? NOW - 1 : 1 - NOW;

  value = -solve (&next, cancellable);

  return value - (value > 0) + (value < 0);
}

/* Returns 0 if it is cancelled before the value is known. */
static int
solve (const DraughtsTable *table, GCancellable *cancellable)
{
  const DraughtsPosition *position = &table->position;
  _Atomic gint8 *known = &values[index_flock (position->pieces[SHEEP])][index_square (
    __builtin_ctzll (position->pieces[WOLF]))][position->mover];
  MalletteMove moves[2 * N_SHEEP];
  int best = (int) *known;

  if (best)
    return best;

  best = -NOW;
  for (int i = draughts_rules.list_moves (table, moves) - 1; i >= 0; i--) {
    int value = solve_move (table, moves[i], cancellable);

    if (g_cancellable_is_cancelled (cancellable))
      return 0;
    best = MAX (best, value);
  }
  *known = best;

  return best;
}

/* What a player goes by who cannot see the end: the sheep keep abreast, and the wolf presses. */
static int
judge_looks (const DraughtsTable *table, int seat)
{
  guint64 sheep = table->position.pieces[SHEEP];
  int last = draughts_rank (__builtin_ctzll (sheep)),
      first = draughts_rank (63 - __builtin_clzll (sheep));

  return seat == SHEEP ? -SPREAD * (first - last)
                       : -DEPTH * draughts_rank (__builtin_ctzll (table->position.pieces[WOLF]));
}

/* The share of the replies that throw the opponent's win away. */
static int
measure_trap (const DraughtsTable *table, GCancellable *cancellable)
{
  MalletteMove moves[2 * N_SHEEP];
  int count = table->end == DRAUGHTS_PLAYING ? draughts_rules.list_moves (table, moves) : 0,
      errors = 0;

  for (int i = 0; i < count; i++)
    errors += solve_move (table, moves[i], cancellable) < 0;

  return count ? TRAP * errors / count : 0;
}

static int
judge_move (const MalletteThought *thought, MalletteMove move)
{
  DraughtsTable next = *(const DraughtsTable *) thought->state;
  int value = solve_move (&next, move, thought->cancellable);

  draughts_rules.apply (&next, move);
  if (NOW - ABS (value) > levels[thought->level].horizon)
    return judge_looks (&next, thought->seat);

  if (value > 0)
    return CERTAIN + DEPTH * value;

  /* With the game lost, hold out, and leave the other side as many ways to go wrong as possible. */
  return DEPTH * value + measure_trap (&next, thought->cancellable) - CERTAIN;
}

gboolean
wolf_move_wins (const DraughtsTable *table, MalletteMove move)
{
  return solve_move (table, move, NULL) > 0;
}

MalletteUnit
wolf_judge (MalletteThought *thought, double *chances)
{
  for (int i = 0; i < thought->n_moves; i++)
    chances[i] = solve_move (thought->state, thought->moves[i], thought->cancellable) > 0;

  return MALLETTE_UNIT_CHANCE;
}

MalletteMove
wolf_choose (MalletteThought *thought)
{
  MalletteMove choice = thought->moves[0];
  double best = -G_MAXDOUBLE;

  for (int i = 0; i < thought->n_moves; i++) {
    double value = judge_move (thought, thought->moves[i]) +
                   levels[thought->level].noise * mallette_random_bell (&thought->random);

    if (value > best) {
      best = value;
      choice = thought->moves[i];
    }
  }

  return choice;
}
