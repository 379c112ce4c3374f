/* The move list's outline, the revising of a tree, and the delay of a clock. */

#include "core/mallette-line.h"
#include "players/mallette-review.h"
#include "referee/mallette-notes.h"
#include "referee/mallette-outline.h"
#include "referee/mallette-referee.h"
#include "referee/mallette-revisions.h"
#include "referee/mallette-sentence.h"
#include "testing.h"

#define DEEP 3000
#define LONG 330
#define N_CHANGES 60

typedef struct
{
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteOutline *outline;
} Study;

static void
study_clear (Study *self)
{
  mallette_outline_free (self->outline);
  g_object_unref (self->referee);
  mallette_match_unref (self->match);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, study_clear)

/* Takes @match. */
static Study
open_match (MalletteMatch *match, guint seats)
{
  Study self = { match, mallette_referee_new_by_hand (match, mallette_random_new (1, 0)) };

  self.place = mallette_referee_add_place (self.referee, seats);
  self.outline = mallette_outline_new (self.place);
  mallette_referee_start (self.referee);

  return self;
}

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer found)
{
  g_assert_no_error ((GError *) error);
  *(MalletteMatch **) found = mallette_match_ref (match);

  return FALSE;
}

static Study
open_pgn (const char *text)
{
  MalletteMatch *match = NULL;

  g_assert_true (mallette_registry_import (testing_get_registry (), text, "a.pgn", NULL, record_cb,
                                           &match, NULL));

  return open_match (match, MALLETTE_ALL_SEATS);
}

/* A passage is a ">" for each level, then its turns, its {comment} or its #heading. */
static char *
spell (Study *self, gboolean only_past)
{
  GListModel *passages = mallette_outline_get_passages (self->outline);
  GString *text = g_string_new (NULL);

  mallette_outline_update (self->outline, only_past);
  for (guint i = 0; i < g_list_model_get_n_items (passages); i++) {
    g_autoptr (MallettePassage) passage = g_list_model_get_item (passages, i);

    g_string_append_printf (text, "%s%.*s", i ? "|" : "", (int) passage->level, ">>>");
    if (passage->text)
      g_string_append_printf (text, passage->kind == MALLETTE_PASSAGE_HEADING ? "#%s" : "{%s}",
                              passage->text);
    for (guint j = 0; j < passage->entries->len; j++) {
      const MalletteEntry *entry = &g_array_index (passage->entries, MalletteEntry, j);

      g_string_append_printf (text, "%s%d.%s", j ? " " : "", entry->number, entry->text);
    }
  }

  return g_string_free (text, FALSE);
}

static void
assert_outline (Study *self, const char *expected)
{
  g_autofree char *text = spell (self, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
read_on (Study *self, int n_turns)
{
  for (int i = 0; i < n_turns; i++) {
    mallette_outline_update (self->outline, FALSE);
    mallette_referee_go_to (self->referee, mallette_outline_get_neighbour (self->outline, 1)->last);
  }
}

static void
play (Study *self, const char *word)
{
  MalletteMove move;

  g_assert_true (mallette_match_read_word (self->match, word, &move, NULL));
  g_assert_true (mallette_place_play (self->place, &move, 1));
}

static void
test_tree (void)
{
  g_auto (Study) study = open_pgn (
    "{Start} 1. e4! {[%clk 0:05:00] Best} (1. d4 d5 (1... Nf6 $10) 2. c4) ({Or} 1. c4) 1... e5 "
    "{[%clk 0:04:00]} 2. Nf3 *");
  g_autofree char *past = NULL;

  assert_outline (&study, "{Start}|1.e4!|{Best}|>1.d4 1.d5|>>1.Nf6 =|>2.c4|>{Or}|>1.c4|1.e5|2.Nf3");

  mallette_referee_seek (study.referee, 1);
  past = spell (&study, TRUE);
  g_assert_cmpstr (past, ==, "{Start}|1.e4!|{Best}");
}

static void
test_revisions_are_undone (void)
{
  g_auto (Study) study = open_pgn ("1. e4 (1. d4 d5 {Solid} 2. c4) 1... e5 *");
  const char *first = "1.e4|>1.d4 1.d5|>{Solid}|>2.c4|1.e5";
  g_autoptr (GByteArray) glyphs = g_byte_array_append (g_byte_array_new (), (guint8[]){ 6 }, 1);

  mallette_referee_seek (study.referee, 0);
  read_on (&study, 3);
  mallette_referee_promote (study.referee);
  assert_outline (&study, "1.d4|>1.e4 1.e5|1.d5|{Solid}|2.c4");
  g_assert_false (mallette_referee_can_promote (study.referee));

  mallette_referee_annotate (study.referee, mallette_match_get_node (study.match),
                             &(MalletteNotes){ .glyphs = glyphs });
  assert_outline (&study, "1.d4|>1.e4 1.e5|1.d5?!|2.c4");

  mallette_referee_prune (study.referee, mallette_match_get_node (study.match));
  assert_outline (&study, "1.d4|>1.e4 1.e5");
  g_assert_cmpuint (mallette_match_count_nodes (study.match), ==, 3);

  for (int i = 0; i < 3; i++)
    mallette_referee_undo (study.referee);
  assert_outline (&study, first);
  g_assert_cmpstr (mallette_outline_get_current (study.outline, NULL)->text, ==, "d5");
  g_assert_cmpuint (mallette_match_count_nodes (study.match), ==, 5);
  g_assert_false (mallette_referee_revert (study.referee));
}

static void
test_a_step_settles_revisions (void)
{
  g_auto (Study) study = open_pgn ("1. e4 e5 *");

  mallette_referee_prune (study.referee, mallette_match_get_node (study.match));
  play (&study, "c7c5");
  g_assert_false (mallette_referee_revert (study.referee));
  assert_outline (&study, "1.e4 1.c5");
}

static void
test_own_result_stays (void)
{
  g_auto (Study) study = open_match (testing_match ("chess", .moves = "f2f3 e7e5 g2g4 d8h4"), 3);

  g_assert_false (mallette_referee_can_prune (study.referee));
  mallette_referee_seek (study.referee, 2);
  play (&study, "e2e4");
  g_assert_false (mallette_referee_can_promote (study.referee));

  mallette_referee_prune (study.referee, mallette_match_get_node (study.match));
  assert_outline (&study, "1.f3 1.e5|2.g4 2.Qh4#");
}

static void
test_looking_adds_nothing (void)
{
  g_auto (Study) study = open_pgn ("1. e4 (1. d4) 1... e5 *");

  mallette_match_set_seat (study.match, 1, NULL, MALLETTE_LEVEL_BEGINNER);
  mallette_referee_seek (study.referee, 0);
  read_on (&study, 2);
  mallette_referee_run (study.referee);
  g_assert_cmpint (mallette_referee_get_phase (study.referee), ==, MALLETTE_PHASE_BROWSING);
  assert_outline (&study, "1.e4|>1.d4|1.e5");
}

static void
test_fork_within_a_turn (void)
{
  MalletteMatch *match = testing_match ("morris", .position = "a1 d1 +7 / b2 d2 +7 / 1",
                                        .moves = "place:g1 take:b2 place:b2");
  g_auto (Study) study = open_match (match, 3);

  mallette_match_get_facts (match)->imported = TRUE;
  mallette_referee_seek (study.referee, 1);
  play (&study, "take:d2");
  assert_outline (&study, "1.g1 xb2|>1.g1 xd2|1.b2");

  mallette_referee_step (study.referee, -1);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 0);
}

static void
test_games_of_a_match (void)
{
  MalletteMatch *match = testing_match ("backgammon", .options = "rules=standard match=5",
                                        .moves = "3 1 8/5 6/5 double drop 4 2 8/4 6/4");
  g_auto (Study) study = open_match (match, 3);
  g_autoptr (GPtrArray) headings = NULL;
  guint current;

  assert_outline (&study, "#Game 1|1.31: 8/5 6/5 1.Double to 2|2.Pass|#Game 2 · 0 – 1|"
                          "1.42: 8/4 6/4");
  headings = mallette_outline_list_headings (study.outline, &current);
  g_assert_cmpuint (current, ==, 1);

  /* With the dice on the table, and the play to come. */
  mallette_referee_go_to (study.referee, MALLETTE_PASSAGE (headings->pdata[0])->node);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);
  mallette_referee_step (study.referee, 1);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 4);
}

/* The list of a seat has the sentences of its log, and no others. */
static void
test_list_knows_what_the_log_knows (const MalletteGame *game)
{
  MalletteMatch *match = testing_match (game->id, .random_steps = 120, .seed = 3);
  g_auto (Study) study = open_match (match, 1);
  GListModel *log = mallette_place_get_sight (study.place)->log;
  GListModel *passages = mallette_outline_get_passages (study.outline);
  g_autoptr (GString) logged = g_string_new (NULL), listed = g_string_new (NULL);

  mallette_outline_update (study.outline, TRUE);
  for (guint i = 0; i < g_list_model_get_n_items (passages); i++) {
    g_autoptr (MallettePassage) passage = g_list_model_get_item (passages, i);

    for (guint j = 0; j < passage->entries->len; j++)
      mallette_add_sentence (listed, "%s", g_array_index (passage->entries, MalletteEntry, j).text);
  }

  for (guint i = g_list_model_get_n_items (log); i-- > 0;) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (log, i);

    mallette_add_sentence (logged, "%s", sentence->text);
  }

  if ((game->flags & MALLETTE_GAME_REMEMBERING) && !mallette_match_get_facts (match)->aid)
    g_assert_cmpint (listed->len > 0, ==, mallette_match_is_finished (match));
  else if (game->rules->notate || game->rules->notate_turn)
    g_assert_cmpuint (listed->len, >, 0);
  else
    g_assert_cmpstr (listed->str, ==, logged->str);
}

static void
test_deep_nesting (void)
{
  MalletteMatch *match = testing_match ("ludo", 0);
  MalletteRandom random = mallette_random_new (1, 0);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_auto (Study) study = open_match (match, 0);
  GListModel *passages = mallette_outline_get_passages (study.outline);
  g_autoptr (MallettePassage) last = NULL;
  int depth = 0;

  for (; depth < DEEP && mallette_match_get_actor (match) != MALLETTE_NOBODY; depth++) {
    MalletteMove move = mallette_rules_random_move (rules, mallette_match_get_state (match),
                                                    &random);

    mallette_match_branch (match, move);
    mallette_match_seek (match, depth);
    mallette_match_branch (match, move);
  }

  mallette_outline_update (study.outline, FALSE);
  last = g_list_model_get_item (passages, g_list_model_get_n_items (passages) - 1);
  g_assert_cmpint (last->level, ==, depth);
}

static void
test_commands_outlive_the_prose (void)
{
  const char *comment = "[%eval 0.3] Old [%clk 0:05:00]";
  g_autofree char *changed = mallette_comment_replace_prose (comment, "New");
  g_autofree char *same = mallette_comment_replace_prose (comment, "Old");

  g_assert_cmpstr (changed, ==, "[%eval 0.3] [%clk 0:05:00] New");
  g_assert_cmpstr (same, ==, comment);
  g_assert_null (mallette_comment_replace_prose ("Old", ""));
}

/* One delay covers the cube, the throw, the play and its confirmation, and none of it is kept. */
static void
test_delay (void)
{
  MalletteMatch *match = testing_match ("backgammon", .options = "rules=standard",
                                        .moves = "3 1 8/5 6/5");
  MalletteSeat *white = mallette_match_get_seat (match, 0),
               *black = mallette_match_get_seat (match, 1);
  g_auto (Study) study = { 0 };
  const MalletteSight *sight;

  mallette_match_get_facts (match)->clock_ms = white->clock_ms = black->clock_ms = 60000;
  mallette_match_get_facts (match)->increment_ms = 12000;
  study = open_match (match, 3);
  sight = mallette_place_get_sight (study.place);
  mallette_place_set_flags (study.place, MALLETTE_PLACE_CONFIRMS);

  mallette_referee_turn_clock (study.referee, 10000);
  play (&study, "roll");
  mallette_referee_run (study.referee);
  g_assert_cmpint (black->clock_ms, ==, 60000);
  while (sight->phase == MALLETTE_PHASE_MOVE) {
    MalletteMove move = sight->moves[0];

    mallette_place_play (study.place, &move, 1);
  }

  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_CONFIRM);
  mallette_referee_turn_clock (study.referee, 5000);
  mallette_place_go_on (study.place);
  g_assert_cmpint (black->clock_ms, ==, 57000);

  mallette_referee_turn_clock (study.referee, 71800);
  g_assert_false (sight->over);
  mallette_referee_turn_clock (study.referee, 200);
  g_assert_cmpuint (sight->result.winners, ==, 2);
}

static void
test_every_move_earns_its_increment (void)
{
  MalletteMatch *match = testing_match ("chess", 0);
  MalletteSeat *white = mallette_match_get_seat (match, 0),
               *black = mallette_match_get_seat (match, 1);
  g_auto (Study) study = { 0 };

  mallette_match_get_facts (match)->clock_ms = white->clock_ms = black->clock_ms = 420000;
  mallette_match_get_facts (match)->increment_ms = 13000;
  study = open_match (match, 3);

  play (&study, "e2e4");
  mallette_referee_turn_clock (study.referee, 1000);
  play (&study, "e7e5");
  g_assert_cmpint (white->clock_ms, ==, 433000);
  g_assert_cmpint (black->clock_ms, ==, 432000);
}

static MalletteReview *
review_hastily (MalletteMatch *match)
{
  MalletteReview *review = mallette_review_new (
    match, &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, 6 }, NULL, NULL, NULL);

  g_assert_cmpuint (review->verdicts->len, >, 3);

  return review;
}

static void
test_review_counts_in_order (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("skat", .random_steps = 60, .seed = 3);
  g_autoptr (MalletteReview) review = review_hastily (match);

  for (guint i = 1; i < review->verdicts->len; i++) {
    const MalletteVerdict *verdict = &g_array_index (review->verdicts, MalletteVerdict, i);

    if (verdict->deal == verdict[-1].deal && verdict->seat != verdict[-1].seat)
      g_assert_cmpint (verdict->number, >, verdict[-1].number);
  }
}

static void
test_review_counts_as_the_list_does (void)
{
  MalletteMatch *match = testing_match (
    "backgammon", .options = "rules=standard match=5",
    .moves = "3 1 8/5 6/5 double drop 4 2 8/4 6/4 double take 3 1 8/5 6/5");
  g_autoptr (MalletteReview) review = review_hastily (match);
  g_auto (Study) study = open_match (match, 3);

  mallette_outline_update (study.outline, FALSE);
  for (guint i = 0; i < review->verdicts->len; i++) {
    const MalletteVerdict *verdict = &g_array_index (review->verdicts, MalletteVerdict, i);

    mallette_match_seek (match, verdict->start + 1);
    g_assert_cmpint (verdict->number, ==,
                     mallette_outline_get_current (study.outline, NULL)->number);
  }
}

/* At skat a game is chosen in silence, and told with its announcement. */
static void
test_review_tells_silent_steps (void)
{
  int n_chosen = 0;

  for (guint seed = 1; seed <= 6; seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("skat", .random_steps = 120, .seed = seed);
    g_autoptr (MalletteReview) review = review_hastily (match);

    for (guint i = 0; i + 1 < review->verdicts->len; i++) {
      g_autofree char *text = mallette_verdict_write_move (
        &g_array_index (review->verdicts, MalletteVerdict, i), match);

      g_assert_null (strstr (text, "game:"));
      g_assert_false (g_str_has_suffix (text, " take"));
      n_chosen += strstr (text, " declares: ") != NULL;
    }
  }

  g_assert_cmpint (n_chosen, >, 0);
}

static void
play_at_random (MalletteMatch *match, int n_steps, gboolean branches, MalletteRandom *random)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;

  for (int i = 0; i < n_steps && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++)
    (branches ? mallette_match_branch : mallette_match_play) (
      match, mallette_rules_random_move (rules, mallette_match_get_state (match), random));
}

static void
change_at_random (Study *self, MalletteRandom *random)
{
  g_autoptr (GByteArray) glyphs = g_byte_array_new ();
  MalletteMatch *match = self->match;
  int length = (int) mallette_match_get_length (match), change = mallette_random_below (random, 8);
  /* What is cut off is near the end, so that the match stays long. */
  int back = mallette_random_below (random, MIN (change < 4 ? LONG : 8, length) + 1);
  MalletteNode *node = mallette_match_get_node_at (match, length - back);

  mallette_match_seek (match, length - back);
  if (change == 0)
    mallette_referee_annotate (self->referee, node,
                               &(MalletteNotes){ (char *) "Note", .glyphs = glyphs });
  else if (change == 1)
    mallette_match_go_to_end (match);
  else if (change == 4 && mallette_node_get_parent (node))
    mallette_match_prune (match, node);
  else if (change == 5 && back > 0)
    mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  else if (change == 6 && !mallette_node_is_on_main_line (node))
    mallette_match_promote (match, node);
  else
    play_at_random (match, 12, change < 4, random);
}

static char *
spell_log (MallettePlace *place)
{
  GListModel *log = mallette_place_get_sight (place)->log;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (log); i++) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (log, i);

    g_string_append_printf (text, "%u %s\n", sentence->n_steps, sentence->text);
  }

  return g_string_free (text, FALSE);
}

static void
assert_as_afresh (Study *self)
{
  Study fresh = *self;
  g_autofree char *list = spell (self, FALSE), *log = spell_log (self->place);
  g_autofree char *fresh_log = NULL;
  const MalletteNode *end = mallette_match_get_root (self->match);
  const MalletteEntry *current = mallette_outline_get_current (self->outline, NULL);

  fresh.place = mallette_referee_add_place (self->referee, 1);
  fresh.outline = mallette_outline_new (fresh.place);
  fresh_log = spell_log (fresh.place);
  assert_outline (&fresh, list);
  g_assert_cmpstr (log, ==, fresh_log);
  g_assert_true (current || mallette_match_get_n_steps (self->match) < LONG / 2);
  mallette_outline_free (fresh.outline);
  mallette_referee_remove_place (self->referee, fresh.place);

  while (mallette_node_get_next (end))
    end = mallette_node_get_next (end);
  g_assert_true (end == mallette_match_find_end (self->match));
  g_assert_cmpint (
    mallette_match_is_on_main_line (self->match), ==,
    end == mallette_match_get_node_at (self->match, mallette_match_get_length (self->match)));
}

/* The list, the log and the match only work out again what a change has touched. */
static void
test_long_match_is_kept_up (gconstpointer id)
{
  const char *options = g_str_equal (id, "backgammon") ? "match=7 cube=off rules=standard" : NULL;
  g_auto (Study) study = open_match (
    testing_match_new (
      id, &(MalletteExample){ .n_seats = 2, .options = options, .random_steps = LONG, .seed = 1 }),
    1);
  MalletteRandom random = mallette_random_new (1, 0);

  g_assert_cmpuint (mallette_match_get_length (study.match), >, LONG / 2);
  for (int i = 0; i < N_CHANGES; i++) {
    change_at_random (&study, &random);
    mallette_referee_tell_seats (study.referee);
    assert_as_afresh (&study);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);

  g_test_add_func ("/outline/tree", test_tree);
  g_test_add_func ("/outline/revisions-are-undone", test_revisions_are_undone);
  g_test_add_func ("/outline/a-step-settles-revisions", test_a_step_settles_revisions);
  g_test_add_func ("/outline/own-result-stays", test_own_result_stays);
  g_test_add_func ("/outline/looking-adds-nothing", test_looking_adds_nothing);
  g_test_add_func ("/outline/fork-within-a-turn", test_fork_within_a_turn);
  g_test_add_func ("/outline/games-of-a-match", test_games_of_a_match);
  g_test_add_func ("/outline/deep-nesting", test_deep_nesting);
  g_test_add_func ("/outline/commands-outlive-the-prose", test_commands_outlive_the_prose);
  g_test_add_func ("/outline/delay", test_delay);
  g_test_add_func ("/outline/every-move-earns-its-increment", test_every_move_earns_its_increment);
  g_test_add_func ("/outline/review-counts-in-order", test_review_counts_in_order);
  g_test_add_func ("/outline/review-counts-as-the-list-does", test_review_counts_as_the_list_does);
  g_test_add_func ("/outline/review-tells-silent-steps", test_review_tells_silent_steps);
  g_test_add_data_func ("/outline/long-match/notated", "chess", test_long_match_is_kept_up);
  g_test_add_data_func ("/outline/long-match/with-dice", "backgammon", test_long_match_is_kept_up);
  g_test_add_data_func ("/outline/long-match/with-secrets", "mau-mau", test_long_match_is_kept_up);
  testing_add_for_games ("list-knows-what-the-log-knows", test_list_knows_what_the_log_knows);

  return g_test_run ();
}
