#pragma once

#include "cards/common/deal.h"

#define TWENTY_ONE_LIMIT 21
#define TWENTY_ONE_MAX_BET 10
#define TWENTY_ONE_MAX_CARDS 14

enum {
  TWENTY_ONE_HIT = MALLETTE_CARDS_OWN_MOVES,
  TWENTY_ONE_STAND,
  TWENTY_ONE_BET
};

typedef enum {
  TWENTY_ONE_PLAYER,
  TWENTY_ONE_BANKER
} TwentyOneSide;

typedef struct
{
  guint8 cards[2][TWENTY_ONE_MAX_CARDS]; /* of each side */
  guint8 n_cards[2];
  guint8 seats[2];
  guint8 stakes[MALLETTE_MAX_SEATS];
  guint8 side; /* that takes cards */
  guint8 won;  /* by the player */
} TwentyOneDuel;

typedef struct
{
  MalletteCardsTable
    table;            /* its scores are the tokens, stakes included, and its deals are the duels */
  TwentyOneDuel duel; /* a finished one stays until the next stake */
  guint8 next_seats[2];
  guint8 n_duels;
  guint8 standard;
} TwentyOne;

/* The total of a side, or -1 if some of its cards are hidden. */
int twenty_one_get_total (const TwentyOne *self, TwentyOneSide side);

/* The tokens that @seat has more than the richest of the others. */
int twenty_one_get_lead (const TwentyOne *self, int seat);

/* words.c */
char *twenty_one_describe (const MalletteTelling *telling);
char *twenty_one_reason (gconstpointer state, MalletteMove move);
char *twenty_one_sketch (gconstpointer state);

extern const MalletteRules twenty_one_rules;
extern const MalletteHelpBlock twenty_one_help[];
extern const MalletteLesson twenty_one_lesson;

GType twenty_one_view_get_type (void);
