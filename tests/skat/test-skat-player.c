#include "deals.h"

#define NODES 150000

/* The declarer's points with best play, or -1 for a lost null, by the rules alone. */
static int
minimax (const MalletteRules *rules, const Skat *skat, MalletteMove move)
{
  MalletteMove moves[SKAT_TRICKS];
  Skat next = *skat;
  int best = 0, n_moves;

  rules->apply (&next, move);
  if (next.table.deal.number > 0 && mallette_skat_is_null (skat->contract.game))
    return next.results[0].entry > 0 ? TRICKS_ALL_POINTS : -1;
  if (next.table.deal.number > 0)
    return mallette_tricks_count_points (next.table.previous.won[next.results[0].declarer] |
                                         next.open_skat);

  n_moves = rules->list_moves (&next, moves);
  for (int i = 0; i < n_moves; i++) {
    int value = minimax (rules, &next, moves[i]);

    if (i == 0 || (value > best) == (next.table.deal.turn == next.table.deal.soloist))
      best = value;
  }

  return best;
}

static void
test_solver_agrees_with_the_rules (void)
{
  const MalletteRules *rules = testing_get_game ("skat")->rules;
  MalletteThought thought = { 0 };
  g_autoptr (SkatSolver) solver = mallette_skat_solver_new (&thought);
  int n_solved[SKAT_N_GAMES] = { 0 };

  for (guint seed = 0; seed < 900; seed++) {
    MalletteRandom random = mallette_random_new (seed, 0);
    Skat skat;

    mallette_rules_start (rules, &(MalletteSetup){ 3 + seed % 2 }, &skat);
    while (skat.table.deal.number == 0 && mallette_cards_count (mallette_tricks_get_played (
                                            &skat.table.deal)) < 17 + (int) seed % 3)
      rules->apply (&skat, mallette_rules_random_move (rules, &skat, &random));

    if (skat.table.deal.number == 0) {
      MalletteMove card = mallette_rules_random_move (rules, &skat, &random);
      int points = minimax (rules, &skat, card);

      g_assert_cmpint (solve (solver, &skat, card, points), ==, points >= 0);
      g_assert_true (mallette_skat_is_null (skat.contract.game) ||
                     !solve (solver, &skat, card, points + 1));
      n_solved[skat.contract.game]++;
    }
  }

  for (int game = 0; game <= SKAT_NULL; game++)
    g_assert_cmpint (n_solved[game], >, 0);
}

static void
assert_choice (MalletteMatch *match, const char *wanted)
{
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, NODES);

  if (!strstr (wanted, word))
    g_error ("It chose %s, not %s", word, wanted);
  testing_play (match, word);
}

static void
test_bids_a_good_hand_and_no_other (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words ("JC JS AS TS KS 9S 8S AH 7H 9C", "QS 7S KH 9H QD KD 8D QC KC 8C",
                        "JH JD TH QH 8H AD 9D AC TC 7C", "");

  assert_choice (match, "pass");
  testing_play (match, "bid:30");
  assert_choice (match, "hold");
  testing_play (match, "bid:120");
  assert_choice (match, "pass");
}

static void
test_puts_bare_tens_away (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words ("JS JD AS KS QS 9S 8S AH 7H 8H", "JH TS 7S TH 9H AD KD 7D KC 8C",
                        "JC 8D KH QH 9C QD 9D AC QC 7C", "pass pass bid:18 take");

  assert_choice (match, "discard:TD discard:TC");
  assert_choice (match, "discard:TD discard:TC");
  assert_choice (match, "game:S");
}

static void
test_finds_a_null (void)
{
  g_autoptr (MalletteMatch)
    match = deal_words ("JC JS AS TS KS QS AH TH TD TC", "7S 8S 9S 7H 9H JH 7D 8D 7C 9C",
                        "JD 8H KH QH QD 9D AC KC QC 8C", "bid:23 pass pass hand");

  assert_choice (match, "game:null-ouvert");
}

/* Its partner's jack is sure of the trick, and it has no trump. */
static void
test_gives_its_partner_points (void)
{
  g_autoptr (MalletteMatch) match = deal_words (
    "JS JH AS TS KS 9S 8S AH 7H 9C", "JC JD QS 7S 9H AD KD 7D KC 8C",
    "TH KH QH 8H TD QD 9D 8D TC 7C", "pass pass bid:18 take discard:9C discard:QC game:S JH JC");

  assert_choice (match, "TH TD TC");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/skat/player/solver-agrees-with-the-rules", test_solver_agrees_with_the_rules);
  g_test_add_func ("/skat/player/bids-a-good-hand-and-no-other",
                   test_bids_a_good_hand_and_no_other);
  g_test_add_func ("/skat/player/puts-bare-tens-away", test_puts_bare_tens_away);
  g_test_add_func ("/skat/player/finds-a-null", test_finds_a_null);
  g_test_add_func ("/skat/player/gives-its-partner-points", test_gives_its_partner_points);

  return g_test_run ();
}
