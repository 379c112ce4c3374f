/* Each sound is a short stream to the sound server, through libpulse, which PipeWire serves too. It
 * runs in GLib's main loop, so there is no thread and nothing waits for the server. */

#include "config.h"

#include "mallette-speaker.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#define LATENCY_US 40000

__attribute__ ((visibility ("default"))) MalletteSpeakerFunc mallette_speaker_play;

static pa_sample_spec format = { PA_SAMPLE_S16NE, .channels = 1 };
static pa_context *server;
static GSList *waiting; /* the sounds asked for while the server has yet to answer */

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
start_stream (GArray *samples)
{
  pa_buffer_attr buffer = { G_MAXUINT32, pa_usec_to_bytes (LATENCY_US, &format), G_MAXUINT32,
                            G_MAXUINT32, G_MAXUINT32 };
  pa_stream *stream = pa_stream_new (server, "Mallette", &format, NULL);

  if (!stream)
    return;

  pa_stream_set_state_callback (stream, stream_changed_cb, samples);
  pa_stream_connect_playback (stream, NULL, &buffer, PA_STREAM_ADJUST_LATENCY, NULL, NULL);
  pa_stream_unref (stream);
}

static void
start_waiting_sounds (pa_context *context, gpointer data)
{
  if (pa_context_get_state (context) != PA_CONTEXT_READY)
    return;

  for (GSList *link = waiting; link; link = link->next)
    start_stream (link->data);
  g_clear_slist (&waiting, NULL);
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

  g_clear_slist (&waiting, NULL);
  g_clear_pointer (&server, pa_context_unref);
  server = pa_context_new_with_proplist (pa_glib_mainloop_get_api (loop), "Mallette", properties);
  pa_proplist_free (properties);

  if (server) {
    pa_context_set_state_callback (server, start_waiting_sounds, NULL);
    pa_context_connect (server, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
  }
}

void
mallette_speaker_play (GArray *samples, guint rate)
{
  /* A server that was missing, or has gone, may be there now. */
  if (!server || !PA_CONTEXT_IS_GOOD (pa_context_get_state (server)))
    connect_to_server ();

  format.rate = rate;
  if (!g_slist_find (waiting, samples))
    waiting = g_slist_append (waiting, samples);
  if (server)
    start_waiting_sounds (server, NULL);
}
