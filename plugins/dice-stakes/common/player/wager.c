/* A settled bet moves the leader against all the others alike, so a position is each seat's net of
 * stakes won as leader, and the highest net wins. Every leader plays for its own chance. */

#include "dice-stakes/common/rules/wager.h"
#include "players/mallette-values.h"

#define N_SEATS MALLETTE_DICE_MAX_SEATS
#define MAX_BET 12
#define BEATEN (-100000)
#define EPSILON 1e-12

typedef struct
{
  int turn;
  int nets[N_SEATS];
} Position;

typedef struct
{
  double of[N_SEATS];
} Chances;

typedef struct
{
  const MalletteStakesWager *game;
  GHashTable *known;
  MalletteStakesOutcome outcomes[MAX_BET + 1][MALLETTE_STAKES_MAX_STAKE + 1]
                                [MALLETTE_STAKES_MAX_OUTCOMES];
  int n_outcomes[MAX_BET + 1][MALLETTE_STAKES_MAX_STAKE + 1];
} Search;

static Chances foresee (Search *self, Position position);

static guint
hash_position (gconstpointer key)
{
  const Position *position = key;
  guint64 hash = position->turn;

  for (int seat = 0; seat < N_SEATS; seat++)
    hash = mallette_mix (hash) + position->nets[seat];

  return hash;
}

static gboolean
equal_positions (gconstpointer one, gconstpointer other)
{
  return memcmp (one, other, sizeof (Position)) == 0;
}

static Chances
foresee_bet (Search *self, const Position *position, int bet, int stake)
{
  int n_seats = self->game->dice.n_seats;
  Chances mean = { 0 };

  g_assert (n_seats > 0);

  for (int i = 0; i < self->n_outcomes[bet][stake]; i++) {
    const MalletteStakesOutcome *outcome = &self->outcomes[bet][stake][i];
    Position next = *position;
    Chances chances;

    next.nets[next.turn++ % n_seats] += outcome->stakes;
    chances = foresee (self, next);
    for (int seat = 0; seat < n_seats; seat++)
      mean.of[seat] += outcome->chance * chances.of[seat];
  }

  return mean;
}

/* Merges the positions that play alike: only gaps count, and of the seats that will not lead
 * again, only those in front. */
static void
simplify (Position *position, int n_seats, int turns_left)
{
  guint done = turns_left < n_seats ? (1u << (n_seats - turns_left)) - 1 : 0;
  guint beaten = done & ~mallette_dice_find_best (position->nets, done, FALSE);
  int origin = position->nets[n_seats - 1];

  for (int seat = 0; seat < n_seats; seat++)
    position->nets[seat] = beaten >> seat & 1 ? BEATEN : position->nets[seat] - origin;
}

static Chances
foresee (Search *self, Position position)
{
  const MalletteStakesWager *game = self->game;
  int n_seats = game->dice.n_seats, turns_left = game->n_rounds * n_seats - position.turn, leader;
  Chances best = { 0 }, *known;

  g_assert (n_seats > 0);

  if (turns_left == 0) {
    MALLETTE_FOR_EACH_BIT (
      seat, mallette_dice_find_best (position.nets, mallette_dice_all_seats (&game->dice), FALSE))
      best.of[seat] = 1;
    return best;
  }

  simplify (&position, n_seats, turns_left);
  known = g_hash_table_lookup (self->known, &position);
  if (known)
    return *known;

  leader = position.turn % n_seats;
  best.of[leader] = -1;
  for (int bet = game->first_bet; bet <= game->last_bet; bet++) {
    for (int stake = 1; stake <= MALLETTE_STAKES_MAX_STAKE; stake++) {
      Chances chances = foresee_bet (self, &position, bet, stake);

      if (chances.of[leader] > best.of[leader] + EPSILON)
        best = chances;
    }
  }
  g_hash_table_insert (self->known, g_memdup2 (&position, sizeof position),
                       g_memdup2 (&best, sizeof best));

  return best;
}

/* All leaders making the same best bet, the turns to come are worth @edge stakes to each. */
static double
expect_score (const Search *self, int bet, int stake)
{
  const MalletteDice *dice = &self->game->dice;
  double means[MAX_BET + 1][MALLETTE_STAKES_MAX_STAKE + 1] = { 0 }, edge = -G_MAXDOUBLE;
  int rounds_left = self->game->n_rounds - dice->round - 1;
  int rival_turns = (rounds_left + 1) * (dice->n_seats - 1) - dice->seat;

  for (int b = self->game->first_bet; b <= self->game->last_bet; b++) {
    for (int s = 1; s <= MALLETTE_STAKES_MAX_STAKE; s++) {
      for (int i = 0; i < self->n_outcomes[b][s]; i++)
        means[b][s] += self->outcomes[b][s][i].chance * self->outcomes[b][s][i].stakes;
      edge = MAX (edge, means[b][s]);
    }
  }

  return dice->scores[dice->seat] + (means[bet][stake] + rounds_left * edge) * (dice->n_seats - 1) -
         rival_turns * edge;
}

static void
value_moves (Search *self,
             const Position *position,
             const MalletteThought *thought,
             gboolean to_win,
             double *values)
{
  const MalletteStakesWager *game = self->game;
  gboolean betting = game->stage == MALLETTE_STAKES_BET;

  for (int i = 0; i < thought->n_moves; i++) {
    int object = MALLETTE_STAKES_OBJECT (thought->moves[i]), bet = betting ? object : game->bet;

    values[i] = -G_MAXDOUBLE;
    for (int stake = betting ? 1 : object; stake <= (betting ? MALLETTE_STAKES_MAX_STAKE : object);
         stake++) {
      double value = to_win ? foresee_bet (self, position, bet, stake).of[game->dice.seat]
                            : expect_score (self, bet, stake);

      values[i] = MAX (values[i], value);
    }
  }
}

MalletteUnit
mallette_stakes_wager_judge (MalletteThought *thought,
                             MalletteStakesOddsFunc odds,
                             int exact_seats,
                             double *values)
{
  const MalletteStakesWager *game = thought->state;
  const MalletteDice *dice = &game->dice;
  gboolean to_win = dice->n_seats <= exact_seats || dice->round == game->n_rounds - 1;
  g_autoptr (GHashTable)
    known = g_hash_table_new_full (hash_position, equal_positions, g_free, g_free);
  Position position = { dice->round * dice->n_seats + dice->seat };
  Search search = { game, known };

  for (int seat = 0; seat < dice->n_seats; seat++)
    position.nets[seat] = (dice->scores[seat] - dice->scores[0]) / dice->n_seats;
  for (int bet = game->first_bet; bet <= game->last_bet; bet++) {
    for (int stake = 1; stake <= MALLETTE_STAKES_MAX_STAKE; stake++)
      search.n_outcomes[bet][stake] = odds (bet, stake, search.outcomes[bet][stake]);
  }

  value_moves (&search, &position, thought, to_win, values);
  if (to_win && thought->unit == MALLETTE_UNIT_POINTS) {
    int best = mallette_values_find_best (values, thought->n_moves);

    to_win = FALSE;
    value_moves (&search, &position, thought, to_win, values);
    mallette_values_cap (values, thought->n_moves, best);
  }

  return to_win ? MALLETTE_UNIT_CHANCE : MALLETTE_UNIT_POINTS;
}
