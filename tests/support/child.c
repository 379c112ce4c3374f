#include "child.h"

#include <stdlib.h>
#include <string.h>

#include "cards/common/deal.h"
#include "chess/common/rules/game.h"
#include "common/tricks/tricks.h"
#include "dice-stakes/common/rules/chicago.h"
#include "draughts/common/rules/board.h"
#include "ludo/common/ludo.h"
#include "morris/morris/morris.h"
#include "tables/common/rules/tables.h"

#define WIN 1000000
#define WILD (-1000)
#define GOOD_BOX 20
#define GOOD_HAND 0.7 /* the share of it that is in one suit, or aces, or trumps */

typedef struct
{
  const MalletteGame *game;
  gconstpointer before;
  gconstpointer after;
  MalletteMove move;
  const char *word;
  int seat;
  int n_seats;
} Trial;

/* How much a move takes, in a child's eyes. */
typedef int (*CountFunc) (const Trial *trial);

static int
count_pieces (const Trial *trial)
{
  static const int worth[CHESS_N_KINDS] = { 0, 1, 3, 3, 5, 9, 2 };
  const Chess *chess = trial->before;

  return chess->held ? 0 : worth[chess_victim (&chess->board, trial->move)];
}

/* Where nothing is ever taken, it goes as far forward as it can. */
static int
count_men (const Trial *trial)
{
  const DraughtsTable *before = trial->before, *after = trial->after;
  int from = DRAUGHTS_FROM (trial->move), to = DRAUGHTS_TO (trial->move);
  int ranks = draughts_rank (to) - draughts_rank (from);
  int files = draughts_file (&before->board, to) - draughts_file (&before->board, from);

  if (before->board.variant.keeps_men)
    return ABS (g_str_equal (trial->game->id, "corner-draughts") ? ranks + files : ranks);

  return draughts_count (before->position.pieces[!trial->seat]) -
         draughts_count (after->position.pieces[!trial->seat]);
}

static int
count_mills (const Trial *trial)
{
  return ((const Morris *) trial->after)->position.taking;
}

/* It hits, else bears off. It never doubles, and always takes. */
static int
count_hits (const Trial *trial)
{
  const guint8 *theirs = ((const Tables *) trial->before)->men[!trial->seat];
  int kind = TABLES_KIND (trial->move);

  if (kind != TABLES_STEP)
    return -(kind == TABLES_DOUBLE || kind == TABLES_DROP);

  return memcmp (theirs, ((const Tables *) trial->after)->men[!trial->seat], TABLES_N_PLACES) != 0
           ? 2
           : TABLES_TO (trial->move) == TABLES_OFF;
}

static int
count_horses (const Trial *trial)
{
  const MalletteLudo *before = trial->before, *after = trial->after;
  int sent_back = 0;

  for (int pawn = 0; pawn < LUDO_N_PAWNS; pawn++)
    sent_back += LUDO_SEAT_OF (pawn) != trial->seat && LUDO_IN_MEADOW (after->place[pawn]) &&
                 !LUDO_IN_MEADOW (before->place[pawn]);

  return sent_back;
}

/* At Chinese checkers, the score is the ground that has been made. */
static int
count_points (const Trial *trial)
{
  int gain = 0;

  for (int seat = 0; seat < trial->n_seats; seat++)
    gain += (seat == trial->seat ? 1 : -1) * (trial->game->rules->score (trial->after, seat) -
                                              trial->game->rules->score (trial->before, seat));

  return gain;
}

/* It plays a card or stays in while it can, and stakes little. */
static int
count_prudence (const Trial *trial)
{
  static const char *const wild[] = { "announce:o", "announce:s", "bettel", "claim",  "concede",
                                      "game:g",     "game:n",     "hand",   "kontra", "mord",
                                      "push",       "re",         "solo" };
  const char *word = trial->word;

  for (guint i = 0; i < G_N_ELEMENTS (wild); i++) {
    if (g_str_has_prefix (word, wild[i]))
      return WILD;
  }
  if (g_str_has_prefix (word, "stake:"))
    return -(int) strtol (strchr (word, ':') + 1, NULL, 10);

  return -g_strv_contains ((const char *[]){ "draw", "fold", "take", NULL }, word);
}

/* How many cards of @hand are of the suit that the move names, if it names one. */
static int
count_suit (const Trial *trial, MalletteCards hand)
{
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    const char suffix[] = { ':', mallette_suit_get_letter (suit), '\0' };

    if (g_str_has_suffix (trial->word, suffix))
      return mallette_cards_count (hand & MALLETTE_SUIT_CARDS (suit));
  }

  return 0;
}

static int
count_cards (const Trial *trial)
{
  const MalletteCardsTable *table = trial->before;

  return count_suit (trial, table->hands[trial->seat]) + count_prudence (trial);
}

static gboolean
is_good_hand (const TricksDeal *deal, int seat, gboolean has_jacks)
{
  MalletteCards masters = MALLETTE_RANK_CARDS (MALLETTE_ACE) |
                          (has_jacks ? MALLETTE_RANK_CARDS (MALLETTE_JACK) : 0);
  int most = 0;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++)
    most = MAX (most,
                mallette_cards_count (deal->hands[seat] & (MALLETTE_SUIT_CARDS (suit) | masters)));

  return most >= GOOD_HAND * deal->n_held[seat];
}

/* It takes the trick if it can, bids once on a good hand and as low as it may, names its longest
 * suit and lays away small cards. */
static int
count_tricks (const Trial *trial)
{
  const TricksDeal *deal = trial->before, *after = trial->after;
  const Trick *trick = after->trick.n_cards ? &after->trick : &after->last;
  int verb = TRICKS_VERB (trial->move), value = TRICKS_VALUE (trial->move);

  if (verb == TRICKS_CARD)
    return (g_str_equal (trial->game->id, "no-tricks") ? -1 : 1) *
           (trick->cards[trick->best] == value);
  if (verb == TRICKS_DISCARD)
    return (TRICKS_HONOURS | deal->trumps) >> value & 1 ? -1 : 1;
  if (verb == TRICKS_BID || verb == TRICKS_HOLD)
    return !deal->said[trial->seat] &&
               is_good_hand (deal, trial->seat, g_str_equal (trial->game->id, "skat"))
             ? -WILD - value
             : WILD;

  return count_suit (trial, deal->hands[trial->seat]) + count_prudence (trial);
}

/* Short of a good box, it keeps the most dice of one face and throws the others. */
static int
count_boxes (const Trial *trial)
{
  const char *kept = g_str_has_prefix (trial->word, "keep:") ? strchr (trial->word, ':') + 1 : "";
  int n_kept = strlen (kept);

  return n_kept && kept[0] == kept[n_kept - 1] && g_ascii_isdigit (kept[0]) ? GOOD_BOX + n_kept
                                                                            : count_points (trial);
}

/* At Chicago it throws its poor dice again. */
static int
count_poor_dice (const Trial *trial)
{
  const char *poor = ((const MalletteChicago *) trial->before)->low ? "456" : "2345";
  int count = 0;

  for (const char *face = strchr (trial->word, ':'); face && *++face;)
    count += strchr (poor, *face) ? 1 : -1;

  return count;
}

static CountFunc
find_count (const MalletteGame *game)
{
  static const struct
  {
    const char *id; /* of a game or a family */
    CountFunc count;
  } counts[] = {
    { "chess", count_pieces },
    { "draughts", count_men },
    { "morris", count_mills },
    { "tables", count_hits },
    { "ludo", count_horses },
    { "cards", count_cards },
    { "tricks", count_tricks },
    { "skat", count_tricks },
    { "yam", count_boxes },
    { "chicago", count_poor_dice },
    { "chicago-high-low", count_poor_dice },
    { "craps", count_prudence },
    { "over-under-seven", count_prudence },
  };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    if (g_str_equal (game->family->id, counts[i].id) || g_str_equal (game->id, counts[i].id))
      return counts[i].count;
  }

  return count_points;
}

MalletteMove
child_choose (const MalletteGame *game, int n_seats, gconstpointer state, MalletteRandom *random)
{
  /* Their instinct is a child's: it goes for the best total, and no further. */
  static const char *const totals[] = { "fifty-one", "thirty-one", "twenty-one", NULL };
  const MalletteRules *rules = game->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES], choice = 0;
  int seat = rules->actor (state), n_moves = rules->list_moves (state, moves);
  CountFunc count = find_count (game);
  gboolean gives_away = g_str_has_suffix (game->id, "-giveaway");
  double best = -G_MAXDOUBLE;
  MalletteState world, next;

  mallette_rules_observe (rules, state, seat, &world);
  if (rules->imagine)
    rules->imagine (&world, seat, random);
  if (n_moves > 1 && g_strv_contains (totals, game->id))
    return rules->instinct (&world, moves, n_moves, random);

  for (int i = n_moves - 1; i >= 0; i--) {
    char word[MALLETTE_MOVE_TEXT_SIZE];
    Trial trial = { game, &world, &next, moves[i], word, seat, n_seats };
    double value;

    rules->write_move (&world, moves[i], word);
    memcpy (&next, &world, rules->state_size);
    rules->apply (&next, moves[i]);
    value = (gives_away ? -1 : 1) * count (&trial) + mallette_random_unit (random);
    if (rules->actor (&next) == MALLETTE_NOBODY &&
        mallette_rules_winners (rules, &next, n_seats) >> seat & 1)
      value = WIN;

    choice = value > best ? moves[i] : choice;
    best = MAX (best, value);
  }

  return choice;
}
