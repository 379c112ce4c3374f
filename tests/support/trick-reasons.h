/* The checks of the reasons that the trick-taking games and Skat share. */

#pragma once

#include "common/tricks/tricks.h"
#include "reasons.h"

static const TricksDeal *
get_deal (const Hint *hint)
{
  return hint->before;
}

static MalletteCards
get_hand (const Hint *hint)
{
  return get_deal (hint)->hands[hint->seat];
}

static int
get_card (const Hint *hint)
{
  return TRICKS_VALUE (hint->move);
}

static gboolean
is_trump (const Hint *hint, int card)
{
  return get_deal (hint)->trumps >> card & 1;
}

static gboolean
are_of_a_suit (const Hint *hint, int one, int other)
{
  return is_trump (hint, one) == is_trump (hint, other) &&
         (is_trump (hint, one) || MALLETTE_CARD_SUIT (one) == MALLETTE_CARD_SUIT (other));
}

static gboolean
beats (const Hint *hint, int card, int other)
{
  return are_of_a_suit (hint, card, other)
           ? get_deal (hint)->power[card] > get_deal (hint)->power[other]
           : is_trump (hint, card);
}

/* Where the best card of the trick so far lies in it. */
static int
find_best_place (const Hint *hint)
{
  const Trick *trick = &get_deal (hint)->trick;
  int best = 0;

  for (int i = 1; i < trick->n_cards; i++)
    best = beats (hint, trick->cards[i], trick->cards[best]) ? i : best;

  return best;
}

static gboolean
beats_the_table (const Hint *hint, int card)
{
  return get_deal (hint)->trick.n_cards > 0 &&
         beats (hint, card, get_deal (hint)->trick.cards[find_best_place (hint)]);
}

/* Among the moves, which in Skat may have words too. */
static int
count_cards (const Hint *hint)
{
  int count = 0;

  for (int i = 0; i < hint->n_moves; i++)
    count += hint->moves[i] < MALLETTE_N_CARDS;

  return count;
}

static int
count_moves_that_beat (const Hint *hint)
{
  int count = 0;

  for (int i = 0; i < hint->n_moves; i++)
    count += hint->moves[i] < MALLETTE_N_CARDS && beats_the_table (hint, hint->moves[i]);

  return count;
}

/* The cards of the suit of @card that lie where the seat has not put them or seen them played. */
static int
count_elsewhere (const Hint *hint, int card, gboolean only_stronger)
{
  const TricksDeal *deal = get_deal (hint);
  MalletteCards elsewhere = deal->stock;
  int count = 0;

  for (int seat = 0; seat < TRICKS_SEATS; seat++)
    elsewhere |= seat == hint->seat ? 0 : deal->hands[seat] | deal->aside[seat];

  MALLETTE_FOR_EACH_BIT (other, elsewhere)
    count += are_of_a_suit (hint, other, card) && (!only_stronger || beats (hint, other, card));

  return count;
}

static gboolean
holds_suit_of (const Hint *hint, MalletteCards hand, int card)
{
  MALLETTE_FOR_EACH_BIT (other, hand) {
    if (are_of_a_suit (hint, other, card))
      return TRUE;
  }

  return FALSE;
}

/* The deal as the move leaves it, even if that ends it. */
static const TricksDeal *
get_deal_after (const Hint *hint)
{
  const Tricks *after = hint->after;

  return after->deal.number == get_deal (hint)->number ? &after->deal : &after->previous;
}

static gboolean
is_partner (const Hint *hint, int seat)
{
  const TricksDeal *deal = get_deal (hint);
  MalletteCards pair = MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_ACE, MALLETTE_HEARTS)) |
                       MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_TEN, MALLETTE_HEARTS));

  if (hint_is_in (hint, "ace-ten-of-hearts"))
    return !((deal->hands[seat] | deal->played[seat]) & pair) ==
           !((get_hand (hint) | deal->played[hint->seat]) & pair);

  return hint_is_in (hint, "skat") && seat != deal->soloist && hint->seat != deal->soloist;
}

static gboolean
partner_holds_the_trick (const Hint *hint)
{
  const Trick *trick = &get_deal (hint)->trick;

  return trick->n_cards > 0 && is_partner (hint, trick->seats[find_best_place (hint)]) &&
         !beats_the_table (hint, get_card (hint));
}

static gboolean
counts_stronger_cards (const Hint *hint)
{
  return hint_number (hint, 0) > 0 &&
         hint_number (hint, 0) == count_elsewhere (hint, get_card (hint), TRUE) &&
         hint_number (hint, 1) == count_elsewhere (hint, get_card (hint), FALSE);
}

static gboolean
is_master (const Hint *hint)
{
  return count_elsewhere (hint, get_card (hint), TRUE) == 0;
}

static gboolean
draws_trumps (const Hint *hint)
{
  const TricksDeal *after = hint->after;
  MalletteMove moves[MALLETTE_N_CARDS];

  for (int i = hint_list_moves (hint, after, moves) - 1; i >= 0; i--) {
    if (moves[i] < MALLETTE_N_CARDS && !is_trump (hint, moves[i]) &&
        after->hands[after->turn] & after->trumps)
      return FALSE;
  }

  return after->trick.n_cards == 1 && is_trump (hint, get_card (hint));
}

static gboolean
keeps_a_stronger_card (const Hint *hint)
{
  MALLETTE_FOR_EACH_BIT (card, get_hand (hint)) {
    if (get_deal (hint)->power[card] > get_deal (hint)->power[get_card (hint)])
      return TRUE;
  }

  return FALSE;
}

static gboolean
stays_under (const Hint *hint)
{
  return get_deal (hint)->trick.n_cards > 0 && !beats_the_table (hint, get_card (hint));
}

static gboolean
cannot_stay_under (const Hint *hint)
{
  return count_moves_that_beat (hint) == count_cards (hint);
}

static gboolean
goes_over (const Hint *hint)
{
  return beats_the_table (hint, get_card (hint));
}

static gboolean
ruffs (const Hint *hint)
{
  return goes_over (hint) && is_trump (hint, get_card (hint)) &&
         !holds_suit_of (hint, get_hand (hint), get_deal (hint)->trick.cards[0]);
}

static gboolean
gives_points_to_the_partner (const Hint *hint)
{
  return partner_holds_the_trick (hint) &&
         strchr ("TJQKA", mallette_card_get_word (get_card (hint))[0]);
}

static gboolean
leaves_the_trick_to_the_partner (const Hint *hint)
{
  return partner_holds_the_trick (hint) &&
         get_deal_after (hint)->n_gathered > get_deal (hint)->n_gathered;
}

static gboolean
cannot_go_over (const Hint *hint)
{
  return stays_under (hint) && count_moves_that_beat (hint) == 0;
}

static gboolean
saves_a_winner (const Hint *hint)
{
  return stays_under (hint) && count_moves_that_beat (hint) > 0 &&
         mallette_cards_count (get_hand (hint)) > 1;
}

static gboolean
keeps_only_winners (const Hint *hint)
{
  MALLETTE_FOR_EACH_BIT (card, get_hand (hint)) {
    if (!is_trump (hint, card) && count_elsewhere (hint, card, TRUE) > 0)
      return FALSE;
  }

  return get_hand (hint) != 0;
}

static gboolean
counts_the_trumps (const Hint *hint)
{
  int count = mallette_cards_count (get_hand (hint) & get_deal_after (hint)->trumps);

  return count > 0 && hint_number (hint, 0) == count;
}

static gboolean
sheds_before_the_last (const Hint *hint)
{
  MALLETTE_FOR_EACH_BIT (card, get_hand (hint)) {
    if (get_deal (hint)->power[card] < get_deal (hint)->power[get_card (hint)])
      return TRUE;
  }

  return FALSE;
}

static gboolean
takes_the_lead (const Hint *hint)
{
  const TricksDeal *after = hint->after;

  return after->n_tricks[hint->seat] == get_deal (hint)->n_tricks[hint->seat] + 1 &&
         hint->rules->actor (after) == hint->seat && after->trick.n_cards == 0;
}

/* clang-format off */
#define TRICK_CHECKS \
  { "Cartes plus fortes dans cette couleur : # sur # encore dehors.", counts_stronger_cards }, \
  { "Cette carte est maîtresse dans sa couleur.", is_master }, \
  { "Jouer atout oblige ceux qui en ont à en fournir.", draws_trumps }, \
  { "Cette entame ménage vos meilleures cartes.", keeps_a_stronger_card }, \
  { "Vous gardez ainsi une carte plus forte pour le dernier pli.", keeps_a_stronger_card }, \
  { "Vous vous défaites de cette carte sans prendre le pli.", stays_under }, \
  { "Vous ne pouvez pas rester en dessous des cartes de la table.", cannot_stay_under }, \
  { "Cette carte bat celles qui sont sur la table.", goes_over }, \
  { "Vous n’avez pas la couleur demandée : cet atout coupe le pli.", ruffs }, \
  { "Votre partenaire tient le pli : donnez-lui des points.", gives_points_to_the_partner }, \
  { "Votre partenaire tient le pli : inutile de monter.", leaves_the_trick_to_the_partner }, \
  { "Aucune carte que vous pouvez jouer ne bat celles de la table.", cannot_go_over }, \
  { "Laissez ce pli, et gardez mieux pour la suite.", saves_a_winner }, \
  { "Vous ne gardez que des atouts ou des cartes maîtresses.", keeps_only_winners }, \
  { "Cette couleur vous donne # atout(s).", counts_the_trumps }, \
  { "Cette carte risquerait de prendre le dernier pli : jouez-la avant.", sheds_before_the_last }, \
  { "Vous prenez ce pli, et vous entamerez le suivant.", takes_the_lead }
/* clang-format on */
