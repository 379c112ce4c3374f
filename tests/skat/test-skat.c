#include "deals.h"

#define WITH_TWO "JC JS AS TS KS 9S AH 7H 8D 9C TD QC"
#define FORE "JC JS AS TS KS 9S AH 7H 8D 9C"
#define MIDDLE "JH QS 7S TH 9H AD KD 7D KC 8C"
#define REAR "JD 8S KH QH 8H QD 9D AC TC 7C"

#define CLUB(...) ((SkatContract){ __VA_ARGS__, .is_standard = TRUE })
#define BOOKLET(...) ((SkatContract){ __VA_ARGS__ })

static int
enter (SkatContract contract, const char *cards, int points, int n_tricks)
{
  return mallette_skat_reckon (contract, read_cards (cards), points, n_tricks).entry;
}

static void
test_schneider_starts_at_90 (void)
{
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES), WITH_TWO, 89, 7), ==, 33);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES), WITH_TWO, 90, 7), ==, 44);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES), WITH_TWO, 60, 5), ==, -66);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES), WITH_TWO, 31, 2), ==, -66);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES), WITH_TWO, 30, 2), ==, -88);
}

/* The declarer gives up the first trick, of 7, 8 and 9, and takes the rest. */
static void
test_an_empty_trick_saves_from_schwarz (void)
{
  g_autoptr (MalletteMatch) match = deal_words (
    "JC JS JH JD AS TS KS QS 9S 7H", "8H 8S AC TC KC QC 9C 8C 7C AD",
    "9H 7S TD KD QD 9D 8D 7D KH QH", "pass pass bid:18 hand game:S announce:none 7H 8H 9H");
  const Skat *skat = mallette_match_get_state (match);
  MalletteRandom random = mallette_random_new (1, 0);

  while (skat->table.deal.number == 0) {
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    skat = mallette_match_get_state (match);
  }

  g_assert_cmpint (skat->results[0].points, ==, 120);
  g_assert_cmpint (skat->results[0].n_tricks, ==, 9);
  /* With 9, game, hand, schneider. */
  g_assert_cmpint (skat->results[0].entry, ==, (9 + 3) * 11);
}

static void
test_club_jack_in_the_skat_overbids (void)
{
  g_assert_cmpint (enter (CLUB (24, MALLETTE_HEARTS), "JC JH AH TH KH 9H 8H AS TS 7C 8C 7D", 75, 6),
                   ==, -60);
}

static void
test_skat_counts_in_a_hand_game (void)
{
  g_assert_cmpint (enter (CLUB (18, MALLETTE_HEARTS, .is_hand = TRUE),
                          "JC AH TH KH QH 9H AS TS AC 7D JS 8D", 93, 8),
                   ==, 50);
}

static void
test_jack_follows_jack_in_a_grand (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words (FORE, MIDDLE, REAR, "pass pass bid:18 hand game:grand announce:none JC");
  const char *why = testing_get_game ("skat")->rules->refusal (
    mallette_match_get_state (match), MALLETTE_CARD (MALLETTE_KING, MALLETTE_CLUBS));

  assert_moves (match, "JH");
  g_assert_nonnull (strstr (why, "calls for trumps"));
}

static void
test_jack_does_not_follow_its_suit (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words (FORE, MIDDLE, REAR, "pass pass bid:18 hand game:S announce:none AH");

  assert_moves (match, "9H TH");
}

static void
test_matadors (void)
{
  static const int with_two[] = { 36, 33, 30, 27 };

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++)
    g_assert_cmpint (enter (BOOKLET (18, suit), WITH_TWO, 61, 5), ==, with_two[suit]);
  g_assert_cmpint (mallette_skat_count_matadors (read_cards ("JH"), SKAT_GRAND), ==, -2);
  g_assert_cmpint (mallette_skat_count_matadors (read_cards ("JD"), SKAT_GRAND), ==, -3);
  g_assert_cmpint (mallette_skat_count_matadors (read_cards ("AS"), SKAT_GRAND), ==, -4);
  g_assert_cmpint (mallette_skat_count_matadors (read_cards ("KS"), MALLETTE_SPADES), ==, -6);
}

static void
test_booklet_and_club_values (void)
{
  g_assert_cmpint (enter (BOOKLET (18, MALLETTE_SPADES, .is_hand = TRUE), WITH_TWO, 60, 5), ==,
                   -44);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES, .is_hand = TRUE), WITH_TWO, 60, 5), ==, -88);
  g_assert_cmpint (enter (BOOKLET (18, MALLETTE_SPADES, .is_hand = TRUE), WITH_TWO, 120, 10), ==,
                   77);
  g_assert_cmpint (enter (CLUB (18, MALLETTE_SPADES, .is_hand = TRUE), WITH_TWO, 120, 10), ==, 66);
  g_assert_cmpint (enter (BOOKLET (18, SKAT_GRAND, SKAT_OUVERT, TRUE), "JC JS JH JD", 120, 10), ==,
                   396);
  g_assert_cmpint (enter (CLUB (18, SKAT_GRAND, SKAT_OUVERT, TRUE), "JC JS JH JD", 120, 10), ==,
                   264);
  g_assert_cmpint (
    enter (CLUB (18, MALLETTE_SPADES, SKAT_SCHNEIDER_ANNOUNCED, TRUE), WITH_TWO, 89, 8), ==, -132);
}

static void
test_null_must_reach_the_bid (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words (FORE, MIDDLE, REAR, "pass pass bid:24 take discard:TD discard:8D");

  assert_moves (match, "game:C game:D game:H game:S game:grand game:null-ouvert");
}

static void
test_null_stops_at_the_first_trick (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words (FORE, MIDDLE, REAR, "pass pass bid:18 hand game:null AH 9H 8H");

  g_assert_cmpint (mallette_match_get_actor (match), ==, MALLETTE_CHANCE);
  g_assert_cmpint (testing_score (match, 0), ==, 2 * -70);
}

static void
test_only_an_ouvert_shows_the_declarer (void)
{
  static const char *const endings[] = { "game:null", "game:null-ouvert" };

  for (int is_open = 0; is_open < 2; is_open++) {
    g_autoptr (MalletteMatch)
      match = deal_words (FORE, MIDDLE, REAR, "pass pass bid:18 take discard:TD discard:QC");
    Skat seen;

    testing_play (match, endings[is_open]);
    mallette_rules_observe (testing_get_game ("skat")->rules, mallette_match_get_state (match), 1,
                            &seen);
    g_assert_cmphex (seen.table.deal.hands[0], ==, is_open ? read_cards (FORE) : 0);
    g_assert_cmphex (seen.table.deal.hands[2] | seen.table.deal.aside[0] | seen.found, ==, 0);
  }
}

static void
test_reckoning_is_spelt_out (void)
{
  g_autoptr (MalletteMatch) match = deal_words (
    FORE, MIDDLE, REAR,
    "pass pass bid:18 take discard:TD discard:8D game:S "
    "JC 7S 8S JS QS JD 9S JH 9D AD QD AS AH 9H 8H 9C KC AC TC QC 8C KH 7H TH KD QH TS KS 7D");
  g_autofree char *text = mallette_rules_describe (
    testing_get_game ("skat")->rules, mallette_match_get_state (match),
    MALLETTE_CARD (MALLETTE_SEVEN, MALLETTE_CLUBS), 0, (const char *[]){ "Ana", "Bo", "Cy" });

  g_assert_true (g_str_has_suffix (text, "Ana wins by 76 to 44. With 2, game 3, times 11: 33."));
}

static void
test_totals_survive_a_series_of_overbids (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("skat", 4, "rounds=12");
  Tricks table = *(const Tricks *) mallette_match_get_state (match);
  SkatResult result = mallette_skat_reckon ((SkatContract){ .bid = 396 }, 0, 0, 0);

  for (int i = 0; i < table.length; i++) {
    table.deal.gains[0] = result.entry;
    mallette_tricks_finish (&table, FALSE);
  }

  g_assert_cmpint (table.totals[0], ==, -2 * 396 * 48);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/skat/schneider-starts-at-90", test_schneider_starts_at_90);
  g_test_add_func ("/skat/an-empty-trick-saves-from-schwarz",
                   test_an_empty_trick_saves_from_schwarz);
  g_test_add_func ("/skat/club-jack-in-the-skat-overbids", test_club_jack_in_the_skat_overbids);
  g_test_add_func ("/skat/skat-counts-in-a-hand-game", test_skat_counts_in_a_hand_game);
  g_test_add_func ("/skat/jack-follows-jack-in-a-grand", test_jack_follows_jack_in_a_grand);
  g_test_add_func ("/skat/jack-does-not-follow-its-suit", test_jack_does_not_follow_its_suit);
  g_test_add_func ("/skat/matadors", test_matadors);
  g_test_add_func ("/skat/booklet-and-club-values", test_booklet_and_club_values);
  g_test_add_func ("/skat/null-must-reach-the-bid", test_null_must_reach_the_bid);
  g_test_add_func ("/skat/null-stops-at-the-first-trick", test_null_stops_at_the_first_trick);
  g_test_add_func ("/skat/only-an-ouvert-shows-the-declarer",
                   test_only_an_ouvert_shows_the_declarer);
  g_test_add_func ("/skat/reckoning-is-spelt-out", test_reckoning_is_spelt_out);
  g_test_add_func ("/skat/totals-survive-a-series-of-overbids",
                   test_totals_survive_a_series_of_overbids);

  return g_test_run ();
}
