#pragma once

#include "cards/common/deal.h"

#define CAMEROON_SKAT_LIMIT 3

typedef struct
{
  gint16 seat;
  gint16 amount; /* to the seat from the banker; below 0 the other way */
} CameroonSkatPayment;

typedef struct
{
  MalletteCardsTable table;
  guint8 pile[MALLETTE_N_CARDS];
  guint8 n_pile;
  guint8 bank_pays;
  guint8 tallies[MALLETTE_MAX_SEATS];                 /* the counts of the sheet */
  CameroonSkatPayment payments[MALLETTE_N_SUITS - 1]; /* for the last card */
  guint8 n_payments;
} CameroonSkat;

extern const MalletteRules cameroon_skat_rules;
extern const MalletteHelpBlock cameroon_skat_help[];
extern const MalletteLesson cameroon_skat_lesson;

GType cameroon_skat_view_get_type (void);
