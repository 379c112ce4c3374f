/* Runs the application in this process, in English, with no animation and with saves of its own. */

#pragma once

#include "shell/mallette-settings.h"
#include "shell/mallette-window.h"
#include "shell/table/mallette-table.h"
#include "testing.h"

extern MalletteWindow *window;

void driver_start (int *argc, char ***argv, int width, int height);
void driver_stop (void);

MalletteStore *get_store (void);
MalletteTable *get_table (void);
MallettePhase get_phase (void);
MalletteView *get_view (void);

void drain (void);
/* Lets a page be laid out, or a dialog of newer libadwaita open. */
void await_frames (void);
/* Runs until the table is shown as it stands, and sharp. */
void await_picture (void);
/* Runs until a person is wanted, skipping what is shown as an impatient one would. */
MallettePhase wait_for_person (void);

/* Opens a table for @match, which it takes, with people at the seats of @people (a bit each). */
MalletteMatch *sit_down (MalletteMatch *match, guint people);
/* Tabs from the table itself to the target @id, and presses it. */
void type_target (int id);
/* Makes the gesture with the keyboard alone. */
void perform (const MalletteGesture *offered);
void play_word (const char *word);
void activate (const char *action);

/* The first of @type under @widget, visible or not, or NULL. */
GtkWidget *find_widget (GtkWidget *widget, GType type);
/* The visible label under @widget that holds @text, or NULL. */
GtkWidget *find_label (GtkWidget *widget, const char *text);
gboolean shows (const char *text);
/* Some words only show after a frame or an animation. */
void await_text (const char *text);
void press (const char *label);
/* Presses @label on the page of an evening, and goes on to the table past any introduction. */
void play_next_game (const char *label);
/* Presses @label in the dialog that holds @text. Returns FALSE if there is none. */
gboolean answer (const char *text, const char *label);
