/* Goals that are reached by force within so many turns: mates, wins and mills. */

#include "miner.h"

#define REFUTING_NODES 500
#define SURE_CHANCE 0.99
#define MOST_PLIES 64

static gboolean
reach (const Site *site, gconstpointer state, int left, MalletteMove *killers)
{
  const MalletteRules *rules = site->rules;
  Goal goal = site_get_goal (site, state);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  gboolean is_own;
  int n_moves;

  if (goal != GOAL_OPEN)
    return goal == GOAL_REACHED;

  is_own = rules->actor (state) == site->seat;
  if (is_own && !mallette_turn_goes_on (rules, state, site->seat) && left-- == 0)
    return FALSE;

  n_moves = rules->list_moves (state, moves);
  for (int i = 1; i < n_moves; i++) {
    if (moves[i] == *killers) {
      moves[i] = moves[0];
      moves[0] = *killers;
    }
  }

  for (int i = 0; i < n_moves; i++) {
    MalletteState next;

    memcpy (&next, state, rules->state_size);
    rules->apply (&next, moves[i]);
    if (reach (site, &next, left, killers + 1) == is_own) {
      *killers = moves[i];
      return is_own;
    }
  }

  return !is_own;
}

gboolean
forced_reach (const Site *site, gconstpointer state, int left)
{
  MalletteMove killers[MOST_PLIES] = { 0 };

  return reach (site, state, left, killers);
}

void
forced_mark (const Site *site, gconstpointer state, GArray *turns, int left, Mark *marks)
{
  for (guint i = 0; i < turns->len; i++) {
    MalletteState after;

    mallette_turn_play (site->rules, state, TURN (turns, i), &after);
    marks[i].is_right = forced_reach (site, &after, left - 1);
  }
}

/* The turns that the solver needs, then the share of its choices that are wrong. */
static double
rate_resistance (const Site *site, gconstpointer state, int left)
{
  g_autoptr (GArray) turns = NULL;
  g_autofree Mark *marks = NULL;
  int needed = left, n_wrong = 0;

  if (site_get_goal (site, state) != GOAL_OPEN)
    return 0;

  while (!site->rules->observe && forced_reach (site, state, needed - 1))
    needed--;

  turns = mallette_turn_list (site->rules, state);
  marks = g_new0 (Mark, turns->len);
  forced_mark (site, state, turns, left, marks);
  for (guint i = 0; i < turns->len; i++)
    n_wrong += !marks[i].is_right;

  return needed + (double) n_wrong / turns->len;
}

/* Tries every way in which the others may play on from @line, up to the solver's next turn. */
static void
resist (Site *site, gconstpointer state, int left, MalletteCandidate line, MalletteCandidate *best)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves;

  if (site_get_goal (site, state) != GOAL_OPEN || site->rules->actor (state) == site->seat) {
    line.value = rate_resistance (site, state, left);
    *best = line.value > best->value ? line : *best;
    return;
  }

  n_moves = site->rules->list_moves (state, moves);
  for (int i = 0; i < n_moves; i++) {
    MalletteCandidate longer = line;
    MalletteState next;

    memcpy (&next, state, site->rules->state_size);
    site_play (site, &next, moves[i], &longer);
    resist (site, &next, left, longer, best);
  }
}

gboolean
forced_defend (Site *site, gconstpointer state, int left, MalletteCandidate *reply)
{
  reply->value = -1;
  resist (site, state, left, *reply, reply);

  return reply->value == 0;
}

static gboolean
scout (Site *site)
{
  if (!forcing_scout (site, 0) ||
      (site->recipe->ceiling && site_glance (site)->candidates[0].value < SURE_CHANCE))
    return FALSE;

  return !forced_reach (site, &site->start, site->vein->most_turns - 1) &&
         forced_reach (site, &site->start, site->vein->most_turns);
}

static gboolean
starts_right_turn (GArray *turns, const Mark *marks, MalletteMove move)
{
  for (guint i = 0; i < turns->len; i++) {
    if (marks[i].is_right && TURN (turns, i)->moves[0] == move)
      return TRUE;
  }

  return FALSE;
}

/* The solution must be what the expert would play, and no other start may win more slowly. */
static gboolean
stands_out (Site *site, GArray *turns, const Mark *marks)
{
  MalletteAnalysis analysis;

  site_analyse (site, &site->start, site_get_nodes (site), 3, &analysis);
  for (int i = 0; i < analysis.n_candidates; i++) {
    const MalletteCandidate *choice = &analysis.candidates[i];

    if (!starts_right_turn (turns, marks, choice->moves[0]))
      return i > 0 && (!site->recipe->ceiling || choice->value <= site->recipe->ceiling);
  }

  return FALSE;
}

static gboolean
mark (Site *site, gconstpointer state, GArray *turns, int left, Mark *marks)
{
  forced_mark (site, state, turns, left, marks);

  return state != &site->start || stands_out (site, turns, marks);
}

/* The expert's turn, unless it would not hold. */
static void
refute (Site *site, gconstpointer state, int left, MalletteCandidate *reply)
{
  int seat = site->rules->actor (state);
  g_autoptr (GArray) turns = NULL;
  MalletteState next;

  if (site_get_goal (site, state) != GOAL_OPEN)
    return;

  memcpy (&next, state, site->rules->state_size);
  do
    site_play (site, &next, site_choose (site, &next, REFUTING_NODES), reply);
  while (mallette_turn_goes_on (site->rules, &next, seat));

  turns = mallette_turn_list (site->rules, state);
  for (guint i = 0; i < turns->len && forced_reach (site, &next, left); i++) {
    *reply = *TURN (turns, i);
    mallette_turn_play (site->rules, state, reply, &next);
  }
}

const Method method_forced = { scout, mark, forced_defend, refute };
