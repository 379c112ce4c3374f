#include "mallette-referee-private.h"

#define TICK_MS 200

static gboolean
tick_cb (gpointer data)
{
  MalletteReferee *self = data;
  int seat = self->clock_seat;

  self->clock_timeout = 0;
  mallette_referee_run_clock (self, seat);

  if (mallette_match_get_seat (self->match, seat)->clock_ms == 0)
    mallette_referee_end (self, MALLETTE_ENDING_TIME, seat);
  else
    g_signal_emit_by_name (self, "ticked");

  return G_SOURCE_REMOVE;
}

void
mallette_referee_run_clock (MalletteReferee *self, int seat)
{
  gint64 now = g_get_monotonic_time () / 1000;

  if (self->clock_seat >= 0) {
    gint64 *left = &mallette_match_get_seat (self->match, self->clock_seat)->clock_ms;

    *left = MAX (*left - (now - self->clock_read_at), 0);
  }

  /* The clocks start with the first move. */
  if (!mallette_match_get_facts (self->match)->clock_ms ||
      mallette_match_get_n_steps (self->match) == 0)
    seat = MALLETTE_NOBODY;

  self->clock_seat = seat;
  self->clock_read_at = now;
  g_clear_handle_id (&self->clock_timeout, g_source_remove);
  if (seat >= 0)
    self->clock_timeout = g_timeout_add (TICK_MS, tick_cb, self);
}
