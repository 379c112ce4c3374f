/* Holds the reasons that hints give against the positions that they are given in.
 *
 * A family lists every sentence that its games may say, in French as in the source, each with a
 * check that is written apart from the code that picks it, and that may look at the hidden cards.
 * Random games are played, and reasons asked for their legal moves, good or bad. The test fails on
 * a sentence that is false, on one that has no check, and on a check that no sentence called for.
 */

#pragma once

#include "testing.h"

#define HINT_MAX_BLANKS 4

typedef struct
{
  const MalletteGame *game;
  const MalletteRules *rules;
  int n_seats, seat;
  gconstpointer before, after; /* true states */
  MalletteMove move;
  const MalletteMove *moves; /* all the legal ones */
  int n_moves;
  char blanks[HINT_MAX_BLANKS][MALLETTE_MOVE_TEXT_SIZE];
} Hint;

typedef struct
{
  /* With plain spaces. A # is a blank, and "(s)" a plural that may be there. */
  const char *sentence;
  gboolean (*holds) (const Hint *hint);
} ReasonCheck;

/* A position that random games are unlikely to meet. */
typedef struct
{
  const char *game;
  MalletteExample example;
} ReasonExample;

/* Each list ends with an empty entry; the last two may be NULL. */
typedef struct
{
  const char *family;
  int n_games; /* for each game, at least */
  const ReasonCheck *checks;
  const ReasonCheck *borrowed; /* those of a library, which need not all be called for */
  const ReasonExample *examples;
} ReasonSuite;

/* Adds the test. */
void reasons_add (const ReasonSuite *suite);

/* The number in a blank. */
double hint_number (const Hint *hint, int blank);
gboolean hint_is_in (const Hint *hint, const char *game);
/* Whether the word of the move starts with @prefix. */
gboolean hint_move_is (const Hint *hint, const char *prefix);

/* Copies @state into @next, and plays @move there. */
void hint_play (const Hint *hint, gconstpointer state, MalletteMove move, gpointer next);
/* The number of legal moves of @state, none if it is over. */
int hint_list_moves (const Hint *hint, gconstpointer state, MalletteMove *moves);

/* Says whether @state ends a question, and what it is then worth to the seat of @hint. */
typedef gboolean (*HintSettleFunc) (const Hint *hint, gconstpointer state, double *value);

/* The mean value of @state by trying every throw and every choice of the seat. NAN if another seat
 * has a choice to make first, or there is too much to try. */
double hint_expect (const Hint *hint, gconstpointer state, HintSettleFunc settle);
/* Whether a blank is @share as a whole percentage; for NAN, whether it is a percentage at all. */
gboolean hint_says_share (const Hint *hint, int blank, double share);
