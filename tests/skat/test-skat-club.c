/* Seeger-Fabian, Kontra, Ramsch and claims: their rules, their records and the computer's part. */

#include "core/mallette-format.h"
#include "deals.h"
#include "players/mallette-duplicate.h"

#define NODES 150000
#define ALL "scoring=seeger-fabian kontra=yes ramsch=yes claims=yes"

/* Forehand makes spades with two, for 33. */
static const char *const fair[] = { "JC JS AS TS KS 9S AH 7H 8D 9C",
                                    "JH QS 7S TH 9H AD KD 7D KC 8C",
                                    "JD 8S KH QH 8H QD 9D AC TC 7C" };
#define SPADES "pass pass bid:18 take discard:TD discard:8D game:S "
#define SEVEN_TRICKS "7S 8S JS QS JD 9S JH 9D AD QD AS AH 9H 8H 9C KC AC TC QC 8C "
#define THE_REST "KH 7H TH KD QH TS KS 7D 7C"

static const char *const strong[] = { "JC JS JH JD AS TS KS QS AH TH",
                                      "7S 8S 9S KH QH AD TD AC TC KC",
                                      "7H 8H 9H KD QD 9D 8D QC 9C 8C" };
static const char *const poor[] = { "AS TS AH 7H 8H 7D 8D 7C 8C 9C",
                                    "KS QS TH KH AD TD AC JC JS 9S",
                                    "7S 8S QH 9H KD QD TC KC JH JD" };
#define GRAND "pass pass bid:18 hand game:grand announce:none "

static MalletteMatch *
deal (int n_seats, const char *options, const char *const *hands, const char *moves)
{
  g_autofree char *all = g_strconcat ("rules=standard ", options, NULL);
  MalletteMatch *match = deal_into (
    testing_match ("skat", n_seats, all),
    (MalletteCards[]){ read_cards (hands[0]), read_cards (hands[1]), read_cards (hands[2]) });

  testing_play (match, moves);

  return match;
}

static const Skat *
get_skat (MalletteMatch *match)
{
  return mallette_match_get_state (match);
}

static void
assert_totals (MalletteMatch *match, const char *wanted)
{
  const gint32 *totals = get_skat (match)->table.totals;
  g_autofree char *text = g_strdup_printf ("%d %d %d %d", totals[0], totals[1], totals[2],
                                           totals[3]);

  g_assert_cmpint (get_skat (match)->table.deal.number, ==, 1);
  g_assert_cmpstr (text, ==, wanted);
}

static void
assert_outcome (int n_seats,
                const char *options,
                const char *const *hands,
                const char *moves,
                const char *wanted)
{
  g_autoptr (MalletteMatch) match = deal (n_seats, options, hands, moves);

  assert_totals (match, wanted);
}

static void
test_seeger_fabian (void)
{
  assert_outcome (3, ALL, fair, SPADES "JC " SEVEN_TRICKS THE_REST, "83 0 0 0");
  assert_outcome (3, ALL, fair, SPADES "concede", "-116 40 40 0");
  assert_outcome (4, ALL, fair, SPADES "concede", "-116 30 30 30");
  assert_outcome (3, "scoring=seeger-fabian", fair, "pass pass pass", "0 0 0 0");
}

static void
test_kontra_doubles_the_entry_alone (void)
{
  assert_outcome (3, "kontra=yes", fair, SPADES "JC kontra play-on " SEVEN_TRICKS THE_REST,
                  "66 0 0 0");
  assert_outcome (3, ALL, fair, SPADES "JC kontra re " SEVEN_TRICKS THE_REST, "182 0 0 0");
  /* 33 doubled would reach the bid of 36, which makes it 44. */
  assert_outcome (
    3, ALL, fair,
    "pass pass bid:36 take discard:TD discard:8D game:S JC kontra play-on " SEVEN_TRICKS THE_REST,
    "-226 40 40 0");
}

static void
test_kontra_comes_once_before_ones_first_card (void)
{
  g_autoptr (MalletteMatch) match = deal (4, "kontra=yes", fair, SPADES);
  g_autoptr (MalletteMatch) late = deal (3, "kontra=yes", fair, SPADES "JC 7S 8S JS");

  g_assert_false (testing_is_legal (match, "kontra"));
  testing_play (match, "JC kontra");
  g_assert_cmpint (mallette_match_get_actor (match), ==, 0);
  assert_moves (match, "play-on re");
  testing_play (match, "re 7S");
  assert_moves (match, "8S JD");
  assert_moves (late, "JH QS");
}

static int
enter_ramsch (const char *const *won, const int *n_tricks, guint scorers)
{
  TricksDeal ended = { .played = { 1, 1, 1 } };
  SkatResult result;

  for (int seat = 0; seat < SKAT_PLAYERS; seat++) {
    ended.won[seat] = read_cards (won[seat]);
    ended.n_tricks[seat] = n_tricks[seat];
  }
  result = mallette_skat_reckon_ramsch ((SkatContract){ .is_ramsch = TRUE }, &ended);
  g_assert_cmphex (result.scorers, ==, scorers);

  return result.entry;
}

static void
test_ramsch_ties_and_virgins (void)
{
  const char *const tied[] = { "AC AS TC TS KC KS QC QS JC JS", "7C",
                               "AH AD TH TD KH KD QH QD JH JD" };
  const char *const all[] = { "", "7C",
                              "AC AS TC TS KC KS QC QS JC JS AH AD TH TD KH KD QH QD JH JD" };

  g_assert_cmpint (enter_ramsch (tied, (int[]){ 4, 1, 5 }, 5), ==, -60);
  g_assert_cmpint (enter_ramsch (tied, (int[]){ 5, 0, 5 }, 5), ==, -120);
  g_assert_cmpint (enter_ramsch (all, (int[]){ 0, 1, 9 }, 4), ==, -240);
}

static void
test_ramsch_is_played_out (void)
{
  g_autoptr (MalletteMatch) match = deal (4, ALL, fair, "pass pass pass JC");

  assert_moves (match, "JH");
  g_assert_false (mallette_match_play_word (match, "concede:declarer", NULL));
  /* The others take a trick worth nothing each, and the skat goes with the last. */
  assert_outcome (3, ALL, fair,
                  "pass pass pass 7H 9H 8H 7D 9D 8D 7C 9C 8C AH TH QH AS 7S 8S JC JH JD TS QS QD "
                  "KS KD KH 9S KC TC JS AD AC",
                  "-120 0 0 0");
  assert_outcome (3, ALL, strong,
                  "pass pass pass JC 7S 7H JS 8S 8H JH 9S 8C JD KC 9C AH KH 9H TH QH QC AS AD KD "
                  "TS TD QD KS AC 9D QS TC 8D",
                  "120 0 0 0");
}

static void
test_a_claim_needs_both_defenders (void)
{
  g_autoptr (MalletteMatch) match = deal (4, "claims=yes", fair, SPADES "claim accept");
  Skat seen;

  g_assert_cmpint (mallette_match_get_actor (match), ==, 2);
  testing_play (match, "play-on");
  g_assert_cmpint (mallette_match_get_actor (match), ==, 0);
  g_assert_false (testing_is_legal (match, "claim"));
  mallette_rules_observe (testing_get_game ("skat")->rules, get_skat (match), 1, &seen);
  g_assert_cmphex (seen.table.deal.hands[0], ==, get_skat (match)->table.deal.hands[0]);
  g_assert_cmphex (seen.table.deal.hands[2] | seen.table.deal.aside[0] | seen.found, ==, 0);

  assert_outcome (4, "claims=yes", fair, SPADES "claim accept accept", "55 0 0 0");
}

static void
test_concessions (void)
{
  g_autoptr (MalletteMatch) match = deal (3, "claims=yes", fair, SPADES "JC concede play-on");

  assert_moves (match, "7S JH QS");
  assert_outcome (3, "claims=yes", fair, SPADES "JC concede accept", "55 0 0 0");
  /* After the first trick, the declarer is schneider. */
  assert_outcome (3, "claims=yes", fair, SPADES "JC 7S 8S concede", "-88 0 0 0");
  assert_outcome (3, "claims=yes", fair, "pass pass bid:18 hand game:null concede", "-70 0 0 0");
  assert_outcome (3, "claims=yes", fair, "pass pass bid:18 hand game:null claim accept accept",
                  "35 0 0 0");
}

static void
assert_last_words (const char *moves, const char *word, const char *wanted)
{
  g_autoptr (MalletteMatch) match = deal (3, ALL, fair, moves);
  const MalletteRules *rules = testing_get_game ("skat")->rules;
  g_autofree char *text = NULL;
  MalletteMove move;

  g_assert_true (mallette_match_read_word (match, word, &move, NULL));
  text = mallette_rules_describe (rules, get_skat (match), move, 0,
                                  (const char *[]){ "Ana", "Bo", "Cy" });
  assert_contains (text, wanted);
}

static void
test_extras_are_spelt_out (void)
{
  assert_last_words (SPADES, "concede", "With 2, game 3, times 11: 33.");
  assert_last_words (
    SPADES "JC kontra re 7S 8S", "concede",
    "−88. Times four for Kontra and Re: −352. Penalty: −50, and +40 to the others.");
}

static void
test_records_keep_the_servers_score (void)
{
  static const char *const cases[][3] = {
    { SPADES "JC kontra re 7S 8S claim accept accept", " 0 SC 1 RE 2 RE ]R[d:0 win v:55 ",
      "CO[Kontra, Re]" },
    { SPADES "JC concede play-on 7S 8S concede", " 2 S8 0 RE ]R[d:0 loss v:-88 ", "r:1" },
    { "pass pass pass 7H 9H 8H 7D 9D 8D 7C 9C 8C AH TH QH AS 7S 8S JC JH JD TS QS QD KS KD KH 9S "
      "KC TC JS AD AC",
      " 0 p ]R[passed]", "CO[Ramsch]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteMatch) match = deal (3, ALL, fair, cases[i][0]);
    g_autofree char *text = testing_get_game ("skat")->format->write (match, NULL);

    assert_contains (text, cases[i][1]);
    assert_contains (text, cases[i][2]);
  }
}

/* That of `casual`, whatever its luck. */
static void
assert_choice (const char *options,
               const char *const *hands,
               const char *moves,
               const char *wanted,
               int n_seeds)
{
  g_autoptr (MalletteMatch) match = deal (3, options, hands, moves);
  g_auto (GStrv) words = g_strsplit (wanted, " ", 0);
  const MalletteGame *game = testing_get_game ("skat");

  for (int seed = 0; seed < n_seeds; seed++) {
    MallettePlayer player = { MALLETTE_LEVEL_CASUAL, seed, NODES };
    char word[MALLETTE_MOVE_TEXT_SIZE];

    game->rules->write_move (get_skat (match),
                             mallette_player_choose (&player, game, 3, get_skat (match), NULL).move,
                             word);
    if (!g_strv_contains ((const char *const *) words, word))
      g_error ("After %s it chose %s, not %s", moves, word, wanted);
  }
}

static void
test_casual_keeps_its_points_from_an_ace (void)
{
  static const char *const hands[] = { "JC JS AS TS KS 9S AH 9H 8D 9C",
                                       "JH QS 7S TH 7H AD KD 7D KC 8C",
                                       "JD 8S KH QH 8H QD 9D AC TC 7C" };

  assert_choice ("claims=no", hands, SPADES "AH", "7H", 60);
  assert_choice ("claims=no", hands, SPADES "AH 7H", "8H", 60);
}

static void
test_computer_doubles (void)
{
  static const char *const stacked[] = { "7S 8S 7H 8H 9H 7D 8D 9D 7C 8C",
                                         "JC JS JH JD AS TS KS AH AD AC",
                                         "QS 9S TH KH QH TD KD QD TC KC" };

  assert_choice (ALL, stacked, "pass pass bid:18 hand game:S announce:none 7H", "kontra", 3);
  assert_choice (ALL, stacked, "pass pass bid:18 hand game:S announce:none 7H kontra", "play-on",
                 3);
  assert_choice (ALL, strong, GRAND "JC 7S", "7H 8H 9H KD QD 9D 8D QC 9C 8C", 3);
  assert_choice (ALL, strong, GRAND "JC kontra", "re", 3);
}

static void
test_computer_claims_and_concedes (void)
{
  assert_choice (ALL, strong, GRAND, "claim", 3);
  assert_choice (ALL, strong, GRAND "claim", "accept", 3);
  assert_choice (ALL, fair, SPADES "claim", "play-on", 3);
  assert_choice (ALL, fair, SPADES "JC concede", "play-on", 3);
  assert_choice (ALL, poor,
                 GRAND "AS KS 7S TS QS 8S AH KH 9H 7H TH QH AD KD 7D TD QD 8D AC TC 7C JC JH",
                 "concede", 3);
}

static void
test_computer_ducks_in_a_ramsch (void)
{
  static const char *const hands[] = { "JC JS AS TS KS 9S KH 9H 8D 9C",
                                       "JH QS 7S TH QH AD KD 7D KC 8C",
                                       "JD 8S AH 7H 8H QD 9D AC TC 7C" };

  assert_choice (ALL, hands, "pass pass pass KH TH", "7H 8H", 3);
}

/* The people throw in a hand with which the computer takes every trick. */
static void
test_the_computer_replays_the_same_cards (void)
{
  g_autoptr (MalletteMatch) match = deal (3, "ramsch=no", strong, "pass pass");
  g_autoptr (MalletteMatch) replayed = NULL;
  guint first, end;

  g_assert_false (mallette_duplicate_find_deal (match, G_MAXUINT, G_MAXUINT, &first, &end));
  testing_play (match, "pass 7C");
  g_assert_true (mallette_duplicate_find_deal (match, G_MAXUINT, G_MAXUINT, &first, &end));
  g_assert_cmpuint (end - first, ==, MALLETTE_N_CARDS + SKAT_PLAYERS);

  replayed = mallette_duplicate_play (match, first, end, NULL);
  g_assert_cmpint (get_skat (replayed)->table.totals[0], >=, 120);
  g_assert_cmpint (get_skat (replayed)->table.deal.n_steps, ==, 0);
  g_assert_cmphex (get_skat (replayed)->open_hands[1], ==, read_cards (strong[1]));
  g_assert_cmphex (get_skat (replayed)->open_hands[2], ==, read_cards (strong[2]));
  assert_totals (match, "0 0 0 0");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/skat/club/seeger-fabian", test_seeger_fabian);
  g_test_add_func ("/skat/club/kontra-doubles-the-entry-alone",
                   test_kontra_doubles_the_entry_alone);
  g_test_add_func ("/skat/club/kontra-comes-once-before-ones-first-card",
                   test_kontra_comes_once_before_ones_first_card);
  g_test_add_func ("/skat/club/ramsch-ties-and-virgins", test_ramsch_ties_and_virgins);
  g_test_add_func ("/skat/club/ramsch-is-played-out", test_ramsch_is_played_out);
  g_test_add_func ("/skat/club/a-claim-needs-both-defenders", test_a_claim_needs_both_defenders);
  g_test_add_func ("/skat/club/concessions", test_concessions);
  g_test_add_func ("/skat/club/extras-are-spelt-out", test_extras_are_spelt_out);
  g_test_add_func ("/skat/club/records-keep-the-servers-score",
                   test_records_keep_the_servers_score);
  g_test_add_func ("/skat/club/casual-keeps-its-points-from-an-ace",
                   test_casual_keeps_its_points_from_an_ace);
  g_test_add_func ("/skat/club/computer-doubles", test_computer_doubles);
  g_test_add_func ("/skat/club/computer-claims-and-concedes", test_computer_claims_and_concedes);
  g_test_add_func ("/skat/club/computer-ducks-in-a-ramsch", test_computer_ducks_in_a_ramsch);
  g_test_add_func ("/skat/club/the-computer-replays-the-same-cards",
                   test_the_computer_replays_the_same_cards);

  return g_test_run ();
}
