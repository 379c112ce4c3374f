/* Sounds are synthesised, from a few damped notes and bursts of noise, the first time that they
 * are needed. GTK plays them from the cache folder, through its media backend if it has one. */

#include <gtk/gtk.h>

#include "mallette-preferences.h"

#define RATE 22050
#define MAX_STRIKES 6
#define VOLUME 0.5

typedef struct
{
  double start; /* in seconds */
  double pitch; /* in hertz */
  double decay; /* the time in which it falls to about a third */
  double noise; /* the share of hiss, from 0 to 1 */
  double gain;
} Strike;

static const Strike recipes[MALLETTE_N_SOUNDS][MAX_STRIKES] = {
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
  [MALLETTE_SOUND_WIN] = { { 0, 523, 0.16, 0, 0.2 },
                           { 0.11, 659, 0.16, 0, 0.2 },
                           { 0.22, 784, 0.16, 0, 0.2 },
                           { 0.36, 1047, 0.25, 0, 0.22 } },
};

static void
append_number (GString *wave, guint32 number, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++)
    g_string_append_c (wave, number >> 8 * i);
}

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

/* A WAV file: mono, 16 bits. */
static GString *
synthesise (const Strike *strikes)
{
  GString *wave = g_string_new ("RIFF");
  guint n_samples = 0;

  for (int i = 0; i < MAX_STRIKES; i++)
    n_samples = MAX (n_samples, RATE * (strikes[i].start + 6 * strikes[i].decay + 0.05));

  append_number (wave, 36 + 2 * n_samples, 4);
  g_string_append (wave, "WAVEfmt ");
  append_number (wave, 16, 4);
  append_number (wave, 1, 2);
  append_number (wave, 1, 2);
  append_number (wave, RATE, 4);
  append_number (wave, 2 * RATE, 4);
  append_number (wave, 2, 2);
  append_number (wave, 16, 2);
  g_string_append (wave, "data");
  append_number (wave, 2 * n_samples, 4);
  for (guint i = 0; i < n_samples; i++)
    append_number (wave, (gint16) (G_MAXINT16 * sample_at (strikes, i)), 2);

  return wave;
}

static GtkMediaStream *
open_sound (MalletteSound sound)
{
  g_autoptr (GString) wave = synthesise (recipes[sound]);
  g_autofree char *dir = g_build_filename (g_get_user_cache_dir (), "mallette", "sounds", NULL);
  g_autofree char *path = g_strdup_printf ("%s/%d.wav", dir, sound);
  GtkMediaStream *stream;

  g_mkdir_with_parents (dir, 0700);
  if (!g_file_set_contents_full (path, wave->str, wave->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    return NULL;

  stream = gtk_media_file_new_for_filename (path);
  gtk_media_stream_set_volume (stream, VOLUME);

  return stream;
}

void
mallette_sound_play (MalletteSound sound)
{
  static GtkMediaStream *streams[MALLETTE_N_SOUNDS];
  GtkMediaStream *stream;

  if (!mallette_preferences_get ()->sound || sound == MALLETTE_SOUND_NONE)
    return;

  if (!streams[sound])
    streams[sound] = open_sound (sound);

  stream = streams[sound];
  if (stream && !gtk_media_stream_get_error (stream) && !gtk_media_stream_get_playing (stream))
    gtk_media_stream_play (stream);
}
