/* When the computer doubles, claims and concedes, and how it answers. Every level does these alike,
 * since a word that ends or doubles a deal is no place for a slip. */

#include <math.h>

#include "player.h"

#define N_WORLDS 32
#define N_CANDIDATES 300 /* with few, the declarer is imagined far too weak */
#define DOUBLING_HORIZON 6

/* The declarer's chance with open cards under which Kontra is said, and over which Re is. Both are
 * stricter than the stakes ask, since the other side knows something too. */
#define KONTRA_CHANCE 0.1
#define RE_CHANCE 0.85

#define DECISIVE 100 /* more than any noise */
#define SLIGHT 0.001

/* With the turn where the play stands. */
static SkatPosition
resume (const SkatOrder *order, Skat *world)
{
  if (world->question)
    world->table.deal.turn = world->asker;

  return mallette_skat_position_resume (order, world);
}

/* Whether the declarer ends with @target points; more than there are means all the tricks left. */
static gboolean
makes (const SkatMind *mind, Skat *world, int target, int horizon)
{
  gboolean needs_all = target > TRICKS_ALL_POINTS;
  SkatPosition position;
  SkatOrder order;

  mallette_skat_order_init (&order, world->contract.game, needs_all);
  position = resume (&order, world);
  if (order.is_null)
    return !mallette_skat_solver_reaches (mind->solver, &order, position, 1, horizon);

  return mallette_skat_solver_reaches (
    mind->solver, &order, position,
    needs_all ? position.left : target - skat_count_taken (&world->table.deal), horizon);
}

/* The deal if the declarer just makes @target, or just fails to. */
static SkatResult
reckon (const Skat *world, int target, gboolean is_made)
{
  const TricksDeal *deal = &world->table.deal;
  int n_tricks = target > TRICKS_ALL_POINTS ? SKAT_TRICKS - !is_made : SKAT_TRICKS / 2;

  return mallette_skat_reckon (world->contract, mallette_skat_get_holding (deal, deal->soloist),
                               MIN (target - !is_made, TRICKS_ALL_POINTS),
                               deal->trumps ? n_tricks : !is_made);
}

static gboolean
has_its_share_of_trumps (const TricksDeal *deal)
{
  return SKAT_PLAYERS * mallette_cards_count (deal->hands[deal->turn] & deal->trumps) >=
         mallette_cards_count (deal->trumps);
}

double
skat_weigh_doubling (const SkatMind *mind)
{
  int declarer = mind->skat->table.deal.soloist, n_worlds = 0, n_won = 0, sum = 0;

  if (mind->thought->seat != declarer && !has_its_share_of_trumps (&mind->skat->table.deal))
    return -SLIGHT;

  while (n_worlds < N_WORLDS) {
    Skat world;
    int target, entry;

    skat_imagine_world (mind, N_CANDIDATES, &world);
    target = skat_get_target (world.contract,
                              mallette_skat_get_holding (&world.table.deal, declarer));
    entry = reckon (&world, target, makes (mind, &world, target, DOUBLING_HORIZON)).entry;
    if (mind->thought->exhausted)
      return -SLIGHT;

    n_worlds++;
    n_won += entry > 0;
    sum += entry;
  }

  if (mind->thought->seat == declarer)
    return fmin ((double) sum / n_worlds, n_won >= RE_CHANCE * n_worlds ? G_MAXFLOAT : -SLIGHT);

  return fmin ((double) -sum / n_worlds, n_won <= KONTRA_CHANCE * n_worlds ? G_MAXFLOAT : -SLIGHT);
}

static SkatResult
concede (Skat world)
{
  int number = world.table.deal.number;

  game_rules.apply (&world, skat_get_concession (&world));

  return world.results[number];
}

/* What the declarer must reach in play to do as well as by the defenders' concession. */
static int
get_stake (const TricksDeal *deal, SkatResult conceded)
{
  if (conceded.n_tricks == SKAT_TRICKS || deal->n_tricks[deal->soloist] == 0)
    return TRICKS_ALL_POINTS + 1;
  if (conceded.points >= TRICKS_MAJORITY)
    return conceded.points >= SKAT_SCHNEIDER ? SKAT_SCHNEIDER : TRICKS_MAJORITY;

  return MIN (conceded.points, TRICKS_ALL_POINTS - SKAT_SCHNEIDER + 1);
}

/* What the defenders give away by accepting. They do so only if no deal that they can imagine,
 * however unlikely, leaves them anything to play for. */
static double
weigh_acceptance (const SkatMind *mind)
{
  double gain = 0;

  for (int i = 0; i < N_WORLDS; i++) {
    SkatResult conceded;
    Skat world;
    int stake;

    skat_imagine_world (mind, 1, &world);
    conceded = concede (world);
    stake = get_stake (&world.table.deal, conceded);
    if (!makes (mind, &world, stake, SKAT_TRICKS) && !mind->thought->exhausted)
      gain -= fmax (mallette_skat_get_margin (conceded) -
                      mallette_skat_get_margin (reckon (&world, stake, FALSE)),
                    SLIGHT);
    if (mind->thought->exhausted)
      return gain / (i + 1) - SLIGHT;
  }

  return gain < 0 ? gain / N_WORLDS : SLIGHT;
}

void
skat_judge_answers (const SkatMind *mind, double *values)
{
  values[1] = mind->skat->question == SKAT_KONTRA ? skat_weigh_doubling (mind)
                                                  : weigh_acceptance (mind);
}

/* What conceding comes to for the seat, in the unit of a card. */
static double
weigh_concession (const SkatMind *mind)
{
  gboolean declares = mind->thought->seat == mind->skat->table.deal.soloist;
  double sum = 0;

  for (int i = 0; i < N_WORLDS; i++) {
    Skat world;
    int margin;

    skat_imagine_world (mind, 1, &world);
    margin = (declares ? 1 : -1) * mallette_skat_get_margin (concede (world));
    sum += mind->thought->unit == MALLETTE_UNIT_MARGIN ? margin : margin > 0;
  }

  return sum / N_WORLDS;
}

void
skat_judge_talk (const SkatMind *mind, int n_cards, double gain, double *values, double *chances)
{
  const MalletteThought *thought = mind->thought;
  double best = chances[0];

  for (int i = 1; i < n_cards; i++)
    best = fmax (best, chances[i]);

  for (int i = n_cards; i < thought->n_moves; i++) {
    int verb = TRICKS_VERB (thought->moves[i]);
    gboolean is_wanted = verb == SKAT_KONTRA  ? gain > 0
                         : verb == SKAT_CLAIM ? skat_is_sure_of_rest (mind->skat)
                                              : skat_is_beaten (mind->skat);

    values[i] = is_wanted ? DECISIVE : -DECISIVE;
    chances[i] = is_wanted ? best : best - SLIGHT * fabs (best);
    if (verb == SKAT_KONTRA && thought->unit == MALLETTE_UNIT_MARGIN)
      chances[i] = best + gain;
    else if (verb == SKAT_GIVE_UP && !is_wanted)
      chances[i] = fmin (chances[i], weigh_concession (mind));
  }
}
