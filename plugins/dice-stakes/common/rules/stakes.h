/* What the games with counters share, on top of the dice family's throws and play-offs. */

#pragma once

#include "common/dice-hands/hands.h"
#include "common/dice/dice.h"

/* A choice is a verb and its object. Each game has verbs of its own, after the first. */
#define MALLETTE_STAKES_MOVE(verb, object) ((MalletteMove) (verb) << 32 | (guint32) (object))
#define MALLETTE_STAKES_VERB(move) ((int) ((move) >> 32))
#define MALLETTE_STAKES_OBJECT(move) ((int) ((move) &0xffffff))

/* Its object is the hand that is thrown again. */
#define MALLETTE_STAKES_PICK_UP 1

#define MALLETTE_STAKES_MAX_STAKE 3

extern const MalletteFamily mallette_stakes_family;

#define MALLETTE_STAKES_GAME MALLETTE_GAME_HEADER, .family = &mallette_stakes_family
#define MALLETTE_STAKES_ALL_SEATS                                                                  \
  .seats = MALLETTE_SEATS (2, MALLETTE_DICE_MAX_SEATS), .usual_seats = 3

/* The number that the word of an option's value spells. */
int
mallette_stakes_read_option (const MalletteOption *options, const MalletteSetup *setup, int option);

/* The first of @seats, clockwise from @seat; -1 if there are none. */
int mallette_stakes_find_from (guint seats, int seat);

/* Ends the game: all the seats with the highest score win. */
void mallette_stakes_end (MalletteDice *dice);

/* A standing(): the score as a number of counters. */
char *mallette_stakes_count_counters (gconstpointer state, int seat);

/* Dice of which some may be thrown again. */

typedef struct
{
  guint8 faces[MALLETTE_DICE_MAX_DICE]; /* those left lying come first */
  guint8 n_faces;
  guint8 n_kept;
} MalletteStakesRow;

/* The dice that @which names, a bit each. */
MalletteYamHand mallette_stakes_row_get_hand (const MalletteStakesRow *self, guint which);
/* Takes in the throw that has fallen. */
void mallette_stakes_row_land (MalletteStakesRow *self, const MalletteDice *dice);
/* Picks @hand up, and starts its throw. */
void
mallette_stakes_row_pick_up (MalletteStakesRow *self, MalletteDice *dice, MalletteYamHand hand);
/* Lists the moves that pick up @needed and any of @others, short of nothing at all. */
int
mallette_stakes_list_pick_ups (MalletteYamHand needed, MalletteYamHand others, MalletteMove *moves);
void mallette_stakes_write_pick_up (MalletteMove move, char *text);
void mallette_stakes_tell_pick_up (const MalletteTelling *telling, GString *text);

/* A pot, for games in deals. Seats start with this many counters. */

#define MALLETTE_STAKES_PURSE 8

typedef struct
{
  int counters;
  int n_deals; /* that have been paid out */
  guint8 stake;
  guint8 first;                        /* the order of play is clockwise from this seat */
  guint8 players;                      /* still in the deal */
  guint8 waiting;                      /* those of them whose turn has not begun */
  guint8 won[MALLETTE_DICE_MAX_SEATS]; /* in the last deal */
} MalletteStakesPot;

void mallette_stakes_pot_start (MalletteStakesPot *self, MalletteDice *dice, int stake);
/* Opens a deal among those of @seats that can pay the stake, unless they are fewer than two. */
gboolean
mallette_stakes_pot_open (MalletteStakesPot *self, MalletteDice *dice, guint seats, int first);
/* Gives the cup to the next player, if one is waiting. */
gboolean mallette_stakes_pot_pass_cup (MalletteStakesPot *self, MalletteDice *dice);
/* Shares the pot among the players with the highest of @ranks. */
void mallette_stakes_pot_share (MalletteStakesPot *self, MalletteDice *dice, const int *ranks);
/* Says who took the pot, if the step from @before has paid it out. */
void mallette_stakes_pot_tell (const MalletteStakesPot *self,
                               const MalletteStakesPot *before,
                               const char *const *names,
                               GString *text);
