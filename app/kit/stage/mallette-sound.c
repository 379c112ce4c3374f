/* Sounds are synthesised, from a few damped notes and bursts of noise, the first time that they
 * are needed. */

#include <gmodule.h>

#include "core/mallette-paths.h"
#include "kit/speaker/mallette-speaker.h"
#include "mallette-preferences.h"

#define RATE MALLETTE_SOUND_RATE
#define MAX_STRIKES 10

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

static MalletteSpeakerFunc *
load_speaker (void)
{
  g_autofree char *path = mallette_paths_get_helper ("kit", MALLETTE_SPEAKER_MODULE);
  GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);
  MalletteSpeakerFunc *play = NULL;

  if (module && g_module_symbol (module, MALLETTE_SPEAKER_SYMBOL, (gpointer *) &play))
    g_module_make_resident (module);
  else
    g_message ("No sound: %s", g_module_error ());

  return play;
}

void
mallette_sound_play (MalletteSound sound)
{
  static MalletteSpeakerFunc *play;
  static gboolean is_tried;

  if (!mallette_preferences_get ()->sound || sound == MALLETTE_SOUND_NONE)
    return;

  if (!is_tried)
    play = load_speaker ();
  is_tried = TRUE;

  if (play)
    play (mallette_sound_get_samples (sound), RATE);
}
