/* The referee's hard cases, on a clock that the tests turn. */

#include "core/mallette-legs.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define SKAT_DEAL                                                                                  \
  "8C AS 9S 9H 8S JD QH KD KC AD KS JC KH 9C 7S TD JH 8H QC AH 8D TC TS QS QD 7C JS 9D 7H TH 7D "  \
  "AC"
#define MAU_MAU_DEAL "JH KC 8D JC TH JS KS KD QC TD AD TC QH AH QD 8C"

static MalletteMatch *match;
static MalletteReferee *referee;
static MallettePlace *place;
static const MalletteSight *sight;

static void
leave_table (void)
{
  g_clear_object (&referee);
  g_clear_pointer (&match, mallette_match_unref);
}

/* Takes @new_match, and seats the computer wherever @people has no bit. */
static void
sit_down (MalletteMatch *new_match, guint people)
{
  leave_table ();
  match = new_match;
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL,
                             people >> seat & 1 ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_RANDOM);
  mallette_match_get_facts (match)->seed = 1;

  referee = mallette_referee_new_by_hand (match, mallette_random_new (1, 0));
  mallette_referee_set_manners (referee, &(MalletteManners){ .max_nodes = 100 });
  place = mallette_referee_add_place (referee, MALLETTE_ALL_SEATS);
  sight = mallette_place_get_sight (place);
  mallette_referee_start (referee);
  mallette_referee_run (referee);
}

static gboolean
try_word (MallettePlace *from, const char *word)
{
  MalletteMove move;

  g_assert_true (mallette_match_read_word (match, word, &move, NULL));

  return mallette_place_play (from, &move, 1);
}

static void
play (const char *word)
{
  g_assert_true (try_word (place, word));
  mallette_referee_run (referee);
}

static void
play_anything (void)
{
  g_assert_true (sight->n_moves > 0
                   ? mallette_place_play (place, &(MalletteMove){ sight->moves[0] }, 1)
                   : mallette_place_go_on (place));
  mallette_referee_run (referee);
}

static gboolean
is_assisted (void)
{
  return mallette_match_get_facts (match)->assisted;
}

static MalletteMatch *
with_clocks (MalletteMatch *timed, int first_ms, int second_ms)
{
  mallette_match_get_facts (timed)->clock_ms = MAX (first_ms, second_ms);
  mallette_match_get_seat (timed, 0)->clock_ms = first_ms;
  mallette_match_get_seat (timed, 1)->clock_ms = second_ms;

  return timed;
}

static void
test_own_steps_are_taken_back_freely (void)
{
  sit_down (testing_match ("morris", .moves = "place:a1 place:b2 place:d1 place:d2"), 1);
  play ("place:g1");
  mallette_referee_undo (referee);
  g_assert_false (is_assisted ());
  mallette_referee_undo (referee);
  g_assert_true (is_assisted ());

  sit_down (testing_match ("mau-mau", 3, .moves = MAU_MAU_DEAL), 1);
  play ("JC");
  mallette_referee_undo (referee);
  g_assert_false (is_assisted ());
}

static void
test_what_was_seen_is_not (void)
{
  sit_down (testing_match ("skat", .moves = SKAT_DEAL " bid:18 pass pass"), 1);
  play ("take");
  mallette_referee_undo (referee);
  g_assert_true (is_assisted ());

  sit_down (testing_match ("guess-the-dice", 2, .moves = "3 5 first:1"), 3);
  play ("second:1");
  mallette_referee_undo (referee);
  g_assert_true (is_assisted ());

  sit_down (testing_match ("goose", 2), 3);
  play_anything ();
  mallette_referee_undo (referee);
  g_assert_true (is_assisted ());
}

static void
test_playing_on_from_the_past_is_a_take_back (void)
{
  sit_down (testing_match ("chess", .moves = "e2e4 e7e5 g1f3 b8c6"), 1);
  mallette_referee_seek (referee, 0);
  mallette_referee_seek (referee, 2);
  g_assert_false (is_assisted ());
  play ("d2d4");
  g_assert_true (is_assisted ());
  g_assert_true (mallette_match_is_on_main_line (match));
}

static void
test_finished_and_imported_games_only_gain_lines (void)
{
  for (int imported = 0; imported <= 1; imported++) {
    MalletteMatch *game = testing_match ("chess", .options = "rules=standard",
                                         .moves = imported ? "f2f3 e7e5 g2g4 d8g5"
                                                           : "f2f3 e7e5 g2g4 d8h4");
    g_autofree char *text = NULL;

    mallette_match_get_facts (game)->imported = imported;
    sit_down (game, 3);
    mallette_referee_undo (referee);
    mallette_referee_undo (referee);
    play ("e2e4");
    g_assert_true (sight->on_side_line);
    g_assert_cmpint (is_assisted (), ==, imported);

    text = mallette_save_to_text (match);
    assert_contains (text, "\"moves\":[\"f2f3\",\"e7e5\",\"g2g4\",\"d8");
    assert_contains (text, "\"lines\":[{\"after\":2,\"moves\":[\"e2e4\"],\"current\":3}]");
  }
}

static void
test_clocks_run_while_one_looks_back (void)
{
  sit_down (with_clocks (testing_match ("chess", .moves = "e2e4 e7e5"), 8000, 8000), 1);
  mallette_referee_seek (referee, 1);
  mallette_referee_turn_clock (referee, 7999);
  g_assert_false (sight->over);
  mallette_referee_turn_clock (referee, 1);
  g_assert_cmpuint (sight->n_steps, ==, 2);
  g_assert_cmpuint (sight->result.winners, ==, 1 << 1);

  /* The computer cannot be made to lose on time. */
  sit_down (with_clocks (testing_match ("chess", .moves = "e2e4 e7e5"), 8000, 4000), 1);
  g_assert_true (try_word (place, "g1f3"));
  mallette_referee_seek (referee, 0);
  mallette_referee_turn_clock (referee, 9000);
  g_assert_cmpuint (sight->result.winners, ==, 1 << 1);
}

static void
test_bare_king_cannot_win (void)
{
  for (int resigns = 0; resigns <= 1; resigns++) {
    sit_down (with_clocks (testing_match ("chess", .options = "rules=standard",
                                          .position = "6k1/8/8/8/8/8/1Q6/K7 w - - 0 1",
                                          .moves = "b2c2 g8f8"),
                           2000, 200000),
              3);
    if (resigns)
      mallette_referee_resign (referee, 0);
    mallette_referee_turn_clock (referee, 2000);
    assert_contains (sight->headline, "draw");
    assert_contains (sight->explanation, "Player 2 could no longer win");
  }
}

static void
test_resigning_does_not_dodge_a_gammon (void)
{
  sit_down (testing_match ("backgammon", 2, "rules=standard match=7", "1:2 2:13 / 13:15"), 3);
  mallette_referee_concede (referee, 1, 3);
  g_assert_cmpint (testing_score (match, 0), ==, 0);
  mallette_referee_resign (referee, 1);
  g_assert_cmpint (testing_score (match, 0), ==, 2);
}

/* The wolf, in the first seat, gets through in three steps or in five. */
#define QUICK_WOLF "place:b2 c1-d2 b2-c1"
#define SLOW_WOLF "place:a3 g1-h2 a3-b2 c1-d2 b2-c1"

/* The second game is played from its save; with no moves, the wolf resigns it. */
static void
assert_pair_ends (const char *first_moves, const char *second_moves, const char *verdict)
{
  g_autoptr (MalletteMatch) first = testing_match ("wolf-and-sheep", .moves = first_moves);
  g_autoptr (MalletteMatch) second = testing_match ("wolf-and-sheep", .moves = second_moves);
  g_autofree char *text = NULL;

  mallette_match_get_facts (first)->leg = MALLETTE_LEG_FIRST;
  mallette_match_seek (first, 1);
  g_assert_true (mallette_legs_awaits_return (first));
  mallette_legs_join (first, second);
  if (!second_moves)
    mallette_match_end (second, MALLETTE_ENDING_RESIGNED, 0);

  text = mallette_save_to_text (second);
  sit_down (mallette_save_from_text (testing_get_registry (), text, NULL), 3);
  g_assert_false (mallette_legs_awaits_return (match));
  assert_contains (sight->explanation, verdict);
}

static void
test_return_game_decides (void)
{
  assert_pair_ends (QUICK_WOLF, SLOW_WOLF, "Player 2 prevails, for having won sooner");
  assert_pair_ends (SLOW_WOLF, QUICK_WOLF, "Player 1 prevails, for having won sooner");
  assert_pair_ends (SLOW_WOLF, SLOW_WOLF, "it is a tie");
  assert_pair_ends (SLOW_WOLF, NULL, "Over both games, Player 2 prevails");
}

static void
test_resigning_keeps_names_and_the_curtain (void)
{
  sit_down (testing_match ("mau-mau", 3, .moves = MAU_MAU_DEAL), 3);
  mallette_place_lift_curtain (place);
  mallette_referee_resign (referee, 0);
  mallette_referee_run (referee);

  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_CURTAIN);
  g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);
  g_assert_cmpstr (sight->seats[0].name, ==, "Player 1");
  g_assert_cmpstr (sight->seats[1].name, ==, "Player 2");
  g_assert_cmpstr (sight->seats[2].name, ==, "Computer");
}

static void
test_leaving_a_seat_is_undone (void)
{
  sit_down (testing_match ("chess", .moves = "e2e4 e7e5"), 3);
  mallette_referee_hand_over (referee, 0, MALLETTE_LEVEL_RANDOM);
  mallette_referee_run (referee);
  play_anything ();
  g_assert_cmpuint (sight->n_steps, ==, 5);

  mallette_referee_take_seat_back (referee, 0);
  g_assert_cmpuint (sight->n_steps, ==, 2);
  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_MOVE);
  g_assert_true (sight->seats[0].is_person);
  g_assert_true (is_assisted ());

  /* Even if the computer has finished the game meanwhile. */
  sit_down (testing_match ("morris", .moves = "place:a1 place:d2"), 1);
  mallette_referee_hand_over (referee, 0, MALLETTE_LEVEL_RANDOM);
  mallette_referee_run (referee);
  g_assert_true (sight->over);
  mallette_referee_take_seat_back (referee, 0);
  g_assert_cmpuint (sight->n_steps, ==, 2);
  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_MOVE);
  g_assert_false (mallette_match_is_finished (match));
  g_assert_true (is_assisted ());
}

static void
test_new_deal_shows_no_hand (void)
{
  for (const char *const *id = (const char *[]){ "mau-mau", "red-dog", NULL }; *id; id++) {
    const MalletteRules *rules = testing_get_game (*id)->rules;
    int deal;

    sit_down (testing_match (*id, 3), 7);
    for (int n_deals = 0; n_deals < 2 && !sight->over; n_deals++) {
      for (deal = rules->deal (&sight->state);
           deal == rules->deal (&sight->state) && !sight->over;) {
        if (!mallette_place_lift_curtain (place))
          play_anything ();
        mallette_referee_run (referee);
      }
      g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);
    }
  }
}

static void
test_hidden_dice_are_not_asked_for (void)
{
  MalletteMatch *guess = testing_match ("guess-the-dice", 2);

  mallette_match_get_facts (guess)->real_dice = TRUE;
  sit_down (guess, 3);
  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_THROW);
  play_anything ();
  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_MOVE);
}

static void
test_place_plays_only_its_own_seats (void)
{
  MallettePlace *other;

  sit_down (testing_match ("morris", 2), 3);
  other = mallette_referee_add_place (referee, 1 << 1);
  g_assert_false (try_word (other, "place:a1"));
  g_assert_false (mallette_place_ask_hint (other));
  g_assert_false (mallette_place_play (place, &(MalletteMove){ MALLETTE_MOVE_HIDDEN }, 1));
  play ("place:a1");
  g_assert_true (try_word (other, "place:d1"));
}

static void
test_overlooked_hand_shows_only_in_its_turn (void)
{
  sit_down (testing_match ("mau-mau", 2), 3);
  mallette_referee_add_place (referee, 1 << 1);
  mallette_place_set_overlooked (place, TRUE);
  mallette_place_set_seats (place, 1 << 0);
  g_assert_cmpint (sight->phase, ==, MALLETTE_PHASE_CURTAIN);
  g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);

  g_assert_true (mallette_place_lift_curtain (place));
  while (sight->active == 0) {
    g_assert_cmpint (sight->viewer, ==, 0);
    play_anything ();
  }
  g_assert_cmpint (sight->viewer, ==, MALLETTE_NOBODY);
}

int
main (int argc, char **argv)
{
  int status;

  testing_init (&argc, &argv);
  g_test_add_func ("/fair-play/own-steps-are-taken-back-freely",
                   test_own_steps_are_taken_back_freely);
  g_test_add_func ("/fair-play/what-was-seen-is-not", test_what_was_seen_is_not);
  g_test_add_func ("/fair-play/playing-on-from-the-past-is-a-take-back",
                   test_playing_on_from_the_past_is_a_take_back);
  g_test_add_func ("/fair-play/finished-and-imported-games-only-gain-lines",
                   test_finished_and_imported_games_only_gain_lines);
  g_test_add_func ("/fair-play/clocks-run-while-one-looks-back",
                   test_clocks_run_while_one_looks_back);
  g_test_add_func ("/fair-play/bare-king-cannot-win", test_bare_king_cannot_win);
  g_test_add_func ("/fair-play/resigning-does-not-dodge-a-gammon",
                   test_resigning_does_not_dodge_a_gammon);
  g_test_add_func ("/fair-play/return-game-decides", test_return_game_decides);
  g_test_add_func ("/fair-play/resigning-keeps-names-and-the-curtain",
                   test_resigning_keeps_names_and_the_curtain);
  g_test_add_func ("/fair-play/leaving-a-seat-is-undone", test_leaving_a_seat_is_undone);
  g_test_add_func ("/fair-play/new-deal-shows-no-hand", test_new_deal_shows_no_hand);
  g_test_add_func ("/fair-play/hidden-dice-are-not-asked-for", test_hidden_dice_are_not_asked_for);
  g_test_add_func ("/fair-play/place-plays-only-its-own-seats",
                   test_place_plays_only_its_own_seats);
  g_test_add_func ("/fair-play/overlooked-hand-shows-only-in-its-turn",
                   test_overlooked_hand_shows_only_in_its_turn);
  status = g_test_run ();
  leave_table ();

  return status;
}
