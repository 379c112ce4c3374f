/* What the solver of a card challenge would have counted, from what that seat has seen. */

#include "common/tricks/tricks.h"
#include "miner.h"
#include "skat/skat/skat.h"

void
recap_write (const MalletteGame *game, gconstpointer state, JsonObject *challenge)
{
  int seat = game->rules->actor (state);
  g_autoptr (GString) words = g_string_new (NULL);
  MalletteState seen;
  const TricksDeal *deal = (const TricksDeal *) &seen;
  MalletteCards unseen;

  mallette_rules_observe (game->rules, state, seat, &seen);
  unseen = deal->pack & ~mallette_tricks_get_played (deal) & ~deal->aside[seat];
  for (int other = 0; other < TRICKS_SEATS; other++)
    unseen &= ~deal->hands[other];
  if (deal->turned < MALLETTE_N_CARDS)
    unseen &= ~MALLETTE_CARD_BIT (deal->turned);

  MALLETTE_FOR_EACH_BIT (card, unseen)
    mallette_add_sentence (words, "%s", mallette_card_get_word (card));
  json_object_set_string_member (challenge, "unseen", words->str);

  if (g_str_equal (game->id, "skat") &&
      !mallette_skat_is_null (((const Skat *) &seen)->contract.game)) {
    json_object_set_int_member (challenge, "points",
                                mallette_tricks_count_points (deal->won[seat] | deal->aside[seat]));
    json_object_set_int_member (challenge, "needed",
                                ((const Skat *) &seen)->contract.announcement ? SKAT_SCHNEIDER
                                                                              : TRICKS_MAJORITY);
  }
}
