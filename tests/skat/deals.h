/* Deals of Skat written as hands, for three seats under rules=standard. */

#pragma once

#include "skat/common/solver.h"
#include "testing.h"

static inline MalletteCards
read_cards (const char *words)
{
  MalletteCards cards = 0;

  for (int card = 0; card < MALLETTE_N_CARDS; card++)
    cards |= strstr (words, mallette_card_get_word (card)) ? MALLETTE_CARD_BIT (card) : 0;

  return cards;
}

/* Forehand sits in the first seat, and the skat is what the three @hands leave. */
static inline MalletteMatch *
deal_into (MalletteMatch *match, const MalletteCards *hands)
{
  MalletteCards left[TRICKS_SEATS] = { hands[0], hands[1],
                                       hands[2], [SKAT_HAND] = ~(hands[0] | hands[1] | hands[2]) };

  g_assert_cmpint (mallette_cards_count (left[SKAT_HAND]), ==, SKAT_SIZE);
  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    const TricksDeal *deal = mallette_match_get_state (match);
    MalletteCards *cards = &left[deal->owed[i]];

    mallette_match_play (match, g_bit_nth_lsf (*cards, -1));
    *cards &= *cards - 1;
  }

  return match;
}

static inline MalletteMatch *
deal_hands (const MalletteCards *hands)
{
  return deal_into (testing_match ("skat", 3, "rules=standard"), hands);
}

static inline MalletteMatch *
deal_words (const char *forehand, const char *middlehand, const char *rearhand, const char *moves)
{
  MalletteMatch *match = deal_hands (
    (MalletteCards[]){ read_cards (forehand), read_cards (middlehand), read_cards (rearhand) });

  testing_play (match, moves);

  return match;
}

/* Whether, after @card and with open cards, the declarer gets @target points, or makes a null. */
static inline gboolean
solve (SkatSolver *solver, const Skat *skat, int card, int target)
{
  const TricksDeal *deal = &skat->table.deal;
  int points = mallette_tricks_count_points (deal->won[deal->soloist] | deal->aside[deal->soloist] |
                                             deal->hands[SKAT_HAND]);
  SkatPosition position;
  SkatOrder order;
  int taken;

  mallette_skat_order_init (&order, skat->contract.game, FALSE);
  position = mallette_skat_position_resume (&order, skat);
  taken = mallette_skat_position_play (&order, &position, card);

  return mallette_skat_solver_reaches (solver, &order, position,
                                       (order.is_null ? 1 : target - points) - taken,
                                       SKAT_TRICKS) != order.is_null;
}
