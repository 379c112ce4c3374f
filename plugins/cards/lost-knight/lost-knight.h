#pragma once

#include "cards/common/deal.h"

#define LOST_KNIGHT_MAX_SEATS 5
#define LOST_KNIGHT_N_PAIRS 14
/* The other card of the same rank and colour. */
#define LOST_KNIGHT_TWIN(card) ((card) ^ MALLETTE_N_RANKS)

typedef struct
{
  /* Cards pass from hand to hand in private, so the table's public knowledge is not used. */
  MalletteCardsTable table;
  /* For each seat, the cards that it knows each hand to lack. */
  MalletteCards lacks[LOST_KNIGHT_MAX_SEATS][LOST_KNIGHT_MAX_SEATS];
  guint8 pairs[LOST_KNIGHT_N_PAIRS]; /* a card of each */
  guint8 n_pairs;
} LostKnight;

extern const MalletteRules lost_knight_rules;
extern const MalletteHelpBlock lost_knight_help[];
extern const MalletteLesson lost_knight_lesson;

GType lost_knight_view_get_type (void);
