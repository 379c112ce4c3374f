/* Every reason that a hint gives, held against the position. */

#include "cards/common/runs.h"
#include "cards/dog/dog.h"
#include "cards/fifty-one/fifty-one.h"
#include "cards/mau-mau/mau-mau.h"
#include "cards/red-dog/red-dog.h"
#include "cards/thirty-one/thirty-one.h"
#include "cards/twenty-one/twenty-one.h"
#include "reasons.h"

#define SUIT_OF(card) MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (card))

static MalletteCards
get_hand (const Hint *hint, gconstpointer state)
{
  return ((const MalletteCardsTable *) state)->hands[hint->seat];
}

static gboolean
has_no_card_to_play (const Hint *hint)
{
  return hint->n_moves == 1 && hint->move >= MALLETTE_N_CARDS;
}

static gboolean
wins_the_deal (const Hint *hint)
{
  const MalletteCardsTable *after = hint->after;

  for (int seat = 0; seat < hint->n_seats; seat++) {
    if (after->gains[seat] > after->gains[hint->seat])
      return FALSE;
  }

  return after->ended && !get_hand (hint, after);
}

static gboolean
continues_the_run (const Hint *hint)
{
  const MalletteCardsRuns *runs = hint->before;

  return runs->n_played > 0 && hint->move == runs->played[runs->n_played - 1] + 1u &&
         MALLETTE_CARD_RANK (hint->move) != MALLETTE_SEVEN;
}

/* Plays on, until the run has stopped or the deal has ended. */
static MalletteCardsRuns
finish_run (const Hint *hint)
{
  MalletteCardsRuns runs = *(const MalletteCardsRuns *) hint->after;
  MalletteMove moves[MALLETTE_N_CARDS];

  while (!runs.table.ended && runs.wanted != MALLETTE_CARD_BACK) {
    hint->rules->list_moves (&runs, moves);
    hint->rules->apply (&runs, moves[0]);
  }

  return runs;
}

static gboolean
keeps_the_lead (const Hint *hint)
{
  MalletteCardsRuns runs = finish_run (hint);

  return runs.table.ended ? runs.last_player != hint->seat : runs.table.actor == hint->seat;
}

static gboolean
counts_the_run (const Hint *hint)
{
  const MalletteCardsRuns *runs = hint->before;
  int count = 0;

  for (int card = hint->move; MALLETTE_CARD_SUIT (card) == MALLETTE_CARD_SUIT (hint->move) &&
                              !memchr (runs->played, card, runs->n_played);
       card++)
    count += get_hand (hint, runs) >> card & 1;

  return hint_number (hint, 0) == count;
}

static gboolean
lacks_the_suit (const Hint *hint)
{
  const Dog *dog = hint->before;

  return dog->n_pile > 0 && !(get_hand (hint, dog) & SUIT_OF (dog->pile[dog->n_pile - 1]));
}

static gboolean
opens_the_deal (const Hint *hint)
{
  return hint_move_is (hint, "8S") && ((const Dog *) hint->after)->n_pile == 1;
}

static gboolean
follows_the_pile (const Hint *hint)
{
  const Dog *dog = hint->before;

  return dog->n_pile > 0 && SUIT_OF (dog->pile[dog->n_pile - 1]) >> hint->move & 1;
}

static gboolean
makes_the_next_take (const Hint *hint)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  return hint_list_moves (hint, hint->after, moves) == 1 && moves[0] == DOG_TAKE;
}

static gboolean
keeps_the_suit (const Hint *hint)
{
  return (get_hand (hint, hint->after) & SUIT_OF (hint->move)) != 0;
}

static int
get_total_after (const Hint *hint, MalletteMove move)
{
  FiftyOne next;

  hint_play (hint, hint->before, move, &next);

  return next.total;
}

static int
count_totals_between (const Hint *hint, int low, int high)
{
  int count = 0;

  for (int i = 0; i < hint->n_moves; i++)
    count += get_total_after (hint, hint->moves[i]) >= low &&
             get_total_after (hint, hint->moves[i]) <= high;

  return count;
}

static gboolean
must_reach_51 (const Hint *hint)
{
  return count_totals_between (hint, G_MININT, 50) == 0;
}

static gboolean
makes_50 (const Hint *hint)
{
  return get_total_after (hint, hint->move) == 50;
}

static gboolean
alone_stays_under (const Hint *hint)
{
  return get_total_after (hint, hint->move) <= 50 && count_totals_between (hint, G_MININT, 50) == 1;
}

static gboolean
is_the_biggest_that_fits (const Hint *hint)
{
  int total = get_total_after (hint, hint->move);

  return total <= 50 && count_totals_between (hint, total + 1, 50) == 0;
}

static gboolean
keeps_a_nine_or_ten (const Hint *hint)
{
  MALLETTE_FOR_EACH_BIT (card, get_hand (hint, hint->after)) {
    if (strchr ("9T", mallette_card_get_word (card)[0]))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_on_top (const MauMau *state, MalletteRank rank)
{
  return MALLETTE_CARD_RANK (state->pile[state->n_pile - 1]) == (int) rank;
}

static gboolean
must_draw_for_a_seven (const Hint *hint)
{
  return hint->n_moves == 1 && hint_move_is (hint, "draw") &&
         is_on_top (hint->before, MALLETTE_SEVEN);
}

static gboolean
misses_a_turn (const Hint *hint)
{
  return hint->n_moves == 1 && hint_move_is (hint, "pass") &&
         is_on_top (hint->before, MALLETTE_EIGHT);
}

static gboolean
drew_in_vain (const Hint *hint)
{
  return has_no_card_to_play (hint) && hint->rules->continues_turn (hint->before);
}

static gboolean
is_stuck (const Hint *hint)
{
  return has_no_card_to_play (hint);
}

static gboolean
names_a_suit_next (const Hint *hint)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  return hint->rules->actor (hint->after) == hint->seat &&
         hint_list_moves (hint, hint->after, moves) == MALLETTE_N_SUITS &&
         moves[0] == MAU_MAU_NAME_SUIT;
}

static gboolean
skips_the_next (const Hint *hint)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  return hint_move_is (hint, "8") && hint_list_moves (hint, hint->after, moves) == 1 &&
         moves[0] == MALLETTE_CARDS_PASS;
}

static gboolean
makes_the_next_draw (const Hint *hint)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  return hint_move_is (hint, "7") && hint_list_moves (hint, hint->after, moves) == 1 &&
         moves[0] == MAU_MAU_DRAW;
}

static gboolean
asks_for_a_seven (const Hint *hint)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  for (int i = hint_list_moves (hint, hint->after, moves) - 1; i >= 0; i--) {
    if (moves[i] != MAU_MAU_DRAW &&
        (moves[i] >= MALLETTE_N_CARDS || MALLETTE_CARD_RANK (moves[i]) != MALLETTE_SEVEN))
      return FALSE;
  }

  return hint->rules->actor (hint->after) >= 0;
}

static gboolean
is_dear (const Hint *hint)
{
  return hint_move_is (hint, "9") || hint_move_is (hint, "T") || hint_move_is (hint, "A");
}

static gboolean
counts_the_suit_named (const Hint *hint)
{
  int count = mallette_cards_count (get_hand (hint, hint->before) &
                                    MALLETTE_SUIT_CARDS (hint->move - MAU_MAU_NAME_SUIT));

  return count > 0 && hint_number (hint, 0) == count;
}

static gboolean
beats_nothing (const Hint *hint)
{
  return has_no_card_to_play (hint) && hint_move_is (hint, "pass");
}

static gboolean
takes_from_the_pot (const Hint *hint)
{
  const MalletteCardsTable *before = hint->before, *after = hint->after;
  int other = (hint->seat + 1) % hint->n_seats;

  /* All may have had to fill the pot first. */
  return hint_number (hint, 0) == (after->scores[hint->seat] - before->scores[hint->seat]) -
                                    (after->scores[other] - before->scores[other]);
}

static double
rate_three (const int *cards)
{
  double best = 0;

  if (MALLETTE_CARD_RANK (cards[0]) == MALLETTE_CARD_RANK (cards[1]) &&
      MALLETTE_CARD_RANK (cards[0]) == MALLETTE_CARD_RANK (cards[2]))
    return MALLETTE_CARD_RANK (cards[0]) == MALLETTE_ACE ? 33 : 30.5;

  for (int i = 0; i < 3; i++) {
    int sum = 0;

    for (int j = 0; j < 3; j++) {
      int rank = MALLETTE_CARD_RANK (cards[j]);

      if (MALLETTE_CARD_SUIT (cards[j]) == MALLETTE_CARD_SUIT (cards[i]))
        sum += rank == MALLETTE_ACE ? 11 : MIN (7 + rank, 10);
    }
    best = MAX (best, sum);
  }

  return best;
}

static double
rate_hand (MalletteCards hand)
{
  int cards[3] = { 0 }, count = 0;

  MALLETTE_FOR_EACH_BIT (card, hand)
    cards[count++] = card;

  return rate_three (cards);
}

static gboolean
gives_the_odds_of_a_swap (const Hint *hint)
{
  MalletteCards hand = get_hand (hint, hint->before);
  double own = rate_hand (hand), n_better = 0, n_hands = 0;

  for (int i = 0; i < MALLETTE_N_CARDS * MALLETTE_N_CARDS * MALLETTE_N_CARDS; i++) {
    int cards[3] = { i % 32, i / 32 % 32, i / 1024 };

    if (cards[0] < cards[1] && cards[1] < cards[2] &&
        !(hand & (1u << cards[0] | 1u << cards[1] | 1u << cards[2]))) {
      n_better += rate_three (cards) > own;
      n_hands++;
    }
  }

  return hint_says_share (hint, 0, n_better / n_hands);
}

static gboolean
values_the_hand (const Hint *hint)
{
  return hint_number (hint, 0) == rate_hand (get_hand (hint, hint->after));
}

static gboolean
knocks (const Hint *hint)
{
  return values_the_hand (hint) && hint_move_is (hint, "knock");
}

static gboolean
stakes_the_least (const Hint *hint)
{
  return hint_move_is (hint, "bet:") && hint->move == hint->moves[0];
}

static gboolean
stakes_to_catch_up (const Hint *hint)
{
  for (int seat = 0; seat < hint->n_seats; seat++) {
    if (hint->rules->score (hint->before, seat) > hint->rules->score (hint->before, hint->seat))
      return hint->move > hint->moves[0];
  }

  return FALSE;
}

static gboolean
counts_the_fatal_cards (const Hint *hint)
{
  static const int pips[MALLETTE_N_RANKS] = { 7, 8, 9, 10, 2, 3, 4, 11 };
  const TwentyOne *state = hint->before;
  MalletteCards unseen = MALLETTE_WHOLE_PACK;
  int own = state->duel.side, least = 0, n_fatal = 0;

  for (int side = 0; side < 2; side++) {
    /* The player does not see the bank's first card, nor the bank the player's first two. */
    for (int i = side == own ? 0 : 1 + own; i < state->duel.n_cards[side]; i++)
      unseen &= ~MALLETTE_CARD_BIT (state->duel.cards[side][i]);
  }
  /* A player who has reached 21 has shown them. */
  if (own == TWENTY_ONE_BANKER && hint_number (hint, 1) == mallette_cards_count (unseen) - 2)
    unseen &= ~(MALLETTE_CARD_BIT (state->duel.cards[!own][0]) |
                MALLETTE_CARD_BIT (state->duel.cards[!own][1]));

  for (int i = 0; i < state->duel.n_cards[own]; i++) {
    int rank = MALLETTE_CARD_RANK (state->duel.cards[own][i]);

    least += rank == MALLETTE_ACE && !state->standard ? 1 : pips[rank];
  }
  MALLETTE_FOR_EACH_BIT (card, unseen) {
    int rank = MALLETTE_CARD_RANK (card);

    n_fatal += least + (rank == MALLETTE_ACE && !state->standard ? 1 : pips[rank]) > 21;
  }

  return hint_number (hint, 0) == n_fatal && hint_number (hint, 1) == mallette_cards_count (unseen);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "C’est votre dernière carte : elle vous fait gagner la donne.", wins_the_deal },
  { "C’est la carte qui continue la suite.", continues_the_run },
  { "Vous avez la dernière carte de cette suite : si elle va jusqu’au bout, vous garderez la main.", keeps_the_lead },
  { "Cette suite passe par # carte(s) de votre main.", counts_the_run },
  { "Vous n’avez pas la couleur du tas.", lacks_the_suit },
  { "La donne s’ouvre par le huit de pique.", opens_the_deal },
  { "Cette carte fournit la couleur du tas.", follows_the_pile },
  { "Le joueur suivant n’a pas cette couleur : il devra ramasser.", makes_the_next_take },
  { "Il vous restera de quoi fournir dans cette couleur.", keeps_the_suit },
  { "Aucune carte ne peut plus vous sauver.", must_reach_51 },
  { "À 50, le suivant n’a plus que le neuf ou le dix pour s’en tirer.", makes_50 },
  { "C’est le seul coup qui vous garde sous 51.", alone_stays_under },
  { "C’est votre plus grosse carte qui passe sous 51 : jouez-la tant qu’il reste de la place.", is_the_biggest_that_fits },
  { "Il vous restera un neuf ou un dix, qui ne fait jamais monter le total.", keeps_a_nine_or_ten },
  { "Le sept vous oblige à piocher.", must_draw_for_a_seven },
  { "Le huit vous fait sauter votre tour.", misses_a_turn },
  { "La carte piochée ne peut pas être jouée.", drew_in_vain },
  { "Aucune de vos cartes ne peut être jouée.", is_stuck },
  { "Le valet vous laisse choisir la couleur.", names_a_suit_next },
  { "Ce huit fait sauter son tour au joueur suivant.", skips_the_next },
  { "Ce sept fait piocher le joueur suivant.", makes_the_next_draw },
  { "Le joueur suivant devra piocher, ou répondre par un sept.", asks_for_a_seven },
  { "Cette carte coûterait cher si elle vous restait.", is_dear },
  { "Vous avez # carte(s) de cette couleur.", counts_the_suit_named },
  { "Aucune de vos cartes ne bat celles de la table.", beats_nothing },
  { "Battre cette carte vous fait prendre # jeton(s) au pot.", takes_from_the_pot },
  { "Trois cartes inconnues valent mieux que les vôtres dans # % des cas.", gives_the_odds_of_a_swap },
  { "Votre main vaudra #.", values_the_hand },
  { "Votre main vaut #, et les autres n’ont plus qu’un tour pour la battre.", knocks },
  { "La banque gagne en cas d’égalité : cette mise est la plus prudente.", stakes_the_least },
  { "Vous avez du retard : miser plus que le minimum peut le réduire plus vite.", stakes_to_catch_up },
  { "Cartes qui vous feraient dépasser 21 : # sur les # que vous ne voyez pas.", counts_the_fatal_cards },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "cards", 12, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
