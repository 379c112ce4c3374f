/* The referee's alarms, which the main loop or a hand sets off, and the seats' clocks. */

#include "mallette-clocks.h"
#include "mallette-referee-private.h"

#define TICK_MS 200

gint64
mallette_referee_get_time (MalletteReferee *self)
{
  return self->source ? g_get_monotonic_time () / 1000 : self->hand_ms;
}

/* The earliest of the first @n_alarms that is set, or -1. */
static int
find_next_alarm (MalletteReferee *self, int n_alarms)
{
  int next = -1;

  for (int alarm = 0; alarm < n_alarms; alarm++) {
    if (self->alarms[alarm] >= 0 && (next < 0 || self->alarms[alarm] < self->alarms[next]))
      next = alarm;
  }

  return next;
}

void
mallette_referee_set_alarm (MalletteReferee *self, MalletteAlarm alarm, int ms)
{
  int next;

  self->alarms[alarm] = ms < 0 ? -1 : mallette_referee_get_time (self) + ms;
  next = find_next_alarm (self, MALLETTE_N_ALARMS);
  if (self->source)
    g_source_set_ready_time (self->source, next < 0 ? -1 : self->alarms[next] * 1000);
}

/* Beside the games of pure skill, clubs time those that they keep records of. */
gboolean
mallette_game_has_clocks (const MalletteGame *game)
{
  return (game->flags & MALLETTE_GAME_CLOCKS) ||
         (game->format && game->seats == MALLETTE_SEATS (2, 2));
}

gboolean
mallette_game_has_delay (const MalletteGame *game)
{
  return game->rules->die_face != NULL;
}

gboolean
mallette_referee_is_timed (MalletteReferee *self)
{
  return mallette_match_get_facts (self->match)->clock_ms > 0 &&
         mallette_match_is_on_main_line (self->match) && !mallette_match_is_finished (self->match);
}

/* The clocks start with the first move. */
static gboolean
has_running_clocks (MalletteReferee *self)
{
  return mallette_match_get_length (self->match) > 0 && mallette_referee_is_timed (self);
}

void
mallette_referee_run_clock (MalletteReferee *self, int seat)
{
  gint64 now = mallette_referee_get_time (self);

  if (self->clock_seat >= 0) {
    gint64 *left = &mallette_match_get_seat (self->match, self->clock_seat)->clock_ms;
    gint64 spent = now - self->clock_read_at, free = MIN (spent, self->delay_ms);

    self->delay_ms -= free;
    *left = MAX (*left - (spent - free), 0);
  }

  self->clock_seat = seat >= 0 && has_running_clocks (self) ? seat : MALLETTE_NOBODY;
  self->clock_read_at = now;
  if (self->clock_seat >= 0 && seat != self->delay_seat &&
      mallette_game_has_delay (mallette_match_get_game (self->match))) {
    self->delay_seat = seat;
    self->delay_ms = mallette_match_get_facts (self->match)->increment_ms;
  }
  mallette_referee_set_alarm (
    self, MALLETTE_ALARM_CLOCK,
    self->clock_seat < 0 ? -1
                         : MIN (mallette_match_get_seat (self->match, seat)->clock_ms, TICK_MS));
}

static void
tick (MalletteReferee *self)
{
  int seat = self->clock_seat;

  mallette_referee_run_clock (self, seat);
  if (mallette_match_get_seat (self->match, seat)->clock_ms == 0) {
    mallette_referee_end (self, MALLETTE_ENDING_TIME, seat);
    return;
  }

  for (guint i = 0; i < self->places->len; i++)
    mallette_place_tick (self->places->pdata[i]);
}

static void
ring (MalletteReferee *self, MalletteAlarm alarm)
{
  g_autoptr (MalletteReferee) alive = g_object_ref (self);

  self->hand_ms = MAX (self->hand_ms, self->alarms[alarm]);
  mallette_referee_set_alarm (alive, alarm, -1);

  if (alarm == MALLETTE_ALARM_STEP)
    mallette_referee_play (self, self->coming);
  else if (alarm == MALLETTE_ALARM_THINK)
    mallette_referee_think (self);
  else if (alarm == MALLETTE_ALARM_REFLEX)
    mallette_referee_claim (self, self->reflex.move);
  else
    tick (self);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static gboolean
alarm_cb (gpointer data)
{
  int alarm = find_next_alarm (data, MALLETTE_N_ALARMS);

  if (alarm >= 0)
    ring (data, alarm);

  return G_SOURCE_CONTINUE;
}

void
mallette_referee_attach_to_main_loop (MalletteReferee *self)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };

  self->source = g_source_new (&funcs, sizeof (GSource));
  g_source_set_callback (self->source, alarm_cb, self, NULL);
  g_source_attach (self->source, NULL);
}

void
mallette_referee_run (MalletteReferee *self)
{
  int alarm;

  /* The later alarms only cut people's time short. */
  while ((alarm = find_next_alarm (self, MALLETTE_ALARM_REFLEX)) >= 0)
    ring (self, alarm);
}

void
mallette_referee_turn_clock (MalletteReferee *self, int ms)
{
  gint64 end = self->hand_ms + ms;
  int alarm;

  while ((alarm = find_next_alarm (self, MALLETTE_N_ALARMS)) >= 0 && self->alarms[alarm] <= end)
    ring (self, alarm);
  self->hand_ms = end;
}
