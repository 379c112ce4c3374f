/* What a seat sees of a deal, and how it imagines the rest. */

#include "tricks.h"

/* After so many deals, any will do: people bluff. */
#define MAX_TRIES 8

void
mallette_tricks_observe (gpointer state, int seat)
{
  TricksDeal *deal = &((Tricks *) state)->deal;

  deal->stock = 0;
  for (int other = 0; other < TRICKS_SEATS; other++) {
    if (other != seat) {
      deal->hands[other] &= deal->shown;
      deal->aside[other] = 0;
    }
  }
}

MalletteMove
mallette_tricks_observe_move (gconstpointer state, MalletteMove move, int seat)
{
  const TricksDeal *deal = &((const Tricks *) state)->deal;

  if (mallette_tricks_is_dealing (deal)) {
    int receiver = deal->owed[deal->n_served];

    return receiver == seat || receiver == TRICKS_TURNED ? move : MALLETTE_MOVE_HIDDEN;
  }

  if (TRICKS_VERB (move) == TRICKS_DISCARD && seat != deal->turn)
    return TRICKS_MOVE (TRICKS_DISCARD, MALLETTE_CARD_BACK);

  return move;
}

/* Each hand is dealt in two parts: the one card that may have been drawn since the seat failed to
 * follow, and the others. */
void
mallette_tricks_imagine (gpointer state, int seat, MalletteRandom *random)
{
  TricksDeal *deal = &((Tricks *) state)->deal;
  MalletteCards unseen = deal->pack & ~mallette_tricks_get_played (deal);
  MalletteCards parts[2 * TRICKS_SEATS] = { 0 }, barred[2 * TRICKS_SEATS];
  int counts[2 * TRICKS_SEATS], owners[2 * TRICKS_SEATS], n_parts = 0;

  if (deal->turned < MALLETTE_N_CARDS)
    unseen &= ~MALLETTE_CARD_BIT (deal->turned);

  for (int other = 0; other < TRICKS_SEATS; other++) {
    int missing = deal->n_held[other] - mallette_cards_count (deal->hands[other]);

    unseen &= ~(deal->hands[other] | deal->aside[other]);
    if (missing > 0 && deal->doubted[other]) {
      owners[n_parts] = other;
      barred[n_parts] = deal->barred[other];
      counts[n_parts++] = 1;
      missing--;
    }
    if (missing > 0) {
      owners[n_parts] = other;
      barred[n_parts] = deal->barred[other] | deal->doubted[other];
      counts[n_parts++] = missing;
    }
  }

  if (n_parts > 0)
    unseen = mallette_cards_share (unseen, n_parts, counts, barred, parts, random);
  for (int i = 0; i < n_parts; i++)
    deal->hands[owners[i]] |= parts[i];

  for (int other = 0; other < TRICKS_SEATS; other++) {
    if (other != seat)
      deal->aside[other] = mallette_cards_draw (&unseen, deal->n_aside[other], random);
  }
  deal->stock = unseen;
}

void
mallette_tricks_imagine_likely (gpointer state,
                                int seat,
                                MalletteRandom *random,
                                gboolean (*explains) (const TricksDeal *deal, int seat))
{
  Tricks *self = state;
  TricksDeal seen = self->deal;
  gboolean is_likely = FALSE;

  for (int i = 0; i < MAX_TRIES && !is_likely; i++) {
    self->deal = seen;
    mallette_tricks_imagine (self, seat, random);
    is_likely = TRUE;
    for (int other = 0; other < self->n_seats && is_likely; other++)
      is_likely = other == seat || explains (&self->deal, other);
  }
}
