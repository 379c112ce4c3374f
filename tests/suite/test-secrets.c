/* No peeking: two true games that differ only in what a seat has not seen look the same to it.
 *
 * Twin games are played side by side. At one hidden step they take different moves, and from then
 * on only moves that the seat cannot tell apart: if one twin has dealt the card that the other
 * still has to deal, the two cards end up exchanged. The seat's observations may come to differ
 * only at a step that tells it something in the open: the log says so, or another seat is to act,
 * or a deal is scored.
 */

#include "sights.h"
#include "staging.h"
#include "testing.h"

#define N_TWINS 48
#define LATEST_FORK 40
#define MAX_STEPS 160
#define N_REFEREED_TWINS 10
#define STAGE_EVERY 11
#define MAX_DECISIONS 6
#define PLAYER_NODES 300

typedef struct
{
  const MalletteGame *game;
  MalletteMatch *matches[2];
  int seat;
  MalletteRandom random;

  guint n_alike; /* the steps after which the seat still cannot tell the twins apart */
  int n_forks;
  int n_survivors; /* forks that the seat did not learn of at once */
  int n_decisions;
  const char *leak;
} Trial;

static gconstpointer
get_state (Trial *trial, int twin)
{
  return mallette_match_get_state (trial->matches[twin]);
}

static gboolean
look_alike (const MalletteRules *rules, gconstpointer one, gconstpointer other, int seat)
{
  MalletteState seen[2];

  mallette_rules_observe (rules, one, seat, &seen[0]);
  mallette_rules_observe (rules, other, seat, &seen[1]);

  return memcmp (&seen[0], &seen[1], rules->state_size) == 0;
}

/* A move of the second twin that looks like @move of the first: another one for a @fork, and
 * otherwise the same if it can. */
static gboolean
find_counterpart (Trial *trial, MalletteMove move, gboolean fork, MalletteMove *counterpart)
{
  const MalletteRules *rules = trial->game->rules;
  MalletteMove look = rules->observe_move (get_state (trial, 0), move, trial->seat),
               moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (get_state (trial, 1), moves), n_found = 0;

  for (int i = 0; i < n_moves; i++) {
    if (rules->observe_move (get_state (trial, 1), moves[i], trial->seat) != look ||
        (fork && moves[i] == move))
      continue;
    if (moves[i] == move) {
      *counterpart = move;
      return TRUE;
    }
    if (mallette_random_below (&trial->random, ++n_found) == 0)
      *counterpart = moves[i];
  }

  return n_found > 0;
}

static gboolean
pick_moves (Trial *trial, gboolean fork, MalletteMove *picked)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = trial->game->rules->list_moves (get_state (trial, 0), moves);
  int first = mallette_random_below (&trial->random, n_moves);

  for (int i = 0; i < (fork ? 1 : n_moves); i++) {
    picked[0] = moves[(first + i) % n_moves];
    if (find_counterpart (trial, picked[0], fork, &picked[1]))
      return TRUE;
  }

  return FALSE;
}

/* Two outcomes that leave the seat with one observation, though another seat can tell them apart,
 * are that seat's secret: the step must not show which it was. */
static void
check_step_is_masked (Trial *trial)
{
  const MalletteRules *rules = trial->game->rules;
  gconstpointer state = get_state (trial, 0);
  MalletteMove moves[2];
  MalletteState after[2];

  for (int i = 0; i < 2; i++) {
    moves[i] = mallette_rules_random_move (rules, state, &trial->random);
    memcpy (&after[i], state, rules->state_size);
    rules->apply (&after[i], moves[i]);
  }

  if (!look_alike (rules, &after[0], &after[1], trial->seat) ||
      rules->observe_move (state, moves[0], trial->seat) ==
        rules->observe_move (state, moves[1], trial->seat))
    return;

  for (int seat = 0; seat < mallette_match_get_setup (trial->matches[0])->n_seats; seat++) {
    if (!look_alike (rules, &after[0], &after[1], seat))
      trial->leak = "observe_move() shows what observe() hides";
  }
}

/* All that a screen reader gets from the table. */
static char *
read_table (Trial *trial, int twin)
{
  g_autoptr (MalletteStage) stage = staging_new (trial->matches[twin], trial->seat);
  GString *text = g_string_new (NULL);

  staging_offer (stage, trial->matches[twin], 1u << trial->seat);
  g_string_append (text, stage->picture->prompt ? stage->picture->prompt : "");
  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    g_string_append_printf (text, "\n%d %s %d", spot->target.id, spot->name,
                            mallette_scene_is_live (&stage->scene, spot->target.id));
  }

  return g_string_free (text, FALSE);
}

static void
compare_tables (Trial *trial)
{
  g_autofree char *one = read_table (trial, 0), *other = read_table (trial, 1);

  if (!g_str_equal (one, other))
    trial->leak = "the targets or the prompt differ";
}

static void
compare_players (Trial *trial)
{
  int n_seats = mallette_match_get_setup (trial->matches[0])->n_seats;
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (trial->game->rules->list_moves (get_state (trial, 0), moves) == 1 ||
      trial->n_decisions++ >= MAX_DECISIONS)
    return;

  for (MalletteLevel level = MALLETTE_LEVEL_RANDOM; level < MALLETTE_N_LEVELS; level++) {
    MallettePlayer player = { level, mallette_random_next (&trial->random), PLAYER_NODES };

    if (mallette_player_choose (&player, trial->game, n_seats, get_state (trial, 0), NULL).move !=
        mallette_player_choose (&player, trial->game, n_seats, get_state (trial, 1), NULL).move)
      trial->leak = "a computer player's move differs";
  }
}

/* Plays @move, and returns its sentence. Sets @scored if it ends a deal or changes a score. */
static char *
play (Trial *trial, int twin, MalletteMove move, gboolean *scored)
{
  const MalletteRules *rules = trial->game->rules;
  MalletteMatch *match = trial->matches[twin];
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState before;

  memcpy (&before, get_state (trial, twin), rules->state_size);
  mallette_match_play (match, move);
  *scored |= mallette_match_get_actor (match) == MALLETTE_NOBODY ||
             (rules->round && rules->round (&before) != rules->round (get_state (trial, twin)));
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    *scored |= rules->score (&before, seat) != rules->score (get_state (trial, twin), seat);
  mallette_match_get_names (match, names);

  return mallette_rules_describe (rules, &before, move, trial->seat, names);
}

/* Returns whether the seat still cannot tell the twins apart. */
static gboolean
play_both (Trial *trial, const MalletteMove *moves)
{
  gboolean scored = FALSE;
  g_autofree char *one = play (trial, 0, moves[0], &scored),
                  *other = play (trial, 1, moves[1], &scored);
  gboolean told = g_strcmp0 (one, other) != 0;

  if (look_alike (trial->game->rules, get_state (trial, 0), get_state (trial, 1), trial->seat)) {
    if (told)
      trial->leak = "the log differs";
    return !told;
  }

  if (!told && !scored &&
      mallette_match_get_actor (trial->matches[0]) == mallette_match_get_actor (trial->matches[1]))
    trial->leak = "the observations differ, after a step whose sentence tells nothing";

  return FALSE;
}

static void
play_twins (Trial *trial, int fork_from)
{
  gboolean forked = FALSE;

  for (int step = 0; step < MAX_STEPS && !trial->leak &&
                     mallette_match_get_actor (trial->matches[0]) != MALLETTE_NOBODY;
       step++) {
    MalletteMove moves[2] = { 0 };
    gboolean forks = !forked && step >= fork_from && pick_moves (trial, TRUE, moves);

    check_step_is_masked (trial);
    trial->n_forks += forks;
    if ((!forks && !pick_moves (trial, FALSE, moves)) || !play_both (trial, moves))
      return;

    trial->n_alike = step + 1;
    trial->n_survivors += forks;
    forked |= forks;
    if (forked && mallette_match_get_actor (trial->matches[0]) == trial->seat)
      compare_players (trial);
    if (forked && (forks || step % STAGE_EVERY == 0))
      compare_tables (trial);
  }
}

/* What @game gives away, with the twins that show it; or NULL. */
static char *
find_leak (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);
  Trial trial = { game, .random = mallette_random_new (1, 3) };

  for (guint i = 0; i < N_TWINS; i++) {
    const MalletteSetup *setup = &g_array_index (setups, MalletteSetup, i % setups->len);
    g_autoptr (MalletteMatch) one = mallette_match_new (game, setup, NULL, NULL);
    g_autoptr (MalletteMatch) other = mallette_match_new (game, setup, NULL, NULL);

    trial.matches[0] = one;
    trial.matches[1] = other;
    trial.seat = mallette_random_below (&trial.random, setup->n_seats);
    play_twins (&trial, mallette_random_below (
                          &trial.random, 1 + mallette_random_below (&trial.random, LATEST_FORK)));
    if (trial.leak) {
      g_autofree char *first = mallette_save_to_text (one), *second = mallette_save_to_text (other);

      return g_strdup_printf ("for seat %d, %s: %s %s", trial.seat + 1, trial.leak, first, second);
    }
  }

  if (trial.n_forks == 0)
    return g_strdup ("no step is ever hidden");
  if (2 * trial.n_survivors < trial.n_forks)
    return g_strdup ("most hidden steps are given away at once");
  /* A secret that is kept from all alike may be told before anybody has to decide. */
  if (trial.n_decisions == 0 && game->kind != MALLETTE_KIND_LUCK &&
      !(game->flags & MALLETTE_GAME_OPEN_HANDS))
    return g_strdup ("no seat ever decides without knowing all");

  return NULL;
}

static void
hide_nothing (gpointer state, int seat)
{
}

static MalletteMove
show_move (gconstpointer state, MalletteMove move, int seat)
{
  return move;
}

static void
assert_leaks (const MalletteGame *game, const MalletteRules *rules)
{
  MalletteGame careless = *game;
  g_autofree char *leak = NULL;

  careless.rules = rules;
  leak = find_leak (&careless);
  g_assert_nonnull (leak);
}

static void
test_secrets (const MalletteGame *game)
{
  MalletteRules rules = *game->rules;
  g_autofree char *leak = NULL;

  if (!rules.observe) {
    g_test_skip ("The game has no secrets");
    return;
  }

  leak = find_leak (game);
  if (leak)
    g_error ("%s: %s", game->id, leak);

  /* The same check must catch the game once either of its hooks stops hiding. */
  rules.observe = hide_nothing;
  assert_leaks (game, &rules);
  rules.observe = game->rules->observe;
  rules.observe_move = show_move;
  assert_leaks (game, &rules);
}

/* Half of the twins part late, so that new deals come into it. */
static void
test_sights (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);
  gboolean others_differ = FALSE;

  if (!game->rules->observe) {
    g_test_skip ("The game has no secrets");
    return;
  }

  for (guint i = 0; i < N_REFEREED_TWINS; i++) {
    const MalletteSetup *setup = &g_array_index (setups, MalletteSetup, i % setups->len);
    g_autoptr (MalletteMatch) one = mallette_match_new (game, setup, NULL, NULL);
    g_autoptr (MalletteMatch) other = mallette_match_new (game, setup, NULL, NULL);
    Trial trial = { game,
                    { one, other },
                    i % setup->n_seats,
                    mallette_random_new (i, 4),
                    .n_decisions = MAX_DECISIONS };

    play_twins (&trial, i % 2 ? mallette_random_below (&trial.random, MAX_STEPS) : (int) i / 2);
    if (!sights_are_alike (trial.matches, trial.n_alike, 1u << trial.seat, i))
      g_error ("%s: seat %d tells twins %u apart", game->id, trial.seat + 1, i);

    /* The same check must catch a place that does see the difference. */
    g_test_message ("Twins %u were alike for %u steps", i, trial.n_alike);
    for (int seat = 0; seat < setup->n_seats && !others_differ; seat++)
      others_differ = !sights_are_alike (trial.matches, mallette_match_get_length (one), 1u << seat,
                                         i);
  }

  g_assert_true (others_differ);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("secrets", test_secrets);
  testing_add_for_games ("sights", test_sights);

  return g_test_run ();
}
