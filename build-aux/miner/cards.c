/* The card that wins the deal. A right card wins in every deal that the seat can imagine, by later
 * cards that are chosen without a look at the others'. A wrong one loses in the true deal. If some
 * card is neither, there is no challenge. */

#include "miner.h"

#define MOST_DEALS 1000
#define DRAFT_DEALS 10
/* Imagining stops after so many deals in a row that were known, for each one that is. */
#define PATIENCE 40

/* Whole states, one after the other. */
static GArray *
new_deals (const Site *site)
{
  return g_array_new (FALSE, FALSE, site->rules->state_size);
}

static gpointer
get_deal (GArray *deals, guint index)
{
  return deals->data + (gsize) index * g_array_get_element_size (deals);
}

/* NULL if there are too many. A draft makes do with a few. */
static GArray *
imagine_deals (const Site *site, gconstpointer state)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                        (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) deals = new_deals (site);
  MalletteRandom random = mallette_random_new (0, 0);

  for (guint idle = 0; idle < PATIENCE * (deals->len + 1); idle++) {
    MalletteState deal;

    mallette_rules_observe (site->rules, state, site->seat, &deal);
    site->rules->imagine (&deal, site->seat, &random);
    if (g_hash_table_add (known, g_bytes_new (&deal, site->rules->state_size))) {
      g_array_append_vals (deals, &deal, 1);
      idle = 0;
    }
    if (site->is_draft && (deals->len == DRAFT_DEALS || idle == DRAFT_DEALS))
      break;
    if (deals->len > MOST_DEALS)
      return NULL;
  }

  return g_steal_pointer (&deals);
}

static gboolean
holds (const MalletteMove *moves, int n_moves, MalletteMove move)
{
  while (n_moves > 0 && moves[n_moves - 1] != move)
    n_moves--;

  return n_moves > 0;
}

/* Those of @deals in which @move can be played, once it has been. */
static GArray *
play_in_deals (const Site *site, GArray *deals, MalletteMove move)
{
  GArray *after = new_deals (site);

  for (guint i = 0; i < deals->len; i++) {
    MalletteMove moves[MALLETTE_MAX_MOVES];

    if (holds (moves, site->rules->list_moves (get_deal (deals, i), moves), move)) {
      g_array_append_vals (after, get_deal (deals, i), 1);
      site->rules->apply (get_deal (after, after->len - 1), move);
    }
  }

  return after;
}

/* Whether one way to play wins all of @deals, which the solver cannot tell apart. */
static gboolean
is_sure (const Site *site, GArray *deals, int left)
{
  gboolean is_own = site->rules->actor (get_deal (deals, 0)) == site->seat;
  MalletteMove tried[MALLETTE_MAX_MOVES];
  int n_tried = 0;

  if (deals->len == 1 || site_get_goal (site, get_deal (deals, 0)) != GOAL_OPEN) {
    for (guint i = 0; i < deals->len; i++) {
      if (!forced_reach (site, get_deal (deals, i), left))
        return FALSE;
    }
    return TRUE;
  }

  for (guint i = 0; i < deals->len; i++) {
    MalletteMove moves[MALLETTE_MAX_MOVES];

    for (int j = site->rules->list_moves (get_deal (deals, i), moves) - 1; j >= 0; j--) {
      g_autoptr (GArray) after = NULL;

      if (holds (tried, n_tried, moves[j]))
        continue;

      tried[n_tried++] = moves[j];
      after = play_in_deals (site, deals, moves[j]);
      if (is_sure (site, after, left) == is_own)
        return is_own;
    }
  }

  return !is_own;
}

static gboolean
scout (Site *site)
{
  g_autoptr (GArray) turns = mallette_turn_list (site->rules, &site->start);
  g_autofree Mark *marks = g_new0 (Mark, turns->len);
  guint n_right = 0;

  forced_mark (site, &site->start, turns, site->vein->most_turns, marks);
  for (guint i = 0; i < turns->len; i++)
    n_right += marks[i].is_right;

  return n_right > 0 && 2 * n_right <= turns->len;
}

static gboolean
mark (Site *site, gconstpointer state, GArray *turns, int left, Mark *marks)
{
  g_autoptr (GArray) deals = NULL;

  forced_mark (site, state, turns, left, marks);
  deals = imagine_deals (site, state);
  for (guint i = 0; i < turns->len && deals; i++) {
    g_autoptr (GArray) after = play_in_deals (site, deals, TURN (turns, i)->moves[0]);

    if (marks[i].is_right && !is_sure (site, after, left))
      return FALSE;
  }

  return deals != NULL;
}

/* The rest of the deal, in which the solver's seat too plays the cards that tempt most. */
static void
refute (Site *site, gconstpointer state, int left, MalletteCandidate *reply)
{
  MalletteState now;

  memcpy (&now, state, site->rules->state_size);
  while (site_get_goal (site, &now) == GOAL_OPEN) {
    g_autoptr (GArray) turns = mallette_turn_list (site->rules, &now);
    MalletteCandidate best = { .value = -1 };

    for (guint i = 0; i < turns->len; i++) {
      MalletteCandidate *turn = TURN (turns, i);
      MalletteState after;

      mallette_turn_play (site->rules, &now, turn, &after);
      turn->value = site->recipe->appeal (site, &now, turn, &after);
      if (turn->value > best.value && !forced_reach (site, &after, left))
        best = *turn;
    }
    site_play (site, &now, best.moves[0], reply);
  }
}

const Method method_cards = { scout, mark, forced_defend, refute };
