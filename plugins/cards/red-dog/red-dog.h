#pragma once

#include "cards/common/deal.h"

#define RED_DOG_N_PLACES 3
#define RED_DOG_MOVE(card, place) ((MalletteMove) ((place) + 1) << 8 | (card))
#define RED_DOG_CARD(move) ((int) ((move) &0xff))
#define RED_DOG_PLACE(move) ((int) ((move) >> 8) - 1)

typedef struct
{
  MalletteCardsTable table;
  guint8 places[RED_DOG_N_PLACES][MALLETTE_N_RANKS]; /* each from the bottom up */
  guint8 heights[RED_DOG_N_PLACES];
  guint8 n_turned;
  guint8 n_turns;
  guint8 beaten;

  /* These outlast a deal. */
  guint8 stake;
  gint16 pot;
  gint16 refund; /* to each seat, from the last pot */
} RedDog;

static inline int
red_dog_get_top (const RedDog *self, int place)
{
  return self->places[place][self->heights[place] - 1];
}

extern const MalletteRules red_dog_rules;
extern const MalletteHelpBlock red_dog_help[];
extern const MalletteLesson red_dog_lesson;

GType red_dog_view_get_type (void);
