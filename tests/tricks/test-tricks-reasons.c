/* Every reason that a hint gives, held against the position. */

#include "reasons.h"
#include "trick-reasons.h"

static gboolean
pushes (const Hint *hint)
{
  const TricksDeal *after = hint->after;

  return after->bid > get_deal (hint)->bid && after->pushed >> hint->seat & 1;
}

static gboolean
does_not_push (const Hint *hint)
{
  return get_deal (hint)->n_served == 0 && !(get_deal_after (hint)->pushed >> hint->seat & 1);
}

static gboolean
takes_the_pot (const Hint *hint)
{
  return get_deal_after (hint)->gains[hint->seat] - get_deal (hint)->gains[hint->seat] ==
           get_deal (hint)->pot &&
         get_deal_after (hint)->pot == 0;
}

static gboolean
has_a_trump_or_an_ace (const Hint *hint)
{
  MALLETTE_FOR_EACH_BIT (card, get_hand (hint)) {
    if (MALLETTE_CARD_SUIT (card) == MALLETTE_CARD_SUIT (get_deal (hint)->turned) ||
        MALLETTE_CARD_RANK (card) == MALLETTE_ACE)
      return TRUE;
  }

  return FALSE;
}

static gboolean
has_neither (const Hint *hint)
{
  return !has_a_trump_or_an_ace (hint) && hint_move_is (hint, "fold");
}

/* The tricks that @hand takes by leading from the top, whatever the others hold, if no side suit is
 * trumped. Brandeln has no eights. */
static int
count_top_cards (MalletteCards hand, int trumps)
{
  int count = 0;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    for (const char *rank = suit == trumps ? "J7AKQT9" : "AKQJT97"; *rank; rank++) {
      if (!(hand >> MALLETTE_CARD (strchr ("789TJQKA", *rank) - "789TJQKA", suit) & 1))
        break;
      count++;
    }
  }

  return count;
}

static gboolean
is_weak_enough_for_no_trick (const Hint *hint)
{
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if ((!hint_move_is (hint, "trump:") || suit == TRICKS_VALUE (hint->move)) &&
        count_top_cards (get_hand (hint), suit) <= 1 &&
        mallette_cards_count (get_hand (hint) & MALLETTE_SUIT_CARDS (suit)) <= 2)
      return TRUE;
  }

  return FALSE;
}

static gboolean
counts_the_trumps_of_a_bid (const Hint *hint)
{
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if (g_str_equal (hint->blanks[0], mallette_suit_get_name (suit)))
      return hint_number (hint, 1) > 0 &&
             hint_number (hint, 1) ==
               mallette_cards_count (get_hand (hint) & MALLETTE_SUIT_CARDS (suit));
  }

  return FALSE;
}

static gboolean
is_not_sure_of_the_bid (const Hint *hint)
{
  MalletteState next;

  /* Only the top trumps are sure. */
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if (count_top_cards (get_hand (hint) & MALLETTE_SUIT_CARDS (suit), suit) >=
        hint_number (hint, 0))
      return FALSE;
  }
  hint_play (hint, hint->before, hint->moves[1], &next);

  return hint->n_moves > 1 && ((const TricksDeal *) &next)->bid == hint_number (hint, 0);
}

static gboolean
cannot_lay (const Hint *hint)
{
  return hint->n_moves == 1 && hint_move_is (hint, "pass");
}

static gboolean
opens_the_way (const Hint *hint)
{
  Tricks again = *(const Tricks *) hint->after;
  MalletteMove moves[MALLETTE_N_CARDS];

  again.deal.turn = hint->seat;

  return hint_list_moves (hint, &again, moves) >= hint->n_moves && moves[0] < MALLETTE_N_CARDS;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  TRICK_CHECKS,
  { "Pousser grossit le pot, mais vous prive de l’échange.", pushes },
  { "En passant, vous gardez le droit d’échanger.", does_not_push },
  { "Personne d’autre ne joue : le pot est à vous.", takes_the_pot },
  { "Avec un atout ou un as en main, vous pouvez viser un pli.", has_a_trump_or_an_ace },
  { "Vous n’avez ni atout ni as, et qui joue sans faire de pli paie l’amende.", has_neither },
  { "Cette main est faite pour le Bettel : ne faire aucun pli paie, quelle que soit l’annonce.", is_weak_enough_for_no_trick },
  { "En choisissant #, vous auriez # atout(s) pour tenir l’annonce.", counts_the_trumps_of_a_bid },
  { "Votre main ne vous assure pas les # plis qu’il faudrait annoncer.", is_not_sure_of_the_bid },
  { "Aucune de vos cartes ne peut être posée.", cannot_lay },
  { "Cette carte ouvre la voie à une autre des vôtres.", opens_the_way },
  { NULL },
};
/* clang-format on */

/* The seat holds only low cards, and the bid that pays is one that it means to lose every trick of.
 */
static void
test_bettel_is_named (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("brandeln", 4,
                           .moves = "7H JC AD 7D TD KH KS 9D 7S 7C 9S KD QD QC AH KC AC AS JD TS "
                                    "QS QH 9C JS JH TH 9H TC bid:5 pass");
  MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, .max_nodes = 200000, .advises = TRUE };
  MalletteChoice choice = mallette_player_choose (&expert, mallette_match_get_game (match), 4,
                                                  mallette_match_get_state (match), NULL);
  g_autofree char *advice = mallette_choice_explain (&choice, match);

  g_assert_nonnull (advice);
  assert_contains (advice, "taking no trick");
}

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "tricks", 8, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);
  g_test_add_func ("/brandeln/bettel-is-named", test_bettel_is_named);

  return g_test_run ();
}
