#pragma once

#include "dice-stakes/common/rules/stakes.h"

#define POKER_N_DICE 5
#define POKER_MAX_THROWS 3

typedef enum {
  POKER_NOTHING,
  POKER_PAIR,
  POKER_TWO_PAIRS,
  POKER_THREE,
  POKER_STRAIGHT,
  POKER_FULL,
  POKER_FOUR,
  POKER_FIVE,
  POKER_N_KINDS,
} PokerKind;

/* A rank is the kind, then the faces in the order in which they count, three bits each. */
#define POKER_KIND(rank) ((rank) >> 3 * POKER_N_DICE)
#define POKER_FACE(rank, index) ((rank) >> 3 * (POKER_N_DICE - 1 - (index)) & 7)

/* The verbs of the moves, after that for picking dice up. */
enum {
  POKER_STOP = MALLETTE_STAKES_PICK_UP + 1,
  POKER_CHECK,
  POKER_RAISE,
  POKER_CALL,
  POKER_FOLD
};

typedef enum {
  POKER_THROWING,
  POKER_RAISING,
  POKER_ANSWERING
} PokerStage;

typedef struct
{
  MalletteDice dice;
  MalletteStakesPot pot;
  MalletteStakesRow row;
  guint8 n_rounds, raises, standard;
  guint8 stage;
  guint8 raise;
  guint8 asked; /* the players that have yet to answer it */

  /* These stay until the first throw of the next deal. */
  int ranks[MALLETTE_DICE_MAX_SEATS]; /* 0 until the seat has its hand */
  guint8 folded;
  guint8 stale;
} Poker;

extern const MalletteOption poker_options[];
extern const MalletteRules poker_rules;
extern const MalletteHelpBlock poker_help[];
extern const MalletteLesson poker_lesson;

gboolean poker_lacks_choices (const MalletteSetup *setup);
MalletteUnit poker_judge (MalletteThought *thought, double *values);
char *poker_reason (gconstpointer state, MalletteMove move);

int poker_rank (MalletteYamHand hand);
const char *poker_kind_name (PokerKind kind);

/* The view's targets. */
#define POKER_TARGET_CHART 1

GType poker_view_get_type (void);
