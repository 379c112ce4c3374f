/* Every challenge starts, each of its solutions plays out to the end, and other turns are refused.
 * Whether the answers are true is for the benchmarks. */

#include "players/mallette-turn-list.h"
#include "referee/challenges/mallette-attempt.h"
#include "testing.h"

#define FEWEST_CHALLENGES 50

static MalletteRuling
play_turn (MalletteAttempt *attempt, MalletteMatch *match, const MalletteCandidate *turn)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteRuling ruling = MALLETTE_RULING_UNFINISHED;
  g_auto (MalletteReply) reply = { 0 };

  for (int i = 0; i < turn->n_turn; i++) {
    g_assert_cmpint (ruling, ==, MALLETTE_RULING_UNFINISHED);
    mallette_match_play (match, turn->moves[i]);
    ruling = mallette_attempt_judge (attempt, turn->moves, i + 1, &reply);
  }
  g_assert_cmpint (ruling, !=, MALLETTE_RULING_UNFINISHED);
  g_assert_cmpint (reply.sentence != NULL, ==, ruling == MALLETTE_RULING_WRONG);
  g_assert_cmpstr (reply.sentence, !=, "That is not the solution.");

  for (int i = 0; i < reply.n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (mallette_match_get_state (match), reply.moves[i], word);
    testing_play (match, word);
  }

  return ruling;
}

static gboolean
is_among (GArray *turns, const MalletteCandidate *turn)
{
  for (guint i = 0; i < turns->len; i++) {
    if (memcmp (g_array_index (turns, MalletteCandidate, i).moves, turn->moves,
                sizeof turn->moves) == 0)
      return TRUE;
  }

  return FALSE;
}

/* Returns whether some turn is wrong here. */
static gboolean
check_turns (MalletteAttempt *attempt, MalletteMatch *match)
{
  g_autoptr (GArray) solutions = mallette_attempt_list_solutions (attempt);
  g_autoptr (GArray) turns = mallette_turn_list (mallette_match_get_game (match)->rules,
                                                 mallette_match_get_state (match));
  guint n_steps = mallette_match_get_n_steps (match), n_right = 0, n_wrong = 0;

  g_assert_cmpint (mallette_match_get_actor (match), ==, mallette_attempt_get_seat (attempt));
  for (guint i = 0; i < turns->len; i++) {
    const MalletteCandidate *turn = &g_array_index (turns, MalletteCandidate, i);

    if (is_among (solutions, turn)) {
      g_autoptr (MalletteAttempt) next = mallette_attempt_copy (attempt);
      MalletteRuling ruling = play_turn (next, match, turn);

      g_assert_cmpint (ruling, !=, MALLETTE_RULING_WRONG);
      if (ruling == MALLETTE_RULING_RIGHT)
        check_turns (next, match);
      n_right++;
    } else if (n_wrong++ == 0) {
      g_assert_cmpint (play_turn (attempt, match, turn), ==, MALLETTE_RULING_WRONG);
    }
    mallette_match_seek (match, n_steps);
  }
  g_assert_cmpuint (n_right, >, 0);
  g_assert_cmpuint (n_right, ==, solutions->len);

  return n_wrong > 0;
}

/* No card that was played or that the solver holds is unseen, and every one that answers is. */
static void
check_unseen (MalletteChallenge *challenge)
{
  g_autoptr (MalletteMatch) match = mallette_challenge_start (challenge, NULL);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteCards unseen = mallette_challenge_get_unseen (challenge);
  MalletteRandom random = mallette_random_new (1, 0);
  int solver = mallette_match_get_actor (match);
  guint start = mallette_match_get_n_steps (match);
  MalletteState state;

  while (mallette_match_get_actor (match) >= 0)
    mallette_match_play (
      match, mallette_rules_random_move (rules, mallette_match_get_state (match), &random));

  mallette_match_copy_state_at (match, 0, &state);
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (&state, step.move, word);
    rules->apply (&state, step.move);
    for (int card = 0; card < MALLETTE_N_CARDS && step.actor >= 0; card++) {
      if (g_str_equal (word, mallette_card_get_word (card)))
        g_assert_cmpint (unseen >> card & 1, ==, i >= start && step.actor != solver);
    }
  }
}

static void
test_challenges (const MalletteGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) challenges = mallette_challenges_load (game, &error);
  int difficulty = 1;

  if (mallette_challenges_count (game->id) == 0) {
    g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_UNSUPPORTED);
    return;
  }

  g_assert_no_error (error);
  g_assert_cmpuint (challenges->len, ==, mallette_challenges_count (game->id));
  g_assert_cmpuint (challenges->len, >=, FEWEST_CHALLENGES);
  for (guint i = 0; i < challenges->len; i++) {
    MalletteChallenge *challenge = challenges->pdata[i];
    g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (challenge, &error);
    g_autoptr (MalletteMatch) match = mallette_challenge_start (challenge, NULL);

    g_assert_no_error (error);
    g_assert_cmpstr (mallette_challenge_get_goal (challenge), !=,
                     mallette_challenge_get_source_goal (challenge));
    g_assert_cmpint (mallette_challenge_get_difficulty (challenge), >=, difficulty);
    difficulty = mallette_challenge_get_difficulty (challenge);
    g_assert_true (check_turns (attempt, match));
    if (game->rules->observe)
      check_unseen (challenge);
  }
  g_assert_cmpint (difficulty, ==, MALLETTE_MAX_DIFFICULTY);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("challenges", test_challenges);

  return g_test_run ();
}
