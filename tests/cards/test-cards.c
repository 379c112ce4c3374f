/* The examples and the hard cases of plugins/cards/README.md. */

#include "cards/common/deal.h"
#include "testing.h"

/* After the moves of a game: the legal moves of a seat, or the scores. */
typedef struct
{
  const char *name; /* the game's id, a slash, and the rule */
  int n_seats;
  const char *options;
  const char *moves;
  const char *legal;
  const char *scores;
} Case;

#define MAU "9H 7C KC 8C JS 9C 7H 7D 8H AD "
#define NO_HEART "7C 8C 9C TC JD QC 7S 8S 9S TS KH "
#define FIFTY "8H 8S 8C 8D 7H KC TD KS AH KD "
#define THIRTY "JS AH 9C 8S KH 9S 9H 7D 7C QH 9D AS "
#define KNIGHT                                                                                     \
  "TH TD TS TC 7C 7H 7S 7D 8H 8C 8D 8S 9C 9H 9S 9D JH JC JD JS QC QH QS QD AH AC AD AS KC "
#define THREE_HANDS                                                                                \
  "7H 9H TH JH QH KH AH 7C 8C 9C TC JC QC KC AC 7S 8S 9S TS JS QS KS AS 7D 8D 9D TD JD QD KD "

static const Case cases[] = {
  { "mau-mau/suit-or-rank", 2, NULL, MAU "KH", "7H 8H 9H KC" },
  { "mau-mau/jack-is-a-last-resort", 2, NULL, NO_HEART, "JD" },
  { "mau-mau/jack-names-a-suit", 2, NULL, NO_HEART "JD suit:S", "8S TS" },
  { "mau-mau/turned-up-jack-is-matched-by-rank", 2, NULL, MAU "JC", "JS KC" },
  { "mau-mau/drawn-card-must-be-played", 2, NULL, MAU "KH 9H 9C KC 8C 8H draw AH", "AH" },
  { "mau-mau/clubs-draw-freely", 2, "rules=standard", MAU "KH", "7H 8H 9H JS KC draw" },
  { "mau-mau/seven-draws", 2, "specials=on", MAU "KH 7H", "draw" },
  { "mau-mau/clubs-pile-up-sevens", 2, "rules=standard", MAU "KH 7H", "7C 7D draw" },
  { "mau-mau/eight-skips", 2, "specials=on", MAU "KH 8H", "pass" },
  { "mau-mau/last-card-has-no-power", 2, "specials=on target=1",
    "8H JC 8S QC 8C KC 8D AC 7D 9S KH 8H pass 8S pass 8C pass 8D pass 7D", .scores = "0 -29" },
  { "loulou/equal-ranks", 3, NULL, "KH 9C KS slap:1-3", "none slap:1-2 slap:2-1", "1 0 0" },
  { "loulou/tie", 3, NULL, "KH 9C KS tie:1-3 7H 8H 9H", NULL, "0 0 0" },
  { "loulou/wrong-slap-bars-the-next-round", 2, NULL, "KH 9C slap:1-2 none 7H 7S",
    "none slap:2-1" },
  { "loulou/bar-lasts-one-round", 2, NULL, "KH 9C slap:1-2 none 7H 7S none 8H 8S",
    "none slap:1-2 slap:2-1 tie:1-2" },
  { "schnipp-schnapp/ace-changes-suit", 2, NULL, MALLETTE_CARDS_RUNS_DEAL "QH KH AH",
    "7C 7D 8C 8S 9D AD JC JD KC QS TS" },
  { "schnipp-schnapp/stock-is-drawn-in-turn", 3, NULL, THREE_HANDS "7H AD 8H", "8H" },
  { "five-in-a-row/dealers-right-opens", 3, NULL, THREE_HANDS, "7C 8S 9D 9H AS JS KC QD QH TC" },
  { "lost-knight/knight-loses", 2, NULL, KNIGHT "TD KC TC", .scores = "0 -1" },
  { "twenty-one/twenty-beats-twenty-one", 2, NULL, "bet:5 AH TC TH TS", .scores = "45 55" },
  { "twenty-one/one-point-is-level", 2, NULL, "bet:5 9H 9C 9S stand 8D stand", .scores = "45 55" },
  { "twenty-one/two-points-win", 2, NULL, "bet:5 9H 9C TS stand 8D stand", .scores = "55 45" },
  { "twenty-one/one-point-wins-in-clubs", 2, "rules=standard", "bet:5 9H 9C 9S stand 8D stand",
    .scores = "55 45" },
  { "twenty-one/ace-drops", 2, NULL, "bet:1 AH 9C AS", "hit stand" },
  { "twenty-one/backers-share-the-fate", 3, NULL, "bet:5 bet:2 TH 9C TS hit 9D",
    .scores = "45 48 57" },
  { "dog/eight-of-spades-opens", 2, NULL, MALLETTE_CARDS_RUNS_DEAL, "8S" },
  { "dog/stuck-seat-takes", 2, NULL, MALLETTE_CARDS_RUNS_DEAL "8S 7H 8H JH 9H TH KH 9C 7C AH",
    "take" },
  { "fifty-one/dealer-opens", 2, NULL, FIFTY "QH 9H", "8D 8S 9H KC KD KS" },
  { "fifty-one/seven-either", 2, "seven=either", FIFTY "QH 9H 8S 9C", "7H:1 7H:7 8C 8H 9C AH TD" },
  { "fifty-one/fifty-one-loses", 2, NULL,
    FIFTY "QH 9H 8S KH 8H 9C 8D 9S 8C 9D KC TC KH TS KS TH AH JC KD", .scores = "0 -1" },
  { "red-dog/higher-of-the-suit", 2, NULL, "KH 7C AS 8C 7H 9D 9H", "KH-9H" },
  { "red-dog/twice-the-stake", 2, NULL, "KH 7C AS 8C 7H 9D 9H KH-9H", .scores = "21 19" },
  { "red-dog/empty-pot-is-filled", 2, NULL, "KH 7C AS 8C 7H 9D 9H KH-9H 8D 9D-8D",
    .scores = "20 20" },
  { "red-dog/stake-doubles", 2, NULL, "7H 7C 8H 8C 9H 9C AS pass AD pass 7H 7C 8H 8C 9H 9C",
    .scores = "17 17" },
  { "red-dog/last-pot-is-shared", 2, "deals=1",
    "7H 7C 8H 8C 9H 9C AS pass AD pass 7H 7C 8H 8C 9H 9C AS pass AD pass", .scores = "20 20" },
  { "red-dog/first-rules-keep-the-pot", 2, "version=1 deals=1",
    "7H 7C 8H 8C 9H 9C AS pass AD pass 7H 7C 8H 8C 9H 9C AS pass AD pass", .scores = "-3 -3" },
  { "cameroon-skat/seven-matches", 3, NULL, "7C AC 8C AS 9C AH 7S 7H 7D 8S 8H 8D 9S",
    .scores = "52 50 48" },
  { "cameroon-skat/arrow-turns-within-a-card", 3, NULL, "7C AC 7S AS 9C AH 7H 7D",
    .scores = "46 50 54" },
  { "war/seven-beats-ace", 2, NULL, MALLETTE_CARDS_RUNS_DEAL "7C AC", .scores = "17 15" },
  { "war/ace-wins-in-clubs", 2, "rules=standard", MALLETTE_CARDS_RUNS_DEAL "7C AC",
    .scores = "15 17" },
  { "war/one-tie-is-six-cards", 2, NULL, MALLETTE_CARDS_RUNS_DEAL "QH QC 9D 8H 7C KH",
    .scores = "19 13" },
  { "war/two-ties-are-eight", 2, NULL, MALLETTE_CARDS_RUNS_DEAL "QH QC 9D 8H 7C 7S 7H KH",
    .scores = "20 12" },

  { "thirty-one/no-pass-before-the-knock", 3, NULL, THIRTY "keep",
    "7D-9D 7D-AS 7D-QH AH-9D AH-AS AH-QH KH-9D KH-AS KH-QH all knock" },
  { "thirty-one/clubs-do-not-knock-at-once", 3, "rules=standard", THIRTY "keep",
    "7D-9D 7D-AS 7D-QH AH-9D AH-AS AH-QH KH-9D KH-AS KH-QH all pass" },
  { "thirty-one/first-round-is-played-out", 3, NULL, THIRTY "keep 7D-QH",
    "7C-7D 7C-9D 7C-AS 9C-7D 9C-9D 9C-AS 9S-7D 9S-9D 9S-AS all pass" },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *id = g_strndup (self->name, strcspn (self->name, "/"));
  g_autoptr (MalletteMatch)
    match = testing_match (id, self->n_seats, self->options, .moves = self->moves);
  g_autoptr (GString) scores = g_string_new (NULL);

  for (int seat = 0; seat < self->n_seats; seat++)
    g_string_append_printf (scores, "%s%d", seat ? " " : "", testing_score (match, seat));

  if (self->legal)
    assert_moves (match, self->legal);
  if (self->scores)
    g_assert_cmpstr (scores->str, ==, self->scores);
}

static void
test_pips (void)
{
  g_assert_cmpint (mallette_cards_sum_pips (
                     MALLETTE_SUIT_CARDS (MALLETTE_HEARTS) &
                     ~(MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_JACK, MALLETTE_HEARTS)) - 1)),
                   ==, 20);
}

static void
assert_standings (const char *moves, const char *expected)
{
  g_autoptr (MalletteMatch) match = testing_match ("thirty-one", 3, .moves = moves);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int seat = 0; seat < 3; seat++) {
    g_autofree char *standing = mallette_match_get_game (match)->rules->standing (
      mallette_match_get_state (match), seat);

    g_string_append_printf (text, "%s;", standing);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_thirty_one_payments (void)
{
  /* 18, against 21 and 30½. */
  assert_standings (THIRTY "keep knock 7C-9D pass", "2 counters;3 counters;3 counters;");
  /* Fire, then two seats level at the bottom. */
  assert_standings ("AC 7C 7S AS 8C 8S AH 9C 9S 7H 8H 9H keep",
                    "3 counters;2 counters;2 counters;");
  assert_standings ("AH 7C 7S KH 8C 8S TH 9C 9S 7D 8H 9H keep pass pass",
                    "3 counters;2 counters;2 counters;");
}

static void
test_loulou_tie (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("loulou", 3, .moves = "KH 9C KS");
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  gconstpointer state = mallette_match_get_state (match);
  MalletteMove first, second, wrong, tie, expected;

  g_assert_true (mallette_rules_read_move (rules, state, "slap:3-1", &first));
  g_assert_true (mallette_rules_read_move (rules, state, "slap:1-3", &second));
  g_assert_true (mallette_rules_read_move (rules, state, "slap:2-3", &wrong));
  g_assert_true (mallette_rules_read_move (rules, state, "tie:1-3", &expected));
  g_assert_false (rules->tie (state, first, wrong, &tie));
  g_assert_true (rules->tie (state, first, second, &tie));
  g_assert_cmpuint (tie, ==, expected);
}

/* The second seat has picked up a heart for want of one, and has played it again. */
static void
test_dog_reason (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "dog", 2,
    .moves = "8S 7S 7H 9S 8H TS 9H JS TH QS JH KS QH AS KH 7C AH 8C 9C TC JC QC KC AC 7D 8D 9D TD "
             "JD QD KD AD 8S 7H take");
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autofree char *reason = NULL;
  MalletteState seen;

  testing_play (match, "pass 7S 7H 9H");
  mallette_rules_observe (rules, mallette_match_get_state (match), 0, &seen);
  reason = rules->reason (&seen, MALLETTE_CARD (MALLETTE_EIGHT, MALLETTE_HEARTS));
  g_assert_nonnull (strstr (reason, "none of this suit"));
}

static void
test_mau_mau_penalty_is_told_whole (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("mau-mau", 2, "rules=standard", .moves = MAU "KH 7H 7C draw TS TC TD");
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autofree char *text = NULL;
  MalletteState before, after;

  mallette_rules_observe (rules, mallette_match_get_state (match), 1, &before);
  testing_play (match, "TH");
  mallette_rules_observe (rules, mallette_match_get_state (match), 1, &after);
  text = rules->describe (&(MalletteTelling){ .before = &before,
                                              .after = &after,
                                              .actor = MALLETTE_CHANCE,
                                              .move = MALLETTE_MOVE_HIDDEN,
                                              .names = (const char *[]){ "Ana", "Bo" } });
  g_assert_cmpstr (text, ==, "Ana draws 4 cards.");
}

static int
choose_stake (int lead)
{
  const MalletteGame *game = testing_get_game ("twenty-one");
  const MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, 1, .max_nodes = 20000 };
  MalletteState state;
  MalletteCardsTable *table = (MalletteCardsTable *) &state;
  char word[MALLETTE_MOVE_TEXT_SIZE];

  mallette_rules_start (game->rules, &(MalletteSetup){ 2 }, &state);
  table->n_finished = 10;
  table->scores[0] += lead / 2;
  table->scores[1] -= lead / 2;
  game->rules->write_move (&state, mallette_player_choose (&expert, game, 2, &state, NULL).move,
                           word);

  return g_ascii_strtoll (word + strlen ("bet:"), NULL, 10);
}

/* With two duels to go. */
static void
test_twenty_one_stakes (void)
{
  g_assert_cmpint (choose_stake (-20), >=, 8);
  g_assert_cmpint (choose_stake (20), <=, 2);
}

/* Who stands has a good hand, so it does not do to hope for a poor one. */
static void
test_twenty_one_bank_believes_a_stand (void)
{
  static const struct
  {
    const char *options;
    const char *moves;
    const char *choice;
  } banks[] = {
    { NULL, "bet:5 9H TC TS stand KD", "hit" },
    { "rules=standard", "bet:5 9H TC TS stand KD", "hit" },
    { "rules=standard", "bet:5 9H TC TS stand 8D", "stand" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (banks); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("twenty-one", 2, banks[i].options, .moves = banks[i].moves);
    g_autofree char *choice = testing_choose (match, MALLETTE_LEVEL_EXPERT, 20000);

    g_assert_cmpstr (choice, ==, banks[i].choice);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/mau-mau/courts-and-ace-make-twenty", test_pips);
  g_test_add_func ("/mau-mau/penalty-is-told-whole", test_mau_mau_penalty_is_told_whole);
  g_test_add_func ("/thirty-one/who-pays", test_thirty_one_payments);
  g_test_add_func ("/loulou/slaps-together", test_loulou_tie);
  g_test_add_func ("/dog/hint-remembers-a-missing-suit", test_dog_reason);
  g_test_add_func ("/twenty-one/stakes-follow-the-lead", test_twenty_one_stakes);
  g_test_add_func ("/twenty-one/bank-believes-a-stand", test_twenty_one_bank_believes_a_stand);

  return g_test_run ();
}
