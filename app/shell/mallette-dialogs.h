/* Every dialog and file chooser. Newer libadwaita and GTK have replaced them all, and this is the
 * one file that knows: it uses the new ones where they exist.
 *
 * @parent is any widget in the window. Once it is gone, no callback is called. Every text is plain
 * text. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void mallette_dialog_show_error (gpointer parent, const char *heading, const GError *error);

typedef struct
{
  const char *heading;
  const char *body; /* may be NULL */
  const char *no;
  const char *yes; /* shown as destructive */
} MalletteQuestion;

typedef void (*MalletteConfirmFunc) (gpointer parent, gpointer data);

/* Calls @func if the answer is yes. */
void mallette_dialog_confirm (gpointer parent,
                              const MalletteQuestion *question,
                              MalletteConfirmFunc func,
                              gpointer data);

typedef struct
{
  const char *label;
  gpointer data;
} MalletteAnswer;

/* The same with several @answers in place of yes, ending with an empty one. @func gets the data of
 * the one that is chosen. */
void mallette_dialog_choose (gpointer parent,
                             const MalletteQuestion *question,
                             const MalletteAnswer *answers,
                             MalletteConfirmFunc func);

/* @content brings its own header bar. The size is what it would like, if the window has room. */
void mallette_dialog_show (gpointer parent,
                           const char *title,
                           GtkWidget *content,
                           int width,
                           int height);
void mallette_dialog_show_preferences (gpointer parent, AdwPreferencesPage *page);
void mallette_dialog_show_about (gpointer parent);
void mallette_dialog_show_shortcuts (gpointer parent);

/* Closes the dialog that @content is in. */
void mallette_dialog_close (gpointer content);
/* Closes the dialogs that would otherwise take a request to close @window for themselves. */
void mallette_dialog_close_all (AdwApplicationWindow *window);

typedef void (*MalletteFileFunc) (gpointer parent, GFile *file, const char *text);

/* Asks for a file to open or, with a @new_name to propose, for one to write. If one is chosen,
 * @func gets it, with a copy of @text. */
void mallette_dialog_choose_file (gpointer parent,
                                  const char *title,
                                  const char *new_name,
                                  MalletteFileFunc func,
                                  const char *text);

/* Makes @widget, in a dialog that has just been shown, the one that it opens on. */
void mallette_dialog_set_focus (GtkWidget *widget);

G_END_DECLS
