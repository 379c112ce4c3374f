#include "mallette-playouts.h"

#include <math.h>
#include <string.h>

/* With an evaluation and no rounds, a playout stops after this many steps for each seat. */
#define HORIZON_PER_SEAT 12
#define MAX_PLAYOUT_STEPS 20000
/* The evaluation that makes a win about three times as likely as a loss. */
#define EVALUATION_SCALE 200.0
/* Lets the score break ties between moves that win equally often. */
#define MARGIN_WEIGHT 1e-5
/* Moves that trail the best by this many standard errors are not tried again. */
#define PRUNE_DEVIATIONS 4
#define PRUNE_EVERY 32

typedef struct
{
  double sum;
  double squares;
  int count;
  gboolean dropped;
} Tally;

static double
score_margin (const MalletteThought *thought, gconstpointer state)
{
  double others = 0;

  for (int seat = 0; seat < thought->n_seats; seat++) {
    if (seat != thought->seat)
      others += thought->rules->score (state, seat) / (thought->n_seats - 1.0);
  }

  return thought->rules->score (state, thought->seat) - others;
}

static gboolean
is_judged_by_score (const MalletteThought *thought)
{
  return !thought->rules->evaluate && (thought->rules->round || thought->n_seats == 1);
}

static double
judge_outcome (const MalletteThought *thought, gconstpointer state)
{
  const MalletteRules *rules = thought->rules;
  guint winners;

  if (is_judged_by_score (thought))
    return score_margin (thought, state);

  if (rules->actor (state) != MALLETTE_NOBODY)
    return rules->evaluate
             ? 1 / (1 + exp (-rules->evaluate (state, thought->seat) / EVALUATION_SCALE))
             : 0.5;

  winners = mallette_rules_winners (rules, state, thought->n_seats);

  return (winners ? winners >> thought->seat & 1 : 1.0 / thought->n_seats) +
         MARGIN_WEIGHT * score_margin (thought, state);
}

/* In a race somebody makes a sound claim, if there is one. */
static MalletteMove
pick_claim (const MalletteRules *rules,
            gconstpointer state,
            MalletteMove *moves,
            int n_moves,
            MalletteRandom *random)
{
  MalletteMove none = moves[0];
  int n_sound = 0;

  for (int i = 0; i < n_moves; i++) {
    MalletteClaim claim = rules->claim (state, moves[i]);

    if (claim.seat == MALLETTE_NOBODY)
      none = moves[i];
    else if (claim.seat >= 0 && claim.sound)
      moves[n_sound++] = moves[i];
  }

  return n_sound ? moves[mallette_random_below (random, n_sound)] : none;
}

/* Chance has a generator of its own, so that every move is tried against the same luck. */
static double
play_out (MalletteThought *thought, gpointer state, MalletteMove first, guint64 seed)
{
  const MalletteRules *rules = thought->rules;
  MalletteRandom luck = mallette_random_new (seed, 0);
  MalletteRandom whim = mallette_random_new (seed, 1);
  int horizon = rules->evaluate && !rules->round ? HORIZON_PER_SEAT * thought->n_seats
                                                 : MAX_PLAYOUT_STEPS;
  int round = rules->round ? rules->round (state) : 0;
  int n_steps = 1;
  int actor;

  rules->apply (state, first);

  while ((actor = rules->actor (state)) != MALLETTE_NOBODY && n_steps++ < horizon &&
         (!rules->round || rules->round (state) == round)) {
    MalletteMove moves[MALLETTE_MAX_MOVES];
    int n_moves = rules->list_moves (state, moves);

    if (actor == MALLETTE_CHANCE)
      rules->apply (state, moves[mallette_random_below (&luck, n_moves)]);
    else if (actor == MALLETTE_OPEN)
      rules->apply (state, pick_claim (rules, state, moves, n_moves, &whim));
    else if (rules->instinct && n_moves > 1)
      rules->apply (state, rules->instinct (state, moves, n_moves, &whim));
    else
      rules->apply (state, moves[mallette_random_below (&whim, n_moves)]);
  }

  mallette_thought_spend (thought, n_steps);

  return judge_outcome (thought, state);
}

static double
tally_mean (const Tally *tally)
{
  return tally->count ? tally->sum / tally->count : -G_MAXFLOAT;
}

static double
tally_variance_of_mean (const Tally *tally)
{
  return MAX (tally->squares / tally->count - pow (tally_mean (tally), 2), 0) / tally->count;
}

/* Returns the number of moves still in the running. */
static int
drop_hopeless_moves (Tally *tallies, int n_moves)
{
  const Tally *best = tallies;
  int n_left = 0;

  for (int i = 0; i < n_moves; i++) {
    if (tally_mean (&tallies[i]) > tally_mean (best))
      best = &tallies[i];
  }

  for (int i = 0; i < n_moves; i++) {
    double error = sqrt (tally_variance_of_mean (best) + tally_variance_of_mean (&tallies[i]));

    tallies[i].dropped = tally_mean (best) - tally_mean (&tallies[i]) > PRUNE_DEVIATIONS * error;
    n_left += !tallies[i].dropped;
  }

  return n_left;
}

MalletteUnit
mallette_playouts_judge (MalletteThought *thought, double *values)
{
  static const int samples_by_level[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = 24,
    [MALLETTE_LEVEL_CASUAL] = 64,
    [MALLETTE_LEVEL_STRONG] = 256,
    [MALLETTE_LEVEL_EXPERT] = 1500,
  };
  const MalletteRules *rules = thought->rules;
  g_autofree Tally *tallies = g_new0 (Tally, thought->n_moves);
  MalletteState world, state;

  for (int sample = 1; sample <= samples_by_level[thought->level] && !thought->exhausted;
       sample++) {
    guint64 seed = mallette_random_next (&thought->random);

    memcpy (&world, thought->state, rules->state_size);
    if (rules->imagine)
      rules->imagine (&world, thought->seat, &thought->random);

    for (int i = 0; i < thought->n_moves; i++) {
      double value;

      if (tallies[i].dropped)
        continue;

      memcpy (&state, &world, rules->state_size);
      value = play_out (thought, &state, thought->moves[i], seed);
      tallies[i].sum += value;
      tallies[i].squares += value * value;
      tallies[i].count++;
    }

    if (sample % PRUNE_EVERY == 0 && drop_hopeless_moves (tallies, thought->n_moves) == 1)
      break;
  }

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = tally_mean (&tallies[i]);

  /* A review counts from the mean of all seats: what one loses to the others then counts once. */
  for (int i = 0; i < thought->n_moves && thought->unit == MALLETTE_UNIT_MARGIN; i++)
    values[i] *= MAX (thought->n_seats - 1.0, 1) / thought->n_seats;

  if (is_judged_by_score (thought))
    return MALLETTE_UNIT_MARGIN;

  return rules->evaluate ? MALLETTE_UNIT_RATING : MALLETTE_UNIT_CHANCE;
}
