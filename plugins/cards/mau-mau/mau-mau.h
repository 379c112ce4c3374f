#pragma once

#include "cards/common/deal.h"

enum {
  MAU_MAU_DRAW = MALLETTE_CARDS_OWN_MOVES,
  MAU_MAU_NAME_SUIT
};

typedef enum {
  MAU_MAU_OPENING,
  MAU_MAU_TURN,
  MAU_MAU_DRAWN,
  MAU_MAU_PENALTY,
  MAU_MAU_NAMING
} MauMauPhase;

typedef struct
{
  MalletteCardsTable table;
  guint8 pile[MALLETTE_N_CARDS];
  guint8 n_pile;
  guint8 phase;
  guint8 wanted;
  guint8 named; /* the top card is a jack that a seat played */
  guint8 owed;
  guint8 paid; /* the cards drawn so far for sevens */
  guint8 skipped;
  guint8 drawn; /* the card of the second step */
  guint8 n_turns;

  /* The options, which outlast a deal. */
  guint8 specials;
  guint8 standard;
  guint8 target;
} MauMau;

extern const MalletteRules mau_mau_rules;
extern const MalletteHelpBlock mau_mau_help[];
extern const MalletteLesson mau_mau_lesson;

GType mau_mau_view_get_type (void);
