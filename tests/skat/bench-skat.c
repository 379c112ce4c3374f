/* Measures the Skat player under rules=standard: its contracts against another level, and its cards
 * against those of XSkat in the same positions. */

#include <glib/gstdio.h>
#include <math.h>

#include "deals.h"

#define XSKAT_SEED "random_seed 123456 0 2\n"

static struct
{
  int n_deals;
  int n_logged;
  int nodes;
  int seed;
  char *level;
  char *rivals;
} flags = { .n_deals = 100, .n_logged = 100, .nodes = 400000, .seed = 1 };

static MalletteMove
choose (MalletteLevel level, const Skat *skat, MalletteRandom *random)
{
  MallettePlayer player = { level, mallette_random_next (random), flags.nodes };

  return mallette_player_choose (&player, testing_get_game ("skat"), SKAT_PLAYERS, skat, NULL).move;
}

/* Plays one deal with @level in the seat @hero and @rivals in the others, unless @is_bidding. */
static SkatResult
play_deal (int number, int hero, MalletteLevel level, MalletteLevel rivals, gboolean is_bidding)
{
  const MalletteRules *rules = testing_get_game ("skat")->rules;
  MalletteRandom random = mallette_random_new (flags.seed, number);
  Skat skat;

  mallette_rules_start (rules, &(MalletteSetup){ SKAT_PLAYERS, { TRUE } }, &skat);
  while (skat.table.deal.number == 0 && !(is_bidding && skat.table.deal.bid)) {
    int actor = rules->actor (&skat);

    rules->apply (&skat, actor == MALLETTE_CHANCE
                           ? mallette_rules_random_move (rules, &skat, &random)
                           : choose (actor == hero ? level : rivals, &skat, &random));
  }
  skat.results[0].contract.bid |= skat.table.deal.bid;

  return skat.results[0];
}

static void
measure_contracts (MalletteLevel level, MalletteLevel rivals)
{
  int n_played[2] = { 0 }, n_won[2] = { 0 }, n_games[3][2] = { 0 }, n_hands = 0, n_passed = 0;
  double sum = 0, squares = 0;

  for (int i = 0; i < flags.n_deals; i++) {
    /* Each deal is played three times, the measured level taking each seat. */
    SkatResult result = play_deal (i / SKAT_PLAYERS, i % SKAT_PLAYERS, level, rivals, FALSE);
    gboolean is_hero = result.declarer == i % SKAT_PLAYERS;
    double lead = is_hero ? result.entry : -result.entry / 2.0;

    n_passed += !play_deal (i, 0, level, level, TRUE).contract.bid;
    n_played[is_hero] += result.entry != 0;
    n_won[is_hero] += result.entry > 0;
    n_games[CLAMP (result.contract.game - MALLETTE_DIAMONDS, 0, 2)][result.entry > 0] +=
      result.entry != 0;
    n_hands += result.contract.is_hand;
    sum += lead;
    squares += lead * lead;
  }

  g_print ("%s against two %s, %d deals: leads each by %.1f ± %.1f a deal\n",
           mallette_level_to_word (level), mallette_level_to_word (rivals), flags.n_deals,
           sum / flags.n_deals, sqrt (squares - sum * sum / flags.n_deals) / flags.n_deals);
  g_print ("  contracts won: %d of %d; by its rivals: %d of %d\n", n_won[1], n_played[1], n_won[0],
           n_played[0]);
  g_print ("  won-lost by all: suits %d-%d, grands %d-%d, nulls %d-%d; %d were hand games\n",
           n_games[0][1], n_games[0][0], n_games[1][1], n_games[1][0], n_games[2][1], n_games[2][0],
           n_hands);
  g_print ("  deals passed out by three of it: %d\n", n_passed);
}

static char *
run_xskat (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL),
                  *count = g_strdup_printf ("%d", flags.n_logged);
  g_autofree char *deals = g_build_filename (folder, "deals", NULL), *log = NULL;
  const char *argv[] = { "xskat", "-auto", count,   "-game",   deals,
                         "-log",  "-",     "-lang", "english", NULL };

  if (g_file_set_contents (deals, XSKAT_SEED, -1, NULL))
    g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &log, NULL, NULL,
                  NULL);
  g_remove (deals);
  g_rmdir (folder);

  return g_steal_pointer (&log);
}

/* Reads the cards of @text in order, up to @end, and returns their number. */
static int
read_logged_cards (const char *text, const char *end, int *cards)
{
  g_autoptr (GRegex)
    regex = g_regex_new ("(?i)(club|spade|heart|diamond)[ _](10|[789JQKA])", 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  int count = 0;

  for (g_regex_match_full (regex, text, end - text, 0, 0, &info, NULL);
       g_match_info_matches (info) && count < MALLETTE_N_CARDS; g_match_info_next (info, NULL)) {
    g_autofree char *suit = g_match_info_fetch (info, 1), *rank = g_match_info_fetch (info, 2);
    char word[] = { *rank == '1' ? 'T' : *rank, g_ascii_toupper (*suit), 0 };

    cards[count++] = g_bit_nth_lsf (read_cards (word), -1);
  }

  return count;
}

/* The log has the last bid but not the auction, so the declarer makes that bid unopposed. Returns
 * NULL for a deal that nobody played. @played gets the cards of the tricks, a column a seat. */
static MalletteMatch *
rebuild (const char *record, int *played, int *forehand)
{
  static const char *const auctions[] = { "pass pass bid:%d", "bid:%d pass pass",
                                          "pass bid:%d pass" };
  const char *middle = strstr (record, "random_seed"), *verb = strstr (record, " played "),
             *bid = strstr (record, "Last bid: ");
  g_autoptr (GString) moves = g_string_new (NULL);
  MalletteCards hands[SKAT_PLAYERS] = { 0 };
  int cards[MALLETTE_N_CARDS] = { 0 };
  MalletteMatch *match;

  if (!middle || !verb || !bid || read_logged_cards (middle, verb, cards) < MALLETTE_N_CARDS)
    return NULL;

  read_logged_cards (record, middle, played);
  *forehand = (g_ascii_strtoll (middle + strlen ("random_seed 123456 "), NULL, 10) + 2) %
              SKAT_PLAYERS;
  for (int i = 0; i < SKAT_PLAYERS * SKAT_TRICKS; i++)
    hands[(i + SKAT_PLAYERS - *forehand) % SKAT_PLAYERS] |= MALLETTE_CARD_BIT (cards[i]);

  g_string_printf (moves, auctions[(verb[-1] - '1' + SKAT_PLAYERS - *forehand) % SKAT_PLAYERS],
                   (int) g_ascii_strtoll (bid + strlen ("Last bid: "), NULL, 10));
  if (strstr (record, "Played Hand"))
    g_string_append (moves, " hand");
  else
    g_string_append_printf (moves, " take discard:%s discard:%s",
                            mallette_card_get_word (cards[30]), mallette_card_get_word (cards[31]));

  verb += strlen (" played ");
  if (*verb == 'N')
    g_string_append (moves, strstr (record, "uvert") ? " game:null-ouvert" : " game:null");
  else if (*verb == 'G')
    g_string_append (moves, " game:grand");
  else
    g_string_append_printf (moves, " game:%c", *verb);

  match = deal_hands (hands);
  testing_play (match, moves->str);
  if (testing_is_legal (match, "announce:none"))
    testing_play (match, "announce:none");

  return match;
}

/* The cards that throw away a game that the seat to act has won with open cards. */
static MalletteCards
find_blunders (SkatSolver *solver, const Skat *skat)
{
  const TricksDeal *deal = &skat->table.deal;
  MalletteCards playable = mallette_tricks_get_playable (deal), losing = 0;

  MALLETTE_FOR_EACH_BIT (card, playable) {
    if (solve (solver, skat, card, TRICKS_MAJORITY) != (deal->turn == deal->soloist))
      losing |= MALLETTE_CARD_BIT (card);
  }

  return losing == playable ? 0 : losing;
}

static void
measure_cards (MalletteLevel level)
{
  g_autofree char *log = run_xskat ();
  g_auto (GStrv)
    records = g_strsplit (log ? log : "", "========================================", -1);
  MalletteThought unlimited = { 0 };
  g_autoptr (SkatSolver) solver = mallette_skat_solver_new (&unlimited);
  MalletteRandom random = mallette_random_new (flags.seed, 0);
  int n_deals = 0, n_chances = 0, ours[2] = { 0 }, theirs[2] = { 0 };

  for (int i = 0; records[i]; i++) {
    int played[MALLETTE_N_CARDS] = { 0 }, forehand = 0;
    g_autoptr (MalletteMatch) match = rebuild (records[i], played, &forehand);

    n_deals += match != NULL;
    while (match && mallette_match_get_actor (match) >= 0) {
      const Skat *skat = mallette_match_get_state (match);
      const TricksDeal *deal = &skat->table.deal;
      int card = played[SKAT_PLAYERS * deal->n_gathered + (deal->turn + forehand) % SKAT_PLAYERS];
      MalletteCards blunders = find_blunders (solver, skat);

      n_chances += blunders != 0;
      theirs[deal->turn == deal->soloist] += blunders >> card & 1;
      ours[deal->turn == deal->soloist] += blunders &&
                                           (blunders >> choose (level, skat, &random) & 1);
      testing_play (match, mallette_card_get_word (card));
    }
  }

  if (!log) {
    g_print ("XSkat is not installed\n");
    return;
  }

  g_print ("XSkat played %d of %d deals, with %d chances to throw a won game away\n", n_deals,
           flags.n_logged, n_chances);
  g_print ("  XSkat did so %d times in defence and %d as declarer\n", theirs[0], theirs[1]);
  g_print ("  %s did so %d and %d times: a ratio of %.2f\n", mallette_level_to_word (level),
           ours[0], ours[1], (ours[0] + ours[1]) / (double) MAX (theirs[0] + theirs[1], 1));
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "deals", 0, 0, G_OPTION_ARG_INT, &flags.n_deals, "Deals against the rivals", "N" },
    { "logged", 0, 0, G_OPTION_ARG_INT, &flags.n_logged, "Deals from XSkat's log", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &flags.nodes, "Budget for a move; 0 for the usual time",
      "N" },
    { "first-seed", 0, 0, G_OPTION_ARG_INT, &flags.seed, "Seed of the deals", "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &flags.level, "The level measured (expert)", "LEVEL" },
    { "rivals", 0, 0, G_OPTION_ARG_STRING, &flags.rivals, "Its rivals (strong)", "LEVEL" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  MalletteLevel level = MALLETTE_LEVEL_EXPERT, rivals = MALLETTE_LEVEL_STRONG;
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) ||
      (flags.level && !mallette_level_from_word (flags.level, &level, &error)) ||
      (flags.rivals && !mallette_level_from_word (flags.rivals, &rivals, &error))) {
    g_printerr ("%s\n", error->message);
    return 2;
  }

  testing_init (&argc, &argv);
  if (flags.n_deals > 0)
    measure_contracts (level, rivals);
  if (flags.n_logged > 0)
    measure_cards (level);

  return 0;
}
