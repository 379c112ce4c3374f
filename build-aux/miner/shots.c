/* Combinations that win material. The expert must find each turn clearly won or clearly not, and
 * every line must end with the material in hand. */

#include <math.h>

#include "miner.h"

#define MOST_RIGHT 2
#define REFUTING_NODES 1000
#define LONGEST_EXCHANGE 7
/* The men that make the odds of a win e times better, where the expert gives no lead. */
#define MEN_IN_ODDS 0.85

double
shot_count_men (const MalletteCandidate *choice)
{
  if (choice->has_lead && !choice->decided_in)
    return choice->lead;

  return MEN_IN_ODDS * log (choice->value / (1 - choice->value));
}

static gboolean
scout (Site *site)
{
  const MalletteAnalysis *glance;
  MalletteAnalysis least;

  if (ABS (site->recipe->material (&site->start, site->seat)) >= site->recipe->gain ||
      !forcing_scout (site, site->recipe->gain))
    return FALSE;

  /* Most positions that come so far are won in several ways, which the least search shows. */
  site_analyse (site, &site->start, site->recipe->scout_nodes / 16, 2, &least);
  if (shot_count_men (&least.candidates[1]) >= site->recipe->won)
    return FALSE;

  glance = site_glance (site);

  return !glance->candidates[0].decided_in &&
         shot_count_men (&glance->candidates[0]) >= site->recipe->won &&
         shot_count_men (&glance->candidates[1]) <= site->recipe->missed;
}

static gboolean
mark (Site *site, gconstpointer state, GArray *turns, int left, Mark *marks)
{
  int most_right = state == &site->start ? 1 : MOST_RIGHT;
  MalletteAnalysis analysis;

  marks[0].is_right = turns->len == 1;
  if (turns->len == 1)
    return TRUE;

  site_analyse (site, state, site_get_nodes (site), most_right + 1, &analysis);
  if (analysis.candidates[0].decided_in)
    return FALSE;

  for (int rank = 0; rank < analysis.n_candidates; rank++) {
    const MalletteCandidate *choice = &analysis.candidates[rank];

    if (shot_count_men (choice) <= site->recipe->missed)
      break;
    if (shot_count_men (choice) < site->recipe->won || rank == most_right)
      return FALSE;

    for (guint i = 0; i < turns->len; i++)
      marks[i].is_right |= TURN (turns, i)->moves[0] == choice->moves[0];
  }

  return TRUE;
}

/* Adds the expert's moves to @line for as long as they capture. */
static void
play_exchange (Site *site, gpointer state, guint64 nodes, MalletteCandidate *line)
{
  while (line->n_moves < LONGEST_EXCHANGE && site->rules->actor (state) >= 0) {
    MalletteMove move = site_choose (site, state, nodes);
    MalletteState next;

    memcpy (&next, state, site->rules->state_size);
    site->rules->apply (&next, move);
    if (site_get_gain (site, &next) == site_get_gain (site, state))
      return;

    site_play (site, state, move, line);
  }
}

static gboolean
defend (Site *site, gconstpointer state, int left, MalletteCandidate *reply)
{
  guint64 nodes = site_get_nodes (site) / 4;
  MalletteState next;

  if (site->rules->actor (state) < 0)
    return TRUE;

  if (site_get_gain (site, state) >= site->recipe->gain) {
    memcpy (&next, state, site->rules->state_size);
    play_exchange (site, &next, nodes, reply);
    if (site_get_gain (site, &next) >= site->recipe->gain && reply->n_moves <= 1)
      return TRUE;
  }

  *reply = (MalletteCandidate){ { site_choose (site, state, nodes) }, 1, 1 };

  return FALSE;
}

static void
refute (Site *site, gconstpointer state, int left, MalletteCandidate *reply)
{
  MalletteState next;

  if (site->rules->actor (state) < 0)
    return;

  memcpy (&next, state, site->rules->state_size);
  site_play (site, &next, site_choose (site, &next, REFUTING_NODES), reply);
  play_exchange (site, &next, REFUTING_NODES / 4, reply);
}

const Method method_shot = { scout, mark, defend, refute };
