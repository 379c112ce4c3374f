/* The play of a deal with open cards, as lean as a search wants it.
 *
 * Cards are renumbered as slots, which rise with their power: the side suits one after the other,
 * then the trumps. Players are numbered clockwise from the declarer.
 */

#pragma once

#include "contract.h"

#define SKAT_DECLARER 0
#define SKAT_INLINE static inline __attribute__ ((always_inline))

/* A bit for each slot. */
typedef guint32 SkatSlots;

/* What the search needs to know of the cards in one game. All but @slot is by slot. */
typedef struct
{
  guint8 slot[MALLETTE_N_CARDS];
  guint8 power[MALLETTE_N_CARDS];
  guint8 worth[MALLETTE_N_CARDS];
  SkatSlots suit[MALLETTE_N_CARDS];
  SkatSlots beaters[MALLETTE_N_CARDS];
  SkatSlots trumps;
  SkatSlots jacks;
  SkatSlots blanks; /* worth nothing */
  /* under[n] has the slots with n more of the same suit and worth right above; it ends with 0. */
  SkatSlots under[SKAT_MAX_TRUMPS + 1];
  guint8 sums[sizeof (SkatSlots)][G_MAXUINT8 + 1]; /* the worth of each byte of a set */
  int least_worth;                                 /* of a card that is not a blank */
  int id;
  gboolean is_null;
} SkatOrder;

typedef struct
{
  SkatSlots hands[SKAT_PLAYERS]; /* clockwise from the player to act */
  int turn;
  int n_cards;   /* in the trick */
  SkatSlots led; /* its suit */
  int best;      /* its winning slot so far */
  int holder;    /* who played that */
  int pot;       /* the worth of the trick so far */
  int left;      /* of the trick and the hands */
} SkatPosition;

/* With @counts_cards, and in a null game, every card is worth 1 in place of its points. */
void mallette_skat_order_init (SkatOrder *order, int game, gboolean counts_cards);

/* A deal before its first lead. @hands begin with the declarer's. */
SkatPosition
mallette_skat_position_begin (const SkatOrder *order, const MalletteCards *hands, int leader);
/* The position of a whole state in play. */
SkatPosition mallette_skat_position_resume (const SkatOrder *order, const Skat *skat);

/* Returns the worth of the trick if this card gives it to the declarer, else 0. */
int mallette_skat_position_play (const SkatOrder *order, SkatPosition *position, int card);
/* How good @card looks at a glance, from about -50 to 100. */
int mallette_skat_position_glance (const SkatOrder *order, const SkatPosition *position, int card);

/* The rest is inline for the solver, which passes @n_cards as a constant. */

SKAT_INLINE int
skat_next_player (int player)
{
  return player == SKAT_PLAYERS - 1 ? 0 : player + 1;
}

SKAT_INLINE SkatSlots
skat_get_hand (const SkatPosition *position, int player)
{
  int places = player - position->turn;

  return position->hands[places < 0 ? places + SKAT_PLAYERS : places];
}

SKAT_INLINE SkatSlots
skat_get_slots (const SkatPosition *position)
{
  return position->hands[0] | position->hands[1] | position->hands[2];
}

/* Without the processor's own instruction, the compiler's count would be a call. */
SKAT_INLINE int
skat_count_slots (SkatSlots slots)
{
  slots -= slots >> 1 & 0x55555555;
  slots = (slots & 0x33333333) + (slots >> 2 & 0x33333333);

  return ((slots + (slots >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

SKAT_INLINE int
skat_get_top_slot (SkatSlots slots)
{
  return MALLETTE_N_CARDS - 1 - __builtin_clz (slots);
}

SKAT_INLINE int
skat_sum_slots (const SkatOrder *order, SkatSlots slots)
{
  return order->sums[0][slots & 0xff] + order->sums[1][slots >> 8 & 0xff] +
         order->sums[2][slots >> 16 & 0xff] + order->sums[3][slots >> 24];
}

/* Writes what follows @from into @to, and returns as mallette_skat_position_play() does. */
SKAT_INLINE int
skat_play_slot (const SkatOrder *order,
                const SkatPosition *from,
                int n_cards,
                int slot,
                SkatPosition *to)
{
  gboolean is_best = n_cards == 0 || (order->beaters[from->best] >> slot & 1);
  int holder = is_best ? from->turn : from->holder, pot = from->pot + order->worth[slot];
  SkatSlots own = from->hands[0] & ~MALLETTE_CARD_BIT (slot);
  SkatSlots next = from->hands[1], last = from->hands[2];

  if (n_cards < SKAT_PLAYERS - 1) {
    *to = (SkatPosition){ { next, last, own },
                          .turn = skat_next_player (from->turn),
                          .n_cards = n_cards + 1,
                          .led = n_cards == 0 ? order->suit[slot] : from->led,
                          .best = is_best ? slot : from->best,
                          .holder = holder,
                          .pot = pot,
                          .left = from->left };
    return 0;
  }

  if (is_best)
    *to = (SkatPosition){ { own, next, last }, holder, .left = from->left - pot };
  else if (holder == skat_next_player (from->turn))
    *to = (SkatPosition){ { next, last, own }, holder, .left = from->left - pot };
  else
    *to = (SkatPosition){ { last, own, next }, holder, .left = from->left - pot };

  return holder == SKAT_DECLARER ? pot : 0;
}

typedef struct
{
  int holder;
  gboolean is_sure; /* that side takes the trick whatever is played */
} SkatForecast;

/* Who takes the trick after @slot, if each player still to come beats the other side when it can.
 */
SKAT_INLINE SkatForecast
skat_foresee (const SkatOrder *order, const SkatPosition *position, int n_cards, int slot)
{
  gboolean is_best = n_cards == 0 || (order->beaters[position->best] >> slot & 1);
  SkatSlots led = n_cards == 0 ? order->suit[slot] : position->led;
  SkatSlots beaters = order->beaters[is_best ? slot : position->best];
  SkatForecast forecast = { is_best ? position->turn : position->holder, TRUE };
  int player = position->turn;

  for (int i = 1; n_cards + i < SKAT_PLAYERS; i++) {
    SkatSlots higher = mallette_tricks_follow (position->hands[i], led) & beaters;

    player = skat_next_player (player);
    if (higher && (player == SKAT_DECLARER) != (forecast.holder == SKAT_DECLARER)) {
      beaters = order->beaters[skat_get_top_slot (higher)];
      forecast = (SkatForecast){ player, FALSE };
    }
  }

  return forecast;
}

/* The weights of a glance. They order the search, and play a deal out where there is none. */
#define SKAT_GLANCE_WINNING 60
#define SKAT_GLANCE_DRAWING 30
#define SKAT_GLANCE_WASTED_TRUMP 20
#define SKAT_GLANCE_WASTED_MASTER 4
#define SKAT_GLANCE_DUCKING 20
#define SKAT_GLANCE_UNBLOCKING 10

SKAT_INLINE int
skat_glance_at_null (const SkatOrder *order, const SkatPosition *position, int n_cards, int slot)
{
  SkatSlots exposed = position->turn == SKAT_DECLARER
                        ? 0
                        : skat_get_hand (position, SKAT_DECLARER) & order->suit[slot];
  int power = order->power[slot];

  if (n_cards == 0 && exposed)
    return (exposed & ~order->beaters[slot] ? SKAT_GLANCE_DUCKING : SKAT_GLANCE_WINNING) - power;
  if (n_cards == 0)
    return -power;
  if (order->suit[slot] != position->led)
    return power + (exposed ? SKAT_GLANCE_UNBLOCKING : 0);

  return order->beaters[position->best] >> slot & 1 ? -power : SKAT_GLANCE_DUCKING + power;
}

/* @holder is the one foreseen. */
SKAT_INLINE int
skat_glance (const SkatOrder *order,
             const SkatPosition *position,
             int n_cards,
             int slot,
             int holder)
{
  gboolean is_declarer = position->turn == SKAT_DECLARER, is_trump = order->trumps >> slot & 1;
  int worth = order->worth[slot], score;

  if (order->is_null)
    return skat_glance_at_null (order, position, n_cards, slot);

  if (holder == position->turn)
    score = SKAT_GLANCE_WINNING + worth - order->power[slot] / 2 -
            SKAT_GLANCE_WASTED_MASTER * (int) (order->jacks >> slot & 1);
  else if (!is_declarer && holder != SKAT_DECLARER)
    score = SKAT_GLANCE_WINNING + 2 * worth - SKAT_GLANCE_WASTED_TRUMP * is_trump -
            SKAT_GLANCE_WASTED_MASTER * (worth > SKAT_TEN_POINTS);
  else
    score = -2 * worth - order->power[slot] / 3;

  if (n_cards > 0)
    return score;

  /* The declarer draws trumps while there are any to draw; the defenders leave them alone. */
  if (is_trump)
    score += is_declarer && ((position->hands[1] | position->hands[2]) & order->trumps)
               ? SKAT_GLANCE_DRAWING
               : -SKAT_GLANCE_WASTED_TRUMP;

  /* The fewer the answers, the smaller the tree. */
  return score - skat_count_slots (mallette_tricks_follow (position->hands[1], order->suit[slot]) |
                                   mallette_tricks_follow (position->hands[2], order->suit[slot]));
}
