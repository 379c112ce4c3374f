/* Tippy: pegs are placed, then step from hole to hole, and one that is shut in must be taken. The
 * booklet gives the win to the fewest pegs; winner=most gives it to the most. */

#include "tippy.h"

#define MAX_IDLE 30
#define SMALLEST_RING 3

static void
setup (gpointer state, const MalletteSetup *setup)
{
  Tippy *self = state;

  mallette_star_setup (&self->star, setup->n_seats, 0);
  self->most_wins = setup->options[0];
  self->to_place = STAR_MAX_PEGS * setup->n_seats;
}

static int
count_exits (const MalletteStar *star, int hole)
{
  int count = 0;

  for (int way = 0; way < STAR_N_POINTS; way++)
    count += star->cells[hole + mallette_star_directions[way]] == STAR_EMPTY;

  return count;
}

static gboolean
is_rival (const MalletteStar *star, int hole)
{
  return mallette_star_has_peg (star, hole) && star->cells[hole] != star->mover + 1;
}

gboolean
tippy_encircles (const Tippy *self, MalletteMove move)
{
  for (int way = 0; way < STAR_N_POINTS && STAR_FROM (move) && STAR_TO (move); way++) {
    int hole = STAR_TO (move) + mallette_star_directions[way];

    /* The move fills its last exit, and must not open another. */
    if (is_rival (&self->star, hole) && count_exits (&self->star, hole) == 1 &&
        mallette_star_distance (hole, STAR_FROM (move)) > 1)
      return TRUE;
  }

  return FALSE;
}

static int
list_steps (const Tippy *self, MalletteMove *moves)
{
  const MalletteStar *star = &self->star;
  gboolean forced = FALSE;
  int n_moves = 0;

  for (int peg = 0; peg < star->n_pegs[star->mover]; peg++) {
    for (int way = 0; way < STAR_N_POINTS; way++) {
      int from = star->pegs[star->mover][peg], to = from + mallette_star_directions[way];
      gboolean encircles;

      if (star->cells[to] != STAR_EMPTY)
        continue;

      encircles = tippy_encircles (self, STAR_MOVE (from, to));
      if (encircles && !forced) {
        forced = TRUE;
        n_moves = 0;
      }
      if (encircles == forced)
        moves[n_moves++] = STAR_MOVE (from, to);
    }
  }

  return mallette_star_or_pass (moves, n_moves);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Tippy *self = state;
  int n_moves = 0;

  for (int hole = 0; hole < STAR_N_CELLS && self->to_place; hole++) {
    if (self->star.cells[hole] == STAR_EMPTY)
      moves[n_moves++] = STAR_MOVE (0, hole);
  }

  for (int way = 0; way < STAR_N_POINTS && self->encircler; way++) {
    int hole = self->encircler + mallette_star_directions[way];

    if (is_rival (&self->star, hole) && count_exits (&self->star, hole) == 0)
      moves[n_moves++] = STAR_MOVE (hole, 0);
  }

  return n_moves ? n_moves : list_steps (self, moves);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tippy *self = state;
  MalletteStar *star = &self->star;
  gboolean takes = self->encircler != 0;
  int total = 0;

  self->encircler = tippy_encircles (self, move) ? STAR_TO (move) : 0;
  mallette_star_move (star, move);
  if (self->encircler)
    return;

  star->mover = (star->mover + 1) % star->n_seats;
  if (self->to_place) {
    self->to_place--;
    return;
  }

  star->idle = takes ? 0 : star->idle + 1;
  for (int seat = 0; seat < star->n_seats; seat++) {
    total += star->n_pegs[seat];
    star->over |= star->n_pegs[seat] == 0;
  }
  star->over |= total < SMALLEST_RING || star->idle == MAX_IDLE;
}

static guint
winners (gconstpointer state)
{
  const Tippy *self = state;
  int merits[STAR_N_POINTS];

  for (int seat = 0; seat < self->star.n_seats; seat++)
    merits[seat] = (self->most_wins ? 1 : -1) * self->star.n_pegs[seat];

  return mallette_star_find_best (&self->star, merits);
}

/* A peg with few exits is partly lost already, the more so with a rival close by. */
static int
evaluate (gconstpointer state, int seat)
{
  static const int danger[] = { 25, 30, 14, 6, 2, 1, 0 };
  const Tippy *self = state;
  const MalletteStar *star = &self->star;
  int lead = 0;

  g_assert (star->n_seats > 1);
  for (int other = 0; other < star->n_seats; other++) {
    int worth = self->to_place ? 0 : 100 * star->n_pegs[other];

    for (int peg = 0; peg < star->n_pegs[other]; peg++) {
      int hole = star->pegs[other][peg], nearest = STAR_N_ROWS,
          peril = danger[count_exits (star, hole)];
      int rival = (other + 1) % star->n_seats;

      for (int i = 0; peril > 2 && i < star->n_pegs[rival]; i++)
        nearest = MIN (nearest, mallette_star_distance (hole, star->pegs[rival][i]));
      worth -= peril * (4 + MAX (8 - nearest, 0)) / 8;
    }
    lead += other == seat ? worth * (star->n_seats - 1) : -worth;
  }

  return (self->most_wins ? lead : -lead) / (star->n_seats - 1);
}

static char *
standing (gconstpointer state, int seat)
{
  const Tippy *self = state;

  if (!self->to_place)
    return mallette_star_standing (state, seat);

  /* Translators: how many marbles a player has still to place. */
  return g_strdup_printf (_ ("%d à poser"), STAR_MAX_PEGS - self->star.n_pegs[seat]);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const Tippy *self = state;

  return g_strjoin (" ",
                    self->star.idle == MAX_IDLE
                      ? _ ("Trente coups de suite ont été joués sans prise.")
                      : _ ("Il n’y a plus assez de billes pour continuer."),
                    self->most_wins ? _ ("Gagne qui a gardé le plus de billes.")
                                    : _ ("Gagne qui a gardé le moins de billes."),
                    NULL);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const Tippy *self = state;
  const char *common = mallette_star_refusal (state, move);
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (self->to_place)
    return _ ("Ce trou est occupé.");
  if (self->encircler)
    return _ ("Prenez une bille que vous venez d’encercler.");

  list_steps (self, moves);
  if (tippy_encircles (self, moves[0]))
    return _ ("Vous pouvez encercler une bille : c’est obligatoire.");

  return common ? common : _ ("Une bille ne va que dans un trou voisin libre.");
}

/* Whether @move leaves some rival peg fewer exits. */
static gboolean
crowds_rival (const MalletteStar *star, MalletteMove move)
{
  for (int way = 0; way < STAR_N_POINTS; way++) {
    int hole = STAR_TO (move) + mallette_star_directions[way];

    if (is_rival (star, hole) &&
        (!STAR_FROM (move) || mallette_star_distance (hole, STAR_FROM (move)) > 1))
      return TRUE;
  }

  return FALSE;
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const Tippy *self = state;
  const MalletteStar *star = &self->star;
  int from = STAR_FROM (move), n_exits;

  if (move == STAR_PASS)
    return NULL;
  if (self->encircler)
    return g_strdup (_ ("Cette bille est encerclée, et il faut en prendre une."));
  if (tippy_encircles (self, move))
    return g_strdup (_ ("Ce coup encercle une bille adverse."));
  if (self->most_wins)
    return crowds_rival (star, move) ? g_strdup (_ ("Ce coup ôte une issue à une bille adverse."))
                                     : NULL;

  /* The hole that it leaves is one of its exits. */
  n_exits = count_exits (star, STAR_TO (move)) + (from != 0);
  if (n_exits >= (from ? count_exits (star, from) : STAR_N_POINTS))
    return NULL;

  /* Translators: %d is a number of free holes, from 0 to 5. */
  return g_strdup_printf (
    _ ("Là, cette bille se prête mieux à la prise. Issues libres : %d sur 6."), n_exits);
}

static gboolean
continues_turn (gconstpointer state)
{
  return ((const Tippy *) state)->encircler != 0;
}

const MalletteRules tippy_rules = {
  .state_size = sizeof (Tippy),
  .setup = setup,
  .actor = mallette_star_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_star_count_pegs,
  .write_move = mallette_star_write_move,
  .describe = mallette_star_describe,
  .winners = winners,
  .explain_result = explain_result,
  .standing = standing,
  .refusal = refusal,
  .reason = reason,
  .sketch = mallette_star_sketch,
  .evaluate = evaluate,
  .is_pass = mallette_star_is_pass,
  .continues_turn = continues_turn,
};
