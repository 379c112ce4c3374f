#include "mallette-analyst.h"

#include <math.h>
#include <string.h>

#include "mallette-mind.h"

#define USUAL_NODES 1800000
#define N_REPLIES 6
/* The parts of the budget that go to each further step of a turn, and to each reply. */
#define TURN_SHARE 3
#define REPLY_SHARE 24

guint64
mallette_analyst_get_nodes (const MalletteGame *game)
{
  return game->review_nodes ? game->review_nodes : USUAL_NODES;
}

static MalletteCandidate
make_candidate (MalletteMove move, double value, MalletteUnit unit)
{
  /* Players add a hair to a value to part equal moves. */
  return (MalletteCandidate){
    { move }, 1, 1, mallette_unit_is_share (unit) ? CLAMP (value, 0, 1) : value
  };
}

static void
rank_moves (MalletteMind *mind, MalletteAnalysis *analysis)
{
  double values[MALLETTE_MAX_MOVES] = { 0 };
  gboolean taken[MALLETTE_MAX_MOVES] = { 0 };
  int n_moves = mind->thought.n_moves;

  analysis->unit = mallette_mind_judge (mind, values);
  analysis->is_final = !mind->thought.exhausted;

  for (int i = 0; i < n_moves && analysis->played.n_turn; i++) {
    if (mind->moves[i] == analysis->played.moves[0])
      analysis->played = make_candidate (mind->moves[i], values[i], analysis->unit);
  }

  while (analysis->n_candidates < MIN (analysis->n_wanted, n_moves)) {
    int best = -1;

    for (int i = 0; i < n_moves; i++)
      best = !taken[i] && (best < 0 || values[i] > values[best]) ? i : best;
    /* A player gives the lowest value that there is to a move that it has not looked at. */
    if (best < 0 || (analysis->n_candidates > 0 && values[best] <= -G_MAXFLOAT))
      break;

    taken[best] = TRUE;
    analysis->candidates[analysis->n_candidates++] = make_candidate (mind->moves[best],
                                                                     values[best], analysis->unit);
  }
}

/* A forced move is worth what the next choice is, unless chance or a secret comes first. */
static void
value_forced_move (const MallettePlayer *player, MalletteMind *mind, MalletteAnalysis *analysis)
{
  MalletteThought start = mind->thought;
  const MalletteRules *rules = start.rules;
  gboolean is_share = mallette_unit_is_share (player->unit);
  MalletteMove move = mind->moves[0];
  MalletteAnalysis next = { .n_wanted = 1 };
  int actor = start.seat;
  double value = NAN;

  for (int i = 0;
       i < MALLETTE_MAX_LINE && !rules->observe && actor >= 0 && mind->thought.n_moves == 1; i++) {
    rules->apply (&mind->seen, mind->moves[0]);
    actor = rules->actor (&mind->seen);
    if (actor >= 0)
      mallette_mind_start (mind, player, start.game, start.n_seats, &mind->seen, start.cancellable);
  }

  analysis->unit = player->unit;
  analysis->is_final = analysis->is_routine = TRUE;
  if (actor == MALLETTE_NOBODY && is_share) {
    guint winners = mallette_rules_winners (rules, &mind->seen, start.n_seats);

    value = winners ? winners >> start.seat & 1 : 1.0 / start.n_seats;
  } else if (mind->thought.n_moves > 1 &&
             (actor == start.seat || (is_share && start.n_seats == 2))) {
    rank_moves (mind, &next);
    value = actor == start.seat ? next.candidates[0].value : 1 - next.candidates[0].value;
    analysis->unit = next.unit;
    analysis->is_final = next.is_final;
  }

  analysis->candidates[analysis->n_candidates++] = (MalletteCandidate){ { move }, 1, 1, value };
}

void
mallette_analyst_weigh (const MallettePlayer *player,
                        const MalletteGame *game,
                        int n_seats,
                        gconstpointer state,
                        MalletteAnalysis *analysis,
                        GCancellable *cancellable)
{
  MalletteMind mind;
  MalletteThought *thought = mallette_mind_start (&mind, player, game, n_seats, state, cancellable);

  *analysis = (MalletteAnalysis){ CLAMP (analysis->n_wanted, 1, MALLETTE_MAX_CANDIDATES),
                                  analysis->played };
  analysis->played.value = NAN;
  analysis->played.remark[0] = '\0';

  if (game->analyse)
    game->analyse (thought, analysis);
  else if (thought->n_moves > 1)
    rank_moves (&mind, analysis);
  else
    value_forced_move (player, &mind, analysis);
}

static MallettePlayer
share_budget (const MallettePlayer *player, int share)
{
  MallettePlayer lesser = *player;

  lesser.advises = FALSE;
  lesser.max_nodes = player->max_nodes ? MAX (player->max_nodes / share, 1) : 0;
  lesser.move_ms = MAX ((player->move_ms ? player->move_ms : MALLETTE_DEFAULT_MOVE_MS) / share, 1);

  return lesser;
}

void
mallette_analyst_follow (const MallettePlayer *player,
                         const MalletteGame *game,
                         int n_seats,
                         gconstpointer state,
                         MalletteCandidate *candidate,
                         int n_replies,
                         GCancellable *cancellable)
{
  const MalletteRules *rules = game->rules;
  int seat = rules->actor (state);
  MalletteState seen;

  mallette_rules_observe (rules, state, seat, &seen);
  for (int i = 0; i < candidate->n_moves - 1; i++)
    mallette_rules_foresee (rules, &seen, candidate->moves[i]);

  while (candidate->n_moves < MALLETTE_MAX_LINE && !g_cancellable_is_cancelled (cancellable) &&
         mallette_rules_foresee (rules, &seen, candidate->moves[candidate->n_moves - 1]) &&
         rules->actor (&seen) >= 0) {
    gboolean goes_on = rules->continues_turn && rules->continues_turn (&seen);
    gboolean is_own = goes_on && rules->actor (&seen) == seat &&
                      candidate->n_turn == candidate->n_moves;
    MallettePlayer lesser = share_budget (player, is_own ? TURN_SHARE : REPLY_SHARE);

    if (!is_own &&
        (rules->observe || (!goes_on && candidate->n_moves - candidate->n_turn >= n_replies)))
      break;

    candidate->moves[candidate->n_moves++] =
      mallette_player_choose (&lesser, game, n_seats, &seen, cancellable).move;
    candidate->n_turn += is_own;
  }
}

static int
count_move (const MalletteCandidate *candidate, MalletteMove move)
{
  int count = 0;

  for (int i = 0; i < candidate->n_turn; i++)
    count += candidate->moves[i] == move;

  return count;
}

/* Whether a better candidate makes the same steps in another order. */
static gboolean
is_repeat (const MalletteAnalysis *analysis, const MalletteCandidate *candidate)
{
  for (int i = 0; i < analysis->n_candidates; i++) {
    const MalletteCandidate *better = &analysis->candidates[i];
    gboolean same = better->n_turn == candidate->n_turn;

    for (int j = 0; j < candidate->n_turn && same; j++)
      same = count_move (better, candidate->moves[j]) ==
             count_move (candidate, candidate->moves[j]);
    if (same)
      return TRUE;
  }

  return FALSE;
}

void
mallette_analyst_run (const MallettePlayer *player,
                      const MalletteGame *game,
                      int n_seats,
                      gconstpointer state,
                      MalletteAnalysis *analysis,
                      GCancellable *cancellable)
{
  int n_wanted = analysis->n_wanted, n_found;

  if (!game->analyse)
    analysis->n_wanted = MALLETTE_MAX_CANDIDATES;
  mallette_analyst_weigh (player, game, n_seats, state, analysis, cancellable);
  if (game->analyse)
    return;

  n_found = analysis->n_candidates;
  analysis->n_wanted = n_wanted;
  analysis->n_candidates = 0;
  for (int i = 0; i < n_found && analysis->n_candidates < n_wanted; i++) {
    MalletteCandidate candidate = analysis->candidates[i];

    mallette_analyst_follow (player, game, n_seats, state, &candidate, N_REPLIES, cancellable);
    if (!is_repeat (analysis, &candidate))
      analysis->candidates[analysis->n_candidates++] = candidate;
  }
}
