/* An analysis: the best choices of the seat to act, each a whole turn with the line that follows.
 * It holds no pointers, and its texts are translated. */

#pragma once

#include "mallette-game.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_CANDIDATES 32
#define MALLETTE_MAX_LINE 24 /* steps, the turn's included */
#define MALLETTE_REMARK_SIZE 256

typedef struct
{
  MalletteMove moves[MALLETTE_MAX_LINE]; /* the turn, then what is expected to follow */
  int n_turn;
  int n_moves;
  double value; /* for the seat that acts, in the game's unit */

  /* The value in the game's own terms, where it has some. */
  gboolean has_lead;
  double lead;    /* in men or pawns */
  int decided_in; /* the seat's turns until a forced win; negative for a loss; 0 for neither */
  char remark[MALLETTE_REMARK_SIZE];
} MalletteCandidate;

struct _MalletteAnalysis
{
  /* What is asked. */
  int n_wanted;
  /* In a review, the whole turn that was played; else it has no moves. It is valued as deeply as
   * the best choice, and its remark names the fault ("Missed double") if that has a name. */
  MalletteCandidate played;

  /* What is found. */
  MalletteUnit unit;
  MalletteCandidate candidates[MALLETTE_MAX_CANDIDATES]; /* best first */
  int n_candidates;
  int depth;           /* how far it has looked; 0 if that means nothing */
  gboolean is_final;   /* a larger budget would find no more */
  gboolean is_routine; /* the choice is forced or obvious, and does nobody credit */
  char remark[MALLETTE_REMARK_SIZE];
};

MALLETTE_END_EXPORTS
