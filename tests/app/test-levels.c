/* A beginner that a child can beat, and "At my level". */

#include "duel.h"
#include "players/mallette-lapse.h"
#include "players/mallette-mind.h"
#include "referee/mallette-referee.h"
#include "referee/people/mallette-follower.h"
#include "referee/people/mallette-history.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-strength-words.h"
#include "shell/setup/mallette-lineup.h"
#include "testing.h"

#define N_GAMES 120
#define N_SEEDS 100
#define SKAT_DEAL                                                                                  \
  "JD 8S KH JH QS 7S JC JS AS TD QC QH 8H QD 9D TH "                                               \
  "9H AD KD TS KS 9S AH AC TC 7C 7D KC 8C 7H 8D 9C "

typedef struct
{
  char *dir;
  MalletteStore *store;
  MallettePeople *people;
  gint64 time;
} Box;

static void
box_open (Box *self, gconstpointer data)
{
  g_settings_reset (mallette_settings_get (), "lineups");
  g_settings_reset (mallette_settings_get (), "people");
  self->people = mallette_settings_get_people ();
  self->dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  self->store = mallette_store_new (self->dir, testing_get_registry ());
}

static void
box_close (Box *self, gconstpointer data)
{
  mallette_store_flush (self->store);
  g_object_unref (self->store);
  testing_remove_tree (self->dir);
  g_free (self->dir);
}

static const MallettePerson *
add_person (Box *self, const char *name, int age)
{
  MallettePerson draft = mallette_people_draft (self->people);

  draft.name = (char *) name;

  return mallette_people_put (self->people, &draft, age);
}

/* @person in the first seat and the adaptive level in the last, with @other between them. */
static MalletteMatch *
start (Box *self, const char *id, const MallettePerson *person, const MallettePerson *other)
{
  int n_seats = other ? 3 : 2;
  MalletteLineup lineup = { testing_get_game (id),
                            { .n_seats = n_seats },
                            { .counts = 1 << n_seats, .usual_level = MALLETTE_LEVEL_ADAPTIVE } };
  MalletteMatch *match;

  mallette_company_seat (&lineup.company, person);
  if (other)
    mallette_company_seat (&lineup.company, other);
  mallette_company_dress (&lineup.company, self->people);
  match = mallette_lineup_start (&lineup);
  mallette_follow_into_match (match, self->people, self->store);

  return match;
}

static int
get_strength (Box *self, const char *id, const MallettePerson *person, const MallettePerson *other)
{
  g_autoptr (MalletteMatch) match = start (self, id, person, other);

  return mallette_match_get_seat (match, other ? 2 : 1)->strength;
}

/* Returns what is said at the end. */
static char *
finish (Box *self, MalletteMatch *match, MalletteFate fate)
{
  g_autofree char *name = mallette_store_make_name (mallette_match_get_game (match));

  mallette_match_get_facts (match)->started = ++self->time;
  mallette_match_end (
    match, fate == MALLETTE_FATE_DRAWN ? MALLETTE_ENDING_AGREED : MALLETTE_ENDING_RESIGNED,
    fate == MALLETTE_FATE_WON);
  mallette_store_save (self->store, name, match);

  return mallette_follow_describe_next (match, self->people, self->store);
}

static void
play (Box *self, const char *id, const MallettePerson *person, MalletteFate fate, const char *said)
{
  g_autoptr (MalletteMatch) match = start (self, id, person, NULL);
  g_autofree char *words = finish (self, match, fate);

  assert_contains (words, said);
}

static void
test_it_follows_each_person_at_each_game (Box *self, gconstpointer data)
{
  const MallettePerson *ana = add_person (self, "Ana", 0), *bo = add_person (self, "Bo", 6);

  play (self, "ludo", ana, MALLETTE_FATE_WON,
        "Kamo will play better next time: strength 60 instead of 40.");
  play (self, "ludo", ana, MALLETTE_FATE_LOST, "strength 48 instead of 60");
  play (self, "ludo", ana, MALLETTE_FATE_DRAWN, "stays at strength 48");
  g_assert_cmpint (get_strength (self, "morris", ana, NULL), ==, 40);
  g_assert_cmpint (get_strength (self, "ludo", bo, NULL), ==, 25);
  g_assert_cmpint (get_strength (self, "ludo", ana, bo), ==, 25);

  /* The index holds all that is needed. */
  g_ptr_array_unref (mallette_history_read (self->store, NULL));
  g_assert_cmpint (get_strength (self, "ludo", ana, NULL), ==, 48);

  play (self, "ludo", bo, MALLETTE_FATE_LOST, "strength 5 instead of 25");
  play (self, "ludo", bo, MALLETTE_FATE_LOST, "strength 1 instead of 5");
  play (self, "ludo", bo, MALLETTE_FATE_LOST, "stays at strength 1");
}

static void
test_it_follows_a_merge (Box *self, gconstpointer data)
{
  const MallettePerson *ana = add_person (self, "Ana", 0), *anna = add_person (self, "Anna", 0);

  play (self, "morris", anna, MALLETTE_FATE_WON, "strength 60");
  mallette_people_merge (self->people, anna->id, ana->id);
  g_assert_cmpint (get_strength (self, "morris", ana, NULL), ==, 60);
  mallette_people_bring_back (self->people, anna->id);
  g_assert_cmpint (get_strength (self, "morris", ana, NULL), ==, 40);
}

static void
test_help_never_pushes_it_up (Box *self, gconstpointer data)
{
  const MallettePerson *ana = add_person (self, "Ana", 0);

  for (int won = TRUE; won >= FALSE; won--) {
    g_autoptr (MalletteMatch) match = start (self, "morris", ana, NULL);
    g_autofree char *words = NULL;

    mallette_match_get_facts (match)->assisted = TRUE;
    words = finish (self, match, won ? MALLETTE_FATE_WON : MALLETTE_FATE_LOST);
    assert_contains (words,
                     won ? "40 next time. A win with help does not count." : "20 instead of 40");
  }
}

static void
test_a_save_keeps_its_strength (Box *self, gconstpointer data)
{
  const MallettePerson *ana = add_person (self, "Ana", 0);
  g_autoptr (MalletteMatch) begun = start (self, "morris", ana, NULL);
  g_autofree char *text = mallette_save_to_text (begun);
  g_autoptr (MalletteMatch) resumed = mallette_save_from_text (testing_get_registry (), text, NULL);
  MalletteLineup lineup = mallette_lineup_for_rematch (resumed);
  g_autoptr (MalletteMatch) rematch = mallette_lineup_start (&lineup);

  play (self, "morris", ana, MALLETTE_FATE_WON, "strength 60");
  mallette_follow_into_match (resumed, self->people, self->store);
  mallette_follow_into_match (rematch, self->people, self->store);
  g_assert_cmpint (mallette_match_get_seat (resumed, 1)->strength, ==, 40);
  g_assert_cmpint (mallette_match_get_seat (rematch, 0)->strength, ==, 60);
}

static void
test_the_character_on_the_page_is_the_one_that_plays (Box *self, gconstpointer data)
{
  const MallettePerson *lea = add_person (self, "Lea", 0);
  MalletteLineup lineup = mallette_lineup_recall (testing_get_game ("chess"));
  g_autoptr (MalletteMatch) match = NULL;

  /* Lea takes the seat of the first of two characters. */
  memset (lineup.company.players, 0, sizeof lineup.company.players);
  lineup.company.players[0].level = lineup.company.players[1].level = MALLETTE_LEVEL_ADAPTIVE;
  mallette_company_dress (&lineup.company, self->people);
  mallette_company_seat (&lineup.company, lea);
  mallette_company_dress (&lineup.company, self->people);
  g_assert_cmpstr (mallette_contender_get_name (&lineup.company.players[1]), ==, "Tempo");

  mallette_lineup_remember (&lineup);
  lineup = mallette_lineup_recall (lineup.game);
  match = mallette_lineup_start (&lineup);
  g_assert_cmpstr (mallette_match_get_seat (match, 1)->name, ==, "Tempo");
}

static void
test_a_medal_is_for_the_level_reached (Box *self, gconstpointer data)
{
  static const struct
  {
    const char *id;
    int strength;
    guint medals;
  } cases[] = {
    { "morris", 24, 0 },
    { "morris", 74, 1 << MALLETTE_LEVEL_CASUAL },
    { "enclosure", 99, 1 << MALLETTE_LEVEL_CASUAL },
    { "enclosure", 100, 1 << MALLETTE_LEVEL_EXPERT },
  };
  const MallettePerson *ana = add_person (self, "Ana", 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteMatch) match = start (self, cases[i].id, ana, NULL);
    g_autoptr (MallettePastGame) past = NULL;

    mallette_match_get_seat (match, 1)->strength = cases[i].strength;
    mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
    past = mallette_past_game_new (match);
    g_assert_cmpuint (g_array_index (past->outcomes, MalletteOutcome, 0).medals, ==,
                      cases[i].medals);
  }
}

static void
test_a_foregone_result_says_nothing (void)
{
  MalletteFollower follower = mallette_follower_new (FALSE);

  mallette_follower_add (&follower, 100, -1);
  mallette_follower_add (&follower, 10, 1);
  g_assert_cmpint (mallette_follower_get_strength (&follower), ==, 40);
  mallette_follower_add (&follower, 25, 1);
  g_assert_cmpint (mallette_follower_get_strength (&follower), ==, 45);
}

static void
test_it_says_where_it_stands (void)
{
  static const struct
  {
    const char *id;
    int strength;
    const char *words;
  } cases[] = {
    { "morris", 1, "Strength 1 out of 100, below Beginner." },
    { "morris", 60, "Strength 60 out of 100, between Casual and Strong." },
    { "enclosure", 75, "Strength 75 out of 100, between Casual and Expert." },
    { "morris", 100, "Strength 100 out of 100, the same as Expert." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = mallette_explain_strength (testing_get_game (cases[i].id),
                                                        cases[i].strength, 0);

    g_assert_cmpstr (words, ==, cases[i].words);
  }
}

static void
assert_label (const MalletteGame *game, MalletteLevel level, int strength, const char *expected)
{
  g_autofree char *label = mallette_label_strength (game, level, strength);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_a_rating_is_shown_where_it_was_measured (void)
{
  static const MalletteElo elo[] = { { 1, -500 }, { 50, 1000 }, { 100, 2010 } };
  const MalletteGame rated = { .flags = MALLETTE_GAME_UCI, .elo = elo }, unrated = { 0 };

  assert_label (&rated, MALLETTE_LEVEL_ADAPTIVE, 1, "Elo < 100");
  assert_label (&rated, MALLETTE_LEVEL_STRONG, 75, "Elo 1500");
  assert_label (&rated, MALLETTE_LEVEL_EXPERT, 100, "Elo 2000");
  assert_label (&rated, MALLETTE_LEVEL_HUMAN, 0, NULL);
  assert_label (&unrated, MALLETTE_LEVEL_ADAPTIVE, 60, "Strength 60");
  assert_label (&unrated, MALLETTE_LEVEL_EXPERT, 100, NULL);

  g_settings_set_string (mallette_settings_get (), "engine", "another");
  g_settings_set_boolean (mallette_settings_get (), "engine-plays", TRUE);
  assert_label (&rated, MALLETTE_LEVEL_EXPERT, 100, NULL);
  g_settings_reset (mallette_settings_get (), "engine");
}

/* Returns whether the seat at @strength wins. */
static gboolean
play_ludo (int strength, guint64 seed, GString *throws)
{
  g_autoptr (MalletteMatch) match = testing_match ("ludo", 2);

  mallette_match_get_facts (match)->seed = seed;
  mallette_match_set_seat (match, 0, NULL, MALLETTE_LEVEL_ADAPTIVE);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_BEGINNER);
  mallette_match_get_seat (match, 0)->strength = strength;
  mallette_referee_play_out (match, &(MalletteManners){ .max_nodes = 100 },
                             mallette_random_new (seed, 0));

  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    if (mallette_match_get_step (match, i).actor == MALLETTE_CHANCE)
      g_string_append_c (throws, '0' + mallette_match_get_step (match, i).move);
  }

  return mallette_match_get_fate (match, 0) == MALLETTE_FATE_WON;
}

static void
test_strength_changes_the_play_and_not_the_dice (void)
{
  int lead = 0;

  for (int seed = 1; seed <= 30; seed++) {
    g_autoptr (GString) weak = g_string_new (NULL), strong = g_string_new (NULL);
    gsize shared;

    lead += play_ludo (70, seed, strong) - play_ludo (3, seed, weak);
    shared = MIN (weak->len, strong->len);
    g_assert_cmpuint (shared, >, 50);
    g_assert_cmpmem (weak->str, shared, strong->str, shared);
  }
  g_assert_cmpint (lead, >, 5);
}

static void
test_a_child_gets_about_half (void)
{
  static const char *const ids[] = { "chess", "draughts-english", "morris", "walls",
                                     "dog",   "five-in-a-row" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    Duel duel = duel_new (testing_get_game (ids[i]), NULL, 1000);
    double points = 0;

    for (int game = 0; game < N_GAMES; game++)
      points += duel_play (&duel, DUEL_CHILD, MALLETTE_STRENGTH_PER_LEVEL, game % 2, game);
    g_assert_cmpfloat_with_epsilon (points / N_GAMES, 0.5, 0.15);
  }
}

static void
test_the_beginner_tries (void)
{
  static const struct
  {
    const char *id;
    const char *moves;
    const char *sensible;
  } cases[] = {
    { "chess", "", "e2e4 d2d4 g1f3 b1c3" },
    { "chess", "e2e4 e7e5 g1f3 d8h4", "f3h4" },
    { "chess", "f2f3 e7e5 g2g4", "d8h4" },
    { "morris", "place:a1 place:b2 place:d1 place:f6", "place:g1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteMatch) match = testing_match (cases[i].id, .moves = cases[i].moves);
    const MalletteGame *game = mallette_match_get_game (match);
    gconstpointer state = mallette_match_get_state (match);
    int n_sensible = 0;

    for (int seed = 0; seed < N_SEEDS; seed++) {
      MallettePlayer player = { MALLETTE_LEVEL_BEGINNER, seed, 1000 };
      char word[MALLETTE_MOVE_TEXT_SIZE];

      game->rules->write_move (state, mallette_player_choose (&player, game, 2, state, NULL).move,
                               word);
      n_sensible += strstr (cases[i].sensible, word) != NULL;
    }
    g_assert_cmpint (n_sensible, >, N_SEEDS / 2);
    g_assert_cmpint (n_sensible, <, N_SEEDS);
  }
}

/* How often, having meant the move @meant, a level plays one of @expected. */
static int
count_lapses (const char *moves, MalletteLevel level, const char *meant, const char *expected)
{
  g_autoptr (MalletteMatch) match = testing_match ("skat", 3, .moves = moves);
  const MalletteGame *game = mallette_match_get_game (match);
  gconstpointer state = mallette_match_get_state (match);
  MalletteMove move;
  int count = 0;

  g_assert_true (mallette_rules_read_move (game->rules, state, meant, &move));
  for (int seed = 0; seed < N_SEEDS; seed++) {
    MallettePlayer player = { level, seed, 1000 };
    char word[MALLETTE_MOVE_TEXT_SIZE];
    MalletteMind mind;
    MalletteThought *thought = mallette_mind_start (&mind, &player, game, 3, state, NULL);

    game->rules->write_move (state, mallette_lapse_apply (thought, move), word);
    count += strstr (expected, word) != NULL;
  }

  return count;
}

static void
test_a_lapse_is_nothing_wild (void)
{
  const char *dealt = SKAT_DEAL, *taken = SKAT_DEAL "bid:18 bid:20 hold pass pass take";

  g_assert_cmpint (count_lapses (dealt, MALLETTE_LEVEL_BEGINNER, "pass", "pass"), ==, N_SEEDS);
  g_assert_cmpint (count_lapses (dealt, MALLETTE_LEVEL_BEGINNER, "bid:18", "bid:18 pass"), ==,
                   N_SEEDS);
  g_assert_cmpint (count_lapses (dealt, MALLETTE_LEVEL_BEGINNER, "bid:18", "pass"), >, 0);
  g_assert_cmpint (count_lapses (dealt, MALLETTE_LEVEL_CASUAL, "bid:18", "pass"), ==, 0);
  g_assert_cmpint (count_lapses (taken, MALLETTE_LEVEL_BEGINNER, "discard:TD", "discard:TD"), ==,
                   N_SEEDS);
}

static void
add_with_box (const char *path, void (*test) (Box *, gconstpointer))
{
  g_test_add (path, Box, NULL, box_open, test, box_close);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  add_with_box ("/levels/it-follows-each-person-at-each-game",
                test_it_follows_each_person_at_each_game);
  add_with_box ("/levels/it-follows-a-merge", test_it_follows_a_merge);
  add_with_box ("/levels/help-never-pushes-it-up", test_help_never_pushes_it_up);
  add_with_box ("/levels/a-save-keeps-its-strength", test_a_save_keeps_its_strength);
  add_with_box ("/levels/the-character-on-the-page-is-the-one-that-plays",
                test_the_character_on_the_page_is_the_one_that_plays);
  add_with_box ("/levels/a-medal-is-for-the-level-reached", test_a_medal_is_for_the_level_reached);
  g_test_add_func ("/levels/a-foregone-result-says-nothing", test_a_foregone_result_says_nothing);
  g_test_add_func ("/levels/it-says-where-it-stands", test_it_says_where_it_stands);
  g_test_add_func ("/levels/strength-changes-the-play-and-not-the-dice",
                   test_strength_changes_the_play_and_not_the_dice);
  g_test_add_func ("/levels/a-rating-is-shown-where-it-was-measured",
                   test_a_rating_is_shown_where_it_was_measured);
  g_test_add_func ("/levels/a-child-gets-about-half", test_a_child_gets_about_half);
  g_test_add_func ("/levels/the-beginner-tries", test_the_beginner_tries);
  g_test_add_func ("/levels/a-lapse-is-nothing-wild", test_a_lapse_is_nothing_wild);

  return g_test_run ();
}
