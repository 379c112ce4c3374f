#include "config.h"

#include "mallette-dialogs.h"

#include <glib/gi18n-lib.h>

#include "mallette-shortcuts.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-rows.h"

#define HAS_ADW_DIALOG ADW_CHECK_VERSION (1, 5, 0)
#define HAS_SHORTCUTS_DIALOG ADW_CHECK_VERSION (1, 8, 0)
#define HAS_FILE_DIALOG GTK_CHECK_VERSION (4, 10, 0)

#define PREFERENCES_HEIGHT 680

static GtkWindow *
get_window (gpointer parent)
{
  return GTK_WINDOW (gtk_widget_get_root (parent));
}

#if HAS_ADW_DIALOG

#define TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance

static void
present (gpointer parent, gpointer dialog)
{
  adw_dialog_present (dialog, parent);
}

static gboolean
take_focus_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (!gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (widget);

  return G_SOURCE_REMOVE;
}

/* A dialog opens some frames after it is presented, and then gives its first button the focus. */
void
mallette_dialog_set_focus (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, take_focus_cb, NULL, NULL);
}

void
mallette_dialog_show (gpointer parent, const char *title, GtkWidget *content, int width, int height)
{
  present (parent, g_object_new (ADW_TYPE_DIALOG, "title", title, "child", content, "content-width",
                                 width, "content-height", height, NULL));
}

void
mallette_dialog_show_preferences (gpointer parent, AdwPreferencesPage *page)
{
  gpointer dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "content-height", PREFERENCES_HEIGHT,
                                  NULL);

  adw_preferences_dialog_add (dialog, page);
  present (parent, dialog);
}

void
mallette_dialog_close (gpointer content)
{
  GtkWidget *dialog = gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG);

  if (dialog)
    adw_dialog_force_close (ADW_DIALOG (dialog));
}

void
mallette_dialog_close_all (AdwApplicationWindow *window)
{
  g_autoptr (GListModel) dialogs = adw_application_window_get_dialogs (window);

  for (guint i = g_list_model_get_n_items (dialogs); i-- > 0;) {
    g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i);

    adw_dialog_force_close (dialog);
  }
}

#else

#define TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance

static void
present (gpointer parent, gpointer window)
{
  g_object_set (window, "transient-for", get_window (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_window_present (window);
}

void
mallette_dialog_set_focus (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
}

void
mallette_dialog_show (gpointer parent, const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *room = GTK_WIDGET (get_window (parent));
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget *window = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content, NULL);

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, shortcuts);
  if (gtk_widget_get_width (room) > 0) {
    width = MIN (width, gtk_widget_get_width (room));
    height = MIN (height, gtk_widget_get_height (room));
  }
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  present (parent, window);
}

void
mallette_dialog_show_preferences (gpointer parent, AdwPreferencesPage *page)
{
  gpointer window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE,
                                  "default-height", PREFERENCES_HEIGHT, NULL);

  adw_preferences_window_add (window, page);
  present (parent, window);
}

void
mallette_dialog_close (gpointer content)
{
  if (get_window (content))
    gtk_window_destroy (get_window (content));
}

/* These dialogs are windows of their own, which go with their parent. */
void
mallette_dialog_close_all (AdwApplicationWindow *window)
{
}

#endif

static gpointer
alert_new (const char *heading, const char *body, const char *close_label)
{
  gpointer alert = g_object_new (TYPE_ALERT, "heading", heading, "body", body ? body : "", NULL);

  alert_add_response (alert, "close", close_label);

  return alert;
}

void
mallette_dialog_show_error (gpointer parent, const char *heading, const GError *error)
{
  g_autofree char *message = mallette_excerpt (error->message, MALLETTE_MAX_MESSAGE_LENGTH);

  present (parent, alert_new (heading, message, _ ("Fermer")));
}

typedef struct
{
  MalletteConfirmFunc func;
  gpointer data;
} Confirmation;

static void
confirmed_cb (GObject *alert, const char *response, gpointer parent)
{
  const Confirmation *confirmation = g_object_get_data (alert, response);

  if (confirmation && get_window (parent))
    confirmation->func (parent, confirmation->data);
}

void
mallette_dialog_choose (gpointer parent,
                        const MalletteQuestion *question,
                        const MalletteAnswer *answers,
                        MalletteConfirmFunc func)
{
  gpointer alert = alert_new (question->heading, question->body, question->no);

  for (int i = 0; answers[i].label; i++) {
    g_autofree char *response = i ? g_strdup_printf ("confirm-%d", i) : g_strdup ("confirm");
    Confirmation confirmation = { func, answers[i].data };

    alert_add_response (alert, response, answers[i].label);
    alert_set_response_appearance (alert, response, ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full (alert, response, g_memdup2 (&confirmation, sizeof confirmation),
                            g_free);
  }
  g_signal_connect_object (alert, "response", G_CALLBACK (confirmed_cb), parent, G_CONNECT_DEFAULT);
  present (parent, alert);
}

void
mallette_dialog_confirm (gpointer parent,
                         const MalletteQuestion *question,
                         MalletteConfirmFunc func,
                         gpointer data)
{
  mallette_dialog_choose (parent, question,
                          (const MalletteAnswer[]){ { question->yes, data }, { NULL } }, func);
}

void
mallette_dialog_show_about (gpointer parent)
{
  present (parent, g_object_new (TYPE_ABOUT, "application-name", "Mallette", "application-icon",
                                 MALLETTE_APP_ID, "version", MALLETTE_VERSION, "developer-name",
                                 _ ("Le projet Mallette"), "comments",
                                 _ ("Une mallette de jeux de plateau, de dés et de cartes, à jouer "
                                    "en famille ou contre l’ordinateur."),
                                 "license-type", GTK_LICENSE_GPL_3_0, NULL));
}

#if HAS_SHORTCUTS_DIALOG

void
mallette_dialog_show_shortcuts (gpointer parent)
{
  gpointer dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *section = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mallette_shortcuts); i++) {
    const char *title = _ (mallette_shortcuts[i].title), *keys = mallette_shortcuts[i].keys;

    if (keys) {
      adw_shortcuts_section_add (section, adw_shortcuts_item_new (title, keys));
    } else {
      section = adw_shortcuts_section_new (title);
      adw_shortcuts_dialog_add (dialog, section);
    }
  }

  present (parent, dialog);
}

#else

/* The same from rows, since GtkShortcutsWindow does not fit a phone. */
void
mallette_dialog_show_shortcuts (gpointer parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *rows = mallette_rows_new ();
  AdwPreferencesGroup *section = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mallette_shortcuts); i++) {
    const char *title = _ (mallette_shortcuts[i].title), *keys = mallette_shortcuts[i].keys;

    if (keys)
      adw_action_row_add_suffix (mallette_group_add_row (section, ADW_TYPE_ACTION_ROW, title, NULL),
                                 g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                               "valign", GTK_ALIGN_CENTER, NULL));
    else
      section = mallette_rows_add_group (rows, title, NULL);
  }

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), rows);
  mallette_dialog_show (parent, _ ("Raccourcis clavier"), box, 520, PREFERENCES_HEIGHT);
}

#endif

typedef struct
{
  GWeakRef parent;
  MalletteFileFunc func;
  char *text;
  gboolean is_new;
} Choice;

/* Takes @self, and @file, which is NULL if none was chosen. */
static void
finish_choice (Choice *self, GFile *file)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&self->parent);

  if (file && parent && get_window (parent))
    self->func (parent, file, self->text);

  g_clear_object (&file);
  g_weak_ref_clear (&self->parent);
  g_free (self->text);
  g_free (self);
}

#if HAS_FILE_DIALOG

static void
chosen_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;

  finish_choice (choice,
                 (choice->is_new ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish) (
                   GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
run_chooser (GtkWindow *window, const char *title, const char *new_name, Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, new_name);
  (new_name ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, window, NULL, chosen_cb,
                                                            choice);
}

#else

static void
chosen_cb (GtkFileChooser *chooser, int response, Choice *choice)
{
  finish_choice (choice,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
run_chooser (GtkWindow *window, const char *title, const char *new_name, Choice *choice)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, window, new_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
    NULL);

  if (new_name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), new_name);
  g_signal_connect (chooser, "response", G_CALLBACK (chosen_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
mallette_dialog_choose_file (gpointer parent,
                             const char *title,
                             const char *new_name,
                             MalletteFileFunc func,
                             const char *text)
{
  Choice *choice = g_new0 (Choice, 1);

  g_weak_ref_init (&choice->parent, parent);
  choice->func = func;
  choice->text = g_strdup (text);
  choice->is_new = new_name != NULL;
  run_chooser (get_window (parent), title, new_name, choice);
}
