/* At backgammon, how many throws of the 36 could hit the solver after each turn. */

#include "miner.h"
#include "tables/common/rules/tables.h"

#define RISK "Lancers sur 36 qui peuvent vous frapper : %d, contre %d après le meilleur coup."

/* Whether the opponent of @seat, who is to play a throw, can add to the @n_barred men of @seat. */
static gboolean
can_hit (const MalletteRules *rules, const Tables *state, int seat, int n_barred)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = rules->list_moves (state, moves) - 1; i >= 0; i--) {
    Tables next = *state;

    rules->apply (&next, moves[i]);
    if (next.men[seat][TABLES_BAR] > n_barred ||
        (mallette_turn_goes_on (rules, &next, !seat) && can_hit (rules, &next, seat, n_barred)))
      return TRUE;
  }

  return FALSE;
}

static void
play_if_legal (const MalletteRules *rules, Tables *state, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);
  MalletteMove move;

  for (int i = 0; list[i]; i++) {
    if (mallette_rules_read_move (rules, state, list[i], &move))
      rules->apply (state, move);
  }
}

static int
count_shots (const MalletteRules *rules, const Tables *start, const char *turn)
{
  int seat = rules->actor (start), n_shots = 0;
  Tables after = *start;

  play_if_legal (rules, &after, turn);
  play_if_legal (rules, &after, "roll");
  for (int high = 1; high <= 6; high++) {
    for (int low = 1; low <= high; low++) {
      g_autofree char *dice = g_strdup_printf ("%d %d", high, low);
      Tables thrown = after;

      play_if_legal (rules, &thrown, dice);
      if (rules->actor (&thrown) == !seat &&
          can_hit (rules, &thrown, seat, after.men[seat][TABLES_BAR]))
        n_shots += high == low ? 1 : 2;
    }
  }

  return n_shots;
}

static void
add_risk (JsonObject *risks, int n_shots, const char *turn)
{
  g_autofree char *key = g_strdup_printf ("%d", n_shots);

  answers_add_to_group (risks, key, turn);
}

void
risks_write (const MalletteGame *game, gconstpointer state, JsonObject *challenge)
{
  g_autoptr (GList)
    rights = json_object_get_members (json_object_get_object_member (challenge, "right"));
  g_autoptr (GList)
    costs = json_object_get_values (json_object_get_object_member (challenge, "costs"));
  g_autoptr (JsonObject) risks = json_object_new ();
  int least;

  /* The cube moves no man. */
  if (!strchr (rights->data, '/'))
    return;

  least = count_shots (game->rules, state, rights->data);
  for (GList *group = costs; group; group = group->next) {
    g_auto (GStrv) turns = g_strsplit (json_node_get_string (group->data), ",", -1);

    for (int i = 0; turns[i]; i++) {
      int n_shots = count_shots (game->rules, state, turns[i]);

      if (n_shots > least)
        add_risk (risks, n_shots, turns[i]);
    }
  }

  if (json_object_get_size (risks) > 0) {
    add_risk (risks, least, rights->data);
    json_object_set_string_member (challenge, "risk", RISK);
    json_object_set_object_member (challenge, "risks", g_steal_pointer (&risks));
  }
}
