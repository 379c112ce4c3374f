/* The referee runs a match on a view: it asks people and computer players for their moves, throws
 * the dice, times races and clocks, and keeps each person's secrets from the others.
 *
 * Signals:
 *   "stepped": a step has been played, and is being animated.
 *   "jumped": the match has gone to another step, or is seen by another person.
 *   "changed": the phase, or what the table shows of the position, has changed.
 *   "ticked": a clock has run on.
 *   "notice" (const char *): something to tell the person, such as a hint.
 */

#pragma once

#include "kit/stage/mallette-view-private.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_REFEREE (mallette_referee_get_type ())

G_DECLARE_FINAL_TYPE (MalletteReferee, mallette_referee, MALLETTE, REFEREE, GObject)

typedef enum {
  MALLETTE_PHASE_STOPPED,
  MALLETTE_PHASE_SHOWING,  /* an animation */
  MALLETTE_PHASE_WAITING,  /* a pause before a step that makes itself */
  MALLETTE_PHASE_THINKING, /* the computer */
  MALLETTE_PHASE_MOVE,     /* a person is asked for these five */
  MALLETTE_PHASE_THROW,
  MALLETTE_PHASE_REAL_DIE,
  MALLETTE_PHASE_RACE,
  MALLETTE_PHASE_CONFIRM,
  MALLETTE_PHASE_CURTAIN,     /* the computer is being passed to another person */
  MALLETTE_PHASE_BROWSING,    /* on a past step where no person acts */
  MALLETTE_PHASE_SCRIPT_DONE, /* a lesson waits for its next stop */
  MALLETTE_PHASE_OVER,
} MallettePhase;

MalletteReferee *mallette_referee_new (MalletteMatch *match);

MalletteMatch *mallette_referee_get_match (MalletteReferee *self);
MalletteView *mallette_referee_get_view (MalletteReferee *self);
MallettePhase mallette_referee_get_phase (MalletteReferee *self);
/* Whether a person has done anything at this table. */
gboolean mallette_referee_is_touched (MalletteReferee *self);
/* The seat whose observation is shown, or MALLETTE_NOBODY. */
int mallette_referee_get_viewer (MalletteReferee *self);
/* The seat that is to act or to throw, or a negative number. */
int mallette_referee_get_active (MalletteReferee *self);
/* The person that an action such as resigning is for, or a negative number. */
int mallette_referee_get_person (MalletteReferee *self);

void mallette_referee_start (MalletteReferee *self);
void mallette_referee_stop (MalletteReferee *self);
void mallette_referee_lift_curtain (MalletteReferee *self);

void mallette_referee_undo (MalletteReferee *self);
void mallette_referee_redo (MalletteReferee *self);
void mallette_referee_seek (MalletteReferee *self, guint n_steps);
void mallette_referee_hint (MalletteReferee *self);
/* Goes back to before the step @index, and shows @move, from which people may play on. */
void mallette_referee_show_alternative (MalletteReferee *self, guint index, MalletteMove move);

void mallette_referee_resign (MalletteReferee *self, int seat);
void mallette_referee_hand_over (MalletteReferee *self, int seat, MalletteLevel level);
/* Whether the computer at @seat would take a draw now. */
gboolean mallette_referee_wants_draw (MalletteReferee *self, int seat);
void mallette_referee_end (MalletteReferee *self, MalletteEnding ending, int seat);

/* For lessons: the next steps must be @words, less the first @n_done, after which the referee
 * waits. NULL frees the game. The person's own steps are shown to them as hints. */
void mallette_referee_follow (MalletteReferee *self, const char *words, guint n_done);

G_END_DECLS
