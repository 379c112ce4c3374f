#include "position.h"

#define LEAST_POINTS 2 /* a jack's */

static SkatSlots
get_slots (const SkatOrder *order, MalletteCards cards)
{
  SkatSlots slots = 0;

  MALLETTE_FOR_EACH_BIT (card, cards)
    slots |= MALLETTE_CARD_BIT (order->slot[card]);

  return slots;
}

void
mallette_skat_order_init (SkatOrder *order, int game, gboolean counts_cards)
{
  gboolean is_null = mallette_skat_is_null (game), has_points = !counts_cards && !is_null;
  TricksDeal deal = { 0 };
  guint8 sorted[MALLETTE_N_CARDS];

  mallette_skat_rank (&deal, game);
  mallette_tricks_sort (&deal, sorted);
  *order = (SkatOrder){ .least_worth = has_points ? LEAST_POINTS : 1,
                        .id = 2 * game + has_points,
                        .is_null = is_null };
  for (int i = 0; i < MALLETTE_N_CARDS; i++)
    order->slot[sorted[i]] = MALLETTE_N_CARDS - 1 - i;
  order->trumps = get_slots (order, deal.trumps);
  order->jacks = get_slots (order, SKAT_JACKS);
  order->blanks = has_points ? get_slots (order, ~TRICKS_HONOURS) : 0;

  for (int i = 0, n_above = 0; i < MALLETTE_N_CARDS; i++) {
    int card = sorted[i], slot = order->slot[card];

    order->suit[slot] = get_slots (order, mallette_tricks_get_suit (&deal, card));
    order->beaters[slot] = get_slots (order, mallette_tricks_get_beaters (&deal, card));
    order->power[slot] = deal.power[card];
    order->worth[slot] = has_points ? mallette_tricks_count_points (MALLETTE_CARD_BIT (card)) : 1;
    n_above = i > 0 && order->suit[slot + 1] == order->suit[slot] &&
                  order->worth[slot + 1] == order->worth[slot]
                ? n_above + 1
                : 0;
    order->under[n_above] |= MALLETTE_CARD_BIT (slot);
  }

  for (guint byte = 0; byte < sizeof (SkatSlots); byte++) {
    for (guint bits = 1; bits <= G_MAXUINT8; bits++)
      order->sums[byte][bits] = order->sums[byte][bits & (bits - 1)] +
                                order->worth[8 * byte + __builtin_ctz (bits)];
  }
}

SkatPosition
mallette_skat_position_begin (const SkatOrder *order, const MalletteCards *hands, int leader)
{
  SkatPosition position = { .turn = leader };

  for (int i = 0; i < SKAT_PLAYERS; i++)
    position.hands[i] = get_slots (order, hands[(leader + i) % SKAT_PLAYERS]);
  position.left = skat_sum_slots (order, skat_get_slots (&position));

  return position;
}

SkatPosition
mallette_skat_position_resume (const SkatOrder *order, const Skat *skat)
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

  position = mallette_skat_position_begin (order, hands, leader);
  for (int i = 0; i < trick->n_cards; i++)
    mallette_skat_position_play (order, &position, trick->cards[i]);

  return position;
}

int
mallette_skat_position_play (const SkatOrder *order, SkatPosition *position, int card)
{
  SkatPosition before = *position;

  return skat_play_slot (order, &before, before.n_cards, order->slot[card], position);
}

int
mallette_skat_position_glance (const SkatOrder *order, const SkatPosition *position, int card)
{
  int slot = order->slot[card], n_cards = position->n_cards;

  return skat_glance (order, position, n_cards, slot,
                      skat_foresee (order, position, n_cards, slot).holder);
}
