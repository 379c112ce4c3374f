#pragma once

#include "mallette-referee.h"
#include "players/mallette-player.h"

G_BEGIN_DECLS

struct _MalletteReferee
{
  GObject parent_instance;

  MalletteMatch *match;
  const MalletteGame *game;
  MalletteView *view;
  MalletteStage *stage;
  MallettePhase phase;
  int viewer;
  MalletteRandom random;

  /* The step that is on its way. */
  GCancellable *cancellable;
  gint64 asked_at;
  guint timeout;
  MalletteMove coming;
  MalletteGesture gesture; /* its moves from gesture_index on are still to be played */
  int gesture_index;
  gboolean had_choice; /* in the turn that a person has yet to confirm */
  gboolean touched;
  gboolean browsing; /* on a past step */
  gboolean resumed;  /* and the computer has been told to play on from it */

  GStrv script;
  guint script_index;

  MalletteReflex reflex;
  guint reflex_timeout;

  int clock_seat; /* whose clock runs, or negative */
  gint64 clock_read_at;
  guint clock_timeout;
};

void mallette_referee_set_phase (MalletteReferee *self, MallettePhase phase);
void mallette_referee_play (MalletteReferee *self, MalletteMove move);
void mallette_referee_play_after (MalletteReferee *self, MalletteMove move, int ms);

/* mallette-referee-race.c */
void mallette_referee_start_race (MalletteReferee *self);
/* A person's claim, or MALLETTE_MOVE_THROW when the people let the race go. */
void mallette_referee_claim (MalletteReferee *self, MalletteMove move);

/* mallette-referee-clocks.c */
/* Charges the running clock, and runs that of @seat instead; none if it is negative. */
void mallette_referee_run_clock (MalletteReferee *self, int seat);

G_END_DECLS
