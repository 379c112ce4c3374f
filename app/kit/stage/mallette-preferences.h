/* The choices that every view obeys. The shell sets them; plugins never see them. */

#pragma once

#include "kit/mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  double tempo; /* multiplies the length of animations; 0 is instant */
  gboolean sound;
  gboolean dark;
  gboolean high_contrast;
  gboolean four_colours;
  gboolean large_indices;
} MallettePreferences;

const MallettePreferences *mallette_preferences_get (void);

/* Also drops cached pictures, so call it after a change of language too. */
void mallette_preferences_set (const MallettePreferences *preferences);
/* How many times they have been set. */
guint mallette_preferences_get_edition (void);

#define MALLETTE_SOUND_RATE 22050

/* The shell's own sounds follow those that games may ask for. */
#define MALLETTE_SOUND_LULLABY ((MalletteSound) MALLETTE_N_SOUNDS) /* an end that no person won */
#define MALLETTE_SOUND_COUNTDOWN ((MalletteSound) (MALLETTE_N_SOUNDS + 1))
#define MALLETTE_N_ALL_SOUNDS (MALLETTE_N_SOUNDS + 2)

/* The samples of a sound, as gint16, which are kept for good. */
GArray *mallette_sound_get_samples (MalletteSound sound);
/* Plays a sound, if sounds are on. */
void mallette_sound_play (MalletteSound sound);

MALLETTE_END_EXPORTS
