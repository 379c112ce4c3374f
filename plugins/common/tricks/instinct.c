/* Rules of thumb, by which the computer plays out the deals that it imagines. They look only at the
 * hand of the seat to act and at what has been played. */

#include "tricks.h"

/* One card in so many is played at random, so that the playouts do not all run alike. */
#define WHIM 10

int
mallette_tricks_get_lowest (const TricksDeal *deal, MalletteCards cards)
{
  int lowest = __builtin_ctz (cards);

  MALLETTE_FOR_EACH_BIT (card, cards) {
    if (deal->power[card] < deal->power[lowest])
      lowest = card;
  }

  return lowest;
}

int
mallette_tricks_get_highest (const TricksDeal *deal, MalletteCards cards)
{
  int highest = __builtin_ctz (cards);

  MALLETTE_FOR_EACH_BIT (card, cards) {
    if (deal->power[card] > deal->power[highest])
      highest = card;
  }

  return highest;
}

/* How many cards of its suit that beat @card may still be in other hands. */
static int
count_threats (const TricksDeal *deal, MalletteCards hand, int card)
{
  return mallette_cards_count (mallette_tricks_get_beaters (deal, card) &
                               mallette_tricks_get_suit (deal, card) & deal->pack & ~hand &
                               ~mallette_tricks_get_played (deal));
}

double
mallette_tricks_estimate (const TricksDeal *deal, MalletteCards hand, MalletteCards trumps)
{
  static const double by_threats[2][4] = { { 0.75, 0.25, 0.05, 0 }, { 1, 0.8, 0.65, 0.5 } };
  double tricks = 0;

  MALLETTE_FOR_EACH_BIT (card, hand)
    tricks += by_threats[trumps >> card & 1][MIN (count_threats (deal, hand, card), 3)];

  return tricks;
}

static int
pick_trumps (const TricksDeal *deal)
{
  double most = 0;
  int best = 0;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    double tricks = mallette_tricks_estimate (deal, deal->hands[deal->turn],
                                              MALLETTE_SUIT_CARDS (suit));

    if (tricks > most) {
      most = tricks;
      best = suit;
    }
  }

  return best;
}

static MalletteMove
pick_discard (const TricksDeal *deal)
{
  MalletteCards hand = deal->hands[deal->turn], weak = 0;

  MALLETTE_FOR_EACH_BIT (card, hand & ~deal->trumps) {
    if (count_threats (deal, hand, card) > 0)
      weak |= MALLETTE_CARD_BIT (card);
  }

  if (!weak || deal->n_aside[deal->turn] >= MIN (TRICKS_MAX_EXCHANGE, deal->n_stock))
    return TRICKS_WORD (TRICKS_DONE);

  return TRICKS_MOVE (TRICKS_DISCARD, mallette_tricks_get_lowest (deal, weak));
}

static int
pick_lead (const TricksDeal *deal, MalletteCards hand)
{
  MalletteCards masters = 0;

  MALLETTE_FOR_EACH_BIT (card, hand) {
    if (count_threats (deal, hand, card) == 0)
      masters |= MALLETTE_CARD_BIT (card);
  }

  return masters ? mallette_tricks_get_highest (deal, masters)
                 : mallette_tricks_get_lowest (deal, hand);
}

static int
pick_follower (const Tricks *self, MalletteCards playable, TricksAim aim)
{
  const TricksDeal *deal = &self->deal;
  const Trick *trick = &deal->trick;
  int best = trick->cards[trick->best];
  MalletteCards hand = deal->hands[deal->turn];
  MalletteCards winners = playable & mallette_tricks_get_beaters (deal, best),
                losers = playable & ~winners;
  gboolean is_last = trick->n_cards == self->n_seats - 1;

  if (aim.ducks && losers)
    return mallette_tricks_get_highest (deal, mallette_tricks_follow (losers, aim.burden));
  if (aim.ducks)
    return is_last ? mallette_tricks_get_highest (deal, playable)
                   : mallette_tricks_get_lowest (deal, playable);

  if ((aim.friends >> mallette_tricks_get_winner (trick) & 1) &&
      (is_last || count_threats (deal, hand, best) == 0)) {
    MalletteCards tens = playable & ~deal->trumps & MALLETTE_RANK_CARDS (MALLETTE_TEN);

    return mallette_tricks_get_lowest (deal, tens ? tens : playable);
  }

  if (winners && !is_last && (winners & mallette_tricks_get_suit (deal, trick->cards[0])))
    return pick_lead (deal, winners);

  return mallette_tricks_get_lowest (deal, winners ? winners : playable);
}

MalletteMove
mallette_tricks_pick (const Tricks *self, TricksAim aim, MalletteRandom *random)
{
  const TricksDeal *deal = &self->deal;
  MalletteCards playable;

  if (deal->phase == TRICKS_NAMING_TRUMPS)
    return TRICKS_MOVE (TRICKS_TRUMP, pick_trumps (deal));
  if (deal->phase == TRICKS_EXCHANGING)
    return pick_discard (deal);

  playable = mallette_tricks_get_playable (deal);
  if (mallette_random_below (random, WHIM) == 0)
    return mallette_random_bit (random, playable);
  if (deal->trick.n_cards > 0)
    return pick_follower (self, playable, aim);

  return aim.ducks ? mallette_tricks_get_lowest (deal, playable) : pick_lead (deal, playable);
}

MalletteMove
mallette_tricks_instinct (gconstpointer state,
                          const MalletteMove *moves,
                          int n_moves,
                          MalletteRandom *random)
{
  return mallette_tricks_pick (state, (TricksAim){ 0 }, random);
}
