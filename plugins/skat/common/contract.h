/* The state of a game of Skat, its contracts and what they are worth. */

#pragma once

#include "common/tricks/tricks.h"

#define SKAT_SEATS 4
#define SKAT_PLAYERS 3 /* in a deal */
#define SKAT_TRICKS 10
#define SKAT_SIZE 2
#define SKAT_MAX_TRUMPS 11
#define SKAT_TEN_POINTS 10
#define SKAT_HAND 4 /* the skat is dealt to this hand, which no seat holds */
#define SKAT_SCHNEIDER 90
#define SKAT_SEEGER_BONUS 50
#define SKAT_JACKS MALLETTE_RANK_CARDS (MALLETTE_JACK)

/* The four suits come first. */
typedef enum {
  SKAT_GRAND = MALLETTE_N_SUITS,
  SKAT_NULL,
  SKAT_NULL_OUVERT,
  SKAT_N_GAMES,
} SkatGame;

typedef enum {
  SKAT_PLAIN,
  SKAT_SCHNEIDER_ANNOUNCED,
  SKAT_SCHWARZ_ANNOUNCED,
  SKAT_OUVERT,
  SKAT_N_ANNOUNCEMENTS,
} SkatAnnouncement;

/* Verbs, after those of all trick-taking games. */
enum {
  SKAT_TAKE = TRICKS_N_VERBS,
  SKAT_LEAVE,
  SKAT_NAME,
  SKAT_ANNOUNCE,
  SKAT_CONCEDE, /* never offered: only a record has it */
  SKAT_KONTRA,
  SKAT_RE,
  SKAT_CLAIM,
  SKAT_GIVE_UP, /* the word by which a seat concedes, or asks its partner to */
  SKAT_ACCEPT,
  SKAT_PLAY_ON,
};

/* The value of a concession, whose side loses the tricks that are left. */
enum {
  SKAT_BY_DECLARER = 1,
  SKAT_SIMPLY = 2, /* without schneider or schwarz, unless they were announced */
  SKAT_N_CONCESSIONS = 4,
};

typedef enum {
  SKAT_OPENING, /* the senior calls first, by the booklet */
  SKAT_CALLING,
  SKAT_ANSWERING,
  SKAT_LAST_CALL,
  SKAT_CHOOSING, /* whether to take the skat */
  SKAT_DISCARDING,
  SKAT_NAMING,
  SKAT_ANNOUNCING,
  SKAT_PLAYING,
} SkatStage;

typedef struct
{
  guint16 bid;
  guint8 game;
  guint8 announcement;
  guint8 is_hand;
  guint8 is_standard;
  guint8 is_ramsch;   /* its game is then a grand, and its bid 0 */
  guint8 reward;      /* what each other seat gets for a lost game; 0 without Seeger-Fabian */
  guint8 n_doublings; /* 1 after Kontra, 2 after Re */
  guint8 doubler;     /* the seat that said Kontra */
} SkatContract;

typedef struct
{
  SkatContract contract; /* its bid is 0 if nobody declared */
  gint16 value;
  gint16 entry;   /* without the bonus of Seeger-Fabian */
  gint8 matadors; /* negative for "without" */
  guint8 level;
  guint8 points;
  guint8 n_tricks;
  guint8 is_overbid;
  guint8 declarer;
  guint8 scorers;    /* of a Ramsch: the seats that get the entry, a bit for each */
  guint8 has_virgin; /* and whether a player took no trick */
} SkatResult;

/* The deal's soloist is the declarer. */
typedef struct
{
  Tricks table;
  MalletteCards found; /* the skat as it was dealt, once taken: the declarer's secret */
  SkatContract contract;
  guint16 highest[SKAT_SEATS]; /* the most that each seat has bid or held */
  guint8 stage;
  guint8 senior;
  guint8 n_duels;  /* that have begun */
  guint8 question; /* the verb that the seat to act must answer before play goes on, or 0 */
  guint8 asker;
  guint8 n_awaited;   /* the defenders who have yet to accept */
  guint8 past_askers; /* the seats that have claimed or offered to concede, a bit for each */
  guint8 has_kontra, has_ramsch, has_claims;

  /* The previous deal, laid open. */
  MalletteCards open_hands[SKAT_SEATS];
  MalletteCards open_skat;
  MalletteCards open_found;
  SkatResult results[TRICKS_MAX_DEALS];
} Skat;

static inline gboolean
mallette_skat_is_null (int game)
{
  return game >= SKAT_NULL;
}

static inline MalletteCards
mallette_skat_get_trumps (int game)
{
  if (mallette_skat_is_null (game))
    return 0;

  return game == SKAT_GRAND ? SKAT_JACKS : SKAT_JACKS | MALLETTE_SUIT_CARDS (game);
}

/* Forehand, middlehand or rearhand, for a @place of 0, 1 or 2. */
static inline int
mallette_skat_get_player (const Tricks *table, const TricksDeal *deal, int place)
{
  return mallette_tricks_after (table, deal->dealer, 1 + place);
}

/* The seat that calls in the duel under way. */
static inline int
mallette_skat_get_junior (const Skat *self)
{
  gboolean is_reversed = !self->contract.is_standard && self->table.n_seats == SKAT_SEATS;

  return mallette_skat_get_player (&self->table, &self->table.deal,
                                   is_reversed ? SKAT_PLAYERS - self->n_duels : self->n_duels);
}

/* All the cards of the declarer that can be seen in @deal, the skat included. */
static inline MalletteCards
mallette_skat_get_holding (const TricksDeal *deal, int seat)
{
  return deal->hands[seat] | deal->played[seat] | deal->aside[seat] | deal->hands[SKAT_HAND];
}

/* The values that can be bid, rising, followed by 0. */
const guint16 *mallette_skat_get_bids (gboolean is_standard);

/* Gives @deal the trumps and the ranks of @game. */
void mallette_skat_rank (TricksDeal *deal, int game);

int mallette_skat_count_matadors (MalletteCards cards, int game);
/* The base value; for a null game, the whole value. */
int mallette_skat_get_base (SkatContract contract);
int mallette_skat_get_level (SkatContract contract, gboolean is_schneider, gboolean is_schwarz);
/* The value with @cards if the contract is made and no more. */
int mallette_skat_get_value (SkatContract contract, MalletteCards cards);
/* @cards are the declarer's twelve, and @points include the skat. */
SkatResult
mallette_skat_reckon (SkatContract contract, MalletteCards cards, int points, int n_tricks);
/* Of a deal that has been played out, and whose skat has joined the last trick. */
SkatResult mallette_skat_reckon_ramsch (SkatContract contract, const TricksDeal *deal);
/* The entry with its bonus: what goes on the list. */
int mallette_skat_get_gain (SkatResult result);
/* How far a declared game puts the declarer ahead of each other seat. */
int mallette_skat_get_margin (SkatResult result);
