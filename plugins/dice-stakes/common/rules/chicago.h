/* Chicago, and its variant in which the opener calls each round high or low. */

#pragma once

#include "stakes.h"

#define MALLETTE_CHICAGO_N_DICE 3
#define MALLETTE_CHICAGO_MAX_THROWS 3

/* The verbs of the moves, after that for picking dice up. */
enum {
  MALLETTE_CHICAGO_STOP = MALLETTE_STAKES_PICK_UP + 1,
  MALLETTE_CHICAGO_FLIP,
  MALLETTE_CHICAGO_HIGH,
  MALLETTE_CHICAGO_LOW
};

typedef enum {
  MALLETTE_CHICAGO_PLAYING,
  MALLETTE_CHICAGO_CALLING,
  MALLETTE_CHICAGO_FLIPPED,
  MALLETTE_CHICAGO_FINDING_WINNER,
  MALLETTE_CHICAGO_FINDING_LOSER,
} MalletteChicagoStage;

typedef struct
{
  MalletteDice dice; /* a score is a number of tokens */
  MalletteStakesRow row;
  guint8 max_tokens, sixes, high_low;
  guint8 stage;
  guint8 alive;

  /* The round; all but @opener and @waiting stay until the first throw of the next. */
  guint8 opener;
  guint8 waiting; /* the seats whose turn is not over */
  guint8 limit;
  guint8 low;
  guint8 throws[MALLETTE_DICE_MAX_SEATS]; /* 0 until the seat has played */
  MalletteYamHand hands[MALLETTE_DICE_MAX_SEATS];
  gint8 winner, loser;
} MalletteChicago;

extern const MalletteOption mallette_stakes_chicago_options[];
extern const MalletteRules mallette_stakes_chicago_rules, mallette_stakes_chicago_high_low_rules;

int mallette_stakes_chicago_value (MalletteYamHand hand, gboolean low);
/* The higher, the nearer to the token. */
int mallette_stakes_chicago_rank (MalletteYamHand hand, int throws, gboolean low);
/* The place in the row of the first 6 just thrown; there must be one. */
int mallette_stakes_chicago_find_six (const MalletteChicago *self);
/* Writes the sum, such as "100 + 60 + 3 = 163". */
void mallette_stakes_chicago_write_sum (GString *text, const guint8 *faces, gboolean low);

MalletteUnit mallette_stakes_chicago_judge (MalletteThought *thought, double *values);
char *mallette_stakes_chicago_reason (gconstpointer state, MalletteMove move);
