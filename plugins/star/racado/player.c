/* The computer counts pegs, and the throws with which each seat could capture one. The expert also
 * averages over the next throw and its best answer. */

#include <math.h>

#include "racado.h"

#define WIN 30.0
#define MAX_CHOICES 64
#define BREADTH 8 /* the moves that the expert looks into */

/* Adds to @hopes what @seat may expect to take with one throw, and takes it from the victims. */
static void
weigh_threats (const MalletteStar *star, int seat, double *hopes)
{
  double weight = (seat == star->mover ? 0.9 : 0.45) / 6;
  guint faces = 0;

  for (int way = 0; way < RACADO_N_WAYS; way++) {
    int step = racado_direction (star, seat, way);

    for (int peg = 0; peg < star->n_pegs[seat]; peg++) {
      int hole = star->pegs[seat][peg] + step;

      for (int face = 1; face <= RACADO_N_FACES && star->cells[hole] != STAR_OUTSIDE;
           face++, hole += step) {
        if (star->cells[hole] != STAR_EMPTY && star->cells[hole] != seat + 1 &&
            !(faces >> face & 1)) {
          faces |= 1u << face;
          hopes[star->cells[hole] - 1] -= weight;
        }
      }
    }
  }
}

static double
evaluate (const MalletteStar *star, int seat)
{
  double hopes[STAR_N_POINTS] = { 0 }, best = 0, sum = 0, lead;
  int way_to_go = 0;

  if (star->over) {
    guint winners = racado_rules.winners (star);

    return winners >> seat & 1 ? WIN : winners ? -WIN : 0;
  }

  for (int other = 0; other < star->n_seats; other++) {
    hopes[other] += star->n_pegs[other];
    weigh_threats (star, other, hopes);
  }
  for (int other = 0; other < star->n_seats; other++) {
    if (other != seat) {
      best = MAX (best, hopes[other]);
      sum += hopes[other];
    }
  }
  lead = hopes[seat] - (best + sum / (star->n_seats - 1)) / 2;

  /* A seat that leads hurries to end the game; one that trails keeps its pegs in the fight. */
  for (int peg = 0; peg < star->n_pegs[seat]; peg++)
    way_to_go += MAX (
      mallette_star_distance (star->pegs[seat][peg], mallette_star_goal (star, seat)) - star->depth,
      0);

  return lead - 0.004 * CLAMP (lead + 0.5, -1, 3) * way_to_go;
}

static double
expect (MalletteThought *thought, const Racado *state)
{
  double sum = 0;

  for (int face = 1; face <= RACADO_N_FACES; face++) {
    Racado thrown = *state, answered = *state;
    MalletteMove moves[MAX_CHOICES];
    double best = -INFINITY;
    int n_moves;

    racado_rules.apply (&thrown, face);
    n_moves = racado_rules.list_moves (&thrown, moves);
    mallette_thought_spend (thought, n_moves);
    for (int i = 0; i < n_moves; i++) {
      Racado next = thrown;
      double value;

      racado_rules.apply (&next, moves[i]);
      value = evaluate (&next.star, state->star.mover);
      if (value > best) {
        best = value;
        answered = next;
      }
    }
    sum += evaluate (&answered.star, thought->seat);
  }

  return sum / 6;
}

/* Looks a throw further into the most promising moves. The others stay as far behind as they were.
 */
static void
deepen (MalletteThought *thought, double *values)
{
  double deeper[MAX_CHOICES], shift = INFINITY;
  guint64 looked = 0;

  for (int rank = 0; rank < MIN (BREADTH, thought->n_moves); rank++) {
    Racado next = *(const Racado *) thought->state;
    int best = -1;

    for (int i = 0; i < thought->n_moves; i++) {
      if (!(looked >> i & 1) && (best < 0 || values[i] > values[best]))
        best = i;
    }

    racado_rules.apply (&next, thought->moves[best]);
    deeper[best] = next.star.over ? values[best] : expect (thought, &next);
    shift = MIN (shift, deeper[best] - values[best]);
    looked |= G_GUINT64_CONSTANT (1) << best;
    if (thought->exhausted)
      return;
  }

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = looked >> i & 1 ? deeper[i] : values[i] + shift;
}

MalletteUnit
racado_judge (MalletteThought *thought, double *values)
{
  for (int i = 0; i < thought->n_moves; i++) {
    Racado next = *(const Racado *) thought->state;

    racado_rules.apply (&next, thought->moves[i]);
    values[i] = evaluate (&next.star, thought->seat);
  }

  if (thought->level == MALLETTE_LEVEL_EXPERT)
    deepen (thought, values);

  return MALLETTE_UNIT_NONE;
}
