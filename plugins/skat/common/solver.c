#include "solver.h"

#define TABLE_BITS 16
#define DECLARER 0
#define WINNING 60 /* the glance of a card after which its side takes the trick */

typedef struct
{
  MalletteCards cards;
  guint32 stamp; /* the deal and the leader */
  guint8 lower, upper;
  guint8 lead;
} Entry;

struct _SkatSolver
{
  const SkatOrder *order;
  MalletteThought *thought;
  guint32 stamp;
  Entry table[1 << TABLE_BITS];
};

static const guint8 next_player[SKAT_PLAYERS] = { 1, 2, 0 };

/* Without the processor's own instruction, the compiler's count would be a call. */
static inline int
count_cards (MalletteCards cards)
{
  cards -= cards >> 1 & 0x55555555;
  cards = (cards & 0x33333333) + (cards >> 2 & 0x33333333);

  return ((cards + (cards >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

void
mallette_skat_order_init (SkatOrder *order, int game, gboolean counts_cards)
{
  TricksDeal deal = { 0 };
  guint8 sorted[MALLETTE_N_CARDS];

  mallette_skat_rank (&deal, game);
  mallette_tricks_sort (&deal, sorted);
  order->trumps = deal.trumps;
  order->is_null = mallette_skat_is_null (game);
  order->blanks = counts_cards ? 0 : ~TRICKS_HONOURS;
  order->least_worth = counts_cards ? 1 : 2;

  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    int card = sorted[i], above = sorted[MAX (i - 1, 0)];

    order->suit[card] = mallette_tricks_get_suit (&deal, card);
    order->beaters[card] = mallette_tricks_get_beaters (&deal, card);
    order->power[card] = deal.power[card];
    order->worth[card] = counts_cards || order->is_null
                           ? 1
                           : mallette_tricks_count_points (MALLETTE_CARD_BIT (card));
    order->twin[card] = i > 0 && order->suit[above] == order->suit[card] &&
                            order->worth[above] == order->worth[card]
                          ? above
                          : TRICKS_NONE;
    order->trump_list[i] = deal.trumps >> card & 1 ? card : TRICKS_NONE;
  }
}

SkatSolver *
mallette_skat_solver_new (MalletteThought *thought)
{
  SkatSolver *self = g_new0 (SkatSolver, 1);

  self->thought = thought;

  return self;
}

void
mallette_skat_solver_free (SkatSolver *self)
{
  g_free (self);
}

static inline MalletteCards
get_cards (const SkatPosition *position)
{
  return position->hands[0] | position->hands[1] | position->hands[2];
}

SkatPosition
mallette_skat_solver_begin (SkatSolver *self,
                            const SkatOrder *order,
                            const MalletteCards *hands,
                            int leader)
{
  SkatPosition position = { { hands[0], hands[1], hands[2] }, .turn = leader };

  self->order = order;
  self->stamp += SKAT_PLAYERS;
  MALLETTE_FOR_EACH_BIT (card, get_cards (&position))
    position.left += order->worth[card];

  return position;
}

static inline int
play (const SkatOrder *order, SkatPosition *position, int card)
{
  int pot = position->pot + order->worth[card];

  position->hands[position->turn] &= ~MALLETTE_CARD_BIT (card);
  if (position->n_cards == 0)
    position->led = card;
  if (position->n_cards == 0 || (order->beaters[position->best] >> card & 1)) {
    position->best = card;
    position->holder = position->turn;
  }

  if (++position->n_cards < SKAT_PLAYERS) {
    position->table |= MALLETTE_CARD_BIT (card);
    position->pot = pot;
    position->turn = next_player[position->turn];
    return 0;
  }

  position->table = position->n_cards = position->pot = 0;
  position->turn = position->holder;
  position->left -= pot;

  return position->holder == DECLARER ? pot : 0;
}

int
mallette_skat_solver_play (const SkatSolver *self, SkatPosition *position, int card)
{
  return play (self->order, position, card);
}

SkatPosition
mallette_skat_solver_resume (SkatSolver *self, const SkatOrder *order, const Skat *skat)
{
  const TricksDeal *deal = &skat->table.deal;
  const Trick *trick = &deal->trick;
  int seat = deal->soloist, leader = 0;
  MalletteCards hands[SKAT_PLAYERS];
  SkatPosition position;

  for (int player = 0; player < SKAT_PLAYERS; player++) {
    hands[player] = deal->hands[seat];
    for (int i = 0; i < trick->n_cards; i++)
      hands[player] |= trick->seats[i] == seat ? MALLETTE_CARD_BIT (trick->cards[i]) : 0;
    if (seat == (trick->n_cards ? trick->seats[0] : deal->turn))
      leader = player;

    seat = mallette_tricks_after (&skat->table, seat, 1);
    if (seat == deal->dealer && skat->table.n_seats > SKAT_PLAYERS)
      seat = mallette_tricks_after (&skat->table, seat, 1);
  }

  position = mallette_skat_solver_begin (self, order, hands, leader);
  for (int i = 0; i < trick->n_cards; i++)
    play (order, &position, trick->cards[i]);

  return position;
}

static inline MalletteCards
get_playable (const SkatOrder *order, const SkatPosition *position)
{
  return mallette_tricks_follow (position->hands[position->turn],
                                 position->n_cards ? order->suit[position->led] : 0);
}

/* Who takes the trick after @card, if each player still to come beats the other side when it can.
 */
static inline int
foresee_holder (const SkatOrder *order, const SkatPosition *position, int card)
{
  gboolean is_best = position->n_cards == 0 || (order->beaters[position->best] >> card & 1);
  MalletteCards suit = order->suit[position->n_cards ? position->led : card];
  MalletteCards beaters = order->beaters[is_best ? card : position->best];
  int holder = is_best ? position->turn : position->holder, player = position->turn;

  for (int n_cards = position->n_cards + 1; n_cards < SKAT_PLAYERS; n_cards++) {
    player = next_player[player];
    if ((player == DECLARER) == (holder == DECLARER))
      continue;

    MALLETTE_FOR_EACH_BIT (higher,
                           mallette_tricks_follow (position->hands[player], suit) & beaters) {
      beaters &= order->beaters[higher];
      holder = player;
    }
  }

  return holder;
}

static inline int
glance_at_null (const SkatOrder *order, const SkatPosition *position, int card)
{
  MalletteCards declarer = position->hands[DECLARER] & order->suit[card];
  int power = order->power[card];

  if (position->n_cards == 0 && position->turn != DECLARER)
    return (declarer ? declarer & ~order->beaters[card] ? 20 : WINNING : 0) - power;
  if (position->n_cards == 0)
    return -power;
  if (order->suit[card] != order->suit[position->led])
    return power + (position->turn != DECLARER && declarer ? 10 : 0);

  return order->beaters[position->best] >> card & 1 ? -power : 20 + power;
}

static inline int
glance (const SkatOrder *order, const SkatPosition *position, int card)
{
  gboolean is_declarer = position->turn == DECLARER, is_trump = order->trumps >> card & 1;
  int worth = order->worth[card], holder, score;

  if (order->is_null)
    return glance_at_null (order, position, card);

  holder = foresee_holder (order, position, card);
  if (holder == position->turn)
    score = WINNING + worth - order->power[card] / 2 - (SKAT_JACKS >> card & 1 ? 4 : 0);
  else if (!is_declarer && holder != DECLARER)
    score = WINNING + 2 * worth - (is_trump ? 20 : 0) - (worth > 10 ? 4 : 0);
  else
    score = -2 * worth - order->power[card] / 3;

  if (position->n_cards == 0) {
    MalletteCards defenders = position->hands[1] | position->hands[2];

    /* The declarer draws trumps while there are any to draw; the defenders leave them alone. */
    if (is_trump)
      score += is_declarer && (defenders & order->trumps) ? 30 : -20;
    for (int player = next_player[position->turn]; player != position->turn;
         player = next_player[player])
      score -= count_cards (mallette_tricks_follow (position->hands[player], order->suit[card]));
  }

  return score;
}

int
mallette_skat_solver_glance (const SkatSolver *self, const SkatPosition *position, int card)
{
  return glance (self->order, position, card);
}

/* Lists the cards to try as 256 × their glance + the card, of neighbours of equal worth only one.
 */
static inline int
list_tries (const SkatOrder *order, const SkatPosition *position, int first, int *tries)
{
  MalletteCards playable = get_playable (order, position),
                live = get_cards (position) | position->table;
  gboolean is_forced = !(playable & (playable - 1));
  int count = 0;

  MALLETTE_FOR_EACH_BIT (card, playable) {
    int twin = order->twin[card], key, i;

    while (twin != TRICKS_NONE && !(live >> twin & 1))
      twin = order->twin[twin];
    if (twin != TRICKS_NONE && (playable >> twin & 1))
      continue;

    key = 256 * (card == first || is_forced ? 1000 : 500 + glance (order, position, card)) + card;
    for (i = count++; i > 0 && tries[i - 1] < key; i--)
      tries[i] = tries[i - 1];
    tries[i] = key;
  }

  return count;
}

/* What the declarer, on lead, can cash without losing the lead: top trumps, and if those draw all
 * the others, every card that is highest in its suit. */
static inline int
count_cash (const SkatOrder *order, const SkatPosition *position)
{
  MalletteCards hand = position->hands[DECLARER], winners = hand;
  int sum = 0, n_top;

  MALLETTE_FOR_EACH_BIT (card, position->hands[1] | position->hands[2])
    winners &= order->beaters[card] | ~order->suit[card];

  n_top = count_cards (winners & order->trumps);
  if (n_top < count_cards (position->hands[1] & order->trumps) ||
      n_top < count_cards (position->hands[2] & order->trumps))
    winners &= order->trumps;
  else
    winners |= hand & order->trumps;
  if (winners == hand)
    return position->left;

  MALLETTE_FOR_EACH_BIT (card, winners)
    sum += order->worth[card];

  /* The defenders add their least valuable cards. */
  for (int player = 1; player < SKAT_PLAYERS; player++)
    sum += order->least_worth *
           MAX (count_cards (winners) - count_cards (position->hands[player] & order->blanks), 0);

  return sum;
}

/* The run of top trumps that one side holds will all be in its tricks. */
static inline void
set_bounds (const SkatOrder *order, const SkatPosition *position, Entry *entry)
{
  MalletteCards cards = get_cards (position);
  int sure = 0, side = -1;

  for (const guint8 *trump = order->trump_list; *trump != TRICKS_NONE; trump++) {
    int is_declarers = position->hands[DECLARER] >> *trump & 1;

    if (!(cards >> *trump & 1))
      continue;
    if (side >= 0 && side != is_declarers)
      break;
    side = is_declarers;
    sure += order->worth[*trump];
  }

  entry->lower = side == 1 ? sure : 0;
  entry->upper = position->left - (side == 0 ? sure : 0);
  if (position->turn == DECLARER && !order->is_null) {
    sure = count_cash (order, position);
    entry->lower = MAX (entry->lower, sure);
  }
}

/* Whether the declarer, who does not lead, can duck under every card that is out. */
static gboolean
is_safe_null (const SkatPosition *position)
{
  MalletteCards others = position->hands[1] | position->hands[2];

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    int reserve = 0;

    for (int card = 8 * suit; (position->hands[DECLARER] & MALLETTE_SUIT_CARDS (suit)) >> card;
         card++) {
      reserve += (int) (position->hands[DECLARER] >> card & 1) - (int) (others >> card & 1);
      if (reserve < 0)
        return FALSE;
      if (MALLETTE_CARD_RANK (card) == MALLETTE_ACE)
        break;
    }
  }

  return position->turn != DECLARER;
}

static gboolean search (SkatSolver *self, const SkatPosition *position, int need);

/* @best is the card to try first, and becomes the one that decided. */
static inline gboolean
try_cards (SkatSolver *self, const SkatPosition *position, int need, guint8 *best)
{
  const SkatOrder *order = self->order;
  gboolean wanted = (position->turn == DECLARER) != order->is_null;
  int tries[SKAT_TRICKS], n_tries = list_tries (order, position, *best, tries);

  for (int i = 0; i < n_tries; i++) {
    SkatPosition next = *position;
    int taken = play (order, &next, tries[i] % 256);

    if (search (self, &next, need - taken) == wanted) {
      *best = tries[i] % 256;
      return wanted;
    }
  }

  return !wanted;
}

static gboolean
search (SkatSolver *self, const SkatPosition *position, int need)
{
  MalletteCards cards = get_cards (position);
  Entry *slot, entry = { cards, self->stamp + position->turn, .lead = TRICKS_NONE };
  gboolean reaches;

  if (need <= 0 || need > position->left)
    return need <= 0;
  if (position->n_cards > 0 || count_cards (cards) == SKAT_PLAYERS)
    return try_cards (self, position, need, &entry.lead);

  slot = &self->table[(guint32) ((cards + position->turn * 0x632be5abu) * 0x9e3779b1u) >>
                      (32 - TABLE_BITS)];
  if (slot->cards == cards && slot->stamp == entry.stamp)
    entry = *slot;
  else if (self->order->is_null && is_safe_null (position))
    return FALSE;
  else
    set_bounds (self->order, position, &entry);

  if (need <= entry.lower || need > entry.upper || !mallette_thought_spend (self->thought, 1))
    return need <= entry.lower;

  reaches = try_cards (self, position, need, &entry.lead);
  if (reaches)
    entry.lower = need;
  else
    entry.upper = need - 1;
  *slot = entry;

  return reaches;
}

gboolean
mallette_skat_solver_reaches (SkatSolver *self, SkatPosition position, int need, int horizon)
{
  int n_glanced = count_cards (get_cards (&position)) - SKAT_PLAYERS * horizon;

  for (int i = 0; i < n_glanced && need > 0 && need <= position.left; i++) {
    int tries[SKAT_TRICKS] = { 0 };

    list_tries (self->order, &position, TRICKS_NONE, tries);
    need -= play (self->order, &position, tries[0] % 256);
  }
  mallette_thought_spend (self->thought, 1 + MAX (n_glanced, 0) / SKAT_PLAYERS);

  return search (self, &position, need);
}
