/* The computer's value for each move, against a search of every throw and every reply that knows
 * nothing but the rules. Each seat plays for its own payoff. */

#include "dice-stakes/common/rules/chicago.h"
#include "dice-stakes/common/rules/wager.h"
#include "dice-stakes/poker-dice/poker-dice.h"
#include "dice-stakes/va-banque/va-banque.h"
#include "testing.h"

/* A bet that is still open after so many throws is too rare to count. */
#define LONGEST_BET 320

typedef struct
{
  double of[MALLETTE_DICE_MAX_SEATS];
} Payoffs;

typedef struct
{
  const char *game, *name;
  MalletteExample example;
  /* Whether the search ends at @state, and if so with what. */
  gboolean (*pay) (gconstpointer root, gconstpointer state, Payoffs *payoffs);
} Case;

typedef struct
{
  const Case *test;
  const MalletteRules *rules;
  gconstpointer root;
  GHashTable *known;
} Search;

static gboolean
pay_win (gconstpointer root, gconstpointer state, Payoffs *payoffs)
{
  const MalletteDice *dice = state;

  MALLETTE_FOR_EACH_BIT (seat, dice->winners)
    payoffs->of[seat] = 1;

  return dice->phase == MALLETTE_DICE_OVER || dice->n_throws > LONGEST_BET;
}

/* A play-off for the token, or among all the seats, is a fair draw. */
static gboolean
pay_token (gconstpointer root, gconstpointer state, Payoffs *payoffs)
{
  const MalletteChicago *game = state;
  int ranks[MALLETTE_DICE_MAX_SEATS] = { 0 };
  guint worst;

  if (game->loser >= 0) {
    payoffs->of[game->loser] = -1;
    return TRUE;
  }
  if (!game->dice.play_off.seats)
    return FALSE;

  MALLETTE_FOR_EACH_BIT (seat, game->alive)
    ranks[seat] = mallette_stakes_chicago_rank (game->hands[seat], game->throws[seat], game->low);
  worst = mallette_dice_find_best (ranks, game->alive, FALSE);
  MALLETTE_FOR_EACH_BIT (seat, worst)
    payoffs->of[seat] = -1.0 / __builtin_popcount (worst);

  return TRUE;
}

static gboolean
pay_pot (const MalletteDice *first,
         const MalletteStakesPot *first_pot,
         const MalletteDice *dice,
         const MalletteStakesPot *pot,
         Payoffs *payoffs)
{
  for (int seat = 0; seat < dice->n_seats; seat++)
    payoffs->of[seat] = dice->scores[seat] + (pot->players >> seat & 1) * pot->stake -
                        first->scores[seat];

  return pot->n_deals > first_pot->n_deals;
}

static gboolean
pay_banque (gconstpointer root, gconstpointer state, Payoffs *payoffs)
{
  return pay_pot (root, &((const Banque *) root)->pot, state, &((const Banque *) state)->pot,
                  payoffs);
}

static gboolean
pay_poker (gconstpointer root, gconstpointer state, Payoffs *payoffs)
{
  return pay_pot (root, &((const Poker *) root)->pot, state, &((const Poker *) state)->pot,
                  payoffs);
}

static int
compare_faces (const void *one, const void *other)
{
  return *(const guint8 *) one - *(const guint8 *) other;
}

/* Drops what is kept only to be shown, and the order of the dice, so that positions recur. */
static void
forget (const Search *self, gpointer state)
{
  MalletteDice *dice = state;

  qsort (dice->falling, dice->n_fallen, 1, compare_faces);
  if (dice->phase != MALLETTE_DICE_CHOOSE || self->test->pay == pay_win)
    memset (dice->faces, 0, sizeof dice->faces);
  dice->previous = 0;

  if (self->test->pay == pay_banque) {
    Banque *banque = state;

    memset (banque->faces, 0, sizeof banque->faces);
    memset (banque->signs, 0, sizeof banque->signs);
    memset (banque->running, 0, banque->n_signs * sizeof (int));
  }
  if (self->test->pay == pay_win && ((MalletteStakesWager *) state)->verdict) {
    MalletteStakesWager *wager = state;

    wager->bet = wager->stake = wager->point = wager->verdict = 0;
  }
}

static Payoffs
search_move (Search *self, gconstpointer parent, MalletteMove move)
{
  g_autoptr (GBytes) key = NULL;
  MalletteMove moves[MALLETTE_YAM_MAX_PARTS];
  Payoffs value = { 0 }, *known;
  g_autofree gpointer state = g_memdup2 (parent, self->rules->state_size);
  int actor, n_moves;

  self->rules->apply (state, move);
  if (self->test->pay (self->root, state, &value))
    return value;

  forget (self, state);
  key = g_bytes_new (state, self->rules->state_size);
  known = g_hash_table_lookup (self->known, key);
  if (known)
    return *known;

  actor = self->rules->actor (state);
  n_moves = self->rules->list_moves (state, moves);
  value = (Payoffs){ 0 };
  for (int i = 0; i < n_moves; i++) {
    Payoffs next = search_move (self, state, moves[i]);

    for (int seat = 0; actor < 0 && seat < MALLETTE_DICE_MAX_SEATS; seat++)
      value.of[seat] += next.of[seat] / n_moves;
    if (actor >= 0 && (i == 0 || next.of[actor] > value.of[actor] + 1e-9))
      value = next;
  }
  g_hash_table_insert (self->known, g_steal_pointer (&key), g_memdup2 (&value, sizeof value));

  return value;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch) match = testing_match_new (test->game, &test->example);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                        (GDestroyNotify) g_bytes_unref, g_free);
  const MalletteGame *game = mallette_match_get_game (match);
  Search search = { test, game->rules, mallette_match_get_state (match), known };
  MalletteMove moves[MALLETTE_MAX_MOVES];
  double values[MALLETTE_MAX_MOVES] = { 0 }, origin;
  MalletteThought thought = { game,
                              game->rules,
                              search.root,
                              test->example.n_seats,
                              mallette_match_get_actor (match),
                              moves,
                              game->rules->list_moves (search.root, moves),
                              MALLETTE_LEVEL_EXPERT };

  g_assert_cmpint (thought.seat, >=, 0);
  /* Chicago gives the chance of no token, where the search counts a token as -1. */
  origin = game->judge (&thought, values) == MALLETTE_UNIT_ROUND;
  for (int i = 0; i < thought.n_moves; i++)
    g_assert_cmpfloat_with_epsilon (
      values[i] - origin, search_move (&search, search.root, moves[i]).of[thought.seat], 1e-7);
}

/* The stakes are such that every pot shares out evenly. */
/* clang-format off */
static const Case cases[] = {
  { "over-under-seven", "two-seats", { 2 }, pay_win },
  { "over-under-seven", "last-round", { 4, .moves = "over stake:2 6 6 under stake:3 6 6 over" }, pay_win },
  { "craps", "booklet", { 3, "rounds=1", .moves = "call:7 stake:2 3 4 call:7 stake:1 3 4 call:4" }, pay_win },
  { "craps", "club", { 2, "rounds=1 rules=standard" }, pay_win },
  { "chicago", "three-throws", { 2, .moves = "1 3 4 throw:34 2 2 throw:22 6 5 6 6 4" }, pay_token },
  { "chicago", "opener", { 2, .moves = "2 3 4 throw:234 6 6 4" }, pay_token },
  { "chicago", "second-of-three", { 3, .moves = "2 3 4 throw:23 6 5 stop 6 6 2" }, pay_token },
  { "chicago-high-low", "low", { 3, .moves = "2 3 4 low throw:4 4 stop 1 3 6" }, pay_token },
  { "va-banque", "first-of-two", { 3, .moves = "3 5 add 2" }, pay_banque },
  { "va-banque", "forfeit", { 3, "forfeit=on", .moves = "4 2" }, pay_banque },
  { "poker-dice", "three-throws", { 2, "rules=standard", .moves = "4 4 4 2 6 stop 5 5 3 2 1" }, pay_poker },
  { "poker-dice", "raise", { 2, "raises=on", .moves = "4 4 6 2 1" }, pay_poker },
  { "poker-dice", "answer", { 2, "raises=on", .moves = "4 4 2 2 1 raise:2" }, pay_poker },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/odds/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }

  return g_test_run ();
}
