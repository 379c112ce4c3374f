/* What a game declares of its passes, dice, turns, deals and winners, held against what its moves
 * are called and what they are seen to do, along random games. */

#include "core/mallette-pack.h"
#include "testing.h"

#define FEWEST_GAMES 6
#define CHANCE_OF_WINNING_EVERY 7

/* The games in which a seat may play two whole turns with nothing in between: it takes a trick and
 * leads, follows its own card, or is the only one left to play. */
static const char *const repeaters[] = {
  "ace-ten-of-hearts", "brandeln",  "countdown",  "eleven",    "enclosure",
  "five-in-a-row",     "five-more", "last-trick", "no-tricks", "poker-dice",
  "schnipp-schnapp",   "skat",      "thirty-one", "tierce",    "tierce-pushed",
  "twenty-one",        NULL,
};

typedef struct
{
  const MalletteGame *game;
  int n_seats;
  int last_actor, last_decider;
  MalletteCards drawn; /* in this deal */
  guint hopeless;      /* the seats said to be past winning */
} Walk;

typedef struct
{
  int n_continuations, n_deals;
} Counts;

static int
get_deal (const MalletteRules *rules, gconstpointer state)
{
  return rules->deal ? rules->deal (state) : 0;
}

static gboolean
continues_turn (const MalletteRules *rules, gconstpointer state)
{
  return rules->continues_turn && rules->continues_turn (state);
}

static void
check_moves (const MalletteRules *rules, gconstpointer state)
{
  static const char *const passes[] = { "pass", "done", "check", NULL };
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int actor = rules->actor (state), n_moves = rules->list_moves (state, moves), n_passes = 0;
  guint faces = 0;
  MalletteState seen;

  mallette_rules_observe (rules, state, actor >= 0 ? actor : MALLETTE_NOBODY, &seen);
  for (int i = 0; i < n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (state, moves[i], word);
    if (actor == MALLETTE_CHANCE) {
      int face = rules->die_face ? rules->die_face (state, moves[i]) : 0;

      g_assert_cmpint (face, ==, g_ascii_isdigit (word[0]) && !word[1] ? word[0] - '0' : 0);
      faces |= 1u << face;
    } else if (actor >= 0) {
      gboolean is_pass = rules->is_pass && rules->is_pass (&seen, moves[i]);

      g_assert_cmpint (is_pass, ==, g_strv_contains (passes, word));
      n_passes += is_pass;
    }
  }

  g_assert_cmpint (n_passes, <=, 1);
  if (faces > 1)
    g_assert_true (faces == 0x7e && n_moves == 6);
}

static void
check_turn (const Walk *walk, gconstpointer state)
{
  const MalletteRules *rules = walk->game->rules;
  int actor = rules->actor (state);

  if (continues_turn (rules, state))
    g_assert_true (actor >= 0 && actor == walk->last_decider);
  else if (actor >= 0 && actor == walk->last_actor)
    g_assert_true (g_strv_contains (repeaters, walk->game->id));

  for (int seat = 0; seat < walk->n_seats; seat++) {
    MalletteState seen;

    mallette_rules_observe (rules, state, seat, &seen);
    g_assert_cmpint (continues_turn (rules, &seen), ==, continues_turn (rules, state));
    g_assert_cmpint (get_deal (rules, &seen), ==, get_deal (rules, state));
  }
}

/* The card that a step of chance gives, as a set. */
static MalletteCards
read_card (const MalletteRules *rules, gconstpointer state, MalletteMove move)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  rules->write_move (state, move, word);
  for (int card = 0; card < MALLETTE_N_CARDS && rules->actor (state) == MALLETTE_CHANCE; card++) {
    if (g_str_equal (word, mallette_card_get_word (card)))
      return MALLETTE_CARD_BIT (card);
  }

  return 0;
}

/* A deal that changed too late would hold a card of the next, and so sooner or later some card
 * twice. One that changed too early would find the pack short of the cards still out. */
static void
check_pack (Walk *walk, gconstpointer state, MalletteMove move)
{
  /* These take cards back from the table or from hands, within one deal. */
  static const char *const recyclers[] = { "lost-knight", "mau-mau", "war", NULL };
  const MalletteRules *rules = walk->game->rules;
  MalletteCards card = read_card (rules, state, move), pack = 0;
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (!card)
    return;

  for (int i = rules->list_moves (state, moves) - 1; i >= 0; i--)
    pack |= read_card (rules, state, moves[i]);

  if (!g_strv_contains (recyclers, walk->game->id))
    g_assert_cmphex (pack & walk->drawn, ==, 0);
  if (!walk->drawn)
    g_assert_cmpint (mallette_cards_count (pack), >=, MALLETTE_N_CARDS - 2 * MALLETTE_N_SUITS);
  else
    g_assert_cmphex (pack, !=, MALLETTE_WHOLE_PACK);
  walk->drawn |= card;
}

static void
note_hopeless (Walk *walk, gconstpointer state)
{
  for (int seat = 0; seat < walk->n_seats && walk->game->rules->can_win; seat++)
    walk->hopeless |= (guint) !walk->game->rules->can_win (state, seat) << seat;
}

static void
play_game (const MalletteGame *game, const MalletteSetup *setup, guint seed, Counts *counts)
{
  const MalletteRules *rules = game->rules;
  Walk walk = { game, setup->n_seats, MALLETTE_NOBODY, MALLETTE_NOBODY };
  MalletteRandom random = mallette_random_new (seed, 2);
  MalletteState state;

  mallette_rules_start (rules, setup, &state);
  g_assert_cmpint (get_deal (rules, &state), ==, 0);

  for (int step = 0; rules->actor (&state) != MALLETTE_NOBODY; step++) {
    MalletteMove move = mallette_rules_random_move (rules, &state, &random);
    int deal = get_deal (rules, &state);

    check_moves (rules, &state);
    check_turn (&walk, &state);
    check_pack (&walk, &state, move);
    if (step % CHANCE_OF_WINNING_EVERY == 0)
      note_hopeless (&walk, &state);

    counts->n_continuations += continues_turn (rules, &state);
    walk.last_actor = rules->actor (&state);
    walk.last_decider = walk.last_actor >= 0 ? walk.last_actor : walk.last_decider;
    rules->apply (&state, move);

    if (get_deal (rules, &state) != deal) {
      g_assert_cmpint (get_deal (rules, &state), ==, deal + 1);
      counts->n_deals++;
      walk.drawn = 0;
    }
  }

  g_assert_false (continues_turn (rules, &state));
  g_assert_cmpuint (walk.hopeless & mallette_rules_winners (rules, &state, setup->n_seats), ==, 0);
}

static void
test_declarations (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);
  /* A family whose games give reasons has a test of them. */
  g_autofree char *name = g_strdup_printf ("test-%s-reasons.c", game->family->id);
  g_autofree char *checks = g_test_build_filename (G_TEST_DIST, game->family->id, name, NULL);
  Counts counts = { 0 };

  for (guint i = 0; i < MAX (setups->len, FEWEST_GAMES); i++)
    play_game (game, &g_array_index (setups, MalletteSetup, i % setups->len), i, &counts);

  g_assert_true (!game->rules->reason || g_file_test (checks, G_FILE_TEST_EXISTS));
  g_assert_cmpint (counts.n_deals > 0, ==, game->rules->deal != NULL);
  /* Draughts has turns of two steps only where pieces are huffed. */
  if (!g_str_equal (game->family->id, "draughts"))
    g_assert_cmpint (counts.n_continuations > 0, ==, game->rules->continues_turn != NULL);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("declarations", test_declarations);

  return g_test_run ();
}
