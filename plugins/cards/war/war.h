#pragma once

#include "cards/common/deal.h"

typedef struct
{
  /* A seat's hand is its heap, with the cards that it has laid face down in this trick. */
  MalletteCardsTable table;
  MalletteCards winnings[2];
  MalletteCards fresh[2]; /* the winnings that became the heap during this trick */
  guint32 n_tricks;
  guint32 face_down; /* a bit for each card laid */
  guint8
    laid[MALLETTE_N_CARDS]; /* by the two seats in turn; a finished trick stays until the next */
  guint8 n_laid;
  guint8 fresh_from[2]; /* the first card laid from those winnings */
  guint8 taker;         /* of a finished trick, from 1 */
  guint8 limit;
  guint8 standard;
} War;

/* The number of cards in the heap of @seat. */
int war_count_heap (const War *self, int seat);

extern const MalletteRules war_rules;
extern const MalletteHelpBlock war_help[];
extern const MalletteLesson war_lesson;

GType war_view_get_type (void);
