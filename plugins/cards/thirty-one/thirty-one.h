#pragma once

#include "cards/common/deal.h"

#define THIRTY_ONE_HAND 3

/* Values are counted in halves. */
#define THIRTY_ONE_TRIO 61
#define THIRTY_ONE_PERFECT 62
#define THIRTY_ONE_FIRE 66

enum {
  THIRTY_ONE_KEEP = MALLETTE_CARDS_OWN_MOVES,
  THIRTY_ONE_SWAP,
  THIRTY_ONE_ALL,
  THIRTY_ONE_KNOCK
};

#define THIRTY_ONE_EXCHANGE(card, place) ((MalletteMove) ((place) + 1) << 8 | (card))
#define THIRTY_ONE_CARD(move) ((int) ((move) &0xff))
#define THIRTY_ONE_PLACE(move) ((int) ((move) >> 8) - 1)

typedef struct
{
  MalletteCardsTable table;
  guint16 declared; /* the seats that have 31 */
  guint16 playing;  /* the seats of this deal, and those that pay for it */
  guint16 payers;
  guint8 middle[THIRTY_ONE_HAND];
  guint8 n_middle;
  guint8 opened; /* the opener has chosen */
  guint8 turn, last_turn;
  guint8 closing;
  guint8 knocker; /* from 1 */
  guint8 n_passes;

  /* These outlast a deal. */
  guint8 tokens[MALLETTE_MAX_SEATS];
  guint8 n_tokens; /* in all */
  guint8 standard;
} ThirtyOne;

int thirty_one_get_value (MalletteCards hand);
MalletteCards thirty_one_get_middle (const ThirtyOne *self);
/* The hand of the seat to act after @move, other than a swap. */
MalletteCards thirty_one_get_outcome (const ThirtyOne *self, MalletteMove move);

/* words.c */
char *thirty_one_format_value (MalletteCards hand);
char *thirty_one_describe (const MalletteTelling *telling);
char *thirty_one_explain_result (gconstpointer state, const char *const *names);
char *thirty_one_standing (gconstpointer state, int seat);
char *thirty_one_reason (gconstpointer state, MalletteMove move);
char *thirty_one_sketch (gconstpointer state);

extern const MalletteRules thirty_one_rules;
extern const MalletteHelpBlock thirty_one_help[];
extern const MalletteLesson thirty_one_lesson;

GType thirty_one_view_get_type (void);
