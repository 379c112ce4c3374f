#pragma once

#include "dice/common/family.h"

#define NASTY_THREE_FACE 3
#define NASTY_THREE_CHAIN 9
/* A seat that leads by this much stops: the one chance in six of losing it all outweighs what five
 * followers could do. It bounds the calculations without changing them. */
#define NASTY_THREE_ENOUGH 60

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

/* The points that @seat has kept in all, and the best result of the round under way. */
int nasty_three_sum_kept (const NastyThree *state, int seat);
int nasty_three_find_best (const NastyThree *state);

/* The chance that the seat to choose wins the round, after each of the two moves. */
void nasty_three_find_round_odds (const NastyThree *state, double odds[2]);
/* Likewise for the game. Returns FALSE while its end is too far off to be worked out. */
gboolean nasty_three_find_game_odds (const NastyThree *state, double odds[2]);

MalletteMove nasty_three_choose (MalletteThought *thought);
MalletteUnit nasty_three_judge (MalletteThought *thought, double *values);

extern const MalletteRules nasty_three_rules;
extern const MalletteHelpBlock nasty_three_help[];

GType nasty_three_view_get_type (void);
