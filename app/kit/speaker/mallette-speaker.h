/* The way to the sound server. libpulse brings fifteen more libraries, so it is in a module that is
 * loaded at the first sound. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MALLETTE_SPEAKER_MODULE "mallette-speaker.so"
#define MALLETTE_SPEAKER_SYMBOL "mallette_speaker_play"

/* Plays @samples, which are gint16 at @rate a second, and must be kept for good. */
typedef void MalletteSpeakerFunc (GArray *samples, guint rate);

G_END_DECLS
