/* Why a bid, a discard or a card is good, for hints. */

#include "player.h"

/* Trumps and aces, of ten cards, with which it is usual to play alone. */
#define USUAL_STRENGTH 7

/* The trumps and the other aces of @hand, in the suit game that gives it most. */
static int
count_strength (MalletteCards hand)
{
  int most = 0;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++)
    most = MAX (most, mallette_cards_count (hand & (mallette_skat_get_trumps (suit) |
                                                    MALLETTE_RANK_CARDS (MALLETTE_ACE))));

  return most;
}

static char *
explain_auction (const Skat *self, MalletteMove move)
{
  const TricksDeal *deal = &self->table.deal;
  MalletteCards hand = deal->hands[deal->turn];
  SkatContract contract = { .game = skat_find_best_game (hand) };
  const char *name = skat_get_game_name (contract.game);
  int value = mallette_skat_get_value (contract, hand);

  if (TRICKS_VERB (move) != TRICKS_PASS)
    return value < MAX (deal->bid, TRICKS_VALUE (move))
             ? NULL
             :
             /* Translators: a game ("Spades"), then its value. */
             g_strdup_printf (
               _ ("Jeu envisagé : %s. Avec vos dix cartes il vaut %d, ce qui couvre l’enchère."),
               name, value);

  if (value < deal->bid + (self->stage != SKAT_ANSWERING))
    /* Translators: a game ("Spades"), then its value. */
    return g_strdup_printf (
      _ ("Jeu envisagé : %s. Avec vos dix cartes il ne vaut que %d : n’allez pas plus haut."), name,
      value);
  if (count_strength (hand) < USUAL_STRENGTH)
    /* Translators: %d is a number of cards, from 3 to 6. */
    return g_strdup_printf (
      _ ("Dans votre meilleure couleur, atouts et as ne font que %d cartes sur dix."),
      count_strength (hand));

  return NULL;
}

static char *
explain_contract (const Skat *self, MalletteMove move)
{
  const TricksDeal *deal = &self->table.deal;
  SkatContract contract = self->contract;
  int value;

  if (TRICKS_VERB (move) == SKAT_NAME)
    contract.game = TRICKS_VALUE (move);
  else
    contract.announcement = TRICKS_VALUE (move);

  value = mallette_skat_get_value (contract, mallette_skat_get_holding (deal, deal->turn));
  if (value < contract.bid)
    return NULL;

  /* Translators: the value of a game, then the bid. */
  return g_strdup_printf (
    _ ("Avec les cartes que vous connaissez, ce jeu vaut %d, pour une enchère de %d."), value,
    contract.bid);
}

static const char *
explain_discard (const TricksDeal *deal, int card)
{
  int n_alike = mallette_cards_count (deal->hands[deal->turn] &
                                      mallette_tricks_get_suit (deal, card));

  if (MALLETTE_CARD_RANK (card) == MALLETTE_TEN || MALLETTE_CARD_RANK (card) == MALLETTE_ACE)
    return _ ("Dans le skat, cette grosse carte est à l’abri.");
  if (MALLETTE_CARD_RANK (card) == MALLETTE_JACK)
    return NULL;
  if (n_alike == 1)
    return _ ("C’est votre dernière carte de cette couleur, valets à part.");
  if (n_alike == SKAT_SIZE && deal->n_aside[deal->turn] == 0)
    return _ ("Vous pouvez écarter vos deux cartes de cette couleur, valets à part.");

  return NULL;
}

static const char *
explain_declarer_card (const TricksDeal *deal, int card)
{
  MalletteCards led = mallette_tricks_get_suit (deal, deal->trick.cards[0]);

  return deal->trick.n_cards > 0 && deal->hands[deal->turn] & deal->trumps &&
             !((led | deal->trumps) >> card & 1) && !mallette_tricks_is_master (deal, card)
           ? _ ("Plutôt que de couper, débarrassez-vous de cette carte perdante.")
           : NULL;
}

static const char *
explain_defender_card (const TricksDeal *deal, int card)
{
  const Trick *trick = &deal->trick;
  MalletteCards suit = mallette_tricks_get_suit (deal, card), beaters;

  if (trick->n_cards == 0)
    return deal->trumps && suit != deal->trumps && !(suit & ~deal->barred[deal->soloist])
             ? _ ("Le déclarant n’a plus de cette couleur : il ne peut prendre ce pli qu’avec un "
                  "atout.")
             : NULL;

  beaters = mallette_tricks_get_beaters (deal, trick->cards[trick->best]);
  if (mallette_tricks_get_winner (trick) != deal->soloist || beaters >> card & 1)
    return NULL;
  if (!deal->trumps)
    return _ ("Le déclarant tient le pli : restez en dessous.");
  if (trick->n_cards == 1 && beaters & mallette_tricks_get_outstanding (deal) &&
      mallette_tricks_count_points (MALLETTE_CARD_BIT (card)) >= SKAT_TEN_POINTS)
    return _ ("Votre partenaire joue après vous : s’il prend, ces points seront à votre camp.");

  return NULL;
}

static char *
explain_card (const Skat *self, int card)
{
  const TricksDeal *deal = &self->table.deal;
  gboolean declares = deal->turn == deal->soloist;
  const char *reason = self->contract.is_ramsch ? NULL
                       : declares               ? explain_declarer_card (deal, card)
                                                : explain_defender_card (deal, card);
  TricksAim aim = { mallette_skat_is_null (self->contract.game) || self->contract.is_ramsch,
                    declares || self->contract.is_ramsch ? 0 : ~(1u << deal->soloist) };

  return reason ? g_strdup (reason) : mallette_tricks_explain (&self->table, card, aim);
}

static char *
explain_doubling (const TricksDeal *deal)
{
  int count = mallette_cards_count (deal->hands[deal->turn] & deal->trumps);
  int total = mallette_cards_count (deal->trumps);

  /* Translators: two numbers of cards. */
  return SKAT_PLAYERS * count > total
           ? g_strdup_printf (_ ("Atouts dans votre main : %d sur %d."), count, total)
           : NULL;
}

char *
skat_reason (gconstpointer state, MalletteMove move)
{
  switch (TRICKS_VERB (move)) {
  case TRICKS_CARD:
    return explain_card (state, move);
  case TRICKS_DISCARD:
    return g_strdup (explain_discard (state, TRICKS_VALUE (move)));
  case SKAT_TAKE:
    return g_strdup (_ ("Le skat vous donne deux cartes de plus, et vous laisse en écarter deux."));
  case SKAT_LEAVE:
    return g_strdup (_ ("À la main, le même jeu vaut davantage."));
  case SKAT_NAME:
  case SKAT_ANNOUNCE:
    return explain_contract (state, move);
  case SKAT_KONTRA:
  case SKAT_RE:
    return explain_doubling (state);
  case SKAT_CLAIM:
    return skat_is_sure_of_rest (state)
             ? g_strdup (_ ("La défense ne peut plus rien contre vos cartes."))
             : NULL;
  case SKAT_GIVE_UP:
  case SKAT_ACCEPT:
    return skat_is_beaten (state)
             ? g_strdup (_ ("Aucun pli ne peut plus changer le résultat de la donne."))
             : NULL;
  case SKAT_PLAY_ON:
    return NULL;
  default:
    return explain_auction (state, move);
  }
}
