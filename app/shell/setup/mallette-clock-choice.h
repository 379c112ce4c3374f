/* The choice of a time control: the usual ones, or any other. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-lineup.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_CLOCK_CHOICE (mallette_clock_choice_get_type ())

G_DECLARE_FINAL_TYPE (MalletteClockChoice, mallette_clock_choice, MALLETTE, CLOCK_CHOICE, GtkBox)

/* It changes @lineup, which must outlive it. */
GtkWidget *mallette_clock_choice_new (MalletteLineup *lineup);

G_END_DECLS
