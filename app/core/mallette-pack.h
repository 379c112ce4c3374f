/* The pack of 32 cards. A card is 8 × its suit + its rank; a set of cards is a bit for each. */

#pragma once

#include "mallette-rules.h"

MALLETTE_BEGIN_EXPORTS

typedef enum {
  MALLETTE_CLUBS,
  MALLETTE_SPADES,
  MALLETTE_HEARTS,
  MALLETTE_DIAMONDS,
  MALLETTE_N_SUITS,
} MalletteSuit;

typedef enum {
  MALLETTE_SEVEN,
  MALLETTE_EIGHT,
  MALLETTE_NINE,
  MALLETTE_TEN,
  MALLETTE_JACK,
  MALLETTE_QUEEN,
  MALLETTE_KING,
  MALLETTE_ACE,
  MALLETTE_N_RANKS,
} MalletteRank;

typedef guint32 MalletteCards;

#define MALLETTE_N_CARDS 32
#define MALLETTE_CARD_BACK 32 /* a card whose face is not seen */
#define MALLETTE_WHOLE_PACK G_MAXUINT32

#define MALLETTE_CARD(rank, suit) (8 * (suit) + (rank))
#define MALLETTE_CARD_RANK(card) ((int) (card) % 8)
#define MALLETTE_CARD_SUIT(card) ((int) (card) / 8)
#define MALLETTE_CARD_BIT(card) ((MalletteCards) 1 << (card))
#define MALLETTE_SUIT_CARDS(suit) ((MalletteCards) 0xff << 8 * (suit))
#define MALLETTE_RANK_CARDS(rank) ((MalletteCards) 0x01010101 << (rank))

static inline int
mallette_cards_count (MalletteCards cards)
{
  return __builtin_popcount (cards);
}

/* Lists @cards as moves whose value is the card, and returns their number. */
int mallette_cards_list (MalletteCards cards, MalletteMove *moves);

/* Removes @count cards at random from @from, and returns them. */
MalletteCards mallette_cards_draw (MalletteCards *from, int count, MalletteRandom *random);

/* Shares cards of @unseen among @n_hands hands at random, for imagine(). Hand i gets counts[i]
 * more cards, none of them in barred[i]; @barred may be NULL. Returns the cards left over. Such a
 * deal must exist. */
MalletteCards mallette_cards_share (MalletteCards unseen,
                                    int n_hands,
                                    const int *counts,
                                    const MalletteCards *barred,
                                    MalletteCards *hands,
                                    MalletteRandom *random);

/* Words for moves: "JH", 'H'. */
const char *mallette_card_get_word (int card);
char mallette_suit_get_letter (MalletteSuit suit);

/* Translated names: "valet de cœur", "le valet de cœur", "cœur", "valet". */
const char *mallette_card_get_name (int card);
const char *mallette_card_get_definite_name (int card);
const char *mallette_suit_get_name (MalletteSuit suit);
const char *mallette_rank_get_name (MalletteRank rank);

/* The index printed in a card's corner, in the current language: "10", "V". */
const char *mallette_rank_get_index (MalletteRank rank);

MALLETTE_END_EXPORTS
