/* A still picture of a position, for thumbnails and diagrams. It is drawn when it first comes into
 * view, in a thread, and kept. */

#pragma once

#include <gtk/gtk.h>

#include "referee/mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_ILLUSTRATION_ASPECT 0.7 /* its height, for a width of 1 */

#define MALLETTE_TYPE_ILLUSTRATION (mallette_illustration_get_type ())

G_DECLARE_FINAL_TYPE (MalletteIllustration,
                      mallette_illustration,
                      MALLETTE,
                      ILLUSTRATION,
                      GtkWidget)

/* With both NULL, it is bare felt. */
GtkWidget *mallette_illustration_new (const MalletteGame *game, const MalletteExample *example);
/* @sight has no words, and is copied. */
GtkWidget *mallette_illustration_new_for_sight (const MalletteSight *sight);

/* The options are copied; the position and the moves must last. */
void mallette_illustration_set_example (MalletteIllustration *self, const MalletteExample *example);
const MalletteExample *mallette_illustration_get_example (MalletteIllustration *self);
/* NULL if it shows an example. */
const MalletteSight *mallette_illustration_get_sight (MalletteIllustration *self);
const MalletteGame *mallette_illustration_get_game (MalletteIllustration *self);

/* Waits for the picture being drawn, before a change to what it depends on: the preferences or
 * the language. The next one only starts from the main loop. */
void mallette_illustrations_wait (void);

G_END_DECLS
