/* Reading aloud, through speech-dispatcher, for those who read little. Screen readers have
 * mallette-voice.h. Nothing is said unless the preference is on. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether speech-dispatcher is running, or could be started. */
gboolean mallette_speech_is_available (void);
gboolean mallette_speech_is_on (void);

/* Cuts off what is being read, and reads @text. */
void mallette_speech_say (const char *text);
/* Lets the last mallette_speech_say() finish first. A later text takes the place of this one. */
void mallette_speech_say_next (const char *text);
void mallette_speech_stop (void);

G_END_DECLS
