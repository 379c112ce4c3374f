/* Hands at a glance. The ratings choose what is worth simulating, and tell which imagined deals
 * agree with the auction. Their unit is about a card point. */

#include <math.h>

#include "player.h"

#define ACE (1 << MALLETTE_ACE)
#define TEN (1 << MALLETTE_TEN)
#define KING (1 << MALLETTE_KING)

/* The ratings at which a player is as likely as not to bid, to declare, and to declare by hand. */
#define BIDDING_RATING 77
#define DECLARING_RATING 86
#define HAND_RATING 98
#define KONTRA_RATING 70 /* and to say Kontra, rated in the declarer's game */
#define RATING_SPREAD 9.0
#define STRETCH 25
#define GRAND_OFFSET 22 /* brings a grand, with its few trumps, to the scale of a suit */

/* A suit is safe in a null if each card can go under one that is out: 7 9 J K, or lower. */
static double
rate_null (MalletteCards hand)
{
  double chance = 1;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    int count = 0, excess = 0;
    guint ranks = hand >> 8 * suit & 0xff;

    MALLETTE_FOR_EACH_BIT (rank, ranks) {
      excess = MAX (excess, rank - 2 * count);
      count++;
    }
    chance *= 1 - MIN (0.19 * excess + (ranks & 1 ? 0 : 0.04 * MAX (count - 1, 0)), 0.92);
  }

  return 100 * chance;
}

static double
rate_side_suit (guint ranks, gboolean is_grand)
{
  int length = mallette_cards_count (ranks), n_low = mallette_cards_count (ranks & ~(ACE | TEN));

  if (length == 0)
    return is_grand ? 1 : 7;
  if ((ranks & ACE) && (ranks & TEN))
    return 23 + n_low * (is_grand ? 5 : ranks & KING ? 1 : -2);
  if (ranks & ACE)
    return 12 + n_low * (length >= 4 ? (is_grand ? 1 : -2) : -4);
  if (ranks & TEN)
    return length == 1 ? -9 : (ranks & KING ? 4 : -1) - 3.5 * n_low;

  return -3 - 3.5 * n_low;
}

double
skat_rate (MalletteCards hand, int game)
{
  MalletteCards trumps = hand & mallette_skat_get_trumps (game);
  gboolean is_grand = game == SKAT_GRAND;
  double rating = is_grand ? GRAND_OFFSET : 0;

  if (mallette_skat_is_null (game))
    return rate_null (hand);

  MALLETTE_FOR_EACH_BIT (card, trumps) {
    if (MALLETTE_CARD_RANK (card) == MALLETTE_JACK)
      rating += (is_grand ? 20 : 21) - 1.5 * MALLETTE_CARD_SUIT (card);
    else
      rating += 1 << MALLETTE_CARD_RANK (card) & (ACE | TEN) ? 16 : 13;
  }

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if (suit != game)
      rating += rate_side_suit ((hand & ~trumps) >> 8 * suit & 0xff, is_grand);
  }

  return rating;
}

double
skat_rate_discard (MalletteCards hand, MalletteCards skat, int game)
{
  return skat_rate (hand, game) +
         (mallette_skat_is_null (game) ? 0 : 0.7 * mallette_tricks_count_points (skat));
}

int
skat_find_best_game (MalletteCards hand)
{
  double most = -G_MAXFLOAT;
  int best = 0;

  for (int game = 0; game <= SKAT_NULL; game++) {
    double rating = skat_rate (hand, game);

    if (rating > most) {
      most = rating;
      best = game;
    }
  }

  return best;
}

static double
get_odds (double rating, double threshold)
{
  return 1 / (1 + exp ((threshold - rating) / RATING_SPREAD));
}

double
skat_weigh_bids (const Skat *skat, int seat, MalletteCards hand)
{
  const TricksDeal *deal = &skat->table.deal;
  double most = -G_MAXFLOAT;

  if (!skat->highest[seat] && !(deal->out >> seat & 1))
    return 1;

  for (SkatContract contract = { 0 }; contract.game <= SKAT_NULL; contract.game++) {
    double rating = skat_rate (hand, contract.game);

    /* A game that needs the hand bonus to reach the bid needs a much better hand. */
    if (rating > most && mallette_skat_get_value (contract, hand) < skat->highest[seat])
      rating -= STRETCH;
    most = MAX (most, rating);
  }

  if (skat->highest[seat])
    return 0.02 + get_odds (most, BIDDING_RATING);

  /* A seat may have passed because the bidding had already gone too high. */
  return 1 - (deal->bid > 20 ? 0.55 : 0.9) * get_odds (most, BIDDING_RATING);
}

/* The best discard that differs from @skat by one card is seldom much better than the one made. */
static double
weigh_discard (MalletteCards hand, MalletteCards skat, int game)
{
  double rating = skat_rate_discard (hand, skat, game), best = rating;

  MALLETTE_FOR_EACH_BIT (kept, skat) {
    MALLETTE_FOR_EACH_BIT (card, hand & ~mallette_skat_get_trumps (game)) {
      MalletteCards swap = MALLETTE_CARD_BIT (kept) | MALLETTE_CARD_BIT (card);

      best = fmax (best, skat_rate_discard (hand ^ swap, skat ^ swap, game));
    }
  }

  return exp ((rating - best) / (mallette_skat_is_null (game) ? 15 : 5));
}

double
skat_weigh_world (const Skat *world, int observer)
{
  const TricksDeal *deal = &world->table.deal;
  SkatContract contract = world->contract;
  double weight = 1;

  for (int place = 0; place < SKAT_PLAYERS; place++) {
    int seat = mallette_skat_get_player (&world->table, deal, place);
    MalletteCards hand = deal->hands[seat] | deal->played[seat];

    if (seat == observer)
      continue;
    if (seat != deal->soloist) {
      weight *= skat_weigh_bids (world, seat, hand);
      if (contract.n_doublings && seat == contract.doubler &&
          !mallette_skat_is_null (contract.game))
        weight *= 0.02 + get_odds (skat_rate (hand, contract.game), KONTRA_RATING);
      continue;
    }

    weight *= 0.001 + get_odds (skat_rate (hand, contract.game),
                                contract.is_hand ? HAND_RATING : DECLARING_RATING);
    if (!contract.is_hand)
      weight *= weigh_discard (hand, deal->aside[seat], contract.game);
    if (mallette_skat_get_value (contract, hand | deal->aside[seat]) < contract.bid)
      weight *= 0.1;
  }

  return weight;
}
