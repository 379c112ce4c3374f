#pragma once

#include "cards/common/deal.h"

#define LOULOU_MAX_SEATS 6

typedef enum {
  LOULOU_SLAP = 1,
  LOULOU_TIE,
  LOULOU_NONE
} LoulouKind;

#define LOULOU_MOVE(kind, seat, other) ((MalletteMove) (kind) << 8 | (seat) << 4 | (other))
#define LOULOU_KIND(move) ((int) ((move) >> 8))
#define LOULOU_SEAT(move) ((int) ((move) >> 4 & 15))
#define LOULOU_OTHER(move) ((int) ((move) &15))

typedef struct
{
  MalletteCardsTable table;
  guint8 cards[LOULOU_MAX_SEATS];  /* of this round, or of the last until the next starts */
  guint8 takers[LOULOU_MAX_SEATS]; /* of each card, from 1; 0 if nobody took it */
  guint8 n_turned;
  guint8 live; /* a bit for each seat, like the next two */
  guint8 barred;
  guint8 barred_next;
} Loulou;

extern const MalletteRules loulou_rules;
extern const MalletteHelpBlock loulou_help[];
extern const MalletteLesson loulou_lesson;

GType loulou_view_get_type (void);
