#include "star.h"

#define EAST 1
#define SOUTH_EAST STAR_STRIDE
#define SOUTH_WEST (STAR_STRIDE - 1)
#define ARM 4 /* the holes along one side of a point */

const MalletteFamily mallette_star_family = { "star", N_ ("Jeux de l’étoile"), 30 };

const int mallette_star_directions[2 * STAR_N_POINTS] = {
  -SOUTH_EAST, -SOUTH_WEST, EAST, SOUTH_EAST, SOUTH_WEST, -EAST,
  -SOUTH_EAST, -SOUTH_WEST, EAST, SOUTH_EAST, SOUTH_WEST, -EAST,
};

/* The star is two large triangles. */
gboolean
mallette_star_is_hole (int cell)
{
  int a = cell / STAR_STRIDE - STAR_CENTRE / STAR_STRIDE,
      b = cell % STAR_STRIDE - STAR_CENTRE % STAR_STRIDE, c = -a - b;

  return (a <= ARM && b <= ARM && c <= ARM) || (a >= -ARM && b >= -ARM && c >= -ARM);
}

int
mallette_star_point (int n_seats, int seat)
{
  static const guint8 points[][STAR_N_POINTS] = {
    [2] = { 0, 3 },          [3] = { 0, 2, 4 },          [4] = { 0, 1, 3, 4 },
    [5] = { 0, 1, 2, 3, 4 }, [6] = { 0, 1, 2, 3, 4, 5 },
  };

  return points[n_seats][seat];
}

int
mallette_star_tip (int point)
{
  point %= STAR_N_POINTS;

  return STAR_CENTRE -
         ARM * (mallette_star_directions[point] + mallette_star_directions[point + 1]);
}

int
mallette_star_goal (const MalletteStar *self, int seat)
{
  return mallette_star_tip (mallette_star_point (self->n_seats, seat) + STAR_N_POINTS / 2);
}

static void
put (MalletteStar *self, int seat, int hole)
{
  self->pegs[seat][self->n_pegs[seat]++] = hole;
  self->cells[hole] = seat + 1;
}

void
mallette_star_setup (MalletteStar *self, int n_seats, int depth)
{
  self->n_seats = n_seats;
  self->depth = depth;
  for (int cell = 0; cell < STAR_N_CELLS; cell++) {
    self->cells[cell] = mallette_star_is_hole (cell) ? STAR_EMPTY : STAR_OUTSIDE;

    for (int seat = 0; seat < n_seats && depth > 0 && self->cells[cell] == STAR_EMPTY; seat++) {
      if (mallette_star_distance (cell, mallette_star_tip (mallette_star_point (n_seats, seat))) <=
          depth)
        put (self, seat, cell);
    }
  }
}

static void
lift (MalletteStar *self, int hole)
{
  int seat = self->cells[hole] - 1, last = --self->n_pegs[seat];

  for (int i = 0; i < last; i++) {
    if (self->pegs[seat][i] == hole)
      self->pegs[seat][i] = self->pegs[seat][last];
  }
  self->pegs[seat][last] = 0;
  self->cells[hole] = STAR_EMPTY;
}

void
mallette_star_move (MalletteStar *self, MalletteMove move)
{
  if (STAR_FROM (move))
    lift (self, STAR_FROM (move));
  if (mallette_star_has_peg (self, STAR_TO (move)))
    lift (self, STAR_TO (move));
  if (STAR_TO (move))
    put (self, self->mover, STAR_TO (move));
}

int
mallette_star_or_pass (MalletteMove *moves, int n_moves)
{
  if (n_moves == 0)
    moves[n_moves++] = STAR_PASS;

  return n_moves;
}

guint
mallette_star_find_best (const MalletteStar *self, const int *merits)
{
  int best = G_MININT;
  guint seats = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    best = MAX (best, merits[seat]);
  for (int seat = 0; seat < self->n_seats; seat++)
    seats |= (guint) (merits[seat] == best) << seat;

  return seats == (1u << self->n_seats) - 1 ? 0 : seats;
}

const char *
mallette_star_name (int hole, char *name)
{
  int number = 1;

  while (mallette_star_is_hole (hole - number))
    number++;
  g_snprintf (name, STAR_NAME_SIZE, "%c%d", 'a' + hole / STAR_STRIDE - 1, number);

  return name;
}

const char *
mallette_star_refusal (const MalletteStar *self, MalletteMove move)
{
  int from = STAR_FROM (move);

  if (!mallette_star_has_peg (self, from))
    return _ ("Choisissez d’abord une de vos billes.");
  if (self->cells[from] != self->mover + 1)
    return _ ("Cette bille n’est pas à vous.");

  return from == STAR_TO (move) ? _ ("Cette bille ne peut aller nulle part.") : NULL;
}

int
mallette_star_actor (gconstpointer state)
{
  const MalletteStar *self = state;

  return self->over ? MALLETTE_NOBODY : self->mover;
}

int
mallette_star_count_pegs (gconstpointer state, int seat)
{
  return ((const MalletteStar *) state)->n_pegs[seat];
}

gboolean
mallette_star_is_pass (gconstpointer state, MalletteMove move)
{
  return move == STAR_PASS;
}

void
mallette_star_write_move (gconstpointer state, MalletteMove move, char *text)
{
  char from[STAR_NAME_SIZE], to[STAR_NAME_SIZE];

  if (move == STAR_PASS)
    mallette_write_word (text, "pass");
  else if (!STAR_FROM (move))
    mallette_write_word (text, "put:%s", mallette_star_name (STAR_TO (move), to));
  else if (!STAR_TO (move))
    mallette_write_word (text, "take:%s", mallette_star_name (STAR_FROM (move), from));
  else
    mallette_write_word (text, "%s-%s", mallette_star_name (STAR_FROM (move), from),
                         mallette_star_name (STAR_TO (move), to));
}

char *
mallette_star_describe (const MalletteTelling *telling)
{
  const MalletteStar *before = telling->before;
  const char *name = telling->names[telling->actor];
  int from = STAR_FROM (telling->move), to = STAR_TO (telling->move), victim = to ? to : from;
  char start[STAR_NAME_SIZE], end[STAR_NAME_SIZE];

  if (telling->move == STAR_PASS)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s ne peut pas jouer."), name);
  if (!from)
    /* Translators: a player, then a hole such as "m5". */
    return g_strdup_printf (_ ("%s pose une bille en %s."), name, mallette_star_name (to, end));
  if (mallette_star_has_peg (before, victim))
    /* Translators: a player, another player, then a hole such as "m5". */
    return g_strdup_printf (_ ("%s prend une bille à %s, en %s !"), name,
                            telling->names[before->cells[victim] - 1],
                            mallette_star_name (victim, end));

  /* Translators: a player, then two holes such as "m5". */
  return g_strdup_printf (_ ("%s déplace une bille de %s en %s."), name,
                          mallette_star_name (from, start), mallette_star_name (to, end));
}

char *
mallette_star_standing (gconstpointer state, int seat)
{
  int count = mallette_star_count_pegs (state, seat);

  if (count == 0)
    return g_strdup (_ ("aucune bille"));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d bille", "%d billes", count), count);
}

char *
mallette_star_sketch (gconstpointer state)
{
  const MalletteStar *self = state;
  GString *text = g_string_new (NULL);

  for (int row = 0; row < STAR_N_ROWS; row++) {
    gsize start = text->len;

    g_string_append_c (text, 'a' + row);
    for (int column = 0; column < STAR_STRIDE; column++) {
      int cell = self->cells[(row + 1) * STAR_STRIDE + column];

      if (cell != STAR_OUTSIDE)
        g_string_append_printf (text, "%*c", 2 * column + row - 11 - (int) (text->len - start),
                                cell ? '0' + cell : '.');
    }
    if (row + 1 < STAR_N_ROWS)
      g_string_append_c (text, '\n');
  }

  return g_string_free (text, FALSE);
}
