#pragma once

#include "dice/common/dice.h"

#define NASTY_THREE_FACE 3
#define NASTY_THREE_CHAIN 7

enum {
  NASTY_THREE_THROW,
  NASTY_THREE_STOP
};

/* A seat's score is the number of rounds that it has won. */
typedef struct
{
  MalletteDice dice;
  int points; /* of the turn under way, or of the last one; before the 3 if that ended it */
  int kept[MALLETTE_DICE_MAX_SEATS][MALLETTE_DICE_MAX_SEATS]; /* by round, then by seat */
  guint8 played[MALLETTE_DICE_MAX_SEATS]; /* the seats that have had their turn, by round */
  guint8 won[MALLETTE_DICE_MAX_SEATS];    /* the seat that won each round, as a bit */
  guint8 chain[NASTY_THREE_CHAIN];        /* the last faces of that turn, latest first */
} NastyThree;

extern const MalletteLesson nasty_three_lesson;

/* The chance that the seat to choose wins the round, after each of the two moves. */
void nasty_three_find_odds (const NastyThree *state, double odds[2]);
MalletteMove nasty_three_choose (MalletteThought *thought);
MalletteUnit nasty_three_judge (MalletteThought *thought, double *values);

extern const MalletteRules nasty_three_rules;
extern const MalletteHelpBlock nasty_three_help[];

GType nasty_three_view_get_type (void);
