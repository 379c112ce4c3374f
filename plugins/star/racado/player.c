/* The computer counts pegs, and the throws with which each seat could capture one. The expert also
 * averages over the next throw and its best answer. */

#include <math.h>

#include "players/mallette-expectimax.h"
#include "players/mallette-fallible.h"
#include "racado.h"

#define WIN 30.0
#define RATING_SCALE 2.0 /* pegs */
#define BREADTH 8        /* the moves that the expert looks into */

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
appraise (gconstpointer state, int seat, gconstpointer data)
{
  const MalletteStar *star = state;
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

MalletteUnit
racado_judge (MalletteThought *thought, double *values)
{
  mallette_expectimax_judge (
    &(MalletteExpectimax){ thought, appraise, .n_dice = 1, .horizon = 1, .breadth = BREADTH },
    values);
  if (thought->unit != MALLETTE_UNIT_RATING)
    return MALLETTE_UNIT_NONE;

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = 1 / (1 + exp (-values[i] / RATING_SCALE));

  return MALLETTE_UNIT_RATING;
}

/* The usual errors grow with the gaps between moves, and would overlook too many captures. */
MalletteMove
racado_choose (MalletteThought *thought)
{
  static const double noise[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = 0.21, /* in pegs */
    [MALLETTE_LEVEL_CASUAL] = 0.1,
    [MALLETTE_LEVEL_STRONG] = 0.04,
  };
  double values[MALLETTE_MAX_MOVES] = { 0 };

  racado_judge (thought, values);

  return thought->moves[mallette_fallible_pick_with (thought, values, noise[thought->level])];
}
