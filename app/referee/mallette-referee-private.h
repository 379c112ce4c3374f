#pragma once

#include "core/mallette-line.h"
#include "mallette-narrator.h"
#include "mallette-referee.h"
#include "players/mallette-player.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_ALARM_STEP,   /* the coming move is played */
  MALLETTE_ALARM_THINK,  /* by hand, the computer chooses */
  MALLETTE_ALARM_REFLEX, /* the computer makes its claim, or the race ends */
  MALLETTE_ALARM_CLOCK,
  MALLETTE_N_ALARMS,
} MalletteAlarm;

typedef struct
{
  MalletteMove move;
  int ms; /* from the moment that its maker saw the race start */
} MalletteTimedClaim;

struct _MalletteReferee
{
  GObject parent_instance;

  MalletteMatch *match;
  const MalletteRules *rules;
  MalletteManners manners;
  MalletteRandom random;
  GPtrArray *places;
  MallettePhase phase;
  gboolean touched;
  gint64 longest_move_us;

  GSource *source; /* NULL by hand */
  gint64 hand_ms;
  gint64 alarms[MALLETTE_N_ALARMS]; /* when each is due; negative if it is not set */

  /* The step that is on its way. */
  GCancellable *cancellable;
  gint64 asked_at;
  MalletteMove coming;
  GArray *queue;       /* MalletteMove: the rest of a gesture */
  gboolean had_choice; /* in the turn that a person has yet to confirm */
  gboolean is_passing; /* it is the pass of a person who has no other move */
  MalletteReflex reflex;
  gint64 race_started_at;
  MalletteTimedClaim claims[2]; /* the quickest so far, in a race with remote places */
  int n_claims;
  gboolean holds_races;
  gboolean is_held; /* play has come to a race, and waits there */

  guint stand_ins; /* the people's seats that the computer plays for now */

  gboolean browsing; /* on a past step, from which nobody has asked to play on */
  gboolean looking;  /* and it was reached without an undo, so the game stands at the line's end */
  gboolean studying; /* the main line's ending, if it has one, is no longer people's to take back */

  GPtrArray *drafts; /* MalletteMatch: as it was before each revision since the last step */
  guint n_revisions;

  GStrv script;
  guint script_index;

  int clock_seat; /* whose clock runs, or negative */
  gint64 clock_read_at;
  int delay_seat;  /* whose clock ran last */
  gint64 delay_ms; /* what is left of its delay */
};

struct _MallettePlace
{
  GObject parent_instance;

  MalletteReferee *referee;
  guint seats;
  MallettePlaceFlags flags;
  int holder;   /* the seat that has lifted the curtain, or MALLETTE_NOBODY */
  int borrowed; /* the seat that it plays for a review, or MALLETTE_NOBODY */
  gboolean has_open_hands;
  gboolean is_overlooked;
  gboolean is_showing;
  gboolean awaits_click; /* to end what it is showing */
  gboolean is_away;
  gboolean has_raced; /* it has nothing more to say in this race */
  gboolean has_advice;
  MalletteCandidate advice;
  gboolean opens_past;

  MalletteSight *sight;
  MalletteNarrator narrator;
  guint n_told;
  char *headline;
  char *explanation;
};

/* mallette-referee.c */
gboolean mallette_referee_is_person (MalletteReferee *self, int seat);
/* Who plays @seat now. */
MalletteLevel mallette_referee_get_level (MalletteReferee *self, int seat);
/* The same, but for an adaptive seat the level that makes its next choice. */
MalletteLevel mallette_referee_draw_level (MalletteReferee *self, int seat);
/* The step that a lesson wants next. */
gboolean mallette_referee_get_scripted_move (MalletteReferee *self, MalletteMove *move);
void mallette_referee_set_phase (MalletteReferee *self, MallettePhase phase);
/* Drops the step that is on its way, and stops the clock. */
void mallette_referee_cancel (MalletteReferee *self);
void mallette_referee_play (MalletteReferee *self, MalletteMove move);
void mallette_referee_play_after (MalletteReferee *self, MalletteMove move, int ms);
void mallette_referee_throw (MalletteReferee *self);
/* Sets the next step going. */
void mallette_referee_advance (MalletteReferee *self);
/* Shows the match where it now stands, and goes on from there. */
void mallette_referee_jump (MalletteReferee *self);
/* By hand: has the computer choose its move. */
void mallette_referee_think (MalletteReferee *self);

/* mallette-referee-time.c */
void mallette_referee_attach_to_main_loop (MalletteReferee *self);
/* Whether a move made now is played on the clock: only the game itself is. */
gboolean mallette_referee_is_timed (MalletteReferee *self);
gint64 mallette_referee_get_time (MalletteReferee *self);
/* A negative @ms unsets it. */
void mallette_referee_set_alarm (MalletteReferee *self, MalletteAlarm alarm, int ms);
/* Charges the running clock, and runs that of @seat instead; none if it is negative. */
void mallette_referee_run_clock (MalletteReferee *self, int seat);

/* mallette-referee-race.c */
/* Whether a race in @state must wait for the signal. If so, play stops where it stands. */
gboolean mallette_referee_hold_for (MalletteReferee *self, gconstpointer state);
void mallette_referee_start_race (MalletteReferee *self);
void mallette_referee_claim (MalletteReferee *self, MalletteMove move);
/* A claim that a remote @place has timed. */
void mallette_referee_claim_from (MalletteReferee *self,
                                  MallettePlace *place,
                                  MalletteMove move,
                                  int ms);
/* @place lets the race go by, which ends it once all have answered. */
void mallette_referee_pass (MalletteReferee *self, MallettePlace *place);

/* mallette-referee-places.c */
/* The seat that holds the table up from another place than @place, or a negative number. */
int mallette_referee_find_awaited (MalletteReferee *self, MallettePlace *place);
/* Tells the places that are not busy showing a step, if the table waits for another. */
void mallette_referee_tell_waiting (MalletteReferee *self);

/* mallette-referee-past.c */
/* Marks the game as assisted, unless it is finished. */
void mallette_referee_note_help (MalletteReferee *self);
/* Puts @move in the match, on the line where it belongs. */
void mallette_referee_record (MalletteReferee *self, MalletteMove move);

/* mallette-place-requests.c */
void mallette_place_advise (MallettePlace *self, const MalletteCandidate *turn, const char *text);

/* mallette-place-study.c */
/* Whether nothing of the present position is kept from it. */
gboolean mallette_place_sees_all (MallettePlace *self);

/* mallette-place.c */
MallettePlace *mallette_place_new (MalletteReferee *referee, guint seats);
/* The seats that it may play now. */
guint mallette_place_get_seats (MallettePlace *self);
/* Whether @seat is one of its people, and has yet to lift the curtain. */
gboolean mallette_place_veils (MallettePlace *self, int seat);
/* Gives it a new sight. */
void mallette_place_tell (MallettePlace *self, MalletteChange change);
void mallette_place_tick (MallettePlace *self);
void mallette_place_notify (MallettePlace *self, const char *text);

G_END_DECLS
