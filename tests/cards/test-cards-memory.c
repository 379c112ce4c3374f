/* What a seat has seen it remembers, and the deals that it imagines agree with all of it. */

#include "cards/common/deal.h"
#include "testing.h"

#define N_GUESSES 200
#define BIT_OF(rank, suit) MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_##rank, MALLETTE_##suit))

/* What a seat makes of a hand: the cards that it sees there, and those that it puts there in every
 * guess and in some. */
typedef struct
{
  MalletteCards seen, always, sometimes;
} Belief;

static Belief
believe (MalletteMatch *match, int seat, int holder)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteRandom random = mallette_random_new (1, 0);
  Belief belief = { .always = MALLETTE_WHOLE_PACK };
  MalletteState seen, guess;
  MalletteCardsTable table;

  mallette_rules_observe (rules, mallette_match_get_state (match), seat, &seen);
  memcpy (&table, &seen, sizeof table);
  belief.seen = table.hands[holder];

  for (int i = 0; i < N_GUESSES; i++) {
    memcpy (&guess, &seen, rules->state_size);
    rules->imagine (&guess, seat, &random);
    memcpy (&table, &guess, sizeof table);
    g_assert_cmpint (mallette_cards_count (table.hands[holder]), ==, table.counts[holder]);
    belief.always &= table.hands[holder];
    belief.sometimes |= table.hands[holder];
  }

  return belief;
}

static void
assert_knows (MalletteMatch *match, int seat, int holder, MalletteCards cards)
{
  Belief belief = believe (match, seat, holder);

  g_assert_cmphex (belief.seen, ==, cards);
  g_assert_cmphex (belief.always, ==, cards);
}

static void
test_card_taken_from_the_table (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("thirty-one", 3, .moves = "JS AH 9C 8S KH 9S 9H 7D 7C QD 9D AS keep");

  assert_knows (match, 0, 1, 0);
  testing_play (match, "7D-AS");
  assert_knows (match, 0, 1, BIT_OF (ACE, SPADES));
  assert_knows (match, 2, 1, BIT_OF (ACE, SPADES));
  testing_play (match, "all");
  assert_knows (match, 0, 2,
                BIT_OF (QUEEN, DIAMONDS) | BIT_OF (NINE, DIAMONDS) | BIT_OF (SEVEN, DIAMONDS));
}

static void
test_declared_hand (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "thirty-one", 3, .moves = "JS AH 9C 8S KH 9S 9H 7D 7C QH 9D AS keep 7D-QH");
  Belief belief = believe (match, 2, 1);

  g_assert_cmphex (belief.seen, ==, BIT_OF (QUEEN, HEARTS));
  g_assert_cmphex (belief.always, ==, BIT_OF (QUEEN, HEARTS) | BIT_OF (ACE, HEARTS));
  g_assert_cmphex (belief.sometimes & ~belief.always, ==,
                   BIT_OF (TEN, HEARTS) | BIT_OF (JACK, HEARTS) | BIT_OF (KING, HEARTS));
}

/* The second seat has no heart, so it picks one up. */
static void
test_card_taken_from_the_pile (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("dog", 3,
                           .moves = "8S 7S 9S 7H TS JS 8H QS KS 9H AS TH JH 7C QH KH 8C AH 9C TC "
                                    "JC QC KC AC 7D 8D 9D TD JD QD KD AD 8S 7H take");

  assert_knows (match, 2, 1, BIT_OF (SEVEN, HEARTS));
  g_assert_cmphex (believe (match, 2, 1).sometimes & MALLETTE_SUIT_CARDS (MALLETTE_HEARTS), ==,
                   BIT_OF (SEVEN, HEARTS));
}

static void
test_card_passed_on (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "lost-knight", 4,
    .moves =
      "7C KC 7S 7H 8C 7D 8S 8H 9C 8D 9S 9H TC 9D TS TH JC TD JS JH QC JD QS QH AC QD AS AH AD");

  assert_knows (match, 1, 0, 0);
  testing_play (match, "KC");
  assert_knows (match, 1, 0, BIT_OF (KING, CLUBS));
  assert_knows (match, 2, 0, 0);

  /* Once the fourth seat has drawn unseen from the first, the king is with one of the two. */
  testing_play (match, "7S 7H 7C");
  g_assert_cmphex (believe (match, 1, 0).seen & BIT_OF (KING, CLUBS), ==, 0);
  g_assert_true (believe (match, 1, 0).sometimes & BIT_OF (KING, CLUBS));
  g_assert_true (believe (match, 1, 3).sometimes & BIT_OF (KING, CLUBS));
  g_assert_false (believe (match, 1, 2).sometimes & BIT_OF (KING, CLUBS));
}

static void
test_seat_that_drew (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("mau-mau", 2, .moves = "9H 7C KC 8C JS TC 7H 7D 8H AD KH 9H");
  MalletteCards playable = MALLETTE_SUIT_CARDS (MALLETTE_HEARTS) |
                           MALLETTE_RANK_CARDS (MALLETTE_NINE) |
                           MALLETTE_RANK_CARDS (MALLETTE_JACK);

  g_assert_true (believe (match, 0, 1).sometimes & playable);
  testing_play (match, "draw QS pass");
  g_assert_cmphex (believe (match, 0, 1).sometimes & playable, ==, 0);
}

static void
test_pile_becomes_the_stock (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "mau-mau", 5, "rules=standard",
    .moves = "7C 8C 9C TC JC QC KC AC 7S 8S 9S TS JS QS KS AS 7H 8H 9H TH JH QH KH AH 7D AD");
  MalletteCards pile = BIT_OF (ACE, DIAMONDS) | BIT_OF (ACE, SPADES);

  testing_play (
    match,
    "AS draw 8D pass AC draw 9D pass draw TD pass draw JD pass draw QD pass draw KD pass draw");
  g_assert_cmphex (believe (match, 0, 3).sometimes & pile, ==, 0);
  testing_play (match, "AD pass");
  g_assert_cmphex (believe (match, 0, 3).sometimes & pile, ==, pile);
  g_assert_cmphex (believe (match, 0, 1).sometimes & pile, ==, 0);
}

static void
test_winnings_become_the_heap (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("war", .moves = MALLETTE_CARDS_RUNS_DEAL);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteRandom random = mallette_random_new (2, 0);
  const MalletteCardsTable *table;

  assert_knows (match, 0, 0, 0);
  for (int i = 0; i < MALLETTE_N_CARDS + 12; i++)
    mallette_match_play (
      match, mallette_rules_random_move (rules, mallette_match_get_state (match), &random));
  table = mallette_match_get_state (match);
  g_assert_cmpint (table->counts[0], >, 0);
  assert_knows (match, 1, 0, table->hands[0]);
}

/* A game goes on from a deal imagined afresh at every step, through reshuffles too. */
static void
test_imagined_deals_play_on (gconstpointer id)
{
  const MalletteGame *game = testing_get_game (id);
  const MalletteRules *rules = game->rules;
  g_autoptr (GArray) setups = testing_list_setups (game);

  for (guint i = 0; i < 4 * setups->len; i++) {
    const MalletteSetup *setup = &g_array_index (setups, MalletteSetup, i % setups->len);
    MalletteRandom random = mallette_random_new (i, 0);
    MalletteState state, seen, seen_again;

    mallette_rules_start (rules, setup, &state);
    for (int step = 0; step < 400 && rules->actor (&state) != MALLETTE_NOBODY; step++) {
      int seat = mallette_random_below (&random, setup->n_seats + 1);

      seat = seat < setup->n_seats ? seat : MALLETTE_NOBODY;
      mallette_rules_observe (rules, &state, seat, &seen);
      memcpy (&state, &seen, rules->state_size);
      rules->imagine (&state, seat, &random);
      mallette_rules_observe (rules, &state, seat, &seen_again);
      g_assert_cmpmem (&seen, rules->state_size, &seen_again, rules->state_size);
      rules->apply (&state, mallette_rules_random_move (rules, &state, &random));
    }
  }
}

int
main (int argc, char **argv)
{
  static const char *const ids[] = { "mau-mau",   "schnipp-schnapp", "lost-knight", "twenty-one",
                                     "dog",       "fifty-one",       "red-dog",     "war",
                                     "thirty-one" };

  testing_init (&argc, &argv);
  g_test_add_func ("/thirty-one/card-taken-from-the-table", test_card_taken_from_the_table);
  g_test_add_func ("/thirty-one/declared-hand", test_declared_hand);
  g_test_add_func ("/dog/card-taken-from-the-pile", test_card_taken_from_the_pile);
  g_test_add_func ("/lost-knight/card-passed-on", test_card_passed_on);
  g_test_add_func ("/mau-mau/seat-that-drew", test_seat_that_drew);
  g_test_add_func ("/mau-mau/pile-becomes-the-stock", test_pile_becomes_the_stock);
  g_test_add_func ("/war/winnings-become-the-heap", test_winnings_become_the_heap);
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/imagined-deals-play-on", ids[i]);

    g_test_add_data_func (path, ids[i], test_imagined_deals_play_on);
  }

  return g_test_run ();
}
