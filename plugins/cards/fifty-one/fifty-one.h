#pragma once

#include "cards/common/deal.h"

#define FIFTY_ONE_LIMIT 51
/* A seven whose value, 1 or 7, is chosen. */
#define FIFTY_ONE_SEVEN(card, value) ((MalletteMove) (value) << 8 | (card))
#define FIFTY_ONE_CARD(move) ((int) ((move) &0xff))

typedef enum {
  FIFTY_ONE_LOW,
  FIFTY_ONE_HIGH,
  FIFTY_ONE_EITHER
} FiftyOneSeven;

typedef struct
{
  MalletteCardsTable table;
  guint8 pile[MALLETTE_N_CARDS];
  guint8 n_pile;
  gint8 total;

  guint8 seven; /* the option, which outlasts a deal */
} FiftyOne;

/* What @move adds to the total. */
int fifty_one_get_value (FiftyOneSeven seven, MalletteMove move);

extern const MalletteRules fifty_one_rules;
extern const MalletteHelpBlock fifty_one_help[];
extern const MalletteLesson fifty_one_lesson;

GType fifty_one_view_get_type (void);
