/* Bids, discards and contracts, by simulation.
 *
 * For a bid the player imagines skats, makes the natural discard for each game, and plays the deal
 * out quickly against imagined defenders. Once it has the skat it tries the likeliest plans in the
 * same way, and then solves whole deals for the best few.
 */

#include <math.h>

#include "player.h"

#define MAX_SKATS 48
#define WORLDS_PER_SKAT 20
#define QUICK_HORIZON 5
#define WORLD_CANDIDATES 3

/* Games that are neither fair nor near the best are not simulated, but given the small chance. */
#define RATING_GAP 12
#define FAIR_RATING 82
#define SMALL_CHANCE 0.1
#define LEAST_HAND_RATING 88

/* Play at a glance flatters the declarer: with so many more points to find, it wins about as many
 * deals as the solver does. */
#define SUIT_HANDICAP 6
#define GRAND_HANDICAP 10

/* Defenders who cannot see the cards let through some games that open cards would beat. */
#define BLIND_DEFENCE 0.4
/* The loss worth risking rather than leave the deal to a rival, who would probably win it. */
#define COURAGE 3
/* The same for the last to speak, rather than have the deal thrown in, which nobody enjoys. */
#define LAST_COURAGE 19

#define DISCARDS_PER_GAME 5
#define MAX_PLANS (SKAT_N_GAMES * DISCARDS_PER_GAME)
#define N_FINALISTS 4
#define ODD_DISCARD 15  /* what a discard that is in no good plan is taken to cost */
#define SOLVED_WEIGHT 4 /* of a solved deal, in quick ones */

typedef struct
{
  SkatMind *mind;
  MalletteRandom random;
  SkatOrder orders[SKAT_NULL + 1][2]; /* for points, and for all the tricks */
  int defenders[2];
  int leader;
} Simulation;

typedef struct
{
  MalletteCards hands[SKAT_PLAYERS];
  MalletteCards skat;
} World;

typedef struct
{
  SkatContract contract;
  MalletteCards discard;
  double rating;
  double worth; /* the entry to expect */
  double sum, weight;
} Plan;

/* A game that might be played with one imagined skat. */
typedef struct
{
  MalletteCards cards;
  double chance[2][SKAT_N_GAMES]; /* after taking the skat, and by hand */
} Prospect;

int
skat_get_target (SkatContract contract, MalletteCards cards)
{
  static const int targets[] = { TRICKS_MAJORITY, SKAT_SCHNEIDER };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++) {
    if (mallette_skat_reckon (contract, cards, targets[i], SKAT_TRICKS - 1).entry > 0)
      return targets[i];
  }

  return TRICKS_ALL_POINTS + 1;
}

static void
simulation_init (Simulation *self, SkatMind *mind, guint64 seed)
{
  const Tricks *table = &mind->skat->table;
  int place = (mind->thought->seat - mallette_tricks_get_eldest (table) + table->n_seats) %
              table->n_seats;

  self->mind = mind;
  self->random = mallette_random_new (seed, 0);
  self->leader = (SKAT_PLAYERS - place) % SKAT_PLAYERS;
  for (int i = 0; i < 2; i++) {
    self->defenders[i] = mallette_skat_get_player (table, &table->deal,
                                                   (place + 1 + i) % SKAT_PLAYERS);
    for (int game = 0; game <= SKAT_NULL; game++)
      mallette_skat_order_init (&self->orders[game][i], game, i);
  }
}

/* Deals the defenders' hands, and the skat unless it is among @cards, as the auction suggests. */
static World
imagine (Simulation *self, MalletteCards cards)
{
  World chosen = { 0 };
  double total = 0;

  for (int i = 0; i < MIN (WORLD_CANDIDATES, self->mind->skill->n_candidates); i++) {
    World world = { .hands = { cards }, .skat = ~cards };
    double weight = 1;

    for (int j = 0; j < 2; j++) {
      world.hands[1 + j] = mallette_cards_draw (&world.skat, SKAT_TRICKS, &self->random);
      weight *= skat_weigh_bids (self->mind->skat, self->defenders[j], world.hands[1 + j]);
    }

    total += weight;
    if (mallette_random_unit (&self->random) * total <= weight)
      chosen = world;
  }

  return chosen;
}

static World
put_away (World world, MalletteCards discard)
{
  world.hands[0] &= ~discard;
  world.skat |= discard;

  return world;
}

/* Whether the declarer gets @target points; more than there are means all the tricks. */
static gboolean
makes (Simulation *self, World world, int game, int target, int horizon)
{
  SkatSolver *solver = self->mind->solver;
  gboolean needs_all = target > TRICKS_ALL_POINTS;
  const SkatOrder *order = &self->orders[MIN (game, SKAT_NULL)][needs_all];
  SkatPosition position = mallette_skat_position_begin (order, world.hands, self->leader);

  if (mallette_skat_is_null (game))
    return !mallette_skat_solver_reaches (solver, order, position, 1, horizon);

  if (horizon < SKAT_TRICKS)
    target += game == SKAT_GRAND ? GRAND_HANDICAP : SUIT_HANDICAP;

  return mallette_skat_solver_reaches (
    solver, order, position,
    needs_all ? position.left : target - mallette_tricks_count_points (world.skat), horizon);
}

/* Writes the @count best ways to bring @aside up to two of @cards, and returns their number. */
static int
list_discards (MalletteCards cards,
               MalletteCards aside,
               SkatContract contract,
               Plan *plans,
               int count)
{
  int n_plans = 0;

  MALLETTE_FOR_EACH_BIT (first, cards) {
    MALLETTE_FOR_EACH_BIT (second, cards & (MALLETTE_CARD_BIT (first) - 1)) {
      MalletteCards discard = MALLETTE_CARD_BIT (first) | MALLETTE_CARD_BIT (second);
      double rating = skat_rate_discard (cards & ~discard, discard, contract.game);
      int i;

      if ((aside & ~discard) || (n_plans == count && rating <= plans[count - 1].rating))
        continue;

      n_plans = MIN (n_plans + 1, count);
      for (i = n_plans - 1; i > 0 && plans[i - 1].rating < rating; i--)
        plans[i] = plans[i - 1];
      plans[i] = (Plan){ contract, discard, rating };
    }
  }

  return n_plans;
}

static double
estimate_chance (Simulation *self, const World *worlds, MalletteCards discard, int game)
{
  double chance = 0;

  if (mallette_skat_is_null (game))
    return skat_rate (worlds->hands[0] & ~discard, game) / 100;

  for (int i = 0; i < WORLDS_PER_SKAT; i++)
    chance += makes (self, put_away (worlds[i], discard), game, TRICKS_MAJORITY,
                     MIN (QUICK_HORIZON, self->mind->skill->horizon));
  chance /= WORLDS_PER_SKAT;

  return chance + BLIND_DEFENCE * chance * (1 - chance);
}

static Prospect
imagine_prospect (Simulation *self, MalletteCards hand)
{
  MalletteCards skat = imagine (self, hand).skat;
  Prospect prospect = { hand | skat };
  World worlds[WORLDS_PER_SKAT];
  Plan plans[SKAT_NULL + 1];
  double best = 0;

  for (int i = 0; i < WORLDS_PER_SKAT; i++)
    worlds[i] = imagine (self, prospect.cards);
  for (int game = 0; game <= SKAT_NULL; game++) {
    list_discards (prospect.cards, 0, (SkatContract){ .game = game }, &plans[game], 1);
    best = fmax (best, plans[game].rating);
  }

  for (int game = 0; game <= SKAT_NULL; game++) {
    prospect.chance[0][game] = plans[game].rating > fmin (best - RATING_GAP, FAIR_RATING)
                                 ? estimate_chance (self, worlds, plans[game].discard, game)
                                 : SMALL_CHANCE;
    if (skat_rate (hand, game) > LEAST_HAND_RATING || game == SKAT_NULL)
      prospect.chance[1][game] = estimate_chance (self, worlds, skat, game);
  }

  /* Open cards make every flaw fatal. */
  for (int is_hand = 0; is_hand < 2; is_hand++)
    prospect.chance[is_hand][SKAT_NULL_OUVERT] = pow (prospect.chance[is_hand][SKAT_NULL], 2);

  return prospect;
}

static int
reckon (SkatContract contract, MalletteCards cards, int points, int n_tricks)
{
  return mallette_skat_get_margin (mallette_skat_reckon (contract, cards, points, n_tricks));
}

static double
expect_entry (SkatContract contract, const Prospect *prospect)
{
  gboolean is_null = mallette_skat_is_null (contract.game);
  double chance = prospect->chance[contract.is_hand][contract.game];

  if (is_null && mallette_skat_get_base (contract) < contract.bid)
    return -G_MAXINT16;

  return chance * reckon (contract, prospect->cards, TRICKS_MAJORITY, is_null ? 0 : 5) +
         (1 - chance) * reckon (contract, prospect->cards, TRICKS_MAJORITY - 1, 5);
}

/* After taking the skat the game can suit it; by hand, one game must do for all skats. */
static double
get_outlook (SkatContract contract, const Prospect *prospects, int count)
{
  double by_game[SKAT_N_GAMES] = { 0 }, by_skat = 0, most = -G_MAXFLOAT;

  for (int i = 0; i < count; i++) {
    double best = -G_MAXFLOAT;

    for (contract.game = 0; contract.game < SKAT_N_GAMES; contract.game++) {
      double entry = expect_entry (contract, &prospects[i]);

      best = fmax (best, entry);
      by_game[contract.game] += entry / count;
    }
    by_skat += best / count;
  }

  for (int game = 0; game < SKAT_N_GAMES; game++)
    most = fmax (most, by_game[game]);

  return contract.is_hand ? most : by_skat;
}

/* For a review, in points alone: a bid enters what a game at that price would.
 * A loss that @courage would risk is not held against it. */
static void
price_calls (const SkatMind *mind,
             const Prospect *prospects,
             int count,
             double courage,
             double *values)
{
  SkatContract contract = mind->skat->contract;

  for (int i = 1; i < mind->thought->n_moves; i++) {
    double outlook = -G_MAXFLOAT;

    contract.bid = MAX (mind->skat->table.deal.bid, TRICKS_VALUE (mind->thought->moves[i]));
    for (contract.is_hand = 0; contract.is_hand < 2; contract.is_hand++)
      outlook = fmax (outlook, get_outlook (contract, prospects, count));
    values[i] = outlook > -courage ? fmax (outlook, 0) : outlook;
  }
}

void
skat_judge_auction (SkatMind *mind, double *values)
{
  MalletteThought *thought = mind->thought;
  const Skat *skat = mind->skat;
  const TricksDeal *deal = &skat->table.deal;
  MalletteCards hand = deal->hands[thought->seat];
  SkatContract contract = skat->contract;
  Prospect prospects[MAX_SKATS];
  double outlooks[2], courage = skat->stage == SKAT_LAST_CALL ? LAST_COURAGE : COURAGE;
  Simulation simulation;
  gboolean risks_ramsch = skat->stage == SKAT_LAST_CALL && skat->has_ramsch;
  double ramsch = 0;
  int count = 0;

  /* Seeded by the hand, so that its opinion of it does not waver from one bid to the next. */
  simulation_init (&simulation, mind, (guint64) deal->number << 32 | hand);
  if (risks_ramsch) {
    ramsch = skat_foresee_ramsch (mind, &simulation.random);
    courage = 0;
  }
  courage += mind->skill->rashness * mallette_random_bell (&simulation.random);
  while (count < mind->skill->n_skats && !thought->exhausted) {
    prospects[count] = imagine_prospect (&simulation, hand);
    count += count == 0 || !thought->exhausted;
  }

  if (thought->unit == MALLETTE_UNIT_MARGIN && skat->stage != SKAT_CHOOSING) {
    price_calls (mind, prospects, count, courage, values);
    values[0] = ramsch;
    return;
  }

  contract.bid = MAX (deal->bid, TRICKS_VALUE (thought->moves[1]));
  for (contract.is_hand = 0; contract.is_hand < 2; contract.is_hand++)
    outlooks[contract.is_hand] = get_outlook (contract, prospects, count);

  /* The first move is to pass or to take the skat. A jump gains nothing over the next bid, and no
   * loss is worth risking on a hand game. */
  values[0] = skat->stage == SKAT_CHOOSING ? outlooks[0] : ramsch - courage;
  for (int i = 1; i < thought->n_moves; i++)
    values[i] = skat->stage == SKAT_CHOOSING ? outlooks[1]
                                             : fmax (outlooks[0], outlooks[1] - courage) - (i - 1);
}

static void
try_plan (Simulation *self, Plan *plan, World world, int horizon, double weight)
{
  SkatContract contract = plan->contract;
  MalletteCards cards = world.hands[0] | world.skat;
  gboolean is_null = mallette_skat_is_null (contract.game);
  int target = is_null ? 0 : skat_get_target (contract, cards);
  int won = reckon (contract, cards, MIN (target, TRICKS_ALL_POINTS),
                    is_null                      ? 0
                    : target > TRICKS_ALL_POINTS ? SKAT_TRICKS
                                                 : 5);
  int lost = reckon (contract, cards, TRICKS_MAJORITY - 1, 5);
  double chance;

  if (is_null && horizon < SKAT_TRICKS)
    chance = pow (skat_rate (world.hands[0] & ~plan->discard, contract.game) / 100,
                  contract.game == SKAT_NULL ? 1 : 2);
  else
    chance = makes (self, put_away (world, plan->discard), contract.game, target, horizon);

  if (self->mind->thought->exhausted && plan->weight > 0)
    return;

  plan->sum += weight * (chance * won + (1 - chance) * lost);
  plan->weight += weight;
  /* Of plans that fare alike, the one that looks best is likelier to make schneider. */
  plan->worth = plan->sum / plan->weight + plan->rating / 25;
}

static int
list_plans (const SkatMind *mind, Plan *plans)
{
  const MalletteThought *thought = mind->thought;
  const TricksDeal *deal = &mind->skat->table.deal;
  MalletteCards hand = deal->hands[thought->seat], aside = deal->aside[thought->seat];
  SkatContract contract = mind->skat->contract;
  int n_plans = 0;

  for (int game = 0; game < SKAT_N_GAMES && mind->skat->stage == SKAT_DISCARDING; game++) {
    contract.game = game;
    if (!mallette_skat_is_null (game) || mallette_skat_get_base (contract) >= contract.bid)
      n_plans += list_discards (hand | aside, aside, contract, plans + n_plans, DISCARDS_PER_GAME);
  }

  for (int i = 0; i < thought->n_moves && mind->skat->stage != SKAT_DISCARDING; i++) {
    if (mind->skat->stage == SKAT_NAMING)
      contract.game = TRICKS_VALUE (thought->moves[i]);
    else
      contract.announcement = TRICKS_VALUE (thought->moves[i]);
    plans[n_plans++] = (Plan){ contract, aside, skat_rate_discard (hand, aside, contract.game) };
  }

  return n_plans;
}

/* A bit for each of the @count plans that have fared best. */
static guint64
shortlist (const Plan *plans, int n_plans, int count)
{
  guint64 chosen = 0;

  for (int i = 0; i < n_plans; i++) {
    int n_better = 0;

    for (int j = 0; j < n_plans; j++)
      n_better += plans[j].worth > plans[i].worth || (plans[j].worth == plans[i].worth && j < i);
    chosen |= (guint64) (n_better < count) << i;
  }

  return chosen;
}

static void
try_plans (Simulation *self, Plan *plans, guint64 chosen, int n_worlds, int horizon, double weight)
{
  const MalletteThought *thought = self->mind->thought;
  const TricksDeal *deal = &self->mind->skat->table.deal;

  for (int n = 0; n < n_worlds && !thought->exhausted; n++) {
    World world = imagine (self, deal->hands[thought->seat] | deal->aside[thought->seat]);

    MALLETTE_FOR_EACH_BIT (i, chosen)
      try_plan (self, &plans[i], world, horizon, weight);
  }
}

void
skat_judge_declaration (SkatMind *mind, double *values)
{
  MalletteThought *thought = mind->thought;
  const SkatSkill *skill = mind->skill;
  int horizon = MIN (QUICK_HORIZON, skill->horizon);
  Plan plans[MAX_PLANS];
  int n_plans = list_plans (mind, plans);
  Simulation simulation;
  double ceiling = G_MAXFLOAT;
  guint64 finalists;

  simulation_init (&simulation, mind, mallette_random_next (&thought->random));
  try_plans (&simulation, plans, shortlist (plans, n_plans, n_plans), 3 * skill->n_skats, horizon,
             1);
  try_plans (&simulation, plans, shortlist (plans, n_plans, 2 * N_FINALISTS), 6 * skill->n_skats,
             horizon, 1);
  finalists = shortlist (plans, n_plans, N_FINALISTS);
  if (skill->horizon == SKAT_TRICKS)
    try_plans (&simulation, plans, finalists, skill->n_worlds / 4, SKAT_TRICKS, SOLVED_WEIGHT);

  /* Plans that were dropped escaped the solver's judgement, and cannot outrank those that met it.
   */
  MALLETTE_FOR_EACH_BIT (j, finalists)
    ceiling = fmin (ceiling, plans[j].worth - 1);
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = mind->skat->stage == SKAT_DISCARDING ? ceiling - ODD_DISCARD : -G_MAXFLOAT;

  for (int j = 0; j < n_plans; j++) {
    double worth = finalists >> j & 1 ? plans[j].worth : fmin (plans[j].worth, ceiling);

    for (int i = 0; i < thought->n_moves; i++) {
      if (mind->skat->stage == SKAT_DISCARDING
            ? plans[j].discard >> TRICKS_VALUE (thought->moves[i]) & 1
            : i == j)
        values[i] = fmax (values[i], worth);
    }
  }
}
