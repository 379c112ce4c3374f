/* An attempt at a challenge. It keeps a position of its own and touches no match: its caller plays
 * the solver's turns, and the replies that it is given, on the table. Nothing here searches, so
 * every call returns at once. */

#pragma once

#include "core/mallette-analysis.h"
#include "mallette-challenge.h"

G_BEGIN_DECLS

typedef struct _MalletteAttempt MalletteAttempt;

typedef enum {
  MALLETTE_RULING_UNFINISHED, /* the turn has more steps: ask again with all of them */
  MALLETTE_RULING_RIGHT,      /* after the reply, the solver has another turn to find */
  MALLETTE_RULING_SOLVED,     /* after the reply, if any, the goal is reached */
  MALLETTE_RULING_WRONG,      /* the reply, if any, refutes it; the attempt has not moved on */
} MalletteRuling;

/* What follows a turn of the solver's. */
typedef struct
{
  /* Legal steps to play after the turn, by whoever acts: those of the solver's seat too, where a
   * line is played out. Never a step of chance. */
  MalletteMove moves[MALLETTE_MAX_LINE];
  int n_moves;
  char *sentence; /* translated: why a turn is wrong; NULL with any other ruling */
} MalletteReply;

void mallette_reply_clear (MalletteReply *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteReply, mallette_reply_clear)

/* It fails if the start or the answers of @challenge break the rules of its game. */
MalletteAttempt *mallette_attempt_new (MalletteChallenge *challenge, GError **error);
/* Another, which stands where @self does. */
MalletteAttempt *mallette_attempt_copy (MalletteAttempt *self);
void mallette_attempt_free (MalletteAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteAttempt, mallette_attempt_free)

/* The solver's seat. */
int mallette_attempt_get_seat (MalletteAttempt *self);

/* Judges the legal @moves that the solver has made since the start, or since the last reply to a
 * right turn. Turns that lead to the same position are the same answer. @reply is overwritten, and
 * is to be cleared. Not to be called once the challenge is solved. */
MalletteRuling mallette_attempt_judge (MalletteAttempt *self,
                                       const MalletteMove *moves,
                                       int n_moves,
                                       MalletteReply *reply);

/* Every right turn now, in every order of its steps, as MalletteCandidate (`moves`, `n_turn`). The
 * first is the one to give as a hint, or to show. It is empty once the challenge is solved. */
GArray *mallette_attempt_list_solutions (MalletteAttempt *self);

G_END_DECLS
