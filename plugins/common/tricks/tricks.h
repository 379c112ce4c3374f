/* What every trick-taking game does alike: dealing, exchanging, playing tricks and keeping totals.
 *
 * A game's apply() hands each move to mallette_tricks_apply(), and answers the event that comes
 * back by saying what happens next: more cards, a word from somebody, a lead, the next deal.
 */

#pragma once

#include "core/mallette-pack.h"
#include "core/mallette-plugin.h"

#define TRICKS_SEATS 5
#define TRICKS_MAX_DEALS 48
#define TRICKS_MAX_EXCHANGE 3
#define TRICKS_RUN_IN 3    /* the cards left when it is time to think of the last trick */
#define TRICKS_NONE 0xff   /* no seat, suit or card */
#define TRICKS_TURNED 0xfe /* in place of a seat: the card is turned up for trumps */
#define TRICKS_ALL_POINTS 120
#define TRICKS_MAJORITY 61
#define TRICKS_HONOURS                                                                             \
  ((MalletteCards) 0xf8f8f8f8) /* from the tens up: the cards that have points */

/* Ranks, highest first. */
#define TRICKS_ACE_TEN "ATKQJ987"
#define TRICKS_NATURAL "AKQJT987"
#define TRICKS_TRUMP_POWER 16 /* added to the power of a trump */

/* A move is a verb and a value, so a card that is dealt or played is its own number. */
typedef enum {
  TRICKS_CARD,
  TRICKS_DISCARD,
  TRICKS_TRUMP,
  TRICKS_BID,
  TRICKS_DONE,
  TRICKS_PASS,
  TRICKS_HOLD,
  TRICKS_SOLO,
  TRICKS_PLAY,
  TRICKS_FOLD,
  TRICKS_PUSH,
  TRICKS_BETTEL,
  TRICKS_MORD,
  TRICKS_N_VERBS, /* a game's own come after */
} TricksVerb;

#define TRICKS_MOVE(verb, value) ((MalletteMove) (verb) << 16 | (value))
#define TRICKS_WORD(verb) TRICKS_MOVE (verb, 0)
#define TRICKS_VERB(move) ((int) ((move) >> 16))
#define TRICKS_VALUE(move) ((int) (0xffff & (move)))

/* What the seat whose turn it is does, once all the cards that are owed have been dealt. */
typedef enum {
  TRICKS_TALKING, /* the game lists the moves */
  TRICKS_NAMING_TRUMPS,
  TRICKS_EXCHANGING,
  TRICKS_PLAYING,
  TRICKS_OVER,
} TricksPhase;

typedef enum {
  TRICKS_FOLLOW,
  TRICKS_FOLLOW_OR_TRUMP,
  TRICKS_BEAT, /* in the suit led; a seat that cannot is free */
  TRICKS_FREE,
  TRICKS_FOLLOW_AND_BEAT, /* a seat that cannot beat must still follow */
} TricksDuty;

typedef enum {
  TRICKS_NOTHING,
  TRICKS_DEALT,      /* the last card that was owed */
  TRICKS_SPOKEN,     /* a move for the game to carry out; the turn has not moved on */
  TRICKS_GATHERED,   /* a trick, with more to come */
  TRICKS_PLAYED_OUT, /* the last trick */
} TricksEvent;

/* In the order of play. */
typedef struct
{
  guint8 cards[TRICKS_SEATS];
  guint8 seats[TRICKS_SEATS];
  guint8 n_cards;
  guint8 best;
} Trick;

typedef struct
{
  /* Secrets. Their sizes, below, are public. */
  MalletteCards hands[TRICKS_SEATS];
  MalletteCards aside[TRICKS_SEATS];
  MalletteCards stock;

  MalletteCards pack;
  MalletteCards trumps;
  MalletteCards played[TRICKS_SEATS];
  MalletteCards won[TRICKS_SEATS];
  MalletteCards shown;                 /* in a hand, yet known to all */
  MalletteCards barred[TRICKS_SEATS];  /* what a seat's play proves that it lacks */
  MalletteCards doubted[TRICKS_SEATS]; /* the same, but it has drawn one card since */
  guint32 said[TRICKS_SEATS];          /* each seat's last word, or 0 */
  gint16 gains[TRICKS_SEATS];          /* what the deal adds to the totals */
  guint16 bid;                         /* or the stake */
  guint16 pot;
  guint8 power[MALLETTE_N_CARDS];
  guint8 n_held[TRICKS_SEATS];
  guint8 n_aside[TRICKS_SEATS];
  guint8 n_tricks[TRICKS_SEATS];
  guint8 n_bonuses[TRICKS_SEATS];
  guint8 n_stock;
  guint8 n_gathered;

  guint8 owed[MALLETTE_N_CARDS]; /* who gets each card that leaves the stock */
  guint8 n_owed;
  guint8 n_served;

  Trick trick;
  Trick last;
  guint8 number; /* from 0 */
  guint8 n_steps;
  guint8 phase;
  guint8 duty;
  guint8 dealer;
  guint8 turn;
  guint8 first_leader;
  guint8 trump_suit;
  guint8 turned;
  guint8 soloist;
  guint8 out;        /* the seats that have passed or folded, a bit for each */
  guint8 pushed;     /* those that have given up their exchange */
  guint8 exchangers; /* those that have yet to exchange */
} TricksDeal;

typedef struct
{
  TricksDeal deal;
  TricksDeal previous; /* as it ended, without its secrets */
  gint32 totals[TRICKS_SEATS];
  gint32 history[TRICKS_MAX_DEALS][TRICKS_SEATS]; /* the totals after each deal */
  guint16 refund;                                 /* what each purse got back from the last pot */
  guint8 n_seats;
  guint8 length; /* in deals, at most; 0 if there is no telling */
  guint8 start;  /* of every total */
  guint8 target;
  guint8 variant; /* the game's own */
} Tricks;

/* The cards that count as the same suit as @card. */
static inline MalletteCards
mallette_tricks_get_suit (const TricksDeal *deal, int card)
{
  return deal->trumps >> card & 1 ? deal->trumps
                                  : MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (card)) & ~deal->trumps;
}

/* The cards of @hand that may be played by a seat that must play one of @wanted if it can. */
static inline MalletteCards
mallette_tricks_follow (MalletteCards hand, MalletteCards wanted)
{
  return hand & wanted ? hand & wanted : hand;
}

static inline int
mallette_tricks_get_winner (const Trick *trick)
{
  return trick->seats[trick->best];
}

/* The seat @places clockwise from @seat. */
static inline int
mallette_tricks_after (const Tricks *self, int seat, int places)
{
  return (seat + places) % self->n_seats;
}

static inline int
mallette_tricks_get_eldest (const Tricks *self)
{
  return mallette_tricks_after (self, self->deal.dealer, 1);
}

static inline guint
mallette_tricks_get_everybody (const Tricks *self)
{
  return (1u << self->n_seats) - 1;
}

static inline gboolean
mallette_tricks_is_dealing (const TricksDeal *deal)
{
  return deal->n_served < deal->n_owed;
}

/* tricks.c */

void mallette_tricks_setup (Tricks *self, int n_seats, int length, int start);
/* Starts every total from @chips. */
void mallette_tricks_give_purses (Tricks *self, int chips);
/* Readies a deal from @pack, without trumps, with the eldest to speak. */
void mallette_tricks_begin (Tricks *self, MalletteCards pack, const char *ranks);
/* Adds the gains to the totals. Returns whether another deal is to begin. */
gboolean mallette_tricks_finish (Tricks *self, gboolean is_decisive);

void mallette_tricks_rank (TricksDeal *deal, MalletteCards cards, const char *ranks);
void mallette_tricks_add_trumps (TricksDeal *deal, MalletteCards cards);

void mallette_tricks_owe (Tricks *self, int seat, int count);
/* Owes each seat in turn @packet cards, @times over. */
void mallette_tricks_deal (Tricks *self, int times, int packet);
/* Lets @seats exchange in turn, after which @leader leads. */
void mallette_tricks_exchange (Tricks *self, guint seats, int leader);
void mallette_tricks_lead (Tricks *self, int seat);
/* The first of @seats clockwise from @from, itself included; or TRICKS_NONE. */
int mallette_tricks_find_seat (const Tricks *self, guint seats, int from);
guint mallette_tricks_get_holders (const Tricks *self);
/* Takes @card from the hand of the seat to act, face up. */
void mallette_tricks_lay (TricksDeal *deal, int card);
/* Each other seat pays @seat this much. */
void mallette_tricks_collect (Tricks *self, int seat, int amount);
/* For games that count down: a point off for each trick and bonus, or @penalty for no trick.
 * Returns whether a count reaches 0. */
gboolean mallette_tricks_count_down (Tricks *self, int penalty);

TricksEvent mallette_tricks_apply (Tricks *self, MalletteMove move);

MalletteCards mallette_tricks_get_playable (const TricksDeal *deal);
/* The cards that would take a trick from @card. */
MalletteCards mallette_tricks_get_beaters (const TricksDeal *deal, int card);
MalletteCards mallette_tricks_get_played (const TricksDeal *deal);
int mallette_tricks_count_points (MalletteCards cards);
/* All 32 cards as a hand is held: trumps first, then suits of alternate colours, highest first. */
void mallette_tricks_sort (const TricksDeal *deal, guint8 *order);

int mallette_tricks_actor (gconstpointer state);
int mallette_tricks_list_moves (gconstpointer state, MalletteMove *moves);
int mallette_tricks_score (gconstpointer state, int seat);
/* The number of deals finished, for round() and deal(). */
int mallette_tricks_round (gconstpointer state);
gboolean mallette_tricks_is_pass (gconstpointer state, MalletteMove move);
/* For the games with an exchange. */
gboolean mallette_tricks_continues_turn (gconstpointer state);
/* What @seat gets by settling the difference of totals with each other seat. */
int mallette_tricks_settle (gconstpointer state, int seat);

/* secrets.c */

void mallette_tricks_observe (gpointer state, int seat);
MalletteMove mallette_tricks_observe_move (gconstpointer state, MalletteMove move, int seat);
void mallette_tricks_imagine (gpointer state, int seat, MalletteRandom *random);
/* The same, but it prefers deals in which each other seat's hand @explains what that seat said. */
void mallette_tricks_imagine_likely (gpointer state,
                                     int seat,
                                     MalletteRandom *random,
                                     gboolean (*explains) (const TricksDeal *deal, int seat));

/* instinct.c */

typedef struct
{
  gboolean ducks;       /* the seat wants no trick */
  guint friends;        /* the seats that it knows to be on its side */
  MalletteCards burden; /* what it is glad to be rid of when it ducks */
} TricksAim;

/* The one of @cards with the least power, or the most. */
int mallette_tricks_get_lowest (const TricksDeal *deal, MalletteCards cards);
int mallette_tricks_get_highest (const TricksDeal *deal, MalletteCards cards);
/* The tricks that @hand may hope for, roughly, with these trumps. */
double mallette_tricks_estimate (const TricksDeal *deal, MalletteCards hand, MalletteCards trumps);
/* A sensible move in any phase but TRICKS_TALKING. */
MalletteMove mallette_tricks_pick (const Tricks *self, TricksAim aim, MalletteRandom *random);
/* The same for a seat that plays for itself and wants tricks. */
MalletteMove mallette_tricks_instinct (gconstpointer state,
                                       const MalletteMove *moves,
                                       int n_moves,
                                       MalletteRandom *random);

/* reasons.c */

/* The cards that the seat to act neither holds nor has seen go. */
MalletteCards mallette_tricks_get_outstanding (const TricksDeal *deal);
/* Whether none of those beats @card in its own suit. */
gboolean mallette_tricks_is_master (const TricksDeal *deal, int card);
/* Why the seat to act wants or does not want the trick with @move; or NULL. */
char *mallette_tricks_explain (const Tricks *self, MalletteMove move, TricksAim aim);
/* The same where only the last trick counts, and the seat wants it or @ducks it. */
char *mallette_tricks_explain_run_in (const Tricks *self, int card, gboolean ducks);
char *mallette_tricks_reason (gconstpointer state, MalletteMove move);

/* words.c */

/* How the previous deal came out, in a sentence or two. */
typedef char *(*TricksVerdictFunc) (const Tricks *self, const char *const *names);

#define TRICKS_NUMBER_SIZE 16

/* Writes @number with a true minus sign, and a plus sign if @is_gain. Returns @text. */
const char *mallette_tricks_write_number (char *text, int number, gboolean is_gain);
void mallette_tricks_write_move (gconstpointer state, MalletteMove move, char *text);
char *mallette_tricks_describe (const MalletteTelling *telling, TricksVerdictFunc verdict);
/* A word as it is said aloud, or NULL. */
char *mallette_tricks_quote (const TricksDeal *deal, int seat);
/* "Atout cœur", "Sans atout". */
char *mallette_tricks_describe_trumps (const TricksDeal *deal);
const char *mallette_tricks_refusal (gconstpointer state, MalletteMove move);
char *mallette_tricks_sketch (gconstpointer state);
char *mallette_tricks_standing_in_points (gconstpointer state, int seat);
char *mallette_tricks_standing_in_chips (gconstpointer state, int seat);
char *mallette_tricks_explain_totals (gconstpointer state, const char *const *names);
/* For games that count down. */
char *mallette_tricks_standing_in_count (gconstpointer state, int seat);
char *mallette_tricks_explain_counts (gconstpointer state, const char *const *names);
char *mallette_tricks_judge_counts (const Tricks *self, const char *const *names);
