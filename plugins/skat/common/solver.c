/* Every search returns a bound on what the declarer takes from its position on: a lower one if it
 * is @need or more, else an upper one. */

#include "solver.h"

#define TABLE_BITS 16
#define NODES_PER_SPENDING 64
#define FIRST 1000 /* above every glance */

typedef struct
{
  guint64 owners;
  guint16 tag; /* the order and the leader; 0 in an empty entry */
  guint8 lower, upper;
  guint8 lead;
} Entry;

struct _SkatSolver
{
  const SkatOrder *order;
  MalletteThought *thought;
  guint unspent;
  Entry table[1 << TABLE_BITS];
};

/* A run is cards of one hand and suit with no other player's between them. They take the same
 * tricks, so their results differ by no more than their worths do. */
typedef struct
{
  guint8 slot;
  guint8 run;
  gint16 glance;
} Try;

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

/* Of a run whose trick is sure, only the richest card is worth giving to one's own side, and only
 * the poorest to the other. Otherwise, one card of each worth. */
SKAT_INLINE SkatSlots
thin_run (const SkatOrder *order, SkatSlots run, gboolean is_sure, gboolean is_ours)
{
  int chosen = __builtin_ctz (run), worth = order->worth[chosen];
  SkatSlots kept = MALLETTE_CARD_BIT (chosen);

  MALLETTE_FOR_EACH_BIT (slot, run & (run - 1)) {
    if (order->worth[slot] == worth || (is_sure && (order->worth[slot] > worth) != is_ours))
      continue;
    worth = order->worth[slot];
    kept = (is_sure ? 0 : kept) | MALLETTE_CARD_BIT (slot);
  }

  return kept;
}

/* Lists the cards worth trying, from the best at a glance, and returns their number. */
SKAT_INLINE int
list_tries (const SkatOrder *order,
            const SkatPosition *position,
            int n_cards,
            int first,
            Try *tries)
{
  SkatSlots playable = mallette_tricks_follow (position->hands[0], n_cards ? position->led : 0);
  SkatSlots others = position->hands[1] | position->hands[2] |
                     (n_cards ? MALLETTE_CARD_BIT (position->best) : 0);
  int count = 0;

  if (!(playable & (playable - 1))) {
    tries[0] = (Try){ .slot = __builtin_ctz (playable) };
    return 1;
  }

  while (playable) {
    int lowest = __builtin_ctz (playable);
    SkatSlots above = others & order->beaters[lowest];
    SkatSlots run = playable & order->suit[lowest] & ((above & -above) - 1);
    SkatForecast forecast = skat_foresee (order, position, n_cards, lowest);
    gboolean is_ours = (forecast.holder == SKAT_DECLARER) == (position->turn == SKAT_DECLARER);

    playable &= ~run;
    MALLETTE_FOR_EACH_BIT (slot, thin_run (order, run, forecast.is_sure, is_ours)) {
      int glance = slot == first ? FIRST
                                 : skat_glance (order, position, n_cards, slot, forecast.holder);
      int i = count++;

      for (; i > 0 && tries[i - 1].glance <= glance; i--)
        tries[i] = tries[i - 1];
      tries[i] = (Try){ slot, lowest, glance };
    }
  }

  return count;
}

/* Those of @ours that are above all of @theirs in @suit. */
SKAT_INLINE SkatSlots
get_masters (const SkatOrder *order, SkatSlots ours, SkatSlots theirs, SkatSlots suit)
{
  return ours & suit & (theirs & suit ? order->beaters[skat_get_top_slot (theirs & suit)] : suit);
}

/* What the leader can cash without losing the lead: top trumps, and if those draw all the other
 * side's, every card that is highest in its suit. */
SKAT_INLINE int
count_cash (const SkatOrder *order, const SkatPosition *position)
{
  SkatSlots hand = position->hands[0], others = position->hands[1] | position->hands[2];
  SkatSlots winners = get_masters (order, hand, others, order->trumps);
  int n_winners = skat_count_slots (winners), sum;

  if (n_winners >= skat_count_slots (position->hands[1] & order->trumps) &&
      n_winners >= skat_count_slots (position->hands[2] & order->trumps)) {
    winners = hand & order->trumps;
    for (SkatSlots rest = hand & ~winners; rest; rest &= ~order->suit[__builtin_ctz (rest)])
      winners |= get_masters (order, hand, others, order->suit[__builtin_ctz (rest)]);
    n_winners = skat_count_slots (winners);
  }
  if (winners == hand)
    return position->left;

  /* The others add their least valuable cards. */
  sum = skat_sum_slots (order, winners);
  for (int i = 1; i < SKAT_PLAYERS; i++)
    sum += order->least_worth *
           MAX (n_winners - skat_count_slots (position->hands[i] & order->blanks), 0);

  return sum;
}

/* The run of top trumps that one side holds will all be in its tricks. */
SKAT_INLINE void
set_bounds (const SkatOrder *order, const SkatPosition *position, Entry *entry)
{
  SkatSlots ours = skat_get_hand (position, SKAT_DECLARER);
  SkatSlots theirs = skat_get_slots (position) & ~ours;
  int won = skat_sum_slots (order, get_masters (order, ours, theirs, order->trumps));
  int lost = skat_sum_slots (order, get_masters (order, theirs, ours, order->trumps));
  int cash = order->is_null ? 0 : count_cash (order, position);

  entry->lower = MAX (won, position->turn == SKAT_DECLARER ? cash : 0);
  entry->upper = position->left - MAX (lost, position->turn == SKAT_DECLARER ? 0 : cash);
}

/* Whether the declarer, who does not lead, can duck under every card that is out. */
static gboolean
is_safe_null (const SkatOrder *order, const SkatPosition *position)
{
  SkatSlots hand = skat_get_hand (position, SKAT_DECLARER);
  SkatSlots others = skat_get_slots (position) & ~hand;

  MALLETTE_FOR_EACH_BIT (slot, hand) {
    SkatSlots lower = order->suit[slot] & (MALLETTE_CARD_BIT (slot) - 1);

    if (skat_count_slots (others & lower) > skat_count_slots (hand & lower))
      return FALSE;
  }

  return position->turn != SKAT_DECLARER;
}

/* Two bits for the owner of each slot. Cards of equal worth close up over those that are gone, so
 * that it makes no difference which of the seven, eight and nine has been played. */
SKAT_INLINE guint64
get_owners (const SkatOrder *order, const SkatPosition *position)
{
  const guint64 twice = G_GUINT64_CONSTANT (0x100000001);
  guint64 owners = position->hands[0] * twice | position->hands[1] |
                   (guint64) position->hands[2] << MALLETTE_N_CARDS;
  SkatSlots gone = ~skat_get_slots (position);

  for (int n_above = 1; order->under[n_above]; n_above++) {
    SkatSlots holes = gone & order->under[n_above];
    guint64 above = (SkatSlots) ((holes << (n_above + 1)) - (holes << 1)) * twice;

    owners = (owners & ~above) | (owners & above) >> 1;
  }

  return owners;
}

static int search_trick (SkatSolver *self, const SkatPosition *position, int need);
static int search_second (SkatSolver *self, const SkatPosition *position, int need);
static int search_third (SkatSolver *self, const SkatPosition *position, int need);

/* @best is the slot to try first, and becomes the one that decided. */
SKAT_INLINE int
try_cards (SkatSolver *self, const SkatPosition *position, int n_cards, int need, guint8 *best)
{
  const SkatOrder *order = self->order;
  /* Values are taken with this sign, so that the player to act wants them to reach @goal. */
  int sign = (position->turn == SKAT_DECLARER) != order->is_null ? 1 : -1;
  int goal = sign > 0 ? need : 1 - need, most = -TRICKS_ALL_POINTS, values[SKAT_TRICKS];
  Try tries[SKAT_TRICKS];
  int n_tries = list_tries (order, position, n_cards, *best, tries);

  for (int i = 0; i < n_tries; i++) {
    int slot = tries[i].slot, value = goal;

    for (int j = 0; j < i && n_cards < SKAT_PLAYERS - 1; j++) {
      if (tries[j].run == tries[i].run)
        value = MIN (value, values[j] + ABS (order->worth[slot] - order->worth[tries[j].slot]));
    }

    if (value >= goal) {
      SkatPosition next;
      int taken = skat_play_slot (order, position, n_cards, slot, &next);

      value = sign * (n_cards == 0   ? search_second (self, &next, need)
                      : n_cards == 1 ? search_third (self, &next, need)
                                     : taken + search_trick (self, &next, need - taken));
    }
    if (value >= goal) {
      *best = slot;
      return sign * value;
    }

    values[i] = value;
    most = MAX (most, value);
  }

  return sign * most;
}

static int
search_second (SkatSolver *self, const SkatPosition *position, int need)
{
  return try_cards (self, position, 1, need, &(guint8){ TRICKS_NONE });
}

static int
search_third (SkatSolver *self, const SkatPosition *position, int need)
{
  return try_cards (self, position, 2, need, &(guint8){ TRICKS_NONE });
}

SKAT_INLINE int
play_last_trick (const SkatOrder *order, const SkatPosition *position)
{
  SkatSlots slots = skat_get_slots (position);
  int best = skat_get_top_slot (slots &
                                (order->trumps | order->suit[__builtin_ctz (position->hands[0])]));

  return skat_get_hand (position, SKAT_DECLARER) >> best & 1 ? position->left : 0;
}

SKAT_INLINE gboolean
spend_node (SkatSolver *self)
{
  if (++self->unspent < NODES_PER_SPENDING)
    return !self->thought->exhausted;

  self->unspent = 0;

  return mallette_thought_spend (self->thought, NODES_PER_SPENDING);
}

static int
search_trick (SkatSolver *self, const SkatPosition *position, int need)
{
  const SkatOrder *order = self->order;
  Entry *place, entry;
  int value;

  if (need <= 0 || need > position->left)
    return need <= 0 ? 0 : position->left;
  if (!(position->hands[0] & (position->hands[0] - 1)))
    return play_last_trick (order, position);

  entry = (Entry){ get_owners (order, position), 1 + SKAT_PLAYERS * order->id + position->turn,
                   .lead = TRICKS_NONE };
  place = &self->table[mallette_mix (entry.owners + entry.tag) >> (64 - TABLE_BITS)];
  set_bounds (order, position, &entry);
  if (need <= entry.lower || need > entry.upper)
    return need <= entry.lower ? entry.lower : entry.upper;

  if (place->owners == entry.owners && place->tag == entry.tag)
    entry = *place;
  else if (order->is_null && is_safe_null (order, position))
    return 0;
  if (need <= entry.lower || need > entry.upper || !spend_node (self))
    return need <= entry.lower ? entry.lower : entry.upper;

  value = try_cards (self, position, 0, need, &entry.lead);
  if (value >= need)
    entry.lower = value;
  else
    entry.upper = value;
  *place = entry;

  return value;
}

gboolean
mallette_skat_solver_reaches (SkatSolver *self,
                              const SkatOrder *order,
                              SkatPosition position,
                              int need,
                              int horizon)
{
  static int (*const searches[SKAT_PLAYERS]) (SkatSolver *, const SkatPosition *,
                                              int) = { search_trick, search_second, search_third };
  int n_glanced = skat_count_slots (skat_get_slots (&position)) - SKAT_PLAYERS * horizon;

  for (int i = 0; i < n_glanced && need > 0 && need <= position.left; i++) {
    SkatPosition before = position;
    Try tries[SKAT_TRICKS] = { 0 };

    list_tries (order, &before, before.n_cards, TRICKS_NONE, tries);
    need -= skat_play_slot (order, &before, before.n_cards, tries[0].slot, &position);
  }
  mallette_thought_spend (self->thought, 1 + MAX (n_glanced, 0) / SKAT_PLAYERS);
  self->order = order;

  return searches[position.n_cards](self, &position, need) >= need;
}
