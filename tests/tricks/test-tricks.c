#include "common/tricks/tricks.h"
#include "testing.h"

#define TIERCE_DEAL "KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H "

static const Tricks *
get_game (MalletteMatch *match)
{
  return mallette_match_get_state (match);
}

/* Plays random deals of @id, and calls @check after each. */
static void
for_random_deals (const char *id, int n_seats, void (*check) (const TricksDeal *deal, int count))
{
  const MalletteRules *rules = testing_get_game (id)->rules;

  for (guint seed = 0; seed < 60; seed++) {
    MalletteRandom random = mallette_random_new (seed, 0);
    Tricks game;

    mallette_rules_start (rules, &(MalletteSetup){ n_seats }, &game);
    while (rules->actor (&game) != MALLETTE_NOBODY) {
      rules->apply (&game, mallette_rules_random_move (rules, &game, &random));
      if (game.deal.n_steps == 0)
        check (&game.previous, n_seats);
    }
  }
}

static void
check_heart_side (const TricksDeal *deal, int n_seats)
{
  const MalletteCards pair = MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_ACE, MALLETTE_HEARTS)) |
                             MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_TEN, MALLETTE_HEARTS));
  int points = 0, gain = 0, sum = 0;

  for (int seat = 0; seat < n_seats; seat++) {
    sum += deal->gains[seat];
    if (deal->played[seat] & pair) {
      points += mallette_tricks_count_points (deal->won[seat]);
      gain += deal->gains[seat];
    }
  }

  g_assert_cmpint (sum, ==, 0);
  g_assert_cmpint (gain, ==, (points >= 61 ? 1 : -1) * (deal->soloist == TRICKS_NONE ? 2 : 3));
}

static void
test_heart_side_needs_61 (void)
{
  for_random_deals ("ace-ten-of-hearts", 4, check_heart_side);
}

static void
check_no_tricks (const TricksDeal *deal, int n_seats)
{
  static const int sums[2][8] = { { -31, 80, -80, 0, -40, 40, -40, 30 },
                                  { -33, 80, -80, 0, -40, 40, -40, 60 } };
  int sum = 0;

  for (int seat = 0; seat < n_seats; seat++)
    sum += deal->gains[seat];

  /* Queens are charged by the trick. */
  if (deal->number == 3)
    g_assert_true (sum == -20 || sum == -40 || sum == -60 || sum == -80);
  else
    g_assert_cmpint (sum, ==, sums[n_seats - 3][deal->number]);
}

static void
test_no_tricks_deals_add_up (void)
{
  for_random_deals ("no-tricks", 3, check_no_tricks);
  for_random_deals ("no-tricks", 4, check_no_tricks);
}

static void
check_brandeln (const TricksDeal *deal, int n_seats)
{
  int n_tricks = deal->bid ? deal->n_tricks[deal->soloist] : -1;

  if (n_tricks == 0 || n_tricks == 7)
    g_assert_cmpint (deal->gains[deal->soloist], ==, n_tricks ? 18 : 15);
  else if (deal->bid)
    g_assert_cmpint (deal->gains[deal->soloist], ==,
                     (n_tricks >= deal->bid ? 3 : -3) * (deal->bid - 2));
}

static void
test_brandeln_pays_by_the_bid (void)
{
  for_random_deals ("brandeln", 4, check_brandeln);
}

static void
test_brandeln_only_an_earlier_seat_holds (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("brandeln", .random_steps = 28);

  g_assert_cmpint (mallette_match_get_actor (match), ==, 2);
  testing_play (match, "bid:3");
  assert_moves (match, "bid:4 bid:5 bid:6 pass");
  testing_play (match, "bid:5 pass pass");
  assert_moves (match, "bid:6 hold pass");
}

/* The first to speak holds only low cards, and no diamond. */
static void
test_brandeln_low_hand_plays_for_bettel (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("brandeln", .moves = "AC KC QC JC 7C 9C TC AS "
                                                "KS QS JS TS AH KH 7S 9S 7H QH JH AD "
                                                "KD QD JD TD 9H TH 9D 7D");
  g_autofree char *bid = testing_choose (match, MALLETTE_LEVEL_EXPERT, 30000), *trumps = NULL;

  g_assert_true (g_str_has_prefix (bid, "bid:"));
  testing_play (match, "bid:3 pass pass pass");
  trumps = testing_choose (match, MALLETTE_LEVEL_EXPERT, 30000);
  g_assert_cmpstr (trumps, ==, "trump:D");
}

/* Seat 3 speaks first, with 7C 9C 7S 9S 7H 9H TH. */
#define LOW_DEAL                                                                                   \
  "AC KC QC JC 7C 9C TC AS KS QS JS TS AH KH 7S 9S 7H QH JH AD KD QD JD TD 9H TH 9D 7D "

static void
test_brandeln_bettel_and_mord_are_bids (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("brandeln", .options = "rules=standard", .moves = LOW_DEAL "bid:6");

  assert_moves (match, "bettel mord pass");
  testing_play (match, "bettel");
  assert_moves (match, "mord pass");
  testing_play (match, "pass pass");
  assert_moves (match, "bettel mord pass");
  testing_play (match, "bettel pass 7S");
  /* No trumps were named, and the next seat holds only the ace of spades. */
  assert_moves (match, "AS");
}

static void
test_brandeln_standard_must_beat (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "brandeln", .options = "rules=standard", .moves = LOW_DEAL "bid:3 pass pass pass trump:C 7H");

  testing_play (match, "JH");
  testing_play (match, "KD");
  assert_moves (match, "AH KH");
}

static void
test_brandeln_standard_pays_only_the_bid (void)
{
  g_autoptr (MalletteMatch)
    mord = testing_match ("brandeln", .options = "rules=standard",
                          .moves = LOW_DEAL "mord pass pass pass trump:D 7S AS KS TS");
  g_autoptr (MalletteMatch)
    ducked = testing_match ("brandeln", .options = "rules=standard",
                            .moves = LOW_DEAL "bid:4 pass pass pass trump:D", .random_steps = 28);

  g_assert_cmpint (testing_score (mord, 2), ==, 50 - 3 * 6);
  g_assert_cmpint (get_game (ducked)->previous.n_tricks[2], ==, 0);
  g_assert_cmpint (testing_score (ducked, 2), ==, 50 - 3 * 2);
}

static void
test_brandeln_low_hand_bids_bettel (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("brandeln", .options = "rules=standard", .moves = LOW_DEAL);
  g_autofree char *bid = testing_choose (match, MALLETTE_LEVEL_EXPERT, 30000);

  g_assert_cmpstr (bid, ==, "bettel");
}

static void
test_eleven_pays_the_majority (void)
{
  int n_short = 0;

  for (guint seed = 0; seed < 30; seed++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("eleven", 3, "majority=on", .random_steps = 64, .seed = seed);
    const TricksDeal *deal = &get_game (match)->previous;
    int honours[3];

    for (int seat = 0; seat < 3; seat++)
      honours[seat] = mallette_cards_count (deal->won[seat] & TRICKS_HONOURS);
    g_assert_cmpint (deal->gains[0] > 0, ==, honours[0] > MAX (honours[1], honours[2]));
    n_short += deal->gains[0] > 0 && honours[0] < 11;
  }

  g_assert_cmpint (n_short, >, 0);
}

static void
test_tierce_gives_the_last_pot_back (void)
{
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("tierce", 4, "rounds=1");
    MalletteRandom random = mallette_random_new (seed, 0);
    int sum = 0;

    while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    for (int seat = 0; seat < 4; seat++)
      sum += testing_score (match, seat);
    g_assert_cmpint (sum, ==, 4 * 100 - get_game (match)->previous.pot);
    g_assert_cmpint (get_game (match)->previous.pot, <, 4);
  }
}

static void
check_eleven (const TricksDeal *deal, int n_seats)
{
  g_assert_cmpint (deal->n_gathered, ==, n_seats == 2 ? 16 : 11);
  g_assert_cmpint (deal->last.n_cards, ==, 2);

  for (int seat = 0; seat < n_seats; seat++) {
    int honours = mallette_cards_count (deal->won[seat] & TRICKS_HONOURS);

    g_assert_cmpint (MAX (deal->gains[seat], 0), ==,
                     (n_seats - 1) * ((honours >= 11) + (honours >= 15) + (honours == 20)));
  }
}

static void
test_eleven_plays_the_stock_out (void)
{
  for_random_deals ("eleven", 2, check_eleven);
  for_random_deals ("eleven", 3, check_eleven);
}

static void
test_five_more_must_beat_or_is_free (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "five-more", 3, .moves = "KS TS QS 7D 7S KH AH 9H QD 9C 8D 7C 8H JC 9D KS");

  assert_moves (match, "TS");
  testing_play (match, "TS");
  assert_moves (match, "7C 9D KH QD QS");
}

static void
test_last_trick_seven_beats_king (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("last-trick", 2,
                           .moves = "7S KS 8S 9S TS JS QS AS 7C 8C 9C TC JC QC KC AC 7H 8H 9H TH "
                                    "JH QH KH AH 7D 8D 9D TD JD QD KD AD KS 7S");

  g_assert_cmpint (get_game (match)->deal.n_tricks[0], ==, 1);
}

static void
test_tierce_trick_wins_4_and_none_costs_9 (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "tierce", 4,
    .moves = TIERCE_DEAL "play play play fold done done done KH QH 9H AC 8C JD 9S 7D KS");

  g_assert_cmpint (testing_score (match, 0), ==, 100 - 3 + 8);
  g_assert_cmpint (testing_score (match, 1), ==, 100 - 3 - 9);
  g_assert_cmpint (testing_score (match, 2), ==, 100 - 3 + 4);
  g_assert_cmpint (testing_score (match, 3), ==, 100 - 3);
  g_assert_cmpint (get_game (match)->deal.pot, ==, 9);
}

static void
test_tierce_pushers_do_not_exchange (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "tierce-pushed", 4, .moves = "push push pass pass " TIERCE_DEAL "play play play play");

  g_assert_cmpint (get_game (match)->deal.pot, ==, 4 * 9);
  g_assert_cmpint (mallette_match_get_actor (match), ==, 2);
}

static void
test_countdown_hearts_count_double (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "countdown", 2, .moves = "AH 7C AS 8C TS 9C trump:H KS 7D QS 8D done done 7C");

  assert_moves (match, "AH");
  testing_play (match, "AH AS 8C TS 9C KS 7D QS 8D");
  g_assert_cmpint (testing_score (match, 0), ==, 20 - 2 - 4);
  g_assert_cmpint (testing_score (match, 1), ==, 30);
}

static void
test_countdown_stock_runs_short (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("countdown", 5, .random_steps = 26);
  MalletteRandom random = mallette_random_new (1, 0);
  MalletteMove moves[MALLETTE_N_CARDS];

  while (mallette_match_get_actor (match) != 3) {
    int n_moves = mallette_tricks_list_moves (get_game (match), moves);

    if (mallette_match_get_actor (match) == MALLETTE_CHANCE)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    else
      mallette_match_play (match, moves[n_moves - 1]);
  }

  g_assert_cmpint (get_game (match)->deal.n_aside[2], ==, 1);
  assert_moves (match, "done");
}

/* Whatever the imagined hands, each card played so far must have been legal from them. Seats that
 * have drawn since are left out, since the card drawn may be of any suit. */
static void
check_imagined (const MalletteRules *rules,
                const Tricks *past,
                int n_past,
                const Tricks *now,
                MalletteRandom *random)
{
  Tricks guess;

  mallette_rules_observe (rules, now, 0, &guess);
  rules->imagine (&guess, 0, random);

  for (int i = 0; i < n_past; i++) {
    TricksDeal then = past[i].deal;
    int seat = then.turn;
    MalletteCards card = (i + 1 < n_past ? &past[i + 1] : now)->deal.played[seat] &
                         ~then.played[seat];

    then.hands[seat] = guess.deal.hands[seat] | (guess.deal.played[seat] & ~then.played[seat]);
    if (card && then.phase == TRICKS_PLAYING && then.n_stock == now->deal.n_stock)
      g_assert_true (mallette_tricks_get_playable (&then) & card);
  }
}

static void
test_imagined_deals_respect_voids (void)
{
  static const char *const ids[] = { "ace-ten-of-hearts", "no-tricks",  "brandeln", "eleven",
                                     "five-more",         "last-trick", "tierce",   "tierce-pushed",
                                     "countdown" };

  for (guint i = 0; i < 20 * G_N_ELEMENTS (ids); i++) {
    const MalletteGame *game = testing_get_game (ids[i % G_N_ELEMENTS (ids)]);
    MalletteSetup setup = mallette_game_default_setup (game);
    MalletteRandom random = mallette_random_new (i, 0);
    g_autofree Tricks *past = g_new (Tricks, 128);
    Tricks now;

    mallette_rules_start (game->rules, &setup, &now);
    for (int n_past = 0; now.deal.number == 0; n_past++) {
      check_imagined (game->rules, past, n_past, &now, &random);
      past[n_past] = now;
      game->rules->apply (&now, mallette_rules_random_move (game->rules, &now, &random));
    }
  }
}

/* The first seat holds neither card, so it must not know the partners, but knows that there are
 * two. */
static void
test_partners_stay_secret_and_apart (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "ace-ten-of-hearts", .moves = "7H AH TH 8H 9H JH QH KH", .random_steps = 24);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteRandom random = mallette_random_new (1, 0);
  guint ace_holders = 0;

  for (int i = 0; i < 50; i++) {
    Tricks guess;

    mallette_rules_observe (rules, get_game (match), 0, &guess);
    rules->imagine (&guess, 0, &random);
    for (int seat = 0; seat < 4; seat++) {
      guint has_ace = guess.deal.hands[seat] >> MALLETTE_CARD (MALLETTE_ACE, MALLETTE_HEARTS) & 1;

      g_assert_false (
        has_ace && (guess.deal.hands[seat] >> MALLETTE_CARD (MALLETTE_TEN, MALLETTE_HEARTS) & 1));
      ace_holders |= has_ace << seat;
    }
  }

  g_assert_cmphex (ace_holders, ==, 0xe);
}

static void
test_plurals_are_translated (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("tierce", 4, .moves = TIERCE_DEAL);
  g_autofree char *standing = mallette_tricks_standing_in_chips (get_game (match), 0);

  g_assert_cmpstr (standing, ==, "97 counters");
}

static void
test_beaters_follow_the_powers (void)
{
  TricksDeal deal = { 0 };

  mallette_tricks_rank (&deal, MALLETTE_WHOLE_PACK, TRICKS_ACE_TEN);
  mallette_tricks_add_trumps (&deal, MALLETTE_SUIT_CARDS (MALLETTE_DIAMONDS));

  g_assert_cmphex (
    mallette_tricks_get_beaters (&deal, MALLETTE_CARD (MALLETTE_KING, MALLETTE_CLUBS)), ==,
    deal.trumps | MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_TEN, MALLETTE_CLUBS)) |
      MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_ACE, MALLETTE_CLUBS)));
  g_assert_cmphex (
    mallette_tricks_get_beaters (&deal, MALLETTE_CARD (MALLETTE_ACE, MALLETTE_DIAMONDS)), ==, 0);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/tricks/plurals-are-translated", test_plurals_are_translated);
  g_test_add_func ("/tricks/heart-side-needs-61", test_heart_side_needs_61);
  g_test_add_func ("/tricks/no-tricks-deals-add-up", test_no_tricks_deals_add_up);
  g_test_add_func ("/tricks/brandeln-pays-by-the-bid", test_brandeln_pays_by_the_bid);
  g_test_add_func ("/tricks/brandeln-only-an-earlier-seat-holds",
                   test_brandeln_only_an_earlier_seat_holds);
  g_test_add_func ("/tricks/brandeln-low-hand-plays-for-bettel",
                   test_brandeln_low_hand_plays_for_bettel);
  g_test_add_func ("/tricks/brandeln-bettel-and-mord-are-bids",
                   test_brandeln_bettel_and_mord_are_bids);
  g_test_add_func ("/tricks/brandeln-standard-must-beat", test_brandeln_standard_must_beat);
  g_test_add_func ("/tricks/brandeln-standard-pays-only-the-bid",
                   test_brandeln_standard_pays_only_the_bid);
  g_test_add_func ("/tricks/brandeln-low-hand-bids-bettel", test_brandeln_low_hand_bids_bettel);
  g_test_add_func ("/tricks/eleven-pays-the-majority", test_eleven_pays_the_majority);
  g_test_add_func ("/tricks/tierce-gives-the-last-pot-back", test_tierce_gives_the_last_pot_back);
  g_test_add_func ("/tricks/eleven-plays-the-stock-out", test_eleven_plays_the_stock_out);
  g_test_add_func ("/tricks/five-more-must-beat-or-is-free", test_five_more_must_beat_or_is_free);
  g_test_add_func ("/tricks/last-trick-seven-beats-king", test_last_trick_seven_beats_king);
  g_test_add_func ("/tricks/tierce-trick-wins-4-and-none-costs-9",
                   test_tierce_trick_wins_4_and_none_costs_9);
  g_test_add_func ("/tricks/tierce-pushers-do-not-exchange", test_tierce_pushers_do_not_exchange);
  g_test_add_func ("/tricks/countdown-hearts-count-double", test_countdown_hearts_count_double);
  g_test_add_func ("/tricks/countdown-stock-runs-short", test_countdown_stock_runs_short);
  g_test_add_func ("/tricks/imagined-deals-respect-voids", test_imagined_deals_respect_voids);
  g_test_add_func ("/tricks/partners-stay-secret-and-apart", test_partners_stay_secret_and_apart);
  g_test_add_func ("/tricks/beaters-follow-the-powers", test_beaters_follow_the_powers);

  return g_test_run ();
}
