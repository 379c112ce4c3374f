/* Why a card is played or put away, for hints. A reason is a fact about the hand and the table;
 * where none speaks for the move, there is no reason. */

#include "tricks.h"

MalletteCards
mallette_tricks_get_outstanding (const TricksDeal *deal)
{
  return deal->pack &
         ~(deal->hands[deal->turn] | deal->aside[deal->turn] | mallette_tricks_get_played (deal));
}

static MalletteCards
get_outstanding_suit (const TricksDeal *deal, int card)
{
  return mallette_tricks_get_outstanding (deal) & mallette_tricks_get_suit (deal, card);
}

gboolean
mallette_tricks_is_master (const TricksDeal *deal, int card)
{
  return !(mallette_tricks_get_beaters (deal, card) & get_outstanding_suit (deal, card));
}

static char *
count_stronger_cards (const TricksDeal *deal, int card)
{
  MalletteCards suit = get_outstanding_suit (deal, card);

  if (mallette_tricks_is_master (deal, card))
    return NULL;

  /* Translators: two numbers of cards. */
  return g_strdup_printf (_ ("Cartes plus fortes dans cette couleur : %d sur %d encore dehors."),
                          mallette_cards_count (suit & mallette_tricks_get_beaters (deal, card)),
                          mallette_cards_count (suit));
}

static gboolean
keeps_stronger (const TricksDeal *deal, int card, MalletteCards among)
{
  return deal->power[mallette_tricks_get_highest (deal, among)] > deal->power[card];
}

static MalletteCards
get_trick_beaters (const TricksDeal *deal)
{
  return deal->trick.n_cards
           ? mallette_tricks_get_beaters (deal, deal->trick.cards[deal->trick.best])
           : 0;
}

static gboolean
closes_trick (const Tricks *self)
{
  const Trick *trick = &self->deal.trick;
  guint waiting = mallette_tricks_get_holders (self) & ~(1u << self->deal.turn);

  for (int i = 0; i < trick->n_cards; i++)
    waiting &= ~(1u << trick->seats[i]);

  return !waiting;
}

static const char *
explain_lead (const TricksDeal *deal, int card)
{
  MalletteCards hand = deal->hands[deal->turn];

  if (mallette_tricks_is_master (deal, card))
    return _ ("Cette carte est maîtresse dans sa couleur.");
  if (deal->trumps >> card & 1)
    return _ ("Jouer atout oblige ceux qui en ont à en fournir.");
  if (card == mallette_tricks_get_lowest (deal, hand & mallette_tricks_get_suit (deal, card)) &&
      keeps_stronger (deal, card, hand))
    return _ ("Cette entame ménage vos meilleures cartes.");

  return NULL;
}

static const char *
explain_answer (const Tricks *self, int card, TricksAim aim)
{
  const TricksDeal *deal = &self->deal;
  MalletteCards playable = mallette_tricks_get_playable (deal), beaters = get_trick_beaters (deal);
  gboolean beats = beaters >> card & 1;

  if (aim.ducks && !beats)
    return _ ("Vous vous défaites de cette carte sans prendre le pli.");
  if (aim.ducks)
    return playable & ~beaters ? NULL
                               : _ ("Vous ne pouvez pas rester en dessous des cartes de la table.");
  if (beats)
    return deal->hands[deal->turn] & mallette_tricks_get_suit (deal, deal->trick.cards[0])
             ? _ ("Cette carte bat celles qui sont sur la table.")
             : _ ("Vous n’avez pas la couleur demandée : cet atout coupe le pli.");

  if (aim.friends >> mallette_tricks_get_winner (&deal->trick) & 1) {
    if (mallette_tricks_count_points (MALLETTE_CARD_BIT (card)) > 0)
      return _ ("Votre partenaire tient le pli : donnez-lui des points.");
    if (closes_trick (self))
      return _ ("Votre partenaire tient le pli : inutile de monter.");
  }

  if (!(playable & beaters))
    return _ ("Aucune carte que vous pouvez jouer ne bat celles de la table.");

  return _ ("Laissez ce pli, et gardez mieux pour la suite.");
}

static char *
explain_card (const Tricks *self, int card, TricksAim aim)
{
  if (self->deal.trick.n_cards > 0)
    return g_strdup (explain_answer (self, card, aim));

  return aim.ducks ? count_stronger_cards (&self->deal, card)
                   : g_strdup (explain_lead (&self->deal, card));
}

static char *
explain_keeping (const TricksDeal *deal)
{
  MalletteCards hand = deal->hands[deal->turn];

  MALLETTE_FOR_EACH_BIT (card, hand & ~deal->trumps) {
    if (!mallette_tricks_is_master (deal, card))
      return NULL;
  }

  return hand ? g_strdup (_ ("Vous ne gardez que des atouts ou des cartes maîtresses.")) : NULL;
}

static char *
explain_trumps (const TricksDeal *deal, int suit)
{
  int count = mallette_cards_count (deal->hands[deal->turn] & MALLETTE_SUIT_CARDS (suit));

  if (count == 0)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Cette couleur vous donne %d atout.",
                                       "Cette couleur vous donne %d atouts.", count),
                          count);
}

char *
mallette_tricks_explain (const Tricks *self, MalletteMove move, TricksAim aim)
{
  const TricksDeal *deal = &self->deal;

  switch (TRICKS_VERB (move)) {
  case TRICKS_CARD:
    return deal->phase == TRICKS_PLAYING ? explain_card (self, move, aim) : NULL;
  case TRICKS_DISCARD:
    return deal->trumps >> TRICKS_VALUE (move) & 1
             ? NULL
             : count_stronger_cards (deal, TRICKS_VALUE (move));
  case TRICKS_DONE:
    return explain_keeping (deal);
  case TRICKS_TRUMP:
    return explain_trumps (deal, TRICKS_VALUE (move));
  default:
    return NULL;
  }
}

char *
mallette_tricks_explain_run_in (const Tricks *self, int card, gboolean ducks)
{
  const TricksDeal *deal = &self->deal;
  MalletteCards playable = mallette_tricks_get_playable (deal);

  if (deal->n_held[deal->turn] == 1)
    return explain_card (self, card, (TricksAim){ ducks });
  if (ducks)
    return deal->power[card] > deal->power[mallette_tricks_get_lowest (deal, playable)]
             ? g_strdup (_ ("Cette carte risquerait de prendre le dernier pli : jouez-la avant."))
             : NULL;
  if (get_trick_beaters (deal) >> card & 1 && closes_trick (self) &&
      deal->n_held[deal->turn] <= TRICKS_RUN_IN)
    return g_strdup (_ ("Vous prenez ce pli, et vous entamerez le suivant."));

  return keeps_stronger (deal, card, playable)
           ? g_strdup (_ ("Vous gardez ainsi une carte plus forte pour le dernier pli."))
           : NULL;
}

char *
mallette_tricks_reason (gconstpointer state, MalletteMove move)
{
  return mallette_tricks_explain (state, move, (TricksAim){ 0 });
}
