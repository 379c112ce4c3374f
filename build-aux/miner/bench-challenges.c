/* Puts every legal turn, at every point of every challenge, to an attempt, and holds the ruling
 * against a second opinion: a plain search of its own for forced goals and for cards, and for shots
 * in draughts the expert with twelve times the miner's budget. Chess combinations and backgammon
 * are left to other programs, in tests/bench/bench_challenges.py. The arguments name the games. */

#include <math.h>

#include "bench.h"
#include "miner.h"
#include "referee/challenges/mallette-attempt.h"
#include "testing.h"

#define DEEPER 12
#define OTHER_DEALS 20
/* In men: what a right turn of a shot is worth at least, and how far ahead of a wrong one. */
#define LEAST_WON 0.7
#define MOST_MISSED 0.6
#define LEAST_MARGIN 0.4

static gboolean
can_force (const Site *site, gconstpointer state, int left)
{
  g_autoptr (GArray) turns = NULL;
  gboolean is_own = site->rules->actor (state) == site->seat;

  if (site_get_goal (site, state) != GOAL_OPEN || (is_own && left == 0))
    return site_get_goal (site, state) == GOAL_REACHED;

  turns = mallette_turn_list (site->rules, state);
  for (guint i = 0; i < turns->len; i++) {
    MalletteState after;

    mallette_turn_play (site->rules, state, TURN (turns, i), &after);
    if (can_force (site, &after, left - is_own) == is_own)
      return is_own;
  }

  return !is_own;
}

static gboolean
wins_other_deals (const Site *site, gconstpointer state, MalletteMove card, int left)
{
  MalletteRandom random = mallette_random_new (1, 0);

  for (int i = 0; i < OTHER_DEALS; i++) {
    MalletteState deal;

    mallette_rules_observe (site->rules, state, site->seat, &deal);
    site->rules->imagine (&deal, site->seat, &random);
    site->rules->apply (&deal, card);
    if (!can_force (site, &deal, left))
      return FALSE;
  }

  return TRUE;
}

/* What is wrong with the @ruling on @turn, or NULL. Its reply leads to @end. */
static const char *
check_forced (const Site *site,
              gconstpointer state,
              const MalletteCandidate *turn,
              MalletteRuling ruling,
              gconstpointer end,
              int left)
{
  gboolean is_right = ruling != MALLETTE_RULING_WRONG;
  MalletteState after;

  mallette_turn_play (site->rules, state, turn, &after);
  if (can_force (site, &after, left) != is_right)
    return is_right ? "a turn that fails is accepted" : "a turn that succeeds is refused";
  if (!is_right && can_force (site, end, left))
    return "a refutation does not hold";
  if (ruling == MALLETTE_RULING_SOLVED && site_get_goal (site, end) != GOAL_REACHED)
    return "it ends before its goal";
  if (is_right && site->rules->observe && !wins_other_deals (site, state, turn->moves[0], left))
    return "a card needs a hidden one";

  return NULL;
}

static const char *
check_shot (const Site *site, gconstpointer state, GArray *turns, const Mark *marks)
{
  MallettePlayer player = site_get_player (site, DEEPER * site->recipe->deep_nodes);
  double values[MALLETTE_MAX_MOVES], right = INFINITY, wrong = -INFINITY;

  mallette_player_judge (&player, site->game, site->recipe->n_seats, state, values, NULL);
  for (guint i = 0; i < turns->len; i++) {
    double men = shot_count_men (&(MalletteCandidate){ .value = values[i] });

    right = marks[i].is_right ? MIN (right, men) : right;
    wrong = marks[i].is_right ? wrong : MAX (wrong, men);
  }

  return right >= LEAST_WON && wrong <= MOST_MISSED && right >= wrong + LEAST_MARGIN
           ? NULL
           : "a deeper search finds no clear gain";
}

/* The values are exact: Yam's solver, or a count of steps. */
static const char *
check_best (Site *site, gconstpointer state, GArray *turns, const Mark *marks)
{
  g_autofree Mark *exact = g_new0 (Mark, turns->len);
  gboolean agrees = method_best.mark (site, state, turns, 1, exact);

  for (guint i = 0; i < turns->len; i++)
    agrees &= exact[i].is_right == marks[i].is_right;

  return agrees ? NULL : "its answers are not the best";
}

static const char *
check_node (Site *site, MalletteAttempt *attempt, gconstpointer state, int left)
{
  const Method *method = site->vein->method;
  g_autoptr (GArray) turns = mallette_turn_list (site->rules, state);
  g_autofree Mark *marks = g_new0 (Mark, turns->len);
  const char *fault = NULL;

  for (guint i = 0; i < turns->len && !fault; i++) {
    g_autoptr (MalletteAttempt) next = mallette_attempt_copy (attempt);
    g_auto (MalletteReply) reply = { 0 };
    MalletteRuling ruling = mallette_attempt_judge (next, TURN (turns, i)->moves,
                                                    TURN (turns, i)->n_turn, &reply);
    MalletteState end;

    marks[i].is_right = ruling != MALLETTE_RULING_WRONG;
    mallette_turn_play (site->rules, state, TURN (turns, i), &end);
    if (!marks[i].is_right && method->refute && !reply.n_moves &&
        site_get_goal (site, &end) == GOAL_OPEN)
      return "a wrong turn has no refutation";
    if (!marks[i].is_right && site->vein->decimals && !strpbrk (reply.sentence, "123456789"))
      return "a wrong turn has no cost";

    for (int j = 0; j < reply.n_moves; j++)
      site->rules->apply (&end, reply.moves[j]);

    if (method->defend == forced_defend)
      fault = check_forced (site, state, TURN (turns, i), ruling, &end, left - 1);
    else if (method == &method_shot && ruling == MALLETTE_RULING_SOLVED &&
             site_get_gain (site, &end) < site->recipe->gain &&
             site_get_goal (site, &end) != GOAL_REACHED)
      fault = "it ends before its gain";
    if (!fault && ruling == MALLETTE_RULING_RIGHT)
      fault = check_node (site, next, &end, left - 1);
  }

  if (fault || site->game->analyse || turns->len == 1 || method->defend == forced_defend)
    return fault;

  return (method == &method_shot) ? check_shot (site, state, turns, marks)
                                  : check_best (site, state, turns, marks);
}

static const char *
check_challenge (const Recipe *recipe, MalletteChallenge *challenge)
{
  const MalletteGame *game = mallette_challenge_get_game (challenge);
  const char *goal = mallette_challenge_get_source_goal (challenge);
  g_autoptr (MalletteMatch) match = mallette_challenge_start (challenge, NULL);
  g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (challenge, NULL);
  Site site = { .recipe = recipe, .vein = recipe->veins, .game = game, .rules = game->rules };

  while (site.vein->method && g_strcmp0 (site.vein->goals[0], goal) != 0 &&
         g_strcmp0 (site.vein->goals[1], goal) != 0)
    site.vein++;
  if (!attempt || !site.vein->method)
    return "it breaks the rules, or its goal is not in the recipe";

  site.seat = mallette_attempt_get_seat (attempt);
  memcpy (&site.start, mallette_match_get_state (match), game->rules->state_size);

  return check_node (&site, attempt, &site.start, site.vein->most_turns);
}

int
main (int argc, char **argv)
{
  int n_faults = 0;

  testing_init (&argc, &argv);
  for (const Recipe *recipe = recipes; recipe->id; recipe++) {
    g_autoptr (GPtrArray) challenges = NULL;
    g_autofree char *what = NULL;
    guint n_sound = 0;

    if (argc > 1 && !g_strv_contains ((const char *const *) argv, recipe->id))
      continue;

    challenges = mallette_challenges_load (testing_get_game (recipe->id), NULL);
    g_assert_nonnull (challenges);
    for (guint i = 0; i < challenges->len; i++) {
      const char *fault = check_challenge (recipe, challenges->pdata[i]);

      if (fault)
        g_printerr ("%s %s: %s\n", recipe->id, mallette_challenge_get_id (challenges->pdata[i]),
                    fault);
      n_sound += !fault;
      n_faults += fault != NULL;
    }

    what = g_strdup_printf ("Challenges that hold, %s", recipe->id);
    bench_report (what, "all", n_sound == challenges->len, "%u of %u", n_sound, challenges->len);
  }

  return n_faults > 0;
}
