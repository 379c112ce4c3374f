/* Every reason that a hint gives, held against the position. */

#include "deals.h"
#include "reasons.h"
#include "trick-reasons.h"

/* Base times matadors and @level, for the games in the order of SkatGame. */
static int
value_game (int game, MalletteCards cards, int level)
{
  static const int bases[] = { 12, 11, 10, 9, 24 };
  const char *order = game == SKAT_GRAND ? "JJJJ" : "JJJJATKQ987";
  gboolean with = cards >> MALLETTE_CARD (MALLETTE_JACK, MALLETTE_CLUBS) & 1;
  int n = 0;

  while (order[n] && (gboolean) (cards >> MALLETTE_CARD (strchr ("789TJQKA", order[n]) - "789TJQKA",
                                                         n < 4 ? n : game) &
                                 1) == with)
    n++;

  return bases[game] * (n + level);
}

static gboolean
values_the_game_named (const Hint *hint)
{
  static const char *const names[] = { "Trèfle", "Pique", "Cœur", "Carreau", "Grand" };

  for (guint game = 0; game < G_N_ELEMENTS (names); game++) {
    if (g_str_equal (hint->blanks[0], names[game]))
      return hint_number (hint, 1) == value_game (game, get_hand (hint), 1);
  }

  return g_str_equal (hint->blanks[0], "Nul") && hint_number (hint, 1) == 23;
}

static gboolean
covers_the_bid (const Hint *hint)
{
  return values_the_game_named (hint) &&
         hint_number (hint, 1) >= ((const Skat *) hint->after)->highest[hint->seat] &&
         !hint_move_is (hint, "pass");
}

static gboolean
falls_short_of_the_bid (const Hint *hint)
{
  Skat next;

  hint_play (hint, hint->before, hint->moves[hint->n_moves > 1], &next);

  return values_the_game_named (hint) &&
         (hint->n_moves == 1 || hint_number (hint, 1) < next.highest[hint->seat]);
}

static gboolean
counts_trumps_and_aces (const Hint *hint)
{
  int most = 0;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    int count = 0;

    MALLETTE_FOR_EACH_BIT (card, get_hand (hint))
      count += MALLETTE_CARD_SUIT (card) == suit || strchr ("JA", mallette_card_get_word (card)[0]);
    most = MAX (most, count);
  }

  return hint_number (hint, 0) == most && most > 1;
}

static gboolean
values_the_contract (const Hint *hint)
{
  static const int nulls[2][2] = { { 23, 35 }, { 46, 59 } }, hand_levels[] = { 2, 4, 6, 7 };
  SkatContract contract = ((const Skat *) hint->after)->contract;
  MalletteCards cards = get_hand (hint) | get_deal (hint)->aside[hint->seat];
  int value = contract.game >= SKAT_NULL
                ? nulls[contract.game - SKAT_NULL][contract.is_hand]
                : value_game (contract.game, cards,
                              contract.is_hand ? hand_levels[contract.announcement] : 1);

  if (contract.game == SKAT_GRAND && contract.announcement == SKAT_OUVERT && !contract.is_standard)
    value = value / 24 * 36;

  return hint_number (hint, 0) == value && hint_number (hint, 1) == get_deal (hint)->bid &&
         value >= get_deal (hint)->bid;
}

static gboolean
puts_points_away (const Hint *hint)
{
  return hint_move_is (hint, "discard:T") || hint_move_is (hint, "discard:A");
}

static int
count_suit_left (const Hint *hint)
{
  return mallette_cards_count (get_deal_after (hint)->hands[hint->seat] &
                               MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (get_card (hint))) &
                               ~SKAT_JACKS);
}

static gboolean
empties_a_suit (const Hint *hint)
{
  return count_suit_left (hint) == 0 && !hint_move_is (hint, "discard:J");
}

static gboolean
can_empty_a_suit (const Hint *hint)
{
  return count_suit_left (hint) == 1 && !hint_move_is (hint, "discard:J") &&
         mallette_cards_count (get_hand (hint)) == SKAT_TRICKS + SKAT_SIZE;
}

static gboolean
could_have_ruffed (const Hint *hint)
{
  for (int i = 0; i < hint->n_moves; i++) {
    if (hint->moves[i] < MALLETTE_N_CARDS && is_trump (hint, hint->moves[i]))
      return stays_under (hint) && !is_trump (hint, get_card (hint)) &&
             !is_trump (hint, get_deal (hint)->trick.cards[0]) &&
             count_elsewhere (hint, get_card (hint), TRUE) > 0;
  }

  return FALSE;
}

static gboolean
leads_what_the_declarer_lacks (const Hint *hint)
{
  const TricksDeal *deal = get_deal (hint);

  return deal->trick.n_cards == 0 && !is_trump (hint, get_card (hint)) &&
         !holds_suit_of (hint, deal->hands[deal->soloist], get_card (hint));
}

static gboolean
stays_under_the_declarer (const Hint *hint)
{
  return stays_under (hint) &&
         get_deal (hint)->trick.seats[find_best_place (hint)] == get_deal (hint)->soloist &&
         ((const Skat *) hint->before)->contract.game >= SKAT_NULL;
}

static gboolean
loads_the_trick (const Hint *hint)
{
  return get_deal_after (hint)->trick.n_cards == 2 &&
         is_partner (hint, hint->rules->actor (hint->after)) &&
         (hint_move_is (hint, "T") || hint_move_is (hint, "A"));
}

static gboolean
takes_the_skat (const Hint *hint)
{
  return mallette_cards_count (get_deal_after (hint)->hands[hint->seat]) == SKAT_TRICKS + SKAT_SIZE;
}

static gboolean
plays_by_hand (const Hint *hint)
{
  return ((const Skat *) hint->after)->contract.is_hand;
}

static gboolean
counts_trumps (const Hint *hint)
{
  int count = 0, total = 0;

  for (int card = 0; card < MALLETTE_N_CARDS; card++) {
    total += is_trump (hint, card) != 0;
    count += is_trump (hint, card) && get_hand (hint) >> card & 1;
  }

  return hint_number (hint, 0) == count && hint_number (hint, 1) == total;
}

static gboolean
has_the_rest (const Hint *hint)
{
  const Skat *skat = hint->before;
  MalletteThought thought = { 0 };
  g_autoptr (SkatSolver) solver = mallette_skat_solver_new (&thought);
  SkatPosition position;
  SkatOrder order;

  mallette_skat_order_init (&order, skat->contract.game, TRUE);
  position = mallette_skat_position_resume (&order, skat);

  return mallette_skat_solver_reaches (solver, &order, position, order.is_null ? 1 : position.left,
                                       SKAT_TRICKS) != order.is_null;
}

/* The entry is the same whichever side gets all the rest. */
static gboolean
is_settled (const Hint *hint)
{
  int number = get_deal (hint)->number;
  Skat ends[2];

  hint_play (hint, hint->before, TRICKS_MOVE (SKAT_CONCEDE, 0), &ends[0]);
  hint_play (hint, hint->before, TRICKS_MOVE (SKAT_CONCEDE, SKAT_BY_DECLARER), &ends[1]);

  return ends[0].results[number].entry == ends[1].results[number].entry;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Jeu envisagé : #. Avec vos dix cartes il vaut #, ce qui couvre l’enchère.", covers_the_bid },
  { "Jeu envisagé : #. Avec vos dix cartes il ne vaut que # : n’allez pas plus haut.", falls_short_of_the_bid },
  { "Dans votre meilleure couleur, atouts et as ne font que # cartes sur dix.", counts_trumps_and_aces },
  { "Avec les cartes que vous connaissez, ce jeu vaut #, pour une enchère de #.", values_the_contract },
  { "Dans le skat, cette grosse carte est à l’abri.", puts_points_away },
  { "C’est votre dernière carte de cette couleur, valets à part.", empties_a_suit },
  { "Vous pouvez écarter vos deux cartes de cette couleur, valets à part.", can_empty_a_suit },
  { "Plutôt que de couper, débarrassez-vous de cette carte perdante.", could_have_ruffed },
  { "Le déclarant n’a plus de cette couleur : il ne peut prendre ce pli qu’avec un atout.", leads_what_the_declarer_lacks },
  { "Le déclarant tient le pli : restez en dessous.", stays_under_the_declarer },
  { "Votre partenaire joue après vous : s’il prend, ces points seront à votre camp.", loads_the_trick },
  { "Le skat vous donne deux cartes de plus, et vous laisse en écarter deux.", takes_the_skat },
  { "À la main, le même jeu vaut davantage.", plays_by_hand },
  { "Atouts dans votre main : # sur #.", counts_trumps },
  { "La défense ne peut plus rien contre vos cartes.", has_the_rest },
  { "Aucun pli ne peut plus changer le résultat de la donne.", is_settled },
  { NULL },
};
/* clang-format on */

static const ReasonCheck borrowed[] = { TRICK_CHECKS, { NULL } };

#define CLUB "rules=standard kontra=yes claims=yes"
#define STRONG_DEAL                                                                                \
  "JC JS JH 7S 8S 9S 7H 8H 9H 7D 7C JD AS TS KS KH QH AD TD KD QD 9D 8D QS AH TH AC TC KC QC 9C "  \
  "8C pass pass bid:18 hand "
#define POOR_DEAL                                                                                  \
  "AS TS AH KS QS TH 7S 8S QH 9D QC 7H 8H 7D 8D KH AD TD AC 9H KD QD TC 7C 8C 9C JC JS 9S KC JH "  \
  "JD pass pass bid:18 hand "

static const ReasonExample examples[] = {
  { "skat", { 3, CLUB, .moves = STRONG_DEAL "game:grand announce:none" } },
  { "skat", { 3, CLUB, .moves = POOR_DEAL "game:grand announce:none AS" } },
  { "skat",
    { 3, CLUB,
      .moves = POOR_DEAL "game:grand announce:none AS KS 7S TS QS 8S AH KH 9H 7H TH QH AD KD 7D TD "
                         "QD 8D AC TC 7C JC JH" } },
  { NULL },
};

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "skat", 30, checks, borrowed, examples };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
