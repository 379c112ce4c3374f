/* What the card games without tricks share: the deal, the hands, and what is known of them.
 *
 * A game's state starts with a MalletteCardsTable, so the hooks below serve as they are.
 *
 * For each card in a hand the table keeps the set of cards that it may be, for all that anyone else
 * knows: a card taken from the table is one card, a card drawn is any of those that the stock may
 * hold, and a seat that could not follow has none of that suit. An observation keeps these sets,
 * and imagine() deals within them.
 */

#pragma once

#include "core/mallette-pack.h"
#include "core/mallette-plugin.h"

G_BEGIN_DECLS

/* One more than the seats, for a packet that is nobody's yet. */
#define MALLETTE_CARDS_MAX_HANDS (MALLETTE_MAX_SEATS + 1)
#define MALLETTE_CARDS_SPARE MALLETTE_MAX_SEATS
/* The receiver of a card that everybody sees. */
#define MALLETTE_CARDS_FACE_UP (-1)

/* A whole pack dealt to two, for the examples of the rules pages. */
#define MALLETTE_CARDS_RUNS_DEAL                                                                   \
  "7H 8H 9H JH TH KH QH 9C AH TC 7C QC 8C AC JC 7S KC 9S 8S JS TS KS QS AS 7D 8D 9D TD JD QD AD "  \
  "KD "

/* A card is played by the move of its number. A game's own moves start at the last of these. */
enum {
  MALLETTE_CARDS_PASS = 64,
  MALLETTE_CARDS_OWN_MOVES
};

typedef struct
{
  MalletteCards
    hands[MALLETTE_CARDS_MAX_HANDS]; /* in an observation, the cards known to be there */
  MalletteCards stock;               /* in an observation, every card whose place is not known */
  MalletteCards stock_may_be;
  MalletteCards may_be[MALLETTE_N_CARDS]; /* for each card in a hand, oldest first */
  guint8 holders[MALLETTE_N_CARDS];
  guint8 n_held;
  guint8 n_stock;
  guint8 counts[MALLETTE_CARDS_MAX_HANDS];

  gint16 scores[MALLETTE_MAX_SEATS];
  gint16 gains[MALLETTE_MAX_SEATS]; /* in this deal */
  guint16 seated;                   /* the seats still in the game */
  guint8 n_seats;
  guint8 purse;   /* the tokens that each seat started with */
  guint8 n_deals; /* 0 if the game ends in some other way */
  guint8 n_dealt, n_to_deal;
  guint16 n_finished;
  guint8 ended; /* the last deal still lies on the table, until the next one starts */

  gint8 actor;
  gint8 receiver; /* of the card that chance is about to give */
  guint8 first;   /* the dealer's left */
  guint8 mover;   /* whose turn it is */
} MalletteCardsTable;

extern const MalletteFamily mallette_cards_family;

/* clang-format off */
#define MALLETTE_CARDS_DEALS_OPTION(label) { "deals", label, NULL, MALLETTE_VALUES ({ "1" }, { "3" }, { "5" }) }
/* clang-format on */

/* The number of deals for the value @index of that option. */
static inline int
mallette_cards_count_deals (int index)
{
  return 1 + 2 * index;
}

static inline int
mallette_cards_get_dealer (const MalletteCardsTable *self)
{
  return (self->first + self->n_seats - 1) % self->n_seats;
}

/* Whether the next step is a card of a deal. */
static inline gboolean
mallette_cards_is_dealing (const MalletteCardsTable *self)
{
  return self->actor == MALLETTE_CHANCE && (self->ended || self->n_dealt < self->n_to_deal);
}

/* The next seat clockwise that is still in the game, and the next that holds a card. */
int mallette_cards_get_left (const MalletteCardsTable *self, int seat);
int mallette_cards_find_holder (const MalletteCardsTable *self, int seat);
int mallette_cards_sum_pips (MalletteCards cards);
/* The cards of the hand of @seat that everybody knows. */
MalletteCards mallette_cards_get_known (const MalletteCardsTable *self, int seat);

/* The cards that, for all that the others know, the hand of @seat may hold. */
MalletteCards mallette_cards_get_possible (const MalletteCardsTable *self, int seat);

/* Deals. */

void mallette_cards_set_up (MalletteCardsTable *self, int n_seats, int n_deals, int n_to_deal);
void mallette_cards_give_purses (MalletteCardsTable *self, int tokens);
/* Deals @card, after clearing the table if a deal has ended: the rest of the state, up to its
 * @size, is zeroed then. Returns TRUE after the last card, and leaves the turn to the dealer's
 * left. */
gboolean mallette_cards_deal (MalletteCardsTable *self, int card, gsize size);
void mallette_cards_end_deal (MalletteCardsTable *self);
void mallette_cards_pay (MalletteCardsTable *self, int seat, int points);

void mallette_cards_await_seat (MalletteCardsTable *self, int seat);
/* The next step is a card of the stock, which only @receiver sees. */
void mallette_cards_await_card (MalletteCardsTable *self, int receiver);

/* Cards on the move. */

/* From the stock to the hand of @seat, unseen by the others. */
void mallette_cards_give (MalletteCardsTable *self, int seat, int card);
/* From the stock to the table. */
void mallette_cards_turn_up (MalletteCardsTable *self, int card);
/* From a hand to the table, and back. */
void mallette_cards_lay (MalletteCardsTable *self, int seat, int card);
void mallette_cards_pick_up (MalletteCardsTable *self, int seat, int card);
/* A whole hand changes holder, unseen. */
void mallette_cards_hand_over (MalletteCardsTable *self, int from, int to);
/* Makes a new stock of @cards, which all have seen. */
void mallette_cards_refill (MalletteCardsTable *self, MalletteCards cards);

/* All learn that @seat holds all of @cards, or none of them. */
void mallette_cards_show (MalletteCardsTable *self, int seat, MalletteCards cards);
void mallette_cards_deny (MalletteCardsTable *self, int seat, MalletteCards cards);

/* Lists the cards that chance may give. */
int mallette_cards_list_stock (const MalletteCardsTable *self, MalletteMove *moves);

/* Hooks of MalletteRules. */

int mallette_cards_actor (gconstpointer state);
int mallette_cards_score (gconstpointer state, int seat);
/* The number of deals finished, for round() and deal(). */
int mallette_cards_round (gconstpointer state);
gboolean mallette_cards_is_pass (gconstpointer state, MalletteMove move);
/* Writes a card, or "pass". */
void mallette_cards_write_move (gconstpointer state, MalletteMove move, char *text);
void mallette_cards_observe (gpointer state, int seat);
MalletteMove mallette_cards_observe_move (gconstpointer state, MalletteMove move, int seat);
void mallette_cards_imagine (gpointer state, int seat, MalletteRandom *random);

/* words.c */

/* "sept de cœur, as de pique". */
char *mallette_cards_name_all (MalletteCards cards);
/* The same for @count cards in their order, some of which may be hidden. */
char *mallette_cards_name_row (const guint8 *cards, int count);
/* "Sur la table : roi de cœur, carte cachée."; NULL if there is no card. */
char *mallette_cards_sketch_row (const guint8 *cards, int count);
/* A score with a true minus sign; with @plus, a gain has its sign too. */
char *mallette_cards_format_score (int score, gboolean plus);
/* "Donne 2 sur 3". */
char *mallette_cards_name_deal (const MalletteCardsTable *self);
/* Each adds a sentence to @text: who deals, at the first card of a deal; who draws which card; who
 * plays which. */
void mallette_cards_tell_deal (GString *text, const MalletteTelling *telling);
void mallette_cards_tell_draw (GString *text, const MalletteTelling *telling, int seat);
void mallette_cards_tell_play (GString *text, const MalletteTelling *telling, int card);
/* The hands of an observation, a line each, then @last_line, which is freed. */
char *mallette_cards_sketch_hands (const MalletteCardsTable *self, char *last_line);
/* "Ana gagne 3 points. Bo perd 3 points." for the deal that has ended. */
void mallette_cards_tell_gains (GString *text,
                                const MalletteCardsTable *table,
                                const char *const *names);
/* An explain_result() for games of tokens: who has gained most. */
char *mallette_cards_explain_tokens (gconstpointer state, const char *const *names);
/* A standing that counts the score as tokens. */
char *mallette_cards_count_tokens (gconstpointer state, int seat);

G_END_DECLS
