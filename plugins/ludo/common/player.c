/* The computer averages over the next throws, each seat answering with the move that suits it best,
 * and then counts how many pips every team still needs. A lead in pips is a chance of winning. */

#include <math.h>

#include "ludo.h"
#include "players/mallette-expectimax.h"
#include "players/mallette-fallible.h"

#define BEGINNER_ERROR 1.8

/* In pips, beyond the distance to the house. */
#define ENTRY_COST 22.0    /* waiting for a 6, and spending it */
#define EXPOSURE_COST 10.0 /* the last throws before the house */
#define UNSETTLED_COST 7.0 /* waiting for the exact throw */
#define MEADOW_COST (LUDO_RING + ENTRY_COST + EXPOSURE_COST)

#define PIP 10.0      /* in the unit of evaluate() */
#define LAST_THROWS 8 /* the pips of a lead that luck can undo when every pawn is in its house */
#define HORIZON 2     /* the dice that the expert looks ahead */

typedef struct
{
  const MalletteRules *rules;
  double doubt; /* the lead that multiplies the odds of winning by e */
} Odds;

double
mallette_ludo_risk (const MalletteLudo *self, int pawn)
{
  /* By distance; beyond 6 a pursuer needs a 6 first. */
  static const double one_die[] = { 0, 6, 6, 6, 6, 6, 6, 1, 1, 1, 1, 1, 1 };
  static const double two_dice[] = { 0, 11, 12, 13, 14, 15, 16, 6, 5, 4, 3, 2, 1 };
  const double *throws = self->n_dice == 2 ? two_dice : one_die;
  guint rivals = self->herd & ~mallette_ludo_allies (self, LUDO_SEAT_OF (pawn));
  double safe = 1;
  int square;

  if (self->place[pawn] >= LUDO_RING)
    return 0;
  square = mallette_ludo_square (self, pawn, self->place[pawn]);
  if (mallette_ludo_is_pair (self->on_square[square]))
    return 0;

  MALLETTE_FOR_EACH_BIT (rival, rivals) {
    int place = self->place[rival], gap;

    if (LUDO_IN_HOUSE (place) || mallette_ludo_has_twin (self, rival))
      continue;

    if (LUDO_IN_MEADOW (place)) {
      gap = square - LUDO_QUARTER * (place - LUDO_MEADOW (0));
      if (gap >= 0 && gap <= 6)
        safe *= 1 - throws[6 + gap] / 36;
    } else {
      gap = (square - mallette_ludo_square (self, rival, place) + LUDO_RING) % LUDO_RING;
      if (gap <= 12 && place + gap < LUDO_RING)
        safe *= 1 - throws[gap] / 36;
    }
  }

  return 1 - safe;
}

static double
count_pips (const MalletteLudo *self, int seat)
{
  int last_free = LUDO_DEEPEST - mallette_ludo_count_settled (self, seat);
  /* The seat about to throw can often run away. */
  double caution = seat == self->mover ? 0.4 : 1, pips = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, seat)) {
    int place = self->place[pawn];

    if (LUDO_IN_MEADOW (place)) {
      pips += MEADOW_COST - mallette_ludo_origin (self, pawn) - 1;
    } else if (LUDO_IN_HOUSE (place)) {
      pips += place < last_free ? UNSETTLED_COST : 0;
    } else {
      /* The further a pawn has come, the more a square is worth: it has more to lose. */
      double cost = EXPOSURE_COST + LUDO_RING - place * (0.6 + 0.4 * place / LUDO_RING);

      pips += cost + caution * mallette_ludo_risk (self, pawn) * (MEADOW_COST - cost);
    }
  }

  return pips;
}

int
mallette_ludo_evaluate (gconstpointer state, int seat)
{
  const MalletteLudo *self = state;
  double pips[LUDO_N_COLOURS] = { 0 }, nearest = INFINITY, sum = 0;
  int team = seat % self->n_teams;

  for (int other = 0; other < self->n_seats; other++)
    pips[other % self->n_teams] += count_pips (self, other);

  for (int other = 0; other < self->n_teams; other++) {
    if (other != team) {
      nearest = MIN (nearest, pips[other]);
      sum += pips[other];
    }
  }

  return (int) (PIP * ((nearest + sum / (self->n_teams - 1)) / 2 - pips[team]));
}

/* A lead is worth less the more pawns are still to come home. */
static double
measure_doubt (const MalletteLudo *self)
{
  int n_out = 0;

  MALLETTE_FOR_EACH_BIT (pawn, self->herd)
    n_out += !LUDO_IN_HOUSE (self->place[pawn]);

  return PIP * (LAST_THROWS + 1.0 * self->luck * n_out / self->n_teams);
}

/* The chance that @seat wins. */
static double
appraise (gconstpointer position, int seat, gconstpointer data)
{
  const MalletteLudo *state = position;
  const Odds *odds = data;

  if (state->over) {
    guint winners = mallette_rules_winners (odds->rules, state, state->n_seats);

    return winners ? winners >> seat & 1 : 1.0 / state->n_teams;
  }

  return 1 / (1 + (state->n_teams - 1) * exp (-odds->rules->evaluate (state, seat) / odds->doubt));
}

MalletteUnit
mallette_ludo_judge (MalletteThought *thought, double *values)
{
  const MalletteLudo *self = thought->state;
  const Odds odds = { thought->rules, measure_doubt (self) };

  mallette_expectimax_judge (
    &(MalletteExpectimax){ thought, appraise, &odds, self->n_dice, HORIZON }, values);

  return MALLETTE_UNIT_CHANCE;
}

MalletteMove
mallette_ludo_choose (MalletteThought *thought)
{
  double values[MALLETTE_MAX_MOVES] = { 0 };

  mallette_ludo_judge (thought, values);

  return thought->moves[mallette_fallible_pick_for_child (thought, values, BEGINNER_ERROR)];
}
