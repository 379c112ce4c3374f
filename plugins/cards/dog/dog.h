#pragma once

#include "cards/common/deal.h"

#define DOG_FIRST_CARD MALLETTE_CARD (MALLETTE_EIGHT, MALLETTE_SPADES)
#define DOG_TAKE MALLETTE_CARDS_OWN_MOVES

typedef struct
{
  MalletteCardsTable table;
  guint8 pile[MALLETTE_N_CARDS];
  guint8 n_pile;
  guint8 followed; /* the seat is at the second card of its turn */
  guint8 n_turns;
  guint8 n_placed;
  guint8 places[MALLETTE_MAX_SEATS]; /* from 1; 0 while the seat plays on */
} Dog;

extern const MalletteRules dog_rules;
extern const MalletteHelpBlock dog_help[];
extern const MalletteLesson dog_lesson;

GType dog_view_get_type (void);
