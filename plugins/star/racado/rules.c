/* Racado: a peg goes as many holes as the die shows, in a straight line and never backward, and
 * captures where it stops. It has no options. A move is a face, or a first and a last hole. */

#include "racado.h"

#define CAMP_DEPTH 4
#define MAX_IDLE 60

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_star_setup (state, setup->n_seats, CAMP_DEPTH);
}

static int
actor (gconstpointer state)
{
  const Racado *self = state;

  return self->thrown || self->star.over ? mallette_star_actor (state) : MALLETTE_CHANCE;
}

static int
thrower (gconstpointer state)
{
  return ((const Racado *) state)->star.mover;
}

int
racado_direction (const MalletteStar *star, int seat, int way)
{
  return mallette_star_directions[(mallette_star_point (star->n_seats, seat) + way + 5) %
                                  STAR_N_POINTS];
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Racado *self = state;
  const MalletteStar *star = &self->star;
  int n_moves = 0;

  if (!self->thrown)
    return mallette_list_die_faces (moves);

  for (int way = 0; way < RACADO_N_WAYS; way++) {
    int step = racado_direction (star, star->mover, way);

    for (int peg = 0; peg < star->n_pegs[star->mover]; peg++) {
      int from = star->pegs[star->mover][peg], to = from;

      for (int i = 0; i < self->die && star->cells[to] != STAR_OUTSIDE; i++)
        to += step;
      if (star->cells[to] != STAR_OUTSIDE && star->cells[to] != star->mover + 1)
        moves[n_moves++] = STAR_MOVE (from, to);
    }
  }

  return mallette_star_or_pass (moves, n_moves);
}

int
racado_trace (const MalletteStar *star, MalletteMove move, int *holes)
{
  int from = STAR_FROM (move), length = mallette_star_distance (from, STAR_TO (move));

  for (int i = 1; i < length; i++)
    holes[i - 1] = from + (STAR_TO (move) - from) / length * i;

  return length - 1;
}

static gboolean
has_arrived (const MalletteStar *star, int seat)
{
  for (int peg = 0; peg < star->n_pegs[seat]; peg++) {
    if (mallette_star_distance (star->pegs[seat][peg], mallette_star_goal (star, seat)) >
        CAMP_DEPTH)
      return FALSE;
  }

  return star->n_pegs[seat] > 0;
}

static gboolean
is_forward (const MalletteStar *star, MalletteMove move, int length)
{
  int way = STAR_TO (move) - STAR_FROM (move);

  return way == length * racado_direction (star, star->mover, 1) ||
         way == length * racado_direction (star, star->mover, 2);
}

static void
apply (gpointer state, MalletteMove move)
{
  Racado *self = state;
  MalletteStar *star = &self->star;
  int n_alive = 0;

  self->thrown = !self->thrown;
  if (self->thrown) {
    self->die = move;
    return;
  }

  star->idle = is_forward (star, move, self->die) || mallette_star_has_peg (star, STAR_TO (move))
                 ? 0
                 : star->idle + 1;
  mallette_star_move (star, move);

  for (int seat = 0; seat < star->n_seats; seat++) {
    n_alive += star->n_pegs[seat] > 0;
    star->over |= has_arrived (star, seat);
  }
  star->over |= n_alive == 1 || star->idle == MAX_IDLE;

  g_assert (star->n_seats > 1);
  do
    star->mover = (star->mover + 1) % star->n_seats;
  while (star->n_pegs[star->mover] == 0);
}

/* Arriving only breaks ties. */
static guint
winners (gconstpointer state)
{
  const MalletteStar *star = state;
  int merits[STAR_N_POINTS];

  for (int seat = 0; seat < star->n_seats; seat++)
    merits[seat] = 2 * star->n_pegs[seat] + has_arrived (star, seat);

  return mallette_star_find_best (star, merits);
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (((const Racado *) state)->thrown)
    mallette_star_write_move (state, move, text);
  else
    mallette_write_word (text, "%d", (int) move);
}

static char *
describe (const MalletteTelling *telling)
{
  if (telling->actor != MALLETTE_CHANCE)
    return mallette_star_describe (telling);

  /* Translators: a player, then the face of a die. */
  return g_strdup_printf (_ ("%s fait %d."), telling->names[thrower (telling->before)],
                          (int) telling->move);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const MalletteStar *star = state;

  for (int seat = 0; seat < star->n_seats; seat++) {
    if (has_arrived (star, seat))
      /* Translators: %s is a player. */
      return g_strdup_printf (
        _ ("%s a toutes ses billes au but : on compte les billes qui restent."), names[seat]);
  }

  return g_strdup (
    star->idle == MAX_IDLE
      ? _ ("Soixante coups sans avancer ni prendre : on compte les billes qui restent.")
      : _ ("Il ne reste qu’une couleur sur l’étoile."));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const char *common = mallette_star_refusal (state, move);

  if (!((const Racado *) state)->thrown)
    return _ ("Il faut d’abord lancer.");

  return common ? common
                : _ ("Une bille parcourt la valeur du dé en ligne droite, sans jamais reculer.");
}

/* The number of faces with which some opponent could capture a peg of the mover in @hole. */
static int
count_threats (const MalletteStar *star, int hole)
{
  guint faces = 0;

  for (int seat = 0; seat < star->n_seats; seat++) {
    for (int way = 0; way < RACADO_N_WAYS && seat != star->mover; way++) {
      int step = racado_direction (star, seat, way), from = hole - step;

      for (int face = 1; face <= RACADO_N_FACES && star->cells[from] != STAR_OUTSIDE;
           face++, from -= step)
        faces |= (guint) (star->cells[from] == seat + 1) << face;
    }
  }

  return __builtin_popcount (faces);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  if (move == STAR_PASS)
    return NULL;
  if (mallette_star_has_peg (state, STAR_TO (move)))
    return g_strdup (_ ("Chaque bille prise compte à la fin."));
  if (count_threats (state, STAR_TO (move)) > 0)
    return NULL;

  return g_strdup (count_threats (state, STAR_FROM (move)) > 0
                     ? _ ("Cette bille était menacée, et se met à l’abri.")
                     : _ ("Là, aucun lancer ne permet de prendre cette bille."));
}

const MalletteRules racado_rules = {
  .state_size = sizeof (Racado),
  .setup = setup,
  .actor = actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_star_count_pegs,
  .write_move = write_move,
  .describe = describe,
  .winners = winners,
  .explain_result = explain_result,
  .standing = mallette_star_standing,
  .thrower = thrower,
  .refusal = refusal,
  .reason = reason,
  .sketch = mallette_star_sketch,
  .is_pass = mallette_star_is_pass,
  .die_face = mallette_get_die_face,
};
