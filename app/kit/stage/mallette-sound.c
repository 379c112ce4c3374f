/* Sounds are synthesised, from a few damped notes and bursts of noise, the first time that they
 * are needed. Each is a short stream to the sound server, through libpulse, which PipeWire serves
 * too. It runs in GLib's main loop, so there is no thread and nothing waits for the server. */

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#include "config.h"
#include "mallette-preferences.h"

#define RATE MALLETTE_SOUND_RATE
#define MAX_STRIKES 10
#define LATENCY_US 40000

typedef struct
{
  double start; /* in seconds */
  double pitch; /* in hertz */
  double decay; /* the time in which it falls to about a third */
  double noise; /* the share of hiss, from 0 to 1 */
  double gain;
} Strike;

static const Strike recipes[MALLETTE_N_ALL_SOUNDS][MAX_STRIKES] = {
  [MALLETTE_SOUND_PIECE] = { { 0, 520, 0.014, 0.25, 0.5 }, { 0, 1310, 0.006, 0.2, 0.25 } },
  [MALLETTE_SOUND_CAPTURE] = { { 0, 900, 0.008, 0.3, 0.45 }, { 0.06, 430, 0.018, 0.25, 0.55 } },
  [MALLETTE_SOUND_DICE] = { { 0, 1700, 0.007, 0.4, 0.4 },
                            { 0.07, 2100, 0.006, 0.4, 0.3 },
                            { 0.16, 1500, 0.008, 0.4, 0.36 },
                            { 0.24, 1900, 0.006, 0.4, 0.24 },
                            { 0.3, 1650, 0.006, 0.4, 0.18 },
                            { 0.34, 2000, 0.005, 0.4, 0.1 } },
  [MALLETTE_SOUND_CARD] = { { 0, 0, 0.02, 1, 0.16 }, { 0.045, 240, 0.008, 0.7, 0.2 } },
  [MALLETTE_SOUND_COUNTERS] = { { 0, 3100, 0.009, 0.2, 0.22 },
                                { 0.05, 3500, 0.008, 0.2, 0.18 },
                                { 0.09, 2900, 0.01, 0.2, 0.14 } },
  [MALLETTE_SOUND_PENCIL] = { { 0, 0, 0.03, 1, 0.08 }, { 0.1, 0, 0.04, 1, 0.07 } },
  [MALLETTE_SOUND_KNOCK] = { { 0, 190, 0.022, 0.15, 0.7 }, { 0.14, 175, 0.024, 0.15, 0.7 } },
  [MALLETTE_SOUND_REFUSAL] = { { 0, 233, 0.05, 0, 0.3 }, { 0.09, 196, 0.07, 0, 0.3 } },
  [MALLETTE_SOUND_WIN] = { { 0, 392, 0.07, 0, 0.2 },
                           { 0.11, 523, 0.07, 0, 0.2 },
                           { 0.22, 659, 0.07, 0, 0.2 },
                           { 0.33, 784, 0.13, 0, 0.22 },
                           { 0.55, 659, 0.06, 0, 0.2 },
                           { 0.66, 523, 0.2, 0, 0.1 },
                           { 0.66, 659, 0.2, 0, 0.1 },
                           { 0.66, 784, 0.2, 0, 0.12 },
                           { 0.66, 1047, 0.2, 0, 0.18 },
                           { 0.66, 0, 0.1, 1, 0.04 } },
  [MALLETTE_SOUND_LULLABY] = { { 0, 440, 0.16, 0, 0.12 },
                               { 0.22, 349, 0.16, 0, 0.12 },
                               { 0.44, 523, 0.22, 0, 0.12 } },
  [MALLETTE_SOUND_COUNTDOWN] = { { 0, 880, 0.04, 0, 0.25 } },
};

static pa_context *server;
static guint waiting; /* the sounds asked for while the server has yet to answer, a bit each */

static double
sample_at (const Strike *strikes, guint index)
{
  double sum = 0;

  for (const Strike *strike = strikes; strike < strikes + MAX_STRIKES && strike->gain > 0;
       strike++) {
    double t = (double) index / RATE - strike->start;

    if (t >= 0)
      sum += strike->gain * MIN (t / 0.001, 1) * exp (-t / strike->decay) *
             mallette_lerp (sin (2 * G_PI * strike->pitch * t), mallette_jitter (index / 2, 0),
                            strike->noise);
  }

  return CLAMP (sum, -1, 1);
}

GArray *
mallette_sound_get_samples (MalletteSound sound)
{
  static GArray *cache[MALLETTE_N_ALL_SOUNDS];
  const Strike *strikes = recipes[sound];
  guint n_samples = 0;

  if (cache[sound])
    return cache[sound];

  for (int i = 0; i < MAX_STRIKES; i++)
    n_samples = MAX (n_samples, RATE * (strikes[i].start + 6 * strikes[i].decay + 0.05));

  cache[sound] = g_array_sized_new (FALSE, FALSE, sizeof (gint16), n_samples);
  for (guint i = 0; i < n_samples; i++)
    g_array_append_vals (cache[sound], &(gint16){ G_MAXINT16 * sample_at (strikes, i) }, 1);

  return cache[sound];
}

static void
drained_cb (pa_stream *stream, int success, gpointer data)
{
  pa_stream_disconnect (stream);
}

static void
stream_changed_cb (pa_stream *stream, gpointer data)
{
  GArray *samples = data;
  pa_operation *draining;

  if (pa_stream_get_state (stream) != PA_STREAM_READY)
    return;

  pa_stream_write (stream, samples->data, samples->len * sizeof (gint16), NULL, 0,
                   PA_SEEK_RELATIVE);
  draining = pa_stream_drain (stream, drained_cb, NULL);
  g_clear_pointer (&draining, pa_operation_unref);
}

/* The server's context keeps the stream until it has ended. */
static void
start_stream (MalletteSound sound)
{
  static const pa_sample_spec format = { PA_SAMPLE_S16NE, RATE, 1 };
  pa_buffer_attr buffer = { G_MAXUINT32, pa_usec_to_bytes (LATENCY_US, &format), G_MAXUINT32,
                            G_MAXUINT32, G_MAXUINT32 };
  pa_stream *stream = pa_stream_new (server, "Mallette", &format, NULL);

  if (!stream)
    return;

  pa_stream_set_state_callback (stream, stream_changed_cb, mallette_sound_get_samples (sound));
  pa_stream_connect_playback (stream, NULL, &buffer, PA_STREAM_ADJUST_LATENCY, NULL, NULL);
  pa_stream_unref (stream);
}

static void
start_waiting_sounds (pa_context *context, gpointer data)
{
  if (pa_context_get_state (context) != PA_CONTEXT_READY)
    return;

  MALLETTE_FOR_EACH_BIT (sound, waiting)
    start_stream (sound);
  waiting = 0;
}

static void
connect_to_server (void)
{
  static pa_glib_mainloop *loop;
  pa_proplist *properties = pa_proplist_new ();

  if (!loop)
    loop = pa_glib_mainloop_new (NULL);

  pa_proplist_sets (properties, PA_PROP_APPLICATION_ID, MALLETTE_APP_ID);
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ICON_NAME, MALLETTE_APP_ID);
  pa_proplist_sets (properties, PA_PROP_MEDIA_ROLE, "game");

  waiting = 0;
  g_clear_pointer (&server, pa_context_unref);
  server = pa_context_new_with_proplist (pa_glib_mainloop_get_api (loop), "Mallette", properties);
  pa_proplist_free (properties);

  if (server) {
    pa_context_set_state_callback (server, start_waiting_sounds, NULL);
    pa_context_connect (server, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
  }
}

void
mallette_sound_play (MalletteSound sound)
{
  if (!mallette_preferences_get ()->sound || sound == MALLETTE_SOUND_NONE)
    return;

  /* A server that was missing, or has gone, may be there now. */
  if (!server || !PA_CONTEXT_IS_GOOD (pa_context_get_state (server)))
    connect_to_server ();

  waiting |= 1u << sound;
  if (server)
    start_waiting_sounds (server, NULL);
}
