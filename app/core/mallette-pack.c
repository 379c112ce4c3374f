#include "mallette-pack.h"

#include <glib/gi18n-lib.h>

#define MAX_HANDS (MALLETTE_MAX_SEATS + 3)
#define FAIR_TRIES 16

/* Every card is a message of its own, since articles and order differ between languages. */
static const struct
{
  const char *word;
  const char *name;
  const char *definite_name;
} cards_by_number[MALLETTE_N_CARDS] = {
  { "7C", N_ ("sept de trèfle"), N_ ("le sept de trèfle") },
  { "8C", N_ ("huit de trèfle"), N_ ("le huit de trèfle") },
  { "9C", N_ ("neuf de trèfle"), N_ ("le neuf de trèfle") },
  { "TC", N_ ("dix de trèfle"), N_ ("le dix de trèfle") },
  { "JC", N_ ("valet de trèfle"), N_ ("le valet de trèfle") },
  { "QC", N_ ("dame de trèfle"), N_ ("la dame de trèfle") },
  { "KC", N_ ("roi de trèfle"), N_ ("le roi de trèfle") },
  { "AC", N_ ("as de trèfle"), N_ ("l’as de trèfle") },
  { "7S", N_ ("sept de pique"), N_ ("le sept de pique") },
  { "8S", N_ ("huit de pique"), N_ ("le huit de pique") },
  { "9S", N_ ("neuf de pique"), N_ ("le neuf de pique") },
  { "TS", N_ ("dix de pique"), N_ ("le dix de pique") },
  { "JS", N_ ("valet de pique"), N_ ("le valet de pique") },
  { "QS", N_ ("dame de pique"), N_ ("la dame de pique") },
  { "KS", N_ ("roi de pique"), N_ ("le roi de pique") },
  { "AS", N_ ("as de pique"), N_ ("l’as de pique") },
  { "7H", N_ ("sept de cœur"), N_ ("le sept de cœur") },
  { "8H", N_ ("huit de cœur"), N_ ("le huit de cœur") },
  { "9H", N_ ("neuf de cœur"), N_ ("le neuf de cœur") },
  { "TH", N_ ("dix de cœur"), N_ ("le dix de cœur") },
  { "JH", N_ ("valet de cœur"), N_ ("le valet de cœur") },
  { "QH", N_ ("dame de cœur"), N_ ("la dame de cœur") },
  { "KH", N_ ("roi de cœur"), N_ ("le roi de cœur") },
  { "AH", N_ ("as de cœur"), N_ ("l’as de cœur") },
  { "7D", N_ ("sept de carreau"), N_ ("le sept de carreau") },
  { "8D", N_ ("huit de carreau"), N_ ("le huit de carreau") },
  { "9D", N_ ("neuf de carreau"), N_ ("le neuf de carreau") },
  { "TD", N_ ("dix de carreau"), N_ ("le dix de carreau") },
  { "JD", N_ ("valet de carreau"), N_ ("le valet de carreau") },
  { "QD", N_ ("dame de carreau"), N_ ("la dame de carreau") },
  { "KD", N_ ("roi de carreau"), N_ ("le roi de carreau") },
  { "AD", N_ ("as de carreau"), N_ ("l’as de carreau") },
};

int
mallette_cards_list (MalletteCards cards, MalletteMove *moves)
{
  int count = 0;

  MALLETTE_FOR_EACH_BIT (card, cards)
    moves[count++] = card;

  return count;
}

MalletteCards
mallette_cards_draw (MalletteCards *from, int count, MalletteRandom *random)
{
  MalletteCards drawn = 0;

  for (int i = 0; i < count; i++)
    drawn |= MALLETTE_CARD_BIT (mallette_random_bit (random, *from & ~drawn));
  *from &= ~drawn;

  return drawn;
}

typedef struct
{
  MalletteCards allowed[MAX_HANDS];
  MalletteCards dealt[MAX_HANDS];
  MalletteCards left;
  int n_hands;
  MalletteRandom *random;
} Sharing;

/* Gives @hand one more card: a free one if it may have any, else one from another hand that can in
 * turn be served. */
static gboolean
serve (Sharing *sharing, int hand, guint *visited)
{
  MalletteCards free_cards = sharing->left & sharing->allowed[hand];
  int first = mallette_random_below (sharing->random, sharing->n_hands);

  if (free_cards) {
    MalletteCards card = mallette_cards_draw (&free_cards, 1, sharing->random);

    sharing->left &= ~card;
    sharing->dealt[hand] |= card;
    return TRUE;
  }

  *visited |= 1u << hand;
  for (int i = 0; i < sharing->n_hands; i++) {
    int other = (first + i) % sharing->n_hands;
    MalletteCards wanted = sharing->dealt[other] & sharing->allowed[hand];

    if (wanted && !(*visited >> other & 1) && serve (sharing, other, visited)) {
      MalletteCards card = mallette_cards_draw (&wanted, 1, sharing->random);

      sharing->dealt[other] &= ~card;
      sharing->dealt[hand] |= card;
      return TRUE;
    }
  }

  return FALSE;
}

MalletteCards
mallette_cards_share (MalletteCards unseen,
                      int n_hands,
                      const int *counts,
                      const MalletteCards *barred,
                      MalletteCards *hands,
                      MalletteRandom *random)
{
  Sharing sharing = { .left = unseen, .n_hands = n_hands, .random = random };

  g_assert (n_hands <= MAX_HANDS);

  for (int hand = 0; hand < n_hands; hand++)
    sharing.allowed[hand] = barred ? ~barred[hand] : MALLETTE_WHOLE_PACK;

  /* A card to each in turn, so that no hand has the pick of the scarce suits. */
  for (int round = 0; round < MALLETTE_N_CARDS; round++) {
    for (int hand = 0; hand < n_hands; hand++) {
      guint visited = 0;

      if (round < counts[hand] && !serve (&sharing, hand, &visited))
        g_error ("No deal agrees with what has been seen");
    }
  }

  for (int hand = 0; hand < n_hands; hand++)
    hands[hand] |= sharing.dealt[hand];

  return sharing.left;
}

const char *
mallette_card_get_word (int card)
{
  return cards_by_number[card].word;
}

char
mallette_suit_get_letter (MalletteSuit suit)
{
  return "CSHD"[suit];
}

const char *
mallette_card_get_name (int card)
{
  return card == MALLETTE_CARD_BACK ? _ ("carte cachée") : _ (cards_by_number[card].name);
}

const char *
mallette_card_get_definite_name (int card)
{
  return card == MALLETTE_CARD_BACK ? _ ("une carte") : _ (cards_by_number[card].definite_name);
}

const char *
mallette_suit_get_name (MalletteSuit suit)
{
  static const char *const names[] = { N_ ("trèfle"), N_ ("pique"), N_ ("cœur"), N_ ("carreau") };

  return _ (names[suit]);
}

const char *
mallette_rank_get_name (MalletteRank rank)
{
  static const char *const names[] = { N_ ("sept"),  N_ ("huit"), N_ ("neuf"), N_ ("dix"),
                                       N_ ("valet"), N_ ("dame"), N_ ("roi"),  N_ ("as") };

  return _ (names[rank]);
}

const char *
mallette_rank_get_index (MalletteRank rank)
{
  static const char *const numbers[] = { "7", "8", "9", "10" };

  switch (rank) {
  case MALLETTE_JACK:
    /* Translators: the letter on a jack. The pack can draw A B C D F J K Q R V. */
    return C_ ("card index", "V");
  case MALLETTE_QUEEN:
    return C_ ("card index", "D");
  case MALLETTE_KING:
    return C_ ("card index", "R");
  case MALLETTE_ACE:
    return C_ ("card index", "A");
  default:
    return numbers[rank];
  }
}
