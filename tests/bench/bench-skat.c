/* Measures the Skat player under rules=standard: its cards against those of XSkat in the same
 * positions, the deals that it passes, and its contracts against another level. */

#include <glib/gstdio.h>
#include <math.h>

#include "bench.h"
#include "skat/deals.h"

#define XSKAT_SEED "random_seed 123456 0 2\n"
#define XSKAT_IN_DEBIAN "/usr/games/xskat"
#define MOST_BLUNDERS 0.8 /* for each of XSkat's */
#define PASS_MARGIN 0.05
#define LEAST_WON 0.8

static struct
{
  int n_logged;
  int n_auctions;
  int n_contracts;
  int n_duplicates;
  int nodes;
  int seed;
  char *level;
  char *rivals;
} flags = { .n_logged = 1000, .n_auctions = 1000, .n_contracts = 300, .nodes = 150000, .seed = 1 };

typedef enum {
  UNTIL_FIRST_BID,
  UNTIL_RIVAL_DECLARES,
  UNTIL_END,
} Until;

static MalletteMove
choose (MalletteLevel level, const Skat *skat, MalletteRandom *random)
{
  MallettePlayer player = { level, mallette_random_next (random), flags.nodes };

  return mallette_player_choose (&player, testing_get_game ("skat"), SKAT_PLAYERS, skat, NULL).move;
}

/* Plays the deal @number with @level in the seat @hero and @rivals in the others. Returns FALSE if
 * it stopped early. */
static gboolean
play_deal (Skat *skat, int number, int hero, MalletteLevel level, MalletteLevel rivals, Until until)
{
  const MalletteRules *rules = testing_get_game ("skat")->rules;
  const TricksDeal *deal = &skat->table.deal;
  MalletteRandom random = mallette_random_new (flags.seed, number);

  mallette_rules_start (rules, &(MalletteSetup){ SKAT_PLAYERS, { TRUE } }, skat);
  while (deal->number == 0) {
    int actor = rules->actor (skat);

    if (until == UNTIL_FIRST_BID ? deal->bid > 0 : until != UNTIL_END && (deal->out >> hero & 1))
      return FALSE;
    rules->apply (skat, actor == MALLETTE_CHANCE
                          ? mallette_rules_random_move (rules, skat, &random)
                          : choose (actor == hero ? level : rivals, skat, &random));
  }

  return TRUE;
}

static void
report_share (const char *what, const char *aim, gboolean met, const BenchMean *share)
{
  bench_report (what, aim, met, "%.1f%% ± %.1f of %u", 100 * bench_mean_get (share),
                100 * bench_mean_get_error (share), share->n);
}

static void
measure_contracts (MalletteLevel level, MalletteLevel rivals)
{
  g_autofree char *what = g_strdup_printf ("Skat: contracts won against two %s",
                                           mallette_level_to_word (rivals));
  BenchMean won = { 0 }, entries = { 0 }, by_kind[3] = { 0 };
  Skat skat;

  for (int i = 0; (int) won.n < flags.n_contracts; i++) {
    const SkatResult *result = skat.results;

    if (!play_deal (&skat, i, i % SKAT_PLAYERS, level, rivals, UNTIL_RIVAL_DECLARES) ||
        result->entry == 0)
      continue;

    bench_mean_add (&won, result->entry > 0);
    bench_mean_add (&entries, result->entry);
    bench_mean_add (
      &by_kind[mallette_skat_is_null (result->contract.game) ? 2 : result->contract.is_hand],
      result->entry > 0);
  }

  report_share (what, "80% or more", bench_mean_get (&won) >= LEAST_WON, &won);
  report_share ("Skat: of these, after taking the skat", NULL, TRUE, &by_kind[0]);
  report_share ("Skat: by hand", NULL, TRUE, &by_kind[1]);
  report_share ("Skat: nulls", NULL, TRUE, &by_kind[2]);
  bench_report ("Skat: mean entry of a contract", NULL, TRUE, "%.1f ± %.1f",
                bench_mean_get (&entries), bench_mean_get_error (&entries));
}

/* Each deal is played three times, @level taking each seat, which cancels most of the luck. */
static void
measure_lead (MalletteLevel level, MalletteLevel rivals)
{
  g_autofree char *what = g_strdup_printf ("Skat: points a deal by which %s leads %s",
                                           mallette_level_to_word (level),
                                           mallette_level_to_word (rivals));
  BenchMean leads = { 0 };
  Skat skat;

  for (int i = 0; i < flags.n_duplicates; i++) {
    double lead = 0;

    for (int hero = 0; hero < SKAT_PLAYERS; hero++) {
      play_deal (&skat, i, hero, level, rivals, UNTIL_END);
      lead += skat.results->entry * (skat.results->declarer == hero ? 1 : -0.5);
    }
    bench_mean_add (&leads, lead / SKAT_PLAYERS);
  }

  bench_report (what, "two errors above 0",
                bench_mean_get (&leads) > 2 * bench_mean_get_error (&leads),
                "%.1f ± %.1f over %u deals, thrice", bench_mean_get (&leads),
                bench_mean_get_error (&leads), leads.n);
}

/* Returns the record of each deal, or NULL without XSkat. */
static GStrv
run_xskat (int n_deals)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL), *count = g_strdup_printf ("%d", n_deals);
  g_autofree char *deals = g_build_filename (folder, "deals", NULL), *log = NULL;
  g_autofree char *found = g_find_program_in_path ("xskat");
  const char *argv[] = { found ? found : XSKAT_IN_DEBIAN,
                         "-auto",
                         count,
                         "-game",
                         deals,
                         "-log",
                         "-",
                         "-lang",
                         "english",
                         NULL };

  if (g_file_set_contents (deals, XSKAT_SEED, -1, NULL))
    g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &log, NULL, NULL,
                  NULL);
  g_remove (deals);
  g_rmdir (folder);

  return log ? g_strsplit (log, "========================================", -1) : NULL;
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

/* The error of the ratio treats each deal as one sample, since its blunders come together. */
static void
measure_cards (MalletteLevel level, GStrv records)
{
  MalletteThought unlimited = { 0 };
  g_autoptr (SkatSolver) solver = mallette_skat_solver_new (&unlimited);
  MalletteRandom random = mallette_random_new (flags.seed, 0);
  BenchMean ours = { 0 }, theirs = { 0 };
  double products = 0, ratio, error;
  int n_chances = 0;

  for (int i = 0; i < flags.n_logged && records[i]; i++) {
    int played[MALLETTE_N_CARDS] = { 0 }, forehand = 0, n_ours = 0, n_theirs = 0;
    g_autoptr (MalletteMatch) match = rebuild (records[i], played, &forehand);

    while (match && mallette_match_get_actor (match) >= 0) {
      const Skat *skat = mallette_match_get_state (match);
      const TricksDeal *deal = &skat->table.deal;
      int card = played[SKAT_PLAYERS * deal->n_gathered + (deal->turn + forehand) % SKAT_PLAYERS];
      MalletteCards blunders = find_blunders (solver, skat);

      n_chances += blunders != 0;
      n_theirs += (int) (blunders >> card & 1);
      n_ours += blunders && (blunders >> choose (level, skat, &random) & 1);
      testing_play (match, mallette_card_get_word (card));
    }

    bench_mean_add (&ours, n_ours);
    bench_mean_add (&theirs, n_theirs);
    products += n_ours * n_theirs;
  }

  ratio = ours.sum / MAX (theirs.sum, 1);
  error = sqrt (ours.squares - 2 * ratio * products + ratio * ratio * theirs.squares) /
          MAX (theirs.sum, 1);
  bench_report ("Skat: won games thrown away, for each of XSkat's", "0.8 or less",
                ratio <= MOST_BLUNDERS, "%.2f ± %.2f (%.0f to %.0f at %d cards of %u deals)", ratio,
                error, ours.sum, theirs.sum, n_chances, ours.n);
}

static void
measure_passes (MalletteLevel level, GStrv records)
{
  BenchMean ours = { 0 }, theirs = { 0 };
  Skat skat;

  for (int i = 0; i < flags.n_auctions && records[i]; i++) {
    bench_mean_add (&theirs, !strstr (records[i], " played "));
    bench_mean_add (&ours, play_deal (&skat, i, 0, level, level, UNTIL_FIRST_BID));
  }

  report_share ("Skat: deals that XSkat passes", NULL, TRUE, &theirs);
  report_share ("Skat: deals passed", "XSkat's, give or take 5%",
                bench_mean_get (&ours) <= bench_mean_get (&theirs) + PASS_MARGIN, &ours);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "auctions", 0, 0, G_OPTION_ARG_INT, &flags.n_auctions, "Deals to bid on", "N" },
    { "contracts", 0, 0, G_OPTION_ARG_INT, &flags.n_contracts, "Games against the rivals", "N" },
    { "duplicates", 0, 0, G_OPTION_ARG_INT, &flags.n_duplicates, "Deals from every seat", "N" },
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
  g_auto (GStrv) records = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) ||
      (flags.level && !mallette_level_from_word (flags.level, &level, &error)) ||
      (flags.rivals && !mallette_level_from_word (flags.rivals, &rivals, &error))) {
    g_printerr ("%s\n", error->message);
    return 2;
  }

  testing_init (&argc, &argv);
  records = run_xskat (MAX (MAX (flags.n_logged, flags.n_auctions), 1));
  if (!records)
    bench_report ("Skat: against XSkat", NULL, FALSE, "XSkat is not installed");
  if (records && flags.n_logged > 0)
    measure_cards (level, records);
  if (records && flags.n_auctions > 0)
    measure_passes (level, records);
  if (flags.n_contracts > 0)
    measure_contracts (level, rivals);
  if (flags.n_duplicates > 0)
    measure_lead (level, rivals);

  return 0;
}
