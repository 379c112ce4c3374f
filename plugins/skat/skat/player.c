/* The computer's levels, and its play of the cards. */

#include "player.h"

/* What a card point, schneider and a point of a glance count for, beside a won deal, which is 1. */
#define POINT_WEIGHT 0.003
#define SCHNEIDER_WEIGHT 0.12
#define GLANCE_WEIGHT 0.0002

/* The search for the declarer's points moves away from the target by this much at most. */
#define PROBE_STEP 15

/* The points of a Ramsch that count for as much as a won deal. */
#define RAMSCH_SCALE 60

static const SkatSkill skills[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 4, 1, 1, 3, 0.25, 20 },
  [MALLETTE_LEVEL_CASUAL] = { 8, 2, 3, 8, 0.1, 11, 10 },
  [MALLETTE_LEVEL_STRONG] = { 12, 8, 7, 16, 0.025, 4, 0.15 },
  [MALLETTE_LEVEL_EXPERT] = { 240, 96, SKAT_TRICKS, 48, 0, 0 },
};

void
skat_imagine_world (const SkatMind *mind, int n_candidates, Skat *world)
{
  MalletteThought *thought = mind->thought;
  Skat candidate = *mind->skat;
  double total = 0;

  *world = candidate;
  for (int i = 0; i < n_candidates; i++) {
    double weight;

    candidate.table.deal = mind->skat->table.deal;
    mallette_tricks_imagine (&candidate, thought->seat, &thought->random);
    weight = skat_weigh_world (&candidate, thought->seat);
    total += weight;
    if (mallette_random_unit (&thought->random) * total <= weight)
      world->table.deal = candidate.table.deal;
  }

  mallette_thought_spend (thought, n_candidates);
}

int
skat_count_taken (const TricksDeal *deal)
{
  return mallette_tricks_count_points (deal->won[deal->soloist] | deal->aside[deal->soloist] |
                                       deal->hands[SKAT_HAND]);
}

/* How well the declarer does with @points so far: above all, whether they reach @target. Each
 * further probe narrows down by how much, so more are made as the search gets cheaper. */
static double
measure (const SkatMind *mind,
         const SkatOrder *order,
         SkatPosition position,
         int points,
         int target)
{
  static const int probes_by_tricks[SKAT_TRICKS + 1] = { 8, 8, 8, 8, 8, 8, 7, 5, 3, 2, 2 };
  int n_probes = probes_by_tricks[mallette_cards_count (position.hands[0])];
  int low = points, high = points + position.left, probe = target;

  for (int i = 0; i < n_probes && low < high; i++) {
    int step = MIN (PROBE_STEP, (high - low + 1) / 2);

    if (low >= target)
      probe = low < SKAT_SCHNEIDER && high >= SKAT_SCHNEIDER && low + step > SKAT_SCHNEIDER
                ? SKAT_SCHNEIDER
                : low + step;
    else if (high < target)
      probe = high + 1 - step;

    if (mallette_skat_solver_reaches (mind->solver, order, position, probe - points,
                                      mind->skill->horizon))
      low = probe;
    else
      high = probe - 1;
  }

  if (low >= target)
    return 1 + POINT_WEIGHT * (low + MIN (high, low + PROBE_STEP)) / 2 +
           SCHNEIDER_WEIGHT * (low >= SKAT_SCHNEIDER);

  return POINT_WEIGHT * (high + MAX (low, high - PROBE_STEP)) / 2 -
         SCHNEIDER_WEIGHT * (high <= TRICKS_ALL_POINTS - SKAT_SCHNEIDER);
}

static gboolean
needs_all_tricks (const Skat *skat)
{
  const TricksDeal *deal = &skat->table.deal;

  return skat->contract.announcement >= SKAT_SCHWARZ_ANNOUNCED &&
         deal->n_tricks[deal->soloist] == deal->n_gathered;
}

/* What the deal enters for the declarer if it ends as @value, of measure(), says. */
static int
foresee_entry (const Skat *world, double value)
{
  const TricksDeal *deal = &world->table.deal;
  MalletteCards cards = mallette_skat_get_holding (deal, deal->soloist);
  int points = value >= 1 ? TRICKS_MAJORITY : TRICKS_MAJORITY - 1, n_tricks = SKAT_TRICKS / 2;

  if (mallette_skat_is_null (world->contract.game))
    n_tricks = value < 1;
  else if (needs_all_tricks (world) && value >= 1)
    n_tricks = SKAT_TRICKS;
  else if (value > 1 + POINT_WEIGHT * SKAT_SCHNEIDER)
    points = SKAT_SCHNEIDER;
  else if (value < 0)
    points = TRICKS_ALL_POINTS - SKAT_SCHNEIDER;

  return mallette_skat_get_margin (mallette_skat_reckon (world->contract, cards, points, n_tricks));
}

static void
judge_world (const SkatMind *mind,
             const SkatOrder *order,
             const Skat *world,
             int n_cards,
             double *values,
             double *wins)
{
  const MalletteThought *thought = mind->thought;
  const TricksDeal *deal = &world->table.deal;
  SkatPosition position = mallette_skat_position_resume (order, world);
  int declarer = deal->soloist, horizon = mind->skill->horizon;
  int points = skat_count_taken (deal);
  int target = skat_get_target (world->contract, mallette_skat_get_holding (deal, declarer));

  for (int i = 0; i < n_cards; i++) {
    SkatPosition next = position;
    int taken = mallette_skat_position_play (order, &next, thought->moves[i]);
    double value;

    if (order->is_null)
      value = !mallette_skat_solver_reaches (mind->solver, order, next, 1 - taken, horizon);
    else if (needs_all_tricks (world))
      value = mallette_skat_solver_reaches (mind->solver, order, next, position.left - taken,
                                            horizon);
    else
      value = measure (mind, order, next, points + taken, MIN (target, SKAT_SCHNEIDER));

    values[i] = thought->seat == declarer ? value : -value;
    if (thought->unit == MALLETTE_UNIT_MARGIN)
      wins[i] = (thought->seat == declarer ? 1 : -1) * foresee_entry (world, value);
    else
      wins[i] = (value >= 1) == (thought->seat == declarer);
  }

  /* A search cut short leaves only the glance to go by. */
  for (int i = 0; i < n_cards; i++)
    values[i] = (thought->exhausted ? 0 : values[i]) +
                GLANCE_WEIGHT * mallette_skat_position_glance (order, &position, thought->moves[i]);
}

/* @chances are those of winning the deal, or for a review the declarer's entry to expect, which
 * counts against a defender. @values are for choosing, and also care for the card points. */
static void
judge_cards (const SkatMind *mind, int n_cards, double *values, double *chances)
{
  MalletteThought *thought = mind->thought;
  int n_worlds = 0;
  SkatOrder order;

  mallette_skat_order_init (&order, mind->skat->contract.game, needs_all_tricks (mind->skat));
  while (n_worlds < mind->skill->n_worlds && !thought->exhausted) {
    double found[SKAT_TRICKS], wins[SKAT_TRICKS];
    Skat world;

    skat_imagine_world (mind, mind->skill->n_candidates, &world);
    judge_world (mind, &order, &world, n_cards, found, wins);
    if (thought->exhausted && n_worlds > 0)
      break;

    n_worlds++;
    for (int i = 0; i < n_cards; i++) {
      values[i] += (found[i] - values[i]) / n_worlds;
      chances[i] += ((thought->exhausted ? 0.5 : wins[i]) - chances[i]) / n_worlds;
    }
  }
}

static void
judge_play (const SkatMind *mind, double *values, double *chances)
{
  const MalletteThought *thought = mind->thought;
  int n_cards = mallette_cards_count (mallette_tricks_get_playable (&mind->skat->table.deal));
  /* This comes first, since the cards use up what is left of the budget. */
  double gain = n_cards < thought->n_moves && thought->moves[n_cards] == TRICKS_WORD (SKAT_KONTRA)
                  ? skat_weigh_doubling (mind)
                  : 0;

  judge_cards (mind, n_cards, values, chances);
  skat_judge_talk (mind, n_cards, gain, values, chances);
}

/* Whether the seat is to play a card for or against a declarer. */
static gboolean
is_contested (const Skat *skat)
{
  return skat->stage == SKAT_PLAYING && !skat->question && !skat->contract.is_ramsch;
}

/* Both arrays start at 0. @chances are only filled for a contested card. */
static void
think (MalletteThought *thought, double *values, double *chances)
{
  g_autoptr (SkatSolver) solver = mallette_skat_solver_new (thought);
  SkatMind mind = { thought, thought->state, &skills[thought->level], solver };

  if (is_contested (mind.skat))
    judge_play (&mind, values, chances);
  else if (mind.skat->question)
    skat_judge_answers (&mind, values);
  else if (mind.skat->contract.is_ramsch)
    skat_judge_ramsch (&mind, values);
  else if (mind.skat->stage <= SKAT_CHOOSING)
    skat_judge_auction (&mind, values);
  else
    skat_judge_declaration (&mind, values);
}

MalletteUnit
skat_judge (MalletteThought *thought, double *values)
{
  gboolean is_card = is_contested (thought->state);
  double points[MALLETTE_MAX_MOVES] = { 0 }, chances[MALLETTE_MAX_MOVES] = { 0 };

  think (thought, points, chances);
  memcpy (values, is_card ? chances : points, thought->n_moves * sizeof *values);

  return is_card && thought->unit != MALLETTE_UNIT_MARGIN ? MALLETTE_UNIT_ROUND
                                                          : MALLETTE_UNIT_MARGIN;
}

/* Whether the other side takes the trick unless the seat to act does, as far as it can tell. */
static gboolean
is_trick_theirs (const TricksDeal *deal)
{
  const Trick *trick = &deal->trick;
  int led = trick->cards[0], partner = 0;

  if (trick->n_cards == 0 || deal->turn == deal->soloist)
    return trick->n_cards > 0;
  if (mallette_tricks_get_winner (trick) != deal->soloist)
    return FALSE;
  if (trick->n_cards == SKAT_PLAYERS - 1)
    return TRUE;

  while (partner == deal->turn || partner == deal->soloist || !deal->n_held[partner])
    partner++;

  return mallette_tricks_is_master (deal, led) &&
         (deal->trumps >> led & 1 || mallette_tricks_get_suit (deal, led) &
                                       mallette_tricks_get_outstanding (deal) &
                                       ~deal->barred[partner]);
}

/* Whether @card throws points on such a trick, when a lower and poorer one would do. */
static gboolean
is_gift (const TricksDeal *deal, int card)
{
  int points = mallette_tricks_count_points (MALLETTE_CARD_BIT (card));
  MalletteCards others = mallette_tricks_get_suit (deal, card);

  if (!deal->trumps || !is_trick_theirs (deal) ||
      mallette_tricks_get_beaters (deal, deal->trick.cards[deal->trick.best]) >> card & 1)
    return FALSE;

  if (points >= SKAT_TEN_POINTS)
    others |= ~deal->trumps;
  MALLETTE_FOR_EACH_BIT (other, others & mallette_tricks_get_playable (deal)) {
    if (deal->power[other] < deal->power[card] &&
        mallette_tricks_count_points (MALLETTE_CARD_BIT (other)) < points)
      return TRUE;
  }

  return FALSE;
}

MalletteMove
skat_choose (MalletteThought *thought)
{
  const Skat *skat = thought->state;
  const SkatSkill *skill = &skills[thought->level];
  double noise = skat->contract.is_ramsch ? RAMSCH_SCALE * skill->noise
                 : is_contested (skat)    ? skill->noise
                                          : 0;
  double values[MALLETTE_MAX_MOVES] = { 0 }, chances[MALLETTE_MAX_MOVES] = { 0 };
  int best = 0;

  think (thought, values, chances);
  for (int i = 0; i < thought->n_moves; i++) {
    values[i] += noise * mallette_random_bell (&thought->random);
    if (is_contested (skat) && TRICKS_VERB (thought->moves[i]) == TRICKS_CARD &&
        is_gift (&skat->table.deal, thought->moves[i]))
      values[i] -= skill->thrift;
    if (values[i] > values[best])
      best = i;
  }

  return thought->moves[best];
}
